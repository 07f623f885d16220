//! The list scheduler, which fills one bundle after another from the operations that are ready.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;
use tilec_mir::{Automaton, Flags, Function, RegSet};

use crate::Packetizer;
use crate::graph::Node;
use crate::operation::{Action, Effect, Schedulable};
use crate::timetable::{Bundle, Timetable};

/// The most operations that are considered for a bundle. Others that are ready wait their turn in order.
const CANDIDATES: usize = 24;

/// An operation whose predecessors are all placed.
#[derive(Clone, Copy)]
struct Candidate {
    /// The longest path first, then what has the fewest slots to choose from, then the original order.
    priority: u64,
    earliest: u32,
    action: Action,
}

impl Candidate {
    fn new(number: u32, node: &Node, action: Action, automaton: &Automaton) -> Self {
        let scarcity = 7u8.saturating_sub(automaton.choices[usize::from(action.class)]);
        let priority = u64::from(node.height) << 35 | u64::from(scarcity) << 32 | u64::from(!number);
        Self { priority, earliest: node.earliest, action }
    }

    fn number(&self) -> u32 {
        !(self.priority as u32)
    }

    fn height(&self) -> u32 {
        (self.priority >> 35) as u32
    }
}

/// The operations that are ready.
#[derive(Default)]
pub(super) struct Ready {
    /// In ascending order of priority.
    candidates: Vec<Candidate>,
    waiting: BinaryHeap<Reverse<u32>>,
}

impl Ready {
    #[inline]
    fn offer(&mut self, candidate: Candidate) {
        if self.candidates.len() == CANDIDATES {
            return self.waiting.push(Reverse(candidate.number()));
        }
        let mut place = self.candidates.len();
        self.candidates.push(candidate);
        while place > 0 && self.candidates[place - 1].priority > candidate.priority {
            self.candidates.swap(place - 1, place);
            place -= 1;
        }
    }
}

impl Packetizer<'_> {
    /// Schedules the operations that have no place yet. `late` is not ready in the first cycle.
    pub(super) fn schedule(&mut self, late: RegSet) -> Timetable {
        let (automaton, operations) = (self.func.target.automaton(), &self.operations[..]);
        let (graph, ready) = (&mut self.graph, &mut self.ready);
        let terminator = operations.last().copied().filter(|last| last.is_terminator);
        let body = operations.len() - usize::from(terminator.is_some());
        let offer = |ready: &mut Ready, number: u32, node: &Node| {
            if let Some(operation) = operations[..body].get(number as usize) {
                ready.offer(Candidate::new(number, node, operation.action, automaton));
            }
        };
        for (number, (node, operation)) in (0..).zip(graph.nodes.iter_mut().zip(operations)) {
            node.earliest = node.earliest.max(operation.reads.meets(late).into());
            if node.waits_for == 0 && !node.is_placed {
                offer(ready, number, node);
            }
        }

        let bundles = &mut self.bundles;
        while !ready.candidates.is_empty() {
            let (mut bundle, cycle) = (Bundle::default(), bundles.len() as u32);
            while let Some(choice) = choose(&ready.candidates, &bundle, cycle, graph.unplaced, automaton) {
                let number = ready.candidates.remove(choice).number();
                bundle.push(&operations[number as usize], automaton);
                if let Some(Reverse(next)) = ready.waiting.pop() {
                    offer(ready, next, &graph.nodes[next as usize]);
                }
                graph.place(number, cycle as i32, |freed, node| offer(ready, freed, node));
            }
            assert!(
                !bundle.actions.is_empty() || ready.candidates.iter().any(|each| each.earliest > cycle),
                "an instruction fits no slot"
            );
            bundles.push(bundle);
        }

        if let Some(terminator) = terminator.filter(|terminator| !terminator.is_silent()) {
            let earliest = self.graph.nodes[body].earliest as usize;
            let shares =
                bundles.last().is_some_and(|last: &Bundle| last.admit(&terminator, automaton).is_some());
            let cycle = earliest.max(bundles.len() - usize::from(shares));
            bundles.resize_with(cycle + 1, Bundle::default);
            bundles[cycle].push(&terminator, automaton);
        }
        Timetable {
            // Every block keeps its timetable to the end, so this takes no more memory than it needs.
            bundles: bundles.split_off(0),
            late_on_entry: Some(late),
            tested: terminator.map_or(RegSet::EMPTY, |last| last.reads),
        }
    }
}

/// The position in `ready` of the best operation to add to `bundle`, while `unplaced` have no place.
#[inline]
fn choose(
    ready: &[Candidate],
    bundle: &Bundle,
    cycle: u32,
    unplaced: usize,
    automaton: &Automaton,
) -> Option<usize> {
    let used = bundle.actions.len();
    if used == automaton.width {
        return None;
    }
    let fits = |each: &Candidate| each.earliest <= cycle && bundle.admit(&each.action, automaton).is_some();
    let best = ready.iter().rposition(fits)?;
    let has_choice = ready.len() > 2 && used > 0 && used + 2 <= automaton.width;
    // Its path is longer than the time that issuing what is left takes anyway.
    let is_urgent = 5 * ready[best].height() as usize + 5 >= 2 * unplaced;
    if !has_choice || is_urgent {
        return Some(best);
    }
    // The best operation may close the bundle, where two that are nearly as urgent would both fit.
    let fitting = || (0..=best).rev().filter(|&position| fits(&ready[position]));
    let mut tried = SmallVec::<[u8; 8]>::new();
    let leaves_room = |&first: &usize| {
        let class = ready[first].action.class;
        if tried.contains(&class) {
            return false;
        }
        tried.push(class);
        automaton.step(bundle.state, class).is_some_and(|state| {
            fitting()
                .any(|second| second != first && automaton.step(state, ready[second].action.class).is_some())
        })
    };
    fitting().find(leaves_room).or(Some(best))
}

/// Bundles neighbours that do not depend on each other, and moves nothing.
pub(super) fn pack_in_order(func: &mut Function) {
    let automaton = func.target.automaton();
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        let (mut state, mut written) = (None, RegSet::EMPTY);
        for index in 0..func[block].insts.len() {
            let operation = Schedulable::new(func, func[block].insts[index]);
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
