//! A collection of objects with an index of what they define.

use std::collections::hash_map::Entry;

use object::elf;
use object::read::archive::ArchiveFile;
use rustc_hash::FxHashMap;
use tilec_diagnostics::Diagnostic;

use crate::model::{Home, ObjectFile};

/// Objects of which a link takes only what it needs. One library can serve many links.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub(super) members: Vec<ObjectFile>,
    /// The member and the symbol that define each global name.
    pub(super) index: FxHashMap<String, (usize, usize)>,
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
        Self { members, index }
    }

    /// Reads an `ar` archive. Messages call it `name`.
    pub fn parse(name: &str, file: &[u8]) -> Result<Self, Diagnostic> {
        let damaged = |error: object::Error| Diagnostic::error(format!("{name}: damaged archive: {error}"));
        let archive = ArchiveFile::parse(file).map_err(damaged)?;
        if archive.is_thin() {
            return Err(Diagnostic::error(format!("{name}: thin archives are not supported")));
        }
        let members = archive.members().map(|member| {
            let member = member.map_err(damaged)?;
            let name = format!("{name}({})", String::from_utf8_lossy(member.name()).escape_debug());
            ObjectFile::parse(&name, member.data(file).map_err(damaged)?)
        });
        members.collect::<Result<_, _>>().map(Self::new)
    }
}
