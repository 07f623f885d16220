//! Copies blocks, and afterwards gives each use the copy of its value that reaches it.
//!
//! A pass makes all its copies with one [`Cloner`], points edges at them as it likes, and calls
//! [`Cloner::repair`] once. A value and its copies, and their copies in turn, are one variable.
//! A use in the block of its own definition stays. Any other gets whichever definition of the
//! variable ran last before its block, so a definition must stay in its block until the repair.

use tilec_mir::{Block, Cfg, Edge, Function, Operand, OperandList, SecondaryMap, VReg};

use crate::ssa::Variables;

/// Makes copies, and remembers which values they stand for.
#[derive(Default)]
pub struct Cloner {
    /// The number of the current call of [`Self::copy_blocks`].
    round: u32,
    values: SecondaryMap<VReg, Lineage>,
    /// The latest copy of each block, with its round.
    blocks: SecondaryMap<Block, Option<(u32, Block)>>,
    /// Each definition: its variable, its block and its value.
    definitions: Vec<(VReg, Block, VReg)>,
}

#[derive(Clone, Copy, Default)]
struct Lineage {
    /// The first ancestor, which names the variable.
    variable: Option<VReg>,
    /// The latest copy, with its round.
    copy: Option<(u32, VReg)>,
}

impl Cloner {
    /// Copies `blocks` to the end of the layout. Each must come after those that dominate it.
    ///
    /// The copies have parameters and results of their own. Their edges go where those of the
    /// originals do, except that an edge to any of `blocks` but the first goes to its copy. Returns
    /// the copy of the first, which nothing reaches yet.
    pub fn copy_blocks(&mut self, func: &mut Function, blocks: &[Block]) -> Block {
        self.round += 1;
        for &block in blocks {
            self.blocks[block] = Some((self.round, func.new_block()));
        }
        for &block in blocks {
            let copy = self.block(block);
            self.fill(func, block, copy);
            for index in 0..func[block].edges.len() {
                let edge = func[block].edges[index];
                let args = func.copy_list(edge.args);
                self.rename(func, args);
                let target = if edge.target == blocks[0] { edge.target } else { self.block(edge.target) };
                func[copy].edges.push(Edge { target, args, ..edge });
            }
        }
        self.block(blocks[0])
    }

    /// The counterpart of `block` in the latest copy; itself if it was not part of that.
    pub fn block(&self, block: Block) -> Block {
        self.blocks[block].filter(|&(round, _)| round == self.round).map_or(block, |(_, copy)| copy)
    }

    /// The counterpart of `value` in the latest copy; itself if it was defined outside that.
    pub fn value(&self, value: VReg) -> VReg {
        self.values[value].copy.filter(|&(round, _)| round == self.round).map_or(value, |(_, copy)| copy)
    }

    fn fill(&mut self, func: &mut Function, block: Block, copy: Block) {
        (func[copy].weighted, func[copy].hints) = (func[block].weighted, func[block].hints);
        for index in 0..func[block].params.len() {
            let param = self.copy_value(func, func[block].params[index], block, copy);
            func.attach_param(copy, param);
        }
        let count = func[block].insts.len();
        func[copy].insts.reserve(count);
        for position in 0..count {
            let inst = func.copy_inst(func[block].insts[position]);
            func.resolve_inst(inst);
            for input in func.uses_mut(inst).iter_mut().filter_map(Operand::vreg_mut) {
                *input = self.value(*input);
            }
            for index in 0..func.defs(inst).len() {
                if let Some(result) = func.defs(inst)[index].vreg() {
                    let result = self.copy_value(func, result, block, copy);
                    func.set_result(inst, index, result);
                }
            }
            func.append(copy, inst);
        }
    }

    fn copy_value(&mut self, func: &mut Function, value: VReg, block: Block, block_copy: Block) -> VReg {
        let copy = func.new_vreg(func.ty(value));
        let variable = self.values[value].variable.unwrap_or_else(|| {
            self.definitions.push((value, block, value));
            value
        });
        self.definitions.push((variable, block_copy, copy));
        self.values[value] = Lineage { variable: Some(variable), copy: Some((self.round, copy)) };
        self.values[copy].variable = Some(variable);
        copy
    }

    fn rename(&self, func: &mut Function, args: OperandList) {
        for index in 0..args.len() {
            func[args][index] = self.value(func.resolve(func[args][index].reg())).into();
        }
    }

    /// Drops unreachable blocks and restores SSA form, in about the time of one walk of `func`.
    pub fn repair(mut self, func: &mut Function) {
        if self.round == 0 {
            return;
        }
        func.resolve_all();
        let cfg = Cfg::compute(func);
        func.remove_unreachable(&cfg);
        let mut reads = self.distant_reads(func);
        if reads.is_empty() {
            return;
        }
        reads.sort_by_key(|read| read.variable);
        let mut is_read = SecondaryMap::<VReg, bool>::new();
        reads.iter().for_each(|read| is_read[read.variable] = true);
        self.definitions.retain(|&(variable, block, _)| is_read[variable] && cfg.is_reachable(block));
        self.definitions.sort_by_key(|&(variable, ..)| variable);

        let mut variables = Variables::new(func, &cfg);
        let mut definitions = &self.definitions[..];
        for group in reads.chunk_by(|a, b| a.variable == b.variable) {
            let variable = group[0].variable;
            let (own, rest) = definitions.split_at(definitions.partition_point(|found| found.0 == variable));
            definitions = rest;
            variables.select(func.ty(variable), own.iter().map(|&(_, block, value)| (block, value)), true);
            for read in group {
                let value = variables.value_at_start(func, read.block);
                let operand = match read.place {
                    Place::Input(inst, index) => &mut func.uses_mut(inst)[index as usize],
                    Place::Argument(args, index) => &mut func[args][index as usize],
                };
                *operand.vreg_mut().expect("a read is of a virtual register") = value;
            }
        }
        variables.finish(func);
    }

    /// The uses of copied values outside the blocks that define them.
    fn distant_reads(&self, func: &Function) -> Vec<Read> {
        let mut reads = Vec::new();
        for &block in &func.layout {
            let mut note = |operand: &Operand, place: Place| {
                if let Some(value) = operand.vreg()
                    && let Some(variable) = self.values[value].variable
                    && func.def_block(value) != Some(block)
                {
                    reads.push(Read { variable, block, place });
                }
            };
            for &inst in &func[block].insts {
                (0..).zip(func.uses(inst)).for_each(|(index, input)| note(input, Place::Input(inst, index)));
            }
            for edge in &func[block].edges {
                (0..)
                    .zip(&func[edge.args])
                    .for_each(|(index, arg)| note(arg, Place::Argument(edge.args, index)));
            }
        }
        reads
    }
}

struct Read {
    variable: VReg,
    block: Block,
    place: Place,
}

#[derive(Clone, Copy)]
enum Place {
    Input(tilec_mir::Inst, u32),
    Argument(OperandList, u32),
}
