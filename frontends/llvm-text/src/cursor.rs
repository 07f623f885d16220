//! Reads words, names, numbers and strings straight from the text.
//!
//! There is no token stream: the grammar almost always knows what comes next, and asks for that.
//! After each step the cursor rests on the first character of the next token. The smallest steps are
//! always inlined, which turns the comparison with a known word into one or two instructions.

use std::borrow::Cow;
use std::fmt;

use tilec_diagnostics::{Refusal, Result, Span};

use crate::numbers;

/// What follows `%`, `@` or `$`, or comes before a label's colon.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Name<'a> {
    Number(u32),
    Text(Cow<'a, [u8]>),
}

impl Name<'_> {
    /// Whether this is `""`, which defines something with no name.
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Text(text) if text.is_empty())
    }

    pub fn bytes(&self) -> Box<[u8]> {
        match self {
            Self::Number(number) => number.to_string().into_bytes().into(),
            Self::Text(text) => text[..].into(),
        }
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.bytes()))
    }
}

/// A part of the input, for a message or for [`str::parse`].
pub fn shown(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// The bytes of unquoted names. LLVM would have non-ASCII names quoted; there is no harm in less.
static IS_WORD_BYTE: [bool; 256] = {
    let (mut table, mut index) = ([false; 256], 0);
    while index < 256 {
        let byte = index as u8;
        table[index] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'-' | 0x80..);
        index += 1;
    }
    table
};

#[inline]
pub fn is_word_byte(byte: u8) -> bool {
    IS_WORD_BYTE[byte as usize]
}

/// The bytes that can start space or a comment.
static IS_SPACE_START: [bool; 256] = {
    let (mut table, mut index) = ([false; 256], 0);
    while index < 256 {
        table[index] = matches!(index as u8, b' ' | b'\n' | b'\t' | b'\r' | b';' | b'/');
        index += 1;
    }
    table
};

/// Where the first token from `at` on starts.
fn after_space(text: &[u8], at: usize) -> usize {
    let mut rest = &text[at..];
    // The indentation of an instruction.
    if matches!(*rest, [b'\n', b' ', b' ', next, ..] if !IS_SPACE_START[next as usize]) {
        return at + 3;
    }
    // The empty line before a block.
    if matches!(*rest, [b'\n', b'\n', next, ..] if !IS_SPACE_START[next as usize]) {
        return at + 2;
    }
    loop {
        rest = match rest {
            [b' ' | b'\n' | b'\t' | b'\r', after @ ..] => after,
            [b';', ..] => &rest[memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())..],
            [b'/', b'*', after @ ..] if let Some(after) = after_block_comment(after) => after,
            _ => return text.len() - rest.len(),
        }
    }
}

#[cold]
fn after_block_comment(inside: &[u8]) -> Option<&[u8]> {
    memchr::memmem::find(inside, b"*/").map(|length| &inside[length + 2..])
}

