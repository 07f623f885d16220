//! Interned names, and what each means at the top level.

use rustc_hash::FxHashMap;

use super::{Expr, RecordId, Type};

/// A name. Equal names have equal symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symbol(u32);

impl Symbol {
    /// The implicit template argument.
    pub const NAME: Self = Self(0);

    /// The bit that stands for this name in a set of variables. Many names share each bit.
    pub fn mask(self) -> u32 {
        1 << (self.0 % 31)
    }
}

/// What a name means in each of the language's name spaces.
#[derive(Default)]
pub(crate) struct Meanings<'a> {
    pub text: &'a str,
    pub def: Option<RecordId>,
    pub class: Option<RecordId>,
    pub multiclass: Option<RecordId>,
    /// A top-level `defvar` or `defset`.
    pub variable: Option<Expr<'a>>,
    pub type_alias: Option<Type<'a>>,
    /// Its definition had an error, so a use of it needs no second message.
    pub failed: bool,
}

pub(crate) struct Symbols<'a> {
    by_text: FxHashMap<&'a str, Symbol>,
    meanings: Vec<Meanings<'a>>,
}

impl<'a> Symbols<'a> {
    pub fn new() -> Self {
        let mut symbols = Self { by_text: FxHashMap::default(), meanings: Vec::new() };
        symbols.intern("NAME");
        symbols
    }

    pub fn intern(&mut self, text: &'a str) -> Symbol {
        *self.by_text.entry(text).or_insert_with(|| {
            self.meanings.push(Meanings { text, ..Meanings::default() });
            Symbol(self.meanings.len() as u32 - 1)
        })
    }

    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.by_text.get(text).copied()
    }

    pub fn text(&self, symbol: Symbol) -> &'a str {
        self[symbol].text
    }

    /// The names whose meanings pass `test`.
    pub fn names(&self, test: impl Fn(&Meanings<'a>) -> bool) -> impl Iterator<Item = &'a str> {
        self.meanings.iter().filter(move |meanings| test(meanings)).map(|meanings| meanings.text)
    }
}

impl<'a> std::ops::Index<Symbol> for Symbols<'a> {
    type Output = Meanings<'a>;

    fn index(&self, symbol: Symbol) -> &Meanings<'a> {
        &self.meanings[symbol.0 as usize]
    }
}

impl std::ops::IndexMut<Symbol> for Symbols<'_> {
    fn index_mut(&mut self, symbol: Symbol) -> &mut Self::Output {
        &mut self.meanings[symbol.0 as usize]
    }
}
