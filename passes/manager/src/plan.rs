//! Which passes run, and what is printed and checked between them.

use std::fmt::Write;

use tilec_diagnostics::{Refusal, Source};
use tilec_mir::{Context, Function, OptLevel, Options, Spelled, Stage, verify};

use crate::catalog::{Catalog, with_article};
use crate::events::Listener;
use crate::pipeline::{self, Step};
use crate::watch::{Watcher, names};
use crate::{Controls, Failure, Log, Pass, Places};

/// The name of the step that makes a function, which comes before every pass.
pub const TRANSLATE: &str = "translate";

const CHOOSE_PASSES: &str = "choose the passes with --start-after, --run-pass or --pass-pipeline";

/// The passes to run on each function of one input.
pub struct Plan<'a> {
    /// Where the instructions of the input came from.
    pub places: Places<'a>,
    catalog: Catalog,
    steps: Vec<Step>,
    /// For a part of the usual pipeline, the places in the catalog where the user said to start, and the end.
    bounds: Option<(Vec<usize>, usize)>,
    /// How many passes of the catalog the input says that it has been through.
    behind: Option<usize>,
    controls: &'a Controls,
    listener: Option<Listener>,
}

/// A function on its way through a [`Plan`].
struct Progress<'a> {
    func: &'a mut Function,
    /// The first pass of the catalog that it may get.
    start: usize,
    /// The passes that it is known to lack, although its stage will not show that.
    owed: Vec<usize>,
    watcher: Watcher<'a>,
    span: tracing::Span,
}

impl<'a> Plan<'a> {
    /// Chooses among `passes`, or says what is wrong with `controls`. `after` is the last pass that `input` has had.
    pub fn new(
        passes: Vec<Pass>,
        level: OptLevel,
        controls: &'a Controls,
        input: &'a Source,
        after: Option<&str>,
    ) -> Result<Self, String> {
        let catalog = Catalog::new(passes);
        for name in
            [&controls.print_before, &controls.print_after, &controls.debug_only].into_iter().flatten()
        {
            catalog.locate(name)?;
        }
        let mut disabled = Vec::new();
        for name in &controls.disabled_passes {
            let before = disabled.len();
            let runs = if name == TRANSLATE { Vec::new() } else { catalog.runs(name)? };
            disabled.extend(runs.into_iter().filter(|&run| catalog.passes[run].level > OptLevel::O0));
            if disabled.len() == before {
                return Err(format!("the pass `{name}` is needed for correct code"));
            }
        }
        let listed =
            controls.run_passes.iter().filter(|name| *name != TRANSLATE).cloned().collect::<Vec<_>>();
        let text = controls.pipeline.clone().or((!controls.run_passes.is_empty()).then(|| listed.join(",")));
        let (mut steps, bounds) = match text {
            Some(text) => (pipeline::parse(&text, &catalog)?, None),
            None => {
                let (starts, end) = bounds(&catalog, controls)?;
                let runs = (0..end).filter(|&run| catalog.passes[run].level <= level);
                (
                    runs.map(|run| Step { runs: vec![run], settings: Vec::new() }).collect(),
                    Some((starts, end)),
                )
            }
        };
        steps.retain(|step| !step.runs.iter().all(|run| disabled.contains(run)));
        Ok(Self {
            places: Places::new(input),
            // A pass of another program's pipeline says no more than the stage does.
            behind: after.and_then(|name| Some(catalog.locate(name).ok()?.end)),
            listener: controls.wants_events().then(|| Listener::new(controls)).transpose()?,
            catalog,
            steps,
            bounds,
            controls,
        })
    }

    /// Whether the result is machine IR, and not yet fit for the emitter.
    pub fn stops_early(&self) -> bool {
        let is_whole =
            || self.steps.last().is_some_and(|last| last.runs.contains(&(self.catalog.passes.len() - 1)));
        let Controls { stop_after, stop_before, run_passes, pipeline, .. } = self.controls;
        stop_after.is_some()
            || stop_before.is_some()
            || !run_passes.is_empty()
            || pipeline.is_some() && !is_whole()
    }

