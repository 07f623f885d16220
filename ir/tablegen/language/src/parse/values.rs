//! Reads values: literals, names, and the suffixes that slice, select and paste them.

use smallvec::SmallVec;
use tilec_diagnostics::Span;

use super::Parser;
use super::names::MOST_BITS;
use crate::eval::Result;
use crate::model::{BIT, Expr, INT, INT_LIST, Kind, Operator, STRING, Type, TypeKind, UNSET};
use crate::syntax::TokenKind;

type Values<'a> = SmallVec<[Expr<'a>; 8]>;

impl<'a> Parser<'a> {
    /// Reads a value. `hint` is the type wanted, which gives an empty list its type.
    pub(super) fn value(&mut self, hint: Option<Type<'a>>) -> Result<Expr<'a>> {
        self.nested(|this| this.value_with_suffixes(hint, false))
    }

    /// Reads the name of a record or the right side of a paste, where a global name stands for its own text.
    pub(super) fn name_value(&mut self) -> Result<Expr<'a>> {
        self.nested(|this| this.value_with_suffixes(None, true))
    }

    pub(super) fn apply(
        &mut self,
        operator: Operator,
        operands: &[Expr<'a>],
        ty: Type<'a>,
        span: Span,
    ) -> Result<Expr<'a>> {
        let value = self.evaluator.apply(operator, operands, ty, span.start, self.context())?;
        self.evaluator.check_limits(value, span)
    }

    fn value_with_suffixes(&mut self, hint: Option<Type<'a>>, is_name: bool) -> Result<Expr<'a>> {
        let start = self.span();
        let mut value = self.simple_value(hint, is_name)?;
        loop {
            self.evaluator.check_limits(value, start)?;
            value = match self.peek() {
                TokenKind::LeftBrace if !is_name => self.bit_slice(value)?,
                TokenKind::LeftBracket => self.list_slice(value)?,
                TokenKind::Dot => self.field(value)?,
                TokenKind::Paste => self.paste(value, hint)?,
                _ => return Ok(value),
            };
        }
    }

    fn simple_value(&mut self, hint: Option<Type<'a>>, is_name: bool) -> Result<Expr<'a>> {
        let (builder, span, at) = (self.builder, self.span(), self.at);
        Ok(match self.advance().kind {
            TokenKind::Number(number) => builder.int(number),
            TokenKind::True => builder.int(1),
            TokenKind::False => builder.int(0),
            TokenKind::Binary(number, width) => {
                let number = builder.int(number);
                builder.bits_from(width, |index| builder.bit_of(number, index))
            }
            TokenKind::Text(index) if matches!(self.peek(), TokenKind::Text(_)) => {
                let mut text = self.strings[index as usize].to_owned();
                while let TokenKind::Text(index) = self.peek() {
                    text.push_str(self.strings[index as usize]);
                    self.advance();
                }
                builder.string(&text)
            }
            TokenKind::Text(index) => builder.text(self.strings[index as usize], false),
            TokenKind::CodeText(index) => builder.text(self.strings[index as usize], true),
            TokenKind::Question => UNSET,
            TokenKind::Name(_) if self.peek() == TokenKind::Less => {
                self.at = at;
                let class = self.class_name()?;
                let arguments = self.arguments(class, span)?;
                let ty = self.evaluator.database.record_type(builder.arena, &[class]);
                self.evaluator.instance(class, &arguments, ty, span.start)?
            }
            TokenKind::Name(name) => match self.local(name) {
                Some(value) => value,
                None if is_name => builder.text(self.text(name), false),
                None => self.global(name, span)?,
            },
            TokenKind::LeftBrace => self.bits_literal()?,
            TokenKind::LeftBracket => self.list_literal(hint, span)?,
            TokenKind::LeftParen => self.dag_literal()?,
            TokenKind::Bang(operator) => self.operation(operator, hint, span)?,
            _ => {
                self.at = at;
                return self.expected("a value");
            }
        })
    }

    fn bits_literal(&mut self) -> Result<Expr<'a>> {
        let mut bits = Vec::new();
        self.separated(TokenKind::RightBrace, |this| {
            let span = this.span();
            let value = this.value(None)?;
            match (*value.ty, value.kind) {
                (TypeKind::Bits(width @ (0 | 2..)), _)
                | (TypeKind::Bits(width), Kind::Bits(_) | Kind::Variable(_)) => {
                    bits.extend((0..width).rev().map(|index| this.builder.bit_of(value, index)));
                }
                _ => match this.evaluator.cast(value, BIT, span.start) {
                    Some(bit) => bits.push(bit),
                    None => return this.fail(this.span_from(span), this.evaluator.mismatch(value, BIT)),
                },
            }
            this.evaluator.check_size(bits.len() as u64, span)
        })?;
        bits.reverse();
        Ok(self.builder.bits(self.builder.slice(&bits)))
    }

    fn list_literal(&mut self, hint: Option<Type<'a>>, start: Span) -> Result<Expr<'a>> {
        let wanted = hint.and_then(|ty| ty.element());
        let mut elements = Values::new();
        let mut common: Option<Type<'a>> = None;
        self.separated(TokenKind::RightBracket, |this| {
            let span = this.span();
            let element = this.value(wanted.or(common.filter(|_| this.is_at_empty_list())))?;
            common = this.unify(common, element, span)?;
            elements.push(element);
            Ok(())
        })?;
        let given = if self.peek() == TokenKind::Less { Some(self.type_in_angles()?) } else { None };
        for (found, required) in [(common, given), (given.or(common), wanted)] {
            if let (Some(found), Some(required)) = (found, required)
                && !self.evaluator.database.converts(found, required)
            {
                let database = &self.evaluator.database;
                let culprit = elements
                    .iter()
                    .find(|element| !element.is_unset() && !database.converts(element.ty, required));
                let found = culprit.map_or_else(
                    || format!("'{}'", database.show_type(found)),
                    |element| database.describe(element),
                );
                return self.fail(
                    self.span_from(start),
                    format!("expected elements of type '{}', found {found}", database.show_type(required)),
                );
            }
        }
        match given.or(common).or(wanted) {
            Some(element_type) => Ok(self.builder.list(&elements, self.builder.list_type(element_type))),
            None => {
                let error =
                    self.evaluator.diagnostic(self.span_from(start), "the type of this list is not known");
                Err(Some(Box::new(
                    error.with_help("write the type of its elements after it, as in '[]<int>'"),
                )))
            }
        }
    }

    /// Whether `[]` with no type is next.
    pub(super) fn is_at_empty_list(&self) -> bool {
        let kinds = self.tokens[self.at..].iter().map(|token| token.kind);
        kinds.clone().take(2).eq([TokenKind::LeftBracket, TokenKind::RightBracket])
            && kinds.clone().nth(2) != Some(TokenKind::Less)
    }

    /// The type that both the values so far and `value`, which starts at `start`, convert to.
    pub(super) fn unify(
        &self,
        so_far: Option<Type<'a>>,
        value: Expr<'a>,
        start: Span,
    ) -> Result<Option<Type<'a>>> {
        match so_far {
            _ if value.is_unset() => Ok(so_far),
            None => Ok(Some(value.ty)),
            Some(ty) => match self.evaluator.database.common_type(self.builder.arena, ty, value.ty) {
                None => self.fail(self.span_from(start), self.evaluator.mismatch(value, ty)),
                common => Ok(common),
            },
        }
    }

    fn dag_literal(&mut self) -> Result<Expr<'a>> {
        if !matches!(self.peek(), TokenKind::Name(_) | TokenKind::Question | TokenKind::Bang(_)) {
            return self.expected("the operator of the dag");
        }
        let (mut parts, position) = (Values::new(), self.span().start);
        self.dag_part(&mut parts)?;
        self.separated(TokenKind::RightParen, |this| this.dag_part(&mut parts))?;
        Ok(self.builder.dag_at(&parts, position))
    }

