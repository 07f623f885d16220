//! Timers that send signals: POSIX's, and the three of `setitimer`.

use super::errno::{EAGAIN, EINVAL, require};
use super::signal::{FROM_KERNEL, FROM_TIMER, Info, LAST_SIGNAL, SIGALRM, SIGPROF, SIGVTALRM};
use super::time::{ABSOLUTE, Clock, MICROSECOND, decode, encode};
use super::{Arguments, Reply};
use crate::chip::scheduler::Alarm;
use crate::machine::Machine;

/// A process's own timers are numbered below this, and those of `setitimer` from it.
const TIMER_LIMIT: u32 = 1024;
/// A timer that is due more often than this, in cycles, counts overruns instead.
const SHORTEST_PERIOD: u64 = 10_000;

const BY_SIGNAL: u32 = 0;
const SILENTLY: u32 = 1;
const BY_SIGNAL_TO_THREAD: u32 = 4;

#[derive(Clone)]
pub(super) struct Timer {
    clock: Clock,
    /// What it sends. Signal 0 is never delivered.
    info: Info,
    thread: Option<u32>,
    /// When it is due, and by which clock: a span is not stretched when the date is set.
    due: Option<(Clock, i64)>,
    interval: i64,
    /// The cycle of its entry among the alarms.
    alarm: Option<u64>,
    /// Of the signal that was last delivered.
    pub overruns: u32,
}

impl Timer {
    fn new(clock: Clock, info: Info, thread: Option<u32>) -> Self {
        Self { clock, info, thread, due: None, interval: 0, alarm: None, overruns: 0 }
    }

    fn counts_cpu_time(&self) -> bool {
        matches!(self.due, Some((Clock::Process(_) | Clock::Thread(_), _)))
    }
}

impl Machine {
    fn timer_mut(&mut self, process: u32, id: u32) -> &mut Timer {
        self.processes[process].timers.get_mut(&id).expect("the timer exists")
    }

    /// Sets when a timer is due, and keeps the alarms in step.
    fn arm(&mut self, process: u32, id: u32, due: Option<(Clock, i64)>, earliest: u64) {
        let on_the_wall = due.filter(|(clock, _)| matches!(clock, Clock::Real | Clock::Monotonic));
        let alarm = on_the_wall.map(|(clock, time)| self.cycle_of(clock, time).max(earliest));
        let timer = self.timer_mut(process, id);
        timer.due = due;
        if let Some(old) = std::mem::replace(&mut timer.alarm, alarm) {
            self.scheduler.alarms.remove(&(old, Alarm::Timer { process, timer: id }));
        }
        self.scheduler.alarms.extend(alarm.map(|cycle| (cycle, Alarm::Timer { process, timer: id })));
        let process = &mut self.processes[process];
        process.has_cpu_timers = process.timers.values().any(Timer::counts_cpu_time);
    }

    pub(crate) fn expire_timer(&mut self, process: u32, id: u32) {
        let Timer { due: Some((clock, time)), interval, mut info, thread, .. } =
            self.timer_mut(process, id).clone()
        else {
            return;
        };
        let missed = (self.read_clock(clock) - time).max(0).checked_div(interval);
        let next = missed.map(|missed| (clock, time.saturating_add((missed + 1).saturating_mul(interval))));
        self.arm(process, id, next, self.now + SHORTEST_PERIOD);
        if thread.is_some_and(|thread| !self.processes[process].threads.contains(&thread)) {
            return;
        }
        if info.code == FROM_TIMER {
            let missed = missed.unwrap_or(0).min(i32::MAX.into()) as u32;
            let pending = match thread {
                Some(thread) => &mut self.threads[thread].pending,
                None => &mut self.processes[process].pending,
            };
            if let Some(waiting) =
                pending.queue.iter_mut().find(|other| other.code == FROM_TIMER && other.fields[0] == id)
            {
                waiting.fields[1] = (waiting.fields[1] + missed + 1).min(i32::MAX as u32);
                return;
            }
            info.fields[1] = missed;
        }
        match thread {
            Some(thread) => self.signal_thread(thread, info),
            None => self.signal_process(process, info),
        };
    }

    /// Timers of processor time are looked at between turns, as Linux does at each tick.
    pub(super) fn check_cpu_timers(&mut self) {
        if self.process().has_cpu_timers {
            let is_due = |timer: &Timer| {
                timer.counts_cpu_time()
                    && timer.due.is_some_and(|(clock, time)| self.read_clock(clock) >= time)
            };
            let due: Vec<u32> =
                self.process().timers.iter().filter(|(_, timer)| is_due(timer)).map(|(&id, _)| id).collect();
            due.into_iter().for_each(|id| self.expire_timer(self.thread().process, id));
        }
    }

    /// Follows a change of the date.
    pub(super) fn reset_timers(&mut self) {
        for process in self.processes.select(|_| true) {
            for (id, timer) in self.processes[process].timers.clone() {
                self.arm(process, id, timer.due, self.now);
            }
        }
    }

