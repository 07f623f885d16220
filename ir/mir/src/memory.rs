//! What a load or store touches, whether two of them can touch the same bytes, and whether one can trap.

use bitflags::bitflags;

use crate::{AccessId, DataId, Function, Inst, Slot, SlotKind, SymbolId};

/// The object that an address points into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MemoryBase {
    /// Any object at all, so it is always safe to say.
    #[default]
    Unknown,
    /// Any object whose address has escaped.
    Escaped,
    /// A stack object.
    Slot(Slot),
    /// A variable that has no other name: not an alias.
    Symbol(SymbolId),
    /// The function's own read-only data.
    Data(DataId),
    /// What the parameter of this number points into.
    Argument(u32),
    /// The same for a `noalias` parameter.
    Restrict(u32),
}

impl MemoryBase {
    /// Whether it names one object.
    #[inline]
    pub fn is_object(self) -> bool {
        !matches!(self, Self::Unknown | Self::Escaped)
    }
}

bitflags! {
    /// Properties of an [`Access`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct AccessFlags: u8 {
        /// Happens exactly once, in order with other volatile accesses.
        #[bitflags(flag_name = "volatile")]
        const VOLATILE = 1 << 0;
        /// Happens in one piece, and is treated as volatile.
        #[bitflags(flag_name = "atomic")]
        const ATOMIC = 1 << 1;
        /// Reads memory that never changes.
        #[bitflags(flag_name = "invariant")]
        const INVARIANT = 1 << 2;
        /// Cannot trap, wherever its address is available: a guard does not make it valid.
        #[bitflags(flag_name = "dereferenceable")]
        const DEREFERENCEABLE = 1 << 3;
    }
}

/// The description of a memory access. The default of each field after `align` claims nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Access {
    /// The bytes touched; 0 if that is not constant.
    pub size: u32,
    /// A power of two that divides the address.
    pub align: u32,
    /// Its properties.
    pub flags: AccessFlags,
    /// The object.
    pub base: MemoryBase,
    /// The distance from `base`, if it is constant.
    pub offset: Option<i32>,
    /// The scalar type in the source language. Accesses of different nonzero classes never meet.
    pub class: u32,
    /// The innermost structure member. Accesses of different nonzero members never meet.
    pub member: u32,
    /// The alias scopes that it is in, one bit each. A scope holds for the whole call of the function.
    pub scopes: u32,
    /// The scopes whose accesses it never meets.
    pub excludes: u32,
    /// How many bytes before the address are in the same object. Like the alignment, that holds only if it runs.
    pub lead: u32,
}

impl Access {
    /// An access about which nothing else is known.
    pub fn new(size: u32, align: u32) -> Self {
        Self { size, align, ..Self::default() }
    }

    /// The access of `size` bytes at `delta` bytes into this one.
    #[must_use]
    pub fn part(self, delta: u32, size: u32) -> Self {
        let align = if delta == 0 { self.align } else { self.align.min(1 << delta.trailing_zeros()) };
        let offset = self.offset.map(|offset| offset.wrapping_add_unsigned(delta));
        Self {
            size,
            align,
            offset,
            lead: if self.lead == 0 { 0 } else { self.lead.saturating_add(delta) },
            ..self
        }
    }

    /// What is true of both, for one instruction that stands for two of the same size.
    #[must_use]
    pub fn either(self, other: Self) -> Self {
        if self == other {
            return self;
        }
        let base = if self.base == other.base { self.base } else { MemoryBase::Unknown };
        let flags = (self.flags | other.flags) & (AccessFlags::VOLATILE | AccessFlags::ATOMIC);
        Self { base, flags, ..Self::new(self.size, self.align.min(other.align)) }
    }

    /// Whether it is volatile or atomic.
    #[inline]
    pub fn is_ordered(&self) -> bool {
        self.flags.intersects(AccessFlags::VOLATILE.union(AccessFlags::ATOMIC))
    }

    /// Whether, once it has run, `load` cannot trap at `distance` bytes after it, until something frees memory.
    #[inline]
    pub fn vouches_for(&self, load: &Self, distance: i32) -> bool {
        let (size, distance) = (i64::from(load.size), i64::from(distance));
        load.size.is_power_of_two()
            && load.size <= self.size.min(self.align)
            && distance & (size - 1) == 0
            && (-i64::from(self.lead)..=i64::from(self.size) - size).contains(&distance)
    }

