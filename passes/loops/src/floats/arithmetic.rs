//! IEEE arithmetic on single floats that are zero or lie between 2^-63 and 2^65, in integers and without a branch.
//!
//! Any other input or result is *unusual*, and makes the results wrong but harmless.

use tilec_mir::Predicate::{Ne, Slt, Uge, Ult};
use tilec_mir::op::*;
use tilec_mir::{Builder, Predicate, Type, VReg};

const FRACTION_BITS: i64 = 23;
const BIAS: i64 = 127;
const SIGN: i64 = 1 << 31;
/// The least biased exponent that is usual, and the number of those. That is a power of two, so that the
/// bits of many exponents can be tested together.
const LEAST_EXPONENT: i64 = 64;
const EXPONENTS: i64 = 128;
/// The bits below a significand while it is added to, and while it is rounded.
const GUARD_BITS: i64 = 5;
const ROUNDED_BITS: i64 = 7;

/// A float in three words.
#[derive(Clone, Copy)]
pub(super) struct Unpacked {
    /// Only its top bit counts.
    sign: VReg,
    /// Counts from [`LEAST_EXPONENT`], and is 0 for a zero.
    exponent: VReg,
    /// With its leading one, or 0.
    significand: VReg,
    /// Whether rounding may have made that 2^24.
    is_rounded: bool,
}

/// Builds the operations of one run.
pub(super) struct Arithmetic<'b, 'f> {
    pub b: &'b mut Builder<'f>,
    /// The union of the bits of all exponents so far.
    exponents: VReg,
}

impl<'b, 'f> Arithmetic<'b, 'f> {
    pub fn new(b: &'b mut Builder<'f>) -> Self {
        Self { exponents: b.int(Type::S32, 0), b }
    }

    pub fn is_unusual(&mut self) -> VReg {
        self.compare(Uge, self.exponents, EXPONENTS)
    }

    pub fn unpack(&mut self, float: VReg) -> Unpacked {
        // The float may be poison that nothing reads, and a branch will depend on it.
        let bits = if self.b.is_constant(float) { float } else { self.b.unary(G_FREEZE, Type::S32, float) };
        let magnitude = self.b.binary_int(G_SHL, bits, 1);
        let biased = self.b.binary_int(G_LSHR, magnitude, FRACTION_BITS + 1);
        let exponent = self.b.binary_int(G_ADD, biased, -LEAST_EXPONENT);
        let fraction = self.b.binary_int(G_AND, bits, (1 << FRACTION_BITS) - 1);
        let significand = self.b.binary_int(G_OR, fraction, 1 << FRACTION_BITS);
        let (exponent, significand) =
            (self.checked(magnitude, exponent), self.unless_zero(magnitude, significand));
        Unpacked { sign: bits, exponent, significand, is_rounded: false }
    }

    pub fn pack(&mut self, value: Unpacked) -> VReg {
        // The leading one adds to the exponent, and so does any carry out of the significand.
        let biased = self.b.binary_int(G_ADD, value.exponent, LEAST_EXPONENT - 1);
        let field = self.b.binary_int(G_SHL, biased, FRACTION_BITS);
        let field = self.unless_zero(value.significand, field);
        let magnitude = self.b.binary(G_ADD, field, value.significand);
        let (magnitude, sign) =
            (self.b.binary_int(G_AND, magnitude, SIGN - 1), self.b.binary_int(G_AND, value.sign, SIGN));
        self.b.binary(G_OR, magnitude, sign)
    }

    pub fn negate(&mut self, value: Unpacked) -> Unpacked {
        Unpacked { sign: self.b.binary_int(G_XOR, value.sign, -1), ..value }
    }

    pub fn multiply(&mut self, a: Unpacked, b: Unpacked) -> Unpacked {
        let (a, b) = (self.normalized(a), self.normalized(b));
        let [a_low, b_low] = [a, b].map(|value| self.b.binary_int(G_AND, value.significand, 0xffff));
        let [a_high, b_high] = [a, b].map(|value| self.b.binary_int(G_LSHR, value.significand, 16));
        let [bottom, first, second, top] =
            [(a_low, b_low), (a_high, b_low), (b_high, a_low), (a_high, b_high)]
                .map(|(x, y)| self.b.binary(G_MUL, x, y));
        let (carried, top) = (self.b.binary_int(G_LSHR, bottom, 16), self.b.binary_int(G_SHL, top, 16));
        // The product without its last 16 bits, whose leading one is the top bit or the next.
        let product =
            [first, second, top].into_iter().fold(carried, |sum, term| self.b.binary(G_ADD, sum, term));
        let is_large = self.b.binary_int(G_LSHR, product, 31);
        let (dropped, rest) = (self.b.binary(G_AND, product, is_large), self.b.binary_int(G_SHL, bottom, 16));
        let lost = self.b.binary(G_OR, dropped, rest);
        let (is_inexact, aligned) = (self.compare(Ne, lost, 0), self.b.binary(G_LSHR, product, is_large));
        let aligned = self.with_sticky_bit(aligned, is_inexact);
        let exponent = self.b.binary(G_ADD, a.exponent, b.exponent);
        let exponent = self.b.binary_int(G_ADD, exponent, LEAST_EXPONENT - BIAS);
        let (sign, exponent) =
            (self.b.binary(G_XOR, a.sign, b.sign), self.b.binary(G_ADD, exponent, is_large));
        self.rounded(sign, exponent, aligned)
    }

