//! Control flow, memory instructions and calls.

use std::collections::{BTreeSet, HashMap};

use cranelift_entity::EntityRef;
use dashu_int::IBig;
use tilec_diagnostics::Refusal;
use tilec_lir::{
    Attachment, Block, ConstantKind, Detail, Function, Global, GlobalKind, Indirect, Instruction, Intrinsic,
    Item, Linkage, Local, Module, Opcode, Type, Types, Update, Value, refuse,
};

use crate::evaluate::{Typed, pure_intrinsic};
use crate::exceptions::{self, ALLOCATOR, HEAP_BYTES, Thrown};
use crate::memory::{self, Access, Memory};
use crate::value::{Datum, low_bits, wrap};
use crate::{Promises, floats, integers};

const FUNCTION_ADDRESSES: u32 = 0x1000;
pub const LABEL_ADDRESSES: u32 = 0x80_0000;
/// Calls recurse on the host's stack.
const CALL_DEPTH: u32 = 200;

/// Why a function did not return.
pub enum Stop {
    Exit(u8),
    /// The exception at this address is on its way.
    Unwind(u32),
    Fault(Box<Refusal>),
}

pub type Step<T> = Result<T, Stop>;

pub fn fault(instruction: &Instruction, message: impl Into<String>) -> Stop {
    Stop::Fault(refuse(instruction, message))
}

/// The low bits of a value that must not be poison.
fn defined(value: &Datum) -> Access<u64> {
    value.lane(0).map(low_bits).ok_or("this depends on poison or on memory that was never written")
}

fn pointer(value: &Datum) -> Access<u32> {
    defined(value).map(memory::address)
}

pub struct Machine<'a> {
    pub module: &'a Module,
    pub bodies: &'a HashMap<Global, Function>,
    pub promises: Promises,
    pub steps_left: u64,
    pub depth: u32,
    pub memory: Memory,
    pub addresses: Vec<u32>,
    pub output: Vec<u8>,
    pub thrown: Thrown,
    pub broken_promises: BTreeSet<u32>,
}

struct Frame<'a> {
    function: &'a Function,
    locals: Vec<Datum>,
    /// The address of the unnamed arguments.
    unnamed: u32,
    /// The outcome of an `invoke`. A landing pad takes it only after its phis have read the old one.
    arriving: Option<(Local, Datum)>,
}

impl Frame<'_> {
    fn receive(&mut self) {
        if let Some((local, value)) = self.arriving.take() {
            self.locals[local.index()] = value;
        }
    }
}

impl<'a> Machine<'a> {
    /// Gives every global its address and its contents.
    pub fn load_globals(&mut self) -> Step<()> {
        let (module, types) = (self.module, &*self.module.types);
        let located =
            |global: Global| move |reason| Stop::Fault(Refusal::new(module.globals[global].span, reason));
        for (global, data) in &module.globals {
            let address = match data.kind {
                _ if data.linkage == Linkage::ExternWeak => 0,
                GlobalKind::Variable { ty, .. } => {
                    let align = data.align_log2.map_or(types.align(ty), |align| 1 << align);
                    self.memory.allocate(types.size(ty), align).map_err(located(global))?
                }
                _ => FUNCTION_ADDRESSES + global.as_u32(),
            };
            self.addresses.push(address);
            if *data.name == *ALLOCATOR.as_bytes() {
                let heap = self.memory.allocate(HEAP_BYTES, 16).map_err(located(global))?;
                self.thrown.free = heap..heap + HEAP_BYTES as u32;
            }
        }
        for global in module.globals.keys() {
            if let GlobalKind::Alias { target, .. } = module.globals[global].kind {
                let target = self.constant(types, &module.pool, target)?;
                self.addresses[global.index()] = pointer(&target).map_err(located(global))?;
            }
        }
        for (global, data) in &module.globals {
            let GlobalKind::Variable { ty, initializer: Some(initializer), .. } = data.kind else { continue };
            let plain = match module.pool.kind(initializer) {
                ConstantKind::Zero => Some(&[][..]),
                ConstantKind::Bytes(bytes) => Some(&module.pool.bytes[bytes.range()]),
                _ => None,
            };
            let value =
                if plain.is_none() { Some(self.constant(types, &module.pool, initializer)?) } else { None };
            let bytes =
                self.memory.bytes(self.addresses[global.index()], types.size(ty)).map_err(located(global))?;
            bytes.fill(Some(0));
            bytes.iter_mut().zip(plain.unwrap_or_default()).for_each(|(place, &byte)| *place = Some(byte));
            value.inspect(|value| memory::encode(types, ty, value, bytes));
        }
        Ok(())
    }

