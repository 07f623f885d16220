//! Removes the instructions and block parameters that no effect depends on.
//!
//! Needs SSA form and keeps it. It marks from the effects backwards, so a cycle of values that only
//! feed each other goes too.

use smallvec::SmallVec;
use tilec_mir::{Cfg, Context, Def, EntityRef, Function, Inst, VReg};

use super::simplify::retain_params;

/// Removes dead instructions, dead parameters and unreachable blocks.
pub fn remove_dead(func: &mut Function, cx: &Context<'_>) {
    func.resolve_all();
    let cfg = Cfg::compute(func);
    func.remove_unreachable(&cfg);
    let (is_read, is_needed) = mark(func, &cfg);
    let mut removed = 0;
    for &block in cfg.order() {
        let insts = &mut func[block].insts;
        removed += insts.len();
        insts.retain(|inst| is_needed[inst.index()]);
        removed -= insts.len();
        let keep = func[block].params.iter().map(|param| is_read[param.index()]);
        if keep.clone().any(|is_read| !is_read) {
            let keep: SmallVec<[bool; 16]> = keep.collect();
            retain_params(func, &cfg, block, &keep);
        }
    }
    cx.count("remove-dead.instructions", removed);
}

/// Whether each value is read, and whether each instruction is needed.
fn mark(func: &Function, cfg: &Cfg) -> (Vec<bool>, Vec<bool>) {
    let mut is_read = vec![false; func.vreg_count()];
    let mut is_needed = vec![false; func.inst_count()];
    let mut position_of = vec![0u32; func.vreg_count()];
    for &block in cfg.order() {
        (0..).zip(&func[block].params).for_each(|(position, param)| position_of[param.index()] = position);
    }
    let mut pending: Vec<VReg> = Vec::with_capacity(64);
    let mut need = |inst: Inst, pending: &mut Vec<VReg>| {
        if !std::mem::replace(&mut is_needed[inst.index()], true) {
            pending.extend(func.inputs(inst));
        }
    };
    // Writing a physical register is an effect, whatever the opcode.
    let is_root =
        |&inst: &Inst| func.has_side_effects(inst) || func.defs(inst).iter().any(|def| def.phys().is_some());
    for root in func.all_insts().filter(is_root) {
        need(root, &mut pending);
        while let Some(value) = pending.pop() {
            if std::mem::replace(&mut is_read[value.index()], true) {
                continue;
            }
            match func.def(value) {
                Def::Inst(inst) => need(inst, &mut pending),
                Def::Param(block) => {
                    let position = position_of[value.index()] as usize;
                    let lists = cfg
                        .incoming(block)
                        .iter()
                        .map(|&(source, edge)| func[source].edges[edge as usize].args);
                    pending.extend(lists.map(|args| func[args][position].reg()));
                }
                Def::Constant(_) | Def::None => {}
            }
        }
    }
    (is_read, is_needed)
}
