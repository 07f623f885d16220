//! A compiler back end from LLVM IR to Tilera TILE64.
