//! Decides which members of the libraries take part, and what each name means.
//!
//! A name is looked for in the libraries in their order, wherever the reference stands. A strong definition
//! beats a common one, which beats a weak one. Between equals an object beats a library, and an earlier
//! library a later one. Only two strong definitions in objects are an error.

use std::collections::BTreeMap;

use object::elf;
use rustc_hash::{FxHashMap, FxHashSet};
use tilec_diagnostics::Diagnostic;

use super::LinkOptions;
use super::frames::Frames;
use super::library::Library;
use crate::model::{Home, ObjectFile, Relocation, Section, Symbol};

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

/// How a member of a library came to take part.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    library: usize,
    is_fallback: bool,
    pub wanted_for: &'a str,
}

/// An object that takes part in the link.
pub(super) struct Unit<'a> {
    pub object: &'a ObjectFile,
    pub origin: Option<Origin<'a>>,
    pub states: Vec<State>,
}

#[derive(Default)]
pub(super) struct Program<'a> {
    /// The objects, and then the members of libraries.
    pub units: Vec<Unit<'a>>,
    pub globals: FxHashMap<&'a str, Definition<'a>>,
    /// The size and alignment of each common symbol.
    pub commons: BTreeMap<(usize, usize), (u32, u32)>,
    /// The entry of the global offset table for each definition that needs one.
    pub got: FxHashMap<Definition<'a>, u32>,
    /// What is left of each unwind table, by its unit and its index there.
    pub frames: BTreeMap<(usize, usize), Frames>,
    redirected: FxHashMap<&'a str, &'a str>,
    signatures: FxHashSet<&'a str>,
    /// Each (library, member) that has been loaded.
    loaded: FxHashSet<(usize, usize)>,
}

impl<'a> Program<'a> {
    pub fn resolve(
        objects: &[&'a ObjectFile],
        libraries: &[&'a Library],
        options: &'a LinkOptions,
        entry: Option<&'a str>,
    ) -> Result<Self, Diagnostic> {
        let redirected = options.redirected.iter().map(|(from, to)| (from.as_str(), to.as_str())).collect();
        let mut program = Self { redirected, ..Self::default() };
        objects.iter().try_for_each(|object| program.add(object, None))?;
        options
            .required
            .iter()
            .map(String::as_str)
            .chain(entry)
            .try_for_each(|name| program.search(name, libraries))?;
        let mut next = 0;
        while let Some(&Unit { object, .. }) = program.units.get(next) {
            let is_needed =
                |symbol: &&Symbol| symbol.home == Home::Undefined && symbol.binding == elf::STB_GLOBAL;
            for symbol in object.symbols.iter().filter(is_needed) {
                program.search(program.name_meant(symbol), libraries)?;
            }
            next += 1;
        }
        Ok(program)
    }

    /// Loads the member that defines `name`, unless a definition from as early a place is known.
    fn search(&mut self, name: &'a str, libraries: &[&'a Library]) -> Result<(), Diagnostic> {
        let end = match self.global(name) {
            Definition::Symbol { unit, .. } => self.units[unit].origin.map_or(0, |origin| origin.library),
            _ => libraries.len(),
        };
        let mut candidates = libraries[..end].iter().enumerate();
        match candidates.find_map(|(library, contents)| Some((library, *contents.index.get(name)?))) {
            Some((library, (member, _))) if self.loaded.insert((library, member)) => {
                let Library { members, is_fallback, .. } = libraries[library];
                self.add(
                    &members[member],
                    Some(Origin { library, is_fallback: *is_fallback, wanted_for: name }),
                )
            }
            _ => Ok(()),
        }
    }

    fn add(&mut self, object: &'a ObjectFile, origin: Option<Origin<'a>>) -> Result<(), Diagnostic> {
        let mut states = vec![State::Unreached; object.sections.len()];
        for group in object.groups.iter().filter(|group| group.is_comdat) {
            if !self.signatures.insert(object.symbol_name(group.signature)) {
                group.sections.iter().for_each(|&section| states[section] = State::Duplicate);
            }
        }
        let unit = self.units.len();
        self.units.push(Unit { object, origin, states });
        for (number, symbol) in object.symbols.iter().enumerate().filter(|(_, symbol)| !symbol.is_local()) {
            match symbol.home {
                Home::Undefined => {}
                Home::Section { index, .. } if self.units[unit].states[index] == State::Duplicate => {}
                _ => self.define(unit, number)?,
            }
        }
        Ok(())
    }

    fn define(&mut self, unit: usize, number: usize) -> Result<(), Diagnostic> {
        let symbol = self.symbol(unit, number);
        let mut winner = (unit, number);
        if let Definition::Symbol { unit: old_unit, number: old_number } = self.global(&symbol.name) {
            let (old, new) = (self.precedence(old_unit, old_number), self.precedence(unit, number));
            if old == FIRST && new == FIRST {
                let (first, second) = (&self.units[old_unit].object.name, &self.units[unit].object.name);
                let name = symbol.name.escape_debug();
                return Err(Diagnostic::error(format!(
                    "`{name}` is defined twice: in {first} and in {second}"
                )));
            }
            if old <= new {
                winner = (old_unit, old_number);
            }
        }
        let kept = self.symbol(winner.0, winner.1);
        let previous =
            self.globals.insert(&symbol.name, Definition::Symbol { unit: winner.0, number: winner.1 });
        let room = match previous {
            Some(Definition::Symbol { unit, number }) => self.commons.remove(&(unit, number)),
            _ => None,
        };
        if let Home::Common { .. } = kept.home {
            let (size, alignment) = room.unwrap_or((0, 1));
            let merged = match symbol.home {
                Home::Common { alignment: own } => (size.max(symbol.size), alignment.max(own)),
                _ => (size, alignment),
            };
            self.commons.insert(winner, merged);
        }
        Ok(())
    }

    fn precedence(&self, unit: usize, number: usize) -> Precedence {
        let (symbol, origin) = (self.symbol(unit, number), self.units[unit].origin);
        let strength = match symbol.home {
            Home::Common { .. } => Strength::Common,
            _ if symbol.binding == elf::STB_GLOBAL => Strength::Strong,
            _ => Strength::Weak,
        };
        (origin.is_some_and(|origin| origin.is_fallback), strength, origin.map(|origin| origin.library))
    }

    pub fn symbol(&self, unit: usize, number: usize) -> &'a Symbol {
        &self.units[unit].object.symbols[number]
    }

