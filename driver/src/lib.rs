//! A compiler back end from LLVM IR to Tilera TILE64.

pub mod command_line;
