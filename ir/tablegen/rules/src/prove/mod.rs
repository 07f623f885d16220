//! Checks rules against the semantics of their opcodes.
//!
//! Each alternative of a rule makes one [`Claim`] for each choice of types. Every claim is tested,
//! and one that was not tested on all its inputs goes to the solver, if there is one.

mod cases;
mod circuit;
mod claim;
mod meaning;
mod smt;
mod solver;
mod testing;

use std::fmt::Write;

use tilec_match_table::Pass;
use tilec_tablegen::Diagnostic;

use self::claim::{Claim, demand_claim, rule_claim, type_choices};
use self::solver::{Answer, BRIEFLY, Solver};
pub use self::testing::Sampler;
use self::testing::{DRAWS, Tested, test};
use crate::RuleSet;
use crate::rule::{Alternative, Outcome, Rule};

/// The most choices of types that one alternative may have and still be checked.
const MAX_TYPE_CHOICES: f64 = 3000.0;

/// How sure it is that a rule is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is right for all inputs, at every type that it matches.
    Proved,
    /// No test refutes it, but there is no solver or the solver gave up.
    Tested,
    /// Nothing is known, for this reason.
    Unchecked(String),
    /// It is wrong.
    Refuted(Diagnostic),
}

/// Checks rules one at a time.
pub struct Prover {
    solver: Option<Solver>,
}

impl Prover {
    /// A prover that uses `z3` if that is wanted and on the path.
    pub fn new(use_solver: bool) -> Self {
        Self { solver: if use_solver { Solver::start() } else { None } }
    }

    /// Whether it has a solver.
    pub fn has_solver(&self) -> bool {
        self.solver.is_some()
    }

    /// Checks one rule of `set`.
    pub fn check(&mut self, set: &RuleSet, rule: &Rule) -> Verdict {
        if let Some(reason) = rule.alternatives.iter().find_map(|shape| obstacle(set, shape)) {
            return Verdict::Unchecked(reason);
        }
        let selects = rule.passes == [Pass::Select];
        let claims = rule.alternatives.iter().flat_map(|shape| {
            type_choices(shape)
                .into_iter()
                .filter_map(move |types| rule_claim(&set.machine, shape, &types, selects))
        });
        match self.decide(&claims.collect::<Vec<_>>()) {
            Ok(Some(verdict)) => verdict,
            Ok(None) => Verdict::Refuted(rule.error(format!("rule '{}' can never apply", rule.name))),
            Err(example) => {
                Verdict::Refuted(rule.error(format!("rule '{}' is wrong", rule.name)).with(example))
            }
        }
    }

    /// Checks the `Demands` of every opcode, on which the selector's use of demanded bits rests.
    pub fn check_demands(&mut self, set: &RuleSet) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        for opcode in &set.machine.opcodes {
            if let Some(semantics) =
                opcode.semantics.as_ref().filter(|semantics| !semantics.demands.is_empty())
                && let Err(example) = self.decide(&[demand_claim(opcode, semantics)])
            {
                let message = format!("'{}' reads bits that its 'Demands' leave out", opcode.name);
                errors.push(Diagnostic { message, ..semantics.place.clone() }.with(example));
            }
        }
        errors
    }

    /// The verdict on all of `claims`, none if their premises cannot hold, or a counterexample.
    fn decide(&mut self, claims: &[Claim]) -> Result<Option<Verdict>, Diagnostic> {
        let (mut open, mut applies) = (Vec::new(), false);
        // A counterexample is easiest to read in words, and a proof easiest to find at narrow types.
        let (words, others): (Vec<_>, Vec<_>) = claims.iter().partition(|claim| claim.widest == 32);
        for draws in DRAWS {
            open.clear();
            for &claim in words.iter().chain(&others) {
                match test(claim, draws) {
                    Tested::Refuted(inputs) => return Err(counterexample(claim, &inputs)),
                    Tested::Passed { exhaustively, met_premise } => {
                        applies |= met_premise;
                        open.extend((!exhaustively).then_some(claim));
                    }
                }
            }
            if applies {
                break;
            }
        }
        open.sort_by_key(|claim| claim.widest);
        let mut is_proved = open.is_empty();
        if let Some(solver) = &mut self.solver {
            is_proved = true;
            for claim in &open {
                match solver.refute(claim) {
                    Answer::Never => {}
                    Answer::Sometimes(inputs) => return Err(counterexample(claim, &inputs)),
                    // The claims left are at wider types, and so harder still.
                    Answer::Unknown => {
                        is_proved = false;
                        break;
                    }
                }
            }
            let mut may_hold = |claim: &&Claim| {
                !matches!(solver.solve(&claim.circuit, claim.premise, BRIEFLY), Answer::Never)
            };
            applies = applies || open.iter().any(&mut may_hold);
        }
        Ok(match (is_proved, applies) {
            (true, true) => Some(Verdict::Proved),
            (true, false) => None,
            (false, true) => Some(Verdict::Tested),
            (false, false) => Some(Verdict::Unchecked("no test met its conditions".into())),
        })
    }
}

/// Why `shape` cannot be checked, if it cannot.
fn obstacle(set: &RuleSet, shape: &Alternative) -> Option<String> {
    let opcodes = |patterns: &[crate::Pattern]| -> Vec<_> {
        patterns.iter().map(|each| &set.machine.opcodes[each.opcode]).collect()
    };
    let (matched, built) = (opcodes(&shape.matched), opcodes(&shape.built));
    let classes = (0..shape.values.len())
        .filter(|&id| shape.values[id].class == id && shape.values[id].kind.is_typed());
    if matches!(shape.outcome, Outcome::Hook(_)) {
        Some("it calls a hook".into())
    } else if let Some(opcode) = matched.iter().chain(&built).find(|opcode| opcode.semantics.is_none()) {
        Some(format!("'{}' has no semantics", opcode.name))
    } else if matched.iter().filter(|opcode| opcode.touches_memory).count() > 1
        || matched[0].has_effects
            && built.last().is_none_or(|last| last.touches_memory != matched[0].touches_memory)
    {
        Some("it does more to memory than replace one access".into())
    } else if classes.map(|id| shape.types_of(id).iter().count() as f64).product::<f64>() > MAX_TYPE_CHOICES {
        Some("it has too many independent types".into())
    } else {
        None
    }
}

fn counterexample(claim: &Claim, inputs: &[i128]) -> Diagnostic {
    let mut values = Vec::new();
    claim.circuit.evaluate(inputs, &mut values);
    let mut text = String::from("counterexample");
    if !claim.types.is_empty() {
        let _ = write!(text, " at {}", claim.types);
    }
    for (variable, &input) in claim.circuit.variables.iter().zip(inputs) {
        let _ = match variable.bias {
            _ if variable.name.is_empty() => Ok(()),
            circuit::Bias::Mostly(usual) if input == usual => Ok(()),
            circuit::Bias::Mostly(0) => write!(text, "\n  {}", variable.name),
            _ => write!(text, "\n  {} = {input}", variable.name),
        };
    }
    let fault = claim.faults.iter().find(|&&(wire, _)| values[wire] != 0);
    let outcome = fault.map_or_else(|| format!("gives {}", values[claim.actual]), |fault| fault.1.into());
    Diagnostic::note(format!(
        "{text}\n  the match gives {}, but the replacement {outcome}",
        values[claim.expected]
    ))
}
