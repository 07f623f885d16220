//! States what must be true of the `Demands` of an opcode.

use tilec_match_table::Operator::*;
use tilec_match_table::Query;

use super::circuit::{Bias, Circuit};
use super::claim::Claim;
use super::datum::Datum;
use super::meaning::Setting;
use crate::machine::{InstructionSet, Opcode, Role};
use crate::semantics::Semantics;
use crate::term::Term;

/// The claim that the demanded bits of a result depend on no more than its `Demands` say.
pub fn demand_claim(machine: &InstructionSet, opcode: &Opcode, semantics: &Semantics) -> Claim {
    let (mut circuit, word) = (Circuit::default(), machine.word.bits());
    let (no, yes) = (circuit.number(0), circuit.number(1));
    let wanted = match opcode.has_result() {
        true => circuit.unsigned_variable("(demanded $dst)", word, Bias::Edges),
        false => circuit.number(-1),
    };
    let mut inputs = Vec::new();
    for (index, &role) in opcode.inputs.fixed.iter().enumerate() {
        let (name, class) = (format!("input {index}"), machine.register_class(role));
        let value = match role {
            Role::Literal(0, most) => circuit.unsigned_variable(name, (most + 1).ilog2(), Bias::Edges),
            Role::Literal(least, most) => circuit.variable(name, (most - least + 1).ilog2(), Bias::Edges),
            _ => circuit.variable(name, class.unwrap_or(machine.word).bits(), Bias::Edges),
        };
        inputs.push(Datum { value, poison: no, class });
    }
    // Nothing is known of the bits of a register above those of its value's type.
    let has_narrow_values = machine.register_types().iter().any(|class| class.bits() < word);
    let mut changed = inputs.clone();
    for (index, demand) in semantics.demands.iter().enumerate().take(inputs.len()) {
        let kept = circuit.term(demand, &mut |circuit, leaf| match *leaf {
            Term::Ask(Query::Demanded, 0) => wanted,
            Term::Ask(Query::Width, _) if !has_narrow_values => circuit.number(word.into()),
            Term::Ask(Query::Value, id @ 1..) if inputs[id - 1].class.is_none() => inputs[id - 1].value,
            Term::Ask(query @ (Query::KnownZeros | Query::KnownOnes), id @ 1..) => {
                circuit.fact(query, inputs[id - 1], "")
            }
            _ => circuit.variable("", word, Bias::Edges),
        });
        let noise = circuit.variable(format!("changes to input {index}"), word, Bias::Edges);
        let free = circuit.with_number(BitXor, kept, -1);
        let noise = circuit.binary(BitAnd, noise, free);
        let value = circuit.binary(BitXor, inputs[index].value, noise);
        changed[index].value = circuit.with_number(SignExtend, value, word);
    }
    let setting = Setting::plain(&mut circuit);
    let [expected, actual] = [inputs, changed].map(|inputs| {
        circuit.instruction(opcode, semantics, &inputs, &[machine.word], setting).results[0].value
    });
    let difference = circuit.binary(BitXor, expected, actual);
    let refuted = circuit.binary(BitAnd, difference, wanted);
    let outcomes = vec![(refuted, expected, actual)];
    Claim { circuit, types: String::new(), widest: word, premise: yes, refuted, faults: Vec::new(), outcomes }
}
