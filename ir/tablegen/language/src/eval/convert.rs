//! Converts values between types.

use super::Evaluator;
use crate::model::{Expr, Kind, Operator, Type, TypeKind, bit};

impl<'a> Evaluator<'a> {
    /// Converts what can be converted now.
    pub fn convert(&self, value: Expr<'a>, ty: Type<'a>) -> Option<Expr<'a>> {
        let builder = self.builder;
        match (value.kind, *ty) {
            (Kind::Unset, _) => Some(value),
            (Kind::Bit(_) | Kind::Bits(_), TypeKind::Int) => value.as_int().map(|number| builder.int(number)),
            (Kind::Bits([only]), TypeKind::Bit) => Some(only),
            (Kind::Int(number), TypeKind::Bit) => matches!(number, 0 | 1).then(|| bit(number == 1)),
            (Kind::Int(number), TypeKind::Bits(width)) => {
                let fits = width >= 64 || number >> width == 0 || (width > 0 && number >> (width - 1) == -1);
                fits.then(|| builder.bits_from(width, |index| builder.bit_of(value, index)))
            }
            (Kind::List(elements), TypeKind::List(element_type)) if value.ty != ty => {
                let converted: Vec<_> = elements
                    .iter()
                    .map(|element| self.convert(element, element_type))
                    .collect::<Option<_>>()?;
                let unchanged = converted.iter().zip(elements).all(|(new, old)| std::ptr::eq(*new, *old));
                Some(if unchanged { value } else { builder.list(&converted, ty) })
            }
            (_, TypeKind::Bits(1)) if matches!(value.ty, TypeKind::Bit) => {
                Some(builder.bits_from(1, |_| value))
            }
            _ => self.database.is_a(value.ty, ty).then_some(value),
        }
    }

    /// Converts now, or wraps the value in a `!cast` if it may convert later.
    pub fn cast(&self, value: Expr<'a>, ty: Type<'a>, position: u32) -> Option<Expr<'a>> {
        if std::ptr::eq(value.ty, ty) || self.database.is_a(value.ty, ty) {
            return Some(value);
        }
        self.convert(value, ty).or_else(|| {
            let may_convert = self.database.converts(value.ty, ty);
            may_convert.then(|| self.builder.operation(Operator::Cast, &[value], ty, position))
        })
    }

    /// Casts for storing in a field. A `bits` field always holds its separate bits, so each can be set.
    pub fn cast_for_field(&self, value: Expr<'a>, ty: Type<'a>, position: u32) -> Option<Expr<'a>> {
        let value = self.cast(value, ty, position)?;
        Some(match *ty {
            TypeKind::Bits(width) if !matches!(value.kind, Kind::Bits(_)) => {
                self.builder.bits_from(width, |index| self.builder.bit_of(value, index))
            }
            _ => value,
        })
    }
}
