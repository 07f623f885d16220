//! Scalars and vectors: their types, their constants, and the instructions that only compute them.

use smallvec::SmallVec;
use tilec_lir::{
    self as lir, Compound, ConstantKind, Detail, FloatPredicate, Instruction, IntPredicate, Value,
};
use tilec_mir::{
    Constant, Def, Definition, EntityRef, Flags, Linkage, Opcode, Operand, Predicate, Type, VReg, op,
};

use crate::body::{Body, Held};
use crate::symbols::symbol_of;

impl Body<'_> {
    /// The low-level type of a scalar or a vector.
    #[inline]
    pub fn low_type(&self, ty: lir::Type) -> Type {
        match self.source.types.compound(ty) {
            Some(&Compound::Vector { lanes, .. }) => Type::vector(lanes, self.source.types.lane_bits(ty)),
            _ => Type::scalar(self.source.types.lane_bits(ty)),
        }
    }

    /// The register of a scalar or a vector. A constant that needs instructions gets them here.
    #[inline]
    pub fn value(&mut self, value: Value) -> VReg {
        match value {
            Value::Local(local) if let Held::Register(register) = self.buffers.held[local.index()] => {
                register
            }
            Value::Constant(constant) => self.constant(constant),
            _ => unreachable!("a definition is translated before the uses that it dominates"),
        }
    }

    /// The same, for the places that can take an undefined register.
    #[inline]
    pub fn value_or_undefined(&mut self, value: Value) -> VReg {
        if let Some(ConstantKind::Undefined | ConstantKind::Poison) = self.source.pool.kind_of(value) {
            let ty = self.low_type(self.source.type_of(value));
            return self.build.make_constant(ty, Constant::Undef);
        }
        self.value(value)
    }

    pub fn is_undefined(&self, value: VReg) -> bool {
        self.build.constant(value) == Some(Constant::Undef)
    }

    /// Zero in place of an undefined register.
    pub fn defined(&mut self, value: VReg) -> VReg {
        if self.is_undefined(value) { self.splat_int(self.build.ty(value), 0) } else { value }
    }

    pub fn freeze(&mut self, value: VReg) -> VReg {
        if self.build.is_constant(value) {
            return self.defined(value);
        }
        let ty = self.build.ty(value);
        self.build.unary(op::G_FREEZE, ty, value)
    }

    /// An integer as a word.
    pub fn word(&mut self, extend: Opcode, value: Value) -> VReg {
        let pool = &self.source.pool;
        let number = if extend == op::G_SEXT {
            pool.signed(value)
        } else {
            pool.unsigned(value).map(|bits| bits as i64)
        };
        if let Some(number) = number {
            return self.build.word(number);
        }
        let value = self.value(value);
        let ty = self.build.ty(value).with_lane_bits(self.build.word_type().bits());
        self.build.resize(extend, ty, value)
    }

    pub fn bitcast(&mut self, ty: Type, value: VReg) -> VReg {
        if self.build.ty(value) == ty { value } else { self.build.unary(op::G_BITCAST, ty, value) }
    }

    /// `value` in every lane of `ty`, unless it has that type already.
    pub fn splat(&mut self, ty: Type, value: VReg) -> VReg {
        if self.build.ty(value) == ty {
            return value;
        }
        let lanes = SmallVec::<[Operand; 16]>::from_elem(value.into(), ty.lanes() as usize);
        self.build.value(op::G_BUILD_VECTOR, ty, &lanes)
    }

    pub fn splat_int(&mut self, ty: Type, number: i64) -> VReg {
        let lane = self.build.int(ty.lane(), number);
        self.splat(ty, lane)
    }

    /// One lane of a vector. A scalar stands for itself in every lane.
    pub fn lane(&mut self, vector: VReg, lane: u32) -> VReg {
        let ty = self.build.ty(vector);
        if !ty.is_vector() {
            return vector;
        }
        let lane = self.build.word(lane as i32);
        self.build.value(op::G_EXTRACT_VECTOR_ELT, ty.lane(), &[vector.into(), lane.into()])
    }

    /// A value of type `ty` from its lanes.
    pub fn join_lanes(&mut self, ty: Type, lanes: &[VReg]) -> VReg {
        if !ty.is_vector() {
            return lanes[0];
        }
        let lanes: SmallVec<[Operand; 16]> = lanes.iter().map(|&lane| lane.into()).collect();
        self.build.value(op::G_BUILD_VECTOR, ty, &lanes)
    }

    /// The scalar whose memory image starts `bytes`.
    pub fn constant_of_bytes(&mut self, ty: Type, bytes: &[u8]) -> VReg {
        let bytes = &bytes[..ty.bytes() as usize];
        let number = |bytes: &[u8]| bytes.iter().rev().fold(0, |high: i64, &low| high << 8 | i64::from(low));
        let low = number(&bytes[..bytes.len().min(8)]);
        let extends_sign = |(index, &byte): (usize, &u8)| {
            let used = (ty.bits() - 8 * index as u32).min(8);
            (byte ^ (low >> 63) as u8) << (8 - used) == 0
        };
        if bytes.iter().enumerate().skip(8).all(extends_sign) {
            return self.build.int(ty, low);
        }
        let (unit, whole) = (self.build.word_type().bytes() as usize, self.build.target.whole_words(ty));
        let words: Vec<Operand> =
            bytes.chunks(unit).map(|word| self.build.word(number(word)).into()).collect();
        let merged = self.build.value(op::G_MERGE_VALUES, whole, &words);
        self.build.resize(op::G_ANYEXT, ty, merged)
    }

    fn constant(&mut self, constant: lir::Constant) -> VReg {
        let pool = &self.source.pool;
        let ty = self.low_type(pool.ty(constant));
        match pool.kind(constant) {
            ConstantKind::Bits(bits) => self.build.int(ty, bits as i64),
            ConstantKind::Address(global, offset)
                if self.context.module.symbols[symbol_of(global)].tls.is_some() =>
            {
                let address = self.build.value(op::G_THREAD_LOCAL, ty, &[Operand::Symbol(symbol_of(global))]);
                self.build.offset(address, offset)
            }
            ConstantKind::Address(global, offset)
                if let symbol = &self.context.module.symbols[symbol_of(global)]
                    && let Definition::Absolute(address) = symbol.definition
                    && symbol.linkage != Linkage::Weak =>
            {
                self.build.int(ty, address.wrapping_add_signed(offset.into()) as i64)
            }
            ConstantKind::Address(global, offset) => {
                self.build.address(Constant::Symbol(symbol_of(global), offset))
            }
            ConstantKind::Label(label) => {
                self.build.address(Constant::Symbol(self.translator.label_symbol(label), 0))
            }
            ConstantKind::Bytes(bytes) => self.constant_of_bytes(ty, &pool.bytes[bytes.range()]),
            ConstantKind::Elements(list) => {
                let lanes: SmallVec<[VReg; 16]> =
                    pool.elements(list).map(|lane| self.constant(lane)).collect();
                self.join_lanes(ty, &lanes)
            }
            ConstantKind::Splat(lane) => {
                let lane = self.constant(lane);
                self.splat(ty, lane)
            }
            ConstantKind::Expression(index) => self.compute(&pool.expressions[index as usize]),
            _ => self.splat_int(ty, 0),
        }
    }

    /// An instruction or a constant expression that makes a scalar or a vector from others.
    pub fn compute(&mut self, instruction: &Instruction) -> VReg {
        let operands = self.source.operands(instruction);
        let ty = self.low_type(instruction.ty);
        match instruction.detail {
            Detail::Element(element) => return self.address(ty, element, operands),
            Detail::Int(test) => return self.compare(op::G_ICMP, ty, integer_predicate(test), operands),
            Detail::Float(test) => {
                return match float_predicate(test) {
                    Some(test) => {
                        let result = self.compare(op::G_FCMP, ty, test, operands);
                        self.with_flags(result, instruction)
                    }
                    None => self.splat_int(ty, -i64::from(test == FloatPredicate::True)),
                };
            }
            _ => {}
        }
        if let Some(opcode) = same_operation(instruction.opcode) {
            let result = self.apply(opcode, ty, operands);
            return self.with_flags(result, instruction);
        }
        let first = self.value_or_undefined(operands[0]);
        match instruction.opcode {
            lir::Opcode::Freeze => self.freeze(first),
            lir::Opcode::InsertElement => {
                let (value, lane) = (self.value(operands[1]), self.word(op::G_ZEXT, operands[2]));
                self.build.value(op::G_INSERT_VECTOR_ELT, ty, &[first.into(), value.into(), lane.into()])
            }
            opcode => {
                let first = self.defined(first);
                match opcode {
                    lir::Opcode::Bitcast => self.bitcast(ty, first),
                    lir::Opcode::ExtractElement => {
                        let lane = self.word(op::G_ZEXT, operands[1]);
                        self.build.value(op::G_EXTRACT_VECTOR_ELT, ty, &[first.into(), lane.into()])
                    }
                    lir::Opcode::ShuffleVector => {
                        let mut uses: SmallVec<[Operand; 18]> =
                            smallvec::smallvec![first.into(), self.value(operands[1]).into()];
                        let choice =
                            |lane| self.source.pool.lane(operands[2], lane).map_or(-1, |from| from as i32);
                        uses.extend((0..ty.lanes() as usize).map(|lane| Operand::Imm(choice(lane))));
                        self.build.value(op::G_SHUFFLE_VECTOR, ty, &uses)
                    }
                    // The conversions between pointers and integers.
                    _ => self.build.resize(op::G_ZEXT, ty, first),
                }
            }
        }
    }

    /// Gives the operation that has just made `result` the flags of `instruction`.
    #[inline]
    pub fn with_flags(&mut self, result: VReg, instruction: &Instruction) -> VReg {
        if instruction.flags != lir::Flags::default()
            && let Def::Inst(inst) = self.build.def(result)
        {
            let (flags, is_float) = (instruction.flags, self.build.desc(inst).float_types != 0);
            self.build[inst].flags =
                poison_flags(flags) | if is_float { fast_math_flags(flags) } else { Flags::empty() };
        }
        result
    }

    /// A generic opcode on one to three operands.
    #[inline]
    pub fn apply(&mut self, opcode: Opcode, ty: Type, operands: &[Value]) -> VReg {
        let mut uses = [Operand::Imm(0); 3];
        for (place, &operand) in uses.iter_mut().zip(operands) {
            *place = self.value(operand).into();
        }
        self.build.value(opcode, ty, &uses[..operands.len()])
    }

    fn compare(&mut self, opcode: Opcode, ty: Type, test: Predicate, operands: &[Value]) -> VReg {
        let (a, b) = (self.value(operands[0]), self.value(operands[1]));
        self.build.value(opcode, ty, &[Operand::Predicate(test), a.into(), b.into()])
    }

    /// `getelementptr`. The constant part is added last, so that neighbouring fields share the rest.
    fn address(&mut self, ty: Type, element: lir::Type, operands: &[Value]) -> VReg {
        let mut terms = SmallVec::<[(Value, i64); 2]>::new();
        let mut offset =
            constant_offset(self.source, element, &operands[1..], |index, scale| terms.push((index, scale)));
        let mut address = self.value(operands[0]);
        if self.build.is_constant(address) && terms.is_empty() {
            address = self.build.offset(address, std::mem::take(&mut offset));
        }
        address = self.splat(ty, address);
        for (index, scale) in terms {
            let index = self.word(op::G_SEXT, index);
            let mut term = self.splat(ty, index);
            if scale != 1 {
                let (opcode, by) = if scale > 0 && scale.count_ones() == 1 {
                    (op::G_SHL, scale.ilog2().into())
                } else {
                    (op::G_MUL, scale)
                };
                let by = self.splat_int(ty, by);
                term = self.build.binary(opcode, term, by);
            }
            address = self.build.binary(op::G_ADD, address, term);
        }
        if offset == 0 {
            return address;
        }
        let offset = self.splat_int(ty, offset);
        self.build.binary(op::G_ADD, address, offset)
    }
}

