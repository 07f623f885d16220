//! The compiled form of combine and selection rules.
//!
//! A [`Table`] is an index by root opcode into a decision tree, whose every [`Step`] names the step
//! to try if it fails. Tests read and fill numbered *slots*: slot 0 is the root's result, and its
//! inputs follow. Nothing changes until a [`Test::Apply`] is reached and its [`Action`]s run.
//!
//! Tables are plain data, so the same type is a static that a build script wrote and the result of
//! loading rules at run time.

mod expression;
mod listing;
mod rust_source;
mod types;

use std::borrow::Cow;

pub use expression::{Expr, Operator, Query, evaluate, sign_extend};
pub use types::{TypeClass, TypeSet};

/// The number of slots that a rule may use.
pub const SLOTS: usize = 64;
/// Stands for no step or expression. As a failure target, it ends the search.
pub const NONE: u32 = u32::MAX;

/// What a slot holds: the result of the opcode with this number, or one of these.
pub mod kind {
    /// An integer constant, or a number that is part of an instruction.
    pub const INTEGER: u16 = 0xff00;
    /// A constant address.
    pub const ADDRESS: u16 = 0xff01;
    /// Anything that patterns cannot look into.
    pub const OPAQUE: u16 = 0xff02;
    /// The constant `undef`.
    pub const UNDEF: u16 = 0xff03;
    /// The first test of a comparison. The others follow in order.
    pub const PREDICATE: u16 = 0xff10;
}

/// A question about the slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    /// The slot has this [`kind`].
    Is(u8, u16),
    /// Goes to the case for the slot's [`kind`], among [`Table::cases`] from one index to another.
    Switch(u8, u32, u32),
    /// Puts the inputs of the first slot's instruction in the slots from the second on.
    Enter(u8, u8),
    /// The slot's instruction has this many results and inputs.
    Counts(u8, u8, u8),
    /// Puts the results of the first slot's instruction in the slots from the second on.
    Results(u8, u8),
    /// The slot holds an integer, or a vector with one integer in all its lanes.
    Splat(u8),
    /// The root's block also applies this opcode to the root's inputs.
    AlsoComputed(u16),
    /// The slot's constant address, moved by the value of an expression, is a constant too.
    CanOffset(u8, u32),
    /// The slot's integer, read as signed or as unsigned, is this number.
    Equals(u8, i64),
    /// Two slots hold the same value.
    Same(u8, u8),
    /// The slot's type is in the set.
    Type(u8, TypeSet),
    /// Two slots have the same type.
    SameType(u8, u8),
    /// The slot's load can move to the root: nothing else reads it, and memory is the same there.
    SafeToFold(u8),
    /// The answer about the slot is from the first number to the second. The limits of `i32` stand
    /// for no limit. Most conditions are this simple.
    Within(Query, u8, i32, i32),
    /// The expression is not zero.
    Holds(u32),
    /// A rule has matched, if it is enabled. Its [`Table::actions`] start at the second index.
    Apply(u32, u32),
}

/// A node of the decision tree. Success goes to the next one.
#[derive(Clone, Copy, Debug)]
pub struct Step(pub Test, pub u32);

/// Where a new value gets its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeOf {
    /// From the value in a slot.
    Slot(u8),
    /// From the rule.
    Class(TypeClass),
}

/// Rust code that does what a pattern cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    /// Folds a constant address and a number into one constant.
    OffsetAddress,
}

impl Hook {
    /// Each hook, with the name of its record.
    pub const ALL: &[(&str, Self)] = &[("offset_address", Self::OffsetAddress)];
}

/// One move in building a replacement. Inputs are pushed, then taken by `Build`, `Forward` or `Replace`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Pushes the value in a slot.
    Push(u8),
    /// Pushes a constant with the value of an expression, in every lane if it is a vector.
    PushConstant(TypeOf, u32),
    /// Pushes the slot's constant address, moved by the value of an expression.
    PushAddress(u8, u32),
    /// Pushes the value of an expression, as part of the instruction.
    PushImmediate(u32),
    /// Pushes the comparison test that an expression numbers.
    PushPredicate(u32),
    /// Puts a new register in a slot.
    Temporary(u8, TypeOf),
    /// Gives the next instruction one more result, which is in a slot.
    Define(u8),
    /// Makes an instruction with this opcode.
    Build(u16),
    /// Gives the last instruction the flags that an expression computes.
    SetFlags(u32),
    /// Gives the last instruction the memory access of a slot's instruction.
    CopyAccess(u8),
    /// Narrows that access to an offset and a size, which two expressions give.
    NarrowAccess(u32, u32),
    /// Replaces a later result of the root, which is in a slot, with the pushed value.
    Forward(u8),
    /// Replaces the root's first result with the pushed value.
    Replace,
    /// Replaces the root's result with what a hook returns. If that is nothing, the rule fails.
    Call(Hook),
    /// Erases the root.
    Done,
}

/// What is known of a rule besides its steps.
#[derive(Clone, Debug)]
pub struct RuleInfo {
    /// Its name.
    pub name: Cow<'static, str>,
    /// The names of the groups that hold it, with spaces between.
    pub groups: Cow<'static, str>,
    /// The processor features that it needs.
    pub features: u32,
}

/// The rules of one pass.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// For each opcode, its first step or [`NONE`].
    pub roots: Cow<'static, [u32]>,
    /// The decision trees.
    pub steps: Cow<'static, [Step]>,
    /// The [`kind`] and first step of each case of each switch.
    pub cases: Cow<'static, [(u16, u32)]>,
    /// The replacements.
    pub actions: Cow<'static, [Action]>,
    /// The nodes of all expressions.
    pub exprs: Cow<'static, [Expr]>,
    /// For each opcode, the expression that computes it from constants, or [`NONE`].
    pub folds: Cow<'static, [u32]>,
    /// For each opcode, expressions for the bits that matter in its first three inputs. With
    /// [`NONE`], all do. The second three are for when every bit of its result matters.
    pub demands: Cow<'static, [[[u32; 3]; 2]]>,
    /// The rules, best first.
    pub rules: Cow<'static, [RuleInfo]>,
}

/// A pass that runs rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    /// The combiner before legalization.
    PreCombine,
    /// The combiner after it.
    PostCombine,
    /// The instruction selector.
    Select,
}

impl Pass {
    /// All of them, in the order of [`Tables`].
    pub const ALL: [Self; 3] = [Self::PreCombine, Self::PostCombine, Self::Select];

    /// Its name in the pipeline.
    pub const fn name(self) -> &'static str {
        match self {
            Self::PreCombine => "pre-combine",
            Self::PostCombine => "post-combine",
            Self::Select => "select",
        }
    }
}

/// The table of each [`Pass`].
pub type Tables = [Table; 3];

pub use listing::Names;
pub use rust_source::rust_source;
