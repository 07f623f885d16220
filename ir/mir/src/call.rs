//! How values cross a call, or the border of inline assembly.

use smallvec::SmallVec;
use strum::{IntoStaticStr, VariantArray};
use tilec_diagnostics::Span;

use crate::RegSet;

/// What the pieces of an [`AbiValue`] stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Passing {
    /// The value itself.
    Direct,
    /// One address, of a value that the callee gets a copy of.
    #[strum(serialize = "byval")]
    ByValue,
    /// One address, at which the callee's result belongs.
    #[strum(serialize = "sret")]
    StructReturn,
    /// One word, the static chain.
    #[strum(serialize = "nest")]
    Chain,
}

/// How an integer fills the rest of its last word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
pub enum Extension {
    /// Anyhow.
    #[strum(serialize = "anyext")]
    Any,
    /// With zeros.
    #[strum(serialize = "zeroext")]
    Zero,
    /// With its sign.
    #[strum(serialize = "signext")]
    Sign,
}

/// An argument or result in its memory layout, however the translator cut it into registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AbiValue {
    /// What its pieces are.
    pub passing: Passing,
    /// Its bytes, padding included: those of the pointee for `byval` and `sret`. 0 for `void`.
    pub size: u32,
    /// Its alignment, likewise.
    pub align: u32,
    /// For an integer.
    pub extension: Extension,
    /// The byte offset of each of its registers, in ascending order. These may have any types.
    pub pieces: SmallVec<[u32; 2]>,
    /// One bit for each piece that is a float, where the convention has registers for those.
    pub floats: u32,
    /// Whether no parameter of the callee names it, where the convention cares.
    pub is_unnamed: bool,
}

impl AbiValue {
    /// No value.
    pub fn void() -> Self {
        Self {
            passing: Passing::Direct,
            size: 0,
            align: 1,
            extension: Extension::Any,
            pieces: SmallVec::new(),
            floats: 0,
            is_unnamed: false,
        }
    }

    /// A value in one register.
    pub fn direct(size: u32, align: u32) -> Self {
        Self { size, align, pieces: smallvec::smallvec![0], ..Self::void() }
    }
}

/// The parameters of a function, or all the arguments of one call, and the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// In source order. `G_ENTRY` and `G_CALL` list their pieces in the same order.
    pub params: Vec<AbiValue>,
    /// The direct result.
    pub result: AbiValue,
    /// Whether the callee takes unnamed arguments.
    pub variadic: bool,
}

impl Default for Signature {
    fn default() -> Self {
        Self { params: Vec::new(), result: AbiValue::void(), variadic: false }
    }
}

/// The text and constraints of an `INLINE_ASM`, whose operands each fit a register.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InlineAsm {
    /// The text. `${N}` is operand N counting outputs first, `${edge N}` is the label of an edge's
    /// target, `${unique}` is a number that differs in each copy, and `$$` is a dollar sign.
    pub template: String,
    /// Registers that it destroys, which no operand is given.
    pub clobbers: RegSet,
    /// Pairs of an output and an input, each counted among its own kind, that share a register.
    pub ties: Vec<(u32, u32)>,
    /// Outputs that are written before all inputs are read.
    pub early_outputs: Vec<u32>,
    /// Where it is in the source.
    pub span: Span,
}
