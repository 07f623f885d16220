//! Builds the circuit of one instruction, or of one expression, from the opcode semantics.

use tilec_match_table::Operator::*;
use tilec_match_table::{Query, TypeClass};

use super::circuit::{Circuit, Wire};
use super::datum::{Datum, LITERAL_BITS};
use crate::float::{self, FloatOperator};
use crate::machine::{InstructionSet, Opcode, Role};
use crate::semantics::Semantics;
use crate::term::Term;

/// What running an instruction gives.
pub struct Effect {
    pub results: Vec<Datum>,
    pub undefined: Wire,
    /// Whether its types and literals are allowed.
    pub valid: Wire,
    /// The bits of the first result that anything may rely on.
    pub significant: Wire,
}

/// What an instruction's semantics can ask besides its inputs.
#[derive(Clone, Copy)]
pub struct Setting {
    pub flags: Wire,
    /// The choice for its arbitrary bits.
    pub arbitrary: Wire,
    /// Which of those bits are poison, as those of memory can be.
    pub arbitrary_poison: Wire,
    /// The bytes of its memory access.
    pub access_size: Wire,
}

impl Setting {
    pub fn plain(circuit: &mut Circuit) -> Self {
        let no = circuit.number(0);
        Self { flags: no, arbitrary: no, arbitrary_poison: no, access_size: no }
    }
}

/// One lane of an operand.
#[derive(Clone, Copy)]
struct Lane {
    value: Wire,
    poison: Wire,
    width: u32,
    /// The width of the lanes of the operand's type, even if it is taken whole.
    own_width: u32,
}

impl InstructionSet {
    /// The type of an operand of a target instruction, unless it is part of the instruction.
    pub(crate) fn register_class(&self, role: Role) -> Option<TypeClass> {
        if let Role::Register(bank) = role { Some(self.banks[bank].whole()) } else { None }
    }

    /// What the semantics of `opcode` make of these inputs, if it is a target instruction that only computes.
    pub fn compute(&self, opcode: &Opcode, inputs: &[i64]) -> Option<i64> {
        let result =
            self.register_class(*opcode.results.fixed.first().filter(|_| !opcode.touches_memory)?)?;
        let (semantics, mut circuit) = (opcode.semantics.as_ref()?, Circuit::default());
        let (setting, no) = (Setting::plain(&mut circuit), circuit.number(0));
        let datum = |(&input, role): (&i64, Role)| Datum {
            value: circuit.number(input.into()),
            poison: no,
            class: self.register_class(role),
        };
        let inputs: Vec<_> = inputs.iter().zip(opcode.inputs.iter()).map(datum).collect();
        let result = circuit.instruction(opcode, semantics, &inputs, &[result], setting).results[0];
        circuit.as_number(result.value).map(|number| number as i64)
    }
}

impl Circuit {
    /// The gates of `term`, whose leaves other than numbers `leaf` supplies.
    pub fn term(&mut self, term: &Term, leaf: &mut dyn FnMut(&mut Self, &Term) -> Wire) -> Wire {
        match term {
            Term::Number(number) => self.number((*number).into()),
            Term::Binary(operator, both) => {
                let (a, b) = (self.term(&both[0], leaf), self.term(&both[1], leaf));
                self.binary(*operator, a, b)
            }
            Term::IfElse(all) => {
                let test = self.term(&all[0], leaf);
                if let Some(known) = self.as_number(test) {
                    return self.term(&all[if known != 0 { 1 } else { 2 }], leaf);
                }
                let (a, b) = (self.term(&all[1], leaf), self.term(&all[2], leaf));
                self.if_else(test, a, b)
            }
            Term::Float(operator, all) => {
                let wires: Vec<Wire> = all.iter().map(|each| self.term(each, leaf)).collect();
                self.float_operation(*operator, &wires).unwrap_or_else(|| self.number(0))
            }
            _ => leaf(self, term),
        }
    }

