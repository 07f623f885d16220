//! Gives threads their tiles, and tiles their turns.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};
use std::ops::Range;

use super::activity::Activity;
use super::mesh;
use crate::linux::thread::{State, Wait};
use crate::machine::Machine;
use crate::memory::View;

/// How long a thread keeps a tile that another wants.
pub(crate) const SLICE_CYCLES: Range<u64> = 50_000..150_000;
/// A time that no run reaches.
pub(crate) const NEVER: u64 = 1 << 62;

/// Something that happens at a set time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Alarm {
    Thread(u32),
    Timer { process: u32, timer: u32 },
}

#[derive(Default)]
pub(crate) struct Scheduler {
    /// The tiles that have work, by their clocks.
    pub turns: BinaryHeap<Reverse<(u64, usize)>>,
    /// The threads that lack only a tile.
    pub ready: VecDeque<u32>,
    pub alarms: BTreeSet<(u64, Alarm)>,
    /// The threads that are blocked on files. Each read, write and close has to look at them.
    pub file_waiters: BTreeSet<u32>,
}

impl Scheduler {
    pub fn next_turn(&self) -> u64 {
        self.turns.peek().map_or(u64::MAX, |&Reverse((clock, _))| clock)
    }

    pub fn next_alarm(&self) -> u64 {
        self.alarms.first().map(|&(cycle, _)| cycle).filter(|&cycle| cycle < NEVER).unwrap_or(u64::MAX)
    }
}

impl Machine {
    /// The set of all tiles.
    pub(crate) fn all_tiles(&self) -> u64 {
        u64::MAX >> (64 - self.tiles.len())
    }

    /// Finds a tile for a thread that can run, or else puts it in line.
    pub(crate) fn make_ready(&mut self, id: u32) {
        let thread = &self.threads[id];
        let is_free = |&tile: &usize| self.tiles[tile].thread.is_none() && thread.affinity >> tile & 1 != 0;
        let emptiest =
            || mesh::members(thread.affinity).filter(is_free).min_by_key(|&tile| self.tiles[tile].residents);
        if let Some(tile) = thread.tile.filter(is_free).or_else(emptiest) {
            return self.place(id, tile);
        }
        let priority_on =
            |tile: usize| self.tiles[tile].thread.map_or(0, |other| self.threads[other].policy.priority);
        if let Some(tile) = mesh::members(thread.affinity).min_by_key(|&tile| priority_on(tile))
            && priority_on(tile) < thread.policy.priority
        {
            self.tiles[tile].slice_end = 0;
        }
        self.threads[id].state = State::Ready;
        self.scheduler.ready.push_back(id);
    }

    fn place(&mut self, id: u32, number: usize) {
        let thread = &mut self.threads[id];
        if let Some(last) = thread.tile.replace(number) {
            self.tiles[last].residents -= 1;
            self.end_waiting(id, last);
        }
        let (thread, tile) = (&mut self.threads[id], &mut self.tiles[number]);
        tile.clock = tile.clock.max(self.now).max(thread.core.clock);
        thread.core.resume(tile.clock);
        thread.state = State::Running;
        (tile.thread, tile.turn_cycles) = (Some(id), 0);
        tile.residents += 1;
        tile.slice_end = tile.clock + self.choices.u64(SLICE_CYCLES);
        tile.log.change(Activity::Running { thread: id }, tile.clock);
        self.queue_turn(number);
    }

    fn end_waiting(&mut self, id: u32, tile: usize) {
        let log = &mut self.tiles[tile].log;
        if matches!(log.present, Activity::Waiting { thread, .. } if thread == id) {
            log.change(Activity::Idle, self.now);
        }
    }

    pub(super) fn queue_turn(&mut self, number: usize) {
        let tile = &mut self.tiles[number];
        if !std::mem::replace(&mut tile.is_queued, true) {
            self.scheduler.turns.push(Reverse((tile.clock, number)));
        }
    }

    /// The place in line of the thread that should have `tile` next.
    fn next_in_line(&self, tile: usize) -> Option<usize> {
        let line = self.scheduler.ready.iter().map(|&id| &self.threads[id]).enumerate();
        let allowed = line.filter(|(_, thread)| thread.affinity >> tile & 1 != 0);
        allowed.min_by_key(|(_, thread)| Reverse(thread.policy.priority)).map(|(position, _)| position)
    }

