//! `tile-cc`: a C compiler's command line in front of clang, `tilec` and the built-in linker.

mod arguments;
mod compile;
mod headers;
mod link;
mod sysroot;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use tilec::command_line::{report, write_output};
use tilec_diagnostics::{Diagnostic, Severity};

use arguments::{Arguments, Goal};
use compile::{Compiler, Language};

const HELP: &str = "\
Compiles C for TILE64 with clang and tilec, and links static executables.

Usage: tile-cc [OPTIONS] FILE...
       tile-cc --build-sysroot --sysroot=DIR [ARCHIVE...]
       tile-cc --build-newlib --sysroot=DIR [SOURCE]

Options:
  -c, -S, -E        Stop at an object, at assembly, or after preprocessing
  -o FILE           Write to this file
  -O0 ... -O3       Optimize (default -O0)
  -mcpu=CPU         tile64 (default) or tilepro
  -fPIC             Make position-independent code
  -lNAME, -LDIR     Link libNAME.a, and look for it in DIR
  --sysroot=DIR     Use this C library, not the small built-in one
  --build-sysroot   Build the libraries for Linux into the sysroot
  --build-newlib    Build a smaller C library into the sysroot
  -Xtilec OPTION    Pass an option to tilec
  -v                Show the commands
  @FILE             Read more arguments from a file

Other options, such as -I, -D, -M* and -W*, go to clang. TILE_CLANG chooses which.
";

/// Why the run ends early.
enum Stop {
    Error(Diagnostic),
    /// Another program has printed its own message.
    Reported,
}

impl From<Diagnostic> for Stop {
    fn from(error: Diagnostic) -> Self {
        Self::Error(error)
    }
}

type Result<T> = std::result::Result<T, Stop>;

fn failure(message: impl Into<String>) -> Stop {
    Diagnostic::error(message).into()
}

fn main() -> ExitCode {
    let arguments = match Arguments::parse(std::env::args_os().skip(1)).and_then(check) {
        Ok(arguments) => arguments,
        Err(message) => {
            report(Diagnostic::error(message));
            return ExitCode::from(2);
        }
    };
    match run(&arguments) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Error(error)) => report(error),
        Err(Stop::Reported) => {}
    }
    ExitCode::FAILURE
}

fn check(arguments: Arguments) -> std::result::Result<Arguments, String> {
    let count = arguments.files().count();
    if count == 0 && !is_question(&arguments) && !sysroot::is_requested(&arguments) {
        Err("there are no input files; see --help".to_owned())
    } else if count > 1 && arguments.output.is_some() && arguments.goal != Goal::Executable {
        Err("-o names one file, but each input makes its own".to_owned())
    } else {
        Ok(arguments)
    }
}

/// Whether the command only asks about the compiler, as build systems do.
fn is_question(arguments: &Arguments) -> bool {
    let is_for_clang =
        |word: &String| word.trim_start_matches('-').starts_with("print-") || word == "-dumpversion";
    ["--help", "--version", "-dumpmachine"].iter().any(|option| arguments.has(option))
        || arguments.for_clang.iter().any(is_for_clang)
        || (arguments.has("-v") && arguments.inputs.is_empty())
}

fn run(arguments: &Arguments) -> Result<()> {
    let scratch =
        tempfile::tempdir().map_err(|error| failure(format!("cannot make a temporary folder: {error}")))?;
    let compiler = Compiler { arguments, scratch: scratch.path() };
    if is_question(arguments) {
        return answer(&compiler);
    } else if sysroot::is_requested(arguments) {
        return sysroot::build(arguments, scratch.path());
    } else if let Some(root) = arguments.sysroot.as_ref().filter(|root| !root.is_dir()) {
        return Err(failure(format!("the sysroot '{}' is not a folder", root.display())));
    }
    let extension = match arguments.goal {
        Goal::Clang => return compiler.only_clang(),
        Goal::Executable => return link::link(&compiler),
        Goal::Assembly => "s",
        Goal::Object => "o",
    };
    for (path, given) in arguments.files() {
        if let Language::Object | Language::Archive = Language::of(path, given) {
            report(Diagnostic::new(
                Severity::Warning,
                format!("'{}' is unused, since nothing is linked", path.display()),
            ));
            continue;
        }
        let output = arguments.output.clone().unwrap_or_else(|| default_output(path, extension));
        compiler.compile(path, given, &output, &output)?;
    }
    Ok(())
}

fn answer(compiler: &Compiler<'_>) -> Result<()> {
    let print = |text: &str| Ok(write_output(Path::new("-"), text.as_bytes())?);
    let arguments = compiler.arguments;
    if arguments.has("--help") {
        print(HELP)
    } else if arguments.has("-dumpmachine") {
        print("tilepro-linux-gnu\n")
    } else if arguments.has("--version") || arguments.has("-v") {
        print(concat!("tile-cc ", env!("CARGO_PKG_VERSION"), "\n"))?;
        let version =
            compile::find_clang().ok().and_then(|clang| Command::new(clang).arg("--version").output().ok());
        version.map_or(Ok(()), |version| {
            print(String::from_utf8_lossy(&version.stdout).split_inclusive('\n').next().unwrap_or_default())
        })
    } else {
        compiler.run(&mut compiler.clang(false)?)
    }
}

/// As in every C compiler, it is in the working folder, whatever the input's.
fn default_output(input: &Path, extension: &str) -> PathBuf {
    Path::new(input.file_name().unwrap_or_default()).with_extension(extension)
}
