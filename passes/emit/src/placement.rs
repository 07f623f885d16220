//! Lays the module's own variables out in one run for each section, small ones first.
//!
//! Their distances are then known, so code that holds one address reaches its neighbours with one
//! addition, where a new address would take two or three instructions.

use tilec_mir::{Context, Data, Definition, Linkage, Module, Options, Placement, Symbol};

use crate::{Directive, Reach, SectionKind, Streamer, Writer, reach};

const GROUPS: [SectionKind; 4] =
    [SectionKind::READ_ONLY, SectionKind::RELOCATED, SectionKind::DATA, SectionKind::ZEROS];

/// Places the variables of at most `largest` bytes. Past that, a neighbour is out of reach anyway.
///
/// `choose_align` is given the size and alignment of each, and may return a stricter alignment.
pub fn place_data(
    module: &mut Module,
    options: &Options,
    largest: u64,
    choose_align: impl Fn(u64, u32) -> u32,
) {
    let cx = Context { module, options, statistics: None };
    let mut members = Vec::new();
    for (id, symbol) in &module.symbols {
        let is_final = symbol.is_module_local() || symbol.linkage == Linkage::External;
        let is_apart = options.data_sections || symbol.section.is_some() || symbol.comdat.is_some();
        if let Some((data, align)) = contents(symbol).filter(|_| is_final && !is_apart)
            && reach(&cx, symbol) != Reach::Table
            && data.size() <= largest
            && let Some(group) = GROUPS.iter().position(|&kind| kind == SectionKind::of(symbol, options))
        {
            members.push((group as u8, data.size(), align, id));
        }
    }
    members.sort_by_key(|&(group, size, ..)| (group, size.max(64).ilog2()));
    let mut ends = [0u64; GROUPS.len()];
    for (group, size, least_align, id) in members {
        let align = choose_align(size, least_align);
        if align > least_align {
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

impl Writer<'_> {
    pub(crate) fn write_placed_variables(&self, out: &mut impl Streamer) {
        let module = self.cx.module;
        let placed = module
            .symbols
            .iter()
            .filter_map(|(id, symbol)| Some((module.placements[id]?, id, contents(symbol)?)));
        let mut members: Vec<_> = placed.collect();
        members.sort_by_key(|&(placement, ..)| placement);
        for group in members.chunk_by(|a, b| a.0.group == b.0.group) {
            let (placement, first, _) = group[0];
            self.switch_beside(GROUPS[usize::from(placement.group)], first, out);
            let strictest = group.iter().map(|&(.., (_, align))| align).max().unwrap_or(1);
            for &(_, id, (data, align)) in group {
                self.define(id, if id == first { strictest } else { align }, out);
                self.write_variable(id, data, out);
                if data.size() == 0 {
                    out.directive(Directive::Zeros(1));
                }
            }
        }
    }
}
