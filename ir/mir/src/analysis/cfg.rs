//! Predecessors and reverse post-order.

use super::NONE;
use crate::{Block, EntityRef, Function};

/// The reachable part of the control-flow graph.
#[derive(Clone, Debug)]
pub struct Cfg {
    order: Vec<Block>,
    position: Vec<u32>,
    first_incoming: Vec<u32>,
    incoming: Vec<(Block, u32)>,
}

impl Cfg {
    /// Walks the edges of `func`.
    pub fn compute(func: &Function) -> Self {
        let count = func.block_count();
        let mut order = Vec::with_capacity(func.layout.len());
        let mut position = vec![NONE; count];
        let mut first_incoming = vec![0u32; count + 2];
        let mut stack = Vec::with_capacity(32);
        position[func.entry().index()] = 0;
        stack.push((func.entry(), func[func.entry()].edges.iter()));
        // Taking the last edge first puts the first edge's target first in the order.
        while let Some((block, edges)) = stack.last_mut() {
            let Some(edge) = edges.next_back() else {
                order.push(*block);
                stack.pop();
                continue;
            };
            first_incoming[edge.target.index() + 2] += 1;
            if std::mem::replace(&mut position[edge.target.index()], 0) == NONE {
                stack.push((edge.target, func[edge.target].edges.iter()));
            }
        }
        order.reverse();
        for index in 2..first_incoming.len() {
            first_incoming[index] += first_incoming[index - 1];
        }
        let mut incoming = vec![(func.entry(), 0); first_incoming[count + 1] as usize];
        for (number, &block) in order.iter().enumerate() {
            position[block.index()] = number as u32;
            for (index, target) in func.successors(block).enumerate() {
                let next = &mut first_incoming[target.index() + 1];
                incoming[*next as usize] = (block, index as u32);
                *next += 1;
            }
        }
        Self { order, position, first_incoming, incoming }
    }

    /// The reachable blocks in reverse post-order: each after its dominators.
    #[inline]
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    /// The index of a reachable block in [`Self::order`].
    #[inline]
    pub fn position(&self, block: Block) -> usize {
        self.position[block.index()] as usize
    }

    /// Whether the entry reaches `block`. One made since is not known to be reachable.
    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.position.get(block.index()).is_some_and(|&position| position != NONE)
    }

    /// The edges into `block`, each as its source and its index there, in the order of their sources.
    #[inline]
    pub fn incoming(&self, block: Block) -> &[(Block, u32)] {
        &self.incoming
            [self.first_incoming[block.index()] as usize..self.first_incoming[block.index() + 1] as usize]
    }

    /// The source of each edge into `block`.
    #[inline]
    pub fn predecessors(&self, block: Block) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator {
        self.incoming(block).iter().map(|&(source, _)| source)
    }

    /// The source of the only edge into `block`, if there is just one.
    #[inline]
    pub fn sole_predecessor(&self, block: Block) -> Option<Block> {
        if let [(source, _)] = self.incoming(block) { Some(*source) } else { None }
    }
}
