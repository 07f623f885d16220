//! Shrink-wrapping: finds the blocks that run with a stack frame, so that other paths pay nothing.
//!
//! The allocator asks first, and keeps callee-saved registers inside the region. The target's frame
//! code asks again with what the allocated blocks really need, and puts a prologue on each edge
//! into the region and an epilogue on each way out.

use tilec_mir::{
    Attributes, Block, Cfg, Constant, Context, EntityRef, Frequencies, Function, Loops, Operand, OptLevel,
    RegSet, SlotData, SlotKind, Stage, Traits, op,
};

/// The share of calls that must avoid the frame to pay for one more prologue or epilogue.
const COPY_COST: f32 = 0.1;
const COPY_COST_WHEN_SMALL: f32 = 0.5;

/// A set of blocks that no path enters twice. It holds all of a cycle or none, and not the entry.
#[derive(Clone, Debug)]
pub struct FrameRegion {
    inside: Vec<bool>,
    frequency: f32,
}

impl FrameRegion {
    /// The best region for an allocated function. There is none if no block needs a frame, or if it
    /// is best for the whole function to have one.
    pub fn of_allocated(func: &Function, cx: &Context, cfg: &Cfg) -> Option<Self> {
        let needy = needy_blocks(func, cfg)?;
        let loops = Loops::compute(func, cfg);
        Self::around(needy, func, cx, cfg, &Frequencies::compute(func, cfg, &loops))
    }

    /// The region that calls and stack objects will need, judged before allocation.
    pub(crate) fn expected(
        func: &Function,
        cx: &Context,
        cfg: &Cfg,
        frequencies: &Frequencies,
    ) -> Option<Self> {
        Self::around(needy_blocks(func, cfg)?, func, cx, cfg, frequencies)
    }

    fn around(
        mut inside: Vec<bool>,
        func: &Function,
        cx: &Context,
        cfg: &Cfg,
        frequencies: &Frequencies,
    ) -> Option<Self> {
        let copy_cost = if cx.level(func) <= OptLevel::O1 { COPY_COST_WHEN_SMALL } else { COPY_COST };
        let returns = cfg.order().iter().filter(|&&block| is_return(func, block)).count();
        let mut best = (1.0 + copy_cost * (1 + returns) as f32 - 0.01, None);
        // Each round gives up on the blocks before the region, which leaves it fewer ways in.
        for _ in 0..3 {
            close(func, cfg, &mut inside);
            if inside[func.entry().index()] {
                break;
            }
            let Border { frequency, copies, sources, is_editable } = border(func, cfg, frequencies, &inside);
            let cost = frequency + copy_cost * copies as f32;
            if cost < best.0 && is_editable {
                best = (cost, Some(Self { inside: inside.clone(), frequency }));
            }
            if sources.len() < 2 || frequency + 2.0 * copy_cost >= best.0 {
                break;
            }
            // The earliest source is the one most likely to guard an early exit.
            let earliest = sources.iter().copied().min_by_key(|&source| cfg.position(source));
            for source in sources.into_iter().filter(|&source| Some(source) != earliest) {
                inside[source.index()] = true;
            }
        }
        best.1
    }

    /// Whether `block` runs with the frame.
    #[inline]
    pub fn contains(&self, block: Block) -> bool {
        self.inside[block.index()]
    }

    /// The share of the function's calls that enter the region.
    pub(crate) fn frequency(&self) -> f32 {
        self.frequency
    }
}

/// What a block asks of the frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Nothing,
    Frame,
    /// It also makes a pointer into the frame, which later blocks may follow.
    Pointer,
}

/// Whether an object is wholly in the caller's frame.
fn is_argument(slot: &SlotData) -> bool {
    slot.kind == SlotKind::Incoming && slot.offset >= 0
}

fn need_of(func: &Function, block: Block) -> Need {
    let convention = &func.target.convention;
    let kept = convention.callee_saved
        | RegSet::of(convention.stack_pointer)
        | RegSet::of(convention.return_address);
    let has_slots = !func.frame.slots.is_empty();
    let of_operand = |operand: &Operand| match *operand {
        Operand::Phys(register) | Operand::Fixed(_, register) if kept.contains(register) => Need::Frame,
        Operand::Slot(_) => Need::Frame,
        Operand::Reg(value) | Operand::Fixed(value, _) if has_slots => match func.constant(value) {
            Some(Constant::Slot(slot, _)) if !is_argument(&func.frame.slots[slot]) => Need::Pointer,
            _ => Need::Nothing,
        },
        _ => Need::Nothing,
    };
    let mut need = Need::Nothing;
    for &inst in &func[block].insts {
        let clobbers = func[inst].asm().map_or(RegSet::EMPTY, |asm| func.asms[asm].clobbers);
        if func.desc(inst).traits.intersects(Traits::CALL) || clobbers.meets(kept) {
            // Before allocation a guess is enough.
            if !has_slots || func.stage != Stage::Allocated {
                return Need::Frame;
            }
            need = Need::Frame;
        }
        if has_slots || func.stage == Stage::Allocated {
            for operand in func.operands(inst) {
                match of_operand(operand) {
                    Need::Nothing => {}
                    Need::Frame => need = Need::Frame,
                    Need::Pointer => return Need::Pointer,
                }
            }
        }
    }
    func[block].edges.iter().flat_map(|edge| &func[edge.args]).map(of_operand).fold(need, Need::max)
}

