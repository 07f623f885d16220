//! Reads an ELF file into the model, checking every index so that later steps need not.

use object::elf::{self, FileHeader32, SectionHeader32};
use object::read::elf::{FileHeader, Rela, SectionHeader, SectionTable, Sym};
use object::{LittleEndian, SymbolIndex};
use tilec_diagnostics::Diagnostic;

use crate::model::{Group, Home, ObjectFile, Relocation, Section, Symbol};
use crate::relocation::RelocationKind;

const ENDIAN: LittleEndian = LittleEndian;
const EM_TILE64: u16 = 187;
/// Sections and names may overlap in a file. What is copied may exceed its size only this many times.
const GROWTH_LIMIT: usize = 16;

type Header = FileHeader32<LittleEndian>;

/// What is wrong with a file.
struct Damage(String);

impl From<object::Error> for Damage {
    fn from(error: object::Error) -> Self {
        Self(format!("damaged ELF file: {error}"))
    }
}

impl From<&str> for Damage {
    fn from(message: &str) -> Self {
        Self(message.to_owned())
    }
}

/// Any ELF file for this machine.
pub(crate) struct Contents {
    pub object: ObjectFile,
    pub is_relocatable: bool,
    /// The address of each section.
    pub addresses: Vec<u32>,
}

impl ObjectFile {
    /// Reads a relocatable ELF object. Messages call it `name`.
    pub fn parse(name: &str, file: &[u8]) -> Result<Self, Diagnostic> {
        match read_any(name, file)? {
            Contents { object, is_relocatable: true, .. } => Ok(object),
            _ => Err(Diagnostic::error(format!("{name}: not a relocatable object"))),
        }
    }
}

pub(crate) fn read_any(name: &str, file: &[u8]) -> Result<Contents, Diagnostic> {
    read(name, file).map_err(|Damage(message)| Diagnostic::error(format!("{name}: {message}")))
}

fn read(name: &str, file: &[u8]) -> Result<Contents, Damage> {
    let header = Header::parse(file).ok().filter(|header| header.is_little_endian());
    let header = header.ok_or("not a 32-bit little-endian ELF file")?;
    if ![elf::EM_TILEPRO, EM_TILE64].contains(&header.e_machine(ENDIAN)) {
        return Err("the file is for another machine".into());
    }
    let table = header.sections(ENDIAN, file)?;
    let object = ObjectFile { name: name.to_owned(), ..ObjectFile::default() };
    let contents =
        Contents { object, is_relocatable: header.e_type(ENDIAN) == elf::ET_REL, addresses: Vec::new() };
    let mut reader =
        Reader { file, table, contents, numbers: Vec::new(), allowance: file.len() * GROWTH_LIMIT };
    table.iter().try_for_each(|section| reader.section(section))?;
    reader.symbols()?;
    if reader.contents.is_relocatable {
        table
            .iter()
            .try_for_each(|section| reader.relocations(section).and_then(|()| reader.group(section)))?;
    }
    Ok(reader.contents)
}

struct Reader<'file> {
    file: &'file [u8],
    table: SectionTable<'file, Header>,
    contents: Contents,
    /// For each section of the file, its index in the model. Tables have none.
    numbers: Vec<Option<usize>>,
    allowance: usize,
}

