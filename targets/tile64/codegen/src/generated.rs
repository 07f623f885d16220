//! The tables that the build script generates.

use tilec_mir::*;

include!(concat!(env!("OUT_DIR"), "/target.rs"));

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
