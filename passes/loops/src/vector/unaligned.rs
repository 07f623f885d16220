//! Reads runs of unaligned words as aligned ones.
//!
//! A word at an unknown alignment takes two loads and a shift, or four loads of bytes. Neighbours can
//! share: `n` words in a row lie in `n + 1` aligned ones. The last of those is found from the run's last
//! byte, so no word is read that holds none of the run.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tilec_mir::*;

use crate::linear::split_offset;
use crate::{PackedUnit, is_plain_load};

/// Merges neighbouring byte loads that only go into one number or sum, and shares the loads of unaligned words.
pub fn widen_loads(func: &mut Function, cx: &Context<'_>, unit: &PackedUnit) {
    if func.stage != Stage::Generic {
        return;
    }
    if func.accesses.values().any(|access| access.size == 1) {
        let (merged, packed) = (super::bytes::merge_bytes(func), super::sums::pack_sums(func, unit));
        if merged + packed > 0 {
            tilec_flow::remove_dead(func, cx);
        }
        cx.count("widen-loads.numbers", merged);
        cx.count("widen-loads.sums", packed);
    }
    if !func.accesses.values().any(|access| access.align < 4 && access.size >= 4) {
        return;
    }
    let (mut insts, mut shared) = (Vec::new(), 0);
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if !func[block].insts.iter().any(|&inst| is_unaligned(func, inst)) {
            continue;
        }
        func.take_insts(block, &mut insts);
        let mut rest = &insts[..];
        while !rest.is_empty() {
            let length =
                rest.iter().position(|&inst| ends_stretch(func, inst)).map_or(rest.len(), |last| last + 1);
            shared += rewrite(&mut Builder::new(func, block), unit, &rest[..length]);
            rest = &rest[length..];
        }
    }
    cx.count("widen-loads.shared", shared);
}

/// Whether loads may not be merged across `inst`: memory may change, or control may not go on.
pub(super) fn ends_stretch(func: &Function, inst: Inst) -> bool {
    func.has_side_effects(inst)
}

/// Describes an aligned word that holds some of the bytes of `access`, and others that are not used.
pub(super) fn covering_word(access: &Access) -> Access {
    Access {
        size: 4,
        align: 4,
        offset: None,
        lead: 0,
        flags: access.flags & AccessFlags::INVARIANT,
        ..*access
    }
}

fn is_unaligned(func: &Function, inst: Inst) -> bool {
    func[inst].opcode == op::G_LOAD
        && func.access(inst).is_some_and(|access| access.align < 4)
        && matches!(func.ty(func.result(inst)).bits(), 32 | 64)
        && is_plain_load(func, inst)
}

/// Words in a row, from `base + start`.
struct Run {
    base: VReg,
    start: i32,
    access: Access,
    /// The first address, and the same rounded down.
    addresses: Option<(VReg, VReg)>,
    /// The aligned words that have been loaded; there is one more than the run has.
    words: Vec<Option<VReg>>,
}

/// Appends a stretch of instructions, and returns how many of its loads now share.
fn rewrite(builder: &mut Builder<'_>, unit: &PackedUnit, insts: &[Inst]) -> usize {
    let mut loads: SmallVec<[(VReg, i32, i32, Inst); 8]> = SmallVec::new();
    for &inst in insts {
        if is_unaligned(builder, inst) {
            let (base, offset) = split_offset(builder.func, builder.func.input(inst, 0));
            loads.push((base, offset & 3, offset, inst));
        }
    }
    loads.sort_unstable();
    let (mut runs, mut places) = (Vec::<Run>::new(), FxHashMap::default());
    for &(base, phase, offset, inst) in &loads {
        let access = covering_word(builder.access(inst).expect("a load has an access"));
        let index = |run: &Run| (i64::from(offset) - i64::from(run.start)) as usize / 4;
        if !runs
            .last()
            .is_some_and(|run| (run.base, run.start & 3) == (base, phase) && index(run) < run.words.len())
        {
            runs.push(Run { base, start: offset, access, addresses: None, words: Vec::new() });
        }
        let number = runs.len() - 1;
        let run = &mut runs[number];
        if run.access != access {
            run.access = Access { base: access.base, ..Access::new(4, 4) };
        }
        places.insert(inst, (number, index(run)));
        run.words.resize(
            run.words
                .len()
                .max(index(run) + builder.ty(builder.result(inst)).bytes().div_ceil(4) as usize + 1),
            None,
        );
    }
    // A target that has a funnel shift legalizes one pair of words as well as this would.
    let least_words = if unit.byte_funnel.is_some() { 3 } else { 2 };
    let mut shared = 0;
    for &inst in insts {
        let Some(&(number, index)) =
            places.get(&inst).filter(|place| runs[place.0].words.len() > least_words)
        else {
            builder.func.append(builder.block, inst);
            continue;
        };
        let (result, ty) = (builder.result(inst), builder.ty(builder.result(inst)));
        let mut value = runs[number].word(builder, unit, index);
        if ty.bits().div_ceil(32) == 2 {
            let high = runs[number].word(builder, unit, index + 1);
            value = builder.value(op::G_MERGE_VALUES, Type::S64, &[value.into(), high.into()]);
        }
        if ty.is_vector() {
            value = builder.unary(op::G_BITCAST, ty, value);
        }
        builder.replace(result, value);
        shared += 1;
    }
    shared
}

impl Run {
    /// Word `index` of the run.
    fn word(&mut self, builder: &mut Builder<'_>, unit: &PackedUnit, index: usize) -> VReg {
        let (first, aligned) = *self.addresses.get_or_insert_with(|| {
            let first = builder.offset(self.base, self.start);
            (first, builder.binary_int(op::G_AND, first, -4))
        });
        let last = self.words.len() - 1;
        let [low, high] = [index, index + 1].map(|index| {
            *self.words[index].get_or_insert_with(|| {
                let address = if index == last {
                    let last_byte = builder.offset(self.base, self.start.wrapping_add(4 * index as i32 - 1));
                    builder.binary_int(op::G_AND, last_byte, -4)
                } else {
                    builder.offset(aligned, 4 * index as i32)
                };
                builder.load(op::G_LOAD, Type::S32, address, self.access)
            })
        });
        unit.funnel(builder, low, high, first)
    }
}

impl PackedUnit {
    /// The word at `address`, given the aligned word that holds its first byte and the one after.
    pub(super) fn funnel(&self, builder: &mut Builder<'_>, low: VReg, high: VReg, address: VReg) -> VReg {
        if let Some(opcode) = self.byte_funnel {
            return builder.value(opcode, Type::S32, &[low.into(), high.into(), address.into()]);
        }
        let bytes = builder.binary_int(op::G_AND, address, 3);
        let right = builder.binary_int(op::G_SHL, bytes, 3);
        let left = builder.binary_int(op::G_XOR, right, 31);
        // Two steps, because one shift cannot move all the bits out.
        let doubled = builder.binary_int(op::G_SHL, high, 1);
        let (low, high) = (builder.binary(op::G_LSHR, low, right), builder.binary(op::G_SHL, doubled, left));
        builder.binary(op::G_OR, low, high)
    }
}
