//! The float operations that are done on the bits of IEEE numbers, with no helper.

use tilec_mir::Predicate::{self, *};
use tilec_mir::op;

use crate::operation::GenericOp;
use crate::term::Term;

/// Where the fields of a float are. The sign is the top bit.
#[derive(Clone, Copy)]
struct Format {
    bits: u32,
    fraction: u32,
}

impl Format {
    fn of(bits: u32) -> Self {
        let fraction = match bits {
            16 => 10,
            32 => 23,
            64 => 52,
            _ => 112,
        };
        Self { bits, fraction }
    }

    fn sign(self) -> u128 {
        1 << (self.bits - 1)
    }

    /// The smallest normal number, which is also the bit that a normal number leaves out.
    fn normal(self) -> u128 {
        1 << self.fraction
    }

    fn infinity(self) -> u128 {
        self.sign() - self.normal()
    }

    fn quiet(self) -> u128 {
        self.normal() / 2
    }

    fn bias(self) -> u32 {
        (self.infinity() >> self.fraction) as u32 / 2
    }
}

impl Term<'_, '_> {
    /// The result of `operation`, whose first input this is, if it is one of these.
    pub(crate) fn lower_float(self, operation: &GenericOp, other: Self) -> Option<Self> {
        let (opcode, bits) = (operation.opcode, operation.ty.bits());
        Some(match opcode {
            op::G_FNEG => self ^ self.format().sign(),
            op::G_FABS => self.magnitude(),
            op::G_FCOPYSIGN => self.magnitude() | other & self.format().sign(),
            op::G_FCANONICALIZE => self.is_nan().choose(self | self.format().quiet(), self),
            op::G_FCMP => self.compare_floats(operation.detail.predicate(), other),
            op::G_IS_FPCLASS => self.is_in_classes(operation.literal()),
            op::G_FMINNUM | op::G_FMAXNUM | op::G_FMINIMUM | op::G_FMAXIMUM => {
                let wants_lower = matches!(opcode, op::G_FMINNUM | op::G_FMINIMUM);
                let chosen =
                    if wants_lower { self.precedes(other) } else { other.precedes(self) }.choose(self, other);
                let quiet = self.format().quiet();
                let ignores_nan = matches!(opcode, op::G_FMINNUM | op::G_FMAXNUM);
                let (first, second) = if ignores_nan { (other, self) } else { (self | quiet, other | quiet) };
                self.is_nan().choose(first, other.is_nan().choose(second, chosen))
            }
            op::G_FPEXT => self.half_to_float(),
            op::G_FPTRUNC => self.round_to_half(),
            op::G_FPTOSI | op::G_FPTOUI => self.round_to_huge_integer(bits),
            op::G_FPTOSI_SAT | op::G_FPTOUI_SAT => self.round_and_saturate(bits, opcode == op::G_FPTOSI_SAT),
            op::G_UITOFP => self.huge_integer_to_float(Format::of(bits)),
            op::G_SITOFP => {
                let format = Format::of(bits);
                self.unary(op::G_ABS).huge_integer_to_float(format) | self.sign().resize(bits) & format.sign()
            }
            _ => return None,
        })
    }

    fn format(self) -> Format {
        Format::of(self.bits())
    }

    fn magnitude(self) -> Self {
        self & (self.format().sign() - 1)
    }

    /// The float in at most 32 bits, whose last bit stands for all that were cut off. That is
    /// enough to classify it, and to round it to a half.
    fn summary(self) -> (Self, Format) {
        match self.format() {
            Format { bits: bits @ 64.., fraction } => (
                self.field(bits - 32, 32) | self.resize(bits - 32).is(Ne, 0).resize(32),
                Format { bits: 32, fraction: fraction + 32 - bits },
            ),
            format => (self, format),
        }
    }

    fn compare_with_infinity(self, test: Predicate) -> Self {
        let (summary, format) = self.summary();
        (summary << 1).is(test, format.infinity() << 1)
    }

    fn is_nan(self) -> Self {
        self.compare_with_infinity(Ugt)
    }

    /// The order of two numbers, with -0 below +0.
    fn precedes(self, other: Self) -> Self {
        // Floats order as signed integers do, but backwards when both are negative.
        let flip = (self & other).sign();
        (self ^ flip).is(Slt, other ^ flip)
    }

    fn compare_floats(self, test: Predicate, other: Self) -> Self {
        let (a, b) = (self, other);
        let is_number = |term: Self| term.compare_with_infinity(Ule);
        let ordered = || is_number(a) & is_number(b);
        let both_zero = || {
            let is_nonzero = |term: Self| {
                term.as_number().is_some_and(|number| u128::from(number) & (a.format().sign() - 1) != 0)
            };
            let unsigned_bits = if is_nonzero(a) || is_nonzero(b) { a.like(1) } else { (a | b).magnitude() };
            unsigned_bits.is(Eq, 0)
        };
        let equal = || if b.as_number() == Some(0) { both_zero() } else { a.is(Eq, b) | both_zero() };
        match test {
            Ford => ordered(),
            // Equal bits are both NaN or neither.
            Foeq => equal() & is_number(b),
            Fone => !equal() & ordered(),
            Folt => a.precedes(b) & !both_zero() & ordered(),
            Fole => (!b.precedes(a) | both_zero()) & ordered(),
            Fogt | Foge => b.compare_floats(test.swapped(), a),
            _ => !a.compare_floats(test.inverse(), b),
        }
    }

