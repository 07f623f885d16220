//! What the condition of a branch says about its odds.

use tilec_mir::{Block, Def, EntityRef, Function, Inst, Operand, Predicate, VReg, op};

use super::clues::Clue;

/// The least power of a clue, which bounds how many operations of a condition are looked through.
const LEAST_POWER: f32 = 0.2;
/// Constants from here on are more often limits than cases.
const LARGE: u64 = 127;

/// Reports the clues that the boolean `test` holds, each with the power to which it counts.
pub(super) fn clues(
    func: &Function,
    is_address: &[bool],
    test: VReg,
    power: f32,
    note: &mut impl FnMut(Clue, f32),
) {
    let Some(inst) = func.def_inst(test).filter(|_| power.abs() >= LEAST_POWER) else { return };
    let number = |value: Operand| func.as_int(value.reg());
    let is_true = |value: Operand| number(value).is_some_and(|number| number != 0);
    let (clue, parts) = match (func[inst].opcode, func.uses(inst)) {
        (op::G_ICMP, &[test, a, b]) => {
            let Some((clue, holds)) = comparison(func, is_address, test.predicate(), a.reg(), b.reg()) else {
                return;
            };
            return note(clue, if holds { power } else { -power });
        }
        (op::G_FCMP, &[test, ..]) => {
            return match test.predicate() {
                Predicate::Foeq | Predicate::Fueq => note(Clue::Equal, power),
                Predicate::Fone | Predicate::Fune => note(Clue::Equal, -power),
                Predicate::Funo => note(Clue::Exceptional, power),
                Predicate::Ford => note(Clue::Exceptional, -power),
                _ => {}
            };
        }
        (op::G_UADDO | op::G_SADDO | op::G_SSUBO | op::G_UMULO | op::G_SMULO, _) => {
            return note(Clue::Exceptional, power);
        }
        (op::G_FREEZE, &[a]) => return clues(func, is_address, a.reg(), power * 0.9, note),
        (op::G_XOR, &[a, b]) if is_true(b) => return clues(func, is_address, a.reg(), power * -0.9, note),
        (op::G_AND, &[a, b]) => (Clue::Both, [a, b]),
        (op::G_OR, &[a, b]) => (Clue::Either, [a, b]),
        (op::G_SELECT, &[a, b, c]) if number(c) == Some(0) => (Clue::Both, [a, b]),
        (op::G_SELECT, &[a, b, c]) if is_true(b) => (Clue::Either, [a, c]),
        _ => return,
    };
    note(clue, power);
    parts.iter().for_each(|part| clues(func, is_address, part.reg(), power / 2.0, note));
}

