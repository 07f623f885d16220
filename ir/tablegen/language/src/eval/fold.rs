//! Computes operators whose operands are known: here those on numbers, types and records.

use std::cmp::Ordering;

use tilec_diagnostics::Span;

use super::{Context, Evaluator, Result};
use crate::model::{Expr, Kind, Operator, RecordId, Symbol, Type, TypeKind, bit};

/// The value of an operator, or `None` if its operands are not known well enough yet.
pub(super) type Folded<'a> = Result<Option<Expr<'a>>>;

/// Leaves the operator unevaluated unless each operand has the form that it needs.
macro_rules! known {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return Ok(None),
        }
    };
}
pub(super) use known;

/// Orders two numbers or two strings. Defs are only equal or not.
pub(super) fn compare(left: Expr<'_>, right: Expr<'_>) -> Option<Ordering> {
    match (left.kind, right.kind) {
        (Kind::Def(left), Kind::Def(right)) => {
            Some(if left == right { Ordering::Equal } else { Ordering::Less })
        }
        (Kind::String(left) | Kind::Code(left), _) => Some(left.cmp(right.as_str()?)),
        _ => Some(left.as_int()?.cmp(&right.as_int()?)),
    }
}

impl<'a> Evaluator<'a> {
    /// The value of the operator if it can be had, and otherwise the operation.
    pub fn apply(
        &mut self,
        operator: Operator,
        operands: &[Expr<'a>],
        ty: Type<'a>,
        position: u32,
        context: Context,
    ) -> Result<Expr<'a>> {
        self.position = position;
        let folded = self.fold(operator, operands, ty, Span::at(position), context)?;
        Ok(folded.unwrap_or_else(|| self.builder.operation(operator, operands, ty, position)))
    }

    pub(super) fn fold(
        &mut self,
        operator: Operator,
        operands: &[Expr<'a>],
        ty: Type<'a>,
        span: Span,
        context: Context,
    ) -> Folded<'a> {
        use Operator::*;
        let first = operands[0];
        let truth = |value: bool| self.builder.int(value.into());
        Ok(Some(match operator {
            Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl => self.builder.int(self.arithmetic(
                operator,
                known!(first.as_int()),
                known!(operands[1].as_int()),
                span,
            )?),
            Eq => bit(known!(compare(first, operands[1])).is_eq()),
            Ne => bit(known!(compare(first, operands[1])).is_ne()),
            Lt => bit(known!(compare(first, operands[1])).is_lt()),
            Le => bit(known!(compare(first, operands[1])).is_le()),
            Gt => bit(known!(compare(first, operands[1])).is_gt()),
            Ge => bit(known!(compare(first, operands[1])).is_ge()),
            Not => truth(known!(first.as_int()) == 0),
            LogTwo => match known!(first.as_int()) {
                number @ ..=0 => {
                    return self.fail(span, format!("'!logtwo' needs a positive number, not {number}"));
                }
                number => self.builder.int(number.ilog2().into()),
            },
            If => operands[1 + usize::from(known!(first.as_int()) == 0)],
            Cond => {
                for case in operands.chunks_exact(2) {
                    if known!(case[0].as_int()) != 0 {
                        return Ok(self.cast(case[1], ty, span.start));
                    }
                }
                return self.fail(span, "no condition of this '!cond' is true");
            }
            Size | Empty => {
                let size = match first.kind {
                    Kind::List(elements) => elements.len(),
                    Kind::Dag(parts) => parts.len() / 2 - 1,
                    _ => known!(first.as_str()).len(),
                };
                if operator == Size { self.builder.int(size as i64) } else { truth(size == 0) }
            }
            Initialized => truth(!known!(first.concrete.then_some(first)).is_unset()),
            Cast => return self.fold_cast(first, ty, span, context),
            IsA => truth(known!(self.has_type(operands[1], first.ty))),
            Exists => match self.find_def(known!(operands[1].as_str()), context) {
                Some(def) => {
                    let def = self.reference(def);
                    self.builder.int(self.database.is_a(def.ty, first.ty).into())
                }
                None => truth(known!(context.is_final.then_some(false))),
            },
            StrConcat | Interleave | Subst | Substr | Find | ToLower | ToUpper | Repr | Match | Instances => {
                return self.fold_string(operator, operands, ty, span, context);
            }
            Head | Tail | ListConcat | ListSplat | ListRemove | ListFlatten | Range | Through | Element
            | Slice => {
                return self.fold_list(operator, operands, ty, span);
            }
            Foreach | Filter | Foldl => return self.fold_loop(operator, operands, ty, span, context),
            Con | Dag | GetDagArg | GetDagName | GetDagOp | GetDagOpName | SetDagArg | SetDagName
            | SetDagOp | SetDagOpName => {
                return self.fold_dag(operator, operands, ty, span);
            }
        }))
    }

