//! Compiles and runs each self-checking program under `testsuite/programs`, in each configuration.
//!
//! A program returns 0 from `main`, or else the number of the check that failed.

use std::path::Path;

use libtest_mimic::{Arguments, Trial};
use tilec_testsuite::{CONFIGURATIONS, compile_and_run};

fn main() -> std::process::ExitCode {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("programs");
    let entries = folder.read_dir().expect("the folder of programs");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("a file name").path()).collect();
    paths.sort();
    let mut trials = Vec::new();
    for path in paths {
        for (configuration, flags) in CONFIGURATIONS {
            let (name, path) = (path.file_stem().unwrap_or_default().to_string_lossy(), path.clone());
            trials.push(Trial::test(format!("{name}/{configuration}"), move || {
                compile_and_run(&path, flags).map(drop).map_err(Into::into)
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
