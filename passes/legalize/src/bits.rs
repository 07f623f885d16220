//! Counts and reorders the bits of a scalar whose width is a power of two, from a byte to a word.

use tilec_mir::op;

use crate::term::Term;

/// Runs of `width` ones and `width` zeros, starting with ones.
fn stripes(width: u32) -> u64 {
    u64::MAX / ((1 << width) + 1)
}

impl Term<'_, '_> {
    /// Adds neighbouring counts until each byte has its own, then all of those with one product.
    pub(crate) fn count_ones(self) -> Self {
        let pairs = self - (self >> 1 & stripes(1));
        let nibbles = (pairs & stripes(2)) + (pairs >> 2 & stripes(2));
        let bytes = (nibbles + (nibbles >> 4)) & stripes(4);
        (bytes * (u64::MAX / 0xff)) >> (self.bits() - 8)
    }

    pub(crate) fn count_leading_zeros(self) -> Self {
        let filled = (0..self.bits().ilog2()).fold(self, |filled, step| filled | filled >> (1u32 << step));
        (!filled).unary(op::G_CTPOP)
    }

    pub(crate) fn count_trailing_zeros(self) -> Self {
        (!self & (self - 1)).unary(op::G_CTPOP)
    }

    /// Reverses the order of its fields of `unit` bits.
    pub(crate) fn reverse(self, unit: u32) -> Self {
        let widths = (unit.ilog2()..self.bits().ilog2()).map(|step| 1u32 << step);
        widths.fold(self, |value, width| match 2 * width == self.bits() {
            true => value << width | value >> width,
            false => (value & stripes(width)) << width | value >> width & stripes(width),
        })
    }
}
