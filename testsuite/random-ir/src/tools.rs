//! Compiles, links and runs a program, and compares what it does with what it should.

use std::ffi::OsStr;
use std::fmt;
use std::process::{Command, Output};

use tilec::Source;

use crate::{Configuration, Program};

/// A command that takes longer is stopped, with this status.
const TIME_LIMIT: &str = "60";
const TIMED_OUT: i32 = 124;

/// The commands for each step, as words. Without any, everything happens in this process.
#[derive(Clone, Debug, Default)]
pub struct Tools {
    /// Another `tilec`.
    pub compile: Vec<String>,
    /// Makes an executable of assembly, as a C compiler's driver does.
    pub link: Vec<String>,
    /// Runs the executable, or the assembly if there is no command to link it.
    pub run: Vec<String>,
}

/// How a program went wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The step that failed.
    pub step: &'static str,
    /// What it said.
    pub message: String,
}

impl Failure {
    /// The failure without its names and numbers, for telling whether two are of one kind.
    pub fn kind(&self) -> String {
        let first_line = self.message.lines().next().unwrap_or_default();
        let words = first_line
            .split(' ')
            .filter(|word| !word.contains(|next: char| next.is_ascii_digit() || matches!(next, '@' | '/')));
        format!("{}: {}", self.step, words.take(8).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.step, self.message)
    }
}

fn failed<E: fmt::Display>(step: &'static str) -> impl Fn(E) -> Failure {
    move |error| Failure { step, message: error.to_string() }
}

/// How a program ended.
struct Ending {
    status: Option<i32>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Tools {
    /// Checks that `program` does under `configuration` what it did in the interpreter.
    pub fn check(&self, program: &Program, configuration: &Configuration) -> Result<(), Failure> {
        let source = Source::new("program.ll", &*program.text);
        let assembly = if self.compile.is_empty() {
            tilec::compile(&source, &configuration.options()).map_err(failed("compile"))?.text
        } else {
            self.compile_outside(program, configuration)?
        };
        let expected = &program.expected;
        let ending = if self.run.is_empty() {
            simulate(&source, assembly, expected.steps)?
        } else {
            self.run_outside(&assembly)?
        };
        if ending.status != Some(expected.status.into()) {
            let how = ending.status.map_or("a signal".into(), |status| format!("status {status}"));
            return Err(failed("run")(format!(
                "{how}: {}",
                String::from_utf8_lossy(&ending.stderr).trim_end()
            )));
        }
        if ending.stdout != expected.output {
            let pairs = ending.stdout.iter().zip(&expected.output);
            let same = pairs.take_while(|(actual, expected)| actual == expected).count();
            return Err(failed("run")(format!("the output differs at byte {same}")));
        }
        Ok(())
    }

    fn compile_outside(&self, program: &Program, configuration: &Configuration) -> Result<Vec<u8>, Failure> {
        let folder = tempfile::tempdir().map_err(failed("files"))?;
        let input = folder.path().join("program.ll");
        std::fs::write(&input, &program.text).map_err(failed("files"))?;
        let options = configuration.to_string();
        let options = options.split(' ').chain(configuration.verify_each.then_some("--verify-each"));
        let arguments = options.chain(["-o", "-"]).map(OsStr::new).chain([input.as_os_str()]);
        succeed("compile", &self.compile, arguments)
    }

    fn run_outside(&self, assembly: &[u8]) -> Result<Ending, Failure> {
        let folder = tempfile::tempdir().map_err(failed("files"))?;
        let mut file = folder.path().join("program.s");
        std::fs::write(&file, assembly).map_err(failed("files"))?;
        if !self.link.is_empty() {
            let executable = folder.path().join("program");
            succeed("link", &self.link, [file.as_os_str(), "-o".as_ref(), executable.as_os_str()])?;
            file = executable;
        }
        let Output { status, stdout, stderr } = execute("run", &self.run, [file.as_os_str()])?;
        Ok(Ending { status: status.code(), stdout, stderr })
    }
}

fn simulate(source: &Source, assembly: Vec<u8>, steps: u64) -> Result<Ending, Failure> {
    let object = tilec::link::assemble_output(source, assembly).map_err(failed("assemble"))?;
    let executable = tilec::link::with_runtime(&[&object], &[]).map_err(failed("link"))?;
    // One instruction can be a division of wide vectors, done a bit at a time.
    let run = tile64_sim::run_captured(&executable, 50_000_000 + 10_000 * steps).map_err(failed("load"))?;
    Ok(Ending { status: Some(run.ending.status().into()), stdout: run.stdout, stderr: run.stderr })
}

fn execute<'a>(
    step: &'static str,
    command: &[String],
    arguments: impl IntoIterator<Item = &'a OsStr>,
) -> Result<Output, Failure> {
    let output = Command::new("timeout")
        .arg(TIME_LIMIT)
        .args(command)
        .args(arguments)
        .output()
        .map_err(failed(step))?;
    if output.status.code() == Some(TIMED_OUT) { Err(failed(step)("it takes too long")) } else { Ok(output) }
}

/// What a command that must not fail prints.
fn succeed<'a>(
    step: &'static str,
    command: &[String],
    arguments: impl IntoIterator<Item = &'a OsStr>,
) -> Result<Vec<u8>, Failure> {
    let output = execute(step, command, arguments)?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(failed(step)(String::from_utf8_lossy(&output.stderr)))
    }
}
