//! Sending signals, and acting on them.

use rustix::io::Errno;

use super::identity::USER;
use super::process::Change;
use super::thread::{State, Wait};
use crate::cpu::SP;
use crate::machine::Machine;
use crate::trap::{Access, Fault};

pub(crate) const SIGINT: u8 = 2;
pub(crate) const SIGILL: u8 = 4;
pub(crate) const SIGTRAP: u8 = 5;
pub(crate) const SIGABRT: u8 = 6;
pub(crate) const SIGBUS: u8 = 7;
pub(crate) const SIGFPE: u8 = 8;
pub(crate) const SIGKILL: u8 = 9;
pub(crate) const SIGSEGV: u8 = 11;
pub(super) const SIGPIPE: u8 = 13;
pub(super) const SIGALRM: u8 = 14;
pub(super) const SIGCHLD: u8 = 17;
pub(super) const SIGCONT: u8 = 18;
pub(super) const SIGSTOP: u8 = 19;
const SIGTTOU: u8 = 22;
const SIGURG: u8 = 23;
pub(crate) const SIGXCPU: u8 = 24;
pub(super) const SIGXFSZ: u8 = 25;
pub(super) const SIGVTALRM: u8 = 26;
pub(super) const SIGPROF: u8 = 27;
const SIGWINCH: u8 = 28;
/// From this one on, signals are queued rather than merged.
const FIRST_REAL_TIME: u8 = 32;
pub(super) const LAST_SIGNAL: u8 = 64;

pub(super) const UNBLOCKABLE: u64 = bit(SIGKILL) | bit(SIGSTOP);
const STOPPING: u64 = bit(SIGTTOU + 1) - bit(SIGSTOP);
const HARMLESS: u64 = bit(SIGCHLD) | bit(SIGCONT) | bit(SIGURG) | bit(SIGWINCH);
/// How many signals can wait for a thread, or for a process.
pub(super) const QUEUE_LIMIT: usize = 1024;

pub(super) const FROM_USER: i32 = 0;
pub(super) const FROM_KERNEL: i32 = 0x80;
pub(super) const FROM_TIMER: i32 = -2;
pub(super) const FROM_QUEUE: i32 = -3;
pub(super) const FROM_THREAD: i32 = -6;

pub(super) const DEFAULT: u32 = 0;
pub(super) const IGNORE: u32 = 1;
const RESTARTS: u32 = 0x1000_0000;
/// How far under the stack pointer an access can be, and how far that under the stack's top, in an overflow.
const OVERFLOW_REACH: (u32, u32) = (4096, 1 << 30);

pub(super) const fn bit(signal: u8) -> u64 {
    1 << (signal - 1)
}

/// What a signal carries.
#[derive(Clone, Copy)]
pub(super) struct Info {
    pub signal: u8,
    pub code: i32,
    /// The start of the union in `siginfo_t`.
    pub fields: [u32; 5],
}

