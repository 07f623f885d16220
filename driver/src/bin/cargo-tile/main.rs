//! `cargo tile`: runs Cargo for Tile.
//!
//! rustc has no back end for Tile, so it leaves bitcode where objects would be, and our linker compiles that. Cargo
//! is given links to this program as its compiler, linker and runner, and the name of the link picks the role.

mod libc;
mod linker;
mod standard_library;
mod toolchain;

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use toolchain::{TARGET, Toolchain, specification};

const HELP: &str = "\
Builds, runs and tests Rust for Linux on TILE64.

Usage: cargo tile build|run|test|check|bench|doc [CARGO'S OPTIONS]

Programs run in tile-sim, and may use the files of their package's folder.

Variables:
  TILE_SYSROOT      The libraries that tile-cc --build-sysroot made. Required
  TILE_SIM_OPTIONS  More options for tile-sim, such as '--dir /tmp --tiles=4'
  TILE_RUST_SRC     The 'library' folder of Rust's source, if not that of the rust-src component
";
const COMMANDS: [&str; 6] = ["build", "run", "test", "check", "bench", "doc"];

fn main() -> ExitCode {
    let mut arguments = env::args_os();
    let name = PathBuf::from(arguments.next().unwrap_or_default());
    let arguments: Vec<_> = arguments.collect();
    let last_step = match name.file_name().and_then(OsStr::to_str) {
        Some("rustc") if arguments.iter().any(|word| word == "--print=cfg") => match describe(arguments) {
            Ok(description) => return print(&description),
            Err(error) => Err(error),
        },
        Some(tool @ ("rustc" | "rustdoc")) => compile(tool, arguments),
        Some("linker") => linker::command(arguments),
        Some("runner") => simulate(&arguments),
        _ => match arguments.strip_prefix(&["tile".into()]).unwrap_or(&arguments) {
            [word, ..] if word == "--help" || word == "-h" => return print(HELP),
            [word] if word == "--version" || word == "-V" => {
                return print(concat!("cargo-tile ", env!("CARGO_PKG_VERSION"), "\n"));
            }
            [command, options @ ..] if COMMANDS.iter().any(|known| command == known) => {
                cargo(command, options)
            }
            _ => {
                _ = writeln!(io::stderr(), "error: expected one of {}; see --help", COMMANDS.join(", "));
                return ExitCode::from(2);
            }
        },
    };
    let error = last_step.map_or_else(|error| error, |mut command| cannot_run(command.exec(), &command));
    _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

fn print(text: &str) -> ExitCode {
    io::stdout().write_all(text.as_bytes()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn cargo(command: &OsStr, options: &[OsString]) -> io::Result<Command> {
    let sysroot = env::var_os("TILE_SYSROOT").and_then(|folder| Path::new(&folder).canonicalize().ok());
    let sysroot = sysroot.filter(|folder| folder.join("lib/libunwind.a").is_file()).ok_or_else(|| {
        io::Error::other("set TILE_SYSROOT to a sysroot with an unwinder, from 'tile-cc --build-sysroot'")
    })?;
    let toolchain = Toolchain::prepare()?;
    standard_library::provide(&toolchain)?;
    let mut cargo = toolchain.cargo(command)?;
    cargo.args(options).env("TILE_SYSROOT", sysroot);
    Ok(cargo)
}

/// Build scripts and macros are compiled for the host, as ever.
fn compile(tool: &str, mut arguments: Vec<OsString>) -> io::Result<Command> {
    let toolchain = Toolchain::inherited()?;
    let mut command = Toolchain::real(tool)?;
    let joined = format!("--target={TARGET}");
    let target = (0..arguments.len()).find(|&at| {
        arguments[at] == *joined || arguments[at] == TARGET && at > 0 && arguments[at - 1] == "--target"
    });
    if let Some(at) = target {
        // Cargo takes only a name without an unstable flag, and rustdoc only a file.
        let mut file = OsString::from(if arguments[at] == TARGET { "" } else { "--target=" });
        file.push(specification(&toolchain.folder));
        arguments[at] = file;
        if arguments.windows(2).any(|pair| pair == ["--crate-name", "libc"]) {
            libc::substitute(&toolchain, &mut arguments)?;
        }
        // A target that rustc does not know is an unstable feature.
        command.env("RUSTC_BOOTSTRAP", "1").args(["-Zunstable-options", "--sysroot"]).arg(&toolchain.folder);
    }
    command.args(arguments);
    Ok(command)
}

/// Answers Cargo's question about a target. Told of the borrowed architecture, build scripts would pick its assembly.
fn describe(arguments: Vec<OsString>) -> io::Result<String> {
    let description = run(&mut compile("rustc", arguments)?)?;
    match description.contains("target_vendor=\"tilera\"") {
        true => Ok(description.replace("target_arch=\"arm\"", "target_arch=\"tilepro\"")),
        false => Ok(description),
    }
}

fn simulate(arguments: &[OsString]) -> io::Result<Command> {
    let options = shlex::split(&env::var("TILE_SIM_OPTIONS").unwrap_or_default());
    let mut simulator = sibling("tile-sim")?;
    simulator.arg("--dir").arg(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| ".".into()));
    simulator.args(options.ok_or_else(|| io::Error::other("a quote in TILE_SIM_OPTIONS is not closed"))?);
    simulator.args(arguments);
    Ok(simulator)
}

/// Another of the toolchain's programs.
fn sibling(name: &str) -> io::Result<Command> {
    Ok(Command::new(env::current_exe()?.canonicalize()?.with_file_name(name)))
}

/// Runs a command that must succeed, and returns what it printed.
fn run(command: &mut Command) -> io::Result<String> {
    let done = command.stderr(io::stderr()).output().map_err(|error| cannot_run(error, command))?;
    match done.status.success() {
        true => Ok(String::from_utf8_lossy(&done.stdout).into_owned()),
        false => Err(io::Error::other(format!("'{}' failed", command.get_program().display()))),
    }
}

fn cannot_run(error: io::Error, command: &Command) -> io::Error {
    io::Error::other(format!("cannot run '{}': {error}", command.get_program().display()))
}

/// The paths in a folder, in order.
fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
