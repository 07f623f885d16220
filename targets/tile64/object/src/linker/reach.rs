//! Chooses the sections of the program, by following references from those that must be there.
//!
//! An undefined name is an error only where a chosen section refers to it. Unwind tables and debug
//! sections describe what is chosen, and do not keep it alive.

use std::collections::BTreeMap;

use object::elf;
use rustc_hash::{FxHashMap, FxHashSet};
use tilec_diagnostics::Diagnostic;

use super::frames::{self, Table};
use super::layout::{EXCEPTION_TABLE, is_debug, is_table};
use super::resolve::{Definition, Program, State};
use super::{LinkOptions, Strip, provided};
use crate::model::{Home, Relocation, Section};
use crate::relocation::Formula;

pub(super) fn choose_sections<'a>(
    program: &mut Program<'a>,
    options: &'a LinkOptions,
) -> Result<(), Diagnostic> {
    let tables = frames::read_all(program)?;
    let mut walk = Walk::new(program, &tables);
    walk.start(options);
    while let Some((unit, section)) = walk.unvisited.pop() {
        walk.visit(unit, section);
    }
    let Walk { errors, commons, .. } = walk;
    if let Some(error) = errors.into_values().map(Diagnostic::error).reduce(Diagnostic::with) {
        return Err(error);
    }
    program.commons.retain(|key, _| commons.contains(key));
    for unit in program.units.iter_mut().filter(|_| options.strip == Strip::Nothing) {
        if unit.states.contains(&State::Kept) {
            let sections = unit.states.iter_mut().zip(&unit.object.sections);
            sections
                .filter(|(state, section)| **state == State::Unreached && is_debug(section))
                .for_each(|(state, _)| *state = State::Kept);
        }
    }
    frames::prune(program, &tables);
    program.got = got(program);
    Ok(())
}

/// Whether the program uses the section without referring to it.
fn is_root(section: &Section) -> bool {
    is_table(section)
        || section.kind == elf::SHT_NOTE
        || section.has_flag(elf::SHF_GNU_RETAIN)
        || [".init", ".fini", ".ctors", ".dtors"].iter().any(|family| section.belongs_to(family))
}

fn got<'a>(program: &Program<'a>) -> FxHashMap<Definition<'a>, u32> {
    let mut got = FxHashMap::default();
    for (unit, _, section) in program.kept_sections() {
        for relocation in section.relocations.iter().filter(|it| it.kind.formula == Formula::Got) {
            let next = got.len() as u32;
            got.entry(program.target(unit, relocation)).or_insert(next);
        }
    }
    got
}

/// The index of its table, and its references.
type UnwindEntry<'w> = (usize, &'w [Relocation]);

struct Walk<'a, 'w> {
    program: &'w mut Program<'a>,
    /// The unwind entries of each (unit, section) of code.
    unwinding: FxHashMap<(usize, usize), Vec<UnwindEntry<'w>>>,
    /// The names of the sections that `__start_` and `__stop_` can bound.
    table_names: FxHashSet<&'a str>,
    /// Sections that are kept, but whose references have not been followed.
    unvisited: Vec<(usize, usize)>,
    commons: FxHashSet<(usize, usize)>,
    /// The first complaint about each name.
    errors: BTreeMap<&'a str, String>,
}

impl<'a, 'w> Walk<'a, 'w> {
    fn new(program: &'w mut Program<'a>, tables: &'w [Table]) -> Self {
        let mut unwinding: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for table in tables {
            for (code, references) in table.references() {
                unwinding.entry((table.unit, code)).or_default().push((table.index, references));
            }
        }
        let sections = program.units.iter().flat_map(|unit| &unit.object.sections);
        let table_names = sections.filter(|section| is_table(section)).map(|it| it.name.as_str()).collect();
        let (unvisited, commons, errors) = Default::default();
        Self { program, unwinding, table_names, unvisited, commons, errors }
    }

    fn start(&mut self, options: &'a LinkOptions) {
        for unit in 0..self.program.units.len() {
            let object = self.program.units[unit].object;
            let keeps_all = self.program.units[unit].origin.is_none() && !options.gc_sections;
            for (index, section) in object.sections.iter().enumerate() {
                if keeps_all || is_root(section) {
                    self.keep(unit, index);
                }
            }
            if keeps_all {
                self.commons.extend(self.program.commons.range((unit, 0)..(unit + 1, 0)).map(|(key, _)| key));
            }
        }
        options.required.iter().for_each(|name| _ = self.require(name));
        let entry = options.entry();
        if !self.require(entry) {
            let message = format!("undefined symbol `{}`, needed as the entry point", entry.escape_debug());
            self.errors.insert(entry, message);
        }
    }

    fn keep(&mut self, unit: usize, index: usize) {
        let section = &self.program.units[unit].object.sections[index];
        let state = &mut self.program.units[unit].states[index];
        if *state == State::Unreached && section.has_flag(elf::SHF_ALLOC) && section.name != frames::NAME {
            *state = State::Kept;
            self.unvisited.push((unit, index));
        }
    }

    fn keep_symbol(&mut self, unit: usize, number: usize) {
        match self.program.symbol(unit, number).home {
            Home::Section { index, .. } => self.keep(unit, index),
            Home::Common { .. } => _ = self.commons.insert((unit, number)),
            _ => {}
        }
    }

    /// Keeps the definition of `name`, and returns whether there is one.
    fn require(&mut self, name: &'a str) -> bool {
        match self.program.global(name) {
            Definition::Symbol { unit, number } => self.keep_symbol(unit, number),
            Definition::Provided(_) => {}
            Definition::Nothing if provided::exists(name, &self.table_names) => {
                self.program.globals.insert(name, Definition::Provided(name));
            }
            Definition::Nothing => return false,
        }
        true
    }

    fn visit(&mut self, unit: usize, index: usize) {
        self.follow(unit, index, &self.program.units[unit].object.sections[index].relocations);
        for (table, references) in self.unwinding.remove(&(unit, index)).unwrap_or_default() {
            self.follow(unit, table, references);
        }
    }

    fn follow(&mut self, unit: usize, section: usize, references: &[Relocation]) {
        let object = self.program.units[unit].object;
        for relocation in references {
            let Some(number) = relocation.symbol else { continue };
            let symbol = &object.symbols[number];
            let discarded = match symbol.home {
                Home::Section { index, .. } if self.program.units[unit].states[index] == State::Duplicate => {
                    Some(&object.sections[index].name)
                }
                _ => None,
            };
            let is_satisfied = if symbol.is_local() {
                self.keep_symbol(unit, number);
                // One table may serve several functions, of which only those that are kept consult it.
                discarded.is_none() || object.sections[section].belongs_to(EXCEPTION_TABLE)
            } else {
                self.require(self.program.name_meant(symbol))
                    || (symbol.binding == elf::STB_WEAK && discarded.is_none())
            };
            if !is_satisfied {
                let name = if symbol.is_local() {
                    object.symbol_name(number)
                } else {
                    self.program.name_meant(symbol)
                };
                self.errors.entry(name).or_insert_with(|| {
                    let (name, user) = (name.escape_debug(), object.describe(section, relocation.offset));
                    match discarded {
                        Some(home) => format!(
                            "{user} refers to `{name}` in the section `{}`, which was discarded for an \
                             earlier copy of its group",
                            home.escape_debug()
                        ),
                        None => format!("undefined symbol `{name}`, needed by {user}"),
                    }
                });
            }
        }
    }
}
