//! Finds the one stretch of points over which each value must be kept, in one forward walk.
//!
//! Each block's start and each instruction is a point. A value that is read in a cycle which does
//! not define it is kept to the end of that cycle.

use tilec_mir::{
    Block, EntityRef, Flags, Function, Inst, Operand, PackedOption, PhysReg, RegSet, Traits, VReg, op,
};

use crate::flow::Flow;
use crate::values::{Place, Point, Segment, named_registers};

/// The most operands that an instruction may leave to the allocator's choice.
pub(super) const MOST_OPERANDS: usize = 4;

/// What is known of one virtual register.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: Point,
    /// The last point that needs it, or 0 if nothing reads it.
    pub end: Point,
    /// The register that would save a copy.
    pub wish: Option<PhysReg>,
    /// A block parameter that it is passed to.
    pub parameter: PackedOption<VReg>,
    /// None for a constant, and for a value that nothing reads.
    pub home: Option<Place>,
}

/// The spans of a function's values.
pub(super) struct Spans {
    spans: Vec<Span>,
    /// The points of the calls and of other instructions that name registers, closed by one past the end.
    pub barriers: Vec<Point>,
    /// The cycles around the point at hand, the outermost first.
    cycles: Vec<Segment>,
}

impl Spans {
    /// None if an instruction needs the general allocator: it is assembly, may unwind or return twice, names
    /// one of the `preserved` registers, or has too many operands.
    pub fn compute(func: &Function, flow: &Flow, preserved: RegSet) -> Option<Self> {
        let spans = vec![Span::default(); func.vreg_count()];
        let mut this = Self { spans, barriers: Vec::new(), cycles: Vec::new() };
        let mut cycles = cycles(func, flow);
        let mut point = 0;
        for &block in &flow.order {
            point += 1;
            while this.cycles.pop_if(|cycle| cycle.end < point).is_some() {}
            this.cycles.extend(cycles.pop_if(|cycle| cycle.start == point));
            func[block].params.iter().for_each(|&param| this[param].start = point);
            for &inst in &func[block].insts {
                point += 1;
                this.visit(func, inst, point, preserved)?;
            }
            this.visit_edges(func, block, point);
        }
        this.barriers.push(Point::MAX);
        Some(this)
    }

    #[inline]
    fn visit(&mut self, func: &Function, inst: Inst, point: Point, preserved: RegSet) -> Option<()> {
        let (desc, mut chosen, mut has_fixed) = (func.desc(inst), 0, false);
        let def_count = func.defs(inst).len();
        for (index, &operand) in func.operands(inst).iter().enumerate() {
            let value = match operand {
                Operand::Reg(value) => {
                    chosen += 1;
                    value
                }
                Operand::Fixed(value, register) => {
                    (self[value].wish, has_fixed) = (Some(register), true);
                    value
                }
                _ => continue,
            };
            if index < def_count { self[value].start = point } else { self.read(value, point) }
        }
        let is_boundary = desc.traits.intersects(Traits::CALL | Traits::RETURN);
        if has_fixed || is_boundary || !desc.implicit_defs.is_empty() {
            let is_usual = func[inst].opcode != op::INVOKE
                && !func[inst].flags.intersects(Flags::RETURNS_TWICE)
                && desc.tie.is_none()
                && !named_registers(func, inst).meets(preserved);
            is_usual.then(|| self.barriers.push(point))?;
        }
        (chosen <= MOST_OPERANDS && func[inst].asm().is_none()).then_some(())
    }

    fn visit_edges(&mut self, func: &Function, block: Block, point: Point) {
        for edge in func[block].edges.iter().filter(|edge| !edge.args.is_empty()) {
            for (arg, &param) in func[edge.args].iter().zip(&func[edge.target].params) {
                self.read(arg.reg(), point);
                self[arg.reg()].parameter = param.into();
            }
        }
    }

    #[inline]
    fn read(&mut self, value: VReg, point: Point) {
        let span = &mut self.spans[value.index()];
        let end = match self.cycles.last() {
            Some(innermost) if innermost.start > span.start => {
                self.cycles[self.cycles.partition_point(|cycle| cycle.start <= span.start)].end
            }
            _ => point,
        };
        span.end = span.end.max(end);
    }
}

impl std::ops::Index<VReg> for Spans {
    type Output = Span;
    #[inline]
    fn index(&self, value: VReg) -> &Span {
        &self.spans[value.index()]
    }
}

impl std::ops::IndexMut<VReg> for Spans {
    #[inline]
    fn index_mut(&mut self, value: VReg) -> &mut Span {
        &mut self.spans[value.index()]
    }
}

/// The first and last points of the stretches that edges go back over, the last to start first. Any two
/// are nested or apart, since one that reaches into another is stretched to cover it.
fn cycles(func: &Function, flow: &Flow) -> Vec<Segment> {
    let (mut starts, mut found, mut point) = (Vec::with_capacity(flow.order.len()), Vec::new(), 0);
    for &block in &flow.order {
        starts.push(point + 1);
        point += 1 + func[block].insts.len() as Point;
        let earlier = func.successors(block).filter_map(|target| starts.get(flow.position(target)));
        found.extend(earlier.map(|&start| Segment { start, end: point }));
    }
    found.sort_unstable_by(|a, b| b.cmp(a));
    found.dedup_by_key(|cycle| cycle.start);
    let mut outermost: Vec<Segment> = Vec::new();
    for cycle in &mut found {
        while let Some(inner) = outermost.pop_if(|inner| inner.start <= cycle.end) {
            cycle.end = cycle.end.max(inner.end);
        }
        outermost.push(*cycle);
    }
    found
}
