//! Turns scalar arithmetic into arithmetic on lanes.
//!
//! C widens bytes to words before it computes, so most of the work is showing that the wide
//! operation and the narrow one agree. The low bits of a sum always do. A minimum or a right shift
//! needs inputs that fit in a lane, and an average or a saturated sum is known by its shape.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use tilec_mir::*;

use super::plan::Reduction;
use crate::PackedUnit;
use crate::body::Body;

/// How the bits of a lane are widened to give a scalar.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sign {
    Unsigned,
    Signed,
}
use Sign::{Signed, Unsigned};

impl Sign {
    fn pick<T>(self, unsigned: T, signed: T) -> T {
        if self == Unsigned { unsigned } else { signed }
    }
}

/// Builds the vector loop's arithmetic. Its recursion is as deep as the loop is long, which is capped.
pub(super) struct Lanes<'a> {
    pub builder: Builder<'a>,
    unit: &'a PackedUnit,
    body: &'a Body,
    ty: Type,
    known: FxHashMap<VReg, Option<VReg>>,
    fitting: RefCell<FxHashMap<(VReg, Sign), bool>>,
}

/// A word with the low lane of `word`, whose other lanes are zero, in every lane.
pub(super) fn repeat(builder: &mut Builder<'_>, ty: Type, mut word: VReg) -> VReg {
    for shift in [8, 16].into_iter().filter(|&shift| shift >= ty.lane_bits()) {
        word = match builder.as_int(word) {
            Some(number) => builder.int(Type::S32, number | number << shift),
            None => {
                let high = builder.binary_int(op::G_SHL, word, shift.into());
                builder.binary(op::G_OR, high, word)
            }
        };
    }
    word
}

impl<'a> Lanes<'a> {
    /// Appends to the builder's block.
    pub fn new(builder: Builder<'a>, unit: &'a PackedUnit, body: &'a Body, ty: Type) -> Self {
        Self { builder, unit, body, ty, known: FxHashMap::default(), fitting: RefCell::default() }
    }

    /// Says that `vector` holds the low bits of `value`.
    pub fn define(&mut self, value: VReg, vector: VReg) {
        self.known.insert(value, Some(vector));
    }

    /// A vector of the low bits of `value` in consecutive iterations.
    pub fn low(&mut self, value: VReg) -> Option<VReg> {
        if let Some(&known) = self.known.get(&value) {
            return known;
        }
        let ty = self.builder.ty(value);
        let vector = if ty.is_vector() || ty.bits() < self.ty.lane_bits() || ty.bits() > 32 {
            None
        } else if let Some(number) = self.builder.as_int(value) {
            Some(self.splat(number))
        } else if !self.body.defines(&self.builder, value) {
            let lane = self.builder.resize(op::G_ZEXT, self.ty.lane(), value);
            let word = self.builder.unary(op::G_ZEXT, Type::S32, lane);
            let word = repeat(&mut self.builder, self.ty, word);
            Some(self.builder.unary(op::G_BITCAST, self.ty, word))
        } else {
            self.builder.def_inst(value).and_then(|inst| self.convert(inst))
        };
        self.known.insert(value, vector);
        vector
    }

    /// The next accumulator of a reduction.
    pub fn accumulate(&mut self, reduction: &Reduction, mut accumulator: VReg) -> Option<VReg> {
        for &term in &reduction.terms {
            accumulator = if reduction.by_lane {
                let (lanes, term) =
                    (self.builder.unary(op::G_BITCAST, self.ty, accumulator), self.low(term)?);
                let combined = self.operate(reduction.opcode, lanes, term)?;
                self.builder.unary(op::G_BITCAST, Type::S32, combined)
            } else {
                self.add_lanes(accumulator, term)?
            };
        }
        Some(accumulator)
    }

