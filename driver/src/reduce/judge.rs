//! Decides whether a candidate is valid, and still interesting.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tilec_pass_manager::Controls;

use crate::machine_ir::is_machine_ir;
use crate::{Diagnostic, Options, Source, compile};

/// A smaller program may never end. It gets this many times as long as the original took, and a little more.
const PATIENCE: u32 = 10;
const LEAST_WAIT: Duration = Duration::from_secs(2);

enum Test<'a> {
    Command {
        text: &'a str,
        folder: tempfile::TempDir,
        limit: Option<Duration>,
    },
    /// Compiling gives this message, apart from its numbers.
    SameError(String),
}

pub(super) struct Judge<'a> {
    test: Test<'a>,
    name: &'static str,
    options: &'a Options,
    /// The options that only read and verify, unless the original fails that too.
    reading: Option<Options>,
    hasher: RandomState,
    rejected: HashSet<u64>,
    /// How many candidates have been put to the test.
    pub tests: usize,
}

impl<'a> Judge<'a> {
    /// A judge of what comes of `source`, and the text to start from.
    pub fn new(
        source: &Source,
        command: Option<&'a str>,
        options: &'a Options,
    ) -> Result<(Self, String), Diagnostic> {
        // Many candidates crash the compiler, and that is no news.
        std::panic::set_hook(Box::new(|_| {}));
        let (name, controls) = match is_machine_ir(source) {
            true => ("candidate.mir", Controls { run_passes: vec!["none".into()], ..Controls::default() }),
            false => ("candidate.ll", Controls { stop_after: Some("parse".into()), ..Controls::default() }),
        };
        let reading = Options { controls, rules: Default::default(), ..options.clone() };
        let printed = compile(source, &reading).ok();
        let text = str::from_utf8(source.bytes())
            .ok()
            .or(printed.as_ref().and_then(|output| str::from_utf8(&output.text).ok()));
        let text =
            text.ok_or_else(|| Diagnostic::error(format!("{} is neither valid IR nor text", source.name())))?;
        let test = match command {
            Some(text) => {
                Test::Command { text, folder: tempfile::tempdir().map_err(cannot_run)?, limit: None }
            }
            None => Test::SameError(error_of(&Source::new(name, text), options).ok_or_else(|| {
                let error =
                    Diagnostic::error(format!("{} compiles, so there is no error to keep", source.name()));
                error.with_help("give a test, as in --reduce=./interesting.sh")
            })?),
        };
        let reading = printed.is_some().then_some(reading);
        let mut judge = Self {
            test,
            name,
            options,
            reading,
            hasher: RandomState::new(),
            rejected: HashSet::new(),
            tests: 0,
        };
        let start = Instant::now();
        if !judge.accepts(text)? {
            let error = Diagnostic::error(format!("the command fails for {} as it is", source.name()));
            return Err(error.with_help("it must exit with status 0 for a file that is interesting"));
        }
        if let Test::Command { limit, .. } = &mut judge.test {
            *limit = Some(LEAST_WAIT + start.elapsed() * PATIENCE);
        }
        Ok((judge, text.to_owned()))
    }

    pub fn accepts(&mut self, text: &str) -> Result<bool, Diagnostic> {
        let (source, hash) = (Source::new(self.name, text), self.hasher.hash_one(text));
        if self.rejected.contains(&hash)
            || self.reading.as_ref().is_some_and(|reading| compile(&source, reading).is_err())
        {
            return Ok(false);
        }
        self.tests += 1;
        let is_interesting = match &self.test {
            Test::SameError(message) => error_of(&source, self.options).as_ref() == Some(message),
            Test::Command { text: command, folder, limit } => {
                let file = folder.path().join(self.name);
                std::fs::write(&file, text)
                    .and_then(|()| succeeds(command, &file, *limit))
                    .map_err(cannot_run)?
            }
        };
        self.rejected.extend((!is_interesting).then_some(hash));
        Ok(is_interesting)
    }
}

fn cannot_run(error: io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot run the test: {error}"))
}

fn error_of(source: &Source, options: &Options) -> Option<String> {
    Some(compile(source, options).err()?.diagnostic.message.replace(|each: char| each.is_ascii_digit(), ""))
}

/// Runs `command` in a shell, with `file` in place of each `%s` or else at its end.
fn succeeds(command: &str, file: &std::path::Path, limit: Option<Duration>) -> io::Result<bool> {
    let script =
        if command.contains("%s") { command.replace("%s", "\"$1\"") } else { format!("{command} \"$1\"") };
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, "sh"])
        .arg(file)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let Some(limit) = limit else { return Ok(shell.status()?.success()) };
    let (mut child, start) = (shell.process_group(0).spawn()?, Instant::now());
    while start.elapsed() < limit {
        if let Some(status) = child.try_wait()? {
            return Ok(status.success());
        }
        std::thread::sleep(Duration::from_millis(1) + start.elapsed() / 16);
    }
    // The group holds all that the command started.
    Command::new("sh")
        .args(["-c", &format!("kill -s KILL -- -{}", child.id())])
        .stderr(Stdio::null())
        .status()?;
    child.wait().map(|_| false)
}
