//! Block layout, instruction scheduling and the DFA packetizer.

mod constants;
mod layout;
mod packetize;
mod relax;
mod schedule;

pub use constants::place_constants;
pub use layout::layout;
pub use packetize::{FindSum, Sum, packetize};
pub use relax::relax;
pub use schedule::{Mirrors, schedule};
