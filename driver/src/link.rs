//! From a source file to an object, and from objects to a program that runs.

mod runtime;

use std::sync::LazyLock;

pub use tile64_object::{Library, ObjectFile};
pub use tile64_runtime::Part;
use tilec_diagnostics::{Diagnostic, Source};

pub use self::runtime::Runtime;
use crate::{Options, compile};

/// Compiles and assembles IR. A source whose name ends in `.s` is only assembled.
pub fn object(source: &Source, options: &Options) -> Result<ObjectFile, Diagnostic> {
    if is_assembly(source) {
        return tile64_object::assemble(source);
    }
    let output = compile(source, &Options { object: true, ..options.clone() });
    ObjectFile::parse(source.name(), &output.map_err(|error| error.diagnostic)?.text)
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
    static RUNTIME: LazyLock<Runtime> =
        LazyLock::new(|| Runtime::new(Part::ALONE, &Options { pic: false, ..Options::default() }));
    RUNTIME.link(objects, libraries, &tile64_object::LinkOptions::default()).map(|linked| linked.file)
}
