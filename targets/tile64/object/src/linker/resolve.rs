//! Decides what each name means, and which sections the program holds.

use std::collections::BTreeMap;

use object::elf;
use rustc_hash::{FxHashMap, FxHashSet};
use tilec_diagnostics::Diagnostic;

use super::layout::is_provided;
use super::library::Library;
use crate::model::{Home, ObjectFile, Relocation, Section, Symbol};
use crate::relocation::Formula;

const ENTRY: &str = "_start";

/// What a reference leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Definition<'a> {
    Symbol {
        unit: usize,
        number: usize,
    },
    /// A name that the linker defines, such as `_end`.
    Provided(&'a str),
    /// A weak reference that nothing satisfies, which is address zero.
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Unreached,
    Kept,
    /// Another object has the same comdat group.
    Duplicate,
}

/// An object that takes part in the link.
pub(super) struct Unit<'a> {
    pub object: &'a ObjectFile,
    pub states: Vec<State>,
}

pub(super) struct Program<'a> {
    pub units: Vec<Unit<'a>>,
    /// The entry of the global offset table for each definition that needs one.
    pub got: FxHashMap<Definition<'a>, u32>,
    /// The size and alignment of each common symbol in use.
    pub commons: BTreeMap<(usize, usize), (u32, u32)>,
    globals: FxHashMap<&'a str, Definition<'a>>,
    libraries: &'a [&'a Library],
    /// The unit of each (library, member) that has been loaded.
    loaded: FxHashMap<(usize, usize), usize>,
    /// Sections that are kept, but whose references have not been followed.
    unvisited: Vec<(usize, usize)>,
    /// Names that were only asked for weakly so far. That does not load a member.
    weakly_wanted: Vec<&'a str>,
    /// Each undefined name, and who first needed it.
    undefined: BTreeMap<&'a str, String>,
}

