//! Runs the steps of a build in the scratch folder, with their output in a log and their progress on a bar.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::{Request, files};

/// With a section for each symbol, a program can hold only what it uses. Tables let a debugger or an exception
/// pass through the libraries.
const FLAGS: [&str; 5] =
    ["-O2", "-w", "-ffunction-sections", "-fdata-sections", "-fasynchronous-unwind-tables"];
const LOG: &str = "build.log";

/// A source file, and the flags that are particular to it, with spaces between them.
pub type Unit = (PathBuf, String);

pub struct Workshop<'a> {
    pub request: &'a Request,
    /// The sysroot's absolute path.
    pub sysroot: PathBuf,
    pub scratch: PathBuf,
    /// The sysroot is put together here, so that a build that fails leaves the old one as it was.
    pub stage: PathBuf,
    /// A link to `tile-cc`, since makefiles cannot take a path with spaces.
    pub compiler: PathBuf,
    log: File,
}

impl<'a> Workshop<'a> {
    pub fn open(request: &'a Request) -> io::Result<Self> {
        fs::create_dir_all(&request.sysroot).map_err(files::about(&request.sysroot))?;
        let (sysroot, scratch) = (request.sysroot.canonicalize()?, request.scratch.canonicalize()?);
        files::write(&sysroot.join(LOG), "")?;
        let log = File::options().append(true).open(sysroot.join(LOG))?;
        let (stage, compiler) = (scratch.join("stage"), scratch.join("tile-cc"));
        fs::create_dir_all(stage.join("lib"))?;
        symlink(request.compiler.canonicalize()?, &compiler)?;
        Ok(Self { request, sysroot, scratch, stage, compiler, log })
    }

    pub fn flags(&self) -> impl Iterator<Item = &str> {
        FLAGS.into_iter().chain(self.request.flags.iter().map(String::as_str))
    }

    /// The flags as a makefile hands them to the shell.
    pub fn flags_for_make(&self) -> io::Result<String> {
        Ok(shlex::try_join(self.flags()).map_err(io::Error::other)?.replace('$', "$$"))
    }

    /// `tile-cc`, against the libraries that are built so far.
    pub fn cc(&self) -> Command {
        let mut command = Command::new(&self.compiler);
        command.args(self.flags()).arg("--sysroot").arg(&self.stage);
        command
    }

    /// Copies a folder or unpacks an archive into the scratch folder. If `parts` names any, only those.
    pub fn unpack(&self, source: &Path, name: &str, parts: &[&str]) -> io::Result<PathBuf> {
        let copy = self.scratch.join(name);
        fs::create_dir(&copy)?;
        let mut command = Command::new(if source.is_dir() { "cp" } else { "tar" });
        if source.is_dir() {
            let parts = if parts.is_empty() { &["."] } else { parts };
            command.arg("-pR").args(parts.iter().map(|part| source.join(part))).arg(&copy);
        } else {
            command.args(["--strip-components=1", "-xf"]).arg(source).arg("-C").arg(&copy);
            if !parts.is_empty() {
                command.args(["--wildcards", "--no-wildcards-match-slash"]);
                command.args(parts.iter().map(|part| format!("*/{part}")));
            }
        }
        self.step(&format!("unpacking {name}"), &mut command)?;
        Ok(copy)
    }

    /// Copies what `from` holds into `to`.
    pub fn copy_folder(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::create_dir_all(to)?;
        self.run(Command::new("cp").arg("-R").arg(from.join(".")).arg(to))
    }

    pub fn install(&self) -> io::Result<()> {
        self.copy_folder(&self.stage, &self.sysroot)
    }

    /// Runs a command that takes a while.
    pub fn step(&self, activity: &str, command: &mut Command) -> io::Result<()> {
        let _shown = progress(activity, None);
        self.run(command)
    }

    /// Runs `make` on all cores, and moves the bar for each file that it compiles.
    pub fn make(&self, name: &str, files: usize, make: &mut Command) -> io::Result<()> {
        let bar = progress(&format!("compiling {name}"), Some(files));
        make.arg(format!("-j{}", rayon::current_num_threads()));
        self.run_reading(make, |line| bar.inc(is_compilation(line).into()))
    }

    /// Compiles files under `folder` on all cores, into an archive of the sysroot.
    pub fn library(&self, name: &str, folder: &Path, units: &[Unit]) -> io::Result<()> {
        let bar = progress(&format!("compiling {name}"), Some(units.len()));
        let compile = |(source, flags): &Unit| {
            let (mut cc, object) = (self.cc(), source.with_extension("o"));
            cc.args(flags.split_whitespace()).arg("-c").arg(source).arg("-o").arg(&object);
            self.run(cc.current_dir(folder))?;
            bar.inc(1);
            Ok(object)
        };
        let objects = units.par_iter().with_max_len(1).map(compile).collect::<io::Result<Vec<_>>>()?;
        let archive = self.stage.join("lib").join(name);
        self.run(Command::new("ar").arg("rcs").arg(archive).args(objects).current_dir(folder))
    }

    pub fn run(&self, command: &mut Command) -> io::Result<()> {
        self.run_reading(command, |_| {})
    }

    /// Runs a command, and returns the lines that it printed.
    pub fn ask(&self, command: &mut Command) -> io::Result<Vec<String>> {
        let mut lines = Vec::new();
        self.run_reading(command, |line| lines.push(line.to_owned()))?;
        Ok(lines)
    }

    fn run_reading(&self, command: &mut Command, mut each_line: impl FnMut(&str)) -> io::Result<()> {
        let name = Path::new(command.get_program()).file_name().unwrap_or_default().display().to_string();
        self.note(&format!("$ {command:?}"))?;
        // The default sysroot may be the one that is being built, or another with a different C library.
        command.env_remove("TILE_SYSROOT").env_remove("MAKEFLAGS").env_remove("DESTDIR");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(self.log.try_clone()?);
        let mut child =
            command.spawn().map_err(|error| io::Error::other(format!("cannot run '{name}': {error}")))?;
        for line in child.stdout.take().into_iter().flat_map(|output| BufReader::new(output).split(b'\n')) {
            let line = String::from_utf8_lossy(&line?).into_owned();
            self.note(&line)?;
            each_line(&line);
        }
        match child.wait()?.success() {
            true => Ok(()),
            false => {
                Err(io::Error::other(format!("'{name}' failed; see {}", self.sysroot.join(LOG).display())))
            }
        }
    }

    fn note(&self, line: &str) -> io::Result<()> {
        (&self.log).write_all(format!("{line}\n").as_bytes())
    }
}

/// Whether a line that `make` printed runs the compiler on a file.
pub fn is_compilation(line: &str) -> bool {
    line.contains("/tile-cc ") && line.contains(" -c ")
}

pub fn say(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}

/// A bar or a spinner on a terminal, until it is dropped. Elsewhere, one line.
fn progress(activity: &str, files: Option<usize>) -> ProgressBar {
    let (bar, template) = match files {
        Some(files) => (ProgressBar::new(files as u64), "{msg} [{bar:40}] {pos}/{len} files, {eta} left"),
        None => (ProgressBar::new_spinner(), "{msg} {spinner}"),
    };
    if bar.is_hidden() {
        say(activity);
    }
    let style =
        ProgressStyle::with_template(template).expect("the templates are valid").progress_chars("=> ");
    let bar = bar.with_style(style).with_message(activity.to_owned()).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
