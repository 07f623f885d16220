//! Gives a short-lived result another register, when its own keeps it from moving.

use tilec_mir::{Block, EntityRef, Operand, PhysReg, RegSet};

use crate::hoist::OPERATIONS_AHEAD;
use crate::operation::{Effect, Schedulable};
use crate::{Packetizer, Surroundings};

impl Packetizer<'_> {
    /// If the result of `node` lives and dies in the block, and all that read it could read another
    /// register: the last of those, and the registers in use up to there.
    pub(super) fn local_range(
        &self,
        node: usize,
        block: Block,
        around: &Surroundings,
    ) -> Option<(usize, RegSet)> {
        let (func, operation) = (&*self.func, &self.operations[node]);
        let result = operation.writes;
        if result.len() != 1 || func.desc(operation.inst).tie.is_some() {
            return None;
        }
        let mut last = node;
        let mut is_overwritten = false;
        for (index, later) in self.operations.iter().enumerate().skip(node + 1) {
            let is_tied = || {
                func.desc(later.inst).tie.is_some_and(|(_, input)| {
                    Some(func.uses(later.inst)[usize::from(input)]) == result.first().map(Operand::Phys)
                })
            };
            if index > 2 * OPERATIONS_AHEAD
                || later.passes.meets(result)
                || later.reads.meets(result) && is_tied()
            {
                return None;
            }
            if later.reads.meets(result) {
                last = index;
            }
            if later.outputs().meets(result) {
                is_overwritten = true;
                break;
            }
        }
        if !is_overwritten && around.live_in.after(func, block).meets(result) {
            return None;
        }
        // The graph knows nothing of the new register, so nothing in the block may use it. A call
        // that destroys it must come after the last reader for some other reason.
        let mut busy = RegSet::EMPTY;
        let clobbered = func.target.convention.clobbered();
        for (index, each) in self.operations.iter().enumerate() {
            if each.effect == Effect::Call && index >= last && clobbered.meets(result) {
                break;
            }
            busy |= each.inputs() | each.outputs();
            if index > 4 * OPERATIONS_AHEAD {
                return None;
            }
        }
        Some((last, busy | self.operations[last].inputs()))
    }

    pub(super) fn rename(&mut self, node: usize, last: usize, register: PhysReg, block: Block) {
        let old = self.operations[node].writes.first().map(Operand::Phys);
        for index in node..=last {
            let inst = self.operations[index].inst;
            let operands =
                if index == node { &mut self.func.operands_mut(inst)[..1] } else { self.func.uses_mut(inst) };
            // What has already left the block reads an older value of the register.
            if self.graph.nodes[index].is_placed || !operands.iter().any(|operand| Some(*operand) == old) {
                continue;
            }
            operands
                .iter_mut()
                .filter(|operand| Some(**operand) == old)
                .for_each(|operand| *operand = register.into());
            self.operations[index] = Schedulable::new(self.func, inst);
            let timetable = &mut self.timetables[block.index()];
            if let Some((cycle, _)) = timetable.find(inst) {
                timetable.bundles[cycle].rebuild(self.func, None);
                if self.operations[index].is_terminator {
                    timetable.tested = self.operations[index].reads;
                }
            }
        }
        self.cx.count("packetize.renamed", 1);
    }
}
