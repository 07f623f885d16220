//! What the kernel knows of a thread.

use std::rc::{Rc, Weak};

use rustix::event::PollFlags;

use super::Arguments;
use super::file::{Kind, OpenFile};
use super::scheduling::Policy;
use super::signal::Pending;
use super::signal_frame::AlternateStack;
use crate::chip::atomics::Step;
use crate::chip::network::CATCH_ALL;
use crate::cpu::{Core, SP};
use crate::machine::Machine;
use crate::trap::Fault;

/// What a thread can wait for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    /// A change in a pipe, a queue, a lock or a stream of the host.
    Files,
    Child,
    /// The `execve` or the end of a process that has borrowed its memory.
    Borrower,
    Futex(u32),
    Time,
    /// One of a set of signals, or any that has a handler.
    Signal(u64),
    Continuation,
    Receive(usize),
    Send,
}

impl Wait {
    pub fn name(self) -> &'static str {
        match self {
            Self::Files => "a file",
            Self::Child | Self::Borrower => "a child process",
            Self::Futex(_) => "a futex",
            Self::Time => "a time",
            Self::Signal(_) => "a signal",
            Self::Continuation => "SIGCONT",
            Self::Receive(_) => "a word from the network",
            Self::Send => "room in the network",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum State {
    Running,
    Ready,
    /// Until it is woken, or until a cycle.
    Blocked(Wait, Option<u64>),
}

/// A system call that has not returned.
pub(crate) struct PendingCall {
    pub number: u32,
    pub arguments: Arguments,
    /// How often it has been tried, this time included.
    pub attempts: u32,
    /// The cycle at which it gives up.
    pub deadline: Option<u64>,
    /// What it would return if it had to now, such as the bytes written so far.
    pub progress: Option<u32>,
    /// The host's streams that it waits for.
    pub(super) host_files: Vec<(Rc<OpenFile>, PollFlags)>,
    /// How it is listed, if calls are.
    pub text: String,
}

impl PendingCall {
    pub fn new(number: u32, arguments: Arguments) -> Self {
        let (host_files, text) = Default::default();
        Self { number, arguments, attempts: 0, deadline: None, progress: None, host_files, text }
    }
}

pub(crate) struct Thread {
    pub core: Core,
    pub process: u32,
    pub space: u32,
    pub state: State,
    /// The tile that it has, or had last.
    pub tile: Option<usize>,
    pub affinity: u64,
    pub policy: Policy,
    pub call: Option<PendingCall>,
    pub atomic: Option<Step>,
    /// A fault that the kernel has yet to see.
    pub fault: Option<Fault>,
    /// Whether a system call has returned, and the thread has yet to leave the kernel.
    pub has_just_called: bool,
    pub(super) first_stack_pointer: u32,
    pub(super) name: Vec<u8>,
    pub(super) pending: Pending,
    pub(super) blocked: u64,
    /// The mask to go back to after a call that waits with another.
    pub(super) saved_mask: Option<u64>,
    pub(super) alternate_stack: AlternateStack,
    /// The word that is cleared and woken when it ends.
    pub(super) cleared_at_exit: u32,
    pub(super) robust_list: u32,
    pub(super) hardwall: Weak<OpenFile>,
}

impl Thread {
    pub(super) fn new(core: Core, process: u32, space: u32, affinity: u64) -> Self {
        Self {
            first_stack_pointer: core.registers[SP],
            core,
            process,
            space,
            state: State::Ready,
            tile: None,
            affinity,
            policy: Policy::default(),
            call: None,
            atomic: None,
            fault: None,
            has_just_called: false,
            name: Vec::new(),
            pending: Pending::default(),
            blocked: 0,
            saved_mask: None,
            alternate_stack: AlternateStack::default(),
            cleared_at_exit: 0,
            robust_list: 0,
            hardwall: Weak::new(),
        }
    }

    /// The tiles that it may reach by the network.
    pub fn rectangle(&self) -> u64 {
        match self.hardwall.upgrade().as_deref() {
            Some(OpenFile { kind: Kind::Hardwall(rectangle), .. }) => rectangle.get(),
            _ => 0,
        }
    }
}

impl Machine {
    pub(crate) fn describe_wait(&self, thread: &Thread, wait: Wait) -> String {
        match (wait, &thread.call) {
            (Wait::Futex(address), _) => format!("the futex at {address:#010x}"),
            (Wait::Receive(CATCH_ALL), _) => "a word in the network's catch-all queue".to_owned(),
            (Wait::Receive(queue), _) => format!("a word in udn{queue}"),
            (Wait::Files, Some(call)) => match super::calls::find(call.number) {
                Some(known) if known.parameters.starts_with('d') => {
                    format!("file descriptor {}, in {}", call.arguments[0], known.name)
                }
                known => format!("a file, in {}", known.map_or("a system call", |known| known.name)),
            },
            _ => wait.name().to_owned(),
        }
    }
}
