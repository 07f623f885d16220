//! Replaces the last generic opcodes by instructions: copies, constants, calls and returns.

use tilec_mir::{Builder, Cfg, Context, EntityRef, Function, Operand, OptLevel, op};

use crate::constants::Known;
use crate::opcodes::{ILL, JAL, JALR, JR, JRP, MF, MOVE, TAIL_J, TAIL_JR};
use crate::registers::LR;

/// Runs the pass.
pub fn expand(func: &mut Function, cx: &Context<'_>) {
    let mut insts = Vec::new();
    let cfg = Cfg::compute(func);
    func.remove_unreachable(&cfg);
    let inherits = cx.options.level > OptLevel::O0;
    // For each block, an index into `states`. Most blocks end with nothing to pass on, and keep the first.
    let (mut state_after, mut states) = (vec![0u32; func.block_count()], vec![Known::default()]);
    for &block in cfg.order() {
        let state = cfg.sole_predecessor(block).map_or(0, |source| state_after[source.index()]);
        let mut known = states[state as usize];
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
                other => other,
            };
            b.func.append(block, inst);
            known.forget_outputs(b, inst);
        }
        let has_heir = || func.successors(block).any(|next| cfg.sole_predecessor(next).is_some());
        if inherits && !known.is_empty() && has_heir() {
            state_after[block.index()] = states.len() as u32;
            states.push(known);
        }
    }
}
