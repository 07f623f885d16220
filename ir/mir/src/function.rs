//! A function: its blocks, instructions and registers, and how to read them.

use std::ops::{Index, IndexMut};

use bitflags::bitflags;
use cranelift_entity::packed_option::PackedOption;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use strum::{IntoStaticStr, VariantArray};
use tilec_diagnostics::Span;

use crate::*;

/// How far a function has come. The verifier holds it to that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    /// SSA form, with any generic opcodes and types.
    Generic,
    /// SSA form, with only those that the target can select.
    Legal,
    /// SSA form, with no opcode that starts with `G_`.
    Selected,
    /// Physical registers and no block parameters. Only a `COPY` may still read a constant.
    Allocated,
    /// As allocated, and edge 1 of a conditional branch, or the edge of a `BR`, is the next block.
    LaidOut,
}

bitflags! {
    /// Properties of a whole function.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Attributes: u16 {
        /// Should be small rather than fast.
        #[bitflags(flag_name = "optsize")]
        const OPTIMIZE_SIZE = 1 << 0;
        /// Is rarely called.
        #[bitflags(flag_name = "cold")]
        const COLD = 1 << 1;
        /// Keeps a frame pointer.
        #[bitflags(flag_name = "framepointer")]
        const FRAME_POINTER = 1 << 2;
        /// Calls a function such as `setjmp`.
        #[bitflags(flag_name = "callsreturnstwice")]
        const CALLS_RETURNS_TWICE = 1 << 3;
        /// Moves the stack pointer after its prologue.
        #[bitflags(flag_name = "dynamicstack")]
        const DYNAMIC_STACK = 1 << 4;
        /// Saves its unnamed arguments over the link words, which it must restore.
        #[bitflags(flag_name = "savesoverlinks")]
        const SAVES_OVER_LINKS = 1 << 5;
        /// Has no prologue or epilogue.
        #[bitflags(flag_name = "naked")]
        const NAKED = 1 << 6;
        /// Needs its return address in the frame, even if it makes no call.
        #[bitflags(flag_name = "exposesframe")]
        const EXPOSES_FRAME = 1 << 7;
        /// An unwinder may have to walk through it.
        #[bitflags(flag_name = "uwtable")]
        const UNWIND_TABLE = 1 << 14;
        /// Each of its registers has been given one of several banks.
        #[bitflags(flag_name = "banked")]
        const BANKED = 1 << 15;
    }
}

impl Attributes {
    /// Whether control can come back to a call a second time.
    #[inline]
    pub fn calls_returns_twice(self) -> bool {
        self.intersects(Self::CALLS_RETURNS_TWICE)
    }
}

/// Where a virtual register gets its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Def {
    /// Nowhere yet.
    None,
    /// An output of this instruction.
    Inst(Inst),
    /// A parameter of this block.
    Param(Block),
    /// A constant: see [`Function::constant`].
    Constant(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct VRegData {
    pub ty: Type,
    pub def: Def,
    pub forward: PackedOption<VReg>,
}

/// A way out of a block. Several edges of one block may have the same target.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// Where it goes.
    pub target: Block,
    /// One [`Operand::Reg`] for each parameter of the target. No two edges share a list.
    pub args: OperandList,
    /// The share of the block's runs that leave this way.
    pub probability: f32,
}

/// A basic block.
#[derive(Clone, Debug, Default)]
pub struct BlockData {
    /// The values that its incoming edges supply. Add to it with [`Function::add_param`].
    pub params: SmallVec<[VReg; 4]>,
    /// Its instructions, the last of them a terminator. Add to it with [`Function::append`].
    pub insts: Vec<Inst>,
    /// Its ways out, in the order that the terminator gives them meaning.
    pub edges: SmallVec<[Edge; 2]>,
    /// Whether the probabilities are settled, so that estimation must leave them alone.
    pub weighted: bool,
    /// The label that a computed `goto` knows it by. Such a block has no parameters, its only
    /// predecessor is the function's one `BR_INDIRECT` without a table, and it is never copied,
    /// bypassed or merged into that predecessor.
    pub label: Option<SymbolId>,
    /// What the source asks of the innermost loop around it.
    pub hints: LoopHints,
}

