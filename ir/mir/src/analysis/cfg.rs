//! Predecessors and reverse post-order.
//!
//! Most passes leave the edges as they found them. So each function remembers its last graph, and
//! hands it out again if the edges still match, along with the analyses that were derived from it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::NONE;
use super::frequencies::Solved;
use crate::{Block, Dominators, EntityRef, Function, Loops};

/// The reachable part of the control-flow graph.
#[derive(Clone, Debug)]
pub struct Cfg(pub(super) Arc<Graph>);

#[derive(Debug)]
pub(super) struct Graph {
    order: Vec<Block>,
    position: Vec<u32>,
    first_incoming: Vec<u32>,
    incoming: Vec<(Block, u32)>,
    /// For each block of `order`, the number of its edges and then their targets.
    shape: Vec<u32>,
    pub has_cycle: bool,
    pub dominators: OnceLock<Dominators>,
    pub loops: OnceLock<Loops>,
    pub frequencies: Mutex<Option<Solved>>,
}

/// The graph that a function had when it was last asked for, and its count of edits then.
// Without the box, Rust could not assume that a `&Function` stays as it is, and every loop would reload its fields.
#[derive(Default)]
pub(crate) struct LastCfg(Box<Mutex<Option<(Cfg, u64)>>>);

impl Clone for LastCfg {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Graph {
    fn describes(&self, func: &Function, is_unedited: bool) -> bool {
        let mut shape = self.shape.iter().copied();
        self.position.len() == func.block_count()
            && self.order[0] == func.entry()
            && (is_unedited
                || self.order.iter().all(|&block| {
                    let edges = &func[block].edges[..];
                    shape.next() == Some(edges.len() as u32)
                        && edges.iter().all(|edge| shape.next() == Some(edge.target.as_u32()))
                }))
    }

    fn walk(func: &Function) -> Self {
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
        let mut shape = Vec::with_capacity(order.len() + incoming.len());
        let mut has_cycle = false;
        for (number, &block) in order.iter().enumerate() {
            position[block.index()] = number as u32;
            shape.push(func[block].edges.len() as u32);
            for (index, target) in func.successors(block).enumerate() {
                shape.push(target.as_u32());
                // Blocks that are yet to be numbered have 0, and no edge goes to the entry.
                has_cycle |= position[target.index()] != 0;
                let next = &mut first_incoming[target.index() + 1];
                incoming[*next as usize] = (block, index as u32);
                *next += 1;
            }
        }
        Self {
            order,
            position,
            first_incoming,
            incoming,
            shape,
            has_cycle,
            dominators: OnceLock::new(),
            loops: OnceLock::new(),
            frequencies: Mutex::new(None),
        }
    }
}

impl Cfg {
    /// The graph of `func` as it is now.
    pub fn compute(func: &Function) -> Self {
        let mut last = func.last_cfg.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = last.take().filter(|(cfg, edits)| cfg.0.describes(func, *edits == func.edits));
        let cfg = kept.map_or_else(|| Self(Arc::new(Graph::walk(func))), |(cfg, _)| cfg);
        last.insert((cfg, func.edits)).0.clone()
    }

    /// The reachable blocks in reverse post-order: each after its dominators.
    #[inline]
    pub fn order(&self) -> &[Block] {
        &self.0.order
    }

    /// The index of a reachable block in [`Self::order`].
    #[inline]
    pub fn position(&self, block: Block) -> usize {
        self.0.position[block.index()] as usize
    }

    /// Whether the entry reaches `block`. One made since is not known to be reachable.
    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.0.position.get(block.index()).is_some_and(|&position| position != NONE)
    }

    /// The edges into `block`, each as its source and its index there, in the order of their sources.
    #[inline]
    pub fn incoming(&self, block: Block) -> &[(Block, u32)] {
        let bounds = &self.0.first_incoming[block.index()..block.index() + 2];
        &self.0.incoming[bounds[0] as usize..bounds[1] as usize]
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