/// Sums the constant steps of a `getelementptr`, and gives each other index to `variable` with its scale.
#[inline]
pub fn constant_offset(
    source: &lir::Function,
    element: lir::Type,
    indices: &[Value],
    variable: impl FnMut(Value, i64),
) -> i64 {
    offset_in(&source.types, &source.pool, element, indices, variable)
}

#[inline]
pub fn offset_in(
    types: &lir::Types,
    pool: &lir::Pool,
    mut current: lir::Type,
    indices: &[Value],
    mut variable: impl FnMut(Value, i64),
) -> i64 {
    let (mut offset, unused) = (0i64, i64::BITS - types.layout().pointer_bits());
    for (position, &index) in indices.iter().enumerate() {
        match types.compound(current) {
            _ if position == 0 => {}
            Some(&Compound::Array { element, .. } | &Compound::Vector { element, .. }) => current = element,
            _ => {
                let field = pool.lane(index, 0).and_then(|field| types.member(current, field));
                let field = field.expect("a verified index leads to a field");
                (current, offset) = (field.ty, offset.wrapping_add(field.offset as i64));
                continue;
            }
        }
        match (pool.signed(index), (types.size(current) << unused >> unused) as i64) {
            (Some(index), scale) => offset = offset.wrapping_add(index.wrapping_mul(scale)),
            (None, 0) => {}
            (None, scale) => variable(index, scale),
        }
    }
    offset << unused >> unused
}

