//! Finds the loads that cannot trap, because an earlier block has touched the same object.
//!
//! After `p->next` is read, `p->key` can be read too, and need not wait for the branches between them. The
//! blocks are followed forwards, with each register as an unknown value plus a constant. What is known passes
//! along every edge that does not go back, and ends where memory could be freed.

use std::ops::Range;

use tilec_mir::{AccessId, Block, Cfg, EntityRef, Function, PhysReg, RegSet};

use crate::Sum;
use crate::operation::{Effect, Schedulable};

/// The accesses that are remembered at once.
const MOST_WITNESSES: usize = 6;

#[derive(Clone, Copy, Default, PartialEq)]
struct Value {
    unknown: u32,
    offset: i32,
}

/// An access that has run.
#[derive(Clone, Copy, PartialEq)]
struct Witness {
    address: Value,
    access: AccessId,
    block: Block,
}

/// What a block leaves to those after it, as parts of the two lists of [`Witnesses`].
#[derive(Clone, Default)]
struct Legacy {
    values: Range<usize>,
    witnesses: Range<usize>,
}

pub(super) struct Witnesses {
    /// Holds for the registers of `known`, at the operation at hand.
    values: [Value; 64],
    known: RegSet,
    /// The oldest first.
    witnesses: Vec<Witness>,
    unknowns: u32,
    legacies: Vec<Legacy>,
    left_values: Vec<(PhysReg, Value)>,
    left_witnesses: Vec<Witness>,
}

impl Witnesses {
    pub fn new(func: &Function) -> Self {
        Self {
            values: [Value::default(); 64],
            known: RegSet::EMPTY,
            witnesses: Vec::with_capacity(MOST_WITNESSES),
            unknowns: 0,
            legacies: vec![Legacy::default(); func.block_count()],
            left_values: Vec::with_capacity(2 * func.layout.len()),
            left_witnesses: Vec::with_capacity(2 * func.layout.len()),
        }
    }

    /// Starts on `block`, with what all its predecessors agree on. One that is yet to come has left nothing.
    pub fn enter(&mut self, block: Block, cfg: &Cfg) {
        self.known = RegSet::EMPTY;
        self.witnesses.clear();
        let mut legacies = cfg.predecessors(block).map(|source| &self.legacies[source.index()]);
        let Some(first) = legacies.next().filter(|first| !first.witnesses.is_empty()) else { return };
        for &(register, value) in &self.left_values[first.values.clone()] {
            self.values[register.index()] = value;
            self.known.insert(register);
        }
        self.witnesses.extend_from_slice(&self.left_witnesses[first.witnesses.clone()]);
        for other in legacies {
            let same = self.left_values[other.values.clone()]
                .iter()
                .filter(|(register, value)| self.values[register.index()] == *value);
            self.known &= same.map(|&(register, _)| register).collect();
            self.witnesses.retain(|witness| self.left_witnesses[other.witnesses.clone()].contains(witness));
        }
    }

    /// Ends `block`, after which the `live` registers matter.
    pub fn leave(&mut self, block: Block, live: RegSet) {
        if self.witnesses.is_empty() {
            return;
        }
        let (values, witnesses) = (self.left_values.len(), self.left_witnesses.len());
        self.left_values
            .extend((self.known & live).iter().map(|register| (register, self.values[register.index()])));
        self.left_witnesses.extend_from_slice(&self.witnesses);
        self.legacies[block.index()] = Legacy {
            values: values..self.left_values.len(),
            witnesses: witnesses..self.left_witnesses.len(),
        };
    }

    /// Goes past `operation`, which computes `sum` if any. Returns the block that vouches for it, if it is such a load.
    #[inline]
    pub fn pass(
        &mut self,
        func: &Function,
        block: Block,
        operation: &Schedulable,
        sum: Option<Sum>,
    ) -> Option<Block> {
        let voucher = match operation.effect {
            Effect::None | Effect::MovesStack => None,
            Effect::Load | Effect::Store => self.access(func, block, operation),
            Effect::Call | Effect::Ordered | Effect::Barrier => {
                self.witnesses.clear();
                self.known -= operation.outputs();
                return None;
            }
        };
        let sum = sum.map(|sum| (sum.to, self.value(sum.from), sum.amount));
        self.known -= operation.outputs();
        if let Some((to, from, amount)) = sum {
            self.values[to.index()] = Value { offset: from.offset.wrapping_add(amount), ..from };
            self.known.insert(to);
        }
        voucher
    }

    fn access(&mut self, func: &Function, block: Block, operation: &Schedulable) -> Option<Block> {
        let id = func[operation.inst].access().filter(|&id| !func.accesses[id].is_ordered());
        // A volatile or atomic access may tell another thread that it can free the object.
        let Some((id, register)) =
            id.zip(func.uses(operation.inst).first().and_then(|address| address.phys()))
        else {
            self.witnesses.clear();
            return None;
        };
        let (access, address) = (&func.accesses[id], self.value(register));
        let vouches = |witness: &&Witness| {
            witness.address.unknown == address.unknown
                && func.accesses[witness.access]
                    .vouches_for(access, address.offset.wrapping_sub(witness.address.offset))
        };
        let is_load = operation.effect == Effect::Load;
        if let Some(witness) = self.witnesses.iter().find(vouches) {
            return (is_load && witness.block != block).then_some(witness.block);
        }
        // A load with no result does not trap, and so proves nothing. One that can run anywhere may have been moved.
        if !(is_load && operation.writes.is_empty() || func.can_speculate_load(access)) {
            if self.witnesses.len() == MOST_WITNESSES {
                self.witnesses.remove(0);
            }
            self.witnesses.push(Witness { address, access: id, block });
        }
        None
    }

    #[inline]
    fn value(&mut self, register: PhysReg) -> Value {
        if !self.known.contains(register) {
            self.unknowns += 1;
            self.values[register.index()] = Value { unknown: self.unknowns, offset: 0 };
            self.known.insert(register);
        }
        self.values[register.index()]
    }
}
