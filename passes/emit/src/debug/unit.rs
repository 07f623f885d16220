//! The unit itself, its functions and its variables.

use std::collections::BTreeSet;

use gimli::constants::*;
use gimli::write::{self, Address, AttributeValue, Expression, LocationList, Range, RangeList, UnitEntryId};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::smallvec;
use tilec_lir::expression_operations::FRAGMENT;
use tilec_lir::{DebugKind, DebugNode, Field, Item, Node, debug_flags};
use tilec_mir::{Definition, Module, SymbolId};

use super::entries::Entries;
use super::function::{Description, Place, Point};
use super::locations::{Location, Operation, Pieces, apply};
use super::scopes::Scope;
use super::text;
use super::types::{constant, underlying};
use crate::{Label, LocalKind};

impl<'a> Entries<'a> {
    pub(super) fn describe_module(&mut self, module: &Module, functions: &[Description]) {
        let (debug, root) = (self.debug, self.dwarf.unit.root());
        let (unit, (directory, name)) = (debug.units[0], debug.files[0]);
        let producer = [text(unit, Field::Producer), concat!("tilec ", env!("CARGO_PKG_VERSION")).as_bytes()];
        self.set_text(root, DW_AT_producer, &producer.join(&b"; "[..]));
        self.set(root, DW_AT_language, AttributeValue::Language(DwLang(unit.number(Field::Language) as u16)));
        self.set_text(root, DW_AT_name, name);
        self.set_text(root, DW_AT_comp_dir, directory);
        if !functions.is_empty() {
            let ranges = functions.iter().map(|it| self.range(it.function, it.scopes[0].ranges[0])).collect();
            let ranges = self.dwarf.unit.ranges.add(RangeList(ranges));
            self.set(root, DW_AT_low_pc, AttributeValue::Address(Address::Constant(0)));
            self.set(root, DW_AT_ranges, AttributeValue::RangeListRef(ranges));
        }
        functions.iter().for_each(|function| self.describe_function(function));
        self.describe_globals(module);
        for unit in &debug.units {
            let kept = [Field::Enums, Field::RetainedTypes, Field::Imports]
                .into_iter()
                .flat_map(|field| unit.children(field));
            kept.for_each(|node| self.keep(node));
        }
        self.fill_all();
    }

    /// Describes `node` even if nothing refers to it.
    fn keep(&mut self, node: DebugNode<'a>) {
        if node.kind != DebugKind::ImportedEntity || node.child(Field::Entity).is_some() {
            self.entry(node);
        }
    }

    fn point(&mut self, function: SymbolId, Point { label, offset }: Point) -> Address {
        self.address(Label::Local(function, LocalKind::Debug, label), offset.into())
    }

    fn range(&mut self, function: SymbolId, (start, end): (Point, Point)) -> Range {
        Range::StartEnd { begin: self.point(function, start), end: self.point(function, end) }
    }

    fn describe_function(&mut self, &Description { function, ref scopes }: &Description) {
        let debug = self.debug;
        let indices: FxHashMap<_, _> =
            scopes.iter().enumerate().map(|(index, it)| ((it.node, it.inlined_at), index)).collect();
        // A function lists its variables, so even one that no record mentions is known to be gone.
        let mut unplaced = vec![Vec::new(); scopes.len()];
        let mut imports = Vec::new();
        for scope in scopes.iter().filter(|scope| !scope.ranges.is_empty()) {
            for node in
                debug.node(scope.node).into_iter().flat_map(|node| node.children(Field::RetainedNodes))
            {
                let home = node.node(Field::Scope).and_then(|home| indices.get(&(home.0, scope.inlined_at)));
                match (node.kind, home) {
                    (DebugKind::LocalVariable, Some(&home)) => unplaced[home].push(node),
                    (DebugKind::ImportedEntity, _) => imports.push(node),
                    _ => {}
                }
            }
        }
        let mut entries: Vec<Option<UnitEntryId>> = Vec::with_capacity(scopes.len());
        for (index, (scope, unplaced)) in scopes.iter().zip(unplaced).enumerate() {
            let node = debug.node(scope.node).filter(|_| !scope.ranges.is_empty());
            let entry = node.and_then(|node| {
                let parent = if index == 0 { self.parent(node) } else { entries[scope.parent]? };
                if node.kind == DebugKind::LexicalBlock
                    && index != 0
                    && scope.variables.is_empty()
                    && unplaced.is_empty()
                {
                    return Some(parent);
                }
                let entry = self.describe_scope(node, scope, index == 0, parent);
                self.set_ranges(entry, function, &scope.ranges);
                self.describe_variables(function, scope, unplaced, entry);
                let signature = node.child(Field::Type).map_or(&[][..], |ty| ty.list(Field::Types));
                if index == 0 && matches!(signature, [_, .., Item::Other]) {
                    self.add(entry, DW_TAG_unspecified_parameters);
                }
                Some(entry)
            });
            entries.push(entry);
        }
        imports.into_iter().for_each(|node| self.keep(node));
    }

