//! Puts the chip, its memory and the operating system together.

use std::io::{self, Write};
use std::rc::Rc;

use thiserror::Error;
use tile64_isa::BUNDLE_BYTES;

use crate::chip::caches::Caches;
use crate::chip::network::Network;
use crate::chip::scheduler::{Alarm, Scheduler};
use crate::chip::{Tile, atomics};
use crate::cpu::SP;
use crate::cpu::calls::Call;
use crate::executable::{Executable, LoadError};
use crate::linux::Kernel;
use crate::linux::process::Process;
use crate::linux::program::{Program, Space};
use crate::linux::thread::{State, Thread};
use crate::memory::{Memory, View};
use crate::options::{MEMORY_LIMIT, Options, Processor, Streams, TILES};
use crate::profile::{Counts, Totals};
use crate::table::Table;
use crate::trap::{Backtrace, Fault, Trap};
use crate::watch::{Step, Stepping, Watch};

/// [`Machine::advance`] returns after about this many cycles, summed over the tiles.
const WORK_AT_ONCE: u64 = 1 << 22;
/// What an event that runs no bundle counts as.
const WORK_OF_AN_EVENT: u64 = 16;

type TerminalHook = Box<dyn FnMut(&[u8])>;

/// How a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It exited with this status.
    Exited(u8),
    /// It was stopped.
    Trapped(Trap),
}

impl Ending {
    /// The status that a shell would show: 128 plus the signal for a trap.
    pub fn status(&self) -> u8 {
        match self {
            Self::Exited(status) => *status,
            Self::Trapped(trap) => 128 + trap.fault.signal(),
        }
    }
}

/// Why a run cannot start.
#[derive(Debug, Error)]
pub enum StartError {
    /// The executable does not fit the machine.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// One of [`Options::directories`] cannot be opened.
    #[error("cannot open the directory '{}': {}", .0.display(), .1)]
    Directory(std::path::PathBuf, io::Error),
}

/// A chip that runs a program under Linux, with all the threads and processes that the program starts.
pub struct Machine {
    pub(crate) options: Options,
    pub(crate) processor: Processor,
    pub(crate) memory: Memory,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) network: Network,
    pub(crate) caches: Option<Caches>,
    /// The cycle from which each lock of the atomic operations is free.
    pub(crate) atomic_locks: Vec<u64>,
    pub(crate) scheduler: Scheduler,
    pub(crate) kernel: Kernel,
    pub(crate) threads: Table<Thread>,
    pub(crate) processes: Table<Process>,
    pub(crate) spaces: Table<Space>,
    pub(crate) programs: Vec<Program>,
    /// The time of the latest event. No tile is behind it.
    pub(crate) now: u64,
    /// The thread whose turn it is.
    pub(crate) current: u32,
    /// Picks among the legal interleavings.
    pub(crate) choices: fastrand::Rng,
    pub(crate) work: u64,
    pub(crate) watch: Watch,
    pub(crate) ending: Option<Ending>,
    pub(crate) before_terminal_output: TerminalHook,
}

/// A thread between two bundles.
pub struct ThreadState<'a> {
    /// Its id.
    pub id: u32,
    /// The address of its next bundle.
    pub program_counter: u32,
    /// r0 to r55, of which the last three are tp, sp and lr.
    pub registers: &'a [u32],
    /// The calls in progress, innermost first.
    pub calls: Vec<Call>,
}

impl Machine {
    /// Loads `executable` as the first process.
    pub fn new(executable: Executable, mut options: Options) -> Result<Self, StartError> {
        options.tiles = options.tiles.clamp(1, TILES);
        options.megahertz = options.megahertz.max(1);
        let processor = options.processor.unwrap_or(executable.processor);
        let mut machine = Self {
            processor,
            memory: Memory::new(options.max_memory.min(MEMORY_LIMIT)),
            tiles: std::iter::repeat_with(Tile::default).take(options.tiles).collect(),
            network: Network::new(options.tiles),
            caches: options.caches.then(|| Caches::new(processor, options.tiles)),
            atomic_locks: vec![0; atomics::LOCKS],
            scheduler: Scheduler::default(),
            kernel: Kernel::new(&options)?,
            threads: Table::new(),
            processes: Table::new(),
            spaces: Table::new(),
            programs: vec![Program::new(Rc::new(executable))],
            now: 0,
            current: 0,
            choices: fastrand::Rng::with_seed(options.seed),
            work: 0,
            watch: Watch::default(),
            ending: None,
            before_terminal_output: Box::new(|_| {}),
            options,
        };
        machine.tiles.iter_mut().for_each(|tile| tile.log.keeps_timeline = machine.options.record_timeline);
        machine.start_first_process()?;
        Ok(machine)
    }

    /// Has `hook` see what is about to be written to the host's terminal, so that a progress line can make way.
    pub fn watch_terminal(&mut self, hook: impl FnMut(&[u8]) + 'static) {
        self.before_terminal_output = Box::new(hook);
    }

    /// Runs until the first process ends.
    pub fn run(&mut self) -> Ending {
        loop {
            if let Some(ending) = self.advance() {
                return ending;
            }
        }
    }

    /// Runs for a moment of the host's time. The moments do not change what the program does.
    pub fn advance(&mut self) -> Option<Ending> {
        let enough = self.work + WORK_AT_ONCE;
        self.poll_host(false);
        while self.work < enough
            && self.watch.stopped.is_none()
            && self.watch.stepped.is_none()
            && self.next_event()
        {}
        self.ending.clone()
    }

