//! Sets of a block's operations, each in one word.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// The most operations that are scheduled together. A longer block is cut into pieces.
pub(super) const MOST_NODES: usize = u64::BITS as usize;

/// Operations, by their positions in the block.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Nodes(u64);

impl Nodes {
    pub const NONE: Self = Self(0);

    pub fn of(node: usize) -> Self {
        Self(1 << node)
    }

    /// All that come before `node`.
    pub fn before(node: usize) -> Self {
        Self(!u64::MAX.unbounded_shl(node as u32))
    }

    pub fn contains(self, node: usize) -> bool {
        self.0 >> node & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|node| node as usize)
    }

    /// The member, if there is just one.
    pub fn only(self) -> Option<usize> {
        (self.0 != 0 && self.0 & (self.0 - 1) == 0).then(|| self.0.trailing_zeros() as usize)
    }

    /// The members, in ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// The members that `keep` accepts.
    #[inline]
    pub fn filter(self, keep: impl Fn(usize) -> bool) -> Self {
        self.iter().filter(|&node| keep(node)).fold(Self::NONE, |kept, node| kept | Self::of(node))
    }
}

impl BitOr for Nodes {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Nodes {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Nodes {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Nodes {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl SubAssign for Nodes {
    fn sub_assign(&mut self, other: Self) {
        self.0 &= !other.0;
    }
}
