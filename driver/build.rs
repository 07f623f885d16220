//! Links `tilec` so that it starts quickly.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=TILEC_SHARED_LIBC");
    let is = |variable: &str, value: &str| env::var(variable).is_ok_and(|found| found == value);
    let is_static = env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.contains("crt-static"));
    if !is("CARGO_CFG_TARGET_OS", "linux") || !is("CARGO_CFG_TARGET_ENV", "gnu") || is_static {
        return Ok(());
    }
    // Relocating its tables would cost a quarter of its page faults at start-up.
    link_with("-no-pie");
    match static_libraries() {
        Some(libraries) => link_statically(libraries)?,
        // With a copy of the unwinder, it loads no library but libc, which saves 0.2 ms.
        None => link_with("-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive"),
    }
    Ok(())
}

fn link_with(argument: &str) {
    println!("cargo::rustc-link-arg-bin=tilec={argument}");
}

/// The archives of libc and libm, if this is a plain build and the machine has them.
fn static_libraries() -> Option<[PathBuf; 2]> {
    let is_plain = env::var_os("HOST") == env::var_os("TARGET")
        && ["TILEC_SHARED_LIBC", "RUSTC_LINKER", "CARGO_CFG_SANITIZE"]
            .iter()
            .all(|name| env::var_os(name).is_none());
    // Before glibc 2.34 threads had a library of their own, which is not safe to link statically.
    if !is_plain || find_library("libpthread.so").is_some() {
        return None;
    }
    Some([find_library("libc.a")?, find_library("libm.a")?])
}

fn find_library(name: &str) -> Option<PathBuf> {
    let answer = Command::new("cc").arg(format!("-print-file-name={name}")).output().ok()?;
    Some(PathBuf::from(str::from_utf8(&answer.stdout).ok()?.trim_end())).filter(|path| path.is_absolute())
}

/// Loading libc is a quarter of start-up. Cargo cannot ask for `crt-static` for one program, so the shared
/// libraries that rustc names are shadowed by linker scripts that name the archives.
fn link_statically([libc, libm]: [PathBuf; 2]) -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(folder.join("libc.so"), format!("GROUP(\"{}\" -lgcc_eh -lgcc)", libc.display()))?;
    fs::write(folder.join("libm.so"), format!("INPUT(\"{}\")", libm.display()))?;
    fs::write(folder.join("libgcc_s.so"), "INPUT(-lgcc_eh)")?;
    link_with("-static");
    link_with(&format!("-L{}", folder.display()));
    Ok(())
}
