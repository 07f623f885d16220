//! How threads and processes begin, end, and are waited for.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::descriptors::Descriptors;
use super::errno::{EAGAIN, ECHILD, EINVAL, Failure, require};
use super::identity::{Identity, USER};
use super::limits::{Limits, PROCESS_LIMIT, THREAD_LIMIT};
use super::signal::{Action, IGNORE, Info, LAST_SIGNAL, Pending, SIGCHLD, SIGCONT};
use super::signal_calls::INIT;
use super::thread::{Thread, Wait};
use super::time::{Clock, TICK};
use super::timer::Timer;
use super::{Arguments, Reply};
use crate::cpu::calls::CallStack;
use crate::cpu::{Core, SP, TP};
use crate::machine::{Ending, Machine};
use crate::trap::{Fault, Trap};

const SHARES_MEMORY: u32 = 0x100;
/// The directory, the descriptors and the handlers, which here only the threads of one process can share.
const SHARES_THE_REST: u32 = 0x200 | 0x400 | 0x800;
const SUSPENDS_PARENT: u32 = 0x4000;
const IS_THREAD: u32 = 0x1_0000;
const SETS_TLS: u32 = 0x8_0000;
const TELLS_PARENT: u32 = 0x10_0000;
const CLEARS_AT_EXIT: u32 = 0x20_0000;
const TELLS_CHILD: u32 = 0x100_0000;
/// Namespaces, and the like.
const UNSUPPORTED: u32 = 0x7e02_b000;
/// A new thread starts up to this many cycles late, as the seed has it.
const START_DELAY: u64 = 64;

const NO_SIGNAL_ON_STOP: u32 = 1;
const NO_ZOMBIES: u32 = 2;

const NO_HANGING: u32 = 1;
const STOPPED: u32 = 2;
const EXITED: u32 = 4;
const CONTINUED: u32 = 8;
const LEAVE_WAITABLE: u32 = 0x100_0000;
const ANY_KIND_OF_CHILD: u32 = 0xe000_0000;

/// What a parent can learn by waiting.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Exited(u8),
    Killed(u8),
    Stopped(u8),
    Continued,
}

impl Change {
    /// Its status for `wait4`, its option, and its code and status in a `siginfo_t`.
    fn numbers(self) -> (u32, u32, i32, u8) {
        match self {
            Self::Exited(status) => (u32::from(status) << 8, EXITED, 1, status),
            Self::Killed(signal) => (signal.into(), EXITED, 2, signal),
            Self::Stopped(signal) => (u32::from(signal) << 8 | 0x7f, STOPPED, 5, signal),
            Self::Continued => (0xffff, CONTINUED, 6, SIGCONT),
        }
    }
}

pub(crate) struct Process {
    pub(super) parent: u32,
    pub(super) group: u32,
    pub(super) session: u32,
    pub(super) threads: Vec<u32>,
    pub(super) descriptors: Descriptors,
    pub(super) directory: PathBuf,
    pub(super) umask: u32,
    pub(super) program_path: PathBuf,
    /// By signal.
    pub(super) actions: [Action; LAST_SIGNAL as usize + 1],
    pub(super) pending: Pending,
    pub(super) timers: BTreeMap<u32, Timer>,
    pub(super) has_cpu_timers: bool,
    /// The user's, then the group's.
    pub(super) identities: [Identity; 2],
    pub(super) limits: Limits,
    pub(super) niceness: i32,
    pub(super) is_stopped: bool,
    pub(super) knows_its_id: bool,
    /// Whether its parent waits for it to `execve` or end.
    pub(super) holds_up_parent: bool,
    /// How it ended, if it has.
    pub(super) status: Option<Change>,
    /// What its parent has yet to learn.
    news: Option<Change>,
    exit_signal: u8,
    /// In cycles.
    pub(super) time_of_ended_threads: u64,
    /// In nanoseconds.
    pub(super) time_of_children: i64,
}

impl Process {
    pub(super) fn new(id: u32, descriptors: Descriptors, directory: PathBuf, umask: u32) -> Self {
        Self {
            parent: INIT,
            group: id,
            session: id,
            threads: Vec::new(),
            descriptors,
            directory,
            umask,
            program_path: PathBuf::new(),
            actions: [Action::default(); _],
            pending: Pending::default(),
            timers: BTreeMap::new(),
            has_cpu_timers: false,
            identities: Identity::of_host(),
            limits: super::limits::initial(),
            niceness: 0,
            is_stopped: false,
            knows_its_id: false,
            holds_up_parent: false,
            status: None,
            news: None,
            exit_signal: SIGCHLD,
            time_of_ended_threads: 0,
            time_of_children: 0,
        }
    }

    fn child(&self, parent: u32) -> Self {
        let Self { group, session, actions, identities, limits, niceness, knows_its_id, .. } = *self;
        let program_path = self.program_path.clone();
        let blank = Self::new(0, self.descriptors.clone(), self.directory.clone(), self.umask);
        Self {
            parent,
            group,
            session,
            actions,
            identities,
            limits,
            niceness,
            knows_its_id,
            program_path,
            ..blank
        }
    }
}

