//! Lit tests, executed programs, conformance suites and benchmarks.

use std::path::Path;
use std::process::Command;

/// Named sets of flags that between them cover each level, processor, relocation model and aggregate strategy.
pub const CONFIGURATIONS: [(&str, &str); 5] = [
    ("O0", "-O0"),
    ("O1-packed", "-O1 --aggregates=packed --relocation-model=static"),
    ("O2", "-O2"),
    ("O2-split", "-O2 --aggregates=split -mcpu=tilepro"),
    ("O3", "-O3 -mcpu=tilepro --relocation-model=static"),
];

/// Compiles an IR file with `flags`, runs it in the simulator, and gives what it printed.
///
/// # Errors
/// What the compiler or the simulator said, if its status was not 0.
pub fn compile_and_run(source: &Path, flags: &str) -> Result<Vec<u8>, String> {
    let tools = tilec_lit_runner::tools_folder();
    let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
    let assembly = folder.path().join("program.s");
    let mut compiler = Command::new(tools.join("tilec"));
    output_of(compiler.args(flags.split(' ')).arg("--verify-each").arg(source).arg("-o").arg(&assembly))?;
    output_of(Command::new(tools.join("tile-sim")).arg("--max-cycles=2000000000").arg(&assembly))
}

fn output_of(command: &mut Command) -> Result<Vec<u8>, String> {
    let done = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if done.status.success() {
        return Ok(done.stdout);
    }
    Err(format!("{command:?}: {}\n{}", done.status, String::from_utf8_lossy(&done.stderr)))
}
