//! Every file under `testsuite/lit` is a test.

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    tilec_lit_runner::main(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../lit"))
}
