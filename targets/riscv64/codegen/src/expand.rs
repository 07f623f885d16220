//! Replaces the last generic opcodes by instructions: copies, constants, calls and returns.

use tilec_mir::{Builder, Context, Function, Operand, op};

use crate::TARGET;
use crate::constants::Pool;
use crate::opcodes::*;

/// Runs the pass.
pub fn expand(func: &mut Function, cx: &Context<'_>) {
    let (mut insts, mut pool) = (Vec::new(), Pool::default());
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        func.take_insts_from(block, &mut insts, |func, inst| !func[inst].opcode.is_target());
        let b = &mut Builder::new(func, block);
        for &inst in &insts {
            let is_indirect = |b: &Builder<'_>| b.uses(inst)[0].phys().is_some();
            b[inst].opcode = match (b[inst].opcode, b.operands(inst)) {
                (op::ENTRY, _) => continue,
                (op::COPY, &[Operand::Phys(to), Operand::Reg(constant)]) => {
                    b.work_on(inst);
                    pool.materialize(b, cx, to, constant);
                    continue;
                }
                (op::COPY, [to, from]) if to == from => continue,
                (op::COPY, &[Operand::Phys(to), Operand::Phys(from)]) => {
                    let copy = TARGET.bank_copy(TARGET.bank_of(from), TARGET.bank_of(to), TARGET.word.bits());
                    copy.expect("a word can go from any bank to any other")
                }
                (op::CALL, _) if is_indirect(b) => CALL_ADDRESS,
                (op::CALL, _) => CALL_SYMBOL,
                (op::INVOKE, _) if is_indirect(b) => INVOKE_ADDRESS,
                (op::INVOKE, _) => INVOKE_SYMBOL,
                (op::TAIL_CALL, _) if is_indirect(b) => TAIL_JR,
                (op::TAIL_CALL, _) => TAIL,
                (op::RETURN, _) => RET,
                (op::BR_INDIRECT, _) => JR,
                (op::FENCE, _) => FENCE_RW,
                (op::TRAP, _) => UNIMP,
                (op::DEBUG_TRAP, _) => EBREAK,
                (other, _) => other,
            };
            b.func.append(block, inst);
        }
    }
    func.end_origin();
}
