//! Which passes run, and what is printed and checked between them.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tilec_diagnostics::{Refusal, closest_name};
use tilec_mir::{Context, Function, OptLevel, Stage, verify};

use crate::watch::Watcher;
use crate::{Log, Pass, timed};

/// The name of the step that makes a function, which comes before every pass.
pub const TRANSLATE: &str = "translate";

/// The user's say in a pipeline. `NAME:N` stands for the Nth run of a pass that runs several times.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    /// Run only the passes after this one.
    pub start_after: Option<String>,
    /// Run no pass after this one.
    pub stop_after: Option<String>,
    /// If there are any, run just these, whatever the level.
    pub run_passes: Vec<String>,
    /// Leave out these optimizations.
    pub disabled_passes: Vec<String>,
    /// Print each function before these.
    pub print_before: Vec<String>,
    /// Print each function after these.
    pub print_after: Vec<String>,
    /// Print each function after every pass.
    pub print_after_all: bool,
    /// If there are any, print only the functions with these names.
    pub print_functions: Vec<String>,
    /// Verify each function after every pass.
    pub verify_each: bool,
    /// Print what each pass changes.
    pub print_changed: bool,
    /// Number the runs of optional passes through the whole module, and skip those past this one.
    pub bisect_limit: Option<u64>,
    /// Record the function of this name after every pass.
    pub view: Option<String>,
    /// Panic in this pass, to test what follows an internal error.
    pub crash_in: Option<String>,
}

/// Why a function was not compiled.
#[derive(Debug)]
pub enum Failure {
    /// The input is at fault.
    Refused(Box<Refusal>),
    /// The compiler is: a pass panicked, or left the function malformed.
    Internal {
        /// The pass.
        pass: &'static str,
        /// What went wrong.
        message: String,
    },
}

impl From<Box<Refusal>> for Failure {
    fn from(refusal: Box<Refusal>) -> Self {
        Self::Refused(refusal)
    }
}

impl Failure {
    /// Runs the step called `pass`, timing it and turning a panic into a failure.
    pub fn guard<T>(
        pass: &'static str,
        step: impl FnOnce() -> tilec_diagnostics::Result<T>,
    ) -> Result<T, Self> {
        match catch_unwind(AssertUnwindSafe(|| timed(pass, step))) {
            Ok(result) => Ok(result?),
            Err(panic) => {
                let text = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref::<&str>().copied());
                Err(Self::Internal { pass, message: text.unwrap_or("a panic").to_owned() })
            }
        }
    }
}

/// The passes to run on each function.
pub struct Plan {
    passes: Vec<Pass>,
    chosen: Vec<usize>,
    controls: Controls,
}

/// A function on its way through a [`Plan`].
struct Progress<'a> {
    func: &'a mut Function,
    first_step: usize,
    watcher: Watcher<'a>,
    span: tracing::Span,
}

impl Plan {
    /// Chooses among `passes`, or says what is wrong with `controls`.
    pub fn new(passes: Vec<Pass>, level: OptLevel, controls: Controls) -> Result<Self, String> {
        let after = |name: &String| Ok::<_, String>(locate(&passes, name)?.end);
        for name in controls.print_before.iter().chain(&controls.print_after) {
            after(name)?;
        }
        for name in &controls.disabled_passes {
            if passes[locate(&passes, name)?].iter().all(|pass| pass.level == OptLevel::O0) {
                return Err(format!("the pass `{name}` is needed for correct code"));
            }
        }
        let mut chosen = Vec::new();
        for name in &controls.run_passes {
            chosen.extend(locate(&passes, name)?);
        }
        if controls.run_passes.is_empty() {
            let start = controls.start_after.as_ref().map_or(Ok(0), after)?;
            let end = controls.stop_after.as_ref().map_or(Ok(passes.len()), after)?;
            let is_disabled = |index: usize| {
                let names = |name: &String| {
                    name == passes[index].name || locate(&passes, name) == Ok(index..index + 1)
                };
                passes[index].level > OptLevel::O0 && controls.disabled_passes.iter().any(names)
            };
            chosen.extend((start..end).filter(|&index| passes[index].level <= level && !is_disabled(index)));
        }
        Ok(Self { passes, chosen, controls })
    }

    /// Whether the result is machine IR, and not yet fit for the emitter.
    pub fn stops_early(&self) -> bool {
        self.controls.stop_after.is_some() || !self.controls.run_passes.is_empty()
    }

    /// Takes some neighbouring functions through the passes. The first is at `position` in its module.
    ///
    /// Each pass runs on all of them before the next starts, which keeps its code in the processor's caches.
    /// The log and the failure, which comes with the position of its function, are as if they had gone one by one.
    pub fn run(
        &self,
        functions: &mut [Function],
        position: usize,
        cx: &Context<'_>,
        log: &mut Log,
    ) -> Result<(), (usize, Failure)> {
        let mut all: Vec<Progress<'_>> = functions.iter_mut().map(|func| self.start(func, cx)).collect();
        let mut failure = None;
        for step in std::iter::once(None).chain((0..self.chosen.len()).map(Some)) {
            let going = failure.as_ref().map_or(all.len(), |&(index, _)| index);
            let outcome = all[..going].iter_mut().enumerate().try_for_each(|(index, progress)| {
                match step {
                    None => self.check_translated(progress, cx),
                    Some(step) => self.run_step(step, progress, cx),
                }
                .map_err(|failure| (index, failure))
            });
            failure = outcome.err().or(failure);
        }
        all.truncate(failure.as_ref().map_or(all.len(), |&(index, _)| index + 1));
        all.into_iter().for_each(|progress| log.append(progress.watcher.log));
        failure.map_or(Ok(()), |(index, failure)| Err((position + index, failure)))
    }

