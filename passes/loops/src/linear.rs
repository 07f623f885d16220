//! Words as sums of multiples of other words.
//!
//! All arithmetic wraps, as the machine's does, so a form equals its value whatever overflows.

use smallvec::SmallVec;
use tilec_mir::*;

/// The width of the numbers that count as increments, where words are wider than an `i32`.
const SMALL_BITS: u32 = 26;

/// `constant + Σ factor × term`.
#[derive(Clone, Debug, Default)]
pub(super) struct Linear {
    /// Sorted by register, with no factor of zero.
    pub terms: SmallVec<[(VReg, i64); 4]>,
    pub constant: i64,
    /// The high bits of a number that a word lacks. They repeat its sign.
    unused_bits: u8,
}

impl PartialEq for Linear {
    fn eq(&self, other: &Self) -> bool {
        (&self.terms, self.constant) == (&other.terms, other.constant)
    }
}

impl Linear {
    /// A small number.
    pub fn number(constant: i32) -> Self {
        Self { constant: constant.into(), ..Self::default() }
    }

    /// `value` itself, with a constant's number or offset taken out.
    pub fn of(func: &mut Function, value: VReg) -> Self {
        let zero = Self { unused_bits: (i64::BITS - func.word_type().bits()) as u8, ..Self::default() };
        let (term, constant) = match func.constant(value) {
            Some(Constant::Int(number)) => return zero.offset(number),
            Some(Constant::Undef) => return zero,
            Some(_) => split_constant(func, value),
            None => (value, 0),
        };
        Self { terms: smallvec::smallvec![(term, 1)], constant: constant.into(), ..zero }
    }

    #[inline]
    fn wrapped(&self, number: i64) -> i64 {
        number << self.unused_bits >> self.unused_bits
    }

    /// The form of the result of `inst`, if it is linear in the forms that `input` gives.
    pub fn of_inst(
        func: &mut Function,
        inst: Inst,
        mut input: impl FnMut(&mut Function, VReg) -> Option<Self>,
    ) -> Option<Self> {
        let opcode = func[inst].opcode;
        if !matches!(opcode, op::G_ADD | op::G_SUB | op::G_OR | op::G_SHL | op::G_MUL)
            || opcode == op::G_OR && !func[inst].flags.intersects(Flags::DISJOINT)
            || func.ty(func.result(inst)) != func.word_type()
        {
            return None;
        }
        let (a, b) = (func.input(inst, 0), func.input(inst, 1));
        let (a, b) = (input(func, a)?, input(func, b)?);
        match opcode {
            op::G_SUB => Some(a.plus(&b, -1)),
            op::G_SHL => Some(a.times(1i64.checked_shl(b.as_number()?.try_into().ok()?)?)),
            op::G_MUL if a.terms.is_empty() => Some(b.times(a.constant)),
            op::G_MUL => Some(a.times(b.as_number()?)),
            _ => Some(a.plus(&b, 1)),
        }
    }

    /// The same number, plus other terms.
    pub fn with_terms(&self, terms: SmallVec<[(VReg, i64); 4]>) -> Self {
        Self { terms, ..*self }
    }

