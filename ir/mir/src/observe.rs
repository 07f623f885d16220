//! How a pass lets the user watch it: remarks, debugging events and bisection.
//!
//! Remarks and debugging events are `tracing` events, which cost one comparison when nobody listens.
//! The pass manager knows which pass and function they come from.

use std::fmt::{Arguments, Write};
use std::sync::{Mutex, PoisonError};

use crate::{Context, Function, Inst, Origin};

/// The `tracing` targets of the events. Each has a `message`, and may have the number of an `origin`.
pub mod event {
    /// Something that was done.
    pub const DONE: &str = "remark";
    /// Why something was not done.
    pub const MISSED: &str = "remark-missed";
    /// A detail for whoever works on the pass.
    pub const DEBUG: &str = "debug";

    /// Whether anyone listens for those details.
    #[inline]
    pub fn is_debugged() -> bool {
        tracing::event_enabled!(target: DEBUG, tracing::Level::DEBUG)
    }
}

impl Function {
    /// Tells the user what was done at `inst`.
    #[inline]
    pub fn remark(&self, inst: Inst, message: Arguments<'_>) {
        tracing::info!(target: event::DONE, origin = self.origin_of(inst).map(Origin::as_u32), message);
    }

    /// Tells the user why something was not done at `inst`.
    #[inline]
    pub fn remark_missed(&self, inst: Inst, message: Arguments<'_>) {
        tracing::info!(target: event::MISSED, origin = self.origin_of(inst).map(Origin::as_u32), message);
    }

    /// Gives `-debug-only` a detail about `inst`.
    #[inline]
    pub fn debug(&self, inst: Inst, message: Arguments<'_>) {
        tracing::debug!(target: event::DEBUG, origin = self.origin_of(inst).map(Origin::as_u32), message);
    }
}

/// Numbers the optional steps of a compilation, and allows only the first few. Functions must take turns.
#[derive(Debug)]
pub struct Bisection {
    limit: u64,
    /// The steps so far, and the lines about them that nobody has taken yet.
    progress: Mutex<(u64, String)>,
}

impl Bisection {
    /// Allows the first `limit` steps.
    pub fn new(limit: u64) -> Self {
        Self { limit, progress: Mutex::default() }
    }

    /// A line for each step since the last call.
    pub fn take_log(&self) -> String {
        std::mem::take(&mut self.progress.lock().unwrap_or_else(PoisonError::into_inner).1)
    }

    #[cold]
    fn attempt(&self, kind: &str, what: Arguments<'_>, function: Arguments<'_>) -> bool {
        let (count, log) = &mut *self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        *count += 1;
        let verdict = if *count <= self.limit { "running" } else { "NOT running" };
        let _ = writeln!(log, "BISECT: {verdict} {kind} ({count}) {what} on {function}");
        *count <= self.limit
    }
}

impl Context<'_> {
    /// Whether an optional step may be taken: a `"pass"`, a `"rule"` or a `"move"`. Only bisection says no.
    #[inline]
    pub fn may_take(&self, func: &Function, kind: &str, what: Arguments<'_>) -> bool {
        let bisection = self.options.bisection.as_ref();
        bisection
            .is_none_or(|steps| steps.attempt(kind, what, format_args!("{}", self.module.name(func.symbol))))
    }
}
