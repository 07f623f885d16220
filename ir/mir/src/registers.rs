//! Physical registers, and sets of them in one word.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A physical register, by its number below 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PhysReg(pub u8);

impl PhysReg {
    /// The number as an index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of physical registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RegSet(pub u64);

impl RegSet {
    /// No registers.
    pub const EMPTY: Self = Self(0);

    /// One register.
    #[inline]
    pub const fn of(register: PhysReg) -> Self {
        Self(1 << register.0)
    }

    /// Whether `register` is a member.
    #[inline]
    pub const fn contains(self, register: PhysReg) -> bool {
        self.0 >> register.0 & 1 != 0
    }

    /// Whether the sets share a member.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Adds a member.
    #[inline]
    pub fn insert(&mut self, register: PhysReg) {
        self.0 |= 1 << register.0;
    }

    /// Takes out a member.
    #[inline]
    pub fn remove(&mut self, register: PhysReg) {
        self.0 &= !(1 << register.0);
    }

    /// Whether it has no members.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of members.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The member with the lowest number.
    #[inline]
    pub fn first(self) -> Option<PhysReg> {
        (self.0 != 0).then(|| PhysReg(self.0.trailing_zeros() as u8))
    }

    /// The member with the highest number.
    #[inline]
    pub fn last(self) -> Option<PhysReg> {
        self.0.checked_ilog2().map(|number| PhysReg(number as u8))
    }

    /// The members, in ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = PhysReg> {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<PhysReg> for RegSet {
    fn from_iter<I: IntoIterator<Item = PhysReg>>(registers: I) -> Self {
        registers.into_iter().fold(Self::EMPTY, |set, register| set | Self::of(register))
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $operator for RegSet {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for RegSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
