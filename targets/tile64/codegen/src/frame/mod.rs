//! The instructions that make a frame, take it down and reach into it.
//!
//! Each address is computed in a register that nothing nearby uses, so that the packetizer can mix
//! this code with its neighbours.

mod temporaries;

use tilec_frame::{FrameCode, Layout, slot_of};
use tilec_mir::{
    Access, Attributes, Block, Builder, Cfg, Function, Inst, LiveRegisters, PhysReg, RegSet, Slot, SlotData,
    SlotKind, op,
};

use self::temporaries::Temporaries;
use crate::registers::{LR, R52 as FP, SP};
use crate::sequences::{add, address, load, store};
use crate::{TARGET, opcodes};

/// Where a caller keeps its own incoming stack pointer, from its stack pointer up.
const LINK_OFFSET: i32 = 4;

/// Writes the frame code of one function.
pub(crate) struct TileFrame {
    /// The word that holds the incoming stack pointer, in a function that calls.
    link: Option<Slot>,
    /// Without these, all registers count as live between blocks.
    live: Option<LiveRegisters>,
    temporaries: Temporaries,
}

/// The scratch register is free wherever the allocator stores, and between blocks.
fn any_temporary(temporaries: &mut Temporaries, busy: RegSet) -> PhysReg {
    temporaries.take(busy).unwrap_or(TARGET.convention.scratch)
}

/// Moves the stack pointer in one step, since nothing below it is safe even for a moment.
fn set_stack(b: &mut Builder<'_>, temporary: PhysReg, base: PhysReg, distance: i32) {
    if i16::try_from(distance).is_ok() {
        return add(b, SP, base, distance);
    }
    add(b, temporary, base, distance);
    add(b, SP, temporary, 0);
}

/// A register for the caller's frame pointer, if this function's must hold the frame's address
/// at both of the moves that set the stack pointer. Linux's backtracer counts on that.
fn stand_in(layout: &Layout, temporaries: &mut Temporaries) -> Option<PhysReg> {
    let is_needed = layout.has_frame_pointer && layout.size > i16::MAX.into();
    is_needed.then(|| temporaries.take(RegSet::of(TARGET.convention.scratch))).flatten()
}

impl FrameCode for TileFrame {
    /// The return address goes in the caller's link area, unless unnamed arguments are saved over that.
    fn home(func: &Function, register: PhysReg) -> Option<i32> {
        (register == LR && !func.attributes.intersects(Attributes::SAVES_OVER_LINKS)).then_some(0)
    }

    fn new(func: &mut Function, layout: &Layout, is_wrapped: bool) -> Self {
        let word =
            SlotData { kind: SlotKind::Outgoing, size: 4, align: 4, offset: LINK_OFFSET, escapes: false };
        Self {
            link: layout.is_caller.then(|| func.frame.slots.push(word)),
            live: is_wrapped.then(|| LiveRegisters::compute(func, &Cfg::compute(func))),
            temporaries: Temporaries::default(),
        }
    }

    fn enter(&mut self, func: &Function, block: Block) {
        let live_after = match &self.live {
            Some(live) => live.after(func, block),
            None if func[block].edges.is_empty() => RegSet::EMPTY,
            None => TARGET.convention.allocatable,
        };
        self.temporaries.survey(func, block, live_after);
    }

    fn move_to(&mut self, index: usize) {
        self.temporaries.move_to(index);
    }

