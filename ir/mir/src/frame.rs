//! The objects in a function's stack frame.

use strum::{IntoStaticStr, VariantArray};

use crate::{PrimaryMap, Slot};

/// What a stack object is for, which decides where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SlotKind {
    /// A variable.
    Local,
    /// The stack protector's word, which lies above all variables and spills.
    Guard,
    /// A register's home.
    Spill,
    /// Arguments, at a fixed offset from the stack pointer on entry.
    Incoming,
    /// The arguments of calls, at a fixed offset from the stack pointer of the moment.
    Outgoing,
}

/// One stack object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotData {
    /// What it is for.
    pub kind: SlotKind,
    /// Its bytes.
    pub size: u32,
    /// A power of two.
    pub align: u32,
    /// Where it is. The frame pass fills this in for locals and spills.
    pub offset: i32,
    /// False only if every access to it names it as its [`crate::MemoryBase`], and no callee sees it,
    /// or if what it holds never matters.
    pub escapes: bool,
}

/// A function's stack frame.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// Its objects.
    pub slots: PrimaryMap<Slot, SlotData>,
    /// The distance that the prologue moves the stack pointer, once the frame pass has run.
    pub size: u32,
}

impl Frame {
    /// Adds a variable, whose address is assumed to escape.
    pub fn add_local(&mut self, size: u32, align: u32) -> Slot {
        self.slots.push(SlotData { kind: SlotKind::Local, size, align, offset: 0, escapes: true })
    }

    /// Adds a home for a register's value of `size` bytes.
    pub fn add_spill(&mut self, size: u32) -> Slot {
        self.slots.push(SlotData { kind: SlotKind::Spill, size, align: size, offset: 0, escapes: false })
    }

    /// Whether two objects can share bytes.
    pub(crate) fn may_overlap(&self, a: Slot, b: Slot) -> bool {
        let (first, second) = (&self.slots[a], &self.slots[b]);
        let end = |slot: &SlotData| i64::from(slot.offset) + i64::from(slot.size);
        a == b
            || first.kind == second.kind
                && matches!(first.kind, SlotKind::Incoming | SlotKind::Outgoing)
                && i64::from(first.offset) < end(second)
                && i64::from(second.offset) < end(first)
    }
}
