//! The types that rules can speak of. There are few, so that a proof can cover each of them.

use std::fmt;

/// The lanes and lane width of each class. A scalar has no lanes.
const SHAPES: [(u32, u32); 12] =
    [(0, 1), (0, 2), (0, 4), (0, 8), (0, 16), (0, 32), (0, 64), (4, 8), (2, 16), (8, 8), (4, 16), (2, 32)];

/// One such type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeClass(pub u8);

impl TypeClass {
    /// A boolean before legalization.
    pub const S1: Self = Self(0);
    /// A scalar of 32 bits.
    pub const S32: Self = Self(5);
    /// Any other type, which no rule matches.
    pub const OTHER: Self = Self(15);

    /// The class of a vector, or of a scalar if `lanes` is 0.
    #[inline]
    pub fn of(lanes: u32, lane_bits: u32) -> Self {
        if lanes == 0 {
            let fits = lane_bits.is_power_of_two() && lane_bits <= 64;
            return if fits { Self(lane_bits.trailing_zeros() as u8) } else { Self::OTHER };
        }
        SHAPES.iter().position(|&shape| shape == (lanes, lane_bits)).map_or(Self::OTHER, |at| Self(at as u8))
    }

    /// The number of lanes, which is 0 for a scalar, and the width of one.
    #[inline]
    pub fn shape(self) -> (u32, u32) {
        SHAPES[self.0 as usize]
    }

    /// The number of lanes, which is 1 for a scalar.
    pub fn lanes(self) -> u32 {
        self.shape().0.max(1)
    }

    /// The width of one lane, or of a scalar.
    pub fn lane_bits(self) -> u32 {
        self.shape().1
    }

    /// Whether it has lanes.
    pub fn is_vector(self) -> bool {
        self.shape().0 > 0
    }

    /// The whole width.
    pub fn bits(self) -> u32 {
        self.lanes() * self.lane_bits()
    }
}

impl fmt::Display for TypeClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape() {
            (0, bits) => write!(f, "s{bits}"),
            (lanes, bits) => write!(f, "v{lanes}s{bits}"),
        }
    }
}

/// A set of classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeSet(pub u16);

impl TypeSet {
    /// Every class.
    pub const ALL: Self = Self(0xfff);
    /// The scalars, whose widths are the powers of two up to 64.
    pub const SCALARS: Self = Self(0x7f);
    /// The vectors, which have 32 or 64 bits.
    pub const VECTORS: Self = Self(0xf80);

    /// The set of one class.
    pub fn only(class: TypeClass) -> Self {
        Self(1 << class.0)
    }

    /// Its classes that `keep` accepts.
    #[must_use]
    pub fn filter(self, keep: impl Fn(TypeClass) -> bool) -> Self {
        self.iter().filter(|&class| keep(class)).map(Self::only).fold(Self(0), Self::join)
    }

    /// The classes in either set.
    #[must_use]
    pub fn join(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it holds a vector.
    pub fn has_vectors(self) -> bool {
        self.meet(Self::VECTORS).is_some()
    }

    /// Whether it holds `class`.
    #[inline]
    pub fn contains(self, class: TypeClass) -> bool {
        self.0 >> class.0 & 1 != 0
    }

    /// The classes in both sets, if there are any.
    pub fn meet(self, other: Self) -> Option<Self> {
        Some(Self(self.0 & other.0)).filter(|both| both.0 != 0)
    }

    /// Its class, if it has exactly one.
    pub fn single(self) -> Option<TypeClass> {
        self.0.is_power_of_two().then(|| TypeClass(self.0.trailing_zeros() as u8))
    }

    /// Its classes: scalars from the narrowest, then vectors.
    pub fn iter(self) -> impl Iterator<Item = TypeClass> + Clone {
        (0..SHAPES.len() as u8).map(TypeClass).filter(move |&class| self.contains(class))
    }
}

impl fmt::Display for TypeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::SCALARS {
            return f.write_str("scalar");
        }
        f.write_str(&self.iter().map(|class| class.to_string()).collect::<Vec<_>>().join("|"))
    }
}
