//! What each tile did when, in the JSON trace format that Perfetto opens.

use std::io::{self, Write};
use std::ops::Range;

use serde_json::{Value, json};

use crate::chip::activity::{Activity, Log};
use crate::chip::mesh;
use crate::machine::Machine;
use crate::symbols::Symbols;

fn slice(machine: &Machine, tile: usize, cycles: &Range<u64>, category: &str, name: &str) -> Value {
    // Whole nanoseconds, so that a slice inside another is still inside it after rounding.
    let (start, end) = (machine.nanoseconds_in(cycles.start), machine.nanoseconds_in(cycles.end));
    json!({
        "ph": "X", "pid": 1, "tid": tile + 1, "cat": category, "name": name,
        "ts": start as f64 / 1e3, "dur": (end - start) as f64 / 1e3,
        "args": { "first cycle": cycles.start, "cycles": cycles.end - cycles.start },
    })
}

/// The functions that were sampled during a span. Each is taken to last until the next.
fn functions<'a>(log: &Log, span: &Range<u64>, all_symbols: &'a [Symbols<'_>]) -> Vec<(Range<u64>, &'a str)> {
    let later = &log.samples[log.samples.partition_point(|sample| sample.cycle < span.start)..];
    let mut slices: Vec<(Range<u64>, &str)> = Vec::new();
    for sample in later.iter().take_while(|sample| sample.cycle < span.end) {
        let name = all_symbols[sample.program].name_at(sample.address);
        match slices.last_mut() {
            Some((_, last)) if *last == name => continue,
            Some((cycles, _)) => cycles.end = sample.cycle,
            None => {}
        }
        slices.push((sample.cycle..span.end, name));
    }
    slices
}

/// Writes a track for each tile. It needs [`crate::Options::record_timeline`].
pub fn write_timeline(out: &mut dyn Write, machine: &Machine) -> io::Result<()> {
    let all_symbols = super::all_symbols(machine);
    let title =
        json!({ "ph": "M", "pid": 1, "name": "process_name", "args": { "name": machine.programs[0].name } });
    write!(out, "{{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n{title}")?;
    let mut add = |event: Value| write!(out, ",\n{event}");
    for (tile, log) in machine.tiles.iter().map(|tile| tile.log.closed(machine.now)).enumerate() {
        let Some((last, _)) = log.spans.last() else { continue };
        let (x, y) = mesh::coordinates(tile);
        add(
            json!({ "ph": "M", "pid": 1, "tid": tile + 1, "name": "thread_name", "args": { "name": format!("tile {tile:02} ({x}, {y})") } }),
        )?;
        for (span, activity) in &log.spans {
            match activity {
                Activity::Running { thread } => {
                    add(slice(machine, tile, span, "running", &format!("thread {thread}")))?;
                    for (cycles, name) in functions(&log, span, &all_symbols) {
                        add(slice(machine, tile, &cycles, "function", name))?;
                    }
                }
                Activity::Waiting { cause, .. } => {
                    add(slice(machine, tile, span, "waiting", &format!("waiting for {cause}")))?
                }
                Activity::Idle => {}
            }
        }
        if log.is_full() {
            add(slice(
                machine,
                tile,
                &(last.end..machine.now.max(last.end)),
                "limit",
                "not recorded: the track is full",
            ))?;
        }
    }
    writeln!(out, "\n]}}")
}
