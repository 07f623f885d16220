//! Tests of all built-in rules at once, on random machine IR in the shape of each pattern.

mod examples;
mod interpreter;
mod naive;
mod semantics;

use std::borrow::Cow;
use std::collections::HashSet;

use tilec_combine::{post_combine, pre_combine};
use tilec_matcher::{RulePass, Rules, probe};
use tilec_mir::{Context, OptLevel, Options, Statistics};
use tilec_pass_manager::Backend;
use tilec_rules::{Form, Prover, RuleSet, Sampler, Verdict};
use tilec_select::select;

use examples::{Example, Likeness};

/// The known bits that a rule needs may come up in only one example of a thousand.
const MAX_TRIES: usize = 20_000;
/// Each rule that never fires takes all its tries.
const MAX_REPORTED: usize = 10;
const EXAMPLES_OF_A_FORM: usize = 60;

struct Fixture {
    backend: &'static dyn Backend,
    set: RuleSet,
    tables: Rules,
    options: Options,
    sampler: Sampler,
}

impl Fixture {
    fn new() -> Self {
        let backend = tilec::backend("tilepro").unwrap();
        let features = backend.target().processors.iter().fold(0, |all, cpu| all | cpu.features);
        Self {
            backend,
            set: tilec::rules::read(backend.rules(), &[]).unwrap(),
            tables: Rules::new(Cow::Borrowed(backend.rules().tables)),
            options: Options { features, ..Options::default() },
            sampler: Sampler(5),
        }
    }

    fn example(&mut self, form: &Form, likeness: Likeness) -> Option<Example> {
        Example::draw(self.backend.target(), &self.set.machine, &form.shape, likeness, &mut self.sampler)
    }

    /// Whether the real pass applies the rule of `form` to one more example of it.
    fn fires(&mut self, form: &Form, pass: RulePass) -> bool {
        let Some(Example { module, mut func, .. }) = self.example(form, Likeness::Exact) else {
            return false;
        };
        let statistics = Statistics::default();
        let cx = Context { module: &module, options: &self.options, statistics: Some(&statistics) };
        match pass {
            RulePass::PreCombine => pre_combine(&mut func, &cx, &self.tables),
            RulePass::PostCombine => post_combine(&mut func, &cx, &self.tables),
            // What feeds the pattern need not be legal.
            RulePass::Select => _ = select(&mut func, &cx, &self.tables),
        }
        statistics.into_counts().contains_key(&format!("{}.{}", pass.name(), self.set.rules[form.rule].name))
    }
}

/// A rule that never fires is hidden by a better one, or by constant folding.
#[test]
fn every_rule_fires() {
    let mut fixture = Fixture::new();
    let forms = RulePass::ALL.map(|pass| (pass, fixture.set.forms(pass)));
    let mut idle = Vec::new();
    for rule in 0..fixture.set.rules.len() {
        let all = forms.iter().flat_map(|(pass, forms)| forms.iter().map(move |form| (form, *pass)));
        let own: Vec<_> = all.filter(|(form, _)| form.rule == rule).collect();
        // A combine that suits any target may have nothing to build on this one.
        if !own.is_empty()
            && !own.iter().cycle().take(MAX_TRIES).any(|&(form, pass)| fixture.fires(form, pass))
        {
            idle.push(fixture.set.rules[rule].name.clone());
        }
        if idle.len() == MAX_REPORTED {
            break;
        }
    }
    assert!(idle.is_empty(), "these rules never fire:\n{}", idle.join("\n"));
}

#[test]
fn tables_agree_with_a_naive_matcher() {
    let mut fixture = Fixture::new();
    for pass in RulePass::ALL {
        let forms = fixture.set.forms(pass);
        let (mut applied, mut missed) = (HashSet::new(), 0);
        for form in forms.iter().flat_map(|form| [form; EXAMPLES_OF_A_FORM]) {
            let Some(mut example) = fixture.example(form, Likeness::Rough) else { continue };
            let demanded = fixture.sampler.draw(32, &[]) as u32 as u64;
            let level = if fixture.sampler.below(8) == 0 { OptLevel::O1 } else { OptLevel::O2 };
            let features = if fixture.sampler.below(4) == 0 { 0 } else { fixture.options.features };
            let options = Options { level, features, ..Options::default() };

            let expected = naive::rewrite(&fixture.set, &forms, &example, &options, demanded);
            let cx = Context { module: &example.module, options: &options, statistics: None };
            let actual = probe(&mut example.func, &cx, &fixture.tables, pass, example.root, demanded)
                .map(|applied| naive::describe(&example.func, &applied));
            assert_eq!(actual, expected, "in {}, reading {demanded:#x} of\n{}", pass.name(), example.text);
            match expected {
                Some((rule, _)) => _ = applied.insert(rule),
                None => missed += 1,
            }
        }
        // Agreement means little unless the examples fall on both sides of most patterns.
        let rules: HashSet<_> = forms.iter().map(|form| form.rule).collect();
        assert!(
            applied.len() * 4 > rules.len() * 3,
            "only {} of {} rules applied",
            applied.len(),
            rules.len()
        );
        assert!(missed > 100, "only {missed} examples matched nothing");
    }
}

/// Proof needs a solver, and is left to `tilec --verify-rules`.
#[test]
fn testing_refutes_no_rule() {
    let (set, mut prover) = (Fixture::new().set, Prover::new(false));
    assert_eq!(prover.check_demands(&set), []);
    for rule in &set.rules {
        match prover.check(&set, rule) {
            Verdict::Proved | Verdict::Tested => {}
            Verdict::Refuted(error) => panic!("{error}"),
            Verdict::Unchecked(reason) => panic!("{} is unchecked, since {reason}", rule.name),
        }
    }
}