    /// The operation on all but the last of `wires`, unless a width is not that of a float.
    fn float_operation(&mut self, operator: FloatOperator, wires: &[Wire]) -> Option<Wire> {
        let width_in = |this: &Self, wire| {
            u32::try_from(this.as_number(wire)?).ok().filter(|&width| float::format(width).is_some())
        };
        let (&last, given) = wires.split_last()?;
        let (width, mut operands) = (width_in(self, last)?, [self.number(0); 3]);
        operands[..given.len()].copy_from_slice(given);
        // Operands are cut, so that equal floats have one gate.
        let (floats, from) = match operator {
            FloatOperator::Convert => (1, width_in(self, given[1])?),
            FloatOperator::FromInteger => (0, width),
            _ => (given.len(), width),
        };
        operands[..floats].iter_mut().for_each(|wire| *wire = self.with_number(SignExtend, *wire, from));
        let bits = self.float(operator, width, operands);
        Some(self.with_number(SignExtend, bits, width))
    }

    /// Runs `opcode` on `inputs`, giving results of these types.
    pub fn instruction(
        &mut self,
        opcode: &Opcode,
        semantics: &Semantics,
        inputs: &[Datum],
        results: &[TypeClass],
        setting: Setting,
    ) -> Effect {
        // Semantics see the operands of a `variable_ops` as one, with the first lowest.
        let together = |class: TypeClass, count: usize| TypeClass::of(0, class.bits() * count as u32);
        let (fixed, rest) =
            inputs.split_at(if opcode.inputs.is_variadic { opcode.inputs.fixed.len() } else { inputs.len() });
        let rest_class = rest.first().and_then(|first| first.class).map(|class| together(class, rest.len()));
        let wholes =
            if opcode.results.is_variadic { &[together(results[0], results.len())] } else { results };
        if wholes.iter().chain(&rest_class).any(|&class| class == TypeClass::OTHER)
            || semantics.values.len() < wholes.len()
        {
            let no = self.number(0);
            let results = results.iter().map(|&class| self.defined(no, class)).collect();
            return Effect { results, undefined: no, valid: no, significant: no };
        }
        let (mut operands, mut masks) = (fixed.to_vec(), Vec::new());
        masks.extend(fixed.iter().map(|&input| self.poison_bits(input)));
        if let Some(class) = rest_class {
            let (values, poisons): (Vec<_>, Vec<_>) =
                rest.iter().map(|&each| (each.value, self.poison_bits(each))).unzip();
            let [value, mask] = [values, poisons].map(|parts| self.concatenate(&parts, rest[0].width()));
            let joined = self.defined(value, class);
            operands.push(self.with_poison_bits(joined, mask));
            masks.push(mask);
        }
        let mut effect = self.by_lanes(semantics, &semantics.values[0], &operands, wholes[0], setting);
        for (value, &class) in semantics.values.iter().zip(wholes).skip(1) {
            let later = self.by_lanes(semantics, value, &operands, class, setting);
            effect.results.extend(later.results);
        }
        let moved = self.moved_poison(semantics, operands, &masks, wholes[0], setting);
        let first = effect.results[0];
        if opcode.results.is_variadic {
            let own = self.poison_bits(first);
            let poison = self.binary(BitOr, moved, own);
            let piece = |(&class, index): (&TypeClass, u32)| {
                let [value, bits] = [first.value, poison].map(|whole| self.part(whole, index, class.bits()));
                let piece = self.defined(value, class);
                self.with_poison_bits(piece, bits)
            };
            effect.results = results.iter().zip(0..).map(piece).collect();
        } else {
            effect.results[0] = self.with_poison_bits(first, moved);
        }
        effect
    }

    /// The bits of the result that come from poison bits of what the instruction only moves.
    fn moved_poison(
        &mut self,
        semantics: &Semantics,
        mut operands: Vec<Datum>,
        masks: &[Wire],
        result: TypeClass,
        setting: Setting,
    ) -> Wire {
        if semantics.moved.is_empty() && self.as_number(setting.arbitrary_poison) == Some(0) {
            return setting.arbitrary_poison;
        }
        for input in semantics.moved.iter().filter_map(|id| id.checked_sub(1)) {
            operands[input].value = self.with_number(SignExtend, masks[input], operands[input].width());
        }
        let setting = Setting { arbitrary: setting.arbitrary_poison, ..setting };
        self.by_lanes(semantics, &semantics.values[0], &operands, result, setting).results[0].value
    }

