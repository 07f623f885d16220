//! Metadata. Strings, values and nodes share one numbering, which each function continues for its own.
//!
//! The nodes of all functions are read with the module, where the passes look for them. A node is
//! named after its place in that one long table.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tilec_diagnostics::Result;
use tilec_lir::{Attachment, ConstantKind, Datum, Field, Item, Metadata, Node};

use crate::bits::Bits;
use crate::constants::Builder;
use crate::record::{Record, characters};
use crate::stream::{Header, Stream};

mod code {
    pub const VALUE: u32 = 2;
    pub const TUPLE: u32 = 3;
    pub const NAME: u32 = 4;
    pub const DISTINCT_TUPLE: u32 = 5;
    pub const KIND: u32 = 6;
    pub const NAMED_LIST: u32 = 10;
    pub const EXPRESSION: u32 = 29;
    pub const STRINGS: u32 = 35;
    pub const GLOBAL_ATTACHMENTS: u32 = 36;
    pub const INDEX_OFFSET: u32 = 38;
    pub const INDEX: u32 = 39;
    pub const ARGUMENT_LIST: u32 = 46;
}

/// Each tuple copies its strings, however many share them. Only short ones, such as keys, are ever read.
const LONGEST_ITEM: usize = 1024;

/// The kind of attachment that is `!dbg` in every file.
pub const DEBUG_KIND: u64 = 0;

/// What a number stands for.
#[derive(Clone, Debug)]
pub enum Slot {
    Node,
    /// A part of [`MetadataTable::bytes`].
    Text(Range<u32>),
    /// The numbers of a type and of a constant, an argument or a result.
    Value(u32, u32),
    /// A `!DIArgList`: a part of [`MetadataTable::arguments`].
    Arguments(Range<u32>),
}

/// Where the slots of one function lie in the table.
#[derive(Clone, Copy, Default)]
pub struct Window {
    /// How many numbers the module has taken.
    shared: u64,
    start: u64,
}

impl Window {
    /// The node of this number, if it is one.
    #[inline]
    pub fn node(self, number: u64) -> Node {
        let place = number.checked_sub(self.shared).map_or(number, |own| own.saturating_add(self.start));
        Node(place.try_into().unwrap_or(u32::MAX))
    }

    /// The node in a field that has zero for none.
    #[inline]
    pub fn optional_node(self, field: u64) -> Option<Node> {
        field.checked_sub(1).map(|number| self.node(number))
    }
}

#[derive(Default)]
pub struct MetadataTable {
    slots: Vec<Slot>,
    bytes: Vec<u8>,
    pub arguments: Vec<u64>,
    /// The kinds of attachment that are kept, by their numbers.
    pub kinds: FxHashMap<u64, Attachment>,
}

impl MetadataTable {
    /// Only nodes are referred to before they are defined.
    #[inline]
    pub fn slot(&self, node: Node) -> &Slot {
        self.slots.get(node.0 as usize).unwrap_or(&Slot::Node)
    }

    fn text(&self, range: &Range<u32>) -> &[u8] {
        &self.bytes[range.start as usize..range.end as usize]
    }
}

pub struct MetadataReader<'r, 'p> {
    pub table: MetadataTable,
    pub metadata: Metadata,
    /// The `!dbg` nodes of globals, by the numbers of those.
    pub attachments: Vec<(u64, Node)>,
    pub window: Window,
    pub fields: Vec<(Field, Datum)>,
    constants: &'r mut Builder<'p>,
    /// The name of the list that comes next.
    name: Vec<u8>,
    /// Many fields share a string, which is stored once.
    texts: FxHashMap<Node, Datum>,
}

impl<'r, 'p> MetadataReader<'r, 'p> {
    pub fn new(constants: &'r mut Builder<'p>) -> Self {
        Self {
            table: MetadataTable::default(),
            metadata: Metadata::default(),
            attachments: Vec::new(),
            window: Window { shared: u64::MAX, start: 0 },
            fields: Vec::new(),
            constants,
            name: Vec::new(),
            texts: FxHashMap::default(),
        }
    }

    /// Makes the numbers after the module's stand for the slots that are read next.
    pub fn start_function(&mut self) -> Window {
        let start = self.table.slots.len() as u64;
        self.window = Window { shared: self.window.shared.min(start), start };
        self.window
    }

    pub fn read(&mut self, stream: &Stream<'_>, header: Header, fields: &mut Vec<u64>) -> Result<()> {
        stream.for_each(header, fields, |record| self.record(record))
    }