impl Info {
    pub fn encode(self) -> [u32; 32] {
        let mut words = [0; 32];
        (words[0], words[2]) = (self.signal.into(), self.code as u32);
        words[3..8].copy_from_slice(&self.fields);
        words
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Action {
    pub handler: u32,
    pub flags: u32,
    pub restorer: u32,
    pub mask: u64,
}

impl Action {
    pub fn ignores(&self, signal: u8) -> bool {
        self.handler == IGNORE || (self.handler == DEFAULT && HARMLESS & bit(signal) != 0)
    }
}

#[derive(Default)]
pub(super) struct Pending {
    pub set: u64,
    pub queue: Vec<Info>,
}

impl Pending {
    /// Returns whether there was room.
    fn add(&mut self, info: Info) -> bool {
        let is_first = self.set & bit(info.signal) == 0;
        let is_queued = info.signal >= FIRST_REAL_TIME || info.code == FROM_TIMER;
        let has_room = is_first || !is_queued || self.queue.len() < QUEUE_LIMIT;
        if is_first || (is_queued && has_room) {
            self.queue.push(info);
        }
        self.set |= bit(info.signal);
        has_room
    }

    pub fn discard(&mut self, set: u64) {
        self.queue.retain(|info| set & bit(info.signal) == 0);
        self.set &= !set;
    }

    /// Takes the lowest of `wanted`.
    fn take(&mut self, wanted: u64) -> Option<Info> {
        let signal = (self.set & wanted).trailing_zeros() as u8 + 1;
        let info = self.queue.remove(self.queue.iter().position(|info| info.signal == signal)?);
        self.set = self.queue.iter().fold(0, |set, info| set | bit(info.signal));
        Some(info)
    }
}

impl Machine {
    /// A signal from the current process.
    pub(super) fn sent_info(&self, signal: u8, code: i32) -> Info {
        Info { signal, code, fields: [self.thread().process, self.process().identities[USER].real, 0, 0, 0] }
    }

    pub(super) fn raise(&mut self, signal: u8) {
        self.signal_thread(self.current, self.sent_info(signal, FROM_USER));
    }

    /// Passes on the user's Ctrl-C if some process handles it and this is not `insistent`. Else ends the run.
    pub fn interrupt(&mut self, insistent: bool) {
        let handles =
            |process: &super::process::Process| process.actions[usize::from(SIGINT)].handler > IGNORE;
        if insistent
            || !self.processes.iter().any(|(_, process)| process.status.is_none() && handles(process))
        {
            return self.halt(Fault::Signal(SIGINT));
        }
        for id in self.processes.select(|_| true) {
            self.signal_process(id, Info { signal: SIGINT, code: FROM_KERNEL, fields: [0; 5] });
        }
    }

    pub(super) fn discard_signals(&mut self, process: u32, set: u64) {
        self.processes[process].pending.discard(set);
        for index in 0..self.processes[process].threads.len() {
            self.threads[self.processes[process].threads[index]].pending.discard(set);
        }
    }

    /// Does what a signal does at once, and returns whether it is still to be queued for `thread`.
    fn prepare(&mut self, process: u32, thread: u32, signal: u8) -> bool {
        if signal == 0 {
            return false;
        }
        if bit(signal) & STOPPING != 0 {
            self.discard_signals(process, bit(SIGCONT));
        } else if signal == SIGCONT {
            self.discard_signals(process, STOPPING);
        }
        if matches!(signal, SIGCONT | SIGKILL) && std::mem::take(&mut self.processes[process].is_stopped) {
            self.processes[process].threads.clone().into_iter().for_each(|id| self.wake(id));
            if signal == SIGCONT {
                self.report_change(process, Change::Continued);
            }
        }
        !self.processes[process].actions[usize::from(signal)].ignores(signal)
            || self.threads[thread].blocked & bit(signal) != 0
    }

    /// The signals that would end the wait of a thread, or that it would see at its next turn.
    fn awaited(&self, id: u32) -> u64 {
        let thread = &self.threads[id];
        match thread.state {
            State::Blocked(Wait::Signal(set), _) => set | !thread.blocked,
            State::Blocked(Wait::Borrower | Wait::Continuation, _) => bit(SIGKILL),
            _ => !thread.blocked,
        }
    }

    /// Returns whether there was room for it.
    pub(super) fn signal_thread(&mut self, id: u32, info: Info) -> bool {
        if !self.prepare(self.threads[id].process, id, info.signal) {
            return true;
        }
        if self.awaited(id) & bit(info.signal) != 0 {
            self.wake(id);
        }
        self.threads[id].pending.add(info)
    }

    /// Returns whether there was room for it.
    pub(super) fn signal_process(&mut self, id: u32, info: Info) -> bool {
        let first = self.processes.get(id).and_then(|process| process.threads.first().copied());
        if !first.is_some_and(|first| self.prepare(id, first, info.signal)) {
            return true;
        }
        let has_room = self.processes[id].pending.add(info);
        self.find_takers(id);
        has_room
    }

    /// Sees to it that some thread will notice each signal that waits for a process.
    pub(super) fn find_takers(&mut self, process: u32) {
        let (mut unnoticed, mut index) = (self.processes[process].pending.set, 0);
        while let Some(&id) = self.processes[process].threads.get(index).filter(|_| unnoticed != 0) {
            let noticed = unnoticed & self.awaited(id);
            if noticed != 0 {
                self.wake(id);
            }
            (unnoticed, index) = (unnoticed & !noticed, index + 1);
        }
    }

    pub(super) fn has_signal(&self) -> bool {
        (self.thread().pending.set | self.process().pending.set) & !self.thread().blocked != 0
    }

    pub(super) fn take_signal(&mut self, wanted: u64) -> Option<Info> {
        let info =
            self.thread_mut().pending.take(wanted).or_else(|| self.process_mut().pending.take(wanted))?;
        if let Some(timer) =
            self.process_mut().timers.get_mut(&info.fields[0]).filter(|_| info.code == FROM_TIMER)
        {
            timer.overruns = info.fields[1];
        }
        if self.options.list_system_calls {
            self.log(
                format!("{} --- signal {}, code {} ---\n", self.current, info.signal, info.code).as_bytes(),
            );
        }
        Some(info)
    }

    /// Acts on the current thread's signals. `wait` is what its call is about to wait for.
    pub(super) fn deliver_signals(&mut self, wait: Option<Wait>) {
        while self.is_running() && !self.process().is_stopped {
            let wanted = if wait == Some(Wait::Borrower) { bit(SIGKILL) } else { !self.thread().blocked };
            let Some(info) = self.take_signal(wanted) else { break };
            let (process, action) = (self.thread().process, self.process().actions[usize::from(info.signal)]);
            if action.handler > IGNORE {
                if let Some(wait) = wait.filter(|_| self.thread().call.is_some()) {
                    self.interrupt_call(wait, action.flags & RESTARTS != 0);
                }
                self.enter_handler(info);
            } else if action.handler == DEFAULT && bit(info.signal) & STOPPING != 0 {
                self.process_mut().is_stopped = true;
                self.report_change(process, Change::Stopped(info.signal));
            } else if !action.ignores(info.signal) {
                self.kill_current(Fault::Signal(info.signal));
            }
        }
    }

    fn interrupt_call(&mut self, wait: Wait, may_restart: bool) {
        let call = self.call();
        let can_restart = match wait {
            Wait::Files => !super::calls::is_one_of(call.number, &["ppoll", "pselect6"]),
            Wait::Futex(_) => call.deadline.is_none(),
            _ => wait == Wait::Child,
        };
        match call.progress {
            Some(done) => self.finish_call(Ok(done)),
            None if !(may_restart && can_restart) => self.finish_call(Err(Errno::INTR.raw_os_error() as u32)),
            None => {
                self.leave_call();
                self.thread_mut().core.program_counter -= tile64_isa::BUNDLE_BYTES;
            }
        }
    }

    /// Runs the handler for a fault of the current thread, or else ends its process.
    pub(super) fn raise_fault(&mut self, fault: Fault) {
        let (signal, thread) = (fault.signal(), self.thread());
        let (code, address) = match fault {
            Fault::Unmapped(_, address) | Fault::Misaligned(_, address) => (1, address),
            Fault::Protected(_, address) | Fault::BeyondFile(_, address) => (2, address),
            _ => (1, thread.core.program_counter),
        };
        if self.process().actions[usize::from(signal)].handler > IGNORE && thread.blocked & bit(signal) == 0 {
            self.enter_handler(Info { signal, code, fields: [address, 0, 0, 0, 0] });
        } else {
            self.kill_current(self.diagnose(fault));
        }
    }

    /// Tells an overflow of the stack from other bad addresses.
    pub(super) fn diagnose(&self, fault: Fault) -> Fault {
        let thread = self.thread();
        let (Fault::Unmapped(access, address) | Fault::Protected(access, address)) = fault else {
            return fault;
        };
        let (stack_pointer, top) = (thread.core.registers[SP], thread.first_stack_pointer);
        let is_on_stack = (stack_pointer.saturating_sub(OVERFLOW_REACH.0)..top).contains(&address);
        let has_left_its_pages =
            !self.spaces[thread.space].addresses.allows(Access::Store, address.min(stack_pointer));
        let is_overflow =
            is_on_stack && has_left_its_pages && top.wrapping_sub(stack_pointer) < OVERFLOW_REACH.1;
        if is_overflow && access != Access::Fetch { Fault::StackOverflow(access, address) } else { fault }
    }
}
