//! `tile-cc`: a C compiler's command line in front of clang, `tilec` and a linker.

mod arguments;
mod cache;
mod clang;
mod compile;
mod dialect;
mod language;
mod link;
mod messages;
mod profile;
mod questions;
mod scratch;
mod sysroot;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use tilec::command_line::{check_distinct, report};
use tilec_diagnostics::{Diagnostic, Severity};

use arguments::{Arguments, Goal};
use compile::Compiler;
use language::{Language, Unit};

/// Why the run ends early.
enum Stop {
    Error(Diagnostic),
    /// The command line is wrong.
    Usage(Diagnostic),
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

fn usage(message: impl Into<String>) -> Stop {
    Stop::Usage(Diagnostic::error(message))
}

fn warn(message: impl Into<String>) {
    report(Diagnostic::new(Severity::Warning, message));
}

fn main() -> ExitCode {
    let (error, status) = match Arguments::parse(std::env::args_os()).and_then(|arguments| run(&arguments)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Reported) => return ExitCode::FAILURE,
        Err(Stop::Error(error)) => (error, 1),
        Err(Stop::Usage(error)) => (error, 2),
    };
    report(error);
    ExitCode::from(status)
}

fn run(arguments: &Arguments) -> Result<()> {
    let scratch = scratch::Scratch::new()?;
    let compiler = Compiler::new(arguments, &scratch);
    if let Some(answered) = questions::answer(&compiler) {
        return answered;
    } else if sysroot::is_requested(arguments) {
        if arguments.has("--build-sysroot") {
            install_cxx_name()?;
        }
        return sysroot::build(arguments, scratch.path());
    }
    check(arguments)?;
    arguments.warnings.iter().for_each(warn);
    compiler.check_unused_options()?;
    match arguments.goal {
        Goal::Clang => compiler.only_clang(),
        Goal::Executable if arguments.units().all(|unit| unit.language != Language::Header) => {
            link::link(&compiler)
        }
        _ => arguments.units().try_for_each(|unit| match unit.language {
            Language::Linked => {
                warn(format!("'{}' is unused, since nothing is linked", unit.path.display()));
                Ok(())
            }
            _ => {
                let output = output_for(unit, arguments);
                compiler.compile(unit, &output, &output)
            }
        }),
    }
}

fn check(arguments: &Arguments) -> Result<()> {
    let count = arguments.files().count();
    // A distcc server gets preprocessed files, and may not have the sysroot.
    let is_remote = arguments.goal != Goal::Executable
        && arguments.units().all(|unit| unit.language == Language::Preprocessed);
    if count == 0 && (arguments.goal != Goal::Executable || arguments.inputs.is_empty()) {
        return Err(usage("there are no input files; see --help"));
    } else if count > 1 && arguments.output.is_some() && arguments.goal != Goal::Executable {
        return Err(usage("-o names one file, but each input makes its own"));
    } else if let Some(root) = arguments.sysroot.as_ref().filter(|root| !root.is_dir() && !is_remote) {
        return Err(failure(format!("the sysroot '{}' is not a folder", root.display())));
    }
    let mut outputs: Vec<PathBuf> = match arguments.goal {
        Goal::Clang => arguments.output.iter().cloned().collect(),
        Goal::Executable => vec![link::output(arguments).to_owned()],
        _ => {
            let sources = arguments.units().filter(|unit| unit.language != Language::Linked);
            sources.map(|unit| output_for(unit, arguments)).collect()
        }
    };
    let saved =
        arguments.units().filter(|unit| unit.language == Language::Source && arguments.has("-save-temps"));
    outputs.extend(saved.map(|unit| unit.default_output("ll")));
    let rules = arguments.values("-MF").map(Path::new);
    let included = arguments.values("-include").chain(arguments.values("-imacros")).map(Path::new);
    let inputs = arguments.files().map(|(path, _)| path).chain(included);
    let inputs = inputs.chain(arguments.response_files.iter().map(Path::new));
    check_distinct(inputs, outputs.iter().map(PathBuf::as_path).chain(rules)).map_err(Stop::Usage)
}

fn output_for(unit: Unit<'_>, arguments: &Arguments) -> PathBuf {
    arguments.output.clone().unwrap_or_else(|| match arguments.goal {
        _ if unit.language == Language::Header => unit.path.with_added_extension("gch"),
        Goal::Ir => unit.default_output("ll"),
        Goal::Assembly => unit.default_output("s"),
        _ => unit.default_output("o"),
    })
}

/// Cargo cannot build a program with `+` in its name, so `tile-c++` is a link, made with the C++ library.
fn install_cxx_name() -> Result<()> {
    let own = compile::own_path()?;
    let link = own.with_file_name("tile-c++");
    if !link.exists()
        && let Err(error) = std::os::unix::fs::symlink(own.file_name().unwrap_or_default(), &link)
    {
        warn(format!("cannot make '{}': {error}; 'tile-cc --driver-mode=g++' does the same", link.display()));
    }
    Ok(())
}
