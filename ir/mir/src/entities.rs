//! Typed indices into the tables of a function or module. Each prints as it does in the text form.

use cranelift_entity::{EntityRef, SecondaryMap};

macro_rules! entities {
    ($($(#[$doc:meta])* $name:ident = $prefix:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);
        cranelift_entity::entity_impl!($name, $prefix);
    )*};
}

entities! {
    /// A virtual register.
    VReg = "%";
    /// An instruction.
    Inst = "inst";
    /// A basic block.
    Block = "bb";
    /// An object in the stack frame.
    Slot = "slot";
    /// A jump table.
    Table = "table";
    /// Read-only data that belongs to one function.
    DataId = "data";
    /// The description of a memory access.
    AccessId = "access";
    /// The signature of a call.
    SignatureId = "signature";
    /// A piece of inline assembly.
    AsmId = "asm";
    /// A run-time helper that a function calls.
    Helper = "helper";
    /// An operand that the assembler or linker computes.
    RelocationId = "relocation";
    /// A place in the input that instructions were made from.
    Origin = "origin";
    /// A symbol of the module.
    SymbolId = "symbol";
}

/// A map that already has its first `len` entries, which is much quicker than adding them one by one.
pub fn side_table<K: EntityRef, V: Clone + Default>(len: usize) -> SecondaryMap<K, V> {
    let mut table = SecondaryMap::new();
    table.resize(len);
    table
}