#[inline]
fn same_operation(opcode: lir::Opcode) -> Option<Opcode> {
    use lir::Opcode::*;
    Some(match opcode {
        Add => op::G_ADD,
        Sub => op::G_SUB,
        Mul => op::G_MUL,
        UDiv => op::G_UDIV,
        SDiv => op::G_SDIV,
        URem => op::G_UREM,
        SRem => op::G_SREM,
        Shl => op::G_SHL,
        LShr => op::G_LSHR,
        AShr => op::G_ASHR,
        And => op::G_AND,
        Or => op::G_OR,
        Xor => op::G_XOR,
        FAdd => op::G_FADD,
        FSub => op::G_FSUB,
        FMul => op::G_FMUL,
        FDiv => op::G_FDIV,
        FRem => op::G_FREM,
        FNeg => op::G_FNEG,
        Trunc => op::G_TRUNC,
        ZExt => op::G_ZEXT,
        SExt => op::G_SEXT,
        FpTrunc => op::G_FPTRUNC,
        FpExt => op::G_FPEXT,
        FpToUi => op::G_FPTOUI,
        FpToSi => op::G_FPTOSI,
        UiToFp => op::G_UITOFP,
        SiToFp => op::G_SITOFP,
        Select => op::G_SELECT,
        _ => return None,
    })
}

