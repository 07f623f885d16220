//! Integer operations on one lane.

use dashu_int::IBig;
use dashu_int::ops::{Abs, BitTest};
use tilec_lir::{Flags, IntPredicate, Intrinsic, Opcode};

use crate::value::{Lane, bounds, fits, power_of_two, signed, wrap};

/// Whether a division is undefined behaviour. A poison dividend counts as any number.
pub fn division_traps(opcode: Opcode, a: Option<&IBig>, b: Option<&IBig>, bits: usize) -> bool {
    let overflows =
        |b: &IBig| signed(b, bits) == IBig::NEG_ONE && a.is_none_or(|a| *a == power_of_two(bits - 1));
    match opcode {
        Opcode::UDiv | Opcode::URem => b.is_none_or(IBig::is_zero),
        Opcode::SDiv | Opcode::SRem => b.is_none_or(|b| b.is_zero() || overflows(b)),
        _ => false,
    }
}

fn shift_amount(amount: &IBig, bits: usize) -> Option<usize> {
    usize::try_from(amount).ok().filter(|&amount| amount < bits)
}

/// The result before it wraps, with the operands read as signed or as unsigned.
fn exact(opcode: Opcode, a: &IBig, b: &IBig, bits: usize, is_signed: bool) -> Lane {
    let read = |value: &IBig| if is_signed { signed(value, bits) } else { value.clone() };
    Some(match opcode {
        Opcode::Add => read(a) + read(b),
        Opcode::Sub => read(a) - read(b),
        Opcode::Mul => read(a) * read(b),
        Opcode::UDiv | Opcode::SDiv => read(a) / read(b),
        Opcode::URem | Opcode::SRem => read(a) % read(b),
        Opcode::Shl => read(a) << shift_amount(b, bits)?,
        Opcode::LShr | Opcode::AShr => read(a) >> shift_amount(b, bits)?,
        Opcode::And => a & b,
        Opcode::Or => a | b,
        _ => a ^ b,
    })
}

pub fn binary(opcode: Opcode, a: &IBig, b: &IBig, bits: usize) -> Lane {
    Some(wrap(exact(opcode, a, b, bits, matches!(opcode, Opcode::SDiv | Opcode::SRem | Opcode::AShr))?, bits))
}

/// Whether the flags of an instruction are true of these operands. `to` is the width of its result.
pub fn keeps_promises(opcode: Opcode, flags: Flags, a: &IBig, b: &IBig, bits: usize, to: usize) -> bool {
    let stays_in_range = |is_signed| match opcode {
        Opcode::Trunc if is_signed => fits(&signed(a, bits), to, true),
        Opcode::Trunc => fits(a, to, false),
        _ => exact(opcode, a, b, bits, is_signed).is_none_or(|result| fits(&result, bits, is_signed)),
    };
    let loses_nothing = || match opcode {
        Opcode::UDiv => (a % b).is_zero(),
        Opcode::SDiv => (signed(a, bits) % signed(b, bits)).is_zero(),
        _ => shift_amount(b, bits).is_none_or(|amount| wrap(a.clone(), amount).is_zero()),
    };
    (!flags.has(Flags::NO_UNSIGNED_WRAP) || stays_in_range(false))
        && (!flags.has(Flags::NO_SIGNED_WRAP) || stays_in_range(true))
        && (!flags.has(Flags::EXACT) || loses_nothing())
        && (!flags.has(Flags::DISJOINT) || (a & b).is_zero())
        && (!flags.has(Flags::NON_NEGATIVE) || !a.bit(bits - 1))
        && (!flags.has(Flags::SAME_SIGN) || a.bit(bits - 1) == b.bit(bits - 1))
}

