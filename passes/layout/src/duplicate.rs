//! Copies short joins into the blocks that lead to them.
//!
//! A copy saves the jump to the join, and lets the packetizer overlap it with what comes before.
//! Registers are already allocated, so sizes are exact and there is no SSA form to repair.

use tilec_mir::{Block, Cfg, Context, Frequencies, Function, OptLevel, Traits, op};

use crate::is_conditional;

/// The cycles saved by not jumping. The jump often has a slot that would be empty.
const JUMP_GAIN: f32 = 0.7;
/// The cycles saved by scheduling two blocks as one.
const OVERLAP_GAIN: f32 = 0.8;

/// How much code a level will spend.
struct Budget {
    /// The most instructions in a join.
    longest: usize,
    /// The cycles that each added instruction must save in one call of the function.
    least_gain: f32,
    /// The most growth, as a share of the function's size.
    growth: f32,
}

impl Budget {
    fn of(level: OptLevel) -> Self {
        match level {
            OptLevel::O0 | OptLevel::O1 => Self { longest: 1, least_gain: 0.0, growth: 0.0 },
            OptLevel::O2 => Self { longest: 10, least_gain: 0.08, growth: 0.08 },
            OptLevel::O3 => Self { longest: 20, least_gain: 0.02, growth: 0.3 },
        }
    }
}

/// An edge that could get its own copy of its target.
struct Candidate {
    source: Block,
    index: usize,
    join: Block,
    /// The cycles saved for each instruction added.
    worth: f32,
}

/// Makes the copies that repay their size best, and returns their number.
pub(super) fn copy_joins(
    func: &mut Function,
    cfg: &Cfg,
    frequencies: &mut Frequencies,
    cx: &Context<'_>,
) -> usize {
    let budget = Budget::of(cx.level(func));
    let mut candidates = Vec::new();
    for &join in cfg.order().iter().filter(|&&join| is_worth_copying(func, cfg, join, &budget)) {
        add_candidates(func, cfg, frequencies, join, &mut candidates);
    }
    candidates.retain(|candidate| candidate.worth >= budget.least_gain && candidate.worth > 0.0);
    candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let size: usize = cfg.order().iter().map(|&block| func[block].insts.len()).sum();
    let mut allowance = ((size + 100) as f32 * budget.growth) as usize;
    let mut copies = 0;
    for Candidate { source, index, join, .. } in candidates {
        // A join may have grown by a copy of its own successor.
        let added = added_size(func, source, join);
        if added <= allowance
            && func[join].insts.len() <= budget.longest
            && cx.may_take(func, "move", format_args!("layout: copy {join} after {source}"))
        {
            allowance -= added;
            copy_onto_edge(func, frequencies, source, index);
            copies += 1;
        }
    }
    copies
}

fn is_worth_copying(func: &Function, cfg: &Cfg, join: Block, budget: &Budget) -> bool {
    let is_join = |block: Block| cfg.incoming(block).len() > 1;
    let insts = &func[join].insts;
    // Making a join of the block that it probably goes to would lose as much as the copy gains.
    let spoils_next = || func[join].edges.iter().any(|edge| edge.probability > 0.3 && !is_join(edge.target));
    is_join(join)
        && insts.len() <= budget.longest
        && !spoils_next()
        && func.successors(join).all(|next| next != join)
        && (func[join].edges.is_empty() || is_conditional(func, join) || ends_in_jump(func, join))
        && insts.iter().all(|&inst| !func.desc(inst).traits.intersects(Traits::CALL))
        && func.can_duplicate(join)
}

fn add_candidates(
    func: &Function,
    cfg: &Cfg,
    frequencies: &Frequencies,
    join: Block,
    found: &mut Vec<Candidate>,
) {
    let frequency = |&(source, index): &(Block, u32)| frequencies.of_edge(func, source, index as usize);
    let jumps = cfg.incoming(join).iter().filter(|&&(source, _)| ends_in_jump(func, source));
    let falling = jumps.max_by(|a, b| frequency(a).total_cmp(&frequency(b)));
    let overlap_gain = if func.target.bundles.is_some() { OVERLAP_GAIN } else { 0.0 };
    for edge @ &(source, index) in cfg.incoming(join) {
        let gain = if Some(edge) == falling {
            overlap_gain
        } else if ends_in_jump(func, source) {
            overlap_gain + JUMP_GAIN
        } else if is_conditional(func, source) && func[source].edges[index as usize].probability > 0.5 {
            overlap_gain
        } else {
            continue;
        };
        let worth = frequency(edge) * gain / (added_size(func, source, join) as f32).max(f32::MIN_POSITIVE);
        found.push(Candidate { source, index: index as usize, join, worth });
    }
}

fn ends_in_jump(func: &Function, block: Block) -> bool {
    func[func.terminator(block)].opcode == op::BR
}

/// The instructions that a copy adds. A copied branch needs a jump after it for its second edge.
fn added_size(func: &Function, source: Block, join: Block) -> usize {
    func[join].insts.len() + usize::from(is_conditional(func, join)) - usize::from(ends_in_jump(func, source))
}

fn copy_onto_edge(func: &mut Function, frequencies: &mut Frequencies, source: Block, index: usize) {
    let (join, moved) = (func[source].edges[index].target, frequencies.of_edge(func, source, index));
    frequencies.set(join, (frequencies[join] - moved).max(0.0));
    let copy = if ends_in_jump(func, source) { source } else { func.split_edge(source, index) };
    frequencies.set(copy, moved);
    let (insts, edges) = (func[join].insts.clone(), func[join].edges.clone());
    func.insts_mut(copy).pop();
    for inst in insts {
        let inst = func.copy_inst(inst);
        func.append(copy, inst);
    }
    func[copy].edges = edges;
}
