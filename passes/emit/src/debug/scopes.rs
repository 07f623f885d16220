//! The tree of a function's blocks and inlined calls, and the code that belongs to each.

use rustc_hash::FxHashMap;
use tilec_lir::{DebugKind, Field, Node};

use super::Debug;
use super::function::{Point, Variable};

/// A scope that is nested deeper, or in a circle, is taken to lie directly in its function.
const MOST_DEPTH: usize = 200;

/// A function, a block, or a function that was inlined.
pub(super) struct Scope {
    pub node: u32,
    pub inlined_at: Option<u32>,
    /// The function itself has index 0, and is its own parent. Any other comes after its parent.
    pub parent: usize,
    pub ranges: Vec<(Point, Point)>,
    pub variables: Vec<Variable>,
    depth: usize,
}

pub(super) struct Scopes<'a> {
    debug: &'a Debug<'a>,
    pub list: Vec<Scope>,
    indices: FxHashMap<(u32, Option<u32>), usize>,
    /// The innermost scope of the code at hand. The last ranges of it and those around it have no end yet.
    pub current: usize,
}

impl<'a> Scopes<'a> {
    pub fn new(debug: &'a Debug<'a>, subprogram: u32, start: Point) -> Self {
        let ranges = vec![(start, start)];
        let root =
            Scope { node: subprogram, inlined_at: None, parent: 0, ranges, variables: Vec::new(), depth: 0 };
        Self { debug, list: vec![root], indices: FxHashMap::default(), current: 0 }
    }

    /// The index of a scope, which is added if it is new.
    pub fn find(&mut self, node: u32, inlined_at: Option<u32>) -> usize {
        self.find_within(node, inlined_at, MOST_DEPTH)
    }

    fn find_within(&mut self, node: u32, inlined_at: Option<u32>, room: usize) -> usize {
        if let Some(&index) = self.indices.get(&(node, inlined_at)) {
            return index;
        }
        let Some(scope) = self.debug.node(node).filter(|_| room > 0) else { return 0 };
        let outer = match scope.kind {
            DebugKind::LexicalBlock | DebugKind::LexicalBlockFile => {
                scope.node(Field::Scope).map(|outer| (outer.0, inlined_at))
            }
            DebugKind::Subprogram => (inlined_at
                .and_then(|call| self.debug.module.metadata.location(Node(call))))
            .map(|call| (call.scope.0, call.inlined_at.map(|node| node.0))),
            _ => None,
        };
        let mut index = outer.map_or(0, |(node, inlined_at)| self.find_within(node, inlined_at, room - 1));
        let depth = self.list[index].depth + 1;
        // A change of file is no scope of the language.
        if outer.is_some() && scope.kind != DebugKind::LexicalBlockFile && depth < MOST_DEPTH {
            self.list.push(Scope {
                node,
                inlined_at,
                parent: index,
                ranges: Vec::new(),
                variables: Vec::new(),
                depth,
            });
            index = self.list.len() - 1;
        }
        self.indices.insert((node, inlined_at), index);
        index
    }

    /// The current scope and those around it.
    pub fn open(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.current), |&index| (index != 0).then(|| self.list[index].parent))
    }

    /// Says that the code from `point` on is in the scope with index `next`.
    pub fn switch(&mut self, next: usize, point: Point) {
        let (mut left, mut entered) = (std::mem::replace(&mut self.current, next), next);
        while left != entered {
            if self.list[left].depth >= self.list[entered].depth {
                self.close(left, point);
                left = self.list[left].parent;
            } else {
                self.list[entered].ranges.push((point, point));
                entered = self.list[entered].parent;
            }
        }
    }

    pub fn finish(mut self, end: Point) -> Vec<Scope> {
        self.switch(0, end);
        self.close(0, end);
        self.list
    }

    fn close(&mut self, index: usize, end: Point) {
        self.list[index].ranges.last_mut().expect("an open scope has a range").1 = end;
    }
}
