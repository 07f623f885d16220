//! The Linux system calls of a program that has standard streams and a heap, but no files.

use std::io::{self, Read, Write};
use std::ops::Range;

use crate::memory::{Memory, PAGE_SIZE, Permissions};
use crate::trap::{Access, Fault};

const READ: i32 = 63;
const WRITE: i32 = 64;
const EXIT: i32 = 93;
const EXIT_GROUP: i32 = 94;
const KILL: i32 = 129;
const GETPID: i32 = 172;
const BRK: i32 = 214;
const COMPARE_EXCHANGE: i32 = -1;
const ATOMIC_UPDATE: i32 = -2;
const COMPARE_EXCHANGE_64: i32 = -3;

const EIO: u32 = 5;
const EBADF: u32 = 9;
const EFAULT: u32 = 14;
const EINVAL: u32 = 22;
const ENOSYS: u32 = 38;
const SIGPIPE: u8 = 13;
const LAST_SIGNAL: u32 = 64;

/// The standard streams of a simulated program.
pub trait Console {
    /// Reads standard input.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize>;
    /// Writes all of `bytes` to standard output, or to standard error.
    fn write(&mut self, to_stderr: bool, bytes: &[u8]) -> io::Result<()>;
}

/// The streams of the simulator itself.
pub struct HostConsole;

impl Console for HostConsole {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }

    fn write(&mut self, to_stderr: bool, bytes: &[u8]) -> io::Result<()> {
        if to_stderr {
            return io::stderr().write_all(bytes);
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(bytes).and_then(|()| stdout.flush())
    }
}

/// Streams in memory.
#[derive(Clone, Debug, Default)]
pub struct Captured {
    /// What the program will read.
    pub stdin: io::Cursor<Vec<u8>>,
    /// What it wrote to standard output.
    pub stdout: Vec<u8>,
    /// What it wrote to standard error.
    pub stderr: Vec<u8>,
}

impl Captured {
    /// Past this many bytes a stream is full, so that a runaway program cannot exhaust the host.
    const LIMIT: usize = 256 << 20;
}

impl Console for Captured {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stdin.read(buffer)
    }

    fn write(&mut self, to_stderr: bool, bytes: &[u8]) -> io::Result<()> {
        let stream = if to_stderr { &mut self.stderr } else { &mut self.stdout };
        if stream.len() > Self::LIMIT {
            return Err(io::ErrorKind::StorageFull.into());
        }
        stream.write_all(bytes)
    }
}

/// What the operating system knows of the process.
pub(crate) struct Kernel {
    heap: Range<u32>,
    heap_limit: u32,
}

impl Kernel {
    pub fn new(heap_start: u32, heap_limit: u32) -> Self {
        Self { heap: heap_start..heap_start, heap_limit }
    }

    /// Serves the call that `registers` describe. Returns the status if the program exits.
    pub fn call(
        &mut self,
        registers: &mut [u32],
        memory: &mut Memory,
        console: &mut dyn Console,
    ) -> Result<Option<u8>, Fault> {
        let (first, second, third) = (registers[0], registers[1], registers[2]);
        let result = match registers[10] as i32 {
            EXIT | EXIT_GROUP => return Ok(Some(first as u8)),
            number @ COMPARE_EXCHANGE_64..=COMPARE_EXCHANGE => {
                return atomic(number, registers, memory).map(|()| None);
            }
            READ if first == 0 => read(memory, console, second, third),
            WRITE if matches!(first, 1 | 2) => write(memory, console, first == 2, second, third)?,
            READ | WRITE => Err(EBADF),
            KILL if second == 0 => Ok(0),
            KILL if second <= LAST_SIGNAL => return Err(Fault::Signal(second as u8)),
            KILL => Err(EINVAL),
            GETPID => Ok(1),
            BRK => Ok(self.move_break(first, memory)),
            _ => Err(ENOSYS),
        };
        (registers[0], registers[1]) =
            result.map_or_else(|error| (error.wrapping_neg(), error), |value| (value, 0));
        Ok(None)
    }

    fn move_break(&mut self, end: u32, memory: &mut Memory) -> u32 {
        if (self.heap.start..=self.heap_limit).contains(&end) {
            if end > self.heap.end {
                memory.map(self.heap.start..end, Permissions { write: true, execute: false });
            }
            self.heap.end = end;
        }
        self.heap.end
    }
}

/// A short read is allowed, so one page is enough.
fn read(memory: &mut Memory, console: &mut dyn Console, address: u32, length: u32) -> Result<u32, u32> {
    if length == 0 {
        return Ok(0);
    }
    let buffer = memory.span(Access::Store, address, length.min(PAGE_SIZE)).map_err(|_| EFAULT)?;
    console.read(buffer).map(|count| count as u32).map_err(|_| EIO)
}

fn write(
    memory: &mut Memory,
    console: &mut dyn Console,
    to_stderr: bool,
    address: u32,
    length: u32,
) -> Result<Result<u32, u32>, Fault> {
    let mut written = 0;
    while written < length {
        let Ok(bytes) = memory.span(Access::Load, address.wrapping_add(written), length - written) else {
            return Ok(if written == 0 { Err(EFAULT) } else { Ok(written) });
        };
        match console.write(to_stderr, bytes) {
            Ok(()) => written += bytes.len() as u32,
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Err(Fault::Signal(SIGPIPE)),
            Err(_) => return Ok(Err(EIO)),
        }
    }
    Ok(Ok(written))
}

fn atomic(number: i32, registers: &mut [u32], memory: &mut Memory) -> Result<(), Fault> {
    let address = registers[0];
    if number == COMPARE_EXCHANGE_64 {
        let pair = |low: usize| u64::from(registers[low]) | u64::from(registers[low + 1]) << 32;
        let old = u64::from_le_bytes(memory.load(address)?);
        if old == pair(2) {
            memory.store(address, pair(4).to_le_bytes())?;
        }
        (registers[0], registers[1]) = (old as u32, (old >> 32) as u32);
    } else {
        let old = u32::from_le_bytes(memory.load(address)?);
        if number == ATOMIC_UPDATE {
            memory.store(address, (old & registers[1]).wrapping_add(registers[2]).to_le_bytes())?;
        } else if old == registers[1] {
            memory.store(address, registers[2].to_le_bytes())?;
        }
        registers[0] = old;
    }
    // The real kernel may change these, so code that keeps a value in one should fail here too.
    registers[20..30].fill(0xdead_beef);
    Ok(())
}
