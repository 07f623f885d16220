//! Numbers the points of a function and lists its values, in one forward walk.
//!
//! An instruction reads at an even point and writes at the next. One with fixed registers or
//! clobbers takes two more points, and its fixed outputs begin at the last. So a value that covers
//! the second point lives *through* the instruction, and the others are free to use its registers.

use cranelift_entity::entity_impl;
use smallvec::SmallVec;
use tilec_mir::{
    Bank, Block, EntityRef, Exceptions, Flags, Function, Inst, InstrDesc, Operand, PhysReg, PrimaryMap,
    RegSet, Slot, Traits, VReg, op,
};

use crate::flow::Flow;
use crate::spill::{RELOAD_COST, remake_cost};

/// A virtual register, or the part of one on one side of the frame's border.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LiveValue(u32);
entity_impl!(LiveValue, "value");

pub(crate) type Point = u32;

pub(crate) const NONE: u32 = u32::MAX;

/// A copy on an edge that has no block to itself may need one, and a jump.
const CRITICAL_COST: f32 = 2.0;

/// The points from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Segment {
    pub start: Point,
    pub end: Point,
}

impl Segment {
    #[inline]
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Somewhere that a value can be read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Register(PhysReg),
    Slot(Slot),
    /// Nowhere: it is made again from this constant.
    Constant(VReg),
}

/// What has been decided for a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Undecided,
    /// Nobody reads it, and it is not written to a register of its own.
    Unused,
    Register(PhysReg),
    /// A register that calls destroy, so that the value is saved and fetched again around them.
    Saved(PhysReg),
    /// Its [`ValueData::backing`].
    Backing,
}

/// One value. Once values are joined into webs, the leader's entry describes the whole web.
pub(crate) struct ValueData {
    /// Where it is live, in ascending order.
    pub segments: SmallVec<[Segment; 2]>,
    /// Where it is while it has no register.
    pub backing: Option<Place>,
    /// The cost of one more instruction at each of its reads and writes.
    pub weight: f32,
    /// The same for its definition, if that is one instruction; otherwise infinite.
    pub def_weight: f32,
    /// The same for the calls that it lives through.
    pub call_weight: f32,
    /// The same for the operands that want it in a fixed register.
    pub fixed_weight: f32,
    /// The cost of one read while it has no register.
    pub fetch_cost: f32,
    pub leader: LiveValue,
    /// The block that defines it.
    pub block: Block,
    /// The head of its list in [`Values::far_uses`].
    pub far_uses: u32,
    pub home: Home,
    pub is_read: bool,
    /// Whether it is live in a block that should run without a frame.
    pub is_frameless: bool,
    pub class: Class,
}

/// The registers and the slots that can hold a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Class {
    pub bank: Bank,
    pub bytes: u8,
}

impl ValueData {
    pub fn new(value: LiveValue, block: Block, is_frameless: bool, class: Class) -> Self {
        Self {
            segments: SmallVec::new(),
            backing: None,
            weight: 0.0,
            def_weight: f32::INFINITY,
            call_weight: 0.0,
            fixed_weight: 0.0,
            fetch_cost: RELOAD_COST,
            leader: value,
            block,
            far_uses: NONE,
            home: Home::Undecided,
            is_read: false,
            is_frameless,
            class,
        }
    }

    #[inline]
    pub fn is_constant(&self) -> bool {
        matches!(self.backing, Some(Place::Constant(_)))
    }

    /// Whether a saved value is stored once, where it is defined, and not before each call.
    #[inline]
    pub fn is_stored_early(&self) -> bool {
        self.def_weight <= self.call_weight
    }
}

/// A read outside the defining block.
#[derive(Clone, Copy)]
pub(crate) struct FarUse {
    pub block: Block,
    pub end: Point,
    pub site: Site,
    pub next: u32,
}

/// The record that names the value of a read.
#[derive(Clone, Copy)]
pub(crate) enum Site {
    Mention(u32),
    Transfer(u32),
}

/// A copy that happens on an edge.
#[derive(Clone, Copy)]
pub(crate) struct Transfer {
    /// The position of the edge's source, and its index there.
    pub edge: (u32, u32),
    pub from: LiveValue,
    pub to: LiveValue,
    pub weight: f32,
}

