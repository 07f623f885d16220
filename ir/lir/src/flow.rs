//! The control-flow graph of a body: predecessors, an order in which definitions come before
//! their uses, and dominance.
//!
//! Dominators come from the simple form of the Lengauer-Tarjan algorithm, which takes
//! O(E log V) on every graph. Nothing here recurses.

use cranelift_entity::EntityRef;

use crate::{Block, Function, Instruction, Value};

const NONE: u32 = u32::MAX;

/// A reachable block, indexed by its place in a depth-first preorder.
#[derive(Clone, Copy, Debug)]
struct Vertex {
    block: Block,
    parent: u32,
    semidominator: u32,
    dominator: u32,
    /// The forest of processed vertices, and the best vertex on the path up to `ancestor`.
    ancestor: u32,
    best: u32,
    /// A linked list of the vertices whose semidominator this is.
    bucket: u32,
    next_in_bucket: u32,
    /// The dominator tree's preorder numbers from `first`, `size` of them, are dominated by this.
    first: u32,
    size: u32,
    next_free: u32,
}

/// The shape of a body. It keeps its memory from one function to the next.
#[derive(Clone, Debug, Default)]
pub struct Flow {
    predecessor_starts: Vec<u32>,
    predecessors: Vec<Block>,
    numbers: Vec<u32>,
    vertices: Vec<Vertex>,
    order: Vec<Block>,
    walk: Vec<(Block, u32)>,
    path: Vec<u32>,
    /// For each local, its block and the index of the first instruction that may use it.
    pub(crate) definitions: Vec<(Option<Block>, u32)>,
}

impl Flow {
    /// Analyses `function`, whose blocks must all end in terminators.
    pub(crate) fn compute(&mut self, function: &Function) {
        self.find_predecessors(function);
        self.search(function);
        self.find_dominators();
        self.number_dominator_tree();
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
        self.numbers[block.index()] != NONE
    }

    /// Whether every path from the entry to `block` passes through `dominator`.
    #[inline]
    pub fn dominates(&self, dominator: Block, block: Block) -> bool {
        let vertex = |block: Block| self.vertices.get(self.numbers[block.index()] as usize);
        let Some(inner) = vertex(block) else { return true };
        vertex(dominator).is_some_and(|outer| inner.first.wrapping_sub(outer.first) < outer.size)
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
        self.numbers.clear();
        self.numbers.resize(function.blocks.len(), NONE);
        self.vertices.clear();
        self.order.clear();
        self.discover(function, Block::new(0), 0);
        // Successors are taken last to first, so that the order lists them first to last.
        while let Some((block, remaining)) = self.walk.last_mut() {
            let block = *block;
            let Some(next) = remaining.checked_sub(1) else {
                self.order.push(block);
                self.walk.pop();
                continue;
            };
            *remaining = next;
            let terminator = &function.instructions[function.blocks[block].range().end - 1];
            if let Some(successor) = function.operands(terminator)[next as usize].block()
                && !self.is_reachable(successor)
            {
                self.discover(function, successor, self.numbers[block.index()]);
            }
        }
        self.order.reverse();
    }

    fn discover(&mut self, function: &Function, block: Block, parent: u32) {
        let number = self.vertices.len() as u32;
        self.numbers[block.index()] = number;
        self.vertices.push(Vertex {
            block,
            parent,
            semidominator: number,
            dominator: 0,
            ancestor: NONE,
            best: number,
            bucket: NONE,
            next_in_bucket: NONE,
            first: 0,
            size: 1,
            next_free: 1,
        });
        let operands = function.block(block).last().map_or(0, |last| last.operands.range().len());
        self.walk.push((block, operands as u32));
    }

    fn find_dominators(&mut self) {
        for number in (1..self.vertices.len()).rev() {
            let Vertex { block, parent, .. } = self.vertices[number];
            let mut semidominator = parent;
            for index in 0..self.predecessors(block).len() {
                let predecessor = self.numbers[self.predecessors(block)[index].index()];
                if predecessor != NONE {
                    let best = self.best_on_path(predecessor);
                    semidominator = semidominator.min(self.vertices[best as usize].semidominator);
                }
            }
            let next = std::mem::replace(&mut self.vertices[semidominator as usize].bucket, number as u32);
            let vertex = &mut self.vertices[number];
            (vertex.semidominator, vertex.next_in_bucket, vertex.ancestor) = (semidominator, next, parent);

            let mut waiting = std::mem::replace(&mut self.vertices[parent as usize].bucket, NONE);
            while waiting != NONE {
                let best = self.best_on_path(waiting);
                let is_bypassed = self.vertices[best as usize].semidominator < parent;
                let vertex = &mut self.vertices[waiting as usize];
                vertex.dominator = if is_bypassed { best } else { parent };
                waiting = vertex.next_in_bucket;
            }
        }
        for number in 1..self.vertices.len() {
            let Vertex { dominator, semidominator, .. } = self.vertices[number];
            if dominator != semidominator {
                self.vertices[number].dominator = self.vertices[dominator as usize].dominator;
            }
        }
    }

    /// The vertex with the earliest semidominator between `start` and the root of its tree.
    fn best_on_path(&mut self, start: u32) -> u32 {
        let mut current = start;
        loop {
            let ancestor = self.vertices[current as usize].ancestor;
            if ancestor == NONE || self.vertices[ancestor as usize].ancestor == NONE {
                break;
            }
            self.path.push(current);
            current = ancestor;
        }
        while let Some(below) = self.path.pop() {
            let Vertex { ancestor, best, .. } = self.vertices[current as usize];
            let own_best = self.vertices[below as usize].best;
            if self.vertices[best as usize].semidominator < self.vertices[own_best as usize].semidominator {
                self.vertices[below as usize].best = best;
            }
            self.vertices[below as usize].ancestor = ancestor;
            current = below;
        }
        self.vertices[start as usize].best
    }

    /// A dominator comes before what it dominates, so one sweep each way numbers the tree.
    fn number_dominator_tree(&mut self) {
        for number in (1..self.vertices.len()).rev() {
            let Vertex { dominator, size, .. } = self.vertices[number];
            self.vertices[dominator as usize].size += size;
        }
        for number in 1..self.vertices.len() {
            let Vertex { dominator, size, .. } = self.vertices[number];
            let first = self.vertices[dominator as usize].next_free;
            self.vertices[dominator as usize].next_free += size;
            (self.vertices[number].first, self.vertices[number].next_free) = (first, first + 1);
        }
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
            flow.compute(&graph(&edges));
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
