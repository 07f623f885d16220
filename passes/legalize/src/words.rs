//! Builds operations on words, and remembers what their high bits hold.
//!
//! Expansions are written for the general case, and rely on this builder to drop the work that a
//! constant or an empty word makes needless.

use tilec_mir::{
    Builder, Constant, Extension, Flags, Inst, Opcode, Operand, Predicate, SecondaryMap, Type, VReg, op,
    side_table,
};

/// What is known about the high bits of a word.
#[derive(Clone, Copy, Default)]
struct Facts {
    /// Leading zeros.
    zeros: u8,
    /// Bits below the sign that equal it.
    signs: u8,
    /// Whether these may be false for a poison value.
    assumed: bool,
}

/// A builder of legal operations on words, which folds as it goes.
pub struct Words<'f> {
    /// Appends instructions as they are.
    pub builder: Builder<'f>,
    /// The constant 0.
    pub zero: VReg,
    /// The type of a word.
    pub ty: Type,
    /// Its bits.
    pub bits: u32,
    /// The number with all of them set.
    pub ones: u64,
    facts: SecondaryMap<VReg, Facts>,
}

impl<'f> Words<'f> {
    pub(crate) fn new(mut builder: Builder<'f>) -> Self {
        let facts = side_table(builder.vreg_count() * 2);
        let (ty, bits) = (builder.word_type(), builder.word_type().bits());
        Self { zero: builder.word(0), ty, bits, ones: low_mask(bits), builder, facts }
    }

    /// The words that hold a value of type `ty`.
    #[inline]
    pub fn count(&self, ty: Type) -> u32 {
        (ty.bits() + self.bits - 1) >> self.bits.trailing_zeros()
    }

    /// The word that holds the low bits of `number`.
    #[inline]
    pub fn constant(&mut self, number: u64) -> VReg {
        self.builder.word(number as i64)
    }

    /// The unsigned number in `word`, if it is constant. An undefined word counts as 0.
    #[inline]
    pub fn number(&self, word: VReg) -> Option<u64> {
        match self.builder.constant(word)? {
            Constant::Int(number) => Some(number as u64 & self.ones),
            Constant::Undef => Some(0),
            _ => None,
        }
    }

    /// The number of a word, read as signed.
    #[inline]
    pub(crate) fn signed(&self, number: u64) -> i64 {
        (number << (64 - self.bits)) as i64 >> (64 - self.bits)
    }

    fn known(&self, zeros: u32, signs: u32, assumed: bool) -> Facts {
        let zeros = zeros.min(self.bits);
        Facts {
            zeros: zeros as u8,
            signs: signs.max(zeros.saturating_sub(1)).min(self.bits - 1) as u8,
            assumed,
        }
    }

    fn extended(&self, extension: Extension, bits: u32, assumed: bool) -> Facts {
        match extension {
            Extension::Any => Facts::default(),
            Extension::Zero => self.known(self.bits.saturating_sub(bits), 0, assumed),
            Extension::Sign => self.known(0, self.bits.saturating_sub(bits), assumed),
        }
    }

    /// How many high bits of `word` are known to be zero.
    #[inline]
    pub fn leading_zeros(&self, word: VReg) -> u32 {
        self.facts(word).zeros.into()
    }

    /// Whether `word` is known to be its low `bits`, extended in this way.
    #[inline]
    pub fn is_extended(&self, word: VReg, bits: u32, extension: Extension) -> bool {
        match extension {
            Extension::Any => true,
            Extension::Zero => self.leading_zeros(word) + bits >= self.bits,
            Extension::Sign => u32::from(self.facts(word).signs) + bits >= self.bits,
        }
    }

    /// An operation on two words.
    pub fn binary(&mut self, opcode: Opcode, a: VReg, b: VReg) -> VReg {
        self.flagged(opcode, a, b, Flags::empty())
    }

