//! Where an instruction of the input stands in the program's own source.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tilec_diagnostics::{Source, Span};

/// A place in a file.
#[derive(Clone, Debug)]
pub struct Place {
    /// What `file` is relative to.
    pub directory: PathBuf,
    /// The file, as the user named it.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, or 0 if it is not known.
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// The input, and what its debug information says of the instructions that have been read.
pub struct Places<'a> {
    pub(crate) input: &'a Source,
    /// By the offset of an instruction in the input.
    known: Mutex<BTreeMap<u32, Place>>,
}

impl<'a> Places<'a> {
    pub(crate) fn new(input: &'a Source) -> Self {
        Self { input, known: Mutex::default() }
    }

    fn known(&self) -> MutexGuard<'_, BTreeMap<u32, Place>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes the places of the instructions at these offsets of the input.
    pub fn add(&self, places: impl Iterator<Item = (u32, Place)>) {
        self.known().extend(places);
    }

    /// The place in the program's source, or else that in the input.
    pub(crate) fn of(&self, span: Span) -> Place {
        self.known().get(&span.start).cloned().unwrap_or_else(|| {
            let found = self.input.locate(span);
            Place { directory: PathBuf::new(), file: found.file, line: found.line, column: found.column }
        })
    }

    pub(crate) fn all(&self) -> Vec<(u32, Place)> {
        self.known().iter().map(|(&offset, place)| (offset, place.clone())).collect()
    }
}
