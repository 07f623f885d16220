//! Splits a claim by the value of one constant.
//!
//! A solver struggles with a shift, product or quotient by an unknown, even one that the conditions
//! confine to a few values. With each of those values put in, little is left to solve.

use tilec_match_table::Operator::Equal;
use tilec_match_table::sign_extend;

use super::circuit::{Circuit, Gate, Wire};

/// The most cases that are worth solving one by one.
const MAX_CASES: usize = 600;

/// The values of variable `index` that may satisfy `premise`, among small numbers, small odd ones
/// shifted left, and sums and differences of two powers of two. There are none if there are too many.
pub fn likely_values(circuit: &Circuit, premise: Wire, index: usize) -> Option<Vec<i128>> {
    let bits = circuit.variables[index].bits;
    let shifted = (0..bits).flat_map(|shift| (-1..=81).step_by(2).map(move |odd| odd << shift));
    let powers = || (0..bits).map(|shift| 1 << shift);
    let pairs = powers().flat_map(|a| powers().flat_map(move |b| [a + b, a - b]));
    let mut values: Vec<i128> =
        (0..=64).chain(shifted).chain(pairs).map(|value| sign_extend(value, bits)).collect();
    values.sort_unstable();
    values.dedup();
    let (mut known, candidates) = (Vec::<Option<i128>>::new(), values.len());
    values.retain(|&value| {
        known.clear();
        for &gate in &circuit.gates[..=premise] {
            known.push(match gate {
                Gate::Number(number) => Some(number),
                Gate::Variable(other) => (other == index).then_some(value),
                Gate::Binary(operator, a, b) => known[a].zip(known[b]).map(|(a, b)| operator.apply(a, b)),
                Gate::IfElse(test, a, b) => match known[test] {
                    Some(test) => known[if test != 0 { a } else { b }],
                    None => known[a].filter(|_| known[a] == known[b]),
                },
                Gate::Float(..) => None,
            });
        }
        known[premise] != Some(0)
    });
    (values.len() <= MAX_CASES.min(candidates / 2)).then_some(values)
}

/// A copy of `circuit` in which variable `index` is `value`, and the copy of `goal`.
pub fn with_value(circuit: &Circuit, goal: Wire, index: usize, value: i128) -> (Circuit, Wire) {
    let (mut copy, mut wires) = (Circuit::default(), Vec::new());
    let variables: Vec<Wire> =
        circuit.variables.iter().map(|each| copy.variable("", each.bits, each.bias)).collect();
    for &gate in &circuit.gates[..=goal] {
        wires.push(match gate {
            Gate::Number(number) => copy.number(number),
            Gate::Variable(other) if other == index => copy.number(value),
            Gate::Variable(other) => variables[other],
            Gate::Binary(operator, a, b) => copy.binary(operator, wires[a], wires[b]),
            Gate::IfElse(test, a, b) => copy.if_else(wires[test], wires[a], wires[b]),
            Gate::Float(operator, width, operands) => {
                copy.float(operator, width, operands.map(|wire| wires[wire]))
            }
        });
    }
    (copy, wires[goal])
}

/// A copy of `circuit`, with a gate that is `goal` only where variable `index` is none of `values`.
pub fn without_values(circuit: &Circuit, goal: Wire, index: usize, values: &[i128]) -> (Circuit, Wire) {
    let mut copy = circuit.clone();
    let variable = copy.gates.iter().position(|&gate| gate == Gate::Variable(index)).unwrap_or_default();
    let goal = values.iter().fold(goal, |goal, &value| {
        let (is_covered, no) = (copy.with_number(Equal, variable, value), copy.number(0));
        copy.if_else(is_covered, no, goal)
    });
    (copy, goal)
}