    /// One result, which `value` gives lane by lane.
    fn by_lanes(
        &mut self,
        semantics: &Semantics,
        value: &Term,
        inputs: &[Datum],
        result: TypeClass,
        setting: Setting,
    ) -> Effect {
        let total = semantics.width.map_or(result.bits(), |width| width.min(result.bits()));
        let lane_width = if semantics.is_generic { result.lane_bits() } else { semantics.lane_width };
        let lane_width =
            if lane_width == 0 || semantics.whole.contains(&0) { total } else { lane_width.min(total) };
        let mut found: [Vec<Wire>; 5] = Default::default();
        for index in 0..total / lane_width {
            // The result comes first, and is filled in once it is known.
            let no = self.number(0);
            let mut lanes =
                vec![Lane { value: no, poison: no, width: lane_width, own_width: result.lane_bits() }];
            for (&input, id) in inputs.iter().zip(1..) {
                let is_cut = lane_width < total && !semantics.whole.contains(&id);
                lanes.push(self.lane(semantics, input, is_cut.then_some((index, lane_width))));
            }
            let arbitrary = self.with_number(ShiftRight, setting.arbitrary, index * lane_width);
            let setting = Setting { arbitrary, ..setting };
            let computed = self.lane_term(value, &lanes, setting);
            lanes[0].value = self.with_number(SignExtend, computed, lane_width);
            let [own_poison, undefined, valid, significant] =
                [&semantics.poison, &semantics.undefined, &semantics.requires, &semantics.significant]
                    .map(|term| self.lane_term(term, &lanes, setting));
            let spreading =
                (1..lanes.len()).filter(|id| semantics.propagates_poison && !semantics.moved.contains(id));
            let poison = self.any([own_poison].into_iter().chain(spreading.map(|id| lanes[id].poison)));
            found
                .iter_mut()
                .zip([lanes[0].value, poison, undefined, valid, significant])
                .for_each(|(all, one)| all.push(one));
        }
        let [values, mut poisons, undefined, valid, significant] = found;
        if !semantics.is_generic {
            poisons = vec![self.any(poisons)];
        }
        let value = self.concatenate(&values, lane_width);
        let value = self.with_number(SignExtend, value, total);
        Effect {
            results: vec![Datum { value, poison: self.poison_of(&poisons, result), class: Some(result) }],
            undefined: self.any(undefined),
            valid: self.all(valid),
            significant: self.concatenate(&significant, lane_width),
        }
    }

    /// What of `input` goes into the result's lane of this index and width, or into all of the result.
    fn lane(&mut self, semantics: &Semantics, input: Datum, cut: Option<(u32, u32)>) -> Lane {
        let own_width = input.class.map_or(LITERAL_BITS, TypeClass::lane_bits);
        let whole = Lane { value: input.value, poison: input.poison, width: input.width(), own_width };
        let (index, width, poison) = match (cut, input.class) {
            (Some((index, _)), Some(class)) if semantics.is_generic && class.is_vector() => {
                (index, own_width, self.lane_poison(input, index))
            }
            (Some((index, width)), Some(_)) if !semantics.is_generic => (index, width, input.poison),
            (None, Some(_)) if let Some(width) = semantics.width => (0, width, input.poison),
            _ => return whole,
        };
        Lane { value: self.part(input.value, index, width), poison, width, own_width }
    }

    fn lane_term(&mut self, term: &Term, lanes: &[Lane], setting: Setting) -> Wire {
        self.term(term, &mut |circuit, leaf| match *leaf {
            Term::Ask(Query::Value, id) => lanes[id].value,
            Term::Ask(Query::Width, id) => circuit.number(lanes[id].width.into()),
            Term::Ask(Query::LaneWidth, id) => circuit.number(lanes[id].own_width.into()),
            Term::Ask(Query::Flags, 0) => setting.flags,
            Term::Ask(Query::AccessSize, 0) => setting.access_size,
            Term::IsPoison(id) => lanes[id].poison,
            _ => setting.arbitrary,
        })
    }
}
