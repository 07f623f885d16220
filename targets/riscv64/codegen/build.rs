//! Generates the code generator's tables from its TableGen files.

use tilec_tablegen_backends as backends;

fn main() {
    let loader =
        backends::loader(&[riscv64_description::FILES, tilec_rules::FILES].concat()).include_dir("td");
    let machine = backends::BuildScript::new(loader.clone().load_file("td/Legality.td"));
    machine.write("opcodes.rs", backends::generate_opcodes);
    machine.write("registers.rs", backends::generate_registers);
    machine.write("target.rs", backends::generate_target);
    machine.write("legality.rs", backends::generate_legality);
    let rules = backends::BuildScript::new(loader.load_file("td/RiscV64Rules.td"));
    rules.write("match_tables.rs", tilec_rules::generate_match_tables);
}
