//! Checks rules against the semantics of their opcodes.
//!
//! Each alternative of a rule makes one [`Claim`] for each choice of types. Every claim is tested,
//! and one that was not tested on all its inputs goes to the solver, if there is one.

mod cases;
mod circuit;
mod claim;
mod datum;
mod demands;
mod evaluator;
mod meaning;
mod sides;
mod smt;
mod solver;
mod testing;

use std::fmt::Write;

use tilec_match_table::Pass;
use tilec_tablegen::Diagnostic;

use self::claim::{Claim, match_claim, readings, rule_claim, type_choices, used_classes};
use self::demands::demand_claim;
pub use self::evaluator::Evaluator;
use self::solver::{Answer, BRIEFLY, Solver};
pub use self::testing::Sampler;
use self::testing::{DRAWS, Tested, test};
use crate::RuleSet;
use crate::machine::InstructionSet;
use crate::rule::{Alternative, Outcome, Rule};

/// The most choices of types that one alternative may have and still be checked.
const MAX_TYPE_CHOICES: f64 = 3000.0;
/// A counterexample is easiest to read at this width.
const FAMILIAR_WIDTH: u32 = 32;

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
        if let Some(reason) = rule.alternatives.iter().find_map(|shape| obstacle(&set.machine, shape)) {
            return Verdict::Unchecked(reason);
        }
        let selects = rule.passes == [Pass::Select];
        let mut claims = Vec::new();
        for shape in &rule.alternatives {
            for types in type_choices(shape) {
                let each = readings(&set.machine, shape).into_iter();
                let each =
                    each.filter_map(|reading| rule_claim(&set.machine, shape, &types, reading, selects));
                claims.extend(self.likeliest(each.collect()));
            }
        }
        match self.decide(&claims) {
            Ok(Some(verdict)) => verdict,
            Ok(None) => Verdict::Refuted(rule.error(format!("rule '{}' can never apply", rule.name))),
            Err(example) => {
                Verdict::Refuted(rule.error(format!("rule '{}' is wrong", rule.name)).with(example))
            }
        }
    }

    /// Of one claim under several readings of its match, the first that nothing refutes, or else the first.
    fn likeliest(&mut self, mut claims: Vec<Claim>) -> Option<Claim> {
        let passes = |&at: &usize| !matches!(test(&claims[at], DRAWS[0]), Tested::Refuted(_));
        let open: Vec<usize> = (0..claims.len()).filter(|_| claims.len() > 1).filter(passes).collect();
        let mut is_proved = |&at: &usize| {
            let solver = self.solver.as_mut().filter(|_| open.len() > 1);
            solver.is_some_and(|solver| {
                matches!(solver.solve(&claims[at].circuit, claims[at].refuted, BRIEFLY), Answer::Never)
            })
        };
        // A later reading uses more of the freedom, which a rule that asks for it usually needs.
        let chosen = open.iter().rev().copied().find(&mut is_proved).or(open.first().copied());
        (!claims.is_empty()).then(|| claims.swap_remove(chosen.unwrap_or(0)))
    }

    /// Checks the `Demands` of every opcode, on which the selector's use of demanded bits rests.
    pub fn check_demands(&mut self, set: &RuleSet) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        for opcode in &set.machine.opcodes {
            if let Some(semantics) =
                opcode.semantics.as_ref().filter(|semantics| !semantics.demands.is_empty())
                && let Err(example) = self.decide(&[demand_claim(&set.machine, opcode, semantics)])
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
        let (words, others): (Vec<_>, Vec<_>) =
            claims.iter().partition(|claim| claim.widest == FAMILIAR_WIDTH);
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
        // A proof is easiest to find at narrow types.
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

/// The types and values of an input that `shape` matches, in words, unless tests find none.
pub(crate) fn example_of(machine: &InstructionSet, shape: &Alternative) -> Option<String> {
    let accesses = shape.matched.iter().filter(|each| machine.opcodes[each.opcode].touches_memory).count();
    if shape.matched.iter().any(|each| machine.opcodes[each.opcode].semantics.is_none())
        || accesses > 1
        || has_too_many_types(shape)
    {
        return Some(format!(" at {}", shape.types_of(shape.root())));
    }
    let mut claims: Vec<Claim> =
        type_choices(shape).iter().filter_map(|types| match_claim(machine, shape, types)).collect();
    claims.sort_by_key(|claim| claim.widest != FAMILIAR_WIDTH);
    claims.iter().find_map(|claim| match test(claim, DRAWS[0]) {
        Tested::Refuted(inputs) => Some(describe_inputs(claim, &inputs)),
        Tested::Passed { .. } => None,
    })
}

fn has_too_many_types(shape: &Alternative) -> bool {
    used_classes(shape).map(|class| shape.types[class].iter().count() as f64).product::<f64>()
        > MAX_TYPE_CHOICES
}

/// Why `shape` cannot be checked, if it cannot.
fn obstacle(machine: &InstructionSet, shape: &Alternative) -> Option<String> {
    let opcodes = |patterns: &[crate::Pattern]| -> Vec<_> {
        patterns.iter().map(|each| &machine.opcodes[each.opcode]).collect()
    };
    let (matched, built) = (opcodes(&shape.matched), opcodes(&shape.built));
    let accesses =
        |opcode: &&&crate::Opcode| opcode.semantics.as_ref().is_some_and(|each| each.address.is_some());
    if matches!(shape.outcome, Outcome::Hook(_)) {
        Some("it calls a hook".into())
    } else if let Some(opcode) = matched.iter().chain(&built).find(|opcode| opcode.semantics.is_none()) {
        Some(format!("'{}' has no semantics", opcode.name))
    } else if shape.is_approximate {
        Some("it needs a fast-math flag that has no exact meaning".into())
    } else if matched.iter().filter(accesses).count() > 1
        || matched[0].has_effects && built.last().is_none_or(|last| accesses(&last) != accesses(&&matched[0]))
    {
        Some("it does more to memory than replace one access".into())
    } else if has_too_many_types(shape) {
        Some("it has too many independent types".into())
    } else {
        None
    }
}

/// The types of `claim`, and a line for each of `inputs` that is worth a mention.
fn describe_inputs(claim: &Claim, inputs: &[i128]) -> String {
    let mut text = if claim.types.is_empty() { String::new() } else { format!(" at {}", claim.types) };
    for (variable, &input) in claim.circuit.variables.iter().zip(inputs) {
        let _ = match variable.bias {
            _ if variable.name.is_empty() => Ok(()),
            circuit::Bias::Mostly(usual) if input == usual => Ok(()),
            circuit::Bias::Mostly(0) if variable.bits == 1 => write!(text, "\n  {}", variable.name),
            circuit::Bias::Mostly(0) => {
                let lanes =
                    (0..variable.bits).filter(|lane| input >> lane & 1 == 1).map(|lane| lane.to_string());
                write!(text, "\n  {} in lane {}", variable.name, lanes.collect::<Vec<_>>().join(", "))
            }
            _ if variable.is_unsigned => {
                write!(text, "\n  {} = {}", variable.name, input & !(-1 << variable.bits))
            }
            _ => write!(text, "\n  {} = {input}", variable.name),
        };
    }
    text
}

fn counterexample(claim: &Claim, inputs: &[i128]) -> Diagnostic {
    let mut values = Vec::new();
    claim.circuit.evaluate(inputs, &mut values);
    let differing = claim.outcomes.iter().position(|&(differs, ..)| values[differs] != 0).unwrap_or(0);
    let (_, expected, actual) = claim.outcomes[differing];
    let fault = claim.faults.iter().find(|&&(wire, _)| values[wire] != 0);
    let outcome = fault.map_or_else(|| format!("gives {}", values[actual]), |fault| fault.1.into());
    let which = if claim.outcomes.len() > 1 { format!("in result {differing}, ") } else { String::new() };
    Diagnostic::note(format!(
        "counterexample{}\n  {which}the match gives {}, but the replacement {outcome}",
        describe_inputs(claim, inputs),
        values[expected]
    ))
}
