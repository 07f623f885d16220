//! A block's schedule: one bundle for each cycle, an empty one where it stalls.

use smallvec::SmallVec;
use tilec_mir::{Automaton, Function, Inst, RegSet};

use crate::nodes::MOST_NODES;
use crate::operation::{Action, Effect, Schedulable};

#[derive(Clone, Default)]
pub(super) struct Bundle {
    /// In the order in which they joined, which is one that is right when they run one by one.
    pub actions: SmallVec<[Action; 3]>,
    /// The automaton's state.
    pub state: u8,
    is_solo: bool,
    pub has_effects: bool,
    /// The unions of these sets over its operations.
    pub reads: RegSet,
    pub passes: RegSet,
    pub outputs: RegSet,
    pub slow: RegSet,
}

impl Bundle {
    /// The state that `action` would lead to, if it fits.
    #[inline]
    pub fn admit(&self, action: &Action, automaton: &Automaton) -> Option<u8> {
        if self.is_solo || action.is_solo {
            return self.actions.is_empty().then_some(0);
        }
        automaton.step_to_end(self.state, action.class)
    }

    /// Adds an operation that fits.
    #[inline]
    pub fn push(&mut self, operation: &Schedulable, automaton: &Automaton) {
        self.state = self.admit(operation, automaton).expect("the operation fits the bundle");
        self.actions.push(operation.action);
        self.is_solo = operation.is_solo;
        self.has_effects |= operation.effect != Effect::None;
        self.reads |= operation.reads;
        self.passes |= operation.passes;
        self.outputs |= operation.outputs();
        self.slow |= operation.slow;
    }

    /// Reads its instructions again after a change, and drops the one at `position`, if any.
    pub fn rebuild(&mut self, func: &Function, without: Option<usize>) {
        let actions = std::mem::take(self).actions.into_iter().enumerate();
        for (_, action) in actions.filter(|&(position, _)| Some(position) != without) {
            self.push(&Schedulable::new(func, action.inst), func.target.automaton());
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Timetable {
    pub bundles: Vec<Bundle>,
    /// The registers that the first bundle cannot read without a stall; none until the block is scheduled.
    pub late_on_entry: Option<RegSet>,
    /// The registers that the terminator reads.
    pub tested: RegSet,
}

impl Timetable {
    pub fn len(&self) -> usize {
        self.bundles.len()
    }

    pub fn is_made(&self) -> bool {
        self.late_on_entry.is_some()
    }

    /// Whether it can be scheduled again, with what has been hoisted into it.
    pub fn fits_graph(&self) -> bool {
        self.bundles.iter().map(|bundle| bundle.actions.len()).sum::<usize>() <= MOST_NODES
    }

    pub fn late_on_exit(&self) -> RegSet {
        self.late_before(self.len())
    }

    /// The registers that the bundle of `cycle` cannot read without a stall.
    pub fn late_before(&self, cycle: usize) -> RegSet {
        cycle
            .checked_sub(1)
            .map_or(self.late_on_entry.unwrap_or_default(), |before| self.bundles[before].slow)
    }

    /// The position of the terminator in the last bundle, if it needs a slot.
    pub fn terminator(&self) -> Option<usize> {
        self.bundles.last()?.actions.iter().position(|action| action.is_terminator)
    }

    /// Moves the terminator to the end of its bundle. It reads its register before the bundle writes any.
    pub fn put_terminator_last(&mut self) {
        if let (Some(position), Some(last)) = (self.terminator(), self.bundles.last_mut()) {
            last.actions[position..].rotate_left(1);
        }
    }

    /// Whether the instructions can run one by one with the terminator last.
    pub fn is_sequential(&self) -> bool {
        self.bundles.last().is_none_or(|last| !last.outputs.meets(self.tested))
    }

    /// The cycle of `inst`, and its position in that bundle.
    pub fn find(&self, inst: Inst) -> Option<(usize, usize)> {
        let mut bundles = self.bundles.iter().enumerate();
        bundles.find_map(|(cycle, bundle)| {
            Some((cycle, bundle.actions.iter().position(|action| action.inst == inst)?))
        })
    }
}
