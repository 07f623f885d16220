//! Rewrites generic machine IR into the operations and types that a target has.
//!
//! One walk in reverse post-order maps each value to the words that hold it. Truncations, merges
//! and most extensions vanish in that map, and an expansion's own operations are legalized as they
//! are built, so nothing is visited twice and no clean-up is needed. What happens to each operation
//! is decided by the target's [`Legality`], which is generated from `LegalizeRules` records.
//!
//! The pass needs SSA form and keeps it. It drops unreachable blocks, and may add loops. It may
//! leave instructions whose results nobody reads.

mod bits;
mod demand;
mod divide;
mod float;
mod hardware_float;
mod lower;
mod memory;
mod narrow;
mod operation;
mod rules;
mod term;
mod value;
mod vector;
mod walk;
mod widen;
mod words;

use tilec_diagnostics::{Refusal, Result};
use tilec_mir::{
    Builder, Cfg, Context, Function, Module, Opcode, OptLevel, Origin, SecondaryMap, Stage, Type, VReg,
    side_table,
};

pub use rules::{Action, Classes, Hook, Legality, Request, Rule, is_packed};
pub use words::Words;

/// Leaves only what `legality` calls legal in `func`, or says what the target cannot do.
pub fn legalize(func: &mut Function, cx: &Context, legality: &'static Legality) -> Result<()> {
    func.resolve_all();
    func.resolve_debug_values();
    let cfg = Cfg::compute(func);
    func.remove_unreachable(&cfg);
    let (entry, for_speed) = (func.entry(), cx.level(func) >= OptLevel::O2);
    let mut legalizer = Legalizer {
        module: cx.module,
        rules: rules::RuleBook {
            legality,
            features: cx.options.features,
            for_speed,
            word_bits: func.word_type().bits(),
        },
        demands: demand::Demands::compute(func, cfg.order()),
        values: side_table(func.vreg_count()),
        words: Words::new(Builder::new(func, entry)),
        word_store: Vec::new(),
        lane_store: Vec::new(),
        packed_flags: Vec::new(),
        old_params: walk::OldParams::default(),
        depth: 0,
        origin: None,
        refusal: None,
    };
    legalizer.walk(cfg.order());
    legalizer.split_debug_values();
    if let Some((origin, message)) = legalizer.refusal {
        return Err(Refusal::new(origin.map_or(func.span, |origin| func.origins[origin].span), message));
    }
    func.end_origin();
    func.mark_resolved();
    func.stage = Stage::Legal;
    Ok(())
}

/// The state of the walk over one function.
struct Legalizer<'f> {
    module: &'f Module,
    rules: rules::RuleBook,
    words: Words<'f>,
    demands: demand::Demands,
    /// What each old register has become, unless it was a word.
    values: SecondaryMap<VReg, Option<value::Legalized>>,
    /// The words of all values that have several.
    word_store: Vec<VReg>,
    /// The lanes of all vectors that are held apart.
    lane_store: Vec<value::Legalized>,
    /// The results of packed comparisons, each with the index at which its lanes start.
    packed_flags: Vec<(u32, value::Legalized)>,
    old_params: walk::OldParams,
    /// How many expansions are under way.
    depth: u32,
    /// Where the instruction at hand came from.
    origin: Option<Origin>,
    /// The first thing that could not be done.
    refusal: Option<(Option<Origin>, String)>,
}

impl Legalizer<'_> {
    fn split_debug_values(&mut self) {
        let Some(mut debug) = self.words.builder.debug.take() else { return };
        debug.split_values(self.words.builder.word_type().bits(), |register| {
            let value = self.values[register]?;
            Some(if matches!(value.parts, value::Parts::Lanes(_)) {
                Default::default()
            } else {
                self.word_list(value)
            })
        });
        self.words.builder.debug = Some(debug);
    }

    fn refuse(&mut self, opcode: Opcode, ty: Type, reason: &str) {
        let name = self.words.builder.target.desc(opcode).name;
        self.refusal
            .get_or_insert_with(|| (self.origin, format!("cannot legalize `{name}` on `{ty}`: {reason}")));
    }
}