    /// Runs one bundle of the thread that is furthest behind, and calls that thread's kernel as it needs.
    /// Gives neither a step nor an ending if all threads have waited for the host's input for a moment.
    pub fn step(&mut self) -> Result<Option<Step>, Ending> {
        self.watch.stepping = Some(Stepping::All);
        while self.watch.stepped.is_none() && self.next_event() {}
        self.watch.stepping = None;
        match (self.watch.stepped.take(), &self.ending) {
            (None, Some(ending)) => Err(ending.clone()),
            (step, _) => Ok(step),
        }
    }

    /// Handles the earliest event. Returns whether there may be another at once.
    fn next_event(&mut self) -> bool {
        if self.ending.is_some() {
            return false;
        }
        self.work += WORK_OF_AN_EVENT;
        let (turn, alarm) = (self.scheduler.next_turn(), self.scheduler.next_alarm());
        if self.network.next_step <= turn.min(alarm) && self.network.next_step != u64::MAX {
            self.step_network();
        } else if turn < alarm {
            self.take_turn();
        } else if turn == u64::MAX && self.poll_host(true) {
            return false;
        } else if alarm == u64::MAX {
            self.halt(Fault::Deadlock);
        } else if alarm > self.options.max_cycles {
            self.now = self.now.max(self.options.max_cycles);
            self.halt(Fault::OutOfCycles(self.now));
        } else if let Some((cycle, alarm)) = self.scheduler.alarms.pop_first() {
            self.now = self.now.max(cycle);
            match alarm {
                Alarm::Thread(id) => self.wake(id),
                Alarm::Timer { process, timer } => self.expire_timer(process, timer),
            }
        }
        true
    }

    /// Ends the run for a cause that is no one thread's.
    pub(crate) fn halt(&mut self, fault: Fault) {
        let threads = self.threads.iter().map(|(id, _)| self.backtrace(id)).collect();
        self.finish(Ending::Trapped(Trap { fault, threads }));
    }

    pub(crate) fn finish(&mut self, ending: Ending) {
        self.publish_all_stores();
        self.memory.flush_files();
        self.ending.get_or_insert(ending);
    }

    pub(crate) fn backtrace(&self, id: u32) -> Backtrace {
        let thread = &self.threads[id];
        let is_in_kernel = thread.call.is_some() || thread.atomic.is_some() || thread.has_just_called;
        let waits_for = match thread.state {
            State::Running => None,
            State::Ready => Some("a tile".to_owned()),
            State::Blocked(wait, _) => Some(self.describe_wait(thread, wait)),
        };
        Backtrace {
            thread: id,
            process: thread.process,
            tile: thread.tile.unwrap_or(0),
            waits_for,
            address: thread.core.program_counter - if is_in_kernel { BUNDLE_BYTES } else { 0 },
            callers: thread.core.calls.calls(thread.core.registers[SP]).map(|call| call.address).collect(),
            program: self.spaces[thread.space].program,
        }
    }

    /// The cycles since the start.
    pub fn cycles(&self) -> u64 {
        self.now
    }

    /// How many tiles have a thread to run.
    pub fn busy_tiles(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.thread.is_some()).count()
    }

    /// What the run has cost so far.
    pub fn totals(&self) -> Totals {
        Totals { cycles: self.now, counts: (0..self.tiles.len()).map(|tile| self.counts_on(tile)).sum() }
    }

    pub(crate) fn counts_on(&self, tile: usize) -> Counts {
        (0..self.programs.len())
            .flat_map(|program| self.bundle_counts(program, tile))
            .map(|(_, counts)| counts)
            .sum()
    }

    /// The registers and the true call stack of a thread that has not ended.
    pub fn thread_state(&self, id: u32) -> Option<ThreadState<'_>> {
        let core = &self.threads.get(id)?.core;
        let calls = core.calls.calls(core.registers[SP]).collect();
        Some(ThreadState {
            id,
            program_counter: core.program_counter,
            registers: &core.registers[..56],
            calls,
        })
    }

    /// Fills `bytes` with what a thread would load from `address`.
    ///
    /// # Panics
    /// If the thread has ended.
    pub fn read_memory(&mut self, thread: u32, address: u32, bytes: &mut [u8]) -> Result<(), Fault> {
        self.with_own_stores(thread, |view| view.read(address, bytes))
    }

    /// What the program has written to standard output and error, if [`Streams::Captured`] keeps that.
    pub fn take_output(&mut self) -> [Vec<u8>; 2] {
        std::mem::take(&mut self.kernel.captured)
    }

    /// Writes a message of the simulator's own where the program's standard error started.
    pub(crate) fn log(&mut self, message: &[u8]) {
        match self.options.streams {
            Streams::Captured { .. } => self.kernel.captured[1].extend(message),
            Streams::Host | Streams::HostOutput => {
                (self.before_terminal_output)(message);
                // If that is closed, there is nobody to tell.
                _ = io::stderr().write_all(message);
            }
        }
    }

    #[inline]
    pub(crate) fn thread(&self) -> &Thread {
        &self.threads[self.current]
    }

    #[inline]
    pub(crate) fn thread_mut(&mut self) -> &mut Thread {
        &mut self.threads[self.current]
    }

    #[inline]
    pub(crate) fn process(&self) -> &Process {
        &self.processes[self.thread().process]
    }

    pub(crate) fn process_mut(&mut self) -> &mut Process {
        &mut self.processes[self.threads[self.current].process]
    }

    /// The memory of the current thread.
    pub(crate) fn user(&mut self) -> View<'_> {
        self.view_of(self.thread().space)
    }

    pub(crate) fn view_of(&mut self, space: u32) -> View<'_> {
        View { space: &mut self.spaces[space].addresses, memory: &mut self.memory }
    }
}
