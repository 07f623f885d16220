//! Metadata: the tuples that carry alias information, branch weights and loop hints, and debug nodes.
//!
//! Metadata never changes what a program means, so a node that is missing or has an unexpected shape
//! reads as one that says nothing.

use rustc_hash::FxHashMap;

use crate::keywords::keywords;
use crate::{Datum, DebugKind, DebugNode, Field, List, Location};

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
        Loop "llvm.loop" InvariantLoad "invariant.load" SourceLocation "srcloc"
    }
}

/// The metadata of a module.
#[derive(Clone, Debug, Default)]
pub struct Metadata {
    tuples: FxHashMap<Node, List>,
    items: Vec<Item>,
    /// A node with no kind is an expression, and its list is one of `operations`.
    debug: FxHashMap<Node, (Option<DebugKind>, List)>,
    fields: Vec<(Field, Datum)>,
    operations: Vec<u64>,
    bytes: Vec<u8>,
    /// The elements of `!llvm.module.flags`.
    pub flags: Vec<Node>,
    /// The elements of `!llvm.dbg.cu`, of which there are none without `-g`.
    pub compile_units: Vec<Node>,
}

impl Metadata {
    /// Defines a tuple. Returns false if the number is taken.
    pub fn define(&mut self, node: Node, items: impl IntoIterator<Item = Item>) -> bool {
        let start = self.items.len();
        self.items.extend(items);
        self.tuples.insert(node, List::new(start, self.items.len())).is_none()
            && !self.debug.contains_key(&node)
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

/// Debug nodes.
impl Metadata {
    /// Defines a debug node, without the fields that say nothing. Returns false if the number is taken.
    pub fn define_debug(&mut self, node: Node, kind: DebugKind, fields: &[(Field, Datum)]) -> bool {
        let start = self.fields.len();
        self.fields.extend(fields.iter().filter(|(field, datum)| match datum {
            Datum::Number(0) => field.keeps_zero(),
            Datum::Text(bytes) => !bytes.range().is_empty(),
            _ => true,
        }));
        self.claim(node, Some(kind), List::new(start, self.fields.len()))
    }

    /// Defines a `!DIExpression`. Returns false if the number is taken.
    pub fn define_expression(&mut self, node: Node, operations: &[u64]) -> bool {
        let start = self.operations.len();
        self.operations.extend_from_slice(operations);
        self.claim(node, None, List::new(start, self.operations.len()))
    }

    fn claim(&mut self, node: Node, kind: Option<DebugKind>, list: List) -> bool {
        self.debug.insert(node, (kind, list)).is_none() && !self.tuples.contains_key(&node)
    }

    /// Stores a string for a field.
    pub fn add_text(&mut self, text: &[u8]) -> Datum {
        Datum::Text(self.add_bytes(text))
    }

    /// Stores a number for a field.
    #[inline]
    pub fn add_number(&mut self, number: i128) -> Datum {
        number.try_into().map_or_else(|_| Datum::Wide(self.add_bytes(&number.to_le_bytes())), Datum::Number)
    }

    fn add_bytes(&mut self, bytes: &[u8]) -> List {
        self.bytes.extend_from_slice(bytes);
        List::new(self.bytes.len() - bytes.len(), self.bytes.len())
    }

    pub(crate) fn bytes(&self, list: List) -> &[u8] {
        &self.bytes[list.range()]
    }

    /// The debug node of this number.
    #[inline]
    pub fn debug(&self, id: Node) -> Option<DebugNode<'_>> {
        let &(kind, list) = self.debug.get(&id)?;
        Some(DebugNode { id, kind: kind?, fields: &self.fields[list.range()], metadata: self })
    }

    /// All debug nodes of one kind, in the order of their numbers. Those differ between text and bitcode.
    pub fn all_of_kind(&self, kind: DebugKind) -> impl Iterator<Item = DebugNode<'_>> {
        let mut nodes: Vec<Node> =
            self.debug.iter().filter(|entry| entry.1.0 == Some(kind)).map(|entry| *entry.0).collect();
        nodes.sort_unstable();
        nodes.into_iter().filter_map(|node| self.debug(node))
    }

    /// The operations of a `!DIExpression`.
    pub fn expression(&self, node: Node) -> Option<&[u64]> {
        let &(None, list) = self.debug.get(&node)? else { return None };
        Some(&self.operations[list.range()])
    }

    /// What a `!DILocation` says.
    pub fn location(&self, node: Node) -> Option<Location> {
        let node = self.debug(node).filter(|node| node.kind == DebugKind::Location)?;
        Some(Location {
            line: node.number(Field::Line) as u32,
            column: node.number(Field::Column) as u32,
            scope: node.node(Field::Scope)?,
            inlined_at: node.node(Field::InlinedAt),
        })
    }

    /// Whether any kind of node has this number.
    pub fn is_defined(&self, node: Node) -> bool {
        self.tuples.contains_key(&node) || self.debug.contains_key(&node)
    }

    /// All debug nodes and expressions, in the order of their numbers.
    pub(crate) fn debug_nodes(&self) -> Vec<Node> {
        let mut nodes: Vec<Node> = self.debug.keys().copied().collect();
        nodes.sort_unstable();
        nodes
    }
}
