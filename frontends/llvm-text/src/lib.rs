//! A parser for the text form of LLVM IR, as clang 14 to 22 write it.
//!
//! [`parse_module`] reads everything but function bodies, which it only skips. The result never
//! changes again, so threads can share it, each parsing bodies with its own [`Buffers`]:
//!
//! ```text
//! let parsed = parse_module(source.bytes())?;
//! for body in parsed.bodies() {
//!     parsed.parse_body(body, &mut buffers, &mut function)?;
//!     let flow = verifier.verify(parsed.module(), &function)?;
//! }
//! ```

mod attributes;
mod body;
mod constants;
mod cursor;
mod dwarf;
mod instructions;
mod metadata;
mod module;
mod numbers;
mod parser;
mod records;
mod skip;
mod types;

use std::ops::Range;

pub use body::Buffers;
use tilec_diagnostics::Result;
use tilec_lir::{DataLayout, Function, Global, Label, Module, Node};

use crate::cursor::Name;
use crate::parser::Names;

/// Parses and verifies the module level of `text`.
pub fn parse_module(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<ParsedModule<'_>> {
    parse_module_with_layout(text, DataLayout::default())
}

/// The module's `target triple`, which chooses the target before anything else is read.
pub fn target_triple(text: &(impl AsRef<[u8]> + ?Sized)) -> Option<String> {
    module::triple(text.as_ref())
}

/// As [`parse_module`], with the data layout that holds if the module states none.
pub fn parse_module_with_layout(
    text: &(impl AsRef<[u8]> + ?Sized),
    layout: DataLayout,
) -> Result<ParsedModule<'_>> {
    let parsed = module::parse(text.as_ref(), layout)?;
    tilec_lir::verify_module(&parsed.module)?;
    Ok(parsed)
}

/// A module whose function bodies are still text.
pub struct ParsedModule<'a> {
    text: &'a [u8],
    module: Module,
    bodies: Vec<Body<'a>>,
    names: Names<'a>,
}

/// A function body that has not been parsed.
pub struct Body<'a> {
    global: Global,
    /// From its first token to its closing brace.
    range: Range<usize>,
    /// The position and name of each parameter.
    parameters: Vec<(usize, Option<Name<'a>>)>,
    labels: Vec<Label>,
    subprogram: Option<Node>,
}

impl Body<'_> {
    /// The function that it defines.
    pub fn global(&self) -> Global {
        self.global
    }

    /// Its length in bytes, which is a fair guess at the work it brings.
    pub fn size(&self) -> usize {
        self.range.len()
    }
}

impl<'a> ParsedModule<'a> {
    /// Everything but the bodies.
    pub fn module(&self) -> &Module {
        &self.module
    }

    /// The bodies, in source order.
    pub fn bodies(&self) -> &[Body<'a>] {
        &self.bodies
    }

    /// Parses one body into `function`, which must then pass a [`tilec_lir::Verifier`].
    pub fn parse_body(&self, body: &Body<'a>, buffers: &mut Buffers, function: &mut Function) -> Result<()> {
        body::parse(self, body, buffers, function)
    }
}
