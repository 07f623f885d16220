//! Gives every kept section an address, and builds the executable around them.
//!
//! There are two loaded segments: the headers with code and constants, and then writable data. The
//! thread-local block is laid out whole in the second, so that a program with one thread can use it in place.

use std::collections::BTreeMap;

use object::elf::*;
use rustc_hash::FxHashMap;
use tilec_diagnostics::Diagnostic;

use super::resolve::{Definition, Program, Unit};
use super::{LinkOptions, Strip, frames, provided};
use crate::elf::{Executable, Segment, header_bytes};
use crate::model::{Home, ObjectFile, Section, Symbol};

const BASE_ADDRESS: u64 = 0x1_0000;
const PAGE_SIZE: u64 = 0x1_0000;
const ADDRESS_LIMIT: u64 = 0xb000_0000;
const FILE_SIZE_LIMIT: u64 = 1 << 30;
/// Two that are loaded, the thread-local block, and the stack.
const USUAL_SEGMENTS: usize = 4;
/// Where the ELF header has the number of the machine.
const MACHINE_FIELD: usize = 18;
const WORD: u32 = 4;
/// The stack protector keeps its guard below the thread pointer.
const GUARD_ROOM: u32 = 8;

/// The kinds of contents, in the order of their addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Region {
    Notes,
    Code,
    Constants,
    ThreadData,
    ThreadZeros,
    Data,
    Zeros,
    /// What is in the file, but is not loaded.
    Debug,
}

/// What tells output sections apart.
type Key<'a> = (Region, &'a str);

const GOT: Key<'static> = (Region::Data, ".got");
const BSS: Key<'static> = (Region::Zeros, ".bss");
const TDATA: Key<'static> = (Region::ThreadData, ".tdata");
const TBSS: Key<'static> = (Region::ThreadZeros, ".tbss");
const TEXT: Key<'static> = (Region::Code, ".text");
const FRAMES: Key<'static> = (Region::Constants, frames::NAME);
const FRAME_INDEX: Key<'static> = (Region::Constants, frames::INDEX_NAME);
pub(super) const EXCEPTION_TABLE: &str = ".gcc_except_table";
const ARRAYS: [&str; 3] = [".preinit_array", ".init_array", ".fini_array"];

/// What goes into an output section.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    Section {
        unit: usize,
        index: usize,
    },
    Common {
        unit: usize,
        number: usize,
    },
    Got,
    FrameIndex,
    /// The zero word that ends the unwind tables.
    EndOfFrames,
}

pub(super) struct Layout<'a> {
    /// The output sections, in the order of their addresses.
    pub sections: Vec<Section>,
    /// The index of each, by its name.
    numbers: FxHashMap<&'a str, usize>,
    keys: Vec<Key<'a>>,
    header_size: u32,
    /// The writable bytes before the thread-local block.
    guard_room: u32,
    /// The address and the file offset of each.
    places: Vec<(u32, u32)>,
    /// The output section of each piece, and its offset there.
    pub pieces: FxHashMap<Piece, (usize, u32)>,
}

/// Whether the section is one of a list that the program walks from end to end.
pub(super) fn is_table(section: &Section) -> bool {
    array_of(section).is_some() || is_identifier(&section.name)
}

