//! Finds where a function body ends without parsing it.
//!
//! This is the only serial work on bodies, so it leaves the bytes to `memchr`. It counts braces
//! outside strings and comments. It also reports each `blockaddress`, since one function may take
//! the address of another's block, and that one must know before it is compiled.

use memchr::memmem;

/// The next place of something rare. One search serves until the skipper has passed that place.
struct Next<'n> {
    finder: memmem::Finder<'n>,
    at: usize,
}

impl Next<'_> {
    /// Takes the next occurrence in `from..to`.
    #[inline]
    fn take(&mut self, text: &[u8], from: usize, to: usize) -> Option<usize> {
        if self.at < from {
            self.at = self.finder.find(&text[from..]).map_or(usize::MAX, |distance| from + distance);
        }
        (self.at < to).then_some(self.at)
    }
}

pub struct Skipper {
    open_brace: Next<'static>,
    block_address: Next<'static>,
    block_comment: Next<'static>,
}

impl Skipper {
    pub fn new() -> Self {
        let next = |needle: &'static str| Next { finder: memmem::Finder::new(needle), at: 0 };
        Self { open_brace: next("{"), block_address: next("blockaddress"), block_comment: next("/*") }
    }

    /// The offset of the brace that closes the body whose contents start at `at`.
    pub fn body_end(
        &mut self,
        text: &[u8],
        mut at: usize,
        block_addresses: &mut Vec<usize>,
    ) -> Option<usize> {
        let mut depth = 0u32;
        loop {
            let stop = at + memchr::memchr3(b'}', b'"', b';', &text[at..])?;
            let stop = self.block_comment.take(text, at, stop).unwrap_or(stop);
            let mut from = at;
            while let Some(found) = self.open_brace.take(text, from, stop) {
                (depth, from) = (depth + 1, found + 1);
            }
            from = at;
            while let Some(found) = self.block_address.take(text, from, stop) {
                block_addresses.push(found);
                from = found + 1;
            }
            at = stop + 1;
            match text[stop] {
                b'}' if depth == 0 => return Some(stop),
                b'}' => depth -= 1,
                b'"' => at += memchr::memchr(b'"', &text[at..])? + 1,
                b';' => at += memchr::memchr2(b'\n', b'\r', &text[at..])?,
                _ => at += memmem::find(&text[at + 1..], b"*/")? + 3,
            }
        }
    }
}