    /// An operation on a word and a number.
    pub fn with_number(&mut self, opcode: Opcode, a: VReg, b: u64) -> VReg {
        let b = self.constant(b);
        self.binary(opcode, a, b)
    }

    /// The union of two words that share no bit.
    pub fn join(&mut self, a: VReg, b: VReg) -> VReg {
        self.flagged(op::G_OR, a, b, Flags::DISJOINT)
    }

    pub(crate) fn flagged(&mut self, opcode: Opcode, a: VReg, b: VReg, flags: Flags) -> VReg {
        let (a, b) = (self.defined(a), self.defined(b));
        let swap = self.builder.is_constant(a) && self.number(b).is_none() && is_commutative(opcode);
        let (a, b) = if swap { (b, a) } else { (a, b) };
        self.fold(opcode, a, b).unwrap_or_else(|| self.emit(opcode, &[a.into(), b.into()], flags))
    }

    fn fold(&mut self, opcode: Opcode, a: VReg, b: VReg) -> Option<VReg> {
        let Some(number) = self.number(b) else {
            return match opcode {
                op::G_SHL | op::G_LSHR | op::G_ASHR if a == self.zero => Some(a),
                op::G_SUB | op::G_XOR if a == b => Some(self.zero),
                op::G_AND | op::G_OR if a == b => Some(a),
                _ => None,
            };
        };
        if let Some(result) = self.number(a).and_then(|first| self.evaluate(opcode, first, number)) {
            return Some(self.constant(result));
        }
        let possible = self.highest(a);
        match (opcode, number) {
            (op::G_ADD | op::G_SUB | op::G_OR | op::G_XOR, 0) | (op::G_MUL, 1) => Some(a),
            (op::G_SHL | op::G_LSHR | op::G_ASHR | op::G_ROTL, 0) => Some(a),
            (op::G_MUL | op::G_UMULH | op::G_SMULH, 0) => Some(b),
            (op::G_OR, _) if number == self.ones => Some(b),
            (op::G_AND, _) if possible & number == 0 => Some(self.zero),
            (op::G_AND, _) if possible & !number == 0 => Some(a),
            (op::G_LSHR | op::G_ASHR, _) if number < self.bits.into() && possible >> number == 0 => {
                Some(self.zero)
            }
            (op::G_ASHR, _) if u32::from(self.facts(a).signs) == self.bits - 1 => Some(a),
            _ => None,
        }
    }

    pub(crate) fn unary(&mut self, opcode: Opcode, a: VReg) -> VReg {
        let unused = 64 - self.bits;
        let result = match (opcode, self.number(a)) {
            (op::G_FREEZE, _) => return self.frozen(self.defined(a)),
            (op::G_CTLZ, Some(number)) => (number.leading_zeros() - unused).into(),
            (op::G_CTTZ, Some(number)) => number.trailing_zeros().min(self.bits).into(),
            (op::G_CTPOP, Some(number)) => number.count_ones().into(),
            (op::G_BSWAP, Some(number)) => number.swap_bytes() >> unused,
            (op::G_BITREVERSE, Some(number)) => number.reverse_bits() >> unused,
            (op::G_ABS, Some(number)) => self.signed(number).unsigned_abs(),
            _ => return self.emit(opcode, &[a.into()], Flags::empty()),
        };
        self.constant(result)
    }

    /// 1 if the test holds, or else 0.
    pub fn compare(&mut self, test: Predicate, a: VReg, b: VReg) -> VReg {
        use Predicate::*;
        let (a, b) = (self.defined(a), self.defined(b));
        let known = match (self.number(a), self.number(b)) {
            (Some(a), Some(b)) => Some(test.holds(self.signed(a), self.signed(b))),
            (Some(_), None) => return self.compare(test.swapped(), b, a),
            (None, Some(0)) if matches!(test, Ult | Uge) => Some(test == Uge),
            (None, Some(number)) if number == self.ones && matches!(test, Ugt | Ule) => Some(test == Ule),
            (None, Some(number)) if number > self.highest(a) && !test.is_signed() => Some(test.holds(0, 1)),
            _ => (a == b).then(|| test.holds(0, 0)),
        };
        match known {
            Some(holds) => self.constant(holds.into()),
            None => self.emit(op::G_ICMP, &[Operand::Predicate(test), a.into(), b.into()], Flags::empty()),
        }
    }

