//! Lays the module's own variables out in one run for each section, small ones first.
//!
//! Their distances are then known, so code that holds one address reaches its neighbours with one
//! addition, where a new address would take two or three instructions.

use tilec_mir::{Context, Data, Definition, Linkage, Module, OptLevel, Options, Placement, Symbol};

use super::sections::Kind;
use super::{Assembly, Text, put};
use crate::addressing::{Reach, reach};

const GROUPS: [Kind; 4] = [Kind::READ_ONLY, Kind::RELOCATED, Kind::DATA, Kind::ZEROS];
/// Past this, a neighbour is out of reach anyway.
const LARGEST_MEMBER: u64 = 1 << 15;
const TABLE_SIZE: u64 = 1024;

pub(crate) fn place_data(module: &mut Module, options: &Options) {
    let cx = Context { module, options, statistics: None };
    let mut members = Vec::new();
    for (id, symbol) in &module.symbols {
        let is_final = symbol.is_module_local() || symbol.linkage == Linkage::External;
        let is_apart = options.data_sections || symbol.section.is_some() || symbol.comdat.is_some();
        if let Some((data, align)) = contents(symbol).filter(|_| is_final && !is_apart)
            && reach(&cx, symbol) != Reach::Table
            && data.size() <= LARGEST_MEMBER
            && let Some(group) = GROUPS.iter().position(|&kind| kind == Kind::of(symbol, options))
        {
            members.push((group as u8, data.size(), align, id));
        }
    }
    members.sort_by_key(|&(group, size, ..)| (group, size.max(64).ilog2()));
    let mut ends = [0u64; GROUPS.len()];
    for (group, size, mut align, id) in members {
        // `tblidxb` puts a byte into the address of a table of 256 words, if that is aligned to its size.
        if options.level >= OptLevel::O2
            && align == 4
            && size % TABLE_SIZE == 0
            && (1..=8).contains(&(size / TABLE_SIZE))
        {
            align = TABLE_SIZE as u32;
            module.symbols[id].align = align;
        }
        let start = ends[usize::from(group)].next_multiple_of(align.into());
        if let Ok(offset) = i32::try_from(start) {
            module.placements[id] = Some(Placement { group, offset: offset as u32 });
            // An empty variable takes a byte, so that sorting by offset gives this order again.
            ends[usize::from(group)] = start + size.max(1);
        }
    }
}

fn contents(symbol: &Symbol) -> Option<(&Data, u32)> {
    let Definition::Data(data) = &symbol.definition else { return None };
    Some((data, data.align.max(symbol.align)))
}

impl Assembly<'_> {
    pub(super) fn write_groups(&self, out: &mut Vec<u8>) {
        let module = self.cx.module;
        let placed = module
            .symbols
            .iter()
            .filter_map(|(id, symbol)| Some((module.placements[id]?, id, contents(symbol)?)));
        let mut members: Vec<_> = placed.collect();
        members.sort_by_key(|&(placement, ..)| placement);
        for group in members.chunk_by(|a, b| a.0.group == b.0.group) {
            let (placement, first, _) = group[0];
            self.switch_beside(GROUPS[usize::from(placement.group)], &module.symbols[first], out);
            let strictest = group.iter().map(|&(.., (_, align))| align).max().unwrap_or(1);
            for &(_, id, (data, align)) in group {
                self.label(id, if id == first { strictest } else { align }, out);
                self.write_variable(id, data, out);
                if data.size() == 0 {
                    put!(out, "\t.zero 1\n");
                }
            }
        }
    }
}
