//! The tiles, and what joins them.
//!
//! Each tile has its own clock, and the one that is furthest behind takes the next turn. Within a turn a
//! tile sees memory as it was at the start, and its own stores. A bundle whose time matters to others (a
//! fence, `tns`, a use of the network, a system call) always starts a turn, so those happen in the order of
//! the clock. Everything runs on one thread of the host, and all choices come from the seed.

pub(crate) mod activity;
pub(crate) mod atomics;
pub(crate) mod caches;
mod contact;
pub(crate) mod mesh;
pub(crate) mod network;
pub(crate) mod scheduler;
mod store_buffer;
mod turn;

use activity::Log;
use store_buffer::StoreBuffer;

#[derive(Default)]
pub(crate) struct Tile {
    /// The thread that it runs.
    pub thread: Option<u32>,
    /// The time up to which it has run.
    pub clock: u64,
    /// Whether it is in the queue for a turn.
    is_queued: bool,
    /// How many threads ran here last.
    residents: u32,
    /// When its thread has to make way, if another waits.
    pub slice_end: u64,
    stores: StoreBuffer,
    /// About how many cycles its next turn lasts, among other tiles.
    turn_cycles: u64,
    pub log: Log,
}
