//! Answers what people and build systems ask about the compiler.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tilec::command_line::write_output;
use tilec::link::{Part, Runtime};

use crate::arguments::{Arguments, Input};
use crate::compile::{Compiler, own_path};
use crate::link::{self, gnu};
use crate::{Result, cache, clang, failure};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const HELP: &str = "\
Compiles C and C++ for TILE64 with clang and tilec, and links the result.

Usage: tile-cc [OPTIONS] FILE...
       tile-c++ [OPTIONS] FILE...
       tile-cc --build-sysroot --sysroot=DIR [ARCHIVE...]
       tile-cc --build-newlib --sysroot=DIR [SOURCE]

Options:
  -c, -S, -E              Stop at an object, at assembly, or after preprocessing
  -o FILE                 Write to this file
  -O0 ... -O3             Optimize (default -O0)
  -flto                   Optimize the whole program when it is linked
  -fprofile-generate=DIR  Make a program that writes a profile into DIR
  -fprofile-use=DIR       Optimize by the profiles in DIR
  -mcpu=CPU               tile64 (default) or tilepro
  -g                      Write debug information
  -fPIC                   Make position-independent code
  -pthread, -fopenmp      Use threads, or OpenMP
  -lNAME, -LDIR           Link libNAME.a, and look for it in DIR
  -Wl,OPTION              Pass an option to the linker
  -fuse-ld=bfd            Link with GNU ld, as -shared, -pie and -T do
  --elf-machine=187       Mark the executable for the kernel of a TILE64
  --sysroot=DIR           Use these libraries, not the small built-in one (default $TILE_SYSROOT)
  --build-sysroot         Build the libraries for Linux into the sysroot
  --build-newlib          Build a smaller C library into the sysroot
  -Xtilec OPTION          Pass an option to tilec
  -v                      Show the commands
  @FILE                   Read more arguments from a file

Other options, such as -I, -D, -M* and -W*, go to clang. TILE_CLANG chooses which.
";

/// Prints the answer, if the command line is a question.
pub fn answer(compiler: &Compiler<'_>) -> Option<Result<()>> {
    let arguments = compiler.arguments;
    let asks_linker =
        |option| arguments.inputs.iter().any(|it| matches!(it, Input::Linker(word) if word == option));
    let is_alone = |is_asked| is_asked && arguments.files().next().is_none();
    let text = if arguments.has("--help") {
        Ok(HELP.to_owned())
    } else if arguments.has("-dumpmachine") {
        Ok(format!("{}\n", gnu::TRIPLE))
    } else if arguments.has("-dumpversion") || arguments.has("-dumpfullversion") {
        ask_clang(compiler, "-dumpversion")
    } else if arguments.linker.is_none() && (asks_linker("--version") || is_alone(asks_linker("-v"))) {
        // Build systems choose a linker's options by this word.
        Ok(format!("tile-cc's linker {VERSION} (compatible with GNU linkers)\n"))
    } else if arguments.has("--version") || is_alone(arguments.has("-v")) {
        // They take the first version that they see for that of the language's front end.
        let clang = ask_clang(compiler, "--version").unwrap_or_default();
        let first = clang.lines().next().map(|line| format!("tile-cc with {line}\n")).unwrap_or_default();
        Ok(format!("{first}tile-cc {VERSION}\nTarget: {}\n", gnu::TRIPLE))
    } else {
        let question = arguments.switches.iter().find(|word| word.starts_with("-print-"))?;
        print(compiler, question).map(|line| format!("{}\n", line.trim_end()))
    };
    Some(text.and_then(|text| Ok(write_output(Path::new("-"), text.as_bytes())?)))
}

fn print(compiler: &Compiler<'_>, question: &str) -> Result<String> {
    let arguments = compiler.arguments;
    let shown = |path: PathBuf| path.display().to_string();
    Ok(match question.split_once('=').unwrap_or((question, "")) {
        ("-print-libgcc-file-name", _) => shown(file(arguments, "libgcc.a")?),
        ("-print-file-name", "include") => ask_clang(compiler, question)?,
        ("-print-file-name", name) => shown(file(arguments, name)?),
        ("-print-prog-name", name) => shown(program(arguments, name)?),
        ("-print-sysroot", _) => arguments.sysroot.clone().map(shown).unwrap_or_default(),
        ("-print-target-triple" | "-print-multiarch", _) => gnu::TRIPLE.to_owned(),
        ("-print-multi-directory" | "-print-multi-os-directory", _) => ".".to_owned(),
        ("-print-multi-lib", _) => ".;".to_owned(),
        ("-print-search-dirs", _) => {
            let own = shown(own_path()?.with_file_name(""));
            let libraries: Vec<_> = link::folders(arguments).into_iter().map(shown).collect();
            format!("install: {own}\nprograms: ={own}\nlibraries: ={}", libraries.join(":"))
        }
        _ => ask_clang(compiler, question)?,
    })
}

/// Where a library is. The two that are built in are written out for other linkers.
fn file(arguments: &Arguments, name: &str) -> Result<PathBuf> {
    let parts = match (link::find(&link::folders(arguments), name), name) {
        (Some(path), _) => return Ok(path),
        (None, "libgcc.a") => Part::WITH_C_LIBRARY,
        (None, "libtilert.a") => Part::FOR_OTHER_LINKERS,
        (None, _) => return Ok(name.into()),
    };
    let archive = Runtime::new(parts, &link::runtime_options(arguments, false)).archive()?;
    let folder = cache::install("lib", &[(name, &archive)]);
    Ok(folder.map_err(|error| failure(format!("cannot write '{name}' to the cache: {error}")))?.join(name))
}

/// libtool makes shared libraries if `ld` is GNU's, and those are of use only with a shared C library.
fn program(arguments: &Arguments, name: &str) -> Result<PathBuf> {
    let is_dynamic = link::find(&link::folders(arguments), "libc.so").is_some();
    match gnu::tool(arguments, name) {
        Some(path) if name != "ld" || is_dynamic || arguments.linker.is_some() => Ok(path),
        _ if name == "ld" => own_path(),
        _ => Ok(name.into()),
    }
}

fn ask_clang(compiler: &Compiler<'_>, question: &str) -> Result<String> {
    let done = compiler.scratch.run(Command::new(clang::find()?).arg(question).stdout(Stdio::piped()));
    let done = done.map_err(|error| failure(format!("cannot run clang: {error}")))?;
    Ok(String::from_utf8_lossy(&compiler.finish(done)?).into_owned())
}
