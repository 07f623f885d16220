//! The sources of a small C library and of the compiler's helpers, for programs that run in `tile-sim`.
//!
//! The library is Tile code like any other: the driver compiles and assembles these sources when it
//! first needs them. The IR is generated from the C files beside it, by the script `regenerate`.

macro_rules! sources {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("../", $path)))),*] };
}

/// The name and the text of each assembly file.
pub const ASSEMBLY: &[(&str, &str)] = sources!["asm/atomic_entries.s", "asm/system.s"];

/// The name and the text of each file of LLVM IR.
pub const IR: &[(&str, &str)] = sources![
    "ir/atomic.ll",
    "ir/complex.ll",
    "ir/convert.ll",
    "ir/float.ll",
    "ir/format_double.ll",
    "ir/integer.ll",
    "ir/malloc.ll",
    "ir/math_elementary.ll",
    "ir/math_exact.ll",
    "ir/process.ll",
    "ir/stdio.ll",
    "ir/string.ll",
];
