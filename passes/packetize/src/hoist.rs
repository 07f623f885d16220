//! Moves the instructions that start a block into empty slots of the blocks before it.
//!
//! An instruction must reach every predecessor. Above a branch it must be harmless and its result
//! dead on the other side, if need be after giving it another register. A predecessor that runs
//! much less often may grow by a bundle, if that shortens the block's longest path.

use std::cmp::Reverse;

use smallvec::SmallVec;
use tilec_mir::{Block, EntityRef, Operand, OptLevel, RegSet};

use crate::holes::{Hole, Holes};
use crate::operation::{Action, Effect, Schedulable};
use crate::rename::Life;
use crate::timetable::Bundle;
use crate::{HOIST, Packetizer, Surroundings};

/// How far into a block instructions are considered.
pub(super) const OPERATIONS_AHEAD: usize = 40;
const MOST_PREDECESSORS: usize = 6;
/// A slot this many bundles back is good enough not to look for another register.
const FAR_ENOUGH: u32 = 2;
/// A block that runs less often than this in a call of its function is not worth a copy.
const COLD: f32 = 0.05;

impl Packetizer<'_> {
    /// Whether every way into `block` can take instructions.
    pub(super) fn can_hoist(&self, block: Block, around: &Surroundings) -> bool {
        let can_receive = |source: Block| {
            let is_plain =
                self.func[self.func.terminator(source)].asm().is_none() && self.func[source].edges.len() <= 2;
            let is_twice = || self.func.successors(source).filter(|&target| target == block).nth(1).is_some();
            is_plain
                && !self.func.can_unwind(source)
                && !is_twice()
                && self.timetables[source.index()].is_made()
        };
        (1..=MOST_PREDECESSORS).contains(&around.cfg.incoming(block).len())
            && around.cfg.predecessors(block).all(can_receive)
            && HOIST.is_on(self.cx)
            && !self.func.attributes.calls_returns_twice()
    }

    /// Returns how many of the operations left `block`.
    pub(super) fn hoist(&mut self, block: Block, around: &mut Surroundings) -> usize {
        if self.operations.first().is_none_or(|first| first.is_terminator) || !self.can_hoist(block, around) {
            return 0;
        }
        let mut moved = 0;
        while self.hoist_until_copy(block, around, &mut moved) {
            let mut nodes = self.graph.nodes.iter();
            self.operations.retain(|_| nodes.next().is_some_and(|node| !node.is_placed));
            self.build_graph();
        }
        moved
    }

    /// Returns whether it stopped at an operation that left a copy behind, which outdates the graph.
    fn hoist_until_copy(&mut self, block: Block, around: &mut Surroundings, moved: &mut usize) -> bool {
        let ahead = self.operations.len().min(OPERATIONS_AHEAD);
        let mut candidates = SmallVec::<[(u32, Reverse<u32>); 16]>::new();
        let ready = (0..).zip(&self.graph.nodes[..ahead]).filter(|(_, node)| node.waits_for == 0);
        ready.for_each(|(number, node)| candidates.push((node.height, Reverse(number))));
        let mut tallest_left = 0;
        while let Some(best) = (0..candidates.len()).max_by_key(|&at| candidates[at]) {
            let (height, Reverse(node)) = candidates.swap_remove(best);
            // Growth pays only if every path of this length gets shorter, and lengths decide the block's time.
            let may_grow = height > tallest_left && 3 * height as usize + 2 >= self.graph.unplaced;
            let Some(has_left_copy) = self.try_hoist(node as usize, block, may_grow, around) else {
                tallest_left = tallest_left.max(height);
                continue;
            };
            *moved += 1;
            if has_left_copy {
                return true;
            }
            self.graph.place(node, i32::MIN, |number, freed| {
                if (number as usize) < ahead {
                    candidates.push((freed.height, Reverse(number)));
                }
            });
        }
        false
    }

    /// Whether it is worth an instruction to start `node` early.
    fn pays_for_copy(&self, node: usize, life: Life, block: Block, around: &Surroundings) -> bool {
        let (operation, func) = (&self.operations[node], &*self.func);
        let is_copy = (self.arithmetic.find_sum)(func, operation.inst).is_some_and(|sum| sum.amount == 0);
        life.last > node
            && !is_copy
            // In a block that has its bundles already, the copy must fit the same slot.
            && (operation.effect == Effect::None || !self.timetables[block.index()].is_made())
            && around.frequencies[block] > COLD
            && self.cx.level(func) >= OptLevel::O2
    }

    /// If `node` could be moved, whether it left a copy behind.
    fn try_hoist(
        &mut self,
        node: usize,
        block: Block,
        may_grow: bool,
        around: &mut Surroundings,
    ) -> Option<bool> {
        let operation = &self.operations[node];
        if !self.is_movable(operation, around.cfg.incoming(block).len() > 1) {
            return None;
        }
        let mut holes = Holes::new();
        let is_held_by_register = self.find_holes(operation, block, may_grow, around, &mut holes);
        if holes.is_empty() && !is_held_by_register
            || !self.cx.may_take(
                self.func,
                "move",
                format_args!(
                    "packetize: hoist `{}` out of {block}",
                    self.func.display_inst(operation.inst, self.cx.module)
                ),
            )
        {
            return None;
        }
        let reach = |holes: &Holes| holes.iter().map(|hole| hole.distance).min();
        let mut left = None;
        if is_held_by_register
            && reach(&holes) < Some(FAR_ENOUGH)
            && let Some(life @ Life { last, busy, needs_copy }) = self.life(node, block, around)
            && (!needs_copy || may_grow && holes.is_empty() && self.pays_for_copy(node, life, block, around))
        {
            // Whatever its register, a result must not come round a loop before its own readers have run.
            let nameless = Schedulable { writes: RegSet::EMPTY, destroys: operation.writes, ..*operation };
            let mut better = Holes::new();
            self.find_holes(&nameless, block, may_grow, around, &mut better);
            let busy = better.iter().fold(busy | around.live_in[block], |busy, hole| busy | hole.busy);
            let convention = &self.func.target.convention;
            let free = (convention.allocatable - convention.callee_saved - busy).last();
            if let Some(register) = free.filter(|_| reach(&better) > reach(&holes)) {
                left = needs_copy.then_some(operation.writes);
                self.rename(node, last, register, block);
                holes = better;
            }
        }
        if holes.is_empty() {
            return None;
        }

        let operation = self.operations[node];
        if let Some(old) = left {
            self.leave_copy(node, old, block);
        }
        let original = self.timetables[block.index()].find(operation.inst);
        for (index, hole) in holes.iter().enumerate() {
            let inst = if index == 0 { operation.inst } else { self.func.copy_inst(operation.inst) };
            self.fill(hole, &Schedulable { action: Action { inst, ..operation.action }, ..operation });
            let way_back = std::iter::successors(Some(block), |&passed| around.cfg.sole_predecessor(passed));
            way_back.take(hole.blocks as usize).for_each(|passed| around.live_in[passed] |= operation.writes);
        }
        if let Some((cycle, position)) = original {
            self.timetables[block.index()].bundles[cycle].rebuild(self.func, Some(position));
        }
        Some(left.is_some())
    }

    fn is_movable(&self, operation: &Schedulable, would_be_copied: bool) -> bool {
        let convention = &self.func.target.convention;
        let ordinary = convention.allocatable | RegSet::of(convention.scratch);
        let defines_label = || matches!(self.func.uses(operation.inst).last(), Some(Operand::Label(_)));
        matches!(operation.effect, Effect::None | Effect::Load | Effect::Store)
            && !(operation.is_terminator || operation.is_solo || would_be_copied && defines_label())
            && (operation.writes - ordinary).is_empty()
    }

    fn fill(&mut self, hole: &Hole, operation: &Schedulable) {
        let automaton = self.func.target.automaton();
        let timetable = &mut self.timetables[hole.block.index()];
        if hole.distance == 0 {
            let mut added = Bundle::default();
            if let (Some(position), Some(last)) = (timetable.terminator(), timetable.bundles.last_mut()) {
                added.push(&Schedulable::new(self.func, last.actions[position].inst), automaton);
                last.rebuild(self.func, Some(position));
            }
            timetable.bundles.reserve_exact(1);
            timetable.bundles.push(added);
        }
        timetable.bundles[hole.cycle as usize].push(operation, automaton);
    }
}
