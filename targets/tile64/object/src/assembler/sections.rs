//! The sections of a file, and the directives that choose among them.

use object::elf::*;
use rustc_hash::FxHashMap;
use tilec_diagnostics::{Result, Span};

use super::cursor::Cursor;
use super::symbols::SymbolId;
use super::{Assembler, refuse};
use crate::model::{Home, Section};

/// The most bytes that an object may hold. Zero-filled sections do not count.
pub(super) const STORED_BYTES_LIMIT: u64 = 1 << 30;

pub(super) const TOO_LARGE: &str =
    "an object can hold at most 1 GiB, and 4 GiB in each section that is all zeros";

/// The type and flags that a section has by its name alone.
const FAMILIES: [(&str, u32, u32); 12] = [
    (".text", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR),
    (".data", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE),
    (".bss", SHT_NOBITS, SHF_ALLOC | SHF_WRITE),
    (".rodata", SHT_PROGBITS, SHF_ALLOC),
    (".tdata", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE | SHF_TLS),
    (".tbss", SHT_NOBITS, SHF_ALLOC | SHF_WRITE | SHF_TLS),
    (".init", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR),
    (".fini", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR),
    (".init_array", SHT_INIT_ARRAY, SHF_ALLOC | SHF_WRITE),
    (".fini_array", SHT_FINI_ARRAY, SHF_ALLOC | SHF_WRITE),
    (".preinit_array", SHT_PREINIT_ARRAY, SHF_ALLOC | SHF_WRITE),
    (".note", SHT_NOTE, 0),
];

/// The group of a section: its signature, and whether it is a comdat.
pub(super) type Membership = Option<(SymbolId, bool)>;

pub(super) struct Sections {
    pub list: Vec<Section>,
    pub groups: Vec<Membership>,
    /// Sections of one name are distinct if their groups, or their `unique` numbers, differ.
    by_key: FxHashMap<(String, Membership, Option<i64>), usize>,
    current: usize,
    previous: usize,
    stack: Vec<(usize, usize)>,
    stored_bytes: u64,
}

impl Default for Sections {
    fn default() -> Self {
        let (list, groups, by_key) = Default::default();
        let mut sections =
            Self { list, groups, by_key, current: 0, previous: 0, stack: Vec::new(), stored_bytes: 0 };
        for name in [".text", ".data", ".bss"] {
            sections.find_or_add(standard_section(name), None, None);
        }
        sections
    }
}

pub(super) fn standard_section(name: &str) -> Section {
    let section = Section { name: name.to_owned(), kind: SHT_PROGBITS, alignment: 1, ..Section::default() };
    match FAMILIES.iter().find(|(family, ..)| section.belongs_to(family)) {
        Some(&(_, kind, flags)) if name != ".note.GNU-stack" => Section { kind, flags, ..section },
        _ => section,
    }
}

impl Sections {
    fn find_or_add(&mut self, section: Section, group: Membership, unique: Option<i64>) -> usize {
        *self.by_key.entry((section.name.clone(), group, unique)).or_insert_with(|| {
            self.list.push(section);
            self.groups.push(group);
            self.list.len() - 1
        })
    }

    pub fn switch_to(&mut self, section: Section, group: Membership, unique: Option<i64>) {
        (self.previous, self.current) = (self.current, self.find_or_add(section, group, unique));
    }

    /// Goes on at the end of the section with this index.
    pub fn resume(&mut self, index: usize) {
        (self.previous, self.current) = (self.current, index);
    }

    /// The size of the section of this name that is in no group.
    pub fn size_of(&self, name: &str) -> Option<u32> {
        self.by_key.get(&(name.to_owned(), None, None)).map(|&index| self.list[index].size)
    }

    pub fn switch_back(&mut self) {
        std::mem::swap(&mut self.current, &mut self.previous);
    }

    pub fn push(&mut self) {
        self.stack.push((self.current, self.previous));
    }

    pub fn pop(&mut self, span: Span) -> Result<()> {
        let Some(saved) = self.stack.pop() else { return refuse(span, "no section was pushed") };
        (self.current, self.previous) = saved;
        Ok(())
    }

    pub fn current(&self) -> &Section {
        &self.list[self.current]
    }

    /// The current section and its size so far.
    pub fn position(&self) -> (usize, u32) {
        (self.current, self.current().size)
    }

    pub fn here(&self) -> Home {
        Home::Section { index: self.current, offset: self.current().size }
    }

    pub fn require_alignment(&mut self, alignment: u32) {
        let section = &mut self.list[self.current];
        section.alignment = section.alignment.max(alignment);
    }

