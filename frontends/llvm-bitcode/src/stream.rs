//! The container: nested blocks of records, and the abbreviations that say how records are packed.
//!
//! A block states its length, so one that nobody enters costs nothing.

use rustc_hash::FxHashMap;
use tilec_diagnostics::Result;

use crate::bits::Bits;
use crate::record::{Record, damaged};

/// The kinds of block.
pub mod block {
    pub const INFO: u32 = 0;
    pub const MODULE: u32 = 8;
    pub const ATTRIBUTE_LISTS: u32 = 9;
    pub const ATTRIBUTE_GROUPS: u32 = 10;
    pub const CONSTANTS: u32 = 11;
    pub const FUNCTION: u32 = 12;
    pub const IDENTIFICATION: u32 = 13;
    pub const METADATA: u32 = 15;
    pub const ATTACHMENTS: u32 = 16;
    pub const TYPES: u32 = 17;
    pub const METADATA_KINDS: u32 = 22;
    pub const STRINGS: u32 = 23;
}

/// LLVM's longest has about twenty. Literals take no bits, so without a limit a short record could be huge.
const MOST_PARTS: u64 = 64;

const SIX_BIT_CHARACTERS: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// How one field is packed.
#[derive(Clone, Copy)]
enum Scalar {
    Literal(u64),
    Fixed(u8),
    Variable(u8),
    Character,
}

impl Scalar {
    #[inline(always)]
    fn read(self, bits: &mut Bits<'_>) -> u64 {
        match self {
            Self::Literal(value) => value,
            Self::Fixed(width) => bits.fixed(width),
            Self::Variable(width) => bits.variable(width),
            Self::Character => SIX_BIT_CHARACTERS[bits.fixed(6) as usize].into(),
        }
    }
}

enum Part {
    Scalar(Scalar),
    Array,
    Blob,
}

#[derive(Clone, Copy)]
enum Ending {
    None,
    Array(Scalar),
    Blob,
}

struct Abbreviation {
    code: Scalar,
    fields: Box<[Scalar]>,
    ending: Ending,
}

/// Where a block is.
#[derive(Clone, Copy)]
pub struct Header {
    pub kind: u32,
    /// The width of the number that starts each entry.
    width: u8,
    start: usize,
    end: usize,
}

impl Header {
    pub fn bits(self) -> usize {
        self.end - self.start
    }

    pub fn position(self) -> u32 {
        (self.start / 8) as u32
    }
}

pub enum Entry<'r> {
    Record(Record<'r>),
    Block(Header),
}

/// The file, and the abbreviations that hold in all blocks of a kind.
pub struct Stream<'a> {
    bytes: &'a [u8],
    shared: FxHashMap<u32, Vec<Abbreviation>>,
}

impl<'a> Stream<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, shared: FxHashMap::default() }
    }

    /// The block at the top level that starts at byte `at`, and where it ends.
    pub fn outermost(&self, at: usize) -> Result<(Header, usize)> {
        let mut bits = Bits { bytes: self.bytes, at: 8 * at };
        if bits.fixed(2) != 1 {
            return Err(damaged(at as u32, "a block should start here"));
        }
        let header = header(&mut bits, 8 * self.bytes.len(), "the file is cut short")?;
        Ok((header, header.end / 8))
    }

    pub fn enter(&self, header: Header) -> Block<'_> {
        Block {
            bits: Bits { bytes: self.bytes, at: header.start },
            end: header.end,
            width: header.width,
            shared: self.shared.get(&header.kind).map_or(&[], Vec::as_slice),
            own: Vec::new(),
        }
    }

    /// Visits the records of a block, and skips the blocks in it.
    #[inline]
    pub fn for_each(
        &self,
        header: Header,
        fields: &mut Vec<u64>,
        mut visit: impl FnMut(Record<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut block = self.enter(header);
        while let Some(entry) = block.next(fields)? {
            if let Entry::Record(record) = entry {
                visit(record)?;
            }
        }
        Ok(())
    }

    /// Reads the block that defines abbreviations for other blocks.
    pub fn read_info(&mut self, header: Header) -> Result<()> {
        const CHOOSE_KIND: u32 = 1;
        let (mut shared, mut kind, mut fields) = (FxHashMap::<u32, Vec<_>>::default(), None, Vec::new());
        let mut block = self.enter(header);
        loop {
            let entry = block.next(&mut fields)?;
            if let Some(kind) = kind {
                shared.entry(kind).or_default().append(&mut block.own);
            }
            match entry {
                Some(Entry::Record(mut record)) if record.code == CHOOSE_KIND => {
                    kind = Some(record.next()? as u32)
                }
                Some(_) => {}
                None => break,
            }
        }
        self.shared = shared;
        Ok(())
    }
}