    /// `a` if `test` is not zero, or else `b`.
    pub fn select(&mut self, test: VReg, a: VReg, b: VReg) -> VReg {
        let (a, b) = (self.defined(a), self.defined(b));
        match self.number(test) {
            Some(0) => b,
            None if a != b => self.emit(op::G_SELECT, &[test.into(), a.into(), b.into()], Flags::empty()),
            _ => a,
        }
    }

    /// `word`, or some fixed bits if it is poison. All that is known of the result is true in either case.
    pub(crate) fn frozen(&mut self, word: VReg) -> VReg {
        if !self.facts(word).assumed && self.builder.is_never_poison(word) {
            return word;
        }
        self.emit(op::G_FREEZE, &[word.into()], Flags::empty())
    }

    /// Records that `word` is extended from `bits`, unless it is poison.
    pub(crate) fn assume(&mut self, word: VReg, bits: u32, extension: Extension) {
        if !self.is_extended(word, bits, extension) {
            self.facts[word] = self.extended(extension, bits, true);
        }
    }

    /// Appends an operation that gives one word, without folding it.
    #[inline]
    pub fn emit(&mut self, opcode: Opcode, inputs: &[Operand], flags: Flags) -> VReg {
        let result = self.builder.new_vreg(self.ty);
        let inst = self.builder.inst(opcode, &[result.into()], inputs);
        self.builder[inst].flags = flags;
        self.learn(inst);
        result
    }

    /// Works out the high bits of the result of a legal instruction.
    #[inline]
    pub(crate) fn learn(&mut self, inst: Inst) {
        let func = &*self.builder;
        let opcode = func[inst].opcode;
        // Most sums are of addresses, about which nothing is known.
        if opcode == op::G_ADD && self.facts[func.input(inst, 0)].signs == 0 {
            return;
        }
        let loaded = || func.access(inst).map_or(self.bits, |access| access.size * 8);
        let width = || func.uses(inst)[1].imm() as u32;
        let facts = match opcode {
            op::G_ICMP | op::G_FCMP => self.known(self.bits - 1, 0, false),
            op::G_SEXT => self.extended(Extension::Sign, func.ty(func.input(inst, 0)).bits(), false),
            op::G_CTLZ | op::G_CTTZ | op::G_CTPOP => self.known(self.bits - self.bits.ilog2() - 1, 0, false),
            op::G_ZEXTLOAD => self.extended(Extension::Zero, loaded(), false),
            op::G_SEXTLOAD => self.extended(Extension::Sign, loaded(), false),
            op::G_SEXT_INREG => self.extended(Extension::Sign, width(), false),
            op::G_ASSERT_ZEXT => self.extended(Extension::Zero, width(), true),
            op::G_ASSERT_SEXT => self.extended(Extension::Sign, width(), true),
            op::G_SELECT => self.combine(opcode, func.input(inst, 1), func.input(inst, 2)),
            op::G_ADD
            | op::G_SUB
            | op::G_MUL
            | op::G_AND
            | op::G_OR
            | op::G_XOR
            | op::G_SHL
            | op::G_LSHR
            | op::G_ASHR
            | op::G_SMIN
            | op::G_SMAX
            | op::G_UMIN
            | op::G_UMAX => self.combine(opcode, func.input(inst, 0), func.input(inst, 1)),
            _ => return,
        };
        if facts.signs > 0 || facts.zeros > 0 {
            let result = func.result(inst);
            self.facts[result] = facts;
        }
    }

