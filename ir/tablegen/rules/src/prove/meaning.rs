//! Builds the circuit of one instruction, or of one expression, from the opcode semantics.

use tilec_match_table::Operator::*;
use tilec_match_table::{Query, TypeClass};

use super::circuit::{Bias, Circuit, Wire};
use crate::machine::{Opcode, Role, Semantics};
use crate::term::Term;

/// The value of an operand.
#[derive(Clone, Copy, Debug)]
pub struct Datum {
    /// Its bits, sign-extended.
    pub value: Wire,
    pub poison: Wire,
    /// None for a number that is part of the instruction.
    pub class: Option<TypeClass>,
}

impl Datum {
    pub fn width(&self) -> u32 {
        self.class.map_or(32, TypeClass::bits)
    }
}

/// What running an instruction gives.
pub struct Effect {
    pub result: Datum,
    pub undefined: Wire,
    /// Whether its types and literals are allowed.
    pub valid: Wire,
    pub significant: Wire,
}

/// What an instruction's semantics can ask besides its inputs.
#[derive(Clone, Copy)]
pub struct Setting {
    pub result: TypeClass,
    pub flags: Wire,
    /// The choice for its arbitrary bits.
    pub arbitrary: Wire,
    /// The bytes of its memory access.
    pub access_size: Wire,
    /// Whether one poison lane makes the whole result poison, or only all of them do.
    pub poison_spreads: bool,
}

impl Opcode {
    /// What its semantics make of these inputs, if it is a target instruction that only computes.
    pub fn compute(&self, inputs: &[i32]) -> Option<i32> {
        let computes = self.result == Some(Role::Word) && !self.touches_memory;
        let (semantics, mut circuit) = (self.semantics.as_ref().filter(|_| computes)?, Circuit::default());
        let no = circuit.number(0);
        let datum = |(&input, &role): (&i32, &Role)| Datum {
            value: circuit.number(input.into()),
            poison: no,
            class: (role == Role::Word).then_some(TypeClass::S32),
        };
        let inputs: Vec<_> = inputs.iter().zip(&self.inputs).map(datum).collect();
        let setting = Setting {
            result: TypeClass::S32,
            flags: no,
            arbitrary: no,
            access_size: no,
            poison_spreads: true,
        };
        let result = circuit.instruction(semantics, &inputs, setting).result;
        circuit.as_number(result.value).map(|number| number as i32)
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
                let [test, a, b] = [0, 1, 2].map(|index| self.term(&all[index], leaf));
                self.if_else(test, a, b)
            }
            _ => leaf(self, term),
        }
    }

    /// Anything that an analysis could soundly say of `datum`: a subset of the truth, or any answer
    /// at all if it is poison.
    pub fn fact(&mut self, query: Query, datum: Datum, name: &str) -> Wire {
        let width = datum.width();
        let name =
            if name.is_empty() { String::new() } else { format!("limit on ({} {name})", query.name()) };
        if query == Query::SignBits {
            let limit = self.variable(name, width.ilog2() + 1, Bias::Mostly(-1));
            let limit = self.with_number(BitAnd, limit, width - 1);
            let limit = self.with_number(Plus, limit, 1);
            let sign = self.with_number(ShiftRight, datum.value, width - 1);
            let magnitude = self.binary(BitXor, datum.value, sign);
            let (length, all) = (self.with_number(BitLength, magnitude, width), self.number(width.into()));
            let actual = self.binary(Minus, all, length);
            let is_limited = self.binary(Less, limit, actual);
            let is_limited = self.either(datum.poison, is_limited);
            return self.if_else(is_limited, limit, actual);
        }
        let limit = self.variable(name, width, Bias::Mostly(-1));
        let actual = self.with_number(BitXor, datum.value, if query == Query::KnownZeros { -1 } else { 0 });
        let sound = self.binary(BitAnd, actual, limit);
        let known = self.if_else(datum.poison, limit, sound);
        self.with_number(ZeroExtend, known, width)
    }

    pub fn instruction(&mut self, semantics: &Semantics, inputs: &[Datum], setting: Setting) -> Effect {
        let total = setting.result.bits();
        let own_lanes = Some(setting.result.shape()).filter(|shape| shape.0 > 0 && semantics.is_generic);
        let lane_width = own_lanes.map_or(semantics.lane_width, |shape| shape.1);
        let lane_width = if lane_width == 0 || semantics.whole[0] { total } else { lane_width.min(total) };
        let (no, yes) = (self.number(0), self.number(1));
        let (mut value, mut undefined, mut valid, mut significant) = (no, no, yes, no);
        let mut poison = if setting.poison_spreads { no } else { yes };
        for offset in (0..total).step_by(lane_width as usize) {
            // The result comes first, and is filled in once it is known.
            let mut lanes = vec![(no, lane_width)];
            for (input, &whole) in inputs.iter().zip(&semantics.whole[1..]) {
                let own = input.class.filter(|_| lane_width < total && !whole).map(TypeClass::shape);
                lanes.push(match own {
                    Some((0, _)) | None if semantics.is_generic || own.is_none() => {
                        (input.value, input.width())
                    }
                    _ => {
                        let width = own.filter(|_| semantics.is_generic).map_or(lane_width, |shape| shape.1);
                        let shifted = self.with_number(ShiftRight, input.value, offset / lane_width * width);
                        (self.with_number(SignExtend, shifted, width), width)
                    }
                });
            }
            let result = self.lane_term(&semantics.value, &lanes, inputs, setting);
            lanes[0].0 = self.with_number(SignExtend, result, lane_width);
            let mut term = |term| self.lane_term(term, &lanes, inputs, setting);
            let (lane_poison, lane_undefined) = (term(&semantics.poison), term(&semantics.undefined));
            let (lane_valid, lane_significant) = (term(&semantics.requires), term(&semantics.significant));
            poison = if setting.poison_spreads {
                self.either(poison, lane_poison)
            } else {
                self.both(poison, lane_poison)
            };
            (undefined, valid) = (self.either(undefined, lane_undefined), self.both(valid, lane_valid));
            for (whole, lane) in [(&mut value, lanes[0].0), (&mut significant, lane_significant)] {
                let bits =
                    if lane_width < total { self.with_number(ZeroExtend, lane, lane_width) } else { lane };
                let placed = self.with_number(ShiftLeft, bits, offset);
                *whole = self.binary(BitOr, placed, *whole);
            }
        }
        for input in inputs.iter().filter(|_| semantics.propagates_poison) {
            poison = self.either(input.poison, poison);
        }
        let result =
            Datum { value: self.with_number(SignExtend, value, total), poison, class: Some(setting.result) };
        Effect { result, undefined, valid, significant }
    }

    fn lane_term(&mut self, term: &Term, lanes: &[(Wire, u32)], inputs: &[Datum], setting: Setting) -> Wire {
        self.term(term, &mut |circuit, leaf| match *leaf {
            Term::Ask(Query::Value, id) => lanes[id].0,
            Term::Ask(Query::Width, id) => circuit.number(lanes[id].1.into()),
            Term::Ask(Query::Flags, 0) => setting.flags,
            Term::Ask(Query::AccessSize, 0) => setting.access_size,
            Term::IsPoison(id @ 1..) => inputs[id - 1].poison,
            Term::LaneWidth(id @ 1..) => {
                circuit.number(inputs[id - 1].class.map_or(32, |class| class.shape().1).into())
            }
            _ => setting.arbitrary,
        })
    }
}
