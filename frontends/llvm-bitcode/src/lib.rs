//! A reader for the bitcode of LLVM 14 to 22. It builds the same IR as the parser for text.
//!
//! [`parse_module`] reads everything but the instructions of function bodies. The result never changes
//! again, so threads can share it, each reading bodies with its own [`Buffers`]:
//!
//! ```text
//! let parsed = parse_module(source.bytes(), DataLayout::default())?;
//! for body in parsed.bodies() {
//!     parsed.parse_body(body, &mut buffers, &mut function)?;
//!     let flow = verifier.verify(parsed.module(), &function)?;
//! }
//! ```
//!
//! No number in the file is trusted. Positions are offsets of bytes.

mod attributes;
mod bits;
mod body;
mod calls;
mod constants;
mod debug_nodes;
mod globals;
mod instructions;
mod metadata;
mod module;
mod operations;
mod outline;
mod record;
mod records;
mod stream;
mod types;

pub use body::Buffers;
use tilec_diagnostics::Result;
use tilec_lir::{DataLayout, Function, Global, Module};

use crate::constants::{LabelScope, Labels};
use crate::metadata::Window;
use crate::module::Tables;
use crate::stream::Header;

/// Whether a file starts as bitcode does, bare or in a wrapper.
pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(outline::MAGIC) || bytes.starts_with(outline::WRAPPER_MAGIC)
}

/// The module's target triple, which chooses the target before anything else is read.
pub fn target_triple(bytes: &[u8]) -> Option<String> {
    outline::triple(bytes)
}

/// Reads and verifies the module level. `layout` holds if the module states none.
pub fn parse_module(bytes: &[u8], layout: DataLayout) -> Result<ParsedModule<'_>> {
    let parsed = module::parse(bytes, layout)?;
    tilec_lir::verify_module(&parsed.module)?;
    Ok(parsed)
}

/// A module whose function bodies are still bits.
pub struct ParsedModule<'a> {
    module: Module,
    bodies: Vec<Body>,
    tables: Tables<'a>,
    labels: Labels,
}

/// A function body that has not been read.
pub struct Body {
    global: Global,
    block: Header,
    metadata: Window,
}

impl Body {
    /// The function that it defines.
    pub fn global(&self) -> Global {
        self.global
    }

    /// About the length of its text in bytes, which is a fair guess at the work it brings.
    pub fn size(&self) -> usize {
        self.block.bits() * 3 / 4
    }
}

impl ParsedModule<'_> {
    /// Everything but the bodies.
    pub fn module(&self) -> &Module {
        &self.module
    }

    /// The bodies, in the order of the file.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// Reads one body into `function`, which must then pass a [`tilec_lir::Verifier`].
    pub fn parse_body(&self, body: &Body, buffers: &mut Buffers, function: &mut Function) -> Result<()> {
        body::parse(&self.module, &self.tables, LabelScope::Frozen(&self.labels), body, buffers, function)
    }
}
