//! Moves instructions, while still in SSA form, to where they leave the allocator least to do.
//!
//! Latencies are not its concern: the packetizer reorders for those once registers are known, and
//! lifts what this pass has sunk back into any slots that would be empty.

mod carried;
mod constants;
mod insertions;
mod overwrite;
mod sink;

pub use constants::place_constants;

use tilec_mir::{Cfg, Context, Dominators, Frequencies, Function, Loops, Opcode};

/// What a target knows of its instructions with a tied input.
#[derive(Clone, Copy, Default)]
pub struct Ties {
    /// Pairs of opcodes that give the same result if the tied input and the last input change places.
    pub mirrors: &'static [(Opcode, Opcode)],
    /// Opcodes that all replace the same bits of the tied input, whatever those were, and keep the others.
    pub insertions: &'static [Opcode],
}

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
pub fn schedule(func: &mut Function, cx: &Context<'_>, ties: Ties) {
    let shape = (func.layout.len() > 1).then(|| Shape::of(func));
    if let Some(shape) = &shape {
        cx.count("schedule.sunk", sink::sink(func, shape));
        cx.count("schedule.set-aside", carried::set_old_values_aside(func, shape));
    }
    let is_in_loop = |block| shape.as_ref().is_some_and(|shape| shape.loops.depth(block) > 0);
    let mut uses = None;
    if let Some(shape) = shape.as_ref().filter(|_| !ties.insertions.is_empty()) {
        for &block in shape.cfg.order().iter().filter(|&&block| is_in_loop(block)) {
            if func[block].insts.iter().any(|&inst| ties.insertions.contains(&func[inst].opcode)) {
                cx.count("schedule.chained", insertions::chain(func, block, ties.insertions, &mut uses));
            }
        }
    }
    let mut overwrites = overwrite::Overwrites::new(func, shape.as_ref(), ties.mirrors);
    for position in (0..func.layout.len()).rev() {
        let block = func.layout[position];
        overwrites.visit(func, block, is_in_loop(block));
    }
    cx.count("schedule.reordered", overwrites.reordered);
    cx.count("schedule.mirrored", overwrites.mirrored);
}
