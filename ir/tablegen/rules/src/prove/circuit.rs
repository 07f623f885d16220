//! A formula over bounded integers, which tests evaluate and the solver is given.

use std::collections::HashMap;

use tilec_match_table::Operator::{self, *};

use crate::float::FloatOperator;

/// The index of a gate.
pub type Wire = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gate {
    Number(i128),
    /// An index into [`Circuit::variables`].
    Variable(usize),
    /// The count of an extension, or of an operator on low bits, is always a number.
    Binary(Operator, Wire, Wire),
    IfElse(Wire, Wire, Wire),
    /// Gives the bits of a float of this width, without their sign extended.
    Float(FloatOperator, u32, [Wire; 3]),
}

impl Gate {
    /// Its value, given those of the variables and of the gates before it.
    #[inline]
    pub fn value(self, variable: impl Fn(usize) -> i128, values: &[i128]) -> i128 {
        match self {
            Self::Number(number) => number,
            Self::Variable(index) => variable(index),
            Self::Binary(operator, a, b) => operator.apply(values[a], values[b]),
            Self::IfElse(test, a, b) => values[if values[test] != 0 { a } else { b }],
            Self::Float(operator, width, operands) => {
                operator.apply(width, operands.map(|wire| values[wire]))
            }
        }
    }

    /// The same gate on other operands.
    pub fn rewired(self, mut other: impl FnMut(Wire) -> Wire) -> Self {
        match self {
            Self::Number(_) | Self::Variable(_) => self,
            Self::Binary(operator, a, b) => Self::Binary(operator, other(a), other(b)),
            Self::IfElse(test, a, b) => Self::IfElse(other(test), other(a), other(b)),
            Self::Float(operator, width, operands) => Self::Float(operator, width, operands.map(other)),
        }
    }
}

/// Which values of a variable are worth testing most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bias {
    /// Those at the edges of its range, and those related to other variables.
    Edges,
    /// This one.
    Mostly(i128),
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// What a counterexample calls it; empty to leave it out.
    pub name: String,
    /// It is a signed number of this width.
    pub bits: u32,
    pub bias: Bias,
    /// Whether the circuit only reads it without its sign.
    pub is_unsigned: bool,
}

/// Gates, each after its operands and stored once.
#[derive(Clone, Default)]
pub struct Circuit {
    pub gates: Vec<Gate>,
    /// The least and greatest value of each gate.
    pub ranges: Vec<(i128, i128)>,
    pub variables: Vec<Variable>,
    known: HashMap<Gate, Wire>,
}

const EVERYTHING: (i128, i128) = (i128::MIN, i128::MAX);

fn signed_range(bits: u32) -> (i128, i128) {
    (-1 << (bits - 1), !(-1 << (bits - 1)))
}

/// The bits that a signed number in this range needs.
pub fn signed_bits((least, most): (i128, i128)) -> u32 {
    129 - (if least < 0 { !least } else { least }).max(if most < 0 { !most } else { most }).leading_zeros()
}

impl Circuit {
    pub fn number(&mut self, number: i128) -> Wire {
        self.add(Gate::Number(number), (number, number))
    }

    pub fn variable(&mut self, name: impl Into<String>, bits: u32, bias: Bias) -> Wire {
        self.variables.push(Variable { name: name.into(), bits, bias, is_unsigned: false });
        self.add(Gate::Variable(self.variables.len() - 1), signed_range(bits))
    }

    /// A variable that is never negative.
    pub fn unsigned_variable(&mut self, name: impl Into<String>, bits: u32, bias: Bias) -> Wire {
        let variable = self.variable(name, bits, bias);
        self.variables.last_mut().into_iter().for_each(|new| new.is_unsigned = true);
        self.with_number(ZeroExtend, variable, bits)
    }

    pub fn float(&mut self, operator: FloatOperator, width: u32, mut operands: [Wire; 3]) -> Wire {
        // One order spares the solver from finding that a sum or product commutes.
        if matches!(operator, FloatOperator::Add | FloatOperator::Multiply | FloatOperator::MultiplyAdd) {
            operands[..2].sort_unstable();
        }
        match operands.map(|wire| self.as_number(wire)) {
            [Some(a), Some(b), Some(c)] => self.number(operator.apply(width, [a, b, c])),
            _ => self.add(Gate::Float(operator, width, operands), (0, !(-1 << width))),
        }
    }

