//! The machine IR, its analyses and the tables that describe a target.
//!
//! One representation serves from translation to emission. A [`Function`] starts in SSA form with
//! generic opcodes on typed virtual registers, and ends as bundles of target instructions on
//! physical ones; its [`Stage`] says how far it has come.
//!
//! - Blocks have parameters in place of phis, and own their [`Edge`]s. A terminator names no block,
//!   so control flow is edited without knowing the target.
//! - A [`Constant`] is a virtual register that has no position. Equal constants are one register.
//! - There are no use lists. [`Function::replace`] leaves a forwarding link, which the pass manager
//!   resolves after each pass, and [`UseCounts`] is computed by the passes that want it.

mod analysis;
mod banks;
mod builder;
mod call;
mod constant;
mod context;
mod costs;
mod debug;
mod edit;
mod entities;
mod exceptions;
mod frame;
mod function;
mod hints;
mod instruction;
mod known_bits;
mod memory;
mod module;
mod observe;
mod origin;
mod poison;
mod print;
mod registers;
mod settings;
mod target;
mod types;
mod verify;

pub use analysis::{Cfg, Dominators, Frequencies, LiveRegisters, Loop, Loops, UseCounts};
pub use banks::{Bank, BankCopy, BankDesc, BankMapping};
pub use builder::Builder;
pub use call::{AbiValue, Extension, InlineAsm, Passing, Signature};
pub use constant::{Constant, Relocation};
pub use context::{Context, OptLevel, Options, Statistics};
pub use costs::{CostModel, fits_signed};
pub use cranelift_entity::packed_option::PackedOption;
pub use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
pub use debug::{Binding, DebugInfo, DebugValue, DebugVariable, Holder, SourceLocation, VariablePart};
pub use entities::*;
pub use exceptions::{Clause, Exceptions};
pub use frame::{Frame, SlotData, SlotKind};
pub use function::{Attributes, BlockData, Def, Edge, Function, Stage};
pub use hints::LoopHints;
pub use instruction::{Flags, InstData, Opcode, Operand, OperandList, Predicate};
pub use known_bits::{KnownBits, ValueFacts};
pub use memory::{Access, AccessFlags, MemoryBase};
pub use module::{
    Comdat, Constructor, Data, DataPiece, Definition, Linkage, Module, Placement, Symbol, SymbolKind,
    TlsModel, Visibility,
};
pub use observe::{Bisection, event};
pub use origin::OriginData;
pub use print::{FORMAT_VERSION, Name};
pub use registers::{PhysReg, RegSet};
pub use settings::PassOption;
pub use target::{
    Automaton, BranchDesc, CallingConvention, Effect, InstrDesc, OperandKind, Processor, RegisterDesc,
    Target, Traits,
};
pub use types::Type;
pub use verify::verify;

/// The generic opcodes. A target's own are numbered after them.
pub mod op {
    use crate::Opcode;
    include!(concat!(env!("OUT_DIR"), "/opcodes.rs"));
}

/// An enumeration whose members have a spelling in text.
pub trait Spelled: Copy + Into<&'static str> + strum::VariantArray {
    /// Every member, in order.
    const ALL: &[Self] = Self::VARIANTS;

    /// The spelling in text.
    fn name(self) -> &'static str {
        self.into()
    }

    /// The member with this spelling.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|member| member.name() == name)
    }
}

impl<T: Copy + Into<&'static str> + strum::VariantArray> Spelled for T {}
