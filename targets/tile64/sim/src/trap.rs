//! The ways a program is stopped against its will.

use thiserror::Error;

use crate::linux::signal::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGINT, SIGKILL, SIGSEGV, SIGTRAP, SIGXCPU};

/// What a program wanted from memory.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Access {
    /// To read data.
    #[error("load from")]
    Load,
    /// To write data.
    #[error("store to")]
    Store,
    /// To run a bundle.
    #[error("jump to")]
    Fetch,
}

/// Why a bundle could not run.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Fault {
    /// The address is not a multiple of the size of the access.
    #[error("{0} misaligned address {1:#010x}")]
    Misaligned(Access, u32),
    /// Nothing is mapped at the address.
    #[error("{0} unmapped address {1:#010x}")]
    Unmapped(Access, u32),
    /// The page does not allow this kind of access.
    #[error("{0} protected address {1:#010x}")]
    Protected(Access, u32),
    /// The page is mapped from a file that does not reach it.
    #[error("{0} address {1:#010x}, past the end of its file")]
    BeyondFile(Access, u32),
    /// The stack has grown out of its mapping.
    #[error("stack overflow: {0} address {1:#010x}")]
    StackOverflow(Access, u32),
    /// A division helper was given a divisor of zero.
    #[error("division by zero")]
    DivisionByZero,
    /// The processes together have touched all the memory that they may.
    #[error("out of memory: the limit is {0} MiB")]
    OutOfMemory(u32),
    /// Every thread waits, and nothing is left that could wake one.
    #[error("deadlock")]
    Deadlock,
    /// The word is no valid bundle, or one that this thread may not run.
    #[error("illegal bundle: {0}")]
    Illegal(&'static str),
    /// A `bpt` instruction.
    #[error("breakpoint")]
    Breakpoint,
    /// A signal that the program does not handle, such as the one that `abort` sends.
    #[error("{}", describe_signal(*.0))]
    Signal(u8),
    /// The run used all the cycles it was given.
    #[error("still running after {0} cycles")]
    OutOfCycles(u64),
}

impl Fault {
    /// The signal that Linux would send.
    pub fn signal(self) -> u8 {
        match self {
            Self::Misaligned(..) | Self::BeyondFile(..) => SIGBUS,
            Self::Unmapped(..) | Self::Protected(..) | Self::StackOverflow(..) => SIGSEGV,
            Self::DivisionByZero => SIGFPE,
            Self::OutOfMemory(_) | Self::Deadlock => SIGKILL,
            Self::Illegal(_) => SIGILL,
            Self::Breakpoint => SIGTRAP,
            Self::Signal(signal) => signal,
            Self::OutOfCycles(_) => SIGXCPU,
        }
    }
}

fn describe_signal(signal: u8) -> String {
    match signal {
        SIGABRT => "aborted".to_owned(),
        SIGINT => "interrupted".to_owned(),
        _ => format!("killed by signal {signal}"),
    }
}

/// A fault, and where the program was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    /// What went wrong.
    pub fault: Fault,
    /// The thread at fault, or every thread if the cause is not one thread's.
    pub threads: Vec<Backtrace>,
}

/// Where a thread is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backtrace {
    /// The thread's id.
    pub thread: u32,
    /// The id of its process.
    pub process: u32,
    /// The tile that it runs on, or ran on last.
    pub tile: usize,
    /// What it waits for, if it does.
    pub waits_for: Option<String>,
    /// The address of the bundle that did not complete.
    pub address: u32,
    /// The addresses of the calls in progress, innermost first.
    pub callers: Vec<u32>,
    pub(crate) program: usize,
}
