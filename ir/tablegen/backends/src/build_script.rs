//! What the build scripts of the machine IR and of every target have in common.

use std::path::PathBuf;

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::Records;

/// The records that a build script loaded, and the folder for what it generates from them.
pub struct BuildScript {
    /// The records.
    pub records: Records,
    out_dir: PathBuf,
}

impl BuildScript {
    /// Takes the result of a load, and has Cargo watch its files. Errors end the process.
    pub fn new(loaded: Result<Records, Vec<Diagnostic>>) -> Self {
        let records = loaded.unwrap_or_else(|errors| fail(&errors));
        println!("cargo::rerun-if-changed=build.rs");
        for file in records.files().iter().filter(|file| file.exists()) {
            println!("cargo::rerun-if-changed={}", file.display());
        }
        Self { records, out_dir: std::env::var_os("OUT_DIR").unwrap_or_default().into() }
    }

    /// Writes the output of `generate` to the file `name` in `OUT_DIR`. Errors end the process.
    pub fn write(&self, name: &str, generate: impl FnOnce(&Records) -> Result<String, Diagnostic>) {
        let text = generate(&self.records).unwrap_or_else(|error| fail(&[error]));
        if let Err(error) = std::fs::write(self.out_dir.join(name), text) {
            fail(&[Diagnostic::error(format!("cannot write {name}: {error}"))]);
        }
    }
}

fn fail(errors: &[Diagnostic]) -> ! {
    errors.iter().for_each(|error| eprintln!("{error}"));
    std::process::exit(1)
}
