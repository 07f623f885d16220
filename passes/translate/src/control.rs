//! Terminators, and phis, which become block parameters and edge arguments.

use std::ops::Range;

use smallvec::SmallVec;
use tilec_diagnostics::Result;
use tilec_lir::{self as lir, Attachment, ConstantKind, Flow, Hint, Instruction, Item, Opcode, Value};
use tilec_mir::{Access, Block, EntityRef, LoopHints, Operand, Predicate, Type, VReg, op};

use crate::body::{Body, Operands};

const NONE: u32 = u32::MAX;
/// The most copies of its body that a pragma can ask of a loop.
const MOST_COPIES: u32 = 64;

/// The values that the phis of `target` take from one predecessor.
#[derive(Clone, Debug)]
struct Row {
    target: lir::Block,
    values: Range<usize>,
    /// The same predecessor's next row.
    next: u32,
}

/// The phis of a function, turned around so that each block finds its own entries at once.
#[derive(Debug, Default)]
pub struct Edges {
    first_rows: Vec<u32>,
    rows: Vec<Row>,
    values: Vec<Value>,
    /// For each successor of the block at hand, its run of `registers`.
    arguments: Vec<Range<usize>>,
    registers: Vec<VReg>,
    /// The label of each block, in a function that has any.
    labels: Vec<Option<lir::Label>>,
}

fn phis(source: &lir::Function, block: lir::Block) -> &[Instruction] {
    let instructions = source.block(block);
    &instructions[..instructions.iter().take_while(|instruction| instruction.opcode == Opcode::Phi).count()]
}

impl Edges {
    fn reset(&mut self, source: &lir::Function) {
        self.first_rows.clear();
        self.first_rows.resize(source.blocks.len(), NONE);
        self.arguments.clear();
        self.arguments.resize(source.blocks.len(), 0..0);
        self.rows.clear();
        self.values.clear();
        self.labels.clear();
        for &(label, block) in &source.labels {
            self.labels.resize(source.blocks.len(), None);
            self.labels[block.index()] = Some(label);
        }
    }

    fn add_entry(
        &mut self,
        from: lir::Block,
        target: lir::Block,
        position: usize,
        phis: usize,
        value: Value,
    ) {
        let first = &mut self.first_rows[from.index()];
        if self.rows.get(*first as usize).is_none_or(|row| row.target != target) {
            let start = self.values.len();
            self.values.resize(start + phis, value);
            self.rows.push(Row { target, values: start..start + phis, next: *first });
            *first = self.rows.len() as u32 - 1;
        }
        self.values[self.rows[*first as usize].values.start + position] = value;
    }
}

