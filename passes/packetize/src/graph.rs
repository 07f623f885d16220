//! The dependences between a block's operations.
//!
//! There are no edges: each operation has the sets of those that it follows. The terminator follows only what
//! its registers depend on, since the list scheduler holds it back until last.

use tilec_mir::{Function, PhysReg, RegSet};

use crate::nodes::{MOST_NODES, Nodes};
use crate::operation::{Effect, Schedulable};
use crate::{Arithmetic, Packetizer};

/// The longest latency that is told apart. The processor waits by itself for a result that takes longer.
pub(super) const SLOW: usize = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// For each number of cycles, the operations that must issue at least so much earlier.
    pub follows: [Nodes; SLOW + 1],
    /// The cycles from its issue to the end of the block, at least.
    pub height: u32,
}

impl Node {
    pub fn predecessors(&self) -> Nodes {
        self.follows[0] | self.follows[1] | self.follows[SLOW]
    }
}

/// An address as what a register held at some point, plus a constant.
#[derive(Clone, Copy)]
struct Address {
    register: PhysReg,
    /// The operation that wrote that register, if one in the block did.
    writer: Option<usize>,
    offset: i32,
}

pub(super) struct Graph {
    pub nodes: [Node; MOST_NODES],
    pub unplaced: Nodes,
    /// For each register, those that have read it since it was written, and the last that wrote it. Only the
    /// entries of registers that the block has named mean anything.
    readers: [Nodes; 64],
    writers: [u8; 64],
    /// For each operation, those that wrote its inputs.
    sources: [Nodes; MOST_NODES],
    /// For each operation with effects, the others that it follows by a cycle, directly or not.
    behind: [Nodes; MOST_NODES],
    addresses: [Option<Address>; MOST_NODES],
}

impl Default for Graph {
    fn default() -> Self {
        Self {
            nodes: [Node::default(); MOST_NODES],
            unplaced: Nodes::NONE,
            readers: [Nodes::NONE; 64],
            writers: [0; 64],
            sources: [Nodes::NONE; MOST_NODES],
            behind: [Nodes::NONE; MOST_NODES],
            addresses: [None; MOST_NODES],
        }
    }
}

impl Packetizer<'_> {
    pub(super) fn build_graph(&mut self) {
        let (graph, operations) = (&mut self.graph, &self.operations[..]);
        graph.unplaced = Nodes::before(operations.len());
        let effects = graph.follow_registers(operations);
        if !effects.is_empty() {
            graph.follow_effects(operations, effects, self.func, self.arithmetic);
        }
        graph.measure_heights(operations, self.func);
    }
}

impl Graph {
    /// Starts each node, and returns those that have effects.
    fn follow_registers(&mut self, operations: &[Schedulable]) -> Nodes {
        let (mut effects, mut passers) = (Nodes::NONE, Nodes::NONE);
        // What a call destroys is kept as one set, rather than as thirty entries of `writers`.
        let (mut written, mut read, mut destroyed, mut destroyer) =
            (RegSet::EMPTY, RegSet::EMPTY, RegSet::EMPTY, Nodes::NONE);
        for (node, operation) in operations[..operations.len().min(MOST_NODES)].iter().enumerate() {
            let (this, inputs, outputs) = (Nodes::of(node), operation.inputs(), operation.outputs());
            let [mut same_cycle, mut next_cycle, mut slow] = [Nodes::NONE; SLOW + 1];
            if (inputs | outputs).meets(destroyed) {
                next_cycle = destroyer;
            }
            for register in ((inputs | outputs) & written).iter() {
                let writer = usize::from(self.writers[register.index()]);
                let (source, is_read) = (&operations[writer], operation.reads.contains(register));
                if is_read && source.slow.contains(register) {
                    slow |= Nodes::of(writer);
                } else if is_read || (operation.writes | source.destroys).contains(register) {
                    next_cycle |= Nodes::of(writer);
                } else {
                    same_cycle |= Nodes::of(writer);
                }
            }
            self.sources[node] = next_cycle | slow;
            // A callee reads its registers after its bundle has written them.
            let readers = (outputs & read)
                .iter()
                .fold(Nodes::NONE, |all, register| all | self.readers[register.index()]);
            let follows = [same_cycle | readers, next_cycle | readers & passers, slow];
            self.nodes[node] = Node { follows, height: u32::from(operation.latency).saturating_sub(1) };

            for register in (inputs - outputs).iter() {
                let readers = &mut self.readers[register.index()];
                *readers = if read.contains(register) { *readers | this } else { this };
            }
            read = (read | inputs) - outputs;
            if operation.effect == Effect::Call && (destroyed - outputs).is_empty() {
                (written, destroyed, destroyer) = (written - outputs, outputs, this);
            } else {
                outputs.iter().for_each(|register| self.writers[register.index()] = node as u8);
                (written, destroyed) = (written | outputs, destroyed - outputs);
            }
            if operation.effect != Effect::None {
                effects |= this;
            }
            if !operation.passes.is_empty() {
                passers |= this;
            }
        }
        effects
    }