    fn start<'a>(&'a self, func: &'a mut Function, cx: &Context<'a>) -> Progress<'a> {
        let name = &cx.module.symbols[func.symbol].name;
        Progress {
            first_step: self.steps_behind(func),
            watcher: Watcher::new(&self.controls, func, cx.module),
            span: tracing::info_span!("function", name = %String::from_utf8_lossy(name)),
            func,
        }
    }

    fn check_translated(&self, progress: &mut Progress<'_>, cx: &Context<'_>) -> Result<(), Failure> {
        progress.watcher.after(TRANSLATE, || TRANSLATE.to_owned(), progress.func);
        self.verify(TRANSLATE, progress.func, cx)
    }

    fn run_step(&self, step: usize, progress: &mut Progress<'_>, cx: &Context<'_>) -> Result<(), Failure> {
        let Progress { func, first_step, watcher, span } = progress;
        if step < *first_step {
            return Ok(());
        }
        let _entered = span.enter();
        let index = self.chosen[step];
        let pass = &self.passes[index];
        self.check_stage(index, func)?;
        let is_skipped = pass.level > OptLevel::O0
            && cx.options.bisection.is_some()
            && !cx.may_take(func, "pass", format_args!("{}", self.label(index)));
        let log_steps =
            |log: &mut Log| log.text.extend(cx.options.bisection.as_ref().map(|steps| steps.take_log()));
        log_steps(&mut watcher.log);
        if is_skipped {
            return Ok(());
        }
        watcher.before(pass.name, || self.label(index), func);
        let outcome = Failure::guard(pass.name, || {
            assert!(self.controls.crash_in.as_deref() != Some(pass.name), "--crash-in asked for this");
            (pass.run)(func, cx)?;
            func.resolve_all();
            func.end_origin();
            func.stage = pass.reaches.unwrap_or(func.stage);
            Ok(())
        });
        log_steps(&mut watcher.log);
        outcome?;
        watcher.after(pass.name, || self.label(index), func);
        self.verify(pass.name, func, cx)
    }

    /// The steps that machine IR from a file has had already, unless the user has said where to start.
    fn steps_behind(&self, func: &Function) -> usize {
        if func.stage == Stage::Generic
            || self.controls.start_after.is_some()
            || !self.controls.run_passes.is_empty()
        {
            return 0;
        }
        let reaching = self.chosen.iter().position(|&index| self.passes[index].reaches == Some(func.stage));
        reaching.map_or(0, |step| step + 1)
    }

    /// Refuses machine IR from a file if no run of the pass is meant for its stage.
    fn check_stage(&self, index: usize, func: &Function) -> Result<(), Box<Refusal>> {
        if self.controls.run_passes.is_empty() && self.chosen.first() != Some(&index) {
            return Ok(());
        }
        let expected = |index: usize| {
            self.passes[..index].iter().rev().find_map(|pass| pass.reaches).unwrap_or(Stage::Generic)
        };
        let name = self.passes[index].name;
        if (0..self.passes.len()).any(|run| self.passes[run].name == name && expected(run) == func.stage) {
            return Ok(());
        }
        let message = format!(
            "`{name}` needs a {} function, but this one is {}",
            expected(index).name(),
            func.stage.name()
        );
        Err(Refusal::new(func.span, message).with_help("choose the passes with --start-after or --run-pass"))
    }

    /// `NAME`, or `NAME:N` for a run after the first.
    fn label(&self, index: usize) -> String {
        let name = self.passes[index].name;
        match self.passes[..=index].iter().filter(|pass| pass.name == name).count() {
            1 => name.to_owned(),
            run => format!("{name}:{run}"),
        }
    }

    fn verify(&self, pass: &'static str, func: &Function, cx: &Context<'_>) -> Result<(), Failure> {
        if self.controls.verify_each {
            Failure::guard("verify", || Ok(verify(func, cx.module)))?
                .map_err(|message| Failure::Internal { pass, message })?;
        }
        Ok(())
    }
}

/// The place of `NAME` or `NAME:N` among `passes`; empty for translation.
fn locate(passes: &[Pass], spelling: &str) -> Result<Range<usize>, String> {
    if spelling == TRANSLATE {
        return Ok(0..0);
    }
    let (name, run) = spelling.split_once(':').unwrap_or((spelling, "1"));
    let mut runs = (0..passes.len()).filter(|&index| passes[index].name == name);
    let found = run.parse::<usize>().ok().and_then(|run| runs.nth(run.checked_sub(1)?));
    found.map(|index| index..index + 1).ok_or_else(|| {
        match closest_name(name, passes.iter().map(|pass| pass.name)) {
            Some(close) => format!("there is no pass `{spelling}`; did you mean `{close}`?"),
            None => format!("there is no pass `{spelling}`; --list-passes shows them"),
        }
    })
}
