//! The list scheduler, which fills one bundle after another from the operations that are ready.

use smallvec::SmallVec;
use tilec_mir::{Flags, Function, RegSet};

use super::Packetizer;
use super::operation::{Effect, Operation};
use super::timetable::{Bundle, Timetable};

/// The most operations that are considered for a bundle. Others that are ready wait their turn in order.
const CANDIDATES: usize = 24;

/// An operation that fits the bundle at hand.
#[derive(Clone, Copy)]
struct Candidate {
    priority: u64,
    /// Its place among those that are ready.
    position: usize,
    class: u8,
}

/// For each slot class among `candidates`, its best member and the number of its members.
fn best_of_each_class(candidates: impl Iterator<Item = Candidate>) -> SmallVec<[(Candidate, u32); 8]> {
    let mut classes = SmallVec::<[(Candidate, u32); 8]>::new();
    for candidate in candidates {
        match classes.iter_mut().find(|(known, _)| known.class == candidate.class) {
            Some((best, count)) => {
                *best = std::cmp::max_by_key(*best, candidate, |each| each.priority);
                *count += 1;
            }
            None => classes.push((candidate, 1)),
        }
    }
    classes
}

impl Packetizer<'_> {
    /// Schedules the operations that have no place yet. `late` is not ready in the first cycle.
    pub(super) fn schedule(&mut self, late: RegSet) -> Timetable {
        let automaton = &self.func.target.automaton;
        let terminator = self.operations.last().copied().filter(|last| last.is_terminator);
        let body = self.operations.len() - usize::from(terminator.is_some());
        let mut waiting = std::collections::BinaryHeap::new();
        let mut ready = std::mem::take(&mut self.ready);
        let mut offer = |ready: &mut Vec<u32>, node: Option<u32>| match node {
            Some(node) if node as usize >= body => {}
            Some(node) if ready.len() < CANDIDATES => ready.push(node),
            Some(node) => waiting.push(std::cmp::Reverse(node)),
            None => ready.extend(
                std::iter::from_fn(|| waiting.pop()).take(CANDIDATES - ready.len()).map(|node| node.0),
            ),
        };
        for (number, (node, operation)) in (0..).zip(self.graph.nodes.iter_mut().zip(&self.operations)) {
            node.earliest = node.earliest.max(operation.reads.meets(late).into());
            if node.waits_for == 0 && !node.is_placed {
                offer(&mut ready, Some(number));
            }
        }

        let mut bundles = Vec::with_capacity(body / 2 + 2);
        while !ready.is_empty() {
            let (mut bundle, cycle) = (Bundle::default(), bundles.len() as u32);
            while let Some(choice) = self.choose(&ready, &bundle, cycle) {
                let node = ready.swap_remove(choice);
                bundle.push(&self.operations[node as usize], automaton);
                if ready.len() == CANDIDATES - 1 {
                    offer(&mut ready, None);
                }
                self.graph.place(node, cycle as i32, |freed| offer(&mut ready, Some(freed)));
            }
            assert!(
                !bundle.actions.is_empty()
                    || ready.iter().any(|&node| self.graph.nodes[node as usize].earliest > cycle),
                "an instruction fits no slot"
            );
            bundles.push(bundle);
        }
        self.ready = ready;

        if let Some(terminator) = terminator.filter(|terminator| !terminator.is_silent()) {
            let earliest = self.graph.nodes[body].earliest as usize;
            let shares =
                bundles.last().is_some_and(|last: &Bundle| last.admit(&terminator, automaton).is_some());
            let cycle = earliest.max(bundles.len() - usize::from(shares));
            bundles.resize_with(cycle + 1, Bundle::default);
            bundles[cycle].push(&terminator, automaton);
        }
        Timetable {
            bundles,
            late_on_entry: Some(late),
            tested: terminator.map_or(RegSet::EMPTY, |last| last.reads),
        }
    }

    /// The position in `ready` of the best operation to add to `bundle`.
    fn choose(&self, ready: &[u32], bundle: &Bundle, cycle: u32) -> Option<usize> {
        let automaton = &self.func.target.automaton;
        if bundle.actions.len() == automaton.width || ready.is_empty() {
            return None;
        }
        let fitting = ready.iter().enumerate().filter_map(|(position, &number)| {
            let (node, operation) = (&self.graph.nodes[number as usize], &self.operations[number as usize]);
            if node.earliest > cycle || bundle.admit(operation, automaton).is_none() {
                return None;
            }
            // The longest path first, then what has the fewest slots to choose from, then the original order.
            let scarcity = 7u8.saturating_sub(automaton.choices[usize::from(operation.class)]);
            let priority = u64::from(node.height) << 35 | u64::from(scarcity) << 32 | u64::from(!number);
            Some(Candidate { priority, position, class: operation.class })
        });
        let best = fitting.clone().max_by_key(|each| each.priority)?;
        let has_choice =
            ready.len() > 2 && !bundle.actions.is_empty() && bundle.actions.len() + 2 <= automaton.width;
        if !has_choice || self.is_urgent((best.priority >> 35) as u32) {
            return Some(best.position);
        }
        // The best operation may close the bundle, where two that are nearly as urgent would both fit.
        let classes = best_of_each_class(fitting);
        let leaves_room = |first: &Candidate| {
            let Some(state) = automaton.step(bundle.state, first.class) else { return false };
            let mut seconds =
                classes.iter().filter(|(other, count)| other.class != first.class || *count > 1);
            seconds.any(|(second, _)| automaton.step(state, second.class).is_some())
        };
        let roomy =
            classes.iter().map(|&(each, _)| each).filter(leaves_room).max_by_key(|each| each.priority);
        Some(roomy.unwrap_or(best).position)
    }

    /// Whether a path of `height` cycles is longer than the time that issuing what is left takes anyway.
    fn is_urgent(&self, height: u32) -> bool {
        5 * height as usize + 5 >= 2 * self.graph.unplaced
    }
}

/// Bundles neighbours that do not depend on each other, and moves nothing.
pub(super) fn pack_in_order(func: &mut Function) {
    let automaton = &func.target.automaton;
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        let (mut state, mut written) = (None, RegSet::EMPTY);
        for index in 0..func[block].insts.len() {
            let operation = Operation::new(func, func[block].insts[index]);
            let is_plain =
                matches!(operation.effect, Effect::None | Effect::Load | Effect::Store) && !operation.is_solo;
            let step = |state| automaton.step_to_end(state, operation.class);
            state = state
                .filter(|_| is_plain && !(operation.reads | operation.writes).meets(written))
                .and_then(step);
            if state.is_some() {
                func[operation.inst].flags |= Flags::BUNDLED;
            } else {
                (state, written) = (step(0).filter(|_| is_plain), RegSet::EMPTY);
            }
            written |= operation.writes;
        }
    }
}
