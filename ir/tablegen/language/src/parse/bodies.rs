//! Reads classes and defs: their superclasses and the items of their bodies.

use super::{Parser, Scope};
use crate::eval::{Entry, Let, Result};
use crate::model::{Check, Expr, Field, Kind, RecordData, RecordId, RecordKind, STRING, TypeKind, UNSET};
use crate::syntax::TokenKind;

impl<'a> Parser<'a> {
    pub(super) fn class(&mut self) -> Result<()> {
        let (name, span) = self.name("the name of the class")?;
        let database = &self.evaluator.database;
        let id = match database.symbols[name].class {
            Some(declared) => {
                let record = &database[declared];
                if !(record.fields.is_empty()
                    && record.superclasses.is_empty()
                    && record.parameters.is_empty())
                {
                    let message = format!("the class '{}' already exists", self.text(name));
                    return self.evaluator.fail_with_note(
                        span,
                        message,
                        record.span,
                        "its first definition is here",
                    );
                }
                self.evaluator.database[declared].span = span;
                declared
            }
            None if database.symbols[name].type_alias.is_some() => {
                return self.fail(span, format!("the type '{}' already exists", self.text(name)));
            }
            None => {
                let id = self.new_template(RecordKind::Class, name, span);
                let database = &mut self.evaluator.database;
                database.symbols[name].class = Some(id);
                database[id].order = (database.defs.len() + database.classes.len()) as u32;
                database.classes.push(id);
                id
            }
        };
        self.record_body(id)?;
        self.warn_of_unused_parameters(id);
        Ok(())
    }

    pub(super) fn def(&mut self) -> Result<()> {
        let (keyword, start) = (self.tokens[self.at - 1].span, self.span());
        let record = match self.record_name()? {
            Some(name) => RecordData::new(RecordKind::Def, name, self.span_from(start)),
            None => RecordData {
                anonymous: true,
                ..RecordData::new(RecordKind::Def, self.evaluator.new_anonymous_name(), keyword)
            },
        };
        let id = self.evaluator.database.add(record);
        self.record_body(id)?;
        self.add_entry(Entry::Def(id))
    }

