//! Puts questions to `z3`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tilec_match_table::{Operator, sign_extend};

use super::cases::{likely_values, with_value, without_values};
use super::circuit::{Circuit, Gate, Wire};
use super::claim::Claim;
use super::smt::{formula, has_floats, has_products};

/// The work allowed for one question, in the solver's own units. Unlike a time limit, this gives
/// the same answers on every machine.
pub const BRIEFLY: u32 = 400_000;
const AT_LENGTH: u32 = 2_500_000;
/// For sums, shifts and logic alone, on which more work is likely to pay.
const PATIENTLY: u32 = 60_000_000;

pub enum Answer {
    Never,
    /// With these values of the variables.
    Sometimes(Vec<i128>),
    Unknown,
}

/// A running solver.
pub struct Solver {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Solver {
    /// Starts one, if `z3` is on the path.
    pub fn start() -> Option<Self> {
        let mut command = Command::new("z3");
        let mut process = command
            .arg("-in")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .ok()?;
        Some(Self { replies: BufReader::new(process.stdout.take()?), process })
    }

    /// Looks for a counterexample to `claim`.
    pub fn refute(&mut self, claim: &Claim) -> Answer {
        let mut answer = self.solve(&claim.circuit, claim.refuted, BRIEFLY);
        for index in 0..claim.circuit.variables.len() {
            if matches!(answer, Answer::Unknown) && claim.circuit.variables[index].bits > 5 {
                answer = self.refute_by_cases(claim, index);
            }
        }
        if matches!(answer, Answer::Unknown) {
            let is_hard =
                |gate: &Gate| matches!(gate, Gate::Binary(Operator::Times | Operator::Quotient, ..));
            let limit = if claim.circuit.gates.iter().any(is_hard) { AT_LENGTH } else { PATIENTLY };
            self.solve(&claim.circuit, claim.refuted, limit)
        } else {
            answer
        }
    }

    fn refute_by_cases(&mut self, claim: &Claim, index: usize) -> Answer {
        let Some(values) = likely_values(&claim.circuit, claim.premise, index) else {
            return Answer::Unknown;
        };
        let (circuit, applies_elsewhere) = without_values(&claim.circuit, claim.premise, index, &values);
        if !matches!(self.solve(&circuit, applies_elsewhere, AT_LENGTH), Answer::Never) {
            return Answer::Unknown;
        }
        for value in values {
            let (circuit, refuted) = with_value(&claim.circuit, claim.refuted, index, value);
            match self.solve(&circuit, refuted, AT_LENGTH) {
                Answer::Never => {}
                Answer::Sometimes(mut inputs) => {
                    inputs[index] = value;
                    return Answer::Sometimes(inputs);
                }
                Answer::Unknown => return Answer::Unknown,
            }
        }
        Answer::Never
    }

    /// Whether `goal` can be other than zero.
    pub fn solve(&mut self, circuit: &Circuit, goal: Wire, mut limit: u32) -> Answer {
        if circuit.as_number(goal) == Some(0) {
            return Answer::Never;
        }
        let has_products = has_products(circuit);
        if (has_products || has_floats(circuit))
            && self.check(&formula(circuit, goal, true), limit) == Some(false)
        {
            return Answer::Never;
        }
        if has_products {
            // With real multipliers, the solver answers soon or not at all.
            limit = BRIEFLY;
        }
        match self.check(&formula(circuit, goal, false), limit) {
            Some(false) => Answer::Never,
            Some(true) => self.model(circuit).map_or(Answer::Unknown, Answer::Sometimes),
            None => Answer::Unknown,
        }
    }

    fn check(&mut self, formula: &str, limit: u32) -> Option<bool> {
        // An error comes before the verdict, and so makes it unknown.
        match self.ask(&format!("(reset)\n(set-option :rlimit {limit})\n{formula}(check-sat)"))?.trim() {
            "sat" => Some(true),
            "unsat" => Some(false),
            _ => None,
        }
    }

    fn model(&mut self, circuit: &Circuit) -> Option<Vec<i128>> {
        let value = |(index, variable): (usize, &super::circuit::Variable)| {
            let reply = self.ask(&format!("(get-value (v{index}))"))?;
            let (radix, digits) = reply.split_once('#')?.1.split(')').next()?.split_at_checked(1)?;
            let number = u128::from_str_radix(digits, if radix == "x" { 16 } else { 2 }).ok()?;
            Some(sign_extend(number as i128, variable.bits))
        };
        circuit.variables.iter().enumerate().map(value).collect()
    }

    fn ask(&mut self, commands: &str) -> Option<String> {
        self.process.stdin.as_mut()?.write_all(format!("{commands}\n(echo \"end\")\n").as_bytes()).ok()?;
        let mut reply = String::new();
        while !reply.ends_with("end\n") {
            self.replies.read_line(&mut reply).ok().filter(|&length| length > 0)?;
        }
        reply.strip_suffix("end\n").map(String::from)
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}
