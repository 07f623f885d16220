//! Generates the table of relocations from the target description.

use tilec_diagnostics::Source;
use tilec_tablegen_backends as backends;

fn main() {
    let root = Source::new("root.td", r#"include "Tile64Relocations.td""#);
    let build = backends::BuildScript::new(backends::loader(tile64_description::FILES).load_source(root));
    build.write("relocations.rs", backends::generate_searchable_tables);
}
