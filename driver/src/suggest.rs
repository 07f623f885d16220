//! `--suggest-rules`: takes programs to the search for missing rules, and measures what it finds.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;

use rayon::prelude::*;
use tilec_lir::{Item, Node};
use tilec_matcher::Rules;
use tilec_mir::{Cfg, Context, Flags, Frequencies, Function, Loops, Module};
use tilec_mir_text::Header;
use tilec_pass_manager::{Backend, Controls, Log, Plan};
use tilec_rules::Prover;
use tilec_suggest::{Harvest, Suggestion};

use crate::compile::choose_processor;
use crate::machine_ir::is_machine_ir;
use crate::{Diagnostic, Error, ErrorKind, Options, Source, compile, parallel, rules};

/// Each rule that is measured has its functions compiled again.
const MOST_MEASURED: usize = 60;
const FIRST_COMBINER: &str = "pre-combine";
const SELECTOR: &str = "select";

/// A function as the first combiner finds it.
struct Subject<'a> {
    func: Function,
    module: &'a Module,
    source: &'a Source,
    calls: f64,
}

struct Bench<'a> {
    backend: &'static dyn Backend,
    options: &'a Options,
    for_passes: tilec_mir::Options,
}

/// A rule file with the rules that would make `sources` cheaper.
pub(crate) fn suggest_rules(sources: &[Source], options: &Options) -> Result<String, Error> {
    if !Prover::new(true).has_solver() {
        return Err(Error::new(
            ErrorKind::Input,
            Diagnostic::error("--suggest-rules proves what it finds, and z3 is not on the path"),
        ));
    }
    let header = is_machine_ir(&sources[0]).then(|| Header::of(sources[0].text())).flatten();
    let (backend, cpu) = choose_processor(&sources[0], header.as_ref(), options)?;
    let bench = Bench { backend, options, for_passes: options.for_passes(cpu) };
    let (modules, functions): (Vec<_>, Vec<_>) =
        sources.iter().map(|source| bench.read(source)).collect::<Result<_, _>>()?;
    let (mut subjects, mut has_profile) = (Vec::new(), false);
    for ((source, module), functions) in sources.iter().zip(&modules).zip(functions) {
        let counts = entry_counts(source);
        has_profile |= !counts.is_empty();
        subjects.extend(functions.into_iter().map(|func: Function| {
            let calls = counts
                .get(&module.symbols[func.symbol].name)
                .copied()
                .unwrap_or(if counts.is_empty() { 1.0 } else { 0.0 });
            Subject { func, module, source, calls }
        }));
    }
    subjects.retain(|subject| subject.calls > 0.0 && subject.func.stage == tilec_mir::Stage::Generic);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(parallel::count_threads(options.threads, usize::MAX))
        .stack_size(parallel::STACK_BYTES);
    let pool = pool
        .build()
        .map_err(|error| Error::new(ErrorKind::Internal, Diagnostic::error(error.to_string())))?;
    let measured = pool.install(|| bench.find(&subjects))?;
    Ok(rule_file(&measured, has_profile))
}

