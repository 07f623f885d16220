//! Generates the encoding tables and the decoder from the target description.

use tile64_description::{FILES, ROOT};
use tilec_diagnostics::Source;
use tilec_tablegen_backends::{BuildScript, generate_encodings, loader};

fn main() {
    let root = Source::new("root.td", format!("include \"{ROOT}\""));
    BuildScript::new(loader(FILES).load_source(root)).write("encodings.rs", generate_encodings);
}
