//! States what must be true of a rule, at one choice of types.
//!
//! The replacement must *refine* the match: wherever the match is defined and the conditions hold,
//! the replacement is defined, and each lane that the match does not make poison has the same bits.

use tilec_match_table::Operator::*;
use tilec_match_table::{Query, TypeClass};

use super::circuit::{Circuit, Wire};
use super::datum::Datum;
use super::sides::{Reading, Sides};
use crate::machine::InstructionSet;
use crate::rule::{Alternative, Kind};
use crate::term::Id;

/// A formula that no values of its variables may refute.
pub struct Claim {
    pub circuit: Circuit,
    /// The types that it is about, in words.
    pub types: String,
    /// The width of the widest of those.
    pub widest: u32,
    /// Whether the rule applies.
    pub premise: Wire,
    /// Whether it applies and is wrong.
    pub refuted: Wire,
    /// The ways to be wrong, besides giving other bits.
    pub faults: Vec<(Wire, &'static str)>,
    /// For each result: whether it differs, what the match gives, and what the replacement does.
    pub outcomes: Vec<(Wire, Wire, Wire)>,
}

/// The classes of `shape` that some operand with a type is in.
pub fn used_classes(shape: &Alternative) -> impl Iterator<Item = usize> {
    let is_used = |id: Id| {
        shape.binds(id) || shape.builder(id).is_some() || shape.read_by_replacement().any(|read| read == id)
    };
    (0..shape.types.len()).filter(move |&class| {
        shape
            .values
            .iter()
            .enumerate()
            .any(|(id, value)| value.class == class && value.kind.is_typed() && is_used(id))
    })
}

/// Every choice of one type for each class of `shape`.
pub fn type_choices(shape: &Alternative) -> Vec<Vec<TypeClass>> {
    let mut choices = vec![vec![TypeClass::S1; shape.types.len()]];
    for class in used_classes(shape) {
        let with = |choice: &Vec<TypeClass>, ty| [&choice[..class], &[ty], &choice[class + 1..]].concat();
        choices =
            choices.iter().flat_map(|choice| shape.types[class].iter().map(|ty| with(choice, ty))).collect();
    }
    choices
}

/// The ways in which the match of `shape` is free to run. The rule need refine only one of them.
pub fn readings(machine: &InstructionSet, shape: &Alternative) -> Vec<Reading> {
    let mut readings = vec![Reading::Plain];
    if (0..shape.values.len()).any(|id| shape.values[id].kind == Kind::Undef && shape.binds(id)) {
        readings.extend([Reading::UndefIsOnes, Reading::UndefIsAsBuilt]);
    }
    let fusions = shape.matched.iter().filter_map(|each| machine.opcodes[each.opcode].semantics.as_ref());
    readings
        .extend((0..fusions.map(|semantics| semantics.fused.len()).max().unwrap_or(0)).map(Reading::Fused));
    readings
}

/// The claim of `shape`, unless it matches nothing at these types. In a selection rule, the target's
/// registers hold bits and never poison.
pub fn rule_claim(
    machine: &InstructionSet,
    shape: &Alternative,
    types: &[TypeClass],
    reading: Reading,
    selects: bool,
) -> Option<Claim> {
    let mut sides = Sides::new(machine, shape, types, reading, selects);
    let matched = sides.run_match()?;
    let mut faults = sides.run_replacement();
    let results = &shape.matched[0].results;
    let after: Vec<Datum> = results.iter().map(|&id| sides.replacement(id)).collect();
    let before = sides.root_choosing(after[0].value).unwrap_or(matched);
    let (mut outcomes, mut poisons) = (Vec::new(), Vec::new());
    for (index, (&old, new)) in before.results.iter().zip(after).enumerate() {
        let mut compared = sides.kept_bits(results[index]);
        let demanded = sides.asked(Query::Demanded, results[index]);
        let circuit = &mut sides.circuit;
        let [excused, poison] = [old, new].map(|datum| circuit.poison_bits(datum));
        let relied_on = circuit.with_number(BitXor, excused, -1);
        poisons.push(circuit.binary(BitAnd, poison, relied_on));
        for mask in [relied_on].into_iter().chain(demanded).chain((index == 0).then_some(before.significant))
        {
            compared = circuit.binary(BitAnd, compared, mask);
        }
        let changed = circuit.binary(BitXor, old.value, new.value);
        outcomes.push((circuit.binary(BitAnd, changed, compared), old.value, new.value));
    }
    faults.push((sides.circuit.any(poisons), "is poison"));
    let wrong = sides.circuit.any(outcomes.iter().map(|each| each.0).chain(faults.iter().map(|each| each.0)));
    let refuted = sides.circuit.both(sides.premise, wrong);
    Some(Claim { refuted, faults, outcomes, ..about_match(sides, shape) })
}

/// The claim that nothing matches `shape` at these types, unless that is plain.
pub fn match_claim(machine: &InstructionSet, shape: &Alternative, types: &[TypeClass]) -> Option<Claim> {
    let mut sides = Sides::new(machine, shape, types, Reading::Plain, false);
    sides.run_match()?;
    Some(about_match(sides, shape))
}

fn about_match(sides: Sides<'_>, shape: &Alternative) -> Claim {
    let typed = || {
        (0..shape.values.len()).filter(|&id| shape.binds(id)).filter_map(|id| Some((id, sides.class(id)?)))
    };
    let named = typed().filter(|&(id, _)| !shape.values[id].name.is_empty());
    Claim {
        types: named
            .map(|(id, class)| format!("{}: {class}", shape.name_of(id)))
            .collect::<Vec<_>>()
            .join(", "),
        widest: typed().map(|(_, class)| class.bits()).max().unwrap_or(0),
        premise: sides.premise,
        refuted: sides.premise,
        faults: Vec::new(),
        outcomes: Vec::new(),
        circuit: sides.circuit,
    }
}
