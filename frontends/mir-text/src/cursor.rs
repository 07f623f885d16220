//! Splits the text into tokens, and reads the small things that every kind of line is made of.

use tilec_diagnostics::{Refusal, Result, Span, closest_name};

/// A word, a quoted string, a punctuation mark, the end of a line, or nothing at the end of the file.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub span: Span,
}

pub(crate) struct Cursor<'a> {
    /// Every line ends with one `"\n"`, and the last token is empty.
    tokens: Vec<Token<'a>>,
    at: usize,
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | 0x80..)
}

pub(crate) fn is_word(text: &str) -> bool {
    text.bytes().next().is_some_and(is_word_byte)
}

/// The number in a word such as `slot3`.
pub(crate) fn numbered(word: &str, prefix: &str) -> Option<u32> {
    word.strip_prefix(prefix)?.parse().ok()
}

fn rest_of_line(rest: &[u8]) -> impl Iterator<Item = &u8> {
    rest.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r'))
}

/// The length of the token at the start of `rest`, or `None` for a string that does not end.
fn token_length(rest: &[u8]) -> Option<usize> {
    let word = |bytes: &[u8]| bytes.iter().take_while(|&&byte| is_word_byte(byte)).count();
    Some(match rest {
        [b'"', inside @ ..] => rest_of_line(inside).position(|&byte| byte == b'"')? + 2,
        [b'-', b'>', ..] | [b':', b':', ..] => 2,
        _ => match (word(rest), rest[0]) {
            // A small probability prints as `1e-9`.
            (length, b'0'..=b'9') if rest[length - 1..].starts_with(b"e-") => {
                length + 1 + word(&rest[length + 1..])
            }
            (length, _) => length.max(1),
        },
    })
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let (mut tokens, mut at) = (Vec::<Token<'a>>::new(), 0);
        loop {
            let rest = &text.as_bytes()[at..];
            match rest {
                [] | [b'\n' | b'\r', ..] => {
                    if tokens.last().is_some_and(|last| last.text != "\n") {
                        tokens.push(Token { text: "\n", span: Span::new(at, at) });
                    }
                    if rest.is_empty() {
                        tokens.push(Token { text: "", span: Span::new(at, at) });
                        return Ok(Self { tokens, at: 0 });
                    }
                    at += 1;
                }
                [b' ' | b'\t', ..] => at += 1,
                [b';', ..] | [b'/', b'/', ..] => at += rest_of_line(rest).count(),
                _ => {
                    let unended = || Refusal::new(Span::new(at, at), "this string does not end on its line");
                    let end = at + token_length(rest).ok_or_else(unended)?;
                    tokens.push(Token { text: &text[at..end], span: Span::new(at, end) });
                    at = end;
                }
            }
        }
    }

    /// The tokens that have not been read.
    pub fn rest(&self) -> &[Token<'a>] {
        &self.tokens[self.at..]
    }

    pub fn rewind(&mut self) {
        self.at = 0;
    }

    pub fn peek(&self) -> &'a str {
        self.tokens[self.at].text
    }

    pub fn span(&self) -> Span {
        self.tokens[self.at].span
    }

    /// From the start of `first` to the end of the last token read.
    pub fn span_from(&self, first: Span) -> Span {
        Span { start: first.start, end: self.tokens[self.at.saturating_sub(1)].span.end }
    }

    pub fn advance(&mut self) -> &'a str {
        let text = self.peek();
        self.at += usize::from(!text.is_empty());
        text
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.peek() == text;
        if found {
            self.at += 1;
        }
        found
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&describe(text))) }
    }

    pub fn expected(&self, what: &str) -> Box<Refusal> {
        Refusal::new(self.span(), format!("expected {what}, found {}", describe(self.peek())))
    }

    /// Reads the next token if `read` makes something of it.
    pub fn accept<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        read(self.peek()).inspect(|_| _ = self.advance())
    }

    pub fn require<T>(&mut self, what: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Result<T> {
        self.accept(read).ok_or_else(|| self.expected(what))
    }

    /// Refuses the next word, and suggests the closest of `known`.
    pub fn unknown<'k>(&self, what: &str, known: impl IntoIterator<Item = &'k str>) -> Box<Refusal> {
        let refusal = self.expected(what);
        match closest_name(self.peek(), known) {
            Some(close) => refusal.with_help(format!("did you mean '{close}'?")),
            None => refusal,
        }
    }

    /// Reads a member of a set of flags, if one is next.
    pub fn flag<T: bitflags::Flags>(&mut self) -> Option<T> {
        self.accept(T::from_name)
    }

    pub fn number<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let start = self.span();
        let sign = if self.eat("-") { -1 } else { 1 };
        let read = |word: &str| {
            word.strip_prefix("0x")
                .map_or_else(|| word.parse(), |digits| u64::from_str_radix(digits, 16))
                .ok()
        };
        let magnitude = self.require("a number", read)?;
        T::try_from(sign * i128::from(magnitude))
            .map_err(|_| Refusal::new(self.span_from(start), "this number is out of range"))
    }

    /// Reads `+N` or `-N`, if it is there.
    pub fn offset(&mut self) -> Result<i32> {
        if self.eat("+") || self.peek() == "-" { self.number() } else { Ok(0) }
    }

    /// Reads a size, which must fit in half the address space.
    pub fn size(&mut self) -> Result<u32> {
        let start = self.span();
        let size = self.number::<i32>()?;
        u32::try_from(size).map_err(|_| Refusal::new(self.span_from(start), "a size cannot be negative"))
    }

    /// Reads `align N`.
    pub fn alignment(&mut self) -> Result<u32> {
        self.expect("align")?;
        let span = self.span();
        let align = self.size()?;
        if align.is_power_of_two() {
            Ok(align)
        } else {
            Err(Refusal::new(span, "an alignment must be a power of two"))
        }
    }

    pub fn string(&mut self) -> Result<Vec<u8>> {
        let span = self.span();
        let text = self.require("a string", |text| text.strip_prefix('"')?.strip_suffix('"'))?;
        let mut pieces = text.split('\\');
        let mut bytes = Vec::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let escaped = piece
                .split_at_checked(2)
                .and_then(|(digits, rest)| Some((u8::from_str_radix(digits, 16).ok()?, rest)));
            let (byte, rest) = escaped
                .ok_or_else(|| Refusal::new(span, "a '\\' in a string needs two hexadecimal digits"))?;
            bytes.push(byte);
            bytes.extend(rest.bytes());
        }
        Ok(bytes)
    }

    /// Reads a word or a string.
    pub fn name(&mut self) -> Result<Vec<u8>> {
        if self.peek().starts_with('"') {
            self.string()
        } else {
            self.require("a name", |word| is_word(word).then(|| word.into()))
        }
    }

    /// Reads `open`, items with commas between them, and `close`.
    pub fn list<T>(
        &mut self,
        open: &str,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.expect(open)?;
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }
}

fn describe(token: &str) -> String {
    match token {
        "" => "the end of the file".to_owned(),
        "\n" => "the end of the line".to_owned(),
        _ => format!("'{}'", &token[..token.floor_char_boundary(60)]),
    }
}
