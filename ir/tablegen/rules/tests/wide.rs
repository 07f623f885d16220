//! Rules for a machine with 64-bit words and float registers.

use tilec_match_table::{Pass, Query, Test};
use tilec_rules::{Prover, RuleSet, Verdict};

fn load() -> RuleSet {
    let loaded = RuleSet::load(&[&[("wide.td", include_str!("wide.td"))]], "wide.td");
    loaded.unwrap_or_else(|errors| {
        panic!("{}", errors.iter().map(|each| format!("{each}\n")).collect::<String>())
    })
}

fn verdicts(group: &str, prover: &mut Prover) -> Vec<(String, Verdict)> {
    let set = load();
    let rules = set.rules.iter().filter(|rule| rule.groups == [group]);
    rules.map(|rule| (rule.name.clone(), prover.check(&set, rule))).collect()
}

#[test]
fn right_patterns_are_proved() {
    let mut prover = Prover::new(true);
    if !prover.has_solver() {
        eprintln!("z3 is not on the path, so the patterns are only tested");
    }
    let expected = if prover.has_solver() { Verdict::Proved } else { Verdict::Tested };
    let verdicts = verdicts("right", &mut prover);
    assert_eq!(verdicts.len(), 25);
    let failures: Vec<_> = verdicts.iter().filter(|each| each.1 != expected).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn wrong_patterns_are_refuted() {
    let verdicts = verdicts("wrong", &mut Prover::new(false));
    assert_eq!(verdicts.len(), 7);
    let failures: Vec<_> = verdicts.iter().filter(|each| !matches!(each.1, Verdict::Refuted(_))).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_tables_suit_the_machine() {
    let tables = load().compile().unwrap_or_else(|errors| panic!("{}", errors[0]));
    let has = |pass: Pass, name: &str| tables[pass as usize].rules.iter().any(|rule| rule.name == name);
    assert!(has(Pass::PreCombine, "shift_pair_to_sext_32") && has(Pass::PostCombine, "contract_difference"));
    assert!(!has(Pass::PreCombine, "widening_signed_mul"));
    let steps = &tables[Pass::Select as usize].steps;
    assert!(steps.iter().any(|step| matches!(step.0, Test::Within(Query::Bank, 0, 1, 1))));
}
