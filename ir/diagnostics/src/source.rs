//! The contents of an input file, and ranges of it.

use std::borrow::Cow;
use std::sync::OnceLock;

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

/// A named input, without its byte-order mark. It may hold any bytes, as LLVM's inputs may.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    contents: Contents,
}

#[derive(Clone, Debug)]
enum Contents {
    Text(String),
    /// Bytes that are not UTF-8, and their text once it is asked for.
    Bytes(Vec<u8>, OnceLock<String>),
}

impl Source {
    /// Wraps text that is already in memory.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Self { name: name.into(), contents: Contents::Text(text) }
    }

    /// Wraps the contents of a file, refusing what is too large for a [`Span`].
    pub fn from_bytes(name: impl Into<String>, bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        let name = name.into();
        if u32::try_from(bytes.len()).is_err() {
            return Err(Diagnostic::error(format!("{name}: the file is larger than 4 GiB")));
        }
        Ok(match String::from_utf8(bytes) {
            Ok(text) => Self::new(name, text),
            Err(error) => {
                let mut bytes = error.into_bytes();
                if bytes.starts_with("\u{feff}".as_bytes()) {
                    bytes.drain(..3);
                }
                Self { name, contents: Contents::Bytes(bytes, OnceLock::new()) }
            }
        })
    }

    /// The name that messages show.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole input.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        match &self.contents {
            Contents::Text(text) => text.as_bytes(),
            Contents::Bytes(bytes, _) => bytes,
        }
    }

    /// The whole input as text, at the same offsets: each byte that is not UTF-8 becomes a `?`.
    /// A language whose strings may hold such bytes reads [`Self::bytes`] or [`Self::escaped`].
    #[inline]
    pub fn text(&self) -> &str {
        match &self.contents {
            Contents::Text(text) => text,
            Contents::Bytes(bytes, text) => text.get_or_init(|| replace_stray_bytes(bytes, |_| "?".into())),
        }
    }

    /// This source with each byte that is not UTF-8 written as a language's `escape` for it.
    pub fn escaped(&self, escape: impl Fn(u8) -> String) -> Cow<'_, Self> {
        match &self.contents {
            Contents::Text(_) => Cow::Borrowed(self),
            Contents::Bytes(bytes, _) => {
                Cow::Owned(Self::new(&*self.name, replace_stray_bytes(bytes, escape)))
            }
        }
    }

    /// Whether this has no lines to point at, like bitcode.
    fn is_binary(&self) -> bool {
        matches!(&self.contents, Contents::Bytes(bytes, _) if bytes[..bytes.len().min(8)].contains(&0))
    }

    /// Finds the line and column of `span`, in time linear in its offset.
    pub fn locate(&self, span: Span) -> Location {
        /// Generated files have lines of megabytes: show this many bytes on each side.
        const CONTEXT: usize = 120;
        let file = self.name.clone();
        if self.is_binary() {
            return Location {
                file,
                line: 0,
                column: span.start as usize,
                excerpt: String::new(),
                marked: 0..0,
            };
        }
        let text = self.text();
        let start = text.floor_char_boundary(span.start as usize);
        let line_start = memchr::memrchr(b'\n', &text.as_bytes()[..start]).map_or(0, |at| at + 1);
        let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |at| start + at);
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(CONTEXT)));
        let to = text.floor_char_boundary(line_end.min(start + CONTEXT));
        let end = text.floor_char_boundary((span.end as usize).clamp(start, to));
        Location {
            file,
            line: memchr::memchr_iter(b'\n', &text.as_bytes()[..start]).count() + 1,
            column: text[line_start..start].chars().count() + 1,
            excerpt: text[from..to].to_owned(),
            marked: start - from..end - from,
        }
    }
}

fn replace_stray_bytes(bytes: &[u8], replacement: impl Fn(u8) -> String) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|&byte| replacement(byte)));
    }
    text
}