    /// `sum` plus the word `term` of every lane.
    fn add_lanes(&mut self, sum: VReg, term: VReg) -> Option<VReg> {
        if let Some((a, b)) = self.inputs_of(term, op::G_MUL).filter(|_| self.ty.lanes() == 2) {
            let (a, b) = (self.halves(a)?, self.halves(b)?);
            // Adding the products first keeps their latency out of the sum's recurrence.
            let [low, high] = [0, 1].map(|lane| self.builder.binary(op::G_MUL, a[lane], b[lane]));
            let both = self.builder.binary(op::G_ADD, low, high);
            return Some(self.builder.binary(op::G_ADD, sum, both));
        }
        let (sign, a, b) = match self.distance(term) {
            Some((sign, a, b)) => (sign, self.low(a)?, self.low(b)?),
            None if self.fits(term, Unsigned) => (Unsigned, self.low(term)?, self.splat(0)),
            None => return None,
        };
        let opcode = Some(sign.pick(op::G_USAD, op::G_SSAD)).filter(|&opcode| self.has(opcode))?;
        let total = self.builder.value(opcode, Type::S32, &[a.into(), b.into()]);
        Some(self.builder.binary(op::G_ADD, sum, total))
    }

    /// The two words that `value` is in consecutive iterations.
    fn halves(&mut self, value: VReg) -> Option<[VReg; 2]> {
        let (sign, vector) = (self.common_sign(value, value)?, self.low(value)?);
        let builder = &mut self.builder;
        let word = builder.unary(op::G_BITCAST, Type::S32, vector);
        let low = match sign {
            Unsigned => builder.binary_int(op::G_AND, word, 0xffff),
            Signed => builder.value(op::G_SEXT_INREG, Type::S32, &[word.into(), Operand::Imm(16)]),
        };
        Some([low, builder.binary_int(sign.pick(op::G_LSHR, op::G_ASHR), word, 16)])
    }

    fn convert(&mut self, inst: Inst) -> Option<VReg> {
        let (opcode, value) = (self.builder[inst].opcode, self.builder.result(inst));
        if let Some((sign, a, b)) = self.distance(value) {
            return self.binary(sign.pick(op::G_UABD, op::G_SABD), a, b);
        }
        if let Some((opcode, a, b)) = self.saturation(value) {
            return self.binary(opcode, a, b);
        }
        let mut inputs = self.builder.inputs(inst);
        let (a, b) = (inputs.next()?, inputs.next());
        drop(inputs);
        match opcode {
            op::G_ZEXT if self.builder.ty(a) == Type::S1 => {
                self.choose(a, |lanes| Some((lanes.splat(1), lanes.splat(0))))
            }
            op::G_SEXT if self.builder.ty(a) == Type::S1 => {
                self.choose(a, |lanes| Some((lanes.splat(-1), lanes.splat(0))))
            }
            op::G_ZEXT | op::G_SEXT | op::G_ANYEXT | op::G_TRUNC | op::G_FREEZE => self.low(a),
            op::G_SEXT_INREG if self.builder.uses(inst)[1].imm() as u32 >= self.ty.lane_bits() => self.low(a),
            op::G_ADD | op::G_SUB | op::G_AND | op::G_OR | op::G_XOR => self.binary(opcode, a, b?),
            op::G_SHL | op::G_LSHR | op::G_ASHR => self.shift(opcode, a, b?),
            op::G_SELECT => {
                let other = self.builder.input(inst, 2);
                self.choose(a, |lanes| lanes.low(b?).zip(lanes.low(other)))
            }
            op::G_UMIN | op::G_UMAX | op::G_UAVGCEIL | op::G_USUBSAT if self.both_fit(a, b?, Unsigned) => {
                self.binary(opcode, a, b?)
            }
            op::G_SMIN | op::G_SMAX | op::G_SAVGCEIL if self.both_fit(a, b?, Signed) => {
                self.binary(opcode, a, b?)
            }
            op::G_SMIN | op::G_SMAX if self.is_wide(a) && self.both_fit(a, b?, Unsigned) => {
                self.binary(if opcode == op::G_SMIN { op::G_UMIN } else { op::G_UMAX }, a, b?)
            }
            op::G_UADDSAT | op::G_SADDSAT | op::G_SSUBSAT if self.builder.ty(a) == self.ty.lane() => {
                self.binary(opcode, a, b?)
            }
            op::G_ABS if self.fits(a, Signed) => {
                let (a, zero) = (self.low(a)?, self.splat(0));
                self.operate(op::G_SABD, a, zero)
            }
            _ => None,
        }
    }

