//! The dominator tree.
//!
//! Blocks are visited in reverse post-order, and each takes the common ancestor of its
//! predecessors. That is right unless the graph is irreducible, when the tree is built again from
//! semidominators. A jump pointer in each node makes an ancestor query logarithmic, so a join of
//! thousands of edges is not quadratic.

use std::sync::Arc;

use super::NONE;
use super::semidominators::{Visit, semidominators};
use crate::{Block, Cfg, EntityRef, Function};

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    jump: u32,
    depth: u32,
    /// The subtree is `first..first + size` in pre-order.
    first: u32,
    size: u32,
}

/// Which reachable blocks lie on every path to which.
#[derive(Clone, Debug)]
pub struct Dominators(Arc<Tree>);

#[derive(Debug)]
struct Tree {
    nodes: Vec<Node>,
    preorder: Vec<Block>,
}

impl Tree {
    fn build(func: &Function, cfg: &Cfg) -> Self {
        let unknown = Node { parent: NONE, jump: NONE, depth: 0, first: NONE, size: 1 };
        let mut tree = Self { nodes: vec![unknown; func.block_count()], preorder: cfg.order().to_vec() };
        let entry = func.entry().as_u32();
        tree.nodes[entry as usize] = Node { parent: entry, jump: entry, first: 0, ..unknown };
        tree.follow_forward_edges(cfg);
        tree.number(cfg);
        let is_reducible = cfg.order().iter().all(|&block| {
            let sources = cfg.predecessors(block).rev();
            sources
                .take_while(|&source| cfg.position(source) >= cfg.position(block))
                .all(|source| tree.dominates(block, source))
        });
        if !is_reducible {
            for Visit { block, parent, semidominator } in semidominators(func, cfg).skip(1) {
                tree.attach(block, tree.common(parent, semidominator));
            }
            tree.number(cfg);
        }
        tree
    }

    /// Finds the parents that the edges which go forwards imply.
    fn follow_forward_edges(&mut self, cfg: &Cfg) {
        for (position, &block) in cfg.order().iter().enumerate().skip(1) {
            let sources = cfg.predecessors(block).take_while(|&source| cfg.position(source) < position);
            let parent = sources.reduce(|a, b| self.common(a, b));
            self.attach(block, parent.expect("a reachable block has a predecessor"));
        }
    }

    #[inline]
    fn attach(&mut self, block: Block, parent: Block) {
        let above = self.nodes[parent.index()];
        let far = self.nodes[above.jump as usize];
        let doubles = above.depth - far.depth == far.depth - self.nodes[far.jump as usize].depth;
        let node = &mut self.nodes[block.index()];
        node.parent = parent.as_u32();
        node.jump = if doubles { far.jump } else { node.parent };
        node.depth = above.depth + 1;
    }

    fn number(&mut self, cfg: &Cfg) {
        cfg.order().iter().for_each(|block| self.nodes[block.index()].size = 1);
        // A child's offset from the end of its parent's range is known before that range is.
        for block in cfg.order()[1..].iter().rev() {
            let Node { parent, size, .. } = self.nodes[block.index()];
            self.nodes[parent as usize].size += size;
            self.nodes[block.index()].first = self.nodes[parent as usize].size - 1;
        }
        for &block in &cfg.order()[1..] {
            let parent = self.nodes[self.nodes[block.index()].parent as usize];
            let node = &mut self.nodes[block.index()];
            node.first = parent.first + parent.size - node.first;
            self.preorder[node.first as usize] = block;
        }
    }

    #[inline]
    fn dominates(&self, a: Block, b: Block) -> bool {
        let (a, b) = (&self.nodes[a.index()], &self.nodes[b.index()]);
        a.first <= b.first && b.first - a.first < a.size
    }

    #[inline]
    fn common(&self, a: Block, b: Block) -> Block {
        let node = |index: u32| &self.nodes[index as usize];
        let (mut a, mut b) = (a.as_u32(), b.as_u32());
        if node(a).depth < node(b).depth {
            std::mem::swap(&mut a, &mut b);
        }
        while node(a).depth > node(b).depth {
            a = if node(node(a).jump).depth >= node(b).depth { node(a).jump } else { node(a).parent };
        }
        while a != b {
            let (x, y) = (node(a), node(b));
            (a, b) = if x.jump == y.jump { (x.parent, y.parent) } else { (x.jump, y.jump) };
        }
        Block::from_u32(a)
    }
}

impl Dominators {
    /// The tree of `cfg`.
    pub fn compute(func: &Function, cfg: &Cfg) -> Self {
        cfg.0.dominators.get_or_init(|| Self(Arc::new(Tree::build(func, cfg)))).clone()
    }

    /// The immediate dominator; none for the entry or an unreachable block.
    #[inline]
    pub fn parent(&self, block: Block) -> Option<Block> {
        let node = &self.0.nodes[block.index()];
        (node.depth > 0).then(|| Block::from_u32(node.parent))
    }

    /// The number of blocks that strictly dominate `block`.
    #[inline]
    pub fn depth(&self, block: Block) -> u32 {
        self.0.nodes[block.index()].depth
    }

    /// Whether every path to the reachable block `b` passes `a`. A block dominates itself.
    #[inline]
    pub fn dominates(&self, a: Block, b: Block) -> bool {
        self.0.dominates(a, b)
    }

    /// The deepest block that dominates both of two reachable blocks.
    pub fn common(&self, a: Block, b: Block) -> Block {
        self.0.common(a, b)
    }

    /// The reachable blocks, each directly before those that it dominates. Siblings are in reverse
    /// post-order, so in a reducible graph a block still follows all its forward predecessors.
    #[inline]
    pub fn preorder(&self) -> &[Block] {
        &self.0.preorder
    }

    /// The blocks that a reachable `block` dominates, itself first.
    #[inline]
    pub fn subtree(&self, block: Block) -> &[Block] {
        let node = &self.0.nodes[block.index()];
        &self.0.preorder[node.first as usize..][..node.size as usize]
    }
}