impl Bench<'_> {
    fn read(&self, source: &Source) -> Result<(Module, Vec<Function>), Error> {
        let controls = Controls { stop_before: Some(FIRST_COMBINER.into()), ..Controls::default() };
        let text = compile(source, &Options { controls, object: false, ..self.options.clone() })?.text;
        let text = Source::new(format!("{} (as machine IR)", source.name()), String::from_utf8_lossy(&text));
        let parsed = tilec_mir_text::parse(&text, self.backend.target());
        let (mut module, functions) =
            parsed.map_err(|refusal| Error::new(ErrorKind::Input, refusal.locate(&text)))?;
        self.backend.place_data(&mut module, &self.for_passes);
        Ok((module, functions))
    }

    /// A copy of `func` that has been through the passes that `controls` choose.
    fn run(
        &self,
        subject: &Subject<'_>,
        func: &Function,
        rules: &Arc<Rules>,
        controls: Controls,
    ) -> Result<Function, Error> {
        let passes = self.options.extensions.passes(self.backend, rules)?;
        let controls =
            Controls { disabled_passes: self.options.controls.disabled_passes.clone(), ..controls };
        let plan = Plan::new(passes, self.options.level, &controls, subject.source, None)
            .map_err(Error::in_options)?;
        let cx = Context { module: subject.module, options: &self.for_passes, statistics: None };
        let mut copy = func.clone();
        let name = &subject.module.symbols[func.symbol].name;
        let done = plan.run(std::slice::from_mut(&mut copy), 0, &cx, &mut Log::default());
        done.map(|()| copy).map_err(|(_, failure)| Error::locate(failure, subject.source, Some(name)))
    }

    /// The bundles that `subject` issues in all its calls, by the probabilities of its branches.
    fn cycles(&self, subject: &Subject<'_>, rules: &Arc<Rules>) -> Result<f64, Error> {
        let func = self.run(subject, &subject.func, rules, starting_at(FIRST_COMBINER))?;
        let cfg = Cfg::compute(&func);
        let frequencies = Frequencies::compute(&func, &cfg, &Loops::compute(&func, &cfg));
        let issues = |inst: &&tilec_mir::Inst| {
            func[**inst].opcode.is_target() && !func[**inst].flags.intersects(Flags::BUNDLED)
        };
        let each = cfg.order().iter().map(|&block| {
            f64::from(frequencies[block]) * func[block].insts.iter().filter(issues).count() as f64
        });
        Ok(subject.calls * each.sum::<f64>())
    }

    /// The rules that load and make nothing slower, each with the cycles that it saves, the best first.
    fn find(&self, subjects: &[Subject<'_>]) -> Result<Vec<(Suggestion, f64)>, Error> {
        let present = Arc::new(rules::prepare(self.backend, self.options, &mut String::new())?);
        let machine = rules::read(self.backend.rules(), &self.options.rules.loaded)?.machine;
        let mut harvest = Harvest::new(&machine, self.backend.target(), self.for_passes.features);
        for (number, subject) in subjects.iter().enumerate() {
            let only = |pass: &str| Controls { stop_after: Some(pass.into()), ..starting_at(pass) };
            let combined = self.run(subject, &subject.func, &present, only(FIRST_COMBINER))?;
            let between = Controls {
                start_after: Some(FIRST_COMBINER.into()),
                stop_before: Some(SELECTOR.into()),
                ..Controls::default()
            };
            let legal = self.run(subject, &combined, &present, between)?;
            let selected = self.run(subject, &legal, &present, only(SELECTOR))?;
            harvest.add(&combined, None, subject.module, number, subject.calls);
            harvest.add(&legal, Some(&selected), subject.module, number, subject.calls);
        }
        let mut found = tilec_suggest::suggest(&harvest, self.backend.rules()).map_err(rules::input_error)?;
        found.truncate(MOST_MEASURED);

        let before: Vec<_> = subjects.iter().map(|_| std::sync::OnceLock::new()).collect();
        let measure = |suggestion: Suggestion| {
            let mut options = self.options.clone();
            options
                .rules
                .loaded
                .push(Source::new("<suggestion>", format!("let InOrder = 1 in def : {};", suggestion.text)));
            // It does not load if it could loop with a rule that is there.
            let with_it = Arc::new(rules::prepare(self.backend, &options, &mut String::new()).ok()?);
            let saving = |&number: &usize| {
                let subject = &subjects[number];
                Some(
                    (*before[number].get_or_init(|| self.cycles(subject, &present).ok()))?
                        - self.cycles(subject, &with_it).ok()?,
                )
            };
            let saved: f64 = suggestion.functions.iter().map(saving).sum::<Option<_>>()?;
            (saved > -0.005).then_some((suggestion, saved.max(0.0)))
        };
        let mut measured: Vec<_> = found.into_par_iter().filter_map(measure).collect();
        measured.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(measured)
    }
}

fn starting_at(pass: &str) -> Controls {
    Controls { start_before: Some(pass.into()), ..Controls::default() }
}

/// How often the profile in `source` says that each function was called.
fn entry_counts(source: &Source) -> HashMap<Vec<u8>, f64> {
    let Ok(parsed) = tilec_llvm_text::parse_module(source.bytes()) else { return HashMap::new() };
    let module = parsed.module();
    let count = |body: &tilec_llvm_text::Body<'_>| {
        let global = &module.globals[body.global()];
        let line = source.text().get(global.span.start as usize..)?.lines().next()?;
        let number = line.rsplit_once(" !prof !")?.1.split(' ').next()?.parse().ok()?;
        let [_, Item::Integer(calls), ..] = module.metadata.tuple(Node(number)) else { return None };
        Some((global.name.to_vec(), *calls as f64))
    };
    parsed.bodies().iter().filter_map(count).collect()
}

fn rule_file(measured: &[(Suggestion, f64)], has_profile: bool) -> String {
    if measured.is_empty() {
        return "// No cheaper expression was found.\n".into();
    }
    let scope = if has_profile {
        "the run that was profiled"
    } else {
        "one call of each function, with guessed probabilities"
    };
    let mut text = format!(
        "// Each of these rules is proved. The savings are estimates, for {scope}.\n\nlet InOrder = 1 in {{\n"
    );
    for (index, (Suggestion { name, text: rule, places, operations, .. }, cycles)) in
        measured.iter().enumerate()
    {
        let earlier = measured[..index].iter().filter(|other| other.0.name == *name).count();
        let suffix = if earlier == 0 { String::new() } else { format!("_{}", earlier + 1) };
        let plural = if *places == 1 { "" } else { "s" };
        let _ = writeln!(
            text,
            "\n// Saves {cycles:.1} cycles and {operations:.1} operations, in {places} place{plural}.\ndef {name}{suffix} : {rule};"
        );
    }
    text + "\n}\n"
}
