//! Writes the model as an ELF object, or as an executable.

use object::Endianness;
use object::elf::{self, FileHeader32, ProgramHeader32};
use object::write::StringId;
use object::write::elf::{
    FileHeader, ProgramHeader, Rel, SectionHeader, SectionIndex, Sym, SymbolIndex, Writer,
};

use crate::model::{Home, ObjectFile, Section};

/// A section's place in the file matters to nobody in an object, so this much alignment is enough.
const FILE_ALIGNMENT: usize = 8;

/// A program header.
pub(crate) type Segment = ProgramHeader;

/// What an executable has beyond its sections and symbols.
pub(crate) struct Executable {
    pub entry: u32,
    pub segments: Vec<Segment>,
    /// The address and the file offset of each section.
    pub places: Vec<(u32, u32)>,
}

/// The size of the headers at the start of an executable.
pub(crate) const fn header_bytes(segments: usize) -> usize {
    size_of::<FileHeader32<Endianness>>() + segments * size_of::<ProgramHeader32<Endianness>>()
}

/// What has been reserved for a section.
struct Reserved {
    index: SectionIndex,
    name: StringId,
    offset: usize,
    /// The same for its relocations, if it has any.
    relocations: Option<(SectionIndex, StringId, usize)>,
}

impl ObjectFile {
    /// The relocatable ELF file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.write(None)
    }

    /// The writer needs two rounds in the same order: one reserves room, and one fills it.
    pub(crate) fn write(&self, executable: Option<&Executable>) -> Vec<u8> {
        let relocation_names: Vec<_> =
            self.sections.iter().map(|section| format!(".rela{}", section.name)).collect();
        let mut file = Vec::new();
        let mut writer = Writer::new(Endianness::Little, false, &mut file);
        writer.reserve_file_header();
        writer.reserve_program_headers(executable.map_or(0, |executable| executable.segments.len() as u32));

        writer.reserve_null_section_index();
        // A group's header must come before those of its members.
        let group_name = (!self.groups.is_empty()).then(|| writer.add_section_name(b".group"));
        self.groups.iter().for_each(|_| _ = writer.reserve_section_index());
        let mut reserved = Vec::new();
        for (number, (section, relocation_name)) in self.sections.iter().zip(&relocation_names).enumerate() {
            if let Some(executable) = executable.filter(|_| !section.bytes.is_empty()) {
                writer.reserve_until(executable.places[number].1 as usize);
            }
            reserved.push(reserve_section(&mut writer, section, relocation_name, executable.is_some()));
        }
        let groups: Vec<_> =
            self.groups.iter().map(|group| group_members(&group.sections, &reserved)).collect();
        let group_offsets: Vec<_> =
            groups.iter().map(|members| writer.reserve_comdat(members.len())).collect();
        let symbols = match executable {
            Some(_) if self.symbols.is_empty() => SymbolTable::default(),
            _ => SymbolTable::reserve(&mut writer, self, &reserved),
        };
        writer.reserve_shstrtab_section_index();
        writer.reserve_shstrtab();
        writer.reserve_section_headers();

        write_headers(&mut writer, executable);
        for (section, reserved) in self.sections.iter().zip(&reserved) {
            write_contents(&mut writer, section, reserved, &symbols);
        }
        for (group, members) in self.groups.iter().zip(&groups) {
            writer.write_align(4);
            writer.write(&(if group.is_comdat { elf::GRP_COMDAT } else { 0 }).to_le_bytes());
            members.iter().for_each(|&member| writer.write_comdat_entry(member));
        }
        symbols.write(&mut writer, self, &reserved, executable);
        writer.write_shstrtab();

        writer.write_null_section_header();
        for ((group, members), offset) in self.groups.iter().zip(&groups).zip(group_offsets) {
            let (name, signature) = (group_name.expect("there is a group"), symbols.indices[group.signature]);
            writer.write_comdat_section_header(name, symbols.section, signature, offset, members.len());
        }
        for (number, (section, reserved)) in self.sections.iter().zip(&reserved).enumerate() {
            let address = executable.map_or(0, |executable| executable.places[number].0);
            write_section_headers(&mut writer, section, address, reserved, symbols.section);
        }
        writer.write_symtab_section_header(symbols.first_global);
        writer.write_symtab_shndx_section_header();
        writer.write_strtab_section_header();
        writer.write_shstrtab_section_header();
        file
    }
}

fn reserve_section<'a>(
    writer: &mut Writer<'a>,
    section: &'a Section,
    relocation_name: &'a str,
    is_placed: bool,
) -> Reserved {
    let (index, name) = (writer.reserve_section_index(), writer.add_section_name(without_nul(&section.name)));
    let offset = writer
        .reserve(section.bytes.len(), if is_placed || section.bytes.is_empty() { 1 } else { FILE_ALIGNMENT });
    let relocations = (!section.relocations.is_empty()).then(|| {
        let (index, name) =
            (writer.reserve_section_index(), writer.add_section_name(without_nul(relocation_name)));
        (index, name, writer.reserve_relocations(section.relocations.len(), true))
    });
    Reserved { index, name, offset, relocations }
}

/// A name in ELF ends at its first zero byte.
fn without_nul(name: &str) -> &[u8] {
    name.split('\0').next().unwrap_or_default().as_bytes()
}

