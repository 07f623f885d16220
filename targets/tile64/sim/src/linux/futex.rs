//! Waiting on a word of memory.

use super::errno::{EAGAIN, EDEADLK, EINVAL, ENOSYS, EPERM, ESRCH, ETIMEDOUT, Failure, require};
use super::thread::Wait;
use super::time::Clock;
use super::{Arguments, Reply};
use crate::machine::Machine;
use crate::memory::PAGE_BITS;
use crate::trap::Access;

const WAIT: u32 = 0;
const WAKE: u32 = 1;
const REQUEUE: u32 = 3;
const COMPARE_AND_REQUEUE: u32 = 4;
const LOCK: u32 = 6;
const UNLOCK: u32 = 7;
const TRY_TO_LOCK: u32 = 8;
const WAIT_FOR_BITS: u32 = 9;
const WAKE_BY_BITS: u32 = 10;
const PRIVATE: u32 = 128;
const REAL_TIME: u32 = 256;

// The parts of the word of a lock that the kernel understands.
const HAS_WAITERS: u32 = 1 << 31;
const OWNER_DIED: u32 = 1 << 30;
const OWNER: u32 = OWNER_DIED - 1;
/// A list of robust locks may be a circle.
const ROBUST_LIMIT: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Private { space: u32, address: u32 },
    Shared { offset: usize },
}

pub(crate) struct Waiter {
    pub thread: u32,
    key: Key,
    bits: u32,
}

impl Machine {
    fn futex_key(&mut self, space: u32, address: u32) -> Reply<Key> {
        require(address.is_multiple_of(4), EINVAL)?;
        let mut view = self.view_of(space);
        if view.space.page(address >> PAGE_BITS).is_some_and(|page| page.is_shared) {
            return Ok(Key::Shared { offset: view.resolve(Access::Load, address, 4)? });
        }
        Ok(Key::Private { space, address })
    }

    /// The threads that wait for `key`, in the order in which they are woken.
    fn waiters(&self, key: Key, bits: u32) -> Vec<u32> {
        let matching =
            self.kernel.futexes.iter().filter(|waiter| waiter.key == key && waiter.bits & bits != 0);
        let mut threads: Vec<u32> = matching.map(|waiter| waiter.thread).collect();
        threads.sort_by_key(|&id| std::cmp::Reverse(self.threads[id].policy.priority));
        threads
    }

    fn wake_waiters(&mut self, key: Key, count: u32, bits: u32) -> u32 {
        let mut woken = self.waiters(key, bits);
        woken.truncate(count as usize);
        for &id in &woken {
            self.threads[id].call.iter_mut().for_each(|call| call.progress = Some(0));
            self.wake(id);
        }
        woken.len() as u32
    }

    /// Puts the current thread among the waiters, now that it blocks.
    pub(super) fn enlist(&mut self, address: u32) {
        let [_, operation, .., bits] = self.call().arguments;
        let bits = if operation & !(PRIVATE | REAL_TIME) == WAIT_FOR_BITS { bits } else { u32::MAX };
        if let Ok(key) = self.futex_key(self.thread().space, address) {
            self.kernel.futexes.push(Waiter { thread: self.current, key, bits });
        }
    }

    pub(super) fn futex(&mut self, [address, operation, value, timeout, other, third]: Arguments) -> Reply {
        let key = self.futex_key(self.thread().space, address)?;
        let clock = if operation & REAL_TIME == 0 { Clock::Monotonic } else { Clock::Real };
        match operation & !(PRIVATE | REAL_TIME) {
            WAIT_FOR_BITS | WAKE_BY_BITS if third == 0 => Err(EINVAL),
            WAIT => {
                let has_expired = self.has_timed_out(timeout)?;
                self.wait_for_word(address, value, has_expired)
            }
            WAIT_FOR_BITS => {
                let has_expired = self.has_reached(clock, timeout)?;
                self.wait_for_word(address, value, has_expired)
            }
            WAKE => Ok(self.wake_waiters(key, value.max(1), u32::MAX)),
            WAKE_BY_BITS => Ok(self.wake_waiters(key, value.max(1), third)),
            command @ (REQUEUE | COMPARE_AND_REQUEUE) => {
                let destination = self.futex_key(self.thread().space, other)?;
                require(command == REQUEUE || self.user().words(address)? == [third], EAGAIN)?;
                let woken = self.wake_waiters(key, value, u32::MAX);
                let moved =
                    self.kernel.futexes.iter_mut().filter(|waiter| waiter.key == key).take(timeout as usize);
                Ok(woken + moved.map(|waiter| waiter.key = destination).count() as u32)
            }
            command @ (LOCK | TRY_TO_LOCK) => {
                self.lock_word(address, key, (command == LOCK).then_some(timeout))
            }
            UNLOCK => {
                let [word] = self.user().words(address)?;
                require(word & OWNER == self.current, EPERM)?;
                let next = self.waiters(key, u32::MAX).first().map_or(0, |id| id | HAS_WAITERS);
                self.answer(address, [next])?;
                self.wake_waiters(key, 1, u32::MAX);
                Ok(0)
            }
            _ => Err(ENOSYS),
        }
    }

