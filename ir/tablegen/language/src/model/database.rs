//! Records, and the table of all of them.

use rustc_hash::FxHashMap;
use tilec_diagnostics::{Diagnostic, Span};

use super::{Expr, Sources, Symbol, Symbols, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RecordId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordKind {
    Def,
    Class,
    Multiclass,
}

/// A class, a def, the pattern of a def inside a loop or multiclass, or the head of a multiclass.
#[derive(Clone)]
pub(crate) struct RecordData<'a> {
    pub kind: RecordKind,
    pub name: Expr<'a>,
    pub anonymous: bool,
    pub span: Span,
    pub origin: Origin<'a>,
    /// How many records were defined before it.
    pub order: u32,
    pub parameters: Vec<Parameter<'a>>,
    /// What `NAME` stands for inside a class or multiclass.
    pub name_variable: Symbol,
    /// Each class comes right after its own superclasses.
    pub superclasses: Vec<RecordId>,
    pub fields: Fields<'a>,
    pub checks: Vec<Check<'a>>,
    /// The value that refers to a def, once there is one.
    pub reference: Option<Expr<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub name: Symbol,
    pub ty: Type<'a>,
    pub value: Expr<'a>,
    /// Declared with `field`, so that it may stay unevaluated.
    pub open: bool,
}

/// The fields of a record, in the order of their declaration.
#[derive(Clone, Default)]
pub(crate) struct Fields<'a> {
    list: Vec<Field<'a>>,
    /// Where each field past the first [`Self::SEARCHED`] is.
    later: FxHashMap<Symbol, usize>,
}

impl<'a> Fields<'a> {
    /// Up to this many, a search is quicker than a table that every instance would have to copy.
    const SEARCHED: usize = 128;

    pub fn push(&mut self, field: Field<'a>) {
        if self.list.len() >= Self::SEARCHED {
            self.later.insert(field.name, self.list.len());
        }
        self.list.push(field);
    }

    fn index_of(&self, name: Symbol) -> Option<usize> {
        let early = self.list.iter().take(Self::SEARCHED).position(|field| field.name == name);
        early.or_else(|| self.later.get(&name).copied())
    }
}

impl<'a> std::ops::Deref for Fields<'a> {
    type Target = [Field<'a>];

    fn deref(&self) -> &Self::Target {
        &self.list
    }
}

impl std::ops::DerefMut for Fields<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.list
    }
}

/// A template parameter.
#[derive(Clone, Copy)]
pub(crate) struct Parameter<'a> {
    pub name: Symbol,
    /// `Class:name`, which cannot collide with a field or another class's parameter.
    pub variable: Symbol,
    pub ty: Type<'a>,
    pub default: Expr<'a>,
    pub span: Span,
    pub used: bool,
}

/// An `assert`, or a `dump` if it has no condition.
#[derive(Clone, Copy)]
pub(crate) struct Check<'a> {
    pub condition: Option<Expr<'a>>,
    pub message: Expr<'a>,
    pub span: Span,
    pub origin: Origin<'a>,
}

/// The expansions that led to something, outermost first.
pub(crate) type Origin<'a> = Option<&'a Expansion<'a>>;

#[derive(Clone, Copy)]
pub(crate) struct Expansion<'a> {
    pub step: Step<'a>,
    pub span: Span,
    pub inner: Origin<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Step<'a> {
    Class(RecordId),
    /// The JSON form lists a `defm` among the places of a def, unless a loop or an `if` lies between.
    Multiclass {
        multiclass: RecordId,
        listed: bool,
    },
    Iteration(Symbol, Expr<'a>),
}

impl<'a> RecordData<'a> {
    pub fn new(kind: RecordKind, name: Expr<'a>, span: Span) -> Self {
        Self {
            kind,
            name,
            anonymous: false,
            span,
            origin: None,
            order: 0,
            parameters: Vec::new(),
            name_variable: Symbol::NAME,
            superclasses: Vec::new(),
            fields: Fields::default(),
            checks: Vec::new(),
            reference: None,
        }
    }

