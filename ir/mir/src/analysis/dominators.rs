//! The dominator tree of a function's [`Cfg`].

use std::ops::Deref;
use std::sync::Arc;

use tilec_dominators::{DominatorTree, Graph};

use crate::{Block, Cfg, Function};

/// Which reachable blocks lie on every path to which.
#[derive(Clone, Debug)]
pub struct Dominators(Arc<DominatorTree<Block>>);

impl Dominators {
    /// The tree of `cfg`.
    pub fn compute(func: &Function, cfg: &Cfg) -> Self {
        let build = || {
            let mut tree = DominatorTree::default();
            tree.compute(&Blocks { cfg, count: func.block_count() });
            Self(Arc::new(tree))
        };
        cfg.0.dominators.get_or_init(build).clone()
    }
}

impl Deref for Dominators {
    type Target = DominatorTree<Block>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

struct Blocks<'a> {
    cfg: &'a Cfg,
    count: usize,
}

impl Graph for Blocks<'_> {
    type Block = Block;

    fn block_count(&self) -> usize {
        self.count
    }

    fn order(&self) -> &[Block] {
        self.cfg.order()
    }

    fn position(&self, block: Block) -> usize {
        self.cfg.position(block)
    }

    fn sources(&self, block: Block) -> impl Iterator<Item = Block> {
        self.cfg.predecessors(block)
    }
}
