//! The dependences between a block's operations.
//!
//! The terminator has only the edges of its registers: the list scheduler holds it back until last.

use smallvec::SmallVec;
use tilec_mir::RegSet;

use crate::Packetizer;
use crate::operation::Effect;

/// After this many operations with effects, the next is ordered against all, which bounds the search.
const MEMORY_WINDOW: usize = 40;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The cycles from its issue to the end of the block, at least.
    pub height: u32,
    /// The first cycle that the predecessors placed so far allow.
    pub earliest: u32,
    /// Its predecessors that are not placed yet.
    pub waits_for: u32,
    pub is_placed: bool,
    /// Heads a list in `Graph::edges`.
    first_edge: u32,
}

#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    latency: u32,
    next: u32,
}

#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub unplaced: usize,
    edges: Vec<Edge>,
    /// Linked lists of the readers of each register since it was written: a node, and the next entry.
    readers: Vec<(u32, u32)>,
}

impl Graph {
    fn add(&mut self, from: u32, to: u32, latency: u32) {
        let first = &mut self.nodes[from as usize].first_edge;
        match self.edges.get_mut(*first as usize) {
            Some(edge) if edge.to == to => edge.latency = edge.latency.max(latency),
            _ => {
                let next = std::mem::replace(first, self.edges.len() as u32);
                self.edges.push(Edge { to, latency, next });
                self.nodes[to as usize].waits_for += 1;
            }
        }
    }

    /// Marks `node` as issued at `cycle`, which is negative for an earlier block. `freed` gets each
    /// node that then waits for no other.
    pub fn place(&mut self, node: u32, cycle: i32, mut freed: impl FnMut(u32, &Node)) {
        self.nodes[node as usize].is_placed = true;
        self.unplaced -= 1;
        let mut next = self.nodes[node as usize].first_edge;
        while let Some(edge) = self.edges.get(next as usize) {
            let successor = &mut self.nodes[edge.to as usize];
            successor.earliest = successor.earliest.max(edge.latency.saturating_add_signed(cycle));
            successor.waits_for -= 1;
            if successor.waits_for == 0 {
                freed(edge.to, successor);
            }
            next = edge.next;
        }
    }
}

/// A register's value as an unknown plus a constant.
#[derive(Clone, Copy)]
struct Value {
    unknown: u32,
    offset: i32,
}

/// An operation with effects since the last fence.
struct Recent {
    node: u32,
    address: Option<Value>,
    is_plain_load: bool,
    /// One bit for each earlier one that it follows by at least a cycle.
    behind: u64,
}

