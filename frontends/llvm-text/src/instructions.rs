//! The syntax of each instruction. Operands gather on the parser's stack; the verifier checks their types.

use tilec_diagnostics::{Refusal, Result, closest_name};
use tilec_lir::{
    Access, Assembly, Call, Compound, ConstantKind, Detail, Flags, FunctionAttributes, Instruction, List,
    Opcode, Ordering, Tail, Type, Update, Value,
};

use crate::body::BodyParser;
use crate::cursor::{Cursor, shown};

impl BodyParser<'_, '_> {
    /// Appends the instruction that follows its `%name =`. It is filled in there, since it is slow to move.
    #[inline]
    pub fn instruction<'i>(&mut self, instructions: &'i mut Vec<Instruction>) -> Result<&'i mut Instruction> {
        let (opcode, position, tail) = self.opcode()?;
        let index = instructions.len();
        let instruction = instructions.push_mut(Instruction::new(opcode, position as u32));
        instruction.ty = match opcode {
            Opcode::Load | Opcode::Store | Opcode::CmpXchg | Opcode::AtomicRmw | Opcode::Fence => {
                self.access(instruction)?
            }
            Opcode::Call | Opcode::CallBr | Opcode::Invoke => self.call(instruction, tail)?,
            Opcode::LandingPad => self.landing_pad(instruction)?,
            Opcode::Alloca => self.alloca(instruction)?,
            _ if opcode.is_terminator() => self.terminator(opcode).map(|()| Type::VOID)?,
            _ => self.computation(instruction)?,
        };
        instruction.operands = self.pop_list(0);
        let first = self.attachments.len();
        while self.eat(b',') {
            if self.eat_word("!dbg") {
                let location = self.location()?;
                self.debug.set_location(index, location);
            } else {
                let attachment = self.attachment()?;
                self.attachments.extend(attachment);
            }
        }
        instruction.attachments = List::new(first, self.attachments.len());
        Ok(instruction)
    }

    #[inline]
    fn opcode(&mut self) -> Result<(Opcode, usize, Tail)> {
        let start = self.cursor;
        // These are three instructions in four, and a guess is cheaper than finding where a word ends.
        let common = match self.peek() {
            b'b' if self.eat_exactly("br ") => Some(Opcode::Br),
            b'c' if self.eat_exactly("call ") => Some(Opcode::Call),
            b'g' if self.eat_exactly("getelementptr ") => Some(Opcode::GetElementPtr),
            b'i' if self.eat_exactly("icmp ") => Some(Opcode::ICmp),
            b'l' if self.eat_exactly("load ") => Some(Opcode::Load),
            b'p' if self.eat_exactly("phi ") => Some(Opcode::Phi),
            b's' if self.eat_exactly("store ") => Some(Opcode::Store),
            _ => None,
        };
        if let Some(opcode) = common {
            return Ok((opcode, start.at, Tail::No));
        }
        let word = self.word();
        if let Some(opcode) = Opcode::from_keyword(word) {
            return Ok((opcode, start.at, Tail::No));
        }
        let tail = match word {
            b"tail" => Tail::Allowed,
            b"musttail" => Tail::Required,
            b"notail" => Tail::No,
            _ => return Err(unknown_instruction(start, self.peek() == b':')),
        };
        let position = self.at;
        self.expect_word("call")?;
        Ok((Opcode::Call, position, tail))
    }

    /// Takes a comma, unless it leads to an attachment.
    #[inline]
    fn more(&mut self) -> bool {
        let mut ahead = self.cursor;
        let has_more = ahead.eat(b',') && ahead.peek() != b'!';
        if has_more {
            self.cursor.at = ahead.at;
        }
        has_more
    }

    #[inline]
    fn next_typed_operand(&mut self) -> Result<Type> {
        self.expect(b',')?;
        self.typed_operand()
    }

    fn push_number(&mut self, number: u32) {
        let constant = self.pool.add(Type::I32, ConstantKind::Bits(number.into()));
        self.stack.push(Value::Constant(constant));
    }

    /// An instruction that only computes a value. Returns the type of that.
    #[inline]
    fn computation(&mut self, instruction: &mut Instruction) -> Result<Type> {
        let opcode = instruction.opcode;
        instruction.flags = self.flags();
        match opcode {
            Opcode::GetElementPtr => {
                instruction.detail = Detail::Element(self.ty()?);
                let base = self.next_typed_operand()?;
                let mut lanes = self.types.lanes(base);
                while self.more() {
                    let index = self.typed_operand()?;
                    lanes = lanes.or(self.types.lanes(index));
                }
                return self.with_lanes(Type::POINTER, lanes);
            }
            Opcode::Phi => return self.phi(),
            _ => instruction.detail = self.predicate(opcode)?,
        }
        let first = self.typed_operand()?;
        match opcode {
            Opcode::FNeg | Opcode::Freeze => Ok(first),
            Opcode::Select => self.next_typed_operand().and_then(|_| self.next_typed_operand()),
            Opcode::ExtractElement => self.next_typed_operand().map(|_| self.types.lane_type(first)),
            Opcode::InsertElement => {
                self.next_typed_operand().and_then(|_| self.next_typed_operand()).map(|_| first)
            }
            Opcode::ShuffleVector => {
                let mask = self.next_typed_operand().and_then(|_| self.next_typed_operand())?;
                let (element, lanes) = (self.types.lane_type(first), self.types.lanes(mask));
                self.with_lanes(element, lanes)
            }
            Opcode::ExtractValue => self.member_indices(first),
            Opcode::InsertValue => {
                self.next_typed_operand().and_then(|_| self.member_indices(first)).map(|_| first)
            }
            Opcode::VaArg => self.expect(b',').and_then(|()| self.ty()),
            _ if opcode.is_cast() => self.expect_word("to").and_then(|()| self.ty()),
            _ => {
                self.expect(b',')?;
                self.operand(first)?;
                if instruction.detail == Detail::None { Ok(first) } else { self.condition_type(first) }
            }
        }
    }

    fn phi(&mut self) -> Result<Type> {
        let ty = self.ty()?;
        let mut has_entry = self.peek() == b'[';
        while has_entry {
            self.expect(b'[')?;
            self.operand(ty)?;
            self.expect(b',')?;
            self.operand(Type::LABEL)?;
            self.expect(b']')?;
            has_entry = self.more();
        }
        Ok(ty)
    }

    /// The indices of `extractvalue` or `insertvalue`. Returns the type that they lead to.
    fn member_indices(&mut self, mut ty: Type) -> Result<Type> {
        self.expect(b',')?;
        loop {
            let at = self.at;
            let index: u32 = self.number()?;
            let Some(member) = self.types.member(ty, index.into()) else {
                return Err(self.error_at(at, format!("`{}` has no member {index}", self.types.display(ty))));
            };
            self.push_number(index);
            ty = member.ty;
            if !self.more() {
                return Ok(ty);
            }
        }
    }

    fn terminator(&mut self, opcode: Opcode) -> Result<()> {
        if opcode == Opcode::Unreachable || opcode == Opcode::Ret && self.eat_void() {
            return Ok(());
        }
        let first = self.typed_operand()?;
        match opcode {
            Opcode::Br if first != Type::LABEL => {
                self.next_typed_operand()?;
                self.next_typed_operand()?;
            }
            Opcode::Switch => {
                self.next_typed_operand()?;
                self.expect(b'[')?;
                while !self.eat(b']') {
                    self.typed_operand()?;
                    self.next_typed_operand()?;
                }
            }
            Opcode::IndirectBr => {
                self.expect(b',')?;
                self.labels()?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes `void`, unless it starts the type of a function pointer.
    fn eat_void(&mut self) -> bool {
        let mut ahead = self.cursor;
        let is_void = ahead.eat_word("void") && ahead.peek() != b'(';
        if is_void {
            self.cursor = ahead;
        }
        is_void
    }

    fn label_operand(&mut self) -> Result<()> {
        self.expect_word("label")?;
        self.operand(Type::LABEL)
    }

    fn labels(&mut self) -> Result<()> {
        self.expect(b'[')?;
        let mut has_next = self.peek() != b']';
        while has_next {
            self.label_operand()?;
            has_next = self.eat(b',');
        }
        self.expect(b']')
    }

    fn landing_pad(&mut self, instruction: &mut Instruction) -> Result<Type> {
        let ty = self.ty()?;
        if self.eat_word("cleanup") {
            instruction.flags = Flags::CLEANUP;
        }
        while let word @ (b"catch" | b"filter") = self.peek_word() {
            self.word();
            let start = self.cursor;
            let clause = self.typed_operand()?;
            if self.types.is_aggregate(clause) != (word == b"filter") {
                return Err(start.error("a `catch` takes a pointer, and a `filter` an array of them"));
            }
        }
        Ok(ty)
    }

    fn alloca(&mut self, instruction: &mut Instruction) -> Result<Type> {
        if matches!(self.peek(), b'i' | b's')
            && (self.is_at_word("inalloca") || self.is_at_word("swifterror"))
        {
            return Err(self.error("`inalloca` and `swifterror` are not supported"));
        }
        let object = self.ty()?;
        let mut align_log2 = self.types.align(object).ilog2() as u8;
        while self.more() {
            if self.eat_word("align") {
                align_log2 = self.alignment()?;
            } else if self.eat_word("addrspace") {
                self.address_space()?;
            } else if self.stack.is_empty() {
                self.typed_operand()?;
            } else {
                return Err(self.expected("`align`"));
            }
        }
        if self.stack.is_empty() {
            self.push_number(1);
        }
        instruction.detail = Detail::Object(object, align_log2);
        Ok(Type::POINTER)
    }

    /// A load, a store, an atomic update or a fence.
    #[inline]
    fn access(&mut self, instruction: &mut Instruction) -> Result<Type> {
        let opcode = instruction.opcode;
        let is_plain = matches!(opcode, Opcode::Load | Opcode::Store) && !self.eat_word("atomic");
        let mut access = Access { align_log2: 0, ordering: None, single_thread: false, update: None };
        // An exchange that never fails without cause also serves as a weak one.
        if opcode == Opcode::CmpXchg {
            self.eat_word("weak");
        }
        if self.eat_word("volatile") {
            instruction.flags = Flags::VOLATILE;
        }
        let (accessed, result) = match opcode {
            Opcode::Load => {
                let ty = self.ty()?;
                self.next_typed_operand().map(|_| (ty, ty))?
            }
            Opcode::Store => {
                let ty = self.typed_operand()?;
                self.next_typed_operand().map(|_| (ty, Type::VOID))?
            }
            Opcode::AtomicRmw => {
                let update = self.keyword(Update::from_keyword);
                access.update = Some(update.ok_or_else(|| self.expected("an operation of `atomicrmw`"))?);
                self.typed_operand()?;
                self.next_typed_operand().map(|ty| (ty, ty))?
            }
            Opcode::CmpXchg => {
                self.typed_operand()?;
                let ty = self.next_typed_operand().and_then(|_| self.next_typed_operand())?;
                let pair = Compound::Struct { fields: [ty, Type::BOOL].into(), packed: false };
                (ty, self.intern(instruction.position as usize, pair)?)
            }
            _ => (Type::I8, Type::VOID),
        };
        if !is_plain {
            self.orderings(opcode, &mut access)?;
        }
        access.align_log2 = if self.eat_exactly(", align ") {
            self.known_alignment()?
        } else if self.more() {
            self.expect_word("align")?;
            self.known_alignment()?
        } else if is_plain {
            self.types.align(accessed).ilog2() as u8
        } else {
            self.types.bits(accessed).div_ceil(8).max(1).ilog2() as u8
        };
        instruction.detail = Detail::Access(access);
        Ok(result)
    }

    fn orderings(&mut self, opcode: Opcode, access: &mut Access) -> Result<()> {
        if self.eat_word("syncscope") {
            self.expect(b'(')?;
            access.single_thread = self.raw_string()? == b"singlethread";
            self.expect(b')')?;
        }
        let mut ordering =
            || self.keyword(Ordering::from_keyword).ok_or_else(|| self.expected("a memory ordering"));
        let success = ordering()?;
        let failure = if opcode == Opcode::CmpXchg { ordering()? } else { success };
        access.ordering = Some(success.with_failure(failure));
        Ok(())
    }

    fn call(&mut self, instruction: &mut Instruction, tail: Tail) -> Result<Type> {
        instruction.flags = self.flags();
        let result = self.result_attributes()?;
        let ty = self.ty()?;
        if self.eat_word("asm") {
            self.assembly_callee()?;
        } else {
            self.operand(Type::POINTER)?;
        }
        let first = self.argument_attributes.len();
        self.arguments()?;
        let mut attributes = FunctionAttributes::default();
        self.function_attributes(&mut attributes, |parser, group| {
            parser.names().groups.get(&group).map(|group| group.flags).unwrap_or_default()
        })?;
        let (returned, named_arguments) = match self.types.compound(ty) {
            Some(Compound::Function { result, parameters, variadic }) => {
                let arguments = &self.stack[1..];
                let count_fits =
                    arguments.len() == parameters.len() || *variadic && arguments.len() > parameters.len();
                if !count_fits
                    || arguments.iter().zip(parameters).any(|(&argument, &ty)| self.type_of(argument) != ty)
                {
                    let message = format!("the arguments do not match the type `{}`", self.types.display(ty));
                    return Err(tilec_lir::refuse(instruction, message));
                }
                (*result, variadic.then_some(parameters.len() as u32))
            }
            _ => (ty, None),
        };
        // Operand bundles only tell the optimizer more.
        if self.peek() == b'[' {
            self.skip_item()?;
        }
        if instruction.opcode == Opcode::CallBr {
            self.expect_word("to")?;
            self.label_operand()?;
            self.labels()?;
        } else if instruction.opcode == Opcode::Invoke {
            self.expect_word("to")?;
            self.label_operand()?;
            self.expect_word("unwind")?;
            self.label_operand()?;
        }
        instruction.detail = Detail::Call(self.calls.len() as u32);
        let arguments = List::new(first, self.argument_attributes.len());
        self.calls.push(Call { result, arguments, named_arguments, flags: attributes.flags, tail });
        Ok(returned)
    }

    fn arguments(&mut self) -> Result<()> {
        self.expect(b'(')?;
        let mut has_next = self.peek() != b')';
        while has_next {
            if self.is_at_word("...") {
                let refusal = self.error("a `musttail` call that passes on `...` is not supported");
                return Err(refusal.with_help("pass a `va_list` instead"));
            }
            let ty = self.ty()?;
            let mut attributes = Default::default();
            if ty == Type::METADATA {
                let node = if self.peek() == b'!' { self.metadata_reference()? } else { None };
                self.skip_element()?;
                let constant = self.pool.add(ty, ConstantKind::Metadata(node));
                self.stack.push(Value::Constant(constant));
            } else {
                attributes = self.parser.argument_attributes()?;
                self.operand(ty)?;
            }
            self.argument_attributes.push(attributes);
            has_next = self.eat(b',');
        }
        self.expect(b')')
    }

    fn assembly_callee(&mut self) -> Result<()> {
        let has_side_effects = self.eat_word("sideeffect");
        while self.eat_word("alignstack") || self.eat_word("inteldialect") || self.eat_word("unwind") {}
        let template = self.string()?.into();
        self.expect(b',')?;
        let constraints = String::from_utf8_lossy(&self.string()?).into();
        let kind = ConstantKind::Assembly(self.assembly.len() as u32);
        self.assembly.push(Assembly { template, constraints, has_side_effects });
        let constant = self.pool.add(Type::POINTER, kind);
        self.stack.push(Value::Constant(constant));
        Ok(())
    }
}

#[cold]
fn unknown_instruction(start: Cursor<'_>, is_label: bool) -> Box<Refusal> {
    match start.peek_word() {
        _ if is_label || start.peek() == b'}' => start
            .error("the block before this does not end in a terminator")
            .with_help("end it with `br`, `ret`, `switch` or `unreachable`"),
        b"catchswitch" | b"catchpad" | b"catchret" | b"cleanuppad" | b"cleanupret" => start
            .error("Windows exception handling is not supported")
            .with_help("compile for an ELF target, whose exceptions use `landingpad`"),
        b"addrspacecast" => start.refuse_address_space(),
        word => match closest_name(&shown(word), Opcode::KEYWORDS.iter().copied()) {
            Some(opcode) => start.expected("an instruction").with_help(format!("did you mean `{opcode}`?")),
            None => start.expected("an instruction"),
        },
    }
}
