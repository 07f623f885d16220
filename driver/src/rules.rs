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
    /// Whether a rule that is not proved is an error.
    pub require_proofs: bool,
}

pub(crate) fn input_error(errors: Vec<Diagnostic>) -> Error {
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
    let (mut messages, mut prover) = (set.warnings.clone(), Prover::new(wanted.require_proofs));
    for rule in set.rules.iter().filter(|rule| rule.is_loaded) {
        let verdict = prover.check(&set, rule);
        messages.extend(objection(rule, &verdict, wanted, &prover));
    }
    let (errors, warnings): (Vec<_>, Vec<_>) = messages.into_iter().partition(is_error);
    warnings.iter().for_each(|warning| _ = writeln!(report, "{warning}"));
    if errors.is_empty() { Ok(Rules::new(Cow::Owned(tables))) } else { Err(input_error(errors)) }
}

fn is_error(message: &Diagnostic) -> bool {
    message.severity == Severity::Error
}

/// The error or warning that `verdict` calls for.
fn objection(rule: &Rule, verdict: &Verdict, wanted: &RuleOptions, prover: &Prover) -> Option<Diagnostic> {
    let name = &rule.name;
    match verdict {
        Verdict::Refuted(error) => Some(error.clone()),
        Verdict::Unchecked(reason) => {
            let severity = if wanted.require_proofs { Severity::Error } else { Severity::Warning };
            Some(Diagnostic { severity, ..rule.error(format!("rule '{name}' is unchecked, since {reason}")) })
        }
        Verdict::Tested if wanted.require_proofs && !rule.is_beyond_solver => {
            let error = rule.error(format!("rule '{name}' is only tested"));
            Some(error.with_help(match prover.has_solver() {
                true => {
                    "the solver gave up; narrow the rule's types, or set 'BeyondSolver' to settle for tests"
                }
                false => "put z3 on the path",
            }))
        }
        Verdict::Tested | Verdict::Proved => None,
    }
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

/// The rules and groups called `names`, or all if that is empty.
fn choose<'a>(set: &'a RuleSet, names: &[String]) -> Result<Vec<&'a Rule>, Error> {
    check_names(set, names)?;
    Ok(set
        .rules
        .iter()
        .filter(|rule| names.is_empty() || names.iter().any(|name| is_called(rule, name)))
        .collect())
}

/// The instructions of the rules and groups called `names`, with the types that were inferred.
pub fn show_types(options: &Options, names: &[String]) -> Result<String, Error> {
    let set = read_enabled(options.processor()?.0.rules(), &options.rules)?;
    Ok(choose(&set, names)?.iter().map(|rule| rule.types_text(&set.machine)).collect())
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
    let rules = choose(&set, names)?;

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
        messages.extend(objection(rules[index], &verdict, &options.rules, &prover));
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
            Verdict::Refuted(_) => _ = writeln!(summary, "{name}: refuted"),
        }
    }
    if !prover.has_solver() {
        summary += "z3 is not on the path, so only exhaustive tests count as proof\n";
    }
    _ = writeln!(summary, "{proved} proved, {tested} tested, {unchecked} unchecked");
    Ok(Verification { messages, summary })
}
