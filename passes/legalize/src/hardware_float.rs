//! Floats that the target has registers for.
//!
//! One that is narrower than a word is the only legal value of its type. The rest of the legalizer sees
//! it as the word that its sign extends to. Float operations look through that extension, so it is dead
//! unless something works on the bits.

use smallvec::SmallVec;
use tilec_mir::{Flags, Inst, Operand, OperandKind, Type, VReg, op};

use crate::Legalizer;
use crate::operation::GenericOp;
use crate::value::Legalized;

impl Legalizer<'_> {
    /// Whether a float register holds a value of this type, and it is not a word.
    #[inline]
    pub(crate) fn is_narrow_float(&self, ty: Type) -> bool {
        ty != self.words.ty && self.words.builder.target.has_float(ty)
    }

    /// The float register that `word` was extended from, if there is one of type `ty`.
    #[inline]
    pub(crate) fn float_behind(&self, word: VReg, ty: Type) -> Option<VReg> {
        let func = &self.words.builder;
        func.def_with(word, op::G_SEXT).map(|inst| func.input(inst, 0)).filter(|&float| func.ty(float) == ty)
    }

    /// `value` in a register of its own type.
    pub(crate) fn as_float(&mut self, value: Legalized) -> VReg {
        let word = self.words.defined(self.word(value, 0));
        match self.words.number(word) {
            _ if value.ty == self.words.ty => word,
            Some(number) => self.words.builder.int(value.ty, number as i64),
            None => (self.float_behind(word, value.ty))
                .unwrap_or_else(|| self.words.builder.unary(op::G_TRUNC, value.ty, word)),
        }
    }

    /// The value that the register `float` holds.
    pub(crate) fn of_float(&mut self, float: VReg) -> Legalized {
        let ty = self.words.builder.ty(float);
        let word = if ty == self.words.ty {
            float
        } else {
            self.words.emit(op::G_SEXT, &[float.into()], Flags::empty())
        };
        Legalized::short(ty, word)
    }

    /// Emits an operation on floats that the target has.
    pub(crate) fn keep_float(&mut self, operation: &GenericOp) -> Legalized {
        let desc = self.words.builder.target.desc(operation.opcode);
        let mut inputs = operation.inputs().iter();
        let operand = |&kind: &OperandKind| match kind {
            OperandKind::Typed(_) => self.as_float(*inputs.next().expect("each input has a value")).into(),
            _ => operation.detail,
        };
        let uses: SmallVec<[Operand; 3]> = desc.uses.iter().map(operand).collect();
        if !desc.is_float(desc.defs[0]) {
            return Legalized::short(operation.ty, self.words.emit(operation.opcode, &uses, operation.flags));
        }
        let result = self.words.builder.new_vreg(operation.ty);
        let inst = self.words.builder.inst(operation.opcode, &[result.into()], &uses);
        self.words.builder[inst].flags = operation.flags;
        self.of_float(result)
    }

    /// Whether `inst` only passes on a narrow float, which should then stay in its register.
    pub(crate) fn moves_float(&self, inst: Inst, result: VReg) -> bool {
        let (func, ty) = (&*self.words.builder, self.words.builder.ty(result));
        if !self.is_narrow_float(ty) {
            return false;
        }
        let is_held = |input: VReg| match self.values[input] {
            Some(value) => value.ty == ty && self.float_behind(self.word(value, 0), ty).is_some(),
            None => func.ty(input) == ty && !func.is_constant(input),
        };
        match func[inst].opcode {
            op::G_SELECT | op::G_FREEZE => self.demands.is_float(result) || func.inputs(inst).any(is_held),
            op::G_LOAD => {
                self.demands.is_float(result)
                    && func.access(inst).is_some_and(|access| access.align >= ty.bytes())
            }
            _ => false,
        }
    }

    /// Keeps `inst`, whose operands are words and narrow floats. Returns false if it has others.
    ///
    /// Such a result is extended anew wherever it is read.
    pub(crate) fn keep_in_registers(&mut self, inst: Inst) -> bool {
        let func = &*self.words.builder;
        let fits = |value: VReg| func.ty(value) == Type::S1 || func.target.fits_register(func.ty(value));
        if !func.target.has_several_banks() || !func.results(inst).chain(func.inputs(inst)).all(fits) {
            return false;
        }
        for index in 0..func.uses(inst).len() {
            let Some(input) = self.words.builder.uses(inst)[index].vreg() else { continue };
            let value = self.value(input);
            let register = if value.ty == Type::S1 { self.truth(value) } else { self.as_float(value) };
            *self.words.builder.uses_mut(inst)[index].vreg_mut().expect("it is a register") = register;
        }
        let block = self.words.builder.block;
        self.words.builder.append(block, inst);
        true
    }
}
