//! Objects and executables as ELF files.

mod read;
mod write;

pub(crate) use read::read_any;
pub(crate) use write::{Executable, Segment, header_bytes};
