//! `tile-sim`: links a program if it is not linked yet, runs it, and reports what it cost.

mod arguments;
mod inputs;
mod progress;

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use arguments::Arguments;
use progress::Progress;
use signal_hook::consts::SIGINT;
use tile64_sim::{Console, Ending, Executable, Machine, StartError};
use tilec::Options;
use tilec::command_line::{self, check_distinct, write_executable, write_output};
use tilec_diagnostics::Diagnostic;

/// A second Ctrl-C within this time ends even a program that handles the signal.
const INSISTENCE: Duration = Duration::from_secs(1);

fn main() -> ExitCode {
    let mut arguments: Arguments = command_line::parse();
    // Parsing respells options that have one dash, which must not happen to the program's own.
    let given: Vec<_> = std::env::args_os().collect();
    arguments.words = given[given.len() - arguments.words.len()..].to_vec();
    let checked = check(&arguments).map_err(|error| (error, 2));
    match checked.and_then(|()| run(&arguments).map_err(|error| (error, 1))) {
        Ok(status) => status.into(),
        Err((error, status)) => {
            command_line::report(error);
            ExitCode::from(status)
        }
    }
}

fn check(arguments: &Arguments) -> Result<(), Diagnostic> {
    arguments.processor().map_err(Diagnostic::error)?;
    if let Some(tile) = arguments.profile_tile.filter(|&tile| tile >= arguments.tiles) {
        return Err(Diagnostic::error(format!(
            "there is no tile {tile}; the last is {}",
            arguments.tiles - 1
        )));
    }
    check_distinct(inputs::split(&arguments.words).0, arguments.outputs())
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
        return write_executable(path, &file).map(|()| 0);
    }
    let settings = arguments.options(arguments.words[..1].iter().chain(program_arguments));
    let loaded =
        Executable::parse(file).map_err(StartError::from).and_then(|program| Machine::new(program, settings));
    let mut machine = loaded.map_err(|error| match error {
        StartError::Load(_) => Diagnostic::error(format!("{}: {error}", files[0].display())),
        StartError::Directory(..) => Diagnostic::error(error.to_string()),
    })?;
    let unwritten = |error| Diagnostic::error(format!("cannot write: {error}"));
    let is_interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGINT, Arc::clone(&is_interrupted)).expect("SIGINT can have a handler");
    let is_interrupted = || is_interrupted.swap(false, Ordering::Relaxed);
    let ending = match &arguments.debug {
        Some(commands) => debug(&mut machine, commands.as_deref(), &is_interrupted)?,
        None => simulate(&mut machine, arguments, &is_interrupted).map_err(unwritten)?,
    };
    report(&machine, &ending, arguments).map_err(unwritten)?;
    save(&machine, arguments.callgrind.as_deref(), tile64_sim::write_callgrind)?;
    save(&machine, arguments.timeline.as_deref(), tile64_sim::write_timeline)?;
    save(&machine, arguments.heat_map.as_deref(), tile64_sim::write_heat_map)?;
    Ok(ending.status())
}

fn debug(
    machine: &mut Machine,
    commands: Option<&Path>,
    is_interrupted: &dyn Fn() -> bool,
) -> Result<Ending, Diagnostic> {
    let input: &mut dyn BufRead = match commands {
        Some(path) => &mut io::Cursor::new(inputs::read_bytes(path)?),
        None => &mut io::stdin().lock(),
    };
    let is_interactive = commands.is_none() && io::stdin().is_terminal();
    let console = Console { input, output: &mut io::stdout(), is_interactive, is_interrupted };
    tile64_sim::debug(machine, console)
        .map_err(|error| Diagnostic::error(format!("the debugger cannot go on: {error}")))
}

fn simulate(
    machine: &mut Machine,
    arguments: &Arguments,
    is_interrupted: &dyn Fn() -> bool,
) -> io::Result<Ending> {
    let mut last_interrupt = None;
    let mut pass_on_interrupt = |machine: &mut Machine| {
        if is_interrupted() {
            machine.interrupt(
                last_interrupt.replace(Instant::now()).is_some_and(|last| last.elapsed() < INSISTENCE),
            );
        }
    };
    if arguments.trace {
        return tile64_sim::run_traced(&mut io::stderr(), machine, &mut pass_on_interrupt);
    }
    let progress = if arguments.no_progress { None } else { Progress::new(machine, arguments.max_cycles) };
    loop {
        if let Some(ending) = machine.advance() {
            return Ok(ending);
        }
        pass_on_interrupt(machine);
        progress.iter().for_each(|progress| progress.update(machine));
    }
}

fn report(machine: &Machine, ending: &Ending, arguments: &Arguments) -> io::Result<()> {
    let mut out = BufWriter::new(io::stderr().lock());
    // The debugger has told of a trap already.
    if let (Ending::Trapped(trap), None) = (ending, &arguments.debug) {
        tile64_sim::write_trap(&mut out, trap, machine)?;
    }
    if let Some(names) = &arguments.profile {
        tile64_sim::write_profile(&mut out, machine, names, arguments.profile_tile)?;
    }
    if arguments.stats {
        tile64_sim::write_statistics(&mut out, machine)?;
    }
    out.flush()
}

fn save(
    machine: &Machine,
    path: Option<&Path>,
    write: fn(&mut dyn Write, &Machine) -> io::Result<()>,
) -> Result<(), Diagnostic> {
    let (Some(path), mut bytes) = (path, Vec::new()) else { return Ok(()) };
    write(&mut bytes, machine).expect("writing to a vector succeeds");
    write_output(path, &bytes)
}
