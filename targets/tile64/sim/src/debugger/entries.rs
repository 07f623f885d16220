//! Finds its way among DWARF's entries. Whatever is damaged counts as absent.

use gimli::{AttributeValue, DwAt, DwTag, UnitOffset};

use crate::symbols::{Dwarf, Reader};

pub(super) type Attribute<'file> = AttributeValue<Reader<'file>>;
pub(super) type Unit<'file> = gimli::Unit<Reader<'file>>;

/// Entries that refer to or hold each other can only go this deep, unless they are damaged.
pub(super) const DEPTH_LIMIT: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    unit: usize,
    offset: UnitOffset,
}

/// A function that is running, or one that was inlined.
pub(super) struct Activation {
    /// The function that has the frame.
    pub host: Entry,
    /// Its parameters and the variables in scope, the innermost last.
    pub variables: Vec<Entry>,
}

pub(super) struct Entries<'file> {
    pub dwarf: &'file Dwarf<'file>,
    pub units: Vec<Unit<'file>>,
}

impl<'file> Entries<'file> {
    pub fn new(dwarf: &'file Dwarf<'file>) -> Self {
        let mut headers = dwarf.units();
        let units = std::iter::from_fn(|| headers.next().ok()?).filter_map(|header| dwarf.unit(header).ok());
        Self { dwarf, units: units.collect() }
    }

    pub fn unit(&self, entry: Entry) -> &Unit<'file> {
        &self.units[entry.unit]
    }

    /// Every entry with a tag.
    pub fn all(&self, tag: DwTag) -> impl Iterator<Item = Entry> {
        (0..self.units.len()).flat_map(move |unit| self.all_in(unit, tag))
    }

    fn all_in(&self, unit: usize, tag: DwTag) -> impl Iterator<Item = Entry> {
        let mut cursor = self.units[unit].entries();
        let next = move || cursor.next_dfs().ok()?.map(|(_, entry)| (entry.tag(), entry.offset()));
        std::iter::from_fn(next)
            .filter(move |(found, _)| *found == tag)
            .map(move |(_, offset)| Entry { unit, offset })
    }

    fn roots(&self) -> impl Iterator<Item = Entry> {
        (0..self.units.len()).filter_map(|unit| self.all_in(unit, gimli::DW_TAG_compile_unit).next())
    }

    pub fn tag(&self, entry: Entry) -> DwTag {
        self.unit(entry).entry(entry.offset).map_or(gimli::DW_TAG_null, |found| found.tag())
    }

    pub fn children(&self, entry: Entry) -> Vec<Entry> {
        let Ok(mut tree) = self.unit(entry).entries_tree(Some(entry.offset)) else { return Vec::new() };
        let Ok(mut children) = tree.root().map(|root| root.children()) else { return Vec::new() };
        std::iter::from_fn(|| Some(Entry { offset: children.next().ok()??.entry().offset(), ..entry }))
            .collect()
    }

    pub fn own(&self, entry: Entry, name: DwAt) -> Option<Attribute<'file>> {
        self.unit(entry).entry(entry.offset).ok()?.attr_value(name).ok()?
    }

    /// An attribute of an entry or of what it is an instance of, with the entry that has it.
    fn inherited(&self, entry: Entry, name: DwAt) -> Option<(Entry, Attribute<'file>)> {
        let origin = |&entry: &Entry| {
            let link = self
                .own(entry, gimli::DW_AT_abstract_origin)
                .or_else(|| self.own(entry, gimli::DW_AT_specification));
            self.follow(entry, link?)
        };
        let mut chain = std::iter::successors(Some(entry), origin).take(DEPTH_LIMIT);
        chain.find_map(|entry| Some((entry, self.own(entry, name)?)))
    }

    fn follow(&self, from: Entry, link: Attribute<'file>) -> Option<Entry> {
        match link {
            AttributeValue::UnitRef(offset) => Some(Entry { offset, ..from }),
            AttributeValue::DebugInfoRef(offset) => {
                self.units.iter().enumerate().find_map(|(unit, contents)| {
                    Some(Entry { unit, offset: offset.to_unit_offset(&contents.header)? })
                })
            }
            _ => None,
        }
    }

    pub fn linked(&self, entry: Entry, name: DwAt) -> Option<Entry> {
        self.inherited(entry, name).and_then(|(holder, link)| self.follow(holder, link))
    }

    pub fn number(&self, entry: Entry, name: DwAt) -> Option<u64> {
        let (_, value) = self.inherited(entry, name)?;
        value.udata_value().or(value.sdata_value().map(|signed| signed as u64))
    }

    pub fn name(&self, entry: Entry) -> Option<String> {
        let (holder, name) = self.inherited(entry, gimli::DW_AT_name)?;
        Some(crate::symbols::printable(
            &self.dwarf.attr_string(self.unit(holder), name).ok()?.to_string_lossy(),
        ))
    }

    pub fn ranges(&self, entry: Entry) -> Vec<gimli::Range> {
        let unit = self.unit(entry);
        let Ok(mut ranges) = unit.entry(entry.offset).and_then(|found| self.dwarf.die_ranges(unit, &found))
        else {
            return Vec::new();
        };
        std::iter::from_fn(|| ranges.next().ok()?).collect()
    }

    fn covers(&self, entry: Entry, address: u32) -> bool {
        self.ranges(entry).iter().any(|range| (range.begin..range.end).contains(&address.into()))
    }

    /// The functions that `address` lies in, the innermost first.
    pub fn activations(&self, address: u32) -> Vec<Activation> {
        let units = self.roots().filter(|&root| self.covers(root, address));
        let functions = units.flat_map(|root| self.all_in(root.unit, gimli::DW_TAG_subprogram));
        let Some(host) = functions.filter(|&entry| self.covers(entry, address)).last() else {
            return Vec::new();
        };
        let (mut activations, mut scope) = (Vec::<Activation>::new(), Some(host));
        while let Some(entry) = scope {
            if self.tag(entry) != gimli::DW_TAG_lexical_block {
                activations.insert(0, Activation { host, variables: Vec::new() });
            }
            let children = self.children(entry);
            let is_variable = |child: &&Entry| {
                matches!(self.tag(**child), gimli::DW_TAG_variable | gimli::DW_TAG_formal_parameter)
            };
            activations[0].variables.extend(children.iter().filter(is_variable));
            let is_scope = |child: Entry| {
                matches!(self.tag(child), gimli::DW_TAG_lexical_block | gimli::DW_TAG_inlined_subroutine)
            };
            scope = children.into_iter().find(|&child| is_scope(child) && self.covers(child, address));
        }
        activations
    }

    /// A variable that is in no function, from the unit of `near` if that has one.
    pub fn global(&self, name: &str, near: Option<Entry>) -> Option<Entry> {
        let mut pending: Vec<Entry> = self.roots().collect();
        let mut found = Vec::new();
        while let Some(entry) = pending.pop() {
            let has_value = || {
                self.own(entry, gimli::DW_AT_location).or(self.own(entry, gimli::DW_AT_const_value)).is_some()
            };
            match self.tag(entry) {
                gimli::DW_TAG_compile_unit | gimli::DW_TAG_namespace => pending.extend(self.children(entry)),
                gimli::DW_TAG_variable if has_value() && self.name(entry).as_deref() == Some(name) => {
                    found.push(entry)
                }
                _ => {}
            }
        }
        found.into_iter().max_by_key(|entry| near.is_some_and(|near| near.unit == entry.unit))
    }
}
