//! Traps, traces and profiles as text for people.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use tile64_isa::{BUNDLE_BYTES, Bundle};

use crate::executable::{Executable, Symbols};
use crate::process::Process;
use crate::profile::{Counts, Profile};
use crate::trap::Trap;

/// A longer backtrace loses its middle.
const BACKTRACE_LIMIT: usize = 24;
/// Unless functions are asked for by name, those under this share of the cycles get no listing.
const LISTED_PERCENT: f64 = 1.0;

/// Writes what went wrong, the bundle that failed, and the backtrace.
pub fn write_trap(out: &mut dyn Write, trap: &Trap, executable: &Executable<'_>) -> io::Result<()> {
    let symbols = executable.symbols();
    writeln!(out, "trap: {}, at {:#010x} in {}", trap.fault, trap.address, symbols.describe(trap.address))?;
    if executable.word_at(trap.address).is_some() && trap.address.is_multiple_of(BUNDLE_BYTES) {
        writeln!(out, "    {}", disassemble(executable, &symbols, trap.address))?;
    }
    let skipped = BACKTRACE_LIMIT / 2..(trap.callers.len() + 1).saturating_sub(BACKTRACE_LIMIT / 2);
    for (depth, &address) in [trap.address].iter().chain(&trap.callers).enumerate() {
        if !skipped.contains(&depth) {
            writeln!(out, "  #{depth:<2} {address:#010x} {}", symbols.describe(address))?;
        } else if depth == skipped.start {
            writeln!(out, "  ... {} more calls", skipped.len())?;
        }
    }
    Ok(())
}

/// Describes the bundle at `address`, which `process` has just run from `cycle`, and its results.
pub fn write_trace_line(
    out: &mut dyn Write,
    process: &Process,
    (cycle, address): (u64, u32),
    executable: &Executable<'_>,
    symbols: &Symbols<'_>,
) -> io::Result<()> {
    let text = disassemble(executable, symbols, address);
    write!(out, "{cycle:>8} {address:08x} {:<24} {text}", symbols.describe(address))?;
    if let Some(bundle) = executable.word_at(address).and_then(Bundle::decode) {
        for register in bundle.instructions().iter().flat_map(|instruction| instruction.written_registers()) {
            if register != tile64_isa::Register::ZERO {
                write!(out, "  {register}={:#x}", process.register(register.number()))?;
            }
        }
    }
    writeln!(out)
}

/// Writes the cycles of each function, then the bundles of the hot ones, or of those in `names`.
pub fn write_profile(
    out: &mut dyn Write,
    profile: &Profile,
    executable: &Executable<'_>,
    names: &[String],
) -> io::Result<()> {
    let symbols = executable.symbols();
    let mut by_function: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (&address, &counts) in profile {
        by_function.entry(symbols.function_at(address)).or_default().push((address, counts));
    }
    let mut functions: Vec<_> = by_function
        .into_iter()
        .map(|(function, bundles)| {
            let total: Counts = bundles.iter().map(|&(_, counts)| counts).sum();
            let entries =
                function.and_then(|(_, start)| profile.get(&start)).map_or(0, |first| first.bundles);
            (function.map_or("?", |(name, _)| name), total, entries, bundles)
        })
        .collect();
    functions.sort_by_key(|(_, total, ..)| Reverse(total.cycles()));
    let all_cycles: u64 = profile.values().map(Counts::cycles).sum();
    let percent = |counts: &Counts| 100.0 * counts.cycles() as f64 / all_cycles as f64;

    writeln!(out, "     %      cycles     bundles     stalls mispredicts   IPC    entries  function")?;
    for (name, total, entries, _) in &functions {
        let Counts { bundles, instructions, stalls, mispredicts } = *total;
        let (share, cycles) = (percent(total), total.cycles());
        let rate = instructions as f64 / cycles as f64;
        write!(out, "{share:6.2}{cycles:12}{bundles:12}{stalls:11}{mispredicts:12}{rate:6.2}{entries:11}")?;
        writeln!(out, "  {}", name.escape_debug())?;
    }

    for (name, total, _, bundles) in &functions {
        let is_named = names.iter().any(|wanted| wanted == name);
        if is_named || (names.is_empty() && percent(total) >= LISTED_PERCENT) {
            writeln!(out, "\n{}: {:.2}%, {total}", name.escape_debug(), percent(total))?;
            write_listing(out, bundles, percent, executable, &symbols)?;
        }
    }
    Ok(())
}

fn write_listing(
    out: &mut dyn Write,
    bundles: &[(u32, Counts)],
    percent: impl Fn(&Counts) -> f64,
    executable: &Executable<'_>,
    symbols: &Symbols<'_>,
) -> io::Result<()> {
    writeln!(out, "     %      count    stalls  mispred  offset")?;
    let blank_if_zero = |count: u64| if count == 0 { String::new() } else { count.to_string() };
    let mut expected = None;
    for (address, counts) in bundles {
        if let Some(skipped) = expected.map(|expected| (address - expected) / BUNDLE_BYTES).filter(|&n| n > 0)
        {
            writeln!(out, "{:46}... {skipped} not run", "")?;
        }
        expected = Some(address + BUNDLE_BYTES);
        let offset = address - symbols.function_at(*address).map_or(0, |(_, start)| start);
        let (stalls, mispredicts) = (blank_if_zero(counts.stalls), blank_if_zero(counts.mispredicts));
        write!(out, "{:6.2}{:11}{stalls:>10}{mispredicts:>9}{offset:#8x}", percent(counts), counts.bundles)?;
        writeln!(out, "  {}", disassemble(executable, symbols, *address))?;
    }
    Ok(())
}

fn disassemble(executable: &Executable<'_>, symbols: &Symbols<'_>, address: u32) -> String {
    let Some(word) = executable.word_at(address) else { return "(code written at run time)".to_owned() };
    match Bundle::decode(word) {
        Some(bundle) => bundle.with_aliases().to_text(address, &|target| symbols.describe(target)),
        None => format!(".quad {word:#018x}"),
    }
}
