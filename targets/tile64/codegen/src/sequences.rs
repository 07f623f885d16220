//! Short runs of instructions on physical registers, for frames and constants.

use tilec_mir::{Access, Builder, Function, Inst, Operand, PhysReg};
use tilec_packetize::{Arithmetic, Sum};

use crate::opcodes::{ADDI, ADDLI, AULI, LW, MOVE, MOVEI, MOVELI, SW};
use crate::registers::ZERO;

pub(crate) const ARITHMETIC: Arithmetic = Arithmetic { find_sum, copy: MOVE };

/// Sets `to` to `from + amount`, with the fewest instructions that fit the most slots.
pub(crate) fn add(b: &mut Builder<'_>, to: PhysReg, from: PhysReg, amount: i32) {
    let (low, high) = (i32::from(amount as i16), amount.wrapping_add(0x8000) >> 16);
    let is_short = i8::try_from(low).is_ok();
    let mut from = from;
    if low != 0 || high == 0 && from == ZERO {
        let to = [to.into()];
        match (from, is_short) {
            (ZERO, true) => b.inst(MOVEI, &to, &[Operand::Imm(low)]),
            (ZERO, false) => b.inst(MOVELI, &to, &[Operand::Imm(low)]),
            (_, true) => b.inst(ADDI, &to, &[from.into(), Operand::Imm(low)]),
            (_, false) => b.inst(ADDLI, &to, &[from.into(), Operand::Imm(low)]),
        };
    } else if high == 0 && from != to {
        b.inst(MOVE, &[to.into()], &[from.into()]);
    }
    if low != 0 {
        from = to;
    }
    if high != 0 {
        b.inst(AULI, &[to.into()], &[from.into(), Operand::Imm(high)]);
    }
}

/// A register that holds `base + offset`: `base` itself, or else `temporary`.
pub(crate) fn address(b: &mut Builder<'_>, temporary: PhysReg, base: PhysReg, offset: i32) -> PhysReg {
    if offset == 0 {
        return base;
    }
    add(b, temporary, base, offset);
    temporary
}

pub(crate) fn load(b: &mut Builder<'_>, to: PhysReg, address: PhysReg, access: Access) {
    b.memory(LW, &[to.into()], &[address.into()], access);
}

pub(crate) fn store(b: &mut Builder<'_>, address: PhysReg, value: PhysReg, access: Access) {
    b.memory(SW, &[], &[address.into(), value.into()], access);
}

/// The constant that `inst` adds to a register, if that is among its effects.
fn find_sum(func: &Function, inst: Inst) -> Option<Sum> {
    let amount = match func[inst].opcode {
        MOVE => 0,
        opcode
            if matches!(opcode, ADDI | ADDLI)
                || func.desc(inst).tie.is_some() && func.desc(inst).access_size > 0 =>
        {
            let &Operand::Imm(amount) = func.uses(inst).last()? else { return None };
            amount
        }
        _ => return None,
    };
    let (defs, uses) = (func.defs(inst), func.uses(inst));
    Some(Sum { to: defs.last()?.phys()?, from: uses[0].phys()?, amount })
}
