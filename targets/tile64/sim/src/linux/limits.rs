//! How much a run, and each process in it, may have.

use super::errno::{EINVAL, EPERM, ESRCH, require};
use super::signal::QUEUE_LIMIT;
use super::{Arguments, Reply, halves, pair};
use crate::machine::Machine;

pub(super) const THREAD_LIMIT: usize = 4096;
/// Those that have ended count until they are waited for.
pub(super) const PROCESS_LIMIT: usize = 1024;
const DESCRIPTOR_LIMIT: u64 = 1024;

pub(super) const FILE_SIZE: usize = 1;
const STACK: usize = 3;
const CORE_FILE: usize = 4;
const PROCESSES: usize = 6;
pub(super) const OPEN_FILES: usize = 7;
pub(super) const LOCKED_MEMORY: usize = 8;
pub(super) const ADDRESS_SPACE: usize = 9;
const PENDING_SIGNALS: usize = 11;

#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub soft: u64,
    pub hard: u64,
}

pub(super) type Limits = [Limit; 16];

pub(super) fn initial() -> Limits {
    let both = |value| Limit { soft: value, hard: value };
    let mut limits = [both(u64::MAX); _];
    // Libraries size the stack of every thread by this, so it is the usual figure, though more is mapped.
    limits[STACK].soft = 8 << 20;
    limits[CORE_FILE].soft = 0;
    limits[PROCESSES] = both(PROCESS_LIMIT as u64);
    limits[OPEN_FILES] = both(DESCRIPTOR_LIMIT);
    limits[LOCKED_MEMORY] = both(8 << 20);
    limits[PENDING_SIGNALS] = both(QUEUE_LIMIT as u64);
    limits
}

impl Machine {
    /// Returns the old limit.
    fn exchange_limit(&mut self, id: u32, resource: u32, new: Option<Limit>) -> Reply<Limit> {
        let (id, is_privileged) = (if id == 0 { self.thread().process } else { id }, self.is_privileged());
        self.processes.get(id).ok_or(ESRCH)?;
        let limit = self.processes[id].limits.get_mut(resource as usize).ok_or(EINVAL)?;
        let new = new.unwrap_or(*limit);
        require(new.soft <= new.hard, EINVAL)?;
        let may_grow = is_privileged && (resource as usize != OPEN_FILES || new.hard <= DESCRIPTOR_LIMIT);
        require(new.hard <= limit.hard || may_grow, EPERM)?;
        Ok(std::mem::replace(limit, new))
    }

    pub(super) fn prlimit64(&mut self, [id, resource, new, old, ..]: Arguments) -> Reply {
        let new = self.get(new)?.map(|[a, b, c, d]| Limit { soft: pair(a, b), hard: pair(c, d) });
        let before = self.exchange_limit(id, resource, new)?;
        let ([a, b], [c, d]) = (halves(before.soft), halves(before.hard));
        self.put(old, [a, b, c, d])
    }

    pub(super) fn getrlimit(&mut self, [resource, result, ..]: Arguments) -> Reply {
        let Limit { soft, hard } = self.exchange_limit(0, resource, None)?;
        self.answer(result, [soft, hard].map(|value| value.try_into().unwrap_or(u32::MAX)))
    }

    pub(super) fn setrlimit(&mut self, [resource, new, ..]: Arguments) -> Reply {
        let [soft, hard] =
            self.user().words(new)?.map(|value| if value == u32::MAX { u64::MAX } else { value.into() });
        self.exchange_limit(0, resource, Some(Limit { soft, hard })).map(|_| 0)
    }
}
