//! Which passes run, and what is printed and checked between them.

use std::fmt::Write;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tilec_diagnostics::{Refusal, closest_name};
use tilec_mir::{Context, Function, OptLevel, Stage, verify};

use crate::{Pass, timed};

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

    /// Takes `func` through the passes. What the controls ask to see is appended to `log`.
    pub fn run(&self, func: &mut Function, cx: &Context<'_>, log: &mut String) -> Result<(), Failure> {
        let name = &cx.module.symbols[func.symbol].name;
        let _span = tracing::info_span!("function", name = %String::from_utf8_lossy(name)).entered();
        self.inspect(TRANSLATE, func, cx, log)?;
        for &index in &self.chosen {
            let pass = &self.passes[index];
            self.check_stage(index, func)?;
            if self.controls.print_before.iter().any(|name| name == pass.name) {
                self.print("before", pass.name, func, cx, log);
            }
            Failure::guard(pass.name, || {
                (pass.run)(func, cx)?;
                func.resolve_all();
                func.stage = pass.reaches.unwrap_or(func.stage);
                Ok(())
            })?;
            self.inspect(pass.name, func, cx, log)?;
        }
        Ok(())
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

    fn inspect(
        &self,
        pass: &'static str,
        func: &Function,
        cx: &Context<'_>,
        log: &mut String,
    ) -> Result<(), Failure> {
        if self.controls.print_after_all || self.controls.print_after.iter().any(|name| name == pass) {
            self.print("after", pass, func, cx, log);
        }
        if self.controls.verify_each {
            Failure::guard("verify", || Ok(verify(func, cx.module)))?
                .map_err(|message| Failure::Internal { pass, message })?;
        }
        Ok(())
    }

    fn print(&self, when: &str, pass: &str, func: &Function, cx: &Context<'_>, log: &mut String) {
        let (wanted, name) = (&self.controls.print_functions, &cx.module.symbols[func.symbol].name);
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted.as_bytes() == name) {
            let _ = writeln!(log, "; *** {when} {pass} ***\n{}", func.display(cx.module));
        }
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
