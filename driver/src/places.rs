//! Finds where the instructions of LLVM IR stand in the program's source.

use tilec_lir::{Field, Function, Module};
use tilec_pass_manager::Place;

/// The offset in the input of each instruction that has a debug location, and that location.
pub(crate) fn of<'a>(module: &'a Module, function: &'a Function) -> impl Iterator<Item = (u32, Place)> + 'a {
    function.instructions.iter().enumerate().filter_map(|(index, instruction)| {
        let location = function.debug.location(index).filter(|location| location.line != 0)?;
        let file = module.metadata.debug(location.scope)?.child(Field::File)?;
        let text = |field| String::from_utf8_lossy(file.text(field)).into_owned();
        let (line, column) = (location.line as usize, location.column as usize);
        Some((
            instruction.position,
            Place { directory: text(Field::Directory).into(), file: text(Field::Filename), line, column },
        ))
    })
}