    fn describe_scope(
        &mut self,
        node: DebugNode<'a>,
        scope: &Scope,
        is_function: bool,
        parent: UnitEntryId,
    ) -> UnitEntryId {
        let metadata = &self.debug.module.metadata;
        let call = scope
            .inlined_at
            .and_then(|call| metadata.location(Node(call)))
            .filter(|_| node.kind == DebugKind::Subprogram);
        let entry = if is_function {
            let entry = self.add(parent, DW_TAG_subprogram);
            self.fill_common(node, entry);
            self.fill_subprogram(node, entry);
            let mut base = Expression::new();
            base.op(DW_OP_call_frame_cfa);
            self.set(entry, DW_AT_frame_base, AttributeValue::Exprloc(base));
            entry
        } else if let Some(call) = call {
            let entry = self.add(parent, DW_TAG_inlined_subroutine);
            self.set_reference(entry, DW_AT_abstract_origin, Some(node));
            let file = metadata.debug(call.scope).and_then(|caller| self.debug.file_of(caller));
            self.set_number(entry, DW_AT_call_file, file.unwrap_or(1).into());
            self.set(entry, DW_AT_call_line, AttributeValue::Udata(call.line.into()));
            self.set_number(entry, DW_AT_call_column, call.column.into());
            entry
        } else {
            self.add(parent, DW_TAG_lexical_block)
        };
        if scope.inlined_at.is_none() {
            self.concrete.insert(node.id, entry);
        }
        entry
    }

    fn set_ranges(&mut self, entry: UnitEntryId, function: SymbolId, ranges: &[(Point, Point)]) {
        if let [(start, end)] = *ranges {
            for (name, point) in [(DW_AT_low_pc, start), (DW_AT_high_pc, end)] {
                let address = self.point(function, point);
                self.set(entry, name, AttributeValue::Address(address));
            }
        } else {
            let ranges = ranges.iter().map(|&range| self.range(function, range)).collect();
            let ranges = self.dwarf.unit.ranges.add(RangeList(ranges));
            self.set(entry, DW_AT_ranges, AttributeValue::RangeListRef(ranges));
        }
    }

    fn describe_variables(
        &mut self,
        function: SymbolId,
        scope: &Scope,
        unplaced: Vec<DebugNode<'a>>,
        parent: UnitEntryId,
    ) {
        let debug = self.debug;
        let placed = scope
            .variables
            .iter()
            .filter_map(|variable| Some((debug.node(variable.node)?, Some(&variable.place))));
        let mut seen = FxHashSet::default();
        let mut variables: Vec<_> = placed
            .chain(unplaced.into_iter().map(|node| (node, None)))
            .filter(|(node, _)| seen.insert(node.id))
            .collect();
        // Parameters come first, in their order.
        variables.sort_by_key(|(node, _)| {
            (node.number(Field::Argument).wrapping_sub(1), node.number(Field::Line))
        });
        for (node, place) in variables {
            let tag =
                if node.number(Field::Argument) == 0 { DW_TAG_variable } else { DW_TAG_formal_parameter };
            let entry = self.add(parent, tag);
            self.fill_common(node, entry);
            if scope.inlined_at.is_none() {
                self.concrete.insert(node.id, entry);
                if node.number(Field::Flags) & debug_flags::OBJECT_POINTER != 0 {
                    self.set(parent, DW_AT_object_pointer, AttributeValue::UnitRef(entry));
                }
            }
            let location = match place {
                Some(Place::Fixed(location)) => AttributeValue::Exprloc(self.location_of(node, location)),
                Some(Place::Moving(ranges)) if !ranges.is_empty() => {
                    let list = ranges.iter().map(|(start, end, location)| write::Location::StartEnd {
                        begin: self.point(function, *start),
                        end: self.point(function, *end),
                        data: self.location_of(node, location),
                    });
                    let list = LocationList(list.collect());
                    AttributeValue::LocationListRef(self.dwarf.unit.locations.add(list))
                }
                _ => continue,
            };
            self.set(entry, DW_AT_location, location);
        }
    }