    fn shift(&mut self, opcode: Opcode, value: VReg, amount: VReg) -> Option<VReg> {
        let bits = self.builder.as_unsigned(amount).filter(|&bits| bits < self.ty.lane_bits().into())?;
        if opcode == op::G_SHL || self.fits(value, if opcode == op::G_LSHR { Unsigned } else { Signed }) {
            return self.binary(opcode, value, amount);
        }
        // Either shift gives the same low bits of a wide value.
        let (sign, a, b, rounds_up) = self.sum_of_two(value).filter(|_| bits == 1)?;
        let (a, b) = (self.low(a)?, self.low(b)?);
        let average = self.operate(sign.pick(op::G_UAVGCEIL, op::G_SAVGCEIL), a, b)?;
        if rounds_up {
            return Some(average);
        }
        let (differing, one) = (self.operate(op::G_XOR, a, b)?, self.splat(1));
        let odd = self.operate(op::G_AND, differing, one)?;
        self.operate(op::G_SUB, average, odd)
    }

    /// The lanes of one of the vectors that `values` gives, as the comparison `test` decides.
    fn choose(&mut self, test: VReg, values: impl FnOnce(&mut Self) -> Option<(VReg, VReg)>) -> Option<VReg> {
        let compare = self.builder.def_with(test, op::G_ICMP)?;
        let (mut a, mut b) = (self.builder.input(compare, 1), self.builder.input(compare, 2));
        let (mut test, (mut yes, mut no)) = (self.builder.uses(compare)[0].predicate(), values(self)?);
        if matches!(test, Predicate::Ugt | Predicate::Sgt | Predicate::Ule | Predicate::Sle) {
            (test, a, b) = (test.swapped(), b, a);
        }
        if matches!(test, Predicate::Eq | Predicate::Uge | Predicate::Sge) {
            (test, yes, no) = (test.inverse(), no, yes);
        }
        // Extending the sign keeps the unsigned order too.
        let sign = match self.common_sign(a, b)? {
            _ if !test.is_signed() => Unsigned,
            _ if self.both_fit(a, b, Signed) => Signed,
            sign => sign,
        };
        let (a, mut b) = (self.low(a)?, self.low(b)?);
        if test != Predicate::Ne {
            b = self.operate(sign.pick(op::G_UMAX, op::G_SMAX), a, b)?;
        }
        // The top bit of `x | -x` is set unless `x` is zero.
        let (difference, zero, top) =
            (self.operate(op::G_XOR, a, b)?, self.splat(0), self.splat(i64::from(self.ty.lane_bits()) - 1));
        let negated = self.operate(op::G_SUB, zero, difference)?;
        let either = self.operate(op::G_OR, difference, negated)?;
        let (mask, change) = (self.operate(op::G_ASHR, either, top)?, self.operate(op::G_XOR, yes, no)?);
        let change = self.operate(op::G_AND, change, mask)?;
        self.operate(op::G_XOR, no, change)
    }

    fn binary(&mut self, opcode: Opcode, a: VReg, b: VReg) -> Option<VReg> {
        let (a, b) = (self.low(a)?, self.low(b)?);
        self.operate(opcode, a, b)
    }

    fn operate(&mut self, opcode: Opcode, a: VReg, b: VReg) -> Option<VReg> {
        match opcode {
            _ if self.has(opcode) => Some(self.builder.binary(opcode, a, b)),
            op::G_UADDSAT => {
                let ones = self.splat(-1);
                let room = self.operate(op::G_XOR, b, ones)?;
                let limited = self.operate(op::G_UMIN, a, room)?;
                self.operate(op::G_ADD, limited, b)
            }
            op::G_USUBSAT => {
                let limited = self.operate(op::G_UMAX, a, b)?;
                self.operate(op::G_SUB, limited, b)
            }
            op::G_UMIN | op::G_UMAX | op::G_SMIN | op::G_SMAX => {
                // Flipping the top bit turns one order into the other.
                let pairs = [
                    (op::G_UMIN, op::G_SMIN),
                    (op::G_UMAX, op::G_SMAX),
                    (op::G_SMIN, op::G_UMIN),
                    (op::G_SMAX, op::G_UMAX),
                ];
                let (_, other) =
                    pairs.into_iter().find(|&(wanted, other)| wanted == opcode && self.has(other))?;
                let top = self.splat(self.range(Signed).0);
                let (a, b) = (self.operate(op::G_XOR, a, top)?, self.operate(op::G_XOR, b, top)?);
                let flipped = self.operate(other, a, b)?;
                self.operate(op::G_XOR, flipped, top)
            }
            _ => None,
        }
    }

