//! Changing a function.
//!
//! Nothing is ever freed: an instruction is gone once no block lists it, and a block once the
//! layout does not. To rewrite a block, take its instructions with [`Function::take_insts`] and
//! append those that stay.

use crate::function::VRegData;
use crate::instruction::NO_ATTACHMENT;
use crate::*;

impl Function {
    /// A register that nothing defines yet.
    #[inline]
    pub fn new_vreg(&mut self, ty: Type) -> VReg {
        self.vregs.push(VRegData { ty, def: Def::None, forward: None.into() })
    }

    /// Changes the type of a register that is not a constant.
    #[inline]
    pub fn set_type(&mut self, value: VReg, ty: Type) {
        debug_assert!(!self.is_constant(value));
        self.vregs[value].ty = ty;
    }

    /// An empty block at the end of the layout.
    #[inline]
    pub fn new_block(&mut self) -> Block {
        let block = self.new_detached_block();
        self.layout.push(block);
        block
    }

    /// An empty block that the caller will put in the layout.
    #[inline]
    pub fn new_detached_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    /// Gives `block` a new last parameter.
    #[inline]
    pub fn add_param(&mut self, block: Block, ty: Type) -> VReg {
        let value = self.new_vreg(ty);
        self.attach_param(block, value);
        value
    }

    /// Makes an existing register the last parameter of `block`.
    #[inline]
    pub fn attach_param(&mut self, block: Block, value: VReg) {
        self.vregs[value].def = Def::Param(block);
        self.blocks[block].params.push(value);
    }

    /// Copies operands into the pool.
    #[inline]
    pub fn new_list(&mut self, operands: impl IntoIterator<Item = Operand>) -> OperandList {
        let start = self.pool.len();
        self.pool.extend(operands);
        OperandList { start: start as u32, len: (self.pool.len() - start) as u32 }
    }

    /// A list with the same operands, which shares nothing with `list`.
    #[inline]
    pub fn copy_list(&mut self, list: OperandList) -> OperandList {
        let start = self.pool.len() as u32;
        self.pool.extend_from_within(list.range());
        OperandList { start, len: list.len }
    }

    /// An instruction that is in no block yet. It becomes the definition of its outputs.
    #[inline]
    pub fn new_inst(&mut self, opcode: Opcode, defs: &[Operand], uses: &[Operand]) -> Inst {
        let (inst, start) = (self.insts.next_key(), self.pool.len() as u32);
        // The lists are too short to repay calls of `memcpy`.
        for &def in defs {
            self.pool.push(def);
            def.vreg().into_iter().for_each(|value| self.vregs[value].def = Def::Inst(inst));
        }
        uses.iter().for_each(|&input| self.pool.push(input));
        self.insts.push(InstData {
            opcode,
            flags: Flags::empty(),
            origin: self.current_origin,
            def_count: defs.len() as u32,
            operands: OperandList { start, len: (defs.len() + uses.len()) as u32 },
            block: None.into(),
            attachment: NO_ATTACHMENT,
        })
    }

    /// Gives `inst` a new opcode and operands. It keeps its place, flags and attachment.
    #[inline]
    pub fn rewrite(&mut self, inst: Inst, opcode: Opcode, defs: &[Operand], uses: &[Operand]) {
        let (old, len) = (self[inst].operands, defs.len() + uses.len());
        let operands = if len <= old.len() {
            let list = OperandList { start: old.start, len: len as u32 };
            self[list].iter_mut().zip(defs.iter().chain(uses)).for_each(|(place, new)| *place = *new);
            list
        } else {
            self.new_list(defs.iter().chain(uses).copied())
        };
        self[inst] = InstData { opcode, def_count: defs.len() as u32, operands, ..self[inst] };
        for value in defs.iter().filter_map(|def| def.vreg()) {
            self.vregs[value].def = Def::Inst(inst);
        }
    }

    /// A copy of `inst` in no block. In SSA form, give it outputs of its own with [`Self::set_result`].
    #[inline]
    pub fn copy_inst(&mut self, inst: Inst) -> Inst {
        if let Some(debug) = &mut self.debug {
            debug.copied.extend(self.insts[inst].origin.expand());
        }
        let operands = self.copy_list(self[inst].operands);
        self.insts.push(InstData { operands, block: None.into(), ..self[inst] })
    }

