//! A compiler back end from LLVM IR to Tilera TILE64.
//!
//! ```
//! let source = tilec::Source::new("twice.ll", "define i32 @twice(i32 %x) { %y = add i32 %x, %x  ret i32 %y }");
//! let mut options = tilec::Options::default();
//! options.cpu = "tilepro".to_owned();
//! let assembly = tilec::compile(&source, &options)?.text;
//! assert!(String::from_utf8_lossy(&assembly).contains("jrp lr"));
//! # Ok::<(), tilec::Error>(())
//! ```

mod cli;
#[doc(hidden)]
pub mod command_line;
mod compile;
pub mod extend;
mod input;
#[doc(hidden)]
pub mod link;
mod locations;
mod machine_ir;
mod options;
mod parallel;
mod piece;
mod places;
mod reduce;
#[doc(hidden)]
pub mod rules;
mod suggest;
mod targets;

pub use cli::run_command_line;
pub use compile::{Error, ErrorKind, Output, assemble, compile};
pub use options::{Aggregates, Options};
pub use tilec_diagnostics::{Diagnostic, Source};
pub use tilec_mir::OptLevel;
pub use tilec_translate::{AggregateMapping, Leaf};

/// The name and description of each processor, the default first.
pub fn processors() -> impl Iterator<Item = (&'static str, &'static str)> {
    targets::BACKENDS
        .iter()
        .copied()
        .flat_map(targets::processors_of)
        .map(|(_, cpu)| (cpu.name, cpu.description))
}

/// The back end of the processor `cpu`, for the tools.
#[doc(hidden)]
pub fn backend(cpu: &str) -> Option<&'static dyn tilec_pass_manager::Backend> {
    targets::BACKENDS
        .iter()
        .copied()
        .flat_map(targets::processors_of)
        .find(|(_, known)| known.name == cpu)
        .map(|(backend, _)| backend)
}
