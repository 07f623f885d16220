//! Keeps control away from the blocks of which hoisting has left only a jump.

use tilec_mir::{Block, Cfg, Function};

/// Runs once the bundles are final. `cfg` is the graph as it is then.
pub(super) fn skip_emptied_blocks(func: &mut Function, cfg: &Cfg) {
    let mut has_skipped = false;
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        let last = func.terminator(block);
        if func.desc(last).branch.is_some() {
            jump_rarely(func, cfg, block);
        } else if func[last].opcode != func.target.jump {
            continue;
        }
        if let Some(onward) = lone_jump(func, func[block].edges[0].target) {
            func[block].edges[0].target = onward;
            has_skipped = true;
        }
    }
    if has_skipped {
        func.remove_unreachable(&Cfg::compute(func));
    }
}

/// Where `block` jumps, if that is all it does.
fn lone_jump(func: &Function, block: Block) -> Option<Block> {
    matches!(func[block].insts[..], [only] if func[only].opcode == func.target.jump)
        .then(|| func[block].edges[0].target)
}

/// Exchanges the targets of a branch and of the jump that it probably falls into.
fn jump_rarely(func: &mut Function, cfg: &Cfg, block: Block) {
    let [taken, falling] = func[block].edges[..] else { return };
    if falling.probability > taken.probability
        && cfg.sole_predecessor(falling.target).is_some()
        && let Some(onward) = lone_jump(func, falling.target)
    {
        let (target, branch) = (func.target, func.terminator(block));
        func[branch].opcode = target.opposite_branch(func[branch].opcode);
        func[falling.target].edges[0].target = taken.target;
        let edges = &mut func[block].edges;
        (edges[0].target, edges[0].probability, edges[1].probability) =
            (onward, falling.probability, taken.probability);
    }
}
