//! Makes a copy of a small loop for each outcome of a test that the loop never changes.
//!
//! Branches are predicted statically, so on a bad day such a test is mispredicted in every iteration.
//! Without it the loop often becomes one block, which the other passes can do more with.

use tilec_mir::*;

use crate::body::Budget;
use crate::nest::Nest;
use tilec_flow::Cloner;

/// The share of a loop's iterations that must run the test.
const LEAST_SHARE: f32 = 0.5;
/// A test that goes one way more surely than this is left alone, since its hint is then right.
const MOST_BIAS: f32 = 0.9;

/// Moves one invariant branch out of each small innermost loop that makes no call.
pub fn unswitch(func: &mut Function, cx: &Context<'_>) {
    let level = cx.level(func);
    if level < OptLevel::O2 {
        return;
    }
    let Some(nest) = Nest::with_preheaders(func) else { return };
    let longest = if level >= OptLevel::O3 { 150 } else { 60 };
    let (mut cloner, mut budget, mut unswitched) = (Cloner::default(), Budget::new(func, level), 0);
    for this in nest.loops.iter().filter(|&this| nest.loops.is_innermost(this)) {
        let blocks = nest.loops.blocks(this);
        let size = blocks.iter().map(|&block| func[block].insts.len()).sum();
        let is_call = |&inst: &Inst| func.desc(inst).traits.intersects(Traits::CALL);
        if size <= longest
            && budget.allows(size)
            && let Some(preheader) = nest.preheader(func, this)
            && let Some(&tester) = blocks.iter().find(|&&block| is_candidate(func, &nest, this, block))
            && blocks.iter().all(|&block| func.can_duplicate(block) && !func[block].insts.iter().any(is_call))
        {
            budget.spend(size);
            split(func, &mut cloner, blocks, preheader, tester);
            unswitched += 1;
        }
    }
    if unswitched > 0 {
        cloner.repair(func);
        tilec_flow::simplify_cfg(func, cx);
    }
    cx.count("unswitch.loops", unswitched);
}

fn is_candidate(func: &Function, nest: &Nest, this: Loop, block: Block) -> bool {
    let branch = func.terminator(block);
    if func[branch].opcode != op::G_BRCOND {
        return false;
    }
    let is_invariant = |value| nest.is_invariant(func, this, value);
    let condition = func.input(branch, 0);
    (is_invariant(condition)
        || func.def_with(condition, op::G_ICMP).is_some_and(|compare| func.inputs(compare).all(is_invariant)))
        && nest.share(this, block) >= LEAST_SHARE
        && func[block]
            .edges
            .iter()
            .all(|edge| edge.probability <= MOST_BIAS && nest.loops.contains(this, edge.target))
}

/// Makes the loop take the first edge of `tester`, and a copy of it the second.
fn split(func: &mut Function, cloner: &mut Cloner, blocks: &[Block], preheader: Block, tester: Block) {
    let (header, probability) = (blocks[0], func[tester].edges[0].probability);
    let condition = func.input(func.terminator(tester), 0);
    let other = cloner.copy_blocks(func, blocks);
    for &block in blocks {
        func[cloner.block(block)]
            .edges
            .iter_mut()
            .filter(|edge| edge.target == header)
            .for_each(|edge| edge.target = other);
    }
    for (block, kept) in [(tester, 0), (cloner.block(tester), 1)] {
        func[block].edges = smallvec::smallvec![Edge { probability: 1.0, ..func[block].edges[kept] }];
        func.rewrite(func.terminator(block), op::BR, &[], &[]);
    }
    let args: Vec<VReg> = func.edge_args(preheader, 0).collect();
    func.insts_mut(preheader).pop();
    func[preheader].edges.clear();
    let builder = &mut Builder::new(func, preheader);
    let test = match builder.def_with(condition, op::G_ICMP) {
        Some(compare) => builder.compare(
            builder.uses(compare)[0].predicate(),
            builder.input(compare, 1),
            builder.input(compare, 2),
        ),
        None => condition,
    };
    builder.branch(test, probability, (header, &args), (other, &args));
}
