//! Turns the files on the command line into one executable.

use std::ffi::OsString;
use std::path::Path;

use tilec_diagnostics::Diagnostic;

/// The files that make up the program, and the arguments after them.
pub fn split(words: &[OsString]) -> (Vec<&Path>, &[OsString]) {
    (vec![Path::new(&words[0])], &words[1..])
}

pub fn executable(files: &[&Path]) -> Result<Vec<u8>, Diagnostic> {
    std::fs::read(files[0])
        .map_err(|error| Diagnostic::error(format!("cannot read {}: {error}", files[0].display())))
}
