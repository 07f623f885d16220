//! Builds a sysroot: the libraries that a program for Linux on Tile links with.
//!
//! The libraries are their makers' own, compiled from source by `tile-cc`. This crate carries only what is
//! particular to the machine, and lays it over a copy of each source.

/// Pairs each path under a folder of this crate with the file's text.
macro_rules! embed {
    ($folder:literal: $($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../", $folder, "/", $path)))),*]
    };
}

mod build_systems;
mod files;
mod kernel_headers;
mod llvm;
mod musl;
mod newlib;
mod openmp;
mod packages;
mod workshop;

use std::io;
use std::path::PathBuf;

use tilec_diagnostics::Diagnostic;

use packages::{Package, Sources};
use workshop::Workshop;

/// What to build a sysroot from, and where.
pub struct Request {
    /// The folder to install into. It is made if it is missing.
    pub sysroot: PathBuf,
    /// Archives or folders with the libraries' sources. Without any, Debian's are used.
    pub sources: Vec<PathBuf>,
    /// The path of `tile-cc`. The other programs are beside it.
    pub compiler: PathBuf,
    /// Options for every compilation, such as `-mcpu=tilepro`. They override `-O2`.
    pub flags: Vec<String>,
    /// An empty folder for the work, which the caller removes.
    pub scratch: PathBuf,
}

/// Builds musl and the libraries on top of it, showing progress on the standard error stream.
pub fn build(request: &Request) -> Result<(), Diagnostic> {
    let named = Sources::named(&request.sources)?;
    let workshop = Workshop::open(request).map_err(cannot_build("the sysroot"))?;
    let sources = named.map_or_else(|| Sources::download(&workshop), Ok)?;
    build_libraries(&workshop, &sources).map_err(cannot_build("the sysroot"))
}

/// Builds newlib, a smaller C library without threads or processes.
pub fn build_newlib(request: &Request) -> Result<(), Diagnostic> {
    let source = newlib::source(&request.sources)?;
    Workshop::open(request)
        .and_then(|workshop| newlib::build(&workshop, &source))
        .map_err(cannot_build("newlib"))
}

fn build_libraries(workshop: &Workshop<'_>, sources: &Sources) -> io::Result<()> {
    musl::build(workshop, &sources.musl)?;
    match &sources.kernel_headers {
        Some(source) => kernel_headers::install(workshop, source)?,
        None => Package::KERNEL_HEADERS.say_left_out(),
    }
    openmp::build(workshop)?;
    match &sources.llvm {
        Some(source) => llvm::build(workshop, source)?,
        None => Package::LLVM.say_left_out(),
    }
    build_systems::describe(workshop)?;
    workshop.install()
}

fn cannot_build(what: &str) -> impl Fn(io::Error) -> Diagnostic {
    move |error| Diagnostic::error(format!("cannot build {what}: {error}"))
}