    /// Runs a body. `unnamed` is the address of the arguments that have no parameter.
    pub fn run(&mut self, function: &'a Function, arguments: Vec<Datum>, unnamed: u32) -> Step<Datum> {
        let mut frame = Frame { function, locals: arguments, unnamed, arriving: None };
        frame.locals.resize(function.locals.len(), Datum::POISON);
        let (mut block, mut previous, mut operands) = (Block::new(0), None, Vec::new());
        loop {
            let instructions = function.block(block);
            let phis =
                instructions.iter().take_while(|instruction| instruction.opcode == Opcode::Phi).count();
            self.take_edge(&mut frame, &instructions[..phis], previous)?;
            previous = Some(block);
            for instruction in &instructions[phis..] {
                self.steps_left = self
                    .steps_left
                    .checked_sub(1)
                    .ok_or_else(|| fault(instruction, "the run is too long"))?;
                operands.clear();
                for &operand in
                    function.operands(instruction).iter().filter(|operand| operand.block().is_none())
                {
                    operands.push((function.type_of(operand), self.value(&frame, operand)?));
                }
                if instruction.opcode == Opcode::Ret {
                    return Ok(operands.pop().map_or(Datum::POISON, |result| result.1));
                } else if instruction.opcode == Opcode::Resume {
                    let exception = pointer(&operands[0].1.parts()[0]);
                    return Err(Stop::Unwind(exception.map_err(|reason| fault(instruction, reason))?));
                } else if instruction.opcode == Opcode::Invoke {
                    block = self.invoke(&mut frame, instruction, &operands)?;
                } else if instruction.opcode == Opcode::LandingPad {
                    frame.receive();
                } else if instruction.opcode.is_terminator() {
                    block = successor(function, instruction, &operands)
                        .map_err(|reason| fault(instruction, reason))?;
                } else {
                    let value = self.execute(&frame, instruction, &operands)?;
                    if let Some(result) = instruction.result {
                        frame.locals[result.index()] = value;
                    }
                }
            }
        }
    }

    /// Makes the call, and gives the block at which to go on.
    fn invoke(&mut self, frame: &mut Frame<'_>, invoke: &Instruction, operands: &[Typed]) -> Step<Block> {
        let (normal, pad) = frame.function.invoke_targets(invoke).expect("an `invoke` has two targets");
        let (next, receiver, value) = match self.call(frame, invoke, operands) {
            Err(Stop::Unwind(exception)) => {
                let value = self.landing(frame.function, pad, exception).ok_or(Stop::Unwind(exception))?;
                (pad, frame.function.landing_pad(pad).and_then(|pad| pad.result), value)
            }
            result => (normal, invoke.result, result?),
        };
        frame.arriving = receiver.map(|local| (local, value));
        if next == normal {
            frame.receive();
        }
        Ok(next)
    }

    /// All phis read before any is written.
    fn take_edge(&mut self, frame: &mut Frame<'_>, phis: &[Instruction], from: Option<Block>) -> Step<()> {
        let mut values = Vec::with_capacity(phis.len());
        for phi in phis {
            let entry = frame.function.operands(phi).chunks(2).find(|entry| entry[1].block() == from);
            values.push(self.value(frame, entry.expect("a verified phi covers every edge")[0])?);
        }
        for (result, value) in phis.iter().filter_map(|phi| phi.result).zip(values) {
            frame.locals[result.index()] = value;
        }
        Ok(())
    }

    fn value(&mut self, frame: &Frame<'_>, value: Value) -> Step<Datum> {
        match value {
            Value::Local(local) => Ok(frame.locals[local.index()].clone()),
            Value::Constant(constant) => self.constant(&frame.function.types, &frame.function.pool, constant),
            Value::Block(_) => Ok(Datum::POISON),
        }
    }

