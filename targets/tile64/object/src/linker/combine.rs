//! Joins objects into one that can be linked again, as `ld -r` does.
//!
//! Sections stay apart, so that the final link can still drop them, and chooses among equal groups.

use object::elf;
use rustc_hash::FxHashMap;
use tilec_diagnostics::Diagnostic;

use super::LinkOptions;
use super::library::Library;
use super::resolve::Program;
use crate::model::{Group, Home, ObjectFile, Symbol};

/// One object with all of `objects`, and the members of `libraries` that they need.
pub fn combine(objects: &[&ObjectFile], libraries: &[&Library]) -> Result<ObjectFile, Diagnostic> {
    let options = LinkOptions::default();
    let program = Program::resolve(objects, libraries, &options, None)?;
    let mut whole = ObjectFile::default();
    let mut globals = FxHashMap::default();
    for (unit, object) in program.units.iter().map(|unit| unit.object).enumerate() {
        let first_section = whole.sections.len();
        let mut numbers = Vec::new();
        for (number, symbol) in object.symbols.iter().enumerate() {
            let next = whole.symbols.len();
            let merged = if symbol.is_local() { next } else { *globals.entry(&symbol.name).or_insert(next) };
            if merged == next {
                whole.symbols.push(Symbol { home: Home::Undefined, ..symbol.clone() });
            }
            numbers.push(merged);
            let merged = &mut whole.symbols[merged];
            let visibility = strictest(merged.visibility, symbol.visibility);
            if program.is_chosen(unit, number) {
                *merged = symbol.clone();
                if let Home::Section { index, .. } = &mut merged.home {
                    *index += first_section;
                } else if let Some(&(size, alignment)) = program.commons.get(&(unit, number)) {
                    (merged.size, merged.home) = (size, Home::Common { alignment });
                }
            } else if merged.home == Home::Undefined && symbol.binding == elf::STB_GLOBAL {
                merged.binding = elf::STB_GLOBAL;
            }
            merged.visibility = visibility;
        }
        for mut section in object.sections.iter().cloned() {
            section.relocations.iter_mut().for_each(|it| it.symbol = it.symbol.map(|number| numbers[number]));
            // Such a section speaks for the whole of its own object, and would not for the larger one.
            if section.has_flag(elf::SHF_EXCLUDE) && section.relocations.is_empty() {
                (section.size, section.bytes) = (0, Vec::new());
            }
            whole.sections.push(section);
        }
        whole.groups.extend(object.groups.iter().map(|group| Group {
            signature: numbers[group.signature],
            is_comdat: group.is_comdat,
            sections: group.sections.iter().map(|index| index + first_section).collect(),
        }));
    }
    Ok(whole)
}

/// ELF numbers the visibilities from the strictest, except that the default is 0.
fn strictest(a: u8, b: u8) -> u8 {
    if a == elf::STV_DEFAULT || b == elf::STV_DEFAULT { a.max(b) } else { a.min(b) }
}
