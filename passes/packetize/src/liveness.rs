//! Which physical registers hold something as each block starts.

use tilec_mir::{Block, Cfg, EntityRef, Function, RegSet};

use crate::Operation;

/// The live registers at the start of each block, by its index.
pub(super) fn live_in<'a>(
    func: &Function,
    cfg: &Cfg,
    operations: impl Fn(Block) -> &'a [Operation],
) -> Vec<RegSet> {
    let mut live = vec![RegSet::EMPTY; func.block_count()];
    let mut killed = live.clone();
    for &block in &func.layout {
        let step = |(live, killed), each: &Operation| (each.live_before(live), killed | each.outputs());
        (live[block.index()], killed[block.index()]) =
            operations(block).iter().rev().fold(Default::default(), step);
    }
    // A set only grows, so each block is taken again at most once for each register.
    let mut pending = cfg.order().to_vec();
    let mut is_pending = vec![true; func.block_count()];
    while let Some(block) = pending.pop() {
        is_pending[block.index()] = false;
        for source in cfg.predecessors(block) {
            let grown = live[source.index()] | (live[block.index()] - killed[source.index()]);
            if std::mem::replace(&mut live[source.index()], grown) != grown
                && !std::mem::replace(&mut is_pending[source.index()], true)
            {
                pending.push(source);
            }
        }
    }
    live
}

/// The live registers at the end of `block`.
pub(super) fn live_out(func: &Function, live_in: &[RegSet], block: Block) -> RegSet {
    func.successors(block).fold(RegSet::EMPTY, |live, target| live | live_in[target.index()])
}
