//! The TILE64 code generator: ABI, frames and emitter.

mod generated;
mod legality;
mod pipeline;

pub use generated::TARGET;
use generated::{modifier, opcodes, registers};