    /// Whether it overlaps `other` when that starts `distance` bytes after it.
    #[inline]
    pub fn overlaps_at(&self, other: &Self, distance: i32) -> bool {
        let first = if distance >= 0 { self } else { other };
        self.size == 0 || other.size == 0 || distance.unsigned_abs() < first.size
    }
}

impl Function {
    /// Stores a description, for [`crate::InstData::set_access`].
    #[inline]
    pub fn add_access(&mut self, access: Access) -> AccessId {
        self.accesses.push(access)
    }

    /// Drops the [`Access::lead`] of `inst`, which is to run where the program would not run it, or at another address.
    pub fn forget_lead(&mut self, inst: Inst) {
        if let Some(&access) = self.access(inst).filter(|access| access.lead > 0) {
            let plain = self.add_access(Access { lead: 0, ..access });
            self[inst].set_access(Some(plain));
        }
    }

    /// What `inst` touches, if it says so. A load or store that does not may touch anything.
    #[inline]
    pub fn access(&self, inst: Inst) -> Option<&Access> {
        self[inst].access().map(|access| &self.accesses[access])
    }

    /// Whether a load could see what an earlier store wrote, in any iterations of a loop. The two may
    /// be given in either order.
    pub fn may_alias(&self, a: &Access, b: &Access) -> bool {
        let differ = |a: u32, b: u32| a != b && a != 0 && b != 0;
        self.may_meet(a, b, differ(a.class, b.class) || differ(a.member, b.member))
    }

    /// Whether `store` could overwrite the memory of an `earlier` access. Types are no evidence here,
    /// since a store may give memory a new type.
    pub fn may_overwrite(&self, store: &Access, earlier: &Access) -> bool {
        self.may_meet(store, earlier, false)
    }

    #[inline]
    fn may_meet(&self, a: &Access, b: &Access, types_differ: bool) -> bool {
        use MemoryBase::*;
        if a.is_ordered() && b.is_ordered() {
            return true;
        }
        if (a.flags | b.flags).intersects(AccessFlags::INVARIANT) {
            return false;
        }
        if a.base == b.base
            && a.base.is_object()
            && let (Some(first), Some(second)) = (a.offset, b.offset)
        {
            // Known places outrank types, which lets a union be read as another member.
            return a.overlaps_at(b, second.wrapping_sub(first));
        }
        let excluded = |a: &Access, b: &Access| a.scopes != 0 && a.scopes & !b.excludes == 0;
        if types_differ || excluded(a, b) || excluded(b, a) {
            return false;
        }
        match (a.base, b.base) {
            // No value ever holds the address of a spill slot.
            (Unknown, Slot(slot)) | (Slot(slot), Unknown) => self.frame.slots[slot].kind != SlotKind::Spill,
            (Escaped, Slot(slot)) | (Slot(slot), Escaped) => self.frame.slots[slot].escapes,
            (Unknown | Escaped, _)
            | (_, Unknown | Escaped)
            | (Argument(_), Argument(_) | Symbol(_))
            | (Symbol(_), Argument(_)) => true,
            (Slot(a), Slot(b)) => self.frame.may_overlap(a, b),
            (a, b) => a == b,
        }
    }

    /// Whether a load with this description may run on a path that did not ask for it. Every pass that
    /// moves a load above its guard asks here.
    ///
    /// The alignment that an access states holds only if it runs, so that of its object must back it.
    #[inline]
    pub fn can_speculate_load(&self, access: &Access) -> bool {
        let is_in_frame = || {
            let (MemoryBase::Slot(slot), Some(offset @ 0..)) = (access.base, access.offset) else {
                return false;
            };
            let (slot, offset) = (&self.frame.slots[slot], offset as u32);
            access.size > 0
                && offset.saturating_add(access.size) <= slot.size
                && (offset | slot.align).is_multiple_of(access.align.min(access.size.next_power_of_two()))
        };
        !access.is_ordered() && (access.flags.intersects(AccessFlags::DEREFERENCEABLE) || is_in_frame())
    }

    /// Whether a callee could touch the memory of `access`.
    pub fn is_visible_to_calls(&self, access: &Access) -> bool {
        match access.base {
            _ if access.flags.intersects(AccessFlags::INVARIANT) => false,
            MemoryBase::Slot(slot) => self.frame.slots[slot].escapes || self.attributes.calls_returns_twice(),
            _ => true,
        }
    }
}
