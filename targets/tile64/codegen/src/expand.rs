//! Replaces the last generic opcodes by instructions: copies, constants, calls and returns.

use tilec_mir::{Builder, Cfg, Context, EntityRef, Function, Operand, OptLevel, op};

use crate::constants::Known;
use crate::opcodes::{BPT, ILL, INVOKE_JAL, INVOKE_JALR, JAL, JALR, JR, JRP, MF, MOVE, TAIL_J, TAIL_JR};
use crate::registers::LR;

/// Runs the pass.
pub fn expand(func: &mut Function, cx: &Context<'_>) {
    let mut insts = Vec::new();
    // A block can use the constants that its only predecessor has left in registers.
    let cfg = (cx.options.level > OptLevel::O0).then(|| Cfg::compute(func));
    if let Some(cfg) = &cfg {
        func.remove_unreachable(cfg);
    }
    let mut known_after = vec![Known::default(); cfg.as_ref().map_or(0, |_| func.block_count())];
    for position in 0..func.layout.len() {
        let block = cfg.as_ref().map_or(func.layout[position], |cfg| cfg.order()[position]);
        let only_source = cfg.as_ref().and_then(|cfg| cfg.sole_predecessor(block));
        let mut known = only_source.map_or_else(Known::default, |source| known_after[source.index()]);
        func.take_insts_from(block, &mut insts, |func, inst| {
            let stays = func[inst].opcode.is_target();
            if stays {
                known.forget_outputs(func, inst);
            }
            !stays
        });
        let b = &mut Builder::new(func, block);
        for &inst in &insts {
            let is_indirect = |b: &Builder<'_>| b.uses(inst)[0].phys().is_some();
            b[inst].opcode = match b[inst].opcode {
                op::ENTRY => continue,
                op::COPY if !is_indirect(b) => {
                    known.materialize(b, cx, inst);
                    continue;
                }
                op::COPY if b.defs(inst) == b.uses(inst) && !b.has_side_effects(inst) => continue,
                op::COPY => MOVE,
                op::CALL if is_indirect(b) => JALR,
                op::CALL => JAL,
                op::INVOKE if is_indirect(b) => INVOKE_JALR,
                op::INVOKE => INVOKE_JAL,
                op::TAIL_CALL if is_indirect(b) => TAIL_JR,
                op::TAIL_CALL => TAIL_J,
                op::RETURN => {
                    let uses: smallvec::SmallVec<[Operand; 4]> =
                        [LR.into()].iter().chain(b.uses(inst)).copied().collect();
                    b.rewrite(inst, JRP, &[], &uses);
                    JRP
                }
                op::BR_INDIRECT => JR,
                op::FENCE => MF,
                op::TRAP => ILL,
                op::DEBUG_TRAP => BPT,
                other => other,
            };
            b.func.append(block, inst);
            known.forget_outputs(b, inst);
        }
        known_after.get_mut(block.index()).into_iter().for_each(|after| *after = known);
    }
}
