//! The ways a program is stopped against its will.

use thiserror::Error;

const SIGILL: u8 = 4;
const SIGTRAP: u8 = 5;
const SIGABRT: u8 = 6;
const SIGBUS: u8 = 7;
const SIGSEGV: u8 = 11;
const SIGXCPU: u8 = 24;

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
    /// The word is no valid bundle, or one that a single tile in user mode cannot run.
    #[error("illegal bundle: {0}")]
    Illegal(&'static str),
    /// A `bpt` instruction.
    #[error("breakpoint")]
    Breakpoint,
    /// The program sent itself a signal, as `abort` does.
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
            Self::Misaligned(..) => SIGBUS,
            Self::Unmapped(..) | Self::Protected(..) => SIGSEGV,
            Self::Illegal(_) => SIGILL,
            Self::Breakpoint => SIGTRAP,
            Self::Signal(signal) => signal,
            Self::OutOfCycles(_) => SIGXCPU,
        }
    }
}

fn describe_signal(signal: u8) -> String {
    if signal == SIGABRT { "aborted".to_owned() } else { format!("killed by signal {signal}") }
}

/// A fault, and where the program was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    /// What went wrong.
    pub fault: Fault,
    /// The address of the bundle that did not complete.
    pub address: u32,
    /// The addresses of the calls in progress, innermost first.
    pub callers: Vec<u32>,
}
