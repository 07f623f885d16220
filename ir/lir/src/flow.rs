//! The control-flow graph of a body: predecessors, an order in which definitions come before
//! their uses, and dominance.

use std::ops::Range;

use cranelift_entity::EntityRef;
use tilec_dominators::{DominatorTree, Graph};

use crate::{Block, Function, Instruction, Local, Value};

const NONE: u32 = u32::MAX;

/// The shape of a body. It keeps its memory from one function to the next.
#[derive(Clone, Debug, Default)]
pub struct Flow {
    predecessor_starts: Vec<u32>,
    predecessors: Vec<Block>,
    /// The index of each block in `order`.
    positions: Vec<u32>,
    order: Vec<Block>,
    dominators: DominatorTree<Block>,
    /// The path of the search. Each block has the operands of its terminator that are left.
    walk: Vec<(Block, Range<usize>)>,
    /// For each local, its block and the index of the first instruction that may use it.
    definitions: Vec<(Option<Block>, u32)>,
}

impl Flow {
    /// Analyses `function`, whose blocks must all end in terminators. Returns false if an edge leads to the entry.
    pub(crate) fn compute(&mut self, function: &Function, parameters: usize) -> bool {
        self.definitions.clear();
        self.definitions.resize(parameters, (Some(Block::new(0)), 0));
        self.definitions.resize(function.locals.len(), (None, 0));
        self.find_predecessors(function);
        if !self.predecessors(Block::new(0)).is_empty() {
            return false;
        }
        self.search(function);
        let mut dominators = std::mem::take(&mut self.dominators);
        dominators.compute(self);
        self.dominators = dominators;
        true
    }

    /// The reachable blocks in reverse post-order.
    #[inline]
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    /// The blocks that branch to `block`, once for each edge, reachable or not.
    #[inline]
    pub fn predecessors(&self, block: Block) -> &[Block] {
        let starts = &self.predecessor_starts[block.index()..];
        &self.predecessors[starts[0] as usize..starts[1] as usize]
    }

    /// Whether a path leads from the entry to `block`.
    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.positions[block.index()] != NONE
    }

    /// Whether every path from the entry to `block` passes through `dominator`.
    #[inline]
    pub fn dominates(&self, dominator: Block, block: Block) -> bool {
        self.dominators.dominates(dominator, block) || !self.is_reachable(block)
    }

    /// Whether `value` is defined on every path to the instruction at `index` in `block`.
    #[inline]
    pub fn is_available(&self, value: Value, block: Block, index: usize) -> bool {
        let Value::Local(local) = value else { return true };
        match self.definitions[local.index()] {
            (Some(home), ready) if home == block => ready as usize <= index || !self.is_reachable(block),
            (Some(home), _) => self.dominates(home, block),
            (None, _) => !self.is_reachable(block),
        }
    }

    /// Makes `local` the result of the instruction at `index` in `block`.
    #[inline]
    pub(crate) fn define(&mut self, local: Local, block: Block, index: usize) {
        self.definitions[local.index()] = (Some(block), index as u32 + 1);
    }

    /// The result of an `invoke` comes to be on its normal edge, and so in the block there if every
    /// path to that block takes the edge.
    pub(crate) fn define_on_edge(&mut self, invoke: &Instruction, from: Block, to: Block) {
        if let Some(result) = invoke.result {
            let is_only_way =
                self.predecessors(to).iter().all(|&other| other == from || self.dominates(to, other));
            self.definitions[result.index()] = (is_only_way.then_some(to), 0);
        }
    }

    fn find_predecessors(&mut self, function: &Function) {
        let starts = &mut self.predecessor_starts;
        starts.clear();
        starts.resize(function.blocks.len() + 2, 0);
        for &block in &function.layout {
            function.successors(block).for_each(|successor| starts[successor.index() + 2] += 1);
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        self.predecessors.clear();
        self.predecessors.resize(starts[starts.len() - 1] as usize, Block::new(0));
        for &block in &function.layout {
            for successor in function.successors(block) {
                let next = &mut starts[successor.index() + 1];
                self.predecessors[*next as usize] = block;
                *next += 1;
            }
        }
    }

    fn search(&mut self, function: &Function) {
        let operands =
            |block: Block| function.instructions[function.blocks[block].range().end - 1].operands.range();
        self.positions.clear();
        self.positions.resize(function.blocks.len(), NONE);
        self.order.clear();
        self.walk.push((Block::new(0), operands(Block::new(0))));
        // Successors are taken last to first, so that the order lists them first to last.
        while let Some((block, remaining)) = self.walk.last_mut() {
            let mut successors = remaining.rev().filter_map(|index| function.pool.values[index].block());
            match successors.find(|successor| self.positions[successor.index()] == NONE) {
                Some(successor) => {
                    self.positions[successor.index()] = 0;
                    self.walk.push((successor, operands(successor)));
                }
                None => {
                    self.order.push(*block);
                    self.walk.pop();
                }
            }
        }
        self.order.reverse();
        self.order.iter().zip(0..).for_each(|(block, position)| self.positions[block.index()] = position);
    }
}

impl Graph for Flow {
    type Block = Block;

    fn block_count(&self) -> usize {
        self.positions.len()
    }

    fn order(&self) -> &[Block] {
        &self.order
    }

    fn position(&self, block: Block) -> usize {
        self.positions[block.index()] as usize
    }

    fn sources(&self, block: Block) -> impl Iterator<Item = Block> {
        self.predecessors(block).iter().copied().filter(|&source| self.is_reachable(source))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{List, Opcode};

    fn graph(edges: &[Vec<usize>]) -> Function {
        let mut function = Function::default();
        for (index, successors) in edges.iter().enumerate() {
            let labels: Vec<Value> = successors.iter().map(|&to| Value::Block(Block::new(to))).collect();
            let operands = function.pool.add_values(&labels);
            function.instructions.push(Instruction { operands, ..Instruction::new(Opcode::IndirectBr, 0) });
            function.layout.push(function.blocks.push(List::new(index, index + 1)));
        }
        function
    }

    fn reached_without(edges: &[Vec<usize>], removed: usize) -> Vec<bool> {
        let (mut reached, mut work) = (vec![false; edges.len()], vec![0]);
        while let Some(block) = work.pop() {
            if block != removed && !std::mem::replace(&mut reached[block], true) {
                work.extend(&edges[block]);
            }
        }
        reached
    }

    #[test]
    fn dominance_agrees_with_its_definition_on_random_graphs() {
        let mut state = 1u64;
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % bound
        };
        let mut flow = Flow::default();
        for _ in 0..2000 {
            let count = 2 + below(14);
            let edges: Vec<Vec<usize>> =
                (0..count).map(|_| (0..1 + below(3)).map(|_| 1 + below(count - 1)).collect()).collect();
            assert!(flow.compute(&graph(&edges), 0));
            for dominator in 0..count {
                for (block, reached) in reached_without(&edges, dominator).into_iter().enumerate() {
                    assert_eq!(
                        flow.dominates(Block::new(dominator), Block::new(block)),
                        !reached,
                        "{edges:?}"
                    );
                }
            }
        }
    }
}
