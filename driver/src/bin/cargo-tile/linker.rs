//! Stands where rustc expects a C compiler to link: compiles the bitcode among the inputs, and runs `tile-cc`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::toolchain::Toolchain;
use crate::{list, run, sibling};

const BITCODE: &[u8; 4] = b"BC\xc0\xde";

pub fn command(arguments: Vec<OsString>) -> io::Result<Command> {
    let standard = Toolchain::inherited()?.libraries();
    let mut cc = sibling("tile-cc")?;
    for argument in expand(arguments)? {
        let path = Path::new(&argument);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name == "symbols.o" || name.starts_with("libcompiler_builtins-") {
            // The first is for another processor, and the sysroot has faster helpers than the second.
        } else if name.ends_with(".rlib") && path.starts_with(&standard) {
            cc.arg(compile_library(path, Part::Rust)?);
        } else if name.ends_with(".rlib") {
            // Nothing refers to a `#[used]` static. What is not needed goes with `--gc-sections`.
            cc.arg("-Wl,--whole-archive").arg(compile_library(path, Part::Rust)?);
            cc.arg("-Wl,--no-whole-archive").arg(compile_library(path, Part::Foreign)?);
        } else if name.ends_with(".o") && is_bitcode(path)? {
            // rustc removes the file after the link. It may be a hard link into its own cache.
            compile_in_place(path)?;
            cc.arg(path);
        } else {
            cc.arg(path);
        }
    }
    Ok(cc)
}

/// When the command line is too long, rustc passes a file with an argument on each line.
fn expand(arguments: Vec<OsString>) -> io::Result<Vec<OsString>> {
    let [only] = &arguments[..] else { return Ok(arguments) };
    let Some(path) = only.to_str().and_then(|word| word.strip_prefix('@')) else { return Ok(arguments) };
    let unescape = |line: &str| line.replace("\\ ", " ").replace("\\\\", "\\").into();
    Ok(fs::read_to_string(path)?.lines().map(unescape).collect())
}

/// A library's own bitcode, or the objects that its build script bundled.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Rust,
    Foreign,
}

/// Makes an archive beside the library, unless that is newer than both the library and the compiler.
fn compile_library(library: &Path, part: Part) -> io::Result<PathBuf> {
    let library = library.canonicalize()?;
    let archive = library.with_extension(if part == Part::Rust { "tile.a" } else { "foreign.a" });
    let modified = |path: &Path| path.metadata()?.modified();
    let newest_input = modified(&library)?.max(modified(sibling("tilec")?.get_program().as_ref())?);
    if modified(&archive).is_ok_and(|made| made >= newest_input) {
        return Ok(archive);
    }
    let scratch = tempfile::tempdir_in(library.with_file_name(""))?;
    run(Command::new("ar").arg("x").arg(&library).current_dir(&scratch))?;
    let mut members = Vec::new();
    for member in list(scratch.path())? {
        if member.extension().is_some_and(|extension| extension == "o")
            && is_bitcode(&member)? == (part == Part::Rust)
        {
            if part == Part::Rust {
                compile_in_place(&member)?;
            }
            members.push(member);
        }
    }
    let draft = scratch.path().join("draft.a");
    run(Command::new("ar").arg("rcs").arg(&draft).args(members))?;
    fs::rename(draft, &archive)?;
    Ok(archive)
}

fn is_bitcode(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(BITCODE.len() as u64).read_to_end(&mut start)?;
    Ok(start == BITCODE)
}

fn compile_in_place(path: &Path) -> io::Result<()> {
    let object = path.with_extension("tile");
    let mut tilec = sibling("tilec")?;
    tilec.args(["--filetype=obj", "--relocation-model=static", "--function-sections", "--data-sections"]);
    run(tilec.arg(path).arg("-o").arg(&object))?;
    fs::rename(object, path)
}
