//! Reads the text form of the machine IR, which `docs/mir.md` describes.
//!
//! What the printer wrote comes back with the same numbers, so that it prints the same again. Every
//! function is verified, because the passes trust their input.

mod body;
mod cursor;
mod header;
mod module;
mod numbering;
mod operands;
mod shapes;

use tilec_diagnostics::{Result, Source};
use tilec_mir::{Function, Module, Target};

pub use crate::header::Header;

/// Reads a module for `target`, and its functions in the order of the text.
pub fn parse(source: &Source, target: &'static Target) -> Result<(Module, Vec<Function>)> {
    module::parse(cursor::Cursor::new(source.text())?, target)
}
