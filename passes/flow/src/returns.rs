//! Gives a call in tail position a return of its own.
//!
//! Front ends send all paths to one returning block, but ABI lowering makes a sibling call only
//! where the return directly follows the call.

use smallvec::SmallVec;
use tilec_mir::{Block, Context, Flags, Function, Operand, op};

use crate::simplify::jump_target;

/// Copies the return to each block that jumps to it after a tail call. It runs before ABI lowering.
pub fn duplicate_returns(func: &mut Function, cx: &Context<'_>) {
    let mut copies = 0;
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if let Some(results) = returned_results(func, block) {
            func.rewrite(func.terminator(block), op::G_RETURN, &[], &results);
            func[block].edges.clear();
            copies += 1;
        }
    }
    if copies > 0 {
        func.remove_unreachable(&tilec_mir::Cfg::compute(func));
    }
    cx.count("duplicate-returns.copies", copies);
}

/// What is returned, if `block` ends in a tail call and a jump to a return of its results.
fn returned_results(func: &Function, block: Block) -> Option<SmallVec<[Operand; 2]>> {
    let [.., call, _] = func[block].insts[..] else { return None };
    if func[call].opcode != op::G_CALL || !func[call].flags.intersects(Flags::TAIL) {
        return None;
    }
    let exit = &func[jump_target(func, block)?];
    let args = &func[func[block].edges[0].args];
    let supplied = |&result: &Operand| {
        exit.params.iter().position(|&param| result == param.into()).map_or(result, |position| args[position])
    };
    let first =
        Some(exit.insts[0]).filter(|&first| func[first].opcode == op::G_RETURN && args.len() <= 16)?;
    let results: SmallVec<[Operand; 2]> = func.uses(first).iter().map(supplied).collect();
    (results.is_empty() || results[..] == *func.defs(call)).then_some(results)
}