    fn combine(&self, opcode: Opcode, a: VReg, b: VReg) -> Facts {
        let (first, second) = (self.facts(a), self.facts(b));
        let [a_zeros, a_signs, b_zeros, b_signs] =
            [first.zeros, first.signs, second.zeros, second.signs].map(u32::from);
        let (zeros, signs) = (a_zeros.min(b_zeros), a_signs.min(b_signs));
        let count = || self.number(b).filter(|&count| count < self.bits.into()).map(|count| count as u32);
        let (zeros, signs) = match opcode {
            op::G_ADD => (zeros.saturating_sub(1), signs.saturating_sub(1)),
            op::G_SUB => (0, signs.saturating_sub(1)),
            op::G_MUL => {
                ((a_zeros + b_zeros).saturating_sub(self.bits), (a_signs + b_signs).saturating_sub(self.bits))
            }
            op::G_AND | op::G_UMIN => (a_zeros.max(b_zeros), signs),
            op::G_SMAX if a_zeros > 0 || b_zeros > 0 => (signs + 1, signs),
            op::G_SHL => {
                count().map_or((0, 0), |count| (a_zeros.saturating_sub(count), a_signs.saturating_sub(count)))
            }
            op::G_LSHR => (a_zeros + count().unwrap_or(0), 0),
            op::G_ASHR if a_zeros > 0 => (a_zeros + count().unwrap_or(0), 0),
            op::G_ASHR => (0, a_signs + count().unwrap_or(0)),
            _ => (zeros, signs),
        };
        self.known(zeros, signs, first.assumed || second.assumed)
    }

    #[inline]
    fn facts(&self, word: VReg) -> Facts {
        let unused = 64 - self.bits;
        match self.builder.as_int(word) {
            Some(number @ 0..) => self.known(number.leading_zeros() - unused, 0, false),
            Some(number) => self.known(0, number.leading_ones() - unused - 1, false),
            None => self.facts[word],
        }
    }

    /// A mask of the bits that `word` can have.
    fn highest(&self, word: VReg) -> u64 {
        self.ones.unbounded_shr(self.leading_zeros(word))
    }

    /// The result of an operation on two numbers, of which only the bits of a word count.
    fn evaluate(&self, opcode: Opcode, a: u64, b: u64) -> Option<u64> {
        let count = b as u32 % self.bits;
        Some(match opcode {
            op::G_ADD => a.wrapping_add(b),
            op::G_SUB => a.wrapping_sub(b),
            op::G_MUL => a.wrapping_mul(b),
            op::G_UMULH => ((u128::from(a) * u128::from(b)) >> self.bits) as u64,
            op::G_SMULH => ((i128::from(self.signed(a)) * i128::from(self.signed(b))) >> self.bits) as u64,
            op::G_AND => a & b,
            op::G_OR => a | b,
            op::G_XOR => a ^ b,
            op::G_SHL => a << count,
            op::G_LSHR => a >> count,
            op::G_ASHR => (self.signed(a) >> count) as u64,
            op::G_ROTL => a << count | a.unbounded_shr(self.bits - count),
            op::G_UMIN => a.min(b),
            op::G_UMAX => a.max(b),
            _ => return None,
        })
    }

    /// `word`, or zero in place of an undefined one.
    #[inline]
    pub(crate) fn defined(&self, word: VReg) -> VReg {
        if self.is_undefined(word) { self.zero } else { word }
    }

    #[inline]
    pub(crate) fn is_undefined(&self, word: VReg) -> bool {
        self.builder.constant(word) == Some(Constant::Undef)
    }
}

fn is_commutative(opcode: Opcode) -> bool {
    matches!(opcode, op::G_ADD | op::G_MUL | op::G_UMULH | op::G_SMULH | op::G_AND | op::G_OR | op::G_XOR)
}

/// The number with its low `bits` set.
#[inline]
pub(crate) fn low_mask(bits: u32) -> u64 {
    !u64::MAX.unbounded_shl(bits)
}
