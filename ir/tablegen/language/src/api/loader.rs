//! The options of a run, and its entry points.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use bumpalo::Bump;
use tilec_diagnostics::{Diagnostic, Source};

use super::record::Storage;
use crate::Records;
use crate::eval::{Evaluator, STACK_SIZE};
use crate::model::{Builder, Database};
use crate::parse::Parser;
use crate::syntax::Reader;

/// Reads TableGen files. Each `load` method returns all records, or all errors.
#[derive(Clone, Debug, Default)]
pub struct Loader {
    pub(crate) include_dirs: Vec<PathBuf>,
    pub(crate) macros: Vec<String>,
    pub(crate) builtin_files: Vec<(String, Cow<'static, str>)>,
}

impl Loader {
    /// A loader with no include folders and no macros.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a folder for `include` to search, as `-I` does.
    #[must_use]
    pub fn include_dir(mut self, dir: impl Into<PathBuf>) -> Self {
        self.include_dirs.push(dir.into());
        self
    }

    /// Defines a preprocessor macro, as `-D` does.
    #[must_use]
    pub fn define(mut self, name: impl Into<String>) -> Self {
        self.macros.push(name.into());
        self
    }

    /// Makes `include "name"` read `text`, when no `-I` folder has such a file.
    #[must_use]
    pub fn builtin_file(mut self, name: impl Into<String>, text: impl Into<Cow<'static, str>>) -> Self {
        self.builtin_files.push((name.into(), text.into()));
        self
    }

    /// Evaluates the file at `path`.
    pub fn load_file(&self, path: impl AsRef<Path>) -> Result<Records, Vec<Diagnostic>> {
        let path = path.as_ref();
        let name = path.display().to_string();
        let bytes = std::fs::read(path)
            .map_err(|error| vec![Diagnostic::error(format!("cannot read '{name}': {error}"))])?;
        let source = Source::from_bytes(name, bytes).map_err(|error| vec![error])?;
        let mut records = self.load_source(source)?;
        records.files.insert(0, path.to_owned());
        Ok(records)
    }

    /// Evaluates text that is already in memory.
    pub fn load_source(&self, source: Source) -> Result<Records, Vec<Diagnostic>> {
        self.load_sources([source])
    }

    /// Evaluates `sources` in order, as if one file included each. The earlier ones are a prelude.
    pub fn load_sources(
        &self,
        sources: impl IntoIterator<Item = Source>,
    ) -> Result<Records, Vec<Diagnostic>> {
        let sources = sources.into_iter().collect();
        // Evaluation recurses. Its own thread gives it a stack that is known to hold the deepest allowed.
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new()
                .stack_size(STACK_SIZE)
                .spawn_scoped(scope, || self.evaluate(sources));
            let thread =
                thread.map_err(|error| vec![Diagnostic::error(format!("cannot start a thread: {error}"))])?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn evaluate(&self, sources: Vec<Source>) -> Result<Records, Vec<Diagnostic>> {
        let (mut files, mut messages) = (Vec::new(), Vec::new());
        let storage = Storage::try_new(Bump::new(), |arena| {
            let (builder, mut database) = (Builder { arena }, Database::new());
            let mut reader = Reader::new(self, &mut database, builder);
            reader.read_all(sources).map_err(|error| vec![error])?;
            let (tokens, strings) = (reader.tokens, reader.strings);
            files = reader.files;
            let mut parser = Parser::new(Evaluator::new(database, builder), tokens, strings);
            parser.run();
            if parser.evaluator.errors > 0 {
                return Err(parser.evaluator.messages);
            }
            messages = parser.evaluator.messages;
            Ok(parser.evaluator.database)
        })?;
        Ok(Records { storage, files, messages })
    }
}
