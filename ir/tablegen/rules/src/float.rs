//! The IEEE operations that semantics can use, on the bits of halves, floats and doubles.
//!
//! All round to nearest even, and give one NaN: the quiet one with no sign and no payload.

use rustc_apfloat::ieee::{Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

/// The widths of floats, each with that of its exponent.
const FORMATS: [(u32, u32); 3] = [(16, 5), (32, 8), (64, 11)];

/// One such operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatOperator {
    /// `a + b`.
    Add,
    /// `a * b`.
    Multiply,
    /// `a / b`.
    Divide,
    /// `a * b + c`, rounded once.
    MultiplyAdd,
    /// The square root of `a`.
    SquareRoot,
    /// The float `a`, which has `b` bits, at another width.
    Convert,
    /// The integer `a` as a float.
    FromInteger,
}

/// The widths of the exponent and of the significand, with its hidden bit, of a float of `width` bits.
pub(crate) fn format(width: u32) -> Option<(u32, u32)> {
    FORMATS.iter().find(|format| format.0 == width).map(|&(_, exponent)| (exponent, width - exponent))
}

/// The NaN that operations give at this width.
pub(crate) fn quiet_nan(width: u32) -> i128 {
    format(width).map_or(0, |(exponent, significand)| !(-1 << (exponent + 1)) << (significand - 2))
}

impl FloatOperator {
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "ieee_add" => Self::Add,
            "ieee_multiply" => Self::Multiply,
            "ieee_divide" => Self::Divide,
            "ieee_multiply_add" => Self::MultiplyAdd,
            "ieee_square_root" => Self::SquareRoot,
            "ieee_convert" => Self::Convert,
            "ieee_from_integer" => Self::FromInteger,
            _ => return None,
        })
    }

    pub(crate) fn operands(self) -> usize {
        match self {
            Self::SquareRoot | Self::FromInteger => 1,
            Self::Add | Self::Multiply | Self::Divide | Self::Convert => 2,
            Self::MultiplyAdd => 3,
        }
    }

    /// The bits of the result, which has `width` of them.
    pub(crate) fn apply(self, width: u32, operands: [i128; 3]) -> i128 {
        match width {
            16 => self.apply_as::<Half>(operands),
            32 => self.apply_as::<Single>(operands),
            _ => self.apply_as::<Double>(operands),
        }
    }

    fn apply_as<F: Float>(self, operands: [i128; 3]) -> i128
    where
        Double: FloatConvert<F>,
    {
        let [a, b, c] = operands.map(from_low_bits::<F>);
        let result = match self {
            Self::Add => a + b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::MultiplyAdd => a.mul_add(b, c),
            // A double has over twice the digits of a float, so rounding a root twice does no harm.
            Self::SquareRoot => {
                let root = f64::from_bits(as_double(operands[0], F::BITS as i128).to_bits() as u64).sqrt();
                Double::from_bits(root.to_bits().into()).convert(&mut false)
            }
            Self::Convert => as_double(operands[0], operands[1]).convert(&mut false),
            Self::FromInteger => F::from_i128(operands[0]),
        };
        if result.value.is_nan() { quiet_nan(F::BITS as u32) } else { result.value.to_bits() as i128 }
    }
}

fn from_low_bits<F: Float>(bits: i128) -> F {
    F::from_bits(bits as u128 & !(u128::MAX << F::BITS))
}

fn as_double(bits: i128, width: i128) -> Double {
    match width {
        16 => from_low_bits::<Half>(bits).convert(&mut false).value,
        32 => from_low_bits::<Single>(bits).convert(&mut false).value,
        _ => from_low_bits(bits),
    }
}
