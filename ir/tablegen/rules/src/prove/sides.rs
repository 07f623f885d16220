//! Runs the match of a rule and its replacement on the same unknown inputs.

use std::collections::HashMap;

use tilec_match_table::Operator::*;
use tilec_match_table::{Query, TypeClass};

use super::circuit::{Bias, Circuit, Wire};
use super::datum::{Datum, LITERAL_BITS};
use super::meaning::{Effect, Setting};
use crate::machine::{InstructionSet, Opcode, Role};
use crate::rule::{Alternative, Kind, Pattern};
use crate::semantics::Semantics;
use crate::term::{Id, Term};

/// How many flags an integer operation can have, and where the fast-math flags are. `Rules.td` names them.
const INTEGER_FLAGS: u32 = 5;
const FAST_MATH_FLAGS: std::ops::Range<u32> = 14..21;
const CONTRACT: i128 = 1 << 18;
/// The fast-math flags that allow other results, rather than promise something of the inputs.
const PERMISSIONS: i128 = 0b1_1111 << 16;
/// The widest memory access that a rule can see, in bytes.
const ACCESS_BYTES: u32 = 8;

/// One way for the match to use a freedom that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Every operation rounds, and `undef` is zero.
    Plain,
    UndefIsOnes,
    /// Each lane of an `undef` is whatever the replacement's own `undef` is.
    UndefIsAsBuilt,
    /// A product that is this input of a sum is not rounded, if their flags allow that.
    Fused(usize),
}

/// The matched memory access.
#[derive(Clone, Copy)]
struct Memory {
    address: Wire,
    size: Wire,
    contents: Wire,
    poison: Wire,
}

pub struct Sides<'a> {
    pub circuit: Circuit,
    /// Whether the rule applies.
    pub premise: Wire,
    machine: &'a InstructionSet,
    shape: &'a Alternative,
    types: &'a [TypeClass],
    reading: Reading,
    selects: bool,
    data: Vec<Option<Datum>>,
    /// All the bits of the register that holds each value, once a target instruction has touched it.
    registers: HashMap<Id, Wire>,
    answers: HashMap<(Query, Id), Wire>,
    memory: Option<Memory>,
    undef: Option<Wire>,
}

impl<'a> Sides<'a> {
    pub fn new(
        machine: &'a InstructionSet,
        shape: &'a Alternative,
        types: &'a [TypeClass],
        reading: Reading,
        selects: bool,
    ) -> Self {
        let mut circuit = Circuit::default();
        // What a condition pins down needs no variable, and an access then has a known width.
        let mut answers = HashMap::new();
        for condition in &shape.conditions {
            if let Term::Binary(Equal, both) = condition
                && let [Term::Ask(query @ (Query::Bank | Query::AccessSize), id), Term::Number(number)] =
                    **both
            {
                answers.insert((query, id), circuit.number(number.into()));
            }
        }
        Self {
            premise: circuit.number(1),
            circuit,
            machine,
            shape,
            types,
            reading,
            selects,
            data: vec![None; shape.values.len()],
            registers: HashMap::new(),
            answers,
            memory: None,
            undef: None,
        }
    }

    /// Assumes that the rule applies, and gives the effect of its root. There is none if it cannot apply.
    pub fn run_match(&mut self) -> Option<Effect> {
        let mut root = None;
        for pattern in self.shape.matched.iter().rev() {
            let effect = self.matched(pattern, None);
            let defined = self.circuit.not(effect.undefined);
            self.assume([effect.valid, defined])?;
            pattern.results.iter().zip(&effect.results).for_each(|(&id, &datum)| self.data[id] = Some(datum));
            root = Some(effect);
        }
        for condition in &self.shape.conditions {
            let holds = self.term(condition);
            self.assume([holds])?;
        }
        root
    }

    /// The effect of the root if its arbitrary bits are `choice`, unless it has none to choose.
    pub fn root_choosing(&mut self, choice: Wire) -> Option<Effect> {
        let root = &self.shape.matched[0];
        let (opcode, semantics) = self.opcode(root);
        (semantics.is_arbitrary() && !opcode.touches_memory).then(|| self.matched(root, Some(choice)))
    }