impl Machine {
    pub(super) fn add_thread(&mut self, id: u32, thread: Thread) {
        self.processes[thread.process].threads.push(id);
        self.spaces[thread.space].users += 1;
        self.threads.insert(id, thread);
        self.make_ready(id);
    }

    pub(super) fn clone_task(&mut self, arguments: Arguments) -> Reply {
        let id = match self.call().progress {
            Some(id) => id,
            None => self.start_task(arguments)?,
        };
        self.call().progress = Some(id);
        let is_held_up = self.processes.get(id).is_some_and(|child| child.holds_up_parent);
        require(!is_held_up, Failure::Wait(Wait::Borrower)).map(|()| id)
    }

    fn start_task(&mut self, [flags, stack, parent_word, child_word, tls, _]: Arguments) -> Reply {
        let has = |flag: u32| flags & flag == flag;
        let is_supported =
            if has(IS_THREAD) { has(SHARES_MEMORY | SHARES_THE_REST) } else { flags & SHARES_THE_REST == 0 };
        require(is_supported && flags & UNSUPPORTED == 0 && flags as u8 <= LAST_SIGNAL, EINVAL)?;
        require(
            self.threads.len() < THREAD_LIMIT && (has(IS_THREAD) || self.processes.len() < PROCESS_LIMIT),
            EAGAIN,
        )?;
        let is_taken = |id| {
            self.processes
                .iter()
                .any(|(other, process)| [other, process.group, process.session].contains(&id))
        };
        let id = self.threads.fresh_id(is_taken);
        let space = if has(SHARES_MEMORY) { self.thread().space } else { self.fork_space() };
        let parent = self.thread();

        let calls =
            if stack == 0 { parent.core.calls.fork() } else { CallStack::new(self.options.record_calls) };
        let mut core = Core::new(parent.core.registers, parent.core.program_counter, calls);
        core.registers[..2].fill(0);
        core.registers[SP] = if stack == 0 { core.registers[SP] } else { stack };
        core.registers[TP] = if has(SETS_TLS) { tls } else { core.registers[TP] };
        let mut thread =
            Thread::new(core, if has(IS_THREAD) { parent.process } else { id }, space, parent.affinity);
        (thread.policy, thread.blocked, thread.name) = (parent.policy, parent.blocked, parent.name.clone());
        thread.cleared_at_exit = if has(CLEARS_AT_EXIT) { child_word } else { 0 };
        if stack == 0 {
            (thread.alternate_stack, thread.first_stack_pointer) =
                (parent.alternate_stack, parent.first_stack_pointer);
        }
        if !has(IS_THREAD) {
            let mut process = self.process().child(parent.process);
            (process.exit_signal, process.holds_up_parent) = (flags as u8, has(SUSPENDS_PARENT));
            self.processes.insert(id, process);
        }
        // As under Linux, a bad address does not stop the call.
        if has(TELLS_PARENT) {
            _ = self.answer(parent_word, [id]);
        }
        if has(TELLS_CHILD) {
            _ = self.view_of(space).set_words(child_word, [id]);
        }
        thread.core.resume(self.now + self.choices.u64(..START_DELAY));
        self.add_thread(id, thread);
        Ok(id)
    }

    pub(super) fn end_thread(&mut self, id: u32) {
        self.dismiss(id);
        self.leave_network(id);
        let thread = &mut self.threads[id];
        let (space, process, time) = (thread.space, thread.process, thread.core.busy_time());
        thread.core.calls.add_to(&mut self.programs[self.spaces[space].program].graph, time);
        self.release_futexes(id);
        self.threads.remove(id);
        self.leave_space(space);
        let process = &mut self.processes[process];
        process.threads.retain(|&other| other != id);
        process.time_of_ended_threads += time;
    }

    /// Ends threads of one process together, so that none is woken by the end of another.
    pub(super) fn end_threads(&mut self, ids: &[u32]) {
        self.scheduler.ready.retain(|id| !ids.contains(id));
        self.kernel.futexes.retain(|waiter| !ids.contains(&waiter.thread));
        ids.iter().for_each(|&id| self.end_thread(id));
    }

    fn end_process(&mut self, id: u32, change: Change) {
        self.end_threads(&self.processes[id].threads.clone());
        self.close_descriptors(id, |_, _| true);
        self.delete_timers(id, false);
        self.release_parent(id);
        for child in self.processes.select(|process| process.parent == id) {
            self.processes[child].parent = INIT;
            if self.processes[child].status.is_some() {
                self.processes.remove(child);
            }
        }
        self.processes[id].status = Some(change);
        self.report_change(id, change);
    }

    pub(super) fn release_parent(&mut self, id: u32) {
        if std::mem::take(&mut self.processes[id].holds_up_parent) {
            self.wake_all(|wait| wait == Wait::Borrower);
        }
    }

