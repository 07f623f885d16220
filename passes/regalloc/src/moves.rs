//! Turns a set of copies that happen at once into a sequence of instructions.
//!
//! The target may need the scratch register for the address of a `SPILL`, so no value is ever held
//! in it across one.

use rustc_hash::FxHashMap;
use tilec_mir::{Bank, Constant, Function, Inst, Operand, PhysReg, RegSet, Slot, op};

use crate::values::Place;

/// Gathers copies, and appends the instructions that make them to `output`.
#[derive(Default)]
pub(crate) struct Mover {
    pub output: Vec<Inst>,
    /// The registers written since the caller last cleared this.
    pub written: RegSet,
    /// The numbers of copies, spills and reloads made.
    pub counts: [usize; 3],
    /// Each as its destination and its source.
    pending: Vec<(Place, Place)>,
    /// Slots for values that are in the way, made on demand.
    spare_slots: Vec<Slot>,
    /// The same for breaking cycles, one of each size.
    cycle_slots: Vec<Slot>,
}

/// The spare slots that the mover keeps for itself.
const VICTIM_SLOT: usize = 0;
const OWN_SLOTS: usize = 1;

impl Mover {
    /// Asks for a copy. No two may have the same destination.
    #[inline]
    pub fn add(&mut self, func: &Function, to: Place, from: Place) {
        let is_undefined =
            matches!(from, Place::Constant(value) if func.constant(value) == Some(Constant::Undef));
        if to != from && !is_undefined && !matches!(to, Place::Constant(_)) {
            self.pending.push((to, from));
        }
    }

    pub fn pending(&self) -> &[(Place, Place)] {
        &self.pending
    }

    /// A slot in which the caller can keep the `index`th register that it borrows.
    pub fn parking_slot(&mut self, func: &mut Function, index: usize) -> Slot {
        self.spare_slot(func, OWN_SLOTS + index)
    }

    /// A slot that can stand in for `place`. A value must be reloaded at the size that it was stored with.
    fn cycle_slot(&mut self, func: &mut Function, place: Place) -> Slot {
        let size = if let Place::Slot(slot) = place {
            func.frame.slots[slot].size
        } else {
            func.word_type().bytes()
        };
        let known = self.cycle_slots.iter().copied().find(|&slot| func.frame.slots[slot].size == size);
        known.unwrap_or_else(|| *self.cycle_slots.push_mut(func.frame.add_spill(size)))
    }

    fn spare_slot(&mut self, func: &mut Function, index: usize) -> Slot {
        while self.spare_slots.len() <= index {
            self.spare_slots.push(func.frame.add_spill(func.word_type().bytes()));
        }
        self.spare_slots[index]
    }

    /// Makes the copies asked for. `free` holds registers that are dead both before and after them.
    #[inline]
    pub fn flush(&mut self, func: &mut Function, free: RegSet) {
        if self.pending.is_empty() {
            return;
        }
        let mut pending = std::mem::take(&mut self.pending);
        if pending.iter().any(|(to, _)| matches!(to, Place::Slot(_))) && pending.len() > 1 {
            self.order_with_slots(func, &pending, free);
        } else {
            self.order_registers(func, &mut pending, free);
        }
        pending.clear();
        self.pending = pending;
    }

    /// For destinations that are all registers, of which there are few, or for a single copy.
    fn order_registers(&mut self, func: &mut Function, pending: &mut Vec<(Place, Place)>, free: RegSet) {
        while !pending.is_empty() {
            let read: RegSet = pending.iter().filter_map(|&(_, from)| register_of(from)).collect();
            let count = pending.len();
            pending.retain(|&(to, from)| {
                let must_wait = register_of(to).is_some_and(|register| read.contains(register));
                if !must_wait {
                    self.emit(func, to, from, free);
                }
                must_wait
            });
            if pending.len() == count {
                // Only cycles are left. This one is finished before another needs the register.
                let bank =
                    register_of(pending[0].0).map_or(Bank::DEFAULT, |register| func.target.bank_of(register));
                let spare = (free & func.target.banks[bank.index()].members).first();
                let aside = Place::Register(spare.unwrap_or(func.target.scratch_of(bank)));
                let from = std::mem::replace(&mut pending[0].1, aside);
                self.emit(func, aside, from, free);
            }
        }
    }

