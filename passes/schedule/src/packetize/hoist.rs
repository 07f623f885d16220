//! Moves the instructions that start a block into empty slots of the blocks before it.
//!
//! An instruction must reach every predecessor. Above a branch it must be harmless and its result
//! dead on the other side, if need be after giving it another register. A predecessor that runs
//! much less often may grow by a bundle, if that shortens the block's longest path.

use smallvec::SmallVec;
use tilec_mir::{Block, EntityRef, Operand, OptLevel, PhysReg, RegSet, op};

use super::operation::{Effect, Operation};
use super::timetable::Bundle;
use super::{Packetizer, Surroundings, liveness};

/// How far into a block instructions are considered, and how far back their slots are sought.
const OPERATIONS_AHEAD: usize = 40;
const BUNDLES_BACK: usize = 10;
const BLOCKS_BACK: usize = 4;
const MOST_PREDECESSORS: usize = 6;
/// The share of a block's runs that may pay a cycle, so that all of them may save one.
const COLD_SHARE: f32 = 0.3;

/// A place for an instruction on the way to a block through one of its predecessors.
#[derive(Clone)]
struct Hole {
    /// The blocks from that predecessor back to the one with the place.
    path: SmallVec<[Block; BLOCKS_BACK]>,
    /// The bundle; one past the last if the block must grow.
    cycle: usize,
    /// The bundles between it and the block, its own included.
    distance: usize,
    /// The registers that are in use anywhere between it and the block, or on a way out.
    busy: RegSet,
}

type Holes = SmallVec<[Hole; 2]>;