    pub fn as_number(&self, wire: Wire) -> Option<i128> {
        if let Gate::Number(number) = self.gates[wire] { Some(number) } else { None }
    }

    pub fn if_else(&mut self, test: Wire, a: Wire, b: Wire) -> Wire {
        match self.as_number(test) {
            Some(0) => b,
            Some(_) => a,
            None if a == b => a,
            None => {
                let (first, second) = (self.ranges[a], self.ranges[b]);
                self.add(Gate::IfElse(test, a, b), (first.0.min(second.0), first.1.max(second.1)))
            }
        }
    }

    pub fn both(&mut self, a: Wire, b: Wire) -> Wire {
        let no = self.number(0);
        self.if_else(a, b, no)
    }

    pub fn either(&mut self, a: Wire, b: Wire) -> Wire {
        let yes = self.number(1);
        self.if_else(a, yes, b)
    }

    /// Whether any of `wires` is not zero.
    pub fn any(&mut self, wires: impl IntoIterator<Item = Wire>) -> Wire {
        let no = self.number(0);
        wires.into_iter().fold(no, |rest, each| self.either(each, rest))
    }

    /// Whether none of them is.
    pub fn all(&mut self, wires: impl IntoIterator<Item = Wire>) -> Wire {
        let yes = self.number(1);
        wires.into_iter().fold(yes, |rest, each| self.both(rest, each))
    }

    pub fn not(&mut self, a: Wire) -> Wire {
        self.with_number(Equal, a, 0)
    }

    pub fn with_number(&mut self, operator: Operator, a: Wire, b: impl Into<i128>) -> Wire {
        let b = self.number(b.into());
        self.binary(operator, a, b)
    }

    pub fn binary(&mut self, operator: Operator, a: Wire, b: Wire) -> Wire {
        match (operator, self.as_number(a), self.as_number(b)) {
            (_, Some(a), Some(b)) => self.number(operator.apply(a, b)),
            (BitAnd | Times, _, Some(0)) => b,
            (BitAnd | Times | ShiftLeft | ShiftRight, Some(0), _) => a,
            (Plus | BitOr | BitXor, Some(0), _) => b,
            (BitXor, ..) if a == b => self.number(0),
            (Plus | BitOr | BitXor | ShiftLeft | ShiftRight, _, Some(0)) | (BitAnd, _, Some(-1)) => a,
            (Quotient, _, Some(divisor))
                if divisor.unsigned_abs().is_power_of_two() && divisor != i128::MIN =>
            {
                // A solver would build a whole divider for this.
                let (negative, bias, no) =
                    (self.with_number(Less, a, 0), self.number(divisor.abs() - 1), self.number(0));
                let bias = if self.ranges[a].0 < 0 { self.if_else(negative, bias, no) } else { no };
                let biased = self.binary(Plus, a, bias);
                let size = self.with_number(ShiftRight, biased, divisor.trailing_zeros());
                if divisor < 0 { self.binary(Minus, no, size) } else { size }
            }
            (Remainder, ..) => {
                let quotient = self.binary(Quotient, a, b);
                let product = self.binary(Times, quotient, b);
                self.binary(Minus, a, product)
            }
            (SignExtend, _, Some(bits @ 1..128)) if signed_bits(self.ranges[a]) <= bits as u32 => a,
            (SignExtend | ZeroExtend, _, Some(bits @ 1..128)) if let Some(inner) = self.extended(a, bits) => {
                self.binary(operator, inner, b)
            }
            (ZeroExtend, _, Some(bits @ 1..127))
                if self.ranges[a].0 >= 0 && self.ranges[a].1 >> bits == 0 =>
            {
                a
            }
            (SignExtend | ZeroExtend | CountOnes | BitLength | ReverseBits, _, None) => {
                self.with_variable_count(operator, a, b)
            }
            _ => self.add(Gate::Binary(operator, a, b), self.range_of(operator, a, b).unwrap_or(EVERYTHING)),
        }
    }

