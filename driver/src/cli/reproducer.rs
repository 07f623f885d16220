//! Saves what someone else needs to see an internal error for themselves.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::{Diagnostic, Source};

/// Adds to `error` where the reproducer is. `input` is the source's name on the command line.
pub fn attach(error: Diagnostic, source: &Source, input: &Path) -> Diagnostic {
    error.with(Diagnostic::note(match save(source, input) {
        Ok(script) => format!("this is a bug in tilec; to see it again, run: sh {}", script.display()),
        Err(problem) => format!("this is a bug in tilec, and a reproducer cannot be saved: {problem}"),
    }))
}

fn save(source: &Source, input: &Path) -> io::Result<PathBuf> {
    let folder = tempfile::Builder::new().prefix("tilec-crash-").tempdir()?.keep();
    let copy = if source.name().ends_with(".mir") { "input.mir" } else { "input.ll" };
    fs::write(folder.join(copy), source.bytes())?;
    let mut command = vec![copy.to_owned()];
    let mut words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = words.next() {
        if word == "-o" {
            words.next();
        } else if let Some(rules) = word.trim_start_matches('-').strip_prefix("load-rules") {
            let (from, name) = (
                rules.strip_prefix('=').map(str::to_owned).or_else(|| words.next()),
                format!("rules{}.td", command.len()),
            );
            fs::copy(from.unwrap_or_default(), folder.join(&name))?;
            command.push(format!("--load-rules={name}"));
        } else if Path::new(&word) != input && word != "--" {
            command.push(word);
        }
    }
    let words = shlex::try_join(command.iter().map(String::as_str)).map_err(io::Error::other)?;
    let script = folder.join("reproduce.sh");
    let version = env!("CARGO_PKG_VERSION");
    fs::write(
        &script,
        format!(
            "# tilec {version}\ncd \"$(dirname \"$0\")\" && exec \"${{TILEC:-tilec}}\" {words} -o output\n"
        ),
    )?;
    Ok(script)
}
