//! Passes that change the shape of the control-flow graph, or follow values across it.

mod clone;
mod dead;
mod estimate;
mod if_convert;
mod promote;
mod redirect;
mod returns;
mod rotate;
mod selects;
mod simplify;
mod speculate;
mod split;
mod ssa;
mod switch;
mod thread;

pub use clone::Cloner;
pub use dead::remove_dead;
pub use estimate::estimate_branches;
pub use if_convert::if_convert;
pub use promote::promote;
pub use redirect::own_address;
pub use returns::duplicate_returns;
pub use rotate::rotate_loops;
pub use selects::lower_selects;
pub use simplify::readable;
pub use simplify::simplify_cfg;
pub use split::split_branches;
pub use switch::lower_switch;
pub use thread::thread_jumps;
