//! Loop and control-flow optimizations on generic machine IR.

mod clone;
mod flow;
mod ssa;

pub use flow::*;
