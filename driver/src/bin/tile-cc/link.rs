//! Gathers objects and libraries, and links them into a static executable.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tilec::command_line::write_output;
use tilec::link::{Library, ObjectFile, with_runtime};

use crate::arguments::{Arguments, Input};
use crate::compile::{Compiler, Language};
use crate::{Result, failure};

/// What the built-in run-time library stands in for.
const STANDARD_LIBRARIES: [&str; 3] = ["c", "m", "gcc"];

pub fn link(compiler: &Compiler<'_>) -> Result<()> {
    let arguments = compiler.arguments;
    if let Some(option) = ["-shared", "-r"].into_iter().find(|option| arguments.has(option)) {
        return Err(failure(format!(
            "the built-in linker makes only static executables; for '{option}', compile with -c and use GNU ld"
        )));
    }
    let (mut objects, mut libraries) = (Vec::new(), Vec::new());
    if !arguments.has("-nostdlib") && !arguments.has("-nostartfiles") {
        for path in ["crt1.o", "crti.o", "crtn.o"].into_iter().filter_map(|name| find(arguments, name)) {
            objects.push(object(&path)?);
        }
    }
    for input in &arguments.inputs {
        match input {
            Input::Library(name) => {
                match find(arguments, &name.strip_prefix(':').map_or(format!("lib{name}.a"), str::to_owned)) {
                    Some(path) => libraries.push(library(&path)?),
                    None if STANDARD_LIBRARIES.contains(&name.as_str()) => {}
                    None => return Err(failure(format!("cannot find the library 'lib{name}.a'"))),
                }
            }
            Input::File(path, given) => match Language::of(path, given.as_deref()) {
                Language::Archive => libraries.push(library(path)?),
                Language::Object => objects.push(object(path)?),
                _ => {
                    let output = compiler.scratch.join("object.o");
                    compiler.compile(path, given.as_deref(), &output, &crate::default_output(path, "o"))?;
                    objects.push(ObjectFile::parse(&path.to_string_lossy(), &read(&output)?)?);
                }
            },
        }
    }
    let wants_defaults = !arguments.has("-nostdlib") && !arguments.has("-nodefaultlibs");
    for name in STANDARD_LIBRARIES.into_iter().filter(|_| wants_defaults) {
        libraries.extend(find(arguments, &format!("lib{name}.a")).as_deref().map(library).transpose()?);
    }
    // The compiler's helpers are in the run-time library, so even `-nostdlib` needs it.
    let executable = with_runtime(&Vec::from_iter(&objects), &Vec::from_iter(&libraries))?;
    let output = arguments.output.as_deref().unwrap_or(Path::new("a.out"));
    write_output(output, &executable)?;
    make_executable(output)
        .map_err(|error| failure(format!("cannot make '{}' executable: {error}", output.display())))
}

/// Looks in the `-L` folders, then in the sysroot.
fn find(arguments: &Arguments, name: &str) -> Option<PathBuf> {
    let in_sysroot = arguments.sysroot.iter().flat_map(|root| [root.join("lib"), root.join("usr/lib")]);
    arguments
        .library_folders
        .iter()
        .cloned()
        .chain(in_sysroot)
        .map(|folder| folder.join(name))
        .find(|path| path.is_file())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| failure(format!("cannot read '{}': {error}", path.display())))
}

fn object(path: &Path) -> Result<ObjectFile> {
    Ok(ObjectFile::parse(&path.to_string_lossy(), &read(path)?)?)
}

fn library(path: &Path) -> Result<Library> {
    Ok(Library::parse(&path.to_string_lossy(), &read(path)?)?)
}

/// Whoever may read the file may run it. A device such as `/dev/null` is left alone.
fn make_executable(path: &Path) -> std::io::Result<()> {
    let Some(metadata) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    let mode = metadata.permissions().mode();
    fs::set_permissions(path, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))
}
