//! Reads the `!` operators, checks their operands and works out their types.

use smallvec::SmallVec;
use tilec_diagnostics::Span;

use super::{Parser, Scope};
use crate::eval::Result;
use crate::model::{
    ANY_RECORD, BIT, DAG, Expr, INT, INT_LIST, Kind, Operator, STRING, Symbol, Type, TypeKind, UNKNOWN,
};
use crate::syntax::TokenKind;

/// What an operand must be.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Anything,
    /// Anything but `?`.
    Typed,
    Number,
    Text,
    TextOrUnset,
    List,
    ListOrUnset,
    Dag,
    Record,
    /// A list, a dag or a string.
    Sized,
    /// A number or a string.
    Ordered,
    /// A number, a string or a record.
    Comparable,
    NumberOrList,
}

impl Need {
    /// `None` if `ty` will do, and otherwise what is wanted.
    fn refuses(self, ty: Type<'_>) -> Option<&'static str> {
        let (text, list, unset) = (ty == STRING, ty.element().is_some(), ty == UNKNOWN);
        let (accepted, wanted) = match self {
            Self::Anything => (true, ""),
            Self::Typed => (!unset, "a value with a type"),
            Self::Number => (ty.is_number(), "a number"),
            Self::Text | Self::TextOrUnset => (text || (unset && self == Self::TextOrUnset), "a string"),
            Self::List | Self::ListOrUnset => (list || (unset && self == Self::ListOrUnset), "a list"),
            Self::Dag => (ty == DAG, "a dag"),
            Self::Record => (ty.is_record(), "a record"),
            Self::Sized => (list || text || ty == DAG, "a list, a dag or a string"),
            Self::Ordered => (ty.is_number() || text, "a number or a string"),
            Self::Comparable => (ty.is_number() || text || ty.is_record(), "a number, a string or a record"),
            Self::NumberOrList => (ty.is_number() || list, "a number or a list"),
        };
        (!accepted).then_some(wanted)
    }
}

/// The operands of an operator: what each must be, and how many of them must be there.
fn signature(operator: Operator) -> (&'static [Need], usize) {
    use Need::{
        Anything, Comparable, List, ListOrUnset, Number, NumberOrList, Ordered, Record, Sized, Text,
        TextOrUnset, Typed,
    };
    use Operator::*;
    match operator {
        Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl => (&[Number, Number], 2),
        Not | LogTwo => (&[Number], 1),
        Eq | Ne => (&[Comparable, Comparable], 2),
        Lt | Le | Gt | Ge => (&[Ordered, Ordered], 2),
        If => (&[Number, Anything, Anything], 3),
        Size | Empty => (&[Sized], 1),
        Head | Tail | ListFlatten => (&[List], 1),
        ListConcat | ListRemove => (&[List, List], 2),
        ListSplat => (&[Typed, Number], 2),
        Range => (&[NumberOrList, Number, Number], 1),
        Interleave => (&[List, Text], 2),
        StrConcat | Match => (&[Text, Text], 2),
        ToLower | ToUpper | Exists => (&[Text], 1),
        Instances => (&[Text], 0),
        Subst => (&[Typed, Typed, Typed], 3),
        Substr => (&[Text, Number, Number], 2),
        Find => (&[Text, Text, Number], 2),
        Con => (&[Need::Dag, Need::Dag], 2),
        Dag => (&[Anything, ListOrUnset, ListOrUnset], 3),
        GetDagOp | GetDagOpName => (&[Need::Dag], 1),
        GetDagArg | GetDagName => (&[Need::Dag, Ordered], 2),
        SetDagOp => (&[Need::Dag, Record], 2),
        SetDagOpName => (&[Need::Dag, TextOrUnset], 2),
        SetDagArg => (&[Need::Dag, Ordered, Anything], 3),
        SetDagName => (&[Need::Dag, Ordered, TextOrUnset], 3),
        Cast | IsA | Repr | Initialized | Cond | Foreach | Filter | Foldl | Element | Slice | Through => {
            (&[Anything], 1)
        }
    }
}

/// Whether the operator takes any number of operands, which group to the right.
fn is_variadic(operator: Operator) -> bool {
    use Operator::*;
    matches!(operator, Add | Mul | And | Or | Xor | StrConcat | ListConcat | Con)
}

type Operands<'a> = SmallVec<[Expr<'a>; 4]>;