    /// What `wire` extends, or puts other bits above, if that keeps its low `bits`.
    fn extended(&self, wire: Wire, bits: i128) -> Option<Wire> {
        let (inner, count) = match self.gates[wire] {
            Gate::Binary(SignExtend | ZeroExtend, inner, count) => (inner, count),
            Gate::Binary(BitOr, high, low) if let Gate::Binary(ShiftLeft, _, count) = self.gates[high] => {
                (low, count)
            }
            _ => return None,
        };
        (bits..128).contains(&self.as_number(count)?).then_some(inner)
    }

    fn with_variable_count(&mut self, operator: Operator, a: Wire, count: Wire) -> Wire {
        let one = self.number(1);
        let power = self.binary(ShiftLeft, one, count);
        let mask = self.binary(Minus, power, one);
        let low = self.binary(BitAnd, a, mask);
        match operator {
            ZeroExtend => low,
            SignExtend => {
                let half = self.with_number(ShiftRight, mask, 1);
                let sign = self.binary(BitXor, mask, half);
                let flipped = self.binary(BitXor, low, sign);
                self.binary(Minus, flipped, sign)
            }
            ReverseBits => {
                let (all, excess) =
                    (self.with_number(ReverseBits, low, 127), self.with_number(BitXor, count, 127));
                self.binary(ShiftRight, all, excess)
            }
            _ => self.with_number(operator, low, 127),
        }
    }

    /// Bounds on a result, unless it may wrap.
    fn range_of(&self, operator: Operator, a: Wire, b: Wire) -> Option<(i128, i128)> {
        let ((low_a, high_a), (low_b, high_b)) = (self.ranges[a], self.ranges[b]);
        let corners = |apply: &dyn Fn(i128, i128) -> Option<i128>| {
            let all =
                [apply(low_a, low_b)?, apply(low_a, high_b)?, apply(high_a, low_b)?, apply(high_a, high_b)?];
            Some((*all.iter().min()?, *all.iter().max()?))
        };
        let is_count = low_b >= 0 && high_b < 127;
        let (least, most) = signed_range(signed_bits(self.ranges[a]).max(signed_bits(self.ranges[b])));
        let count = (high_b & 127) as u32;
        Some(match operator {
            Plus => corners(&i128::checked_add)?,
            Minus => corners(&i128::checked_sub)?,
            Times => corners(&i128::checked_mul)?,
            ShiftLeft => corners(&|a, b| a.checked_mul(1 << Some(b).filter(|_| is_count)?))?,
            ShiftRight if is_count => corners(&|a, b| Some(a >> b))?,
            ShiftRight | Remainder => (low_a.min(0), high_a.max(0)),
            Quotient if low_a >= 0 && low_b >= 0 => (0, high_a),
            Quotient => {
                let size = low_a.checked_abs()?.max(high_a.checked_abs()?);
                (-size, size)
            }
            BitAnd if low_a >= 0 && low_b >= 0 => (0, high_a.min(high_b)),
            BitAnd if low_a >= 0 || low_b >= 0 => (0, if low_a >= 0 { high_a } else { high_b }),
            BitAnd | BitOr | BitXor => (if low_a >= 0 && low_b >= 0 { 0 } else { least }, most),
            SignExtend => signed_range(count.max(1)),
            ZeroExtend | ReverseBits => (0, !(-1 << count)),
            CountOnes | BitLength => (0, count.into()),
            Equal | Less | AtMost => (0, 1),
        })
    }

    fn add(&mut self, gate: Gate, range: (i128, i128)) -> Wire {
        *self.known.entry(gate).or_insert_with(|| {
            self.gates.push(gate);
            self.ranges.push(range);
            self.gates.len() - 1
        })
    }

    /// Fills `values` with that of each gate, given that of each variable.
    pub fn evaluate(&self, inputs: &[i128], values: &mut Vec<i128>) {
        values.clear();
        for (&gate, &(least, most)) in self.gates.iter().zip(&self.ranges) {
            let value = gate.value(|index| inputs[index], values);
            // The solver is given only as many bits as the range needs, so proofs rest on this.
            assert!((least..=most).contains(&value), "{gate:?} left its range");
            values.push(value);
        }
    }
}
