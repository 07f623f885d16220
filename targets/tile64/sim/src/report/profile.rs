//! Where the cycles went: by function, by line, by tile and by bundle.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use tile64_isa::BUNDLE_BYTES;

use super::{percent, profile_of};
use crate::machine::Machine;
use crate::profile::{Counts, Profile};
use crate::symbols::{Function, Symbols, printable};

/// Unless functions are asked for by name, what is under this share of the cycles gets no details.
pub(super) const LISTED_PERCENT: f64 = 1.0;
const FUNCTIONS_PER_TILE: usize = 3;

/// The bundles of one function that ran.
pub(super) struct Group<'a> {
    pub function: Option<&'a Function<'a>>,
    pub total: Counts,
    pub bundles: Vec<(u32, Counts)>,
}

impl Group<'_> {
    pub fn name(&self) -> &str {
        self.function.map_or("?", Function::name)
    }
}

/// The dearest first.
pub(super) fn by_function<'a>(profile: &Profile, symbols: &'a Symbols<'_>) -> Vec<Group<'a>> {
    let mut groups = BTreeMap::new();
    for (&address, &counts) in profile {
        let function = symbols.function_at(address);
        let empty = || Group { function, total: Counts::default(), bundles: Vec::new() };
        let group = groups.entry(function.map(|function| function.start)).or_insert_with(empty);
        group.total += counts;
        group.bundles.push((address, counts));
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.total.cycles()));
    groups
}

/// The functions that took the most of a tile's cycles, each with its share.
pub(super) fn hottest_on(machine: &Machine, all_symbols: &[Symbols<'_>], tile: usize) -> String {
    let mut functions = Vec::new();
    for (program, symbols) in all_symbols.iter().enumerate() {
        let groups = by_function(&profile_of(machine, program, Some(tile)), symbols);
        functions.extend(groups.iter().map(|group| (group.total.cycles(), group.name().to_owned())));
    }
    functions.sort_by_key(|&(cycles, _)| Reverse(cycles));
    let all = functions.iter().map(|(cycles, _)| cycles).sum();
    functions.retain(|&(cycles, _)| percent(cycles, all) >= LISTED_PERCENT);
    let shown = functions
        .iter()
        .take(FUNCTIONS_PER_TILE)
        .map(|(cycles, name)| format!("{:.0}% {name}", percent(*cycles, all)));
    shown.collect::<Vec<_>>().join(", ")
}

/// Writes the cycles of each function, then the details of the hot ones, or of those in `names`.
/// With a `tile`, only what ran there counts.
pub fn write_profile(
    out: &mut dyn Write,
    machine: &Machine,
    names: &[String],
    tile: Option<usize>,
) -> io::Result<()> {
    let all_symbols = super::all_symbols(machine);
    let profiles: Vec<_> = (0..all_symbols.len()).map(|program| profile_of(machine, program, tile)).collect();
    let all_cycles: u64 = profiles.iter().flat_map(Profile::values).map(Counts::cycles).sum();
    for (program, (profile, symbols)) in profiles.iter().zip(&all_symbols).enumerate() {
        if all_symbols.len() > 1 {
            writeln!(out, "\nprogram {}", printable(&machine.programs[program].name))?;
        }
        let groups = by_function(profile, symbols);
        write_functions(out, &groups, profile, all_cycles)?;
        write_lines(out, profile, symbols, all_cycles)?;
        let is_listed = |group: &&Group<'_>| match names {
            [] => percent(group.total.cycles(), all_cycles) >= LISTED_PERCENT,
            _ => names.iter().any(|name| group.function.is_some_and(|function| function.answers_to(name))),
        };
        for group in groups.iter().filter(is_listed) {
            writeln!(
                out,
                "\n{}: {:.2}%, {}",
                group.name(),
                percent(group.total.cycles(), all_cycles),
                group.total
            )?;
            write_listing(out, group, symbols, all_cycles)?;
        }
        if tile.is_none() && machine.options.record_calls {
            super::call_graph::write(
                out,
                &super::call_graph::of(machine, program),
                &groups,
                symbols,
                all_cycles,
            )?;
        }
    }
    let used: Vec<_> = (0..machine.tiles.len())
        .map(|tile| (tile, machine.counts_on(tile).cycles()))
        .filter(|&(_, cycles)| cycles > 0)
        .collect();
    if tile.is_none() && used.len() > 1 {
        writeln!(out, "\n  tile      cycles  hottest functions")?;
        for (tile, cycles) in used {
            writeln!(out, "{tile:6}{cycles:12}  {}", hottest_on(machine, &all_symbols, tile))?;
        }
    }
    Ok(())
}

