//! The names of a file, and the expressions that refer to them.

use object::elf;
use rustc_hash::FxHashMap;
use tilec_diagnostics::{Result, Span};

use super::cursor::Cursor;
use super::expression::{Expression, Node};
use super::{Assembler, refuse};
use crate::model::{Home, Symbol};

pub(super) type SymbolId = usize;

#[derive(Default)]
pub(super) struct Entry {
    pub symbol: Symbol,
    /// What `.set` made it equal to, until that can be turned into a home.
    pub equals: Option<Expression>,
    /// The operand of its `.size`.
    pub size: Option<(Expression, Span)>,
    /// Whether `.set` defined it, so that `.set` may do so again.
    pub is_variable: bool,
    /// Whether `.local` named it, which makes `.comm` allocate it here.
    pub is_declared_local: bool,
    /// Whether `.weakref` named it, which makes it weak if it stays undefined and is not used directly.
    pub is_weakly_referenced: bool,
    pub is_used_directly: bool,
    /// Whether a relocation or a group refers to it.
    pub is_needed: bool,
    /// Its definition, or else its first mention.
    pub span: Span,
}

impl Entry {
    pub fn is_defined(&self) -> bool {
        self.symbol.home != Home::Undefined || self.equals.is_some()
    }

    /// Whether it stays out of the object file unless a relocation needs it.
    pub fn is_temporary(&self) -> bool {
        let name = &self.symbol.name;
        self.symbol.is_local() && (name.is_empty() || name.starts_with(".L"))
    }
}

/// The two definitions of a numbered label that `1b` and `1f` mean.
#[derive(Default)]
struct Neighbours {
    previous: Option<SymbolId>,
    next: Option<SymbolId>,
}

#[derive(Default)]
pub(super) struct Symbols {
    pub entries: Vec<Entry>,
    /// The inner nodes of all expressions that were not constant when they were read.
    pub nodes: Vec<Node>,
    by_name: FxHashMap<Box<str>, SymbolId>,
    numbered: FxHashMap<u64, Neighbours>,
}

impl Symbols {
    pub fn find(&self, name: &str) -> Option<SymbolId> {
        self.by_name.get(name).copied()
    }

    pub fn intern(&mut self, name: &str, span: Span) -> SymbolId {
        self.find(name).unwrap_or_else(|| {
            let id = self.add(Symbol { name: name.to_owned(), ..Symbol::default() }, span);
            self.by_name.insert(name.into(), id);
            id
        })
    }

    /// Adds a symbol that no name leads to.
    pub fn add(&mut self, symbol: Symbol, span: Span) -> SymbolId {
        self.entries.push(Entry { symbol, span, ..Entry::default() });
        self.entries.len() - 1
    }

    /// The label `number:` that is nearest in the given direction.
    pub fn numbered_label(&mut self, number: u64, forward: bool, span: Span) -> Result<SymbolId> {
        let Neighbours { previous, next } = *self.numbered.entry(number).or_default();
        match (forward, previous, next) {
            (false, Some(id), _) | (true, _, Some(id)) => Ok(id),
            (false, None, _) => refuse(span, format!("no label `{number}` comes before this")),
            (true, _, None) => {
                let id = self.add(Symbol::default(), span);
                self.numbered.insert(number, Neighbours { previous, next: Some(id) });
                Ok(id)
            }
        }
    }

    /// Gives `name` its one definition.
    pub fn define(&mut self, name: &str, home: Home, span: Span) -> Result<&mut Symbol> {
        let id = self.intern(name, span);
        self.settle(id, home, span)
    }

    /// Gives a symbol its one definition.
    #[inline]
    pub fn settle(&mut self, id: SymbolId, home: Home, span: Span) -> Result<&mut Symbol> {
        let entry = &mut self.entries[id];
        if entry.is_defined() {
            return refuse(span, format!("`{}` is already defined", entry.symbol.name.escape_debug()));
        }
        (entry.symbol.home, entry.span) = (home, span);
        Ok(&mut entry.symbol)
    }
}

impl Assembler {
    /// A new label here, without a name.
    pub(super) fn here(&mut self, span: Span) -> SymbolId {
        self.symbols.add(Symbol { home: self.sections.here(), ..Symbol::default() }, span)
    }

    /// Defines a label here. One whose name is a bare number may be defined many times.
    pub(super) fn define_label(&mut self, name: &str, is_quoted: bool, span: Span) -> Result<()> {
        let home = self.sections.here();
        match name.parse() {
            Ok(number) if !is_quoted => {
                let id = self.symbols.numbered_label(number, true, span)?;
                self.symbols.entries[id].symbol.home = home;
                self.symbols.numbered.insert(number, Neighbours { previous: Some(id), next: None });
            }
            _ => _ = self.symbols.define(name, home, span)?,
        }
        Ok(())
    }

    /// Reads the value of `name = value`.
    pub(super) fn assign(&mut self, name: &str, span: Span, cursor: &mut Cursor<'_>) -> Result<()> {
        let value = self.expression(cursor)?;
        if name == "." {
            return self.advance_to(value, 0, span);
        }
        self.equate(name, value, span)
    }

    /// Makes `name` stand for `value` from here on.
    pub(super) fn equate(&mut self, name: &str, value: Expression, span: Span) -> Result<()> {
        let mut id = self.symbols.intern(name, span);
        if self.symbols.entries[id].is_variable {
            // Earlier expressions keep the old value, under no name.
            let old = &mut self.symbols.entries[id].symbol;
            let renewed = Symbol { home: Home::Undefined, ..old.clone() };
            (old.name, old.binding) = (String::new(), elf::STB_LOCAL);
            id = self.symbols.add(renewed, span);
            self.symbols.by_name.insert(name.into(), id);
        }
        self.symbols.define(name, Home::Undefined, span)?;
        let value = self.symbols.constant(value).map_or(value, Expression::Constant);
        (self.symbols.entries[id].equals, self.symbols.entries[id].is_variable) = (Some(value), true);
        Ok(())
    }
}
