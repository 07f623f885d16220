//! What another crate needs to add a pass or a target. `examples/outside-pass` is a whole program that does.
//!
//! ```no_run
//! use tilec::OptLevel;
//! use tilec::extend::{Extensions, Pass};
//!
//! fn main() -> std::process::ExitCode {
//!     let count = Pass::new(OptLevel::O0, "count", "Counts the blocks", |func, cx| {
//!         cx.count("count.blocks", func.layout.len());
//!     });
//!     tilec::run_command_line(Extensions::new().pass_after("legalize", count))
//! }
//! ```

use std::sync::Arc;

use tilec_diagnostics::closest_name;
use tilec_matcher::Rules;
/// The machine IR that passes work on.
pub use tilec_mir as mir;
pub use tilec_pass_manager::{Backend, Pass};

use crate::Error;

/// Passes and targets to use besides those that are built in.
#[derive(Clone, Default)]
pub struct Extensions {
    /// Each with the pass that it stands next to, and whether it comes after that one.
    passes: Vec<(String, bool, Pass)>,
    pub(crate) targets: Vec<&'static dyn Backend>,
}

impl Extensions {
    /// Adds nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs `pass` after the one called `anchor`, which is `NAME` or `NAME:N`, on every target.
    #[must_use]
    pub fn pass_after(mut self, anchor: &str, pass: Pass) -> Self {
        self.passes.push((anchor.to_owned(), true, pass));
        self
    }

    /// Runs `pass` before the one called `anchor`.
    #[must_use]
    pub fn pass_before(mut self, anchor: &str, pass: Pass) -> Self {
        self.passes.push((anchor.to_owned(), false, pass));
        self
    }

    /// Adds a target, which its architectures and its processors then choose.
    #[must_use]
    pub fn target(mut self, backend: &'static dyn Backend) -> Self {
        self.targets.push(backend);
        self
    }

    /// The passes of `backend`, with the added ones among them.
    pub(crate) fn passes(&self, backend: &dyn Backend, rules: &Arc<Rules>) -> Result<Vec<Pass>, Error> {
        let mut passes = backend.passes(rules);
        for (anchor, is_after, pass) in &self.passes {
            let (name, run) = anchor.split_once(':').unwrap_or((anchor, "1"));
            let mut runs = (0..passes.len()).filter(|&index| passes[index].name == name);
            let Some(index) = run.parse::<usize>().ok().and_then(|run| runs.nth(run.checked_sub(1)?)) else {
                let hint = closest_name(name, passes.iter().map(|each| each.name))
                    .map(|close| format!("; did you mean `{close}`?"));
                return Err(Error::in_options(format!(
                    "`{}` stands next to `{anchor}`, which {} does not run{}",
                    pass.name,
                    backend.target().name,
                    hint.unwrap_or_default()
                )));
            };
            passes.insert(index + usize::from(*is_after), pass.clone());
        }
        Ok(passes)
    }
}