    /// Takes a running thread off its tile, which goes to the next in line.
    fn vacate(&mut self, id: u32, activity: Activity) {
        let thread = &self.threads[id];
        let number = thread.tile.expect("a running thread has a tile");
        let tile = &mut self.tiles[number];
        tile.stores.publish_all(&mut self.memory.bytes);
        (tile.thread, tile.clock) = (None, thread.core.clock);
        tile.log.change(activity, tile.clock);
        if let Some(next) =
            self.next_in_line(number).and_then(|position| self.scheduler.ready.remove(position))
        {
            self.place(next, number);
        }
    }

    /// Makes a running thread find a tile anew.
    pub(super) fn reschedule(&mut self, id: u32) {
        self.vacate(id, Activity::Idle);
        self.make_ready(id);
    }

    /// Lets the next in line have the current thread's tile, if that one has as good a claim.
    pub(crate) fn make_way(&mut self, is_willing: bool) {
        let thread = self.thread();
        let (tile, policy) = (thread.tile.expect("a running thread has a tile"), thread.policy);
        let rival = self
            .next_in_line(tile)
            .map(|position| self.threads[self.scheduler.ready[position]].policy.priority);
        let shares = is_willing || policy.takes_turns();
        if rival.is_some_and(|rival| rival > policy.priority || (shares && rival == policy.priority)) {
            self.reschedule(self.current);
        } else {
            self.tiles[tile].slice_end = self.now + self.choices.u64(SLICE_CYCLES);
        }
    }

    /// Stops the current thread until it is woken, or until `deadline`.
    pub(crate) fn block(&mut self, wait: Wait, deadline: Option<u64>) {
        let id = self.current;
        self.vacate(id, Activity::Waiting { thread: id, cause: wait.name() });
        self.threads[id].state = State::Blocked(wait, deadline);
        self.scheduler.file_waiters.extend((wait == Wait::Files).then_some(id));
        self.scheduler.alarms.extend(deadline.map(|cycle| (cycle, Alarm::Thread(id))));
    }

    /// Lets a thread look again at what it waits for, if it is blocked.
    pub(crate) fn wake(&mut self, id: u32) {
        if matches!(self.threads[id].state, State::Blocked(..)) {
            self.withdraw(id);
            self.make_ready(id);
        }
    }

    pub(crate) fn wake_all(&mut self, is_over: impl Fn(Wait) -> bool) {
        for id in
            self.threads.select(|thread| matches!(thread.state, State::Blocked(wait, _) if is_over(wait)))
        {
            self.wake(id);
        }
    }

    /// Takes a thread off its tile, or out of whatever line it is in.
    pub(crate) fn withdraw(&mut self, id: u32) {
        match self.threads[id].state {
            State::Running => self.vacate(id, Activity::Idle),
            State::Ready => self.scheduler.ready.retain(|&other| other != id),
            State::Blocked(wait, deadline) => {
                deadline.map(|cycle| self.scheduler.alarms.remove(&(cycle, Alarm::Thread(id))));
                self.scheduler.file_waiters.remove(&id);
                if matches!(wait, Wait::Futex(_)) {
                    self.kernel.futexes.retain(|waiter| waiter.thread != id);
                }
            }
        }
    }

    /// Forgets a thread that is about to end.
    pub(crate) fn dismiss(&mut self, id: u32) {
        self.withdraw(id);
        if let Some(tile) = self.threads[id].tile {
            self.tiles[tile].residents -= 1;
            self.end_waiting(id, tile);
        }
    }

    /// Looks at memory as a thread sees it.
    pub(crate) fn with_own_stores<T>(&mut self, id: u32, look: impl FnOnce(&mut View<'_>) -> T) -> T {
        let Some(tile) = self.tiles.iter().position(|tile| tile.thread == Some(id)) else {
            return look(&mut self.view_of(self.threads[id].space));
        };
        self.tiles[tile].stores.show(&mut self.memory.bytes);
        let result = look(&mut self.view_of(self.threads[id].space));
        self.tiles[tile].stores.hide(&mut self.memory.bytes);
        result
    }

    /// Makes every store visible, as the kernel does before it changes a mapping.
    pub(crate) fn publish_all_stores(&mut self) {
        self.tiles.iter_mut().for_each(|tile| tile.stores.publish_all(&mut self.memory.bytes));
    }
}