    /// The name of a `def` or `defm`. In a multiclass it starts with `NAME`, unless it uses `NAME`.
    pub(super) fn record_name(&mut self) -> Result<Option<Expr<'a>>> {
        if matches!(self.peek(), TokenKind::Colon | TokenKind::Semicolon | TokenKind::LeftBrace) {
            return Ok(None);
        }
        let start = self.span();
        let name = self.name_value()?;
        if name.is_unset() {
            return Ok(None);
        } else if name.ty != STRING {
            return self.fail(self.span_from(start), self.evaluator.mismatch(name, STRING));
        }
        Ok(Some(match self.multiclass_name_variable() {
            Some(prefix) if !name.uses(&|used| Kind::Variable(used) == prefix.kind) => {
                self.evaluator.join_strings(prefix, name, start.start)
            }
            _ => name,
        }))
    }

    pub(super) fn multiclass_name_variable(&self) -> Option<Expr<'a>> {
        let (multiclass, _) = self.multiclass.as_ref()?;
        Some(self.builder.node(Kind::Variable(self.evaluator.database[*multiclass].name_variable), STRING))
    }

    fn record_body(&mut self, id: RecordId) -> Result<()> {
        self.record = Some(id);
        let result = self.scoped(&[Scope::Record(id)], |this| {
            if this.evaluator.database[id].kind == RecordKind::Class {
                this.parameters(id)?;
            }
            let mut more = this.eat(TokenKind::Colon);
            while more {
                let span = this.span();
                let class = this.class_name()?;
                let arguments = this.arguments(class, span)?;
                this.evaluator.inherit(id, class, &arguments, span)?;
                more = this.eat(TokenKind::Comma);
            }
            this.apply_lets(id)?;
            match this.peek() {
                TokenKind::Semicolon => this.at += 1,
                TokenKind::LeftBrace if this.block(Self::body_item)? => this.refuse_semicolon()?,
                _ if this.tokens[this.at - 1].kind == TokenKind::RightBrace && this.evaluator.errors > 0 => {
                    this.evaluator.damaged.insert(id);
                }
                _ => return this.expected("'{' or ';'"),
            }
            Ok(())
        });
        self.record = None;
        if result.is_err() {
            self.evaluator.damaged.insert(id);
        }
        result
    }

    pub(super) fn refuse_semicolon(&mut self) -> Result<()> {
        let span = self.span();
        if self.eat(TokenKind::Semicolon) {
            self.fail(span, "a body in braces takes no ';' after it")
        } else {
            Ok(())
        }
    }

    pub(super) fn apply_lets(&mut self, id: RecordId) -> Result<()> {
        self.lets.iter().try_for_each(|assignment| self.evaluator.assign(id, assignment)).map_err(
            |mut error| {
                let database = &self.evaluator.database;
                database.add_note(
                    error.as_mut()?,
                    format!("the 'let' applies to '{}'", database.show_name(id)),
                    database[id].span,
                );
                error
            },
        )
    }

    fn body_item(&mut self) -> Result<()> {
        let Some(id) = self.record else { return Err(None) };
        match self.peek() {
            TokenKind::Assert | TokenKind::Dump => {
                let check = self.check()?;
                self.evaluator.database[id].checks.push(check);
                return Ok(());
            }
            TokenKind::Defvar => return self.defvar(),
            TokenKind::Let => {
                self.advance();
                let (name, span) = self.name("the name of a field")?;
                let bits = if self.eat(TokenKind::LeftBrace) {
                    self.bit_numbers(TokenKind::RightBrace)?
                } else {
                    Vec::new()
                };
                self.expect(TokenKind::Equals)?;
                let field = self.evaluator.database[id].fields[self.evaluator.find_field(id, name, span)?];
                let ty = if bits.is_empty() {
                    field.ty
                } else {
                    self.builder.arena.alloc(TypeKind::Bits(bits.len() as u32))
                };
                let value = self.value(Some(ty))?;
                self.evaluator.assign(id, &Let { name, bits, value, span })?;
            }
            _ => {
                let open = self.eat(TokenKind::Field);
                let ty = self.parse_type()?;
                let (name, span) = self.declared_name()?;
                let mut block = self.scopes.iter().rev().take_while(|scope| !matches!(scope, Scope::Block));
                if block.any(|scope| matches!(scope, Scope::Variable(other, _) if *other == name)) {
                    return self.fail(span, format!("'{}' is already defined", self.text(name)));
                }
                let value = self.evaluator.cast_for_field(UNSET, ty, span.start).unwrap_or(UNSET);
                self.evaluator.declare(id, Field { name, ty, value, open }, span)?;
                if self.eat(TokenKind::Equals) {
                    let value = self.value(Some(ty))?;
                    self.evaluator.assign(id, &Let { name, bits: Vec::new(), value, span })?;
                }
            }
        }
        self.expect(TokenKind::Semicolon)
    }

    /// Reads `assert condition, message;` or `dump message;`.
    pub(super) fn check(&mut self) -> Result<Check<'a>> {
        let keyword = self.advance();
        let start = self.span();
        let first = self.value(None)?;
        let check = if keyword.kind == TokenKind::Assert {
            let span = self.span_from(start);
            self.expect(TokenKind::Comma)?;
            Check { condition: Some(first), message: self.value(None)?, span, origin: None }
        } else {
            let message = if first.ty.is_record() {
                self.apply(crate::model::Operator::Repr, &[first], STRING, start)?
            } else {
                first
            };
            Check { condition: None, message, span: keyword.span, origin: None }
        };
        self.expect(TokenKind::Semicolon)?;
        Ok(check)
    }

    pub(super) fn defvar(&mut self) -> Result<()> {
        self.advance();
        let (name, span) = self.name("the name of the variable")?;
        self.expect(TokenKind::Equals)?;
        let value = self.value(None)?;
        self.expect(TokenKind::Semicolon)?;
        self.define_variable(name, span, value, self.scopes.is_empty())
    }
}
