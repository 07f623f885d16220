//! Turns the files on the command line into one executable.

use std::ffi::OsString;
use std::path::Path;

use tilec::Options;
use tilec::command_line::{read_input, report};
use tilec::link::{self, Library, ObjectFile};
use tilec_diagnostics::Diagnostic;

const LINKABLE: [&str; 5] = ["ll", "bc", "s", "o", "a"];

/// One of [`LINKABLE`], or nothing.
fn extension(path: &Path) -> &'static str {
    let written = path.extension().unwrap_or_default();
    LINKABLE.into_iter().find(|known| written.eq_ignore_ascii_case(known)).unwrap_or_default()
}

fn is_linkable(path: &Path) -> bool {
    !extension(path).is_empty()
}

/// The files that make up the program, and the arguments after them. `--` ends the files early.
pub fn split(words: &[OsString]) -> (Vec<&Path>, &[OsString]) {
    let paths = words.iter().map(Path::new);
    let count = paths.clone().take_while(|path| is_linkable(path)).count();
    let (files, arguments) = (paths.take(count.max(1)).collect(), &words[count.max(1)..]);
    let has_separator = count > 0 && arguments.first().is_some_and(|word| word == "--");
    (files, &arguments[usize::from(has_separator)..])
}

/// The ELF executable that `files` are, or that linking them gives.
pub fn executable(files: &[&Path], options: &Options) -> Result<Vec<u8>, Diagnostic> {
    if !is_linkable(files[0]) {
        return read_bytes(files[0]);
    }
    let (mut objects, mut libraries) = (Vec::new(), Vec::new());
    for &path in files {
        if extension(path) == "a" {
            libraries.push(Library::parse(&path.to_string_lossy(), &read_bytes(path)?)?);
        } else {
            objects.push(object(path, options)?);
        }
    }
    link::with_runtime(&objects.iter().collect::<Vec<_>>(), &libraries.iter().collect::<Vec<_>>())
}

/// The listing of the code in one file, before any linking.
pub fn listing(path: &Path, options: &Options) -> Result<String, Diagnostic> {
    let file = if matches!(extension(path), "ll" | "bc" | "s") {
        object(path, options)?.to_bytes()
    } else {
        read_bytes(path)?
    };
    tile64_object::disassemble(&path.to_string_lossy(), &file)
}

fn object(path: &Path, options: &Options) -> Result<ObjectFile, Diagnostic> {
    match extension(path) {
        "s" => link::object(&read_input(path)?, options),
        "ll" | "bc" => {
            let source = read_input(path)?;
            let output = tilec::compile(&source, options).map_err(|error| error.diagnostic)?;
            if !output.report.is_empty() {
                report(output.report.trim_end());
            }
            link::assemble_output(&source, output.text)
        }
        _ => ObjectFile::parse(&path.to_string_lossy(), &read_bytes(path)?),
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    std::fs::read(path)
        .map_err(|error| Diagnostic::error(format!("cannot read '{}': {error}", path.display())))
}