impl<'a> Program<'a> {
    pub fn gather(objects: &[&'a ObjectFile], libraries: &'a [&'a Library]) -> Result<Self, Diagnostic> {
        let (units, got, commons, globals, loaded, unvisited, weakly_wanted, undefined) = Default::default();
        let mut program =
            Self { units, got, commons, globals, libraries, loaded, unvisited, weakly_wanted, undefined };
        let mut signatures = FxHashSet::default();
        for object in objects {
            program.add_object(object, &mut signatures)?;
        }
        if !program.require(ENTRY, false) {
            program.undefined.insert(ENTRY, "as the entry point".to_owned());
        }
        while !program.unvisited.is_empty() {
            while let Some((unit, section)) = program.unvisited.pop() {
                program.follow_references(unit, section);
            }
            let mut weakly_wanted = std::mem::take(&mut program.weakly_wanted);
            weakly_wanted.retain(|name| !program.require(name, true));
            program.weakly_wanted = weakly_wanted;
        }
        program.check_defined()?;
        program.fill_got();
        Ok(program)
    }

    fn add_object(
        &mut self,
        object: &'a ObjectFile,
        signatures: &mut FxHashSet<&'a str>,
    ) -> Result<(), Diagnostic> {
        let unit = self.add_unit(object);
        for group in object.groups.iter().filter(|group| group.is_comdat) {
            if !signatures.insert(object.symbol_name(group.signature)) {
                group
                    .sections
                    .iter()
                    .for_each(|&section| self.units[unit].states[section] = State::Duplicate);
            }
        }
        // Nothing here unwinds, and these tables refer to duplicates.
        for (index, _) in
            object.sections.iter().enumerate().filter(|(_, section)| section.name != ".eh_frame")
        {
            self.keep(unit, index);
        }
        for (number, symbol) in object.symbols.iter().enumerate().filter(|(_, symbol)| !symbol.is_local()) {
            match symbol.home {
                Home::Undefined => {}
                Home::Section { index, .. } if self.units[unit].states[index] == State::Duplicate => {}
                _ => self.define(unit, number)?,
            }
        }
        Ok(())
    }

    fn add_unit(&mut self, object: &'a ObjectFile) -> usize {
        self.units.push(Unit { object, states: vec![State::Unreached; object.sections.len()] });
        self.units.len() - 1
    }

    /// A strong definition beats a common one, which beats a weak one. Common ones are merged.
    fn define(&mut self, unit: usize, number: usize) -> Result<(), Diagnostic> {
        const STRONG: u8 = 2;
        let rank = |symbol: &Symbol| match symbol.home {
            Home::Common { .. } => 1,
            _ if symbol.binding == elf::STB_GLOBAL => STRONG,
            _ => 0,
        };
        let symbol = self.symbol(unit, number);
        let mut winner = (unit, number);
        if let Some(&Definition::Symbol { unit: old_unit, number: old_number }) =
            self.globals.get(symbol.name.as_str())
        {
            let old = self.symbol(old_unit, old_number);
            if rank(old) == STRONG && rank(symbol) == STRONG {
                let (first, second) = (&self.units[old_unit].object.name, &self.units[unit].object.name);
                let name = symbol.name.escape_debug();
                return Err(Diagnostic::error(format!(
                    "`{name}` is defined twice: in {first} and in {second}"
                )));
            }
            if rank(symbol) <= rank(old) {
                winner = (old_unit, old_number);
            } else {
                self.commons.remove(&(old_unit, old_number));
            }
        }
        if matches!(self.symbol(winner.0, winner.1).home, Home::Common { .. }) {
            self.note_common(winner, symbol);
        }
        self.globals.insert(&symbol.name, Definition::Symbol { unit: winner.0, number: winner.1 });
        Ok(())
    }

    fn note_common(&mut self, key: (usize, usize), symbol: &Symbol) {
        if let Home::Common { alignment } = symbol.home {
            let room = self.commons.entry(key).or_insert((0, 1));
            *room = (room.0.max(symbol.size), room.1.max(alignment));
        }
    }

    fn keep(&mut self, unit: usize, section: usize) {
        let Unit { object, states } = &mut self.units[unit];
        if states[section] == State::Unreached && object.sections[section].has_flag(elf::SHF_ALLOC) {
            states[section] = State::Kept;
            self.unvisited.push((unit, section));
        }
    }

    fn keep_symbol(&mut self, unit: usize, number: usize) {
        match self.symbol(unit, number) {
            &Symbol { home: Home::Section { index, .. }, .. } => self.keep(unit, index),
            symbol => self.note_common((unit, number), symbol),
        }
    }

    fn follow_references(&mut self, unit: usize, section: usize) {
        let object = self.units[unit].object;
        for relocation in &object.sections[section].relocations {
            let Some(number) = relocation.symbol else { continue };
            let symbol = &object.symbols[number];
            let is_weak = symbol.binding == elf::STB_WEAK && symbol.home == Home::Undefined;
            if symbol.is_local() {
                self.keep_symbol(unit, number);
            } else if self.require(&symbol.name, is_weak) {
                continue;
            } else if is_weak {
                self.weakly_wanted.push(&symbol.name);
            } else {
                let user = || format!("by {}", object.describe(section, relocation.offset));
                self.undefined.entry(&symbol.name).or_insert_with(user);
            }
        }
    }

    /// Makes sure that the definition of `name` is in the program, if there is one.
    fn require(&mut self, name: &'a str, is_weak: bool) -> bool {
        if self.globals.contains_key(name) {
            return true;
        }
        let mut libraries = self.libraries.iter().enumerate();
        let definition =
            match libraries.find_map(|(library, contents)| Some((library, *contents.index.get(name)?))) {
                Some((library, (member, _))) if is_weak && !self.loaded.contains_key(&(library, member)) => {
                    return false;
                }
                Some((library, (member, number))) => {
                    let unit = self.load(library, member);
                    self.keep_symbol(unit, number);
                    Definition::Symbol { unit, number }
                }
                None if is_provided(name, &self.units) => Definition::Provided(name),
                None => return false,
            };
        self.globals.insert(name, definition);
        true
    }

    fn load(&mut self, library: usize, member: usize) -> usize {
        if let Some(&unit) = self.loaded.get(&(library, member)) {
            return unit;
        }
        let object = &self.libraries[library].members[member];
        let unit = self.add_unit(object);
        self.loaded.insert((library, member), unit);
        // Nothing refers to constructors, or to the entries of a table that `__start_` bounds.
        let is_root =
            |section: &Section| super::layout::is_table(section) || section.has_flag(elf::SHF_GNU_RETAIN);
        for (index, _) in object.sections.iter().enumerate().filter(|(_, section)| is_root(section)) {
            self.keep(unit, index);
        }
        unit
    }

    fn check_defined(&self) -> Result<(), Diagnostic> {
        let describe = |(name, user): (&&str, _)| {
            Diagnostic::error(format!("undefined symbol `{}`, needed {user}", name.escape_debug()))
        };
        self.undefined.iter().map(describe).reduce(Diagnostic::with).map_or(Ok(()), Err)
    }

    fn fill_got(&mut self) {
        let mut got = FxHashMap::default();
        for (unit, _, section) in self.kept_sections() {
            for relocation in
                section.relocations.iter().filter(|relocation| relocation.kind.formula == Formula::Got)
            {
                let next = got.len() as u32;
                got.entry(self.target(unit, relocation)).or_insert(next);
            }
        }
        self.got = got;
    }

    pub fn symbol(&self, unit: usize, number: usize) -> &'a Symbol {
        &self.units[unit].object.symbols[number]
    }

    /// Each section of the program, after its unit and its index there.
    pub fn kept_sections(&self) -> impl Iterator<Item = (usize, usize, &'a Section)> {
        self.units.iter().enumerate().flat_map(|(unit, Unit { object, states })| {
            let sections =
                object.sections.iter().enumerate().filter(|&(index, _)| states[index] == State::Kept);
            sections.map(move |(index, section)| (unit, index, section))
        })
    }

    /// What a relocation of `unit` refers to.
    pub fn target(&self, unit: usize, relocation: &Relocation) -> Definition<'a> {
        match relocation.symbol {
            Some(number) if self.symbol(unit, number).is_local() => Definition::Symbol { unit, number },
            Some(number) => self.global(&self.symbol(unit, number).name),
            None => Definition::Nothing,
        }
    }

    pub fn global(&self, name: &str) -> Definition<'a> {
        self.globals.get(name).copied().unwrap_or(Definition::Nothing)
    }

    pub fn entry(&self) -> Definition<'a> {
        self.global(ENTRY)
    }
}
