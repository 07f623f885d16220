//! Gives every kept section an address, and builds the executable around them.
//!
//! There are two loaded segments: the headers with code and constants, and then writable data. The
//! thread-local block is laid out whole in the second, so that a program with one thread can use it in place.

use std::collections::BTreeMap;

use object::elf::*;
use rustc_hash::FxHashMap;
use tilec_diagnostics::Diagnostic;

use super::resolve::{Definition, Program, Unit};
use crate::elf::{Executable, Segment, header_bytes};
use crate::model::{Home, ObjectFile, Section, Symbol};

const BASE_ADDRESS: u64 = 0x1_0000;
const PAGE_SIZE: u64 = 0x1_0000;
const ADDRESS_LIMIT: u64 = 0xb000_0000;
const FILE_SIZE_LIMIT: u64 = 1 << 30;
const SEGMENTS: usize = 4;
const WORD: u32 = 4;

/// The kinds of contents, in the order of their addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Region {
    Code,
    Constants,
    ThreadData,
    ThreadZeros,
    Data,
    Zeros,
}

/// What tells output sections apart.
type Key<'a> = (Region, &'a str);

const GOT: Key<'static> = (Region::Data, ".got");
const BSS: Key<'static> = (Region::Zeros, ".bss");
const TDATA: Key<'static> = (Region::ThreadData, ".tdata");
const TBSS: Key<'static> = (Region::ThreadZeros, ".tbss");
const TEXT: Key<'static> = (Region::Code, ".text");
const ARRAYS: [&str; 3] = [".preinit_array", ".init_array", ".fini_array"];

/// What goes into an output section.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    Section { unit: usize, index: usize },
    Common { unit: usize, number: usize },
    Got,
}

pub(super) struct Layout<'a> {
    /// The output sections, in the order of their addresses.
    pub sections: Vec<Section>,
    keys: Vec<Key<'a>>,
    /// The address and the file offset of each.
    places: Vec<(u32, u32)>,
    /// The output section of each piece, and its offset there.
    pub pieces: FxHashMap<Piece, (usize, u32)>,
}

/// Whether the section is one of a list that the program walks from end to end.
pub(super) fn is_table(section: &Section) -> bool {
    array_of(section).is_some() || is_identifier(&section.name)
}

fn is_identifier(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// The array of constructors or destructors that a section joins, and its priority there.
fn array_of(section: &Section) -> Option<(&'static str, u32)> {
    let array = ARRAYS.into_iter().find(|array| section.belongs_to(array))?;
    Some((
        array,
        section.name.get(array.len() + 1..).and_then(|number| number.parse().ok()).unwrap_or(u32::MAX),
    ))
}

fn key_of(section: &Section) -> Key<'_> {
    let (region, usual) = match (section.has_flag(SHF_TLS), section.is_zero_filled()) {
        (true, false) => return TDATA,
        (true, true) => return TBSS,
        _ if let Some((array, _)) = array_of(section) => return (Region::Data, array),
        (_, true) if !is_identifier(&section.name) => return BSS,
        _ if section.has_flag(SHF_EXECINSTR) => TEXT,
        // All of a table must be in one region, whatever the flags of its parts.
        _ if section.has_flag(SHF_WRITE) || is_identifier(&section.name) => (Region::Data, ".data"),
        _ => (Region::Constants, ".rodata"),
    };
    // The parts of `.init` and `.fini` join up into one function each.
    let keeps_name = is_identifier(&section.name) || matches!(section.name.as_str(), ".init" | ".fini");
    (region, if keeps_name { &section.name } else { usual })
}

/// The output section at whose start (`false`) or end (`true`) the linker defines `name`.
fn bound_named(name: &str) -> Option<(&str, bool)> {
    Some(match name {
        "_GLOBAL_OFFSET_TABLE_" => (GOT.1, false),
        "__tls_start" => (TDATA.1, false),
        "__preinit_array_start" | "__preinit_array_end" => (ARRAYS[0], name.ends_with("end")),
        "__init_array_start" | "__init_array_end" => (ARRAYS[1], name.ends_with("end")),
        "__fini_array_start" | "__fini_array_end" => (ARRAYS[2], name.ends_with("end")),
        "_etext" | "etext" => (TEXT.1, true),
        "_edata" | "edata" | "__bss_start" => (BSS.1, false),
        "_end" | "end" => (BSS.1, true),
        _ => return None,
    })
}

