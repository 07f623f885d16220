//! Decides what a frame holds, and where.
//!
//! From the stack pointer up, a frame holds the link area, outgoing arguments, saved registers, spills
//! and variables, and what has a fixed place below the caller's frame. Spills and variables are sorted by
//! their uses for each byte, so that what is used most is in reach of the shortest instructions.

use tilec_diagnostics::{Refusal, Result};
use tilec_mir::{
    Access, Attributes, Constant, EntityRef, Function, Inst, MemoryBase, Operand, PhysReg, RegSet, Slot,
    SlotData, SlotKind, Traits, op,
};

/// Offsets stay far from overflow below this.
const LARGEST_FRAME: u64 = 1 << 30;

/// The shape of one function's frame.
#[derive(Debug)]
pub struct Layout {
    /// The distance that the prologue moves the stack pointer.
    pub size: i32,
    /// The bytes that stay at the bottom when the stack grows.
    pub bottom: i32,
    /// The registers to save, in ascending order, each with its home.
    pub saves: Vec<(PhysReg, Slot)>,
    /// Whether the frame must be fit to have another below it.
    pub is_caller: bool,
    /// Whether the frame pointer is set.
    pub has_frame_pointer: bool,
    /// For each block, whether it names a slot or moves the stack pointer.
    pub(crate) users: Vec<bool>,
}

impl Layout {
    /// Gives every slot that is used its offset, and adds those of the saved registers.
    pub(crate) fn compute(func: &mut Function, home: fn(&Function, PhysReg) -> Option<i32>) -> Result<Self> {
        let (convention, word) = (&func.target.convention, func.word_type().bytes());
        let has_frame_pointer = func.attributes.intersects(Attributes::FRAME_POINTER);
        let moves_stack = func.attributes.intersects(Attributes::DYNAMIC_STACK);
        let mut written =
            if has_frame_pointer { RegSet::of(convention.frame_pointer) } else { RegSet::EMPTY };
        let mut calls = moves_stack;
        let (mut uses, mut users) =
            (vec![0u32; func.frame.slots.len()], vec![moves_stack; func.block_count()]);
        for &block in &func.layout {
            for &inst in &func[block].insts {
                func.defs(inst)
                    .iter()
                    .filter_map(|def| def.phys())
                    .for_each(|register| written.insert(register));
                calls |= func.desc(inst).traits.intersects(Traits::CALL);
                if let Some((slot, _)) = slot_of(func, inst) {
                    uses[slot.index()] += 1;
                    users[block.index()] = true;
                } else if let Some(asm) = func[inst].asm() {
                    written |= func.asms[asm].clobbers;
                }
            }
        }
        func.forget_debug_slots(|func, slot| {
            uses[slot.index()] > 0 || func.frame.slots[slot].kind == SlotKind::Incoming
        });
        let mut saved = written & (convention.callee_saved | RegSet::of(convention.return_address));
        if calls || func.attributes.intersects(Attributes::EXPOSES_FRAME) {
            saved.insert(convention.return_address);
        }
        if func.attributes.intersects(Attributes::NAKED) {
            (saved, calls) = (RegSet::EMPTY, false);
        }

        let homes: Vec<_> = saved.iter().map(|register| (register, home(func, register))).collect();
        let slots = &mut func.frame.slots;
        let movable_count = slots.len();
        let save = |(register, home): (PhysReg, Option<i32>)| {
            let kind = if home.is_some() { SlotKind::Incoming } else { SlotKind::Spill };
            (
                register,
                slots.push(SlotData {
                    kind,
                    size: word,
                    align: word,
                    offset: home.unwrap_or(0),
                    escapes: false,
                }),
            )
        };
        let saves: Vec<_> = homes.into_iter().map(save).collect();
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
        let mut movable: Vec<Slot> = slots
            .keys()
            .take(movable_count)
            .filter(|&slot| is_movable(&slots[slot]) && uses[slot.index()] > 0)
            .collect();
        movable.sort_by_key(|&slot| u64::from(slots[slot].size) * 1024 / u64::from(uses[slot.index()]));
        if movable.iter().any(|&slot| slots[slot].kind == SlotKind::Guard) {
            // A buffer that overflows should reach the guard before anything that matters.
            movable.sort_by_key(|&slot| {
                let SlotData { kind, size, .. } = slots[slot];
                (kind == SlotKind::Guard, kind == SlotKind::Local, size)
            });
        }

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
        Ok(Self {
            size: size as i32,
            bottom: bottom as i32,
            saves,
            is_caller: calls,
            has_frame_pointer,
            users,
        })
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

    /// The register and offset that reach `slot` from the body of the function. A frame pointer is taken
    /// to hold the incoming stack pointer.
    pub fn locate(&self, func: &Function, slot: Slot, has_frame: bool) -> (PhysReg, i32) {
        let moves = func.attributes.intersects(Attributes::DYNAMIC_STACK)
            && func.frame.slots[slot].kind != SlotKind::Outgoing;
        let from_incoming = self.offset(func, slot).wrapping_sub(self.size);
        let convention = &func.target.convention;
        match (moves, has_frame) {
            (true, _) => (convention.frame_pointer, from_incoming),
            (false, false) => (convention.stack_pointer, from_incoming),
            (false, true) => (convention.stack_pointer, self.offset(func, slot)),
        }
    }

    /// The description of an access to all of `slot`.
    pub fn access(func: &Function, slot: Slot) -> Access {
        let SlotData { size, align, .. } = func.frame.slots[slot];
        Access { base: MemoryBase::Slot(slot), offset: Some(0), ..Access::new(size, align) }
    }
}

/// The slot that `inst` names, and the offset into it.
#[inline]
pub fn slot_of(func: &Function, inst: Inst) -> Option<(Slot, i32)> {
    if let Some((base, offset)) = func.desc(inst).address {
        let Operand::Slot(slot) = func.uses(inst)[usize::from(base)] else { return None };
        return Some((slot, func.uses(inst)[usize::from(offset)].imm()));
    } else if !matches!(func[inst].opcode, op::COPY | op::SPILL | op::RELOAD) {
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
