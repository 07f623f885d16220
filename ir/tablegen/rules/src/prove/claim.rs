//! States what must be true of a rule, at one choice of types.
//!
//! The replacement must *refine* the match: wherever the match is defined and the conditions hold,
//! the replacement is defined, and if the match is not poison, it gives the same bits.

use std::collections::HashMap;

use tilec_match_table::Operator::*;
use tilec_match_table::{Query, TypeClass};

use super::circuit::{Bias, Circuit, Wire};
use super::meaning::{Datum, Effect, Setting};
use crate::machine::{Machine, Opcode, Role, Semantics};
use crate::rule::{Alternative, Kind, Outcome, Pattern};
use crate::term::{Id, Term};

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
    pub expected: Wire,
    pub actual: Wire,
}

/// Every choice of one type for each class of `shape`.
pub fn type_choices(shape: &Alternative) -> Vec<Vec<TypeClass>> {
    let mut choices = vec![vec![TypeClass::S32; shape.types.len()]];
    let is_used = |id: Id| shape.binds(id) || shape.built.iter().any(|each| each.inputs.contains(&id));
    for class in 0..shape.types.len() {
        let mut members = shape.values.iter().enumerate().filter(|(_, value)| value.class == class);
        if members.any(|(id, value)| value.kind.is_typed() && is_used(id)) {
            let with = |choice: &Vec<TypeClass>, ty| [&choice[..class], &[ty], &choice[class + 1..]].concat();
            choices = choices
                .iter()
                .flat_map(|choice| shape.types[class].iter().map(|ty| with(choice, ty)))
                .collect();
        }
    }
    choices
}

struct Builder<'a> {
    machine: &'a Machine,
    shape: &'a Alternative,
    types: &'a [TypeClass],
    data: Vec<Option<Datum>>,
    answers: HashMap<(Query, Id), Wire>,
    premise: Wire,
    /// The size, the contents and the address of the matched memory access.
    memory: Option<(Wire, Wire, Wire)>,
}

/// The claim of `shape`, unless it matches nothing at these types. In a selection rule, the target's
/// registers hold bits and never poison.
pub fn rule_claim(
    machine: &Machine,
    shape: &Alternative,
    types: &[TypeClass],
    selects: bool,
) -> Option<Claim> {
    let mut circuit = Circuit::default();
    let (no, premise) = (circuit.number(0), circuit.number(1));
    let data = vec![None; shape.values.len()];
    let mut builder = Builder { machine, shape, types, data, answers: HashMap::new(), premise, memory: None };
    let mut significant = no;
    for pattern in shape.matched.iter().rev() {
        let effect = builder.matched(&mut circuit, pattern);
        let defined = circuit.not(effect.undefined);
        builder.assume(&mut circuit, effect.valid);
        builder.assume(&mut circuit, defined);
        significant = effect.significant;
    }
    for condition in &shape.conditions {
        let holds = builder.term(&mut circuit, condition);
        builder.assume(&mut circuit, holds);
    }
    if circuit.as_number(builder.premise) == Some(0) {
        return None;
    }
    let before = builder.datum(&mut circuit, shape.root());
    let (mut invalid, mut undefined, mut other_access) = (no, no, no);
    for pattern in &shape.built {
        let (effect, same_access) = builder.built(&mut circuit, pattern, selects);
        let (not_valid, not_same) = (circuit.not(effect.valid), circuit.not(same_access));
        (invalid, other_access) =
            (circuit.either(invalid, not_valid), circuit.either(other_access, not_same));
        undefined = circuit.either(undefined, effect.undefined);
    }
    let after =
        builder.datum(&mut circuit, if let Outcome::Replace(id) = shape.outcome { id } else { shape.root() });
    let poison = if selects { no } else { after.poison };
    let mut changed = circuit.binary(BitXor, before.value, after.value);
    changed = circuit.binary(BitAnd, changed, significant);
    if let Some(&demanded) = builder.answers.get(&(Query::Demanded, shape.root())) {
        changed = circuit.binary(BitAnd, changed, demanded);
    }
    let wrong = circuit.either(poison, changed);
    let wrong = circuit.if_else(before.poison, no, wrong);
    let wrong =
        [invalid, undefined, other_access].into_iter().fold(wrong, |rest, each| circuit.either(each, rest));
    let named = (0..shape.values.len()).filter(|&id| shape.binds(id) && !shape.values[id].name.is_empty());
    let typed = named.filter_map(|id| Some(format!("${}: {}", shape.values[id].name, builder.class(id)?)));
    Some(Claim {
        types: typed.collect::<Vec<_>>().join(", "),
        widest: (0..shape.values.len())
            .filter(|&id| shape.binds(id))
            .filter_map(|id| builder.class(id))
            .map(TypeClass::bits)
            .max()
            .unwrap_or(32),
        premise: builder.premise,
        refuted: circuit.both(builder.premise, wrong),
        faults: vec![
            (invalid, "has types or literals that its opcodes do not allow"),
            (other_access, "touches other memory"),
            (undefined, "is undefined"),
            (poison, "is poison"),
        ],
        expected: before.value,
        actual: after.value,
        circuit,
    })
}

