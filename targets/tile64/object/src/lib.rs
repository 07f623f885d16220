//! Assembles, links and disassembles TILE64 programs, in memory.
//!
//! [`assemble`] turns GNU-syntax text into an [`ObjectFile`], which can be written as ELF or read from
//! it. [`link`] makes a static executable of objects and [`Library`] archives.

mod assembler;
mod disassembler;
mod elf;
mod linker;
mod model;
mod relocation;

pub use assembler::{assemble, assemble_with_warnings, builder};
pub use disassembler::disassemble;
pub use linker::{
    Library, LinkOptions, Linked, Strip, combine, link, link_with, members_needed, set_machine,
};
pub use model::ObjectFile;
