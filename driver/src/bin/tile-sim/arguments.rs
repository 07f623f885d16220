//! The command line.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use clap::builder::RangedU64ValueParser;
use clap::{Parser, value_parser};
use tile64_sim::{MEMORY_LIMIT, Options, Processor, Streams, TILES};
use tilec::OptLevel;
use tilec::command_line;

const CHIP: &str = "The chip";
const SYSTEM: &str = "What the program can reach";
const REPORTS: &str = "Reports";

/// Runs a Linux program on a simulated TILE64 chip, and exits as it does: with 128 + signal on a trap.
#[derive(Parser)]
#[command(name = "tile-sim", version)]
pub struct Arguments {
    /// Run under the debugger, with commands from standard input or from a file
    #[arg(long, value_name = "COMMANDS", require_equals = true, conflicts_with_all = ["trace", "disassemble", "output"])]
    pub debug: Option<Option<PathBuf>>,
    /// List the code of each input instead of running it
    #[arg(short, long)]
    pub disassemble: bool,
    /// Write the linked executable to this file instead of running it
    #[arg(short, value_name = "FILE", conflicts_with = "disassemble")]
    pub output: Option<PathBuf>,
    /// How hard to optimize .ll files
    #[arg(short = 'O', default_value = "2", value_parser = command_line::levels())]
    pub level: OptLevel,
    /// A static executable, or .ll, .s, .o and .a files to link; then the program's own arguments
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    pub words: Vec<OsString>,

    /// The processor to simulate and to compile for [default: compile for tile64, and run what either can]
    #[arg(long, value_name = "CPU", help_heading = CHIP)]
    pub mcpu: Option<String>,
    /// The number of tiles
    #[arg(long, value_name = "N", default_value_t = TILES, help_heading = CHIP)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=TILES as u64))]
    pub tiles: usize,
    /// The speed of the chip, which tells how many cycles the program's seconds have
    #[arg(long, value_name = "N", default_value_t = Options::default().megahertz, help_heading = CHIP)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000))]
    mhz: u32,
    /// Pick another interleaving of threads, and other random numbers
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = CHIP)]
    seed: u64,
    /// Count the time that caches and memory take
    #[arg(long, help_heading = CHIP)]
    caches: bool,
    /// Let misaligned loads and stores work, as a board's kernel does, instead of trapping
    #[arg(long, help_heading = CHIP)]
    emulate_misaligned: bool,
    /// Stop the program after this many cycles, with status 152
    #[arg(long, value_name = "N", help_heading = CHIP)]
    pub max_cycles: Option<u64>,
    /// The memory that all processes together may touch
    #[arg(long, value_name = "MIB", default_value_t = Options::default().max_memory, help_heading = CHIP)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MEMORY_LIMIT)))]
    max_memory: u32,

    /// Let the program use what lies under this directory, by the host's own paths
    #[arg(long = "dir", value_name = "DIR", help_heading = SYSTEM)]
    directories: Vec<PathBuf>,
    /// Set a variable in the program's environment
    #[arg(long = "env", value_name = "NAME=VALUE", value_parser = variable, help_heading = SYSTEM)]
    variables: Vec<(OsString, OsString)>,
    /// Pass on none of the simulator's own environment
    #[arg(long, help_heading = SYSTEM)]
    clear_env: bool,
    /// The time at which the run starts: seconds since 1970, or "now" [default: the start of 2026]
    #[arg(long, value_name = "SECONDS", value_parser = date, help_heading = SYSTEM)]
    date: Option<u32>,

    /// End standard error with the counts of cycles, bundles, instructions, stalls and mispredictions
    #[arg(long, help_heading = REPORTS)]
    pub stats: bool,
    /// Print the cycles of each function, line and call, and of each bundle in functions that take 1% or are named
    #[arg(long, value_name = "FUNCTION,...", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    #[arg(help_heading = REPORTS)]
    pub profile: Option<Vec<String>>,
    /// Profile only what ran on this tile
    #[arg(long, value_name = "N", requires = "profile", help_heading = REPORTS)]
    pub profile_tile: Option<usize>,
    /// Write the profile for KCachegrind
    #[arg(long, value_name = "FILE", help_heading = REPORTS)]
    pub callgrind: Option<PathBuf>,
    /// Write what each tile did when, for Perfetto
    #[arg(long, value_name = "FILE", help_heading = REPORTS)]
    pub timeline: Option<PathBuf>,
    /// Write an HTML page with a heat map of the mesh
    #[arg(long, value_name = "FILE", help_heading = REPORTS)]
    pub heat_map: Option<PathBuf>,
    /// Print each bundle as it runs, with its cycle and its results
    #[arg(long, help_heading = REPORTS)]
    pub trace: bool,
    /// Print each system call and signal
    #[arg(long, help_heading = REPORTS)]
    strace: bool,
    /// Show no progress on a terminal
    #[arg(long, help_heading = REPORTS)]
    pub no_progress: bool,
}

fn variable(text: &str) -> Result<(OsString, OsString), &'static str> {
    let (name, value) =
        text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or("expected NAME=VALUE")?;
    Ok((name.into(), value.into()))
}

fn date(text: &str) -> Result<u32, &'static str> {
    let now = || SystemTime::UNIX_EPOCH.elapsed().ok().map(|time| time.as_secs());
    let seconds = if text == "now" { now() } else { text.parse().ok() };
    let seconds = seconds.filter(|&seconds| seconds <= i32::MAX as u64);
    seconds.map(|seconds| seconds as u32).ok_or("expected \"now\", or seconds from 1970 up to January 2038")
}

impl Arguments {
    pub fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.output, &self.callgrind, &self.timeline, &self.heat_map]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
    }

    pub fn processor(&self) -> Result<Option<Processor>, String> {
        match self.mcpu.as_deref() {
            None => Ok(None),
            Some("tile64") => Ok(Some(Processor::Tile64)),
            Some("tilepro") => Ok(Some(Processor::TilePro)),
            Some(other) => Err(format!("unknown processor '{other}'; there are tile64 and tilepro")),
        }
    }

    /// The settings of a run whose program gets `words`.
    pub fn options<'a>(&self, words: impl Iterator<Item = &'a OsString>) -> Options {
        let inherited = std::env::vars_os().filter(|_| !self.clear_env);
        let environment: BTreeMap<_, _> = inherited.chain(self.variables.iter().cloned()).collect();
        let assignment = |(name, value): (OsString, OsString)| {
            [name.as_encoded_bytes(), value.as_encoded_bytes()].join(&b'=')
        };
        // A terminal gives a line at a time, so the program and the debugger can share one.
        let debugger_has_input = self.debug == Some(None) && !io::stdin().is_terminal();
        let defaults = Options::default();
        Options {
            arguments: words.map(|word| word.as_encoded_bytes().to_vec()).collect(),
            environment: environment.into_iter().map(assignment).collect(),
            streams: if debugger_has_input { Streams::HostOutput } else { Streams::Host },
            directories: self.directories.clone(),
            processor: self.processor().ok().flatten(),
            tiles: self.tiles,
            megahertz: self.mhz,
            seed: self.seed,
            caches: self.caches,
            emulates_misaligned: self.emulate_misaligned,
            date: self.date.unwrap_or(defaults.date),
            max_cycles: self.max_cycles.unwrap_or(defaults.max_cycles),
            max_memory: self.max_memory,
            list_system_calls: self.strace,
            record_calls: self.profile.is_some() || self.callgrind.is_some() || self.debug.is_some(),
            record_timeline: self.timeline.is_some(),
        }
    }
}