    /// For any number of copies, in linear time.
    fn order_with_slots(&mut self, func: &mut Function, pending: &[(Place, Place)], free: RegSet) {
        let writers: FxHashMap<Place, usize> =
            pending.iter().enumerate().map(|(index, copy)| (copy.0, index)).collect();
        // For each copy, the number of others that have yet to read its destination.
        let mut readers = vec![0u32; pending.len()];
        pending.iter().filter_map(|(_, from)| writers.get(from)).for_each(|&writer| readers[writer] += 1);
        let mut done = vec![false; pending.len()];
        for first in 0..pending.len() {
            let mut next = Some(first);
            while let Some(index) = next.filter(|&index| !done[index] && readers[index] == 0) {
                let (to, from) = pending[index];
                self.emit(func, to, from, free);
                done[index] = true;
                next = writers.get(&from).copied().inspect(|&writer| readers[writer] -= 1);
            }
        }
        for first in 0..pending.len() {
            if done[first] {
                continue;
            }
            let aside = Place::Slot(self.cycle_slot(func, pending[first].0));
            self.emit(func, aside, pending[first].0, free);
            let mut index = first;
            while !std::mem::replace(&mut done[index], true) {
                let (to, from) = pending[index];
                index = writers[&from];
                self.emit(func, to, if index == first { aside } else { from }, free);
            }
        }
    }

    /// Makes one copy now.
    pub fn emit(&mut self, func: &mut Function, to: Place, from: Place, free: RegSet) {
        let convention = &func.target.convention;
        let inst = match (to, from) {
            (Place::Register(to), from) => {
                self.written.insert(to);
                let (opcode, source, kind) = match from {
                    Place::Register(from) => (op::COPY, Operand::Phys(from), Some(0)),
                    Place::Constant(value) => (op::COPY, Operand::Reg(value), None),
                    Place::Slot(slot) => (op::RELOAD, Operand::Slot(slot), Some(2)),
                };
                kind.into_iter().for_each(|kind| self.counts[kind] += 1);
                func.new_inst(opcode, &[to.into()], &[source])
            }
            (Place::Slot(slot), Place::Register(from)) => {
                self.counts[1] += 1;
                func.new_inst(op::SPILL, &[], &[from.into(), Operand::Slot(slot)])
            }
            (Place::Slot(_), Place::Constant(value)) if func.as_int(value) == Some(0) => {
                return self.emit(func, to, Place::Register(convention.zero), free);
            }
            (Place::Slot(_), _) => {
                let general = func.target.banks[Bank::DEFAULT.index()].members;
                let free = free & general;
                let unwritten = (free - self.written).first().or(free.first());
                let victim = || {
                    (general
                        & convention.clobbered()
                        & (convention.allocatable - RegSet::of(convention.scratch)))
                    .first()
                };
                let carrier =
                    Place::Register(unwritten.or_else(victim).expect("some register is not callee-saved"));
                let parked = free.is_empty().then(|| Place::Slot(self.spare_slot(func, VICTIM_SLOT)));
                parked.into_iter().for_each(|parked| self.emit(func, parked, carrier, free));
                self.emit(func, carrier, from, free);
                self.emit(func, to, carrier, free);
                parked.into_iter().for_each(|parked| self.emit(func, carrier, parked, free));
                return;
            }
            (Place::Constant(_), _) => return,
        };
        self.output.push(inst);
    }
}

#[inline]
pub(crate) fn register_of(place: Place) -> Option<PhysReg> {
    if let Place::Register(register) = place { Some(register) } else { None }
}