fn poison_flags(flags: lir::Flags) -> Flags {
    let flag = |from, to| if flags.has(from) { to } else { Flags::empty() };
    flag(lir::Flags::NO_SIGNED_WRAP, Flags::NSW)
        | flag(lir::Flags::NO_UNSIGNED_WRAP, Flags::NUW)
        | flag(lir::Flags::EXACT, Flags::EXACT)
        | flag(lir::Flags::DISJOINT, Flags::DISJOINT)
        | flag(lir::Flags::NON_NEGATIVE, Flags::NON_NEGATIVE)
}

fn fast_math_flags(flags: lir::Flags) -> Flags {
    let flag = |from, to| if flags.has(from) { to } else { Flags::empty() };
    flag(lir::Flags::NO_NANS, Flags::NO_NANS)
        | flag(lir::Flags::NO_INFINITIES, Flags::NO_INFINITIES)
        | flag(lir::Flags::NO_SIGNED_ZEROS, Flags::NO_SIGNED_ZEROS)
        | flag(lir::Flags::RECIPROCAL, Flags::RECIPROCAL)
        | flag(lir::Flags::CONTRACT, Flags::CONTRACT)
        | flag(lir::Flags::APPROXIMATE, Flags::APPROXIMATE)
        | flag(lir::Flags::REASSOCIATE, Flags::REASSOCIATE)
}

fn integer_predicate(test: IntPredicate) -> Predicate {
    use Predicate::*;
    [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle][test as usize]
}

/// `None` for the two tests that do not depend on the operands.
fn float_predicate(test: FloatPredicate) -> Option<Predicate> {
    use Predicate::*;
    let tests = [Foeq, Fogt, Foge, Folt, Fole, Fone, Ford, Funo, Fueq, Fugt, Fuge, Fult, Fule, Fune];
    tests.get((test as usize).checked_sub(1)?).copied()
}
