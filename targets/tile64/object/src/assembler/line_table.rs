//! Writes `.debug_line`: in version 5 if there is a file 0, which only that has, and otherwise in version 3.

use gimli::constants::*;
use rustc_hash::FxHashMap;
use tile64_isa::BUNDLE_BYTES;
use tilec_diagnostics::Result;

use super::bundles::Operand;
use super::data::encode_leb128;
use super::expression::Expression;
use super::lines::{Lines, Location};
use super::sections::standard_section;
use super::{Assembler, refuse};
use crate::model::{Home, Symbol};

/// A special opcode advances the line by one of so many steps, the least of which is `LINE_BASE`.
const LINE_RANGE: i64 = 14;
const LINE_BASE: i64 = -5;
/// The number of operands of each standard opcode. The special ones come after these.
const OPERAND_COUNTS: [u8; 12] = [0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1];
const FIRST_SPECIAL: u8 = OPERAND_COUNTS.len() as u8 + 1;
const ADDRESS_BYTES: u8 = 4;

impl Assembler {
    pub(super) fn write_line_table(&mut self) -> Result<()> {
        let lines = std::mem::take(&mut self.lines);
        if lines.files.is_empty() {
            return Ok(());
        }
        let span = lines.span;
        let is_filled = |name| self.sections.size_of(name).is_some_and(|size| size > 0);
        let has_units = is_filled(".debug_info");
        match (is_filled(".debug_line"), lines.rows.is_empty()) {
            (true, false) => {
                return refuse(span, "`.debug_line` already has contents, so `.loc` cannot be used");
            }
            (true, true) => return Ok(()),
            (false, true) if !has_units => return Ok(()),
            (false, _) => {}
        }
        if let Some((missing, _)) =
            (1..).zip(lines.files.range(1..)).find(|(expected, (number, _))| expected != *number)
        {
            return refuse(span, format!("no `.file` has the number {missing}"));
        }
        self.sections.switch_to(standard_section(".debug_line"), None, None);
        let table = self.sections.position().0;
        self.with_length(span, |this| {
            let start: &[u8] = if lines.files.contains_key(&0) { &[5, 0, ADDRESS_BYTES, 0] } else { &[3, 0] };
            this.sections.append(start, span)?;
            this.with_length(span, |this| this.sections.append(&header(&lines), span))?;
            for (&section, rows) in &lines.rows {
                this.sections.append(&[0, 1 + ADDRESS_BYTES, DW_LNE_set_address.0], span)?;
                this.put_address(section, rows[0].0, &lines)?;
                this.sections.append(&sequence(rows, this.sections.list[section].size), span)?;
            }
            Ok(())
        })?;
        if has_units { Ok(()) } else { self.write_units(&lines, table) }
    }

    /// Tools find lines through units, so each section of code gets a bare one.
    fn write_units(&mut self, lines: &Lines, table: usize) -> Result<()> {
        let span = lines.span;
        let attributes = [
            (DW_AT_stmt_list, DW_FORM_sec_offset),
            (DW_AT_low_pc, DW_FORM_addr),
            (DW_AT_high_pc, DW_FORM_data4),
            (DW_AT_name, DW_FORM_string),
            (DW_AT_language, DW_FORM_data2),
        ];
        let mut abbreviation = vec![1, DW_TAG_compile_unit.0 as u8, DW_CHILDREN_no.0];
        abbreviation.extend(attributes.iter().flat_map(|(name, form)| [name.0 as u8, form.0 as u8]));
        abbreviation.extend([0; 3]);
        self.sections.switch_to(standard_section(".debug_abbrev"), None, None);
        let abbreviations = self.sections.position();
        self.sections.append(&abbreviation, span)?;
        self.sections.switch_to(standard_section(".debug_info"), None, None);
        lines.rows.iter().try_for_each(|(&section, rows)| {
            self.with_length(span, |this| {
                this.sections.append(&4u16.to_le_bytes(), span)?;
                this.put_address(abbreviations.0, abbreviations.1, lines)?;
                this.sections.append(&[ADDRESS_BYTES, 1], span)?;
                this.put_address(table, 0, lines)?;
                this.put_address(section, 0, lines)?;
                let (size, name) = (this.sections.list[section].size, &lines.files[&rows[0].1.file].name);
                let rest = [&size.to_le_bytes()[..], name, &[0], &DW_LANG_Mips_Assembler.0.to_le_bytes()];
                this.sections.append(&rest.concat(), span)
            })
        })
    }

    fn put_address(&mut self, index: usize, offset: u32, lines: &Lines) -> Result<()> {
        let label = self
            .symbols
            .add(Symbol { home: Home::Section { index, offset }, ..Symbol::default() }, lines.span);
        self.put_integer(ADDRESS_BYTES, Operand::plain(Expression::Symbol(label), lines.span))
    }
}

