//! Parameters, calls and returns.
//!
//! Each argument is described by its size, its alignment and the offsets of its registers, so ABI
//! lowering sees its memory layout whatever the aggregate strategy did.

use tilec_diagnostics::{Refusal, Result, Span};
use tilec_lir::{
    self as lir, ConstantKind, FunctionFlags, Indirect, Instruction, Local, Tail, Value, ValueAttributes,
    ValueFlags,
};
use tilec_mir::{
    AbiValue, Attributes, EntityRef, Extension, Flags, Operand, Passing, Signature, Type, VReg, op,
};

use crate::body::{Body, Operands};
use crate::dialect::{ListWalk, USE_THE_DRIVER};
use crate::symbols::symbol_of;
use crate::webs::returned_locals;

impl Body<'_> {
    /// The layout of an argument or a result, with no pieces yet.
    pub fn abi_value(&self, ty: lir::Type, attributes: ValueAttributes) -> AbiValue {
        let types = &self.source.types;
        let (passing, object) = match attributes.indirect {
            Some(Indirect::ByValue(object)) => (Passing::ByValue, object),
            Some(Indirect::Result(object)) => (Passing::StructReturn, object),
            None if attributes.flags.has(ValueFlags::NEST) && ty == lir::Type::POINTER => {
                (Passing::Chain, ty)
            }
            None => (Passing::Direct, ty),
        };
        let extension = match attributes.flags {
            flags if ty.is_integer() && flags.has(ValueFlags::SIGN_EXTEND) => Extension::Sign,
            flags if ty.is_integer() && flags.has(ValueFlags::ZERO_EXTEND) => Extension::Zero,
            _ => Extension::Any,
        };
        let stated = attributes.indirect.and(attributes.align_log2).map(|align| 1 << align);
        let (size, mut align) = (types.size(object) as u32, stated.unwrap_or_else(|| types.align(object)));
        if passing == Passing::Direct && ty.is_scalar() && size == u64::BITS / 8 {
            // The target's convention decides this, whatever the data layout says of memory.
            align = align.max(size);
        }
        let (mut floats, mut leaves) = (0, 0);
        if !self.build.target.convention.float_arguments.is_empty() {
            types.for_each_leaf(ty, 0, &mut |leaf, _| {
                floats |= u32::from(leaf.is_float()).unbounded_shl(leaves);
                leaves += 1;
            });
        }
        AbiValue { passing, size, align, extension, floats, ..AbiValue::void() }
    }

    /// Refuses an `sret` that would come back in registers, if it may be that of a C++ class.
    fn check_result(&self, values: &[AbiValue], span: Span) -> Result<()> {
        let in_registers = self.build.target.convention.results.len() as u32 * self.build.word_type().bytes();
        let is_in_doubt =
            |value: &AbiValue| value.passing == Passing::StructReturn && value.size <= in_registers;
        if !self.translator.dialect.has_unmarked_classes || !values.iter().any(is_in_doubt) {
            return Ok(());
        }
        let message = "this C++ IR does not say whether the result is a plain struct, which comes back in \
                       registers, or a class that must be built in place";
        Err(Refusal::new(span, message).with_help(USE_THE_DRIVER))
    }

    /// Makes an unnamed argument suit the front end's own `va_arg`, for a callee that may use that.
    fn suit_list_walk(&self, call: &Instruction, ty: lir::Type, layout: &mut AbiValue) -> Result<()> {
        match self.translator.dialect.list_walk {
            ListWalk::Unpadded if layout.passing == Passing::Direct => {
                layout.align = self.source.types.align(ty)
            }
            ListWalk::StructsByAddress if layout.passing == Passing::ByValue => {
                let message = "the `va_arg` of this IR's target cannot read a struct that is passed by value";
                return Err(lir::refuse(call, message).with_help(USE_THE_DRIVER));
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives a local new registers, as outputs of an instruction that is yet to be built.
    fn receive(&mut self, local: Local, attributes: ValueAttributes, defs: &mut Operands) -> AbiValue {
        let mut layout = self.abi_value(self.source.locals[local], attributes);
        self.define_with(local, |body, offset, ty| {
            let register = body.build.new_vreg(ty);
            layout.pieces.push(offset);
            defs.push(register.into());
            register
        });
        layout
    }

    /// Starts the function.
    pub fn enter(&mut self) -> Result<()> {
        let (signature, mut defs) = (self.signature, Operands::new());
        let mut params = Vec::with_capacity(signature.parameters.len());
        for (index, &(_, attributes)) in signature.parameters.iter().enumerate() {
            params.push(self.receive(Local::new(index), attributes, &mut defs));
            self.check_aggregate_budget(&self.source.instructions[0])?;
        }
        self.check_result(&params, self.build.span)?;
        self.build.inst(op::G_ENTRY, &defs, &[]);
        for (index, (_, attributes)) in signature.parameters.iter().enumerate() {
            self.assume_unsigned(Local::new(index), attributes.unsigned_bits);
        }
        let (ty, attributes) = signature.result;
        let mut result = AbiValue::void();
        if ty != lir::Type::VOID {
            result = self.abi_value(ty, ValueAttributes { indirect: None, ..attributes });
            self.result_cut =
                self.source.types.is_aggregate(ty).then(|| self.cut(ty, returned_locals(self.source).next()));
            match &self.result_cut {
                Some(cut) => result.pieces.extend(cut.pieces.iter().map(|piece| piece.offset)),
                None => result.pieces.push(0),
            }
        }
        self.build.signature = Signature { params, result, variadic: signature.variadic };
        Ok(())
    }

    pub fn leave(&mut self, value: Option<Value>) {
        let last = self.build[self.build.block].insts.last();
        // A call that must become a jump has had the check before it.
        if !last.is_some_and(|&last| self.build[last].flags.intersects(Flags::MUST_TAIL)) {
            self.check_protector();
        }
        let uses: Operands = match (value, self.result_cut.clone()) {
            (Some(value), Some(cut)) => self.pieces(value, &cut).into_iter().map(Operand::Reg).collect(),
            _ => value.map(|value| self.value_or_undefined(value).into()).into_iter().collect(),
        };
        self.build.inst(op::G_RETURN, &[], &uses);
    }

    /// Translates the `call` at this index.
    pub fn call(&mut self, index: usize) -> Result<()> {
        let (source, instruction) = (self.source, &self.source.instructions[index]);
        let (call, callee, arguments) = source.call(instruction).expect("a call has its details");
        let global = source.global_of(callee);
        let data = global.map(|global| &self.translator.module.globals[global]);
        let declared = data.and_then(|data| data.signature());
        if let Some(intrinsic) = declared.and_then(|declared| declared.intrinsic) {
            return self.intrinsic(instruction, intrinsic, arguments);
        } else if let Some(data) = data.filter(|data| data.name.starts_with(b"llvm.")) {
            return self.target_intrinsic(instruction, &data.display_name(), arguments);
        } else if let Some(ConstantKind::Assembly(_)) = source.pool.kind_of(callee) {
            return self.inline_assembly(instruction, &[]).map(drop);
        }
        let mut uses = Operands::new();
        uses.push(match global.filter(|_| data.is_some_and(|data| data.thread_model.is_none())) {
            Some(global) => Operand::Symbol(symbol_of(global)),
            None => self.value(callee).into(),
        });
        // What the call leaves unsaid comes from the declaration, if the two agree on the types.
        let matching = declared.filter(|declared| {
            declared.result.0 == instruction.ty
                && declared.parameters.len()
                    == call.named_arguments.map_or(arguments.len(), |named| named as usize)
                && declared
                    .parameters
                    .iter()
                    .zip(arguments)
                    .all(|(parameter, &value)| parameter.0 == source.type_of(value))
        });
        let mut params = Vec::with_capacity(arguments.len());
        for (position, (&argument, &stated)) in
            arguments.iter().zip(&source.argument_attributes[call.arguments.range()]).enumerate()
        {
            let parameter = matching.and_then(|declared| declared.parameters.get(position));
            let mut layout =
                self.abi_value(source.type_of(argument), self.completed(instruction, stated, parameter));
            let is_unnamed = call.named_arguments.is_some_and(|named| position >= named as usize);
            layout.is_unnamed = is_unnamed && !self.build.target.convention.passes_memory_images;
            if is_unnamed && declared.is_none_or(|declared| declared.is_defined) {
                self.suit_list_walk(instruction, source.type_of(argument), &mut layout)?;
            }
            self.for_each_piece(argument, |body, offset, piece| {
                layout.pieces.push(offset);
                uses.push(if layout.passing == Passing::Direct { piece } else { body.defined(piece) }.into());
            });
            params.push(layout);
            self.check_aggregate_budget(instruction)?;
        }
        self.check_result(&params, Span::at(instruction.position))?;
        if call.tail == Tail::Required {
            self.check_protector();
        }
        let attributes = self.completed(instruction, call.result, matching.map(|declared| &declared.result));
        let mut defs = Operands::new();
        let result = instruction
            .result
            .map(|result| self.receive(result, ValueAttributes { indirect: None, ..attributes }, &mut defs));
        let signature = Signature {
            params,
            result: result.unwrap_or_else(AbiValue::void),
            variadic: call.named_arguments.is_some(),
        };
        let flags = self
            .call_flags(call.tail, call.flags | declared.map(|declared| declared.flags).unwrap_or_default());
        self.build_call(&defs, &uses, signature, flags);
        // Nothing may come between a call and a return that could be one jump.
        if let Some(result) = instruction.result
            && call.tail != Tail::Required
            && !instruction.opcode.is_terminator()
            && !source.instructions[index + 1].opcode.is_terminator()
        {
            self.assume_unsigned(result, attributes.unsigned_bits.or(self.range_bits(instruction)));
        }
        Ok(())
    }

    #[inline]
    fn completed(
        &self,
        call: &Instruction,
        stated: ValueAttributes,
        declared: Option<&(lir::Type, ValueAttributes)>,
    ) -> ValueAttributes {
        let Some(&(ty, declared)) = declared else { return stated };
        // Declarations are not verified, so only what makes sense is taken from one.
        let indirect = declared.indirect.filter(|&indirect| {
            let (Indirect::ByValue(object) | Indirect::Result(object)) = indirect;
            let has_room = indirect == Indirect::ByValue(object) || call.ty == lir::Type::VOID;
            ty == lir::Type::POINTER
                && has_room
                && self.source.types.size(object) <= lir::limits::OBJECT_BYTES
        });
        ValueAttributes {
            flags: stated.flags | declared.flags,
            indirect: stated.indirect.or(indirect),
            element: stated.element,
            align_log2: stated.align_log2.or(declared.align_log2),
            unsigned_bits: stated.unsigned_bits.or(declared.unsigned_bits),
        }
    }

    fn call_flags(&mut self, tail: Tail, attributes: FunctionFlags) -> Flags {
        if attributes.has(FunctionFlags::RETURNS_TWICE) {
            self.build.attributes |= Attributes::CALLS_RETURNS_TWICE;
        }
        let flag = |from, to| if attributes.has(from) { to } else { Flags::empty() };
        let tail = match tail {
            Tail::Required => Flags::TAIL | Flags::MUST_TAIL,
            Tail::Allowed if !self.signature.flags.has(FunctionFlags::NO_TAIL_CALLS) => Flags::TAIL,
            _ => Flags::empty(),
        };
        tail | flag(FunctionFlags::RETURNS_TWICE, Flags::RETURNS_TWICE)
            | flag(FunctionFlags::NO_RETURN, Flags::NO_RETURN)
            | flag(FunctionFlags::COLD, Flags::COLD)
            | flag(FunctionFlags::READ_ONLY | FunctionFlags::READ_NONE, Flags::NO_WRITE)
            | flag(FunctionFlags::READ_NONE, Flags::NO_READ)
    }

    pub fn build_call(&mut self, defs: &[Operand], uses: &[Operand], signature: Signature, flags: Flags) {
        let (call, signature) =
            (self.build.inst(op::G_CALL, defs, uses), self.build.signatures.push(signature));
        self.build[call].set_signature(signature);
        self.build[call].flags = flags;
    }

    /// Calls a function of the C library on `floats`, and then on a signed integer or an address if there is one.
    pub fn call_library(
        &mut self,
        name: &str,
        floats: &[VReg],
        integer: Option<VReg>,
        result: (Type, bool),
    ) -> VReg {
        let has_float_registers = !self.build.target.convention.float_arguments.is_empty();
        let layout = |(ty, is_float): (Type, bool)| AbiValue {
            floats: u32::from(is_float && has_float_registers),
            extension: if !is_float && ty.bits() < self.build.word_type().bits() {
                Extension::Sign
            } else {
                Extension::Any
            },
            ..AbiValue::direct(ty.bytes(), ty.bytes())
        };
        let arguments =
            || floats.iter().map(|&float| (float, true)).chain(integer.map(|integer| (integer, false)));
        let params =
            arguments().map(|(argument, is_float)| layout((self.build.ty(argument), is_float))).collect();
        let signature = Signature { params, result: layout(result), variadic: false };
        let (result, callee) = (self.build.new_vreg(result.0), self.build.helper(name));
        let uses: Operands =
            std::iter::once(callee).chain(arguments().map(|(argument, _)| argument.into())).collect();
        self.build_call(&[result.into()], &uses, signature, Flags::empty());
        result
    }
}
