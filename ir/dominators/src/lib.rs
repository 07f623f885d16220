//! The dominator tree of any control-flow graph, for both IRs.
//!
//! Each block hangs from the common ancestor of some earlier blocks. In a reducible graph those are its
//! forward predecessors, and one walk in reverse post-order is enough. In any other they are its parent
//! in a depth-first search and its semidominator, which is the Semi-NCA algorithm. A jump pointer in each
//! node makes an ancestor query logarithmic, so every graph takes O(E log V). Nothing here recurses.

mod semidominators;

use cranelift_entity::EntityRef;

const NONE: u32 = u32::MAX;

/// A control-flow graph whose entry has no predecessor.
pub trait Graph {
    /// Names a block.
    type Block: EntityRef;

    /// One more than the highest index of a block.
    fn block_count(&self) -> usize;

    /// The reachable blocks in reverse post-order.
    fn order(&self) -> &[Self::Block];

    /// The index of a reachable block in [`Self::order`].
    fn position(&self, block: Self::Block) -> usize;

    /// The reachable blocks with an edge to `block`.
    fn sources(&self, block: Self::Block) -> impl Iterator<Item = Self::Block>;
}

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    jump: u32,
    depth: u32,
    /// The subtree is `first..first + size` in pre-order.
    first: u32,
    size: u32,
}

const UNREACHED: Node = Node { parent: NONE, jump: NONE, depth: 0, first: NONE, size: 1 };

/// Which reachable blocks lie on every path to which.
#[derive(Clone, Debug)]
pub struct DominatorTree<B> {
    nodes: Vec<Node>,
    preorder: Vec<B>,
}

impl<B> Default for DominatorTree<B> {
    fn default() -> Self {
        Self { nodes: Vec::new(), preorder: Vec::new() }
    }
}

impl<B: EntityRef> DominatorTree<B> {
    /// Makes this the tree of `graph`, in the memory of the last.
    pub fn compute(&mut self, graph: &impl Graph<Block = B>) {
        let order = graph.order();
        self.nodes.clear();
        self.nodes.resize(graph.block_count(), UNREACHED);
        self.preorder.clear();
        self.preorder.extend_from_slice(order);
        let entry = order[0].index() as u32;
        self.nodes[entry as usize] = Node { parent: entry, jump: entry, first: 0, ..UNREACHED };

        // The edges that are not forward are few, and all lie between these positions.
        let mut headers = order.len()..0;
        for (position, &block) in order.iter().enumerate().skip(1) {
            let mut parent = None;
            for source in graph.sources(block) {
                if graph.position(source) < position {
                    parent = Some(parent.map_or(source, |parent| self.common(parent, source)));
                } else {
                    headers = headers.start.min(position)..position + 1;
                }
            }
            self.attach(block, parent.expect("a reachable block has an earlier predecessor"));
        }
        self.number(order);
        let is_reducible = headers.into_iter().all(|position| {
            let block = order[position];
            graph
                .sources(block)
                .all(|source| graph.position(source) < position || self.dominates(block, source))
        });
        if !is_reducible {
            for [block, parent, semidominator] in semidominators::find(graph) {
                self.attach(block, self.common(parent, semidominator));
            }
            self.number(order);
        }
    }

    #[inline]
    fn attach(&mut self, block: B, parent: B) {
        let above = self.nodes[parent.index()];
        let far = self.nodes[above.jump as usize];
        let doubles = above.depth - far.depth == far.depth - self.nodes[far.jump as usize].depth;
        let parent = parent.index() as u32;
        let jump = if doubles { far.jump } else { parent };
        self.nodes[block.index()] = Node { parent, jump, depth: above.depth + 1, ..UNREACHED };
    }

    fn number(&mut self, order: &[B]) {
        self.nodes[order[0].index()].size = 1;
        // A child's offset from the end of its parent's range is known before that range is.
        for block in order[1..].iter().rev() {
            let Node { parent, size, .. } = self.nodes[block.index()];
            self.nodes[parent as usize].size += size;
            self.nodes[block.index()].first = self.nodes[parent as usize].size - 1;
        }
        for &block in &order[1..] {
            let parent = self.nodes[self.nodes[block.index()].parent as usize];
            let node = &mut self.nodes[block.index()];
            node.first = parent.first + parent.size - node.first;
            self.preorder[node.first as usize] = block;
        }
    }

    /// The immediate dominator; none for the entry or an unreachable block.
    #[inline]
    pub fn parent(&self, block: B) -> Option<B> {
        let node = &self.nodes[block.index()];
        (node.depth > 0).then(|| B::new(node.parent as usize))
    }

    /// The number of blocks that strictly dominate `block`.
    #[inline]
    pub fn depth(&self, block: B) -> u32 {
        self.nodes[block.index()].depth
    }

    /// Whether every path to the reachable block `b` passes `a`. A block dominates itself.
    #[inline]
    pub fn dominates(&self, a: B, b: B) -> bool {
        let (a, b) = (&self.nodes[a.index()], &self.nodes[b.index()]);
        a.first <= b.first && b.first - a.first < a.size
    }

    /// The deepest block that dominates both of two reachable blocks.
    #[inline]
    pub fn common(&self, a: B, b: B) -> B {
        let node = |index: u32| &self.nodes[index as usize];
        let (mut a, mut b) = (a.index() as u32, b.index() as u32);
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
        B::new(a as usize)
    }

    /// The reachable blocks, each directly before those that it dominates. Siblings are in reverse
    /// post-order, so in a reducible graph a block still follows all its forward predecessors.
    #[inline]
    pub fn preorder(&self) -> &[B] {
        &self.preorder
    }

    /// The blocks that a reachable `block` dominates, itself first.
    #[inline]
    pub fn subtree(&self, block: B) -> &[B] {
        let node = &self.nodes[block.index()];
        &self.preorder[node.first as usize..][..node.size as usize]
    }
}
