//! The blocks, values and attachments of one function.
//!
//! Values are numbered after the module's: the arguments, the function's constants, then the results.
//! An operand counts back from the next number, so it finds its local by arithmetic alone.

use cranelift_entity::{EntityRef, PrimaryMap};
use rustc_hash::FxHashMap;
use tilec_diagnostics::{Refusal, Result};
use tilec_lir::{
    Attachment, Block, Call, DebugInfo, Function, Global, Instruction, List, Local, Location, Module, Node,
    Type, Value, ValueAttributes,
};

use crate::Body;
use crate::constants::{Builder, Built, ConstantTable, LabelScope};
use crate::metadata::{DEBUG_KIND, Window};
use crate::module::Tables;
use crate::record::{Record, damaged};
use crate::records::Unplaced;
use crate::stream::{Entry, Header, block};

/// The code of the record that starts a body.
pub const BLOCK_COUNT: u32 = 1;

/// Scratch space for reading bodies, which a thread keeps from one to the next.
#[derive(Debug, Default)]
pub struct Buffers {
    fields: Vec<u64>,
    constants: ConstantTable,
    built: FxHashMap<u64, Built>,
    scratch: Scratch,
}

#[derive(Debug, Default)]
pub struct Scratch {
    /// The operands of the instruction that is being read.
    pub stack: Vec<Value>,
    /// The uses of results that come later, each with the type that it expects and its position.
    awaited: Vec<(Local, Type, u32)>,
    /// The numbers of the calls that became debug records. Attachments count them as instructions.
    pub dropped: Vec<u64>,
}

pub struct BodyReader<'p> {
    pub module: &'p Module,
    pub global: Global,
    pub tables: &'p Tables<'p>,
    pub constants: Builder<'p>,
    pub window: Window,
    pub instructions: &'p mut Vec<Instruction>,
    pub calls: &'p mut Vec<Call>,
    pub argument_attributes: &'p mut Vec<ValueAttributes>,
    pub debug: &'p mut DebugInfo,
    pub scratch: &'p mut Scratch,
    /// The call of `llvm.dbg.*` that was read last, which awaits its location.
    pub unplaced: Option<Unplaced>,
    pub last_location: Option<Location>,
    locals: &'p mut PrimaryMap<Local, Type>,
    blocks: &'p mut PrimaryMap<Block, List>,
    attachments: &'p mut Vec<(Attachment, Node)>,
    block_count: u64,
    block_start: usize,
    first_argument: u64,
    first_result: u64,
    /// What the numbers of results exceed the indices of their locals by.
    result_bias: u64,
}

pub fn parse(
    module: &Module,
    tables: &Tables<'_>,
    labels: LabelScope<'_>,
    body: &Body,
    buffers: &mut Buffers,
    function: &mut Function,
) -> Result<()> {
    let Buffers { fields, constants, built, scratch } = buffers;
    function.reset(module, body.global);
    constants.slots.clear();
    constants.records.clear();
    built.clear();
    scratch.stack.clear();
    scratch.awaited.clear();
    scratch.dropped.clear();
    let signature = module.globals[body.global].signature().expect("a body belongs to a function");
    signature.parameters.iter().for_each(|&(ty, _)| _ = function.locals.push(ty));

    let mut entries = tables.stream.enter(body.block);
    let block_count = match entries.next(fields)? {
        Some(Entry::Record(mut record)) if record.code == BLOCK_COUNT => record.next()?,
        _ => 0,
    };
    // Each block takes some bits, which keeps its number within 32.
    if !(1..=body.block.bits() as u64 / 8).contains(&block_count) {
        return Err(damaged(body.block.position(), "a body has a wrong number of blocks"));
    }
    let mut entry = entries.next(fields)?;
    if let Some(Entry::Block(header)) = entry
        && header.kind == block::CONSTANTS
    {
        constants.read(&tables.stream, header, &tables.types, fields)?;
        entry = entries.next(fields)?;
    }
    let first_argument = tables.constants.slots.len() as u64;
    let first_inner = first_argument + signature.parameters.len() as u64;
    let mut reader = BodyReader {
        module,
        global: body.global,
        tables,
        constants: Builder {
            table: &tables.types,
            outer: &tables.constants,
            inner: constants,
            first_inner,
            types: &mut function.types,
            pool: &mut function.pool,
            assembly: Some(&mut function.assembly),
            labels,
            built,
        },
        window: body.metadata,
        instructions: &mut function.instructions,
        calls: &mut function.calls,
        argument_attributes: &mut function.argument_attributes,
        debug: &mut function.debug,
        scratch,
        unplaced: None,
        last_location: None,
        locals: &mut function.locals,
        blocks: &mut function.blocks,
        attachments: &mut function.attachments,
        block_count,
        block_start: 0,
        first_argument,
        first_result: first_inner + constants.slots.len() as u64,
        result_bias: first_argument + constants.slots.len() as u64,
    };
    loop {
        match entry {
            Some(Entry::Record(record)) => reader.record(record)?,
            Some(Entry::Block(header)) if header.kind == block::ATTACHMENTS => {
                reader.attach(header, fields)?
            }
            Some(Entry::Block(header)) if header.kind == block::CONSTANTS => {
                return Err(damaged(header.position(), "constants lie among the instructions"));
            }
            Some(Entry::Block(_)) => {}
            None => break,
        }
        entry = entries.next(fields)?;
    }
    reader.check_complete(body.block.position())?;
    function.layout.extend(function.blocks.keys());
    for &(label, block) in tables.labels.get(&body.global).into_iter().flatten() {
        if !(1..block_count).contains(&block) {
            return Err(damaged(
                body.block.position(),
                "`blockaddress` names no block of its function, or the entry",
            ));
        }
        function.labels.push((label, Block::new(block as usize)));
    }
    Ok(())
}