    /// The text that asks for these passes.
    pub fn text(&self) -> String {
        let start = self.bounds.as_ref().and_then(|bounds| bounds.0.first().copied()).unwrap_or(0);
        let spell = |step: &Step| {
            let settings: Vec<_> =
                step.settings.iter().map(|(name, value)| format!("{name}={value}")).collect();
            let name = self.catalog.passes[step.runs[0]].name;
            if settings.is_empty() { name.to_owned() } else { format!("{name}{{{}}}", settings.join(" ")) }
        };
        self.steps.iter().filter(|step| step.runs[0] >= start).map(spell).collect::<Vec<_>>().join(",")
    }

    /// The pass after which the result should resume, if that is known.
    pub fn result_is_after(&self) -> Option<String> {
        match &self.bounds {
            Some((starts, end)) if starts.first().is_none_or(|start| start <= end) => {
                self.last_of(self.behind.unwrap_or(0).max(*end))
            }
            _ => self.last_of(self.behind.filter(|_| self.steps.is_empty())?),
        }
    }

    /// The same for what is printed at one pass.
    pub fn printing_is_after(&self) -> Option<String> {
        self.bounds.as_ref()?;
        match (&self.controls.print_before[..], &self.controls.print_after[..]) {
            ([name], []) => self.last_of(self.catalog.locate(name).ok()?.start),
            ([], [name]) => self.last_of(self.catalog.locate(name).ok()?.end),
            _ => None,
        }
    }

    fn last_of(&self, count: usize) -> Option<String> {
        count.checked_sub(1).map(|last| self.catalog.label(last))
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
        let mut for_each = |work: &dyn Fn(&mut Progress<'_>) -> Result<(), Failure>| {
            let going = failure.as_ref().map_or(all.len(), |&(index, _)| index);
            let mut each = all[..going].iter_mut().enumerate();
            let outcome =
                each.try_for_each(|(index, progress)| work(progress).map_err(|failure| (index, failure)));
            failure = outcome.err().or(failure.take());
        };
        for_each(&|progress| self.check_translated(progress, cx));
        for step in &self.steps {
            let options = (!step.settings.is_empty())
                .then(|| Options { settings: step.settings.clone(), ..cx.options.clone() });
            let cx = Context { options: options.as_ref().unwrap_or(cx.options), ..*cx };
            for_each(&|progress| self.run_step(step, progress, &cx));
        }
        if !self.stops_early() {
            for_each(&|progress| Ok(self.check_ready("emit", self.catalog.passes.len(), progress)?));
        }
        all.truncate(failure.as_ref().map_or(all.len(), |&(index, _)| index + 1));
        all.into_iter().for_each(|progress| log.append(progress.watcher.log));
        failure.map_or(Ok(()), |(index, failure)| Err((position + index, failure)))
    }

