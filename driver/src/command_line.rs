//! What the programs share: LLVM's spelling of options, and reading and writing files safely.

mod output;

use std::ffi::OsString;
use std::fmt::Display;
use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches, value_parser};
use clap_complete::Shell;
use tilec_diagnostics::{Diagnostic, Source};
use tilec_mir::OptLevel;

pub use self::output::{check_distinct, write_executable, write_output};

/// Parses the command line as [`matches()`] does.
pub fn parse<T: CommandFactory + FromArgMatches>() -> T {
    T::from_arg_matches(&matches(T::command())).unwrap_or_else(|error| error.exit())
}

/// Parses the command line, on which a long option may have one dash. It also serves `--completions`.
pub fn matches(command: Command) -> ArgMatches {
    let completions = Arg::new("completions").long("completions").value_name("SHELL").exclusive(true);
    let help = "Print a script that makes a shell complete these options";
    let mut command = command.arg(completions.value_parser(value_parser!(Shell)).help(help));
    command.build();
    let is_long = |word: &str| {
        let name = word.split('=').next().unwrap_or_default();
        command.get_arguments().any(|argument| {
            argument.get_long() == Some(name)
                || argument.get_all_aliases().is_some_and(|aliases| aliases.contains(&name))
        })
    };
    let mut words: Vec<OsString> = std::env::args_os().collect();
    for word in words.iter_mut().skip(1).take_while(|word| *word != "--") {
        if word.to_string_lossy().strip_prefix('-').is_some_and(is_long) {
            *word = OsString::from_iter(["-".as_ref(), word.as_os_str()]);
        }
    }
    let matches = command.try_get_matches_from_mut(words).unwrap_or_else(|error| error.exit());
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(shell, &mut command, name, &mut script);
        std::process::exit(write_output(Path::new("-"), &script).map_err(report).is_err().into());
    }
    matches
}

/// Reads the argument of `-O`.
pub fn levels() -> impl TypedValueParser<Value = OptLevel> {
    let names = PossibleValuesParser::new(OptLevel::ALL.iter().map(|level| level.name()));
    names.map(|name| OptLevel::from_name(&name).unwrap_or(OptLevel::O2))
}

/// Prints a message on standard error. If that is closed, there is nobody to tell.
pub fn report(message: impl Display) {
    _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Reads a file, or standard input for `-`.
pub fn read_input(path: &Path) -> Result<Source, Diagnostic> {
    let mut bytes = Vec::new();
    let (name, result) = if path == "-" {
        ("<stdin>".to_owned(), io::stdin().read_to_end(&mut bytes))
    } else {
        (path.display().to_string(), fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)))
    };
    result.map_err(|error| Diagnostic::error(format!("cannot read '{name}': {error}")))?;
    Source::from_bytes(name, bytes)
}
