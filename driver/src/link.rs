//! From a source file to an object, and from objects to a program that runs.

use std::sync::OnceLock;

pub use tile64_object::{Library, ObjectFile};
use tilec_diagnostics::{Diagnostic, Source};

use crate::{Options, compile};

/// Compiles and assembles IR. A source whose name ends in `.s` is only assembled.
pub fn object(source: &Source, options: &Options) -> Result<ObjectFile, Diagnostic> {
    if is_assembly(source) {
        return tile64_object::assemble(source);
    }
    assemble_output(source, compile(source, options).map_err(|error| error.diagnostic)?.text)
}

/// Whether `source` is assembly, by its name.
pub fn is_assembly(source: &Source) -> bool {
    source.name().ends_with(".s") || source.name().ends_with(".S")
}

/// Assembles the `text` that compiling `source` gave. It can fail, since inline assembly is copied unread.
pub fn assemble_output(source: &Source, text: Vec<u8>) -> Result<ObjectFile, Diagnostic> {
    let assembly = Source::from_bytes(format!("{} (as assembly)", source.name()), text)?;
    tile64_object::assemble(&assembly).map(|object| object.named(source.name()))
}

/// Links a static executable, taking what is still missing from the run-time library.
pub fn with_runtime(objects: &[&ObjectFile], libraries: &[&Library]) -> Result<Vec<u8>, Diagnostic> {
    // A program that is complete need not wait for the library to be compiled.
    if RUNTIME.get().is_none()
        && let Ok(executable) = tile64_object::link(objects, libraries)
    {
        return Ok(executable);
    }
    let runtime = RUNTIME.get_or_init(build_runtime).as_ref().map_err(Clone::clone)?;
    tile64_object::link(objects, &[libraries, &[runtime]].concat())
}

static RUNTIME: OnceLock<Result<Library, Diagnostic>> = OnceLock::new();

fn build_runtime() -> Result<Library, Diagnostic> {
    // With a section for each symbol, a program holds only what it uses.
    let options = Options { pic: false, function_sections: true, data_sections: true, ..Options::default() };
    let sources = tile64_runtime::ASSEMBLY.iter().chain(tile64_runtime::IR);
    let members =
        sources.map(|(name, text)| object(&Source::new(format!("runtime/{name}"), *text), &options));
    members.collect::<Result<_, _>>().map(Library::new)
}
