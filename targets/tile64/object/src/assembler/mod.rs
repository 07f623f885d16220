//! Reads GNU assembler syntax.
//!
//! Every bundle has one size, so one pass places everything; a value that is not known yet leaves a
//! fixup for the end. Only a LEB128 number or a gap can turn out to need other room, and then the pass is repeated.

pub mod builder;
mod bundles;
mod conditions;
mod cursor;
mod data;
mod directives;
mod expression;
mod files;
mod finish;
mod frame_table;
mod frames;
mod line_table;
mod lines;
mod macros;
mod room;
mod sections;
mod symbols;

use rustc_hash::FxHashMap;
use tilec_diagnostics::{Diagnostic, Refusal, Result, Severity, Source, Span};

use self::bundles::OpenBundle;
use self::cursor::Cursor;
use self::finish::Fixup;
use self::frames::Frames;
use self::lines::Lines;
use self::macros::Macro;
use self::room::Room;
use self::sections::Sections;
use self::symbols::Symbols;
use crate::model::ObjectFile;

/// More would only hide the first, and a macro could make millions.
const MOST_WARNINGS: usize = 100;

/// Assembles `source`, or reports its first mistake.
pub fn assemble(source: &Source) -> std::result::Result<ObjectFile, Diagnostic> {
    assemble_with_warnings(source).map(|(object, _)| object)
}

/// As [`assemble`], with what the user should be told besides.
pub fn assemble_with_warnings(
    source: &Source,
) -> std::result::Result<(ObjectFile, Vec<Diagnostic>), Diagnostic> {
    let source = &*source.escaped(octal_escape);
    let (object, warnings) =
        builder::build(|builder| builder.assembler.read(Cursor::new(source.text(), None)))
            .map_err(|refusal| refusal.locate(source))?;
    let locate = |warning: Refusal| Diagnostic { severity: Severity::Warning, ..warning.locate(source) };
    Ok((object.named(source.name()), warnings.into_iter().map(locate).collect()))
}

#[derive(Default)]
struct Assembler {
    sections: Sections,
    symbols: Symbols,
    fixups: Vec<Fixup>,
    bundle: OpenBundle,
    /// Whether two writes to one register may share a bundle.
    allows_suspicious_bundles: bool,
    /// Whether a register that has a name may not go by its number.
    requires_register_names: bool,
    macros: FxHashMap<String, Macro>,
    expansion: macros::Budget,
    /// Where each `.if` that is still open began.
    open_conditions: Vec<Span>,
    room: Room,
    frames: Frames,
    lines: Lines,
    warnings: Vec<Refusal>,
}

impl Assembler {
    /// Assembles all the statements of a file or of an expansion.
    fn read(&mut self, mut cursor: Cursor<'_>) -> Result<()> {
        while !self.expansion.is_leaving && cursor.next_statement()? {
            self.statement(&mut cursor)?;
        }
        Ok(())
    }

    fn warn(&mut self, span: Span, message: impl Into<String>) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(*Refusal::new(span, message));
        }
    }

    fn statement(&mut self, cursor: &mut Cursor<'_>) -> Result<()> {
        let start = cursor.span_here();
        if cursor.eat(b'{') {
            return self.open_bundle(start);
        }
        if cursor.eat(b'}') {
            return self.close_bundle(start);
        }
        let is_quoted = cursor.peek() == Some(b'"');
        let Some(word) = cursor.name_or_number()? else {
            return Err(cursor.expected("an instruction, a directive or a label"));
        };
        let span = cursor.span_since(start);
        if cursor.eat(b':') {
            return self.define_label(&word, is_quoted, span);
        }
        if cursor.eat(b'=') {
            self.assign(&word, span, cursor)?;
        } else if let Some(definition) = self.macros.get(word.as_ref()) {
            self.invoke_macro(&definition.clone(), cursor, span)?;
        } else if let Some(directive) = word.strip_prefix('.') {
            match directive.bytes().any(|byte| byte.is_ascii_uppercase()) {
                true => self.directive(&directive.to_ascii_lowercase(), cursor, span)?,
                false => self.directive(directive, cursor, span)?,
            }
        } else {
            self.instruction(&word, cursor, span)?;
        }
        if cursor.at_statement_end() { Ok(()) } else { Err(cursor.expected("the end of the statement")) }
    }
}

/// How a byte that is not UTF-8 is read, which suits a string and does no harm in a comment.
fn octal_escape(byte: u8) -> String {
    format!("\\{byte:03o}")
}

/// Text that is no [`Source`] of its own, read as one would be.
fn escaped(text: &[u8]) -> String {
    text.utf8_chunks().fold(String::new(), |text, chunk| {
        chunk.invalid().iter().fold(text + chunk.valid(), |text, &byte| text + &octal_escape(byte))
    })
}

/// Refuses the input at `span`.
fn refuse<T>(span: Span, message: impl Into<String>) -> Result<T> {
    Err(Refusal::new(span, message))
}
