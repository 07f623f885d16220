//! Moves the instructions that start a block into empty slots of the blocks before it.
//!
//! An instruction must reach every predecessor. Above a branch it must be harmless and its result
//! dead on the other side, if need be after giving it another register. A predecessor that runs
//! much less often may grow by a bundle, if that shortens the block's longest path.

use std::cmp::Reverse;

use tilec_mir::{Block, EntityRef, Operand, OptLevel, RegSet};

use crate::graph::Graph;
use crate::holes::{Hole, Holes};
use crate::nodes::Nodes;
use crate::operation::{Action, Effect, Schedulable};
use crate::rename::Life;
use crate::timetable::Bundle;
use crate::{HOIST, Packetizer, Surroundings};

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
            let mut nodes = 0..;
            self.operations.retain(|_| nodes.next().is_some_and(|node| self.graph.unplaced.contains(node)));
            self.build_graph();
        }
        moved
    }

    /// Returns whether it stopped at an operation that left a copy behind, which outdates the graph.
    fn hoist_until_copy(&mut self, block: Block, around: &mut Surroundings, moved: &mut usize) -> bool {
        let is_guarded = around.cfg.predecessors(block).any(|source| self.func[source].edges.len() > 1);
        let is_join = around.cfg.incoming(block).len() > 1;
        let (mut untried, mut ready, mut tallest_left) = (self.graph.unplaced, Nodes::NONE, 0);
        let mut has_freed = true;
        loop {
            let Graph { nodes, unplaced, .. } = &self.graph;
            if std::mem::take(&mut has_freed) {
                let freed = untried.filter(|node| (nodes[node].predecessors() & *unplaced).is_empty());
                (untried, ready) = (untried - freed, ready | freed);
            }
            let Some((height, Reverse(node))) =
                ready.iter().map(|node| (nodes[node].height, Reverse(node))).max()
            else {
                return false;
            };
            ready -= Nodes::of(node);
            // Growth pays only if every path of this length gets shorter, and lengths decide the block's time.
            let may_grow = height > tallest_left && 3 * height as usize + 2 >= unplaced.len();
            let operation = &self.operations[node];
            let may_move =
                self.is_movable(operation, is_join) && (!is_guarded || operation.may_pass_branch(self.func));
            let Some(has_left_copy) =
                may_move.then(|| self.try_hoist(node, block, may_grow, around)).flatten()
            else {
                tallest_left = tallest_left.max(height);
                continue;
            };
            *moved += 1;
            if has_left_copy {
                return true;
            }
            self.graph.unplaced -= Nodes::of(node);
            has_freed = true;
        }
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
