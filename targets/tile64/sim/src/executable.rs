//! Reads a static ELF executable: its segments for running, and its symbols for reports.

use std::borrow::Cow;

use object::elf::{self, FileHeader32};
use object::read::elf::{FileHeader, ProgramHeader, SectionHeader, Sym};
use object::{LittleEndian, SectionIndex};
use thiserror::Error;

use crate::memory::Permissions;

/// Segments may overlap in the file, so this bounds the work of loading a small file.
const SEGMENT_LIMIT: usize = 64;

/// Why a file cannot be run.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct LoadError(pub(crate) &'static str);

pub(crate) struct Segment<'file> {
    pub start: u32,
    pub end: u32,
    /// The initial contents. The rest is zero.
    pub bytes: &'file [u8],
    pub permissions: Permissions,
}

/// A checked view of an executable file.
pub struct Executable<'file> {
    file: &'file [u8],
    header: &'file FileHeader32<LittleEndian>,
    pub(crate) entry: u32,
    pub(crate) segments: Vec<Segment<'file>>,
    pub(crate) has_executable_stack: bool,
}

impl<'file> Executable<'file> {
    /// Checks the headers of `file`.
    pub fn parse(file: &'file [u8]) -> Result<Self, LoadError> {
        let header = FileHeader32::parse(file).ok().filter(|header| header.is_little_endian());
        let header = header.ok_or(LoadError("not a 32-bit little-endian ELF file"))?;
        if !matches!(header.e_machine(LittleEndian), elf::EM_TILEPRO | elf::EM_TILE64) {
            return Err(LoadError("the file is for another machine"));
        }
        if header.e_type(LittleEndian) != elf::ET_EXEC {
            return Err(LoadError("not a static executable"));
        }
        let headers =
            header.program_headers(LittleEndian, file).ok().filter(|all| all.len() <= SEGMENT_LIMIT);
        let entry = header.e_entry(LittleEndian);
        let mut executable = Self { file, header, entry, segments: Vec::new(), has_executable_stack: true };
        for segment in headers.ok_or(LoadError("the program headers are damaged"))? {
            let flags = segment.p_flags(LittleEndian);
            let permissions = Permissions { write: flags & elf::PF_W != 0, execute: flags & elf::PF_X != 0 };
            match segment.p_type(LittleEndian) {
                elf::PT_INTERP => {
                    return Err(LoadError("the program is linked dynamically; link it with -static"));
                }
                elf::PT_GNU_STACK => executable.has_executable_stack = permissions.execute,
                elf::PT_LOAD => {
                    let (start, size) = (segment.p_vaddr(LittleEndian), segment.p_memsz(LittleEndian));
                    let bytes =
                        segment.data(LittleEndian, file).ok().filter(|bytes| bytes.len() <= size as usize);
                    let bytes = bytes.ok_or(LoadError("a segment lies outside the file"))?;
                    let end = start.checked_add(size).ok_or(LoadError("a segment lies outside memory"))?;
                    executable.segments.push(Segment { start, end, bytes, permissions });
                }
                _ => {}
            }
        }
        Ok(executable)
    }

    /// The bundle that the file holds for `address`.
    pub(crate) fn word_at(&self, address: u32) -> Option<u64> {
        self.segments.iter().find_map(|segment| {
            let rest = segment.bytes.get(address.checked_sub(segment.start)? as usize..)?;
            rest.first_chunk().copied().map(u64::from_le_bytes)
        })
    }

    /// The names of the code. A stripped or damaged table gives none.
    pub fn symbols(&self) -> Symbols<'file> {
        let mut functions = self.code_symbols().unwrap_or_default();
        // Of several names for one address, the shortest is usually the one that people know.
        functions.sort_by(|a, b| (a.start, a.name.len(), &a.name).cmp(&(b.start, b.name.len(), &b.name)));
        functions.dedup_by_key(|function| function.start);
        Symbols(functions)
    }

    fn code_symbols(&self) -> object::Result<Vec<Function<'file>>> {
        let sections = self.header.sections(LittleEndian, self.file)?;
        let table = sections.symbols(LittleEndian, self.file, elf::SHT_SYMTAB)?;
        let mut functions = Vec::new();
        for symbol in
            table.iter().filter(|symbol| matches!(symbol.st_type(), elf::STT_FUNC | elf::STT_NOTYPE))
        {
            let Ok(section) = sections.section(SectionIndex(symbol.st_shndx(LittleEndian).into())) else {
                continue;
            };
            let name = symbol.name(LittleEndian, table.strings())?;
            if section.sh_flags(LittleEndian) & elf::SHF_EXECINSTR != 0 && !name.starts_with(b".L") {
                functions.push(Function {
                    start: symbol.st_value(LittleEndian),
                    section_end: section.sh_addr(LittleEndian).saturating_add(section.sh_size(LittleEndian)),
                    name: String::from_utf8_lossy(name),
                });
            }
        }
        Ok(functions)
    }
}

struct Function<'file> {
    start: u32,
    section_end: u32,
    name: Cow<'file, str>,
}

/// Finds the function that holds an address.
pub struct Symbols<'file>(Vec<Function<'file>>);

impl Symbols<'_> {
    /// The name and the start of the function around `address`.
    pub(crate) fn function_at(&self, address: u32) -> Option<(&str, u32)> {
        let function = self.0[..self.0.partition_point(|function| function.start <= address)].last()?;
        (address < function.section_end).then_some((&function.name, function.start))
    }

    /// Writes `address` as `name+offset`, or in hexadecimal if no function holds it.
    pub(crate) fn describe(&self, address: u32) -> String {
        match self.function_at(address) {
            Some((name, start)) if start == address => name.escape_debug().to_string(),
            Some((name, start)) => format!("{}+{:#x}", name.escape_debug(), address - start),
            None => format!("{address:#x}"),
        }
    }
}
