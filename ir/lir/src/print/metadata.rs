//! Prints metadata and debug records. Symbolic constants print as their numbers, as LLVM allows.

use std::fmt::{self, Display, Formatter};

use super::{Printer, joined, quoted};
use crate::{
    Datum, DebugKind, DebugNode, DebugRecord, Field, Function, Item, Location, Metadata, Node, RecordKind,
};

pub fn definitions(f: &mut Formatter<'_>, metadata: &Metadata) -> fmt::Result {
    for (name, nodes) in [("llvm.module.flags", &metadata.flags), ("llvm.dbg.cu", &metadata.compile_units)] {
        if !nodes.is_empty() {
            writeln!(f, "!{name} = !{{{}}}", joined(nodes))?;
        }
    }
    for node in metadata.nodes() {
        let items = metadata.tuple(node).iter().map(|item| match item {
            Item::Node(node) if metadata.is_defined(*node) => node.to_string(),
            Item::Integer(value) => format!("i64 {value}"),
            Item::Text(text) => format!("!{}", quoted(text.as_bytes())),
            _ => "null".into(),
        });
        writeln!(f, "{node} = !{{{}}}", joined(items))?;
    }
    for id in metadata.debug_nodes() {
        match metadata.debug(id) {
            Some(node) => writeln!(f, "{id} = !{}({})", node.kind.keyword(), fields(node))?,
            None => writeln!(f, "{id} = {}", expression(metadata.expression(id).unwrap_or_default()))?,
        }
    }
    Ok(())
}

fn fields(node: DebugNode<'_>) -> String {
    let mut fields = node.fields.to_vec();
    fields.sort_by_key(|entry| entry.0 as u8);
    joined(fields.into_iter().map(|(field, datum)| {
        let number = node.constant(field).unwrap_or(0);
        let value = match (datum, field) {
            (Datum::Node(node), _) => node.to_string(),
            (Datum::Text(_), _) => quoted(node.text(field)).to_string(),
            (_, Field::ExtraData) => format!("i128 {number}"),
            (_, Field::Value) if node.kind == DebugKind::TemplateValue => format!("i128 {number}"),
            _ => number.to_string(),
        };
        format!("{}: {value}", field.keyword())
    }))
}

fn expression(operations: &[u64]) -> String {
    format!("!DIExpression({})", joined(operations))
}

impl Display for Node {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "!{}", self.0)
    }
}

impl Display for Location {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "!DILocation(line: {}, column: {}, scope: {}", self.line, self.column, self.scope)?;
        self.inlined_at.map_or(Ok(()), |call| write!(f, ", inlinedAt: {call}"))?;
        f.write_str(")")
    }
}

impl Printer<'_> {
    pub(super) fn record(
        self,
        f: &mut Formatter<'_>,
        function: &Function,
        record: &DebugRecord,
    ) -> fmt::Result {
        let operations = |list| expression(function.debug.expression(list));
        let DebugRecord { kind, variable, location, .. } = record;
        let values = match self.pool.list(record.values) {
            _ if *kind == RecordKind::Label => return writeln!(f, "    #dbg_label({variable}, {location})"),
            [] => "!{}".into(),
            &[value] => self.typed(value),
            values => format!("!DIArgList({})", joined(values.iter().map(|&value| self.typed(value)))),
        };
        write!(f, "    #dbg_{}({values}, {variable}, {}, ", kind.keyword(), operations(record.expression))?;
        match record.address {
            Some((address, list)) => write!(f, "!{{}}, {}, {}, ", self.typed(address), operations(list))?,
            None if *kind == RecordKind::Assign => f.write_str("!{}, !{}, !DIExpression(), ")?,
            None => {}
        }
        writeln!(f, "{location})")
    }
}
