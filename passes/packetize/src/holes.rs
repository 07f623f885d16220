//! Looks backwards from a block for empty slots that an instruction can take.

use smallvec::SmallVec;
use tilec_mir::{Block, EntityRef, OptLevel, RegSet, op};

use crate::operation::{Action, Effect, Schedulable};
use crate::timetable::Bundle;
use crate::{Packetizer, Surroundings};

const BUNDLES_BACK: u32 = 10;
const BLOCKS_BACK: u32 = 4;
/// The share of a block's runs that may pay a cycle, so that all of them may save one.
const COLD_SHARE: f32 = 0.7;
/// The runs in a call of its function that a block needs for that.
const LEAST_FREQUENCY: f32 = 0.3;

/// A place for an instruction on the way to a block through one of its predecessors.
#[derive(Clone, Copy)]
pub(super) struct Hole {
    pub block: Block,
    pub cycle: u32,
    /// How many blocks back it is.
    pub blocks: u32,
    /// How many bundles back it is; 0 for a new bundle at the end of the predecessor.
    pub distance: u32,
    /// The registers that are in use from there on, or on a way out.
    pub busy: RegSet,
}

pub(super) type Holes = SmallVec<[Hole; 4]>;

/// The outcome of the search along one way.
#[derive(Default)]
struct Search {
    earliest: Option<Hole>,
    /// Whether it was the register of the result that ended the search.
    is_held_by_register: bool,
}

impl Packetizer<'_> {
    /// Gives `holes` a place on each way into `block`, or else none. Returns whether another
    /// register for the result might do better.
    pub(super) fn find_holes(
        &self,
        operation: &Schedulable,
        block: Block,
        may_grow: bool,
        around: &Surroundings,
        holes: &mut Holes,
    ) -> bool {
        let may_grow = may_grow
            && around.frequencies[block] > LEAST_FREQUENCY
            && self.cx.level(self.func) >= OptLevel::O2;
        let mut budget = if may_grow { COLD_SHARE * around.frequencies[block] } else { 0.0 };
        let mut is_held_by_register = false;
        for source in around.cfg.predecessors(block) {
            let mut search = self.search(operation, source, block, around);
            is_held_by_register |= search.is_held_by_register;
            if search.earliest.is_none() && budget > around.frequencies[source] && source != block {
                budget -= around.frequencies[source];
                search.earliest = self.new_bundle(operation, source, block, around);
            }
            let Some(hole) = search.earliest else {
                holes.clear();
                return search.is_held_by_register;
            };
            holes.push(hole);
        }
        is_held_by_register
    }

    /// The registers that are live where `source` does not go on to `next`, unless `operation` must
    /// not run on those ways at all.
    #[inline]
    fn live_elsewhere(
        &self,
        operation: &Schedulable,
        source: Block,
        next: Block,
        around: &Surroundings,
    ) -> Option<RegSet> {
        let [first, second] = &self.func[source].edges[..] else { return Some(RegSet::EMPTY) };
        let other = if first.target == next { second.target } else { first.target };
        operation.may_pass_branch(self.func).then(|| around.live_in[other])
    }

    fn new_bundle(
        &self,
        operation: &Schedulable,
        source: Block,
        block: Block,
        around: &Surroundings,
    ) -> Option<Hole> {
        let (timetable, automaton) = (&self.timetables[source.index()], self.func.target.automaton());
        let busy = self.live_elsewhere(operation, source, block, around)?;
        let last = self.func.terminator(source);
        let beside_branch = automaton
            .step(0, self.func.desc(last).slot_class)
            .and_then(|state| automaton.step(state, operation.class));
        let fits = self.func[last].opcode == op::BR || beside_branch.is_some();
        let hole = Hole {
            block: source,
            cycle: timetable.len() as u32,
            blocks: 1,
            distance: 0,
            busy: busy | timetable.tested,
        };
        (fits && timetable.is_sequential() && !operation.writes.meets(busy)).then_some(hole)
    }

    fn search(&self, operation: &Schedulable, source: Block, block: Block, around: &Surroundings) -> Search {
        let automaton = self.func.target.automaton();
        let may_leave_source = around.cfg.incoming(block).len() == 1;
        let mut walk = Hole { block: source, cycle: 0, blocks: 1, distance: 0, busy: RegSet::EMPTY };
        let (mut earliest, mut next) = (None, block);
        let end = |earliest, is_held_by_register| Search { earliest, is_held_by_register };
        loop {
            let timetable = &self.timetables[walk.block.index()];
            let Some(live) = self.live_elsewhere(operation, walk.block, next, around) else {
                return end(earliest, false);
            };
            // A block that is scheduled again needs an order in which its branch can stand last.
            let is_own = walk.block == block;
            let written = if is_own { operation.outputs() } else { operation.writes };
            if operation.writes.meets(live) || is_own && written.meets(timetable.tested) {
                return end(earliest, true);
            }
            walk.busy |= live;
            for (cycle, bundle) in timetable.bundles.iter().enumerate().rev() {
                walk.distance += 1;
                let is_origin = is_own && bundle.actions.iter().any(|action| action.inst == operation.inst);
                if bundle.outputs.meets(operation.reads)
                    || walk.distance > BUNDLES_BACK
                    || is_origin
                    || self.holds_back(bundle, operation)
                {
                    return end(earliest, false);
                }
                if (bundle.outputs | bundle.passes).meets(operation.writes) {
                    return end(earliest, true);
                }
                walk.busy |= bundle.reads | bundle.passes | bundle.outputs;
                if bundle.admit(operation, automaton).is_some()
                    && !operation.reads.meets(timetable.late_before(cycle))
                {
                    earliest = Some(Hole { cycle: cycle as u32, ..walk });
                }
                if bundle.reads.meets(written) {
                    return end(earliest, true);
                }
            }
            let is_plain = |&above: &Block| {
                self.func[above].edges.len() <= 2 && self.func[self.func.terminator(above)].asm().is_none()
            };
            match around.cfg.sole_predecessor(walk.block).filter(is_plain) {
                Some(above)
                    if may_leave_source
                        && walk.blocks < BLOCKS_BACK
                        && operation.voucher != walk.block.into() =>
                {
                    (next, walk.block, walk.blocks) = (walk.block, above, walk.blocks + 1);
                }
                _ => return end(earliest, false),
            }
        }
    }

    #[inline]
    fn holds_back(&self, bundle: &Bundle, operation: &Schedulable) -> bool {
        let holds = |earlier: &Action| match (earlier.effect, operation.effect) {
            (Effect::Call | Effect::Barrier, _) => true,
            (Effect::None, _) | (_, Effect::None) => false,
            _ => earlier.must_precede(operation, None, self.func),
        };
        bundle.has_effects && bundle.actions.iter().any(holds)
    }
}
