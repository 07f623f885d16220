//! Numbered metadata tuples, which carry alias information, branch weights and loop hints.
//!
//! Metadata only ever helps to improve code. Debug nodes are not kept, and a node that is missing
//! or has an unexpected shape reads as one that says nothing.

use rustc_hash::FxHashMap;

use crate::List;
use crate::keywords::keywords;

/// The number of a metadata node: `!7` is `Node(7)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Node(pub u32);

/// An element of a tuple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// Another numbered node.
    Node(Node),
    /// An integer constant.
    Integer(i64),
    /// A string.
    Text(Box<str>),
    /// Anything else.
    Other,
}

keywords! {
    /// The kinds of attachment that are kept.
    Attachment {
        AccessType "tbaa" AliasScope "alias.scope" NoAlias "noalias" Range "range" Profile "prof"
        Loop "llvm.loop" InvariantLoad "invariant.load"
    }
}

/// The tuples of a module.
#[derive(Clone, Debug, Default)]
pub struct Metadata {
    tuples: FxHashMap<Node, List>,
    items: Vec<Item>,
    /// The elements of `!llvm.module.flags`.
    pub flags: Vec<Node>,
}

impl Metadata {
    /// Defines a tuple. Returns false if the number is taken.
    pub fn define(&mut self, node: Node, items: impl IntoIterator<Item = Item>) -> bool {
        let start = self.items.len();
        self.items.extend(items);
        self.tuples.insert(node, List::new(start, self.items.len())).is_none()
    }

    /// The elements of a tuple, or none if there is no such tuple.
    pub fn tuple(&self, node: Node) -> &[Item] {
        self.tuples.get(&node).map_or(&[], |list| &self.items[list.range()])
    }

    /// The numbered nodes among the elements of a tuple.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        self.tuple(node).iter().filter_map(|item| match item {
            Item::Node(child) => Some(*child),
            _ => None,
        })
    }

    /// The value of a module flag, such as `PIC Level` or `target-abi`.
    pub fn flag(&self, key: &str) -> Option<&Item> {
        self.flags.iter().find_map(|&flag| match self.tuple(flag) {
            [_, Item::Text(name), value] if **name == *key => Some(value),
            _ => None,
        })
    }

    /// The elements of every tuple, in no particular order.
    pub fn tuples(&self) -> impl Iterator<Item = &[Item]> {
        self.tuples.values().map(|list| &self.items[list.range()])
    }

    /// All tuples, in the order of their numbers.
    pub fn nodes(&self) -> Vec<Node> {
        let mut nodes: Vec<Node> = self.tuples.keys().copied().collect();
        nodes.sort_unstable();
        nodes
    }
}