    /// Ends the current process. A fault of its own is reported, even if the run goes on.
    pub(super) fn kill_current(&mut self, fault: Fault) {
        let (id, trap) = (self.thread().process, Trap { fault, threads: vec![self.backtrace(self.current)] });
        if id == self.kernel.first_process {
            return self.finish(Ending::Trapped(trap));
        }
        if !matches!(fault, Fault::Signal(_)) {
            let mut report = Vec::new();
            crate::report::write_trap(&mut report, &trap, self).expect("writing to a vector succeeds");
            self.log(&report);
        }
        self.end_process(id, Change::Killed(fault.signal()));
    }

    pub(super) fn exit(&mut self, arguments: Arguments) -> Reply {
        let process = self.thread().process;
        if self.process().threads.len() == 1 {
            return self.exit_group(arguments);
        }
        self.leave_call();
        self.end_thread(self.current);
        self.find_takers(process);
        Err(Failure::NoReturn)
    }

    pub(super) fn exit_group(&mut self, [status, ..]: Arguments) -> Reply {
        self.leave_call();
        match self.thread().process {
            id if id == self.kernel.first_process => self.finish(Ending::Exited(status as u8)),
            id => self.end_process(id, Change::Exited(status as u8)),
        }
        Err(Failure::NoReturn)
    }

    fn change_info(&self, id: u32, change: Change, signal: u8) -> Info {
        let ((_, _, code, status), ticks) = (change.numbers(), self.read_clock(Clock::Process(id)) / TICK);
        Info {
            signal,
            code,
            fields: [id, self.processes[id].identities[USER].real, status.into(), ticks as u32, 0],
        }
    }

    pub(super) fn report_change(&mut self, id: u32, change: Change) {
        let process = &mut self.processes[id];
        process.news = Some(change);
        let (parent, has_ended) = (process.parent, process.status.is_some());
        let signal = if has_ended { process.exit_signal } else { SIGCHLD };
        let action = self.processes.get(parent).map(|parent| parent.actions[usize::from(SIGCHLD)]);
        if action.is_some_and(|action| has_ended || action.flags & NO_SIGNAL_ON_STOP == 0) {
            self.signal_process(parent, self.change_info(id, change, signal));
        }
        if has_ended && action.is_none_or(|action| action.handler == IGNORE || action.flags & NO_ZOMBIES != 0)
        {
            self.processes.remove(id);
        }
        self.wake_all(|wait| wait == Wait::Child);
    }

    /// Finds news of a child: any for `target` -1, one of a group for 0 or less, and else that one.
    fn wait_for_child(&mut self, target: i32, options: u32, usage: u32) -> Reply<Option<(Info, u32)>> {
        let (own, group) =
            (self.thread().process, if target == 0 { self.process().group } else { target.unsigned_abs() });
        let is_meant = |id: u32, child: &Process| {
            target == -1 || if target > 0 { id == target as u32 } else { child.group == group }
        };
        let children: Vec<_> =
            self.processes.iter().filter(|(id, child)| child.parent == own && is_meant(*id, child)).collect();
        require(!children.is_empty(), ECHILD)?;
        let news = children
            .iter()
            .find_map(|(id, child)| Some((*id, child.news.filter(|news| news.numbers().1 & options != 0)?)));
        let Some((id, change)) = news else {
            return require(options & NO_HANGING != 0, Failure::Wait(Wait::Child)).map(|()| None);
        };
        let info = self.change_info(id, change, SIGCHLD);
        let time = self.read_clock(Clock::Process(id)) + self.processes[id].time_of_children;
        self.put_usage(usage, time)?;
        if options & LEAVE_WAITABLE == 0 {
            self.processes[id].news = None;
            if self.processes[id].status.is_some() {
                self.processes.remove(id);
                self.process_mut().time_of_children += time;
            }
        }
        Ok(Some((info, change.numbers().0)))
    }

    pub(super) fn wait4(&mut self, [target, result, options, usage, ..]: Arguments) -> Reply {
        require(options & !(NO_HANGING | STOPPED | CONTINUED | ANY_KIND_OF_CHILD) == 0, EINVAL)?;
        let Some((info, status)) = self.wait_for_child(target as i32, options | EXITED, usage)? else {
            return Ok(0);
        };
        self.put(result, [status]).map(|_| info.fields[0])
    }

    pub(super) fn waitid(&mut self, [kind, id, result, options, usage, _]: Arguments) -> Reply {
        const CHANGES: u32 = STOPPED | EXITED | CONTINUED;
        require(
            options & CHANGES != 0
                && options & !(CHANGES | NO_HANGING | LEAVE_WAITABLE | ANY_KIND_OF_CHILD) == 0,
            EINVAL,
        )?;
        let target = match (kind, id as i32) {
            (0, _) => -1,
            (1, id @ 1..) => id,
            (2, id @ (0 | 2..)) => -id,
            _ => return Err(EINVAL),
        };
        let news = self.wait_for_child(target, options, usage)?;
        self.put(result, news.map_or([0; 32], |(info, _)| info.encode()))
    }
}
