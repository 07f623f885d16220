//! Decides whether an instruction may run before the branch that guards it.

use tilec_mir::{Access, Block, Function, Inst, Traits, VReg, op};

/// How many instructions before the branch are searched for accesses that vouch for a load.
const WINDOW: usize = 24;
/// No page is smaller, so the bytes between two valid addresses this close are valid too.
const PAGE_BYTES: i64 = 4096;

/// Whether `inst`, whose block directly follows `head`, can run at the end of `head` instead.
pub(super) fn can_speculate(func: &Function, inst: Inst, head: Block) -> bool {
    if func.is_pure(inst) {
        return func.operands(inst).iter().all(|operand| operand.phys().is_none());
    }
    let Some(load) = Place::of(func, inst).filter(|_| func[inst].opcode != op::G_STORE) else { return false };
    if func.can_speculate_load(load.access) {
        return true;
    }
    // A call, inline assembly or a software interrupt could give the memory back to the system.
    let keeps_memory =
        |&&earlier: &&Inst| !func.desc(earlier).traits.intersects(Traits::CALL | Traits::SIDE_EFFECTS);
    let recent = func[head].insts.iter().rev().skip(1).take(WINDOW);
    let witnesses = recent.take_while(keeps_memory);
    let (mut below, mut above) = (false, false);
    for witness in witnesses.filter_map(|&earlier| Place::of(func, earlier)) {
        let distance = load.offset - witness.offset;
        let is_aligned =
            witness.access.size >= load.access.size && distance % i64::from(load.access.size) == 0;
        if witness.base == load.base && is_aligned && distance.abs() < PAGE_BYTES / 2 {
            below |= distance >= -i64::from(witness.access.lead);
            above |= distance < i64::from(witness.access.size);
        }
    }
    below && above
}

/// What a plain load or store touches, as a constant distance from some value.
struct Place<'f> {
    base: VReg,
    offset: i64,
    access: &'f Access,
}

impl<'f> Place<'f> {
    fn of(func: &'f Function, inst: Inst) -> Option<Self> {
        let address = func.resolve(match func[inst].opcode {
            op::G_LOAD | op::G_ZEXTLOAD | op::G_SEXTLOAD => func.input(inst, 0),
            op::G_STORE => func.input(inst, 1),
            _ => return None,
        });
        let access = func.access(inst).filter(|access| !access.is_ordered() && access.size > 0)?;
        let sum = func.def_with(address, op::G_ADD);
        let parts =
            sum.and_then(|sum| Some((func.resolve(func.input(sum, 0)), func.as_int(func.input(sum, 1))?)));
        let (base, offset) = parts.unwrap_or((address, 0));
        Some(Self { base, offset, access })
    }
}