    fn follow_effects(
        &mut self,
        operations: &[Schedulable],
        effects: Nodes,
        func: &Function,
        arithmetic: Arithmetic,
    ) {
        let tells_addresses =
            effects.iter().any(|node| operations[node].effect == Effect::Store) && effects.len() > 1;
        let mut plain_loads = Nodes::NONE;
        for node in effects.iter() {
            let (operation, mut earlier) = (&operations[node], effects & Nodes::before(node));
            if operation.effect == Effect::Barrier {
                self.nodes[node].follows[1] = Nodes::before(node);
                self.nodes[node + 1..operations.len()]
                    .iter_mut()
                    .for_each(|later| later.follows[1] |= Nodes::of(node));
            } else if operation.effect == Effect::Load && !func.has_side_effects(operation.inst) {
                plain_loads |= Nodes::of(node);
                earlier -= plain_loads;
            }
            let is_access = matches!(operation.effect, Effect::Load | Effect::Store);
            let address = if tells_addresses && is_access {
                self.trace_address(operations, node, func, arithmetic)
            } else {
                None
            };
            let mut behind = Nodes::NONE;
            while let Some(other) = earlier.last() {
                let related = address
                    .zip(self.addresses[other])
                    .filter(|(a, b)| (a.register, a.writer) == (b.register, b.writer));
                let distance = related.map(|(own, other)| own.offset.wrapping_sub(other.offset));
                let source = &operations[other];
                if source.must_precede(operation, distance, func) {
                    let can_share = operation.effect == Effect::MovesStack && source.effect != Effect::Call
                        || source.effect == Effect::MovesStack && operation.effect == Effect::Call;
                    self.nodes[node].follows[usize::from(!can_share)] |= Nodes::of(other);
                    behind |= self.behind[other] | if can_share { Nodes::NONE } else { Nodes::of(other) };
                }
                earlier -= behind | Nodes::of(other);
            }
            (self.behind[node], self.addresses[node]) = (behind, address);
        }
    }

    /// The address of the load or store `node`, followed back through the additions that make it.
    fn trace_address(
        &self,
        operations: &[Schedulable],
        mut node: usize,
        func: &Function,
        arithmetic: Arithmetic,
    ) -> Option<Address> {
        let (mut register, mut offset) = (func.uses(operations[node].inst).first()?.phys()?, 0i32);
        loop {
            let writer =
                self.sources[node].filter(|source| operations[source].outputs().contains(register)).last();
            // Each read of a port gives another value.
            let steady = writer.filter(|&writer| operations[writer].effect != Effect::Ordered);
            let sum = steady.and_then(|writer| (arithmetic.find_sum)(func, operations[writer].inst));
            let Some((writer, sum)) = writer.zip(sum.filter(|sum| sum.to == register)) else {
                return Some(Address { register, writer, offset });
            };
            (node, register, offset) = (writer, sum.from, offset.wrapping_add(sum.amount));
            // An access that moves its own address on has been traced already.
            if matches!(operations[node].effect, Effect::Load | Effect::Store) {
                return self.addresses[node]
                    .map(|known| Address { offset: known.offset.wrapping_add(offset), ..known });
            }
        }
    }

    fn measure_heights(&mut self, operations: &[Schedulable], func: &Function) {
        let automaton = func.target.automaton();
        let terminator = operations.last().filter(|last| last.is_terminator);
        let ending = terminator.and_then(|last| automaton.step(0, last.class));
        for (node, operation) in operations.iter().enumerate().rev() {
            let Node { follows, mut height } = self.nodes[node];
            if height == 0
                && !operation.is_terminator
                && ending.is_some_and(|state| automaton.step(state, operation.class).is_none())
            {
                height = 1;
                self.nodes[node].height = height;
            }
            for (latency, predecessors) in (0..).zip(follows) {
                for earlier in predecessors.iter() {
                    self.nodes[earlier].height = self.nodes[earlier].height.max(height + latency);
                }
            }
        }
    }
}