impl Packetizer<'_> {
    pub(super) fn build_graph(&mut self) {
        let graph = &mut self.graph;
        graph.nodes.clear();
        graph.nodes.resize(self.operations.len(), Node { first_edge: NONE, ..Node::default() });
        graph.unplaced = self.operations.len();
        graph.edges.clear();
        graph.readers.clear();
        if self.operations.len() > 1 {
            self.add_register_edges();
            self.add_effect_edges();
        }
        self.measure_heights();
    }

    fn add_register_edges(&mut self) {
        let (graph, operations) = (&mut self.graph, &self.operations);
        let (mut writer, mut readers) = ([NONE; 64], [NONE; 64]);
        // What a call destroys is kept as one set, rather than as thirty entries of `writer`.
        let (mut written, mut read, mut destroyed, mut destroyer) =
            (RegSet::EMPTY, RegSet::EMPTY, RegSet::EMPTY, NONE);
        for (node, operation) in (0..).zip(operations) {
            let (inputs, outputs) = (operation.inputs(), operation.outputs());
            if (inputs | outputs).meets(destroyed) {
                graph.add(destroyer, node, 1);
            }
            for register in ((inputs | outputs) & written).iter() {
                let source = &operations[writer[register.index()] as usize];
                let latency = match operation.reads.contains(register) {
                    true if source.slow.contains(register) => source.latency.into(),
                    true => 1,
                    false => {
                        u32::from(operation.writes.contains(register) || source.destroys.contains(register))
                    }
                };
                graph.add(writer[register.index()], node, latency);
            }
            if operation.is_terminator && outputs.is_empty() {
                break;
            }
            for register in (outputs & read).iter() {
                let mut next = std::mem::replace(&mut readers[register.index()], NONE);
                while let Some(&(reader, rest)) = graph.readers.get(next as usize) {
                    graph.add(reader, node, operations[reader as usize].passes.contains(register).into());
                    next = rest;
                }
            }
            for register in (inputs - outputs).iter() {
                let rest = std::mem::replace(&mut readers[register.index()], graph.readers.len() as u32);
                graph.readers.push((node, rest));
            }
            read = (read | inputs) - outputs;
            if operation.effect == Effect::Call && (destroyed - outputs).is_empty() {
                (written, destroyed, destroyer) = (written - outputs, outputs, node);
            } else {
                outputs.iter().for_each(|register| writer[register.index()] = node);
                (written, destroyed) = (written | outputs, destroyed - outputs);
            }
        }
    }

    fn add_effect_edges(&mut self) {
        let (graph, operations, func) = (&mut self.graph, &self.operations, &*self.func);
        let (mut effects, mut needs_addresses) = (0, false);
        for operation in operations {
            effects += match operation.effect {
                Effect::None => 0,
                Effect::Barrier => 2,
                _ => 1,
            };
            needs_addresses |= operation.effect == Effect::Store;
        }
        if effects < 2 {
            return;
        }
        // A register outside `known` still has the value that the block, or the last call, left in it.
        let (mut values, mut known, mut epoch) = ([Value { unknown: 0, offset: 0 }; 64], RegSet::EMPTY, 0);
        let clobbered = func.target.convention.clobbered();
        let mut window: SmallVec<[Recent; MEMORY_WINDOW]> = SmallVec::new();
        let (mut fence, mut barrier) = (None, None);
        for (node, operation) in (0u32..).zip(operations) {
            let value = |register: tilec_mir::PhysReg| match known.contains(register) {
                true => values[register.index()],
                false => Value {
                    unknown: if clobbered.contains(register) { epoch } else { 0 } + u32::from(register.0),
                    offset: 0,
                },
            };
            if let Some(barrier) = barrier {
                graph.add(barrier, node, 1);
            }
            if operation.effect == Effect::Barrier {
                (barrier.map_or(0, |barrier| barrier + 1)..node)
                    .for_each(|earlier| graph.add(earlier, node, 1));
                (barrier, fence) = (Some(node), None);
                window.clear();
            } else if operation.effect != Effect::None {
                let is_access = matches!(operation.effect, Effect::Load | Effect::Store);
                let address = func
                    .uses(operation.inst)
                    .first()
                    .and_then(|first| first.phys())
                    .filter(|_| is_access && needs_addresses)
                    .map(value);
                let is_fence = window.len() == MEMORY_WINDOW || operation.effect == Effect::Ordered;
                // The members of the window that it already follows by a cycle, which need no edge of their own.
                let mut behind = 0u64;
                let is_plain_load =
                    operation.effect == Effect::Load && !func.has_side_effects(operation.inst);
                for (position, earlier) in window.iter().enumerate().rev() {
                    if behind >> position & 1 != 0 || is_plain_load && earlier.is_plain_load && !is_fence {
                        continue;
                    }
                    let related =
                        address.zip(earlier.address).filter(|(own, other)| own.unknown == other.unknown);
                    let distance = related.map(|(own, other)| own.offset.wrapping_sub(other.offset));
                    let source = &operations[earlier.node as usize];
                    if is_fence || source.must_precede(operation, distance, func) {
                        let can_share = operation.effect == Effect::MovesStack
                            && source.effect != Effect::Call
                            || source.effect == Effect::MovesStack && operation.effect == Effect::Call;
                        graph.add(earlier.node, node, (!can_share).into());
                        behind |= earlier.behind | u64::from(!can_share) << position;
                    }
                }
                if let Some(fence) = fence.filter(|_| behind == 0) {
                    graph.add(fence, node, 1);
                }
                if is_fence {
                    fence = Some(node);
                    window.clear();
                } else {
                    window.push(Recent { node, address, is_plain_load, behind });
                }
            }

            if !needs_addresses || operation.outputs().is_empty() {
                continue;
            }
            let sum = (self.arithmetic.find_sum)(func, operation.inst)
                .map(|sum| (sum.to, value(sum.from), sum.amount));
            let fresh = (node + 1).wrapping_mul(64);
            let mut outputs = operation.outputs();
            if operation.effect == Effect::Call {
                (known, outputs, epoch) = (known - clobbered, outputs - clobbered, fresh);
            }
            for register in outputs.iter() {
                values[register.index()] = Value { unknown: fresh + u32::from(register.0), offset: 0 };
            }
            if let Some((to, from, amount)) = sum {
                values[to.index()] = Value { offset: from.offset.wrapping_add(amount), ..from };
            }
            known |= outputs;
        }
    }

    fn measure_heights(&mut self) {
        let (graph, automaton) = (&mut self.graph, self.func.target.automaton());
        let terminator = self.operations.last().filter(|last| last.is_terminator);
        let ending = terminator.and_then(|last| automaton.step(0, last.class));
        for (node, operation) in self.operations.iter().enumerate().rev() {
            let needs_own_cycle = !operation.is_terminator
                && ending.is_some_and(|state| automaton.step(state, operation.class).is_none());
            let mut height = u32::from(needs_own_cycle).max(u32::from(operation.latency).saturating_sub(1));
            let mut next = graph.nodes[node].first_edge;
            while let Some(edge) = graph.edges.get(next as usize) {
                height = height.max(edge.latency + graph.nodes[edge.to as usize].height);
                next = edge.next;
            }
            graph.nodes[node].height = height;
        }
    }
}
