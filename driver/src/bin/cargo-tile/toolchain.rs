//! The folder in the user's cache that rustc takes for its sysroot, and that has the links which Cargo runs.
//!
//! The target must have an architecture that rustc knows, and borrows Arm's. It has Tile's data layout, and is the
//! only one for which rustc passes every struct whole and with its alignment, so that tilec can apply Tile's
//! convention to `extern "C"`. Version 5 has no features that a crate would want assembly for.

use std::ffi::{OsStr, OsString};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::{run, sibling};

pub const TARGET: &str = "tilepro-unknown-linux-musl";
/// How Rust code asks for the architecture that the target borrows.
pub const DONOR: &str = "target_arch = \"arm\"";
const SPECIFICATION: &str = include_str!("target.json");
const ROLES: [&str; 4] = ["rustc", "rustdoc", "linker", "runner"];
const FOLDER_VARIABLE: &str = "CARGO_TILE_FOLDER";

pub struct Toolchain {
    pub folder: PathBuf,
}

impl Toolchain {
    /// Finds or makes the folder for this rustc and this installation.
    pub fn prepare() -> io::Result<Self> {
        let program = env::current_exe()?.canonicalize()?;
        let mut hasher = DefaultHasher::new();
        let rustc = run(Command::new(users("rustc")).arg("-vV"))?;
        (rustc, &program, SPECIFICATION, env!("CARGO_PKG_VERSION")).hash(&mut hasher);
        let variable = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
        let cache = variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")));
        let cache =
            cache.ok_or_else(|| io::Error::other("set HOME or XDG_CACHE_HOME, for Rust's libraries"))?;
        let folder = cache.join(format!("tilec/rust-{:016x}", hasher.finish()));
        make_once(&folder, |draft| {
            fs::create_dir(draft.join("tools"))?;
            ROLES.iter().try_for_each(|role| symlink(&program, draft.join("tools").join(role)))?;
            fs::write(specification(draft), SPECIFICATION)
        })?;
        Ok(Self { folder })
    }

    /// The one that `cargo tile` prepared before it started Cargo.
    pub fn inherited() -> io::Result<Self> {
        Ok(Self { folder: from_cargo_tile(FOLDER_VARIABLE)?.into() })
    }

    /// The rustc or rustdoc that ours stands in front of.
    pub fn real(tool: &str) -> io::Result<Command> {
        from_cargo_tile(&real_variable(tool)).map(Command::new)
    }

    pub fn libraries(&self) -> PathBuf {
        self.folder.join("lib/rustlib").join(TARGET).join("lib")
    }

    pub fn cargo(&self, command: &OsStr) -> io::Result<Command> {
        let (tools, target) = (self.folder.join("tools"), TARGET.replace('-', "_"));
        let mut cargo = Command::new(users("cargo"));
        cargo.arg(command).args(["--target", TARGET]).env(FOLDER_VARIABLE, &self.folder);
        for tool in ["rustc", "rustdoc"] {
            cargo.env(real_variable(tool), users(tool)).env(tool.to_uppercase(), tools.join(tool));
        }
        for role in ["linker", "runner"] {
            cargo.env(format!("CARGO_TARGET_{target}_{role}").to_uppercase(), tools.join(role));
        }
        // For build scripts that compile C with the `cc` crate.
        cargo
            .env(format!("CC_{target}"), sibling("tile-cc")?.get_program())
            .env(format!("AR_{target}"), "ar");
        Ok(cargo)
    }
}

/// The file that describes the target to rustc.
pub fn specification(folder: &Path) -> PathBuf {
    folder.join(format!("{TARGET}.json"))
}

/// Rust code that no longer takes Tile for Arm.
pub fn without_donor(code: &str) -> String {
    code.replace(DONOR, "any()")
}

/// The tool that the user's Cargo would run.
pub fn users(tool: &str) -> OsString {
    let chosen = env::var_os(real_variable(tool)).or_else(|| env::var_os(tool.to_uppercase()));
    chosen.unwrap_or_else(|| tool.into())
}

fn real_variable(tool: &str) -> String {
    format!("CARGO_TILE_{}", tool.to_uppercase())
}

fn from_cargo_tile(variable: &str) -> io::Result<OsString> {
    env::var_os(variable).ok_or_else(|| io::Error::other("only 'cargo tile' can run this link"))
}

/// Fills a folder that does not exist yet. It appears whole or not at all, even if several runs try at once.
pub fn make_once(folder: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else { return Ok(()) };
    let about = |error| io::Error::other(format!("cannot make '{}': {error}", folder.display()));
    let draft = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent)).map_err(about)?;
    fill(draft.path())?;
    fs::rename(draft.path(), folder).or_else(|error| if folder.is_dir() { Ok(()) } else { Err(about(error)) })
}
