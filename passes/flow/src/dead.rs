//! Removes the instructions and block parameters that no effect depends on.
//!
//! Needs SSA form and keeps it. One backward sweep meets most values after all their readers. Only
//! the arguments of edges that go backwards are met too late, and are followed with a work list.
//! A cycle of values that only feed each other is never marked, and goes too.

use smallvec::SmallVec;
use tilec_mir::{Block, Cfg, Context, Def, EntityRef, Function, Inst, SecondaryMap, VReg};

use crate::simplify::retain_params;

/// Removes dead instructions, dead parameters and unreachable blocks.
pub fn remove_dead(func: &mut Function, cx: &Context<'_>) {
    func.resolve_all();
    let cfg = Cfg::compute(func);
    func.remove_unreachable(&cfg);
    let mut marks = Marks { is_read: vec![false; func.vreg_count()], late: Vec::new() };
    let mut doubtful = Vec::new();
    for &block in cfg.order().iter().rev() {
        if !marks.sweep(func, &cfg, block) {
            doubtful.push(block);
        }
    }
    marks.follow_late(func, &cfg);
    let mut removed = 0;
    for block in doubtful {
        let mut insts = std::mem::take(func.insts_mut(block));
        removed += insts.len();
        insts.retain(|&inst| marks.is_needed(func, inst));
        removed -= insts.len();
        *func.insts_mut(block) = insts;
        let keep: SmallVec<[bool; 16]> =
            func[block].params.iter().map(|param| marks.is_read[param.index()]).collect();
        if keep.contains(&false) {
            retain_params(func, &cfg, block, &keep);
        }
    }
    cx.count("remove-dead.instructions", removed);
}

struct Marks {
    is_read: Vec<bool>,
    /// Values that are read, but whose definitions the sweep may have passed.
    late: Vec<VReg>,
}

impl Marks {
    #[inline]
    fn is_needed(&self, func: &Function, inst: Inst) -> bool {
        // Writing a physical register is an effect, whatever the opcode.
        func.defs(inst).iter().any(|def| def.vreg().is_none_or(|value| self.is_read[value.index()]))
            || func.has_side_effects(inst)
    }

    /// Marks what `block` reads. Returns whether all of it is already known to be needed.
    fn sweep(&mut self, func: &Function, cfg: &Cfg, block: Block) -> bool {
        let mut is_all_needed = true;
        for &inst in func[block].insts.iter().rev() {
            if self.is_needed(func, inst) {
                func.inputs(inst).for_each(|input| self.is_read[input.index()] = true);
            } else {
                is_all_needed = false;
            }
        }
        for (position, param) in func[block].params.iter().enumerate() {
            if !self.is_read[param.index()] {
                is_all_needed = false;
                continue;
            }
            for (source, argument) in arguments(func, cfg, block, position) {
                if cfg.position(source) < cfg.position(block) {
                    self.is_read[argument.index()] = true;
                } else {
                    self.late.push(argument);
                }
            }
        }
        is_all_needed
    }

    fn follow_late(&mut self, func: &Function, cfg: &Cfg) {
        let mut positions = SecondaryMap::<VReg, Option<u32>>::new();
        while let Some(value) = self.late.pop() {
            if std::mem::replace(&mut self.is_read[value.index()], true) {
                continue;
            }
            match func.def(value) {
                Def::Inst(inst) => self.late.extend(func.inputs(inst)),
                Def::Param(block) => {
                    if positions[value].is_none() {
                        (0..)
                            .zip(&func[block].params)
                            .for_each(|(position, &param)| positions[param] = Some(position));
                    }
                    let position = positions[value].expect("a parameter is in its block") as usize;
                    self.late.extend(arguments(func, cfg, block, position).map(|(_, argument)| argument));
                }
                Def::Constant(_) | Def::None => {}
            }
        }
    }
}

/// What each edge into `block` supplies at `position`, with the edge's source.
fn arguments(
    func: &Function,
    cfg: &Cfg,
    block: Block,
    position: usize,
) -> impl Iterator<Item = (Block, VReg)> {
    let argument = move |&(source, index): &(Block, u32)| {
        (source, func[func[source].edges[index as usize].args][position].reg())
    };
    cfg.incoming(block).iter().map(argument)
}
