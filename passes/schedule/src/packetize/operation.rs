//! What the scheduler knows about one instruction.

use tilec_mir::{AccessFlags, Flags, Function, Inst, MemoryBase, Operand, RegSet, SlotKind, Traits};

/// How an instruction is tied to others, besides through registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    None,
    Load,
    Store,
    /// Writes the stack pointer, below which memory is not safe.
    MovesStack,
    Call,
    /// Keeps its order with everything that is not `None`.
    Ordered,
    /// Keeps its order with everything.
    Barrier,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Operation {
    pub inst: Inst,
    /// Registers read as it issues.
    pub reads: RegSet,
    /// Registers read by the code that it passes control to, which sees the results of its bundle.
    pub passes: RegSet,
    /// Registers written as it issues.
    pub writes: RegSet,
    /// Registers written by a callee or by inline assembly.
    pub destroys: RegSet,
    /// The one of `writes` that takes more than a cycle, if any.
    pub slow: RegSet,
    pub latency: u8,
    pub class: u8,
    pub effect: Effect,
    pub is_solo: bool,
    pub is_terminator: bool,
}

impl Operation {
    pub fn new(func: &Function, inst: Inst) -> Self {
        let (desc, convention, flags) = (func.desc(inst), &func.target.convention, func[inst].flags);
        let registers = |operands: &[Operand]| {
            operands.iter().filter_map(|operand| operand.phys()).collect::<RegSet>()
                - RegSet::of(convention.zero)
        };
        let (defs, uses) = (func.defs(inst), func.uses(inst));
        let stack = RegSet::of(convention.stack_pointer);
        let mut this = Self {
            inst,
            reads: registers(&uses[..desc.uses.len()]),
            passes: registers(&uses[desc.uses.len()..]),
            writes: registers(&defs[..desc.defs.len()]) | desc.implicit_defs,
            destroys: registers(&defs[desc.defs.len()..]),
            slow: if desc.latency > 1 { registers(&defs[..desc.defs.len().min(1)]) } else { RegSet::EMPTY },
            latency: desc.latency,
            class: desc.slot_class,
            effect: Effect::None,
            is_solo: desc.traits.has(Traits::SOLO),
            is_terminator: desc.traits.has(Traits::TERMINATOR),
        };
        this.effect = if let Some(asm) = func[inst].asm() {
            this.destroys |= func.asms[asm].clobbers;
            this.is_solo = true;
            Effect::Barrier
        } else if desc.traits.has(Traits::CALL) {
            this.passes |= stack | RegSet::of(convention.thread_pointer);
            this.destroys |= convention.clobbered();
            this.is_solo = flags.has(Flags::SIDE_EFFECTS);
            if flags.has(Flags::RETURNS_TWICE) { Effect::Barrier } else { Effect::Call }
        } else if desc.traits.has(Traits::SIDE_EFFECTS)
            || (this.reads | this.writes).meets(func.target.volatile)
        {
            Effect::Ordered
        } else if desc.traits.has(Traits::STORE) {
            Effect::Store
        } else if desc.traits.has(Traits::LOAD) {
            if this.writes.meets(stack) { Effect::Ordered } else { Effect::Load }
        } else if this.writes.meets(stack) {
            Effect::MovesStack
        } else {
            Effect::None
        };
        if desc.traits.has(Traits::RETURN) {
            this.passes |= convention.callee_saved | stack | RegSet::of(convention.return_address);
        }
        // A load or store that steps the stack pointer is both things at once.
        if this.effect == Effect::Store && this.writes.meets(stack) {
            this.effect = Effect::Ordered;
        }
        this
    }

    /// Whether it is a terminator that needs no instruction.
    pub fn is_silent(&self) -> bool {
        self.class == 0 && !self.is_solo
    }

    pub fn inputs(&self) -> RegSet {
        self.reads | self.passes
    }

    pub fn outputs(&self) -> RegSet {
        self.writes | self.destroys
    }

    /// The registers that are live before it, given those that are live after it.
    pub fn live_before(&self, after: RegSet) -> RegSet {
        (after - self.outputs()) | self.inputs()
    }

    /// Whether running it on a path that did not ask for it does no harm, beyond its result.
    pub fn is_speculable(&self, func: &Function) -> bool {
        self.effect == Effect::None
            || self.effect == Effect::Load
                && func.access(self.inst).is_some_and(|access| {
                    let is_in_frame = matches!((access.base, access.offset), (MemoryBase::Slot(slot), Some(offset))
                        if u64::from(offset as u32) + u64::from(access.size) <= u64::from(func.frame.slots[slot].size));
                    !access.is_ordered() && (is_in_frame || access.flags.has(AccessFlags::DEREFERENCEABLE))
                })
    }

    /// Whether it and `later` must keep their order because of memory or other effects.
    /// `distance` is how far the later one's address is past this one's, if that is known.
    pub fn must_precede(&self, later: &Self, distance: Option<i32>, func: &Function) -> bool {
        use Effect::*;
        let access = |operation: &Self| func.access(operation.inst);
        let against = |memory: &Self, other: &Self| match (access(memory), other.effect) {
            (Some(access), MovesStack) => match access.base {
                MemoryBase::Slot(slot) => {
                    func.frame.slots[slot].kind != SlotKind::Incoming || func.frame.slots[slot].offset < 0
                }
                base => base == MemoryBase::Unknown,
            },
            // A callee may not come back, so only what cannot trap or be seen crosses a call.
            (Some(access), _) => match access.base {
                MemoryBase::Slot(slot) => {
                    func.frame.slots[slot].kind != SlotKind::Spill || func.is_visible_to_calls(access)
                }
                _ => func.is_visible_to_calls(access) || !memory.is_speculable(func),
            },
            _ => true,
        };
        match (self.effect, later.effect) {
            (Barrier, _) | (_, Barrier) => true,
            (None, _) | (_, None) => false,
            (Load | Store, Load | Store) => {
                let (Some(first), Some(second)) = (access(self), access(later)) else { return true };
                let writes = self.effect == Store || later.effect == Store;
                first.is_ordered() && second.is_ordered()
                    || writes
                        && distance.map_or_else(
                            || func.may_alias(first, second),
                            |distance| first.overlaps_at(second, distance),
                        )
            }
            (Load | Store, MovesStack | Call) => against(self, later),
            (MovesStack | Call, Load | Store) => against(later, self),
            _ => true,
        }
    }
}
