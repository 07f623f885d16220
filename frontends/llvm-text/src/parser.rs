//! The state that the module level and function bodies share while they parse types and constants.

use std::ops::{Deref, DerefMut};

use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;
use tilec_diagnostics::Result;
use tilec_lir::{FunctionAttributes, Global, Label, Pool, Type, Types, Value, limits};

use crate::cursor::{Cursor, Name};

/// How far a named type has come. Definitions may refer to later ones, so each is read on demand.
#[derive(Clone, Copy)]
pub enum NamedType {
    Unread { at: usize },
    Reading,
    Known(Type),
}

/// The names of the module level.
#[derive(Default)]
pub struct Names<'a> {
    pub globals: FxHashMap<Name<'a>, Global>,
    /// Where each global is first mentioned.
    pub mentions: PrimaryMap<Global, usize>,
    pub types: FxHashMap<Name<'a>, NamedType>,
    pub has_searched_for_types: bool,
    pub label_ids: FxHashMap<(Global, Name<'a>), Label>,
    /// The function and block of each `blockaddress`, and where it is first mentioned.
    pub labels: PrimaryMap<Label, (Global, Name<'a>, usize)>,
    pub groups: FxHashMap<u32, FunctionAttributes>,
}

/// At the module level a mention adds a name. In a body, every name is known already.
pub enum Scope<'a, 'p> {
    Open(&'p mut Names<'a>),
    Frozen(&'p Names<'a>),
}

pub struct Parser<'a, 'p> {
    pub cursor: Cursor<'a>,
    pub scope: Scope<'a, 'p>,
    pub types: &'p mut Types,
    pub pool: &'p mut Pool,
    /// The operands and elements of the lists that are being read, the innermost last.
    pub stack: &'p mut Vec<Value>,
    pub depth: u32,
}

impl<'a> Deref for Parser<'a, '_> {
    type Target = Cursor<'a>;

    #[inline]
    fn deref(&self) -> &Cursor<'a> {
        &self.cursor
    }
}

impl DerefMut for Parser<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.cursor
    }
}

impl<'a> Parser<'a, '_> {
    #[inline]
    pub fn names(&self) -> &Names<'a> {
        match &self.scope {
            Scope::Open(names) => names,
            Scope::Frozen(names) => names,
        }
    }

    /// Runs one level of a recursive rule, unless that would pass the limit on nesting.
    #[inline]
    pub fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::NESTING {
            return Err(self.error(format!("types and constants may nest at most {} deep", limits::NESTING)));
        }
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    /// Reads elements that are separated by commas, and the bracket after them.
    #[inline]
    pub fn list(&mut self, close: u8, mut element: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            element(self)?;
            if !self.eat(b',') {
                return self.expect(close);
            }
        }
    }

    /// `@name`.
    pub fn global(&mut self) -> Result<Global> {
        let at = self.at;
        let name = self.name(b'@')?;
        self.global_named(at, name)
    }

    #[inline]
    pub fn global_named(&mut self, at: usize, name: Name<'a>) -> Result<Global> {
        match &mut self.scope {
            Scope::Open(names) => Ok(*names.globals.entry(name).or_insert_with(|| names.mentions.push(at))),
            Scope::Frozen(names) => names
                .globals
                .get(&name)
                .copied()
                .ok_or_else(|| self.cursor.error_at(at, format!("`@{name}` is not declared"))),
        }
    }

    /// `(@function, %block)`, after `blockaddress`.
    pub fn label(&mut self) -> Result<Label> {
        self.expect(b'(')?;
        let function = self.global()?;
        self.expect(b',')?;
        let at = self.at;
        let block = self.name(b'%')?;
        self.expect(b')')?;
        match &mut self.scope {
            Scope::Open(names) => {
                let entry = names.label_ids.entry((function, block.clone()));
                Ok(*entry.or_insert_with(|| names.labels.push((function, block, at))))
            }
            Scope::Frozen(names) => {
                let label = names.label_ids.get(&(function, block)).copied();
                label
                    .ok_or_else(|| self.cursor.error_at(at, "the address of this block cannot be taken here"))
            }
        }
    }

    /// The number after `align`, as its logarithm.
    #[inline]
    pub fn alignment(&mut self) -> Result<u8> {
        self.alignment_up_to(limits::ALIGNMENT)
    }

    /// As [`Self::alignment`], for what is known of a pointer. LLVM gives null its highest alignment.
    pub fn known_alignment(&mut self) -> Result<u8> {
        Ok(self.alignment_up_to(1 << 32)?.min(limits::ALIGNMENT.ilog2() as u8))
    }

    fn alignment_up_to(&mut self, most: u64) -> Result<u8> {
        let at = self.at;
        match self.number::<u64>()? {
            bytes if bytes.is_power_of_two() && bytes <= most => Ok(bytes.ilog2() as u8),
            _ => Err(self.error_at(at, format!("an alignment must be a power of two up to {most}"))),
        }
    }

    /// `(N)`, after `addrspace`.
    pub fn address_space(&mut self) -> Result<()> {
        self.expect(b'(')?;
        if !self.eat_word("0") {
            return Err(self.refuse_address_space());
        }
        self.expect(b')')
    }
}