    fn dag_part(&mut self, parts: &mut Values<'a>) -> Result<()> {
        let is_bare = matches!(self.peek(), TokenKind::DagName(_));
        parts.push(if is_bare { UNSET } else { self.value(None)? });
        if is_bare || self.eat(TokenKind::Colon) {
            let TokenKind::DagName(name) = self.peek() else { return self.expected("a '$' name") };
            let position = self.advance().span.start;
            parts.push(self.builder.dag_name(self.text(name), position));
        } else {
            parts.push(UNSET);
        }
        Ok(())
    }

    fn bit_slice(&mut self, value: Expr<'a>) -> Result<Expr<'a>> {
        let start = self.advance().span;
        let numbers = self.bit_numbers(TokenKind::RightBrace)?;
        let width = match *value.ty {
            TypeKind::Bits(width) => width,
            TypeKind::Int => 64,
            _ => {
                return self.fail(
                    self.span_from(start),
                    format!("cannot take bits of {}", self.evaluator.database.describe(value)),
                );
            }
        };
        if let Some(number) = numbers.iter().find(|&&number| number >= width) {
            return self.fail(self.span_from(start), format!("bit {number} is outside 'bits<{width}>'"));
        }
        Ok(self
            .builder
            .bits_from(numbers.len() as u32, |index| self.builder.bit_of(value, numbers[index as usize])))
    }

    /// Reads ranges of bit numbers up to `close`, and returns the numbers last first.
    pub(super) fn bit_numbers(&mut self, close: TokenKind) -> Result<Vec<u32>> {
        let start = self.span();
        let numbers = self.ranges(close)?;
        match numbers.iter().find(|number| !(0..MOST_BITS).contains(number)) {
            Some(number) => self.fail(start, format!("{number} is not the number of a bit")),
            None => Ok(numbers.into_iter().rev().map(|number| number as u32).collect()),
        }
    }

    pub(super) fn ranges(&mut self, close: TokenKind) -> Result<Vec<i64>> {
        if self.peek() == close {
            return self.expected("a number or a range");
        }
        let mut numbers = Vec::new();
        self.separated(close, |this| {
            let start = this.span();
            let first = this.value(None)?;
            numbers.append(&mut this.range_from(first, start)?);
            this.evaluator.check_size(numbers.len() as u64, start)
        })?;
        Ok(numbers)
    }

    /// The numbers of the range that starts with `first`, which has been read.
    pub(super) fn range_from(&mut self, first: Expr<'a>, start: Span) -> Result<Vec<i64>> {
        let last = self.range_end()?.unwrap_or(first);
        let (Some(first), Some(last)) = (first.as_int(), last.as_int()) else {
            return self.fail(self.span_from(start), "expected a range of known numbers");
        };
        self.evaluator.check_size(first.abs_diff(last), self.span_from(start))?;
        Ok(if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() })
    }

