//! The LLVM-like IR that tilec reads.
