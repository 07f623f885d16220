//! Gives a result another register, when its own keeps it from moving.
//!
//! The block's readers follow it there. If others need it where it was, a copy stays in its place, which
//! nothing in the block waits for.

use tilec_mir::{Block, EntityRef, Operand, PhysReg, RegSet};

use crate::operation::{Effect, Schedulable};
use crate::{Packetizer, Surroundings};

/// The life of a result within its block.
#[derive(Clone, Copy)]
pub(super) struct Life {
    /// The last operation that could read another register.
    pub last: usize,
    /// The registers in use up to there.
    pub busy: RegSet,
    /// Whether something later needs it in its own register.
    pub needs_copy: bool,
}

impl Packetizer<'_> {
    /// The life of the result of `node`, if it could have another register.
    pub(super) fn life(&self, node: usize, block: Block, around: &Surroundings) -> Option<Life> {
        let (func, operation) = (&*self.func, &self.operations[node]);
        let result = operation.writes;
        if result.len() != 1 || func.desc(operation.inst).tie.is_some() {
            return None;
        }
        let (mut last, mut needs_copy) = (node, None);
        for (index, later) in self.operations.iter().enumerate().skip(node + 1) {
            let is_tied = || {
                func.desc(later.inst).tie.is_some_and(|(_, input)| {
                    Some(func.uses(later.inst)[usize::from(input)]) == result.first().map(Operand::Phys)
                })
            };
            if later.passes.meets(result) || later.reads.meets(result) && is_tied() {
                needs_copy = Some(true);
                break;
            }
            if later.reads.meets(result) {
                last = index;
            }
            if later.outputs().meets(result) {
                needs_copy = Some(false);
                break;
            }
        }
        let needs_copy = needs_copy.unwrap_or_else(|| around.live_in.after(func, block).meets(result));
        // The graph knows nothing of the new register, so nothing in the block may use it. A call
        // that destroys it must come after the last reader for some other reason.
        let mut busy = RegSet::EMPTY;
        let clobbered = func.target.convention.clobbered();
        for (index, each) in self.operations.iter().enumerate() {
            if each.effect == Effect::Call && index >= last && clobbered.meets(result) {
                break;
            }
            busy |= each.inputs() | each.outputs();
        }
        Some(Life { last, busy: busy | self.operations[last].inputs(), needs_copy })
    }

    /// Makes a copy of the result of `node`, which has just been renamed, to stand in its place.
    pub(super) fn leave_copy(&mut self, node: usize, old: RegSet, block: Block) {
        let (inst, register) = (self.operations[node].inst, self.func.defs(self.operations[node].inst)[0]);
        let old = old.first().expect("it has a result");
        self.func.work_on(inst);
        let copy = self.func.new_inst(self.arithmetic.copy, &[old.into()], &[register]);
        self.operations[node] = Schedulable::new(self.func, copy);
        let timetable = &mut self.timetables[block.index()];
        if let Some((cycle, position)) = timetable.find(inst) {
            timetable.bundles[cycle].actions[position].inst = copy;
            timetable.bundles[cycle].rebuild(self.func, None);
        }
        self.cx.count("packetize.copies", 1);
    }

    pub(super) fn rename(&mut self, node: usize, last: usize, register: PhysReg, block: Block) {
        let old = self.operations[node].writes.first().map(Operand::Phys);
        for index in node..=last {
            let inst = self.operations[index].inst;
            let operands =
                if index == node { &mut self.func.operands_mut(inst)[..1] } else { self.func.uses_mut(inst) };
            // What has already left the block reads an older value of the register.
            if !self.graph.unplaced.contains(index) || !operands.iter().any(|operand| Some(*operand) == old) {
                continue;
            }
            operands
                .iter_mut()
                .filter(|operand| Some(**operand) == old)
                .for_each(|operand| *operand = register.into());
            self.operations[index] =
                Schedulable { voucher: self.operations[index].voucher, ..Schedulable::new(self.func, inst) };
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
