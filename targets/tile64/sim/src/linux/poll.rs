//! Waiting for several files, and for the host's streams.

use std::rc::Rc;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};

use super::errno::{EBADF, EINVAL, Failure, require};
use super::file::{HostFile, Kind, OpenFile};
use super::limits::OPEN_FILES;
use super::thread::Wait;
use super::{Arguments, Reply};
use crate::machine::Machine;

/// The longest that the simulator waits for the host at a time.
const MOMENT: Duration = Duration::from_millis(100);
const ALWAYS_REPORTED: PollFlags = PollFlags::ERR.union(PollFlags::HUP).union(PollFlags::NVAL);

/// Whether any is ready in time. A signal to the simulator ends the wait early.
fn ask_host(files: &mut [PollFd<'_>], patience: Duration) -> rustix::io::Result<bool> {
    let timeout = Timespec { tv_sec: 0, tv_nsec: patience.subsec_nanos().into() };
    rustix::event::poll(files, Some(&timeout)).map(|count| count > 0)
}

impl HostFile {
    /// Giving a pipe a moment keeps the speed of its writer from changing the order of the threads.
    pub(super) fn has_input(&self, is_patient: bool) -> bool {
        let is_ready =
            |patience| ask_host(&mut [PollFd::new(&self.file, PollFlags::IN)], patience) == Ok(true);
        is_ready(Duration::ZERO)
            || (is_patient && self.path.is_none() && !self.is_terminal && is_ready(MOMENT))
    }
}

fn readiness(file: &OpenFile, wanted: PollFlags) -> PollFlags {
    let mut flags = PollFlags::IN | PollFlags::OUT;
    match &file.kind {
        Kind::Host(host) => {
            let mut asked = [PollFd::new(&host.file, wanted)];
            return ask_host(&mut asked, Duration::ZERO).map_or(PollFlags::empty(), |_| asked[0].revents());
        }
        Kind::Channel(channel) => flags = channel.readiness(),
        Kind::Queue(queue) => flags = queue.readiness(),
        Kind::Counter { value, .. } => flags.set(PollFlags::IN, value.get() > 0),
        _ => {}
    }
    flags.set(PollFlags::RDNORM, flags.contains(PollFlags::IN));
    flags.set(PollFlags::WRNORM, flags.contains(PollFlags::OUT));
    flags & (wanted | ALWAYS_REPORTED)
}

impl Machine {
    /// Wakes the threads whose streams on the host are ready, and returns whether any thread waits for one.
    /// While the chip `is_idle`, simulated time passes as fast as the host's.
    pub(crate) fn poll_host(&mut self, is_idle: bool) -> bool {
        let waiting = self.scheduler.file_waiters.iter().map(|&id| &self.threads[id]);
        let awaited = waiting.flat_map(|thread| &thread.call).flat_map(|call| &call.host_files);
        let mut files: Vec<_> = awaited
            .filter_map(|(file, wanted)| Some(PollFd::new(&file.host(EBADF).ok()?.file, *wanted)))
            .collect();
        let alarm = self.scheduler.next_alarm();
        if files.is_empty() || alarm <= self.now {
            return false;
        }
        let until_alarm = (alarm - self.now).min(self.cycles_in(MOMENT.as_nanos() as i64));
        let patience = if is_idle {
            Duration::from_nanos(self.nanoseconds_in(until_alarm) as u64)
        } else {
            Duration::ZERO
        };
        match ask_host(&mut files, patience) {
            Ok(true) => self.note_file_change(),
            Ok(false) if is_idle && alarm != u64::MAX => self.now += until_alarm,
            _ => {}
        }
        true
    }

    /// The events of `wanted` that a descriptor has now.
    fn events(&mut self, number: u32, wanted: PollFlags) -> Reply<PollFlags> {
        let file = self.file(number)?;
        if matches!(file.kind, Kind::Host(HostFile { is_stream: true, .. })) {
            self.call().host_files.push((Rc::clone(&file), wanted));
        }
        Ok(readiness(&file, wanted))
    }

    /// Ends an attempt that found `count` events.
    fn conclude_polling(&mut self, count: u32, timeout: u32, mask: u32) -> Reply {
        let has_expired = self.has_timed_out(timeout)?;
        if let Some(deadline) = self.call().deadline {
            // The time may lie in memory that cannot be written.
            _ = self.put_remaining(timeout, deadline);
        }
        if count > 0 || has_expired {
            return Ok(count);
        }
        if mask != 0 {
            self.wait_with_mask(mask)?;
        }
        Err(Failure::Wait(Wait::Files))
    }

    pub(super) fn ppoll(&mut self, [table, length, timeout, mask, ..]: Arguments) -> Reply {
        require(u64::from(length) <= self.process().limits[OPEN_FILES].soft, EINVAL)?;
        let mut count = 0;
        for address in (0..length).map(|index| table.wrapping_add(8 * index)) {
            let [number, wanted] = self.user().words(address)?;
            let found = match number as i32 {
                ..0 => PollFlags::empty(),
                _ => self
                    .events(number, PollFlags::from_bits_truncate(wanted as u16))
                    .unwrap_or(PollFlags::NVAL),
            };
            self.user().write(address + 6, &found.bits().to_le_bytes())?;
            count += u32::from(!found.is_empty());
        }
        self.conclude_polling(count, timeout, mask)
    }

    pub(super) fn pselect6(
        &mut self,
        [length, reads, writes, exceptions, timeout, mask]: Arguments,
    ) -> Reply {
        require(length as i32 >= 0, EINVAL)?;
        let length = u64::from(length).min(self.process().limits[OPEN_FILES].hard) as u32;
        let kinds = [
            (reads, PollFlags::IN, PollFlags::HUP | PollFlags::ERR),
            (writes, PollFlags::OUT, PollFlags::ERR),
            (exceptions, PollFlags::PRI, PollFlags::empty()),
        ];
        let mut results = Vec::new();
        for (set, wanted, also) in kinds.into_iter().filter(|(set, ..)| *set != 0) {
            for first in (0..length).step_by(32) {
                let address = set.wrapping_add(first / 8);
                let ([asked], mut found) = (self.user().words(address)?, 0u32);
                for bit in (0..32.min(length - first)).filter(|bit| asked >> bit & 1 != 0) {
                    found |= u32::from(self.events(first + bit, wanted)?.intersects(wanted | also)) << bit;
                }
                results.push((address, found));
            }
        }
        let mask = self.get::<2>(mask)?.map_or(0, |[set, _]| set);
        let count =
            self.conclude_polling(results.iter().map(|(_, found)| found.count_ones()).sum(), timeout, mask)?;
        results.into_iter().try_for_each(|(address, found)| self.user().set_words(address, [found]))?;
        Ok(count)
    }
}