fn unsigned(value: impl Into<i64>) -> Vec<u8> {
    encode_leb128(value.into(), false, 1)
}

/// What follows the header's length.
fn header(lines: &Lines) -> Vec<u8> {
    let first = lines.files.get(&0);
    let mut directories = vec![first.map_or(&[][..], |file| &file.directory)];
    let mut numbers = FxHashMap::from_iter([(directories[0], 0), (&[], 0)]);
    let has_digests = lines.files.values().all(|file| file.md5.is_some());
    let mut files = Vec::new();
    for file in lines.files.values() {
        let number = *numbers.entry(&file.directory).or_insert_with(|| {
            directories.push(&file.directory);
            directories.len() as u32 - 1
        });
        files.extend([&file.name[..], &[0], &unsigned(number)].concat());
        match (first, file.md5) {
            // Its time and its size are unknown.
            (None, _) => files.extend([0, 0]),
            (_, Some(digest)) if has_digests => files.extend(digest.to_be_bytes()),
            _ => {}
        }
    }

    let mut bytes = vec![BUNDLE_BYTES as u8];
    // An address stands for a whole bundle, which counts as one operation.
    bytes.extend(first.map(|_| 1));
    bytes.extend([true.into(), LINE_BASE as u8, LINE_RANGE as u8, FIRST_SPECIAL]);
    bytes.extend(OPERAND_COUNTS);
    let terminated =
        |names: &[&[u8]]| names.iter().flat_map(|name| [name, &[0][..]].concat()).collect::<Vec<_>>();
    if first.is_none() {
        return [bytes, terminated(&directories[1..]), vec![0], files, vec![0]].concat();
    }
    let columns = [
        (DW_LNCT_path, DW_FORM_string),
        (DW_LNCT_directory_index, DW_FORM_udata),
        (DW_LNCT_MD5, DW_FORM_data16),
    ];
    let tables = [
        (1, directories.len(), terminated(&directories)),
        (2 + usize::from(has_digests), lines.files.len(), files),
    ];
    for (width, count, entries) in tables {
        bytes.push(width as u8);
        bytes.extend(columns[..width].iter().flat_map(|(content, form)| [content.0 as u8, form.0 as u8]));
        bytes.extend(unsigned(count as u32).into_iter().chain(entries));
    }
    bytes
}

/// The program for the `rows` of a section of `size` bytes, once the address is that of the first.
fn sequence(rows: &[(u32, Location)], size: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut last =
        (rows[0].0 / BUNDLE_BYTES, Location { file: 1, line: 1, is_statement: true, ..Location::default() });
    for &(offset, row) in rows {
        let settings = [
            (DW_LNS_set_file, row.file, last.1.file),
            (DW_LNS_set_column, row.column, last.1.column),
            (DW_LNS_set_isa, row.isa, last.1.isa),
        ];
        for (opcode, value, _) in settings.into_iter().filter(|(_, new, old)| new != old) {
            bytes.push(opcode.0);
            bytes.extend(unsigned(value));
        }
        if row.discriminator != 0 {
            let operand = unsigned(row.discriminator);
            bytes.extend([0, 1 + operand.len() as u8, DW_LNE_set_discriminator.0].into_iter().chain(operand));
        }
        let flags = [
            (DW_LNS_negate_stmt, row.is_statement != last.1.is_statement),
            (DW_LNS_set_basic_block, row.basic_block),
            (DW_LNS_set_prologue_end, row.prologue_end),
            (DW_LNS_set_epilogue_begin, row.epilogue_begin),
        ];
        bytes.extend(flags.into_iter().filter_map(|(opcode, applies)| applies.then_some(opcode.0)));

        let (mut lines, bundles) =
            (i64::from(row.line) - i64::from(last.1.line), offset / BUNDLE_BYTES - last.0);
        if !(LINE_BASE..LINE_BASE + LINE_RANGE).contains(&lines) {
            bytes.push(DW_LNS_advance_line.0);
            bytes.extend(encode_leb128(std::mem::take(&mut lines), true, 1));
        }
        let in_place = (lines - LINE_BASE) as u8 + FIRST_SPECIAL;
        match u8::try_from(i64::from(in_place) + LINE_RANGE * i64::from(bundles)) {
            Ok(special) => bytes.push(special),
            Err(_) => bytes.extend([&[DW_LNS_advance_pc.0][..], &unsigned(bundles), &[in_place]].concat()),
        }
        last = (offset / BUNDLE_BYTES, row);
    }
    bytes.push(DW_LNS_advance_pc.0);
    bytes.extend(unsigned(size.div_ceil(BUNDLE_BYTES) - last.0));
    bytes.extend([0, 1, DW_LNE_end_sequence.0]);
    bytes
}
