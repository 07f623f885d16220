//! Walks one function in reverse post-order, so that each value has its registers before it is used.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tilec_diagnostics::{Result, Span};
use tilec_lir::{self as lir, Flow, FunctionFlags, Instruction, Local, Opcode, Value};
use tilec_mir::{
    Attributes, Block, Builder, Context, EntityRef, Function, Operand, OptLevel, Origin, OriginData, Type,
    VReg, op,
};

use crate::Translator;
use crate::aggregates::Cut;
use crate::control::Edges;
use crate::exceptions::Handlers;
use crate::lifetimes::Lifetimes;
use crate::origins::Origins;
use crate::protector::{PROTECTS, Protector};
use crate::scopes::Scopes;
use crate::symbols::symbol_of;
use crate::trie::{List, Lists};
use crate::webs::Webs;

pub type Registers = SmallVec<[VReg; 8]>;
pub type Operands = SmallVec<[Operand; 12]>;

/// Where a local is.
#[derive(Clone, Copy, Debug)]
pub enum Held {
    Nowhere,
    Register(VReg),
    Pieces(List),
}

/// Scratch space for translation, which a thread keeps from one function to the next.
#[derive(Debug, Default)]
pub struct Buffers {
    pub(crate) held: Vec<Held>,
    pub(crate) blocks: Vec<Block>,
    pub(crate) lists: Lists,
    pub(crate) webs: Webs,
    pub(crate) edges: Edges,
    pub(crate) origins: Origins,
    pub(crate) scopes: Scopes,
    pub(crate) lifetimes: Lifetimes,
}

pub struct Body<'a> {
    pub translator: &'a Translator<'a>,
    pub context: Context<'a>,
    pub source: &'a lir::Function,
    pub signature: &'a lir::Signature,
    pub build: Builder<'a>,
    pub buffers: &'a mut Buffers,
    pub cuts: FxHashMap<(lir::Type, Option<Local>), Rc<Cut>>,
    pub aggregate_words: u64,
    /// The aggregate types that cross calls, once they are needed.
    pub passed_types: Option<FxHashSet<lir::Type>>,
    /// The cut of the function's result, which all its returns share.
    pub result_cut: Option<Rc<Cut>>,
    pub starts_plain_list: bool,
    pub reads_incoming_sp: bool,
    pub protector: Option<Protector>,
    pub handlers: Handlers,
}

pub fn translate(
    translator: &Translator<'_>,
    context: Context<'_>,
    source: &lir::Function,
    flow: &Flow,
    buffers: &mut Buffers,
) -> Result<Function> {
    let global = &translator.module.globals[source.global];
    let signature = global.signature().expect("a body belongs to a function");

    let mut func = Function::new(translator.target, symbol_of(source.global), source.instructions.len());
    func.span = global.span;
    func.attributes = attributes(signature.flags, source);

    buffers.held.clear();
    buffers.held.resize(source.locals.len(), Held::Nowhere);
    buffers.lists.clear();
    buffers.webs.clear();
    buffers.origins.clear();
    buffers.scopes.clear();
    buffers.lifetimes.clear();
    buffers.blocks.clear();
    buffers.blocks.resize(source.blocks.len(), Block::new(0));
    for &block in source.layout.iter().filter(|&&block| flow.is_reachable(block)) {
        let translated = func.new_block();
        func[translated].insts = Vec::with_capacity(source.block(block).len() * 3 / 2 + 1);
        buffers.blocks[block.index()] = translated;
    }
    if context.options.level != OptLevel::O0 || signature.flags.has(PROTECTS) {
        buffers.origins.analyze(translator.module, source, flow);
    }
    if context.options.level != OptLevel::O0 {
        buffers.lifetimes.analyze(translator.module, source, flow, &buffers.origins);
        // A scope may tell apart two variables that now have the same bytes.
        if buffers.lifetimes.is_empty() {
            buffers.scopes.analyze(translator.module, source, flow);
        }
    }

    let build = Builder::new(&mut func, Block::new(0));
    let mut body = Body {
        translator,
        context,
        source,
        signature,
        build,
        buffers,
        cuts: FxHashMap::default(),
        aggregate_words: 0,
        passed_types: None,
        result_cut: None,
        starts_plain_list: false,
        reads_incoming_sp: false,
        protector: None,
        handlers: Handlers::default(),
    };
    body.build.start_origin(OriginData { span: global.span });
    body.enter()?;
    body.start_protector();
    body.prepare_edges(flow)?;
    let mut origins = vec![Origin::new(0); source.debug.subprogram.map_or(0, |_| source.instructions.len())];
    for &block in flow.order() {
        body.build.block = body.buffers.blocks[block.index()];
        for index in source.blocks[block].range() {
            if let Some(origin) = origins.get_mut(index) {
                *origin = body.build.origins.next_key();
            }
            body.instruction(block, index, flow)?;
            body.check_aggregate_budget(&source.instructions[index])?;
        }
    }
    body.build.end_origin();
    body.describe(flow, &origins);
    body.keep_unused_labels();
    body.check_frame_pointer()?;
    if body.starts_plain_list && !body.reads_incoming_sp && translator.target.convention.link_area > 0 {
        body.build.attributes |= Attributes::SAVES_OVER_LINKS;
    }
    Ok(func)
}