    pub fn inherits(&self, class: RecordId) -> bool {
        self.superclasses.contains(&class)
    }

    pub fn field(&self, name: Symbol) -> Option<&Field<'a>> {
        self.field_index(name).map(|index| &self.fields[index])
    }

    pub fn field_index(&self, name: Symbol) -> Option<usize> {
        self.fields.index_of(name)
    }
}

pub(crate) struct Database<'a> {
    pub symbols: Symbols<'a>,
    pub sources: Sources,
    pub defs: Vec<RecordId>,
    pub classes: Vec<RecordId>,
    records: Vec<RecordData<'a>>,
}

impl<'a> Database<'a> {
    pub fn new() -> Self {
        Self {
            symbols: Symbols::new(),
            sources: Sources::default(),
            defs: Vec::new(),
            classes: Vec::new(),
            records: Vec::new(),
        }
    }

    /// Stores a record, without giving it a name that others can use.
    pub fn add(&mut self, record: RecordData<'a>) -> RecordId {
        self.records.push(record);
        RecordId(self.records.len() as u32 - 1)
    }

    pub fn def(&self, name: &str) -> Option<RecordId> {
        self.symbols[self.symbols.find(name)?].def
    }

    pub fn class(&self, name: &str) -> Option<RecordId> {
        self.symbols[self.symbols.find(name)?].class
    }

    /// The name of a class, a multiclass or a finished def.
    pub fn name(&self, id: RecordId) -> &'a str {
        self[id].name.as_str().unwrap_or_default()
    }

    /// The classes that the record itself lists, last first.
    pub fn direct_superclasses(&self, id: RecordId) -> impl Iterator<Item = RecordId> {
        let mut rest = self[id].superclasses.as_slice();
        std::iter::from_fn(move || {
            let (&class, others) = rest.split_last()?;
            rest = &others[..others.len().saturating_sub(self[class].superclasses.len())];
            Some(class)
        })
    }

    /// Adds a note for each expansion, from the innermost.
    pub fn explain(&self, mut diagnostic: Diagnostic, origin: Origin<'a>) -> Diagnostic {
        let expansions: Vec<_> = std::iter::successors(origin, |expansion| expansion.inner).collect();
        for expansion in expansions.into_iter().rev() {
            self.add_step(&mut diagnostic, expansion.step, expansion.span);
        }
        diagnostic
    }

    /// Adds a note about one expansion. Runaway recursion would make thousands, so the middle is left out.
    pub fn add_step(&self, diagnostic: &mut Diagnostic, step: Step<'a>, span: Span) {
        let message = match step {
            Step::Class(class) => format!("in class '{}', instantiated here", self.name(class)),
            Step::Multiclass { multiclass, .. } => {
                format!("in multiclass '{}', instantiated here", self.name(multiclass))
            }
            Step::Iteration(name, value) => {
                format!("in the iteration where {} = {}", self.symbols.text(name), self.brief(value))
            }
        };
        self.add_note(diagnostic, message, span);
    }

    /// Adds a note, unless the same is there already. Past a limit it replaces the last.
    pub fn add_note(&self, diagnostic: &mut Diagnostic, message: String, span: Span) {
        const MOST_NOTES: usize = 24;
        let note = self.sources.locate(Diagnostic::note(message), span);
        if !diagnostic.children.contains(&note) {
            diagnostic.children.truncate(MOST_NOTES - 1);
            diagnostic.children.push(note);
        }
    }
}

impl<'a> std::ops::Index<RecordId> for Database<'a> {
    type Output = RecordData<'a>;

    fn index(&self, id: RecordId) -> &RecordData<'a> {
        &self.records[id.0 as usize]
    }
}

impl std::ops::IndexMut<RecordId> for Database<'_> {
    fn index_mut(&mut self, id: RecordId) -> &mut Self::Output {
        &mut self.records[id.0 as usize]
    }
}