/// One function. Index it with an [`Inst`], a [`Block`] or an [`OperandList`].
#[derive(Clone)]
pub struct Function {
    /// The machine that it is for.
    pub target: &'static Target,
    /// Its name in the module.
    pub symbol: SymbolId,
    /// Where messages about it point.
    pub span: Span,
    /// How far it has come.
    pub stage: Stage,
    /// Its properties.
    pub attributes: Attributes,
    /// Its parameters and result, until ABI lowering.
    pub signature: Signature,
    /// The blocks that exist, in order. The first is the entry, which no edge goes to.
    pub layout: Vec<Block>,
    /// Its stack objects.
    pub frame: Frame,
    /// For each entry of each jump table, the index of an edge of the one branch that names the table.
    pub tables: PrimaryMap<Table, Vec<u32>>,
    /// Its read-only data.
    pub data: PrimaryMap<DataId, Data>,
    /// What its loads and stores touch.
    pub accesses: PrimaryMap<AccessId, Access>,
    /// The signatures of its `G_CALL`s.
    pub signatures: PrimaryMap<SignatureId, Signature>,
    /// Its inline assembly.
    pub asms: PrimaryMap<AsmId, InlineAsm>,
    /// What its landing pads catch.
    pub exceptions: Exceptions,
    /// The names of the helpers that it calls.
    pub helpers: PrimaryMap<Helper, String>,
    /// The operands that the linker computes.
    pub relocations: PrimaryMap<RelocationId, Relocation>,
    /// The places in the input that its instructions came from.
    pub origins: PrimaryMap<Origin, OriginData>,
    /// What the text form says of each of those, which is nothing unless someone asked.
    pub origin_names: Vec<String>,
    /// Its debug information, if the input has any.
    pub debug: Option<Box<DebugInfo>>,
    pub(crate) current_origin: PackedOption<Origin>,
    /// The bank of each register, as far as the last that is not in the default one.
    pub(crate) banks: Vec<Bank>,
    pub(crate) blocks: PrimaryMap<Block, BlockData>,
    pub(crate) insts: PrimaryMap<Inst, InstData>,
    pub(crate) vregs: PrimaryMap<VReg, VRegData>,
    pub(crate) pool: Vec<Operand>,
    pub(crate) constants: Vec<Constant>,
    pub(crate) interned: FxHashMap<(Type, Constant, Bank), VReg>,
    pub(crate) has_forwards: bool,
    /// Grows whenever an edge may have changed, which spares the analyses a look at them all.
    pub(crate) edits: u64,
    pub(crate) last_cfg: analysis::LastCfg,
}

impl Function {
    /// A function with no blocks, and room for about `size_hint` instructions.
    pub fn new(target: &'static Target, symbol: SymbolId, size_hint: usize) -> Self {
        Self {
            target,
            symbol,
            span: Span::default(),
            stage: Stage::Generic,
            attributes: Attributes::empty(),
            signature: Signature::default(),
            layout: Vec::new(),
            frame: Frame::default(),
            tables: PrimaryMap::new(),
            data: PrimaryMap::new(),
            accesses: PrimaryMap::with_capacity(size_hint / 2),
            signatures: PrimaryMap::new(),
            asms: PrimaryMap::new(),
            exceptions: Exceptions::default(),
            helpers: PrimaryMap::new(),
            relocations: PrimaryMap::new(),
            origins: PrimaryMap::with_capacity(size_hint),
            origin_names: Vec::new(),
            debug: None,
            current_origin: None.into(),
            banks: Vec::new(),
            blocks: PrimaryMap::with_capacity(size_hint / 2),
            insts: PrimaryMap::with_capacity(size_hint * 4),
            vregs: PrimaryMap::with_capacity(size_hint * 3),
            pool: Vec::with_capacity(size_hint * 14),
            constants: Vec::with_capacity(size_hint / 4),
            interned: FxHashMap::with_capacity_and_hasher(size_hint.min(1024) / 4, Default::default()),
            has_forwards: false,
            edits: 0,
            last_cfg: Default::default(),
        }
    }

