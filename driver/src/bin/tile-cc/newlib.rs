//! Builds newlib into a sysroot, with its own `configure` and `make` and with `tile-cc` as the compiler.

use std::fs;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tilec::command_line::report;

use crate::arguments::Arguments;
use crate::compile::{find_clang, own_path};
use crate::{Result, failure};

const DEBIAN_SOURCES: &str = "/usr/src/newlib";
const SYSTEM_CALLS: &str = include_str!("../../../newlib/system.c");
/// About how many files newlib 3.3 compiles. It only scales the progress bar.
const EXPECTED_FILES: usize = 957;
const HOST: &str = "tilepro-elf";
/// newlib predates the versions of C in which these became errors.
const OLD_C: &str = "-std=gnu17 -w -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types";

pub fn build(arguments: &Arguments, scratch: &Path) -> Result<()> {
    let sysroot = arguments
        .sysroot
        .as_ref()
        .ok_or_else(|| failure("--build-newlib needs --sysroot=DIR, to install into"))?;
    find_clang()?;
    let source = arguments.files().next().map(|(path, _)| path.to_owned()).or_else(debian_source).ok_or_else(|| {
        failure("newlib's source is missing; install Debian's 'newlib-source', or name an archive or a folder")
    })?;
    let build = || {
        fs::create_dir_all(sysroot)?;
        Build { scratch, log: sysroot.canonicalize()?.join("build.log") }.all(&source, sysroot, arguments)
    };
    build().map_err(|error| failure(format!("cannot build newlib: {error}")))?;
    report(format_args!("newlib is ready; compile with --sysroot={}", sysroot.display()));
    Ok(())
}

fn debian_source() -> Option<PathBuf> {
    fs::read_dir(DEBIAN_SOURCES)
        .ok()?
        .filter_map(|entry| Some(entry.ok()?.path()))
        .filter(|path| path.is_file())
        .max()
}

struct Build<'a> {
    scratch: &'a Path,
    log: PathBuf,
}

impl Build<'_> {
    fn all(&self, source: &Path, sysroot: &Path, arguments: &Arguments) -> io::Result<()> {
        fs::write(&self.log, "")?;
        let source = self.unpack(source)?;
        describe_machine(&source)?;
        let folder = self.scratch.join("build");
        fs::create_dir(&folder)?;
        // `configure` cannot take a compiler whose path has spaces.
        let compiler = self.scratch.join("tile-cc");
        symlink(own_path().map_err(|_| io::ErrorKind::NotFound)?, &compiler)?;
        let for_tilec: String =
            arguments.for_tilec.iter().map(|option| format!(" -Xtilec {option}")).collect();
        let level = if for_tilec.contains(" -O") { "" } else { "-O2" };
        let flags = format!("{level} {OLD_C} {}{for_tilec}", arguments.for_clang.join(" "));
        let headers = format!("-I{}/targ-include -I{}/libc/include", folder.display(), source.display());

        let mut configure = Command::new(source.join("configure"));
        configure.args([&format!("--host={HOST}"), "--disable-multilib", "--enable-newlib-io-long-long"]);
        configure.args([
            "--enable-newlib-io-c99-formats",
            "AR=ar",
            "RANLIB=ranlib",
            &format!("CFLAGS={flags}"),
        ]);
        configure
            .arg(format!("--prefix={}/out", folder.display()))
            .arg(format!("CC={} {headers}", compiler.display()));
        self.run("configuring", configure.current_dir(&folder))?;
        let jobs = format!("-j{}", std::thread::available_parallelism().map_or(1, usize::from));
        self.run("compiling", Command::new("make").args([&jobs, "MAKEINFO=true"]).current_dir(&folder))?;
        self.run("installing", Command::new("make").args(["install", "MAKEINFO=true"]).current_dir(&folder))?;

        let installed = folder.join("out").join(HOST);
        fs::write(folder.join("tile-system.c"), SYSTEM_CALLS)?;
        let mut system = Command::new(&compiler);
        system.args(flags.split_whitespace()).arg("--sysroot").arg(&installed).args(["-c", "tile-system.c"]);
        self.run("installing", system.current_dir(&folder))?;
        self.run(
            "installing",
            Command::new("ar")
                .arg("r")
                .arg(installed.join("lib/libc.a"))
                .arg("tile-system.o")
                .current_dir(&folder),
        )?;
        self.run("installing", Command::new("cp").arg("-R").arg(installed.join(".")).arg(sysroot))
    }

    /// Copies the source, which is about to be edited, and returns the folder with newlib's own `configure`.
    fn unpack(&self, source: &Path) -> io::Result<PathBuf> {
        let copy = self.scratch.join("source");
        fs::create_dir(&copy)?;
        if source.is_dir() {
            self.run("copying", Command::new("cp").arg("-pR").arg(source.join(".")).arg(&copy))?;
        } else {
            self.run(
                "unpacking",
                Command::new("tar").args(["--strip-components=1", "-xf"]).arg(source).arg("-C").arg(&copy),
            )?;
        }
        let newlib = copy.join("newlib");
        if newlib.join("configure.host").is_file() {
            Ok(newlib)
        } else {
            Err(io::Error::other("the source has no 'newlib/configure.host'"))
        }
    }

    /// Runs a step with its output in the log, and moves the bar for each file that it compiles.
    fn run(&self, activity: &str, command: &mut Command) -> io::Result<()> {
        let mut log = fs::File::options().append(true).open(&self.log)?;
        let name = command.get_program().display().to_string();
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log.try_clone()?);
        let mut child =
            command.spawn().map_err(|error| io::Error::other(format!("cannot run '{name}': {error}")))?;
        let mut progress = Progress { activity, files: 0 };
        progress.show();
        for line in child.stdout.take().into_iter().flat_map(|output| BufReader::new(output).split(b'\n')) {
            let line = String::from_utf8_lossy(&line?).into_owned();
            writeln!(log, "{line}")?;
            if activity == "compiling" && line.contains("/tile-cc ") && line.contains(" -c ") {
                progress.files += 1;
                progress.show();
            }
        }
        match child.wait()?.success() {
            true => Ok(()),
            false => Err(io::Error::other(format!("'{name}' failed; see {}", self.log.display()))),
        }
    }
}

/// Tells newlib the three things that it must know of a new processor.
fn describe_machine(source: &Path) -> io::Result<()> {
    let edits = [
        ("configure.host", "\n  xstormy16)", "\n  tilepro) ;;"),
        ("libc/include/machine/ieeefp.h", "", "#define __IEEE_LITTLE_ENDIAN\n"),
        ("libc/include/machine/setjmp.h", "", "#define _JBLEN 28\n"),
    ];
    edits.into_iter().try_for_each(|(name, before, addition)| {
        let path = source.join(name);
        fs::write(&path, fs::read_to_string(&path)?.replacen(before, &format!("{addition}{before}"), 1))
    })
}

/// A bar on a terminal, and a line now and then in a log.
struct Progress<'a> {
    activity: &'a str,
    files: usize,
}

impl Progress<'_> {
    fn show(&self) {
        const WIDTH: usize = 40;
        let filled = (self.files * WIDTH / EXPECTED_FILES).min(WIDTH);
        let bar = if self.files == 0 {
            String::new()
        } else {
            format!(" [{:WIDTH$}] {} files", "=".repeat(filled), self.files)
        };
        if io::stderr().is_terminal() {
            _ = write!(io::stderr(), "\r\x1b[K{}{bar}", self.activity);
        } else if self.files.is_multiple_of(100) && self.activity != "installing" {
            report(format_args!("{}{bar}", self.activity));
        }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        if io::stderr().is_terminal() {
            _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
