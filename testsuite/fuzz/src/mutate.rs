//! Makes cases by changing samples: text by tokens and lines, and binary files by bits, bytes and words.

use std::ops::Range;

use crate::formats::Format;

/// Numbers at which widths, counts and offsets tend to go wrong.
const EDGES: [i128; 22] = [
    0,
    1,
    -1,
    2,
    3,
    7,
    8,
    31,
    32,
    33,
    63,
    64,
    65,
    128,
    255,
    0xffff,
    0x1_0000,
    0x7fff_ffff,
    0xffff_ffff,
    i64::MAX as i128,
    i64::MIN as i128,
    1 << 64,
];
const ODD_TEXT: [&str; 10] = ["\0", "\r\n", "\u{feff}", "é", "😀", "\\", "\"", "/*", "\n", "'"];
/// Enough copies of an opening bracket to overflow the stack of a reader that does not count them.
const DEEP_NESTING: usize = 20_000;

/// The samples of one format.
pub struct Corpus {
    format: Format,
    samples: Vec<Vec<u8>>,
}

/// The SplitMix64 generator.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit.max(1) as u64) as usize
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// The run of bytes around a random one for which `belongs` holds, or else that byte alone.
    fn run(&mut self, text: &[u8], belongs: impl Fn(u8) -> bool) -> Range<usize> {
        let at = self.below(text.len());
        if !text.get(at).is_some_and(|&byte| belongs(byte)) {
            return at..text.len().min(at + 1);
        }
        let before = text[..at].iter().rev().take_while(|&&byte| belongs(byte)).count();
        at - before..at + text[at..].iter().take_while(|&&byte| belongs(byte)).count()
    }

    fn token(&mut self, text: &[u8]) -> Range<usize> {
        self.run(text, |byte| byte.is_ascii_alphanumeric() || b"_.%@$!".contains(&byte))
    }

    fn line(&mut self, text: &[u8]) -> Range<usize> {
        self.run(text, |byte| byte != b'\n')
    }

    /// A token of `text` that starts as `like` does, if one turns up: most such changes still parse.
    fn similar_token(&mut self, text: &[u8], like: Option<&u8>) -> Range<usize> {
        let candidates: [_; 16] = std::array::from_fn(|_| self.token(text));
        candidates.iter().find(|range| text.get(range.start) == like).unwrap_or(&candidates[0]).clone()
    }
}

impl Corpus {
    /// Gathers the samples of `format`.
    pub fn new(format: Format) -> Self {
        let samples = format.samples();
        assert!(!samples.is_empty(), "there are no samples of {format:?}");
        Self { format, samples }
    }

    /// The case that `number` stands for.
    pub fn case(&self, number: u64) -> Vec<u8> {
        let random = &mut Random(number);
        // Small samples run faster, and a change to one matters more.
        let mut case =
            std::cmp::min_by_key(random.pick(&self.samples), random.pick(&self.samples), |it| it.len())
                .clone();
        let most_changes = *random.pick(&[1, 2, 3, 8]);
        for _ in 0..=random.below(most_changes) {
            match self.format {
                Format::Elf => change_binary(&mut case, random),
                Format::Bc if random.below(16) == 0 => change_binary(&mut case, random),
                Format::Bc => change_bits(&mut case, random),
                _ => self.change_text(&mut case, random),
            }
        }
        case
    }

    fn change_text(&self, text: &mut Vec<u8>, random: &mut Random) {
        let other = random.pick(&self.samples);
        let (token, line) = (random.token(text), random.line(text));
        let (place, replacement) = match random.below(32) {
            0..=7 => (token.clone(), text[random.similar_token(text, text.get(token.start))].to_vec()),
            8..=12 => (token.clone(), other[random.similar_token(other, text.get(token.start))].to_vec()),
            13..=17 => {
                let digits = text[token.start..]
                    .iter()
                    .position(u8::is_ascii_digit)
                    .map_or(token.start, |at| token.start + at);
                let length = text[digits..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                (digits..digits + length, random.pick(&EDGES).to_string().into())
            }
            18..=19 => (token, Vec::new()),
            20..=21 => (token.start..token.start, other[random.token(other)].to_vec()),
            22 => (token.start..token.start, random.pick(&ODD_TEXT).as_bytes().to_vec()),
            23..=24 => (line, Vec::new()),
            25..=26 => (line.start..line.start, [&text[random.line(text)], b"\n"].concat()),
            27..=28 => (line.start..line.start, [&other[random.line(other)], b"\n"].concat()),
            29 => (token.start..text.len(), Vec::new()),
            30 => (token, vec![random.below(256) as u8]),
            _ => {
                let piece = &text[token.start..text.len().min(token.end + random.below(6))];
                let copies =
                    if random.below(8) == 0 { DEEP_NESTING.min((1 << 18) / piece.len().max(1)) } else { 3 };
                (token.start..token.start, piece.repeat(copies))
            }
        };
        text.splice(place, replacement);
    }
}

fn change_binary(file: &mut Vec<u8>, random: &mut Random) {
    // The tables are at both ends of a file.
    let at = match random.below(4) {
        0 => random.below(file.len().min(200)),
        1 => file.len().saturating_sub(1 + random.below(800)),
        _ => random.below(file.len()),
    };
    let source = random.below(file.len()) & !3;
    let word = match random.below(3) {
        0 => file.get(source..).and_then(<[u8]>::first_chunk).copied().unwrap_or_default(),
        _ => (*random.pick(&EDGES) as u32).to_le_bytes(),
    };
    match (random.below(16), file.get_mut(at & !3..).and_then(<[u8]>::first_chunk_mut)) {
        (0, _) | (_, None) => file.truncate(at),
        (1..=7, Some(target)) => *target = word,
        (8..=11, Some(target)) => target[at & 3] ^= 1 << random.below(8),
        (_, Some(target)) => target[at & 3] = random.below(256) as u8,
    }
}

/// Flips a few neighbouring bits. Bitcode's fields ignore bytes, and a wider change would derail all that follows.
fn change_bits(file: &mut [u8], random: &mut Random) {
    let start = random.below(8 * file.len());
    let flips = *random.pick(&[0b1, 0b1, 0b1, 0b11, 0b101, 0b1111, 0b1_1111]);
    for bit in (0..5).filter(|bit| flips >> bit & 1 != 0).map(|bit| start + bit) {
        if let Some(byte) = file.get_mut(bit / 8) {
            *byte ^= 1 << (bit % 8);
        }
    }
}
