//! Computes the operators on lists.

use tilec_diagnostics::Span;

use super::fold::{Folded, compare, known};
use super::resolve::Exprs;
use super::{Context, Evaluator, Resolver, Result};
use crate::model::{Expr, INT_LIST, Kind, Operator, Type, UNSET};

/// An index out of range is no error yet: anonymous defs may have such fields as long as none is read.
fn element_at<'a>(elements: &[Expr<'a>], index: Expr<'a>) -> Option<Expr<'a>> {
    elements.get(usize::try_from(index.as_int()?).ok()?).copied()
}

impl<'a> Evaluator<'a> {
    pub(super) fn fold_list(
        &self,
        operator: Operator,
        operands: &[Expr<'a>],
        ty: Type<'a>,
        span: Span,
    ) -> Folded<'a> {
        let (builder, first) = (self.builder, operands[0]);
        match operator {
            Operator::ListSplat => {
                let count = known!(operands[1].as_int().filter(|_| !first.is_unset()));
                if count < 0 {
                    return self.fail(span, format!("the count {count} is negative"));
                }
                self.check_size(count.cast_unsigned(), span)?;
                return Ok(Some(builder.list(&vec![first; count as usize], builder.list_type(first.ty))));
            }
            Operator::Range => {
                let (start, end, step) =
                    (known!(first.as_int()), known!(operands[1].as_int()), known!(operands[2].as_int()));
                if step == 0 {
                    return self.fail(span, "the step of '!range' is zero");
                }
                let is_empty = if step > 0 { end <= start } else { end >= start };
                let count = if is_empty { 0 } else { end.abs_diff(start).div_ceil(step.unsigned_abs()) };
                return self.sequence(start, step, count, span).map(Some);
            }
            Operator::Through => {
                let (start, last) = (known!(first.as_int()), known!(operands[1].as_int()));
                let step = if start <= last { 1 } else { -1 };
                return self.sequence(start, step, last.abs_diff(start).saturating_add(1), span).map(Some);
            }
            _ => {}
        }
        let elements = known!(first.as_list());
        let mut result = Exprs::new();
        match operator {
            Operator::Head | Operator::Tail if elements.is_empty() => {
                return self.fail(span, format!("'!{}' of an empty list", operator.spelling()));
            }
            Operator::Head => return Ok(Some(elements[0])),
            Operator::Tail => return Ok(Some(builder.node(Kind::List(&elements[1..]), first.ty))),
            Operator::Element => return Ok(element_at(elements, operands[1])),
            Operator::ListConcat => {
                result.extend_from_slice(elements);
                result.extend_from_slice(known!(operands[1].as_list()));
            }
            Operator::ListRemove => {
                let unwanted = known!(operands[1].as_list());
                let is_unwanted = |element| {
                    unwanted.iter().any(|other| compare(element, other).is_some_and(|order| order.is_eq()))
                };
                known!((first.concrete && operands[1].concrete).then_some(()));
                result.extend(elements.iter().copied().filter(|&element| !is_unwanted(element)));
            }
            Operator::Slice => {
                for index in known!(operands[1].as_list()) {
                    result.push(known!(element_at(elements, index)));
                }
            }
            _ if first.ty.element().and_then(|inner| inner.element()).is_none() => return Ok(Some(first)),
            _ => {
                for inner in elements {
                    result.extend_from_slice(known!(inner.as_list()));
                }
                return Ok(Some(builder.list(&result, ty)));
            }
        }
        Ok(Some(builder.list(&result, first.ty)))
    }

    fn sequence(&self, start: i64, step: i64, count: u64, span: Span) -> Result<Expr<'a>> {
        self.check_size(count, span)?;
        let element = |index: usize| self.builder.int(start.wrapping_add(step.wrapping_mul(index as i64)));
        Ok(self
            .builder
            .node(Kind::List(self.builder.arena.alloc_slice_fill_with(count as usize, element)), INT_LIST))
    }

    /// `!foreach`, `!filter` and `!foldl`.
    pub(super) fn fold_loop(
        &mut self,
        operator: Operator,
        operands: &[Expr<'a>],
        ty: Type<'a>,
        span: Span,
        context: Context,
    ) -> Folded<'a> {
        if let [start, list, total, binder, body] = *operands {
            let mut value = start;
            for element in known!(list.as_list()) {
                value = self.with_values(&[(total, value), (binder, element)], body, context)?;
            }
            return Ok(Some(value));
        }
        let (binder, list, body) = (operands[0], operands[1], operands[2]);
        if let Some(parts) = list.as_dag() {
            return self.map_dag(binder, parts, body, context).map(Some);
        }
        let mut result = Exprs::new();
        let mut size = 0;
        for element in known!(list.as_list()) {
            let value = self.with_values(&[(binder, element)], body, context)?;
            if operator == Operator::Foreach {
                size += u64::from(value.size);
                self.check_size(size, span)?;
                result.push(value);
            } else if known!(value.as_int()) != 0 {
                result.push(element);
            }
        }
        Ok(Some(self.builder.list(&result, ty)))
    }

    fn map_dag(
        &mut self,
        binder: Expr<'a>,
        parts: &[Expr<'a>],
        body: Expr<'a>,
        context: Context,
    ) -> Result<Expr<'a>> {
        let mut result = Exprs::from_slice(parts);
        for (index, part) in parts.iter().enumerate().step_by(2) {
            result[index] = match part.as_dag() {
                Some(inner) if index > 0 => self.map_dag(binder, inner, body, context)?,
                _ => self.with_values(&[(binder, part)], body, context)?,
            };
        }
        if result.as_slice() != parts {
            result[1] = UNSET;
        }
        Ok(self.builder.dag(&result))
    }

    fn with_values(
        &mut self,
        values: &[(Expr<'a>, Expr<'a>)],
        body: Expr<'a>,
        context: Context,
    ) -> Result<Expr<'a>> {
        let mut resolver = Resolver::new(context.record);
        for &(binder, value) in values {
            if let Kind::Binder(name) = binder.kind {
                resolver.bind(name, value);
            }
        }
        self.resolve(body, &mut resolver)
    }
}
