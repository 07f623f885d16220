//! Links `tilec` so that it starts quickly.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Relocating its tables would cost a quarter of its page faults at start-up.
const NO_PIE: &str = "-no-pie";
/// Needs threads, unwinding and libm, as `tilec` does.
const TRIAL: &str = r#"fn main() {
    let thread = std::thread::spawn(|| panic!("{}", (std::env::args().count() as f64).ln()));
    assert!(thread.join().is_err());
}"#;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=TILEC_SHARED_LIBC");
    let is = |variable: &str, value: &str| env::var(variable).is_ok_and(|found| found == value);
    let is_static = env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.contains("crt-static"));
    if !is("CARGO_CFG_TARGET_OS", "linux") || !is("CARGO_CFG_TARGET_ENV", "gnu") || is_static {
        return;
    }
    // With a copy of the unwinder, it loads no library but libc, which saves 0.2 ms.
    let shared = || vec!["-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive".to_owned()];
    for argument in [NO_PIE.to_owned()].into_iter().chain(static_arguments().unwrap_or_else(shared)) {
        println!("cargo::rustc-link-arg-bin=tilec={argument}");
    }
}

/// What makes the linker copy libc in, if this machine can. Loading libc is a quarter of start-up.
///
/// Cargo cannot ask for `crt-static` for one program, so linker scripts that name the archives stand in
/// for the shared libraries that rustc names.
fn static_arguments() -> Option<Vec<String>> {
    let is_wanted =
        env::var_os("TILEC_SHARED_LIBC").is_none() && env::var_os("HOST") == env::var_os("TARGET");
    // Before glibc 2.34 threads had a library of their own, which is not safe to link statically.
    if !is_wanted || find_library("libpthread.so").is_some() {
        return None;
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR")?);
    for (name, script) in [
        ("libc.so", format!("GROUP(\"{}\" -lgcc_eh -lgcc)", find_library("libc.a")?)),
        ("libm.so", format!("INPUT(\"{}\")", find_library("libm.a")?)),
        ("libgcc_s.so", "INPUT(-lgcc_eh)".to_owned()),
    ] {
        fs::write(folder.join(name), script).ok()?;
    }
    let arguments = vec!["-static".to_owned(), format!("-L{}", folder.to_str()?)];
    run_trial(&folder, &arguments).map(|()| arguments)
}

fn find_library(name: &str) -> Option<String> {
    let path = output_of(Command::new("cc").arg(format!("-print-file-name={name}")))?;
    Path::new(&path).is_absolute().then_some(path)
}

/// Builds and runs a small program with the user's linker and flags. Not all of those take `arguments`.
fn run_trial(folder: &Path, arguments: &[String]) -> Option<()> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, TRIAL).ok()?;
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let mut rustc = Command::new(env::var_os("RUSTC")?);
    rustc.arg(&source).args(["--emit=link", "--out-dir"]).arg(folder);
    rustc.args(flags.split('\x1f').filter(|flag| !flag.is_empty()));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.arg(format!("-Clink-arg={NO_PIE}"));
    output_of(rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}"))))?;
    output_of(&mut Command::new(program)).map(drop)
}

/// What `command` prints, if it succeeds.
fn output_of(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(str::from_utf8(&output.stdout).ok()?.trim_end().to_owned())
}