impl Packetizer<'_> {
    /// Whether every way into `block` can take instructions.
    pub(super) fn can_hoist(&self, block: Block, around: &Surroundings) -> bool {
        let can_receive = |source: Block| {
            let is_plain =
                self.func[self.func.terminator(source)].asm().is_none() && self.func[source].edges.len() <= 2;
            let is_twice = || self.func.successors(source).filter(|&target| target == block).nth(1).is_some();
            is_plain && !is_twice() && self.timetables[source.index()].is_made()
        };
        (1..=MOST_PREDECESSORS).contains(&around.cfg.incoming(block).len())
            && around.cfg.predecessors(block).all(can_receive)
            && !self.func.attributes.calls_returns_twice()
    }

    /// Returns how many of the operations left `block`.
    pub(super) fn hoist(&mut self, block: Block, around: &mut Surroundings) -> usize {
        if !self.can_hoist(block, around) {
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
                self.graph.place(node, i32::MIN, |freed| {
                    candidates.extend(((freed as usize) < ahead).then_some(freed))
                });
            } else {
                tallest_left = tallest_left.max(height);
            }
        }
        moved
    }

    fn try_hoist(&mut self, node: usize, block: Block, may_grow: bool, around: &mut Surroundings) -> bool {
        let operation = self.operations[node];
        let convention = &self.func.target.convention;
        let ordinary = convention.allocatable | RegSet::of(convention.scratch);
        let is_join = around.cfg.incoming(block).len() > 1;
        let defines_label = matches!(self.func.uses(operation.inst).last(), Some(Operand::Label(_)));
        let is_movable = matches!(operation.effect, Effect::None | Effect::Load | Effect::Store);
        if !is_movable
            || operation.is_terminator
            || operation.is_solo
            || !(operation.writes - ordinary).is_empty()
            || is_join && defines_label
        {
            return false;
        }

        let mut holes = self.find_holes(&operation, block, may_grow, around);
        let reach = |holes: &Option<Holes>| {
            holes.as_ref().and_then(|holes| holes.iter().map(|hole| hole.distance + 1).min())
        };
        if reach(&holes) < Some(3)
            && let Some((end, busy)) = self.local_range(node, block, around)
        {
            // Whatever its register, a result must not come round a loop before its own readers have run.
            let nameless = Operation { writes: RegSet::EMPTY, destroys: operation.writes, ..operation };
            let better = self.find_holes(&nameless, block, may_grow, around);
            let busy = better
                .iter()
                .flatten()
                .fold(busy | around.live_in[block.index()], |busy, hole| busy | hole.busy);
            let free = (convention.allocatable - convention.callee_saved - busy).last();
            if let Some(register) = free.filter(|_| reach(&better) > reach(&holes)) {
                self.rename(node, end, register, block);
                holes = better;
            }
        }
        let Some(holes) = holes else { return false };

        let operation = self.operations[node];
        let original = self.position_in(block, &operation);
        for (index, hole) in holes.iter().enumerate() {
            let inst = if index == 0 { operation.inst } else { self.func.copy_inst(operation.inst) };
            self.fill(hole, Operation { inst, ..operation });
            for passed in hole.path.iter().rev().skip(1) {
                around.live_in[passed.index()] |= operation.writes;
            }
        }
        around.live_in[block.index()] |= operation.writes;
        if let Some((cycle, position)) = original {
            self.timetables[block.index()].bundles[cycle].remove(position, &self.func.target.automaton);
        }
        true
    }

    /// Where a loop header that already has a timetable holds `operation`.
    fn position_in(&self, block: Block, operation: &Operation) -> Option<(usize, usize)> {
        let mut bundles = self.timetables[block.index()].bundles.iter().enumerate();
        bundles.find_map(|(cycle, bundle)| {
            Some((cycle, bundle.insts().position(|inst| inst == operation.inst)?))
        })
    }

    fn find_holes(
        &self,
        operation: &Operation,
        block: Block,
        may_grow: bool,
        around: &Surroundings,
    ) -> Option<Holes> {
        let may_grow =
            may_grow && self.cx.level(self.func) >= OptLevel::O2 && around.frequencies[block] > 1.5;
        let mut budget = if may_grow { COLD_SHARE * around.frequencies[block] } else { 0.0 };
        let mut holes = Holes::new();
        for source in around.cfg.predecessors(block) {
            let hole = self.find_hole(operation, source, block, around)?;
            if hole.distance == 0 {
                budget -= around.frequencies[source];
                if budget <= 0.0 || source == block || !self.timetables[source.index()].is_sequential() {
                    return None;
                }
            }
            holes.push(hole);
        }
        Some(holes)
    }

    /// The earliest empty slot for `operation` on the way through `source` to `block`, or else a new
    /// bundle at the end of `source`, if it may go there at all.
    fn find_hole(
        &self,
        operation: &Operation,
        source: Block,
        block: Block,
        around: &Surroundings,
    ) -> Option<Hole> {
        let (func, automaton) = (&*self.func, &self.func.target.automaton);
        let may_leave_source = around.cfg.incoming(block).len() == 1;
        let mut walk = Hole { path: SmallVec::new(), cycle: 0, distance: 0, busy: RegSet::EMPTY };
        let mut best = None;
        let (mut current, mut next) = (source, block);
        loop {
            let ways_out = func.successors(current).filter(|&target| target != next);
            let live_elsewhere =
                ways_out.fold(RegSet::EMPTY, |live, target| live | around.live_in[target.index()]);
            if operation.writes.meets(live_elsewhere)
                || func[current].edges.len() > 1 && !operation.is_speculable(func)
            {
                return best;
            }
            let timetable = &self.timetables[current.index()];
            walk.path.push(current);
            walk.busy |= live_elsewhere;
            // A block that is scheduled again needs an order in which its branch can stand last.
            let ending = timetable
                .bundles
                .last()
                .and_then(|last| last.operations.iter().find(|each| each.is_terminator));
            let tested = ending.map_or(RegSet::EMPTY, |ending| ending.reads);
            let written = if current == block { operation.outputs() } else { operation.writes };
            if current == block && written.meets(tested) {
                return best;
            }
            if current == source
                && (func[func.terminator(source)].opcode == op::BR
                    || ending.is_some_and(|ending| Self::can_pair(ending, operation, automaton)))
            {
                best = Some(Hole { cycle: timetable.len(), busy: walk.busy | tested, ..walk.clone() });
            }
            for (cycle, bundle) in timetable.bundles.iter().enumerate().rev() {
                let (mut read, mut is_blocked) = (RegSet::EMPTY, false);
                for earlier in &bundle.operations {
                    read |= earlier.reads;
                    walk.busy |= earlier.inputs() | earlier.outputs();
                    is_blocked |= earlier.outputs().meets(operation.reads | operation.writes)
                        || earlier.passes.meets(operation.writes)
                        || earlier.inst == operation.inst
                        || earlier.effect == Effect::Call
                        || earlier.must_precede(operation, None, func);
                }
                walk.distance += 1;
                if is_blocked || walk.distance > BUNDLES_BACK {
                    return best;
                }
                if bundle.admit(operation, automaton).is_some()
                    && !operation.reads.meets(timetable.late_before(cycle))
                {
                    best = Some(Hole { cycle, ..walk.clone() });
                }
                if read.meets(written) {
                    return best;
                }
            }
            let above = around.cfg.sole_predecessor(current).filter(|&above| {
                func[above].edges.len() <= 2 && func[func.terminator(above)].asm().is_none()
            });
            match above {
                Some(above) if may_leave_source && walk.path.len() < BLOCKS_BACK => {
                    (current, next) = (above, current)
                }
                _ => return best,
            }
        }
    }

    fn can_pair(terminator: &Operation, operation: &Operation, automaton: &tilec_mir::Automaton) -> bool {
        automaton.step(0, terminator.class).and_then(|state| automaton.step(state, operation.class)).is_some()
    }

    fn fill(&mut self, hole: &Hole, operation: Operation) {
        let automaton = &self.func.target.automaton;
        let bundles = &mut self.timetables[hole.path[hole.path.len() - 1].index()].bundles;
        if hole.cycle == bundles.len() {
            let mut added = Bundle::default();
            if let Some(last) = bundles.last_mut()
                && let Some(position) = last.operations.iter().position(|each| each.is_terminator)
            {
                added.push(last.remove(position, automaton), automaton);
            }
            bundles.push(added);
        }
        bundles[hole.cycle].push(operation, automaton);
    }

    /// If the result of `node` lives and dies in the block, and all that read it could read another
    /// register: the last of those, and the registers in use up to there.
    fn local_range(&self, node: usize, block: Block, around: &Surroundings) -> Option<(usize, RegSet)> {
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
        if !is_overwritten && liveness::live_out(func, &around.live_in, block).meets(result) {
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

    fn rename(&mut self, node: usize, last: usize, register: PhysReg, block: Block) {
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
            self.operations[index] = Operation::new(self.func, inst);
            if let Some((cycle, position)) = self.position_in(block, &self.operations[index]) {
                self.timetables[block.index()].bundles[cycle].operations[position] = self.operations[index];
            }
        }
        self.cx.count("packetize.renamed", 1);
    }
}
