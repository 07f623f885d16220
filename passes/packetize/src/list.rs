//! The list scheduler, which fills one bundle after another from the operations that are ready.

use tilec_mir::{Automaton, Flags, Function, RegSet};

use crate::Packetizer;
use crate::graph::{Graph, SLOW};
use crate::nodes::Nodes;
use crate::operation::{Effect, Schedulable};
use crate::timetable::{Bundle, Timetable};

impl Packetizer<'_> {
    /// Schedules the operations that have no place yet. `late` is not ready in the first cycle.
    pub(super) fn schedule(&mut self, late: RegSet) -> Timetable {
        let (automaton, operations) = (self.func.target.automaton(), &self.operations[..]);
        let terminator = operations.last().filter(|last| last.is_terminator);
        let body = Nodes::before(operations.len() - usize::from(terminator.is_some()));
        let (graph, bundles) = (&mut self.graph, &mut self.bundles);
        // What had no place yet when the bundle before this one was begun.
        let mut recent = graph.unplaced;
        while !(graph.unplaced & body).is_empty() {
            let waiting = graph.unplaced;
            let mut timely = (waiting & body).filter(|node| graph.is_timely(node, waiting, recent));
            if bundles.is_empty() && !late.is_empty() {
                timely = timely.filter(|node| !operations[node].reads.meets(late));
            }
            let may_stall = bundles.last().is_none_or(|last| !last.actions.is_empty());
            let bundle = bundles.push_mut(Bundle::default());
            while let Some(node) = graph.choose(timely, operations, bundle, automaton) {
                bundle.push(&operations[node], automaton);
                timely -= Nodes::of(node);
                graph.unplaced -= Nodes::of(node);
            }
            assert!(may_stall || !bundle.actions.is_empty(), "an instruction fits no slot");
            recent = waiting;
        }
        if let Some(terminator) = terminator.filter(|terminator| !terminator.is_silent()) {
            let node = &graph.nodes[operations.len() - 1];
            let waits = |latency: usize| !(node.follows[latency] & recent).is_empty();
            let is_after_slow = bundles.len() > 1 && terminator.reads.meets(bundles[bundles.len() - 2].slow);
            let shares = !waits(1)
                && !is_after_slow
                && bundles.last().is_some_and(|last| last.admit(terminator, automaton).is_some());
            let cycle = if waits(SLOW) { bundles.len() + 1 } else { bundles.len() - usize::from(shares) };
            let cycle = cycle.max(terminator.reads.meets(late).into());
            bundles.resize_with(cycle + 1, Bundle::default);
            bundles[cycle].push(terminator, automaton);
        }
        Timetable {
            // Every block keeps its timetable to the end, so this takes no more memory than it needs.
            bundles: bundles.split_off(0),
            late_on_entry: Some(late),
            tested: terminator.map_or(RegSet::EMPTY, |last| last.reads),
        }
    }
}

impl Graph {
    /// Whether `node` need not wait for those that are `waiting` for a place, or that were `recent`ly.
    fn is_timely(&self, node: usize, waiting: Nodes, recent: Nodes) -> bool {
        let follows = &self.nodes[node].follows;
        (follows[1] & waiting | follows[SLOW] & recent).is_empty()
    }

    /// The best of the `timely` operations to add to `bundle`.
    #[inline]
    fn choose(
        &self,
        timely: Nodes,
        operations: &[Schedulable],
        bundle: &Bundle,
        automaton: &Automaton,
    ) -> Option<usize> {
        let used = bundle.actions.len();
        if used == automaton.width {
            return None;
        }
        let class = |node: usize| operations[node].class;
        let fitting = timely.filter(|node| {
            (self.nodes[node].follows[0] & self.unplaced).is_empty()
                && bundle.admit(&operations[node], automaton).is_some()
        });
        // The longest path first, then what has the fewest slots to choose from, then the original order.
        let priority = |node: usize| {
            self.nodes[node].height << 16
                | u32::from(!automaton.choices[usize::from(class(node))]) << 8
                | u32::from(!(node as u8))
        };
        let best_of = |nodes: Nodes| match nodes.only() {
            None => nodes.iter().map(priority).max().map(|best| usize::from(!(best as u8))),
            only => only,
        };
        let best = best_of(fitting)?;
        // Its path is longer than the time that issuing what is left takes anyway.
        let is_urgent = || 5 * self.nodes[best].height as usize + 5 >= 2 * self.unplaced.len();
        if used == 0 || used + 2 > automaton.width || fitting.only().is_some() || is_urgent() {
            return Some(best);
        }
        // The best operation may close the bundle, where two that are nearly as urgent would both fit.
        let leaves_room = |first: usize| {
            automaton.step(bundle.state, class(first)).is_some_and(|state| {
                (fitting - Nodes::of(first))
                    .iter()
                    .any(|second| automaton.step(state, class(second)).is_some())
            })
        };
        if leaves_room(best) { Some(best) } else { best_of(fitting.filter(leaves_room)).or(Some(best)) }
    }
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