fn header(bits: &mut Bits<'_>, limit: usize, overrun: &str) -> Result<Header> {
    let position = (bits.at / 8) as u32;
    let (kind, width) = (bits.variable(8) as u32, bits.variable(4));
    bits.align();
    let words = bits.fixed(32);
    if words > (limit.saturating_sub(bits.at) / 32) as u64 || bits.at > limit {
        return Err(damaged(position, overrun));
    }
    if !(2..=32).contains(&width) {
        return Err(damaged(position, "a block has a wrong header"));
    }
    Ok(Header { kind, width: width as u8, start: bits.at, end: bits.at + 32 * words as usize })
}

/// Reads the entries of one block.
pub struct Block<'s> {
    bits: Bits<'s>,
    end: usize,
    width: u8,
    shared: &'s [Abbreviation],
    own: Vec<Abbreviation>,
}

impl<'s> Block<'s> {
    /// The next record, whose fields go in `fields`, or the next block, which is stepped over.
    #[inline]
    pub fn next<'r>(&mut self, fields: &'r mut Vec<u64>) -> Result<Option<Entry<'r>>>
    where
        's: 'r,
    {
        fields.clear();
        loop {
            // A copy stays in registers.
            let mut bits = self.bits;
            let position = (bits.at / 8) as u32;
            let overrun = || damaged(position, "a record runs past the end of its block");
            let (code, ending) = match bits.fixed(self.width) as usize {
                0 if bits.at.next_multiple_of(32) == self.end => return Ok(None),
                0 => return Err(damaged(position, "a block does not end where it says")),
                1 => {
                    let header =
                        header(&mut bits, self.end, "a block runs past the end of the one around it")?;
                    self.bits.at = header.end;
                    return Ok(Some(Entry::Block(header)));
                }
                2 => {
                    self.bits = bits;
                    let abbreviation = self.abbreviation().filter(|_| self.bits.at <= self.end);
                    self.own
                        .push(abbreviation.ok_or_else(|| damaged(position, "an abbreviation is malformed"))?);
                    continue;
                }
                3 => (bits.variable(6), Ending::Array(Scalar::Variable(6))),
                number => {
                    let abbreviation =
                        self.shared.get(number - 4).or_else(|| self.own.get(number - 4 - self.shared.len()));
                    let abbreviation = abbreviation
                        .ok_or_else(|| damaged(position, "a record has an unknown abbreviation"))?;
                    let code = abbreviation.code.read(&mut bits);
                    fields.extend(abbreviation.fields.iter().map(|field| field.read(&mut bits)));
                    (code, abbreviation.ending)
                }
            };
            let mut blob = &[][..];
            if !matches!(ending, Ending::None) {
                let length = bits.variable(6);
                if length > self.end.saturating_sub(bits.at) as u64 {
                    return Err(overrun());
                }
                match ending {
                    Ending::Array(Scalar::Variable(6)) => {
                        fields.extend((0..length).map(|_| bits.variable(6)))
                    }
                    Ending::Array(element) => fields.extend((0..length).map(|_| element.read(&mut bits))),
                    _ => {
                        bits.align();
                        blob =
                            bits.bytes.get(bits.at / 8..bits.at / 8 + length as usize).ok_or_else(overrun)?;
                        bits.at += 8 * blob.len();
                        bits.align();
                    }
                }
            }
            if bits.at > self.end {
                return Err(overrun());
            }
            self.bits.at = bits.at;
            let code = code.try_into().unwrap_or(u32::MAX);
            return Ok(Some(Entry::Record(Record { code, position, rest: fields, blob })));
        }
    }

    #[inline(never)]
    fn abbreviation(&mut self) -> Option<Abbreviation> {
        let count = Some(self.bits.variable(5)).filter(|&count| count <= MOST_PARTS)?;
        let parts: Vec<Part> = (0..count).map(|_| self.part()).collect::<Option<_>>()?;
        let (scalars, ending) = match &parts[..] {
            [.., Part::Array, Part::Scalar(Scalar::Literal(_))] => return None,
            [scalars @ .., Part::Array, Part::Scalar(element)] => (scalars, Ending::Array(*element)),
            [scalars @ .., Part::Blob] => (scalars, Ending::Blob),
            scalars => (scalars, Ending::None),
        };
        let mut scalars =
            scalars.iter().map(|part| if let Part::Scalar(scalar) = part { Some(*scalar) } else { None });
        Some(Abbreviation { code: scalars.next()??, fields: scalars.collect::<Option<_>>()?, ending })
    }

    fn part(&mut self) -> Option<Part> {
        if self.bits.fixed(1) == 1 {
            return Some(Part::Scalar(Scalar::Literal(self.bits.variable(8))));
        }
        Some(Part::Scalar(match self.bits.fixed(3) {
            encoding @ (1 | 2) => match (encoding, self.bits.variable(5)) {
                (_, 0) => Scalar::Literal(0),
                (1, width @ ..=32) => Scalar::Fixed(width as u8),
                (_, width @ 2..=32) => Scalar::Variable(width as u8),
                _ => return None,
            },
            3 => return Some(Part::Array),
            4 => Scalar::Character,
            5 => return Some(Part::Blob),
            _ => return None,
        }))
    }
}