    /// Builds the replacement, and gives the ways in which that can go wrong.
    pub fn run_replacement(&mut self) -> Vec<(Wire, &'static str)> {
        let each: Vec<[Wire; 4]> = self.shape.built.iter().map(|pattern| self.built(pattern)).collect();
        let faults = [
            "has types or literals that its opcodes do not allow",
            "touches other memory",
            "is undefined",
            "has a fast-math flag that the root lacks",
        ];
        (0..)
            .zip(faults)
            .map(|(at, fault)| (self.circuit.any(each.iter().map(|wires| wires[at])), fault))
            .collect()
    }

    /// What takes the place of a result of the root. After selection, that is a whole register.
    pub fn replacement(&mut self, result: Id) -> Datum {
        let id = self.shape.replacement(result);
        let datum = self.datum(id);
        if !self.selects {
            return datum;
        }
        let value = self.registers.get(&id).copied().unwrap_or(datum.value);
        let whole = self.class(result).filter(|class| class.bits() > datum.width());
        match whole {
            Some(whole) => self.in_register(id, whole),
            None => Datum { value, poison: self.circuit.number(0), ..datum },
        }
    }

    /// The bits in which a result of the root and its replacement must agree.
    pub fn kept_bits(&mut self, result: Id) -> Wire {
        self.circuit.number(!(-1 << self.class(result).map_or(ACCESS_BYTES * 8, TypeClass::bits)))
    }

    /// The answer to a question, if the rule asks it.
    pub fn asked(&self, query: Query, id: Id) -> Option<Wire> {
        self.answers.get(&(query, id)).copied()
    }

    pub fn class(&self, id: Id) -> Option<TypeClass> {
        let value = &self.shape.values[id];
        value.kind.is_typed().then(|| self.types[value.class])
    }

    /// Adds to the premise. Gives nothing if that can then never hold.
    fn assume(&mut self, facts: impl IntoIterator<Item = Wire>) -> Option<()> {
        self.premise = self.circuit.all([self.premise].into_iter().chain(facts));
        (self.circuit.as_number(self.premise) != Some(0)).then_some(())
    }

    fn datum(&mut self, id: Id) -> Datum {
        if let Some(datum) = self.data[id] {
            return datum;
        }
        let (value, class, name) = (&self.shape.values[id], self.class(id), self.shape.name_of(id));
        let width = class.map_or(LITERAL_BITS, TypeClass::lane_bits);
        let lane = match (value.kind, &value.computed, value.exact.map(i128::from)) {
            (Kind::Undef, computed, _) => self.undef(computed.is_some()),
            (_, Some(term), _) => {
                let (offset, base) = (self.term(term), value.base.map(|base| self.datum(base).value));
                base.map_or(offset, |base| self.circuit.binary(Plus, base, offset))
            }
            (_, _, Some(number)) => {
                let fits = [SignExtend, ZeroExtend]
                    .iter()
                    .any(|extend| extend.apply(number, width.into()) == number);
                let fits = self.circuit.number(fits.into());
                self.assume([fits]);
                self.circuit.number(number)
            }
            (Kind::Predicate, ..) => self.circuit.unsigned_variable(name, 5, Bias::Edges),
            (Kind::Register, ..) if let Some(class) = class => {
                let value = self.circuit.variable(&name, class.bits(), Bias::Edges);
                let poison = self.circuit.unsigned_variable(
                    format!("{name} is poison"),
                    class.lanes(),
                    Bias::Mostly(0),
                );
                return *self.data[id].insert(Datum { value, poison, class: Some(class) });
            }
            _ => self.circuit.variable(name, width, Bias::Edges),
        };
        let datum = self.circuit.splat(lane, class.unwrap_or(TypeClass::of(0, LITERAL_BITS)));
        *self.data[id].insert(Datum { class, ..datum })
    }

    fn undef(&mut self, is_built: bool) -> Wire {
        match self.reading {
            Reading::UndefIsOnes if !is_built => self.circuit.number(-1),
            Reading::Plain | Reading::Fused(_) if !is_built => self.circuit.number(0),
            _ => *self.undef.get_or_insert_with(|| self.circuit.variable("undef", 64, Bias::Edges)),
        }
    }

    /// `id` as a target instruction finds it.
    fn in_register(&mut self, id: Id, whole: TypeClass) -> Datum {
        let datum = self.datum(id);
        let (circuit, spare) = (&mut self.circuit, whole.bits().saturating_sub(datum.width()));
        let value = *self.registers.entry(id).or_insert_with(|| {
            if spare == 0 {
                return datum.value;
            }
            let above =
                circuit.variable(format!("bits above {}", self.shape.name_of(id)), spare, Bias::Edges);
            let (low, high) = (
                circuit.with_number(ZeroExtend, datum.value, datum.width()),
                circuit.with_number(ShiftLeft, above, datum.width()),
            );
            circuit.binary(BitOr, high, low)
        });
        let poison = if self.selects { circuit.number(0) } else { datum.poison };
        Datum { value, poison, class: Some(whole) }
    }

