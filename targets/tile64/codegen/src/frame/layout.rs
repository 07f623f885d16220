//! Decides what a frame holds, and where.
//!
//! From the stack pointer up, a frame holds the two link words, outgoing arguments, saved registers,
//! spills and variables, and unnamed arguments. Spills and variables are sorted by their uses for each
//! byte, so that what is used most is in reach of the short immediates, which fit in any slot.

use tilec_diagnostics::{Refusal, Result};
use tilec_mir::{
    Attributes, Constant, EntityRef, Function, Inst, Operand, PhysReg, RegSet, Slot, SlotData, SlotKind, op,
};

use crate::TARGET;
use crate::registers::{LR, R52 as FP, SP};

/// Offsets stay far from overflow below this.
const LARGEST_FRAME: u64 = 1 << 30;

pub(super) struct Layout {
    pub size: i32,
    /// The bytes that stay at the bottom when the stack grows.
    pub bottom: i32,
    /// In ascending order, which puts the return address last.
    pub saves: Vec<(PhysReg, Slot)>,
    /// The word that holds the incoming stack pointer, in a function that calls.
    pub link: Option<Slot>,
    pub has_frame_pointer: bool,
    /// For each block, whether it names a slot or moves the stack pointer.
    pub users: Vec<bool>,
}

impl Layout {
    /// Gives every slot that is used its offset, and adds those of the saved registers.
    pub fn compute(func: &mut Function) -> Result<Self> {
        let convention = &TARGET.convention;
        let has_frame_pointer = func.attributes.has(Attributes::FRAME_POINTER);
        let moves_stack = func.attributes.has(Attributes::DYNAMIC_STACK);
        let mut written = if has_frame_pointer { RegSet::of(FP) } else { RegSet::EMPTY };
        let mut calls = moves_stack;
        let (mut uses, mut users) =
            (vec![0u32; func.frame.slots.len()], vec![moves_stack; func.block_count()]);
        for &block in &func.layout {
            for &inst in &func[block].insts {
                func.defs(inst)
                    .iter()
                    .filter_map(|def| def.phys())
                    .for_each(|register| written.insert(register));
                calls |= matches!(func[inst].opcode, op::CALL | op::INVOKE);
                if let Some((slot, _)) = slot_of(func, inst) {
                    uses[slot.index()] += 1;
                    users[block.index()] = true;
                } else if let Some(asm) = func[inst].asm() {
                    written |= func.asms[asm].clobbers;
                }
            }
        }
        let mut saved = written & (convention.callee_saved | RegSet::of(LR));
        if calls || func.attributes.has(Attributes::EXPOSES_FRAME) {
            saved.insert(LR);
        }
        if func.attributes.has(Attributes::NAKED) {
            (saved, calls) = (RegSet::EMPTY, false);
        }

        let slots = &mut func.frame.slots;
        let of_kind = |kind| slots.values().filter(move |slot: &&SlotData| slot.kind == kind);
        let arguments = of_kind(SlotKind::Outgoing)
            .map(|slot| u64::from(slot.offset as u32) + u64::from(slot.size))
            .max();
        let above =
            of_kind(SlotKind::Incoming).map(|slot| slot.offset).min().unwrap_or(0).min(0).unsigned_abs();
        let links = if calls { convention.link_area.into() } else { 0 };
        let bottom = arguments.unwrap_or(0).max(links).next_multiple_of(convention.stack_align.into());
        let is_movable =
            |slot: &SlotData| matches!(slot.kind, SlotKind::Local | SlotKind::Spill | SlotKind::Guard);
        let mut movable: Vec<Slot> =
            slots.keys().filter(|&slot| is_movable(&slots[slot]) && uses[slot.index()] > 0).collect();
        movable.sort_by_key(|&slot| u64::from(slots[slot].size) * 1024 / u64::from(uses[slot.index()]));
        if movable.iter().any(|&slot| slots[slot].kind == SlotKind::Guard) {
            // A buffer that overflows should reach the guard before anything that matters.
            movable.sort_by_key(|&slot| {
                let SlotData { kind, size, .. } = slots[slot];
                (kind == SlotKind::Guard, kind == SlotKind::Local, size)
            });
        }

        let word = |kind, offset| SlotData { kind, size: 4, align: 4, offset, escapes: false };
        let lr_has_place = !func.attributes.has(Attributes::SAVES_OVER_LINKS);
        let kind =
            |register| if register == LR && lr_has_place { SlotKind::Incoming } else { SlotKind::Spill };
        let saves: Vec<_> =
            saved.iter().map(|register| (register, slots.push(word(kind(register), 0)))).collect();
        let link = calls.then(|| slots.push(word(SlotKind::Outgoing, 4)));
        let mut top = bottom;
        for slot in saves.iter().map(|&(_, slot)| slot).chain(movable) {
            let slot = &mut slots[slot];
            if is_movable(slot) {
                top = top.next_multiple_of(slot.align.into());
                slot.offset = top as i32;
                top += u64::from(slot.size);
            }
        }
        let size = (top + u64::from(above)).next_multiple_of(convention.stack_align.into());
        if size > LARGEST_FRAME {
            return Err(Refusal::new(
                func.span,
                format!("the stack frame needs {size} bytes, and the limit is 1 GiB"),
            ));
        }
        Ok(Self { size: size as i32, bottom: bottom as i32, saves, link, has_frame_pointer, users })
    }

    /// Whether the prologue has nothing to do.
    pub fn is_empty(&self) -> bool {
        self.size == 0 && self.saves.is_empty()
    }

    /// The distance of `slot` from the stack pointer, as the prologue leaves it.
    pub fn offset(&self, func: &Function, slot: Slot) -> i32 {
        let slot = &func.frame.slots[slot];
        if slot.kind == SlotKind::Incoming { slot.offset.wrapping_add(self.size) } else { slot.offset }
    }

    /// The register and offset that reach `slot` from the body of the function.
    pub fn locate(&self, func: &Function, slot: Slot, has_frame: bool) -> (PhysReg, i32) {
        let moves = func.attributes.has(Attributes::DYNAMIC_STACK)
            && func.frame.slots[slot].kind != SlotKind::Outgoing;
        let from_incoming = self.offset(func, slot).wrapping_sub(self.size);
        match (moves, has_frame) {
            (true, _) => (FP, from_incoming),
            (false, false) => (SP, from_incoming),
            (false, true) => (SP, self.offset(func, slot)),
        }
    }
}

/// The slot that `inst` names, and the offset into it.
#[inline]
pub(super) fn slot_of(func: &Function, inst: Inst) -> Option<(Slot, i32)> {
    if !matches!(func[inst].opcode, op::COPY | op::SPILL | op::RELOAD) {
        return None;
    }
    match *func.uses(inst).last()? {
        Operand::Slot(slot) => Some((slot, 0)),
        Operand::Reg(value) => match func.constant(value)? {
            Constant::Slot(slot, offset) => Some((slot, offset)),
            _ => None,
        },
        _ => None,
    }
}