    fn start<'f>(&'f self, func: &'f mut Function, cx: &Context<'f>) -> Progress<'f> {
        let (catalog, name) = (&self.catalog, &cx.module.symbols[func.symbol].name);
        let fits = |index: &usize| catalog.stage_at(*index) == func.stage;
        let behind = self.behind.filter(fits);
        let start = match &self.bounds {
            Some((starts, _)) => {
                let asked = starts.iter().copied().find(fits).or(starts.first().copied());
                asked.or(behind).unwrap_or_else(|| catalog.first_for(func.stage))
            }
            None => 0,
        };
        let first_owed = if func.stage < Stage::Allocated { Some(0) } else { behind };
        let later = first_owed.unwrap_or(usize::MAX)..catalog.passes.len();
        Progress {
            start,
            owed: later.filter(|&index| catalog.leaves_no_mark(index)).collect(),
            watcher: Watcher::new(self.controls, func, cx.module),
            span: tracing::info_span!("function", name = %String::from_utf8_lossy(name)),
            func,
        }
    }

    fn check_translated(&self, progress: &mut Progress<'_>, cx: &Context<'_>) -> Result<(), Failure> {
        progress.watcher.after(TRANSLATE, || TRANSLATE.to_owned(), progress.func, &[]);
        self.verify(TRANSLATE, progress.func, cx)
    }

    fn run_step(&self, step: &Step, progress: &mut Progress<'_>, cx: &Context<'_>) -> Result<(), Failure> {
        let index = step.run_for(progress.func.stage, &self.catalog).unwrap_or(step.runs[0]);
        if index < progress.start {
            return Ok(());
        }
        let (pass, label) = (&self.catalog.passes[index], || self.catalog.label(index));
        self.check_ready(pass.name, index, progress)?;
        let Progress { func, owed, watcher, span, .. } = progress;
        let _entered = span.enter();
        owed.retain(|&other| other != index);
        let is_skipped = pass.level > OptLevel::O0
            && cx.options.bisection.is_some()
            && !cx.may_take(func, "pass", format_args!("{}", label()));
        let log_steps =
            |log: &mut Log| log.text.extend(cx.options.bisection.as_ref().map(|steps| steps.take_log()));
        log_steps(&mut watcher.log);
        if is_skipped {
            return Ok(());
        }
        watcher.before(pass.name, label, func);
        let outcome = Failure::guard(pass.name, || {
            assert!(self.controls.crash_in.as_deref() != Some(pass.name), "--crash-in asked for this");
            match &self.listener {
                Some(listener) => listener.listen(|| (pass.run)(func, cx))?,
                None => (pass.run)(func, cx)?,
            }
            func.resolve_all();
            func.end_origin();
            func.stage = pass.reaches.unwrap_or(func.stage);
            Ok(())
        });
        log_steps(&mut watcher.log);
        let events = self.listener.as_ref().map(Listener::take).unwrap_or_default();
        if let Some(listener) = self.listener.as_ref().filter(|_| watcher.is_printed) {
            let (text, is_debugged) =
                (&mut watcher.log.text, names(&self.controls.debug_only, pass.name, label));
            if is_debugged {
                let _ = writeln!(text, "{}: running on {}", label(), cx.module.name(func.symbol));
            }
            for event in &events {
                text.extend(listener.remark(event, pass.name, func, &self.places));
                if is_debugged {
                    let place = event.span(func).map(|span| format!("{}: ", self.places.of(span)));
                    let _ = writeln!(text, "{}: {}{}", label(), place.unwrap_or_default(), event.message);
                }
            }
        }
        outcome?;
        watcher.after(pass.name, label, func, &events);
        self.verify(pass.name, func, cx)
    }

    /// Refuses a function that is not what the step at `index` of the catalog expects.
    #[inline]
    fn check_ready(&self, name: &str, index: usize, progress: &Progress<'_>) -> Result<(), Box<Refusal>> {
        let (func, expected) = (&*progress.func, self.catalog.stage_at(index));
        let message = if func.stage != expected {
            format!(
                "`{name}` needs {} function, but this one is {}",
                with_article(expected),
                func.stage.name()
            )
        } else if expected == Stage::LaidOut && !progress.owed.is_empty() {
            format!("before `{name}`, {}", self.catalog.must_run_first(progress.owed.iter().copied()))
        } else {
            return Ok(());
        };
        Err(Refusal::new(func.span, message).with_help(CHOOSE_PASSES))
    }

    fn verify(&self, pass: &'static str, func: &Function, cx: &Context<'_>) -> Result<(), Failure> {
        if self.controls.verify_each {
            Failure::guard("verify", || Ok(verify(func, cx.module)))?
                .map_err(|message| Failure::Internal { pass, message })?;
        }
        Ok(())
    }
}

/// The places where the user may have meant to start, for a pass that runs at several stages, and the end.
fn bounds(catalog: &Catalog, controls: &Controls) -> Result<(Vec<usize>, usize), String> {
    let starts = match (&controls.start_after, &controls.start_before) {
        (Some(name), _) | (_, Some(name)) if name == TRANSLATE => vec![0],
        (Some(name), _) => catalog.runs(name)?.into_iter().map(|run| run + 1).collect(),
        (_, Some(name)) => catalog.runs(name)?,
        (None, None) => Vec::new(),
    };
    let end = match (&controls.stop_after, &controls.stop_before) {
        (Some(name), _) => catalog.locate(name)?.end,
        (_, Some(name)) => catalog.locate(name)?.start,
        (None, None) => catalog.passes.len(),
    };
    Ok((starts, end))
}
