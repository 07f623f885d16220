//! Carries out one operation on values, by the action that the rules give it.
//!
//! An expansion asks for its own operations here too, so its output is legal as it is built.

use smallvec::SmallVec;
use tilec_abi::{Carried, Returned, call_helper};
use tilec_mir::{Access, AccessFlags, Extension, Flags, Opcode, Operand, Predicate, Traits, Type, VReg, op};

use crate::Legalizer;
use crate::rules::{Action, Classes, Request};
use crate::value::{Legalized, Parts, WordList};

/// Rules that send an operation through more expansions than this go round in a circle.
const DEEPEST_EXPANSION: u32 = 32;

/// A generic operation with one result and up to three inputs.
///
/// For an opcode such as `G_UADDO`, the result is the overflow bit alone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GenericOp {
    pub opcode: Opcode,
    /// The type of the result.
    pub ty: Type,
    pub flags: Flags,
    /// Its literal or predicate.
    pub detail: Operand,
    inputs: [Legalized; 3],
    count: u8,
}

impl GenericOp {
    #[inline]
    pub fn new(opcode: Opcode, ty: Type, given: &[Legalized]) -> Self {
        let inputs = std::array::from_fn(|index| given[index.min(given.len() - 1)]);
        Self { opcode, ty, flags: Flags::empty(), detail: Operand::Imm(0), inputs, count: given.len() as u8 }
    }

    pub fn with_detail(self, detail: Operand) -> Self {
        Self { detail, ..self }
    }

    #[inline]
    pub fn inputs(&self) -> &[Legalized] {
        &self.inputs[..self.count.into()]
    }

    /// The inputs, with the last repeated to make three.
    #[inline]
    pub fn three_inputs(&self) -> [Legalized; 3] {
        self.inputs
    }

    /// The same operation on other inputs.
    #[inline]
    pub fn map(&self, ty: Type, mut change: impl FnMut(usize, Legalized) -> Legalized) -> Self {
        let mut inputs = self.inputs;
        for index in 0..3 {
            inputs[index] =
                if index < self.count.into() { change(index, inputs[index]) } else { inputs[index - 1] };
        }
        Self { ty, inputs, ..*self }
    }

    pub fn literal(&self) -> u32 {
        self.detail.imm() as u32
    }

    /// Whether its main type, by which rules are chosen, is that of its inputs and not of its result.
    #[inline]
    pub fn is_test(&self) -> bool {
        matches!(self.opcode, op::G_ICMP | op::G_FCMP | op::G_IS_FPCLASS | op::G_USAD | op::G_SSAD)
            || checked_operation(self.opcode).is_some()
    }
}

/// The plain operation whose overflow `opcode` reports.
#[inline]
pub(crate) fn checked_operation(opcode: Opcode) -> Option<Opcode> {
    match opcode {
        op::G_UADDO | op::G_SADDO => Some(op::G_ADD),
        op::G_USUBO | op::G_SSUBO => Some(op::G_SUB),
        op::G_UMULO | op::G_SMULO => Some(op::G_MUL),
        _ => None,
    }
}

