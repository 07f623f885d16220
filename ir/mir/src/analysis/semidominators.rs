//! Lengauer and Tarjan's semidominators, in O(E log V) on any graph.
//!
//! The immediate dominator of a block is the nearest common dominator of its semidominator and its
//! parent in the depth-first search.

use super::NONE;
use crate::{Block, Cfg, EntityRef, Function};

/// A block that the search has reached.
pub(super) struct Visit {
    pub block: Block,
    pub parent: Block,
    pub semidominator: Block,
}

/// A block at its place in the search. All its numbers are such places.
#[derive(Clone, Copy)]
struct Vertex {
    block: Block,
    parent: u32,
    semidominator: u32,
    /// A vertex further up, and the least semidominator on the way there.
    ancestor: u32,
    least: u32,
}

/// The reachable blocks in depth-first pre-order.
pub(super) fn semidominators(func: &Function, cfg: &Cfg) -> impl Iterator<Item = Visit> + use<> {
    let mut places = vec![NONE; func.block_count()];
    let mut vertices: Vec<Vertex> = Vec::with_capacity(cfg.order().len());
    let mut pending = vec![(func.entry(), 0)];
    while let Some((block, parent)) = pending.pop() {
        if places[block.index()] == NONE {
            let place = vertices.len() as u32;
            places[block.index()] = place;
            vertices.push(Vertex { block, parent, semidominator: place, ancestor: parent, least: place });
            pending.extend(func.successors(block).map(|next| (next, place)));
        }
    }
    let mut path = Vec::new();
    for place in (1..vertices.len()).rev() {
        let sources = cfg.predecessors(vertices[place].block).map(|source| places[source.index()]);
        let least = sources.map(|source| least_above(&mut vertices, source, place as u32, &mut path)).min();
        let least = least.expect("a reachable block has a predecessor");
        (vertices[place].semidominator, vertices[place].least) = (least, least);
    }
    (0..vertices.len()).map(move |place| {
        let Vertex { block, parent, semidominator, .. } = vertices[place];
        let [parent, semidominator] = [parent, semidominator].map(|other| vertices[other as usize].block);
        Visit { block, parent, semidominator }
    })
}

/// The least semidominator of `start` and its ancestors after `current`, whose path it shortens.
fn least_above(vertices: &mut [Vertex], start: u32, current: u32, path: &mut Vec<u32>) -> u32 {
    let mut top = start;
    while top > current && vertices[top as usize].ancestor > current {
        path.push(top);
        top = vertices[top as usize].ancestor;
    }
    while let Some(below) = path.pop() {
        let Vertex { ancestor, least, .. } = vertices[top as usize];
        let vertex = &mut vertices[below as usize];
        (vertex.ancestor, vertex.least) = (ancestor, vertex.least.min(least));
        top = below;
    }
    vertices[start as usize].least
}
