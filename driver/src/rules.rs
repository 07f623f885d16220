//! The rules of a run: those that are built in, and those that the user loads, checks or lists.

use std::borrow::Cow;
use std::fmt::Write;
use std::sync::Mutex;

use tilec_diagnostics::{Diagnostic, Severity, Source, closest_name};
use tilec_matcher::{Library, RulePass, Rules};
use tilec_pass_manager::Backend;
use tilec_rules::{Prover, Rule, RuleSet, Verdict};

use crate::{Error, ErrorKind, Options};

/// What the user can change about the rules.
#[derive(Clone, Debug, Default)]
pub struct RuleOptions {
    /// TableGen files with more rules.
    pub loaded: Vec<Source>,
    /// Rules and groups that must not apply.
    pub disabled: Vec<String>,
    /// Whether each test of each rule is reported on standard error.
    pub trace: bool,
}

fn input_error(errors: Vec<Diagnostic>) -> Error {
    let first = errors.into_iter().reduce(Diagnostic::with);
    Error::new(ErrorKind::Input, first.unwrap_or_else(|| Diagnostic::error("the rules are wrong")))
}

/// The built-in rules, then the `loaded` ones.
pub fn read(library: &Library, loaded: &[Source]) -> Result<RuleSet, Error> {
    let mut set = RuleSet::load(library.files, library.root).map_err(input_error)?;
    if !loaded.is_empty() {
        // They see the definitions but not the built-in rules, so any name is free for them.
        set.extend(library.files, library.definitions, loaded).map_err(input_error)?;
    }
    Ok(set)
}

/// Whether `name` is that of `rule` or of a group that holds it.
fn is_called(rule: &Rule, name: &str) -> bool {
    rule.name == name || rule.groups.iter().any(|group| group == name) || rule.is_loaded && name == "loaded"
}

fn check_names(set: &RuleSet, names: &[String]) -> Result<(), Error> {
    let known = set.rules.iter().flat_map(|rule| rule.groups.iter().chain([&rule.name])).map(String::as_str);
    let unknown = names.iter().find(|name| !set.rules.iter().any(|rule| is_called(rule, name)));
    unknown.map_or(Ok(()), |name| Err(unknown_rule(name, known)))
}

/// All rules but the disabled ones, which then cannot overlap or loop with a loaded one.
fn read_enabled(library: &Library, wanted: &RuleOptions) -> Result<RuleSet, Error> {
    let mut set = read(library, &wanted.loaded)?;
    check_names(&set, &wanted.disabled)?;
    set.rules.retain(|rule| !wanted.disabled.iter().any(|name| is_called(rule, name)));
    Ok(set)
}

/// The tables to run. Warnings about loaded rules are added to `report`.
pub(crate) fn prepare(backend: &dyn Backend, options: &Options, report: &mut String) -> Result<Rules, Error> {
    let (library, wanted) = (backend.rules(), &options.rules);
    let mut rules = Rules::new(Cow::Borrowed(library.tables));
    if !wanted.loaded.is_empty() {
        rules = compile_loaded(library, wanted, report)?;
    } else if let Some(name) = wanted.disabled.iter().find(|name| !rules.disable(name)) {
        return Err(unknown_rule(name, rules.names()));
    }
    rules.traced = wanted.trace.then(|| options.controls.print_functions.clone());
    Ok(rules)
}

fn compile_loaded(library: &Library, wanted: &RuleOptions, report: &mut String) -> Result<Rules, Error> {
    let set = read_enabled(library, wanted)?;
    let tables = set.compile().map_err(input_error)?;
    let (mut warnings, mut prover) = (set.warnings.clone(), Prover::new(false));
    for rule in set.rules.iter().filter(|rule| rule.is_loaded) {
        if let Verdict::Refuted(error) = prover.check(&set, rule) {
            warnings.push(Diagnostic { severity: Severity::Warning, ..error });
        }
    }
    warnings.iter().for_each(|warning| _ = writeln!(report, "{warning}"));
    Ok(Rules::new(Cow::Owned(tables)))
}

fn unknown_rule<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    let hint = closest_name(name, known).map(|close| format!("; did you mean `{close}`?"));
    Error::in_options(format!("there is no rule or group `{name}`{}", hint.unwrap_or_default()))
}

/// The match table of each of `passes`, or of all if that is empty.
pub fn list(options: &Options, passes: &[String]) -> Result<String, Error> {
    let backend = options.processor()?.0;
    let rules = prepare(backend, options, &mut String::new())?;
    let is_wanted = |pass: &RulePass| passes.is_empty() || passes.iter().any(|name| name == pass.name());
    let listing =
        |pass: RulePass| format!("table {}\n{}", pass.name(), rules.listing(pass, backend.target()));
    Ok(RulePass::ALL.into_iter().filter(is_wanted).map(listing).collect())
}

/// What `--verify-rules` found.
#[derive(Debug)]
pub struct Verification {
    /// The warnings, the overlaps and loops, and an error with a counterexample for each wrong rule.
    pub messages: Vec<Diagnostic>,
    /// A line for each rule that is not proved, then the totals.
    pub summary: String,
}

/// Checks the rules and groups called `names`, or all if that is empty. `loaded` names the user's.
pub fn verify(options: &Options, names: &[String]) -> Result<Verification, Error> {
    let set = read_enabled(options.processor()?.0.rules(), &options.rules)?;
    check_names(&set, names)?;
    let is_wanted = |rule: &&Rule| names.is_empty() || names.iter().any(|name| is_called(rule, name));
    let rules: Vec<_> = set.rules.iter().filter(is_wanted).collect();

    let (waiting, verdicts) = (Mutex::new(rules.iter().enumerate()), Mutex::new(Vec::new()));
    let work = |prover: &mut Prover| {
        while let Some((index, rule)) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
            let verdict = prover.check(&set, rule);
            _ = verdicts.lock().map(|mut verdicts| verdicts.push((index, verdict)));
        }
    };
    let (mut prover, mut messages) = (Prover::new(true), set.warnings.clone());
    messages.extend(set.compile().err().unwrap_or_default());
    std::thread::scope(|scope| {
        (1..crate::parallel::count_threads(options.threads, rules.len()))
            .for_each(|_| _ = scope.spawn(|| work(&mut Prover::new(true))));
        if names.is_empty() {
            messages.extend(prover.check_demands(&set));
        }
        work(&mut prover);
    });
    let mut verdicts = verdicts.into_inner().unwrap_or_default();
    verdicts.sort_by_key(|&(index, _)| index);

    let (mut summary, mut proved, mut tested, mut unchecked) = (String::new(), 0, 0, 0);
    for (index, verdict) in verdicts {
        let name = &rules[index].name;
        match verdict {
            Verdict::Proved => proved += 1,
            Verdict::Tested => {
                tested += 1;
                if prover.has_solver() {
                    _ = writeln!(summary, "{name}: only tested, since the solver gave up");
                }
            }
            Verdict::Unchecked(reason) => {
                unchecked += 1;
                _ = writeln!(summary, "{name}: unchecked, since {reason}");
            }
            Verdict::Refuted(error) => {
                messages.push(error);
                _ = writeln!(summary, "{name}: refuted");
            }
        }
    }
    if !prover.has_solver() {
        summary += "z3 is not on the path, so only exhaustive tests count as proof\n";
    }
    _ = writeln!(summary, "{proved} proved, {tested} tested, {unchecked} unchecked");
    Ok(Verification { messages, summary })
}
