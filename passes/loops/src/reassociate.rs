//! Reorders long chains of one associative operation, so that the input that is ready last is taken last.
//!
//! In `f(x) + a + b + c`, where `x` comes from the previous round of a hash, three additions wait
//! for `f`; in `a + b + c + f(x)` one does. The result is still a chain, with no more operations and
//! no more live values, and a multiplication in it can still accumulate.

use smallvec::SmallVec;
use tilec_mir::*;

use crate::estimate::Cost;

const MOST_LEAVES: usize = 12;
/// A parameter is likely to have been computed just before its block, or by the last iteration.
const PARAMETER_DELAY: u32 = 2;

/// Shortens the critical path through sums and bitwise chains within each block.
pub fn reassociate(func: &mut Function, cx: &Context<'_>) {
    let uses = std::cell::OnceCell::new();
    // When each value is ready, counting from the start of its block.
    let mut ready = vec![0u32; func.vreg_count()];
    let mut is_link = vec![false; func.vreg_count()];
    let (mut insts, mut replaced, mut reordered) = (Vec::new(), Vec::new(), 0);
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        let mut has_chain = false;
        for &inst in func[block].insts.iter().filter(|&&inst| is_associative(func, inst)) {
            for input in func.inputs(inst) {
                if func
                    .def_with(input, func[inst].opcode)
                    .is_some_and(|link| func.block_of(link) == Some(block))
                    && uses.get_or_init(|| UseCounts::compute(func))[input] == 1
                {
                    (is_link[input.index()], has_chain) = (true, true);
                }
            }
        }
        if !has_chain {
            continue;
        }
        func.take_insts(block, &mut insts);
        func[block].params.iter().for_each(|param| ready[param.index()] = PARAMETER_DELAY);
        for &inst in &insts {
            if is_associative(func, inst) && !is_link[func.result(inst).index()] {
                let links = reorder(func, inst, block, &is_link, &mut ready);
                reordered += usize::from(links.is_some());
                replaced.extend(links.into_iter().flatten());
            }
            let start = func.inputs(inst).map(|input| ready[input.index()]).max().unwrap_or(0);
            let finish = start + Cost::of(func, inst).latency.max(is_associative(func, inst).into());
            func.results(inst).for_each(|result| ready[result.index()] = finish);
            func.append(block, inst);
        }
        if !replaced.is_empty() {
            replaced.sort_unstable();
            func.insts_mut(block).retain(|inst| replaced.binary_search(inst).is_err());
            replaced.clear();
        }
        insts
            .iter()
            .flat_map(|&inst| func.results(inst))
            .chain(func[block].params.iter().copied())
            .for_each(|value| ready[value.index()] = 0);
    }
    cx.count("reassociate.chains", reordered);
}

fn is_associative(func: &Function, inst: Inst) -> bool {
    matches!(func[inst].opcode, op::G_ADD | op::G_XOR) && func.ty(func.result(inst)) == func.word_type()
}

/// Rebuilds the chain that ends in `root`, which is not appended yet, if that gets it done sooner. Returns
/// the links that nothing reads any more.
fn reorder(
    func: &mut Function,
    root: Inst,
    block: Block,
    is_link: &[bool],
    ready: &mut Vec<u32>,
) -> Option<SmallVec<[Inst; MOST_LEAVES]>> {
    let mut leaves: SmallVec<[VReg; MOST_LEAVES]> = func.inputs(root).collect();
    let before = leaves.iter().map(|leaf| ready[leaf.index()]).max().unwrap_or(0) + 1;
    let (mut links, mut position) = (SmallVec::new(), 0);
    while position < leaves.len() && leaves.len() < MOST_LEAVES {
        match func.def_inst(leaves[position]).filter(|_| is_link[leaves[position].index()]) {
            Some(link) => {
                links.push(link);
                leaves[position] = func.input(link, 0);
                leaves.insert(position + 1, func.input(link, 1));
            }
            None => position += 1,
        }
    }
    leaves.sort_by_key(|&leaf| (ready[leaf.index()], func.is_constant(leaf)));
    let after =
        leaves[1..].iter().fold(ready[leaves[0].index()], |time, leaf| time.max(ready[leaf.index()]) + 1);
    // A constant must end up as the second input of an operation on something else.
    let first = leaves.iter().position(|&leaf| func.as_int(leaf).is_none()).filter(|_| after < before)?;
    leaves[..=first].rotate_right(1);
    let (opcode, last) = (func[root].opcode, leaves[leaves.len() - 1]);
    let mut sum = leaves[0];
    for &leaf in &leaves[1..leaves.len() - 1] {
        let time = ready[sum.index()].max(ready[leaf.index()]) + 1;
        sum = Builder::new(func, block).binary(opcode, sum, leaf);
        ready.resize(func.vreg_count(), 0);
        ready[sum.index()] = time;
    }
    func.uses_mut(root).copy_from_slice(&[sum.into(), last.into()]);
    func[root].flags = Flags::empty();
    Some(links)
}
