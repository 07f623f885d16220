//! Generates the code generator's tables from its TableGen files.

use tilec_tablegen_backends as backends;

fn main() {
    let loader = backends::loader(tile64_description::FILES).include_dir("td");
    let build = backends::BuildScript::new(loader.load_file("td/Codegen.td"));
    build.write("opcodes.rs", backends::generate_opcodes);
    build.write("registers.rs", backends::generate_registers);
    build.write("target.rs", backends::generate_target);
    build.write("legality.rs", backends::generate_legality);

    let loader =
        backends::loader(&[tile64_description::FILES, tilec_rules::FILES].concat()).include_dir("td");
    let build = backends::BuildScript::new(loader.load_file("td/Tile64Rules.td"));
    build.write("match_tables.rs", tilec_rules::generate_match_tables);
}
