//! `tile-tblgen`: evaluates a TableGen file and runs one back end on its records.

mod generators;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, CommandFactory, FromArgMatches, Parser};
use tilec::command_line::{self, read_input, report, write_output};
use tilec_diagnostics::{Diagnostic, Severity};
use tilec_tablegen::{Loader, Records};

use generators::GENERATORS;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Evaluates a TableGen file and runs one back end on its records.
#[derive(Parser)]
#[command(name = "tile-tblgen", version)]
struct Arguments {
    /// The file to read, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    input: PathBuf,
    /// Write to this file
    #[arg(short, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Look for included files in this folder too
    #[arg(short = 'I', value_name = "DIR")]
    include_dirs: Vec<PathBuf>,
    /// Define a macro for #ifdef
    #[arg(short = 'D', value_name = "NAME")]
    macros: Vec<String>,
    /// Write a make rule that lists the included files
    #[arg(short, value_name = "FILE", requires = "output")]
    dependencies: Option<PathBuf>,
    /// Leave the output file alone if it would not change
    #[arg(long)]
    write_if_changed: bool,
    /// Say nothing of template arguments that are never used
    #[arg(long)]
    no_warn_on_unused_template_args: bool,
    /// Print the names of the defs of the class that --class names
    #[arg(long, requires = "class", group = "backend", help_heading = "Back ends")]
    print_enums: bool,
    /// The class for --print-enums
    #[arg(long, value_name = "CLASS")]
    class: Option<String>,
}

fn main() -> ExitCode {
    let backends = GENERATORS.iter().map(|&(option, help, _)| {
        Arg::new(option)
            .long(option)
            .help(help)
            .action(ArgAction::SetTrue)
            .group("backend")
            .help_heading("Back ends")
    });
    let matches = command_line::matches(Arguments::command().group(ArgGroup::new("backend")).args(backends));
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let is_wanted = |message: &&Diagnostic| {
        !(arguments.no_warn_on_unused_template_args && message.severity == Severity::Warning)
    };
    let errors = match load(&arguments) {
        Ok(records) => {
            records.messages().iter().filter(is_wanted).for_each(report);
            let inputs = records.files().iter().chain([&arguments.input]).map(|file| &**file);
            let outputs = arguments.dependencies.iter().chain([&arguments.output]).map(|file| &**file);
            if let Err(error) = command_line::check_distinct(inputs, outputs) {
                report(error);
                return ExitCode::from(2);
            }
            let result = generate(&records, &arguments, &matches);
            // Freeing the records one by one would only delay the exit.
            std::mem::forget(records);
            Vec::from_iter(result.err())
        }
        Err(errors) => errors,
    };
    errors.iter().filter(is_wanted).for_each(report);
    if errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn load(arguments: &Arguments) -> Result<Records, Vec<Diagnostic>> {
    let loader = arguments.include_dirs.iter().fold(generators::loader(), Loader::include_dir);
    let loader = arguments.macros.iter().fold(loader, Loader::define);
    loader.load_source(read_input(&arguments.input).map_err(|error| vec![error])?)
}

fn generate(records: &Records, arguments: &Arguments, matches: &ArgMatches) -> Result<(), Diagnostic> {
    let text = match &arguments.class {
        Some(class) if arguments.print_enums => tilec_tablegen_backends::print_enums(records, class)?,
        _ => GENERATORS.iter().find(|(option, ..)| matches.get_flag(option)).unwrap_or(&GENERATORS[0]).2(
            records,
        )?,
    };
    if let Some(path) = &arguments.dependencies {
        let mut included: Vec<_> =
            records.files().iter().map(|file| format!(" {}", for_make(file))).collect();
        included.sort();
        write_output(path, format!("{}:{}\n", for_make(&arguments.output), included.concat()).as_bytes())?;
    }
    let is_unchanged = arguments.write_if_changed
        && std::fs::read(&arguments.output).is_ok_and(|old| old == text.as_bytes());
    if is_unchanged { Ok(()) } else { write_output(&arguments.output, text.as_bytes()) }
}

fn for_make(path: &Path) -> String {
    path.display().to_string().replace('$', "$$").replace('#', "\\#").replace(' ', "\\ ")
}
