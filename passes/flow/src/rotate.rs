//! Moves the test of a loop from its top to its bottom, by copying the header for the way in.
//!
//! Needs SSA form and keeps it. An iteration then takes one branch and no jump, and a loop without
//! other branches becomes one block, which is what the loop passes look for.

use tilec_mir::{Block, Cfg, Context, Function, Loop, Loops, OptLevel, op};

use crate::clone::Cloner;
use crate::simplify::{jump_target, simplify_cfg};

/// Rotates each loop that has a short header with an exit, and a latch without one.
pub fn rotate_loops(func: &mut Function, cx: &Context<'_>) {
    if func.layout.len() < 4 {
        return;
    }
    let cfg = Cfg::compute(func);
    let jumps_back =
        |&block: &Block| jump_target(func, block).is_some_and(|to| cfg.position(to) < cfg.position(block));
    if !cfg.order().iter().any(jumps_back) {
        return;
    }
    let loops = Loops::compute(func, &cfg);
    let longest = if cx.level(func) < OptLevel::O2 { 3 } else { 16 };
    let mut cloner = Cloner::default();
    let mut rotated = 0;
    for this in loops.iter() {
        let header = loops.header(this);
        if func[header].insts.len() <= longest && tests_at_top(func, &cfg, &loops, this) {
            let guard = cloner.copy_blocks(func, &[header]);
            for &(source, index) in
                cfg.incoming(header).iter().filter(|(source, _)| !loops.contains(this, *source))
            {
                func[source].edges[index as usize].target = guard;
            }
            rotated += 1;
        }
    }
    if rotated > 0 {
        cloner.repair(func);
        simplify_cfg(func, cx);
    }
    cx.count("rotate.loops", rotated);
}

fn tests_at_top(func: &Function, cfg: &Cfg, loops: &Loops, this: Loop) -> bool {
    let header = loops.header(this);
    let mut latches = cfg.predecessors(header).filter(|&source| loops.contains(this, source));
    // The copy of a header that leads to another would be a second way into that loop.
    let leads_to_header = func.successors(header).any(|next| loops.headed_by(next).is_some());
    func[func.terminator(header)].opcode == op::G_BRCOND
        && func.successors(header).any(|next| !loops.contains(this, next))
        && latches.all(|latch| jump_target(func, latch).is_some())
        && !leads_to_header
        && func.can_duplicate(header)
}
