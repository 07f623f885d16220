//! Runs static Linux executables on a simulated TILE64 chip, and counts their cycles.
//!
//! The simulator shares the generated decoder with the compiler and nothing else: what each
//! instruction means is written here a second time, so that one misreading of the instruction set
//! cannot confirm itself.
//!
//! A [`Machine`] has four parts. `cpu` runs one thread's bundles. `memory` holds frames and address spaces.
//! `chip` has the tiles, their turns, the network and the caches. `linux` serves the system calls.

mod chip;
mod cpu;
mod debugger;
mod executable;
mod linux;
mod machine;
mod memory;
mod options;
mod profile;
mod report;
mod symbols;
mod table;
mod trap;
mod watch;

pub use cpu::calls::Call;
pub use debugger::{Console, debug};
pub use executable::{Executable, LoadError};
pub use machine::{Ending, Machine, StartError, ThreadState};
pub use options::{MEMORY_LIMIT, Options, Processor, Streams, TILES};
pub use profile::{Counts, Totals};
pub use report::{
    run_traced, write_callgrind, write_heat_map, write_profile, write_statistics, write_timeline, write_trap,
};
pub use trap::{Access, Backtrace, Fault, Trap};
pub use watch::Step;

/// What a finished run left behind.
#[derive(Clone, Debug)]
pub struct Run {
    /// How the program ended.
    pub ending: Ending,
    /// What it cost.
    pub counts: Counts,
    /// What it wrote to standard output.
    pub stdout: Vec<u8>,
    /// What it wrote to standard error, followed by the report of its trap if it had one.
    pub stderr: Vec<u8>,
}

/// Runs an ELF executable with no arguments, no input and no files, for at most `max_cycles`.
pub fn run_captured(elf: &[u8], max_cycles: u64) -> Result<Run, StartError> {
    let mut machine =
        Machine::new(Executable::parse(elf.to_vec())?, Options { max_cycles, ..Options::default() })?;
    let ending = machine.run();
    let [stdout, mut stderr] = machine.take_output();
    if let Ending::Trapped(trap) = &ending {
        write_trap(&mut stderr, trap, &machine).expect("writing to a vector succeeds");
    }
    Ok(Run { ending, counts: machine.totals().counts, stdout, stderr })
}