    fn execute(&mut self, frame: &Frame<'_>, instruction: &Instruction, operands: &[Typed]) -> Step<Datum> {
        let Function { types, pool, .. } = frame.function;
        match instruction.detail {
            Detail::Call(_) => self.call(frame, instruction, operands),
            Detail::Access(_) | Detail::Object(..) => {
                let value =
                    self.access(types, instruction, operands).map_err(|reason| fault(instruction, reason))?;
                let is_in_range = self.is_in_range(frame.function, instruction, &value);
                Ok(if self.survives(instruction, is_in_range) { value } else { Datum::POISON })
            }
            _ if instruction.opcode == Opcode::VaArg => self
                .next_argument(types, instruction.ty, &operands[0].1)
                .map_err(|reason| fault(instruction, reason)),
            _ => self.compute(types, pool, instruction, operands),
        }
    }

    /// Whether a loaded number is in one of the intervals of its `!range`, which may wrap.
    fn is_in_range(&self, function: &Function, load: &Instruction, value: &Datum) -> bool {
        let (Some(node), Datum::Scalar(Some(number))) = (function.attachment(load, Attachment::Range), value)
        else {
            return true;
        };
        let bits = function.types.bits(load.ty) as usize;
        self.module.metadata.tuple(node).chunks(2).any(|interval| match *interval {
            [Item::Integer(start), Item::Integer(end)] => {
                wrap(number - start, bits) < wrap(IBig::from(end) - start, bits)
            }
            _ => true,
        })
    }

    fn access(&mut self, types: &Types, instruction: &Instruction, operands: &[Typed]) -> Access<Datum> {
        let access = match instruction.detail {
            Detail::Object(ty, align) => {
                let size = types.size(ty).saturating_mul(defined(&operands[0].1)?);
                return self.memory.allocate(size, 1 << align).map(Datum::number);
            }
            Detail::Access(access) if instruction.opcode != Opcode::Fence => access,
            _ => return Ok(Datum::POISON),
        };
        let address = pointer(&operands[usize::from(instruction.opcode == Opcode::Store)].1)?;
        if address.trailing_zeros() < access.align_log2.into() {
            return Err("this address is less aligned than it is said to be");
        }
        match instruction.opcode {
            Opcode::Load => self.memory.load(types, instruction.ty, address),
            Opcode::Store => {
                self.memory.store(types, operands[0].0, address, &operands[0].1).map(|()| Datum::POISON)
            }
            _ => {
                let (ty, operand) = &operands[1];
                let old = self.memory.load(types, *ty, address)?;
                defined(&old).and(defined(operand))?;
                let Some(update) = access.update else {
                    let is_equal = old == *operand;
                    self.memory.store(types, *ty, address, if is_equal { &operands[2].1 } else { &old })?;
                    return Ok([old, Datum::number(is_equal)].into_iter().collect());
                };
                let bits = types.bits(*ty) as usize;
                let new = old
                    .lane(0)
                    .zip(operand.lane(0))
                    .and_then(|(old, operand)| updated(update, old, operand, bits));
                self.memory
                    .store(types, *ty, address, &Datum::Scalar(new.map(|new| wrap(new, bits))))
                    .map(|()| old)
            }
        }
    }

    fn next_argument(&mut self, types: &Types, ty: Type, list: &Datum) -> Access<Datum> {
        let list = pointer(list)?;
        let address = pointer(&self.memory.load(types, Type::POINTER, list)?)?;
        self.memory.store(types, Type::POINTER, list, &Datum::number(address + types.size(ty) as u32))?;
        self.memory.load(types, ty, address)
    }

