//! The bundles whose time matters to other tiles: fences, `tns`, and uses of the network.

use super::mesh;
use super::network::{CATCH_ALL, CATCH_ALL_DATA};
use super::turn::Outcome;
use crate::cpu::translate::{Contact, FIRST_PORT, SPECIAL};
use crate::linux::thread::{State, Wait};
use crate::machine::Machine;
use crate::trap::{Access, Fault};

const SYSTEM_INSTRUCTION: Fault = Fault::Illegal("a system instruction");

/// The queues that a bundle takes a word from.
fn queues_of(contact: Contact) -> impl Iterator<Item = usize> {
    let unmatched = u64::from(contact.reads_special == Some(CATCH_ALL_DATA)) << CATCH_ALL;
    mesh::members(u64::from(contact.receives) | unmatched)
}

impl Machine {
    /// Runs the one bundle of `block`, or blocks the thread until the network is ready for it.
    pub(super) fn make_contact(&mut self, tile: usize, block: usize, contact: Contact) -> Outcome {
        let address = self.thread().core.program_counter;
        self.tiles[tile].turn_cycles = 0;
        if contact.uses_network() {
            match self.prepare_ports(tile, contact) {
                Ok(None) => {}
                Ok(Some(wait)) => {
                    self.block(wait, None);
                    return Outcome::Paused;
                }
                Err(fault) => return Outcome::Faulted(fault),
            }
        }
        let mut delay = 0;
        if contact.fences {
            self.tiles[tile].stores.publish_all(&mut self.memory.bytes);
            delay = self.caches.as_ref().map_or(0, |caches| caches.fence(tile, self.now));
        }
        let lock = contact.tests_and_sets.and_then(|register| {
            let word = self.thread().core.registers[usize::from(register)];
            self.user().resolve(Access::Store, word, 4).ok()
        });
        if let (Some(offset), Some(caches)) = (lock, &mut self.caches) {
            caches.cover(self.memory.bytes.len());
            delay = caches.test_and_set(tile, offset).into();
        }
        self.tiles[tile].stores.show(&mut self.memory.bytes);
        let outcome = self.run_blocks(tile, block, 0, false);
        self.tiles[tile].stores.keep(|offset| Some(offset) == lock);
        self.tiles[tile].stores.hide(&mut self.memory.bytes);
        self.stall(tile, address, delay);
        if contact.uses_network() && !matches!(outcome, Outcome::Faulted(_)) && !self.use_ports(tile, contact)
        {
            self.thread_mut().core.program_counter = address;
            return Outcome::Faulted(Fault::Illegal("a packet for a tile outside the reserved rectangle"));
        }
        outcome
    }

    /// Puts what a bundle reads from the network in its registers, or says what it has to wait for.
    fn prepare_ports(&mut self, tile: usize, contact: Contact) -> Result<Option<Wait>, Fault> {
        let special =
            contact.reads_special.map(|number| self.network.special(tile, number).ok_or(SYSTEM_INSTRUCTION));
        let special = special.transpose()?;
        if contact.writes_special.is_some_and(|number| self.network.special_mut(tile, number).is_none()) {
            return Err(SYSTEM_INSTRUCTION);
        }
        if self.thread().rectangle() == 0 {
            return Err(Fault::Illegal("the thread has not activated the user network"));
        }
        if contact.sends && !self.network.can_send(tile) {
            return Ok(Some(Wait::Send));
        }
        let registers = &mut self.threads[self.current].core.registers;
        registers[usize::from(SPECIAL)] = special.unwrap_or(0);
        for queue in queues_of(contact) {
            let Some(word) = self.network.peek(tile, queue) else { return Ok(Some(Wait::Receive(queue))) };
            if queue != CATCH_ALL {
                registers[usize::from(FIRST_PORT) + queue] = word;
            }
        }
        Ok(None)
    }

    /// Carries out what a bundle that has run did to the network. Returns whether that was allowed.
    fn use_ports(&mut self, tile: usize, contact: Contact) -> bool {
        let thread = &self.threads[self.current];
        let (registers, issue) = (&thread.core.registers, thread.core.clock - 1);
        queues_of(contact).for_each(|queue| self.network.pop(tile, queue, self.now));
        if let Some(place) = contact.writes_special.and_then(|number| self.network.special_mut(tile, number))
        {
            *place = registers[usize::from(SPECIAL)];
        }
        !contact.sends
            || self.network.send(tile, registers[usize::from(FIRST_PORT)], thread.rectangle(), issue)
    }

    /// Runs the network for a cycle, and wakes the threads that it has served.
    pub(crate) fn step_network(&mut self) {
        self.now = self.now.max(self.network.next_step);
        let served = self.network.step();
        for position in 0..if served == 0 { 0 } else { self.kernel.network_users.len() } {
            let (tile, id) = self.kernel.network_users[position];
            let is_over = served >> tile & 1 != 0
                && match self.threads[id].state {
                    State::Blocked(Wait::Send, _) => self.network.can_send(tile),
                    State::Blocked(Wait::Receive(queue), _) => self.network.peek(tile, queue).is_some(),
                    _ => false,
                };
            if is_over {
                self.wake(id);
            }
        }
    }
}
