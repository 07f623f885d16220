//! A parser for the text form of LLVM IR.
