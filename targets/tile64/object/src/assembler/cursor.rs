//! Reads the words, numbers and strings of assembly text, skipping blanks and comments.

use std::borrow::Cow;

use tilec_diagnostics::{Refusal, Result, Span};

use super::refuse;

#[derive(Clone)]
pub(super) struct Cursor<'text> {
    text: &'text str,
    position: usize,
    /// For text that a macro made: the statement in the file that is blamed for it.
    origin: Option<Span>,
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | 0x80..)
}

impl<'text> Cursor<'text> {
    pub fn new(text: &'text str, origin: Option<Span>) -> Self {
        Self { text, position: 0, origin }
    }

    fn rest(&self) -> &'text [u8] {
        &self.text.as_bytes()[self.position..]
    }

    fn advance_while(&mut self, accept: impl Fn(u8) -> bool) -> &'text str {
        let start = self.position;
        self.position += self.rest().iter().position(|&byte| !accept(byte)).unwrap_or(self.rest().len());
        &self.text[start..self.position]
    }

    /// The next byte that is no blank and no part of a comment. A line's end is not skipped.
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.rest() {
                [b' ' | b'\t' | 0x0c, ..] => self.position += 1,
                // A carriage return ends a line, with or without a line feed after it.
                [b'\r', ..] => return Some(b'\n'),
                [b'#', ..] => _ = self.advance_while(|byte| !matches!(byte, b'\n' | b'\r')),
                [b'/', b'*', ..] => match self.text[self.position + 2..].find("*/") {
                    Some(length) => self.position += length + 4,
                    None => return Some(b'/'),
                },
                _ => return self.rest().first().copied(),
            }
        }
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        if found {
            self.position += 1;
        }
        found
    }

    pub fn starts_with(&mut self, text: &str) -> bool {
        self.peek();
        self.rest().starts_with(text.as_bytes())
    }

    pub fn eat_text(&mut self, text: &str) -> bool {
        let found = self.starts_with(text);
        self.position += if found { text.len() } else { 0 };
        found
    }

    pub fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected(&format!("`{}`", char::from(byte)))) }
    }

    #[cold]
    pub fn expected(&mut self, what: &str) -> Box<Refusal> {
        let span = self.span_here();
        let message = if self.starts_with("/*") {
            "this comment never ends".into()
        } else {
            format!("expected {what}")
        };
        Refusal::new(span, message)
    }

    pub fn span_here(&mut self) -> Span {
        self.peek();
        self.origin.unwrap_or(Span::new(self.position, self.position))
    }

    pub fn span_since(&self, start: Span) -> Span {
        self.origin.unwrap_or(Span::new(start.start as usize, self.position))
    }

    pub fn at_statement_end(&mut self) -> bool {
        matches!(self.peek(), None | Some(b'\n' | b';' | b'}'))
    }

    /// Moves to the start of a statement, if there is one more.
    pub fn next_statement(&mut self) -> Result<bool> {
        while self.eat(b'\n') || self.eat(b';') {}
        if self.starts_with("/*") { Err(self.expected("a statement")) } else { Ok(self.peek().is_some()) }
    }

    /// Skips what is left of the statement, and returns it.
    pub fn rest_of_statement(&mut self) -> Result<&'text str> {
        self.peek();
        let (start, mut end) = (self.position, self.position);
        while !self.at_statement_end() {
            self.skip_piece()?;
            end = self.position;
        }
        Ok(&self.text[start..end])
    }

    /// An argument of a macro. It ends at a comma, or at a blank that has no operator beside it.
    pub fn argument(&mut self) -> Result<&'text str> {
        if self.peek() == Some(b'"') {
            return self.quoted();
        }
        let (start, mut end) = (self.position, self.position);
        let mut depth = 0;
        while !self.at_statement_end() {
            let (last, next) = (self.text.as_bytes()[end.saturating_sub(1)], self.rest()[0]);
            let is_operator = |byte| b"+-*/%<>&|^".contains(&byte);
            let is_separate = self.position > end && !is_operator(last) && !is_operator(next);
            if depth <= 0 && (next == b',' || is_separate) {
                break;
            }
            depth += i32::from(next == b'(') - i32::from(next == b')');
            self.skip_piece()?;
            end = self.position;
        }
        Ok(&self.text[start..end])
    }

    /// Moves past one string or character.
    fn skip_piece(&mut self) -> Result<()> {
        match *self.rest() {
            [b'"', ..] => _ = self.quoted()?,
            [b'/', b'*', ..] => return Err(self.expected("a statement")),
            [b'\'', b'"' | b';' | b'#' | b'}', ..] => self.position += 2,
            _ => self.position += self.text[self.position..].chars().next().map_or(1, char::len_utf8),
        }
        Ok(())
    }

    pub fn skip_to_end(&mut self) {
        self.position = self.text.len();
    }

    /// The text from where `earlier` is to here.
    pub fn text_since(&self, earlier: &Self) -> &'text str {
        &self.text[earlier.position..self.position]
    }

    /// A run of letters, digits and the punctuation that names may hold. It may be empty.
    pub fn word(&mut self) -> &'text str {
        self.peek();
        self.advance_while(is_name_byte)
    }

    /// A word, or any name in double quotes.
    pub fn name_or_number(&mut self) -> Result<Option<Cow<'text, str>>> {
        if self.peek() != Some(b'"') {
            return Ok(Some(self.word()).filter(|word| !word.is_empty()).map(Cow::Borrowed));
        }
        let raw = self.quoted()?;
        if !raw.contains('\\') {
            return Ok(Some(raw.into()));
        }
        // In a name, a backslash escapes only itself and the quote.
        let mut name = String::new();
        let mut characters = raw.chars().peekable();
        while let Some(character) = characters.next() {
            let escaped =
                if character == '\\' { characters.next_if(|next| matches!(next, '\\' | '"')) } else { None };
            name.push(escaped.unwrap_or(character));
        }
        Ok(Some(name.into()))
    }

    pub fn name(&mut self) -> Result<Cow<'text, str>> {
        let is_number = self.peek().is_some_and(|byte| byte.is_ascii_digit());
        let name = if is_number { None } else { self.name_or_number()? };
        name.ok_or_else(|| self.expected("a name"))
    }

    /// A section's name, which needs no quotes for most punctuation.
    pub fn section_name(&mut self) -> Result<String> {
        if self.peek() == Some(b'"') {
            return Ok(String::from_utf8_lossy(&self.string()?).into_owned());
        }
        match self.advance_while(|byte| byte > b' ' && !matches!(byte, b',' | b';' | b'#' | b'"')) {
            "" => Err(self.expected("the name of a section")),
            name => Ok(name.to_owned()),
        }
    }

    /// What stands between double quotes, with its escapes as written.
    pub fn quoted(&mut self) -> Result<&'text str> {
        let span = self.span_here();
        self.expect(b'"')?;
        let start = self.position;
        loop {
            self.advance_while(|byte| !matches!(byte, b'"' | b'\\' | b'\n' | 0));
            match *self.rest() {
                [b'"', ..] => break,
                [b'\\', b'"' | b'\\', ..] => self.position += 2,
                [b'\\', ..] => self.position += 1,
                _ => return refuse(span, "this string never ends"),
            }
        }
        self.position += 1;
        Ok(&self.text[start..self.position - 1])
    }

    /// The bytes of a string literal.
    pub fn string(&mut self) -> Result<Vec<u8>> {
        let mut rest = self.quoted()?.as_bytes();
        let mut bytes = Vec::with_capacity(rest.len());
        while !rest.is_empty() {
            let (byte, length) = unescape(rest);
            bytes.push(byte);
            rest = &rest[length..];
        }
        Ok(bytes)
    }

    /// The value of a character literal, after its opening quote. The closing one is optional.
    pub fn character(&mut self) -> Result<u8> {
        let (byte, length) = if self.rest().is_empty() { (0, 0) } else { unescape(self.rest()) };
        if length == 0 || !self.text.is_char_boundary(self.position + length) {
            return Err(self.expected("an ASCII character"));
        }
        self.position += length;
        self.position += usize::from(self.rest().starts_with(b"'"));
        Ok(byte)
    }

    /// The text of a floating-point literal.
    pub fn float_text(&mut self) -> &'text str {
        self.peek();
        self.advance_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'+' | b'-'))
    }
}

/// The first byte that `text` stands for, and the length of its spelling.
fn unescape(text: &[u8]) -> (u8, usize) {
    let number = |digits: &[u8], radix: u32, limit: usize| {
        let values = digits.iter().take(limit).map_while(|&digit| char::from(digit).to_digit(radix));
        values.fold((0u8, 0), |(value, count), digit| {
            (value.wrapping_mul(radix as u8) | digit as u8, count + 1)
        })
    };
    match *text {
        [b'\\', b'0'..=b'7', ..] => {
            let (value, count) = number(&text[1..], 8, 3);
            (value, 1 + count)
        }
        [b'\\', b'x' | b'X', ..] => {
            let (value, count) = number(&text[2..], 16, usize::MAX);
            (value, 2 + count)
        }
        [b'\\', b'b', ..] => (8, 2),
        [b'\\', b't', ..] => (b'\t', 2),
        [b'\\', b'n', ..] => (b'\n', 2),
        [b'\\', b'v', ..] => (11, 2),
        [b'\\', b'f', ..] => (12, 2),
        [b'\\', b'r', ..] => (b'\r', 2),
        [b'\\', other, ..] => (other, 2),
        _ => (text[0], 1),
    }
}