    fn wait_for_word(&mut self, address: u32, expected: u32, has_expired: bool) -> Reply {
        let (is_first, was_woken) = (self.call().attempts == 1, self.call().progress.is_some());
        if was_woken {
            return Ok(0);
        }
        let is_unchanged = self.user().words(address)? == [expected];
        require(is_unchanged || !is_first, EAGAIN)?;
        require(!has_expired, ETIMEDOUT)?;
        // A thread that has left the line may have missed a wake. It stays only to be interrupted.
        let waits = is_first || (is_unchanged && self.has_signal());
        require(!waits, Failure::Wait(Wait::Futex(address))).map(|()| 0)
    }

    /// Takes a lock whose word holds its owner's id. With no `timeout`, only tries.
    fn lock_word(&mut self, address: u32, key: Key, timeout: Option<u32>) -> Reply {
        let [word] = self.user().words(address)?;
        self.call().progress = None;
        match word & OWNER {
            0 => {
                let waiters = if self.waiters(key, u32::MAX).is_empty() { 0 } else { HAS_WAITERS };
                self.answer(address, [self.current | word & OWNER_DIED | waiters])
            }
            owner if owner == self.current => require(self.call().attempts > 1, EDEADLK).map(|()| 0),
            owner => {
                require(self.threads.get(owner).is_some(), ESRCH)?;
                require(!self.has_reached(Clock::Real, timeout.ok_or(EAGAIN)?)?, ETIMEDOUT)?;
                self.answer(address, [word | HAS_WAITERS])?;
                Err(Failure::Wait(Wait::Futex(address)))
            }
        }
    }

    fn store_and_wake(&mut self, space: u32, address: u32, word: u32) -> Reply {
        self.view_of(space).set_words(address, [word])?;
        let key = self.futex_key(space, address)?;
        Ok(self.wake_waiters(key, 1, u32::MAX))
    }

    /// Tells those who wait for a thread, or for its robust locks, that it is gone. Bad addresses are its own loss.
    pub(super) fn release_futexes(&mut self, id: u32) {
        let thread = &mut self.threads[id];
        let (space, list, word) = (
            thread.space,
            std::mem::take(&mut thread.robust_list),
            std::mem::take(&mut thread.cleared_at_exit),
        );
        if list != 0 {
            _ = self.release_robust_locks(id, space, list);
        }
        if word != 0 {
            _ = self.store_and_wake(space, word, 0);
        }
    }

    fn release_robust_locks(&mut self, id: u32, space: u32, head: u32) -> Reply<()> {
        let [mut entry, offset, pending] = self.view_of(space).words(head)?;
        let mut entries = Vec::from_iter(Some(pending & !1).filter(|&pending| pending != 0));
        while entry & !1 != head && entries.len() < ROBUST_LIMIT {
            entries.push(entry & !1);
            [entry] = self.view_of(space).words(entry & !1)?;
        }
        for address in entries.into_iter().map(|entry| entry.wrapping_add(offset)) {
            let [word] = self.view_of(space).words(address)?;
            if word & OWNER == id {
                self.store_and_wake(space, address, word & HAS_WAITERS | OWNER_DIED)?;
            }
        }
        Ok(())
    }

    pub(super) fn set_tid_address(&mut self, [address, ..]: Arguments) -> Reply {
        self.thread_mut().cleared_at_exit = address;
        self.gettid([0; 6])
    }

    pub(super) fn set_robust_list(&mut self, [head, size, ..]: Arguments) -> Reply {
        require(size == 12, EINVAL)?;
        self.thread_mut().robust_list = head;
        Ok(0)
    }

    pub(super) fn get_robust_list(&mut self, [id, head, size, ..]: Arguments) -> Reply {
        let id = self.named_thread(id)?;
        self.answer(head, [self.threads[id].robust_list])?;
        self.answer(size, [12])
    }
}
