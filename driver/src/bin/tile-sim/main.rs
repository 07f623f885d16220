//! `tile-sim`: links a program if it is not linked yet, runs it, and reports what it cost.

mod inputs;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tile64_sim::{Ending, Executable, HostConsole, Process, write_profile, write_trace_line, write_trap};
use tilec::command_line::{self, write_output};
use tilec::{OptLevel, Options};
use tilec_diagnostics::Diagnostic;

/// Runs a program on one simulated TILE64 core, and exits as it does: with 128 + signal on a trap.
#[derive(Parser)]
#[command(name = "tile-sim", version)]
struct Arguments {
    /// End standard error with the counts of cycles, bundles, instructions, stalls and mispredictions
    #[arg(long)]
    stats: bool,
    /// Print each bundle as it runs, with its cycle and its results
    #[arg(long)]
    trace: bool,
    /// Print the cycles of each function, and of each bundle in those that take 1% or are named
    #[arg(long, value_name = "FUNCTION,...", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    profile: Option<Vec<String>>,
    /// Stop the program after this many cycles, with status 152
    #[arg(long, value_name = "N")]
    max_cycles: Option<u64>,
    /// List the code of each input instead of running it
    #[arg(short, long)]
    disassemble: bool,
    /// Write the linked executable to this file instead of running it
    #[arg(short, value_name = "FILE", conflicts_with = "disassemble")]
    output: Option<PathBuf>,
    /// How hard to optimize .ll files
    #[arg(short = 'O', default_value = "2", value_parser = command_line::levels())]
    level: OptLevel,
    /// The processor to compile .ll files for [default: tile64]
    #[arg(long, value_name = "CPU")]
    mcpu: Option<String>,
    /// A static executable, or .ll, .s, .o and .a files to link; then the program's own arguments
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    words: Vec<OsString>,
}

fn main() -> ExitCode {
    let mut arguments: Arguments = command_line::parse();
    // Parsing respells options that have one dash, which must not happen to the program's own.
    let given: Vec<_> = std::env::args_os().collect();
    arguments.words = given[given.len() - arguments.words.len()..].to_vec();
    match run(&arguments) {
        Ok(status) => status.into(),
        Err(error) => {
            command_line::report(error);
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result<u8, Diagnostic> {
    let (files, program_arguments) = inputs::split(&arguments.words);
    let mut options = Options::default();
    options.level = arguments.level;
    options.cpu = arguments.mcpu.clone().unwrap_or(options.cpu);
    if arguments.disassemble {
        let listings =
            files.iter().map(|path| inputs::listing(path, &options)).collect::<Result<Vec<_>, _>>()?;
        return write_output("-".as_ref(), listings.join("\n").as_bytes()).map(|()| 0);
    }
    let file = inputs::executable(&files, &options)?;
    if let Some(path) = &arguments.output {
        return write_output(path, &file).map(|()| 0);
    }
    let name = files[0].to_string_lossy();
    let refused = |error| Diagnostic::error(format!("{name}: {error}"));
    let executable = Executable::parse(&file).map_err(refused)?;
    let words: Vec<_> =
        arguments.words[..1].iter().chain(program_arguments).map(|word| word.as_encoded_bytes()).collect();
    let mut process = Process::new(&executable, &words).map_err(refused)?;
    simulate(&mut process, &executable, arguments)
        .map_err(|error| Diagnostic::error(format!("cannot write: {error}")))
}

fn simulate(process: &mut Process, executable: &Executable<'_>, arguments: &Arguments) -> io::Result<u8> {
    let max_cycles = arguments.max_cycles.unwrap_or(u64::MAX);
    let ending = if arguments.trace {
        trace(process, executable, max_cycles)?
    } else {
        process.run(&mut HostConsole, max_cycles)
    };
    let mut report = BufWriter::new(io::stderr().lock());
    if let Ending::Trapped(trap) = &ending {
        write_trap(&mut report, trap, executable)?;
    }
    if let Some(names) = &arguments.profile {
        write_profile(&mut report, &process.profile(), executable, names)?;
    }
    if arguments.stats {
        writeln!(report, "{}", process.counts())?;
    }
    report.flush().map(|()| ending.status())
}

fn trace(process: &mut Process, executable: &Executable<'_>, max_cycles: u64) -> io::Result<Ending> {
    let symbols = executable.symbols();
    let mut line = Vec::new();
    loop {
        let before = (process.cycles(), process.program_counter());
        let ending = process.step(&mut HostConsole, max_cycles);
        // A bundle that traps takes no time, and the report of the trap shows it.
        if process.cycles() > before.0 {
            line.clear();
            write_trace_line(&mut line, process, before, executable, &symbols)?;
            io::stderr().write_all(&line)?;
        }
        if let Some(ending) = ending {
            return Ok(ending);
        }
    }
}
