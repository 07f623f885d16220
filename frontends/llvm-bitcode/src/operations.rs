//! The numbers of operations and their flags, which instructions and constant expressions share.

use tilec_diagnostics::Result;
use tilec_lir::{Compound, Detail, Flags, FloatPredicate, IntPredicate, Opcode, Type, Types};

use crate::record::Record;

/// Integers and floats share the numbers.
#[inline]
pub fn binary(record: &Record<'_>, number: u64, is_float: bool) -> Result<Opcode> {
    use Opcode::*;
    const INTEGER: [Opcode; 13] = [Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor];
    Ok(match *record.look_up(&INTEGER, number, "operation")? {
        opcode if !is_float => opcode,
        Add => FAdd,
        Sub => FSub,
        Mul => FMul,
        SDiv => FDiv,
        SRem => FRem,
        opcode => opcode,
    })
}

#[inline]
pub fn cast(record: &Record<'_>, number: u64) -> Result<Opcode> {
    use Opcode::*;
    const CASTS: [Opcode; 12] =
        [Trunc, ZExt, SExt, FpToUi, FpToSi, UiToFp, SiToFp, FpTrunc, FpExt, PtrToInt, IntToPtr, Bitcast];
    match number {
        12 => Err(record.refuse_address_space()),
        13 => Ok(PtrToAddr),
        _ => record.look_up(&CASTS, number, "conversion").copied(),
    }
}

#[inline]
pub fn comparison(record: &Record<'_>, predicate: u64) -> Result<(Opcode, Detail)> {
    Ok(match predicate.checked_sub(32) {
        Some(number) => (Opcode::ICmp, Detail::Int(*record.look_up(IntPredicate::ALL, number, "predicate")?)),
        None => (Opcode::FCmp, Detail::Float(*record.look_up(FloatPredicate::ALL, predicate, "predicate")?)),
    })
}

/// Each kind of operation numbers its own flags, from the lowest bit.
#[inline]
pub fn flags(opcode: Opcode, bits: u64) -> Flags {
    use Opcode::*;
    if bits == 0 {
        return Flags::empty();
    }
    let meanings: &[Flags] = match opcode {
        Add | Sub | Mul | Shl | Trunc => &[Flags::NO_UNSIGNED_WRAP, Flags::NO_SIGNED_WRAP],
        GetElementPtr => &[Flags::IN_BOUNDS, const { Flags::empty() }, Flags::NO_UNSIGNED_WRAP],
        UDiv | SDiv | LShr | AShr => &[Flags::EXACT],
        Or => &[Flags::DISJOINT],
        ZExt | UiToFp => &[Flags::NON_NEGATIVE],
        ICmp => &[Flags::SAME_SIGN],
        FAdd | FSub | FMul | FDiv | FRem | FNeg | FCmp | FpTrunc | FpExt | Phi | Select | Call => &[
            Flags::FAST,
            Flags::NO_NANS,
            Flags::NO_INFINITIES,
            Flags::NO_SIGNED_ZEROS,
            Flags::RECIPROCAL,
            Flags::CONTRACT,
            Flags::APPROXIMATE,
            Flags::REASSOCIATE,
        ],
        _ => &[],
    };
    meanings.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 != 0).map(|(_, flag)| *flag).collect()
}

/// `element`, or a vector of it.
#[inline]
pub fn with_lanes(types: &mut Types, record: &Record<'_>, element: Type, lanes: Option<u32>) -> Result<Type> {
    let Some(lanes) = lanes else { return Ok(element) };
    types.intern(Compound::Vector { element, lanes }).map_err(|fault| record.refuse(fault))
}
