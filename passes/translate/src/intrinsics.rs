//! The target-independent intrinsics. Most are one generic opcode; [`crate::math`] has those that
//! call the C library.

use tilec_diagnostics::Result;
use tilec_lir::{self as lir, ConstantKind, Instruction, Intrinsic, Item, Value, refuse};
use tilec_mir::{
    Access, AccessFlags, Attributes, Flags, Opcode, Operand, PhysReg, Predicate, Type, VReg, op,
};

use crate::body::{Body, Registers};
use crate::dialect::{ListWalk, USE_THE_DRIVER};
use crate::inline_memory::{Contents, Region};

/// How an intrinsic maps to one generic opcode.
enum Form {
    /// On this many of its arguments, from the first.
    Direct(Opcode, usize),
    /// With a second result.
    Overflow(Opcode),
    /// Folded over the lanes of a vector.
    Reduce(Opcode),
    /// One of [`crate::lanes`].
    Lanes,
    /// Gives its first argument.
    Identity,
    /// Only informs an optimizer.
    Nothing,
    Other,
}

fn form(intrinsic: Intrinsic) -> Form {
    use Form::*;
    use Intrinsic::*;
    match intrinsic {
        Abs => Direct(op::G_ABS, 1),
        SMax => Direct(op::G_SMAX, 2),
        SMin => Direct(op::G_SMIN, 2),
        UMax => Direct(op::G_UMAX, 2),
        UMin => Direct(op::G_UMIN, 2),
        ByteSwap => Direct(op::G_BSWAP, 1),
        BitReverse => Direct(op::G_BITREVERSE, 1),
        Popcount => Direct(op::G_CTPOP, 1),
        LeadingZeros => Direct(op::G_CTLZ, 1),
        TrailingZeros => Direct(op::G_CTTZ, 1),
        FunnelLeft => Direct(op::G_FSHL, 3),
        FunnelRight => Direct(op::G_FSHR, 3),
        SAddSat => Direct(op::G_SADDSAT, 2),
        UAddSat => Direct(op::G_UADDSAT, 2),
        SSubSat => Direct(op::G_SSUBSAT, 2),
        USubSat => Direct(op::G_USUBSAT, 2),
        SShlSat => Direct(op::G_SSHLSAT, 2),
        UShlSat => Direct(op::G_USHLSAT, 2),
        FAbs => Direct(op::G_FABS, 1),
        CopySign => Direct(op::G_FCOPYSIGN, 2),
        Fma => Direct(op::G_FMA, 3),
        Sqrt => Direct(op::G_FSQRT, 1),
        Canonicalize => Direct(op::G_FCANONICALIZE, 1),
        MinNum => Direct(op::G_FMINNUM, 2),
        MaxNum => Direct(op::G_FMAXNUM, 2),
        Minimum => Direct(op::G_FMINIMUM, 2),
        Maximum => Direct(op::G_FMAXIMUM, 2),
        FpToSiSat => Direct(op::G_FPTOSI_SAT, 1),
        FpToUiSat => Direct(op::G_FPTOUI_SAT, 1),
        StackSave => Direct(op::G_STACKSAVE, 0),
        ThreadPointer => Direct(op::G_THREAD_POINTER, 0),
        SAddOverflow => Overflow(op::G_SADDO),
        UAddOverflow => Overflow(op::G_UADDO),
        SSubOverflow => Overflow(op::G_SSUBO),
        USubOverflow => Overflow(op::G_USUBO),
        SMulOverflow => Overflow(op::G_SMULO),
        UMulOverflow => Overflow(op::G_UMULO),
        ReduceAdd => Reduce(op::G_ADD),
        ReduceMul => Reduce(op::G_MUL),
        ReduceAnd => Reduce(op::G_AND),
        ReduceOr => Reduce(op::G_OR),
        ReduceXor => Reduce(op::G_XOR),
        ReduceSMax => Reduce(op::G_SMAX),
        ReduceSMin => Reduce(op::G_SMIN),
        ReduceUMax => Reduce(op::G_UMAX),
        ReduceUMin => Reduce(op::G_UMIN),
        ReduceFAdd => Reduce(op::G_FADD),
        ReduceFMul => Reduce(op::G_FMUL),
        ReduceFMax => Reduce(op::G_FMAXNUM),
        ReduceFMin => Reduce(op::G_FMINNUM),
        ReduceFMaximum => Reduce(op::G_FMAXIMUM),
        ReduceFMinimum => Reduce(op::G_FMINIMUM),
        TrailingZeroLanes | LastActiveLane | ActiveLaneMask | StepVector | OldStepVector => Lanes,
        Reverse | OldReverse | PartialSum | OldPartialSum => Lanes,
        Expect | ExpectWithProbability | Annotation | PointerAnnotation | Launder | Strip => Identity,
        ArithmeticFence | ThreadLocalAddress => Identity,
        LifetimeStart | LifetimeEnd | Assume | ScopeDeclaration | Debug | VariableAnnotation | DoNothing => {
            Nothing
        }
        SideEffect | FakeUse | PseudoProbe | InvariantEnd | VaEnd => Nothing,
        _ => Other,
    }
}

