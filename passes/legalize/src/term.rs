//! Lets an expansion be written as a formula.
//!
//! Each operator of a [`Term`] legalizes that operation at once. `>>` brings in zeros.

use std::cell::RefCell;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use tilec_mir::{Extension, Opcode, Predicate, Type, op};

use crate::Legalizer;
use crate::value::Legalized;

/// A scalar, with the legalizer that operations on it go to.
#[derive(Clone, Copy)]
pub(crate) struct Term<'a, 'f> {
    pub legalizer: &'a RefCell<&'a mut Legalizer<'f>>,
    pub value: Legalized,
}

/// The second input of an operation: a term, or a number that takes the type of the first.
pub(crate) trait Beside<T> {
    fn beside(self, first: T) -> Legalized;
}

impl<'a, 'f> Beside<Term<'a, 'f>> for Term<'a, 'f> {
    fn beside(self, _: Self) -> Legalized {
        self.value
    }
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl<'a, 'f> Beside<Term<'a, 'f>> for $number {
            fn beside(self, first: Term<'a, 'f>) -> Legalized {
                first.legalizer.borrow_mut().number(first.value.ty, self as i128)
            }
        }
    )*};
}
numbers!(i32 u32 u64 u128);

impl<'f> Term<'_, 'f> {
    /// The term for whatever `build` makes.
    pub fn make(self, build: impl FnOnce(&mut Legalizer<'f>) -> Legalized) -> Self {
        Self { value: build(&mut self.legalizer.borrow_mut()), ..self }
    }

    pub fn bits(self) -> u32 {
        self.value.ty.bits()
    }

    /// The bits in a word of the target.
    pub fn word_bits(self) -> u32 {
        self.legalizer.borrow().words.bits
    }

    /// `other` in this term's type.
    pub fn like(self, other: impl Beside<Self>) -> Self {
        Self { value: other.beside(self), ..self }
    }

    pub fn as_number(self) -> Option<u64> {
        self.legalizer.borrow().as_number(self.value)
    }

    pub fn unary(self, opcode: Opcode) -> Self {
        self.make(|legalizer| legalizer.compute(opcode, &[self.value]))
    }

    pub fn binary(self, opcode: Opcode, other: impl Beside<Self>) -> Self {
        let other = other.beside(self);
        self.make(|legalizer| legalizer.compute(opcode, &[self.value, other]))
    }

    pub fn convert(self, opcode: Opcode, bits: u32) -> Self {
        self.make(|legalizer| legalizer.convert(opcode, Type::scalar(bits), self.value))
    }

    /// Truncated or extended to `bits`.
    pub fn extend(self, bits: u32, extension: Extension) -> Self {
        self.make(|legalizer| legalizer.extend(self.value, Type::scalar(bits), extension))
    }

    /// Truncated to `bits`, or extended with zeros.
    pub fn resize(self, bits: u32) -> Self {
        if bits == self.bits() { self } else { self.extend(bits, Extension::Zero) }
    }

    /// `bits` of it, from `offset` up.
    pub fn field(self, offset: u32, bits: u32) -> Self {
        self.make(|legalizer| legalizer.extract(self.value, Type::scalar(bits), offset))
    }

    /// This term with `high` above it.
    pub fn below(self, high: Self) -> Self {
        let ty = Type::scalar(self.bits() + high.bits());
        self.make(|legalizer| legalizer.concatenate(ty, &[self.value, high.value]))
    }

    /// An `s1` that says whether the test holds.
    pub fn is(self, test: Predicate, other: impl Beside<Self>) -> Self {
        let other = other.beside(self);
        self.make(|legalizer| legalizer.compare(test, self.value, other))
    }

    pub fn is_negative(self) -> Self {
        self.is(Predicate::Slt, 0)
    }

    /// Copies of its sign in every bit.
    pub fn sign(self) -> Self {
        self.binary(op::G_ASHR, self.bits() - 1)
    }

    /// The highest signed number of its type.
    pub fn signed_max(self) -> Self {
        if self.bits() == 1 { self.like(0) } else { self.like(-1) >> 1 }
    }

    /// Its negation where `sign` is all ones, and itself where that is zero.
    pub fn negate_by(self, sign: Self) -> Self {
        (self ^ sign) - sign
    }

    /// `a` if this term is not zero, or else `b`.
    pub fn choose(self, a: Self, b: impl Beside<Self>) -> Self {
        let b = b.beside(a);
        self.make(|legalizer| legalizer.select(self.value, a.value, b))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $opcode:ident;)*) => {$(
        impl<'a, 'f, T: Beside<Term<'a, 'f>>> $name<T> for Term<'a, 'f> {
            type Output = Self;
            fn $method(self, other: T) -> Self {
                self.binary(op::$opcode, other)
            }
        }
    )*};
}
operators! {
    Add add G_ADD; Sub sub G_SUB; Mul mul G_MUL; Shl shl G_SHL; Shr shr G_LSHR;
    BitAnd bitand G_AND; BitOr bitor G_OR; BitXor bitxor G_XOR;
}

impl Not for Term<'_, '_> {
    type Output = Self;
    fn not(self) -> Self {
        self ^ -1
    }
}

impl Neg for Term<'_, '_> {
    type Output = Self;
    fn neg(self) -> Self {
        self.like(0) - self
    }
}