/// A position in the text.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a [u8],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    /// A cursor on the first token from `at` on.
    pub fn new(text: &'a [u8], at: usize) -> Self {
        let mut cursor = Self { text, at };
        cursor.advance(0);
        cursor
    }

    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    /// The next byte, or zero at the end.
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.peek_at(0)
    }

    #[inline(always)]
    pub fn peek_at(&self, distance: usize) -> u8 {
        self.text.get(self.at + distance).copied().unwrap_or(0)
    }

    /// Steps over `length` bytes, and the space and comments after them.
    #[inline(always)]
    pub fn advance(&mut self, length: usize) {
        let at = self.at + length;
        // Nearly every token is followed by the next one, or by one space.
        self.at = match *self.text.get(at..at + 2).unwrap_or_default() {
            [b' ', next] if !IS_SPACE_START[next as usize] => at + 1,
            [next, _] if !IS_SPACE_START[next as usize] => at,
            _ => after_space(self.text, at),
        };
    }

    /// Takes the colon after the label that starts at `label`, and the comment that LLVM writes in a fixed column.
    #[inline]
    pub fn eat_colon_of_label(&mut self, label: usize) -> bool {
        const BEFORE_COMMENT: &[u8; 51] = b"                                                  ;";
        if self.peek() != b':' {
            return false;
        }
        let gap = BEFORE_COMMENT.get(self.at + 1 - label..).filter(|gap| !gap.is_empty());
        let line = match gap.and_then(|gap| self.rest()[1..].strip_prefix(gap)) {
            Some(comment) => {
                self.rest().len() - comment.len()
                    + memchr::memchr2(b'\n', b'\r', comment).unwrap_or(comment.len())
            }
            None => 1,
        };
        self.advance(line);
        true
    }

    /// Takes exactly this text, which ends a token. It is a short cut for what LLVM's printer writes.
    #[inline(always)]
    pub fn eat_exactly(&mut self, text: &str) -> bool {
        let found = self.text.get(self.at..self.at + text.len() + 1).is_some_and(|ahead| {
            ahead[..text.len()] == *text.as_bytes() && !IS_SPACE_START[ahead[text.len()] as usize]
        });
        if found {
            self.at += text.len();
        }
        found
    }

    #[inline(always)]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.advance(1);
        }
        found
    }

    #[inline(always)]
    pub fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected(format_args!("`{}`", byte as char))) }
    }

    /// The word that starts here, which may be empty.
    #[inline]
    pub fn peek_word(&self) -> &'a [u8] {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| !is_word_byte(byte)).unwrap_or(rest.len());
        &self.text[self.at..self.at + length]
    }

    #[inline]
    pub fn word(&mut self) -> &'a [u8] {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    #[inline(always)]
    pub fn is_at_word(&self, word: &str) -> bool {
        self.text.get(self.at..self.at + word.len()) == Some(word.as_bytes())
            && !is_word_byte(self.peek_at(word.len()))
    }

    #[inline(always)]
    pub fn eat_word(&mut self, word: &str) -> bool {
        let found = self.is_at_word(word);
        if found {
            self.advance(word.len());
        }
        found
    }

    #[inline(always)]
    pub fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(format_args!("`{word}`"))) }
    }

    /// Takes the next word if `meaning` knows it.
    #[inline]
    pub fn keyword<T>(&mut self, meaning: impl FnOnce(&'a [u8]) -> Option<T>) -> Option<T> {
        let word = self.peek_word();
        let found = meaning(word)?;
        self.advance(word.len());
        Some(found)
    }

    /// The value and length of the digits that start `distance` bytes ahead, if they make a whole word.
    #[inline(always)]
    pub fn digits_at(&self, distance: usize) -> Option<(u64, usize)> {
        let (text, start) = (self.text, self.at + distance);
        if let Some(bytes) = text.get(start..).and_then(<[u8]>::first_chunk)
            && let Some((value, length)) = numbers::leading_digits(*bytes)
        {
            return (length > 0 && !is_word_byte(bytes[length])).then_some((value, length));
        }
        self.many_digits_at(start)
    }

    #[inline(never)]
    fn many_digits_at(&self, start: usize) -> Option<(u64, usize)> {
        let digits = self.text.get(start..)?;
        let length = digits.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let value = shown(&digits[..length]).parse().ok()?;
        digits.get(length).is_none_or(|&next| !is_word_byte(next)).then_some((value, length))
    }

    /// A decimal number with no sign.
    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T> {
        match self.digits_at(0).and_then(|(value, length)| Some((T::try_from(value).ok()?, length))) {
            Some((value, length)) => {
                self.advance(length);
                Ok(value)
            }
            None => Err(self.expected(format_args!("a number of at most {} bits", 8 * size_of::<T>()))),
        }
    }

    /// The length of an array or a vector, and the `x` after it, which may touch it.
    pub fn count(&mut self) -> Result<u64> {
        let count = match self.peek_word() {
            [digits @ .., b'x'] if let Ok(count) = shown(digits).parse() => {
                self.at += digits.len();
                count
            }
            _ => self.number()?,
        };
        self.expect_word("x").map(|()| count)
    }

    /// A quoted string, with its escapes decoded.
    pub fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        let raw = self.raw_string()?;
        if memchr::memchr(b'\\', raw).is_none() {
            return Ok(raw.into());
        }
        let (mut bytes, mut rest) = (Vec::with_capacity(raw.len()), raw);
        let digit = |byte: u8| (byte as char).to_digit(16);
        loop {
            let (byte, length) = match *rest {
                [] => return Ok(bytes.into()),
                [b'\\', b'\\', ..] => (b'\\', 2),
                [b'\\', high, low, ..] if let (Some(high), Some(low)) = (digit(high), digit(low)) => {
                    ((high << 4 | low) as u8, 3)
                }
                [byte, ..] => (byte, 1),
            };
            bytes.push(byte);
            rest = &rest[length..];
        }
    }

    pub fn raw_string(&mut self) -> Result<&'a [u8]> {
        let Some(rest) = self.rest().strip_prefix(b"\"") else { return Err(self.expected("a string")) };
        let length = memchr::memchr(b'"', rest).ok_or_else(|| self.error("this string has no end"))?;
        self.advance(length + 2);
        Ok(&rest[..length])
    }

    /// A name after its sigil.
    #[inline(always)]
    pub fn name(&mut self, sigil: u8) -> Result<Name<'a>> {
        if self.peek() != sigil {
            return Err(self.expected(format_args!("a name that starts with `{}`", sigil as char)));
        }
        self.at += 1;
        self.bare_name()
    }

    #[inline(always)]
    pub fn bare_name(&mut self) -> Result<Name<'a>> {
        if let Some((number, length)) = self.digits_at(0)
            && let Ok(number) = u32::try_from(number)
        {
            self.advance(length);
            return Ok(Name::Number(number));
        }
        self.textual_name()
    }

    fn textual_name(&mut self) -> Result<Name<'a>> {
        let start = *self;
        let text = if self.peek() == b'"' { self.string()? } else { self.word().into() };
        match start.peek() {
            b'"' if text.contains(&0) => Err(start.error("a name cannot hold a zero byte")),
            byte if byte != b'"' && text.is_empty() => Err(start.expected("a name")),
            _ => Ok(Name::Text(text)),
        }
    }

    /// Steps over one token, or over a bracket and all that it encloses.
    pub fn skip_item(&mut self) -> Result<()> {
        let (start, mut depth) = (*self, 0u32);
        loop {
            match self.peek() {
                b'(' | b'[' | b'{' | b'<' => depth += 1,
                b')' | b']' | b'}' | b'>' if depth == 0 => return Err(self.expected("something else")),
                b')' | b']' | b'}' | b'>' => depth -= 1,
                0 if depth == 0 => return Err(self.expected("more")),
                0 => return Err(start.error("this bracket is never closed")),
                _ => {}
            }
            if self.peek() == b'"' {
                self.raw_string()?;
            } else {
                self.advance(self.peek_word().len().max(1));
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    /// Steps to the comma or the bracket that ends an element of a list.
    pub fn skip_element(&mut self) -> Result<()> {
        while !matches!(self.peek(), b',' | b')' | b'}') {
            self.skip_item()?;
        }
        Ok(())
    }

    /// Whether the next token is the first on its line.
    pub fn starts_line(&self) -> bool {
        let before = self.text[..self.at].iter().rfind(|byte| !matches!(byte, b' ' | b'\t'));
        matches!(before, None | Some(b'\n' | b'\r'))
    }

    /// The token that starts at `at`.
    pub fn span_at(&self, at: usize) -> Span {
        let sigil = usize::from(matches!(self.text.get(at), Some(b'%' | b'@' | b'!' | b'#')));
        Span::new(at, at + sigil + Self { at: at + sigil, ..*self }.peek_word().len())
    }

    #[cold]
    pub fn error_at(&self, at: usize, message: impl Into<String>) -> Box<Refusal> {
        Refusal::new(self.span_at(at), message)
    }

    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Box<Refusal> {
        self.error_at(self.at, message)
    }

    #[cold]
    pub fn refuse_address_space(&self) -> Box<Refusal> {
        self.error("address spaces are not supported").with_help("use ordinary pointers")
    }

    #[cold]
    pub fn expected(&self, what: impl fmt::Display) -> Box<Refusal> {
        let length = (self.span_at(self.at).end as usize - self.at).clamp(1, 40);
        match &*shown(&self.rest()[..length.min(self.rest().len())]) {
            "" => self.error(format!("expected {what}, found the end of the file")),
            found => self.error(format!("expected {what}, found `{found}`")),
        }
    }
}