/// Marks the blocks that need the frame, unless that is none of them or the whole function.
fn needy_blocks(func: &Function, cfg: &Cfg) -> Option<Vec<bool>> {
    const WHOLE: Attributes = Attributes::CALLS_RETURNS_TWICE
        .union(Attributes::SAVES_OVER_LINKS)
        .union(Attributes::EXPOSES_FRAME)
        .union(Attributes::FRAME_POINTER);
    if func.attributes.intersects(WHOLE) || need_of(func, func.entry()) != Need::Nothing {
        return None;
    }
    let (mut needy, mut pending) = (vec![false; func.block_count()], Vec::new());
    for &block in &cfg.order()[1..] {
        let need = need_of(func, block);
        needy[block.index()] = need != Need::Nothing;
        pending.extend((need == Need::Pointer).then_some(block));
    }
    let mut follows_pointer = vec![false; if pending.is_empty() { 0 } else { needy.len() }];
    while let Some(block) = pending.pop() {
        let reaches_memory = Traits::LOAD | Traits::STORE | Traits::SIDE_EFFECTS;
        needy[block.index()] |=
            func[block].insts.iter().any(|&inst| func.desc(inst).traits.intersects(reaches_memory));
        pending.extend(
            func.successors(block)
                .filter(|next| !std::mem::replace(&mut follows_pointer[next.index()], true)),
        );
    }
    needy.contains(&true).then_some(needy)
}

fn is_return(func: &Function, block: Block) -> bool {
    func.desc(func.terminator(block)).traits.intersects(Traits::RETURN)
}

/// Adds the blocks between members, then those that always lead to a member or come from one.
fn close(func: &Function, cfg: &Cfg, inside: &mut [bool]) {
    let members = || cfg.order().iter().copied().filter(|block| inside[block.index()]).collect::<Vec<_>>();
    let (mut after, mut pending) = (inside.to_vec(), members());
    while let Some(block) = pending.pop() {
        pending
            .extend(func.successors(block).filter(|next| !std::mem::replace(&mut after[next.index()], true)));
    }
    let mut pending = members();
    while let Some(block) = pending.pop() {
        let between = cfg.predecessors(block).filter(|source| after[source.index()]);
        pending.extend(between.filter(|source| !std::mem::replace(&mut inside[source.index()], true)));
    }
    for &block in cfg.order().iter().rev() {
        if !func[block].edges.is_empty() && func.successors(block).all(|next| inside[next.index()]) {
            inside[block.index()] = true;
        }
    }
    for &block in &cfg.order()[1..] {
        if cfg.predecessors(block).all(|source| inside[source.index()]) {
            inside[block.index()] = true;
        }
    }
}

/// The ways into and out of a region.
struct Border {
    frequency: f32,
    /// The number of prologues and epilogues.
    copies: usize,
    /// The blocks with an edge into the region.
    sources: Vec<Block>,
    /// Whether code can be put on all of its edges.
    is_editable: bool,
}

fn border(func: &Function, cfg: &Cfg, frequencies: &Frequencies, inside: &[bool]) -> Border {
    let mut found = Border { frequency: 0.0, copies: 0, sources: Vec::new(), is_editable: true };
    for &block in cfg.order() {
        let is_inside = inside[block.index()];
        let mut is_crossed = false;
        for &(source, index) in cfg.incoming(block).iter().filter(|edge| inside[edge.0.index()] != is_inside)
        {
            is_crossed = true;
            found.is_editable &=
                func[block].label.is_none() && func[func.terminator(source)].opcode != op::INLINE_ASM_BR;
            if is_inside {
                found.frequency += frequencies.of_edge(func, source, index as usize);
                found.sources.push(source);
            }
        }
        // Edges that cross to one block share their code.
        found.copies += usize::from(is_crossed) + usize::from(is_inside && is_return(func, block));
    }
    found
}