    fn term(&mut self, term: &Term) -> Wire {
        let mut answers = HashMap::new();
        term.leaves(&mut |leaf| {
            if let Term::Ask(query, id) = *leaf {
                answers.insert(leaf.clone(), self.answer(query, id));
            }
        });
        self.circuit.term(term, &mut |_, leaf| answers[leaf])
    }

    fn answer(&mut self, query: Query, id: Id) -> Wire {
        // Flags and accesses belong to an instruction, whichever of its results is named.
        let id = self.shape.definition(id).filter(|_| query == Query::Flags).map_or(id, Pattern::result);
        if let Some(wire) = self.asked(query, id) {
            return wire;
        }
        let name = format!("({} {})", query.name(), self.shape.name_of(id));
        let class = self.class(id);
        let wire = match query {
            Query::Value => {
                let datum = self.datum(id);
                self.circuit.part(datum.value, 0, class.map_or(LITERAL_BITS, TypeClass::lane_bits))
            }
            Query::Width => self.circuit.number(class.map_or(LITERAL_BITS, TypeClass::bits).into()),
            Query::LaneWidth => self.circuit.number(class.map_or(LITERAL_BITS, TypeClass::lane_bits).into()),
            Query::KnownZeros | Query::KnownOnes | Query::SignBits => {
                let datum = self.datum(id);
                self.circuit.fact(query, datum, &self.shape.name_of(id))
            }
            Query::Flags if self.shape.definition(id).is_some_and(|each| self.opcode(each).0.is_float) => {
                let name = format!("fast-math flags of {}", self.shape.name_of(id));
                let flags = self.circuit.unsigned_variable(name, FAST_MATH_FLAGS.len() as u32, Bias::Edges);
                self.circuit.with_number(ShiftLeft, flags, FAST_MATH_FLAGS.start)
            }
            Query::Flags => self.circuit.unsigned_variable(name, INTEGER_FLAGS, Bias::Edges),
            Query::Demanded => self.circuit.unsigned_variable(name, self.machine.word.bits(), Bias::Edges),
            Query::Features => self.circuit.unsigned_variable(name, u32::BITS, Bias::Edges),
            Query::Bank => {
                self.circuit.unsigned_variable(name, self.machine.banks.len().ilog2() + 1, Bias::Edges)
            }
            Query::AccessSize | Query::AccessAlign => self.circuit.unsigned_variable(name, 4, Bias::Edges),
            Query::HasOneUse
            | Query::InSameBlock
            | Query::InLoop
            | Query::InSmallLoop
            | Query::WantsSpeed
            | Query::AccessIsPlain => self.circuit.unsigned_variable(name, 1, Bias::Mostly(-1)),
        };
        *self.answers.entry((query, id)).or_insert(wire)
    }

    fn opcode(&self, pattern: &Pattern) -> (&'a Opcode, &'a Semantics) {
        let opcode = &self.machine.opcodes[pattern.opcode];
        (opcode, opcode.semantics.as_ref().expect("a rule is checked only if its opcodes have semantics"))
    }

    /// Whether the replacement reads what `pattern` gives, directly or not.
    fn is_reused(&self, pattern: &Pattern) -> bool {
        let reads = |user: &&Pattern| user.inputs.iter().any(|id| pattern.results.contains(id));
        self.shape.read_by_replacement().any(|id| pattern.results.contains(&id))
            || self.shape.matched.iter().filter(reads).any(|user| self.is_reused(user))
    }

    /// A matched instruction may have any flags. They only add poison, so having none is the hardest case if the
    /// rule never looks at them, if the replacement does not reuse it, and if nothing can stop that poison.
    fn flags_of(&mut self, pattern: &Pattern) -> Wire {
        let asks =
            |leaf: &Term| matches!(*leaf, Term::Ask(Query::Flags, id) if pattern.results.contains(&id));
        let stops_poison =
            |each: &Pattern| !self.opcode(each).1.propagates_poison && self.opcode(each).1.address.is_none();
        let survives = self.is_reused(pattern) || self.shape.matched.iter().any(stops_poison);
        let heeds_flags =
            self.opcode(pattern).1.poison.has_leaf(|leaf| matches!(leaf, Term::Ask(Query::Flags, _)));
        if self.shape.terms().any(|term| term.has_leaf(asks))
            || survives && heeds_flags && pattern.result() != self.shape.root()
        {
            self.answer(Query::Flags, pattern.result())
        } else {
            self.circuit.number(0)
        }
    }

