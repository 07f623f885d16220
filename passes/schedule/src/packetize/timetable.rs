//! A block's schedule: one bundle for each cycle, an empty one where it stalls.

use smallvec::SmallVec;
use tilec_mir::{Automaton, Inst, RegSet};

use super::Operation;

#[derive(Clone, Default)]
pub(super) struct Bundle {
    /// In the order in which they joined, which is one that is right when they run one by one.
    pub operations: SmallVec<[Operation; 3]>,
    /// The automaton's state.
    pub state: u8,
}

impl Bundle {
    /// The state that `operation` would lead to, if it fits.
    #[inline]
    pub fn admit(&self, operation: &Operation, automaton: &Automaton) -> Option<u8> {
        match self.operations.first() {
            None if operation.is_solo => Some(0),
            Some(first) if first.is_solo || operation.is_solo => None,
            _ => automaton
                .step(self.state, operation.class)
                .filter(|&state| automaton.complete[usize::from(state)]),
        }
    }

    /// Adds an operation that fits.
    pub fn push(&mut self, operation: Operation, automaton: &Automaton) {
        self.state = self.admit(&operation, automaton).expect("the operation fits the bundle");
        self.operations.push(operation);
    }

    /// Takes out the operation at `position`.
    pub fn remove(&mut self, position: usize, automaton: &Automaton) -> Operation {
        let removed = self.operations.remove(position);
        self.state =
            self.operations.iter().fold(0, |state, each| automaton.step(state, each.class).unwrap_or(state));
        removed
    }

    pub fn insts(&self) -> impl Iterator<Item = Inst> {
        self.operations.iter().map(|operation| operation.inst)
    }

    /// The registers that the next bundle cannot read without a stall.
    pub fn slow(&self) -> RegSet {
        self.operations.iter().fold(RegSet::EMPTY, |slow, operation| slow | operation.slow)
    }
}

#[derive(Clone, Default)]
pub(super) struct Timetable {
    pub bundles: Vec<Bundle>,
    /// The registers that the first bundle cannot read without a stall; none until the block is scheduled.
    pub late_on_entry: Option<RegSet>,
}

impl Timetable {
    pub fn len(&self) -> usize {
        self.bundles.len()
    }

    pub fn is_made(&self) -> bool {
        self.late_on_entry.is_some()
    }

    pub fn late_on_exit(&self) -> RegSet {
        self.late_before(self.len())
    }

    /// The registers that the bundle of `cycle` cannot read without a stall.
    pub fn late_before(&self, cycle: usize) -> RegSet {
        cycle
            .checked_sub(1)
            .map_or(self.late_on_entry.unwrap_or_default(), |before| self.bundles[before].slow())
    }

    /// Its operations in order, with the terminator last if it has a bundle.
    pub fn operations(&self) -> impl Iterator<Item = Operation> {
        let all = || self.bundles.iter().flat_map(|bundle| bundle.operations.iter().copied());
        let last = self.bundles.last().into_iter().flat_map(|bundle| bundle.operations.iter().copied());
        all()
            .filter(|operation| !operation.is_terminator)
            .chain(last.filter(|operation| operation.is_terminator))
    }

    /// Whether [`Self::operations`] can run one by one: nothing beside the branch writes what it tests.
    pub fn is_sequential(&self) -> bool {
        let last = self.bundles.last().map_or(&[][..], |bundle| &bundle.operations);
        last.iter()
            .all(|branch| !branch.is_terminator || last.iter().all(|other| !other.writes.meets(branch.reads)))
    }
}
