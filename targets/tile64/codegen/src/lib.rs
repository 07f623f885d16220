//! The TILE64 code generator: ABI, frames and emitter.
