//! Copies the kept sections to their places and applies their relocations.
//!
//! In a static executable every thread-local variable has a known offset from the thread pointer, so the
//! general sequences are rewritten to add that offset, with no table and no call.

use object::elf;
use tile64_isa::{Bundle, Instruction, Opcode, Register, Slot};
use tilec_diagnostics::Diagnostic;

use super::frames;
use super::layout::{Layout, Piece, is_debug};
use super::resolve::Program;
use crate::model::{Relocation, Section};
use crate::relocation::{Formula, Part, Place};

pub(super) fn fill(program: &Program<'_>, layout: &mut Layout<'_>) -> Result<(), Diagnostic> {
    let mut outputs: Vec<_> =
        layout.sections.iter_mut().map(|section| std::mem::take(&mut section.bytes)).collect();
    // Pieces of `.init` run into each other, so gaps in code must be harmless.
    for (bytes, _) in
        outputs.iter_mut().zip(&layout.sections).filter(|(_, section)| section.has_flag(elf::SHF_EXECINSTR))
    {
        bytes.as_chunks_mut().0.fill(Bundle::filler().to_le_bytes());
    }
    let (got, got_offset) = layout.pieces[&Piece::Got];
    for (&definition, &entry) in &program.got {
        let word = layout.address(program, definition).unwrap_or_default().to_le_bytes();
        outputs[got][(got_offset + 4 * entry) as usize..][..4].copy_from_slice(&word);
    }
    for (unit, index, section) in program.kept_sections().filter(|(.., section)| !section.bytes.is_empty()) {
        let piece = Piece::Section { unit, index };
        let (output, offset) = layout.pieces[&piece];
        let bytes = &mut outputs[output][offset as usize..][..section.bytes.len()];
        bytes.copy_from_slice(&section.bytes);
        let start = layout.address_of_piece(piece).expect("a kept section has an address");
        for relocation in &section.relocations {
            let value = value(program, layout, unit, relocation, start + relocation.offset);
            let value = value.unwrap_or_else(|| tombstone(section));
            apply(&mut bytes[relocation.offset as usize..], relocation, value).map_err(|why| {
                let object = program.units[unit].object;
                let target = relocation.symbol.map_or("", |number| object.symbol_name(number)).escape_debug();
                Diagnostic::error(format!(
                    "{} cannot refer to `{target}`: {why}",
                    object.describe(index, relocation.offset)
                ))
            })?;
        }
    }
    if let Some(&(output, _)) = layout.pieces.get(&Piece::FrameIndex) {
        outputs[output] = frame_index(program, layout, layout.address_of_section(output));
    }
    layout.sections.iter_mut().zip(outputs).for_each(|(section, bytes)| section.bytes = bytes);
    Ok(())
}

fn frame_index(program: &Program<'_>, layout: &Layout<'_>, address: u32) -> Vec<u8> {
    let mut entries = Vec::new();
    for (&(unit, index), kept) in &program.frames {
        let table = layout.address_of_piece(Piece::Section { unit, index }).expect("the table is kept");
        entries.extend(kept.entries.iter().map(|(offset, function)| {
            let start = layout.address(program, program.target(unit, function)).unwrap_or_default();
            [start.wrapping_add_signed(function.addend), table + offset]
        }));
    }
    frames::index(address, layout.address_of_section(layout.pieces[&Piece::EndOfFrames].0), entries)
}

/// What `section` gets for an address in a section that was dropped. A debugger must take it for no
/// address at all; but in the lists of DWARF 4, -1 and 0 have meanings.
fn tombstone(section: &Section) -> i32 {
    match section.name.as_str() {
        ".debug_ranges" | ".debug_loc" => 1,
        _ if is_debug(section) => -1,
        _ => 0,
    }
}

fn value(
    program: &Program<'_>,
    layout: &Layout<'_>,
    unit: usize,
    relocation: &Relocation,
    place: u32,
) -> Option<i32> {
    let definition = program.target(unit, relocation);
    let address = layout.address(program, definition)?.wrapping_add_signed(relocation.addend);
    let value = match relocation.kind.formula {
        Formula::Address => address,
        Formula::Relative | Formula::Plt => address.wrapping_sub(place),
        Formula::Got => (4 * program.got[&definition]).wrapping_add_signed(relocation.addend),
        _ => address.wrapping_sub(layout.thread_base()),
    };
    Some(value as i32)
}

fn apply(bytes: &mut [u8], relocation: &Relocation, value: i32) -> Result<(), String> {
    let kind = relocation.kind;
    let Place::Operand(slot, ..) = kind.place else { return kind.apply(bytes, value.into()) };
    let (zero, tp) = (Register::ZERO.number().into(), Register::TP.number().into());
    match (kind.formula, kind.part) {
        // The first step added the offset of a table entry to the table's address. Now it starts from zero.
        (Formula::TlsGd | Formula::TlsIe, Part::HighAdjusted | Part::Whole) => {
            rewrite(bytes, slot, |opcode, [result, _]| (opcode, [result, zero, 0]))?;
        }
        (Formula::TlsGdCall, _) => return rewrite(bytes, slot, |_, _| (Opcode::OR, [0, 0, zero])),
        (Formula::TlsGdAdd, _) => {
            return rewrite(bytes, slot, |_, [result, offset]| (Opcode::ADD, [result, offset, tp]));
        }
        (Formula::TlsIeLoad, _) => {
            return rewrite(bytes, slot, |_, [result, offset]| (Opcode::OR, [result, offset, zero]));
        }
        _ => {}
    }
    kind.apply(bytes, value.into())
}

/// Replaces the instruction in `slot`, given its opcode and its first two operands.
fn rewrite(
    bytes: &mut [u8],
    slot: Slot,
    change: impl Fn(Opcode, [i32; 2]) -> (Opcode, [i32; 3]),
) -> Result<(), String> {
    let bytes = bytes.first_chunk_mut().expect("a relocation lies inside its section");
    let word = u64::from_le_bytes(*bytes);
    let old =
        Instruction::decode(word, slot).ok_or("the thread-local sequence holds no valid instruction")?;
    let (opcode, [first, second, third]) = change(old.opcode, [old.operands[0], old.operands[1]]);
    let new = Instruction { opcode, slot, operands: [first, second, third, 0, 0] };
    *bytes = (word & !old.encode() | new.encode()).to_le_bytes();
    Ok(())
}
