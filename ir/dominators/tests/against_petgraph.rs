//! The tree is the one that petgraph's algorithm finds.

use cranelift_entity::{EntityRef, entity_impl};
use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{DfsPostOrder, Walker};
use tilec_dominators::{DominatorTree, Graph};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Block(u32);
entity_impl!(Block, "block");

struct Sample {
    graph: DiGraph<(), ()>,
    order: Vec<Block>,
    positions: Vec<Option<usize>>,
}

impl Sample {
    fn new(edges: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let graph = DiGraph::<(), ()>::from_edges(edges);
        let mut order: Vec<_> = DfsPostOrder::new(&graph, 0.into()).iter(&graph).map(block).collect();
        order.reverse();
        let mut positions = vec![None; graph.node_count()];
        order.iter().enumerate().for_each(|(position, block)| positions[block.index()] = Some(position));
        Self { graph, order, positions }
    }
}

fn block(node: NodeIndex) -> Block {
    Block::new(node.index())
}

impl Graph for Sample {
    type Block = Block;

    fn block_count(&self) -> usize {
        self.graph.node_count()
    }

    fn order(&self) -> &[Block] {
        &self.order
    }

    fn position(&self, block: Block) -> usize {
        self.positions[block.index()].unwrap()
    }

    fn sources(&self, to: Block) -> impl Iterator<Item = Block> {
        let sources = self.graph.neighbors_directed(to.0.into(), petgraph::Incoming).map(block);
        sources.filter(|source| self.positions[source.index()].is_some())
    }
}

#[test]
fn random_graphs() {
    let (mut random, mut tree) = (fastrand::Rng::with_seed(1), DominatorTree::default());
    for _ in 0..1000 {
        // A short reach makes deep trees, and few backward edges leave a graph reducible.
        let (count, reach, backward) = (random.u32(2..30), random.u32(1..8), random.u32(0..4));
        let mut edges = Vec::new();
        for from in 0..count {
            for _ in 0..random.u32(1..3) {
                let forward = (from + random.u32(1..=reach)).min(count - 1);
                edges.push((from, if random.u32(0..8) < backward { random.u32(1..count) } else { forward }));
            }
        }
        let sample = Sample::new(edges.iter().copied());
        tree.compute(&sample);
        let expected = simple_fast(&sample.graph, 0.into());
        let chain = |of: Block| -> Vec<_> { expected.dominators(of.0.into()).unwrap().map(block).collect() };
        for node in sample.graph.node_indices() {
            assert_eq!(tree.parent(block(node)), expected.immediate_dominator(node).map(block), "{edges:?}");
        }
        for &b in &sample.order {
            let above = chain(b);
            assert_eq!(tree.depth(b) as usize, above.len() - 1);
            for &a in &sample.order {
                assert_eq!(tree.dominates(a, b), above.contains(&a), "{edges:?}");
                assert_eq!(tree.subtree(a).contains(&b), above.contains(&a), "{edges:?}");
            }
            let other = sample.order[random.usize(..sample.order.len())];
            assert_eq!(Some(tree.common(b, other)), chain(other).into_iter().find(|a| above.contains(a)));
        }
    }
}

/// Iterating to a fixed point would take a round for each block of this graph.
#[test]
fn a_long_chain_that_is_entered_at_both_ends() {
    const LAST: u32 = 100_000;
    let chain = (1..LAST).flat_map(|at| [(at, at + 1), (at + 1, at)]);
    let mut tree = DominatorTree::default();
    tree.compute(&Sample::new(chain.chain([(0, 1), (0, LAST)])));
    assert!((1..=LAST).all(|at| tree.parent(Block(at)) == Some(Block(0))));
}
