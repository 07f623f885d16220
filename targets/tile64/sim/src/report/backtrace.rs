//! Traps, and where threads are.

use std::io::{self, Write};

use tile64_isa::BUNDLE_BYTES;

use crate::machine::Machine;
use crate::symbols::Symbols;
use crate::trap::{Backtrace, Trap};

/// A longer backtrace loses its middle.
const BACKTRACE_LIMIT: usize = 24;

/// Writes what went wrong, the bundle that failed, and the backtraces.
pub fn write_trap(out: &mut dyn Write, trap: &Trap, machine: &Machine) -> io::Result<()> {
    let all_symbols = super::all_symbols(machine);
    write!(out, "trap: {}", trap.fault)?;
    if let [only] = &trap.threads[..] {
        let (symbols, address) = (&all_symbols[only.program], only.address);
        writeln!(out, ", at {address:#010x} in {}", symbols.describe(address))?;
        if symbols.executable.word_at(address).is_some() && address.is_multiple_of(BUNDLE_BYTES) {
            writeln!(out, "    {}", super::disassemble(symbols, address))?;
        }
    } else {
        writeln!(out)?;
    }
    for thread in &trap.threads {
        if machine.threads.len() > 1 || thread.waits_for.is_some() {
            writeln!(out, "{}", heading(thread))?;
        }
        write_backtrace(out, thread, &all_symbols[thread.program])?;
    }
    Ok(())
}

pub(crate) fn heading(thread: &Backtrace) -> String {
    let Backtrace { thread: id, process, tile, waits_for, .. } = thread;
    let state = waits_for.as_ref().map_or("running".to_owned(), |cause| format!("waiting for {cause}"));
    format!("thread {id} of process {process} on tile {tile}, {state}")
}

pub(crate) fn write_backtrace(
    out: &mut dyn Write,
    thread: &Backtrace,
    symbols: &Symbols<'_>,
) -> io::Result<()> {
    let skipped = BACKTRACE_LIMIT / 2..(thread.callers.len() + 1).saturating_sub(BACKTRACE_LIMIT / 2);
    for (depth, &address) in [thread.address].iter().chain(&thread.callers).enumerate() {
        if !skipped.contains(&depth) {
            write_frame(out, depth, address, symbols)?;
        } else if depth == skipped.start {
            writeln!(out, "  ... {} more calls", skipped.len())?;
        }
    }
    Ok(())
}

pub(crate) fn write_frame(
    out: &mut dyn Write,
    depth: usize,
    address: u32,
    symbols: &Symbols<'_>,
) -> io::Result<()> {
    let mut lead = format!("#{depth:<2} {address:#010x}");
    for scope in symbols.scopes_at(address) {
        let place = scope.line.map(|line| format!(" at {line}")).unwrap_or_default();
        match scope.inlined {
            Some(name) => writeln!(out, "  {lead} {name}{place}, inlined into")?,
            None => writeln!(out, "  {lead} {}{place}", symbols.describe(address))?,
        }
        lead = " ".repeat(lead.len());
    }
    Ok(())
}
