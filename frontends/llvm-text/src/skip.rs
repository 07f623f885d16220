//! Finds where a function body ends without parsing it.
//!
//! This is the only serial work on bodies, so it leaves the bytes to `memchr`. It counts braces
//! outside strings and comments. It also reports what the module level must know before any body
//! is parsed: each `blockaddress`, since one function may take the address of another's block, and
//! each intrinsic, since those need no declaration.

use memchr::memmem;

/// The next place of something rare. One search serves until the skipper has passed that place.
struct Next<'n> {
    finder: memmem::Finder<'n>,
    at: usize,
}

impl Next<'_> {
    /// The next occurrence from `from` on, or a place past the end.
    #[inline]
    fn from(&mut self, text: &[u8], from: usize) -> usize {
        if self.at < from {
            self.at = self.finder.find(&text[from..]).map_or(usize::MAX, |distance| from + distance);
        }
        self.at
    }
}

pub struct Skipper {
    block_address: Next<'static>,
    block_comment: Next<'static>,
    intrinsic: Next<'static>,
}

impl Skipper {
    pub fn new() -> Self {
        let next = |needle: &'static str| Next { finder: memmem::Finder::new(needle), at: 0 };
        Self { block_address: next("blockaddress"), block_comment: next("/*"), intrinsic: next("@llvm.") }
    }

    /// The offset of the brace that closes the body whose contents start at `at`.
    pub fn body_end(&mut self, text: &[u8], mut at: usize, mentions: &mut Vec<usize>) -> Option<usize> {
        let mut depth = 0u32;
        loop {
            let rare = self
                .block_address
                .from(text, at)
                .min(self.block_comment.from(text, at))
                .min(self.intrinsic.from(text, at))
                .min(text.len());
            let stop =
                memchr::memchr3(b'{', b'}', b'"', &text[at..rare]).map_or(rare, |distance| at + distance);
            // Most blocks have a comment, and few comments hold anything that ends the search.
            let mark = memchr::memrchr3(b';', b'\n', b'\r', &text[at..stop]);
            let is_comment = mark.is_some_and(|distance| text[at + distance] == b';');
            at = stop + 1;
            match *text.get(stop)? {
                _ if is_comment => at += memchr::memchr2(b'\n', b'\r', &text[at..])?,
                b'{' => depth += 1,
                b'}' if depth == 0 => return Some(stop),
                b'}' => depth -= 1,
                b'"' => at += memchr::memchr(b'"', &text[at..])? + 1,
                b'/' => at += memmem::find(&text[at + 1..], b"*/")? + 3,
                _ => mentions.push(stop),
            }
        }
    }
}
