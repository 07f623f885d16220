//! Block layout, instruction scheduling and the DFA packetizer.

mod layout;

pub use layout::layout;
