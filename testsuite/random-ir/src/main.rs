//! `random-ir`: compares many random programs with the reference interpreter.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use clap::Parser;
use rayon::prelude::*;
use tilec_random_ir::{Architecture, Configuration, Dialect, Program, Tools, reduce};

/// Compiles and runs random programs, and compares each with the reference interpreter.
///
/// Seeds take turns through every level, aggregate strategy, processor and relocation model.
#[derive(Parser)]
#[command(name = "random-ir")]
struct Arguments {
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many programs to try
    #[arg(long, default_value_t = 1000)]
    count: u64,
    /// The machine to write programs for
    #[arg(long, value_enum, default_value_t)]
    target: Architecture,
    /// Throw exceptions, which needs a linker with a C++ library
    #[arg(long)]
    throw: bool,
    /// Compile with this command, and not with the compiler that is built in
    #[arg(long, value_name = "COMMAND")]
    tilec: Option<String>,
    /// Link with this command (default for riscv64: `riscv64-linux-gnu-g++ -static`)
    #[arg(long, value_name = "COMMAND")]
    link: Option<String>,
    /// Run with this command, which gets assembly if nothing links it (default for riscv64: `qemu-riscv64`)
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// Try each program under every configuration
    #[arg(long)]
    all_configurations: bool,
    /// Use only this optimization level
    #[arg(short = 'O', value_parser = ["0", "1", "2", "3"])]
    level: Option<String>,
    /// Verify the machine IR after each pass
    #[arg(long)]
    verify_each: bool,
    /// Write failing programs to this folder
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    /// Shrink the programs that are kept
    #[arg(long, requires = "keep")]
    reduce: bool,
    /// How many failures of one kind to show and keep
    #[arg(long, value_name = "N", default_value_t = 3)]
    examples: usize,
    /// Print the programs instead of trying them
    #[arg(long)]
    print: bool,
    /// The number of threads (default: one for each core)
    #[arg(short = 'j', value_name = "N", default_value_t = 0, hide_default_value = true)]
    threads: usize,
}

impl Arguments {
    fn tools(&self) -> Result<Tools, String> {
        let (link, run) = match self.target {
            Architecture::Tile => ("", ""),
            Architecture::Riscv64 => ("riscv64-linux-gnu-g++ -static", "qemu-riscv64"),
        };
        let words = |command: &Option<String>, default: &str| -> Vec<String> {
            command.as_deref().unwrap_or(default).split_whitespace().map(str::to_owned).collect()
        };
        let tools = Tools {
            compile: words(&self.tilec, ""),
            link: words(&self.link, link),
            run: words(&self.run, run),
        };
        if tools.run.is_empty() && !tools.link.is_empty() {
            return Err("`--link` needs `--run`".into());
        }
        if self.throw && tools.link.is_empty() && !self.print {
            return Err("`--throw` needs `--link`, with a command such as `tile-c++ --sysroot=DIR`".into());
        }
        for command in [&tools.compile, &tools.link, &tools.run].into_iter().filter(|_| !self.print) {
            if let Some(program) = command.first() {
                let started = std::process::Command::new(program).arg("--version").output();
                started.map_err(|error| format!("skipped: cannot run `{program}`: {error}"))?;
            }
        }
        Ok(tools)
    }
}

/// How many failures there have been of each kind.
type Tally = Mutex<BTreeMap<String, usize>>;

fn count(tally: &Tally, kind: String) -> usize {
    *tally
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .entry(kind)
        .and_modify(|count| *count += 1)
        .or_insert(1)
}

fn try_seed(
    seed: u64,
    configurations: &[Configuration],
    arguments: &Arguments,
    tools: &Tools,
    tally: &Tally,
) -> std::io::Result<()> {
    let program =
        match Program::generate(seed, Dialect { machine: arguments.target, throws: arguments.throw }) {
            Ok(program) => program,
            Err(error) => {
                count(tally, "generate".into());
                println!("seed {seed}: {error}");
                return Ok(());
            }
        };
    if arguments.print {
        print!("{}", program.text);
        return Ok(());
    }
    let turn = (seed % configurations.len() as u64) as usize;
    let chosen = if arguments.all_configurations { configurations } else { &configurations[turn..=turn] };
    let found = chosen
        .iter()
        .find_map(|configuration| Some((configuration, tools.check(&program, configuration).err()?)));
    let Some((configuration, failure)) =
        found.filter(|(_, failure)| count(tally, failure.kind()) <= arguments.examples)
    else {
        return Ok(());
    };
    println!("seed {seed}, {configuration}: {failure}");
    let Some(folder) = &arguments.keep else { return Ok(()) };
    let text = if arguments.reduce { reduce(&program, tools, configuration, &failure) } else { program.text };
    std::fs::create_dir_all(folder)?;
    std::fs::write(folder.join(format!("{seed}.ll")), format!("; {configuration}\n{text}"))
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let arguments = Arguments::parse();
    rayon::ThreadPoolBuilder::new().num_threads(arguments.threads).build_global()?;
    let tools = match arguments.tools() {
        Ok(tools) => tools,
        Err(problem) => {
            eprintln!("{problem}");
            return Ok(ExitCode::FAILURE);
        }
    };
    let mut configurations = Configuration::all(arguments.target);
    configurations.retain(|configuration| {
        arguments.level.as_ref().is_none_or(|level| configuration.level().name() == level)
    });
    configurations.iter_mut().for_each(|configuration| configuration.verify_each = arguments.verify_each);

    let (tally, seeds) = (Tally::default(), arguments.seed..arguments.seed.saturating_add(arguments.count));
    seeds.into_par_iter().try_for_each(|seed| try_seed(seed, &configurations, &arguments, &tools, &tally))?;
    let tally = tally.into_inner()?;
    tally.iter().for_each(|(kind, count)| println!("{count:>7}  {kind}"));
    if !arguments.print {
        println!(
            "{} of {} programs agree",
            arguments.count - tally.values().sum::<usize>() as u64,
            arguments.count
        );
    }
    Ok(if tally.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
