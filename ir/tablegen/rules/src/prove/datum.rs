//! The value of an operand in a proof, and which of its lanes are poison.

use tilec_match_table::Operator::*;
use tilec_match_table::{Query, TypeClass};

use super::circuit::{Bias, Circuit, Wire};

/// The width of a number that is part of an instruction.
pub const LITERAL_BITS: u32 = i32::BITS;

/// The value of an operand.
#[derive(Clone, Copy, Debug)]
pub struct Datum {
    /// Its bits, sign-extended.
    pub value: Wire,
    /// Not zero if any of it is poison. For a vector, one bit for each lane.
    pub poison: Wire,
    /// None for a number that is part of the instruction.
    pub class: Option<TypeClass>,
}

impl Datum {
    pub fn width(&self) -> u32 {
        self.class.map_or(LITERAL_BITS, TypeClass::bits)
    }

    pub fn vector(&self) -> Option<TypeClass> {
        self.class.filter(|class| class.is_vector())
    }
}

impl Circuit {
    /// The low bits of `value`, as a `class` that is not poison.
    pub fn defined(&mut self, value: Wire, class: TypeClass) -> Datum {
        Datum {
            value: self.with_number(SignExtend, value, class.bits()),
            poison: self.number(0),
            class: Some(class),
        }
    }

    /// The `class` with `lane` in every lane.
    pub fn splat(&mut self, lane: Wire, class: TypeClass) -> Datum {
        let value = self.concatenate(&vec![lane; class.lanes() as usize], class.lane_bits());
        self.defined(value, class)
    }

    /// The `width` bits of `value` that are its part number `index`, sign-extended.
    pub fn part(&mut self, value: Wire, index: u32, width: u32) -> Wire {
        let shifted = self.with_number(ShiftRight, value, index * width);
        self.with_number(SignExtend, shifted, width)
    }

    /// The low `width` bits of each of `parts`, with the first lowest.
    pub fn concatenate(&mut self, parts: &[Wire], width: u32) -> Wire {
        if let [only] = *parts {
            return only;
        }
        let mut whole = self.number(0);
        for (&part, index) in parts.iter().zip(0..) {
            let bits = self.with_number(ZeroExtend, part, width);
            let placed = self.with_number(ShiftLeft, bits, index * width);
            whole = self.binary(BitOr, placed, whole);
        }
        whole
    }

    /// Whether lane `index` of `datum` is poison. A scalar stands for itself in every lane.
    pub fn lane_poison(&mut self, datum: Datum, index: u32) -> Wire {
        if datum.vector().is_some() {
            self.with_number(BitAnd, datum.poison, 1 << index)
        } else {
            datum.poison
        }
    }

    /// The [`Datum::poison`] of a `class`, from that of each lane or from one for all.
    pub fn poison_of(&mut self, lanes: &[Wire], class: TypeClass) -> Wire {
        if !class.is_vector() {
            return self.any(lanes.iter().copied());
        }
        let (no, yes) = (self.number(0), self.number(1));
        let each = lanes.iter().cycle().take(class.lanes() as usize);
        let bits: Vec<Wire> = each.map(|&lane| self.if_else(lane, yes, no)).collect();
        self.concatenate(&bits, 1)
    }

    /// Ones in the bits of `datum` that are poison.
    pub fn poison_bits(&mut self, datum: Datum) -> Wire {
        let (no, ones) = (self.number(0), self.number(-1));
        let Some(class) = datum.class else { return no };
        let lanes: Vec<Wire> = (0..class.lanes())
            .map(|index| {
                let poison = self.lane_poison(datum, index);
                self.if_else(poison, ones, no)
            })
            .collect();
        self.concatenate(&lanes, class.lane_bits())
    }

    /// `datum`, with each lane poison too that has one of `bits`.
    pub fn with_poison_bits(&mut self, datum: Datum, bits: Wire) -> Datum {
        let Some(class) = datum.class else { return datum };
        let lanes: Vec<Wire> = (0..class.lanes())
            .map(|index| {
                let (old, new) = (self.lane_poison(datum, index), self.part(bits, index, class.lane_bits()));
                self.either(new, old)
            })
            .collect();
        Datum { poison: self.poison_of(&lanes, class), ..datum }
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
}
