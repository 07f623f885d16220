//! Builds `std` and `test` from Rust's source, once for all projects.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::toolchain::{DONOR, TARGET, Toolchain, make_once, users, without_donor};
use crate::{list, run};

const PERSONALITY: &str = "std/src/sys/personality/gcc.rs";
/// Arm has a way of its own to unwind, and an unsigned `char`.
const NOT_FOR_ARM: [&str; 5] = [
    PERSONALITY,
    "std/src/sys/personality/dwarf/eh.rs",
    "unwind/src/libunwind.rs",
    "backtrace/src/backtrace/libunwind.rs",
    "core/src/ffi/primitives.rs",
];
/// What each architecture must then supply: the registers in which a landing pad finds its exception, and the
/// words that the unwinder keeps in an exception.
const ADDITIONS: [(&str, &str); 2] = [
    (PERSONALITY, "const UNWIND_DATA_REG: (i32, i32) = (12, 13);"),
    ("unwind/src/libunwind.rs", "pub const unwinder_private_data_size: usize = 5;"),
];
/// The label keeps the crates that `std` uses apart from a project's own copies of them.
const FLAGS: [&str; 3] = ["-Zforce-unstable-if-unmarked", "-Cmetadata=tile-std", "--cap-lints=warn"];

pub fn provide(toolchain: &Toolchain) -> io::Result<()> {
    make_once(&toolchain.libraries(), |libraries| {
        let source = find_source()?;
        let scratch = tempfile::tempdir()?;
        let (copy, built) = (scratch.path().join("library"), scratch.path().join("target"));
        run(Command::new("cp").arg("-RL").arg(source).arg(&copy))?;
        run(Command::new("chmod").args(["-R", "u+w"]).arg(&copy))?;
        port(&copy)?;

        eprintln!("building the standard library for Tile, which happens only once");
        let mut cargo = toolchain.cargo("build".as_ref())?;
        cargo.args(["--release", "--features=backtrace,panic-unwind", "--manifest-path"]);
        cargo.arg(copy.join("sysroot/Cargo.toml")).env("RUSTC_BOOTSTRAP", "1");
        cargo.env("CARGO_TARGET_DIR", &built).env("CARGO_BUILD_BUILD_DIR", &built);
        let shorter_paths = format!("--remap-path-prefix={}/=", scratch.path().display());
        run(cargo.env("CARGO_ENCODED_RUSTFLAGS", [&FLAGS[..], &[&shorter_paths]].concat().join("\x1f")))?;
        for path in list(&built.join(TARGET).join("release/deps"))? {
            if path.extension().is_some_and(|extension| extension == "rlib") {
                fs::copy(&path, libraries.join(path.file_name().unwrap_or_default()))?;
            }
        }
        Ok(())
    })
}

fn find_source() -> io::Result<PathBuf> {
    let source = match env::var_os("TILE_RUST_SRC") {
        Some(folder) => folder.into(),
        None => {
            let sysroot = run(Command::new(users("rustc")).arg("--print=sysroot"))?;
            Path::new(sysroot.trim_end()).join("lib/rustlib/src/rust/library")
        }
    };
    if !source.join(PERSONALITY).is_file() {
        return Err(io::Error::other(format!(
            "Rust's source is not in '{}'; run 'rustup component add rust-src', or set TILE_RUST_SRC",
            source.display()
        )));
    }
    Ok(source)
}

fn port(library: &Path) -> io::Result<()> {
    for name in NOT_FOR_ARM {
        let unsupported =
            || io::Error::other(format!("this version of Rust is not supported: its '{name}' is new"));
        let text = fs::read_to_string(library.join(name)).ok().filter(|text| text.contains(DONOR));
        let addition = ADDITIONS.iter().find(|(file, _)| *file == name).map_or("", |(_, addition)| addition);
        fs::write(library.join(name), without_donor(&text.ok_or_else(unsupported)?) + addition)?;
    }
    Ok(())
}