    /// `record.name`, if the record and that field are known.
    pub fn field_of(
        &self,
        record: Expr<'a>,
        name: Symbol,
        ty: Type<'a>,
        position: u32,
        context: Context,
    ) -> Result<Expr<'a>> {
        if let Kind::Def(def) = record.kind {
            if context.record == Some(def) {
                let name = self.database.symbols.text(name);
                return self.fail(
                    Span::at(position),
                    format!("a def cannot read its own field '{name}' through its name"),
                );
            }
            if let Some(field) = self.database[def].field(name).filter(|field| field.value.concrete) {
                return Ok(field.value);
            }
        }
        Ok(self.builder.node_at(Kind::FieldOf(self.builder.arena.alloc([record]), name), ty, position))
    }

    fn arithmetic(&self, operator: Operator, left: i64, right: i64, span: Span) -> Result<i64> {
        Ok(match operator {
            Operator::Add => left.wrapping_add(right),
            Operator::Sub => left.wrapping_sub(right),
            Operator::Mul => left.wrapping_mul(right),
            Operator::And => left & right,
            Operator::Or => left | right,
            Operator::Xor => left ^ right,
            Operator::Div if right == 0 => return self.fail(span, "division by zero"),
            Operator::Div => {
                return left
                    .checked_div(right)
                    .map_or_else(|| self.fail(span, "this division overflows"), Ok);
            }
            _ if !(0..64).contains(&right) => {
                return self.fail(span, format!("a shift by {right} is outside 0...63"));
            }
            Operator::Shl => left << right,
            Operator::Sra => left >> right,
            _ => (left.cast_unsigned() >> right).cast_signed(),
        })
    }

    /// `None` if the value may yet turn out to be a def of that type.
    fn has_type(&self, value: Expr<'a>, ty: Type<'a>) -> Option<bool> {
        if self.database.converts(value.ty, ty) {
            return Some(true);
        }
        let may_narrow =
            ty.is_record() && self.database.converts(ty, value.ty) && !matches!(value.kind, Kind::Def(_));
        (!may_narrow && !value.is_unset()).then_some(false)
    }

    /// A def finds itself only at the end, when all its classes are known.
    fn find_def(&self, name: &str, context: Context) -> Option<RecordId> {
        self.database
            .def(name)
            .or(context.record.filter(|&record| context.is_final && self.database.name(record) == name))
    }

    fn fold_cast(&mut self, value: Expr<'a>, ty: Type<'a>, span: Span, context: Context) -> Folded<'a> {
        match (value.kind, ty) {
            (Kind::Def(def), TypeKind::String) => Ok(Some(self.builder.text(self.database.name(def), false))),
            (Kind::Int(_) | Kind::Bit(_) | Kind::Bits(_), TypeKind::String) => {
                Ok(value.as_int().map(|number| self.builder.string(&number.to_string())))
            }
            (Kind::String(name) | Kind::Code(name), TypeKind::Record(_)) => {
                match self.find_def(name, context) {
                    Some(def) => {
                        let def = self.reference(def);
                        if !self.database.is_a(def.ty, ty) {
                            return self.fail(span, self.mismatch(def, ty));
                        }
                        Ok(Some(def))
                    }
                    None if context.is_final => {
                        let known = self.database.symbols.names(|meanings| meanings.def.is_some());
                        self.fail_unknown(span, format!("there is no def named '{name}'"), name, known)
                    }
                    None => Ok(None),
                }
            }
            _ => Ok(self.convert(value, ty)),
        }
    }

    /// The message for a value that is not of type `ty`.
    #[cold]
    pub fn mismatch(&self, value: Expr<'a>, ty: Type<'a>) -> String {
        format!(
            "expected a value of type '{}', found {}",
            self.database.show_type(ty),
            self.database.describe(value)
        )
    }
}
