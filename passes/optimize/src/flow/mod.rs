//! Passes that change the shape of the control-flow graph.

mod switch;

pub use switch::lower_switch;
