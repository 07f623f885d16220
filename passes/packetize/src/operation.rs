//! What the scheduler knows about one instruction.

use tilec_mir::{Block, Flags, Function, Inst, MemoryBase, Operand, PackedOption, RegSet, SlotKind, Traits};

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

/// An instruction, apart from its registers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Action {
    pub inst: Inst,
    pub class: u8,
    pub effect: Effect,
    pub is_solo: bool,
    pub is_terminator: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Schedulable {
    pub action: Action,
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
    /// For a load, an earlier block from which on it cannot trap.
    pub voucher: PackedOption<Block>,
}

impl std::ops::Deref for Schedulable {
    type Target = Action;
    fn deref(&self) -> &Action {
        &self.action
    }
}

impl Schedulable {
    // Inlined, the result stays in registers, and what a caller ignores is not computed.
    #[inline(always)]
    pub fn new(func: &Function, inst: Inst) -> Self {
        const SPECIAL: Traits =
            Traits::CALL.union(Traits::TERMINATOR).union(Traits::SIDE_EFFECTS).union(Traits::SOLO);
        let (desc, convention) = (func.desc(inst), &func.target.convention);
        let (defs, uses) = (func.defs(inst), func.uses(inst));
        let effect = match (desc.traits.intersects(Traits::STORE), desc.traits.intersects(Traits::LOAD)) {
            (true, _) => Effect::Store,
            (false, true) => Effect::Load,
            (false, false) => Effect::None,
        };
        let mut this = Self {
            action: Action { inst, class: desc.slot_class, effect, is_solo: false, is_terminator: false },
            reads: registers(func, uses),
            passes: RegSet::EMPTY,
            writes: registers(func, defs),
            destroys: RegSet::EMPTY,
            slow: if desc.latency > 1 {
                registers(func, defs.get(..1).unwrap_or_default())
            } else {
                RegSet::EMPTY
            },
            latency: desc.latency,
            voucher: None.into(),
        };
        if this.writes.contains(convention.stack_pointer) {
            this.action.effect = if effect == Effect::None { Effect::MovesStack } else { Effect::Ordered };
        }
        if (this.reads | this.writes).meets(func.target.volatile) {
            this.action.effect = Effect::Ordered;
        }
        if desc.traits.intersects(SPECIAL) {
            this = this.with_control(func);
        }
        this
    }

    /// Adds what is special about calls, terminators, assembly and other instructions with effects.
    fn with_control(mut self, func: &Function) -> Self {
        let inst = self.inst;
        let (desc, convention, flags) = (func.desc(inst), &func.target.convention, func[inst].flags);
        let (named_defs, other_defs) = func.defs(inst).split_at(desc.defs.len());
        let (named_uses, other_uses) = func.uses(inst).split_at(desc.uses.len());
        (self.reads, self.passes) = (registers(func, named_uses), registers(func, other_uses));
        (self.writes, self.destroys) =
            (registers(func, named_defs) | desc.implicit_defs, registers(func, other_defs));
        let (action, stack) = (&mut self.action, RegSet::of(convention.stack_pointer));
        action.is_solo = desc.traits.intersects(Traits::SOLO);
        action.is_terminator = desc.traits.intersects(Traits::TERMINATOR);
        if let Some(asm) = func[inst].asm() {
            self.destroys |= func.asms[asm].clobbers;
            (action.is_solo, action.effect) = (true, Effect::Barrier);
        } else if desc.traits.intersects(Traits::CALL) {
            self.passes |= stack | RegSet::of(convention.thread_pointer);
            self.destroys |= convention.clobbered();
            action.is_solo = flags.intersects(Flags::SIDE_EFFECTS);
            action.effect =
                if flags.intersects(Flags::RETURNS_TWICE) { Effect::Barrier } else { Effect::Call };
        } else if desc.traits.intersects(Traits::SIDE_EFFECTS) {
            action.effect = Effect::Ordered;
        } else if desc.traits.intersects(Traits::RETURN) {
            self.passes |= convention.callee_saved | stack | RegSet::of(convention.return_address);
        }
        self
    }

    /// Whether it is a terminator that needs no instruction.
    pub fn is_silent(&self) -> bool {
        self.class == 0 && !self.is_solo
    }

    /// Whether it may go above a branch, though not out of its `voucher`.
    pub fn may_pass_branch(&self, func: &Function) -> bool {
        self.voucher.is_some() || self.is_speculable(func)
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
}

#[inline]
fn registers(func: &Function, operands: &[Operand]) -> RegSet {
    let of = |operand: &Operand| operand.phys().map_or(RegSet::EMPTY, RegSet::of);
    // Nearly every instruction has one or two, and a loop costs more than they do.
    let all = match operands {
        [only] => of(only),
        [first, second] => of(first) | of(second),
        _ => operands.iter().fold(RegSet::EMPTY, |all, operand| all | of(operand)),
    };
    all - RegSet::of(func.target.convention.zero)
}

impl Action {
    /// Whether running it on a path that did not ask for it does no harm, beyond its result.
    pub fn is_speculable(&self, func: &Function) -> bool {
        self.effect == Effect::None
            || self.effect == Effect::Load
                && func.access(self.inst).is_some_and(|access| func.can_speculate_load(access))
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
                base => !base.is_object(),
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
                            || match later.effect {
                                Store => func.may_overwrite(second, first),
                                _ => func.may_alias(first, second),
                            },
                            |distance| first.overlaps_at(second, distance),
                        )
            }
            (Load | Store, MovesStack | Call) => against(self, later),
            (MovesStack | Call, Load | Store) => against(later, self),
            _ => true,
        }
    }
}
