//! Generators that turn TableGen records into Rust tables.
