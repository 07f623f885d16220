//! Moves instructions, while still in SSA form, to where they leave the allocator least to do.
//!
//! Latencies are not its concern: the packetizer reorders for those once registers are known, and
//! lifts what this pass has sunk back into any slots that would be empty.

mod carried;
mod sink;

use tilec_mir::{Cfg, Context, Dominators, Frequencies, Function, Loops};

/// The analyses of a control-flow graph that the pass does not change.
struct Shape {
    cfg: Cfg,
    dominators: Dominators,
    loops: Loops,
    frequencies: Frequencies,
}

/// Runs the pass.
pub fn schedule(func: &mut Function, cx: &Context<'_>) {
    if func.layout.len() == 1 {
        return;
    }
    let cfg = Cfg::compute(func);
    let dominators = Dominators::compute(func, &cfg);
    let loops = Loops::compute(func, &cfg, &dominators);
    let frequencies = Frequencies::compute(func, &cfg, &loops);
    let shape = Shape { cfg, dominators, loops, frequencies };
    cx.count("schedule.sunk", sink::sink(func, &shape));
    cx.count("schedule.set-aside", carried::set_old_values_aside(func, &shape));
}
