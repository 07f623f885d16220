//! Moves the instructions that start a block into empty slots of the blocks before it.
//!
//! An instruction must reach every predecessor. Above a branch it must be harmless and its result
//! dead on the other side, if need be after giving it another register. A predecessor that runs
//! much less often may grow by a bundle, if that shortens the block's longest path.

use smallvec::SmallVec;
use tilec_mir::{Block, EntityRef, Operand, RegSet};

use crate::holes::{Hole, Holes};
use crate::operation::{Action, Effect, Schedulable};
use crate::timetable::Bundle;
use crate::{HOIST, Packetizer, Surroundings};

/// How far into a block instructions are considered.
pub(super) const OPERATIONS_AHEAD: usize = 40;
const MOST_PREDECESSORS: usize = 6;
/// A slot this many bundles back is good enough not to look for another register.
const FAR_ENOUGH: u32 = 2;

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
        let ahead = self.operations.len().min(OPERATIONS_AHEAD);
        let mut candidates: SmallVec<[u32; 16]> =
            (0..ahead as u32).filter(|&node| self.graph.nodes[node as usize].waits_for == 0).collect();
        let mut tallest_left = 0;
        let mut moved = 0;
        while let Some(best) = (0..candidates.len())
            .max_by_key(|&at| (self.graph.nodes[candidates[at] as usize].height, !candidates[at]))
        {
            let node = candidates.swap_remove(best);
            let height = self.graph.nodes[node as usize].height;
            // Growth pays only if every path of this length gets shorter, and lengths decide the block's time.
            let may_grow = height > tallest_left && 2 * height as usize + 2 >= self.graph.unplaced;
            if self.try_hoist(node as usize, block, may_grow, around) {
                moved += 1;
                self.graph.place(node, i32::MIN, |freed, _| {
                    candidates.extend(((freed as usize) < ahead).then_some(freed))
                });
            } else {
                tallest_left = tallest_left.max(height);
            }
        }
        moved
    }

    fn try_hoist(&mut self, node: usize, block: Block, may_grow: bool, around: &mut Surroundings) -> bool {
        let operation = &self.operations[node];
        if !self.is_movable(operation, around.cfg.incoming(block).len() > 1) {
            return false;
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
            return false;
        }
        let reach = |holes: &Holes| holes.iter().map(|hole| hole.distance).min();
        if is_held_by_register
            && reach(&holes) < Some(FAR_ENOUGH)
            && let Some((end, busy)) = self.local_range(node, block, around)
        {
            // Whatever its register, a result must not come round a loop before its own readers have run.
            let nameless = Schedulable { writes: RegSet::EMPTY, destroys: operation.writes, ..*operation };
            let mut better = Holes::new();
            self.find_holes(&nameless, block, may_grow, around, &mut better);
            let busy = better.iter().fold(busy | around.live_in[block], |busy, hole| busy | hole.busy);
            let convention = &self.func.target.convention;
            let free = (convention.allocatable - convention.callee_saved - busy).last();
            if let Some(register) = free.filter(|_| reach(&better) > reach(&holes)) {
                self.rename(node, end, register, block);
                holes = better;
            }
        }
        if holes.is_empty() {
            return false;
        }

        let operation = self.operations[node];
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
        true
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
            timetable.bundles.push(added);
        }
        timetable.bundles[hole.cycle as usize].push(operation, automaton);
    }
}