    /// Makes `value` output `index` of `inst`, keeping any fixed register.
    #[inline]
    pub fn set_result(&mut self, inst: Inst, index: usize, value: VReg) {
        *self.operands_mut(inst)[index].vreg_mut().expect("the output is a virtual register") = value;
        self.vregs[value].def = Def::Inst(inst);
    }

    /// Lets the instruction that defines `new`, which nothing reads yet, define `old` in its place. Unlike
    /// [`Self::replace`], that leaves no uses to be found.
    #[inline]
    pub fn hand_over(&mut self, new: VReg, old: VReg) {
        let inst = self.def_inst(new).expect("it is the result of an instruction");
        self.set_result(inst, 0, old);
    }

    /// The outputs of `inst`, then its inputs, for changing them.
    #[inline]
    pub fn operands_mut(&mut self, inst: Inst) -> &mut [Operand] {
        let operands = self[inst].operands;
        &mut self[operands]
    }

    /// The inputs of `inst`, for changing them.
    #[inline]
    pub fn uses_mut(&mut self, inst: Inst) -> &mut [Operand] {
        let uses = self[inst].uses();
        &mut self[uses]
    }

    /// Puts `inst` at the end of `block`.
    #[inline]
    pub fn append(&mut self, block: Block, inst: Inst) {
        self[inst].block = block.into();
        self.blocks[block].insts.push(inst);
    }

    /// Puts `inst` at position `index` of `block`, in time linear in what follows it.
    #[inline]
    pub fn insert(&mut self, block: Block, index: usize, inst: Inst) {
        self[inst].block = block.into();
        self.blocks[block].insts.insert(index, inst);
    }

    /// Puts `inst` just before the terminator of `block`.
    #[inline]
    pub fn insert_before_terminator(&mut self, block: Block, inst: Inst) {
        self.insert(block, self[block].insts.len() - 1, inst);
    }

    /// Empties `block` into `buffer`, whose old contents are dropped. Both keep their memory.
    #[inline]
    pub fn take_insts(&mut self, block: Block, buffer: &mut Vec<Inst>) {
        buffer.clear();
        buffer.append(&mut self.blocks[block].insts);
    }

    /// As [`Self::take_insts`], but the instructions before the first that `may_change` accepts stay in place.
    #[inline]
    pub fn take_insts_from(
        &mut self,
        block: Block,
        buffer: &mut Vec<Inst>,
        mut may_change: impl FnMut(&mut Self, Inst) -> bool,
    ) {
        buffer.clear();
        if let Some(first) = (0..self[block].insts.len()).find(|&at| may_change(self, self[block].insts[at]))
        {
            buffer.extend_from_slice(&self[block].insts[first..]);
            self.blocks[block].insts.truncate(first);
        }
    }

    /// The instructions of `block`, for dropping or reordering them.
    #[inline]
    pub fn insts_mut(&mut self, block: Block) -> &mut Vec<Inst> {
        &mut self.blocks[block].insts
    }

    /// Gives `from` a new last edge.
    #[inline]
    pub fn add_edge(&mut self, from: Block, target: Block, args: &[VReg], probability: f32) {
        let args = self.new_list(args.iter().map(|&arg| Operand::Reg(arg)));
        self[from].edges.push(Edge { target, args, probability });
    }

    /// Gives edge `index` of `block` a new last argument.
    pub fn push_edge_arg(&mut self, block: Block, index: usize, arg: VReg) {
        let mut args = self[block].edges[index].args;
        if args.range().end != self.pool.len() {
            args = self.copy_list(args);
        }
        self.pool.push(arg.into());
        self[block].edges[index].args = OperandList { start: args.start, len: args.len + 1 };
    }