    fn call(&mut self, frame: &Frame<'_>, instruction: &Instruction, operands: &[Typed]) -> Step<Datum> {
        let located = |reason| fault(instruction, reason);
        let address = pointer(&operands[0].1).map_err(located)?;
        let callee = Global::from_u32(address.wrapping_sub(FUNCTION_ADDRESSES).min(LABEL_ADDRESSES));
        let signature = self.module.globals.get(callee).and_then(|data| data.signature());
        let signature = signature.ok_or_else(|| located("the callee is not a function"))?;
        let arguments = &operands[1..];
        if let Some(intrinsic) = signature.intrinsic {
            return match self.intrinsic_with_effects(frame, intrinsic, arguments).map_err(located)? {
                Some(result) => Ok(result),
                None => pure_intrinsic(&frame.function.types, instruction, intrinsic, arguments),
            };
        }
        let Some(body) = self.bodies.get(&callee) else {
            return self.library(instruction, callee, arguments);
        };
        if arguments.len() < signature.parameters.len() || self.depth == CALL_DEPTH {
            return Err(located("this call has too few arguments, or is nested too deep"));
        }
        let mark = self.memory.mark();
        let (named, unnamed) =
            self.pass(frame.function, instruction, arguments, signature.parameters.len()).map_err(located)?;
        self.depth += 1;
        let result = self.run(body, named, unnamed);
        self.depth -= 1;
        self.memory.release(mark);
        result
    }

    /// Copies `byval` objects, and puts the arguments after the first `named` end to end in memory.
    fn pass(
        &mut self,
        caller: &Function,
        call: &Instruction,
        arguments: &[Typed],
        named: usize,
    ) -> Access<(Vec<Datum>, u32)> {
        let types = &caller.types;
        let attributes = caller
            .call(call)
            .map_or(&[][..], |(call, ..)| &caller.argument_attributes[call.arguments.range()]);
        let mut values = Vec::new();
        for ((_, value), attributes) in arguments[..named].iter().zip(attributes) {
            let Some(Indirect::ByValue(ty)) = attributes.indirect else {
                values.push(value.clone());
                continue;
            };
            let align = attributes.align_log2.map_or(types.align(ty), |align| 1 << align);
            let copy = self.memory.allocate(types.size(ty), align)?;
            self.memory.copy(copy, pointer(value)?, types.size(ty))?;
            values.push(Datum::number(copy));
        }
        let unnamed = self
            .memory
            .allocate(arguments[named..].iter().map(|argument| types.size(argument.0)).sum(), 1)?;
        let mut next = unnamed;
        for (ty, value) in &arguments[named..] {
            self.memory.store(types, *ty, next, value)?;
            next += types.size(*ty) as u32;
        }
        Ok((values, unnamed))
    }

    /// The result of an intrinsic, or `None` for one that only computes.
    fn intrinsic_with_effects(
        &mut self,
        frame: &Frame<'_>,
        intrinsic: Intrinsic,
        arguments: &[Typed],
    ) -> Access<Option<Datum>> {
        let number = |index: usize| defined(&arguments[index].1);
        let address = |index| number(index).map(memory::address);
        match intrinsic {
            Intrinsic::Memcpy | Intrinsic::MemcpyInline
                if (1..number(2)?).contains(&number(0)?.abs_diff(number(1)?)) =>
            {
                return Err("the two sides of this copy overlap");
            }
            Intrinsic::Memcpy | Intrinsic::MemcpyInline | Intrinsic::Memmove => {
                self.memory.copy(address(0)?, address(1)?, number(2)?)?
            }
            Intrinsic::Memset | Intrinsic::MemsetInline => {
                self.memory.bytes(address(0)?, number(2)?)?.fill(number(1).ok().map(|byte| byte as u8));
            }
            Intrinsic::VaStart => {
                self.memory.store(
                    &frame.function.types,
                    Type::POINTER,
                    address(0)?,
                    &Datum::number(frame.unnamed),
                )?;
            }
            Intrinsic::VaCopy => {
                self.memory.copy(address(0)?, address(1)?, frame.function.types.size(Type::POINTER))?
            }
            Intrinsic::StackSave => return Ok(Some(Datum::number(self.memory.mark()))),
            Intrinsic::StackRestore => self.memory.release(number(0)? as usize),
            Intrinsic::TypeSelector => return Ok(Some(exceptions::selector(address(0)?))),
            Intrinsic::ThreadLocalAddress => return Ok(Some(arguments[0].1.clone())),
            Intrinsic::Assume if number(0)? == 0 => return Err("this assumption is false"),
            Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd => {
                self.memory.forget(address(arguments.len() - 1)?)?
            }
            Intrinsic::Assume | Intrinsic::VaEnd => {}
            Intrinsic::Debug | Intrinsic::ScopeDeclaration | Intrinsic::Prefetch | Intrinsic::DoNothing => {}
            _ => return Ok(None),
        }
        Ok(Some(Datum::POISON))
    }

