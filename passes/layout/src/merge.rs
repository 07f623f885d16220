//! Shares the code with which several cold blocks end.
//!
//! Blocks are entered backwards into a trie, whose roots are the ways in which a block can end.
//! A block that follows an earlier one far enough into the trie jumps into that one instead.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};
use tilec_mir::{
    Block, Builder, Cfg, Context, Frequencies, Function, Inst, Operand, OptLevel, Relocation, op,
};

/// Sharing costs a jump and a break in the schedule, so it must save this many instructions.
const SHORTEST: usize = 3;
/// Above `-O1`, a block is cold if it runs in at most this share of the function's calls.
const COLD: f32 = 0.03;

/// The instructions of a block from some position on.
type Tail = (Block, usize);

/// Replaces tails with jumps to equal ones, and returns the number of those.
pub(super) fn share_tails(
    func: &mut Function,
    cfg: &Cfg,
    frequencies: &mut Frequencies,
    cx: &Context<'_>,
) -> usize {
    let level = cx.level(func);
    let is_candidate = |&block: &Block| {
        let data = &func[block];
        (level < OptLevel::O2 || frequencies[block] <= COLD)
            && data.insts.len() > SHORTEST
            && (data.edges.is_empty() || func[func.terminator(block)].opcode == op::BR)
            && func.can_duplicate(block)
    };
    let candidates: Vec<Block> = cfg.order().iter().copied().filter(is_candidate).collect();
    let mut matches = find_matches(func, &candidates);
    matches.retain(|((block, _), (other, _))| {
        cx.may_take(func, "move", format_args!("layout: end {block} in {other}"))
    });
    // What stays does the work of both. A later block goes first, as its tail may be replaced in turn.
    for &((block, start), (other, position)) in matches.iter().rev() {
        for offset in 0..func[block].insts.len() - start {
            let (spare, kept) = (func[block].insts[start + offset], func[other].insts[position + offset]);
            func.share_origin(kept, spare);
            if func.access(spare) != func.access(kept) {
                func[kept].set_access(None);
            }
        }
    }
    let mut shared = BTreeMap::new();
    for &((block, start), kept) in &matches {
        let target = *shared.entry(kept).or_insert_with(|| func.new_block());
        func.insts_mut(block).truncate(start);
        func[block].edges.clear();
        Builder::new(func, block).jump(target, &[]);
    }
    // Cutting from the end backwards leaves the positions of the other cuts as they are.
    for (&(block, start), &tail) in shared.iter().rev() {
        func[block].insts.split_off(start).into_iter().for_each(|inst| func.append(tail, inst));
        func[tail].edges = std::mem::take(&mut func[block].edges);
        Builder::new(func, block).jump(tail, &[]);
        frequencies.set(tail, frequencies[block]);
    }
    matches.len()
}

/// Pairs of a tail that can go and the equal one that stays.
fn find_matches(func: &Function, blocks: &[Block]) -> Vec<(Tail, Tail)> {
    let mut matches = Vec::new();
    // For a tail, and the hash of an instruction to put before it, the longer tail.
    let mut trie: FxHashMap<(Option<Tail>, u64), Tail> = FxHashMap::default();
    for &block in blocks {
        let onward = func.successors(block).next();
        let key = |node, inst: Inst| (node, fingerprint(func, inst, onward));
        let (mut node, mut start) = (None, func[block].insts.len());
        while let Some(&inst) = func[block].insts[..start].last()
            && let Some(&(other, position)) = trie.get(&key(node, inst))
            && (node.is_some() || func.successors(other).next() == onward)
            && are_alike(func, inst, func[other].insts[position])
        {
            (node, start) = (Some((other, position)), start - 1);
        }
        if let Some(kept) = node.filter(|_| start + SHORTEST < func[block].insts.len()) {
            matches.push(((block, start), kept));
        }
        for position in (0..start).rev() {
            trie.insert(key(node, func[block].insts[position]), (block, position));
            node = Some((block, position));
        }
    }
    matches
}

/// The operands of `inst`, with each relocation as what it computes.
fn meanings(func: &Function, inst: Inst) -> impl Iterator<Item = Result<Operand, Relocation>> {
    func.operands(inst).iter().map(|&operand| match operand {
        Operand::Relocation(relocation) => Err(func.relocations[relocation]),
        _ => Ok(operand),
    })
}

pub(super) fn fingerprint(func: &Function, inst: Inst, onward: Option<Block>) -> u64 {
    let mut hasher = FxHasher::default();
    (onward, func[inst].opcode).hash(&mut hasher);
    meanings(func, inst).for_each(|meaning| meaning.map_err(|relocation| relocation.value).hash(&mut hasher));
    hasher.finish()
}

pub(super) fn are_alike(func: &Function, a: Inst, b: Inst) -> bool {
    let outline = |inst: Inst| (func[inst].opcode, func[inst].flags, func.defs(inst).len());
    outline(a) == outline(b) && meanings(func, a).eq(meanings(func, b))
}
