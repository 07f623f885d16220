//! Finds a place for the copies on each edge.
//!
//! A new block costs a jump, while a copy usually fits in a free slot. So copies go before a
//! conditional branch if the other way does not mind, and an edge is split only as a last resort.

use tilec_mir::{Block, Inst, OperandList, RegSet, op};

use crate::moves::register_of;
use crate::rewrite::Rewriter;
use crate::values::Transfer;

/// The cycles that one more instruction adds to a block of bundles, on average.
const SLOT_COST: f32 = 0.1;

impl Rewriter<'_> {
    /// Makes the transfers of `block`, whose instructions are in the mover's output.
    pub fn resolve_edges(&mut self, block: Block) {
        self.func[block].edges.iter_mut().for_each(|edge| edge.args = OperandList::default());
        let position = self.flow.position(block);
        let rest = &self.values.transfers[self.next_transfer..];
        let transfers =
            &rest[..rest.iter().take_while(|transfer| transfer.edge.0 as usize == position).count()];
        self.next_transfer += transfers.len();
        if transfers.is_empty() {
            return;
        }
        let terminator = self.mover.output.pop().expect("a block has a terminator");
        let live_out = self.assignment.occupancy.at(self.values.starts[position + 1] - 1);
        for on_edge in transfers.chunk_by(|a, b| a.edge == b.edge) {
            for transfer in on_edge {
                if let (Some(to), Some(from)) = (self.home(transfer.to), self.home(transfer.from)) {
                    self.mover.add(self.func, to, from);
                }
            }
            if self.mover.pending().is_empty() {
                continue;
            }
            let index = on_edge[0].edge.1 as usize;
            let target = self.func[block].edges[index].target;
            let free = (self.cheap_registers(block) & self.cheap_registers(target))
                - live_out
                - self.live_in(target);
            let (start, is_only_way_in) =
                (self.mover.output.len(), self.flow.cfg.incoming(target).len() == 1);
            if self.func[terminator].opcode == op::BR {
                self.mover.flush(self.func, free);
            } else if is_only_way_in {
                self.mover.flush(self.func, free);
                self.add_to_head(target, start);
                self.mover.output.truncate(start);
            } else if self.can_precede_branch(block, index, terminator, transfers) {
                self.mover.flush(self.func, RegSet::EMPTY);
            } else {
                self.mover.flush(self.func, free);
                let middle = self.func.split_edge(block, index);
                self.mover.output.append(self.func.insts_mut(middle));
                self.mover.output.drain(start..).for_each(|inst| self.func.append(middle, inst));
            }
        }
        self.mover.output.push(terminator);
    }

    /// Moves the output from `start` on, which would follow a terminator, to each block after it.
    /// The edges of such a terminator have been split.
    pub fn move_to_successors(&mut self, block: Block, start: usize) {
        for index in 0..self.func[block].edges.len() {
            self.add_to_head(self.func[block].edges[index].target, start);
            for inst in &mut self.mover.output[start..] {
                *inst = self.func.copy_inst(*inst);
            }
        }
        self.mover.output.truncate(start);
    }

    pub fn add_to_head(&mut self, target: Block, start: usize) {
        let (head, first) = (&mut self.heads[self.flow.position(target)], self.head_insts.len() as u32);
        self.head_insts.extend_from_within(head.start as usize..head.end as usize);
        self.head_insts.extend_from_slice(&self.mover.output[start..]);
        *head = first..self.head_insts.len() as u32;
    }

    pub fn live_in(&self, block: Block) -> RegSet {
        self.assignment.occupancy.at(self.values.starts[self.flow.position(block)])
    }

    /// Whether the pending copies of edge `index` are harmless on the other edge, and cheaper than a jump.
    fn can_precede_branch(
        &self,
        block: Block,
        index: usize,
        terminator: Inst,
        transfers: &[Transfer],
    ) -> bool {
        let edges = &self.func[block].edges;
        let Some(written) =
            self.mover.pending().iter().map(|&(to, _)| register_of(to)).collect::<Option<RegSet>>()
        else {
            return false;
        };
        // The other edge may have been split by now, and its new block is not known here.
        let other = (edges.len() == 2).then(|| edges[1 - index].target);
        let Some(mut other) = other.filter(|_| self.func.desc(terminator).branch.is_some()) else {
            return false;
        };
        if !self.flow.cfg.is_reachable(other) {
            other = self.func[other].edges[0].target;
        }
        let read_by_other = transfers.iter().filter(|transfer| transfer.edge.1 as usize != index);
        let needed = read_by_other.filter_map(|transfer| self.home(transfer.from).and_then(register_of));
        let tested: RegSet = self.func.uses(terminator).iter().filter_map(|operand| operand.phys()).collect();
        let count = written.len() as f32;
        !(written | RegSet::of(self.func.target.convention.scratch)).meets(tested)
            && !written.meets(needed.collect::<RegSet>() | self.live_in(other))
            && (written - self.cheap_registers(block)).is_empty()
            && count * if self.func.target.bundles.is_some() { SLOT_COST } else { 1.0 }
                <= edges[index].probability * (1.5 + count / 2.0) + 0.1
    }
}
