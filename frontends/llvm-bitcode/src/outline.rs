//! Finds the parts of a file. They refer to each other in both directions, so they are read afterwards.

use std::ops::RangeInclusive;

use tilec_diagnostics::{Refusal, Result, Span};

use crate::record::{Record, Records, damaged};
use crate::stream::{Entry, Header, Stream, block};

pub const MAGIC: &[u8] = b"BC\xC0\xDE";
pub const WRAPPER_MAGIC: &[u8] = b"\xDE\xC0\x17\x0B";

/// A later version may give a known record another meaning, which could not be noticed.
const VERSIONS: RangeInclusive<u32> = 14..=22;

/// The records of the module's own block.
pub mod code {
    pub const VERSION: u32 = 1;
    pub const TRIPLE: u32 = 2;
    pub const DATA_LAYOUT: u32 = 3;
    pub const ASSEMBLY: u32 = 4;
    pub const SECTION: u32 = 5;
    pub const VARIABLE: u32 = 7;
    pub const FUNCTION: u32 = 8;
    pub const COLLECTOR: u32 = 11;
    pub const COMDAT: u32 = 12;
    pub const SYMBOLS_OFFSET: u32 = 13;
    pub const ALIAS: u32 = 14;
    pub const SOURCE_FILENAME: u32 = 16;
    pub const HASH: u32 = 17;
    pub const IFUNC: u32 = 18;
}

pub struct Outline {
    /// The records of the module's own block.
    pub records: Records,
    blocks: Vec<Header>,
    /// The names of globals, one after the other.
    strings: Vec<u8>,
}

impl Outline {
    pub fn read(bytes: &[u8]) -> Result<(Stream<'_>, Self)> {
        let (mut stream, outermost) = open(bytes)?;
        let mut outline = Self { records: Records::default(), blocks: Vec::new(), strings: Vec::new() };
        let (mut fields, mut module) = (Vec::new(), None);
        for header in outermost {
            match header.kind {
                block::IDENTIFICATION => stream.for_each(header, &mut fields, check_producer)?,
                block::MODULE if module.replace(header).is_some() => {
                    let refusal =
                        Refusal::new(Span::at(header.position()), "this file holds several modules");
                    return Err(refusal.with_help("join them with `llvm-link`"));
                }
                block::STRINGS => stream.for_each(header, &mut fields, |record| {
                    outline.strings = record.blob.into();
                    Ok(())
                })?,
                _ => {}
            }
        }
        let module = module.ok_or_else(|| damaged(bytes.len() as u32, "the file ends before its module"))?;
        let mut entries = stream.enter(module);
        while let Some(entry) = entries.next(&mut fields)? {
            match entry {
                // It might define a global, and so change the number of every value after it.
                Entry::Record(record) if !is_known(record.code) => {
                    return Err(record.damaged("a record of the module is of an unknown kind"));
                }
                Entry::Record(record) => drop(outline.records.push(record)),
                Entry::Block(header) => outline.blocks.push(header),
            }
        }
        // Since version two, operands are relative and names are in a table of their own.
        if outline.record(code::VERSION).is_none_or(|record| record.rest != [2]) {
            return Err(unknown_version(module.position(), "this version of LLVM"));
        }
        outline.blocks(block::INFO).try_for_each(|header| stream.read_info(header))?;
        Ok((stream, outline))
    }

    /// The blocks of one kind in the module.
    pub fn blocks(&self, kind: u32) -> impl Iterator<Item = Header> {
        self.blocks.iter().copied().filter(move |header| header.kind == kind)
    }

    pub fn record(&self, code: u32) -> Option<Record<'_>> {
        self.records.iter().find(|record| record.code == code)
    }

    /// The name that the next two fields of `record` stand for.
    pub fn name(&self, record: &mut Record<'_>) -> Result<&[u8]> {
        let [start, length] = record.fields()?;
        let name = self.strings.get(start as usize..).and_then(|rest| rest.get(..length as usize));
        name.filter(|name| !name.contains(&0))
            .ok_or_else(|| record.damaged("a name is not in the table of names"))
    }
}

fn is_known(code: u32) -> bool {
    use code::*;
    matches!(code, VERSION..=SECTION | VARIABLE | FUNCTION | COLLECTOR | COMDAT | SYMBOLS_OFFSET | ALIAS)
        || matches!(code, SOURCE_FILENAME | HASH | IFUNC)
}

/// Reads no further than the triple.
pub fn triple(bytes: &[u8]) -> Option<String> {
    let (stream, outermost) = open(bytes).ok()?;
    let mut module = stream.enter(outermost.into_iter().find(|header| header.kind == block::MODULE)?);
    let mut fields = Vec::new();
    loop {
        if let Entry::Record(record) = module.next(&mut fields).ok()??
            && record.code == code::TRIPLE
        {
            return Some(String::from_utf8_lossy(&record.text()).into());
        }
    }
}

/// The stream inside any wrapper, and its outermost blocks.
fn open(mut bytes: &[u8]) -> Result<(Stream<'_>, Vec<Header>)> {
    let mut at = 0;
    if bytes.starts_with(WRAPPER_MAGIC) {
        let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
        let inner =
            word(8).zip(word(12)).and_then(|(start, length)| Some((start, bytes.get(..start + length)?)));
        (at, bytes) = inner.ok_or_else(|| damaged(0, "the file is cut short"))?;
    }
    if !bytes[at..].starts_with(MAGIC) || at % 4 != 0 {
        return Err(damaged(at as u32, "the magic number is missing"));
    }
    at += MAGIC.len();
    let (stream, mut blocks) = (Stream::new(bytes), Vec::new());
    // Archivers and wrappers pad the end.
    while bytes[at..].iter().any(|&byte| byte != 0 && byte != b'\n') {
        let (header, end) = stream.outermost(at)?;
        blocks.push(header);
        at = end;
    }
    Ok((stream, blocks))
}

fn check_producer(record: Record<'_>) -> Result<()> {
    const PRODUCER: u32 = 1;
    const EPOCH: u32 = 2;
    let text = record.text();
    let text = String::from_utf8_lossy(&text);
    let version = text.strip_prefix("LLVM").and_then(|rest| rest.split('.').next()?.parse().ok());
    match (record.code, version) {
        (PRODUCER, Some(version)) if !VERSIONS.contains(&version) => {
            Err(unknown_version(record.position, &format!("LLVM {version}")))
        }
        (EPOCH, _) if record.rest != [0] => Err(unknown_version(record.position, "this version of LLVM")),
        _ => Ok(()),
    }
}

fn unknown_version(position: u32, producer: &str) -> Box<Refusal> {
    let help =
        format!("use LLVM {} to {}, or convert it to text with `llvm-dis`", VERSIONS.start(), VERSIONS.end());
    Refusal::new(Span::at(position), format!("bitcode from {producer} is not supported")).with_help(help)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_versions_are_read() {
        let fault = |producer: &str| {
            let fields: Vec<u64> = producer.bytes().map(u64::from).collect();
            check_producer(Record { code: 1, position: 0, rest: &fields, blob: &[] })
                .err()
                .map(|refusal| refusal.message)
        };
        assert_eq!([fault("LLVM14.0.6"), fault("LLVM22.1.0-rust-1.95.0-stable")], [None, None]);
        assert_eq!(fault("LLVM13.0.1").unwrap(), "bitcode from LLVM 13 is not supported");
        assert_eq!(fault("LLVM23.0.0git").unwrap(), "bitcode from LLVM 23 is not supported");
    }
}
