//! Loads a number that portable code puts together from its bytes, in either order, as a whole.

use smallvec::SmallVec;
use tilec_mir::*;

use super::unaligned::ends_stretch;
use crate::is_plain_load;
use crate::linear::split_offset;

/// Enough for eight bytes, each extended, shifted and joined.
const MOST_NODES: usize = 40;

/// Returns the number of wide loads made.
pub(super) fn merge_bytes(func: &mut Function) -> usize {
    let (mut uses, mut merged) = (None, 0);
    // The loads of single bytes since memory last changed.
    let mut bytes = Vec::new();
    let mut found = Vec::new();
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        for index in 0..func[block].insts.len() {
            let inst = func[block].insts[index];
            match func[inst].opcode {
                op::G_LOAD | op::G_ZEXTLOAD if is_byte_load(func, inst) => bytes.push(inst),
                op::G_OR | op::G_ADD if bytes.len() >= 4 => {
                    let recent = &bytes[bytes.len().saturating_sub(MOST_NODES)..];
                    let number = Number::of(func, inst, recent).filter(|number| {
                        let uses = uses.get_or_insert_with(|| UseCounts::compute(func));
                        number.parts.iter().all(|&part| uses[part] == 1)
                    });
                    found.extend(number.map(|number| (index, number)));
                }
                _ if !bytes.is_empty() && ends_stretch(func, inst) => bytes.clear(),
                _ => {}
            }
        }
        if !found.is_empty() {
            merged += found.len();
            rewrite(func, block, found.drain(..));
        }
    }
    merged
}

fn is_byte_load(func: &Function, inst: Inst) -> bool {
    let ty = func.ty(func.result(inst));
    func.access(inst).is_some_and(|access| access.size == 1)
        && ty.bits() >= 8
        && !ty.is_vector()
        && is_plain_load(func, inst)
}

/// Consecutive bytes, each shifted into its place.
struct Number {
    /// The load of the lowest address.
    first: Inst,
    is_reversed: bool,
    /// Every value that goes into it.
    parts: SmallVec<[VReg; 16]>,
}

impl Number {
    fn of(func: &mut Function, root: Inst, bytes: &[Inst]) -> Option<Self> {
        let ty = Some(func.ty(func.result(root))).filter(|&ty| ty == Type::S32 || ty == Type::S64)?;
        let mut places = [None; 8];
        let mut parts = SmallVec::new();
        // Each value, the bits that it is shifted by, and the bit at which a narrower type cuts it off.
        let mut pending: SmallVec<[(VReg, u64, u64); 8]> =
            func.inputs(root).map(|input| (input, 0, ty.bits().into())).collect();
        while let Some((value, shift, end)) = pending.pop() {
            let inst = func.def_inst(value).filter(|_| parts.len() < MOST_NODES)?;
            let end = end.min(shift + u64::from(func.ty(value).bits()));
            parts.push(value);
            match func[inst].opcode {
                op::G_OR | op::G_ADD | op::G_ZEXT => {
                    pending.extend(func.inputs(inst).map(|input| (input, shift, end)))
                }
                op::G_SHL => {
                    let bits = func.as_unsigned(func.input(inst, 1)).filter(|&bits| bits < 64)?;
                    pending.push((func.input(inst, 0), shift + bits, end));
                }
                _ if shift % 8 == 0
                    && shift + 8 <= end
                    && bytes.contains(&inst)
                    && places[shift as usize / 8].is_none() =>
                {
                    places[shift as usize / 8] = Some(inst);
                }
                _ => return None,
            }
        }
        let loads: SmallVec<[Inst; 8]> =
            places[..ty.bytes() as usize].iter().copied().collect::<Option<_>>()?;
        let addresses: SmallVec<[_; 8]> =
            loads.iter().map(|&load| split_offset(func, func.input(load, 0))).collect();
        let steps_by =
            |step: i32| addresses.windows(2).all(|pair| pair[1] == (pair[0].0, pair[0].1.wrapping_add(step)));
        let is_reversed = steps_by(-1);
        let first = loads[if is_reversed { loads.len() - 1 } else { 0 }];
        (is_reversed || steps_by(1)).then_some(Self { first, is_reversed, parts })
    }
}

fn rewrite(func: &mut Function, block: Block, found: impl Iterator<Item = (usize, Number)>) {
    let mut found = found.peekable();
    let insts = std::mem::take(func.insts_mut(block));
    let builder = &mut Builder::new(func, block);
    for (index, inst) in insts.into_iter().enumerate() {
        if let Some((_, number)) = found.next_if(|entry| entry.0 == index) {
            let (result, ty) = (builder.result(inst), builder.ty(builder.result(inst)));
            let mut value = load_from(builder, number.first, ty);
            if number.is_reversed {
                value = builder.unary(op::G_BSWAP, ty, value);
            }
            builder.replace(result, value);
        }
        builder.func.append(block, inst);
    }
}

/// Loads a `ty` that starts with the byte which `first` loads. The other bytes may have any source type.
pub(super) fn load_from(builder: &mut Builder<'_>, first: Inst, ty: Type) -> VReg {
    let &Access { base, align, offset, .. } = builder.access(first).expect("a load has an access");
    builder.load(
        op::G_LOAD,
        ty,
        builder.input(first, 0),
        Access { base, offset, ..Access::new(ty.bytes(), align) },
    )
}
