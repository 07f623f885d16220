//! Lengauer and Tarjan's semidominators, which only an irreducible graph needs.

use crate::Graph;

/// A block, indexed by its place in a depth-first pre-order.
#[derive(Clone, Copy)]
struct Vertex {
    /// Its place in reverse post-order.
    position: usize,
    parent: usize,
    semidominator: usize,
    /// A short cut up the tree, and the earliest semidominator on the way there.
    ancestor: usize,
    earliest: usize,
}

/// Each block but the entry in a depth-first pre-order, with its parent in that search and its semidominator.
#[cold]
pub fn find<G: Graph>(graph: &G) -> Vec<[G::Block; 3]> {
    let order = graph.order();
    let (mut vertices, numbers) = search(graph);
    let mut path = Vec::new();
    for number in (1..vertices.len()).rev() {
        let mut semidominator = vertices[number].parent;
        for source in graph.sources(order[vertices[number].position]) {
            let source = numbers[graph.position(source)];
            let candidate = if source <= number {
                source
            } else {
                earliest_above(&mut vertices, source, number, &mut path)
            };
            semidominator = semidominator.min(candidate);
        }
        (vertices[number].semidominator, vertices[number].earliest) = (semidominator, semidominator);
    }
    let block = |number: usize| order[vertices[number].position];
    (1..vertices.len())
        .map(|number| [number, vertices[number].parent, vertices[number].semidominator].map(block))
        .collect()
}

/// The vertices, and the number of each position.
fn search(graph: &impl Graph) -> (Vec<Vertex>, Vec<usize>) {
    let count = graph.order().len();
    let mut successors = vec![Vec::new(); count];
    for (position, &block) in graph.order().iter().enumerate() {
        graph.sources(block).for_each(|source| successors[graph.position(source)].push(position));
    }
    let (mut vertices, mut numbers, mut pending) =
        (Vec::with_capacity(count), vec![usize::MAX; count], vec![(0, 0)]);
    while let Some((position, parent)) = pending.pop() {
        if numbers[position] == usize::MAX {
            let number = vertices.len();
            numbers[position] = number;
            vertices.push(Vertex {
                position,
                parent,
                semidominator: parent,
                ancestor: parent,
                earliest: parent,
            });
            pending.extend(successors[position].iter().map(|&successor| (successor, number)));
        }
    }
    (vertices, numbers)
}

/// The earliest semidominator of `start` and of its ancestors that come after `limit`.
fn earliest_above(vertices: &mut [Vertex], start: usize, limit: usize, path: &mut Vec<usize>) -> usize {
    let mut top = start;
    while vertices[top].ancestor > limit {
        path.push(top);
        top = vertices[top].ancestor;
    }
    while let Some(below) = path.pop() {
        let Vertex { ancestor, earliest, .. } = vertices[top];
        let vertex = &mut vertices[below];
        (vertex.ancestor, vertex.earliest, top) = (ancestor, vertex.earliest.min(earliest), below);
    }
    vertices[start].earliest
}
