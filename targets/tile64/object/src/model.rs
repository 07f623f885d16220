//! A relocatable object in memory: what the assembler makes and the linker takes.

use object::elf;

use crate::relocation::RelocationKind;

/// Sections, symbols and relocations, with every index among them known to be valid.
#[derive(Clone, Debug, Default)]
pub struct ObjectFile {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) sections: Vec<Section>,
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) groups: Vec<Group>,
}

impl ObjectFile {
    /// Changes what messages call it.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    /// The name of a symbol. One that stands for a section has the section's.
    pub(crate) fn symbol_name(&self, number: usize) -> &str {
        match &self.symbols[number] {
            &Symbol { kind: elf::STT_SECTION, home: Home::Section { index, .. }, .. } => {
                &self.sections[index].name
            }
            symbol => &symbol.name,
        }
    }

    /// Names the function or variable at `offset` of a section, and this file, for a message.
    pub(crate) fn describe(&self, section: usize, offset: u32) -> String {
        let candidates = self.symbols.iter().filter_map(|symbol| match symbol.home {
            Home::Section { index, offset: start } if index == section && start <= offset => {
                Some((start, &symbol.name))
            }
            _ => None,
        });
        let nearest = candidates.filter(|(_, name)| !name.is_empty()).max_by_key(|&(start, _)| start);
        let name = nearest.map_or(&self.sections[section].name, |(_, name)| name);
        format!("`{}` in {}", name.escape_debug(), self.name)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Section {
    pub name: String,
    /// An `SHT_` value.
    pub kind: u32,
    /// `SHF_` bits.
    pub flags: u32,
    /// A power of two.
    pub alignment: u32,
    pub entry_size: u32,
    pub size: u32,
    /// All `size` bytes, or none if the section takes no room in the file.
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
}

impl Section {
    pub fn has_flag(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    pub fn is_zero_filled(&self) -> bool {
        self.kind == elf::SHT_NOBITS
    }

    /// Whether it is called `family`, or `family` followed by a dot and more.
    pub fn belongs_to(&self, family: &str) -> bool {
        self.name.strip_prefix(family).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }
}

/// Sections that are kept or dropped together.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    /// The symbol whose name identifies the group.
    pub signature: usize,
    /// Whether only the first group of this name is kept.
    pub is_comdat: bool,
    pub sections: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Symbol {
    pub name: String,
    pub home: Home,
    pub size: u32,
    /// An `STB_` value.
    pub binding: u8,
    /// An `STT_` value.
    pub kind: u8,
    /// An `STV_` value.
    pub visibility: u8,
}

impl Symbol {
    pub fn is_local(&self) -> bool {
        self.binding == elf::STB_LOCAL
    }
}

/// Where a symbol is defined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Home {
    #[default]
    Undefined,
    Absolute(u32),
    Section {
        index: usize,
        offset: u32,
    },
    /// Zeroed memory that the linker provides, unless some object has a definition.
    Common {
        alignment: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Relocation {
    pub offset: u32,
    pub kind: RelocationKind,
    pub symbol: Option<usize>,
    pub addend: i32,
}