fn attributes(flags: FunctionFlags, source: &lir::Function) -> Attributes {
    let mut keeps_frame_pointer = FunctionFlags::FRAME_POINTER;
    if !source.calls.is_empty() {
        keeps_frame_pointer |= FunctionFlags::FRAME_POINTER_IF_CALLS;
    }
    let attribute = |from, to| if flags.has(from) { to } else { Attributes::empty() };
    attribute(FunctionFlags::OPTIMIZE_SIZE | FunctionFlags::MINIMIZE_SIZE, Attributes::OPTIMIZE_SIZE)
        | attribute(FunctionFlags::COLD, Attributes::COLD)
        | attribute(FunctionFlags::NAKED, Attributes::NAKED)
        | attribute(FunctionFlags::UNWIND_TABLE, Attributes::UNWIND_TABLE)
        | if flags.has(FunctionFlags::NO_UNWIND) { Attributes::empty() } else { Attributes::UNWIND_TABLE }
        | attribute(keeps_frame_pointer, Attributes::FRAME_POINTER)
}

impl Body<'_> {
    #[inline]
    fn instruction(&mut self, block: lir::Block, index: usize, flow: &Flow) -> Result<()> {
        let instruction = &self.source.instructions[index];
        let operands = self.source.operands(instruction);
        self.build.start_origin(OriginData { span: Span::at(instruction.position) });
        match instruction.opcode {
            Opcode::Phi => {}
            Opcode::Load => self.load(instruction, operands[0])?,
            Opcode::Store => self.store(instruction, operands[0], operands[1])?,
            Opcode::Call => self.call(index)?,
            Opcode::Alloca => self.alloca(instruction, operands[0], block.index() == 0)?,
            Opcode::CmpXchg | Opcode::AtomicRmw => self.atomic_update(instruction, operands)?,
            Opcode::Fence => drop(self.build.inst(op::FENCE, &[], &[])),
            Opcode::VaArg => self.next_argument(instruction, operands[0])?,
            Opcode::ExtractValue => self.extract_value(instruction, operands),
            Opcode::Invoke => self.invoke(block, index)?,
            Opcode::LandingPad => self.landing_pad(instruction),
            Opcode::Resume => self.resume(instruction, operands[0])?,
            opcode if opcode.is_terminator() => self.terminator(block, instruction, flow)?,
            _ => match instruction.result {
                Some(result) if self.source.types.is_aggregate(instruction.ty) => {
                    self.compute_aggregate(instruction, result, operands);
                }
                _ => {
                    let result = self.compute(instruction);
                    self.define(instruction, result);
                }
            },
        }
        Ok(())
    }

    /// Gives an instruction's scalar or vector result its register.
    #[inline]
    pub fn define(&mut self, instruction: &Instruction, register: VReg) {
        if let Some(result) = instruction.result {
            self.buffers.held[result.index()] = Held::Register(register);
        }
    }

    /// The cut of a local, if it is an aggregate.
    #[inline]
    pub fn cut_if_aggregate(&mut self, local: Local) -> Option<Rc<Cut>> {
        let ty = self.source.locals[local];
        self.source.types.is_aggregate(ty).then(|| self.cut(ty, Some(local)))
    }

    /// Gives a local of any type new registers, each made by `make` from its offset and type.
    #[inline]
    pub fn define_with(&mut self, local: Local, mut make: impl FnMut(&mut Self, u32, Type) -> VReg) {
        if let Some(cut) = self.cut_if_aggregate(local) {
            let pieces: Registers =
                cut.pieces.iter().map(|piece| make(self, piece.offset, piece.ty)).collect();
            self.define_pieces(local, &pieces);
        } else {
            let ty = self.low_type(self.source.locals[local]);
            self.buffers.held[local.index()] = Held::Register(make(self, 0, ty));
        }
    }

    /// Visits the registers of a value of any type with their offsets. Some may be undefined.
    #[inline]
    pub fn for_each_piece(&mut self, value: Value, mut visit: impl FnMut(&mut Self, u32, VReg)) {
        if self.source.types.is_aggregate(self.source.type_of(value)) {
            let cut = self.cut_of(value);
            let registers = self.pieces(value, &cut);
            cut.pieces
                .iter()
                .zip(registers)
                .for_each(|(piece, register)| visit(self, piece.offset, register));
        } else {
            let register = self.value_or_undefined(value);
            visit(self, 0, register);
        }
    }

    /// Records that a local is below two to the power `bits`.
    pub fn assume_unsigned(&mut self, local: Local, bits: Option<u8>) {
        let (Some(bits), Held::Register(value)) = (bits, self.buffers.held[local.index()]) else { return };
        let ty = self.build.ty(value);
        // What is narrower than an `int` is extended when it is loaded or passed, which says nearly as much.
        if self.source.locals[local].is_integer() && ty.bits() >= 32 && u32::from(bits) < ty.bits() {
            let known = self.build.value(op::G_ASSERT_ZEXT, ty, &[value.into(), Operand::Imm(bits.into())]);
            self.buffers.held[local.index()] = Held::Register(known);
        }
    }
}
