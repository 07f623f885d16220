//! Lengthens each branch or jump that may not reach its target. A branch becomes one around a jump.
//!
//! Distances are measured as if every branch had already grown, so one sweep is enough.

use tilec_mir::{Block, Builder, Context, Edge, EntityRef, Flags, Function, Inst};

/// Runs the pass. `is_instruction` tells the mnemonics of inline assembly from macros.
pub fn relax(func: &mut Function, cx: &Context<'_>, is_instruction: fn(&str) -> bool) {
    let target = func.target;
    let growth = u64::from(target.desc(target.far_jump).size);
    if is_within_any_reach(func) {
        return;
    }
    let mut starts = vec![0u64; func.block_count()];
    let mut ends = Vec::with_capacity(func.layout.len());
    let mut position = 0;
    for &block in &func.layout {
        starts[block.index()] = position;
        position += func[block].insts.iter().map(|&inst| most_bytes(func, inst, is_instruction)).sum::<u64>()
            + growth;
        ends.push(position);
    }
    let layout = std::mem::take(&mut func.layout);
    for (block, end) in layout.into_iter().zip(ends) {
        func.layout.push(block);
        let last = func.terminator(block);
        let Some(edge) = func[block].edges.first().filter(|_| func.desc(last).reach > 0) else { continue };
        let distance = starts[edge.target.index()].abs_diff(end) + 2 * growth;
        if distance > func.desc(last).reach.into() {
            let jump = if func.desc(last).branch.is_some() { branch_around_jump(func, block) } else { last };
            if distance > func.desc(jump).reach.into() {
                func[jump].opcode = target.far_jump;
            }
            cx.count("relax.branches", usize::from(jump != last));
        }
    }
}

/// A quick test that most functions pass: every branch would reach even if each instruction were as long as any can be.
fn is_within_any_reach(func: &Function) -> bool {
    let count: usize = func.layout.iter().map(|&block| func[block].insts.len()).sum();
    let mut reaches = func.layout.iter().map(|&block| u64::from(func.desc(func.terminator(block)).reach));
    func.asms.is_empty() && reaches.all(|reach| reach == 0 || reach >= count as u64 * u64::from(u8::MAX))
}

/// Puts a jump to the far target after `block`, and has its branch skip that. Returns the jump.
fn branch_around_jump(func: &mut Function, block: Block) -> Inst {
    let (target, branch, jumping) = (func.target, func.terminator(block), func.new_block());
    func[branch].opcode = target.opposite_branch(func[branch].opcode);
    let far = func[block].edges[0];
    func[block].edges[0] = func[block].edges[1];
    func[block].edges[1] = Edge { target: jumping, ..far };
    func.add_edge(jumping, far.target, &[], 1.0);
    func.work_on(branch);
    Builder::new(func, jumping).inst(target.jump, &[], &[])
}

#[inline]
fn most_bytes(func: &Function, inst: Inst, is_instruction: fn(&str) -> bool) -> u64 {
    /// Further than any branch reaches.
    const UNKNOWN: u64 = 1 << 32;
    let Some(asm) = func[inst].asm() else {
        return if func[inst].flags.intersects(Flags::BUNDLED) { 0 } else { func.desc(inst).size.into() };
    };
    let longest = u64::from(func.target.instructions.iter().map(|desc| desc.size).max().unwrap_or(0));
    // A directive can make any amount of code, and so can a macro, which any assembly may have defined.
    let is_plain = |statement: &str| {
        let separates = |next: char| next.is_whitespace() || matches!(next, '{' | '}');
        let words = statement.split(separates).filter(|word| !word.is_empty());
        let first = words.filter_map(|word| word.rsplit(':').next()).find(|word| !word.is_empty());
        first.is_none_or(|word| word.starts_with('#') || !word.starts_with('.') && is_instruction(word))
    };
    let statements = func.asms[asm].template.split(['\n', ';']);
    statements.map(|statement| if is_plain(statement) { longest } else { UNKNOWN }).sum()
}