fn group_members(sections: &[usize], reserved: &[Reserved]) -> Vec<SectionIndex> {
    let with_relocations =
        |section: &Reserved| [Some(section.index), section.relocations.map(|(index, ..)| index)];
    sections.iter().flat_map(|&number| with_relocations(&reserved[number])).flatten().collect()
}

fn write_headers(writer: &mut Writer<'_>, executable: Option<&Executable>) {
    let header = FileHeader {
        os_abi: elf::ELFOSABI_NONE,
        abi_version: 0,
        e_type: if executable.is_some() { elf::ET_EXEC } else { elf::ET_REL },
        e_machine: elf::EM_TILEPRO,
        e_entry: executable.map_or(0, |executable| executable.entry.into()),
        e_flags: 0,
    };
    writer.write_file_header(&header).expect("a vector can grow");
    executable
        .iter()
        .flat_map(|executable| &executable.segments)
        .for_each(|segment| writer.write_program_header(segment));
}

fn write_contents(writer: &mut Writer<'_>, section: &Section, reserved: &Reserved, symbols: &SymbolTable) {
    writer.pad_until(reserved.offset);
    writer.write(&section.bytes);
    if reserved.relocations.is_some() {
        writer.write_align_relocation();
    }
    for relocation in &section.relocations {
        let entry = Rel {
            r_offset: relocation.offset.into(),
            r_sym: relocation.symbol.map_or(0, |number| symbols.indices[number].0),
            r_type: relocation.kind.number().expect("an object holds only relocations that ELF has"),
            r_addend: relocation.addend.into(),
        };
        writer.write_relocation(true, &entry);
    }
}

fn write_section_headers(
    writer: &mut Writer<'_>,
    section: &Section,
    address: u32,
    reserved: &Reserved,
    symbols: SectionIndex,
) {
    writer.write_section_header(&SectionHeader {
        name: Some(reserved.name),
        sh_type: section.kind,
        sh_flags: section.flags.into(),
        sh_addr: address.into(),
        sh_offset: reserved.offset as u64,
        sh_size: section.size.into(),
        sh_link: 0,
        sh_info: 0,
        sh_addralign: section.alignment.into(),
        sh_entsize: section.entry_size.into(),
    });
    if let Some((_, name, offset)) = reserved.relocations {
        writer.write_relocation_section_header(
            name,
            reserved.index,
            symbols,
            offset,
            section.relocations.len(),
            true,
        );
    }
}

#[derive(Default)]
struct SymbolTable {
    section: SectionIndex,
    /// The symbols of the model in the order of the file, where locals come first, with their names.
    order: Vec<(usize, Option<StringId>)>,
    /// Where each symbol of the model is in the file.
    indices: Vec<SymbolIndex>,
    first_global: u32,
}

impl SymbolTable {
    fn reserve<'a>(writer: &mut Writer<'a>, object: &'a ObjectFile, reserved: &[Reserved]) -> Self {
        let (locals, globals): (Vec<_>, Vec<_>) =
            (0..object.symbols.len()).partition(|&number| object.symbols[number].is_local());
        let first_global = locals.len() as u32 + 1;
        let mut indices = vec![SymbolIndex(0); object.symbols.len()];
        writer.reserve_null_symbol_index();
        let order = locals.into_iter().chain(globals).map(|number| {
            let symbol = &object.symbols[number];
            indices[number] = writer.reserve_symbol_index(section_of(symbol.home, reserved));
            let name = without_nul(&symbol.name);
            (number, (!name.is_empty()).then(|| writer.add_string(name)))
        });
        let order = order.collect();
        let section = writer.reserve_symtab_section_index();
        writer.reserve_symtab();
        if writer.symtab_shndx_needed() {
            writer.reserve_symtab_shndx_section_index();
        }
        writer.reserve_symtab_shndx();
        writer.reserve_strtab_section_index();
        writer.reserve_strtab();
        Self { section, order, indices, first_global }
    }

    fn write(
        &self,
        writer: &mut Writer<'_>,
        object: &ObjectFile,
        reserved: &[Reserved],
        executable: Option<&Executable>,
    ) {
        writer.write_null_symbol();
        for &(number, name) in &self.order {
            let symbol = &object.symbols[number];
            let (st_shndx, value) = match symbol.home {
                Home::Undefined => (elf::SHN_UNDEF, 0),
                Home::Absolute(value) => (elf::SHN_ABS, value),
                Home::Common { alignment } => (elf::SHN_COMMON, alignment),
                Home::Section { index, offset } => {
                    (0, offset.wrapping_add(executable.map_or(0, |it| it.places[index].0)))
                }
            };
            writer.write_symbol(&Sym {
                name,
                section: section_of(symbol.home, reserved),
                st_info: symbol.binding << 4 | symbol.kind,
                st_other: symbol.visibility,
                st_shndx,
                st_value: value.into(),
                st_size: symbol.size.into(),
            });
        }
        writer.write_symtab_shndx();
        writer.write_strtab();
    }
}

fn section_of(home: Home, reserved: &[Reserved]) -> Option<SectionIndex> {
    if let Home::Section { index, .. } = home { Some(reserved[index].index) } else { None }
}
