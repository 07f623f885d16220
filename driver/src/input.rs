//! LLVM IR in either of its forms. The first bytes of a file say which.

use tilec_diagnostics::{Result, Source};
use tilec_lir::{DataLayout, Function, Global, Module};
use tilec_mir::Target;
use {tilec_llvm_bitcode as bitcode, tilec_llvm_text as text};

/// A module whose function bodies are yet to be read.
pub(crate) enum Input<'a> {
    Text(text::ParsedModule<'a>),
    Bitcode(bitcode::ParsedModule<'a>),
}

/// One of the bodies of an [`Input`].
#[derive(Clone, Copy)]
pub(crate) struct Body {
    index: usize,
    pub global: Global,
    /// The length of its text, which is a fair guess at the work it brings.
    pub size: usize,
}

/// Scratch space for reading bodies, which a thread keeps from one to the next.
#[derive(Default)]
pub(crate) struct Buffers {
    text: text::Buffers,
    bitcode: bitcode::Buffers,
}

impl<'a> Input<'a> {
    /// Reads and verifies the module level. A module that states no data layout gets that of `target`.
    pub fn parse(source: &'a Source, target: &Target) -> Result<Self> {
        let layout = DataLayout::parse(target.data_layout).expect("a target's own layout is valid");
        match bitcode::is_bitcode(source.bytes()) {
            true => bitcode::parse_module(source.bytes(), layout).map(Self::Bitcode),
            false => text::parse_module_with_layout(source.bytes(), layout).map(Self::Text),
        }
    }

    pub fn module(&self) -> &Module {
        match self {
            Self::Text(parsed) => parsed.module(),
            Self::Bitcode(parsed) => parsed.module(),
        }
    }

    pub fn bodies(&self) -> Vec<Body> {
        let outline = |index: usize| match self {
            Self::Text(parsed) => parsed.bodies().get(index).map(|body| (body.global(), body.size())),
            Self::Bitcode(parsed) => parsed.bodies().get(index).map(|body| (body.global(), body.size())),
        };
        (0..).map_while(|index| outline(index).map(|(global, size)| Body { index, global, size })).collect()
    }

    /// Reads one body into `function`, which must then pass a [`tilec_lir::Verifier`].
    pub fn parse_body(&self, body: Body, buffers: &mut Buffers, function: &mut Function) -> Result<()> {
        match self {
            Self::Text(parsed) => {
                parsed.parse_body(&parsed.bodies()[body.index], &mut buffers.text, function)
            }
            Self::Bitcode(parsed) => {
                parsed.parse_body(&parsed.bodies()[body.index], &mut buffers.bitcode, function)
            }
        }
    }
}

/// The module's target triple, which chooses the target before anything else is read.
pub(crate) fn target_triple(source: &Source) -> Option<String> {
    match bitcode::is_bitcode(source.bytes()) {
        true => bitcode::target_triple(source.bytes()),
        false => text::target_triple(source.bytes()),
    }
}