impl Body<'_> {
    /// Gives every block its parameters, and indexes what its predecessors pass.
    pub fn prepare_edges(&mut self, flow: &Flow) -> Result<()> {
        let source = self.source;
        self.buffers.edges.reset(source);
        for &block in flow.order() {
            let (phis, translated) = (phis(source, block), self.buffers.blocks[block.index()]);
            for (position, phi) in phis.iter().enumerate() {
                if let Some(result) = phi.result {
                    self.define_with(result, |body, _, ty| body.build.add_param(translated, ty));
                    self.check_aggregate_budget(phi)?;
                }
                for entry in source.operands(phi).chunks(2) {
                    if let &[value, Value::Block(from)] = entry {
                        self.buffers.edges.add_entry(from, block, position, phis.len(), value);
                    }
                }
            }
        }
        Ok(())
    }

    /// Finds the registers that `block` passes to each of its successors.
    pub fn gather_arguments(&mut self, block: lir::Block) -> Result<()> {
        self.buffers.edges.registers.clear();
        let mut next = self.buffers.edges.first_rows[block.index()];
        while let Some(row) = self.buffers.edges.rows.get(next as usize).cloned() {
            let start = self.buffers.edges.registers.len();
            for (phi, at) in self.source.block(row.target).iter().zip(row.values) {
                let value = self.buffers.edges.values[at];
                if let Some(cut) = phi.result.and_then(|result| self.cut_if_aggregate(result)) {
                    let pieces = self.pieces(value, &cut);
                    self.buffers.edges.registers.extend(pieces);
                    self.check_aggregate_budget(phi)?;
                } else {
                    let register = self.value_or_undefined(value);
                    self.buffers.edges.registers.push(register);
                }
            }
            self.buffers.edges.arguments[row.target.index()] = start..self.buffers.edges.registers.len();
            next = row.next;
        }
        Ok(())
    }

    #[inline]
    fn add_edge(&mut self, target: Value, probability: f32) {
        let target = target.block().expect("a verified terminator has labels here").index();
        let (from, edges) = (self.build.block, &self.buffers.edges);
        let arguments = &edges.registers[edges.arguments[target].clone()];
        self.build.add_edge(from, self.buffers.blocks[target], arguments, probability);
    }

    pub fn jump(&mut self, target: Value) {
        self.build.inst(op::BR, &[], &[]);
        self.add_edge(target, 1.0);
    }

    /// Adds the edges of the terminator just built, with the weights of `instruction` if it has any.
    fn add_edges(&mut self, instruction: &Instruction, targets: impl ExactSizeIterator<Item = Value>) {
        let profile = self.source.attachment(instruction, Attachment::Profile);
        let weights: SmallVec<[f32; 2]> = match profile
            .map(|node| self.translator.module.metadata.tuple(node))
        {
            Some([Item::Text(kind), rest @ ..]) if **kind == *"branch_weights" => {
                // Weights are unsigned 32-bit numbers that print as signed. None may be zero here.
                let weight = |item: &Item| {
                    if let Item::Integer(weight) = *item { Some((weight as u32).max(1) as f32) } else { None }
                };
                rest.iter().filter_map(weight).collect()
            }
            _ => SmallVec::new(),
        };
        let (block, count, total) = (self.build.block, targets.len(), weights.iter().sum::<f32>());
        self.build[block].weighted = weights.len() == count;
        for (index, target) in targets.enumerate() {
            self.add_edge(
                target,
                if weights.len() == count { weights[index] / total } else { 1.0 / count as f32 },
            );
        }
    }

    pub fn terminator(&mut self, block: lir::Block, instruction: &Instruction, flow: &Flow) -> Result<()> {
        if instruction.opcode == Opcode::CallBr {
            return self.assembly_branch(block, instruction);
        }
        self.gather_arguments(block)?;
        if let Some(pragmas) = self.source.attachment(instruction, Attachment::Loop) {
            self.hint_loop(block, pragmas, flow);
        }
        match (instruction.opcode, self.source.operands(instruction)) {
            (Opcode::Br, &[target]) | (Opcode::Switch, &[_, target]) => self.jump(target),
            (Opcode::Br, [test, targets @ ..]) => {
                let test = self.value(*test);
                self.build.inst(op::G_BRCOND, &[], &[test.into()]);
                self.add_edges(instruction, targets.iter().copied());
            }
            (Opcode::Switch, operands) => self.switch(instruction, operands),
            (Opcode::IndirectBr, [address, targets @ ..]) if !targets.is_empty() => {
                self.indirect_branch(*address, targets)
            }
            (Opcode::Ret, operands) => self.leave(operands.first().copied()),
            _ => drop(self.build.inst(op::UNREACHABLE, &[], &[])),
        }
        Ok(())
    }

    /// Gives the header that `latch` goes back to the pragmas of its loop.
    fn hint_loop(&mut self, latch: lir::Block, pragmas: lir::Node, flow: &Flow) {
        let asked = lir::LoopHints::read(&self.translator.module.metadata, pragmas);
        let unroll = match asked.unroll {
            Hint::Disable => 1,
            Hint::Count(copies) => copies.min(MOST_COPIES) as u8,
            _ => 0,
        };
        let (no_vectorize, no_pipeline) = (asked.vectorize == Hint::Disable, asked.pipeline == Hint::Disable);
        let hints = LoopHints { unroll, no_vectorize, no_pipeline };
        if hints != LoopHints::default() {
            // A latch may also leave for the header of an outer loop, which comes earlier.
            let headers = self.source.successors(latch).filter(|&next| flow.dominates(next, latch));
            if let Some(header) = headers.reduce(|a, b| if flow.dominates(a, b) { b } else { a }) {
                self.build.func[self.buffers.blocks[header.index()]].hints = hints;
            }
        }
    }

    fn switch(&mut self, instruction: &Instruction, operands: &[Value]) {
        let values: Operands = operands.iter().step_by(2).map(|&value| self.value(value).into()).collect();
        let targets = operands[1..].iter().step_by(2).copied();
        if !operands[2..]
            .iter()
            .any(|&case| matches!(self.source.pool.kind_of(case), Some(ConstantKind::Bytes(_))))
        {
            self.build.inst(op::G_SWITCH, &[], &values);
            return self.add_edges(instruction, targets);
        }
        // Cases of over 64 bits are no constants in MIR, so they are tried in turn.
        for (case, target) in values.iter().zip(targets).skip(1) {
            let is_equal = self.build.compare(Predicate::Eq, values[0].reg(), case.reg());
            let (block, next) = (self.build.block, self.build.new_block());
            self.build.inst(op::G_BRCOND, &[], &[is_equal.into()]);
            self.add_edge(target, 0.5);
            self.build.add_edge(block, next, &[], 0.5);
            self.build.block = next;
        }
        self.jump(operands[1]);
    }

    fn indirect_branch(&mut self, address: Value, targets: &[Value]) {
        let address = self.value(address);
        let mut targets: Vec<lir::Block> = targets.iter().filter_map(|target| target.block()).collect();
        // Blocks are numbered differently in text and in bitcode, but they lie in the same order.
        targets.sort_unstable_by_key(|&block| self.source.blocks[block].range().start);
        targets.dedup();
        let label =
            |body: &Self, block: lir::Block| body.buffers.edges.labels.get(block.index()).copied().flatten();
        let probability = 1.0 / targets.len() as f32;
        if self.source.labels.is_empty() || self.translator.has_numbered_labels(self.source.global) {
            // A target whose address is never taken gets a number that no label has.
            let number = self.build.load(op::G_LOAD, Type::S32, address, Access::new(4, 4));
            let mut uses: Operands = smallvec::smallvec![number.into()];
            for &target in &targets[1..] {
                let case = label(self, target).map_or(!target.as_u32(), lir::Label::as_u32);
                uses.push(self.build.int(Type::S32, case.into()).into());
            }
            self.build.inst(op::G_SWITCH, &[], &uses);
            return targets.into_iter().for_each(|target| self.add_edge(Value::Block(target), probability));
        }
        self.build.inst(op::BR_INDIRECT, &[], &[Operand::Reg(address)]);
        let from = self.build.block;
        for target in targets {
            let landing = self.landing(from, probability);
            let label = self.buffers.edges.labels[target.index()].take();
            self.build[landing].label = label.map(|label| self.translator.label_symbol(label));
            self.jump(Value::Block(target));
        }
    }

    /// Starts a block on a new edge of `from`, for a terminator whose edges cannot carry arguments.
    pub fn landing(&mut self, from: Block, probability: f32) -> Block {
        let landing = self.build.new_block();
        self.build.add_edge(from, landing, &[], probability);
        self.build.block = landing;
        landing
    }

    /// Data may name a label that nothing jumps to. A block outside the layout gets it defined.
    pub fn keep_unused_labels(&mut self) {
        if !self.translator.has_numbered_labels(self.source.global) {
            let unused =
                self.source.labels.iter().filter_map(|(_, block)| self.buffers.edges.labels[block.index()]);
            for label in unused {
                let block = self.build.new_detached_block();
                self.build[block].label = Some(self.translator.label_symbol(label));
            }
        }
    }

    fn assembly_branch(&mut self, block: lir::Block, instruction: &Instruction) -> Result<()> {
        let targets: Vec<Value> = self.source.successors(block).map(Value::Block).collect();
        let from = self.build.block;
        let assembly = self.inline_assembly(instruction, &targets)?;
        if self.build.terminator(from) != assembly {
            let refusal = lir::refuse(
                instruction,
                "the outputs of `asm goto` must each be a number or a pointer that fits in one register",
            );
            return Err(refusal.with_help("use `int` or pointer outputs, and `--aggregates=split`"));
        }
        for (index, &target) in targets.iter().enumerate() {
            self.landing(from, if index == 0 { 0.75 } else { 0.25 / (targets.len() - 1) as f32 });
            self.gather_arguments(block)?;
            self.jump(target);
        }
        Ok(())
    }
}
