//! Translates the LLVM-like IR to generic machine IR.
