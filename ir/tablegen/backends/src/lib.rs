//! Generators that turn TableGen records into Rust tables.

mod encodings;

pub use encodings::generate_encodings;

/// The name and the text of each target-independent `.td` file.
pub const FILES: &[(&str, &str)] = &[
    ("Target.td", include_str!("../td/Target.td")),
    ("GenericOpcodes.td", include_str!("../td/GenericOpcodes.td")),
    ("InstrMapping.td", include_str!("../td/InstrMapping.td")),
    ("SearchableTable.td", include_str!("../td/SearchableTable.td")),
    ("SubRegisters.td", include_str!("../td/SubRegisters.td")),
    ("Legalize.td", include_str!("../td/Legalize.td")),
    ("LegalizeTypes.td", include_str!("../td/LegalizeTypes.td")),
    ("LegalizeCommon.td", include_str!("../td/LegalizeCommon.td")),
    ("Encoding.td", include_str!("../td/Encoding.td")),
];

mod automaton;
mod banks;
mod build_script;
mod instruction_mappings;
mod instructions;
mod legality;
mod searchable_tables;
mod sets;
mod sub_registers;
mod target;

pub use automaton::generate_automaton;
pub use banks::bank_of_class;
pub use build_script::BuildScript;
pub use instruction_mappings::generate_instruction_mappings;
pub use instructions::{generate_instruction_info, generate_opcodes, instructions};
pub use legality::generate_legality;
pub use searchable_tables::generate_searchable_tables;
pub use sets::{print_enums, print_sets};
pub use sub_registers::generate_sub_registers;
pub use target::{feature_mask, generate_calling_convention, generate_registers, generate_target};

/// A loader whose `include` finds [`FILES`] and the `more` files.
pub fn loader(more: &[(&'static str, &'static str)]) -> tilec_tablegen::Loader {
    let files = FILES.iter().chain(more);
    files.fold(tilec_tablegen::Loader::new(), |loader, &(name, text)| loader.builtin_file(name, text))
}
