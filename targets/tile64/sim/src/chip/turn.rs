//! One tile's turn.

use std::cmp::Reverse;

use super::activity::Sample;
use super::caches::Cached;
use super::store_buffer::Buffered;
use crate::cpu::bus::Direct;
use crate::cpu::{LONGEST_BLOCK_CYCLES, Position, Stop};
use crate::machine::Machine;
use crate::memory::View;
use crate::trap::Fault;

/// The turn after a contact with other tiles, or of a tile that polls. Each later one is twice as long.
const SHORTEST_TURN: u64 = 16;
const LONGEST_TURN: u64 = 256;
/// The turn of a tile whose loads and stores no other can notice.
const UNOBSERVED_TURN: u64 = 1 << 16;
/// A loop that stores nothing and keeps loading so few words is waiting for one of them to change.
const POLLED_WORDS: u32 = 3;

/// How a run of blocks ended.
pub(super) enum Outcome {
    Paused,
    SystemCall,
    Faulted(Fault),
}

impl Machine {
    /// Gives a turn to the tile that is furthest behind.
    pub(crate) fn take_turn(&mut self) {
        let Some(Reverse((clock, tile))) = self.scheduler.turns.pop() else { return };
        if let Some(id) = self.tiles[tile].thread
            && self.tiles[tile].clock == clock
        {
            (self.now, self.current) = (self.now.max(clock), id);
            self.serve(tile);
        }
        self.tiles[tile].is_queued = false;
        if let Some(id) = self.tiles[tile].thread {
            self.tiles[tile].clock = self.threads[id].core.clock;
            self.queue_turn(tile);
        }
    }

    fn serve(&mut self, tile: usize) {
        let id = self.current;
        let stays = |machine: &Self| machine.tiles[tile].thread == Some(id) && machine.ending.is_none();
        if self.threads[id].atomic.is_some() {
            self.continue_atomic(tile);
            if !stays(self) || self.thread().atomic.is_some() || self.thread().core.clock > self.now {
                return;
            }
        }
        if self.needs_kernel() {
            self.tiles[tile].stores.publish_all(&mut self.memory.bytes);
            self.tiles[tile].turn_cycles = 0;
            self.enter_kernel();
            if !stays(self) || self.thread().call.is_some() {
                return;
            }
        }
        if self.now >= self.options.max_cycles {
            return self.halt(Fault::OutOfCycles(self.now));
        }
        if self.thread().affinity >> tile & 1 == 0 {
            return self.reschedule(id);
        }
        if self.now >= self.tiles[tile].slice_end && !self.scheduler.ready.is_empty() {
            self.make_way(false);
            if !stays(self) {
                return;
            }
        }
        match self.run_thread(tile) {
            Outcome::Paused => {}
            Outcome::SystemCall => self.begin_system_call(),
            Outcome::Faulted(fault) => self.thread_mut().fault = Some(fault),
        }
    }

    /// Whether no other tile can tell when the current thread loads and stores.
    pub(super) fn is_unobserved(&self) -> bool {
        let space = &self.spaces[self.thread().space];
        (self.scheduler.turns.is_empty() && self.network.next_step == u64::MAX)
            || (space.users == 1 && !space.addresses.has_shared_pages)
    }

    fn run_thread(&mut self, number: usize) -> Outcome {
        self.thread_mut().has_just_called = false;
        let is_unobserved = self.is_unobserved();
        let first = match self.next_block() {
            Ok(block) => block,
            Err(fault) => return Outcome::Faulted(fault),
        };
        let stores = &mut self.tiles[number].stores;
        if is_unobserved {
            stores.publish_all(&mut self.memory.bytes);
        } else if stores.len() > 0 {
            stores.publish_most(&mut self.memory.bytes, self.choices.u64(..));
        }
        let block = &self.spaces[self.thread().space].code.blocks[first];
        let (address, contact) = (block.start, block.contact);
        if block.is_breakpoint && self.watch.stops_at(self.current, address) {
            return Outcome::Paused;
        }
        let outcome = match contact {
            Some(contact) => self.make_contact(number, first, contact),
            None => self.run_freely(number, first, is_unobserved),
        };
        let (thread, log) = (&self.threads[self.current], &mut self.tiles[number].log);
        if thread.core.clock > self.now {
            self.watch.note_progress(self.current, (self.now, address));
            self.work += thread.core.clock - self.now;
        }
        if log.keeps_timeline && self.now >= log.next_sample {
            log.add_sample(Sample { cycle: self.now, program: self.spaces[thread.space].program, address });
        }
        outcome
    }