    fn range_end(&mut self) -> Result<Option<Expr<'a>>> {
        match self.peek() {
            TokenKind::Ellipsis | TokenKind::Minus => {
                self.advance();
                self.value(None).map(Some)
            }
            // In the older form `3-5`, the dash is read as the sign of the second number.
            TokenKind::Number(negated @ ..=0) => {
                self.advance();
                Ok(Some(self.builder.int(negated.wrapping_neg())))
            }
            _ => Ok(None),
        }
    }

    fn list_slice(&mut self, list: Expr<'a>) -> Result<Expr<'a>> {
        let start = self.advance().span;
        let Some(element_type) = list.ty.element() else {
            return self.fail(start, format!("cannot index {}", self.evaluator.database.describe(list)));
        };
        // Runs of single indices, and the lists between them.
        let (mut singles, mut pieces) = (Values::new(), Values::new());
        self.separated(TokenKind::RightBracket, |this| {
            let span = this.span();
            let mut index = this.value(None)?;
            if let Some(last) = this.range_end()? {
                index = this.apply(Operator::Through, &[index, last], INT_LIST, span)?;
            }
            if index.ty.is_number() {
                singles.push(index);
            } else if index.ty.element().is_some_and(|element| element.is_number()) {
                pieces.extend(
                    (!singles.is_empty()).then(|| this.builder.list(&std::mem::take(&mut singles), INT_LIST)),
                );
                pieces.push(index);
            } else {
                return this.fail(this.span_from(span), this.evaluator.mismatch(index, INT));
            }
            Ok(())
        })?;
        let ends_in_comma = self.tokens[self.at - 2].kind == TokenKind::Comma;
        if let ([index], [], false) = (singles.as_slice(), pieces.as_slice(), ends_in_comma) {
            return self.apply(Operator::Element, &[list, index], element_type, start);
        }
        pieces.extend((!singles.is_empty()).then(|| self.builder.list(&singles, INT_LIST)));
        let Some((&first, rest)) = pieces.split_first() else { return self.fail(start, "expected an index") };
        let indices = rest
            .iter()
            .try_fold(first, |all, piece| self.apply(Operator::ListConcat, &[all, piece], INT_LIST, start))?;
        self.apply(Operator::Slice, &[list, indices], list.ty, start)
    }

    fn field(&mut self, record: Expr<'a>) -> Result<Expr<'a>> {
        self.advance();
        let (name, span) = self.name("the name of a field")?;
        let database = &self.evaluator.database;
        let owners = match (&record.kind, record.ty) {
            (Kind::Def(def), _) => std::slice::from_ref(def),
            (_, TypeKind::Record(classes)) => classes,
            _ => &[],
        };
        if let Some(field) = owners.iter().find_map(|&owner| database[owner].field(name)) {
            return self.evaluator.field_of(record, name, field.ty, span.start, self.context());
        }
        if owners.iter().any(|owner| self.evaluator.damaged.contains(owner)) {
            return Err(None);
        }
        let known =
            owners.iter().flat_map(|&owner| database[owner].fields.iter()).map(|field| self.text(field.name));
        let message = format!("{} has no field '{}'", database.describe(record), self.text(name));
        self.evaluator.fail_unknown(span, message, self.text(name), known)
    }

    fn paste(&mut self, left: Expr<'a>, hint: Option<Type<'a>>) -> Result<Expr<'a>> {
        let span = self.advance().span;
        let is_trailing =
            matches!(self.peek(), TokenKind::Colon | TokenKind::Semicolon | TokenKind::LeftBrace);
        if left.ty.element().is_some() {
            if is_trailing {
                return Ok(left);
            }
            let start = self.span();
            let right = self.value(hint)?;
            self.unify(Some(left.ty), right, start)?;
            return self.apply(Operator::ListConcat, &[left, right], left.ty, span);
        }
        let left = self.pasted_text(left, span)?;
        let right = if is_trailing { self.builder.text("", false) } else { self.name_value()? };
        let right = self.pasted_text(right, span)?;
        Ok(self.evaluator.join_strings(left, right, span.start))
    }

    fn pasted_text(&mut self, value: Expr<'a>, span: Span) -> Result<Expr<'a>> {
        match value.ty {
            TypeKind::String => Ok(value),
            TypeKind::Unknown => self.fail(span, "cannot paste '?'"),
            _ => self.apply(Operator::Cast, &[value], STRING, span),
        }
    }
}
