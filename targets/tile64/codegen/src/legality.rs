//! The legalizer's table, and the expansions that use instructions of this target alone.

use smallvec::{SmallVec, smallvec};
use tilec_legalize::{Action, Classes, Legality, Request, Rule, Words};
use tilec_mir::{Extension, Flags, Opcode, Operand, Type, VReg, op};

use crate::opcodes::*;

include!(concat!(env!("OUT_DIR"), "/legality.rs"));

fn emit<const N: usize>(words: &mut Words<'_>, opcode: Opcode, inputs: [VReg; N]) -> VReg {
    words.emit(opcode, &inputs.map(Operand::Reg), Flags::NONE)
}

/// Both words of a product, by long multiplication on halves. A product of halves and one more half
/// fit in a word, so nothing carries.
fn full_product(words: &mut Words<'_>, request: &Request<'_>) -> SmallVec<[VReg; 4]> {
    let (shift, cross, top) = match request.opcode {
        op::G_SMULH => (op::G_ASHR, MULHLA_SU, MULHHA_SS),
        _ => (op::G_LSHR, MULHLA_UU, MULHHA_UU),
    };
    let is_half = |word| words.is_extended(word, 16, Extension::Zero);
    let (a, b) = (request.inputs[0], request.inputs[1]);
    let (a, b, b_is_half) = if is_half(a) { (b, a, true) } else { (a, b, is_half(b)) };

    let bottom = emit(words, MULLL_UU, [a, b]);
    let carried = words.with_number(op::G_LSHR, bottom, 16);
    let first = emit(words, cross, [carried, a, b]);
    let first_high = words.with_number(shift, first, 16);
    if b_is_half {
        return smallvec![emit(words, INTLH, [first, bottom]), first_high];
    }
    let first_low = words.with_number(op::G_AND, first, 0xffff);
    let second = emit(words, cross, [first_low, b, a]);
    let partial = emit(words, top, [first_high, a, b]);
    let second_high = words.with_number(shift, second, 16);
    smallvec![emit(words, INTLH, [second, bottom]), words.binary(op::G_ADD, partial, second_high)]
}

/// Loads the aligned words that hold the bytes, and shifts each pair into place.
fn load_misaligned(words: &mut Words<'_>, request: &Request<'_>) -> SmallVec<[VReg; 4]> {
    let (address, access) = (request.inputs[0], request.access.expect("a load has an access"));
    // The last load goes through the last byte, so that an aligned address reads no word too many.
    let mut load = |offset: u32| {
        let place = words.builder.offset(address, offset.min(access.size - 1) as i32);
        let start = offset.saturating_sub(3);
        let part = access.part(start, (offset + 4).min(access.size) - start);
        words.builder.load(LW_NA, Type::S32, place, part)
    };
    let loaded: SmallVec<[VReg; 4]> = (0..=access.size).step_by(4).map(&mut load).collect();
    loaded.windows(2).map(|pair| emit(words, DWORD_ALIGN, [pair[0], pair[1], address])).collect()
}
