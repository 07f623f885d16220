//! Evaluates values and builds records, as the parser asks.
//!
//! TableGen has no syntax tree. An expression is folded as far as it can be when it is read, and again
//! whenever a variable in it gets a value. The order of these steps shows in the numbers of anonymous
//! records, so it follows llvm-tblgen's.

mod convert;
mod dags;
mod expand;
mod fold;
mod lists;
mod records;
mod resolve;
mod strings;

use rustc_hash::{FxHashMap, FxHashSet};
use tilec_diagnostics::{Diagnostic, Span, closest_name};

pub(crate) use expand::{Entry, Loop, Use};
pub(crate) use records::{Defset, Let};
pub(crate) use resolve::{Context, Resolver};

use crate::model::{Builder, Database, Expr, RecordId};

/// The most nodes and string bytes in one value.
pub(crate) const LARGEST_VALUE: u32 = 1 << 24;
/// The deepest value. Users of the crate print values on their own stacks.
pub(crate) const DEEPEST_VALUE: u16 = 2000;
/// The most memory for all values, which are never freed.
const MOST_BYTES: usize = 1 << 30;
/// The deepest nesting of evaluation steps.
const DEEPEST_EVALUATION: u32 = 20_000;
/// Enough for [`DEEPEST_EVALUATION`] in an unoptimized build. Only the pages in use cost memory.
pub(crate) const STACK_SIZE: usize = 256 << 20;
/// The run stops after this many errors.
const MOST_ERRORS: usize = 20;

/// An error to report, or `None` for one that follows from an error already reported.
pub(crate) type Error = Option<Box<Diagnostic>>;
pub(crate) type Result<T> = std::result::Result<T, Error>;

pub(crate) struct Evaluator<'a> {
    pub database: Database<'a>,
    pub builder: Builder<'a>,
    pub messages: Vec<Diagnostic>,
    pub errors: usize,
    pub defsets: Vec<Defset<'a>>,
    /// The body of each multiclass.
    pub multiclasses: FxHashMap<RecordId, std::rc::Rc<[Entry<'a>]>>,
    /// Records with a part that had an error. What is built from them needs no more messages.
    pub damaged: FxHashSet<RecordId>,
    /// The def that each `Class<arguments>` made, so that equal ones share it.
    instances: FxHashMap<(RecordId, &'a [Expr<'a>]), Expr<'a>>,
    anonymous_names: u32,
    depth: u32,
    /// Where the operator that was applied last is written, for an error that has no better place.
    position: u32,
    regexes: FxHashMap<&'a str, regex_lite::Regex>,
}

impl<'a> Evaluator<'a> {
    pub fn new(database: Database<'a>, builder: Builder<'a>) -> Self {
        Self {
            database,
            builder,
            messages: Vec::new(),
            errors: 0,
            defsets: Vec::new(),
            multiclasses: FxHashMap::default(),
            damaged: FxHashSet::default(),
            instances: FxHashMap::default(),
            anonymous_names: 0,
            depth: 0,
            position: 0,
            regexes: FxHashMap::default(),
        }
    }

    #[cold]
    pub fn diagnostic(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.database.sources.locate(Diagnostic::error(message), span)
    }

    #[cold]
    pub fn fail<T>(&self, span: Span, message: impl Into<String>) -> Result<T> {
        Err(Some(Box::new(self.diagnostic(span, message))))
    }

    /// Fails with a second place to look at.
    #[cold]
    pub fn fail_with_note<T>(&self, span: Span, message: String, other: Span, note: &str) -> Result<T> {
        let mut error = self.diagnostic(span, message);
        self.database.add_note(&mut error, note.to_owned(), other);
        Err(Some(Box::new(error)))
    }

    /// Fails on an unknown `name`, and suggests the closest of `known`.
    #[cold]
    pub fn fail_unknown<T>(
        &self,
        span: Span,
        message: String,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Result<T> {
        if self.database.symbols.find(name).is_some_and(|name| self.database.symbols[name].failed) {
            return Err(None);
        }
        let help = closest_name(name, known).map(|close| format!("did you mean '{close}'?"));
        Err(Some(Box::new(help.into_iter().fold(self.diagnostic(span, message), Diagnostic::with_help))))
    }

    /// Keeps an error, so that the run can go on and find others.
    pub fn report(&mut self, error: Error) {
        if let Some(error) = error.filter(|_| !self.has_given_up()) {
            self.messages.push(*error);
            self.errors += 1;
            if self.errors == MOST_ERRORS {
                self.messages.push(Diagnostic::note(format!("stopping after {MOST_ERRORS} errors")));
            }
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.errors >= MOST_ERRORS || self.errors > 0 && self.is_out_of_memory()
    }

    /// Refuses a value that would exhaust memory, time or the stack.
    #[inline]
    pub fn check_limits(&self, value: Expr<'a>, span: Span) -> Result<Expr<'a>> {
        self.check_size(value.size.into(), span)?;
        if self.is_out_of_memory() {
            return self.fail(span, "the values so far take more than 1 GiB");
        }
        if value.depth > DEEPEST_VALUE {
            return self.fail(span, format!("this value is nested more than {DEEPEST_VALUE} deep"));
        }
        Ok(value)
    }

    #[inline]
    fn is_out_of_memory(&self) -> bool {
        self.builder.arena.allocated_bytes() > MOST_BYTES
    }

    #[inline]
    pub fn check_size(&self, size: u64, span: Span) -> Result<()> {
        if size > LARGEST_VALUE.into() {
            return self.fail(span, format!("this value has more than {LARGEST_VALUE} parts"));
        }
        Ok(())
    }
}
