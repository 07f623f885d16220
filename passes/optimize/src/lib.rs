//! Loop and control-flow optimizations on generic machine IR.
