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
    nodes: Vec<Node>,
    incoming: Vec<(Block, u32)>,
    /// For each block of `order`, the number of its edges and then their targets.
    shape: Vec<u32>,
    pub has_cycle: bool,
    pub dominators: OnceLock<Dominators>,
    pub loops: OnceLock<Loops>,
    pub frequencies: Mutex<Option<Solved>>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    position: u32,
    /// The edges into it are `first..first + count` of `Graph::incoming`.
    first: u32,
    count: u32,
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
        self.nodes.len() == func.block_count()
            && self.order[0] == func.entry()
            && (is_unedited
                || self.order.iter().all(|&block| {
                    let edges = &func[block].edges[..];
                    shape.next() == Some(edges.len() as u32)
                        && edges.iter().all(|edge| shape.next() == Some(edge.target.as_u32()))
                }))
    }

    fn walk(func: &Function) -> Self {
        let mut order = Vec::with_capacity(func.layout.len());
        let mut nodes = vec![Node { position: NONE, first: 0, count: 0 }; func.block_count()];
        let (mut stack, mut edge_count) = (Vec::with_capacity(32), 0);
        let (mut block, mut edges) = (func.entry(), func[func.entry()].edges.iter());
        // Taking the last edge first puts the first edge's target first in the order.
        loop {
            if let Some(edge) = edges.next_back() {
                let count = &mut nodes[edge.target.index()].count;
                (*count, edge_count) = (*count + 1, edge_count + 1);
                if *count == 1 && edge.target != func.entry() {
                    stack.push((block, edges));
                    (block, edges) = (edge.target, func[edge.target].edges.iter());
                }
            } else {
                order.push(block);
                let Some(earlier) = stack.pop() else { break };
                (block, edges) = earlier;
            }
        }
        order.reverse();
        // The first entry is spare, so that 0 can mark a block that has no room yet.
        let mut incoming = vec![(func.entry(), 0); 1 + edge_count];
        let mut shape = Vec::with_capacity(order.len() + edge_count);
        let (mut has_cycle, mut taken) = (false, 1);
        for (position, &block) in (0..).zip(&order) {
            nodes[block.index()].position = position;
            let edges = &func[block].edges[..];
            shape.push(edges.len() as u32);
            for (index, edge) in (0..).zip(edges) {
                shape.push(edge.target.as_u32());
                let node = &mut nodes[edge.target.index()];
                has_cycle |= node.position != NONE;
                // The first edge makes room for all, which are then counted again as they come.
                if node.first == 0 {
                    (node.first, taken, node.count) = (taken, taken + node.count, 0);
                }
                incoming[(node.first + node.count) as usize] = (block, index);
                node.count += 1;
            }
        }
        Self {
            order,
            nodes,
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
        self.0.nodes[block.index()].position as usize
    }

    /// Whether the entry reaches `block`. One made since is not known to be reachable.
    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.0.nodes.get(block.index()).is_some_and(|node| node.position != NONE)
    }

    /// The edges into `block`, each as its source and its index there, in the order of their sources.
    #[inline]
    pub fn incoming(&self, block: Block) -> &[(Block, u32)] {
        let Node { first, count, .. } = self.0.nodes[block.index()];
        &self.0.incoming[first as usize..first as usize + count as usize]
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