    fn prologue(&mut self, b: &mut Builder<'_>, layout: &Layout) {
        let temporaries = &mut self.temporaries;
        let mut saves = &layout.saves[..];
        if let Some((&(LR, slot), rest)) = saves.split_last()
            && b.frame.slots[slot].kind == SlotKind::Incoming
        {
            store(b, SP, LR, Layout::access(b, slot));
            saves = rest;
        }
        // The first address comes from the old stack pointer, so that its store need not wait a cycle.
        let first = saves.first().map(|save| save.1).or(self.link);
        let first = first.filter(|_| layout.size <= i16::MAX.into()).map(|slot| {
            let temporary = any_temporary(temporaries, RegSet::EMPTY);
            add(b, temporary, SP, layout.offset(b, slot) - layout.size);
            (slot, temporary)
        });
        let mut incoming = layout.has_frame_pointer.then_some(FP);
        if let (Some((_, address)), [], None) = (first, saves, incoming) {
            incoming = temporaries.take(RegSet::of(address)).inspect(|&copy| add(b, copy, SP, 0));
        }
        let stand_in = stand_in(layout, temporaries).inspect(|&copy| {
            add(b, copy, FP, 0);
            add(b, FP, SP, 0);
        });
        set_stack(b, TARGET.convention.scratch, SP, -layout.size);
        let locate = |b: &mut Builder<'_>, temporaries: &mut Temporaries, slot: Slot| match first {
            Some((early, register)) if early == slot => register,
            _ => address(
                b,
                any_temporary(temporaries, stand_in.into_iter().collect()),
                SP,
                layout.offset(b, slot),
            ),
        };
        for &(register, slot) in saves {
            let address = locate(b, temporaries, slot);
            store(
                b,
                address,
                stand_in.filter(|_| register == FP).unwrap_or(register),
                Layout::access(b, slot),
            );
        }
        if layout.has_frame_pointer && stand_in.is_none() {
            add(b, FP, SP, layout.size);
        }
        if let Some(slot) = self.link {
            let address = locate(b, temporaries, slot);
            let incoming = incoming.unwrap_or_else(|| {
                // Only a prologue that is not at the entry can run out, and the return address is saved.
                let sum = temporaries.take(RegSet::of(address)).unwrap_or(LR);
                add(b, sum, SP, layout.size);
                sum
            });
            store(b, address, incoming, Layout::access(b, slot));
        }
    }

    fn epilogue(&mut self, b: &mut Builder<'_>, layout: &Layout) {
        let temporaries = &mut self.temporaries;
        if b.attributes.intersects(Attributes::DYNAMIC_STACK) {
            set_stack(b, TARGET.convention.scratch, FP, -layout.size);
        }
        let stand_in = stand_in(layout, temporaries);
        // The return address is first, because the return must wait for it.
        for &(register, slot) in layout.saves.iter().rev() {
            let register = stand_in.filter(|_| register == FP).unwrap_or(register);
            let temporary = temporaries.take(stand_in.into_iter().collect()).unwrap_or(register);
            let address = address(b, temporary, SP, layout.offset(b, slot));
            load(b, register, address, Layout::access(b, slot));
        }
        // Assembly may have destroyed a frame pointer that the function can do without.
        let (base, distance) =
            if stand_in.is_some() && b.asms.is_empty() { (FP, 0) } else { (SP, layout.size) };
        set_stack(b, TARGET.convention.scratch, base, distance);
        if let Some(copy) = stand_in {
            add(b, FP, copy, 0);
        }
    }

    fn lower(&mut self, b: &mut Builder<'_>, layout: &Layout, inst: Inst, has_frame: bool) {
        let temporaries = &mut self.temporaries;
        let register =
            |b: &Builder<'_>, index: usize| b.operands(inst)[index].phys().expect("registers are allocated");
        match (b[inst].opcode, slot_of(b, inst)) {
            (op::COPY, Some((slot, delta))) => {
                let ((base, offset), to) = (layout.locate(b, slot, has_frame), register(b, 0));
                // A port or a special register must get the whole value in one write.
                let work =
                    if TARGET.convention.allocatable.contains(to) { to } else { TARGET.convention.scratch };
                add(b, work, base, offset.wrapping_add(delta));
                add(b, to, work, 0);
            }
            (op::RELOAD, Some((slot, _))) => {
                let ((base, offset), to) = (layout.locate(b, slot, has_frame), register(b, 0));
                let address = address(b, temporaries.take(RegSet::EMPTY).unwrap_or(to), base, offset);
                load(b, to, address, Layout::access(b, slot));
            }
            (op::SPILL, Some((slot, _))) => {
                let (base, offset) = layout.locate(b, slot, has_frame);
                let address = address(b, any_temporary(temporaries, RegSet::EMPTY), base, offset);
                store(b, address, register(b, 0), Layout::access(b, slot));
            }
            (op::STACK_ALLOCATE, _) => {
                let size = register(b, 1);
                b.inst(opcodes::SUB, &[SP.into()], &[SP.into(), size.into()]);
                relink(b);
                add(b, register(b, 0), SP, layout.bottom);
            }
            (op::STACK_RESTORE, _) => {
                add(b, SP, register(b, 0), 0);
                relink(b);
            }
            _ => b.func.append(b.block, inst),
        }
    }
}

/// Keeps the incoming stack pointer in the second word of a frame that has moved.
fn relink(b: &mut Builder<'_>) {
    let address = address(b, TARGET.convention.scratch, SP, LINK_OFFSET);
    store(b, address, FP, Access::new(4, 4));
}
