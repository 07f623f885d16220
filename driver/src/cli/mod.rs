//! The command line of `tilec`.

mod arguments;
mod listings;
mod reproducer;
mod testing;
mod unknown;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use self::arguments::{Arguments, FileType};
use crate::command_line::{self, report, write_output};
use crate::extend::Extensions;
use crate::{Diagnostic, ErrorKind, Options, Source, link};
use clap::CommandFactory;
use tilec_pass_manager::Timer;

/// How a run fails. A wrong command line has a status of its own.
enum Failure {
    Usage(Diagnostic),
    Other(Diagnostic),
    /// All that there is to say has been said.
    Reported,
}

impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        if error.kind == ErrorKind::Options {
            Self::Usage(error.diagnostic)
        } else {
            Self::Other(error.diagnostic)
        }
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Other(diagnostic)
    }
}

/// Does all that the program `tilec` does with this process's arguments, and gives its exit status.
pub fn run_command_line(extensions: Extensions) -> ExitCode {
    if let Some(error) = unknown::find(Arguments::command, std::env::args_os().skip(1)) {
        report(error);
        return ExitCode::from(2);
    }
    let arguments: Arguments = command_line::parse();
    let timer = arguments.time_passes.then(|| Arc::new(Timer::default()));
    if let Some(timer) = &timer {
        _ = tracing::subscriber::set_global_default(timer.clone());
    }
    let result = run(&arguments, extensions);
    if let Some(timer) = timer {
        report(timer.report().trim_end());
    }
    let (diagnostic, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Other(diagnostic)) => (diagnostic, 1),
        Err(Failure::Usage(diagnostic)) => (diagnostic, 2),
    };
    report(diagnostic);
    ExitCode::from(status)
}

fn run(arguments: &Arguments, extensions: Extensions) -> Result<(), Failure> {
    let mut options = arguments.options();
    options.object = arguments.filetype == FileType::Obj;
    options.extensions = extensions;
    let loaded = arguments.load_rules.iter().map(|path| command_line::read_input(path));
    options.rules.loaded = loaded.collect::<Result<_, _>>()?;
    if let Some(names) = &arguments.verify_rules {
        return verify_rules(&options, names);
    }
    if let Some(names) = &arguments.show_rule_types {
        return Ok(write_output(Path::new("-"), crate::rules::show_types(&options, names)?.as_bytes())?);
    }
    if let Some(passes) = &arguments.list_rules {
        return Ok(write_output(Path::new("-"), crate::rules::list(&options, passes)?.as_bytes())?);
    }
    if options.cpu == "help" {
        let lines: String =
            options.processors().map(|(_, cpu)| format!("{:14}{}\n", cpu.name, cpu.description)).collect();
        return Ok(write_output(Path::new("-"), lines.as_bytes())?);
    }
    if arguments.list_passes {
        return Ok(write_output(Path::new("-"), listings::passes(&options)?.as_bytes())?);
    }
    if arguments.print_pipeline {
        let source = arguments.input.as_deref().map(command_line::read_input).transpose()?;
        return Ok(write_output(Path::new("-"), listings::pipeline(source, &options)?.as_bytes())?);
    }
    let Some(input) = &arguments.input else {
        return Err(Failure::Usage(
            Diagnostic::error("no input file").with_help("name one, or `-` for standard input"),
        ));
    };
    let source = command_line::read_input(input)?;
    if arguments.filetype != FileType::Null {
        let inputs =
            arguments.load_rules.iter().chain([input]).chain(&arguments.more_inputs).map(PathBuf::as_path);
        command_line::check_distinct(inputs, [&*arguments.destination()]).map_err(Failure::Usage)?;
    }
    if link::is_assembly(&source) {
        return assemble(&source, arguments, &options);
    }
    let bytes = if arguments.suggest_rules {
        let more = arguments.more_inputs.iter().map(|path| command_line::read_input(path));
        let sources: Vec<_> = [Ok(source)].into_iter().chain(more).collect::<Result<_, _>>()?;
        crate::suggest::suggest_rules(&sources, &options)?.into_bytes()
    } else if let Some(command) = &arguments.reduce {
        crate::reduce::reduce(&source, command.as_deref(), &options)?
    } else if arguments.split_input_file {
        compile_parts(&source, input, arguments, &options)?
    } else {
        compile(&source, input, arguments, &options)?
    };
    if arguments.filetype == FileType::Null {
        return Ok(());
    }
    Ok(write_output(&arguments.destination(), &bytes)?)
}

/// Goes on after a part that has an error, so that one run reports them all.
fn compile_parts(
    source: &Source,
    input: &Path,
    arguments: &Arguments,
    options: &Options,
) -> Result<Vec<u8>, Failure> {
    if arguments.filetype == FileType::Obj {
        return Err(Failure::Usage(Diagnostic::error("--split-input-file cannot write an object")));
    }
    let (mut bytes, mut last_error) = (Vec::new(), None);
    for part in testing::split(source) {
        match compile(&part, input, arguments, options) {
            Ok(more) => bytes.extend(more),
            Err(Failure::Other(error)) => last_error.replace(error).into_iter().for_each(report),
            Err(usage) => return Err(usage),
        }
    }
    last_error.map_or(Ok(bytes), |error| Err(error.into()))
}

fn compile(
    source: &Source,
    input: &Path,
    arguments: &Arguments,
    options: &Options,
) -> Result<Vec<u8>, Failure> {
    let result = crate::compile(source, options);
    let log = result.as_ref().map_or_else(|error| &error.report, |output| &output.report);
    if !log.is_empty() {
        report(log.trim_end());
    }
    let result = match result {
        Ok(output) => Ok(output.text),
        Err(error) if error.kind == ErrorKind::Options => return Err(Failure::Usage(error.diagnostic)),
        Err(error) if error.kind == ErrorKind::Internal => {
            return Err(reproducer::attach(error.diagnostic, source, input).into());
        }
        Err(error) => Err(error.diagnostic),
    };
    if arguments.verify_diagnostics {
        testing::verify(source, result.as_ref().err().cloned())?;
        return Ok(result.unwrap_or_default());
    }
    Ok(result?)
}

fn assemble(source: &Source, arguments: &Arguments, options: &Options) -> Result<(), Failure> {
    if arguments.filetype == FileType::Asm {
        let error = Diagnostic::error(format!("{} is already assembly", source.name()));
        return Err(Failure::Usage(error.with_help("to assemble it, add --filetype=obj")));
    }
    let object = crate::assemble(source, options)?;
    if !object.report.is_empty() {
        report(object.report.trim_end());
    }
    if arguments.filetype == FileType::Obj {
        write_output(&arguments.destination(), &object.text)?;
    }
    Ok(())
}

fn verify_rules(options: &Options, names: &[String]) -> Result<(), Failure> {
    let verification = crate::rules::verify(options, names)?;
    verification.messages.iter().for_each(report);
    write_output(Path::new("-"), verification.summary.as_bytes())?;
    let is_error = |message: &Diagnostic| message.severity == tilec_diagnostics::Severity::Error;
    if verification.messages.iter().any(is_error) { Err(Failure::Reported) } else { Ok(()) }
}
