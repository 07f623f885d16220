//! The text of an input file, and ranges of it.

use crate::{Diagnostic, Location};

/// A range of bytes in a [`Source`]. An empty range points at one character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// The offset of the first byte.
    pub start: u32,
    /// The offset after the last byte.
    pub end: u32,
}

impl Span {
    /// The bytes from `start` up to `end`. Offsets fit, since a [`Source`] is under 4 GiB.
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// The character at `offset`.
    #[inline]
    pub fn at(offset: u32) -> Self {
        Self { start: offset, end: offset }
    }
}

/// A named input, without its byte-order mark.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// Wraps text that is already in memory.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Self { name: name.into(), text }
    }

    /// Wraps the contents of a file, refusing what is not UTF-8 or is too large for a [`Span`].
    pub fn from_bytes(name: impl Into<String>, bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        let name = name.into();
        if u32::try_from(bytes.len()).is_err() {
            return Err(Diagnostic::error(format!("{name}: the file is larger than 4 GiB")));
        }
        match String::from_utf8(bytes) {
            Ok(text) => Ok(Self::new(name, text)),
            Err(error) => {
                let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let prefix = Self::new(name, String::from_utf8_lossy(valid));
                let end = Span::new(prefix.text.len(), prefix.text.len());
                Err(Diagnostic::error("the file is not UTF-8 text").at(&prefix, end))
            }
        }
    }

    /// The name that messages show.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Finds the line and column of `span`, in time linear in its offset.
    pub fn locate(&self, span: Span) -> Location {
        /// Generated files have lines of megabytes: show this many bytes on each side.
        const CONTEXT: usize = 120;
        let text = self.text.as_str();
        let start = text.floor_char_boundary(span.start as usize);
        let line_start = memchr::memrchr(b'\n', &text.as_bytes()[..start]).map_or(0, |at| at + 1);
        let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |at| start + at);
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(CONTEXT)));
        let to = text.floor_char_boundary(line_end.min(start + CONTEXT));
        let end = text.floor_char_boundary((span.end as usize).clamp(start, to));
        Location {
            file: self.name.clone(),
            line: memchr::memchr_iter(b'\n', &text.as_bytes()[..start]).count() + 1,
            column: text[line_start..start].chars().count() + 1,
            excerpt: text[from..to].to_owned(),
            marked: start - from..end - from,
        }
    }
}
