//! Runs the tests in `testsuite/lit` under `cargo test`, so that they need nothing from LLVM.
//!
//! The `RUN:` lines go to `bash`, as they do under LLVM's lit. `FileCheck`, `not` and `count` are
//! links to the test program itself, which looks at the name that it was started under.

mod filecheck;
mod script;
mod tools;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Trial};

use script::Script;
pub use tools::tools_folder;

const SUFFIXES: [&str; 6] = ["ll", "mir", "td", "s", "c", "test"];
const HELPERS: [&str; 3] = ["FileCheck", "not", "count"];

/// The whole test program, for the tests under `root`.
pub fn main(root: &Path) -> ExitCode {
    let words: Vec<String> = std::env::args().collect();
    let result = match Path::new(&words[0]).file_name().and_then(|name| name.to_str()) {
        Some("FileCheck") => return filecheck::main(),
        Some("not") => not(&words[1..]),
        Some("count") => count(&words[1..]),
        _ => return run_tests(root),
    };
    result.map_err(|message| eprintln!("{message}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run_tests(root: &Path) -> ExitCode {
    let helpers = tempfile::tempdir().expect("a temporary folder");
    let this = std::env::current_exe().expect("the path of the test program");
    for name in HELPERS {
        std::os::unix::fs::symlink(&this, helpers.path().join(name)).expect("a link to the test program");
    }
    let mut folders = vec![helpers.path().to_owned(), tools_folder().to_owned()];
    folders.extend(std::env::var_os("TILE_GNU").map(|prefix| Path::new(&prefix).join("bin")));
    folders.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()));

    let root = root.canonicalize().expect("the folder of the tests");
    let mut files = Vec::new();
    find_tests(&root, &mut files).expect("a readable folder of tests");
    files.sort();
    let trials = files.into_iter().map(|file| {
        let name = file.strip_prefix(&root).unwrap_or(&file).display().to_string();
        let (script, folders) = (Script::read(file), folders.clone());
        let missing = script.missing_program(&folders).map(|program| format!("needs {program}"));
        let trial = Trial::test(name, move || Ok(script.run(&folders)?));
        trial.with_ignored_flag(missing.is_some()).with_kind(missing.unwrap_or_default())
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn find_tests(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.is_dir() && !path.ends_with("Inputs") {
            find_tests(&path, files)?;
        } else if path.extension().is_some_and(|found| SUFFIXES.iter().any(|suffix| found == *suffix)) {
            files.push(path);
        }
    }
    Ok(())
}

/// Succeeds if the command fails. It must die of a signal with `--crash`, and must not without.
fn not(words: &[String]) -> Result<(), String> {
    let expects_crash = words.first().is_some_and(|word| word == "--crash");
    let (program, arguments) = words[usize::from(expects_crash)..].split_first().ok_or("not: no command")?;
    let status =
        Command::new(program).args(arguments).status().map_err(|error| format!("not: {program}: {error}"))?;
    let is_expected = !status.success() && status.code().is_none() == expects_crash;
    is_expected.then_some(()).ok_or_else(|| format!("not: {program}: {status}"))
}

/// Succeeds if standard input has the given number of lines.
fn count(words: &[String]) -> Result<(), String> {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).map_err(|error| error.to_string())?;
    let lines = input.iter().filter(|&&byte| byte == b'\n').count().to_string();
    (words == [lines.as_str()])
        .then_some(())
        .ok_or_else(|| format!("count: expected {words:?} lines, found {lines}"))
}
