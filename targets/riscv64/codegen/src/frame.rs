//! The instructions that make a frame, take it down and reach into it.
//!
//! What lies too far for an offset is reached through the scratch register.

use tilec_frame::{FrameCode, Layout, slot_of};
use tilec_mir::{Attributes, Bank, Builder, Function, Inst, Opcode, Operand, PhysReg, Slot, SlotKind, op};

use crate::TARGET;
use crate::constants::{add, split};
use crate::opcodes::*;
use crate::registers::{RA, S0 as FP, SP, T6 as SCRATCH};

/// Where the return address and the caller's frame pointer are, from a frame pointer.
const SAVED_RETURN_ADDRESS: i32 = -8;
pub(crate) const SAVED_FRAME_POINTER: i32 = -16;

/// Writes the frame code of one function.
pub(crate) struct RiscVFrame {
    /// From the incoming stack pointer to the frame pointer, which lies below any unnamed arguments.
    frame_pointer: i32,
}

/// Unnamed arguments are the only objects below the incoming stack pointer whose address escapes.
fn below_unnamed(func: &Function) -> i32 {
    let unnamed = func.frame.slots.values().filter(|slot| slot.kind == SlotKind::Incoming && slot.escapes);
    unnamed.map(|slot| slot.offset).fold(0, i32::min) & -(TARGET.convention.stack_align as i32)
}

impl FrameCode for RiscVFrame {
    /// Profilers follow the chain of frame pointers, so with one, these two have their places.
    fn home(func: &Function, register: PhysReg) -> Option<i32> {
        match register {
            _ if !func.attributes.intersects(Attributes::FRAME_POINTER) => None,
            RA => Some(below_unnamed(func) + SAVED_RETURN_ADDRESS),
            FP => Some(below_unnamed(func) + SAVED_FRAME_POINTER),
            _ => None,
        }
    }

    fn new(func: &mut Function, _: &Layout, _: bool) -> Self {
        Self { frame_pointer: below_unnamed(func) }
    }

    fn prologue(&mut self, b: &mut Builder<'_>, layout: &Layout) {
        add(b, SP, SP, -layout.size);
        for &(register, slot) in &layout.saves {
            transfer(b, op::SPILL, register, slot, (SP, layout.offset(b, slot)));
        }
        if layout.has_frame_pointer && !b.attributes.intersects(Attributes::NAKED) {
            add(b, FP, SP, layout.size + self.frame_pointer);
        }
    }

    fn epilogue(&mut self, b: &mut Builder<'_>, layout: &Layout) {
        if b.attributes.intersects(Attributes::DYNAMIC_STACK) {
            add(b, SP, FP, -layout.size - self.frame_pointer);
        }
        for &(register, slot) in &layout.saves {
            transfer(b, op::RELOAD, register, slot, (SP, layout.offset(b, slot)));
        }
        add(b, SP, SP, layout.size);
    }

    fn lower(&mut self, b: &mut Builder<'_>, layout: &Layout, inst: Inst, has_frame: bool) {
        let register =
            |b: &Builder<'_>, index: usize| b.operands(inst)[index].phys().expect("registers are allocated");
        let place = slot_of(b, inst).map(|(slot, delta)| match layout.locate(b, slot, has_frame) {
            (FP, offset) => (slot, (FP, offset.wrapping_add(delta) - self.frame_pointer)),
            (base, offset) => (slot, (base, offset.wrapping_add(delta))),
        });
        match (b[inst].opcode, place) {
            (op::COPY, Some((_, (base, offset)))) if TARGET.bank_of(register(b, 0)) != Bank::DEFAULT => {
                let to = register(b, 0);
                add(b, SCRATCH, base, offset);
                b.inst(FMV_D_X, &[to.into()], &[SCRATCH.into()]);
            }
            (op::COPY, Some((_, (base, offset)))) => add(b, register(b, 0), base, offset),
            (opcode @ (op::SPILL | op::RELOAD), Some((slot, at))) => {
                transfer(b, opcode, register(b, 0), slot, at)
            }
            (_, Some((_, at))) => {
                let address = within_reach(b, at);
                b.operands_mut(inst)[1..].copy_from_slice(&address);
                b.func.append(b.block, inst);
            }
            (op::STACK_ALLOCATE, _) => {
                let size = register(b, 1);
                b.inst(SUB, &[SP.into()], &[SP.into(), size.into()]);
                add(b, register(b, 0), SP, layout.bottom);
            }
            (op::STACK_RESTORE, _) => add(b, SP, register(b, 0), 0),
            _ => b.func.append(b.block, inst),
        }
    }
}

/// The operands of an access to `offset` from `base`.
fn within_reach(b: &mut Builder<'_>, (base, offset): (PhysReg, i32)) -> [Operand; 2] {
    let (low, high) = split(offset);
    if high == 0 {
        return [base.into(), Operand::Imm(low)];
    }
    b.inst(LUI, &[SCRATCH.into()], &[Operand::Imm(high)]);
    b.inst(ADD, &[SCRATCH.into()], &[SCRATCH.into(), base.into()]);
    [SCRATCH.into(), Operand::Imm(low)]
}

/// Does a `SPILL` or `RELOAD` of `register`, in the size of `slot`.
fn transfer(b: &mut Builder<'_>, direction: Opcode, register: PhysReg, slot: Slot, at: (PhysReg, i32)) {
    let (access, is_general) = (Layout::access(b, slot), TARGET.bank_of(register) == Bank::DEFAULT);
    let (load, store) = match (is_general, access.size) {
        (true, 4) => (LW, SW),
        (true, _) => (LD, SD),
        (false, 4) => (FLW, FSW),
        (false, _) => (FLD, FSD),
    };
    let [base, offset] = within_reach(b, at);
    match direction {
        op::SPILL => b.memory(store, &[], &[register.into(), base, offset], access),
        _ => b.memory(load, &[register.into()], &[base, offset], access),
    };
}
