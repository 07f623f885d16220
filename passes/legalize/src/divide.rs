//! Divides without a helper: by a constant with shifts or a reciprocal, and otherwise bit by bit.

use tilec_mir::Predicate::*;
use tilec_mir::{Flags, Opcode, op};

use crate::term::Term;

impl Term<'_, '_> {
    /// A quotient or remainder, at a width that is a multiple of 32.
    pub(crate) fn divide(self, opcode: Opcode, divisor: Self, flags: Flags) -> Self {
        let (is_signed, word) = (matches!(opcode, op::G_SDIV | op::G_SREM), self.word_bits());
        let wants_quotient = matches!(opcode, op::G_UDIV | op::G_SDIV);
        let Some(number) = divisor.as_number().filter(|number| number.is_power_of_two() || self.bits() <= 64)
        else {
            return self.divide_in_loop(divisor, is_signed, wants_quotient);
        };
        let is_negative = is_signed && self.bits() <= 64 && number >> (self.bits() - 1) == 1;
        let size = if is_negative { number.wrapping_neg() & u64::MAX >> (64 - self.bits()) } else { number };
        let quotient = match size {
            // Dividing by zero is undefined, so any result will do.
            0 | 1 => self,
            _ if size.is_power_of_two() && opcode == op::G_UREM => return self & (size - 1),
            _ if size.is_power_of_two() && is_signed => {
                let rounded =
                    if flags.intersects(Flags::EXACT) { self } else { self + (self.sign() & (size - 1)) };
                rounded.binary(op::G_ASHR, size.ilog2())
            }
            _ if size.is_power_of_two() => self >> size.ilog2(),
            _ => self.multiply_by_reciprocal(size, is_signed),
        };
        match (wants_quotient, is_negative) {
            (true, true) => -quotient,
            (true, false) => quotient,
            (false, _) if size.is_power_of_two() => self - (quotient << size.ilog2()),
            // A small remainder is all in the low word.
            (false, _) if !is_signed && self.bits() > word && size.unbounded_shr(word) == 0 => {
                (self.resize(word) - quotient.resize(word) * size).resize(self.bits())
            }
            (false, _) => self - quotient * size,
        }
    }

    /// The method of Granlund and Montgomery, for a positive divisor that is no power of two.
    fn multiply_by_reciprocal(self, divisor: u64, is_signed: bool) -> Self {
        let (bits, shift, divisor) = (self.bits(), divisor.ilog2(), u128::from(divisor));
        let scale = 1u128 << (bits + shift);
        let reciprocal = scale / divisor + 1;
        if is_signed {
            let (factor, sign) = (self.like(reciprocal as u64), self.sign());
            return (self.binary(op::G_UMULH, factor) - (sign & factor)).binary(op::G_ASHR, shift) - sign;
        }
        if reciprocal * divisor - scale <= 1 << shift {
            return self.binary(op::G_UMULH, reciprocal as u64) >> shift;
        }
        // The reciprocal needs one more bit than the type has, whose share is added afterwards.
        let low_bits = (((2 << shift) - divisor) << bits) / divisor + 1;
        let partial = self.binary(op::G_UMULH, low_bits as u64);
        (partial + ((self - partial) >> 1)) >> shift
    }

    /// Long division. The quotient takes the place of the dividend as that is shifted out.
    fn divide_in_loop(self, divisor: Self, is_signed: bool, wants_quotient: bool) -> Self {
        let bits = self.bits();
        let size = |term: Self| if is_signed { term.unary(op::G_ABS) } else { term };
        let (start, step) =
            ([size(self), self.like(0), self.resize(self.word_bits()).like(bits)], size(divisor));
        let [quotient, remainder, _] = Self::repeat(start, |[quotient, remainder, left]| {
            // Until the last round the remainder is no more than the bits brought down, so none is lost.
            let widened = remainder << 1 | quotient >> (bits - 1);
            let fits = widened.is(Uge, step);
            let left = left - 1;
            ([quotient << 1 | fits.resize(bits), fits.choose(widened - step, widened), left], left)
        });
        match (is_signed, wants_quotient) {
            (false, true) => quotient,
            (false, false) => remainder,
            (true, true) => quotient.negate_by((self ^ divisor).sign()),
            (true, false) => remainder.negate_by(self.sign()),
        }
    }
}
