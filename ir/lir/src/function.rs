//! The body of one function, in flat tables that a thread refills for each function it compiles.

use cranelift_entity::{EntityRef, PrimaryMap};

use crate::{
    Attachment, Block, ConstantKind, DebugInfo, Detail, FunctionFlags, Global, Instruction, Label, List,
    Local, Module, Node, Pool, Type, Types, Value, ValueAttributes,
};

/// Whether a call may or must reuse its caller's frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    /// The callee may use the caller's stack objects.
    No,
    /// `tail`.
    Allowed,
    /// `musttail`.
    Required,
}

/// What a call has beside its operands, which are the callee and then the arguments.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The attributes of the result.
    pub result: ValueAttributes,
    /// One entry for each argument, in [`Function::argument_attributes`].
    pub arguments: List,
    /// How many arguments are named, if the callee is variadic.
    pub named_arguments: Option<u32>,
    /// The attributes of the call itself.
    pub flags: FunctionFlags,
    /// Its tail marker.
    pub tail: Tail,
}

/// An inline assembly callee.
#[derive(Clone, Debug)]
pub struct Assembly {
    /// The template.
    pub template: Box<[u8]>,
    /// The constraints, separated by commas.
    pub constraints: Box<str>,
    /// `sideeffect`.
    pub has_side_effects: bool,
}

/// A function body.
#[derive(Clone, Debug)]
pub struct Function {
    /// The global that this defines.
    pub global: Global,
    /// The module's types and the function's own.
    pub types: Types,
    /// Constants and operand lists.
    pub pool: Pool,
    /// The type of each local. The parameters come first.
    pub locals: PrimaryMap<Local, Type>,
    /// The instructions, in source order.
    pub instructions: Vec<Instruction>,
    /// The instructions of each block. The entry block is the first.
    pub blocks: PrimaryMap<Block, List>,
    /// The blocks, in source order.
    pub layout: Vec<Block>,
    /// The blocks whose addresses are taken.
    pub labels: Vec<(Label, Block)>,
    /// The entries of [`Detail::Call`].
    pub calls: Vec<Call>,
    /// The entries of [`Call::arguments`].
    pub argument_attributes: Vec<ValueAttributes>,
    /// The entries of [`ConstantKind::Assembly`].
    pub assembly: Vec<Assembly>,
    /// The entries of [`Instruction::attachments`].
    pub attachments: Vec<(Attachment, Node)>,
    /// Source locations and debug records.
    pub debug: DebugInfo,
}

impl Default for Function {
    fn default() -> Self {
        Self {
            global: Global::new(0),
            types: Types::default(),
            pool: Pool::default(),
            locals: PrimaryMap::new(),
            instructions: Vec::new(),
            blocks: PrimaryMap::new(),
            layout: Vec::new(),
            labels: Vec::new(),
            calls: Vec::new(),
            argument_attributes: Vec::new(),
            assembly: Vec::new(),
            attachments: Vec::new(),
            debug: DebugInfo::default(),
        }
    }
}

impl Function {
    /// Empties the tables for the body of `global`, and keeps their memory.
    pub fn reset(&mut self, module: &Module, global: Global) {
        self.global = global;
        self.types.layer_over(&module.types);
        self.pool.clear();
        self.locals.clear();
        self.instructions.clear();
        self.blocks.clear();
        self.layout.clear();
        self.labels.clear();
        self.calls.clear();
        self.argument_attributes.clear();
        self.assembly.clear();
        self.attachments.clear();
        self.debug.clear();
    }

    /// Makes room for about so many instructions, since tables that grow leave their old memory behind.
    pub fn reserve(&mut self, instructions: usize) {
        self.instructions.reserve(instructions);
        self.locals.reserve(instructions);
        self.pool.values.reserve(instructions * 2);
        self.pool.constants.reserve(instructions);
    }

    /// The type of an operand.
    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        match value {
            Value::Local(local) => self.locals[local],
            Value::Constant(constant) => self.pool.ty(constant),
            Value::Block(_) => Type::LABEL,
        }
    }

    /// The instructions of a block.
    #[inline]
    pub fn block(&self, block: Block) -> &[Instruction] {
        &self.instructions[self.blocks[block].range()]
    }

    /// The operands of an instruction.
    #[inline]
    pub fn operands(&self, instruction: &Instruction) -> &[Value] {
        self.pool.list(instruction.operands)
    }

    /// The blocks that a block's terminator names, repeats included.
    #[inline]
    pub fn successors(&self, block: Block) -> impl Iterator<Item = Block> {
        let operands = self.block(block).last().map_or(&[][..], |last| self.operands(last));
        operands.iter().filter_map(|operand| operand.block())
    }

    /// The details of a `call`, `callbr` or `invoke`, its callee and its arguments.
    #[inline]
    pub fn call(&self, instruction: &Instruction) -> Option<(&Call, Value, &[Value])> {
        let Detail::Call(index) = instruction.detail else { return None };
        let call = &self.calls[index as usize];
        let operands = self.operands(instruction);
        Some((call, operands[0], &operands[1..=call.arguments.range().len()]))
    }

    /// The global whose exact address a value is.
    #[inline]
    pub fn global_of(&self, value: Value) -> Option<Global> {
        match self.pool.kind_of(value)? {
            ConstantKind::Address(global, 0) => Some(global),
            _ => None,
        }
    }

    /// The node of an instruction's attachment of one kind.
    #[inline]
    pub fn attachment(&self, instruction: &Instruction, kind: Attachment) -> Option<Node> {
        let attachments = &self.attachments[instruction.attachments.range()];
        attachments.iter().find(|attachment| attachment.0 == kind).map(|attachment| attachment.1)
    }
}
