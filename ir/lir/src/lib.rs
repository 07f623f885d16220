//! The LLVM-like IR that tilec reads.
//!
//! A [`Module`] holds everything outside function bodies, and is shared between threads. A
//! [`Function`] holds one body in flat tables, which a thread refills for each function and which
//! live only until translation. [`verify_module`] and a [`Verifier`] refuse malformed IR, and
//! [`print_module`] and [`print_function`] write it back as text.

mod attributes;
mod debug_nodes;
mod debug_records;
mod exceptions;
mod expressions;
mod flow;
mod function;
mod instruction;
mod intrinsic;
mod keywords;
mod layout;
pub mod limits;
mod loop_hints;
mod metadata;
mod module;
mod pool;
mod print;
mod types;
mod typing;
mod verify;

pub use attributes::{
    FunctionAttributes, FunctionFlags, Indirect, Settings, ValueAttributes, ValueFlags, unsigned_range_bits,
};
pub use debug_nodes::{
    Datum, DebugKind, DebugNode, Field, debug_flags, expression_operations, subprogram_flags,
};
pub use debug_records::{DebugInfo, DebugRecord, Location, RecordKind};
pub use exceptions::Clause;
pub use flow::Flow;
pub use function::{Assembly, Call, Function, Tail};
pub use instruction::{
    Access, Block, Constant, Detail, Flags, FloatPredicate, Instruction, IntPredicate, List, Local, Opcode,
    Ordering, Update, Value,
};
pub use intrinsic::Intrinsic;
pub use layout::DataLayout;
pub use loop_hints::{Hint, LoopHints};
pub use metadata::{Attachment, Item, Metadata, Node};
pub use module::{
    Global, GlobalData, GlobalKind, Label, Linkage, Module, Signature, ThreadModel, Visibility,
};
pub use pool::{ConstantKind, Pool};
pub use print::{print_function, print_module};
pub use types::{Compound, Member, Type, Types};
pub use typing::refuse;
pub use verify::{Verifier, verify_module};
