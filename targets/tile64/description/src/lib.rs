//! The TableGen description of the TILE64 and TILEPro instruction sets.
//!
//! Build scripts give these files to the TableGen loader, beside the target-independent ones.

/// The file that includes all the others.
pub const ROOT: &str = "Tile64.td";

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../td/", $name)))),*] };
}

/// The name and the text of each file.
pub const FILES: &[(&str, &str)] = files![
    "Tile64.td",
    "Tile64Aliases.td",
    "Tile64Arithmetic.td",
    "Tile64CallingConvention.td",
    "Tile64Control.td",
    "Tile64Formats.td",
    "Tile64Memory.td",
    "Tile64Operands.td",
    "Tile64Packed.td",
    "Tile64Registers.td",
    "Tile64Relocations.td",
    "Tile64Calls.td",
    "Tile64Unwinding.td",
];
