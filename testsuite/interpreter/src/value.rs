//! Run-time values. Numbers are unbounded, so each operation is its mathematical definition
//! followed by a wrap to the width of its type.

use std::rc::Rc;

use dashu_int::IBig;
use tilec_lir::{Type, Types};

/// The bits of an integer, a float or a pointer, read as unsigned. `None` is poison or `undef`.
pub type Lane = Option<IBig>;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Scalar(Lane),
    /// The lanes of a vector or the members of an aggregate.
    Many(Rc<[Datum]>),
}

impl Datum {
    pub const POISON: Self = Self::Scalar(None);

    pub fn number(value: impl Into<IBig>) -> Self {
        Self::Scalar(Some(value.into()))
    }

    /// A value of any type with `lane` in every scalar.
    pub fn filled(types: &Types, ty: Type, lane: &Lane) -> Self {
        match types.lanes(ty) {
            Some(lanes) => (0..lanes).map(|_| Self::Scalar(lane.clone())).collect(),
            None if types.is_aggregate(ty) => {
                types.members(ty).map(|member| Self::filled(types, member.ty, lane)).collect()
            }
            None => Self::Scalar(lane.clone()),
        }
    }

    /// The members or lanes. A scalar is its own only lane.
    pub fn parts(&self) -> &[Datum] {
        match self {
            Self::Many(parts) => parts,
            scalar => std::slice::from_ref(scalar),
        }
    }

    /// One lane of a vector. A scalar stands for itself in every lane.
    pub fn lane(&self, index: usize) -> Option<&IBig> {
        match self {
            Self::Scalar(lane) => lane.as_ref(),
            Self::Many(lanes) => lanes[index].lane(0),
        }
    }

    /// A copy with the part at the end of `path` replaced.
    pub fn with_part(&self, path: &[usize], part: Datum) -> Self {
        let [index, rest @ ..] = path else { return part };
        let mut parts = self.parts().to_vec();
        parts[*index] = parts[*index].with_part(rest, part);
        Self::Many(parts.into())
    }

    /// Poison becomes zero, which is one of the values that `freeze` may give.
    pub fn frozen(&self) -> Self {
        match self {
            Self::Scalar(lane) => Self::number(lane.clone().unwrap_or_default()),
            Self::Many(parts) => parts.iter().map(Self::frozen).collect(),
        }
    }

    /// The bits from `offset` up, `count` of them, of lanes that are `width` wide and lie end to end.
    pub fn bit_range(&self, width: usize, offset: usize, count: usize) -> Lane {
        let (first, lanes) = (offset / width, self.parts());
        let covered = &lanes[first..(offset + count).div_ceil(width).min(lanes.len())];
        let joined =
            covered.iter().rev().try_fold(IBig::ZERO, |high, low| Some(high << width | low.lane(0)?))?;
        Some(wrap(joined >> (offset - first * width), count))
    }

    /// Reads lanes of `width` bits as a scalar or a vector of type `ty`.
    pub fn reinterpret(&self, width: usize, types: &Types, ty: Type) -> Self {
        let bits = types.lane_bits(ty) as usize;
        let lane = |index: usize| Self::Scalar(self.bit_range(width, index * bits, bits));
        types.lanes(ty).map_or_else(|| lane(0), |lanes| (0..lanes as usize).map(lane).collect())
    }
}

impl FromIterator<Datum> for Datum {
    fn from_iter<I: IntoIterator<Item = Datum>>(parts: I) -> Self {
        Self::Many(parts.into_iter().collect())
    }
}

pub fn power_of_two(exponent: usize) -> IBig {
    IBig::ONE << exponent
}

pub fn wrap(value: IBig, bits: usize) -> IBig {
    value & (power_of_two(bits) - 1)
}

pub fn signed(value: &IBig, bits: usize) -> IBig {
    if *value >= power_of_two(bits - 1) { value - power_of_two(bits) } else { value.clone() }
}

/// The least and the greatest number of a width.
pub fn bounds(bits: usize, is_signed: bool) -> (IBig, IBig) {
    let low = if is_signed { -power_of_two(bits - 1) } else { IBig::ZERO };
    (low.clone(), low + power_of_two(bits) - 1)
}

pub fn fits(value: &IBig, bits: usize, is_signed: bool) -> bool {
    let (low, high) = bounds(bits, is_signed);
    (low..=high).contains(value)
}

pub fn low_bits(value: &IBig) -> u64 {
    u64::try_from(value & IBig::from(u64::MAX)).expect("the mask leaves 64 bits")
}
