//! The attributes that change code or help to improve it. The rest are dropped when read.

use crate::Type;
use crate::instruction::flags;

flags! {
    /// The plain attributes of an argument or a result.
    ValueFlags {
        SIGN_EXTEND 0 "signext" ZERO_EXTEND 1 "zeroext" NO_ALIAS 2 "noalias" NEST 3 "nest"
        RETURNED 4 "returned" NON_NULL 5 "nonnull" READ_ONLY 6 "readonly"
    }
}

/// A pointer argument that stands for the object it points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indirect {
    /// `byval`: the callee gets a copy.
    ByValue(Type),
    /// `sret`: the callee writes its result there.
    Result(Type),
}

/// The attributes of an argument or a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ValueAttributes {
    /// Those that take no argument.
    pub flags: ValueFlags,
    /// `byval` or `sret`.
    pub indirect: Option<Indirect>,
    /// The logarithm of `align`.
    pub align_log2: Option<u8>,
    /// From `range`: the value is below two to this power.
    pub unsigned_bits: Option<u8>,
}

flags! {
    /// The attributes of a function or a call. `memory(...)` becomes `readnone` or `readonly`.
    FunctionFlags {
        NO_RETURN 0 "noreturn" RETURNS_TWICE 1 "returns_twice" COLD 2 "cold" OPTIMIZE_SIZE 3 "optsize"
        MINIMIZE_SIZE 4 "minsize" OPTIMIZE_NONE 5 "optnone" NAKED 6 "naked" READ_NONE 7 "readnone"
        READ_ONLY 8 "readonly" WILL_RETURN 9 "willreturn" NO_BUILTIN 10 "nobuiltin"
        FRAME_POINTER 11 "\"frame-pointer\"=\"all\"" FRAME_POINTER_IF_CALLS 12 "\"frame-pointer\"=\"non-leaf\""
        NO_JUMP_TABLES 13 "\"no-jump-tables\"=\"true\"" NO_TAIL_CALLS 14 "\"disable-tail-calls\"=\"true\""
    }
}

/// The number of bits that hold every value from `low` up to `high`, if that range does not wrap.
pub fn unsigned_range_bits(low: i64, high: i64) -> Option<u8> {
    (0 <= low && low < high).then(|| (64 - (high - 1).leading_zeros()).max(1) as u8)
}
