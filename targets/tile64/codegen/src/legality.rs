//! The legalizer's table, and the expansions that use instructions of this target alone.

use smallvec::{SmallVec, smallvec};
use tilec_legalize::{Action, Classes, Legality, Request, Rule, Words};
use tilec_mir::{Access, Extension, Flags, Function, Inst, Opcode, Operand, Type, VReg, op};

use crate::opcodes::*;

include!(concat!(env!("OUT_DIR"), "/legality.rs"));

/// How many instructions back a misaligned load looks for its neighbour.
const LOOK_BACK: usize = 96;

fn emit<const N: usize>(words: &mut Words<'_>, opcode: Opcode, inputs: [VReg; N]) -> VReg {
    words.emit(opcode, &inputs.map(Operand::Reg), Flags::empty())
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
    if b_is_half {
        return smallvec![emit(words, INTLH, [first, bottom]), words.with_number(shift, first, 16)];
    }
    if request.opcode == op::G_UMULH {
        // Without signs there is room for another half, so the second product need not wait for the first.
        let other = emit(words, MULHL_UU, [b, a]);
        let (other_low, other_high) =
            (words.with_number(op::G_AND, other, 0xffff), words.with_number(shift, other, 16));
        let (middle, partial) =
            (words.binary(op::G_ADD, first, other_low), emit(words, top, [other_high, a, b]));
        let middle_high = words.with_number(shift, middle, 16);
        return smallvec![
            emit(words, INTLH, [middle, bottom]),
            words.binary(op::G_ADD, partial, middle_high)
        ];
    }
    let (first_low, first_high) =
        (words.with_number(op::G_AND, first, 0xffff), words.with_number(shift, first, 16));
    let second = emit(words, cross, [first_low, b, a]);
    let partial = emit(words, top, [first_high, a, b]);
    let second_high = words.with_number(shift, second, 16);
    smallvec![emit(words, INTLH, [second, bottom]), words.binary(op::G_ADD, partial, second_high)]
}

/// Loads the aligned words that hold the bytes, and shifts each pair into place.
fn load_misaligned(words: &mut Words<'_>, request: &Request<'_>) -> SmallVec<[VReg; 4]> {
    let (address, access) = (request.inputs[0], request.access.expect("a load has an access"));
    let (base, start) = base_and_offset(&words.builder, address);
    // A word holds bytes on either side of its address, so no range of bytes describes it.
    let unbounded = Access { size: 0, offset: None, ..access };
    let mut loaded = SmallVec::<[VReg; 4]>::from_iter(take_over_last_word(words, base, start, unbounded));
    for offset in (0..=access.size).step_by(4).skip(loaded.len()) {
        // The last load goes through the last byte, so that an aligned address reads no word too many.
        let place = words.builder.offset(base, start.wrapping_add_unsigned(offset.min(access.size - 1)));
        loaded.push(words.builder.load(LW_NA, Type::S32, place, unbounded));
    }
    let selector = if start % 4 == 0 { base } else { address };
    loaded.windows(2).map(|pair| emit(words, DWORD_ALIGN, [pair[0], pair[1], selector])).collect()
}

fn base_and_offset(func: &Function, address: VReg) -> (VReg, i32) {
    let sum = func.def_with(address, op::G_ADD);
    sum.and_then(|sum| Some((func.input(sum, 0), func.as_int(func.input(sum, 1))? as i32)))
        .unwrap_or((address, 0))
}

/// If a misaligned load has just ended at `base + offset`, moves its last word load up by a byte, where
/// it serves both. That changes the word only for an aligned address, which ignores it.
fn take_over_last_word(words: &mut Words<'_>, base: VReg, offset: i32, access: Access) -> Option<VReg> {
    let func = &mut words.builder;
    let recent = func[func.block].insts.iter().enumerate().rev().take(LOOK_BACK);
    let is_last_word = |load: Inst| {
        let starts_a_pair =
            |&user: &Inst| func[user].opcode == DWORD_ALIGN && func.input(user, 0) == func.result(load);
        func[load].opcode == LW_NA
            && func.access(load).is_some_and(|access| access.size == 0 && !access.is_ordered())
            && base_and_offset(func, func.input(load, 0)) == (base, offset.wrapping_sub(1))
            && !func[func.block].insts.iter().rev().take(LOOK_BACK).any(starts_a_pair)
    };
    let is_harmless = |inst: Inst| !func.has_side_effects(inst);
    let (position, &load) =
        recent.take_while(|&(_, &inst)| is_harmless(inst)).find(|&(_, &inst)| is_last_word(inst))?;

    let (block, place, distance) = (func.block, func.new_vreg(Type::S32), func.word(offset));
    let sum = func.new_inst(op::G_ADD, &[place.into()], &[base.into(), distance.into()]);
    func.insert(block, position, sum);
    func.uses_mut(load)[0] = place.into();
    if let Some(&earlier) = func.access(load).filter(|&earlier| *earlier != access) {
        let either = func.add_access(earlier.either(access));
        func[load].set_access(Some(either));
    }
    Some(func.result(load))
}
