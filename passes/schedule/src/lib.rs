//! Moves instructions, while still in SSA form, to where they leave the allocator least to do.
//!
//! Latencies are not its concern: the packetizer reorders for those once registers are known, and
//! lifts what this pass has sunk back into any slots that would be empty.

mod carried;
mod constants;
mod overwrite;
mod sink;

pub use constants::place_constants;

use tilec_mir::{Cfg, Context, Dominators, Frequencies, Function, Loops};

pub use overwrite::Mirrors;

/// The analyses of a control-flow graph that the pass does not change.
struct Shape {
    cfg: Cfg,
    dominators: Dominators,
    loops: Loops,
    frequencies: Frequencies,
}

impl Shape {
    fn of(func: &Function) -> Self {
        let cfg = Cfg::compute(func);
        let dominators = Dominators::compute(func, &cfg);
        let loops = Loops::compute(func, &cfg);
        let frequencies = Frequencies::compute(func, &cfg, &loops);
        Self { cfg, dominators, loops, frequencies }
    }
}

/// Runs the pass.
pub fn schedule(func: &mut Function, cx: &Context<'_>, mirrors: &Mirrors) {
    let shape = (func.layout.len() > 1).then(|| Shape::of(func));
    if let Some(shape) = &shape {
        cx.count("schedule.sunk", sink::sink(func, shape));
        cx.count("schedule.set-aside", carried::set_old_values_aside(func, shape));
    }
    let mut overwrites = overwrite::Overwrites::new(func, shape.as_ref(), mirrors);
    for position in (0..func.layout.len()).rev() {
        overwrites.visit(func, func.layout[position]);
    }
    cx.count("schedule.reordered", overwrites.reordered);
    cx.count("schedule.mirrored", overwrites.mirrored);
}