    fn has(&self, opcode: Opcode) -> bool {
        self.unit.has_vector(opcode, self.ty)
    }

    fn splat(&mut self, number: i64) -> VReg {
        let mask = self.range(Unsigned).1;
        let lane = self.builder.int(Type::S32, number & mask);
        let word = repeat(&mut self.builder, self.ty, lane);
        self.builder.unary(op::G_BITCAST, self.ty, word)
    }
}

/// What is known of scalars, without building anything.
impl Lanes<'_> {
    fn range(&self, sign: Sign) -> (i64, i64) {
        let size = 1 << self.ty.lane_bits();
        sign.pick((0, size - 1), (-size / 2, size / 2 - 1))
    }

    /// Whether the type of `value` has room for the sum or difference of two lanes, with its sign.
    fn is_wide(&self, value: VReg) -> bool {
        self.builder.ty(value).bits() >= self.ty.lane_bits() + 2
    }

    fn inputs_of(&self, value: VReg, opcode: Opcode) -> Option<(VReg, VReg)> {
        self.builder
            .def_with(value, opcode)
            .map(|inst| (self.builder.input(inst, 0), self.builder.input(inst, 1)))
    }

    fn both_fit(&self, a: VReg, b: VReg, sign: Sign) -> bool {
        self.fits(a, sign) && self.fits(b, sign)
    }

    fn common_sign(&self, a: VReg, b: VReg) -> Option<Sign> {
        [Unsigned, Signed].into_iter().find(|&sign| self.both_fit(a, b, sign))
    }

    /// Whether `value` is its low lane, widened by `sign`.
    fn fits(&self, value: VReg, sign: Sign) -> bool {
        if let Some(&known) = self.fitting.borrow().get(&(value, sign)) {
            return known;
        }
        // The definitions of invariants can go back any distance.
        let is_near = self.body.defines(&self.builder, value);
        let fits = self.is_extension(value, sign) || is_near && self.keeps_range(value, sign);
        self.fitting.borrow_mut().insert((value, sign), fits);
        fits
    }

    fn is_extension(&self, value: VReg, sign: Sign) -> bool {
        let (func, bits, (least, most)) = (&*self.builder, self.ty.lane_bits(), self.range(sign));
        if func.ty(value).bits() <= bits {
            return true;
        }
        if let Some(number) = func.as_int(value) {
            return (least..=most).contains(&number);
        }
        func.def_inst(value).is_some_and(|inst| match (func[inst].opcode, sign) {
            (op::G_ZEXTLOAD, Unsigned) | (op::G_SEXTLOAD, Signed) => {
                func.access(inst).is_some_and(|access| 8 * access.size <= bits)
            }
            (op::G_ASSERT_ZEXT, Unsigned) | (op::G_ASSERT_SEXT | op::G_SEXT_INREG, Signed) => {
                func.uses(inst)[1].imm() as u32 <= bits
            }
            (op::G_ZEXT, Unsigned) | (op::G_SEXT, Signed) => func.ty(func.input(inst, 0)).bits() <= bits,
            (op::G_AND, Unsigned) => {
                func.as_int(func.input(inst, 1)).is_some_and(|mask| (0..=most).contains(&mask))
            }
            _ => false,
        })
    }

    fn keeps_range(&self, value: VReg, sign: Sign) -> bool {
        let func = &*self.builder;
        let Some(inst) = func.def_inst(value) else { return false };
        let input = |index: usize| self.fits(func.input(inst, index), sign);
        match (func[inst].opcode, sign) {
            (op::G_ZEXT | op::G_LSHR, Unsigned) | (op::G_SEXT | op::G_ASHR, Signed) | (op::G_TRUNC, _)
                if input(0) =>
            {
                true
            }
            (op::G_AND | op::G_UMIN, Unsigned) if input(0) || input(1) => true,
            (op::G_AND | op::G_OR | op::G_XOR | op::G_UMAX | op::G_SMIN | op::G_SMAX, _)
                if input(0) && input(1) =>
            {
                true
            }
            (op::G_UAVGCEIL | op::G_USUBSAT, Unsigned) | (op::G_SAVGCEIL, Signed) => input(0) && input(1),
            (op::G_SELECT, _) => input(1) && input(2),
            (op::G_LSHR, Unsigned) | (op::G_ASHR, _) => {
                func.as_int(func.input(inst, 1)) == Some(1)
                    && self.sum_of_two(func.input(inst, 0)).is_some_and(|sum| sum.0 == sign)
            }
            (_, Unsigned) if self.distance(value).is_some() => true,
            _ => self.saturation(value).is_some_and(|(opcode, ..)| {
                matches!(opcode, op::G_UADDSAT | op::G_USUBSAT) == (sign == Unsigned)
            }),
        }
    }

    /// `value` as the exact sum of two lanes, and whether 1 is added too.
    fn sum_of_two(&self, value: VReg) -> Option<(Sign, VReg, VReg, bool)> {
        let (a, b) = self.inputs_of(value, op::G_ADD).filter(|_| self.is_wide(value))?;
        let is_one = |value| self.builder.as_int(value) == Some(1);
        let rounded =
            [(a, b), (b, a)].into_iter().filter_map(|(inner, c)| match self.inputs_of(inner, op::G_ADD)? {
                (x, y) if is_one(c) => Some((x, y, true)),
                (x, y) => is_one(y).then_some((x, c, true)),
            });
        rounded
            .chain([(a, b, false)])
            .find_map(|(a, b, rounds_up)| Some((self.common_sign(a, b)?, a, b, rounds_up)))
    }

    /// `value` as the distance between two lanes.
    fn distance(&self, value: VReg) -> Option<(Sign, VReg, VReg)> {
        let inst = self.builder.def_inst(value).filter(|_| self.body.defines(&self.builder, value))?;
        let sign = match self.builder[inst].opcode {
            op::G_UABD => Unsigned,
            op::G_SABD => Signed,
            op::G_ZEXT => return self.distance(self.builder.input(inst, 0)),
            op::G_ABS if self.is_wide(value) => {
                let (a, b) = self.inputs_of(self.builder.input(inst, 0), op::G_SUB)?;
                return Some((self.common_sign(a, b)?, a, b));
            }
            _ => return None,
        };
        let (a, b) = (self.builder.input(inst, 0), self.builder.input(inst, 1));
        let sign = if self.is_wide(value) && self.both_fit(a, b, Unsigned) { Unsigned } else { sign };
        self.both_fit(a, b, sign).then_some((sign, a, b))
    }

    /// `value` as a sum or difference of two lanes, clamped to a lane.
    fn saturation(&self, value: VReg) -> Option<(Opcode, VReg, VReg)> {
        let bounded = |value, opcode, bound| {
            self.inputs_of(value, opcode)
                .filter(|&(_, limit)| self.builder.as_int(limit) == Some(bound))
                .map(|(inner, _)| inner)
        };
        let operation = |value, opcode, sign, saturating| {
            let (a, b) = self.inputs_of(value, opcode)?;
            (self.is_wide(value) && self.both_fit(a, b, sign)).then_some((saturating, a, b))
        };
        let ((_, top), (least, most)) = (self.range(Unsigned), self.range(Signed));
        if let Some(sum) = bounded(value, op::G_UMIN, top).or_else(|| bounded(value, op::G_SMIN, top)) {
            return operation(sum, op::G_ADD, Unsigned, op::G_UADDSAT);
        }
        if let Some(difference) = bounded(value, op::G_SMAX, 0) {
            return operation(difference, op::G_SUB, Unsigned, op::G_USUBSAT);
        }
        let inner = bounded(value, op::G_SMIN, most).and_then(|inner| bounded(inner, op::G_SMAX, least));
        let inner = inner.or_else(|| bounded(bounded(value, op::G_SMAX, least)?, op::G_SMIN, most))?;
        operation(inner, op::G_ADD, Signed, op::G_SADDSAT)
            .or_else(|| operation(inner, op::G_SUB, Signed, op::G_SSUBSAT))
    }
}