pub(super) fn is_debug(section: &Section) -> bool {
    section.name.starts_with(".debug_") && !section.has_flag(SHF_ALLOC | SHF_COMPRESSED)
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
        _ if is_debug(section) => return (Region::Debug, &section.name),
        _ if section.kind == SHT_NOTE => return (Region::Notes, &section.name),
        _ if section.name == frames::NAME => return FRAMES,
        _ if section.belongs_to(EXCEPTION_TABLE) => return (Region::Constants, EXCEPTION_TABLE),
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

impl<'a> Layout<'a> {
    pub fn plan(program: &'a Program<'a>) -> Result<Self, Diagnostic> {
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
        if !program.frames.is_empty() {
            outputs.entry(FRAMES).or_default().push((0, Piece::EndOfFrames, WORD, WORD));
            outputs.insert(FRAME_INDEX, vec![(0, Piece::FrameIndex, frames::index_size(program), WORD)]);
        }
        // Offsets from the thread pointer keep their alignment only if the whole block has the greatest.
        let thread_alignment = outputs[&TBSS].iter().map(|&(.., alignment)| alignment).max().unwrap_or(1);

        let segments = USUAL_SEGMENTS + outputs.keys().filter(|&&key| own_segment(key).is_some()).count();
        let header_size = header_bytes(segments) as u32;
        let (sections, numbers, keys, places, pieces) = Default::default();
        let guard_room = if program.globals.contains_key("__stack_chk_fail") { GUARD_ROOM } else { 0 };
        let mut layout = Self { sections, numbers, keys, header_size, guard_room, places, pieces };
        let (mut offset, mut stored) = (u64::from(header_size), 0);
        for (key, mut pieces) in outputs {
            pieces.sort_by_key(|&(priority, ..)| priority);
            let least = if key == TDATA { thread_alignment } else { 1 };
            let alignment = pieces.iter().map(|&(.., alignment)| alignment).fold(least, u32::max);
            // Writable data lies one page further on, so that no page needs two sets of permissions.
            let bias = BASE_ADDRESS + if key.0 >= Region::ThreadData { PAGE_SIZE } else { 0 };
            let gap = if key == TDATA { guard_room } else { 0 };
            let start = (bias + offset + u64::from(gap)).next_multiple_of(alignment.into());
            let mut end = start;
            for (_, piece, size, alignment) in pieces {
                end = end.next_multiple_of(alignment.into());
                layout.pieces.insert(piece, (layout.sections.len(), (end - start) as u32));
                end += u64::from(size);
            }
            // Zeros come last in memory, and take no room in the file.
            offset = if key == BSS { stored } else { end - bias };
            if key.0 < Region::Zeros {
                stored = offset;
            }
            if end > ADDRESS_LIMIT || (key.0 != Region::Zeros && offset > FILE_SIZE_LIMIT) {
                return Err(Diagnostic::error(format!("the program is too large, in `{}`", key.1)));
            }
            layout.numbers.entry(key.1).or_insert(layout.sections.len());
            layout.sections.push(output_section(key, (end - start) as u32, alignment));
            layout.keys.push(key);
            layout
                .places
                .push((if key.0 == Region::Debug { 0 } else { start as u32 }, (start - bias) as u32));
        }
        Ok(layout)
    }

    pub fn address_of_section(&self, index: usize) -> u32 {
        self.places[index].0
    }

    pub fn address_of_piece(&self, piece: Piece) -> Option<u32> {
        self.pieces.get(&piece).map(|&(section, offset)| self.places[section].0 + offset)
    }

    /// The address of `definition`, unless it is in a section that was dropped.
    pub fn address(&self, program: &Program<'_>, definition: Definition<'_>) -> Option<u32> {
        match definition {
            Definition::Symbol { unit, number } => match self.home(program, unit, number) {
                Home::Section { index, offset } => Some(self.places[index].0.wrapping_add(offset)),
                Home::Absolute(value) => Some(value),
                _ => None,
            },
            Definition::Provided(name) => Some(provided::bound(name).map_or(BASE_ADDRESS as u32, |bound| {
                self.numbers.get(bound.section).map_or(0, |&index| {
                    self.places[index].0 + if bound.is_end { self.sections[index].size } else { 0 }
                })
            })),
            Definition::Nothing => Some(0),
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
        self.keys.binary_search(&key).expect("the standard sections always exist")
    }

    pub fn into_executable(self, program: &Program<'_>, options: &LinkOptions) -> Vec<u8> {
        let symbols = if options.strip == Strip::All { Vec::new() } else { self.symbols(program) };
        let entry = self.address(program, program.global(options.entry())).unwrap_or_default();
        let segments = self.segments(options.executable_stack.unwrap_or_else(|| runs_on_stack(program)));
        let executable = Executable { entry, segments, places: self.places };
        let object = ObjectFile { sections: self.sections, symbols, ..ObjectFile::default() };
        let mut file = object.write(Some(&executable));
        if let Some(machine) = options.machine {
            set_machine(&mut file, machine);
        }
        file
    }

    fn symbols(&self, program: &Program<'_>) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        for (unit, Unit { object, .. }) in program.units.iter().enumerate() {
            for (number, symbol) in object.symbols.iter().enumerate() {
                let home = match self.home(program, unit, number) {
                    Home::Undefined => continue,
                    Home::Section { index, .. } if self.keys[index].0 == Region::Debug => continue,
                    home => home,
                };
                let is_named = matches!(symbol.kind, STT_NOTYPE | STT_OBJECT | STT_FUNC)
                    && !symbol.name.starts_with(".L");
                if is_named && program.is_chosen(unit, number) {
                    symbols.push(Symbol { home, ..symbol.clone() });
                }
            }
        }
        symbols
    }

    fn segments(&self, has_executable_stack: bool) -> Vec<Segment> {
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
        let writable = (data.0 - self.guard_room, data.1 - self.guard_room);
        // The file ends with the last section that has bytes, which may be before an empty one starts.
        let stored_end = |range: std::ops::Range<usize>, least: u32| {
            range.filter(|&index| !self.sections[index].bytes.is_empty()).map(end).fold(least, u32::max)
        };
        let code_end = stored_end(0..tdata, headers.0 + self.header_size);
        let mut segments = vec![
            segment(PT_LOAD, PF_R | PF_X, headers, code_end, end(tdata - 1), PAGE_SIZE),
            segment(PT_LOAD, PF_R | PF_W, writable, stored_end(tdata..bss, writable.0), end(bss), PAGE_SIZE),
            segment(PT_TLS, PF_R, data, end(tdata), end(tbss), self.sections[tdata].alignment.into()),
            segment(PT_GNU_STACK, PF_R | PF_W | if has_executable_stack { PF_X } else { 0 }, (0, 0), 0, 0, 8),
        ];
        for (index, &key) in self.keys.iter().enumerate() {
            let (place, end) = (self.places[index], end(index));
            segments.extend(own_segment(key).map(|kind| segment(kind, PF_R, place, end, end, WORD.into())));
        }
        segments
    }
}

/// Changes the number of the machine in an ELF file. Any other file is left alone.
pub fn set_machine(file: &mut [u8], machine: u16) {
    if file.starts_with(&ELFMAG)
        && let Some(field) = file.get_mut(MACHINE_FIELD..MACHINE_FIELD + 2)
    {
        field.copy_from_slice(&machine.to_le_bytes());
    }
}

/// The kind of the segment by which a running program finds this section, if it has one.
fn own_segment(key: Key<'_>) -> Option<u32> {
    match key {
        FRAME_INDEX => Some(PT_GNU_EH_FRAME),
        (Region::Notes, _) => Some(PT_NOTE),
        _ => None,
    }
}

/// GCC says so of an object whose nested functions need trampolines. As in GNU ld, an object that does not say
/// may; but a library in assembly should not change the program.
fn runs_on_stack(program: &Program<'_>) -> bool {
    program.units.iter().any(|unit| {
        let mut notes =
            unit.object.sections.iter().filter(|section| section.name == ".note.GNU-stack").peekable();
        (unit.origin.is_none() && notes.peek().is_none()) || notes.any(|note| note.has_flag(SHF_EXECINSTR))
    })
}

fn output_section((region, name): Key<'_>, size: u32, alignment: u32) -> Section {
    let flags = match region {
        Region::Code => SHF_ALLOC | SHF_EXECINSTR,
        Region::Notes | Region::Constants => SHF_ALLOC,
        Region::ThreadData | Region::ThreadZeros => SHF_ALLOC | SHF_WRITE | SHF_TLS,
        Region::Data | Region::Zeros => SHF_ALLOC | SHF_WRITE,
        Region::Debug => 0,
    };
    let (kind, stored) = match region {
        Region::ThreadZeros | Region::Zeros => (SHT_NOBITS, 0),
        Region::Notes => (SHT_NOTE, size),
        _ => (SHT_PROGBITS, size),
    };
    let bytes = vec![0; stored as usize];
    Section { name: name.to_owned(), kind, flags, alignment, size, bytes, ..Section::default() }
}