    /// The type that fills a general register of the target.
    #[inline]
    pub fn word_type(&self) -> Type {
        self.target.word
    }

    /// The type of an address.
    #[inline]
    pub fn pointer_type(&self) -> Type {
        self.target.pointer
    }

    /// The block where it starts.
    #[inline]
    pub fn entry(&self) -> Block {
        self.layout[0]
    }

    /// One more than the highest block index, for sizing tables.
    #[inline]
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// One more than the highest instruction index.
    #[inline]
    pub fn inst_count(&self) -> usize {
        self.insts.len()
    }

    /// One more than the highest register index.
    #[inline]
    pub fn vreg_count(&self) -> usize {
        self.vregs.len()
    }

    /// Every instruction, in layout order.
    pub fn all_insts(&self) -> impl Iterator<Item = Inst> {
        self.layout.iter().flat_map(|&block| self[block].insts.iter().copied())
    }

    /// The type of `value`.
    #[inline]
    pub fn ty(&self, value: VReg) -> Type {
        self.vregs[value].ty
    }

    /// Where `value` is defined.
    #[inline]
    pub fn def(&self, value: VReg) -> Def {
        self.vregs[value].def
    }

    /// The instruction that defines `value`, if one does.
    #[inline]
    pub fn def_inst(&self, value: VReg) -> Option<Inst> {
        if let Def::Inst(inst) = self.def(value) { Some(inst) } else { None }
    }

    /// The instruction that defines `value`, if it has this opcode.
    #[inline]
    pub fn def_with(&self, value: VReg, opcode: Opcode) -> Option<Inst> {
        self.def_inst(value).filter(|&inst| self[inst].opcode == opcode)
    }

    /// The block that defines `value`; none for a constant.
    #[inline]
    pub fn def_block(&self, value: VReg) -> Option<Block> {
        match self.def(value) {
            Def::Inst(inst) => self.block_of(inst),
            Def::Param(block) => Some(block),
            Def::None | Def::Constant(_) => None,
        }
    }

    /// The block that `inst` was last put in.
    #[inline]
    pub fn block_of(&self, inst: Inst) -> Option<Block> {
        self[inst].block.expand()
    }