    fn record(&mut self, mut record: Record<'_>) -> Result<()> {
        let (node, window) = (Node(self.table.slots.len() as u32), self.window);
        let slot = match record.code {
            code::STRINGS => return self.strings(record),
            code::INDEX | code::INDEX_OFFSET => return Ok(()),
            code::KIND | code::NAME | code::NAMED_LIST | code::GLOBAL_ATTACHMENTS => {
                return self.unnumbered(record);
            }
            code::VALUE => {
                let [ty, value] = record.fields()?.map(|field| field.try_into().unwrap_or(u32::MAX));
                Slot::Value(ty, value)
            }
            code::ARGUMENT_LIST => {
                let start = self.table.arguments.len() as u32;
                self.table.arguments.extend_from_slice(record.rest);
                Slot::Arguments(start..self.table.arguments.len() as u32)
            }
            code::TUPLE | code::DISTINCT_TUPLE => {
                let items: Vec<Item> = record
                    .rest
                    .iter()
                    .map(|&field| self.item(&record, window.optional_node(field)))
                    .collect();
                self.metadata.define(node, items);
                Slot::Node
            }
            code::EXPRESSION => {
                record.next()?;
                self.metadata.define_expression(node, record.rest);
                Slot::Node
            }
            _ => {
                self.debug_node(node, record);
                Slot::Node
            }
        };
        self.table.slots.push(slot);
        Ok(())
    }

    fn unnumbered(&mut self, mut record: Record<'_>) -> Result<()> {
        let window = self.window;
        match record.code {
            code::KIND => {
                let number = record.next()?;
                let kind = Attachment::from_keyword(characters(record.rest));
                self.table.kinds.extend(kind.map(|kind| (number, kind)));
            }
            code::NAME => self.name = record.text(),
            code::NAMED_LIST => {
                let nodes = record.rest.iter().map(|&number| window.node(number));
                match &self.name[..] {
                    b"llvm.module.flags" => self.metadata.flags.extend(nodes),
                    b"llvm.dbg.cu" => self.metadata.compile_units.extend(nodes),
                    _ => {}
                }
            }
            _ => {
                let global = record.next()?;
                let debug = record.rest.as_chunks().0.iter().filter(|[kind, _]| *kind == DEBUG_KIND);
                self.attachments.extend(debug.map(|&[_, number]| (global, window.node(number))));
            }
        }
        Ok(())
    }

    /// The blob has the lengths of the strings, and then their characters.
    fn strings(&mut self, mut record: Record<'_>) -> Result<()> {
        let [count, offset] = record.fields()?;
        let malformed = || record.damaged("the strings of the metadata are malformed");
        let (lengths, characters) = record.blob.split_at_checked(offset as usize).ok_or_else(malformed)?;
        let (mut lengths, mut start) = (Bits { bytes: lengths, at: 0 }, self.table.bytes.len() as u64);
        self.table.bytes.extend_from_slice(characters);
        for _ in 0..count {
            let end = start.saturating_add(lengths.variable(6));
            if lengths.at > 8 * lengths.bytes.len() || end > self.table.bytes.len() as u64 {
                return Err(malformed());
            }
            self.table.slots.push(Slot::Text(start as u32..end as u32));
            start = end;
        }
        Ok(())
    }

    fn item(&mut self, user: &Record<'_>, node: Option<Node>) -> Item {
        let Some(node) = node else { return Item::Other };
        match self.table.slot(node) {
            Slot::Text(text) => {
                let text = self.table.text(text);
                Item::Text(String::from_utf8_lossy(&text[..text.len().min(LONGEST_ITEM)]).into())
            }
            &Slot::Value(_, value) => self
                .integer(user, value)
                .and_then(|number| number.try_into().ok())
                .map_or(Item::Other, Item::Integer),
            _ => Item::Node(node),
        }
    }

    /// What a field of a debug node refers to.
    pub fn datum(&mut self, user: &Record<'_>, node: Node) -> Option<Datum> {
        Some(match self.table.slot(node) {
            Slot::Text(text) => {
                *self.texts.entry(node).or_insert_with(|| self.metadata.add_text(self.table.text(text)))
            }
            &Slot::Value(_, value) => {
                let number = self.integer(user, value)?;
                self.metadata.add_number(number)
            }
            _ => Datum::Node(node),
        })
    }

    /// An integer constant as the text form shows it: with a sign, unless it is an `i1`.
    fn integer(&mut self, user: &Record<'_>, value: u32) -> Option<i128> {
        let (ty, kind) = self.constants.plain_integer(user, value.into())?;
        let bits = match kind {
            ConstantKind::Bits(bits) => bits.into(),
            ConstantKind::Zero => 0,
            ConstantKind::Bytes(list) => self.constants.pool.bytes[list.range()]
                .iter()
                .rev()
                .fold(0, |bits, &byte| bits << 8 | i128::from(byte)),
            _ => return None,
        };
        let unused = 128u32.checked_sub(ty.number_bits())?;
        Some(if ty.number_bits() == 1 { bits } else { bits << unused >> unused })
    }
}
