//! Puts the link line together, and has the built-in linker or GNU ld carry it out.

mod built_in;
pub mod gnu;
pub mod lto;
mod options;

use std::path::{Path, PathBuf};

use tilec::command_line::write_executable;

use crate::arguments::{Arguments, Profile};
use crate::compile::Compiler;
use crate::language::{Language, Unit};
use crate::{Result, failure};
use options::{Item, Line};

/// GCC's libraries, and those of the sysroot that stand in for them.
const STAND_INS: [(&str, &str); 4] =
    [("stdc++", "c++"), ("supc++", "c++"), ("gomp", "omp"), ("gcc_s", "gcc")];
/// Libraries that need not exist, since the C library or the built-in one does their work.
const IMPLIED: [&str; 5] = ["c", "m", "gcc", "gcc_eh", "atomic"];
/// Every link ends with those of these that exist. The helpers come first, so that their tuned string functions
/// replace the C library's.
const STANDARD: [&str; 4] = ["unwind", "gcc", "c", "m"];

pub fn link(compiler: &Compiler<'_>) -> Result<()> {
    let arguments = compiler.arguments;
    let mut line = Line::read(arguments)?;
    let linker = gnu::choose(arguments, &line)?;
    add_standard_files(arguments, &mut line)?;
    for item in &mut line.items {
        if let Item::File { path, language, name } = item {
            let unit = Unit::new(path, language.as_deref(), arguments.is_cxx);
            if unit.language != Language::Linked {
                let object = compiler.scratch.fresh(unit.default_output("o"))?;
                compiler.compile(unit, &object, &unit.default_output("o"))?;
                (*name, *path) = (path.display().to_string(), object);
            }
        }
    }
    match linker {
        Some(linker) => gnu::link(compiler, &linker, &line),
        None => built_in::link(compiler, &line),
    }
}

pub fn output(arguments: &Arguments) -> &Path {
    arguments.output.as_deref().unwrap_or(Path::new("a.out"))
}

fn write(arguments: &Arguments, bytes: &[u8]) -> Result<()> {
    match arguments.has("-r") {
        true => Ok(tilec::command_line::write_output(output(arguments), bytes)?),
        false => Ok(write_executable(output(arguments), bytes)?),
    }
}

/// The `-L` folders, then the sysroot's.
pub fn folders(arguments: &Arguments) -> Vec<PathBuf> {
    let in_sysroot = arguments.sysroot.iter().flat_map(|root| [root.join("lib"), root.join("usr/lib")]);
    arguments.library_folders.iter().cloned().chain(in_sysroot).collect()
}

pub fn find(folders: &[PathBuf], name: &str) -> Option<PathBuf> {
    folders.iter().map(|folder| folder.join(name)).find(|path| path.is_file())
}

/// How to compile the built-in library for this link.
pub fn runtime_options(arguments: &Arguments, pic: bool) -> tilec::Options {
    let mut options = tilec::Options::default();
    options.pic = pic;
    if let Some(cpu) = arguments.tilec_value("-mcpu=") {
        cpu.clone_into(&mut options.cpu);
    }
    options
}

/// Adds the start-up files and the libraries that the language and the options imply.
fn add_standard_files(arguments: &Arguments, line: &mut Line) -> Result<()> {
    let folders = line.folders.clone();
    let exists =
        |name: &str| [".a", ".so"].iter().any(|end| find(&folders, &format!("lib{name}{end}")).is_some());
    line.items.retain_mut(|item| {
        let Item::Library(name) = item else { return true };
        if let Some((_, ours)) = STAND_INS.iter().find(|(theirs, _)| theirs == name && !exists(theirs)) {
            (*ours).clone_into(name);
        }
        exists(name) || !IMPLIED.contains(&name.as_str())
    });
    if arguments.has("-r") {
        return Ok(());
    }
    if let Some(Profile::Generate(_)) = arguments.profile {
        line.require("__llvm_profile_runtime");
    }
    if arguments.has("-nostdlib") {
        return Ok(());
    }
    if !arguments.has("-nodefaultlibs") {
        let is_cxx = arguments.is_cxx && !arguments.has("-nostdlib++");
        let wants_openmp = arguments.is_on("-fopenmp", "-fno-openmp") || arguments.has("-fopenmp=libomp");
        if wants_openmp && !exists("omp") {
            return Err(failure("-fopenmp needs a sysroot with 'libomp.a'; make one with --build-sysroot"));
        }
        let optional = [
            ("omp", wants_openmp),
            ("c++", is_cxx),
            ("c++abi", is_cxx),
            ("pthread", arguments.has("-pthread")),
        ];
        let optional = optional.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(name, _)| name);
        let standard =
            STANDARD.into_iter().filter(|&name| !arguments.has("-nolibc") || !matches!(name, "c" | "m"));
        line.add_group(optional.chain(standard).filter(|name| exists(name)));
    }
    if !arguments.has("-nostartfiles") {
        let first = match gnu::is_pie(arguments) {
            _ if arguments.has("-shared") => None,
            true if find(&folders, "crt1.o").is_some() && find(&folders, "Scrt1.o").is_none() => {
                return Err(failure(
                    "-pie needs a shared C library, and the sysroot's is static; use -no-pie",
                ));
            }
            true => Some("Scrt1.o"),
            false => Some("crt1.o"),
        };
        let file = |name| find(&folders, name).map(Item::file);
        line.has_start_files = first.and_then(file).is_some();
        line.items.splice(..0, first.into_iter().chain(["crti.o"]).filter_map(file));
        line.items.extend(file("crtn.o"));
    }
    Ok(())
}