    /// Each section of the program, after its unit and its index there.
    pub fn kept_sections(&self) -> impl Iterator<Item = (usize, usize, &Section)> {
        self.units.iter().enumerate().flat_map(move |(unit, Unit { object, states, .. })| {
            let sections =
                object.sections.iter().enumerate().filter(|&(index, _)| states[index] == State::Kept);
            sections.map(move |(index, whole)| {
                (unit, index, self.frames.get(&(unit, index)).map_or(whole, |frames| &frames.section))
            })
        })
    }

    /// What a relocation of `unit` refers to.
    pub fn target(&self, unit: usize, relocation: &Relocation) -> Definition<'a> {
        match relocation.symbol {
            Some(number) if self.symbol(unit, number).is_local() => Definition::Symbol { unit, number },
            Some(number) => self.global(self.name_meant(self.symbol(unit, number))),
            None => Definition::Nothing,
        }
    }

    /// The name that a reference to `symbol` asks for.
    pub fn name_meant(&self, symbol: &'a Symbol) -> &'a str {
        let other = self.redirected.get(symbol.name.as_str()).filter(|_| symbol.home == Home::Undefined);
        other.copied().unwrap_or(&symbol.name)
    }

    pub fn global(&self, name: &str) -> Definition<'a> {
        self.globals.get(name).copied().unwrap_or(Definition::Nothing)
    }

    /// Whether the symbol is the one that its name stands for.
    pub fn is_chosen(&self, unit: usize, number: usize) -> bool {
        let symbol = self.symbol(unit, number);
        symbol.is_local() || self.global(&symbol.name) == Definition::Symbol { unit, number }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Strong,
    Common,
    Weak,
}

/// Of two definitions the lesser counts: whether it is a fallback, its strength, and its library.
type Precedence = (bool, Strength, Option<usize>);

/// That of a strong definition in an object.
const FIRST: Precedence = (false, Strength::Strong, None);
