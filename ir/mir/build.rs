//! Numbers the generic opcodes.

use tilec_tablegen::Source;
use tilec_tablegen_backends::{BuildScript, generate_opcodes, loader};

fn main() {
    let root = Source::new("generic opcodes", "include \"Target.td\"");
    BuildScript::new(loader(&[]).load_source(root)).write("opcodes.rs", generate_opcodes);
}
