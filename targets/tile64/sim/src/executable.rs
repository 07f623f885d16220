//! Reads a static ELF executable.

use std::ops::Range;

use object::LittleEndian;
use object::elf::{self, FileHeader32};
use object::read::elf::{FileHeader, ProgramHeader};
use thiserror::Error;

use crate::memory::Protection;
use crate::options::Processor;

/// Segments may overlap in the file, so this bounds the work of loading a small file.
const SEGMENT_LIMIT: usize = 64;

/// Why a file cannot be run.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct LoadError(pub(crate) &'static str);

pub(crate) struct Segment {
    pub addresses: Range<u32>,
    /// Where the file holds the initial contents. The rest is zero.
    pub contents: Range<usize>,
    pub protection: Protection,
}

/// An executable file whose headers are sound.
pub struct Executable {
    pub(crate) file: Vec<u8>,
    pub(crate) entry: u32,
    pub(crate) processor: Processor,
    pub(crate) segments: Vec<Segment>,
    /// The address and the number of the program headers, or zeros if they are not loaded.
    pub(crate) headers: (u32, u32),
    pub(crate) has_executable_stack: bool,
}

impl Executable {
    /// Checks the headers of `file`.
    pub fn parse(file: Vec<u8>) -> Result<Self, LoadError> {
        let header = FileHeader32::parse(&*file).ok().filter(|header| header.is_little_endian());
        let header = header.ok_or(LoadError("not a 32-bit little-endian ELF file"))?;
        let processor = match header.e_machine(LittleEndian) {
            elf::EM_TILEPRO => Processor::TilePro,
            elf::EM_TILE64 => Processor::Tile64,
            _ => return Err(LoadError("the file is for another machine")),
        };
        if header.e_type(LittleEndian) != elf::ET_EXEC {
            return Err(LoadError("not a static executable"));
        }
        let table =
            header.program_headers(LittleEndian, &*file).ok().filter(|all| all.len() <= SEGMENT_LIMIT);
        let table = table.ok_or(LoadError("the program headers are damaged"))?;
        let (mut segments, mut has_executable_stack) = (Vec::new(), true);
        for segment in table {
            let flags = segment.p_flags(LittleEndian);
            let protection =
                Protection { read: true, write: flags & elf::PF_W != 0, execute: flags & elf::PF_X != 0 };
            match segment.p_type(LittleEndian) {
                elf::PT_INTERP => {
                    return Err(LoadError("the program is linked dynamically; link it with -static"));
                }
                elf::PT_GNU_STACK => has_executable_stack = protection.execute,
                elf::PT_LOAD => {
                    let (start, size) = (segment.p_vaddr(LittleEndian), segment.p_memsz(LittleEndian));
                    let bytes =
                        segment.data(LittleEndian, &*file).ok().filter(|bytes| bytes.len() <= size as usize);
                    let length = bytes.ok_or(LoadError("a segment lies outside the file"))?.len();
                    let end = start.checked_add(size).ok_or(LoadError("a segment lies outside memory"))?;
                    let offset = if length == 0 { 0 } else { segment.p_offset(LittleEndian) as usize };
                    segments.push(Segment {
                        addresses: start..end,
                        contents: offset..offset + length,
                        protection,
                    });
                }
                _ => {}
            }
        }
        let offset = header.e_phoff(LittleEndian) as usize;
        let holder = segments.iter().find(|segment| segment.contents.contains(&offset));
        let headers = holder.map_or((0, 0), |segment| {
            (segment.addresses.start + (offset - segment.contents.start) as u32, table.len() as u32)
        });
        let entry = header.e_entry(LittleEndian);
        Ok(Self { file, entry, processor, segments, headers, has_executable_stack })
    }

    /// The bundle that the file holds for `address`.
    pub(crate) fn word_at(&self, address: u32) -> Option<u64> {
        self.segments.iter().find_map(|segment| {
            let offset = address.checked_sub(segment.addresses.start)? as usize;
            self.file[segment.contents.clone()].get(offset..)?.first_chunk().copied().map(u64::from_le_bytes)
        })
    }
}