    /// A debugger would show zeros for the bits after the last piece, so they get an empty one.
    fn location_of(&mut self, variable: DebugNode<'a>, location: &Location) -> Expression {
        let bits = underlying(variable.child(Field::Type)).map_or(0, |ty| ty.number(Field::Size));
        let mut location = location.clone();
        location.extend(Pieces::missing(&location, bits));
        self.expression(&location)
    }

    /// An optimizer may have cut a variable into several symbols, or left only its value.
    fn describe_globals(&mut self, module: &Module) {
        let (debug, word) = (self.debug, u32::from(self.dwarf.unit.address_size()) * 8);
        let mut symbols = FxHashMap::default();
        for (global, data) in &debug.module.globals {
            let id = SymbolId::from_u32(global.as_u32());
            let is_placed = |id: &SymbolId| {
                module.symbols[*id].definition != Definition::None && module.symbols[*id].tls.is_none()
            };
            symbols.extend(data.debug.iter().filter_map(|&node| Some((node, Some(id).filter(is_placed)?))));
        }
        let mut order = Vec::new();
        let mut fragments = FxHashMap::<UnitEntryId, Vec<(u64, u64, Location)>>::default();
        let attached = debug
            .module
            .globals
            .values()
            .flat_map(|global| &global.debug)
            .filter_map(|node| debug.node(node.0));
        let mut seen = BTreeSet::new();
        for global in debug.units.iter().flat_map(|unit| unit.children(Field::Globals)).chain(attached) {
            let Some(variable) = global.child(Field::Variable).filter(|_| seen.insert(global.id)) else {
                continue;
            };
            let entry = self.entry(variable);
            let expression =
                global.node(Field::Expression).and_then(|node| debug.module.metadata.expression(node));
            let (operations, fragment) = match expression.unwrap_or_default() {
                &[ref rest @ .., FRAGMENT, start, bits] => (rest, Some((start, bits))),
                whole => (whole, None),
            };
            let Some(&symbol) = symbols.get(&global.id) else {
                if let (&[push, value, end], None) = (operations, fragment)
                    && [push, end] == [DW_OP_constu.0, DW_OP_stack_value.0].map(u64::from)
                {
                    self.set(entry, DW_AT_const_value, constant(value.into(), variable.child(Field::Type)));
                }
                continue;
            };
            let mut location = smallvec![Operation::Symbol(symbol, 0)];
            match (apply(&mut location, operations, word, word), fragment) {
                (None, _) => {}
                (_, None) => self.place_global(variable, &location),
                (_, Some((start, bits))) => {
                    order.extend((!fragments.contains_key(&entry)).then_some((variable, entry)));
                    fragments.entry(entry).or_default().push((start, bits, location));
                }
            }
        }
        for (variable, entry) in order {
            let (mut parts, mut pieces) = (fragments.remove(&entry).unwrap_or_default(), Pieces::default());
            parts.sort_by_key(|&(start, ..)| start);
            parts.into_iter().for_each(|(start, bits, location)| pieces.add(start, bits, location));
            pieces.finish().into_iter().for_each(|location| self.place_global(variable, &location));
        }
    }

    fn place_global(&mut self, variable: DebugNode<'a>, location: &Location) {
        let (entry, location) = (self.entry(variable), self.location_of(variable, location));
        self.set(entry, DW_AT_location, AttributeValue::Exprloc(location));
    }
}
