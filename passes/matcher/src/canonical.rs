//! The forms that match tables take for granted.

use tilec_mir::{Constant, Flags, Function, Inst, Operand, Traits, VReg, op};

/// Puts a constant on the right of an instruction that commutes; an integer goes right of an address.
#[inline]
pub fn order_operands(func: &mut Function, inst: Inst) {
    let desc = func.desc(inst);
    let compares = matches!(func[inst].opcode, op::G_ICMP | op::G_FCMP);
    if !compares && !desc.traits.intersects(Traits::COMMUTABLE) {
        return;
    }
    let left = usize::from(compares || desc.tie.is_some());
    if func.uses(inst)[left].vreg().is_some_and(|value| func.is_constant(value)) {
        order_constant(func, inst, left);
    }
}

/// Moves the constant at input `left`, unless the next input has a better claim to the right.
fn order_constant(func: &mut Function, inst: Inst, left: usize) {
    let compares = matches!(func[inst].opcode, op::G_ICMP | op::G_FCMP);
    let rank = |index: usize| match func.uses(inst)[index].vreg().and_then(|value| func.constant(value)) {
        Some(Constant::Int(_)) => 2,
        other => u8::from(other.is_some()),
    };
    if rank(left) > rank(left + 1) {
        let inputs = func.uses_mut(inst);
        inputs.swap(left, left + 1);
        if compares {
            inputs[0] = Operand::Predicate(inputs[0].predicate().swapped());
        }
    }
}

/// The result and source of a copy between virtual registers. Patterns match through these, since
/// the passes remove them first.
#[inline]
pub fn plain_copy(func: &Function, inst: Inst) -> Option<(VReg, VReg)> {
    if func[inst].opcode != op::COPY || func[inst].flags.intersects(Flags::SIDE_EFFECTS) {
        return None;
    }
    let &[Operand::Reg(to), Operand::Reg(from)] = func.operands(inst) else { return None };
    (func.ty(to) == func.ty(from) && func.bank(to) == func.bank(from)).then_some((to, from))
}
