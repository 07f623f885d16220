//! The tables that the build script generates.

use tilec_legalize::{Action, Classes, Legality, Rule};
use tilec_matcher::{Library, Tables};
use tilec_mir::*;

use self::opcodes::*;

include!(concat!(env!("OUT_DIR"), "/target.rs"));
include!(concat!(env!("OUT_DIR"), "/legality.rs"));

#[allow(dead_code, reason = "patterns choose most opcodes, by number")]
pub(crate) mod opcodes {
    use tilec_mir::Opcode;
    include!(concat!(env!("OUT_DIR"), "/opcodes.rs"));
}

#[allow(dead_code, reason = "the allocator chooses most registers")]
pub(crate) mod registers {
    use tilec_mir::PhysReg;
    include!(concat!(env!("OUT_DIR"), "/registers.rs"));
}

static TABLES: Tables = include!(concat!(env!("OUT_DIR"), "/match_tables.rs"));

const FILES: &[(&str, &str)] = &[
    ("Patterns.td", include_str!("../td/Patterns.td")),
    ("PatternsCompare.td", include_str!("../td/PatternsCompare.td")),
    ("PatternsFloat.td", include_str!("../td/PatternsFloat.td")),
    ("RiscV64Rules.td", include_str!("../td/RiscV64Rules.td")),
    ("Semantics.td", include_str!("../td/Semantics.td")),
];

/// The built-in rules, both compiled and as text.
pub(crate) static RULES: Library = Library {
    tables: &TABLES,
    files: &[riscv64_description::FILES, FILES],
    root: "RiscV64Rules.td",
    definitions: "Semantics.td",
};
