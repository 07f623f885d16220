//! Chooses the edges that fall through, greedily by the cycles that each saves.

use tilec_mir::{Block, Cfg, EntityRef, Frequencies, Function, op};

use crate::is_conditional;

/// The cycles gained when the packetizer can schedule two blocks as one, against 1 for a jump.
const SCHEDULING_GAIN: f32 = 0.3;
/// The same where there are no bundles, and a branch that is not taken is only a little cheaper.
const STRAIGHT_GAIN: f32 = 0.1;

/// The reachable blocks in their new order.
pub(super) fn order(func: &Function, cfg: &Cfg, frequencies: &Frequencies) -> Vec<Block> {
    let joined_gain = if func.target.bundles.is_some() { SCHEDULING_GAIN } else { STRAIGHT_GAIN };
    let mut candidates = Vec::with_capacity(2 * cfg.order().len());
    for &block in cfg.order() {
        let edges = &func[block].edges;
        let (falling, jump_share) = match func[func.terminator(block)].opcode {
            op::BR | op::INLINE_ASM_BR => (&edges[..1], edges[0].probability),
            _ if func.can_unwind(block) => (&edges[..1], edges[0].probability),
            // If neither edge falls through, only the rarer one needs a jump.
            _ if is_conditional(func, block) => (&edges[..], edges[0].probability.min(edges[1].probability)),
            _ => continue,
        };
        for edge in falling.iter().filter(|edge| edge.target != block) {
            let is_only_way_in = cfg.sole_predecessor(edge.target).is_some();
            let gain = jump_share + if is_only_way_in { joined_gain * edge.probability } else { 0.0 };
            candidates.push((frequencies[block] * gain, block, edge.target));
        }
    }
    // Gains are not negative, so their bits sort as they do.
    let mut ranks: Vec<u64> =
        (0..).zip(&candidates).map(|(index, each)| u64::from(!each.0.to_bits()) << 32 | index).collect();
    ranks.sort_unstable();

    let mut next: Vec<Option<Block>> = vec![None; func.block_count()];
    let mut is_entered = vec![false; func.block_count()];
    // For the block at either end of a chain, the one at the other end.
    let mut other_end: Vec<Block> = (0..func.block_count()).map(Block::new).collect();
    for (_, from, to) in ranks.into_iter().map(|rank| candidates[rank as u32 as usize]) {
        if next[from.index()].is_none() && !is_entered[to.index()] && other_end[from.index()] != to {
            (next[from.index()], is_entered[to.index()]) = (Some(to), true);
            let (first, last) = (other_end[from.index()], other_end[to.index()]);
            (other_end[first.index()], other_end[last.index()]) = (last, first);
        }
    }
    let firsts = cfg.order().iter().filter(|block| !is_entered[block.index()]);
    firsts.flat_map(|&first| std::iter::successors(Some(first), |block| next[block.index()])).collect()
}
