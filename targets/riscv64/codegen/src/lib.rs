//! The code generator for 64-bit RISC-V. `docs/adding-a-target.md` walks through it.

mod constants;
mod emit;
mod expand;
mod frame;
mod generated;
mod machine_state;
mod pipeline;
mod symbols;

use std::sync::Arc;

pub use generated::TARGET;
use generated::{opcodes, registers};
use tilec_matcher::{Library, Rules};
use tilec_mir::{Context, Module, Options, Target};
use tilec_pass_manager::{Backend, Emitter, Pass};

/// The back end for RV64GC.
#[derive(Clone, Copy, Debug)]
pub struct RiscV64;

impl Backend for RiscV64 {
    fn target(&self) -> &'static Target {
        &TARGET
    }

    fn rules(&self) -> &'static Library {
        &generated::RULES
    }

    fn passes(&self, rules: &Arc<Rules>) -> Vec<Pass> {
        pipeline::passes(rules)
    }

    /// The linker shortens the way to small variables by itself, so they stay where they are.
    fn place_data(&self, _: &mut Module, _: &Options) {}

    fn emitter<'a>(&self, cx: Context<'a>) -> tilec_diagnostics::Result<Box<dyn Emitter + 'a>> {
        Ok(Box::new(tilec_emit::Assembly::<emit::GnuDialect>::new(cx, &TARGET)?))
    }
}
