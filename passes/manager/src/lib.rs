//! Runs a pipeline of passes over functions.
//!
//! A target implements [`Backend`], which lists its [`Pass`]es. A [`Plan`] is the part of that list
//! which the user asked for, with the printing and checking between passes. It is shared by all
//! threads, each of which takes a few functions all the way through it.

mod catalog;
mod controls;
mod events;
mod failure;
mod pipeline;
mod places;
mod plan;
mod timing;
mod view;
mod watch;

pub use controls::Controls;
pub use failure::Failure;
pub use places::{Place, Places};
pub use plan::{Plan, TRANSLATE};
use std::sync::Arc;
use tilec_diagnostics::Result;
pub use tilec_emit::{Emitter, ObjectTools};
use tilec_matcher::{Library, Rules};
use tilec_mir::{Context, Function, Module, OptLevel, Options, PassOption, Stage, Target};
pub use timing::{Timer, timed};
pub use view::view_page;
pub use watch::{Log, Snapshot};

type Run = dyn Fn(&mut Function, &Context<'_>) -> Result<()> + Send + Sync;

/// One step of a pipeline.
#[derive(Clone)]
pub struct Pass {
    /// Its name on the command line. A pipeline may run one pass several times.
    pub name: &'static str,
    /// What it does, for `--list-passes`.
    pub summary: &'static str,
    /// The lowest level that runs it. A pass that `-O0` runs is needed for correct code.
    pub level: OptLevel,
    /// The stage that it brings a function to, if it is one of the passes that do.
    pub reaches: Option<Stage>,
    /// What a pipeline can set, as in `unroll{factor=4}`.
    pub options: &'static [PassOption],
    /// Whether its name without a number means this run, and not the first.
    owns_name: bool,
    run: Arc<Run>,
}

impl Pass {
    /// A pass that cannot fail. Whatever `run` returns is dropped.
    pub fn new<T>(
        level: OptLevel,
        name: &'static str,
        summary: &'static str,
        run: impl Fn(&mut Function, &Context<'_>) -> T + Send + Sync + 'static,
    ) -> Self {
        Self::fallible(level, name, summary, move |func, cx| {
            run(func, cx);
            Ok(())
        })
    }

    /// A pass that may refuse its input.
    pub fn fallible(
        level: OptLevel,
        name: &'static str,
        summary: &'static str,
        run: impl Fn(&mut Function, &Context<'_>) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { name, summary, level, reaches: None, options: &[], owns_name: false, run: Arc::new(run) }
    }

    /// Declares the options that the pass reads with [`PassOption::get`].
    #[must_use]
    pub fn with_options(self, options: &'static [PassOption]) -> Self {
        Self { options, ..self }
    }

    /// Keeps a name without a number meaning this run, when an earlier one has been added since a release.
    #[must_use]
    pub fn owning_name(self) -> Self {
        Self { owns_name: true, ..self }
    }

    /// Says that the pass takes a function from the stage before `stage` to `stage`.
    #[must_use]
    pub fn reaching(self, stage: Stage) -> Self {
        Self { reaches: Some(stage), ..self }
    }
}

/// All that the driver needs from a target.
pub trait Backend: Sync {
    /// The description of the machine.
    fn target(&self) -> &'static Target;

    /// Its combine and selection rules.
    fn rules(&self) -> &'static Library;

    /// Every pass between translation and emission. Those that run rules run these.
    fn passes(&self, rules: &Arc<Rules>) -> Vec<Pass>;

    /// Decides where the variables of `module` go, before its functions are compiled.
    fn place_data(&self, module: &mut Module, options: &Options);

    /// Prepares to write the assembly of a module, or refuses what assembly cannot express.
    fn emitter<'a>(&self, cx: Context<'a>) -> Result<Box<dyn Emitter + 'a>>;

    /// Its assembler, unless it leaves objects to other tools.
    fn object_tools(&self) -> Option<&'static dyn ObjectTools> {
        None
    }
}