    /// The number, if it has no terms.
    pub fn as_number(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// `self + factor × other`.
    #[must_use]
    pub fn plus(mut self, other: &Self, factor: impl Into<i64>) -> Self {
        let factor = factor.into();
        self.unused_bits = self.unused_bits.max(other.unused_bits);
        for &(term, scale) in &other.terms {
            let scale = scale.wrapping_mul(factor);
            match self.terms.binary_search_by_key(&term, |known| known.0) {
                Ok(index) => self.terms[index].1 = self.wrapped(self.terms[index].1.wrapping_add(scale)),
                Err(index) => self.terms.insert(index, (term, self.wrapped(scale))),
            }
        }
        self.terms.retain(|known| known.1 != 0);
        self.offset(other.constant.wrapping_mul(factor))
    }

    /// `factor × self`.
    #[must_use]
    pub fn times(&self, factor: impl Into<i64>) -> Self {
        Self::default().plus(self, factor)
    }

    /// `self + number`.
    #[must_use]
    pub fn offset(self, number: impl Into<i64>) -> Self {
        Self { constant: self.wrapped(self.constant.wrapping_add(number.into())), ..self }
    }

    /// Computes the value.
    pub fn emit(&self, builder: &mut Builder<'_>) -> VReg {
        let mut terms = self.terms.clone();
        let mut constant = self.constant;
        // A plain term starts the sum, which lets each scaled one fold its shift into an addition.
        terms.sort_by_key(|&(term, factor)| (factor < 0, factor != 1, !builder.is_constant(term)));
        let mut sum = None;
        for (term, factor) in terms {
            let mut part = multiply(builder, term, factor.unsigned_abs());
            if sum.is_none() && factor > 0 && builder.is_constant(part) {
                part = builder.offset(part, std::mem::take(&mut constant));
            }
            sum = Some(match (sum, factor > 0) {
                (None, true) => part,
                (Some(sum), true) => builder.binary(op::G_ADD, sum, part),
                (sum, false) => {
                    let sum = sum.unwrap_or_else(|| builder.word(std::mem::take(&mut constant)));
                    builder.binary(op::G_SUB, sum, part)
                }
            });
        }
        match sum {
            Some(sum) => builder.offset(sum, constant),
            None => builder.word(constant),
        }
    }
}

fn multiply(builder: &mut Builder<'_>, value: VReg, factor: u64) -> VReg {
    let shift = factor.trailing_zeros();
    let odd = factor >> shift;
    let product = if odd == 1 {
        value
    } else if (odd - 1).is_power_of_two() {
        let high = builder.binary_int(op::G_SHL, value, (odd - 1).ilog2().into());
        builder.binary(op::G_ADD, high, value)
    } else {
        return builder.binary_int(op::G_MUL, value, factor as i64);
    };
    if shift == 0 { product } else { builder.binary_int(op::G_SHL, product, shift.into()) }
}

/// A constant address as the start of its object and an offset.
fn split_constant(func: &mut Function, value: VReg) -> (VReg, i32) {
    let (start, offset) = match func.constant(value) {
        Some(Constant::Symbol(symbol, offset)) if offset != 0 => (Constant::Symbol(symbol, 0), offset),
        Some(Constant::Slot(slot, offset)) if offset != 0 => (Constant::Slot(slot, 0), offset),
        Some(Constant::Data(data, offset)) if offset != 0 => (Constant::Data(data, 0), offset),
        _ => return (value, 0),
    };
    (func.address(start), offset)
}

/// The two inputs of `inst`, if it adds a number to a word.
#[inline]
pub(super) fn as_increment(func: &Function, inst: Inst) -> Option<(VReg, i32)> {
    let data = &func[inst];
    if data.opcode != op::G_ADD && !(data.opcode == op::G_OR && data.flags.intersects(Flags::DISJOINT)) {
        return None;
    }
    let (base, number) = (func.input(inst, 0), func.as_int(func.input(inst, 1))?);
    // Sums of a few such numbers wrap as words do, or not at all.
    let is_small = func.word_type().bits() <= i32::BITS || fits_signed(number, SMALL_BITS);
    (func.ty(base) == func.word_type() && is_small).then_some((base, number as i32))
}

/// `value` as another word plus a number.
pub(super) fn split_offset(func: &mut Function, mut value: VReg) -> (VReg, i32) {
    const MOST_LINKS: usize = 8;
    let mut offset = 0i32;
    for _ in 0..MOST_LINKS {
        let Some((base, number)) = func.def_inst(value).and_then(|inst| as_increment(func, inst)) else {
            break;
        };
        (value, offset) = (base, offset.wrapping_add(number));
    }
    let (base, number) = split_constant(func, value);
    (base, offset.wrapping_add(number))
}
