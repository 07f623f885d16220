//! The profile in Callgrind's format, which KCachegrind and `callgrind_annotate` read.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::profile::by_function;
use crate::machine::Machine;
use crate::profile::Counts;
use crate::symbols::{Symbols, printable};

/// Gives each name a number, so that one that starts with a parenthesis is not taken for one.
#[derive(Default)]
struct Names(BTreeMap<String, usize>);

impl Names {
    fn refer_to(&mut self, name: &str) -> String {
        let next = self.0.len() + 1;
        match *self.0.entry(name.to_owned()).or_insert(next) {
            number if number == next => format!("({number}) {name}"),
            number => format!("({number})"),
        }
    }
}

fn source_of(symbols: &Symbols<'_>, address: u32) -> (String, u32) {
    symbols.line_at(address).map_or(("???".to_owned(), 0), |line| (printable(&line.file), line.number))
}

/// The file that a function is written in, whatever has been inlined at its start.
fn home_of(symbols: &Symbols<'_>, address: u32) -> (String, u32) {
    let start = symbols.function_at(address).map_or(address, |function| function.start);
    let line = symbols.scopes_at(start).pop().and_then(|scope| scope.line);
    line.map_or(("???".to_owned(), 0), |line| (printable(&line.file), line.number))
}

/// Writes the costs of all bundles and calls. Calls need [`crate::Options::record_calls`], and count only cycles.
pub fn write_callgrind(out: &mut dyn Write, machine: &Machine) -> io::Result<()> {
    let costs = |counts: Counts| {
        format!(
            "{} {} {} {} {}",
            counts.cycles(),
            counts.bundles,
            counts.instructions,
            counts.stalls,
            counts.mispredicts
        )
    };
    writeln!(
        out,
        "# callgrind format\nversion: 1\ncreator: tile-sim\ncmd: {}",
        printable(&machine.programs[0].name)
    )?;
    writeln!(out, "positions: instr line\nevents: Cycles Bundles Instructions Stalls Mispredicts")?;
    writeln!(out, "summary: {}", costs(machine.totals().counts))?;
    let (mut objects, mut files, mut functions) = (Names::default(), Names::default(), Names::default());
    for (program, symbols) in super::all_symbols(machine).iter().enumerate() {
        writeln!(out, "\nob={}", objects.refer_to(&printable(&machine.programs[program].name)))?;
        let arcs: BTreeMap<_, _> = super::call_graph::of(machine, program).into_iter().collect();
        for group in by_function(&super::profile_of(machine, program, None), symbols) {
            let (mut current, _) = home_of(symbols, group.bundles[0].0);
            writeln!(out, "\nfl={}\nfn={}", files.refer_to(&current), functions.refer_to(group.name()))?;
            for &(address, counts) in &group.bundles {
                let (file, line) = source_of(symbols, address);
                if file != current && line != 0 {
                    writeln!(out, "fi={}", files.refer_to(&file))?;
                    current = file;
                }
                writeln!(out, "{address:#x} {line} {}", costs(counts))?;
                for (&(_, callee), arc) in arcs.range((address, 0)..=(address, u32::MAX)) {
                    let (home, first_line) = home_of(symbols, callee);
                    if home != current {
                        writeln!(out, "cfi={}", files.refer_to(&home))?;
                    }
                    writeln!(out, "cfn={}", functions.refer_to(symbols.name_at(callee)))?;
                    writeln!(
                        out,
                        "calls={} {callee:#x} {first_line}\n{address:#x} {line} {}",
                        arc.calls, arc.cycles
                    )?;
                }
            }
        }
    }
    Ok(())
}
