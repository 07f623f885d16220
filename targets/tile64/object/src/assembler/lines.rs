//! `.file` and `.loc`, which say what source each bundle comes from.

use std::collections::BTreeMap;

use tilec_diagnostics::{Result, Span};

use super::cursor::Cursor;
use super::expression::Expression;
use super::{Assembler, refuse};

/// A place in the source, and what a debugger should know of the code there.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs, reason = "the names are DWARF's")]
pub struct Location {
    pub file: u32,
    pub line: u32,
    pub column: u32,
    pub is_statement: bool,
    pub basic_block: bool,
    pub prologue_end: bool,
    pub epilogue_begin: bool,
    pub isa: u32,
    pub discriminator: u32,
}

#[derive(PartialEq)]
pub(super) struct File {
    /// Empty for the directory of the compilation.
    pub directory: Vec<u8>,
    pub name: Vec<u8>,
    pub md5: Option<u128>,
}

#[derive(Default)]
pub(super) struct Lines {
    pub files: BTreeMap<u32, File>,
    /// For each section, its locations with their offsets.
    pub rows: BTreeMap<usize, Vec<(u32, Location)>>,
    /// The last `.file` or `.loc`.
    pub span: Span,
    /// The location of the next bundle.
    pending: Option<Location>,
    /// The last location, from which the next inherits.
    last: Option<Location>,
    /// The position of the last row, and how many came before it there.
    view: Option<((usize, u32), i64)>,
}

impl Lines {
    /// Makes the row of a location that waits for its code.
    #[inline]
    pub fn place(&mut self, position @ (section, offset): (usize, u32)) {
        if let Some(location) = self.pending.take() {
            self.rows.entry(section).or_default().push((offset, location));
            let earlier = self.view.filter(|&(last, _)| last == position);
            self.view = Some((position, earlier.map_or(0, |(_, view)| view + 1)));
        }
    }
}

impl Assembler {
    /// Reads `NUMBER ["DIRECTORY"] "NAME" [md5 VALUE]`.
    pub(super) fn file_directive(&mut self, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        let number = self.count(cursor)?;
        let mut file = File { directory: Vec::new(), name: cursor.string()?, md5: None };
        if cursor.peek() == Some(b'"') {
            file.directory = std::mem::replace(&mut file.name, cursor.string()?);
        }
        if cursor.eat_text("md5") {
            let digest =
                cursor.word().strip_prefix("0x").and_then(|digits| u128::from_str_radix(digits, 16).ok());
            file.md5 = Some(digest.ok_or_else(|| cursor.expected("a hexadecimal number of 128 bits"))?);
        }
        self.add_file(number, file, span)
    }

    pub(super) fn add_file(&mut self, number: u32, file: File, span: Span) -> Result<()> {
        if file.name.is_empty() || file.name.contains(&0) || file.directory.contains(&0) {
            return refuse(span, "the name of a file cannot be empty, or hold a zero byte");
        }
        if self.lines.files.get(&number).is_some_and(|known| *known != file) {
            return refuse(span, format!("file {number} already has another name"));
        }
        self.lines.files.insert(number, file);
        self.lines.span = span;
        Ok(())
    }

    /// Reads `FILE LINE [COLUMN] [OPTION]...`.
    pub(super) fn location_directive(&mut self, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        let (is_statement, isa) = self.lines.last.map_or((true, 0), |last| (last.is_statement, last.isa));
        let (file, line) = (self.count(cursor)?, self.count(cursor)?);
        let mut location = Location { file, line, is_statement, isa, ..Location::default() };
        if cursor.peek().is_some_and(|byte| byte.is_ascii_digit()) {
            location.column = self.count(cursor)?;
        }
        let mut view = None;
        while !cursor.at_statement_end() {
            let start = cursor.span_here();
            match cursor.word() {
                "basic_block" => location.basic_block = true,
                "prologue_end" => location.prologue_end = true,
                "epilogue_begin" => location.epilogue_begin = true,
                "is_stmt" => location.is_statement = self.count(cursor)? != 0,
                "isa" => location.isa = self.count(cursor)?,
                "discriminator" => location.discriminator = self.count(cursor)?,
                "view" if cursor.eat_text("-0") || cursor.eat_text("0") => view = Some(None),
                "view" => view = Some(Some(cursor.name()?)),
                _ => return refuse(cursor.span_since(start), "`.loc` has no such option"),
            }
        }
        self.add_location(location, span)?;
        let Some(name) = view else { return Ok(()) };
        // A view numbers the rows at one address, so its row does not wait for code.
        if name.is_none() {
            self.lines.view = None;
        }
        self.lines.place(self.sections.position());
        let number = self.lines.view.map_or(0, |(_, number)| number);
        name.map_or(Ok(()), |name| self.equate(&name, Expression::Constant(number), span))
    }

    pub(super) fn add_location(&mut self, location: Location, span: Span) -> Result<()> {
        if !self.lines.files.contains_key(&location.file) {
            return refuse(span, format!("no `.file` has the number {}", location.file));
        }
        self.lines.place(self.sections.position());
        (self.lines.pending, self.lines.last, self.lines.span) = (Some(location), Some(location), span);
        Ok(())
    }
}