impl Builder<'_> {
    fn assume(&mut self, circuit: &mut Circuit, fact: Wire) {
        self.premise = circuit.both(self.premise, fact);
    }

    fn class(&self, id: Id) -> Option<TypeClass> {
        let value = &self.shape.values[id];
        value.kind.is_typed().then(|| self.types[value.class])
    }

    fn name(&self, id: Id) -> String {
        let name = &self.shape.values[id].name;
        if name.is_empty() { format!("operand {id}") } else { format!("${name}") }
    }

    fn datum(&mut self, circuit: &mut Circuit, id: Id) -> Datum {
        if let Some(datum) = self.data[id] {
            return datum;
        }
        let (value, no) = (&self.shape.values[id], circuit.number(0));
        let mut datum = Datum { value: no, poison: no, class: self.class(id) };
        let width = datum.width();
        if let Some(term) = &value.computed {
            let number = self.term(circuit, term);
            datum.value = circuit.with_number(SignExtend, number, width);
        } else if let Some(number) = value.exact.map(i128::from) {
            datum.value = circuit.number(SignExtend.apply(number, width.into()));
            let fits =
                [SignExtend, ZeroExtend].iter().any(|extend| extend.apply(number, width.into()) == number);
            self.premise = if fits { self.premise } else { no };
        } else if value.kind == Kind::Predicate {
            let test = circuit.variable(self.name(id), 4, Bias::Edges);
            datum.value = circuit.with_number(ZeroExtend, test, 4);
            let exists = circuit.with_number(Less, datum.value, 10);
            self.assume(circuit, exists);
        } else {
            datum.value = circuit.variable(self.name(id), width, Bias::Edges);
            if value.kind == Kind::Register {
                datum.poison = circuit.variable(format!("{} is poison", self.name(id)), 1, Bias::Mostly(0));
            }
        }
        *self.data[id].insert(datum)
    }

    fn term(&mut self, circuit: &mut Circuit, term: &Term) -> Wire {
        circuit.term(term, &mut |circuit, leaf| match *leaf {
            Term::Ask(query, id) => self.answer(circuit, query, id),
            _ => circuit.number(0),
        })
    }

    fn answer(&mut self, circuit: &mut Circuit, query: Query, id: Id) -> Wire {
        if let Some(&wire) = self.answers.get(&(query, id)) {
            return wire;
        }
        let name = format!("({} {})", query.name(), self.name(id));
        let free = |circuit: &mut Circuit, bits: u32, bias| {
            let variable = circuit.variable(name, bits, bias);
            circuit.with_number(ZeroExtend, variable, bits)
        };
        let wire = match query {
            Query::Value => self.datum(circuit, id).value,
            Query::Width => circuit.number(self.class(id).map_or(32, TypeClass::bits).into()),
            Query::KnownZeros | Query::KnownOnes | Query::SignBits => {
                let datum = self.datum(circuit, id);
                circuit.fact(query, datum, &self.name(id))
            }
            Query::Flags => free(circuit, 5, Bias::Edges),
            Query::Demanded => free(circuit, 32, Bias::Edges),
            Query::AccessSize | Query::AccessAlign => free(circuit, 4, Bias::Edges),
            Query::HasOneUse
            | Query::InSameBlock
            | Query::InSmallLoop
            | Query::WantsSpeed
            | Query::AccessIsPlain => free(circuit, 1, Bias::Mostly(-1)),
        };
        *self.answers.entry((query, id)).or_insert(wire)
    }

    fn opcode(&self, pattern: &Pattern) -> (&Opcode, &Semantics) {
        let opcode = &self.machine.opcodes[pattern.opcode];
        (opcode, opcode.semantics.as_ref().expect("a rule is checked only if its opcodes have semantics"))
    }

    fn setting(
        &self,
        circuit: &mut Circuit,
        pattern: &Pattern,
        flags: Wire,
        poison_spreads: bool,
    ) -> Setting {
        // What a store leaves in memory may be as wide as any type.
        let stores = self.opcode(pattern).0.touches_memory;
        let result = self.class(pattern.result).unwrap_or(TypeClass::of(0, if stores { 64 } else { 8 }));
        let mut is_arbitrary = false;
        self.opcode(pattern).1.value.leaves(&mut |leaf| is_arbitrary |= *leaf == Term::Arbitrary);
        let (access_size, arbitrary) = match self.memory {
            Some((size, contents, _)) if stores => (size, contents),
            _ if is_arbitrary => (flags, circuit.variable("arbitrary bits", result.bits(), Bias::Edges)),
            _ => (flags, flags),
        };
        Setting { result, flags, arbitrary, access_size, poison_spreads }
    }

    fn matched(&mut self, circuit: &mut Circuit, pattern: &Pattern) -> Effect {
        let inputs: Vec<Datum> = pattern.inputs.iter().map(|&id| self.datum(circuit, id)).collect();
        // Flags only add poison, so a rule that never looks at them is hardest to satisfy with none.
        let mut has_flags = false;
        let asked = Term::Ask(Query::Flags, pattern.result);
        self.shape.terms().for_each(|term| term.leaves(&mut |leaf| has_flags |= *leaf == asked));
        let flags =
            if has_flags { self.answer(circuit, Query::Flags, pattern.result) } else { circuit.number(0) };
        if let Some(address) = self.opcode(pattern).1.address {
            let size = self.answer(circuit, Query::AccessSize, pattern.result);
            self.memory = Some((size, circuit.variable("memory", 64, Bias::Edges), inputs[address].value));
        }
        let mut setting = self.setting(circuit, pattern, flags, false);
        let (opcode, semantics) = self.opcode(pattern);
        // The match may make any choice of arbitrary bits, so it makes the one that the machine does.
        if pattern.result == self.shape.root() && !opcode.touches_memory {
            setting.arbitrary = inputs.first().map_or(flags, |input| input.value);
        }
        let mut effect = circuit.instruction(semantics, &inputs, setting);
        for (input, role) in inputs.iter().zip(&opcode.inputs) {
            if let &Role::Literal(least, most) = role {
                let (below, fits) = (
                    circuit.with_number(Less, input.value, least),
                    circuit.with_number(AtMost, input.value, most),
                );
                let above = circuit.not(below);
                effect.valid =
                    [above, fits].into_iter().fold(effect.valid, |all, each| circuit.both(all, each));
            }
        }
        self.data[pattern.result] = Some(effect.result);
        effect
    }

    /// What `pattern` gives, and whether any access of it is to the matched address.
    fn built(&mut self, circuit: &mut Circuit, pattern: &Pattern, selects: bool) -> (Effect, Wire) {
        let no = circuit.number(0);
        let inputs = pattern.inputs.iter().map(|&id| self.datum(circuit, id));
        let inputs: Vec<Datum> =
            inputs.map(|input| if selects { Datum { poison: no, ..input } } else { input }).collect();
        let flags = pattern.flags.as_ref().map_or(no, |flags| self.term(circuit, flags));
        let setting = self.setting(circuit, pattern, flags, true);
        let semantics = self.opcode(pattern).1;
        let same_access = match (semantics.address, self.memory) {
            (Some(address), Some((_, _, matched))) => circuit.binary(Equal, inputs[address].value, matched),
            (address, _) => circuit.number(address.is_none().into()),
        };
        let effect = circuit.instruction(semantics, &inputs, setting);
        self.data[pattern.result] = Some(effect.result);
        (effect, same_access)
    }
}

