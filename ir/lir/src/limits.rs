//! The largest inputs that are accepted.
//!
//! Each limit is far above what compilers write. Together they keep a few bytes of text from
//! asking for unbounded time, memory or stack.

/// How deep types, constants and metadata may nest.
pub const NESTING: u32 = 256;

/// The widest integer type, in bits.
pub const INTEGER_BITS: u32 = 4096;

/// The most elements in a vector type.
pub const VECTOR_LANES: u32 = 1024;

/// The most bits in a vector type.
pub const VECTOR_BITS: u32 = 32768;

/// The most 32-bit words in the scalars of an aggregate that is used as a value.
pub const AGGREGATE_WORDS: u32 = 65536;

/// The most words of aggregate values that one function may handle, summed over its instructions.
pub const FUNCTION_AGGREGATE_WORDS: u64 = 1 << 20;

/// The largest variable or stack object, in bytes.
pub const OBJECT_BYTES: u64 = (1 << 31) - 1;

/// The largest alignment, in bytes.
pub const ALIGNMENT: u64 = 1 << 29;
