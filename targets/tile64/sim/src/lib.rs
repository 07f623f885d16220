//! Runs static Linux executables on one simulated TILE64 core, and counts their cycles.
//!
//! The simulator shares the generated decoder with the compiler and nothing else: what each
//! instruction means is written here a second time, so that one misreading of the instruction set
//! cannot confirm itself.
//!
//! Straight runs of bundles are translated once into blocks of simple operations whose stalls are
//! known in advance. The tile holds registers and timing, apart from the memory it works on.

mod alu;
mod code_cache;
mod executable;
mod lanes;
mod linux;
mod memory;
mod process;
mod profile;
mod report;
mod tile;
mod translate;
mod trap;

pub use executable::{Executable, LoadError, Symbols};
pub use linux::{Captured, Console, HostConsole};
pub use process::{Ending, Process};
pub use profile::{Counts, Profile};
pub use report::{write_profile, write_trace_line, write_trap};
pub use trap::{Access, Fault, Trap};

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

/// Runs an ELF executable with no arguments and no input, for at most `max_cycles`.
pub fn run_captured(elf: &[u8], max_cycles: u64) -> Result<Run, LoadError> {
    let executable = Executable::parse(elf)?;
    let mut process = Process::new(&executable, &["program"])?;
    let mut console = Captured::default();
    let ending = process.run(&mut console, max_cycles);
    if let Ending::Trapped(trap) = &ending {
        write_trap(&mut console.stderr, trap, &executable).expect("writing to a vector succeeds");
    }
    Ok(Run { ending, counts: process.counts(), stdout: console.stdout, stderr: console.stderr })
}
