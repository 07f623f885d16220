//! Has gimli encode the unit, and gives its sections to the streamer.

use gimli::write::{
    EndianVec, LineProgram, LineString, RelocateWriter, Relocation, RelocationTarget, Sections,
};
use gimli::{Encoding, Format, LineEncoding, LittleEndian, SectionId};

use super::entries::Entries;
use super::{Debug, Description};
use crate::{Address, Directive, Label, Section, SectionKind, Streamer, Writer};

const VERSION: u16 = 5;

/// The sections that a unit consists of. The assembler fills the last.
const SECTIONS: [SectionId; 6] = [
    SectionId::DebugInfo,
    SectionId::DebugAbbrev,
    SectionId::DebugStr,
    SectionId::DebugRngLists,
    SectionId::DebugLocLists,
    SectionId::DebugLine,
];

#[derive(Clone)]
struct Contents {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<Relocation>,
}

impl RelocateWriter for Contents {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

impl Debug<'_> {
    /// Writes the description of the module, given those of its `functions`.
    pub(crate) fn end(&self, writer: &Writer<'_>, functions: &[Description], out: &mut impl Streamer) {
        let encoding =
            Encoding { format: Format::Dwarf32, version: VERSION, address_size: writer.address_bytes };
        let mut entries = Entries::new(self, encoding);
        entries.describe_module(writer.cx.module, functions);
        entries.dwarf.unit.line_program = stand_in(encoding);
        let mut sections =
            Sections::new(Contents { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
        entries.dwarf.write(&mut sections).expect("the unit is well formed");

        let start = |id| {
            Label::DebugSection(
                SECTIONS.iter().position(|&known| known == id).expect("it is a section of ours") as u8,
            )
        };
        for id in SECTIONS {
            let Contents { bytes, relocations } = sections.get_mut(id).expect("gimli has the section");
            if bytes.slice().is_empty() {
                continue;
            }
            out.directive(Directive::Section(Section::standard(SectionKind::new(id.name(), "", "progbits"))));
            out.directive(Directive::Label(start(id)));
            if id == SectionId::DebugLine {
                continue;
            }
            relocations.sort_by_key(|relocation| relocation.offset);
            let mut done = 0;
            for &mut Relocation { offset, size, target, addend, .. } in relocations {
                let label = match target {
                    RelocationTarget::Symbol(index) => entries.labels[index],
                    RelocationTarget::Section(id) => start(id),
                };
                out.bytes(&bytes.slice()[done..offset], 1);
                out.directive(Directive::Address(size, Address { offset: addend, ..label.into() }));
                done = offset + usize::from(size);
            }
            out.bytes(&bytes.slice()[done..], 1);
        }
    }
}

/// gimli lets a unit point at a line table only if it has one to write. That one is thrown away.
fn stand_in(encoding: Encoding) -> LineProgram {
    let name = || LineString::String(b".".into());
    let mut program = LineProgram::new(encoding, LineEncoding::default(), name(), None, name(), None);
    program.begin_sequence(None);
    program.end_sequence(0);
    program
}
