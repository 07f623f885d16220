//! The calls about where and when a thread runs.

use std::ops::Range;

use super::errno::{EACCES, EINVAL, EPERM, ESRCH, require};
use super::identity::USER;
use super::thread::State;
use super::time::encode;
use super::{Arguments, Reply};
use crate::chip::scheduler::SLICE_CYCLES;
use crate::machine::Machine;

const FIRST_IN_FIRST_OUT: u32 = 1;
const ROUND_ROBIN: u32 = 2;
/// If yielding were free, a thread that polls under a lock would never let a sleeping one take it.
const YIELD_CYCLES: Range<u64> = 500..1500;

#[derive(Clone, Copy, Default)]
pub(crate) struct Policy {
    kind: u32,
    /// Above 0 only for the real-time kinds.
    pub priority: u32,
}

impl Policy {
    /// Whether it shares a tile with its equals.
    pub fn takes_turns(self) -> bool {
        self.kind != FIRST_IN_FIRST_OUT
    }
}

/// The lowest and the highest priority of a kind of policy.
fn priorities(kind: u32) -> Reply<(u32, u32)> {
    match kind {
        FIRST_IN_FIRST_OUT | ROUND_ROBIN => Ok((1, 99)),
        0 | 3 | 5 => Ok((0, 0)),
        _ => Err(EINVAL),
    }
}

impl Machine {
    /// The thread that a call names, where 0 is the caller.
    pub(super) fn named_thread(&self, id: u32) -> Reply {
        require(id as i32 >= 0, EINVAL)?;
        if id == 0 { Ok(self.current) } else { self.threads.get(id).map(|_| id).ok_or(ESRCH) }
    }

    fn controlled_thread(&self, id: u32) -> Reply {
        let id = self.named_thread(id)?;
        let (own, other) =
            (self.process().identities[USER], self.processes[self.threads[id].process].identities[USER]);
        require(self.is_privileged() || [other.real, other.effective].contains(&own.effective), EPERM)
            .map(|()| id)
    }

    pub(super) fn read_tile_set(&mut self, address: u32, size: u32) -> Reply<u64> {
        let mut bytes = [0; 8];
        self.user().read(address, &mut bytes[..size.min(8) as usize])?;
        Ok(u64::from_le_bytes(bytes))
    }

    pub(super) fn sched_setaffinity(&mut self, [id, size, mask, ..]: Arguments) -> Reply {
        let (set, id) = (self.read_tile_set(mask, size)? & self.all_tiles(), self.controlled_thread(id)?);
        require(set != 0, EINVAL)?;
        if std::mem::replace(&mut self.threads[id].affinity, set) != set {
            self.leave_network(id);
        }
        // One that is running may be inside an atomic operation, and moves at its next turn.
        if matches!(self.threads[id].state, State::Ready) {
            self.withdraw(id);
            self.make_ready(id);
        }
        Ok(0)
    }

    pub(super) fn sched_getaffinity(&mut self, [id, size, mask, ..]: Arguments) -> Reply {
        require(size.is_multiple_of(4) && size as usize >= self.tiles.len().div_ceil(8), EINVAL)?;
        let set = self.threads[self.named_thread(id)?].affinity;
        self.user().write(mask, &set.to_le_bytes()[..size.min(8) as usize])?;
        Ok(size.min(8))
    }

    pub(super) fn getcpu(&mut self, [tile, node, ..]: Arguments) -> Reply {
        self.put(tile, [self.thread().tile.unwrap_or(0) as u32])?;
        self.put(node, [0])
    }

    pub(super) fn sched_yield(&mut self, _: Arguments) -> Reply {
        let end = self.thread().core.clock + self.choices.u64(YIELD_CYCLES);
        self.thread_mut().core.resume(end);
        self.make_way(true);
        Ok(0)
    }

    fn set_policy(&mut self, id: u32, kind: Option<u32>, parameters: u32) -> Reply {
        let ([priority], id) = (self.get(parameters)?.ok_or(EINVAL)?, self.controlled_thread(id)?);
        let kind = kind.unwrap_or(self.threads[id].policy.kind);
        let (lowest, highest) = priorities(kind)?;
        require((lowest..=highest).contains(&priority), EINVAL)?;
        require(priority <= self.threads[id].policy.priority || self.is_privileged(), EPERM)?;
        self.threads[id].policy = Policy { kind, priority };
        // Any tile may now be due to another thread.
        self.tiles.iter_mut().for_each(|tile| tile.slice_end = 0);
        Ok(0)
    }

    pub(super) fn sched_setscheduler(&mut self, [id, kind, parameters, ..]: Arguments) -> Reply {
        self.set_policy(id, Some(kind), parameters)
    }

    pub(super) fn sched_setparam(&mut self, [id, parameters, ..]: Arguments) -> Reply {
        self.set_policy(id, None, parameters)
    }

    pub(super) fn sched_getscheduler(&mut self, [id, ..]: Arguments) -> Reply {
        Ok(self.threads[self.named_thread(id)?].policy.kind)
    }

    pub(super) fn sched_getparam(&mut self, [id, result, ..]: Arguments) -> Reply {
        require(result != 0, EINVAL)?;
        self.answer(result, [self.threads[self.named_thread(id)?].policy.priority])
    }

    pub(super) fn sched_get_priority_min(&mut self, [kind, ..]: Arguments) -> Reply {
        Ok(priorities(kind)?.0)
    }

    pub(super) fn sched_get_priority_max(&mut self, [kind, ..]: Arguments) -> Reply {
        Ok(priorities(kind)?.1)
    }

    pub(super) fn sched_rr_get_interval(&mut self, [id, result, ..]: Arguments) -> Reply {
        let takes_turns = self.threads[self.named_thread(id)?].policy.takes_turns();
        let slice = if takes_turns { SLICE_CYCLES.start.midpoint(SLICE_CYCLES.end) } else { 0 };
        self.answer(result, encode(self.nanoseconds_in(slice), 1))
    }

    /// Niceness is kept for each process, and changes nothing.
    fn niceness(&mut self, kind: u32, id: u32) -> Reply<&mut i32> {
        require(kind == 0 || (kind <= 2 && id == 0), EINVAL)?;
        let process = self.threads[self.named_thread(id)?].process;
        Ok(&mut self.processes[process].niceness)
    }

    pub(super) fn getpriority(&mut self, [kind, id, ..]: Arguments) -> Reply {
        Ok((20 - *self.niceness(kind, id)?) as u32)
    }

    pub(super) fn setpriority(&mut self, [kind, id, value, ..]: Arguments) -> Reply {
        let (is_privileged, value) = (self.is_privileged(), (value as i32).clamp(-20, 19));
        let niceness = self.niceness(kind, id)?;
        require(value >= *niceness || is_privileged, EACCES)?;
        *niceness = value;
        Ok(0)
    }
}
