//! Makes the entries of the unit, one for each node that something refers to.
//!
//! An entry is made empty and filled later, so that no chain of types, however long or circular, recurses.

use gimli::constants::*;
use gimli::write::{Address, AttributeValue, DwarfUnit, Expression, UnitEntryId};
use gimli::{Encoding, Register};
use rustc_hash::FxHashMap;
use tilec_lir::{DebugKind, DebugNode, Field, Node};

use super::locations::{Location, Operation};
use super::{Debug, text};
use crate::Label;

/// An entry that would be nested deeper goes at the top.
const MOST_DEPTH: usize = 300;

pub(super) struct Entries<'a> {
    pub debug: &'a Debug<'a>,
    pub dwarf: DwarfUnit,
    /// What the symbols of gimli's addresses stand for.
    pub labels: Vec<Label>,
    /// The entries of types, namespaces, declarations and global variables, and of functions as they are inlined.
    shared: FxHashMap<Node, UnitEntryId>,
    /// The entries of the functions that have code of their own, and of their blocks and variables.
    pub concrete: FxHashMap<Node, UnitEntryId>,
    depths: FxHashMap<UnitEntryId, usize>,
    empty: Vec<(DebugNode<'a>, UnitEntryId)>,
}

impl<'a> Entries<'a> {
    pub fn new(debug: &'a Debug<'a>, encoding: Encoding) -> Self {
        let (labels, shared, concrete, depths, empty) = Default::default();
        Self { debug, dwarf: DwarfUnit::new(encoding), labels, shared, concrete, depths, empty }
    }

    pub fn add(&mut self, parent: UnitEntryId, tag: DwTag) -> UnitEntryId {
        let depth = self.depths.get(&parent).map_or(1, |depth| depth + 1);
        let (parent, depth) = if depth > MOST_DEPTH { (self.dwarf.unit.root(), 1) } else { (parent, depth) };
        let entry = self.dwarf.unit.add(parent, tag);
        self.depths.insert(entry, depth);
        entry
    }

    /// The one entry of `node`.
    pub fn entry(&mut self, node: DebugNode<'a>) -> UnitEntryId {
        self.entry_within(node, MOST_DEPTH)
    }

    fn entry_within(&mut self, node: DebugNode<'a>, room: usize) -> UnitEntryId {
        if let Some(&entry) = self.shared.get(&node.id) {
            return entry;
        }
        let parent = self.parent_within(node, room);
        let entry = self.add_for(parent, node);
        self.shared.insert(node.id, entry);
        entry
    }

    /// The entry that `node` belongs in.
    pub fn parent(&mut self, node: DebugNode<'a>) -> UnitEntryId {
        self.parent_within(node, MOST_DEPTH)
    }

    fn parent_within(&mut self, node: DebugNode<'a>, room: usize) -> UnitEntryId {
        use DebugKind::*;
        // The definition of a member lies outside its class, and points at the declaration there.
        let scope = node.child(Field::Scope).filter(|_| room > 0 && node.child(Field::Declaration).is_none());
        match scope.map(|scope| (scope, scope.kind, self.concrete.get(&scope.id))) {
            Some((.., Some(&entry))) => entry,
            Some((scope, LexicalBlock | LexicalBlockFile, _)) => self.parent_within(scope, room - 1),
            Some((scope, Namespace | Module | CompositeType | Subprogram, _)) => {
                self.entry_within(scope, room - 1)
            }
            _ => self.dwarf.unit.root(),
        }
    }

