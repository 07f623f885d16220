//! The back ends that `tile-tblgen` can run, and the files that its `include` always finds.

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Loader, Records};
use tilec_tablegen_backends as backends;

pub type Generator = fn(&Records) -> Result<String, Diagnostic>;

/// The option, the help and the function of each back end. The first is the default.
pub const GENERATORS: &[(&str, &str, Generator)] = &[
    ("print-records", "Print every class and def (the default)", |records| Ok(records.to_text())),
    ("dump-json", "Print every def as JSON", |records| Ok(records.to_json())),
    ("null-backend", "Only evaluate the input", |_| Ok(String::new())),
    ("print-sets", "Print the members of each def of the class Set", backends::print_sets),
    ("gen-opcodes", "Generate the numbers of the instructions", backends::generate_opcodes),
    ("gen-instr-info", "Generate the descriptions of the instructions", backends::generate_instruction_info),
    (
        "gen-instr-mappings",
        "Generate a function for each InstrMapping",
        backends::generate_instruction_mappings,
    ),
    ("gen-legality", "Generate the legalizer's table", backends::generate_legality),
    (
        "gen-match-tables",
        "Generate the combiners' and the selector's tables",
        tilec_rules::generate_match_tables,
    ),
    ("gen-register-info", "Generate the numbers of the registers", backends::generate_registers),
    (
        "gen-sub-registers",
        "Generate the parts of registers and their indices",
        backends::generate_sub_registers,
    ),
    ("gen-callingconv", "Generate the calling convention", backends::generate_calling_convention),
    ("gen-dfa-packetizer", "Generate the automaton that fills bundles", backends::generate_automaton),
    ("gen-target", "Generate the whole description of a target", backends::generate_target),
    ("gen-encodings", "Generate the encoding tables and the decoder", backends::generate_encodings),
    (
        "gen-searchable-tables",
        "Generate each GenericEnum and GenericTable",
        backends::generate_searchable_tables,
    ),
];

pub fn loader() -> Loader {
    backends::loader(&[tile64_description::FILES, tilec_rules::FILES].concat())
}
