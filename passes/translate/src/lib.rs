//! Translates the LLVM-like IR to generic machine IR.
//!
//! ```text
//! let module = translate_module(source, target)?;                      // symbols, data, aliases
//! let translator = Translator::new(source, target, MAPPINGS[0]); // shared by all threads
//! // For each body for which `translator.is_emitted(global)`, once it is parsed and verified:
//! let func = translator.translate(context, &function, flow, &mut buffers)?;
//! ```
//!
//! Global number N becomes symbol number N. Phis become block parameters, unreachable blocks are
//! dropped, and constant expressions are expanded where they are used. An [`AggregateMapping`]
//! decides how struct and array values are kept in registers. The work is linear in the number of
//! registers that the function ends up with.

mod access_types;
mod aggregates;
mod assembly;
mod body;
mod calls;
mod control;
mod data;
mod debug;
mod dialect;
mod exceptions;
mod inline_memory;
mod intrinsics;
mod lanes;
mod lifetimes;
mod mapping;
mod math;
mod memory;
mod origins;
mod protector;
mod scopes;
mod symbols;
mod target_intrinsics;
mod trie;
mod values;
mod webs;

pub use body::Buffers;
pub use dialect::foreign_target_warning;
pub use mapping::{AggregateMapping, Hybrid, Leaf, MAPPINGS, PIECE_BYTES, Packed, Split};
use rustc_hash::FxHashMap;
pub use symbols::translate_module;
use tilec_diagnostics::Result;
use tilec_lir::{self as lir, Flow, Global, Label, Node};
use tilec_mir::{Context, Function, SymbolId, Target};

/// Translates the functions of one module.
pub struct Translator<'a> {
    module: &'a lir::Module,
    target: &'static Target,
    mapping: &'a dyn AggregateMapping,
    access_types: FxHashMap<Node, (u32, u32)>,
    dialect: dialect::Dialect,
    /// The stack protector's secret, if a function may need it.
    guard_symbol: Option<SymbolId>,
}

impl<'a> Translator<'a> {
    /// Prepares to translate the functions of `module`.
    pub fn new(module: &'a lir::Module, target: &'static Target, mapping: &'a dyn AggregateMapping) -> Self {
        Self {
            module,
            target,
            mapping,
            access_types: access_types::classify(&module.metadata),
            dialect: dialect::Dialect::of(module, target),
            guard_symbol: symbols::guard_symbol(module),
        }
    }

    /// Whether the body of `function` becomes code. One that is `available_externally` does not.
    pub fn is_emitted(&self, function: Global) -> bool {
        self.module.globals[function].linkage != lir::Linkage::AvailableExternally
    }

    /// Translates a verified body. `flow` is what the verifier gave, and the module in `context` is
    /// what [`translate_module`] gave.
    pub fn translate(
        &self,
        context: Context<'_>,
        function: &lir::Function,
        flow: &Flow,
        buffers: &mut Buffers,
    ) -> Result<Function> {
        body::translate(self, context, function, flow, buffers)
    }

    fn label_symbol(&self, label: Label) -> SymbolId {
        symbols::label_symbol(self.module, label)
    }

    fn has_numbered_labels(&self, function: Global) -> bool {
        symbols::has_numbered_labels(self.module, function)
    }
}
