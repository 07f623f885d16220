//! The combine and selection rules, both compiled and as text.

use tilec_matcher::{Library, Tables};

static TABLES: Tables = include!(concat!(env!("OUT_DIR"), "/match_tables.rs"));

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../td/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files![
    "Patterns.td",
    "PatternsBytes.td",
    "PatternsCompare.td",
    "PatternsMultiply.td",
    "PatternsPacked.td",
    "PatternsFound.td",
    "Semantics.td",
    "SemanticsPacked.td",
    "Tile64Rules.td",
];

/// The built-in rules.
pub static RULES: Library = Library {
    tables: &TABLES,
    files: &[tile64_description::FILES, FILES],
    root: "Tile64Rules.td",
    definitions: "Semantics.td",
};