/// The wish of a mention to be in the same register as something else.
#[derive(Clone, Copy)]
pub(crate) struct Wish<T> {
    pub mention: u32,
    pub partner: T,
    pub weight: f32,
}

/// A call, by the point that the values which live through it cover.
#[derive(Clone, Copy)]
pub(crate) struct Call {
    pub point: Point,
    /// The cost of one instruction at each earlier call.
    pub weight_before: f64,
}

/// The values of a function and everything that relates them.
pub(crate) struct Values {
    pub data: PrimaryMap<LiveValue, ValueData>,
    /// The value of each virtual operand, block by block, and in each instruction from the last to the first.
    pub mentions: Vec<LiveValue>,
    pub far_uses: Vec<FarUse>,
    pub transfers: Vec<Transfer>,
    /// Copies and ties.
    pub copies: Vec<Wish<LiveValue>>,
    pub fixed: Vec<Wish<PhysReg>>,
    /// In order, and closed by one that is past the end.
    pub calls: Vec<Call>,
    /// The registers that an instruction other than a plain call keeps for itself.
    pub reserved: Vec<(Point, RegSet)>,
    /// The first point of the block at each position, then the end.
    pub starts: Vec<Point>,
    /// One bit for each bank that has a value.
    pub banks: u32,
}

/// Whether `inst` takes four points.
#[inline]
pub(crate) fn is_constrained(func: &Function, inst: Inst, desc: &InstrDesc) -> bool {
    desc.traits.intersects(Traits::CALL)
        || !desc.implicit_defs.is_empty()
        || func[inst].asm().is_some()
        || func.operands(inst).iter().any(|operand| matches!(operand, Operand::Fixed(..)))
}

/// The output that shares a register with input `index`.
#[inline]
pub(crate) fn tied_output(func: &Function, inst: Inst, index: usize) -> Option<usize> {
    match func[inst].asm() {
        Some(asm) => func.asms[asm].ties.iter().find(|tie| tie.1 as usize == index).map(|tie| tie.0 as usize),
        None => func.desc(inst).tie.filter(|tie| usize::from(tie.1) == index).map(|tie| tie.0.into()),
    }
}

/// The registers that `inst` names or destroys, apart from those that any call does.
pub(crate) fn named_registers(func: &Function, inst: Inst) -> RegSet {
    let clobbers = func[inst].asm().map_or(RegSet::EMPTY, |asm| func.asms[asm].clobbers);
    let fixed = func.operands(inst).iter().filter_map(|operand| match operand {
        Operand::Fixed(_, register) => Some(*register),
        _ => None,
    });
    fixed.collect::<RegSet>() | clobbers | func.desc(inst).implicit_defs
}

impl Values {
    pub fn collect(func: &Function, flow: &Flow) -> Self {
        let size: usize =
            flow.order.iter().map(|&block| func[block].insts.len() + func[block].params.len()).sum();
        let values = Self {
            data: PrimaryMap::with_capacity(size + 16),
            mentions: Vec::with_capacity(size * 3),
            far_uses: Vec::with_capacity(size),
            transfers: Vec::with_capacity(flow.order.len()),
            copies: Vec::with_capacity(size / 8),
            fixed: Vec::with_capacity(size / 2),
            calls: Vec::with_capacity(size / 8),
            reserved: Vec::new(),
            starts: Vec::with_capacity(flow.order.len() + 1),
            banks: 0,
        };
        let numbers = vec![0; func.vreg_count()];
        let block = func.entry();
        let mut walk = Walk {
            func,
            flow,
            values,
            numbers,
            block,
            weight: 0.0,
            point: 0,
            call_weight: 0.0,
            shared: Vec::new(),
        };
        for &block in &flow.order {
            for &param in &func[block].params {
                walk.add(param, block);
            }
        }
        flow.order.iter().for_each(|&block| walk.visit_block(block));
        walk.values.starts.push(walk.point);
        walk.values.calls.push(Call { point: Point::MAX, weight_before: walk.call_weight });
        walk.values
    }

    /// The number of points.
    pub fn end(&self) -> Point {
        self.starts[self.starts.len() - 1]
    }

