//! Runs one opcode on numbers, quickly enough for a search.

use tilec_match_table::TypeClass;

use super::circuit::{Bias, Circuit, Gate};
use super::datum::{Datum, LITERAL_BITS};
use super::meaning::Setting;
use crate::machine::{InstructionSet, Opcode, Role};

/// What the circuit gives in place of a result that is poison or undefined.
const NO_RESULT: i128 = 1 << 100;

/// The gates that one opcode's result depends on. The last is that result.
#[derive(Clone, Debug)]
pub struct Evaluator(Vec<Gate>);

impl InstructionSet {
    /// The evaluator of `opcode` with all its registers of type `class`, if it only computes one integer from those.
    pub fn evaluator(&self, opcode: &Opcode, class: TypeClass) -> Option<Evaluator> {
        let semantics = opcode.semantics.as_ref().filter(|semantics| !semantics.is_arbitrary())?;
        let mut roles = opcode.results.fixed.iter().chain(&opcode.inputs.fixed);
        let is_foreign =
            roles.any(|role| matches!(*role, Role::Register(bank) if bank > 0 || class != self.word));
        if is_foreign
            || opcode.is_float
            || opcode.is_variadic()
            || opcode.has_effects
            || opcode.touches_memory
            || opcode.results.least() != 1
        {
            return None;
        }
        let mut circuit = Circuit::default();
        let (setting, no) = (Setting::plain(&mut circuit), circuit.number(0));
        let input = |role: &Role| {
            let class = matches!(role, Role::Typed(_) | Role::Register(_)).then_some(class);
            Datum {
                value: circuit.variable("", class.map_or(LITERAL_BITS, TypeClass::bits), Bias::Edges),
                poison: no,
                class,
            }
        };
        let inputs: Vec<_> = opcode.inputs.fixed.iter().map(input).collect();
        let effect = circuit.instruction(opcode, semantics, &inputs, &[class], setting);
        let (invalid, nothing) = (circuit.not(effect.valid), circuit.number(NO_RESULT));
        let fails = circuit.any([invalid, effect.undefined, effect.results[0].poison]);
        let result = circuit.if_else(fails, nothing, effect.results[0].value);
        circuit.as_number(result).is_none().then(|| Evaluator::of(&circuit.gates[..=result]))
    }
}

impl Evaluator {
    fn of(gates: &[Gate]) -> Self {
        let mut is_needed = vec![false; gates.len()];
        is_needed[gates.len() - 1] = true;
        for (index, gate) in gates.iter().enumerate().rev() {
            if is_needed[index] {
                gate.rewired(|wire| {
                    is_needed[wire] = true;
                    wire
                });
            }
        }
        let (mut kept, mut places) = (Vec::new(), Vec::new());
        for (gate, is_needed) in gates.iter().zip(is_needed) {
            places.push(kept.len());
            kept.extend(is_needed.then(|| gate.rewired(|wire| places[wire])));
        }
        Self(kept)
    }

    /// How much work a run is.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// The sign-extended result, unless it is poison or undefined. `values` is scratch.
    pub fn run(&self, inputs: &[i64], values: &mut Vec<i128>) -> Option<i64> {
        values.clear();
        for gate in &self.0 {
            values.push(gate.value(|index| inputs[index].into(), values));
        }
        i64::try_from(*values.last()?).ok()
    }
}
