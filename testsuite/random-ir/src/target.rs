//! Compiles, links and simulates a program, and compares what it does with what it should.

use std::fmt;

use tilec::{Aggregates, OptLevel, Options, Source};

use crate::Program;

/// The choices that change the code for a program.
#[derive(Clone)]
pub struct Configuration {
    level: OptLevel,
    cpu: &'static str,
    aggregates: &'static str,
    pic: bool,
    /// Whether the machine IR is verified after each pass, which takes several times as long.
    pub verify_each: bool,
}

impl Configuration {
    /// Every level, with every strategy, processor and relocation model.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for pic in [true, false] {
            for (cpu, _) in tilec::processors() {
                for aggregates in Aggregates::names() {
                    all.extend(OptLevel::ALL.iter().map(|&level| Self {
                        level,
                        cpu,
                        aggregates,
                        pic,
                        verify_each: false,
                    }));
                }
            }
        }
        all
    }

    /// Its optimization level.
    pub fn level(&self) -> OptLevel {
        self.level
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        (options.level, options.cpu, options.pic) = (self.level, self.cpu.into(), self.pic);
        options.aggregates = Aggregates::named(self.aggregates).expect("the name came from the list");
        options.controls.verify_each = self.verify_each;
        options
    }
}

/// The options of `tilec` that ask for it.
impl fmt::Display for Configuration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let model = if self.pic { "pic" } else { "static" };
        write!(
            f,
            "-O{} -mcpu={} --aggregates={} --relocation-model={model}",
            self.level.name(),
            self.cpu,
            self.aggregates
        )
    }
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
            .filter(|word| !word.contains(|next: char| next.is_ascii_digit() || next == '@'));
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

/// Checks that `program` does under `configuration` what it did in the interpreter.
pub fn check(program: &Program, configuration: &Configuration) -> Result<(), Failure> {
    let source = Source::new("program.ll", &*program.text);
    let compiled = tilec::compile(&source, &configuration.options()).map_err(failed("compile"))?;
    let object = tilec::link::assemble_output(&source, compiled.text).map_err(failed("assemble"))?;
    let executable = tilec::link::with_runtime(&[&object], &[]).map_err(failed("link"))?;
    // One instruction can be a division of wide vectors, done a bit at a time.
    let max_cycles = 50_000_000 + 10_000 * program.expected.steps;
    let run = tile64_sim::run_captured(&executable, max_cycles).map_err(failed("load"))?;
    let expected = &program.expected;
    if run.ending.status() != expected.status {
        return Err(failed("run")(format!(
            "status {}: {}",
            run.ending.status(),
            String::from_utf8_lossy(&run.stderr).trim_end()
        )));
    }
    if run.stdout != expected.output {
        let same = run
            .stdout
            .iter()
            .zip(&expected.output)
            .take_while(|(actual, expected)| actual == expected)
            .count();
        return Err(failed("run")(format!("the output differs at byte {same}")));
    }
    Ok(())
}
