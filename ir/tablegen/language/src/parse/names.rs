//! Finds what a name means: a variable, a class, a multiclass or a type.

use tilec_diagnostics::Span;

use super::{Parser, Scope};
use crate::eval::Result;
use crate::model::{
    BIT, DAG, Expr, INT, Kind, Operator, RecordId, RecordKind, STRING, Symbol, Type, TypeKind,
};
use crate::syntax::TokenKind;

/// The widest `bits` type.
pub(super) const MOST_BITS: i64 = 1 << 20;

impl<'a> Parser<'a> {
    /// The value of a name in the scopes around, leaving out the top level.
    pub(super) fn local(&mut self, name: Symbol) -> Option<Expr<'a>> {
        let variable = |name, ty| Some(self.builder.node(Kind::Variable(name), ty));
        for scope in self.scopes.iter().rev() {
            match *scope {
                Scope::Variable(declared, value) if declared == name => return Some(value),
                Scope::Record(id) => {
                    let record = &mut self.evaluator.database[id];
                    if let Some(field) = record.field(name) {
                        return variable(name, field.ty);
                    } else if let Some(parameter) =
                        record.parameters.iter_mut().find(|parameter| parameter.name == name)
                    {
                        parameter.used = true;
                        return variable(parameter.variable, parameter.ty);
                    } else if name == Symbol::NAME && record.kind != RecordKind::Def {
                        return variable(record.name_variable, STRING);
                    }
                }
                _ => {}
            }
        }
        None
    }

    pub(super) fn global(&mut self, name: Symbol, span: Span) -> Result<Expr<'a>> {
        let database = &self.evaluator.database;
        let meanings = &database.symbols[name];
        if let Some(value) = meanings.def.and_then(|def| database[def].reference).or(meanings.variable) {
            return Ok(value);
        }
        let text = meanings.text;
        // A def may name itself, but its type is only known at its end.
        if let Some(id) =
            self.record.filter(|&id| database[id].kind == RecordKind::Def && database.name(id) == text)
        {
            return Ok(self.builder.operation(
                Operator::Cast,
                &[database[id].name],
                self.evaluator.type_of(id),
                span.start,
            ));
        }
        if self.record.is_some_and(|id| self.evaluator.damaged.contains(&id)) {
            return Err(None);
        }
        if meanings.class.is_some() {
            let error = self.evaluator.diagnostic(span, format!("'{text}' is a class, not a value"));
            return Err(Some(Box::new(
                error.with_help(format!("write '{text}<>' to make an anonymous def of it")),
            )));
        }
        let mut locals = Vec::new();
        for scope in &self.scopes {
            match *scope {
                Scope::Block => {}
                Scope::Variable(name, _) => locals.push(name),
                Scope::Record(id) => {
                    locals.extend(database[id].fields.iter().map(|field| field.name));
                    locals.extend(database[id].parameters.iter().map(|parameter| parameter.name));
                }
            }
        }
        let globals =
            database.symbols.names(|meanings| meanings.def.is_some() || meanings.variable.is_some());
        let known = locals.into_iter().map(|name| self.text(name)).chain(globals);
        self.evaluator.fail_unknown(span, format!("'{text}' is not defined"), text, known)
    }

    /// Declares a `defvar` or `defset` in the innermost block, or at the top level.
    pub(super) fn define_variable(
        &mut self,
        name: Symbol,
        span: Span,
        value: Expr<'a>,
        is_global: bool,
    ) -> Result<()> {
        let database = &mut self.evaluator.database;
        let mut block = self.scopes.iter().rev().take_while(|scope| !matches!(scope, Scope::Block));
        let taken = if is_global {
            database.symbols[name].def.is_some() || database.symbols[name].variable.is_some()
        } else {
            block.any(|scope| matches!(scope, Scope::Variable(other, _) if *other == name))
                || self.record.is_some_and(|id| database[id].field(name).is_some())
        };
        if taken {
            return self.fail(span, format!("'{}' is already defined", self.text(name)));
        } else if is_global {
            database.symbols[name].variable = Some(value);
        } else {
            self.scopes.push(Scope::Variable(name, value));
        }
        Ok(())
    }

    pub(super) fn class_name(&mut self) -> Result<RecordId> {
        let (name, span) = self.name("the name of a class")?;
        let symbols = &self.evaluator.database.symbols;
        let (meanings, text) = (&symbols[name], symbols.text(name));
        match meanings.class {
            Some(class) => Ok(class),
            None if meanings.multiclass.is_some() => {
                self.fail(span, format!("'{text}' is a multiclass, which needs 'defm'"))
            }
            None => {
                let known = symbols.names(|meanings| meanings.class.is_some());
                self.evaluator.fail_unknown(span, format!("there is no class named '{text}'"), text, known)
            }
        }
    }

    pub(super) fn multiclass_name(&mut self) -> Result<RecordId> {
        let (name, span) = self.name("the name of a multiclass")?;
        let symbols = &self.evaluator.database.symbols;
        let (meanings, text) = (&symbols[name], symbols.text(name));
        match meanings.multiclass {
            Some(multiclass) => Ok(multiclass),
            None if meanings.class.is_some() => {
                self.fail(span, format!("'{text}' is a class, not a multiclass"))
            }
            None => {
                let known = symbols.names(|meanings| meanings.multiclass.is_some());
                self.evaluator.fail_unknown(
                    span,
                    format!("there is no multiclass named '{text}'"),
                    text,
                    known,
                )
            }
        }
    }

    pub(super) fn parse_type(&mut self) -> Result<Type<'a>> {
        let ty = match self.peek() {
            TokenKind::String | TokenKind::Code => STRING,
            TokenKind::Bit => BIT,
            TokenKind::Int => INT,
            TokenKind::Dag => DAG,
            TokenKind::Bits => {
                self.advance();
                self.expect(TokenKind::Less)?;
                let TokenKind::Number(width @ 0..=MOST_BITS) = self.peek() else {
                    return self.fail(self.span(), format!("expected a width from 0 to {MOST_BITS}"));
                };
                self.advance();
                self.expect(TokenKind::Greater)?;
                return Ok(self.builder.arena.alloc(TypeKind::Bits(width as u32)));
            }
            TokenKind::List => {
                self.advance();
                return Ok(self.builder.list_type(self.nested(Self::type_in_angles)?));
            }
            TokenKind::Name(name) => match self.evaluator.database.symbols[name].type_alias {
                Some(ty) => ty,
                None => {
                    let class = self.class_name()?;
                    return Ok(self.evaluator.database.record_type(self.builder.arena, &[class]));
                }
            },
            _ => return self.expected("a type"),
        };
        self.advance();
        Ok(ty)
    }

    pub(super) fn type_in_angles(&mut self) -> Result<Type<'a>> {
        self.expect(TokenKind::Less)?;
        let ty = self.parse_type()?;
        self.expect(TokenKind::Greater)?;
        Ok(ty)
    }
}