fn write_functions(
    out: &mut dyn Write,
    groups: &[Group<'_>],
    profile: &Profile,
    all_cycles: u64,
) -> io::Result<()> {
    writeln!(out, "     %      cycles     bundles     stalls mispredicts   IPC    entries  function")?;
    for group in groups {
        let (Counts { bundles, instructions, stalls, mispredicts }, cycles) =
            (group.total, group.total.cycles());
        let entries =
            group.function.and_then(|function| profile.get(&function.start)).map_or(0, |first| first.bundles);
        let (share, rate) = (percent(cycles, all_cycles), instructions as f64 / cycles as f64);
        write!(out, "{share:6.2}{cycles:12}{bundles:12}{stalls:11}{mispredicts:12}{rate:6.2}{entries:11}")?;
        writeln!(out, "  {}", group.name())?;
    }
    Ok(())
}

fn write_lines(
    out: &mut dyn Write,
    profile: &Profile,
    symbols: &Symbols<'_>,
    all_cycles: u64,
) -> io::Result<()> {
    let mut lines = BTreeMap::new();
    for (&address, counts) in profile {
        if let Some(line) = symbols.line_at(address) {
            lines.entry(line).or_insert((0, address)).0 += counts.cycles();
        }
    }
    let mut lines: Vec<_> =
        lines.into_iter().filter(|(_, (cycles, _))| percent(*cycles, all_cycles) >= LISTED_PERCENT).collect();
    lines.sort_by_key(|&(_, (cycles, _))| Reverse(cycles));
    if !lines.is_empty() {
        writeln!(out, "\n     %      cycles  line")?;
    }
    for (line, (cycles, address)) in lines {
        let inlined = symbols.scopes_at(address).swap_remove(0).inlined;
        let function = inlined.as_deref().unwrap_or(symbols.name_at(address));
        writeln!(out, "{:6.2}{cycles:12}  {line} in {function}", percent(cycles, all_cycles))?;
    }
    Ok(())
}

/// The line of an address, and the calls that were inlined to bring it there.
fn origin(symbols: &Symbols<'_>, address: u32) -> String {
    let scopes = symbols.scopes_at(address).into_iter().filter_map(|scope| {
        let function = scope.inlined.map(|name| format!(" in {name}")).unwrap_or_default();
        Some(format!("{}{function}", scope.line?))
    });
    scopes.collect::<Vec<_>>().join(", inlined at ")
}

fn write_listing(
    out: &mut dyn Write,
    group: &Group<'_>,
    symbols: &Symbols<'_>,
    all_cycles: u64,
) -> io::Result<()> {
    writeln!(out, "     %      count    stalls  mispred  offset")?;
    let blank_if_zero = |count: u64| if count == 0 { String::new() } else { count.to_string() };
    let (mut expected, mut last_origin) = (None, String::new());
    for &(address, counts) in &group.bundles {
        if let Some(skipped) = expected.map(|expected| (address - expected) / BUNDLE_BYTES).filter(|&n| n > 0)
        {
            writeln!(out, "{:46}... {skipped} not run", "")?;
        }
        expected = Some(address + BUNDLE_BYTES);
        let origin = origin(symbols, address);
        if !origin.is_empty() && origin != last_origin {
            writeln!(out, "{:46}# {origin}", "")?;
            last_origin = origin;
        }
        let (share, offset) = (
            percent(counts.cycles(), all_cycles),
            address - group.function.map_or(0, |function| function.start),
        );
        let (stalls, mispredicts) = (blank_if_zero(counts.stalls), blank_if_zero(counts.mispredicts));
        write!(out, "{share:6.2}{:11}{stalls:>10}{mispredicts:>9}{offset:#8x}", counts.bundles)?;
        writeln!(out, "  {}", super::disassemble(symbols, address))?;
    }
    Ok(())
}