    /// The description of the opcode of `inst`.
    #[inline]
    pub fn desc(&self, inst: Inst) -> &'static InstrDesc {
        self.target.desc(self[inst].opcode)
    }

    /// The outputs of `inst`, then its inputs.
    #[inline]
    pub fn operands(&self, inst: Inst) -> &[Operand] {
        &self.pool[self[inst].operands.range()]
    }

    /// The outputs of `inst`.
    #[inline]
    pub fn defs(&self, inst: Inst) -> &[Operand] {
        &self[self[inst].defs()]
    }

    /// The inputs of `inst`. The arguments of a terminator's edges are not among them.
    #[inline]
    pub fn uses(&self, inst: Inst) -> &[Operand] {
        &self[self[inst].uses()]
    }

    /// The first output of `inst`, which must be a virtual register.
    #[inline]
    #[track_caller]
    pub fn result(&self, inst: Inst) -> VReg {
        self.defs(inst)[0].reg()
    }

    /// Input `index` of `inst`, which must be a virtual register.
    #[inline]
    #[track_caller]
    pub fn input(&self, inst: Inst, index: usize) -> VReg {
        self.uses(inst)[index].reg()
    }

    /// The virtual registers that `inst` writes.
    #[inline]
    pub fn results(&self, inst: Inst) -> impl Iterator<Item = VReg> {
        self.defs(inst).iter().filter_map(|operand| operand.vreg())
    }

    /// The virtual registers that `inst` reads, constants included.
    #[inline]
    pub fn inputs(&self, inst: Inst) -> impl Iterator<Item = VReg> {
        self.uses(inst).iter().filter_map(|operand| operand.vreg())
    }

    /// The last instruction of `block`.
    #[inline]
    #[track_caller]
    pub fn terminator(&self, block: Block) -> Inst {
        *self[block].insts.last().expect("a block has a terminator")
    }

    /// The target of each edge of `block`.
    #[inline]
    pub fn successors(&self, block: Block) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator {
        self[block].edges.iter().map(|edge| edge.target)
    }

    /// The arguments of edge `index` of `block`.
    #[inline]
    pub fn edge_args(&self, block: Block, index: usize) -> impl ExactSizeIterator<Item = VReg> {
        self[self[block].edges[index].args].iter().map(|operand| operand.reg())
    }

    /// Whether `inst` must run even if nobody reads its results.
    #[inline]
    pub fn has_side_effects(&self, inst: Inst) -> bool {
        const EFFECTS: Traits =
            Traits::SIDE_EFFECTS.union(Traits::STORE).union(Traits::CALL).union(Traits::TERMINATOR);
        let traits = self.desc(inst).traits;
        traits.intersects(EFFECTS)
            || self[inst].flags.intersects(Flags::SIDE_EFFECTS)
            || traits.intersects(Traits::LOAD) && self.access(inst).is_none_or(Access::is_ordered)
    }

    /// Whether `inst` only computes its results from its inputs, and can run anywhere.
    #[inline]
    pub fn is_pure(&self, inst: Inst) -> bool {
        !self.desc(inst).traits.intersects(Traits::IMPURE)
            && !self[inst].flags.intersects(Flags::SIDE_EFFECTS)
    }

    /// Whether `inst` can change memory, or orders accesses to it.
    #[inline]
    pub fn may_write(&self, inst: Inst) -> bool {
        let traits = self.desc(inst).traits;
        if traits.intersects(Traits::CALL) {
            return !self[inst].flags.intersects(Flags::NO_WRITE);
        }
        traits.intersects(Traits::STORE.union(Traits::SIDE_EFFECTS))
            || self[inst].flags.intersects(Flags::SIDE_EFFECTS)
    }

    /// Whether a second copy of `block` would be as good as the first.
    pub fn can_duplicate(&self, block: Block) -> bool {
        self[block].label.is_none()
            && !self.can_unwind(block)
            && self[block].insts.iter().all(|&inst| {
                !matches!(self[inst].opcode, op::BR_INDIRECT | op::INLINE_ASM | op::INLINE_ASM_BR | op::ENTRY)
                    && !self[inst].flags.intersects(Flags::RETURNS_TWICE)
                    && !matches!(self.uses(inst).last(), Some(Operand::Table(_) | Operand::Label(_)))
            })
    }
}

macro_rules! indexed_by {
    ($key:ty => $output:ty, |$func:ident, $index:ident| $place:expr) => {
        impl Index<$key> for Function {
            type Output = $output;
            #[inline]
            fn index(&self, $index: $key) -> &$output {
                let $func = self;
                &$place
            }
        }

        impl IndexMut<$key> for Function {
            #[inline]
            fn index_mut(&mut self, $index: $key) -> &mut $output {
                let $func = self;
                &mut $place
            }
        }
    };
}
indexed_by!(Inst => InstData, |func, inst| func.insts[inst]);
indexed_by!(OperandList => [Operand], |func, list| func.pool[list.range()]);

impl Index<Block> for Function {
    type Output = BlockData;
    #[inline]
    fn index(&self, block: Block) -> &BlockData {
        &self.blocks[block]
    }
}

impl IndexMut<Block> for Function {
    #[inline]
    fn index_mut(&mut self, block: Block) -> &mut BlockData {
        self.edits += 1;
        &mut self.blocks[block]
    }
}
