//! Reads the parameters of classes and multiclasses, and the arguments given for them.

use smallvec::SmallVec;
use tilec_diagnostics::{Diagnostic, Severity, Span};

use super::Parser;
use crate::eval::Result;
use crate::model::{Expr, Kind, Parameter, RecordData, RecordId, RecordKind, Symbol, UNSET, argument_at};
use crate::syntax::TokenKind;

pub(super) type Arguments<'a> = SmallVec<[Expr<'a>; 8]>;

impl<'a> Parser<'a> {
    pub(super) fn new_template(&mut self, kind: RecordKind, name: Symbol, span: Span) -> RecordId {
        let id = self.evaluator.database.add(RecordData::new(
            kind,
            self.builder.text(self.text(name), false),
            span,
        ));
        self.evaluator.database[id].name_variable = self.qualify(id, Symbol::NAME);
        id
    }

    fn qualify(&mut self, template: RecordId, name: Symbol) -> Symbol {
        let database = &mut self.evaluator.database;
        let separator = if database[template].kind == RecordKind::Class { ":" } else { "::" };
        let text = [database.name(template), separator, database.symbols.text(name)].concat();
        database.symbols.intern(self.builder.arena.alloc_str(&text))
    }

    /// Reads `<type name = default, ...>`, if it is there.
    pub(super) fn parameters(&mut self, template: RecordId) -> Result<()> {
        if !self.eat(TokenKind::Less) {
            return Ok(());
        }
        self.separated(TokenKind::Greater, |this| {
            this.eat(TokenKind::Field);
            let ty = this.parse_type()?;
            let (name, span) = this.declared_name()?;
            if this.evaluator.database[template].parameters.iter().any(|parameter| parameter.name == name) {
                return this.fail(
                    span,
                    format!("there is already a template parameter named '{}'", this.text(name)),
                );
            }
            let value = if this.eat(TokenKind::Equals) { this.value(Some(ty))? } else { UNSET };
            let Some(default) = this.evaluator.cast_for_field(value, ty, span.start) else {
                return this.fail(span, this.evaluator.mismatch(value, ty));
            };
            let parameter =
                Parameter { name, variable: this.qualify(template, name), ty, default, span, used: false };
            this.evaluator.database[template].parameters.push(parameter);
            Ok(())
        })
    }

    pub(super) fn declared_name(&mut self) -> Result<(Symbol, Span)> {
        match self.name("a name")? {
            (Symbol::NAME, span) => self.fail(span, "'NAME' is reserved for the name of the record"),
            declared => Ok(declared),
        }
    }

    pub(super) fn warn_of_unused_parameters(&mut self, template: RecordId) {
        let database = &self.evaluator.database;
        for parameter in database[template]
            .parameters
            .iter()
            .filter(|parameter| !parameter.used && self.evaluator.errors == 0)
        {
            let message = format!("unused template argument '{}'", database.symbols.text(parameter.variable));
            self.evaluator
                .messages
                .push(database.sources.locate(Diagnostic::new(Severity::Warning, message), parameter.span));
        }
    }

    /// Reads `<value, name = value, ...>`, if it is there. `span` is that of the template's name.
    pub(super) fn arguments(&mut self, template: RecordId, span: Span) -> Result<Arguments<'a>> {
        let mut arguments = Arguments::new();
        if self.eat(TokenKind::Less) {
            self.separated(TokenKind::Greater, |this| {
                arguments.push(this.argument(template, &arguments)?);
                Ok(())
            })?;
        }
        let record = &self.evaluator.database[template];
        if arguments.len() < record.parameters.len() {
            for (index, parameter) in record.parameters.iter().enumerate() {
                if !parameter.default.is_complete() && argument_at(&arguments, index).is_none() {
                    let message = format!(
                        "no value is given for the template argument '{}'",
                        self.text(parameter.variable)
                    );
                    return self.evaluator.fail_with_note(
                        span,
                        message,
                        parameter.span,
                        "it is declared here",
                    );
                }
            }
        }
        Ok(arguments)
    }

    fn argument(&mut self, template: RecordId, earlier: &[Expr<'a>]) -> Result<Expr<'a>> {
        let start = self.span();
        let database = &self.evaluator.database;
        let (parameters, owner) = (&database[template].parameters, database.name(template));
        let (index, named) = match (self.peek(), self.peek_second()) {
            (TokenKind::Name(name), TokenKind::Equals) => {
                let text = self.text(name);
                let Some(index) = parameters.iter().position(|parameter| parameter.name == name) else {
                    let known = parameters.iter().map(|parameter| self.text(parameter.name));
                    return self.evaluator.fail_unknown(
                        start,
                        format!("'{owner}' has no template argument '{text}'"),
                        text,
                        known,
                    );
                };
                if argument_at(earlier, index).is_some() {
                    return self.fail(start, format!("the template argument '{text}' is given twice"));
                }
                self.at += 2;
                (index, true)
            }
            _ if earlier.last().is_some_and(|last| matches!(last.kind, Kind::Named(..))) => {
                return self.fail(start, "a positional argument cannot follow a named one");
            }
            _ => (earlier.len(), false),
        };
        let Some(&parameter) = parameters.get(index) else {
            if self.evaluator.damaged.contains(&template) {
                return Err(None);
            }
            let message = format!("too many template arguments: '{owner}' takes {}", parameters.len());
            return self.evaluator.fail_with_note(
                start,
                message,
                database[template].span,
                "it is declared here",
            );
        };
        let value = self.value(Some(parameter.ty))?;
        match self.evaluator.cast(value, parameter.ty, start.start) {
            Some(value) if named => Ok(self.builder.named(value, index as u32)),
            Some(value) => Ok(value),
            None => {
                let message = self.evaluator.mismatch(value, parameter.ty);
                self.evaluator.fail_with_note(
                    self.span_from(start),
                    message,
                    parameter.span,
                    "the template argument is declared here",
                )
            }
        }
    }
}