impl<'a> Parser<'a> {
    /// Reads what follows the operator's name.
    pub(super) fn operation(
        &mut self,
        operator: Operator,
        hint: Option<Type<'a>>,
        span: Span,
    ) -> Result<Expr<'a>> {
        use Operator::*;
        let is_typed = matches!(operator, Cast | IsA | Exists | Instances | GetDagArg)
            || (operator == GetDagOp && self.peek() == TokenKind::Less);
        let written = if is_typed { self.type_in_angles()? } else { ANY_RECORD };
        if matches!(operator, Exists | Instances | GetDagOp) && !written.is_record() {
            return self.fail(span, format!("'!{}' needs a class between '<' and '>'", operator.spelling()));
        }
        self.expect(TokenKind::LeftParen)?;
        match operator {
            Cond => return self.cond(hint, span),
            Foreach | Filter => return self.foreach_operator(operator, hint, span),
            Foldl => return self.foldl(span),
            _ => {}
        }
        let (mut operands, common) = self.operands(operator, hint, span)?;
        self.supply_defaults(operator, &mut operands, span)?;
        if matches!(operator, IsA | Exists | Instances) {
            operands.insert(0, self.builder.node(Kind::TypeOperand, written));
        }
        let first = operands[0];
        let ty = match operator {
            Cast | GetDagOp | GetDagArg => written,
            Eq | Ne | Lt | Le | Gt | Ge | Match => BIT,
            StrConcat | Interleave | Substr | ToLower | ToUpper | Repr | GetDagName | GetDagOpName => STRING,
            Con | Dag | SetDagOp | SetDagOpName | SetDagArg | SetDagName => DAG,
            If | ListConcat | ListRemove => common.unwrap_or(UNKNOWN),
            Subst => operands[2].ty,
            Head => first
                .as_list()
                .and_then(<[_]>::first)
                .map(|head| head.ty)
                .or(first.ty.element())
                .unwrap_or(UNKNOWN),
            Tail => first.ty,
            ListFlatten => first.ty.element().filter(|inner| inner.element().is_some()).unwrap_or(first.ty),
            ListSplat => self.builder.list_type(first.ty),
            Instances => self.builder.list_type(written),
            Range => INT_LIST,
            _ => INT,
        };
        while is_variadic(operator) && operands.len() > 2 {
            let last = operands.len() - 2;
            operands[last] = self.apply(operator, &operands[last..], ty, span)?;
            operands.pop();
        }
        self.apply(operator, &operands, ty, span)
    }

    /// Reads the operands up to the `)`. Also returns the common type of those that must agree.
    fn operands(
        &mut self,
        operator: Operator,
        hint: Option<Type<'a>>,
        span: Span,
    ) -> Result<(Operands<'a>, Option<Type<'a>>)> {
        use Operator::*;
        let (needs, fewest) = signature(operator);
        let mut operands = Operands::new();
        let mut common =
            hint.filter(|ty| matches!(operator, ListConcat | ListRemove) && ty.element().is_some());
        self.separated(TokenKind::RightParen, |this| {
            let index = operands.len();
            let agrees = matches!(operator, ListConcat | ListRemove | Eq | Ne | Lt | Le | Gt | Ge)
                || (operator == If && index > 0);
            let hint = match operator {
                If | Subst if index > 0 => hint.or(common),
                ListConcat | ListRemove => common,
                _ => None,
            };
            let start = this.span();
            let operand = this.operand(operator, needs[index.min(needs.len() - 1)], hint)?;
            if agrees
                && !(operand.ty.is_number() && operator != If && common.is_some_and(|ty| ty.is_number()))
            {
                common = this.unify(common, operand, start)?;
            }
            operands.push(operand);
            Ok(())
        })?;
        if operands.len() < fewest || (operands.len() > needs.len() && !is_variadic(operator)) {
            let count = match needs.len() {
                _ if is_variadic(operator) => format!("{fewest} or more operands"),
                1 if fewest == 1 => "1 operand".to_owned(),
                most if most == fewest => format!("{most} operands"),
                most => format!("{fewest} to {most} operands"),
            };
            return self
                .fail(span, format!("'!{}' takes {count}, not {}", operator.spelling(), operands.len()));
        }
        Ok((operands, common))
    }

    fn operand(&mut self, operator: Operator, need: Need, hint: Option<Type<'a>>) -> Result<Expr<'a>> {
        let start = self.span();
        let operand = self.value(hint)?;
        match need.refuses(operand.ty) {
            None => Ok(operand),
            Some(wanted) => {
                let found = self.evaluator.database.describe(operand);
                self.fail(
                    self.span_from(start),
                    format!("'!{}' needs {wanted}, not {found}", operator.spelling()),
                )
            }
        }
    }

    fn supply_defaults(&mut self, operator: Operator, operands: &mut Operands<'a>, span: Span) -> Result<()> {
        let builder = self.builder;
        match (operator, operands.as_slice()) {
            (Operator::Substr, [_, _]) => operands.push(builder.int(i64::MAX)),
            (Operator::Find, [_, _]) => operands.push(builder.int(0)),
            (Operator::Instances, []) => operands.push(builder.text(".*", false)),
            (Operator::Range, &[end]) => {
                let end =
                    if end.ty.is_number() { end } else { self.apply(Operator::Size, &[end], INT, span)? };
                *operands = Operands::from_slice(&[builder.int(0), end, builder.int(1)]);
            }
            (Operator::Range, [list, ..]) if !list.ty.is_number() => {
                return self.fail(span, "'!range' of a list takes no other operand");
            }
            (Operator::Range, [_, _]) => operands.push(builder.int(1)),
            _ => {}
        }
        Ok(())
    }

    fn cond(&mut self, hint: Option<Type<'a>>, span: Span) -> Result<Expr<'a>> {
        let (mut operands, mut common) = (Operands::new(), None);
        self.separated(TokenKind::RightParen, |this| {
            operands.push(this.operand(Operator::Cond, Need::Number, None)?);
            this.expect(TokenKind::Colon)?;
            let start = this.span();
            let value = this.value(hint.or(common).filter(|_| this.is_at_empty_list()))?;
            common = this.unify(common, value, start)?;
            operands.push(value);
            Ok(())
        })?;
        match common {
            Some(ty) => self.apply(Operator::Cond, &operands, ty, span),
            None => self.fail(span, "'!cond' needs a case whose value has a type"),
        }
    }

    /// Reads `name,` and returns the operand that declares the variable.
    fn binder(&mut self) -> Result<(Symbol, Expr<'a>)> {
        let (name, span) = self.name("the name of a variable")?;
        if self.record.is_some_and(|id| self.evaluator.database[id].field(name).is_some()) {
            return self.fail(span, format!("the variable '{}' has the name of a field", self.text(name)));
        }
        self.expect(TokenKind::Comma)?;
        Ok((name, self.builder.node(Kind::Binder(name), UNKNOWN)))
    }

    fn variable(&self, name: Symbol, ty: Type<'a>) -> Scope<'a> {
        Scope::Variable(name, self.builder.node(Kind::Variable(name), ty))
    }

    fn foreach_operator(
        &mut self,
        operator: Operator,
        hint: Option<Type<'a>>,
        span: Span,
    ) -> Result<Expr<'a>> {
        let (name, binder) = self.binder()?;
        let start = self.span();
        let list = self.value(None)?;
        let element_type = match *list.ty {
            TypeKind::List(element) => element,
            TypeKind::Dag if operator == Operator::Foreach => DAG,
            _ => {
                let found = self.evaluator.database.describe(list);
                return self.fail(
                    self.span_from(start),
                    format!("'!{}' needs a list, not {found}", operator.spelling()),
                );
            }
        };
        self.expect(TokenKind::Comma)?;
        let (need, hint) = if operator == Operator::Filter {
            (Need::Number, None)
        } else {
            (Need::Typed, hint.and_then(|ty| ty.element()))
        };
        let body =
            self.scoped(&[self.variable(name, element_type)], |this| this.operand(operator, need, hint))?;
        self.expect(TokenKind::RightParen)?;
        let ty = if operator == Operator::Foreach && list.ty != DAG {
            self.builder.list_type(body.ty)
        } else {
            list.ty
        };
        self.apply(operator, &[binder, list, body], ty, span)
    }

    fn foldl(&mut self, span: Span) -> Result<Expr<'a>> {
        let initial = self.operand(Operator::Foldl, Need::Typed, None)?;
        self.expect(TokenKind::Comma)?;
        let list = self.operand(Operator::Foldl, Need::List, None)?;
        self.expect(TokenKind::Comma)?;
        let ((total, total_binder), (element, element_binder)) = (self.binder()?, self.binder()?);
        let scopes =
            [self.variable(total, initial.ty), self.variable(element, list.ty.element().unwrap_or(UNKNOWN))];
        let start = self.span();
        let body = self.scoped(&scopes, |this| this.value(None))?;
        if !self.evaluator.database.converts(body.ty, initial.ty) {
            return self.fail(self.span_from(start), self.evaluator.mismatch(body, initial.ty));
        }
        self.expect(TokenKind::RightParen)?;
        self.apply(Operator::Foldl, &[initial, list, total_binder, element_binder, body], initial.ty, span)
    }
}