    #[inline]
    pub fn append(&mut self, bytes: &[u8], span: Span) -> Result<()> {
        let section = &mut self.list[self.current];
        if section.is_zero_filled() || self.stored_bytes + bytes.len() as u64 > STORED_BYTES_LIMIT {
            return self.repeat(bytes, 1, span);
        }
        self.stored_bytes += bytes.len() as u64;
        section.size += bytes.len() as u32;
        section.bytes.extend_from_slice(bytes);
        Ok(())
    }

    /// Appends `count` copies of `pattern`.
    pub fn repeat(&mut self, pattern: &[u8], count: u32, span: Span) -> Result<()> {
        let section = &mut self.list[self.current];
        let added = pattern.len() as u64 * u64::from(count);
        self.stored_bytes += if section.is_zero_filled() { 0 } else { added };
        match u32::try_from(u64::from(section.size) + added) {
            Ok(size) if self.stored_bytes <= STORED_BYTES_LIMIT => section.size = size,
            _ => return refuse(span, TOO_LARGE),
        }
        let is_zero = pattern.iter().all(|&byte| byte == 0);
        match (section.is_zero_filled(), is_zero) {
            (true, false) => {
                return refuse(span, format!("`{}` can only hold zeros", section.name.escape_debug()));
            }
            (true, true) => {}
            (false, true) => section.bytes.resize(section.size as usize, 0),
            (false, false) => section.bytes.append(&mut pattern.repeat(count as usize)),
        }
        Ok(())
    }
}

impl Assembler {
    /// Reads `NAME[, "FLAGS"[, @TYPE[, ENTRY_SIZE][, GROUP[, comdat]][, unique, N]]]`.
    pub(super) fn section_directive(&mut self, cursor: &mut Cursor<'_>) -> Result<()> {
        let mut section = standard_section(&cursor.section_name()?);
        let (mut group, mut unique, mut described) = (None, None, None);
        if cursor.eat(b',') {
            let span = cursor.span_here();
            section.flags |= section_flags(cursor.quoted()?, span)?;
            if cursor.eat(b',') {
                let span = cursor.span_here();
                section.kind = section_type(&tag(cursor)?, span)?;
            }
            described = Some((span, section.flags));
        }
        if section.has_flag(SHF_MERGE) {
            cursor.expect(b',')?;
            section.entry_size = self.count(cursor)?;
        }
        if section.has_flag(SHF_GROUP) {
            cursor.expect(b',')?;
            let signature = self.symbol(cursor)?;
            let mut ahead = cursor.clone();
            let is_comdat = ahead.eat(b',') && ahead.word() == "comdat";
            if is_comdat {
                *cursor = ahead;
            }
            group = Some((signature, is_comdat));
        }
        if cursor.eat(b',') {
            if !(cursor.eat_text("unique") && cursor.eat(b',')) {
                return Err(cursor.expected("`unique` and a number"));
            }
            unique = Some(self.constant(cursor)?);
        }
        self.sections.switch_to(section, group, unique);
        if let Some((span, _)) = described.filter(|&(_, flags)| flags & !self.sections.current().flags != 0) {
            self.warn(span, "the section keeps the flags that it had at first");
        }
        Ok(())
    }
}

/// Reads a word after `@` or `%`, or in quotes.
pub(super) fn tag(cursor: &mut Cursor<'_>) -> Result<String> {
    _ = cursor.eat(b'@') || cursor.eat(b'%');
    cursor.name().map(Into::into)
}

pub(super) fn section_flags(letters: &str, span: Span) -> Result<u32> {
    letters.chars().try_fold(0, |flags, letter| {
        Ok(flags
            | match letter {
                'a' => SHF_ALLOC,
                'w' => SHF_WRITE,
                'x' => SHF_EXECINSTR,
                'M' => SHF_MERGE,
                'S' => SHF_STRINGS,
                'G' => SHF_GROUP,
                'T' => SHF_TLS,
                'R' => SHF_GNU_RETAIN,
                'e' => SHF_EXCLUDE,
                _ => return refuse(span, format!("unknown section flag `{}`", letter.escape_debug())),
            })
    })
}

pub(super) fn section_type(name: &str, span: Span) -> Result<u32> {
    Ok(match name {
        "progbits" => SHT_PROGBITS,
        "nobits" => SHT_NOBITS,
        "note" => SHT_NOTE,
        "init_array" => SHT_INIT_ARRAY,
        "fini_array" => SHT_FINI_ARRAY,
        "preinit_array" => SHT_PREINIT_ARRAY,
        other => return refuse(span, format!("unknown section type `{}`", other.escape_debug())),
    })
}