impl Reader<'_> {
    fn charge(&mut self, bytes: usize) -> Result<(), Damage> {
        self.allowance = self.allowance.checked_sub(bytes).ok_or("damaged ELF file: its parts overlap")?;
        Ok(())
    }

    fn text(&mut self, bytes: &[u8]) -> Result<String, Damage> {
        self.charge(bytes.len()).map(|()| String::from_utf8_lossy(bytes).into_owned())
    }

    fn number(&self, index: usize) -> Option<usize> {
        self.numbers.get(index).copied().flatten()
    }

    /// The model leaves out the null symbol.
    fn symbol_number(&self, index: u32) -> Result<Option<usize>, Damage> {
        let is_valid = index as usize <= self.contents.object.symbols.len();
        if is_valid {
            Ok((index as usize).checked_sub(1))
        } else {
            Err("damaged ELF file: no such symbol".into())
        }
    }

    fn section(&mut self, header: &SectionHeader32<LittleEndian>) -> Result<(), Damage> {
        use elf::*;
        let kind = header.sh_type(ENDIAN);
        let bytes = header.data(ENDIAN, self.file)?;
        self.charge(bytes.len())?;
        if matches!(kind, SHT_NULL | SHT_SYMTAB | SHT_STRTAB | SHT_RELA | SHT_GROUP | SHT_SYMTAB_SHNDX) {
            self.numbers.push(None);
            return Ok(());
        }
        let section = Section {
            name: self.text(self.table.section_name(ENDIAN, header)?)?,
            kind,
            flags: header.sh_flags(ENDIAN),
            alignment: alignment(header.sh_addralign(ENDIAN))?,
            entry_size: header.sh_entsize(ENDIAN),
            size: header.sh_size(ENDIAN),
            bytes: bytes.to_vec(),
            relocations: Vec::new(),
        };
        self.numbers.push(Some(self.contents.object.sections.len()));
        self.contents.object.sections.push(section);
        self.contents.addresses.push(header.sh_addr(ENDIAN));
        Ok(())
    }

    fn symbols(&mut self) -> Result<(), Damage> {
        let table = self.table.symbols(ENDIAN, self.file, elf::SHT_SYMTAB)?;
        for (index, symbol) in table.iter().enumerate().skip(1) {
            let value = symbol.st_value(ENDIAN);
            let section = table.symbol_section(ENDIAN, symbol, SymbolIndex(index))?;
            let home = match (symbol.st_shndx(ENDIAN), section.and_then(|section| self.number(section.0))) {
                (_, Some(index)) => {
                    Home::Section { index, offset: value.wrapping_sub(self.contents.addresses[index]) }
                }
                (elf::SHN_ABS, _) => Home::Absolute(value),
                (elf::SHN_COMMON, _) => Home::Common { alignment: alignment(value)? },
                _ => Home::Undefined,
            };
            let name = self.text(symbol.name(ENDIAN, table.strings())?)?;
            let (binding, kind, visibility) = (symbol.st_bind(), symbol.st_type(), symbol.st_visibility());
            self.contents.object.symbols.push(Symbol {
                name,
                home,
                size: symbol.st_size(ENDIAN),
                binding,
                kind,
                visibility,
            });
        }
        Ok(())
    }

    fn relocations(&mut self, header: &SectionHeader32<LittleEndian>) -> Result<(), Damage> {
        let Some((entries, _)) = header.rela(ENDIAN, self.file)? else { return Ok(()) };
        let target = self
            .number(header.sh_info(ENDIAN) as usize)
            .ok_or("damaged ELF file: relocations for no section")?;
        // Number 0 does nothing.
        for entry in entries.iter().filter(|entry| entry.r_type(ENDIAN) != 0) {
            let number = entry.r_type(ENDIAN);
            let kind = RelocationKind::from_number(number)
                .ok_or_else(|| Damage(format!("unsupported relocation {number}")))?;
            let (offset, symbol) = (entry.r_offset(ENDIAN), self.symbol_number(entry.r_sym(ENDIAN))?);
            let section = &mut self.contents.object.sections[target];
            if offset as usize + kind.place.size() as usize > section.bytes.len() {
                return Err("damaged ELF file: a relocation lies outside its section".into());
            }
            section.relocations.push(Relocation { offset, kind, symbol, addend: entry.r_addend(ENDIAN) });
        }
        Ok(())
    }

    fn group(&mut self, header: &SectionHeader32<LittleEndian>) -> Result<(), Damage> {
        let Some((flags, members)) = header.group(ENDIAN, self.file)? else { return Ok(()) };
        let signature =
            self.symbol_number(header.sh_info(ENDIAN))?.ok_or("damaged ELF file: a group has no name")?;
        let sections = members.iter().filter_map(|member| self.number(member.get(ENDIAN) as usize)).collect();
        self.contents.object.groups.push(Group {
            signature,
            is_comdat: flags & elf::GRP_COMDAT != 0,
            sections,
        });
        Ok(())
    }
}

fn alignment(written: u32) -> Result<u32, Damage> {
    let alignment = written.max(1);
    if alignment.is_power_of_two() {
        Ok(alignment)
    } else {
        Err("damaged ELF file: an alignment is no power of two".into())
    }
}
