//! Tells the user what became of each loop.

use std::fmt::Arguments;

use tilec_mir::{Block, Cfg, Context, Function, Loops, OptLevel, event};

/// A plan for a loop, or why there is none.
pub(crate) type Decision<T> = Result<T, &'static str>;

pub(crate) const SEVERAL_BLOCKS: &str = "its body has branches or an inner loop";
pub(crate) const UNCOUNTED: &str = "its iterations cannot be counted before it starts";
pub(crate) const FORBIDDEN: &str = "a pragma or the front end forbids it";

/// Refuses for `reason`, unless `holds`.
pub(crate) fn require(holds: bool, reason: &'static str) -> Decision<()> {
    if holds { Ok(()) } else { Err(reason) }
}

/// Whether the level of `func` is one at which loops may grow.
pub(crate) fn may_grow(func: &Function, cx: &Context<'_>) -> Decision<()> {
    require(cx.level(func) >= OptLevel::O2, "the function is compiled for size")
}

/// What a pass does to a loop, such as `"unrolled"`. A remark points at the branch of the loop's `latch`.
#[derive(Clone, Copy)]
pub(crate) struct Verb(pub &'static str);

impl Verb {
    pub fn done(self, func: &Function, latch: Block, how: Arguments<'_>) {
        func.remark(func.terminator(latch), format_args!("{} loop{how}", self.0));
    }

    /// The plan, if there is one. Otherwise it says why not.
    pub fn or_explain<T>(self, func: &Function, latch: Block, decision: Decision<T>) -> Option<T> {
        let explain = |reason: &&str| {
            func.remark_missed(func.terminator(latch), format_args!("loop not {}: {reason}", self.0))
        };
        decision.inspect_err(explain).ok()
    }

    /// Gives one reason for all loops, and changes nothing.
    pub fn explain_all(self, func: &Function, reason: &'static str) {
        if !tracing::event_enabled!(target: event::MISSED, tracing::Level::INFO) {
            return;
        }
        let cfg = Cfg::compute(func);
        let loops = Loops::compute(func, &cfg);
        for this in loops.iter() {
            if let Some(latch) =
                cfg.predecessors(loops.header(this)).find(|&block| loops.contains(this, block))
            {
                self.or_explain::<()>(func, latch, Err(reason));
            }
        }
    }
}