impl Body<'_> {
    pub fn intrinsic(&mut self, call: &Instruction, intrinsic: Intrinsic, arguments: &[Value]) -> Result<()> {
        let result = match form(intrinsic) {
            Form::Nothing => return Ok(()),
            Form::Identity => self.value(arguments[0]),
            Form::Direct(opcode, count) => {
                let result = self.apply(opcode, self.low_type(call.ty), &arguments[..count]);
                self.with_flags(result, call)
            }
            Form::Reduce(opcode) => self.reduce(opcode, arguments),
            Form::Lanes => self.lane_intrinsic(call, intrinsic, arguments)?,
            Form::Overflow(opcode) => {
                let (a, b) = (self.value(arguments[0]), self.value(arguments[1]));
                let ty = self.build.ty(a);
                let results = [self.build.new_vreg(ty), self.build.new_vreg(ty.with_lane_bits(1))];
                self.build.inst(opcode, &results.map(Operand::Reg), &[a.into(), b.into()]);
                self.define_leaves(call, &results);
                return Ok(());
            }
            Form::Other if call.ty == lir::Type::VOID => return self.effect(call, intrinsic, arguments),
            Form::Other if let Some(function) = crate::math::library_function(intrinsic) => {
                self.call_math(call, intrinsic, function, arguments);
                return Ok(());
            }
            Form::Other => self.expand(call, intrinsic, arguments)?,
        };
        self.define(call, result);
        Ok(())
    }

    /// In the order of the lanes, which is the only right one for floats.
    fn reduce(&mut self, opcode: Opcode, arguments: &[Value]) -> VReg {
        let mut total = None;
        for &argument in arguments {
            let vector = self.value(argument);
            for lane in 0..self.build.ty(vector).lanes() {
                let lane = self.lane(vector, lane);
                total = Some(total.map_or(lane, |total| self.build.binary(opcode, total, lane)));
            }
        }
        total.expect("a vector has a lane")
    }

    fn number(&self, argument: Value) -> u64 {
        self.source.pool.unsigned(argument).expect("the verifier has checked that this is a constant")
    }

    /// An intrinsic with a result that takes several instructions, or has a literal operand.
    fn expand(&mut self, call: &Instruction, intrinsic: Intrinsic, arguments: &[Value]) -> Result<VReg> {
        let ty = self.low_type(call.ty);
        Ok(match intrinsic {
            Intrinsic::TypeSelector => self.selector_for(call, arguments[0])?,
            Intrinsic::SCmp | Intrinsic::UCmp => {
                let (a, b) = (self.value(arguments[0]), self.value(arguments[1]));
                let test = if intrinsic == Intrinsic::SCmp { Predicate::Slt } else { Predicate::Ult };
                let [above, below] = [(b, a), (a, b)].map(|(low, high)| {
                    let holds = self.build.compare(test, low, high);
                    self.build.unary(op::G_ZEXT, ty, holds)
                });
                self.build.binary(op::G_SUB, above, below)
            }
            Intrinsic::FMulAdd if self.build.target.has_float(ty.lane()) => {
                let result = self.apply(op::G_FMA, ty, arguments);
                self.with_flags(result, call)
            }
            Intrinsic::FMulAdd => {
                let (product, addend) =
                    (self.apply(op::G_FMUL, ty, &arguments[..2]), self.value(arguments[2]));
                self.build.binary(op::G_FADD, product, addend)
            }
            Intrinsic::MinimumNum | Intrinsic::MaximumNum => {
                let (a, b) = (self.value(arguments[0]), self.value(arguments[1]));
                let [a, b] = [(a, b), (b, a)].map(|(own, other)| {
                    let operands = [Operand::Predicate(Predicate::Funo), own.into(), own.into()];
                    let is_nan = self.build.value(op::G_FCMP, ty.with_lane_bits(1), &operands);
                    self.build.select(is_nan, other, own)
                });
                self.build.binary(
                    if intrinsic == Intrinsic::MinimumNum { op::G_FMINIMUM } else { op::G_FMAXIMUM },
                    a,
                    b,
                )
            }
            Intrinsic::IsFpClass => {
                let operands =
                    [self.value(arguments[0]).into(), Operand::Imm(self.number(arguments[1]) as i32 & 0x3ff)];
                self.build.value(op::G_IS_FPCLASS, ty, &operands)
            }
            Intrinsic::FromHalf | Intrinsic::ToHalf => {
                let value = self.value(arguments[0]);
                if ty.is_vector() || self.build.ty(value).is_vector() {
                    return Err(refuse(call, format!("`llvm.{}` takes no vectors", intrinsic.name())));
                }
                self.convert_float(ty, value)
            }
            // Without constrained intrinsics, IR may assume the default rounding.
            Intrinsic::GetRounding | Intrinsic::FltRounds => self.build.int(ty, 1),
            Intrinsic::IsConstant | Intrinsic::InvariantStart => self.build.int(ty, 0),
            Intrinsic::ObjectSize => {
                let unknown = if self.number(arguments[1]) == 0 { -1 } else { 0 };
                self.build.int(ty, unknown)
            }
            Intrinsic::PointerMask => {
                let (pointer, mask) = (self.value(arguments[0]), self.word(op::G_ZEXT, arguments[1]));
                self.build.binary(op::G_AND, pointer, mask)
            }
            Intrinsic::LoadRelative => {
                let (table, offset) = (self.value(arguments[0]), self.word(op::G_SEXT, arguments[1]));
                let entry = self.build.binary(op::G_ADD, table, offset);
                let distance = self.build.load(op::G_LOAD, Type::S32, entry, Access::new(4, 4));
                let distance = self.build.resize(op::G_SEXT, ty, distance);
                self.build.binary(op::G_ADD, table, distance)
            }
            Intrinsic::ReturnAddress | Intrinsic::FrameAddress => {
                let opcode = if intrinsic == Intrinsic::ReturnAddress {
                    op::G_RETURN_ADDRESS
                } else {
                    op::G_FRAME_ADDRESS
                };
                let depth = self.number(arguments[0]);
                if depth > lir::limits::NESTING.into() {
                    return Err(refuse(
                        call,
                        format!("a frame can be at most {} calls up", lir::limits::NESTING),
                    ));
                }
                self.build.attributes |= Attributes::EXPOSES_FRAME;
                self.build.value(opcode, ty, &[Operand::Imm(depth as i32)])
            }
            Intrinsic::CallFrameAddress => {
                self.reads_incoming_sp = true;
                let (incoming, offset) =
                    (self.build.value(op::G_INCOMING_SP, ty, &[]), self.word(op::G_SEXT, arguments[0]));
                self.build.binary(op::G_ADD, incoming, offset)
            }
            Intrinsic::ReadCycleCounter => {
                let count = self.build.value(op::G_READCYCLECOUNTER, Type::S64, &[]);
                self.build.resize(op::G_ZEXT, ty, count)
            }
            Intrinsic::ReadRegister | Intrinsic::ReadVolatileRegister => {
                let word = self.read_register(self.named_register(call, arguments[0])?);
                self.build.resize(op::G_ZEXT, ty, word)
            }
            _ => unreachable!("`llvm.{}` has a form of its own", intrinsic.name()),
        })
    }

    /// An intrinsic with no result.
    fn effect(&mut self, call: &Instruction, intrinsic: Intrinsic, arguments: &[Value]) -> Result<()> {
        let mut on_arguments = |opcode, count: usize| {
            let values: Registers = arguments[..count].iter().map(|&argument| self.value(argument)).collect();
            self.build.inst(opcode, &[], &values.into_iter().map(Operand::Reg).collect::<Vec<_>>());
        };
        match intrinsic {
            Intrinsic::Trap | Intrinsic::SanitizerTrap => on_arguments(op::TRAP, 0),
            Intrinsic::DebugTrap => on_arguments(op::DEBUG_TRAP, 0),
            Intrinsic::UnwindInit => self.save_all_registers(),
            Intrinsic::Prefetch => on_arguments(op::G_PREFETCH, 1),
            Intrinsic::ClearCache => on_arguments(op::G_CLEAR_CACHE, 2),
            Intrinsic::StackRestore => {
                on_arguments(op::STACK_RESTORE, 1);
                self.build.attributes |= Attributes::DYNAMIC_STACK;
            }
            Intrinsic::VaStart | Intrinsic::VaCopy => {
                let (pointer, size) = (self.build.pointer_type(), self.build.pointer_type().bytes());
                let position = if intrinsic == Intrinsic::VaCopy {
                    let from = self.value(arguments[1]);
                    self.build.load(op::G_LOAD, pointer, from, Access::new(size, size))
                } else if self.translator.dialect.list_walk == ListWalk::RegisterAreas {
                    let refusal = refuse(
                        call,
                        "the `va_list` of this IR's target holds registers that do not exist here",
                    );
                    return Err(refusal.with_help(USE_THE_DRIVER));
                } else if self.signature.variadic {
                    self.starts_plain_list = true;
                    self.build.value(op::G_VA_START, pointer, &[])
                } else {
                    return Err(refuse(call, "`llvm.va_start` needs a function that takes `...`"));
                };
                let (list, access) =
                    (self.value(arguments[0]), self.access_through(arguments[0], size, size));
                self.build.store(position, list, access);
            }
            Intrinsic::WriteRegister => {
                let (register, word) =
                    (self.named_register(call, arguments[0])?, self.word(op::G_ZEXT, arguments[1]));
                self.write_register(call, register, word)?;
            }
            _ => self.transfer(call, intrinsic, arguments),
        }
        Ok(())
    }

    /// `memcpy`, `memmove` or `memset`.
    fn transfer(&mut self, call: &Instruction, intrinsic: Intrinsic, arguments: &[Value]) {
        let (details, ..) = self.source.call(call).expect("a call has its details");
        let attributes = &self.source.argument_attributes[details.arguments.range()];
        let (to, second, size) =
            (self.value(arguments[0]), self.value(arguments[1]), self.word(op::G_ZEXT, arguments[2]));
        let bytes = self.build.as_unsigned(size);
        if bytes == Some(0) {
            return;
        }
        let side = |index: usize| {
            self.access_through(
                arguments[index],
                bytes.and_then(|bytes| bytes.try_into().ok()).unwrap_or(0),
                1 << attributes[index].align_log2.unwrap_or(0),
            )
        };
        let flags = if self.number(arguments[3]) == 0 { AccessFlags::empty() } else { AccessFlags::VOLATILE };
        let access = Access { flags, ..side(0) };
        let uses = [to.into(), second.into(), size.into(), Operand::Imm(side(1).align as i32)];
        let (target, source) = (Region { address: to, access }, Region { address: second, access: side(1) });
        match intrinsic {
            Intrinsic::MemsetInline => self.transfer_inline(target, Contents::Fill(second), size),
            Intrinsic::MemcpyInline => self.transfer_inline(target, Contents::Copy(source), size),
            Intrinsic::Memset => _ = self.build.memory(op::G_MEMSET, &[], &uses[..3], access),
            Intrinsic::Memmove => _ = self.build.memory(op::G_MEMMOVE, &[], &uses, access),
            _ => _ = self.build.memory(op::G_MEMCPY, &[], &uses, access),
        }
    }

    fn named_register(&self, call: &Instruction, argument: Value) -> Result<PhysReg> {
        let target = self.build.target;
        let name = match self.source.pool.kind_of(argument) {
            Some(ConstantKind::Metadata(Some(node)))
                if let [Item::Text(name)] = self.translator.module.metadata.tuple(node) =>
            {
                name
            }
            _ => return Err(refuse(call, "a register must be named by a node such as `!0 = !{!\"sp\"}`")),
        };
        match target.register(name) {
            Some(register) if !target.convention.allocatable.contains(register) => Ok(register),
            Some(_) => Err(refuse(
                call,
                format!("`{name}` cannot be a global register variable, since the compiler uses it"),
            )
            .with_help("use an ordinary or a thread-local variable")),
            None => Err(refuse(call, format!("there is no register `{name}`"))),
        }
    }

    pub fn read_register(&mut self, register: PhysReg) -> VReg {
        let word = self.build.new_vreg(self.translator.target.word);
        let copy = self.build.inst(op::COPY, &[word.into()], &[register.into()]);
        self.build[copy].flags = Flags::SIDE_EFFECTS;
        word
    }

    pub fn write_register(&mut self, call: &Instruction, register: PhysReg, word: VReg) -> Result<()> {
        let description = &self.build.target.registers[register.index()];
        if !description.writable {
            return Err(refuse(call, format!("the register `{}` cannot be written", description.name)));
        }
        let copy = self.build.inst(op::COPY, &[register.into()], &[word.into()]);
        self.build[copy].flags = Flags::SIDE_EFFECTS;
        Ok(())
    }
}
