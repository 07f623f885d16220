//! Collects a block's operations, reading through copies so that nothing waits for one.

use tilec_mir::{Block, Operand, PhysReg, RegSet};

use crate::operation::{Effect, Schedulable};
use crate::{Packetizer, Surroundings};

impl Packetizer<'_> {
    pub(super) fn gather(&mut self, block: Block, described: &[Schedulable], around: &Surroundings) {
        let func = &mut *self.func;
        let ordinary = func.target.convention.allocatable;
        let mut originals = [PhysReg(0); 64];
        let (mut copies, mut copied, mut has_forwarded) = (RegSet::EMPTY, RegSet::EMPTY, false);
        self.operations.clear();
        self.witnesses.enter(block, &around.cfg);
        for mut operation in described.iter().copied() {
            let inst = operation.inst;
            if operation.reads.meets(copies) {
                let desc = func.desc(inst);
                for (index, operand) in func.uses_mut(inst)[..desc.uses.len()].iter_mut().enumerate() {
                    match *operand {
                        _ if desc.tie.is_some_and(|(_, input)| usize::from(input) == index) => {}
                        Operand::Phys(register) if copies.contains(register) => {
                            *operand = originals[register.index()].into()
                        }
                        _ => {}
                    }
                }
                (operation, has_forwarded) = (Schedulable::new(func, inst), true);
            }
            let sum = (self.arithmetic.find_sum)(func, inst);
            operation.voucher = self.witnesses.pass(func, block, &operation, sum).into();
            let copy = sum.filter(|sum| {
                sum.amount == 0
                    && operation.effect == Effect::None
                    && ordinary.contains(sum.to)
                    && ordinary.contains(sum.from)
            });
            if copy.is_some_and(|copy| copy.to == copy.from) {
                continue;
            }
            let outputs = operation.outputs();
            copies -= outputs;
            if outputs.meets(copied) {
                copies = copies.iter().filter(|copy| !outputs.contains(originals[copy.index()])).collect();
                copied -= outputs;
            }
            if let Some(copy) = copy {
                originals[copy.to.index()] = copy.from;
                copies.insert(copy.to);
                copied.insert(copy.from);
            }
            self.operations.push(operation);
        }
        let live = around.live_in.after(self.func, block);
        self.witnesses.leave(block, live);
        if has_forwarded {
            self.drop_dead(live);
        }
    }

    fn drop_dead(&mut self, mut live: RegSet) {
        let ordinary = self.func.target.convention.allocatable;
        self.operations.reverse();
        self.operations.retain(|operation| {
            let is_pure =
                operation.effect == Effect::None && !operation.is_terminator && !operation.writes.is_empty();
            let is_dead =
                is_pure && !operation.writes.meets(live) && (operation.writes - ordinary).is_empty();
            if !is_dead {
                live = operation.live_before(live);
            }
            !is_dead
        });
        self.operations.reverse();
    }
}