fn table_bound_named(name: &str) -> Option<(&str, bool)> {
    let start = name.strip_prefix("__start_").map(|table| (table, false));
    start
        .or(name.strip_prefix("__stop_").map(|table| (table, true)))
        .filter(|(table, _)| is_identifier(table))
}

/// Whether the linker defines `name` when nothing else does.
pub(super) fn is_provided(name: &str, units: &[Unit<'_>]) -> bool {
    let exists =
        |table| units.iter().any(|unit| unit.object.sections.iter().any(|section| section.name == table));
    matches!(name, "__ehdr_start" | "__executable_start" | "__dso_handle")
        || bound_named(name).is_some()
        || table_bound_named(name).is_some_and(|(table, _)| exists(table))
}

impl<'a> Layout<'a> {
    pub fn plan(program: &Program<'a>) -> Result<Self, Diagnostic> {
        // Each piece comes with its priority, size and alignment.
        let always = [TEXT, TDATA, TBSS, BSS].into_iter().chain(ARRAYS.map(|array| (Region::Data, array)));
        let mut outputs: BTreeMap<Key<'a>, Vec<(u32, Piece, u32, u32)>> =
            always.map(|key| (key, Vec::new())).collect();
        for (unit, index, section) in program.kept_sections() {
            let priority = array_of(section).map_or(0, |(_, priority)| priority);
            let piece = (priority, Piece::Section { unit, index }, section.size, section.alignment);
            outputs.entry(key_of(section)).or_default().push(piece);
        }
        for (&(unit, number), &(size, alignment)) in &program.commons {
            outputs.entry(BSS).or_default().push((0, Piece::Common { unit, number }, size, alignment));
        }
        outputs.entry(GOT).or_default().push((0, Piece::Got, WORD * program.got.len() as u32, WORD));
        // Offsets from the thread pointer keep their alignment only if the whole block has the greatest.
        let thread_alignment = outputs[&TBSS].iter().map(|&(.., alignment)| alignment).max().unwrap_or(1);

        let mut layout =
            Self { sections: Vec::new(), keys: Vec::new(), places: Vec::new(), pieces: FxHashMap::default() };
        let mut offset = header_bytes(SEGMENTS) as u64;
        for (key, mut pieces) in outputs {
            pieces.sort_by_key(|&(priority, ..)| priority);
            let least = if key == TDATA { thread_alignment } else { 1 };
            let alignment = pieces.iter().map(|&(.., alignment)| alignment).fold(least, u32::max);
            // Writable data lies one page further on, so that no page needs two sets of permissions.
            let bias = BASE_ADDRESS + if key.0 >= Region::ThreadData { PAGE_SIZE } else { 0 };
            let start = (bias + offset).next_multiple_of(alignment.into());
            let mut end = start;
            for (_, piece, size, alignment) in pieces {
                end = end.next_multiple_of(alignment.into());
                layout.pieces.insert(piece, (layout.sections.len(), (end - start) as u32));
                end += u64::from(size);
            }
            offset = end - bias;
            if end > ADDRESS_LIMIT || (key.0 != Region::Zeros && offset > FILE_SIZE_LIMIT) {
                return Err(Diagnostic::error(format!("the program is too large, in `{}`", key.1)));
            }
            layout.sections.push(output_section(key, (end - start) as u32, alignment));
            layout.keys.push(key);
            layout.places.push((start as u32, (start - bias) as u32));
        }
        Ok(layout)
    }

    pub fn address_of_piece(&self, piece: Piece) -> Option<u32> {
        self.pieces.get(&piece).map(|&(section, offset)| self.places[section].0 + offset)
    }

    /// The address of `definition`. That of a symbol in a dropped section is zero.
    pub fn address(&self, program: &Program<'_>, definition: Definition<'_>) -> u32 {
        match definition {
            Definition::Symbol { unit, number } => match self.home(program, unit, number) {
                Home::Section { index, offset } => self.places[index].0.wrapping_add(offset),
                Home::Absolute(value) => value,
                _ => 0,
            },
            Definition::Provided(name) => match bound_named(name).or(table_bound_named(name)) {
                Some((section, is_end)) => {
                    self.keys.iter().position(|key| key.1 == section).map_or(0, |index| {
                        self.places[index].0 + if is_end { self.sections[index].size } else { 0 }
                    })
                }
                None => BASE_ADDRESS as u32,
            },
            Definition::Nothing => 0,
        }
    }

    /// Where a symbol ends up, in terms of the output sections.
    fn home(&self, program: &Program<'_>, unit: usize, number: usize) -> Home {
        let (piece, inner) = match program.symbol(unit, number).home {
            Home::Section { index, offset } => (Piece::Section { unit, index }, offset),
            Home::Common { .. } => (Piece::Common { unit, number }, 0),
            other => return other,
        };
        self.pieces.get(&piece).map_or(Home::Undefined, |&(index, start)| Home::Section {
            index,
            offset: start.wrapping_add(inner),
        })
    }

    /// The address that the thread pointer stands for.
    pub fn thread_base(&self) -> u32 {
        self.places[self.index_of(TDATA)].0
    }

    fn index_of(&self, key: Key<'_>) -> usize {
        self.keys.iter().position(|&other| other == key).expect("the standard sections always exist")
    }

    pub fn into_executable(self, program: &Program<'_>) -> Vec<u8> {
        let mut symbols = Vec::new();
        for (unit, Unit { object, .. }) in program.units.iter().enumerate() {
            for (number, symbol) in object.symbols.iter().enumerate() {
                let home = self.home(program, unit, number);
                let is_named = matches!(symbol.kind, STT_NOTYPE | STT_OBJECT | STT_FUNC)
                    && !symbol.name.starts_with(".L");
                let is_chosen = || {
                    symbol.is_local() || program.global(&symbol.name) == Definition::Symbol { unit, number }
                };
                if home != Home::Undefined && is_named && is_chosen() {
                    symbols.push(Symbol { home, ..symbol.clone() });
                }
            }
        }
        let (entry, segments) = (self.address(program, program.entry()), self.segments());
        let executable = Executable { entry, segments, places: self.places };
        ObjectFile { sections: self.sections, symbols, ..ObjectFile::default() }.write(Some(&executable))
    }

    fn segments(&self) -> Vec<Segment> {
        let (tdata, tbss, bss) = (self.index_of(TDATA), self.index_of(TBSS), self.index_of(BSS));
        let end = |index: usize| self.places[index].0 + self.sections[index].size;
        let segment =
            |p_type, p_flags, (address, offset): (u32, u32), stored_end: u32, end: u32, p_align| Segment {
                p_type,
                p_flags,
                p_offset: offset.into(),
                p_vaddr: address.into(),
                p_paddr: address.into(),
                p_filesz: (stored_end - address).into(),
                p_memsz: (end - address).into(),
                p_align,
            };
        let (headers, data) = ((BASE_ADDRESS as u32, 0), self.places[tdata]);
        // The file ends with the last section that has bytes, which may be before an empty one starts.
        let stored_end = |range: std::ops::Range<usize>, least: u32| {
            range.filter(|&index| !self.sections[index].bytes.is_empty()).map(end).fold(least, u32::max)
        };
        let code_end = stored_end(0..tdata, headers.0 + header_bytes(SEGMENTS) as u32);
        vec![
            segment(PT_LOAD, PF_R | PF_X, headers, code_end, end(tdata - 1), PAGE_SIZE),
            segment(PT_LOAD, PF_R | PF_W, data, stored_end(tdata..bss, data.0), end(bss), PAGE_SIZE),
            segment(PT_TLS, PF_R, data, end(tdata), end(tbss), self.sections[tdata].alignment.into()),
            // Trampolines for nested functions run on the stack.
            segment(PT_GNU_STACK, PF_R | PF_W | PF_X, (0, 0), 0, 0, 8),
        ]
    }
}

fn output_section((region, name): Key<'_>, size: u32, alignment: u32) -> Section {
    let flags = match region {
        Region::Code => SHF_EXECINSTR,
        Region::Constants => 0,
        Region::ThreadData | Region::ThreadZeros => SHF_WRITE | SHF_TLS,
        Region::Data | Region::Zeros => SHF_WRITE,
    };
    let (kind, stored) = if matches!(region, Region::ThreadZeros | Region::Zeros) {
        (SHT_NOBITS, 0)
    } else {
        (SHT_PROGBITS, size)
    };
    let bytes = vec![0; stored as usize];
    Section {
        name: name.to_owned(),
        kind,
        flags: SHF_ALLOC | flags,
        alignment,
        size,
        bytes,
        ..Section::default()
    }
}
