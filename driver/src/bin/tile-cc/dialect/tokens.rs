//! Splits preprocessed C or C++ into tokens, just finely enough to find its strings and brackets.

use std::ops::Range;

pub struct Tokens<'a> {
    text: &'a [u8],
    pub spans: Vec<Range<usize>>,
    /// For each opening bracket, the token that closes it; for any other token, itself.
    pub partners: Vec<usize>,
    /// The innermost brace around each token.
    pub braces: Vec<Option<usize>>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let mut this = Self { text, spans: Vec::new(), partners: Vec::new(), braces: Vec::new() };
        let (mut at, mut open) = (0, Vec::<usize>::new());
        while at < text.len() {
            let (length, is_token) = measure(&text[at..]);
            if is_token {
                let index = this.spans.len();
                let brace =
                    open.last().and_then(|&it| if this.get(it) == b"{" { Some(it) } else { this.braces[it] });
                this.spans.push(at..at + length);
                this.partners.push(index);
                this.braces.push(brace);
                match text[at] {
                    b'(' | b'[' | b'{' => open.push(index),
                    b')' | b']' | b'}' => {
                        open.pop().into_iter().for_each(|first| this.partners[first] = index)
                    }
                    _ => {}
                }
            }
            at += length;
        }
        this
    }

    /// The text of a token, which is empty past the last.
    pub fn get(&self, index: usize) -> &'a [u8] {
        self.spans.get(index).map_or(&[], |span| &self.text[span.clone()])
    }

    /// The tokens directly inside the bracket at `open`. A nested group is only its first token.
    pub fn inside(&self, open: usize) -> impl Iterator<Item = usize> {
        let end = self.partners[open];
        std::iter::successors(Some(open + 1), |&at| Some(self.partners.get(at)? + 1))
            .take_while(move |&at| at < end)
    }
}

/// The length of what `text` starts with, and whether that is a token.
fn measure(text: &[u8]) -> (usize, bool) {
    let through = |from: usize, end: &[u8]| {
        memchr::memmem::find(&text[from..], end).map_or(text.len(), |at| from + at + end.len())
    };
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..);
    match text {
        [b'#', ..] | [b'/', b'/', ..] => (through(1, b"\n"), false),
        [b'/', b'*', ..] => (through(2, b"*/"), false),
        [quote @ (b'"' | b'\''), ..] => {
            let mut at = 1;
            while text.get(at).is_some_and(|byte| byte != quote && *byte != b'\n') {
                at += if text[at] == b'\\' { 2 } else { 1 };
            }
            (text.len().min(at + 1), true)
        }
        // A quote in a number separates digits.
        [b'0'..=b'9', ..] => {
            (text.iter().take_while(|byte| is_word(byte) || b".'".contains(byte)).count(), true)
        }
        [first, ..] if is_word(first) => {
            let length = text.iter().take_while(|byte| is_word(byte)).count();
            let is_raw = matches!(&text[..length], b"R" | b"LR" | b"uR" | b"UR" | b"u8R");
            if !is_raw || text.get(length) != Some(&b'"') {
                return (length, true);
            }
            let body = through(length, b"(");
            let delimiter = text.get(length + 1..body - 1).unwrap_or_default();
            (through(body, &[b")", delimiter, b"\""].concat()), true)
        }
        _ => (1, !text[0].is_ascii_whitespace()),
    }
}