    /// The test of `llvm.is.fpclass`: a range check for each run of neighbouring classes.
    fn is_in_classes(self, classes: u32) -> Self {
        // From zero up to quiet NaN: the bit of each class when positive, and when negative.
        const BITS: [[u32; 6]; 2] = [[6, 7, 8, 9, 0, 1], [5, 4, 3, 2, 0, 1]];
        let (summary, format) = self.summary();
        let infinity = format.infinity();
        let starts =
            [0, 1, format.normal(), infinity, infinity + 1, infinity + format.quiet(), format.sign()];
        let [positive, negative] = BITS.map(|bits| bits.map(|bit| classes >> bit & 1 == 1));
        let within = |value: Self, base: u128, wanted: [bool; 6]| {
            let (mut result, mut class) = (self.resize(1).like(0), 0);
            for run in wanted.chunk_by(|a, b| a == b) {
                let (start, end) = (starts[class], starts[class + run.len()]);
                if run[0] {
                    result = result | (value - (base + start)).is(Ult, end - start);
                }
                class += run.len();
            }
            result
        };
        if positive == negative {
            return within(summary & (format.sign() - 1), 0, positive);
        }
        within(summary, 0, positive) | within(summary, format.sign(), negative)
    }

    fn half_to_float(self) -> Self {
        let (half, float) = (Format::of(16), Format::of(32));
        let (size, gap) = (self.magnitude().resize(32), float.fraction - half.fraction);
        let normal = (size << gap) + ((float.bias() - half.bias()) << float.fraction);
        let special = size << gap | float.infinity() | self.is_nan().choose(size.like(float.quiet()), 0);
        // Moving the first one of a subnormal into the exponent adds one to that.
        let shift = size.unary(op::G_CTLZ) - (31 - float.fraction);
        let subnormal =
            (size << shift) + ((size.like(float.bias() - half.bias() + gap) - shift) << float.fraction);
        let small = size.choose(subnormal, 0);
        let result =
            size.is(Uge, half.infinity()).choose(special, size.is(Uge, half.normal()).choose(normal, small));
        result | (self & half.sign()).resize(32) << 16
    }

    /// Rounds to the nearest half, and to an even one on a tie.
    fn round_to_half(self) -> Self {
        let (half, (word, format)) = (Format::of(16), self.summary());
        let (size, gap, rebias) =
            (word & (format.sign() - 1), format.fraction - half.fraction, format.bias() - half.bias());
        let exponent = size >> format.fraction;
        let is_normal = exponent.is(Ugt, rebias);
        let scaled = is_normal
            .choose(size - (rebias << format.fraction), size & (format.normal() - 1) | format.normal());
        let shift =
            is_normal.choose(size.like(gap), (size.like(gap + rebias + 1) - exponent).binary(op::G_UMIN, 31));
        let below_half = (size.like(1) << (shift - 1)) - 1;
        let rounded =
            ((scaled + below_half + (scaled >> shift & 1)) >> shift).binary(op::G_UMIN, half.infinity());
        let nan = size >> gap & (half.normal() - 1) | (half.infinity() | half.quiet());
        (size.is(Ugt, format.infinity()).choose(nan, rounded) | word >> 16 & half.sign()).resize(16)
    }

    /// Rounds towards zero, to an integer of more than 64 bits.
    fn round_to_huge_integer(self, bits: u32) -> Self {
        let format = self.format();
        let exponent = (self.magnitude() >> format.fraction).resize(32);
        let significand = self & (format.normal() - 1) | format.normal();
        let whole = exponent.like(format.bias() + format.fraction);
        let right = whole.binary(op::G_USUBSAT, exponent).binary(op::G_UMIN, format.bits - 1);
        let left = exponent.binary(op::G_USUBSAT, whole).binary(op::G_UMIN, bits - 1);
        let size = (significand >> right.resize(format.bits)).resize(bits) << left.resize(bits);
        self.is_negative().choose(-size, size)
    }

    fn round_and_saturate(self, bits: u32, is_signed: bool) -> Self {
        let format = self.format();
        let exponent = (format.bias() + bits - u32::from(is_signed)).min(2 * format.bias() + 1);
        let too_large = self.magnitude().is(Uge, u128::from(exponent) << format.fraction);
        let plain = self.convert(if is_signed { op::G_FPTOSI } else { op::G_FPTOUI }, bits);
        let (limit, gives_zero) = match is_signed {
            true => (self.is_negative().choose(!plain.signed_max(), plain.signed_max()), self.is_nan()),
            false => (plain.like(-1), self.is_nan() | self.is_negative()),
        };
        gives_zero.choose(plain.like(0), too_large.choose(limit, plain))
    }

    /// Converts the top bits of an unsigned integer, then makes up for the rest in the exponent.
    fn huge_integer_to_float(self, format: Format) -> Self {
        let kept = format.bits.max(64);
        if self.bits() < kept {
            return self.resize(kept).convert(op::G_UITOFP, format.bits);
        }
        let zeros = self.unary(op::G_CTLZ).resize(32);
        let dropped = zeros.like(self.bits() - kept).binary(op::G_USUBSAT, zeros);
        // Any dropped one only breaks a tie, for which the last bit will do.
        let is_inexact = self.unary(op::G_CTTZ).resize(32).is(Ult, dropped);
        let top = (self >> dropped.resize(self.bits())).resize(kept) | is_inexact.resize(kept);
        let float = top.convert(op::G_UITOFP, format.bits);
        let overflows = ((float >> format.fraction).resize(32) + dropped).is(Ugt, 2 * format.bias());
        overflows
            .choose(float.like(format.infinity()), float + (dropped.resize(format.bits) << format.fraction))
    }
}