impl BodyReader<'_> {
    fn check_complete(&self, position: u32) -> Result<()> {
        if self.blocks.len() as u64 != self.block_count || self.block_start != self.instructions.len() {
            return Err(damaged(position, "a body has a wrong number of blocks"));
        }
        match self.scratch.awaited.iter().find(|&&(local, ty, _)| self.locals.get(local) != Some(&ty)) {
            Some(&(.., position)) => {
                Err(damaged(position, "an operand is never defined, or has another type"))
            }
            None => Ok(()),
        }
    }

    /// Appends an instruction, whose operands are on the stack.
    #[inline]
    pub fn finish(&mut self, mut instruction: Instruction) {
        instruction.operands = self.pop_list();
        if instruction.ty != Type::VOID {
            instruction.result = Some(self.locals.push(instruction.ty));
        }
        self.unplaced = None;
        self.instructions.push(instruction);
        if instruction.opcode.is_terminator() {
            self.blocks.push(List::new(self.block_start, self.instructions.len()));
            self.block_start = self.instructions.len();
        }
    }

    /// Moves the stack to the pool.
    #[inline]
    pub fn pop_list(&mut self) -> List {
        let list = self.constants.pool.add_values(&self.scratch.stack);
        self.scratch.stack.clear();
        list
    }

    #[inline]
    fn next_number(&self) -> u64 {
        self.result_bias + self.locals.len() as u64
    }

    /// The number that lies `distance` before the next. It wraps around for what comes later.
    #[inline]
    pub fn absolute(&self, distance: u64) -> u64 {
        (self.next_number().wrapping_sub(distance) as u32).into()
    }

    /// A value that is defined already, and its type.
    #[inline(always)]
    fn earlier(&mut self, user: &Record<'_>, number: u64) -> Result<(Value, Type)> {
        let index = if number >= self.first_result {
            number - self.result_bias
        } else if (self.first_argument..self.constants.first_inner).contains(&number) {
            number - self.first_argument
        } else {
            return self
                .constants
                .constant(user, number)
                .map(|(constant, ty)| (Value::Constant(constant), ty));
        };
        let local = Local::new(index as usize);
        Ok((Value::Local(local), self.locals[local]))
    }

    fn later(&mut self, user: &Record<'_>, number: u64, ty: Type) -> Value {
        let local = Local::from_u32((number - self.result_bias).min(u64::from(u32::MAX) - 1) as u32);
        self.scratch.awaited.push((local, ty, user.position));
        Value::Local(local)
    }

    /// Pushes the value of this number, whose type is known.
    #[inline]
    pub fn push_value(&mut self, user: &Record<'_>, number: u64, ty: Type) -> Result<()> {
        let value = match number < self.next_number() {
            true => match self.earlier(user, number)? {
                (value, actual) if actual == ty => value,
                (_, actual) => return Err(self.type_clash(user, actual, ty)),
            },
            false => self.later(user, number, ty),
        };
        self.scratch.stack.push(value);
        Ok(())
    }

    #[cold]
    fn type_clash(&self, user: &Record<'_>, actual: Type, expected: Type) -> Box<Refusal> {
        let (actual, expected) =
            (self.constants.types.display(actual), self.constants.types.display(expected));
        user.damaged(format_args!("an operand has the type `{actual}` and not `{expected}`"))
    }

    /// Pushes the operand in the next field, whose type is known.
    #[inline]
    pub fn operand(&mut self, record: &mut Record<'_>, ty: Type) -> Result<()> {
        let number = self.absolute(record.next()?);
        self.push_value(record, number, ty)
    }

    /// Pushes the operand in the next field and returns its type, which follows only if it comes later.
    #[inline]
    pub fn typed_operand(&mut self, record: &mut Record<'_>) -> Result<Type> {
        let number = self.absolute(record.next()?);
        let (value, ty) = if number < self.next_number() {
            self.earlier(record, number)?
        } else {
            let ty = self.tables.types.next(record)?;
            (self.later(record, number, ty), ty)
        };
        self.scratch.stack.push(value);
        Ok(ty)
    }

    #[inline]
    pub fn push_block(&mut self, user: &Record<'_>, number: u64) -> Result<()> {
        if number >= self.block_count {
            return Err(user.missing("block", number));
        }
        self.scratch.stack.push(Value::Block(Block::new(number as usize)));
        Ok(())
    }

    /// Each record has the number of an instruction, unless it is for the function, and then pairs of a kind and a node.
    fn attach(&mut self, header: Header, fields: &mut Vec<u64>) -> Result<()> {
        let tables = self.tables;
        tables.stream.for_each(header, fields, |record| {
            let (number, pairs) = record.rest.as_rchunks();
            let &[number] = number else {
                let debug = pairs.iter().find(|[kind, _]| *kind == DEBUG_KIND);
                self.debug.subprogram = debug.map(|&[_, node]| self.window.node(node));
                return Ok(());
            };
            let Err(dropped) = self.scratch.dropped.binary_search(&number) else { return Ok(()) };
            let instruction = self.instructions.get_mut((number - dropped as u64) as usize);
            let instruction = instruction.ok_or_else(|| record.missing("instruction", number))?;
            let start = self.attachments.len();
            for [kind, node] in pairs {
                self.attachments
                    .extend(tables.metadata.kinds.get(kind).map(|&kind| (kind, self.window.node(*node))));
            }
            instruction.attachments = List::new(start, self.attachments.len());
            Ok(())
        })
    }
}
