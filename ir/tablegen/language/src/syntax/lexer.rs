//! Splits one file into tokens, leaving out what the preprocessor turns off.

use tilec_diagnostics::{Refusal, Result, Span, closest_name};

use super::{Reader, Token, TokenKind};
use crate::model::Operator;

/// An `#ifdef` or `#ifndef` that has not ended.
struct Conditional {
    span: Span,
    active: bool,
    in_else: bool,
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// The offset of the file among all files.
    base: usize,
    conditionals: Vec<Conditional>,
    /// How many of the conditionals are off.
    inactive: usize,
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, base: u32) -> Self {
        Self { text, at: 0, base: base as usize, conditionals: Vec::new(), inactive: 0 }
    }

    pub fn next(&mut self, reader: &mut Reader<'a, '_>) -> Result<Token> {
        let mut starts_line = self.at == 0;
        loop {
            starts_line |= self.skip_blanks()?;
            let start = self.at;
            if start == self.text.len() {
                return match self.conditionals.last() {
                    Some(open) => Err(Refusal::new(open.span, "this conditional has no '#endif'")),
                    None => Ok(Token { kind: TokenKind::End, span: self.span(start) }),
                };
            }
            if starts_line && self.peek(0) == b'#' && self.directive(reader)? {
                continue;
            }
            if self.inactive > 0 {
                self.skip_line();
                continue;
            }
            let kind = self.token(reader)?;
            return Ok(Token { kind, span: self.span(start) });
        }
    }

    fn span(&self, start: usize) -> Span {
        Span::new(self.base + start, self.base + self.at)
    }

    fn refuse<T>(&self, start: usize, message: impl Into<String>) -> Result<T> {
        Err(Refusal::new(self.span(start), message))
    }

    fn peek(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(0)
    }

    fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.text.as_bytes()[start..].iter().take_while(|&&byte| test(byte)).count();
        &self.text[start..self.at]
    }

    fn skip_line(&mut self) {
        let rest = &self.text.as_bytes()[self.at..];
        self.at += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
    }

    /// Skips white space and comments, and says whether a line ended.
    fn skip_blanks(&mut self) -> Result<bool> {
        let mut line_ended = false;
        loop {
            match self.peek(0) {
                b' ' | b'\t' | b'\x0c' => self.at += 1,
                b'\n' | b'\r' => (self.at, line_ended) = (self.at + 1, true),
                b'/' if self.peek(1) == b'/' => self.skip_line(),
                b'/' if self.peek(1) == b'*' => self.skip_block_comment()?,
                _ => return Ok(line_ended),
            }
        }
    }

    fn skip_block_comment(&mut self) -> Result<()> {
        let (start, mut depth) = (self.at, 0);
        while self.at < self.text.len() {
            match (self.peek(0), self.peek(1)) {
                (b'/', b'*') => (self.at, depth) = (self.at + 2, depth + 1),
                (b'*', b'/') => (self.at, depth) = (self.at + 2, depth - 1),
                _ => self.at += 1,
            }
            if depth == 0 {
                return Ok(());
            }
        }
        self.refuse(start, "this comment has no '*/'")
    }

    /// Obeys the directive at a `#`. Returns false if it is a paste operator.
    fn directive(&mut self, reader: &mut Reader<'a, '_>) -> Result<bool> {
        let start = self.at;
        self.at += 1;
        let word = self.take_while(is_name_byte);
        let span = self.span(start);
        match word {
            "define" => {
                let name = self.macro_name(word)?;
                if self.inactive == 0 {
                    reader.macros.insert(name);
                }
            }
            "ifdef" | "ifndef" => {
                let active = reader.macros.contains(self.macro_name(word)?) == (word == "ifdef");
                self.conditionals.push(Conditional { span, active, in_else: false });
                self.inactive += usize::from(!active);
            }
            "else" | "endif" => {
                let Some(open) = self.conditionals.pop() else {
                    return self.refuse(start, format!("'#{word}' has no '#ifdef' or '#ifndef'"));
                };
                self.inactive -= usize::from(!open.active);
                if word == "else" && open.in_else {
                    return self.refuse(start, "this conditional already has an '#else'");
                } else if word == "else" {
                    self.conditionals.push(Conditional { active: !open.active, in_else: true, ..open });
                    self.inactive += usize::from(open.active);
                }
            }
            _ => {
                self.at = start;
                return Ok(false);
            }
        }
        if !self.skip_blanks()? && self.at < self.text.len() {
            return self.refuse(self.at, format!("only a comment may follow '#{word}' on its line"));
        }
        Ok(true)
    }

    fn macro_name(&mut self, directive: &str) -> Result<&'a str> {
        self.take_while(|byte| byte == b' ' || byte == b'\t');
        match self.take_while(is_name_byte) {
            "" => self.refuse(self.at, format!("expected a macro name after '#{directive}'")),
            name => Ok(name),
        }
    }

    fn token(&mut self, reader: &mut Reader<'a, '_>) -> Result<TokenKind> {
        let start = self.at;
        let kind = match self.peek(0) {
            b'0'..=b'9' if self.digits_are_a_number() => return self.number(),
            b'-' | b'+' if self.peek(1).is_ascii_digit() => return self.number(),
            byte if is_name_byte(byte) => {
                let word = self.take_while(is_name_byte);
                return Ok(TokenKind::keyword(word).unwrap_or_else(|| TokenKind::Name(reader.intern(word))));
            }
            b'"' => return self.string(reader),
            b'[' if self.peek(1) == b'{' => {
                let Some(length) = memchr::memmem::find(&self.text.as_bytes()[start + 2..], b"}]") else {
                    return self.refuse(start, "this code block has no '}]'");
                };
                self.at += length + 4;
                return Ok(TokenKind::CodeText(reader.add_string(&self.text[start + 2..self.at - 2])));
            }
            b'$' => {
                self.at += 1;
                if self.peek(0).is_ascii_digit() || !is_name_byte(self.peek(0)) {
                    return self.refuse(start, "expected a name after '$'");
                }
                return Ok(TokenKind::DagName(reader.intern(self.take_while(is_name_byte))));
            }
            b'!' => return self.operator(),
            b'.' if self.peek(1) == b'.' && self.peek(2) == b'.' => {
                self.at += 2;
                TokenKind::Ellipsis
            }
            b'.' => TokenKind::Dot,
            b'-' => TokenKind::Minus,
            b'+' => TokenKind::Plus,
            b'[' => TokenKind::LeftBracket,
            b']' => TokenKind::RightBracket,
            b'{' => TokenKind::LeftBrace,
            b'}' => TokenKind::RightBrace,
            b'(' => TokenKind::LeftParen,
            b')' => TokenKind::RightParen,
            b'<' => TokenKind::Less,
            b'>' => TokenKind::Greater,
            b':' => TokenKind::Colon,
            b';' => TokenKind::Semicolon,
            b',' => TokenKind::Comma,
            b'=' => TokenKind::Equals,
            b'?' => TokenKind::Question,
            b'#' => TokenKind::Paste,
            _ => {
                let character = self.text[start..].chars().next().unwrap_or_default();
                return self.refuse(start, format!("unexpected character {character:?}"));
            }
        };
        self.at += 1;
        Ok(kind)
    }

    /// A name may start with digits, as `8bit` does.
    fn digits_are_a_number(&self) -> bool {
        let digits = (0..).take_while(|&ahead| self.peek(ahead).is_ascii_digit()).count();
        match (self.peek(digits), self.peek(digits + 1)) {
            (b'b', b'0' | b'1') => true,
            (b'x', next) if next.is_ascii_hexdigit() => true,
            (next, _) => !is_name_byte(next),
        }
    }

    fn number(&mut self) -> Result<TokenKind> {
        let start = self.at;
        let unsigned = |digits, radix| u64::from_str_radix(digits, radix).ok().map(u64::cast_signed);
        let (first, second) = (self.peek(0), self.peek(1));
        let kind = if first == b'0' && second == b'x' {
            self.at += 2;
            unsigned(self.take_while(|byte| byte.is_ascii_hexdigit()), 16).map(TokenKind::Number)
        } else if first == b'0' && second == b'b' {
            self.at += 2;
            let digits = self.take_while(|byte| byte == b'0' || byte == b'1');
            unsigned(digits, 2).map(|value| TokenKind::Binary(value, digits.len() as u32))
        } else {
            self.at += 1;
            self.take_while(|byte| byte.is_ascii_digit());
            let text = &self.text[start..self.at];
            if first == b'-' { text.parse().ok() } else { unsigned(text, 10) }.map(TokenKind::Number)
        };
        kind.map_or_else(|| self.refuse(start, "this number does not fit in 64 bits"), Ok)
    }

    fn string(&mut self, reader: &mut Reader<'a, '_>) -> Result<TokenKind> {
        let start = self.at;
        self.at += 1;
        let mut unescaped = String::new();
        loop {
            let plain = self.take_while(|byte| !matches!(byte, b'"' | b'\\' | b'\n' | b'\r'));
            let escaped = match (self.peek(0), self.peek(1)) {
                (b'"', _) => {
                    self.at += 1;
                    let text = if unescaped.is_empty() {
                        plain
                    } else {
                        reader.builder.concatenate(&unescaped, plain)
                    };
                    return Ok(TokenKind::Text(reader.add_string(text)));
                }
                (b'\\', byte @ (b'\\' | b'\'' | b'"')) => char::from(byte),
                (b'\\', b'n') => '\n',
                (b'\\', b't') => '\t',
                (b'\\', _) => {
                    let refusal = Refusal::new(self.span(self.at), "unknown escape in a string");
                    return Err(refusal.with_help(r#"the escapes are \\, \', \", \n and \t"#));
                }
                _ => return self.refuse(start, "this string does not end on its line"),
            };
            unescaped.push_str(plain);
            unescaped.push(escaped);
            self.at += 2;
        }
    }

    fn operator(&mut self) -> Result<TokenKind> {
        let start = self.at;
        self.at += 1;
        let word = self.take_while(|byte| byte.is_ascii_alphabetic());
        Operator::from_spelling(word).map(TokenKind::Bang).ok_or_else(|| {
            let refusal = Refusal::new(self.span(start), format!("unknown operator '!{word}'"));
            match closest_name(word, Operator::SPELLINGS.iter().copied()) {
                Some(close) => refusal.with_help(format!("did you mean '!{close}'?")),
                None => refusal,
            }
        })
    }
}