    /// A new entry for `node`, which will be filled.
    pub fn add_for(&mut self, parent: UnitEntryId, node: DebugNode<'a>) -> UnitEntryId {
        let tag = match (node.kind, node.number(Field::Tag) as u16) {
            (DebugKind::Subprogram, _) => DW_TAG_subprogram,
            (DebugKind::Namespace, _) => DW_TAG_namespace,
            (DebugKind::Module, _) => DW_TAG_module,
            (DebugKind::SubroutineType, _) => DW_TAG_subroutine_type,
            (DebugKind::Subrange, _) => DW_TAG_subrange_type,
            (DebugKind::Enumerator, _) => DW_TAG_enumerator,
            (DebugKind::TemplateType, _) => DW_TAG_template_type_parameter,
            (DebugKind::GlobalVariable, _) => DW_TAG_variable,
            (DebugKind::BasicType, 0) => DW_TAG_base_type,
            (DebugKind::TemplateValue, 0) => DW_TAG_template_value_parameter,
            (_, 0) => DW_TAG_unspecified_type,
            (_, tag) => DwTag(tag),
        };
        let entry = self.add(parent, tag);
        self.empty.push((node, entry));
        entry
    }

    /// Fills the entries that are still empty, and those that they refer to.
    pub fn fill_all(&mut self) {
        while !self.empty.is_empty() {
            std::mem::take(&mut self.empty).into_iter().for_each(|(node, entry)| self.fill(node, entry));
        }
    }

    pub fn set(&mut self, entry: UnitEntryId, name: DwAt, value: AttributeValue) {
        self.dwarf.unit.get_mut(entry).set(name, value);
    }

    pub fn set_flag(&mut self, entry: UnitEntryId, name: DwAt, holds: bool) {
        if holds {
            self.set(entry, name, AttributeValue::FlagPresent);
        }
    }

    /// Zero is left unsaid.
    pub fn set_number(&mut self, entry: UnitEntryId, name: DwAt, number: u64) {
        if number != 0 {
            self.set(entry, name, AttributeValue::Udata(number));
        }
    }

    pub fn set_text(&mut self, entry: UnitEntryId, name: DwAt, text: &[u8]) {
        if !text.is_empty() {
            let text = self.dwarf.strings.add(text);
            self.set(entry, name, AttributeValue::StringRef(text));
        }
    }

    pub fn set_reference(&mut self, entry: UnitEntryId, name: DwAt, target: Option<DebugNode<'a>>) {
        if let Some(target) = target {
            let target = self.entry(target);
            self.set(entry, name, AttributeValue::UnitRef(target));
        }
    }

    /// Gives `entry` the name of `node`, and its place in the source.
    pub fn set_name(&mut self, entry: UnitEntryId, node: DebugNode<'a>) {
        self.set_text(entry, DW_AT_name, text(node, Field::Name));
        self.set_text(entry, DW_AT_linkage_name, text(node, Field::LinkageName));
        if let Some(file) = self.debug.file_of(node).filter(|_| node.number(Field::Line) != 0) {
            self.set_number(entry, DW_AT_decl_file, file.into());
            self.set_number(entry, DW_AT_decl_line, node.number(Field::Line));
        }
    }

    pub fn address(&mut self, label: Label, addend: i64) -> Address {
        self.labels.push(label);
        Address::Symbol { symbol: self.labels.len() - 1, addend }
    }

    pub fn expression(&mut self, location: &Location) -> Expression {
        let mut expression = Expression::new();
        for &operation in location {
            match operation {
                Operation::Plain(code) => expression.op(code),
                Operation::InRegister(register) => expression.op_reg(Register(register)),
                Operation::Known(value, size) => {
                    expression.op_implicit_value(value.to_le_bytes()[..size.into()].into())
                }
                Operation::Piece(bits) if bits % 8 == 0 => expression.op_piece(bits / 8),
                Operation::Piece(bits) => expression.op_bit_piece(bits, 0),
                Operation::Register(register) => expression.op_breg(Register(register), 0),
                Operation::Frame(offset) => expression.op_fbreg(offset),
                Operation::Symbol(symbol, offset) => {
                    expression.op_addr(self.address(Label::Symbol(symbol), offset.into()))
                }
                Operation::Number(number @ 0..) => expression.op_constu(number as u64),
                Operation::Number(number) => expression.op_consts(number),
                Operation::Load(size) => expression.op_deref_size(size),
            }
        }
        expression
    }
}