/// The clue in a comparison, and whether the comparison holds or fails when the clue is true.
fn comparison(
    func: &Function,
    is_address: &[bool],
    test: Predicate,
    a: VReg,
    b: VReg,
) -> Option<(Clue, bool)> {
    use Predicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
    let source = func.def_inst(a).map(|inst| func[inst].opcode);
    let is_upper_bound = matches!(test, Slt | Sle | Ult | Ule);
    let is_sum = |value: VReg| func.def_with(value, op::G_ADD).is_some();
    let is_limit = |value: VReg| !test.is_signed() && !is_sum(value) && (is_sum(a) || is_sum(b));
    Some(match (test, func.as_int(b)) {
        (Eq | Ne, number) => {
            let clue = match (number, source) {
                (Some(0), Some(op::G_AND)) => Clue::BitsClear,
                (Some(0), _) if is_address[a.index()] => Clue::Null,
                (Some(0), Some(op::CALL | op::INVOKE)) => Clue::ZeroResult,
                (Some(0), Some(op::G_LOAD)) if is_byte(func, a) => Clue::ZeroByte,
                (Some(0), Some(op::G_LOAD)) => Clue::ZeroField,
                (Some(0), Some(op::ENTRY)) => Clue::ZeroArgument,
                (Some(0), _) => Clue::Zero,
                (Some(-1), _) => Clue::MinusOne,
                (Some(32..127), _) if is_byte(func, a) => Clue::Character,
                (Some(1..32), Some(op::G_LOAD | op::G_AND)) => Clue::Tag,
                (Some(_), _) => Clue::Constant,
                (None, Some(op::G_LOAD)) if func.def_with(b, op::G_LOAD).is_some() => Clue::EqualLoads,
                (None, _) if is_address[a.index()] || is_address[b.index()] => Clue::SameAddress,
                (None, _) => Clue::Equal,
            };
            (clue, test == Eq)
        }
        (Slt | Sge, Some(0)) | (Sle | Sgt, Some(-1)) => (Clue::Negative, is_upper_bound),
        (Slt | Sge, Some(1)) | (Sle | Sgt, Some(0)) => (Clue::NotPositive, is_upper_bound),
        (Slt | Sle | Sgt | Sge, Some(..0)) if func.ty(a).bits() > 8 => (Clue::Negative, is_upper_bound),
        (_, Some(number)) => {
            let is_offset =
                func.def_with(a, op::G_ADD).is_some_and(|sum| func.is_constant(func.input(sum, 1)));
            let is_negative = number < 0 && func.ty(a).bits() > 8;
            let clue = match () {
                () if is_offset && !test.is_signed() => Clue::InRange,
                () if number.unsigned_abs() >= LARGE => Clue::BelowLarge,
                () => Clue::BelowSmall,
            };
            (clue, is_upper_bound != is_negative)
        }
        (_, None) if is_limit(b) != is_limit(a) => (Clue::BelowLimit, is_upper_bound == is_limit(b)),
        (Ult | Uge, None) => (Clue::Below, test == Ult),
        (Ugt | Ule, None) => (Clue::Above, test == Ugt),
        (Slt | Sge, None) if source == Some(op::G_ADD) && func.def_with(b, op::G_LOAD).is_none() => {
            (Clue::InBounds, test == Slt)
        }
        (Slt | Sge, None) => (Clue::Less, test == Slt),
        (Sgt | Sle, None) => (Clue::Greater, test == Sgt),
        _ => return None,
    })
}

/// Whether `value` is a byte, or one extended.
fn is_byte(func: &Function, value: VReg) -> bool {
    let extension = func.def_with(value, op::G_ZEXT).or(func.def_with(value, op::G_SEXT));
    func.ty(extension.map_or(value, |inst| func.input(inst, 0))).bits() == 8
}

/// Reports the clues about edge `index` of `switch`.
pub(super) fn case_clues(func: &Function, switch: Inst, index: usize, note: &mut impl FnMut(Clue, f32)) {
    let cases = func.uses(switch).len() - 1;
    if index == 0 {
        note(Clue::Default, 1.0);
        if is_byte(func, func.input(switch, 0)) {
            note(Clue::OtherCharacter, 1.0);
        }
        return note(Clue::DefaultOfMore, cases.max(1).ilog2() as f32);
    }
    match func.as_int(func.input(switch, index)) {
        Some(0) => note(Clue::CaseZero, 1.0),
        Some(..0) => note(Clue::CaseNegative, 1.0),
        _ => {}
    }
}

/// If `branch` compares a counter of the loop that starts at `header`, the size of its bound where that is constant.
pub(super) fn counter_bound(func: &Function, branch: Inst, header: Block) -> Option<Option<u64>> {
    let test = (func[branch].opcode == op::G_BRCOND).then(|| func.input(branch, 0))?;
    let compare = func.def_with(test, op::G_ICMP)?;
    let is_counter = |value: VReg| {
        let step = func.def_with(value, op::G_ADD).filter(|&sum| func.is_constant(func.input(sum, 1)));
        step.is_some_and(|sum| func.def(func.input(sum, 0)) == Def::Param(header))
    };
    let bound = func.as_int(func.input(compare, 2)).filter(|&bound| bound > 1).map(i64::unsigned_abs);
    func.inputs(compare).any(is_counter).then_some(bound)
}