    /// The types of the results of `pattern`. A store leaves bytes, each of which may be poison.
    fn result_classes(&self, pattern: &Pattern) -> Vec<TypeClass> {
        let opcode = self.opcode(pattern).0;
        if !opcode.has_result() {
            return vec![if opcode.is_generic && opcode.touches_memory {
                TypeClass::of(ACCESS_BYTES, 8)
            } else {
                TypeClass::of(0, 64)
            }];
        }
        let class = |(&id, role)| {
            self.machine.register_class(role).unwrap_or(self.types[self.shape.values[id as Id].class])
        };
        pattern.results.iter().zip(opcode.results.iter()).map(class).collect()
    }

    fn inputs(&mut self, pattern: &Pattern) -> Vec<Datum> {
        let roles = self.opcode(pattern).0.inputs.iter();
        let input = |(&id, role)| match role {
            Role::Register(bank) => self.in_register(id, self.machine.banks[bank].whole()),
            _ => self.datum(id),
        };
        pattern.inputs.iter().zip(roles).map(input).collect()
    }

    fn address(&mut self, semantics: &Semantics, inputs: &[Datum]) -> Option<Wire> {
        let (base, offset) = semantics.address?;
        let sum = offset.map_or(inputs[base].value, |offset| {
            self.circuit.binary(Plus, inputs[base].value, inputs[offset].value)
        });
        Some(self.circuit.with_number(SignExtend, sum, self.machine.pointer.bits()))
    }

    /// The setting of `pattern`. `choice` is its arbitrary bits, if they are not to be unknown.
    fn setting(&mut self, pattern: &Pattern, flags: Wire, choice: Option<Wire>) -> Setting {
        let plain = Setting { flags, ..Setting::plain(&mut self.circuit) };
        match (self.memory.filter(|_| self.opcode(pattern).0.touches_memory), choice) {
            (Some(memory), _) => Setting {
                access_size: memory.size,
                arbitrary: memory.contents,
                arbitrary_poison: memory.poison,
                ..plain
            },
            (None, Some(arbitrary)) => Setting { arbitrary, ..plain },
            (None, None) if self.opcode(pattern).1.is_arbitrary() => {
                let bits = self.result_classes(pattern)[0].bits();
                Setting { arbitrary: self.circuit.variable("arbitrary bits", bits, Bias::Edges), ..plain }
            }
            (None, None) => plain,
        }
    }

    fn matched(&mut self, pattern: &Pattern, choice: Option<Wire>) -> Effect {
        let (opcode, semantics) = self.opcode(pattern);
        let (inputs, flags) = (self.inputs(pattern), self.flags_of(pattern));
        if let Some(address) = self.address(semantics, &inputs) {
            let size = self.answer(Query::AccessSize, pattern.result());
            let circuit = &mut self.circuit;
            let (mut contents, mut poison) = (circuit.number(0), circuit.number(0));
            if opcode.has_result() {
                contents = circuit.variable("memory", ACCESS_BYTES * 8, Bias::Edges);
                let bytes = circuit.unsigned_variable("memory is poison", ACCESS_BYTES, Bias::Mostly(0));
                poison = circuit.poison_bits(Datum {
                    value: contents,
                    poison: bytes,
                    class: Some(TypeClass::of(ACCESS_BYTES, 8)),
                });
            }
            self.memory = Some(Memory { address, size, contents, poison });
        }
        let (setting, classes) = (self.setting(pattern, flags, choice), self.result_classes(pattern));
        let mut effect = self.circuit.instruction(opcode, semantics, &inputs, &classes, setting);
        if let Some((allowed, fused)) = self.fused(pattern, &inputs, setting) {
            effect.results[0].value = self.circuit.if_else(allowed, fused.value, effect.results[0].value);
        }
        for (input, role) in inputs.iter().zip(opcode.inputs.iter()) {
            let (least, most) = match role {
                Role::Literal(least, most) => (least, most),
                Role::Predicate => (opcode.tests().start, opcode.tests().end - 1),
                _ => continue,
            };
            let below = self.circuit.with_number(Less, input.value, least);
            let fits =
                [effect.valid, self.circuit.not(below), self.circuit.with_number(AtMost, input.value, most)];
            effect.valid = self.circuit.all(fits);
        }
        effect
    }

