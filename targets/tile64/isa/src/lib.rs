//! Encodes, decodes and prints TILE64 bundles.
//!
//! Every mnemonic, register name, slot and bit position comes from the target description, through
//! tables that the build script generates. The code here only interprets those tables.

mod bundle;
mod instruction;
mod register;
mod slots;
mod tables;

pub use bundle::Bundle;
pub use instruction::{Instruction, MAX_OPERANDS};
pub use register::Register;
pub use slots::{SlotSet, assign_slots};
pub use tables::{Encoding, Field, Opcode, OpcodeInfo, OperandKind, Slot};

/// The size and alignment of a bundle, and the unit of branch offsets.
pub const BUNDLE_BYTES: u32 = 8;
