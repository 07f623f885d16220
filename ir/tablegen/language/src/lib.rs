//! The TableGen language: reads `.td` files and gives their records.
//!
//! ```
//! use tilec_tablegen::{Loader, Source};
//!
//! let text = r#"class Register<int n> { int Number = n; }
//!               foreach n = 0...3 in def R#n : Register<n>;"#;
//! let records = Loader::new().load_source(Source::new("registers.td", text)).unwrap();
//! let last = records.derived_from("Register").last().unwrap();
//! assert_eq!((last.name(), last.int("Number")), ("R3", Ok(3)));
//! ```
//!
//! A build script calls [`Loader::load_file`], and names each of [`Records::files`] in a
//! `cargo::rerun-if-changed` line.

mod api;
mod eval;
mod model;
mod parse;
mod print;
mod syntax;

pub use api::loader::Loader;
pub use api::record::{Record, Records};
pub use api::value::{Bit, Bits, Dag, DagArg, Expression, List, Place, Value};
pub use tilec_diagnostics::{Diagnostic, Source};
