//! Joins each lowered call that has a landing pad with the `G_INVOKED` after it.

use smallvec::SmallVec;
use tilec_mir::{Function, Operand, op};

/// Makes each such call an `INVOKE`. What takes its results apart goes to the block that it returns to.
pub(crate) fn join_invokes(func: &mut Function) {
    if func.exceptions.handlers.is_empty() {
        return;
    }
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        let fork = func.terminator(block);
        if func[fork].opcode != op::G_INVOKED {
            continue;
        }
        let place = func[block].insts.iter().rposition(|&inst| func[inst].opcode == op::CALL);
        let place = place.expect("a `G_INVOKED` follows a call");
        let (call, next) = (func[block].insts[place], func[block].edges[0].target);
        let mut after = func[block].insts.split_off(place + 1);
        after.pop();
        after.append(func.insts_mut(next));
        after.into_iter().for_each(|inst| func.append(next, inst));

        let exception = func.results(fork).zip(func.target.convention.exception_registers);
        let exception = exception.map(|(value, &register)| Operand::Fixed(value, register));
        let defs: SmallVec<[Operand; 4]> = func.defs(call).iter().copied().chain(exception).collect();
        let uses: SmallVec<[Operand; 8]> = func.uses(call).iter().chain(func.uses(fork)).copied().collect();
        func.rewrite(call, op::INVOKE, &defs, &uses);
    }
}