pub fn compare(predicate: IntPredicate, a: &IBig, b: &IBig, bits: usize) -> bool {
    let signed_order = || signed(a, bits).cmp(&signed(b, bits));
    match predicate {
        IntPredicate::Eq => a == b,
        IntPredicate::Ne => a != b,
        IntPredicate::Ugt => a > b,
        IntPredicate::Uge => a >= b,
        IntPredicate::Ult => a < b,
        IntPredicate::Ule => a <= b,
        IntPredicate::Sgt => signed_order().is_gt(),
        IntPredicate::Sge => signed_order().is_ge(),
        IntPredicate::Slt => signed_order().is_lt(),
        IntPredicate::Sle => signed_order().is_le(),
    }
}

/// The operation that an overflow or saturating intrinsic does, and whether it is signed.
pub fn checked_operation(intrinsic: Intrinsic) -> Option<(Opcode, bool)> {
    let name = intrinsic.name();
    let operation = name.strip_suffix(".with.overflow").or(name.strip_suffix(".sat"))?;
    Some((Opcode::from_keyword(&operation[1..])?, operation.starts_with('s')))
}

pub fn overflows((opcode, is_signed): (Opcode, bool), a: &IBig, b: &IBig, bits: usize) -> Option<bool> {
    Some(!fits(&exact(opcode, a, b, bits, is_signed)?, bits, is_signed))
}

/// An intrinsic on one lane, before its result wraps. The outer `None` is for one that is not known.
pub fn intrinsic(intrinsic: Intrinsic, [a, b, c]: [&IBig; 3], bits: usize) -> Option<Lane> {
    if let Some((opcode, is_signed)) = checked_operation(intrinsic) {
        let (low, high) = bounds(bits, is_signed);
        return Some(exact(opcode, a, b, bits, is_signed).map(|result| result.clamp(low, high)));
    }
    let each_bit = || (0..bits).map(|index| a.bit(index));
    let rotation = || usize::try_from(c % IBig::from(bits)).expect("a remainder is below the width");
    Some(Some(match intrinsic {
        Intrinsic::Abs if b.is_one() && *a == power_of_two(bits - 1) => return Some(None),
        Intrinsic::LeadingZeros | Intrinsic::TrailingZeros if b.is_one() && a.is_zero() => return Some(None),
        Intrinsic::Abs => signed(a, bits).abs(),
        Intrinsic::LeadingZeros => each_bit().rev().take_while(|bit| !bit).count().into(),
        Intrinsic::TrailingZeros => each_bit().take_while(|bit| !bit).count().into(),
        Intrinsic::Popcount => each_bit().filter(|&bit| bit).count().into(),
        Intrinsic::BitReverse => each_bit().fold(IBig::ZERO, |high, bit| high << 1 | IBig::from(bit)),
        Intrinsic::ByteSwap => {
            (0..bits / 8).fold(IBig::ZERO, |high, index| high << 8 | wrap(a >> (8 * index), 8))
        }
        Intrinsic::FunnelLeft => (a << bits | b) << rotation() >> bits,
        Intrinsic::FunnelRight => (a << bits | b) >> rotation(),
        Intrinsic::UMax | Intrinsic::ReduceUMax => a.max(b).clone(),
        Intrinsic::UMin | Intrinsic::ReduceUMin => a.min(b).clone(),
        Intrinsic::SMax | Intrinsic::ReduceSMax => signed(a, bits).max(signed(b, bits)),
        Intrinsic::SMin | Intrinsic::ReduceSMin => signed(a, bits).min(signed(b, bits)),
        Intrinsic::UCmp => (a.cmp(b) as i8).into(),
        Intrinsic::SCmp => (signed(a, bits).cmp(&signed(b, bits)) as i8).into(),
        Intrinsic::ReduceAdd => a + b,
        Intrinsic::ReduceMul => a * b,
        Intrinsic::ReduceAnd => a & b,
        Intrinsic::ReduceOr => a | b,
        Intrinsic::ReduceXor => a ^ b,
        Intrinsic::Expect => a.clone(),
        _ => return None,
    }))
}
