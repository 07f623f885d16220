//! Reads the statements that stand outside records.

use tilec_diagnostics::Span;

use super::{Parser, Scope};
use crate::eval::{Defset, Entry, Let, Loop, Result, Use};
use crate::model::{BIT, Expr, INT_LIST, Kind, Operator, RecordId, RecordKind, Symbol, bit};
use crate::syntax::TokenKind;

impl<'a> Parser<'a> {
    pub(super) fn statement(&mut self) -> Result<()> {
        let (keyword, span) = (self.peek(), self.span());
        let parse = match keyword {
            TokenKind::Assert | TokenKind::Dump => {
                return self.check().and_then(|check| self.add_entry(Entry::Check(check)));
            }
            TokenKind::Defvar => return self.defvar(),
            TokenKind::Class | TokenKind::Multiclass | TokenKind::Defset | TokenKind::Deftype
                if self.multiclass.is_some() =>
            {
                return self.fail(span, format!("{} is not allowed inside a multiclass", keyword.describe()));
            }
            TokenKind::Class | TokenKind::Multiclass if !self.loops.is_empty() => {
                return self
                    .fail(span, format!("{} is not allowed inside 'foreach' or 'if'", keyword.describe()));
            }
            TokenKind::Class => Self::class,
            TokenKind::Def => Self::def,
            TokenKind::Defm => Self::defm,
            TokenKind::Defset => Self::defset,
            TokenKind::Deftype => Self::deftype,
            TokenKind::Foreach => Self::foreach,
            TokenKind::If => Self::if_statement,
            TokenKind::Let => Self::let_statement,
            TokenKind::Multiclass => Self::multiclass,
            _ => return self.expected("a statement such as 'class' or 'def'"),
        };
        self.advance();
        self.nested(parse)
    }

    /// Hands a finished statement to the loop or multiclass around it, or else makes it take effect.
    pub(super) fn add_entry(&mut self, entry: Entry<'a>) -> Result<()> {
        match (self.loops.last_mut(), &mut self.multiclass, entry) {
            (None, Some((_, entries)), Entry::Loop(body)) => return self.evaluator.unroll(&body, entries),
            (Some(entries), _, entry) | (None, Some((_, entries)), entry) => entries.push(entry),
            (None, None, entry) => return self.evaluator.execute(entry),
        }
        Ok(())
    }

    /// Reads one statement, or several in braces.
    fn statements(&mut self) -> Result<()> {
        if self.peek() == TokenKind::LeftBrace {
            self.block(Self::statement).map(drop)
        } else {
            self.statement()
        }
    }

    fn let_statement(&mut self) -> Result<()> {
        let mut lets = Vec::new();
        self.separated(TokenKind::In, |this| {
            let (name, span) = this.name("the name of a field")?;
            let bits = match this.peek() {
                TokenKind::Less | TokenKind::LeftBrace => {
                    let close = if this.advance().kind == TokenKind::Less {
                        TokenKind::Greater
                    } else {
                        TokenKind::RightBrace
                    };
                    this.bit_numbers(close)?
                }
                _ => Vec::new(),
            };
            this.expect(TokenKind::Equals)?;
            lets.push(Let { name, bits, value: this.value(None)?, span });
            Ok(())
        })?;
        let outer = self.lets.len();
        self.lets.append(&mut lets);
        let result = if self.peek() == TokenKind::LeftBrace {
            self.scoped(&[], Self::statements)
        } else {
            self.statement()
        };
        self.lets.truncate(outer);
        result
    }

    fn foreach(&mut self) -> Result<()> {
        let (name, span) = self.name("the name of the loop's variable")?;
        self.expect(TokenKind::Equals)?;
        let start = self.span();
        let list = if self.eat(TokenKind::LeftBrace) {
            self.ranges(TokenKind::RightBrace).map(|numbers| self.number_list(&numbers))?
        } else {
            match self.value(None)? {
                list if list.ty.element().is_some() => list,
                first => self.range_from(first, start).map(|numbers| self.number_list(&numbers))?,
            }
        };
        self.expect(TokenKind::In)?;
        let variable = self.builder.node(Kind::Variable(name), list.ty.element().unwrap_or(list.ty));
        self.loop_body(Some(name), &[Scope::Variable(name, variable)], list, span)
    }

