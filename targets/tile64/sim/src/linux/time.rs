//! Clocks and sleeping. All time is counted in the chip's cycles, so a sleep takes none of the host's.

use super::errno::{EINVAL, EOPNOTSUPP, EPERM, Failure, require};
use super::thread::Wait;
use super::{Arguments, Reply};
use crate::chip::scheduler::NEVER;
use crate::machine::Machine;

/// Times are in nanoseconds.
pub(super) const SECOND: i64 = 1_000_000_000;
pub(super) const MICROSECOND: i64 = 1000;
/// The unit of `times`.
pub(super) const TICK: i64 = SECOND / 100;
pub(super) const ABSOLUTE: u32 = 1;

/// Reads seconds and a fraction in `unit`s.
pub(super) fn decode([seconds, fraction]: [u32; 2], unit: i64) -> Reply<i64> {
    require(seconds as i32 >= 0 && i64::from(fraction) < SECOND / unit, EINVAL)?;
    Ok(i64::from(seconds) * SECOND + i64::from(fraction) * unit)
}

pub(super) fn encode(time: i64, unit: i64) -> [u32; 2] {
    [time.div_euclid(SECOND) as u32, (time.rem_euclid(SECOND) / unit) as u32]
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clock {
    Real,
    Monotonic,
    Process(u32),
    Thread(u32),
}

impl Machine {
    pub(crate) fn nanoseconds_in(&self, cycles: u64) -> i64 {
        let nanoseconds = u128::from(cycles) * MICROSECOND as u128 / u128::from(self.options.megahertz);
        nanoseconds.try_into().unwrap_or(i64::MAX)
    }

    /// Rounds up, and takes a time before zero as zero.
    pub(super) fn cycles_in(&self, nanoseconds: i64) -> u64 {
        let cycles =
            (nanoseconds.max(0) as u128 * u128::from(self.options.megahertz)).div_ceil(MICROSECOND as u128);
        cycles.min(NEVER.into()) as u64
    }

    pub(super) fn clock(&self, id: u32) -> Reply<Clock> {
        let (process, thread) = (self.thread().process, self.current);
        // A negative number names the clock of a process, or with bit 2 that of a thread.
        let owner = |own| Some(!(id as i32 >> 3) as u32).filter(|&named| named != 0).unwrap_or(own);
        match id as i32 {
            0 | 5 | 8 | 11 => Ok(Clock::Real),
            1 | 4 | 6 | 7 | 9 => Ok(Clock::Monotonic),
            2 => Ok(Clock::Process(process)),
            3 => Ok(Clock::Thread(thread)),
            ..0 if id & 3 == 3 => Err(EINVAL),
            ..0 if id & 4 == 0 => {
                self.processes.get(owner(process)).map(|_| Clock::Process(owner(process))).ok_or(EINVAL)
            }
            ..0 => self.threads.get(owner(thread)).map(|_| Clock::Thread(owner(thread))).ok_or(EINVAL),
            _ => Err(EINVAL),
        }
    }

    pub(super) fn read_clock(&self, clock: Clock) -> i64 {
        let of_thread = |id| self.threads.get(id).map_or(0, |thread| thread.core.busy_time());
        match clock {
            Clock::Real => self.kernel.epoch.saturating_add(self.nanoseconds_in(self.now)),
            Clock::Monotonic => self.nanoseconds_in(self.now),
            Clock::Thread(id) => self.nanoseconds_in(of_thread(id)),
            Clock::Process(id) => self.nanoseconds_in(self.processes.get(id).map_or(0, |process| {
                process.threads.iter().copied().map(of_thread).sum::<u64>() + process.time_of_ended_threads
            })),
        }
    }

    /// The earliest cycle at which `clock` can show `time`.
    pub(super) fn cycle_of(&self, clock: Clock, time: i64) -> u64 {
        match clock {
            Clock::Real => self.cycles_in(time.saturating_sub(self.kernel.epoch)),
            Clock::Monotonic => self.cycles_in(time),
            Clock::Process(_) | Clock::Thread(_) => self.now + self.cycles_in(time - self.read_clock(clock)),
        }
        .min(NEVER)
    }

    /// Whether the call has lasted the span at `address`, which may be null. If not, it is woken then.
    pub(super) fn has_timed_out(&mut self, address: u32) -> Reply<bool> {
        if self.call().deadline.is_none()
            && let Some(span) = self.get(address)?
        {
            self.call().deadline = Some(self.now + self.cycles_in(decode(span, 1)?));
        }
        Ok(self.call().deadline.is_some_and(|deadline| deadline <= self.now))
    }

    /// Whether `clock` has reached the time at `address`, which may be null. If not, the call is woken then.
    pub(super) fn has_reached(&mut self, clock: Clock, address: u32) -> Reply<bool> {
        let Some(time) = self.get(address)? else { return Ok(false) };
        let deadline = self.cycle_of(clock, decode(time, 1)?);
        self.call().deadline = Some(deadline);
        Ok(deadline <= self.now)
    }

    pub(super) fn put_remaining(&mut self, address: u32, deadline: u64) -> Reply {
        self.put(address, encode(self.nanoseconds_in(deadline.saturating_sub(self.now)), 1))
    }

    pub(super) fn clock_gettime(&mut self, [id, result, ..]: Arguments) -> Reply {
        self.answer(result, encode(self.read_clock(self.clock(id)?), 1))
    }

    pub(super) fn clock_getres(&mut self, [id, result, ..]: Arguments) -> Reply {
        self.clock(id)?;
        self.put(result, [0, 1])
    }

    pub(super) fn clock_settime(&mut self, [id, time, ..]: Arguments) -> Reply {
        require(id == 0, if self.clock(id).is_ok() && (id as i32) < 0 { EPERM } else { EINVAL })?;
        let time = decode(self.user().words(time)?, 1)?;
        require(self.is_privileged(), EPERM)?;
        self.kernel.epoch = time - self.nanoseconds_in(self.now);
        self.reset_timers();
        self.wake_all(|wait| matches!(wait, Wait::Time | Wait::Files | Wait::Futex(_)));
        Ok(0)
    }

    pub(super) fn gettimeofday(&mut self, [result, zone, ..]: Arguments) -> Reply {
        self.put(result, encode(self.read_clock(Clock::Real), MICROSECOND))?;
        self.put(zone, [0, 0])
    }

    pub(super) fn nanosleep(&mut self, [span, remaining, ..]: Arguments) -> Reply {
        self.clock_nanosleep([1, 0, span, remaining, 0, 0])
    }

    pub(super) fn clock_nanosleep(&mut self, [id, flags, time, remaining, ..]: Arguments) -> Reply {
        let clock = self.clock(id)?;
        require(!matches!(clock, Clock::Thread(_)), EINVAL)?;
        require(!matches!(clock, Clock::Process(_)), EOPNOTSUPP)?;
        self.user().words::<2>(time)?;
        if if flags & ABSOLUTE == 0 { self.has_timed_out(time)? } else { self.has_reached(clock, time)? } {
            return Ok(0);
        }
        if let Some(deadline) = self.call().deadline.filter(|_| flags & ABSOLUTE == 0 && self.has_signal()) {
            self.put_remaining(remaining, deadline)?;
        }
        Err(Failure::Wait(Wait::Time))
    }

    pub(super) fn times(&mut self, [result, ..]: Arguments) -> Reply {
        let ticks = |time| (time / TICK) as u32;
        let own = self.read_clock(Clock::Process(self.thread().process));
        self.put(result, [ticks(own), 0, ticks(self.process().time_of_children), 0])?;
        Ok(ticks(self.read_clock(Clock::Monotonic)) & i32::MAX as u32)
    }

    /// Writes a `struct rusage`, in which only the user time is known.
    pub(super) fn put_usage(&mut self, address: u32, time: i64) -> Reply {
        let mut words = [0; 18];
        words[..2].copy_from_slice(&encode(time, MICROSECOND));
        self.put(address, words)
    }

    pub(super) fn getrusage(&mut self, [who, result, ..]: Arguments) -> Reply {
        let time = match who as i32 {
            -1 => self.process().time_of_children,
            0 => self.read_clock(Clock::Process(self.thread().process)),
            1 => self.read_clock(Clock::Thread(self.current)),
            _ => return Err(EINVAL),
        };
        self.put_usage(result, time)
    }
}
