//! Computes the operators on dags. A dag's parts are pairs of a value and a name, the operator first.

use tilec_diagnostics::Span;

use super::fold::{Folded, known};
use super::resolve::Exprs;
use super::{Evaluator, Result};
use crate::model::{Expr, Kind, Operator, Type, UNSET};

fn as_name(value: Expr<'_>) -> Option<Expr<'_>> {
    (value.is_unset() || value.as_str().is_some()).then_some(value)
}

impl<'a> Evaluator<'a> {
    pub(super) fn fold_dag(
        &self,
        operator: Operator,
        operands: &[Expr<'a>],
        ty: Type<'a>,
        span: Span,
    ) -> Folded<'a> {
        if operator == Operator::Dag {
            return self.make_dag(operands[0], operands[1], operands[2], span);
        }
        let parts = known!(operands[0].as_dag());
        let replace = |index: usize, value| {
            let mut parts = Exprs::from_slice(parts);
            parts[index] = value;
            self.builder.dag(&parts)
        };
        let argument = || self.find_argument(parts, operands[1], span);
        Ok(Some(match operator {
            Operator::Con => return self.join_dags(parts, known!(operands[1].as_dag()), span),
            Operator::GetDagOp if !parts[0].concrete => return Ok(None),
            Operator::GetDagOp if self.database.is_a(parts[0].ty, ty) => parts[0],
            Operator::GetDagOp => return self.fail(span, self.mismatch(parts[0], ty)),
            Operator::GetDagOpName => parts[1],
            Operator::GetDagName => parts[known!(argument()?) + 1],
            Operator::GetDagArg => {
                let value = parts[known!(argument()?)];
                if self.database.converts(value.ty, ty) { value } else { UNSET }
            }
            Operator::SetDagOp if !matches!(operands[1].kind, Kind::Def(_)) => return Ok(None),
            Operator::SetDagOp => replace(0, operands[1]),
            Operator::SetDagOpName => replace(1, known!(as_name(operands[1]))),
            Operator::SetDagArg => replace(known!(argument()?), operands[2]),
            _ => replace(known!(argument()?) + 1, known!(as_name(operands[2]))),
        }))
    }

    /// The index in `parts` of the argument that a number or a name picks.
    fn find_argument(&self, parts: &[Expr<'a>], key: Expr<'a>, span: Span) -> Result<Option<usize>> {
        let names = parts.iter().skip(3).step_by(2).map(|name| name.as_str());
        let count = names.len();
        let index = if let Some(name) = key.as_str() {
            match names.clone().position(|other| other == Some(name)) {
                Some(index) => index,
                None => {
                    return self.fail_unknown(
                        span,
                        format!("the dag has no argument named '{name}'"),
                        name,
                        names.flatten(),
                    );
                }
            }
        } else {
            let index = known!(key.as_int());
            match usize::try_from(index).ok().filter(|&index| index < count) {
                Some(index) => index,
                None => {
                    return self
                        .fail(span, format!("the index {index} is outside a dag of {count} arguments"));
                }
            }
        };
        Ok(Some(2 * index + 2))
    }

    fn make_dag(&self, operator: Expr<'a>, values: Expr<'a>, names: Expr<'a>, span: Span) -> Folded<'a> {
        let count = known!(values.as_list().or(names.as_list())).len();
        let column = |list: Expr<'a>| {
            if list.is_unset() { Some(vec![UNSET; count]) } else { list.as_list().map(<[_]>::to_vec) }
        };
        let (values, names) = (known!(column(values)), known!(column(names)));
        if values.len() != names.len() {
            return self.fail(span, format!("'!dag' has {} values but {} names", values.len(), names.len()));
        }
        let mut parts = vec![operator, UNSET];
        for (value, name) in values.into_iter().zip(names) {
            parts.extend([value, known!(as_name(name))]);
        }
        Ok(Some(self.builder.dag(&parts)))
    }

    fn join_dags(&self, left: &[Expr<'a>], right: &[Expr<'a>], span: Span) -> Folded<'a> {
        let operator = match (left[0].kind, right[0].kind) {
            (Kind::Def(first), Kind::Def(second)) if first != second => {
                let (first, second) = (self.database.name(first), self.database.name(second));
                return self.fail(
                    span,
                    format!("'!con' joins dags with different operators, '{first}' and '{second}'"),
                );
            }
            (Kind::Def(_), Kind::Def(_) | Kind::Unset) => left[0],
            (Kind::Unset, Kind::Def(_) | Kind::Unset) => right[0],
            _ => return Ok(None),
        };
        let name = if left[1].is_unset() { right[1] } else { left[1] };
        Ok(Some(self.builder.dag(&[&[operator, name], &left[2..], &right[2..]].concat())))
    }
}