    fn library(&mut self, call: &Instruction, callee: Global, arguments: &[Typed]) -> Step<Datum> {
        let located = |reason| fault(call, reason);
        let numbers = arguments
            .iter()
            .map(|argument| defined(&argument.1))
            .collect::<Access<Vec<_>>>()
            .map_err(located)?;
        let name = self.module.globals[callee].display_name();
        let addresses: Vec<u32> = numbers.iter().copied().map(memory::address).collect();
        if let Some(outcome) = self.cxx_library(&name, &addresses).map_err(located)? {
            return outcome;
        }
        match (&*name, &numbers[..]) {
            ("write", &[1, address, size]) => {
                let bytes: Option<Vec<u8>> = self
                    .memory
                    .bytes(memory::address(address), size)
                    .map_err(located)?
                    .iter()
                    .copied()
                    .collect();
                self.output.extend(bytes.ok_or_else(|| located("this writes poison"))?);
                Ok(Datum::number(size))
            }
            ("exit", &[status]) => Err(Stop::Exit(status as u8)),
            ("abort", []) => Err(Stop::Exit(134)),
            (name, _) => Err(fault(call, format!("the interpreter cannot call `{name}` like this"))),
        }
    }
}

/// Where a terminator leads. `values` are its operands that are not labels.
fn successor(function: &Function, terminator: &Instruction, values: &[Typed]) -> Access<Block> {
    let mut labels = function.operands(terminator).iter().filter_map(|operand| operand.block());
    let test = values.first().map(|test| defined(&test.1)).transpose()?;
    let chosen = match (terminator.opcode, test) {
        (Opcode::Br, _) => labels.nth(usize::from(test == Some(0))),
        (Opcode::Switch, _) => {
            labels.nth(values[1..].iter().position(|case| *case == values[0]).map_or(0, |at| at + 1))
        }
        (Opcode::IndirectBr, Some(address)) => {
            let target = function
                .labels
                .iter()
                .find(|(label, _)| u64::from(LABEL_ADDRESSES + label.as_u32()) == address);
            labels.find(|&label| target.is_some_and(|target| target.1 == label))
        }
        _ => None,
    };
    chosen.ok_or("this leads nowhere")
}

/// What `atomicrmw` stores, before it wraps.
fn updated(update: Update, old: &IBig, operand: &IBig, bits: usize) -> Option<IBig> {
    let integer = |intrinsic| integers::intrinsic(intrinsic, [old, operand, operand], bits).flatten();
    let float = |intrinsic| floats::intrinsic(intrinsic, [old, operand, operand], bits, bits);
    match update {
        Update::Exchange => Some(operand.clone()),
        Update::Add => Some(old + operand),
        Update::Sub => Some(old - operand),
        Update::And => Some(old & operand),
        Update::Nand => Some(!(old & operand)),
        Update::Or => Some(old | operand),
        Update::Xor => Some(old ^ operand),
        Update::Max => integer(Intrinsic::SMax),
        Update::Min => integer(Intrinsic::SMin),
        Update::UMax => integer(Intrinsic::UMax),
        Update::UMin => integer(Intrinsic::UMin),
        Update::SubSaturating => integer(Intrinsic::USubSat),
        Update::SubIfFits => Some(if old >= operand { old - operand } else { old.clone() }),
        Update::IncrementWrap => Some(if old >= operand { IBig::ZERO } else { old + 1 }),
        Update::DecrementWrap => Some(if old.is_zero() || old > operand { operand.clone() } else { old - 1 }),
        Update::FAdd => float(Intrinsic::ReduceFAdd),
        Update::FSub => Some(floats::encode(floats::decode(old, bits) - floats::decode(operand, bits), bits)),
        Update::FMax => float(Intrinsic::MaxNum),
        Update::FMin => float(Intrinsic::MinNum),
        Update::FMaximum => float(Intrinsic::Maximum),
        Update::FMinimum => float(Intrinsic::Minimum),
    }
}
