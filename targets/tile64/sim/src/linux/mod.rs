//! Linux's user interface on this chip. All processes live inside the simulator, and none is the host's.
//!
//! A system call that has to wait keeps no stack of its own. It says what it waits for, and is tried again
//! from its start whenever its thread is woken. The little that it must remember is in [`PendingCall`].

mod attributes;
mod calls;
mod descriptors;
mod errno;
mod file;
mod futex;
mod hardwall;
mod identity;
mod limits;
mod locks;
mod mapping;
mod message_queue;
mod paths;
mod pipe;
mod poll;
pub(crate) mod process;
pub(crate) mod program;
mod sandbox;
mod scheduling;
mod shared_memory;
pub(crate) mod signal;
mod signal_calls;
mod signal_frame;
mod strace;
mod terminal;
pub(crate) mod thread;
mod time;
mod timer;
mod transfer;

use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use errno::{ENOSYS, Failure};
use thread::{PendingCall, Wait};

use crate::chip::atomics::{self, Step};
use crate::machine::{Machine, StartError};
use crate::options::Options;

/// The register that holds the number of a system call.
const NUMBER_REGISTER: usize = 10;

/// r0 to r5.
type Arguments = [u32; 6];
type Reply<T = u32> = Result<T, Failure>;

/// What the kernel knows that is no one process's.
pub(crate) struct Kernel {
    first_process: u32,
    sandbox: sandbox::Sandbox,
    random: fastrand::Rng,
    /// The time of day at cycle 0, in nanoseconds.
    epoch: i64,
    /// In the order in which they began to wait.
    pub futexes: Vec<futex::Waiter>,
    locks: Vec<locks::Lock>,
    queues: BTreeMap<Vec<u8>, Rc<message_queue::Queue>>,
    segments: BTreeMap<u32, shared_memory::Segment>,
    hardwalls: Vec<Weak<file::OpenFile>>,
    pipe_census: Rc<()>,
    queue_census: Rc<()>,
    host_umask: u32,
    /// The tile and the id of each thread that has activated the network.
    pub network_users: Vec<(usize, u32)>,
    pub captured: [Vec<u8>; 2],
}

impl Kernel {
    pub fn new(options: &Options) -> Result<Self, StartError> {
        Ok(Self {
            first_process: 0,
            sandbox: sandbox::Sandbox::new(&options.directories)?,
            random: fastrand::Rng::with_seed(!options.seed),
            epoch: i64::from(options.date) * time::SECOND,
            futexes: Vec::new(),
            locks: Vec::new(),
            queues: BTreeMap::new(),
            segments: BTreeMap::new(),
            hardwalls: Vec::new(),
            pipe_census: Rc::new(()),
            queue_census: Rc::new(()),
            host_umask: paths::host_umask(),
            network_users: Vec::new(),
            captured: Default::default(),
        })
    }
}

