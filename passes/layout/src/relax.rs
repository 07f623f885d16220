//! Replaces a branch that may not reach its target by a branch around a jump.
//!
//! Distances are measured as if every branch had already grown, so one sweep is enough.

use tilec_mir::{Block, Builder, Context, Edge, EntityRef, Flags, Function, Inst};

/// Runs the pass.
pub fn relax(func: &mut Function, cx: &Context<'_>) {
    let longest = func.inst_count() + func.layout.len() + 2;
    let mut branches = func.layout.iter().filter_map(|&block| func.desc(func.terminator(block)).branch);
    if func.asms.is_empty() && branches.all(|branch| longest <= branch.reach as usize) {
        return;
    }
    let mut starts = vec![0u64; func.block_count()];
    let mut ends = Vec::with_capacity(func.layout.len());
    let mut position = 0;
    for &block in &func.layout {
        starts[block.index()] = position;
        position += func[block].insts.iter().map(|&inst| most_bundles(func, inst)).sum::<u64>() + 1;
        ends.push(position);
    }
    let layout = std::mem::take(&mut func.layout);
    for (block, end) in layout.into_iter().zip(ends) {
        func.layout.push(block);
        if let Some(branch) = func.desc(func.terminator(block)).branch
            && starts[func[block].edges[0].target.index()].abs_diff(end) + 2 > branch.reach.into()
        {
            lengthen(func, block);
            cx.count("relax.branches", 1);
        }
    }
}

/// Puts a jump to the far target after `block`, and has its branch skip that.
fn lengthen(func: &mut Function, block: Block) {
    let (target, branch, jump) = (func.target, func.terminator(block), func.new_block());
    let inverse = target.desc(func[branch].opcode).branch.map(|branch| branch.inverse);
    func[branch].opcode =
        inverse.and_then(|inverse| target.desc(inverse).branch).expect("it is a branch").other_hint;
    let far = func[block].edges[0];
    func[block].edges[0] = func[block].edges[1];
    func[block].edges[1] = Edge { target: jump, ..far };
    Builder::new(func, jump).inst(target.jump, &[], &[]);
    func.add_edge(jump, far.target, &[], 1.0);
}

fn most_bundles(func: &Function, inst: Inst) -> u64 {
    /// Further than any branch reaches.
    const UNKNOWN: u64 = 1 << 32;
    let Some(asm) = func[inst].asm() else { return (!func[inst].flags.has(Flags::BUNDLED)).into() };
    // A directive can make any amount of code.
    let is_directive = |statement: &str| statement.split(':').any(|part| part.trim_start().starts_with('.'));
    func.asms[asm]
        .template
        .split(['\n', ';'])
        .map(|statement| if is_directive(statement) { UNKNOWN } else { 1 })
        .sum()
}
