//! Messages, and how they print.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::{Source, Span};

/// How serious a message is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The input is refused.
    Error,
    /// The input is accepted, but is probably not what was meant.
    Warning,
    /// More about another message.
    Note,
    /// What to do about another message.
    Help,
}

/// A place in a file, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The name of the file.
    pub file: String,
    /// The line, from 1. It is 0 in a binary file.
    pub line: usize,
    /// The column in characters, from 1. In a binary file, the offset of the byte.
    pub column: usize,
    pub(crate) excerpt: String,
    pub(crate) marked: Range<usize>,
}

/// A message for the user. It prints as `file:line:column: error: message`, then an excerpt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// How serious it is.
    pub severity: Severity,
    /// A lower-case sentence without a full stop.
    pub message: String,
    /// What it is about, if that is a place in a file.
    pub location: Option<Box<Location>>,
    /// Notes and help, printed after it.
    pub children: Vec<Diagnostic>,
}

impl Diagnostic {
    /// A message with no location yet.
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, message: message.into(), location: None, children: Vec::new() }
    }

    /// An error with no location yet.
    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message)
    }

    /// A note with no location yet.
    pub fn note(message: impl Into<String>) -> Self {
        Self::new(Severity::Note, message)
    }

    /// Points the message at `span` of `source`.
    #[must_use]
    pub fn at(mut self, source: &Source, span: Span) -> Self {
        self.location = Some(Box::new(source.locate(span)));
        self
    }

    /// Adds a message to print after this one.
    #[must_use]
    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// Adds what the user can do about it.
    #[must_use]
    pub fn with_help(self, help: impl Into<String>) -> Self {
        self.with(Self::new(Severity::Help, help))
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
            Self::Help => "help",
        })
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.location {
            Some(at) if at.line == 0 => write!(f, "{}: byte {}: ", at.file, at.column)?,
            Some(at) => write!(f, "{}:{}:{}: ", at.file, at.line, at.column)?,
            None => {}
        }
        write!(f, "{}: {}", self.severity, without_controls(&self.message))?;
        if let Some(at) = self.location.as_ref().filter(|at| at.line > 0) {
            write_excerpt(f, at)?;
        }
        self.children.iter().try_for_each(|child| write!(f, "\n{child}"))
    }
}

impl std::error::Error for Diagnostic {}

fn write_excerpt(f: &mut fmt::Formatter<'_>, at: &Location) -> fmt::Result {
    // The added space gives a position at the end of the line something to mark.
    let line = without_controls(&at.excerpt).replace('\t', " ") + " ";
    let end = line.ceil_char_boundary(at.marked.end.max(at.marked.start + 1));
    let mark = AnnotationKind::Primary.span(at.marked.start..end);
    let snippet = Snippet::source(&line).line_start(at.line).annotation(mark);
    let rendered = Renderer::plain().render(&[Level::ERROR.primary_title("").element(snippet)]);
    // The title and the empty margin lines would only repeat the first line.
    let mut lines = rendered.lines().skip(2).take(2);
    lines.try_for_each(|line| write!(f, "\n{}", line.trim_end()))
}

/// Keeps the input's control characters from reaching a terminal, at the same length in bytes.
fn without_controls(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_control() && c != '\t' && c != '\n', "?")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_position_excerpt_and_help() {
        let source = Source::new("a.ll", "\u{feff}one\r\né two three\r\n");
        let error = Diagnostic::error("bad").at(&source, Span::new(8, 11)).with_help("fix it");
        assert_eq!(error.to_string(), "a.ll:2:3: error: bad\n2 | é two three\n  |   ^^^\nhelp: fix it");
    }

    #[test]
    fn points_into_bytes_that_are_not_text() {
        let at = |bytes: &[u8]| {
            Diagnostic::error("bad")
                .at(&Source::from_bytes("a", bytes.into()).unwrap(), Span::at(5))
                .to_string()
        };
        assert_eq!(at(b"caf\xe9 noir"), "a:1:6: error: bad\n1 | caf? noir\n  |      ^");
        assert_eq!(at(b"BC\xc0\xde\x35\x14\0\0"), "a: byte 5: error: bad");
    }

    #[test]
    fn points_past_the_end() {
        let error = Diagnostic::error("cut short").at(&Source::new("a.ll", "ab"), Span::at(99));
        assert_eq!(error.to_string(), "a.ll:1:3: error: cut short\n1 | ab\n  |   ^");
    }
}
