//! Packs the terms of a long sum of byte distances, which is what a fully unrolled loop leaves.
//!
//! Four terms `|a[i] - b[i]|` with consecutive `i` become one operation on two words.

use tilec_mir::*;

use super::bytes::load_from;
use super::unaligned::ends_stretch;
use crate::linear::split_offset;
use crate::{PackedUnit, is_plain_load};

const BYTES: Type = Type::vector(4, 8);

/// A distance between two loaded bytes that is added into `sum`. Sorting puts neighbours together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Term {
    /// The sum, the stretch of the block without stores, both bases, and the gap between the offsets.
    group: (VReg, u32, VReg, VReg, i32),
    offset: i32,
    position: usize,
    loads: [Inst; 2],
}

/// Returns the number of packed operations made.
pub(super) fn pack_sums(func: &mut Function, unit: &PackedUnit) -> usize {
    let is_distance =
        |func: &Function, inst: Inst| matches!(func[inst].opcode, op::G_ABS | op::G_UABD | op::G_SABD);
    let (mut uses, mut packed) = (None, 0);
    let (mut sums, mut stretches) = (SecondaryMap::new(), SecondaryMap::new());
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if func[block].insts.iter().filter(|&&inst| is_distance(func, inst)).count() >= 4
            && unit.has_vector(op::G_USAD, BYTES)
        {
            let uses = uses.get_or_insert_with(|| {
                func.resolve_all();
                UseCounts::compute(func)
            });
            let terms = find_terms(func, block, uses, &mut sums, &mut stretches);
            packed += pack(func, block, terms);
        }
    }
    packed
}

fn find_terms(
    func: &mut Function,
    block: Block,
    uses: &UseCounts,
    sums: &mut SecondaryMap<VReg, Option<VReg>>,
    stretches: &mut SecondaryMap<Inst, u32>,
) -> Vec<Term> {
    let insts = func[block].insts.clone();
    let mut stretch = 0;
    for &inst in insts.iter().rev() {
        stretch += u32::from(ends_stretch(func, inst));
        stretches[inst] = stretch;
        if func[inst].opcode == op::G_ADD && func.ty(func.result(inst)) == Type::S32 {
            let sum = sums[func.result(inst)].unwrap_or(func.result(inst));
            let is_private = |&input: &VReg| uses[input] == 1 && func.def_block(input) == Some(block);
            func.inputs(inst).filter(is_private).for_each(|input| sums[input] = Some(sum));
        }
    }
    let mut terms = Vec::new();
    for (position, &inst) in insts.iter().enumerate() {
        let Some(sum) = func.results(inst).next().and_then(|result| sums[result]) else { continue };
        let is_near = |&load: &Inst| func.block_of(load) == Some(block) && stretches[load] == stretches[inst];
        let Some(loads) = loads_of(func, inst).filter(|loads| loads.iter().all(is_near)) else { continue };
        let [(a, offset), (b, other)] = loads.map(|load| split_offset(func, func.input(load, 0)));
        terms.push(Term {
            group: (sum, stretches[inst], a, b, other.wrapping_sub(offset)),
            offset,
            position,
            loads,
        });
    }
    terms
}

/// The loads of the two unsigned bytes whose distance `inst` is.
fn loads_of(func: &Function, inst: Inst) -> Option<[Inst; 2]> {
    let (pair, is_narrow) = match func[inst].opcode {
        op::G_ABS => (func.def_with(func.input(inst, 0), op::G_SUB)?, false),
        op::G_UABD | op::G_SABD => (inst, false),
        op::G_ZEXT => (func.def_with(func.input(inst, 0), op::G_UABD)?, true),
        _ => return None,
    };
    let load = |index: usize| {
        let inst = func.def_inst(func.input(pair, index))?;
        let load = match func[inst].opcode {
            op::G_ZEXT => func.def_with(func.input(inst, 0), op::G_LOAD)?,
            op::G_ZEXTLOAD => inst,
            op::G_LOAD if is_narrow => inst,
            _ => return None,
        };
        let ty = func.ty(func.result(load));
        (is_plain_load(func, load) && func.access(load)?.size == 1 && ty.bits() >= 8 && !ty.is_vector())
            .then_some(load)
    };
    Some([load(0)?, load(1)?])
}

fn pack(func: &mut Function, block: Block, mut terms: Vec<Term>) -> usize {
    terms.sort_unstable();
    // By position: the term that starts a word, or nothing for one that the word takes in.
    let mut changes: Vec<Option<Option<Term>>> = vec![None; func[block].insts.len()];
    let (mut rest, mut packed) = (&terms[..], 0);
    while let Some(four) = rest.first_chunk::<4>() {
        let follows = |(term, step): (&Term, i32)| {
            term.group == four[0].group && term.offset == four[0].offset.wrapping_add(step)
        };
        let is_word = four.iter().zip(0..).all(follows);
        if is_word {
            four.iter().for_each(|term| changes[term.position] = Some(None));
            changes[four[0].position] = Some(Some(four[0]));
            packed += 1;
        }
        rest = &rest[if is_word { 4 } else { 1 }..];
    }
    let insts = std::mem::take(func.insts_mut(block));
    let builder = &mut Builder::new(func, block);
    let zero = builder.word(0);
    for (inst, change) in insts.into_iter().zip(changes) {
        builder.resolve_inst(inst);
        let value = match change {
            Some(Some(term)) => {
                let [a, b] = term.loads.map(|load| load_from(builder, load, BYTES));
                builder.value(op::G_USAD, Type::S32, &[a.into(), b.into()])
            }
            Some(None) => zero,
            None if builder[inst].opcode == op::G_ADD && builder.inputs(inst).any(|input| input == zero) => {
                builder.inputs(inst).find(|&input| input != zero).unwrap_or(zero)
            }
            None => {
                if builder[inst].opcode == op::G_ADD {
                    builder[inst].flags = Flags::empty();
                }
                builder.func.append(block, inst);
                continue;
            }
        };
        builder.func.replace(builder.func.result(inst), value);
    }
    packed
}