    fn run_freely(&mut self, number: usize, first: usize, is_unobserved: bool) -> Outcome {
        let tile = &mut self.tiles[number];
        let mut deadline = self.now + UNOBSERVED_TURN;
        if !is_unobserved {
            let usual = tile.turn_cycles.max(SHORTEST_TURN);
            deadline = self.now + usual / 2 + (self.choices.u64(..) & (usual - 1));
            tile.turn_cycles = LONGEST_TURN.min(2 * usual);
        }
        if !self.scheduler.ready.is_empty() {
            deadline = deadline.min(tile.slice_end);
        }
        if tile.log.keeps_timeline && self.scheduler.turns.is_empty() && self.threads.len() == 1 {
            deadline = deadline.min(tile.log.next_sample);
        }
        deadline = deadline.min(self.scheduler.next_alarm()).min(self.last_whole_block());

        let stores = &mut self.tiles[number].stores;
        let (held, loaded_before) = (stores.len(), std::mem::take(&mut stores.loaded));
        stores.show(&mut self.memory.bytes);
        let outcome = self.run_blocks(number, first, deadline, is_unobserved);
        let tile = &mut self.tiles[number];
        let loaded = tile.stores.loaded;
        if tile.stores.len() == held
            && loaded == loaded_before
            && (1..=POLLED_WORDS).contains(&loaded.count_ones())
        {
            tile.turn_cycles = 0;
        }
        if is_unobserved {
            tile.stores.keep(|_| true);
        }
        tile.stores.hide(&mut self.memory.bytes);
        outcome
    }

    /// From this cycle on, bundles run one at a time.
    fn last_whole_block(&self) -> u64 {
        if self.watch.is_stepping(self.current) {
            0
        } else {
            self.options.max_cycles.saturating_sub(LONGEST_BLOCK_CYCLES)
        }
    }

    #[inline]
    fn next_block(&mut self) -> Result<usize, Fault> {
        let last_whole_block = self.last_whole_block();
        let thread = &self.threads[self.current];
        let space = &mut self.spaces[thread.space];
        let breakpoints = (space.program == 0).then_some(&self.watch.breakpoints);
        let memory = &mut View { space: &mut space.addresses, memory: &mut self.memory };
        space.code.block_at(
            (thread.core.program_counter, thread.core.clock >= last_whole_block),
            memory,
            breakpoints,
        )
    }

    /// Runs the block `first`, and those after it until `deadline` or the next contact.
    pub(super) fn run_blocks(
        &mut self,
        tile: usize,
        first: usize,
        deadline: u64,
        is_unobserved: bool,
    ) -> Outcome {
        let mut position = Position { block: first, done: 0 };
        loop {
            let thread = &mut self.threads[self.current];
            let (core, space) = (&mut thread.core, &mut self.spaces[thread.space]);
            let memory = Direct::new(View { space: &mut space.addresses, memory: &mut self.memory });
            let (buffer, code) = (&mut self.tiles[tile].stores, (&mut space.code, tile));
            let stop = match &mut self.caches {
                Some(caches) => {
                    core.run(position, code, Cached::new(Buffered { memory, buffer }, caches, tile), deadline)
                }
                None if is_unobserved => core.run(position, code, memory, deadline),
                None => core.run(position, code, Buffered { memory, buffer }, deadline),
            };
            match stop {
                Stop::SystemCall => return Outcome::SystemCall,
                Stop::Missed(miss, reached) => {
                    let mut view = View { space: &mut space.addresses, memory: &mut self.memory };
                    let next = match view.resolve(miss.access, miss.address, miss.size.into()) {
                        Err(fault @ Fault::Misaligned(..)) if self.options.emulates_misaligned => {
                            // The kernel writes past the buffer, so what is in there has to stay in memory.
                            self.tiles[tile].stores.keep(|_| true);
                            core.emulate(reached, &space.code, view, fault)
                        }
                        other => other.map(|_| reached),
                    };
                    match next {
                        Ok(next) => position = next,
                        Err(fault) => {
                            core.abandon(reached, &mut space.code, tile);
                            return Outcome::Faulted(fault);
                        }
                    }
                    continue;
                }
                Stop::RefetchCode if space.code.has_writable_code => space.code.clear(),
                Stop::RefetchCode | Stop::Paused => {}
            }
            if core.clock >= deadline {
                return Outcome::Paused;
            }
            // A block that cannot be built faults at the start of the next turn.
            let Ok(block) = self.next_block() else { return Outcome::Paused };
            let next = &self.spaces[self.thread().space].code.blocks[block];
            if next.contact.is_some() || next.is_breakpoint {
                return Outcome::Paused;
            }
            position = Position { block, done: 0 };
        }
    }

    /// Holds up the current thread, and charges that to the bundle at `address`.
    pub(super) fn stall(&mut self, tile: usize, address: u32, cycles: u64) {
        if cycles > 0 {
            let thread = &mut self.threads[self.current];
            thread.core.clock += cycles;
            *self.spaces[thread.space].code.tallies[tile].delays.entry(address).or_default() += cycles;
        }
    }
}