    pub(super) fn delete_timers(&mut self, process: u32, keeps_interval_timers: bool) {
        for id in self.processes[process].timers.clone().into_keys() {
            if id < TIMER_LIMIT || !keeps_interval_timers {
                self.arm(process, id, None, 0);
                self.processes[process].timers.remove(&id);
            }
        }
    }

    /// The interval and the time left, with fractions in `unit`s.
    fn setting(&self, id: u32, unit: i64) -> [u32; 4] {
        let timer = &self.process().timers[&id];
        let left = timer.due.map_or(0, |(clock, time)| (time - self.read_clock(clock)).max(unit));
        let ([a, b], [c, d]) = (encode(timer.interval, unit), encode(left, unit));
        [a, b, c, d]
    }

    fn set_timer(
        &mut self,
        id: u32,
        [a, b, c, d]: [u32; 4],
        unit: i64,
        is_absolute: bool,
        old: u32,
    ) -> Reply {
        let (interval, time, process) = (decode([a, b], unit)?, decode([c, d], unit)?, self.thread().process);
        self.put(old, self.setting(id, unit))?;
        let timer = self.timer_mut(process, id);
        (timer.interval, timer.overruns) = (if time == 0 { 0 } else { interval }, 0);
        let clock = if timer.clock == Clock::Real && !is_absolute { Clock::Monotonic } else { timer.clock };
        let start = if is_absolute { 0 } else { self.read_clock(clock) };
        self.arm(process, id, (time != 0).then_some((clock, start.saturating_add(time))), self.now);
        Ok(0)
    }

    fn own_timer(&self, id: u32) -> Reply {
        require(id < TIMER_LIMIT && self.process().timers.contains_key(&id), EINVAL).map(|()| id)
    }

    pub(super) fn timer_create(&mut self, [clock, event, result, ..]: Arguments) -> Reply {
        let clock = self.clock(clock)?;
        let id = (0..TIMER_LIMIT).find(|id| !self.process().timers.contains_key(id)).ok_or(EAGAIN)?;
        let [value, signal, manner, thread] = self.get(event)?.unwrap_or([id, SIGALRM.into(), BY_SIGNAL, 0]);
        let thread = (manner == BY_SIGNAL_TO_THREAD).then_some(thread);
        require(
            matches!(manner, BY_SIGNAL | SILENTLY)
                || thread.is_some_and(|id| self.process().threads.contains(&id)),
            EINVAL,
        )?;
        require(manner == SILENTLY || (1..=LAST_SIGNAL.into()).contains(&signal), EINVAL)?;
        self.answer(result, [id])?;
        let signal = if manner == SILENTLY { 0 } else { signal as u8 };
        let info = Info { signal, code: FROM_TIMER, fields: [id, 0, value, 0, 0] };
        self.process_mut().timers.insert(id, Timer::new(clock, info, thread));
        Ok(0)
    }

    pub(super) fn timer_settime(&mut self, [id, flags, new, old, ..]: Arguments) -> Reply {
        let new = self.get(new)?.ok_or(EINVAL)?;
        self.set_timer(self.own_timer(id)?, new, 1, flags & ABSOLUTE != 0, old)
    }

    pub(super) fn timer_gettime(&mut self, [id, result, ..]: Arguments) -> Reply {
        self.answer(result, self.setting(self.own_timer(id)?, 1))
    }

    pub(super) fn timer_getoverrun(&mut self, [id, ..]: Arguments) -> Reply {
        Ok(self.process().timers[&self.own_timer(id)?].overruns)
    }

    pub(super) fn timer_delete(&mut self, [id, ..]: Arguments) -> Reply {
        self.arm(self.thread().process, self.own_timer(id)?, None, 0);
        self.process_mut().timers.remove(&id);
        Ok(0)
    }

    /// The number of one of the three interval timers, which exists afterwards.
    fn interval_timer(&mut self, which: u32) -> Reply {
        let busy = Clock::Process(self.thread().process);
        let kinds = [(Clock::Monotonic, SIGALRM), (busy, SIGVTALRM), (busy, SIGPROF)];
        let &(clock, signal) = kinds.get(which as usize).ok_or(EINVAL)?;
        let timer = Timer::new(clock, Info { signal, code: FROM_KERNEL, fields: [0; 5] }, None);
        self.process_mut().timers.entry(TIMER_LIMIT + which).or_insert(timer);
        Ok(TIMER_LIMIT + which)
    }

    pub(super) fn getitimer(&mut self, [which, result, ..]: Arguments) -> Reply {
        let id = self.interval_timer(which)?;
        self.answer(result, self.setting(id, MICROSECOND))
    }

    pub(super) fn setitimer(&mut self, [which, new, old, ..]: Arguments) -> Reply {
        let (id, new) = (self.interval_timer(which)?, self.get(new)?.unwrap_or_default());
        self.set_timer(id, new, MICROSECOND, false, old)
    }
}
