//! Loop and control-flow optimizations on generic machine IR.

mod clone;
mod flow;
mod loops;
mod ssa;

pub use flow::*;
pub use loops::*;
