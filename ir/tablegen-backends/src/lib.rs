//! Generators that turn TableGen records into Rust tables.

mod encodings;

pub use encodings::generate_encodings;

/// The name and the text of each target-independent `.td` file.
pub const FILES: &[(&str, &str)] = &[
    ("Target.td", include_str!("../td/Target.td")),
    ("GenericOpcodes.td", include_str!("../td/GenericOpcodes.td")),
    ("Encoding.td", include_str!("../td/Encoding.td")),
];