    /// The points of the blocks at some positions.
    #[inline]
    pub fn span(&self, positions: std::ops::Range<usize>) -> Segment {
        Segment { start: self.starts[positions.start], end: self.starts[positions.end] }
    }
}

struct Walk<'a> {
    func: &'a Function,
    flow: &'a Flow,
    values: Values,
    /// For each virtual register, one more than its value's index, or 0.
    numbers: Vec<u32>,
    block: Block,
    weight: f32,
    point: Point,
    call_weight: f64,
    /// The outputs of the instruction at hand that are copied from or tied to a mention.
    shared: Vec<(usize, u32)>,
}

impl Walk<'_> {
    #[inline]
    fn add(&mut self, register: VReg, block: Block) -> LiveValue {
        let value = self.values.data.next_key();
        self.numbers[register.index()] = value.as_u32() + 1;
        let class = Class { bank: self.func.bank(register), bytes: self.func.ty(register).bytes() as u8 };
        self.values.banks |= 1 << class.bank.0;
        self.values.data.push(ValueData::new(value, block, self.flow.is_frameless(block), class))
    }

    #[inline]
    fn value(&mut self, register: VReg) -> LiveValue {
        if let Some(index) = self.numbers[register.index()].checked_sub(1) {
            return LiveValue(index);
        }
        assert!(self.func.is_constant(register), "{register} is read where it is not defined");
        let value = self.add(register, self.block);
        let data = &mut self.values.data[value];
        (data.backing, data.home) = (Some(Place::Constant(register)), Home::Backing);
        value
    }

    fn visit_block(&mut self, block: Block) {
        let func = self.func;
        (self.block, self.weight) = (block, self.flow.cost(block, 1.0));
        self.values.starts.push(self.point);
        for &param in &func[block].params {
            let value = self.value(param);
            self.values.data[value].segments.push(Segment { start: self.point, end: self.point + 1 });
        }
        self.point += 2;
        func[block].insts.iter().for_each(|&inst| self.visit_inst(inst));
        for (index, edge) in func[block].edges.iter().enumerate().filter(|(_, edge)| !edge.args.is_empty()) {
            let is_critical = func[block].edges.len() > 1 && self.flow.cfg.incoming(edge.target).len() > 1;
            let weight =
                self.flow.cost(block, edge.probability) * if is_critical { CRITICAL_COST } else { 1.0 };
            for (arg, &param) in func.edge_args(block, index).zip(&func[edge.target].params) {
                let from = self.read(arg, self.point, Site::Transfer(self.values.transfers.len() as u32));
                let (edge, to) = ((self.flow.position(block) as u32, index as u32), self.value(param));
                self.values.transfers.push(Transfer { edge, from, to, weight });
            }
        }
    }

    #[inline]
    fn read(&mut self, register: VReg, end: Point, site: Site) -> LiveValue {
        let value = self.value(register);
        let data = &mut self.values.data[value];
        data.is_read = true;
        if matches!(data.home, Home::Backing) {
            return value;
        }
        if data.block == self.block {
            let first = &mut data.segments[0];
            first.end = first.end.max(end);
            if let Site::Mention(_) = site {
                data.weight += self.weight;
            }
        } else {
            let next = std::mem::replace(&mut data.far_uses, self.values.far_uses.len() as u32);
            self.values.far_uses.push(FarUse { block: self.block, end, site, next });
        }
        value
    }

    #[inline]
    fn mention(&mut self, value: LiveValue, operand: Operand) {
        if let Operand::Fixed(_, partner) = operand {
            let mention = self.values.mentions.len() as u32;
            self.values.fixed.push(Wish { mention, partner, weight: self.weight });
        }
        self.values.mentions.push(value);
    }

    #[inline]
    fn visit_inst(&mut self, inst: Inst) {
        let (func, desc) = (self.func, self.func.desc(inst));
        let is_constrained = is_constrained(func, inst, desc);
        if is_constrained || desc.tie.is_some() || func[inst].opcode == op::COPY {
            return self.visit_demanding(inst, is_constrained);
        }
        let (start, end) = (self.point + 1, self.point + 2);
        for register in func.uses(inst).iter().rev().filter_map(|input| input.vreg()) {
            let value = self.read(register, start, Site::Mention(self.values.mentions.len() as u32));
            self.values.mentions.push(value);
        }
        for register in func.defs(inst).iter().rev().filter_map(|output| output.vreg()) {
            let value = self.define(register, Segment { start, end }, true);
            self.values.mentions.push(value);
        }
        self.point = end;
    }

    #[inline]
    fn define(&mut self, register: VReg, segment: Segment, is_read: bool) -> LiveValue {
        let value = self.add(register, self.block);
        let data = &mut self.values.data[value];
        data.segments = SmallVec::from_buf_and_len([segment; 2], 1);
        (data.weight, data.def_weight, data.is_read) = (self.weight, self.weight, is_read);
        value
    }

    /// An instruction whose operands need or would like particular registers.
    fn visit_demanding(&mut self, inst: Inst, is_constrained: bool) {
        let (func, point) = (self.func, self.point);
        let (desc, uses) = (func.desc(inst), func.uses(inst));
        // At a call or a return no register is in the way of an operand, because all others are dead or saved.
        let is_boundary = desc.traits.intersects(Traits::CALL | Traits::RETURN);
        let is_copy = func[inst].opcode == op::COPY && !func[inst].flags.intersects(Flags::SIDE_EFFECTS);
        let tied_input = desc.tie.and_then(|(_, input)| uses[usize::from(input)].vreg());
        self.shared.clear();
        for (index, &operand) in uses.iter().enumerate().rev() {
            let Some(register) = operand.vreg() else { continue };
            let mention = self.values.mentions.len() as u32;
            let may_be_tied = is_constrained || tied_input.is_some();
            let output = if may_be_tied { tied_output(func, inst, index) } else { is_copy.then_some(0) };
            if let Some(output) = output {
                self.shared.push((output, mention));
            }
            // A tied output is filled before the instruction, so the other inputs must not be in its register.
            let outlasts_outputs = match operand {
                _ if !may_be_tied || is_boundary || output.is_some() => false,
                Operand::Reg(_) => is_constrained || tied_input != Some(register),
                _ => false,
            };
            let value =
                self.read(register, point + 1 + Point::from(outlasts_outputs), Site::Mention(mention));
            self.mention(value, operand);
        }
        self.point += if is_constrained { 4 } else { 2 };
        for (index, &operand) in func.defs(inst).iter().enumerate().rev() {
            let Some(register) = operand.vreg() else { continue };
            let is_fixed = matches!(operand, Operand::Fixed(..));
            let start = if is_fixed || is_boundary { self.point - 1 } else { point + 1 };
            let value = self.define(register, Segment { start, end: self.point }, !is_fixed);
            let data = &mut self.values.data[value];
            if let (true, [Operand::Reg(source)]) = (is_copy, uses)
                && func.is_constant(*source)
            {
                (data.backing, data.weight) = (Some(Place::Constant(*source)), 0.0);
                data.fetch_cost = remake_cost(func, *source);
            } else if let Some(&(_, mention)) = self.shared.iter().find(|(output, _)| *output == index) {
                self.values.copies.push(Wish { mention, partner: value, weight: self.weight });
            }
            self.mention(value, operand);
            // An exception may arrive in the register of a result, which needs it more.
            if func[inst].opcode == op::INVOKE && index + Exceptions::OUTPUTS >= func.defs(inst).len() {
                let weight = self.flow.cost(self.block, func[self.block].edges[1].probability);
                self.values.fixed.last_mut().expect("the output is fixed").weight = weight;
                let data = &mut self.values.data[value];
                (data.weight, data.def_weight) = (weight, weight);
            }
        }
        if desc.traits.intersects(Traits::CALL) {
            self.values.calls.push(Call { point: point + 1, weight_before: self.call_weight });
            // The bounds keep a very hot call from rounding a later one away.
            self.call_weight += f64::from(self.weight.clamp(1e-3, 1e6));
            if func[inst].flags.intersects(Flags::RETURNS_TWICE) {
                self.values.reserved.push((point + 1, RegSet(u64::MAX)));
            }
        } else if is_constrained && !is_boundary {
            self.values.reserved.push((point + 1, named_registers(func, inst)));
        }
    }
}
