//! Unwind tables: keeps the entries of the functions that are kept, and makes the index that finds them.
//!
//! A table is a run of records. One for a function (an FDE) points back at a shared one (its CIE), and
//! says which function it is for by its first relocation.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tilec_diagnostics::Diagnostic;

use super::resolve::{Program, State};
use crate::model::{Home, ObjectFile, Relocation, Section};

pub(super) const NAME: &str = ".eh_frame";
pub(super) const INDEX_NAME: &str = ".eh_frame_hdr";

/// Where a record has the distance back to its CIE, and the address of its function.
const PARENT_FIELD: usize = 4;
const FUNCTION_FIELD: usize = 8;

/// Version 1, then the encodings of the table's address (relative to itself), of the count, and of the
/// entries (relative to the index).
const INDEX_FORMAT: [u8; 4] = [1, 0x1b, 0x03, 0x3b];

/// One section called `.eh_frame`, taken apart.
pub(super) struct Table {
    pub unit: usize,
    pub index: usize,
    records: Vec<Record>,
    /// In the order of their offsets.
    relocations: Vec<Relocation>,
}

struct Record {
    bytes: Range<usize>,
    relocations: Range<usize>,
    /// For an FDE, the number of its CIE and the section of its function.
    describes: Option<(usize, usize)>,
}

/// What is kept of a [`Table`].
pub(super) struct Frames {
    pub section: Section,
    /// For each FDE, its offset and the relocation that names its function.
    pub entries: Vec<(u32, Relocation)>,
}

pub(super) fn read_all(program: &Program<'_>) -> Result<Vec<Table>, Diagnostic> {
    let mut tables = Vec::new();
    for (unit, object) in program.units.iter().map(|unit| unit.object).enumerate() {
        for (index, _) in object.sections.iter().enumerate().filter(|(_, section)| section.name == NAME) {
            let damaged = || Diagnostic::error(format!("{}: damaged unwind table in `{NAME}`", object.name));
            tables.push(Table::read(object, unit, index).ok_or_else(damaged)?);
        }
    }
    Ok(tables)
}

impl Table {
    fn read(object: &ObjectFile, unit: usize, index: usize) -> Option<Self> {
        let section = &object.sections[index];
        let word = |at: usize| Some(u32::from_le_bytes(*section.bytes.get(at..)?.first_chunk()?) as usize);
        let mut relocations = section.relocations.clone();
        relocations.sort_by_key(|relocation| relocation.offset);
        let first_from = |at: usize| relocations.partition_point(|it| (it.offset as usize) < at);
        let (mut records, mut shared, mut end) = (Vec::new(), FxHashMap::default(), 0);
        while end < section.bytes.len() {
            let (start, length) = (end, word(end)?);
            end = start + PARENT_FIELD + length;
            if length == 0 {
                continue;
            }
            let own = first_from(start)..first_from(end);
            let fits = |it: &Relocation| (it.offset + it.kind.place.size()) as usize <= end;
            if length < 4 || end > section.bytes.len() || !relocations[own.clone()].iter().all(fits) {
                return None;
            }
            let describes = match word(start + PARENT_FIELD)? {
                0 => shared.insert(start, records.len()).and(None),
                distance => {
                    let parent = *shared.get(&(start + PARENT_FIELD).checked_sub(distance)?)?;
                    let first = relocations[own.clone()].first();
                    let symbol = first.filter(|it| it.offset as usize == start + FUNCTION_FIELD);
                    match symbol.and_then(|it| it.symbol).map(|number| object.symbols[number].home) {
                        Some(Home::Section { index, .. }) => Some((parent, index)),
                        // An earlier link has dropped its function.
                        _ => continue,
                    }
                }
            };
            records.push(Record { bytes: start..end, relocations: own, describes });
        }
        Some(Self { unit, index, records, relocations })
    }

    /// Each section of code, with references that matter if it is kept: a personality, or a table of handlers.
    pub fn references(&self) -> impl Iterator<Item = (usize, &[Relocation])> {
        let of = |record: &Record| &self.relocations[record.relocations.clone()];
        let entries = self.records.iter().filter_map(|record| Some((record, record.describes?)));
        entries.flat_map(move |(record, (parent, code))| {
            [(code, &of(record)[1..]), (code, of(&self.records[parent]))]
        })
    }

    /// Appends a record to `section`, and returns its offset there.
    fn copy(&self, record: &Record, from: &Section, section: &mut Section) -> u32 {
        let start = section.size;
        let moved =
            |it: &Relocation| Relocation { offset: it.offset - record.bytes.start as u32 + start, ..*it };
        section.relocations.extend(self.relocations[record.relocations.clone()].iter().map(moved));
        section.bytes.extend(&from.bytes[record.bytes.clone()]);
        // A gap between two tables would read as the end of them all.
        section.bytes.resize(section.bytes.len().next_multiple_of(4), 0);
        section.size = section.bytes.len() as u32;
        let length = section.size - start - PARENT_FIELD as u32;
        section.bytes[start as usize..][..4].copy_from_slice(&length.to_le_bytes());
        start
    }
}

/// Fills [`Program::frames`], once the code has been chosen.
pub(super) fn prune(program: &mut Program<'_>, tables: &[Table]) {
    for table in tables {
        let unit = &mut program.units[table.unit];
        let whole = &unit.object.sections[table.index];
        let mut section =
            Section { name: NAME.to_owned(), flags: whole.flags, alignment: 4, ..Section::default() };
        let (mut parents, mut entries) = (FxHashMap::default(), Vec::new());
        for record in &table.records {
            let Some((parent, _)) = record.describes.filter(|&(_, code)| unit.states[code] == State::Kept)
            else {
                continue;
            };
            let parent = *parents
                .entry(parent)
                .or_insert_with(|| table.copy(&table.records[parent], whole, &mut section));
            let start = table.copy(record, whole, &mut section);
            let field = start + PARENT_FIELD as u32;
            section.bytes[field as usize..][..4].copy_from_slice(&(field - parent).to_le_bytes());
            entries.push((start, table.relocations[record.relocations.start]));
        }
        // An empty table may be there to mark where the others start.
        if !entries.is_empty() || whole.bytes.is_empty() {
            unit.states[table.index] = State::Kept;
            program.frames.insert((table.unit, table.index), Frames { section, entries });
        }
    }
}

pub(super) fn index_size(program: &Program<'_>) -> u32 {
    12 + 8 * program.frames.values().map(|frames| frames.entries.len() as u32).sum::<u32>()
}

/// The index at `address` of the tables at `tables`. Each entry has the addresses of a function and its FDE.
pub(super) fn index(address: u32, tables: u32, mut entries: Vec<[u32; 2]>) -> Vec<u8> {
    entries.sort_unstable();
    let header = [tables.wrapping_sub(address + 4), entries.len() as u32];
    let words = header.into_iter().chain(entries.into_iter().flatten().map(|it| it.wrapping_sub(address)));
    INDEX_FORMAT.into_iter().chain(words.flat_map(u32::to_le_bytes)).collect()
}