/// The claim that the demanded bits of a result depend on no more than its `Demands` say.
pub fn demand_claim(opcode: &Opcode, semantics: &Semantics) -> Claim {
    let mut circuit = Circuit::default();
    let (no, yes) = (circuit.number(0), circuit.number(1));
    let wanted = circuit.variable("(demanded $dst)", 32, Bias::Edges);
    let wanted = if opcode.result.is_some() {
        circuit.with_number(ZeroExtend, wanted, 32)
    } else {
        circuit.number(-1)
    };
    let mut inputs = Vec::new();
    for (index, &role) in opcode.inputs.iter().enumerate() {
        let (least, most) = if let Role::Literal(least, most) = role {
            (least, most)
        } else {
            (i32::MIN.into(), i32::MAX.into())
        };
        let bits = (most - least + 1).ilog2();
        let value = circuit.variable(format!("input {index}"), bits, Bias::Edges);
        let value = if least == 0 { circuit.with_number(ZeroExtend, value, bits) } else { value };
        inputs.push(Datum { value, poison: no, class: (role == Role::Word).then_some(TypeClass::S32) });
    }
    let mut changed = inputs.clone();
    for (index, demand) in semantics.demands.iter().enumerate().take(inputs.len()) {
        let kept = circuit.term(demand, &mut |circuit, leaf| match *leaf {
            Term::Ask(Query::Demanded, 0) => wanted,
            Term::Ask(Query::Width, _) => circuit.number(32),
            Term::Ask(Query::Value, id @ 1..) if inputs[id - 1].class.is_none() => inputs[id - 1].value,
            Term::Ask(query @ (Query::KnownZeros | Query::KnownOnes), id @ 1..) => {
                circuit.fact(query, inputs[id - 1], "")
            }
            _ => circuit.variable("", 32, Bias::Edges),
        });
        let noise = circuit.variable(format!("changes to input {index}"), 32, Bias::Edges);
        let free = circuit.with_number(BitXor, kept, -1);
        let noise = circuit.binary(BitAnd, noise, free);
        let value = circuit.binary(BitXor, inputs[index].value, noise);
        changed[index].value = circuit.with_number(SignExtend, value, 32);
    }
    let setting =
        Setting { result: TypeClass::S32, flags: no, arbitrary: no, access_size: no, poison_spreads: true };
    let [expected, actual] =
        [inputs, changed].map(|inputs| circuit.instruction(semantics, &inputs, setting).result.value);
    let difference = circuit.binary(BitXor, expected, actual);
    let refuted = circuit.binary(BitAnd, difference, wanted);
    Claim {
        circuit,
        types: String::new(),
        widest: 32,
        premise: yes,
        refuted,
        faults: Vec::new(),
        expected,
        actual,
    }
}
