//! Finds included files and puts their tokens in place.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use tilec_diagnostics::{Diagnostic, Refusal, Source, Span};

use super::lexer::Lexer;
use super::{Token, TokenKind};
use crate::Loader;
use crate::model::{Builder, Database, Symbol};

/// Files that each include the next one twice have no cycle, yet take exponential time.
const MOST_INCLUDES: usize = 20_000;

pub(crate) struct Reader<'a, 'r> {
    loader: &'r Loader,
    database: &'r mut Database<'a>,
    pub(super) builder: Builder<'a>,
    pub(super) macros: FxHashSet<&'a str>,
    open: Vec<OpenFile>,
    includes: usize,
    pub tokens: Vec<Token>,
    pub strings: Vec<&'a str>,
    pub files: Vec<PathBuf>,
}

struct OpenFile {
    name: String,
    /// The canonical path, or `None` for text that is not on disk.
    identity: Option<PathBuf>,
    /// Reading a file inside itself can only end if a macro was defined in between.
    macros: usize,
    included_at: Option<Span>,
}

impl<'a, 'r> Reader<'a, 'r> {
    pub fn new(loader: &'r Loader, database: &'r mut Database<'a>, builder: Builder<'a>) -> Self {
        let macros = loader.macros.iter().map(|name| &*builder.arena.alloc_str(name)).collect();
        Self {
            loader,
            database,
            builder,
            macros,
            open: Vec::new(),
            includes: 0,
            tokens: Vec::new(),
            strings: Vec::new(),
            files: Vec::new(),
        }
    }

    /// Reads the sources in order, and ends the tokens with [`TokenKind::End`].
    pub fn read_all(&mut self, sources: Vec<Source>) -> Result<(), Diagnostic> {
        let mut end = Span::default();
        for source in sources {
            let identity = Path::new(source.name()).canonicalize().ok();
            end = self.read(source, identity, None).map_err(|error| self.with_includes(error))?;
        }
        self.tokens.push(Token { kind: TokenKind::End, span: end });
        Ok(())
    }

    pub(super) fn intern(&mut self, name: &'a str) -> Symbol {
        self.database.symbols.intern(name)
    }

    pub(super) fn add_string(&mut self, text: &'a str) -> u32 {
        self.strings.push(text);
        self.strings.len() as u32 - 1
    }

    /// Returns the span of the file's end.
    fn read(
        &mut self,
        source: Source,
        identity: Option<PathBuf>,
        included_at: Option<Span>,
    ) -> Result<Span, Diagnostic> {
        let text = self.builder.arena.alloc_str(source.text());
        self.open.push(OpenFile {
            name: source.name().to_owned(),
            identity,
            macros: self.macros.len(),
            included_at,
        });
        let base = self
            .database
            .sources
            .add(source)
            .ok_or_else(|| Diagnostic::error("the input is larger than 4 GiB"))?;
        let mut lexer = Lexer::new(text, base);
        loop {
            let token = lexer.next(self).map_err(|refusal| self.locate(*refusal))?;
            match token.kind {
                TokenKind::End => {
                    self.open.pop();
                    return Ok(token.span);
                }
                TokenKind::Include => {
                    let name = lexer.next(self).map_err(|refusal| self.locate(*refusal))?;
                    let TokenKind::Text(index) = name.kind else {
                        return Err(self.error(name.span, "expected a file name in quotes after 'include'"));
                    };
                    self.include(self.strings[index as usize], name.span)?;
                }
                _ => self.tokens.push(token),
            }
        }
    }

    fn include(&mut self, name: &str, span: Span) -> Result<(), Diagnostic> {
        self.includes += 1;
        if self.includes > MOST_INCLUDES {
            return Err(self.error(span, format!("more than {MOST_INCLUDES} files are included")));
        }
        let (source, identity) = self.find(name, span)?;
        let is_same =
            |open: &OpenFile| open.identity == identity && (identity.is_some() || open.name == source.name());
        if self.open.iter().any(|open| is_same(open) && open.macros == self.macros.len()) {
            let error = self.error(span, format!("'{name}' includes itself"));
            return Err(error.with_help("guard the file with '#ifndef', '#define' and '#endif'"));
        }
        self.read(source, identity, Some(span)).map(drop)
    }

    /// Looks in the working folder, the include folders, the built-in files, and beside the includer.
    fn find(&mut self, name: &str, span: Span) -> Result<(Source, Option<PathBuf>), Diagnostic> {
        let builtin = |name: &str| self.loader.builtin_files.iter().find(|(known, _)| known == name);
        let includer = self.open.last().map_or("", |open| &open.name);
        let folders =
            std::iter::once(Path::new("")).chain(self.loader.include_dirs.iter().map(PathBuf::as_path));
        let on_disk = folders.map(|folder| folder.join(name)).find(|path| path.is_file());
        // A user's file of the same name must not change what one built-in file gets from another.
        if let Some((_, text)) = builtin(name).filter(|_| on_disk.is_none() || builtin(includer).is_some()) {
            return Ok((Source::new(name, text.as_ref()), None));
        }
        let Some(path) =
            on_disk.or_else(|| Some(Path::new(includer).with_file_name(name)).filter(|path| path.is_file()))
        else {
            return Err(self
                .error(span, format!("cannot find the file '{name}'"))
                .with_help("name its folder with -I"));
        };
        let bytes = std::fs::read(&path)
            .map_err(|error| self.error(span, format!("cannot read '{name}': {error}")))?;
        let found = (Source::from_bytes(path.display().to_string(), bytes)?, path.canonicalize().ok());
        if !self.files.contains(&path) {
            self.files.push(path);
        }
        Ok(found)
    }

    fn error(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.database.sources.locate(Diagnostic::error(message), span)
    }

    fn locate(&self, refusal: Refusal) -> Diagnostic {
        refusal.help.into_iter().fold(self.error(refusal.span, refusal.message), Diagnostic::with_help)
    }

    fn with_includes(&self, mut error: Diagnostic) -> Diagnostic {
        for span in self.open.iter().rev().filter_map(|open| open.included_at) {
            self.database.add_note(&mut error, "in the file included here".to_owned(), span);
        }
        error
    }
}
