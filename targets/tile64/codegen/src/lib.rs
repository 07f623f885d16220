//! The TILE64 code generator: ABI, frames and emitter.

mod constants;
mod emit;
mod expand;
mod frame;
mod generated;
mod legality;
mod machine_state;
mod pipeline;
mod rules;
mod sequences;
mod tuning;

pub use generated::TARGET;
use generated::{modifier, opcodes, registers};
use std::sync::Arc;
use tilec_matcher::{Library, Rules};
use tilec_mir::{Context, Module, Options, Target};
use tilec_pass_manager::{Backend, Emitter, Pass};

/// The back end for TILE64 and TILEPro.
#[derive(Clone, Copy, Debug)]
pub struct Tile64;

impl Backend for Tile64 {
    fn target(&self) -> &'static Target {
        &TARGET
    }

    fn rules(&self) -> &'static Library {
        &rules::RULES
    }

    fn passes(&self, rules: &Arc<Rules>) -> Vec<Pass> {
        pipeline::passes(rules)
    }

    fn place_data(&self, module: &mut Module, options: &Options) {
        emit::place_data(module, options);
    }

    fn emitter<'a>(&self, cx: Context<'a>) -> tilec_diagnostics::Result<Box<dyn Emitter + 'a>> {
        Ok(Box::new(tilec_emit::Assembly::<emit::TileDialect>::new(cx, &TARGET)?))
    }

    fn object_tools(&self) -> Option<&'static dyn tilec_emit::ObjectTools> {
        Some(&emit::TileObjects)
    }
}