impl Legalizer<'_> {
    /// Emits legal instructions for `operation`, and gives its result.
    pub(crate) fn apply(&mut self, operation: &GenericOp) -> Legalized {
        self.depth += 1;
        assert!(self.depth < DEEPEST_EXPANSION, "the legalization rules for {operation:?} form a cycle");
        let ty = if operation.is_test() { operation.inputs[0].ty } else { operation.ty };
        let result = match self.rules.action(operation.opcode, ty, self.conditions(operation)) {
            Action::Legal if self.words.builder.target.desc(operation.opcode).float_types != 0 => {
                self.keep_float(operation)
            }
            Action::Native(opcode) => self.native(opcode, operation),
            Action::Legal => Legalized::short(operation.ty, self.keep(operation)),
            Action::Repack => self.repack(operation),
            Action::Widen(bits) => self.widen(operation, self.widened(ty, bits)),
            Action::WidenSource(bits) => self.widen_source(operation, bits),
            Action::Narrow => self.narrow(operation),
            Action::Scalarize => self.scalarize(operation),
            Action::AsScalar => self.on_all_bits(operation),
            Action::Packed => self.on_packed_words(operation),
            Action::Lower => self.lower(operation),
            Action::Libcall(name) => self.call(name, operation),
            Action::Custom(hook) => {
                let inputs: WordList =
                    operation.inputs().iter().flat_map(|&input| self.word_list(input)).collect();
                let inputs: WordList = inputs.iter().map(|&word| self.words.defined(word)).collect();
                let words = hook(
                    &mut self.words,
                    &Request { opcode: operation.opcode, inputs: &inputs, access: None },
                );
                self.assemble(operation.ty, &words)
            }
            Action::Unsupported(reason) => {
                self.refuse(operation.opcode, ty, reason);
                self.undefined(operation.ty)
            }
        };
        self.depth -= 1;
        debug_assert_eq!(result.ty, operation.ty, "{operation:?}");
        result
    }

    /// An operation whose result has the type of its first input.
    #[inline]
    pub(crate) fn compute(&mut self, opcode: Opcode, inputs: &[Legalized]) -> Legalized {
        self.apply(&GenericOp::new(opcode, inputs[0].ty, inputs))
    }

    pub(crate) fn convert(&mut self, opcode: Opcode, ty: Type, value: Legalized) -> Legalized {
        self.apply(&GenericOp::new(opcode, ty, &[value]))
    }

    pub(crate) fn compare(&mut self, test: Predicate, a: Legalized, b: Legalized) -> Legalized {
        self.apply(&GenericOp::new(op::G_ICMP, Type::S1, &[a, b]).with_detail(Operand::Predicate(test)))
    }

    pub(crate) fn select(&mut self, test: Legalized, a: Legalized, b: Legalized) -> Legalized {
        self.apply(&GenericOp::new(op::G_SELECT, a.ty, &[test, a, b]))
    }

    /// What a rule can ask about `operation` besides its main type.
    #[inline]
    fn conditions(&self, operation: &GenericOp) -> Classes {
        let [a, b, last] = operation.inputs;
        match operation.opcode {
            op::G_SEXT_INREG => self.rules.class(Type::scalar(operation.literal())),
            op::G_UDIV | op::G_SDIV | op::G_UREM | op::G_SREM if !a.ty.is_vector() => {
                let divisor = self.as_number(b);
                let is_short = |value| {
                    (1..self.words.count(a.ty)).all(|index| self.word(value, index) == self.words.zero)
                };
                (Classes::CONSTANT.only_if(divisor.is_some()))
                    .with(Classes::POWER_OF_TWO.only_if(divisor.is_some_and(u64::is_power_of_two)))
                    .with(Classes::ONE_WORD.only_if(is_short(a) && is_short(b)))
            }
            op::G_SHL | op::G_LSHR | op::G_ASHR if a.ty.is_vector() => {
                Classes::SPLAT.only_if(self.splat_word(b).is_some())
            }
            _ if operation.count == 1 => self.rules.class(a.ty),
            _ => Classes::CONSTANT.only_if(self.is_number(last)),
        }
    }

    /// Emits an operation on words that the target has.
    fn keep(&mut self, operation: &GenericOp) -> VReg {
        let [a, b, c] = operation.inputs.map(|input| self.word(input, 0));
        match operation.opcode {
            op::G_ICMP => self.words.compare(operation.detail.predicate(), a, b),
            op::G_SELECT => {
                let test = self.truth(operation.inputs[0]);
                self.words.select(test, b, c)
            }
            op::G_SEXT_INREG => self.extend_word(a, operation.literal(), Extension::Sign),
            op::G_ASSERT_ZEXT | op::G_ASSERT_SEXT if self.words.builder.is_constant(a) => {
                self.words.defined(a)
            }
            op::G_ASSERT_ZEXT | op::G_ASSERT_SEXT => {
                self.words.emit(operation.opcode, &[a.into(), operation.detail], Flags::empty())
            }
            opcode => match operation.count {
                1 => self.words.unary(opcode, a),
                2 => self.words.flagged(opcode, a, b, operation.flags),
                _ => self.words.emit(
                    opcode,
                    &[a, b, c].map(|word| self.words.defined(word).into()),
                    operation.flags,
                ),
            },
        }
    }

    fn repack(&mut self, operation: &GenericOp) -> Legalized {
        let (ty, a) = (operation.ty, operation.inputs[0]);
        match operation.opcode {
            op::G_TRUNC | op::G_ANYEXT => self.extend(a, ty, Extension::Any),
            op::G_ZEXT | op::G_SEXT if operation.flags.intersects(Flags::NON_NEGATIVE) => {
                // Either extension will do, and one may already be there.
                let is_cheaper = self.keeps_sign(a.ty) && !self.is_extended(a, Extension::Zero);
                let free = if is_cheaper || self.is_extended(a, Extension::Sign) {
                    Extension::Sign
                } else {
                    Extension::Zero
                };
                let whole = self.extend(a, self.widened(a.ty, 0), free);
                self.extend(whole, ty, Extension::Zero)
            }
            op::G_ZEXT => self.extend(a, ty, Extension::Zero),
            op::G_SEXT => self.extend(a, ty, Extension::Sign),
            op::G_SEXT_INREG => {
                self.extend(self.truncate(a, Type::scalar(operation.literal())), ty, Extension::Sign)
            }
            op::G_ASSERT_ZEXT | op::G_ASSERT_SEXT => a,
            op::G_BITCAST if matches!(a.parts, Parts::Lanes(_)) && a.ty == ty => a,
            op::G_BITCAST => Legalized { ty, ..self.packed(a) },
            op::G_EXTRACT => self.extract(a, ty, operation.literal()),
            op::G_EXTRACT_VECTOR_ELT => self.extract_lane(a, operation.inputs[1]),
            _ => self.no_expansion(operation, "Repack"),
        }
    }

    /// The scalar of `bits`, or else of the whole words that hold a `ty`.
    pub(crate) fn widened(&self, ty: Type, bits: u32) -> Type {
        Type::scalar(if bits == 0 { self.words.bits * self.words.count(ty) } else { bits })
    }

    /// The words of `value`, as an instruction or a helper of the target expects them.
    fn handed_over(&mut self, value: Legalized) -> WordList {
        let extension = if self.keeps_sign(value.ty) { Extension::Sign } else { Extension::Zero };
        let value = self.extend(value, value.ty, extension);
        self.word_list(value)
    }

    /// Emits the target's own instruction for `operation`.
    fn native(&mut self, opcode: Opcode, operation: &GenericOp) -> Legalized {
        let mut uses = SmallVec::<[Operand; 3]>::new();
        for &input in operation.inputs() {
            let word = self.handed_over(input)[0];
            uses.push(self.words.defined(word).into());
        }
        let (result, size) = (self.words.builder.new_vreg(self.words.ty), operation.ty.bytes());
        let access = Access { flags: AccessFlags::ATOMIC, ..Access::new(size, size) };
        self.words.builder.memory(opcode, &[result.into()], &uses, access);
        if self.keeps_sign(operation.ty) {
            self.words.assume(result, operation.ty.bits(), Extension::Sign);
        }
        Legalized::short(operation.ty, result)
    }

    /// Calls the helper `name` with the inputs of `operation`.
    fn call(&mut self, name: &str, operation: &GenericOp) -> Legalized {
        let (target, ty) = (self.words.builder.target, operation.ty);
        let desc = target.desc(operation.opcode);
        let mut inputs: SmallVec<[(WordList, bool); 3]> = SmallVec::new();
        for (&input, &kind) in operation.inputs().iter().zip(desc.uses) {
            let is_float = desc.is_float(kind) && target.has_float(input.ty);
            let registers =
                if is_float { smallvec::smallvec![self.as_float(input)] } else { self.handed_over(input) };
            inputs.push((registers, is_float));
        }
        let arguments: SmallVec<[Carried<'_>; 3]> = (inputs.iter())
            .map(
                |(registers, is_float)| {
                    if *is_float { Carried::Float(registers[0]) } else { Carried::Words(registers) }
                },
            )
            .collect();
        let gives_float = desc.is_float(desc.defs[0]) && target.has_float(ty);
        let returned = if gives_float { Returned::Float(ty) } else { Returned::Words(self.words.count(ty)) };
        let flags = if desc.traits.intersects(Traits::STORE) {
            Flags::empty()
        } else {
            Flags::NO_READ | Flags::NO_WRITE
        };
        match call_helper(&mut self.words.builder, name, &arguments, returned, flags) {
            Some(result) if gives_float => self.of_float(result[0]),
            Some(words) => self.assemble(ty, &words),
            None => {
                self.refuse(operation.opcode, ty, "the arguments of its helper do not fit in registers");
                self.undefined(ty)
            }
        }
    }

    /// Stops at a rule that asks for an action which makes no sense for its opcode.
    pub(crate) fn no_expansion(&self, operation: &GenericOp, action: &str) -> ! {
        panic!(
            "a rule asks for {action}, which {} lacks",
            self.words.builder.target.desc(operation.opcode).name
        )
    }
}
