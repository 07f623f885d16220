//! Facts about a function's control flow and values. Each is a snapshot, computed in near-linear
//! time without recursion; a pass that changes what it describes computes it again.

mod cfg;
mod dominators;
mod frequencies;
mod live_registers;
mod loops;
mod use_counts;

pub use cfg::Cfg;
pub(crate) use cfg::LastCfg;
pub use dominators::Dominators;
pub use frequencies::Frequencies;
pub use live_registers::LiveRegisters;
pub use loops::{Loop, Loops};
pub use use_counts::UseCounts;

/// Marks a missing index.
const NONE: u32 = u32::MAX;
