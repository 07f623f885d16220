//! The instructions that make a frame, take it down and reach into it.

use tilec_mir::{Access, Attributes, Builder, Inst, MemoryBase, PhysReg, RegSet, Slot, SlotKind, op};

use super::layout::{Layout, slot_of};
use super::temporaries::Temporaries;
use crate::registers::{LR, R52 as FP, SP};
use crate::sequences::{add, address, load, store};
use crate::{TARGET, opcodes};

fn word_in(slot: Slot) -> Access {
    Access { base: MemoryBase::Slot(slot), offset: Some(0), ..Access::new(4, 4) }
}

/// The scratch register is free wherever the allocator stores, and between blocks.
fn any_temporary(temporaries: &mut Temporaries, busy: RegSet) -> PhysReg {
    temporaries.take(busy).unwrap_or(TARGET.convention.scratch)
}

/// Moves the stack pointer in one step, since nothing below it is safe even for a moment.
fn set_stack(b: &mut Builder<'_>, temporary: PhysReg, base: PhysReg, distance: i32) {
    if i16::try_from(distance).is_ok() {
        return add(b, SP, base, distance);
    }
    add(b, temporary, base, distance);
    add(b, SP, temporary, 0);
}

impl Layout {
    pub(super) fn prologue(&self, b: &mut Builder<'_>, temporaries: &mut Temporaries) {
        let mut saves = &self.saves[..];
        if let Some((&(LR, slot), rest)) = saves.split_last()
            && b.frame.slots[slot].kind == SlotKind::Incoming
        {
            store(b, SP, LR, word_in(slot));
            saves = rest;
        }
        // The first address comes from the old stack pointer, so that its store need not wait a cycle.
        let first = saves.first().map(|save| save.1).or(self.link);
        let first = first.filter(|_| self.size <= i16::MAX.into()).map(|slot| {
            let temporary = any_temporary(temporaries, RegSet::EMPTY);
            add(b, temporary, SP, self.offset(b, slot) - self.size);
            (slot, temporary)
        });
        let mut incoming = self.has_frame_pointer.then_some(FP);
        if let (Some((_, address)), [], None) = (first, saves, incoming) {
            incoming = temporaries.take(RegSet::of(address)).inspect(|&copy| add(b, copy, SP, 0));
        }
        set_stack(b, TARGET.convention.scratch, SP, -self.size);
        let locate = |b: &mut Builder<'_>, temporaries: &mut Temporaries, slot: Slot| match first {
            Some((early, register)) if early == slot => register,
            _ => address(b, any_temporary(temporaries, RegSet::EMPTY), SP, self.offset(b, slot)),
        };
        for &(register, slot) in saves {
            let address = locate(b, temporaries, slot);
            store(b, address, register, word_in(slot));
        }
        if self.has_frame_pointer {
            add(b, FP, SP, self.size);
        }
        if let Some(slot) = self.link {
            let address = locate(b, temporaries, slot);
            let incoming = incoming.unwrap_or_else(|| {
                // Only a prologue that is not at the entry can run out, and the return address is saved.
                let sum = temporaries.take(RegSet::of(address)).unwrap_or(LR);
                add(b, sum, SP, self.size);
                sum
            });
            store(b, address, incoming, word_in(slot));
        }
    }

    pub(super) fn epilogue(&self, b: &mut Builder<'_>, temporaries: &mut Temporaries) {
        if b.attributes.has(Attributes::DYNAMIC_STACK) {
            set_stack(b, TARGET.convention.scratch, FP, -self.size);
        }
        // The return address is first, because the return must wait for it.
        for &(register, slot) in self.saves.iter().rev() {
            let temporary = temporaries.take(RegSet::EMPTY).unwrap_or(register);
            let address = address(b, temporary, SP, self.offset(b, slot));
            load(b, register, address, word_in(slot));
        }
        set_stack(b, TARGET.convention.scratch, SP, self.size);
    }

    /// Appends `inst`, or the instructions that stand for it.
    pub(super) fn lower(
        &self,
        b: &mut Builder<'_>,
        inst: Inst,
        has_frame: bool,
        temporaries: &mut Temporaries,
    ) {
        let register =
            |b: &Builder<'_>, index: usize| b.operands(inst)[index].phys().expect("registers are allocated");
        match (b[inst].opcode, slot_of(b, inst)) {
            (op::COPY, Some((slot, delta))) => {
                let ((base, offset), to) = (self.locate(b, slot, has_frame), register(b, 0));
                // A port or a special register must get the whole value in one write.
                let work =
                    if TARGET.convention.allocatable.contains(to) { to } else { TARGET.convention.scratch };
                add(b, work, base, offset.wrapping_add(delta));
                add(b, to, work, 0);
            }
            (op::RELOAD, Some((slot, _))) => {
                let ((base, offset), to) = (self.locate(b, slot, has_frame), register(b, 0));
                let address = address(b, temporaries.take(RegSet::EMPTY).unwrap_or(to), base, offset);
                load(b, to, address, word_in(slot));
            }
            (op::SPILL, Some((slot, _))) => {
                let (base, offset) = self.locate(b, slot, has_frame);
                let address = address(b, any_temporary(temporaries, RegSet::EMPTY), base, offset);
                store(b, address, register(b, 0), word_in(slot));
            }
            (op::STACK_ALLOCATE, _) => {
                let size = register(b, 1);
                b.inst(opcodes::SUB, &[SP.into()], &[SP.into(), size.into()]);
                relink(b);
                add(b, register(b, 0), SP, self.bottom);
            }
            (op::STACK_RESTORE, _) => {
                add(b, SP, register(b, 0), 0);
                relink(b);
            }
            _ => b.func.append(b.block, inst),
        }
    }
}

/// Keeps the incoming stack pointer in the second word of a frame that has moved.
fn relink(b: &mut Builder<'_>) {
    let address = address(b, TARGET.convention.scratch, SP, 4);
    store(b, address, FP, Access::new(4, 4));
}