    /// Keeps the arguments of edge `index` of `block` whose positions `keep` accepts.
    pub fn retain_edge_args(&mut self, block: Block, index: usize, mut keep: impl FnMut(usize) -> bool) {
        let args = self[block].edges[index].args;
        let mut kept = 0;
        for position in (0..args.len()).filter(|&position| keep(position)) {
            self[args][kept] = self[args][position];
            kept += 1;
        }
        self[block].edges[index].args.len = kept as u32;
    }

    /// Puts a new block on edge `index` of `block`. It passes on the arguments, and is last in the layout.
    pub fn split_edge(&mut self, block: Block, index: usize) -> Block {
        let (middle, edge) = (self.new_block(), self[block].edges[index]);
        let jump = self.new_inst(op::BR, &[], &[]);
        self.append(middle, jump);
        self[middle].edges.push(Edge { probability: 1.0, ..edge });
        self[block].edges[index] = Edge { target: middle, args: OperandList::default(), ..edge };
        middle
    }

    /// Makes every use of `old` a use of `new`, lazily: see [`Self::resolve`].
    #[inline]
    pub fn replace(&mut self, old: VReg, new: VReg) {
        let new = self.resolve(new);
        debug_assert!(!self.is_constant(old));
        if old != new {
            self.vregs[old].forward = new.into();
            self.has_forwards = true;
        }
    }

    /// The register that `value` has been replaced by, or else itself.
    #[inline]
    pub fn resolve(&self, mut value: VReg) -> VReg {
        while let Some(next) = self.vregs[value].forward.expand() {
            value = next;
        }
        value
    }

    /// Applies the replacements so far to the inputs of `inst`.
    #[inline]
    pub fn resolve_inst(&mut self, inst: Inst) {
        if self.has_forwards {
            self.resolve_list(self[inst].uses());
        }
    }

    /// Applies the replacements so far to the arguments of the edges of `block`.
    #[inline]
    pub fn resolve_edges(&mut self, block: Block) {
        if !self.has_forwards {
            return;
        }
        for index in 0..self[block].edges.len() {
            self.resolve_list(self[block].edges[index].args);
        }
    }

    /// Applies the replacements everywhere. It costs nothing if there have been none.
    pub fn resolve_all(&mut self) {
        if !self.has_forwards {
            return;
        }
        for position in 0..self.layout.len() {
            let block = self.layout[position];
            for index in 0..self[block].insts.len() {
                self.resolve_inst(self[block].insts[index]);
            }
            self.resolve_edges(block);
        }
        self.has_forwards = false;
    }

    /// Spares the next [`Self::resolve_all`], for a pass that has resolved every use on its way.
    pub fn mark_resolved(&mut self) {
        self.has_forwards = false;
    }

    #[inline]
    fn resolve_list(&mut self, list: OperandList) {
        for value in self.pool[list.range()].iter_mut().filter_map(Operand::vreg_mut) {
            while let Some(next) = self.vregs[*value].forward.expand() {
                // Halving the path keeps a long chain of replacements from costing its length each time.
                if let Some(further) = self.vregs[next].forward.expand() {
                    self.vregs[*value].forward = further.into();
                }
                *value = next;
            }
        }
    }

    /// The operand that names a run-time helper as a callee.
    pub fn helper(&mut self, name: &str) -> Operand {
        let known = self.helpers.iter().find(|(_, known)| *known == name).map(|(helper, _)| helper);
        Operand::Helper(known.unwrap_or_else(|| self.helpers.push(name.to_owned())))
    }

    /// Drops the blocks that the entry does not reach. Returns whether there were any.
    pub fn remove_unreachable(&mut self, cfg: &Cfg) -> bool {
        let before = self.layout.len();
        self.layout.retain(|&block| cfg.is_reachable(block));
        self.layout.len() != before
    }

    /// The labels of blocks that are gone, which data may still name.
    pub fn orphaned_labels(&self) -> Vec<SymbolId> {
        let mut labels: Vec<SymbolId> = self.blocks.values().filter_map(|block| block.label).collect();
        if !labels.is_empty() {
            let placed: rustc_hash::FxHashSet<_> =
                self.layout.iter().filter_map(|&block| self[block].label).collect();
            labels.retain(|label| !placed.contains(label));
        }
        labels
    }
}
