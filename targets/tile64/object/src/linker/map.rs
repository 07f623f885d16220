//! The link map: a text that says why each member is in the program, and where everything went.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::layout::{Layout, Piece};
use super::resolve::{Definition, Program, State};
use crate::model::Home;

pub(super) fn describe(program: &Program<'_>, layout: &Layout<'_>) -> String {
    let mut text = "Members of libraries, each with the symbol that it was taken for\n\n".to_owned();
    for unit in program.units.iter().filter(|unit| unit.states.contains(&State::Kept)) {
        if let Some(origin) = unit.origin {
            let _ = writeln!(text, "{}  {}", unit.object.name, origin.wanted_for.escape_debug());
        }
    }
    let mut symbols: FxHashMap<Piece, Vec<(u32, &str)>> = FxHashMap::default();
    for (name, &definition) in &program.globals {
        let Definition::Symbol { unit, number } = definition else { continue };
        let piece = match program.symbol(unit, number).home {
            Home::Section { index, .. } => Piece::Section { unit, index },
            _ => Piece::Common { unit, number },
        };
        symbols.entry(piece).or_default().extend(layout.address(program, definition).map(|at| (at, *name)));
    }
    let sections = program
        .kept_sections()
        .map(|(unit, index, it)| (Piece::Section { unit, index }, unit, &*it.name, it.size));
    let commons = program
        .commons
        .iter()
        .map(|(&(unit, number), room)| (Piece::Common { unit, number }, unit, "COMMON", room.0));
    let mut inputs: Vec<_> = sections.chain(commons).filter(|&(.., size)| size != 0).collect();
    inputs.sort_by_key(|(piece, ..)| layout.pieces[piece]);
    let mut inputs = inputs.into_iter().peekable();

    text += "\nAddress       Size  Output section, input section, symbol\n";
    for (output, section) in layout.sections.iter().enumerate().filter(|(_, section)| section.size != 0) {
        let start = layout.address_of_section(output);
        let _ = writeln!(text, "\n{start:08x} {:9}  {}", section.size, section.name.escape_debug());
        while let Some((piece, unit, name, size)) = inputs.next_if(|it| layout.pieces[&it.0].0 == output) {
            let (address, file) = (start + layout.pieces[&piece].1, &program.units[unit].object.name);
            let _ = writeln!(text, "{address:08x} {size:9}    {} in {file}", name.escape_debug());
            let mut inside = symbols.remove(&piece).unwrap_or_default();
            inside.sort_unstable();
            for (address, name) in inside {
                let _ = writeln!(text, "{address:08x} {:15}{}", "", name.escape_debug());
            }
        }
    }
    text
}
