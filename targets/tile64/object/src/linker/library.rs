//! A collection of objects with an index of what they define.

use std::collections::hash_map::Entry;
use std::path::Path;

use object::elf;
use object::read::archive::ArchiveFile;
use rustc_hash::FxHashMap;
use tilec_diagnostics::Diagnostic;

use crate::model::{Home, ObjectFile, Section, Symbol};

/// Objects of which a link takes only what it needs. One library can serve many links.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub(super) members: Vec<ObjectFile>,
    /// The member and the symbol that define each global name.
    pub(super) index: FxHashMap<String, (usize, usize)>,
    pub(super) is_fallback: bool,
}

impl Library {
    /// Indexes `members`. Of two definitions the first counts, unless only the second is strong.
    pub fn new(members: Vec<ObjectFile>) -> Self {
        let mut index: FxHashMap<String, (usize, usize)> = FxHashMap::default();
        for (member, object) in members.iter().enumerate() {
            let symbols = object.symbols.iter().enumerate();
            for (number, symbol) in
                symbols.filter(|(_, symbol)| !symbol.is_local() && symbol.home != Home::Undefined)
            {
                match index.entry(symbol.name.clone()) {
                    Entry::Vacant(entry) => _ = entry.insert((member, number)),
                    Entry::Occupied(mut entry) => {
                        let (old_member, old_number) = *entry.get();
                        if members[old_member].symbols[old_number].binding == elf::STB_WEAK
                            && symbol.binding != elf::STB_WEAK
                        {
                            entry.insert((member, number));
                        }
                    }
                }
            }
        }
        Self { members, index, is_fallback: false }
    }

    /// Makes its definitions yield to all others, even to weak ones.
    #[must_use]
    pub fn into_fallback(self) -> Self {
        Self { is_fallback: true, ..self }
    }

    /// The objects in it.
    pub fn members(&self) -> &[ObjectFile] {
        &self.members
    }

    /// Reads an `ar` archive at the path `name`. The members of a thin one are files of their own.
    pub fn parse(name: &str, file: &[u8]) -> Result<Self, Diagnostic> {
        let damaged = |error: object::Error| Diagnostic::error(format!("{name}: damaged archive: {error}"));
        let members = ArchiveFile::parse(file).map_err(damaged)?.members().map(|member| {
            let member = member.map_err(damaged)?;
            let own_name = String::from_utf8_lossy(member.name());
            let full_name = format!("{name}({})", own_name.escape_debug());
            if !member.is_thin() {
                return ObjectFile::parse(&full_name, member.data(file).map_err(damaged)?);
            }
            let bytes = std::fs::read(Path::new(name).with_file_name(&*own_name))
                .map_err(|error| Diagnostic::error(format!("cannot read '{full_name}': {error}")))?;
            ObjectFile::parse(&full_name, &bytes)
        });
        members.collect::<Result<_, _>>().map(Self::new)
    }

    /// The `ar` archive, with the index that other linkers need.
    pub fn to_bytes(&self) -> Vec<u8> {
        let entry = |name: &str, bytes: &[u8]| {
            let header = format!("{name:<16}{0:<12}{0:<6}{0:<6}{1:<8}{2:<10}`\n", 0, 644, bytes.len());
            [header.as_bytes(), bytes, &b"\n"[..bytes.len() % 2]].concat()
        };
        let (mut members, mut offsets) = (Vec::new(), Vec::new());
        for member in &self.members {
            let stem = Path::new(&member.name).file_stem().unwrap_or_default().to_string_lossy();
            let short: String = stem.chars().filter(char::is_ascii_graphic).take(13).collect();
            offsets.push(members.len());
            members.extend(entry(&format!("{short}.o/"), &member.to_bytes()));
        }
        let mut symbols: Vec<_> = self.index.iter().map(|(name, &place)| (place, name)).collect();
        symbols.sort_unstable();
        let index = |first_member: usize| {
            let places = symbols.iter().map(|((member, _), _)| first_member + offsets[*member]);
            let numbers = [symbols.len()].into_iter().chain(places).flat_map(|it| (it as u32).to_be_bytes());
            let names = symbols.iter().flat_map(|(_, name)| name.bytes().chain([0]));
            [&object::archive::MAGIC[..], &entry("/", &Vec::from_iter(numbers.chain(names)))].concat()
        };
        [index(index(0).len()), members].concat()
    }
}

/// What a driver needs to know of an object, to put another in its place.
impl ObjectFile {
    /// Each name that it shares with other objects, and whether it defines it.
    pub fn global_names(&self) -> impl Iterator<Item = (&str, bool)> {
        let globals = self.symbols.iter().filter(|symbol| !symbol.is_local());
        globals.map(|symbol| (symbol.name.as_str(), symbol.home != Home::Undefined))
    }

    /// The names that no other object may define too.
    pub fn strong_names(&self) -> impl Iterator<Item = &str> {
        let is_placed = |symbol: &&Symbol| matches!(symbol.home, Home::Section { .. } | Home::Absolute(_));
        let strong = self.symbols.iter().filter(|symbol| symbol.binding == elf::STB_GLOBAL).filter(is_placed);
        strong.map(|symbol| symbol.name.as_str())
    }

    /// Adds a section that no linker copies to its output.
    pub fn attach(&mut self, name: &str, bytes: Vec<u8>) {
        let (name, size, kind, flags) =
            (name.to_owned(), bytes.len() as u32, elf::SHT_PROGBITS, elf::SHF_EXCLUDE);
        self.sections.push(Section { name, kind, flags, alignment: 1, size, bytes, ..Section::default() });
    }

    /// What [`Self::attach`] added.
    pub fn attachment(&self, name: &str) -> Option<&[u8]> {
        let section = self.sections.iter().find(|section| section.name == name && !section.bytes.is_empty());
        section.map(|section| &*section.bytes)
    }
}
