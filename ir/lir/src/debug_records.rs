//! The debug information of one body: where each instruction came from, and what variables hold.
//!
//! It lies beside the instructions and not among them, so it cannot change the code. Calls of
//! `llvm.dbg.*` become records too. Without `-g` every table here stays empty.

use crate::expression_operations::FRAGMENT;
use crate::keywords::keywords;
use crate::{List, Node, Value};

/// A place in the program's source: a `!DILocation`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// The line from one, or zero for code that belongs to no line.
    pub line: u32,
    /// The column from one, or zero.
    pub column: u32,
    /// The subprogram or lexical block.
    pub scope: Node,
    /// The call that this was inlined at, for [`Metadata::location`](crate::Metadata::location).
    /// Its number tells two calls on one line apart.
    pub inlined_at: Option<Node>,
}

keywords! {
    /// What a [`DebugRecord`] says.
    RecordKind { Value "value" Declare "declare" Assign "assign" Label "label" }
}

impl RecordKind {
    /// The kind that a call of `llvm.dbg.NAME` becomes. That of `addr` must also [dereference](DebugInfo::dereference).
    pub fn from_intrinsic(name: &[u8]) -> Option<Self> {
        if name == b"addr" { Some(Self::Value) } else { Self::from_keyword(name) }
    }
}

/// `#dbg_value(...)` or one of its kin.
#[derive(Clone, Copy, Debug)]
pub struct DebugRecord {
    /// A `value` or an `assign` gives the variable's value from here on. A `declare` gives its address
    /// for all its life. A `label` marks this place.
    pub kind: RecordKind,
    /// The index of the instruction that it comes before.
    pub before: u32,
    /// The `!DILocalVariable` or `!DILabel`.
    pub variable: Node,
    /// Its operands, in the function's pool. With none, with an undefined one, or with one that fails
    /// [`Flow::is_available`](crate::Flow::is_available), the variable is unknown from here on.
    pub values: List,
    /// How the variable follows from those, in [`DebugInfo::expressions`].
    pub expression: List,
    /// For an `assign`: where the variable lies while it is in memory, and the expression on that.
    pub address: Option<(Value, List)>,
    /// Its scope, and which inlined copy of the variable is meant.
    pub location: Location,
}

/// The debug information of a [`Function`](crate::Function).
#[derive(Clone, Debug, Default)]
pub struct DebugInfo {
    /// The function's own `!dbg`.
    pub subprogram: Option<Node>,
    /// The records, in the order of their instructions.
    pub records: Vec<DebugRecord>,
    /// DWARF operations and their operands; see [`crate::expression_operations`].
    pub expressions: Vec<u64>,
    locations: Vec<Option<Location>>,
}

impl DebugInfo {
    pub(crate) fn clear(&mut self) {
        self.subprogram = None;
        self.records.clear();
        self.expressions.clear();
        self.locations.clear();
    }

    /// The `!dbg` of the instruction at `index`.
    #[inline]
    pub fn location(&self, index: usize) -> Option<Location> {
        *self.locations.get(index)?
    }

    /// Gives the instruction at `index` its `!dbg`.
    pub fn set_location(&mut self, index: usize, location: Option<Location>) {
        if self.locations.len() <= index {
            self.locations.resize(index + 1, None);
        }
        self.locations[index] = location;
    }

    /// The records just before the instruction at `index`.
    #[inline]
    pub fn records_before(&self, index: usize) -> &[DebugRecord] {
        let rest = &self.records[self.records.partition_point(|record| (record.before as usize) < index)..];
        &rest[..rest.iter().take_while(|record| record.before as usize == index).count()]
    }

    /// The operations of a record's expression.
    pub fn expression(&self, list: List) -> &[u64] {
        &self.expressions[list.range()]
    }

    /// Adds the expression that reads from the address that `list` computes, as `llvm.dbg.addr` means.
    pub fn dereference(&mut self, list: List) -> List {
        const DEREFERENCE: u64 = 6;
        let mut operations = self.expression(list).to_vec();
        let fragment = if matches!(operations[..], [.., FRAGMENT, _, _]) { 3 } else { 0 };
        operations.insert(operations.len() - fragment, DEREFERENCE);
        self.add_expression(&operations)
    }

    /// Adds an expression for a record.
    pub fn add_expression(&mut self, operations: &[u64]) -> List {
        let start = self.expressions.len();
        self.expressions.extend_from_slice(operations);
        List::new(start, self.expressions.len())
    }
}