    fn number_list(&self, numbers: &[i64]) -> Expr<'a> {
        self.builder
            .list(&numbers.iter().map(|&number| self.builder.int(number)).collect::<Vec<_>>(), INT_LIST)
    }

    fn if_statement(&mut self) -> Result<()> {
        let start = self.span();
        let condition = self.value(None)?;
        let span = self.span_from(start);
        self.expect(TokenKind::Then)?;
        let ty = self.builder.list_type(BIT);
        let (once, never) = (self.builder.list(&[bit(true)], ty), self.builder.list(&[], ty));
        let list = self.apply(Operator::If, &[condition, once, never], ty, span)?;
        self.loop_body(None, &[], list, span)?;
        if self.eat(TokenKind::Else) {
            let list = self.apply(Operator::If, &[condition, never, once], ty, span)?;
            self.loop_body(None, &[], list, span)?;
        }
        Ok(())
    }

    fn loop_body(
        &mut self,
        variable: Option<Symbol>,
        scopes: &[Scope<'a>],
        list: Expr<'a>,
        span: Span,
    ) -> Result<()> {
        self.loops.push(Vec::new());
        let result = self.scoped(scopes, Self::statements);
        let entries = self.loops.pop().unwrap_or_default();
        result.and_then(|()| self.add_entry(Entry::Loop(Loop { variable, list, entries, span })))
    }

    fn defset(&mut self) -> Result<()> {
        let start = self.span();
        let ty = self.parse_type()?;
        let Some(element_type) = ty.element().filter(|element| element.is_record()) else {
            return self.fail(self.span_from(start), "a defset must be a list of records");
        };
        let (name, span) = self.name("the name of the defset")?;
        self.expect(TokenKind::Equals)?;
        self.evaluator.defsets.push(Defset { element_type, elements: Vec::new(), span });
        let result = self.block(Self::statement);
        let elements = self.evaluator.defsets.pop().map(|defset| defset.elements).unwrap_or_default();
        result?;
        self.define_variable(name, span, self.builder.list(&elements, ty), true)
    }

    fn deftype(&mut self) -> Result<()> {
        let (name, span) = self.name("the name of the type")?;
        let meanings = &self.evaluator.database.symbols[name];
        if meanings.type_alias.is_some() || meanings.class.is_some() {
            return self.fail(span, format!("the type '{}' already exists", meanings.text));
        }
        self.expect(TokenKind::Equals)?;
        let start = self.span();
        let ty = self.parse_type()?;
        if ty.is_record() {
            return self.fail(start, "'deftype' cannot name a class");
        }
        self.evaluator.database.symbols[name].type_alias = Some(ty);
        self.expect(TokenKind::Semicolon)
    }

    fn multiclass(&mut self) -> Result<()> {
        let (name, span) = self.name("the name of the multiclass")?;
        if let Some(earlier) = self.evaluator.database.symbols[name].multiclass {
            let message = format!("the multiclass '{}' already exists", self.text(name));
            return self.evaluator.fail_with_note(
                span,
                message,
                self.evaluator.database[earlier].span,
                "its first definition is here",
            );
        }
        let id = self.new_template(RecordKind::Multiclass, name, span);
        self.evaluator.database.symbols[name].multiclass = Some(id);
        self.multiclass = Some((id, Vec::new()));
        let result = self.scoped(&[Scope::Record(id)], |this| this.multiclass_body(id));
        let entries = self.multiclass.take().map(|(_, entries)| entries).unwrap_or_default();
        self.evaluator.multiclasses.insert(id, entries.into());
        if result.is_ok() {
            self.warn_of_unused_parameters(id);
        } else {
            self.evaluator.damaged.insert(id);
        }
        result
    }

    fn multiclass_body(&mut self, id: RecordId) -> Result<()> {
        self.parameters(id)?;
        let inherits = self.eat(TokenKind::Colon);
        while let Some(name) = self.multiclass_name_variable().filter(|_| inherits) {
            let mut inherited = self.multiclass_use(name, Use::Inheritance)?;
            self.multiclass.iter_mut().for_each(|(_, entries)| entries.append(&mut inherited));
            if !self.eat(TokenKind::Comma) {
                break;
            }
        }
        if inherits && self.eat(TokenKind::Semicolon) {
            return Ok(());
        }
        self.block(Self::statement)?;
        self.refuse_semicolon()
    }

    /// Reads `Multiclass<arguments>` and expands it.
    fn multiclass_use(&mut self, name: Expr<'a>, usage: Use) -> Result<Vec<Entry<'a>>> {
        let span = self.span();
        let multiclass = self.multiclass_name()?;
        let arguments = self.arguments(multiclass, span)?;
        self.evaluator.expand_multiclass(multiclass, &arguments, name, span, usage)
    }

    fn defm(&mut self) -> Result<()> {
        let position = self.span().start;
        let name = self.record_name()?.unwrap_or_else(|| {
            let name = self.evaluator.new_anonymous_name();
            self.multiclass_name_variable()
                .map_or(name, |prefix| self.evaluator.join_strings(prefix, name, position))
        });
        self.expect(TokenKind::Colon)?;
        let usage = if self.multiclass.is_none() && self.loops.is_empty() {
            Use::TopLevelDefm
        } else {
            Use::InnerDefm
        };
        let mut entries = self.multiclass_use(name, usage)?;
        let mut in_classes = false;
        while self.eat(TokenKind::Comma) {
            in_classes |= matches!(self.peek(), TokenKind::Name(name) if self.evaluator.database.symbols[name].class.is_some());
            if !in_classes {
                entries.append(&mut self.multiclass_use(name, usage)?);
                continue;
            }
            let span = self.span();
            let class = self.class_name()?;
            let arguments = self.arguments(class, span)?;
            for entry in &entries {
                entry.try_each_def(&mut |id| self.evaluator.inherit(id, class, &arguments, span))?;
            }
        }
        self.expect(TokenKind::Semicolon)?;
        for entry in entries {
            entry.try_each_def(&mut |id| self.apply_lets(id))?;
            self.add_entry(entry)?;
        }
        Ok(())
    }
}
