//! Reads GNU assembler syntax.
//!
//! Every bundle has one size, so one pass places everything; a value that is not known yet leaves a
//! fixup for the end. Only a LEB128 number can turn out to need more room, and then the pass is repeated.

mod bundles;
mod cursor;
mod data;
mod directives;
mod expression;
mod finish;
mod macros;
mod sections;
mod symbols;

use rustc_hash::FxHashMap;
use tilec_diagnostics::{Diagnostic, Refusal, Result, Source, Span};

use self::bundles::OpenBundle;
use self::cursor::Cursor;
use self::finish::{Fixup, Outcome};
use self::macros::Macro;
use self::sections::Sections;
use self::symbols::Symbols;
use crate::model::ObjectFile;

/// Assembles `source`, or reports its first mistake.
pub fn assemble(source: &Source) -> std::result::Result<ObjectFile, Diagnostic> {
    let source = &*source.escaped(|byte| format!("\\{byte:03o}"));
    let mut leb_sizes = Vec::new();
    let mut passes = 0;
    loop {
        let mut assembler = Assembler { leb_sizes, ..Assembler::default() };
        let outcome =
            assembler.read(Cursor::new(source.text(), None)).and_then(|()| assembler.finish(passes));
        match outcome.map_err(|refusal| refusal.locate(source))? {
            Outcome::Done(object) => return Ok(ObjectFile { name: source.name().to_owned(), ..object }),
            Outcome::Repeat(larger) => leb_sizes = larger,
        }
        passes += 1;
    }
}

#[derive(Default)]
struct Assembler {
    sections: Sections,
    symbols: Symbols,
    fixups: Vec<Fixup>,
    bundle: OpenBundle,
    /// Whether two writes to one register may share a bundle.
    allows_suspicious_bundles: bool,
    macros: FxHashMap<String, Macro>,
    expansion: macros::Budget,
    /// Where each `.if` that is still open began.
    open_conditions: Vec<Span>,
    /// The room for each LEB128 number that depends on a later label, in their order.
    leb_sizes: Vec<u8>,
    deferred_lebs: usize,
}

impl Assembler {
    /// Assembles all the statements of a file or of an expansion.
    fn read(&mut self, mut cursor: Cursor<'_>) -> Result<()> {
        while cursor.next_statement()? {
            self.statement(&mut cursor)?;
        }
        Ok(())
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
            self.directive(directive, cursor, span)?;
        } else {
            self.instruction(&word, cursor, span)?;
        }
        if cursor.at_statement_end() { Ok(()) } else { Err(cursor.expected("the end of the statement")) }
    }
}

/// Refuses the input at `span`.
fn refuse<T>(span: Span, message: impl Into<String>) -> Result<T> {
    Err(Refusal::new(span, message))
}