    /// In a fused reading, whether `pattern` may take in the product that feeds it, and what it then gives.
    fn fused(&mut self, pattern: &Pattern, inputs: &[Datum], setting: Setting) -> Option<(Wire, Datum)> {
        let (Reading::Fused(input), (opcode, semantics)) = (self.reading, self.opcode(pattern)) else {
            return None;
        };
        let value = semantics.fused.get(input)?.clone();
        let product =
            self.shape.definition(pattern.inputs[input]).filter(|each| self.opcode(each).1.is_product)?;
        let inputs = [inputs, &self.inputs(product)].concat();
        let (semantics, classes) =
            (Semantics { values: vec![value], ..semantics.clone() }, self.result_classes(pattern));
        let other_flags = self.flags_of(product);
        let shared = self.circuit.binary(BitAnd, setting.flags, other_flags);
        let allowed = self.circuit.with_number(BitAnd, shared, CONTRACT);
        Some((allowed, self.circuit.instruction(opcode, &semantics, &inputs, &classes, setting).results[0]))
    }

    /// Runs `pattern`, and gives the faults that [`Self::run_replacement`] names.
    fn built(&mut self, pattern: &Pattern) -> [Wire; 4] {
        let ((opcode, semantics), inputs) = (self.opcode(pattern), self.inputs(pattern));
        let no = self.circuit.number(0);
        let flags = pattern.flags.as_ref().map_or(no, |flags| self.term(flags));
        let mut setting = self.setting(pattern, flags, None);
        let same_access = match (self.address(semantics, &inputs), self.memory) {
            (Some(address), Some(memory)) => self.narrow(pattern, address, memory, &mut setting),
            (address, _) => self.circuit.number(address.is_none().into()),
        };
        if self.selects {
            setting.arbitrary_poison = no;
        }
        let classes = self.result_classes(pattern);
        let effect = self.circuit.instruction(opcode, semantics, &inputs, &classes, setting);
        for (&id, &result) in pattern.results.iter().zip(&effect.results) {
            let own = self.class(id).filter(|&class| result.class != Some(class));
            self.data[id] = Some(own.map_or(result, |class| {
                let poison = self.circuit.poison_of(&[result.poison], class);
                Datum { poison, ..self.circuit.defined(result.value, class) }
            }));
            self.registers.extend((!opcode.is_generic).then_some((id, result.value)));
        }
        let root_flags = self.asked(Query::Flags, self.shape.root()).unwrap_or(no);
        let circuit = &mut self.circuit;
        let (lacking, permissions) =
            (circuit.with_number(BitXor, root_flags, -1), circuit.with_number(BitAnd, flags, PERMISSIONS));
        [
            circuit.not(effect.valid),
            circuit.not(same_access),
            effect.undefined,
            circuit.binary(BitAnd, permissions, lacking),
        ]
    }

    /// Gives `setting` the part of `memory` that `pattern` says it accesses. Returns whether that is so.
    fn narrow(&mut self, pattern: &Pattern, address: Wire, memory: Memory, setting: &mut Setting) -> Wire {
        let Some(part) = &pattern.part else { return self.circuit.binary(Equal, address, memory.address) };
        let (offset, size, circuit) = (self.term(&part[0]), self.term(&part[1]), &mut self.circuit);
        let [start, end] = [memory.address, size].map(|wire| circuit.binary(Plus, wire, offset));
        let start = circuit.with_number(SignExtend, start, self.machine.pointer.bits());
        let (within, no) = (circuit.with_number(BitAnd, offset, ACCESS_BYTES - 1), circuit.number(0));
        let shift = circuit.with_number(Times, within, 8);
        [setting.arbitrary, setting.arbitrary_poison] =
            [memory.contents, memory.poison].map(|bits| circuit.binary(ShiftRight, bits, shift));
        setting.access_size = size;
        let checks =
            [(Equal, address, start), (Equal, offset, within), (Less, no, size), (AtMost, end, memory.size)];
        let checks = checks.map(|(test, a, b)| circuit.binary(test, a, b));
        circuit.all(checks)
    }
}