/// A 64-bit argument or field.
fn pair(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

fn halves(value: u64) -> [u32; 2] {
    [value as u32, (value >> 32) as u32]
}

impl Machine {
    /// Notes the call that the current thread has made. It is served when its tile is the furthest behind.
    pub(crate) fn begin_system_call(&mut self) {
        let thread = self.thread_mut();
        let number = thread.core.registers[NUMBER_REGISTER];
        if atomics::is_atomic(number) {
            thread.atomic = Some(Step::Lock);
        } else {
            thread.call =
                Some(PendingCall::new(number, std::array::from_fn(|index| thread.core.registers[index])));
        }
    }

    #[inline]
    pub(crate) fn needs_kernel(&self) -> bool {
        let (thread, process) = (self.thread(), self.process());
        thread.call.is_some()
            || thread.fault.is_some()
            || (thread.pending.set | process.pending.set) & !thread.blocked != 0
            || process.is_stopped
            || process.has_cpu_timers
    }

    /// Serves the current thread's call, fault and signals. It may be blocked or gone afterwards.
    pub(crate) fn enter_kernel(&mut self) {
        let id = self.current;
        self.check_cpu_timers();
        if let Some(fault) = self.thread_mut().fault.take() {
            self.raise_fault(fault);
        }
        let is_calling = self.threads.get(id).is_some_and(|thread| thread.call.is_some());
        let wait = if is_calling && !self.process().is_stopped { self.attempt_call() } else { None };
        if !self.is_running() {
            return;
        }
        self.deliver_signals(wait);
        if !self.is_running() {
            return;
        }
        if self.process().is_stopped {
            self.block(Wait::Continuation, None);
        } else if let (Some(wait), Some(call)) = (wait, &self.thread().call) {
            let deadline = call.deadline;
            if let Wait::Futex(address) = wait {
                self.enlist(address);
            }
            self.block(wait, deadline);
        }
    }

    /// Whether the thread whose turn it is still has its tile.
    fn is_running(&self) -> bool {
        let is_on_its_tile = |thread: &thread::Thread| matches!(thread.state, thread::State::Running);
        self.ending.is_none() && self.threads.get(self.current).is_some_and(is_on_its_tile)
    }

    /// Tries the current thread's call, and returns what it has to wait for.
    fn attempt_call(&mut self) -> Option<Wait> {
        let call = self.call();
        call.host_files.clear();
        let (number, arguments, is_first) = (call.number, call.arguments, call.attempts == 0);
        call.attempts = call.attempts.saturating_add(1);
        if self.options.list_system_calls && is_first {
            self.list_call();
        }
        let result = match calls::find(number).map_or(Err(ENOSYS), |call| (call.serve)(self, arguments)) {
            Ok(value) => Ok(value),
            Err(Failure::Error(error)) => Err(error.raw_os_error() as u32),
            Err(Failure::Wait(wait)) => return Some(wait),
            Err(Failure::NoReturn) => return None,
        };
        self.finish_call(result);
        let thread = self.thread_mut();
        if let Some(mask) = thread.saved_mask.take() {
            thread.blocked = mask;
        }
        None
    }

    fn finish_call(&mut self, result: Result<u32, u32>) {
        let thread = self.thread_mut();
        let call = thread.call.take();
        let registers = &mut thread.core.registers;
        (registers[0], registers[1]) =
            result.map_or_else(|error| (error.wrapping_neg(), error), |value| (value, 0));
        thread.has_just_called = true;
        if let Some(call) = call.filter(|_| self.options.list_system_calls) {
            self.list_result(&call, Some(result));
        }
    }

    fn call(&mut self) -> &mut PendingCall {
        self.thread_mut().call.as_mut().expect("a system call is in progress")
    }

    /// Reads a string of fewer than `limit` bytes.
    fn read_string(&mut self, mut address: u32, limit: usize) -> Reply<Vec<u8>> {
        let (mut string, mut memory) = (Vec::new(), self.user());
        while string.len() < limit {
            let bytes = memory.span(crate::trap::Access::Load, address, limit - string.len())?;
            let end = bytes.iter().position(|&byte| byte == 0);
            string.extend(&bytes[..end.unwrap_or(bytes.len())]);
            if end.is_some() {
                return Ok(string);
            }
            address += bytes.len() as u32;
        }
        Err(errno::ENAMETOOLONG)
    }

    /// Writes a result for which the caller may have passed a null pointer.
    fn put<const COUNT: usize>(&mut self, address: u32, words: [u32; COUNT]) -> Reply {
        if address != 0 {
            self.user().set_words(address, words)?;
        }
        Ok(0)
    }

    /// Writes a result, which is all that the call returns.
    fn answer<const COUNT: usize>(&mut self, address: u32, words: [u32; COUNT]) -> Reply {
        self.user().set_words(address, words)?;
        Ok(0)
    }

    /// Reads an argument for which the caller may have passed a null pointer.
    fn get<const COUNT: usize>(&mut self, address: u32) -> Reply<Option<[u32; COUNT]>> {
        Ok(if address == 0 { None } else { Some(self.user().words(address)?) })
    }
}
