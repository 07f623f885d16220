//! Low-level types: a size and a shape, and nothing about meaning.

use std::fmt;

/// A scalar `sN` or a vector `<L x sN>`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(u32);

const VECTOR: u32 = 1 << 31;
const LANE_SHIFT: u32 = 15;

impl Type {
    /// A boolean before legalization.
    pub const S1: Self = Self(1);
    /// A byte.
    pub const S8: Self = Self(8);
    /// 16 bits.
    pub const S16: Self = Self(16);
    /// 32 bits.
    pub const S32: Self = Self(32);
    /// 64 bits.
    pub const S64: Self = Self(64);
    /// The most lanes that a vector can have.
    pub const MAX_LANES: u32 = (1 << 16) - 1;
    /// The widest lane, in bits.
    pub const MAX_LANE_BITS: u32 = (1 << LANE_SHIFT) - 1;

    /// The scalar of this many bits.
    #[inline]
    pub const fn scalar(bits: u32) -> Self {
        debug_assert!(bits > 0 && bits < VECTOR);
        Self(bits)
    }

    /// The vector of `lanes` scalars of `bits` each. It may have one lane.
    #[inline]
    pub const fn vector(lanes: u32, bits: u32) -> Self {
        debug_assert!(lanes > 0 && lanes <= Self::MAX_LANES && bits > 0 && bits <= Self::MAX_LANE_BITS);
        Self(VECTOR | lanes << LANE_SHIFT | bits)
    }

    /// Whether it is a vector.
    #[inline]
    pub const fn is_vector(self) -> bool {
        self.0 & VECTOR != 0
    }

    /// The number of lanes: 1 for a scalar.
    #[inline]
    pub const fn lanes(self) -> u32 {
        if self.is_vector() { (self.0 & !VECTOR) >> LANE_SHIFT } else { 1 }
    }

    /// The width of one lane, or of a scalar.
    #[inline]
    pub const fn lane_bits(self) -> u32 {
        if self.is_vector() { self.0 & Self::MAX_LANE_BITS } else { self.0 }
    }

    /// The type of one lane, or the scalar itself.
    #[inline]
    pub const fn lane(self) -> Self {
        Self(self.lane_bits())
    }

    /// The same shape with lanes of another width.
    #[inline]
    pub const fn with_lane_bits(self, bits: u32) -> Self {
        if self.is_vector() { Self::vector(self.lanes(), bits) } else { Self::scalar(bits) }
    }

    /// The whole width. Lanes are packed without padding.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.lanes() * self.lane_bits()
    }

    /// The bytes that a load or store of it covers.
    #[inline]
    pub const fn bytes(self) -> u32 {
        self.bits().div_ceil(8)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_vector() {
            write!(f, "<{} x s{}>", self.lanes(), self.lane_bits())
        } else {
            write!(f, "s{}", self.0)
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
