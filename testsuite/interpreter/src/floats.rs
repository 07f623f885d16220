//! Float operations on one lane.
//!
//! They are done in the host's doubles and then rounded. A double has more than twice the digits of
//! a float, so for arithmetic and square roots the second rounding changes nothing.

use dashu_int::IBig;
use dashu_int::ops::{Abs, BitTest};
use rustc_apfloat::ieee::{Double, Half};
use rustc_apfloat::{Float, FloatConvert};
use tilec_lir::{FloatPredicate, Intrinsic, Opcode};

use crate::value::{bounds, low_bits, power_of_two, wrap};

pub fn decode(value: &IBig, bits: usize) -> f64 {
    let value = low_bits(value);
    match bits {
        16 => {
            let double: Double = Half::from_bits(value.into()).convert(&mut false).value;
            f64::from_bits(double.to_bits() as u64)
        }
        32 => f32::from_bits(value as u32).into(),
        _ => f64::from_bits(value),
    }
}

pub fn encode(value: f64, bits: usize) -> IBig {
    match bits {
        16 => {
            let half: Half = Double::from_bits(value.to_bits().into()).convert(&mut false).value;
            half.to_bits().into()
        }
        32 => (value as f32).to_bits().into(),
        _ => value.to_bits().into(),
    }
}

pub fn binary(opcode: Opcode, a: f64, b: f64) -> f64 {
    match opcode {
        Opcode::FAdd => a + b,
        Opcode::FSub => a - b,
        Opcode::FMul => a * b,
        Opcode::FDiv => a / b,
        _ => a % b,
    }
}

pub fn compare(predicate: FloatPredicate, a: f64, b: f64) -> bool {
    let outcome = [a == b, a > b, a < b, true].iter().position(|&holds| holds);
    outcome.is_some_and(|outcome| predicate as u8 >> outcome & 1 == 1)
}

/// The value without its fraction. An infinity gives a number too large for any type, and NaN none.
pub fn to_integer(value: f64) -> Option<IBig> {
    let exponent = (value.to_bits() >> 52 & 0x7ff) as usize;
    let digits = IBig::from(value.to_bits() & ((1 << 52) - 1) | 1 << 52);
    let magnitude = if value.is_infinite() { power_of_two(1 << 16) } else { digits << exponent >> 1075 };
    (!value.is_nan()).then(|| if value < 0.0 { -magnitude } else { magnitude })
}

pub fn from_integer(value: &IBig, bits: usize) -> IBig {
    // Rounding needs only the leading digits, and whether any after them is set.
    let magnitude = value.clone().abs();
    let dropped = magnitude.bit_len().saturating_sub(64);
    let leading = low_bits(&(&magnitude >> dropped)) | u64::from(!wrap(magnitude, dropped).is_zero());
    let rounded = if bits == 32 { f64::from(leading as f32) } else { leading as f64 };
    let scaled = rounded * 2f64.powi(dropped as i32);
    encode(if *value < IBig::ZERO { -scaled } else { scaled }, bits)
}

/// The bit of `llvm.is.fpclass` that a value falls under.
fn class(value: &IBig, bits: usize) -> usize {
    let fraction_bits = match bits {
        16 => 10,
        32 => 23,
        _ => 52,
    };
    let rank = match decode(value, bits) {
        number if number.is_nan() => return value.bit(fraction_bits - 1).into(),
        number if number.is_infinite() => 3,
        0.0 => 0,
        _ => 1 + usize::from(wrap(value.clone(), bits - 1) >= power_of_two(fraction_bits)),
    };
    if value.bit(bits - 1) { 5 - rank } else { 6 + rank }
}

/// An intrinsic on one lane, unless it is not known. `to` is the width of its result.
pub fn intrinsic(intrinsic: Intrinsic, operands: [&IBig; 3], bits: usize, to: usize) -> Option<IBig> {
    let [a, b, c] = operands.map(|operand| decode(operand, bits));
    let magnitude = wrap(operands[0].clone(), bits - 1);
    let (least, greatest) = if a.total_cmp(&b).is_le() { (a, b) } else { (b, a) };
    let result = match intrinsic {
        Intrinsic::FAbs => return Some(magnitude),
        Intrinsic::CopySign => return Some(magnitude | operands[1] & power_of_two(bits - 1)),
        Intrinsic::IsFpClass => return Some(operands[1].bit(class(operands[0], bits)).into()),
        Intrinsic::FpToSiSat | Intrinsic::FpToUiSat => {
            let (low, high) = bounds(to, intrinsic == Intrinsic::FpToSiSat);
            return Some(to_integer(a).unwrap_or_default().clamp(low, high));
        }
        Intrinsic::Sqrt => a.sqrt(),
        Intrinsic::Floor => a.floor(),
        Intrinsic::Ceil => a.ceil(),
        Intrinsic::Trunc => a.trunc(),
        Intrinsic::Round => a.round(),
        Intrinsic::Rint | Intrinsic::NearbyInt | Intrinsic::RoundEven => a.round_ties_even(),
        Intrinsic::Fma if bits == 32 => (a as f32).mul_add(b as f32, c as f32).into(),
        Intrinsic::Fma => a.mul_add(b, c),
        Intrinsic::FMulAdd => decode(&encode(a * b, bits), bits) + c,
        Intrinsic::MinNum | Intrinsic::ReduceFMin => a.min(b),
        Intrinsic::MaxNum | Intrinsic::ReduceFMax => a.max(b),
        Intrinsic::Minimum | Intrinsic::Maximum | Intrinsic::ReduceFMinimum | Intrinsic::ReduceFMaximum
            if a.is_nan() || b.is_nan() =>
        {
            f64::NAN
        }
        Intrinsic::Minimum | Intrinsic::ReduceFMinimum => least,
        Intrinsic::Maximum | Intrinsic::ReduceFMaximum => greatest,
        Intrinsic::ReduceFAdd => a + b,
        Intrinsic::ReduceFMul => a * b,
        _ => return None,
    };
    Some(encode(result, bits))
}