    pub fn add(&mut self, a: Unpacked, b: Unpacked, subtracts: bool) -> Unpacked {
        let (first, mut second, mut second_sign) = (self.signed(a), self.signed(b), b.sign);
        if subtracts {
            let zero = self.b.int(Type::S32, 0);
            (second, second_sign) = (self.b.binary(G_SUB, zero, second), self.negate(b).sign);
        }
        let is_swapped = self.b.compare(Slt, a.exponent, b.exponent);
        let (large, small) =
            (self.b.select(is_swapped, second, first), self.b.select(is_swapped, first, second));
        let exponent = self.b.select(is_swapped, b.exponent, a.exponent);
        let lesser = self.b.select(is_swapped, a.exponent, b.exponent);
        let distance = self.b.binary(G_SUB, exponent, lesser);
        let (is_near, farthest) = (self.compare(Ult, distance, 32), self.b.int(Type::S32, 31));
        let distance = self.b.select(is_near, distance, farthest);
        let aligned = self.b.binary(G_ASHR, small, distance);
        let restored = self.b.binary(G_SHL, aligned, distance);
        let is_inexact = self.b.compare(Ne, restored, small);
        let aligned = self.with_sticky_bit(aligned, is_inexact);
        let sum = self.b.binary(G_ADD, large, aligned);

        let magnitude = self.b.unary(G_ABS, Type::S32, sum);
        let doubled = self.b.binary_int(G_SHL, magnitude, 1);
        let zeros = self.b.unary(G_CTLZ, Type::S32, doubled);
        let shift = self.b.binary_int(G_AND, zeros, 31);
        let normalized = self.b.binary(G_SHL, magnitude, shift);
        let exponent = self.b.binary_int(G_ADD, exponent, ROUNDED_BITS - GUARD_BITS);
        let exponent = self.b.binary(G_SUB, exponent, zeros);
        // A zero is negative only if both its terms are.
        let both = self.b.binary(G_AND, a.sign, second_sign);
        let sign = self.b.binary(G_OR, sum, both);
        self.rounded(sign, exponent, normalized)
    }

    /// Rounds to the nearest, and a tie to even, a significand that has [`ROUNDED_BITS`] too many.
    fn rounded(&mut self, sign: VReg, exponent: VReg, significand: VReg) -> Unpacked {
        let exponent = self.checked(significand, exponent);
        let kept = self.b.binary_int(G_LSHR, significand, ROUNDED_BITS);
        let (is_odd, nearly_half) = (
            self.b.binary_int(G_AND, kept, 1),
            self.b.binary_int(G_ADD, significand, (1 << (ROUNDED_BITS - 1)) - 1),
        );
        let raised = self.b.binary(G_ADD, nearly_half, is_odd);
        Unpacked {
            sign,
            exponent,
            significand: self.b.binary_int(G_LSHR, raised, ROUNDED_BITS),
            is_rounded: true,
        }
    }

    /// The same value, with a significand below 2^24.
    fn normalized(&mut self, value: Unpacked) -> Unpacked {
        if !value.is_rounded {
            return value;
        }
        let carry = self.b.binary_int(G_LSHR, value.significand, FRACTION_BITS + 1);
        let (exponent, significand) =
            (self.b.binary(G_ADD, value.exponent, carry), self.b.binary(G_LSHR, value.significand, carry));
        Unpacked { exponent, significand, is_rounded: false, ..value }
    }

    /// The significand with its sign and the guard bits.
    fn signed(&mut self, value: Unpacked) -> VReg {
        let (mask, wide) = (
            self.b.binary_int(G_ASHR, value.sign, 31),
            self.b.binary_int(G_SHL, value.significand, GUARD_BITS),
        );
        let flipped = self.b.binary(G_XOR, wide, mask);
        self.b.binary(G_SUB, flipped, mask)
    }

    /// The exponent of a value that is zero if `bits` is, which now counts in [`Self::is_unusual`].
    fn checked(&mut self, bits: VReg, exponent: VReg) -> VReg {
        let exponent = self.unless_zero(bits, exponent);
        self.exponents = self.b.binary(G_OR, self.exponents, exponent);
        exponent
    }

    /// An odd last bit stands for any that were shifted out.
    fn with_sticky_bit(&mut self, bits: VReg, is_inexact: VReg) -> VReg {
        let sticky = self.b.unary(G_ZEXT, Type::S32, is_inexact);
        self.b.binary(G_OR, bits, sticky)
    }

    fn unless_zero(&mut self, test: VReg, value: VReg) -> VReg {
        let (is_set, zero) = (self.compare(Ne, test, 0), self.b.int(Type::S32, 0));
        self.b.select(is_set, value, zero)
    }

    fn compare(&mut self, test: Predicate, value: VReg, number: i64) -> VReg {
        let number = self.b.int(Type::S32, number);
        self.b.compare(test, value, number)
    }
}
