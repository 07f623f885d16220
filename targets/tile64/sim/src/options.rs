//! What the machine is like, and what a program on it may reach.

use std::path::PathBuf;

/// The number of tiles on the chip.
pub const TILES: usize = 64;
/// The most memory that can be simulated, in MiB.
pub const MEMORY_LIMIT: u32 = 4095;

/// A member of the family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Processor {
    /// The first chip.
    Tile64,
    /// Its successor, with twenty more instructions and coherent caching of shared data.
    TilePro,
}

/// Where the standard streams lead.
#[derive(Clone, Debug)]
pub enum Streams {
    /// To those of the simulator.
    Host,
    /// To those of the simulator, but for an empty input.
    HostOutput,
    /// To memory. See [`crate::Machine::take_output`].
    Captured {
        /// What the program will read.
        input: Vec<u8>,
    },
}

/// The settings of a run. By default a program reaches nothing of the host.
#[derive(Clone, Debug)]
pub struct Options {
    /// The program's arguments, of which the first is its own name.
    pub arguments: Vec<Vec<u8>>,
    /// Its environment, as `NAME=VALUE`.
    pub environment: Vec<Vec<u8>>,
    /// Its standard streams.
    pub streams: Streams,
    /// The directories that it may use, with all that lies under them.
    pub directories: Vec<PathBuf>,
    /// The chip, if it is not the one that the executable names.
    pub processor: Option<Processor>,
    /// How many tiles there are, from 1 to [`TILES`].
    pub tiles: usize,
    /// The cycles in a microsecond of the program's clocks.
    pub megahertz: u32,
    /// Picks the interleaving of threads, and the random numbers.
    pub seed: u64,
    /// Whether caches and memory take time.
    pub caches: bool,
    /// Whether a misaligned load or store works, as under a board's kernel, instead of trapping.
    pub emulates_misaligned: bool,
    /// The time of day at which the run starts, in seconds since 1970.
    pub date: u32,
    /// The run ends with a trap at this cycle.
    pub max_cycles: u64,
    /// The memory that all processes together may touch, in MiB, up to [`MEMORY_LIMIT`].
    pub max_memory: u32,
    /// Whether each system call is listed on standard error.
    pub list_system_calls: bool,
    /// Whether to keep the call graph, and the registers of each call in progress.
    pub record_calls: bool,
    /// Whether to keep what each tile did when.
    pub record_timeline: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            arguments: vec![b"program".to_vec()],
            environment: Vec::new(),
            streams: Streams::Captured { input: Vec::new() },
            directories: Vec::new(),
            processor: None,
            tiles: TILES,
            megahertz: 700,
            seed: 0,
            caches: false,
            emulates_misaligned: false,
            // The first second of 2026.
            date: 1_767_225_600,
            max_cycles: u64::MAX,
            max_memory: 3072,
            list_system_calls: false,
            record_calls: false,
            record_timeline: false,
        }
    }
}
