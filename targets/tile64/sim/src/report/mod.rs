//! What a run did, for people and for their tools.

pub(crate) mod backtrace;
mod call_graph;
mod callgrind;
mod heat_map;
mod profile;
mod tiles;
mod timeline;
mod trace;

pub use backtrace::write_trap;
pub use callgrind::write_callgrind;
pub use heat_map::write_heat_map;
pub use profile::write_profile;
use tile64_isa::Bundle;
pub use tiles::write_statistics;
pub use timeline::write_timeline;
pub use trace::run_traced;

use crate::machine::Machine;
use crate::profile::Profile;
use crate::symbols::Symbols;

/// The symbols of each of the machine's programs.
fn all_symbols(machine: &Machine) -> Vec<Symbols<'_>> {
    machine.programs.iter().map(|program| Symbols::new(&program.executable)).collect()
}

/// What each bundle of a program has cost, on one tile or on all.
fn profile_of(machine: &Machine, program: usize, only: Option<usize>) -> Profile {
    let mut profile = Profile::new();
    for tile in (0..machine.tiles.len()).filter(|&tile| only.is_none_or(|only| only == tile)) {
        machine
            .bundle_counts(program, tile)
            .for_each(|(address, counts)| *profile.entry(address).or_default() += counts);
    }
    profile
}

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

pub(crate) fn disassemble(symbols: &Symbols<'_>, address: u32) -> String {
    let Some(word) = symbols.executable.word_at(address) else {
        return "(code written at run time)".to_owned();
    };
    match Bundle::decode(word) {
        Some(bundle) => bundle.with_aliases().to_text(address, &|target| symbols.describe(target)),
        None => format!(".quad {word:#018x}"),
    }
}
