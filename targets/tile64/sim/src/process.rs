//! Puts a tile, its memory and the operating system together.

use tile64_isa::BUNDLE_BYTES;

use crate::executable::{Executable, LoadError};
use crate::linux::{Console, Kernel};
use crate::memory::{Memory, PAGE_SIZE, Permissions};
use crate::profile::{Counts, Profile};
use crate::tile::Tile;
use crate::trap::{Fault, Trap};

const STACK_TOP: u32 = 0xc000_0000;
const STACK_BOTTOM: u32 = STACK_TOP - (64 << 20);
/// Leaves a gap under the stack, so that an overflow by a large frame still traps.
const HEAP_LIMIT: u32 = 0x8000_0000;
const ARGUMENT_BYTES_LIMIT: usize = 2 << 20;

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

/// A loaded program.
pub struct Process {
    tile: Tile,
    memory: Memory,
    kernel: Kernel,
}

impl Process {
    /// Loads `executable`. The first of `arguments` is the program's own name.
    pub fn new(executable: &Executable<'_>, arguments: &[impl AsRef<[u8]>]) -> Result<Self, LoadError> {
        let mut memory = Memory::new();
        let image_end = executable.segments.iter().map(|segment| segment.end).max().unwrap_or(0);
        if image_end > STACK_BOTTOM {
            return Err(LoadError("a segment lies over the stack"));
        }
        for segment in &executable.segments {
            memory.map(segment.start..segment.end, segment.permissions);
            memory.initialize(segment.start, segment.bytes).expect("the segment is mapped");
        }
        memory.map(
            STACK_BOTTOM..STACK_TOP,
            Permissions { write: true, execute: executable.has_executable_stack },
        );
        let (stack_pointer, stack) = initial_stack(arguments)?;
        memory.initialize(stack_pointer, &stack).expect("the stack is mapped");
        let kernel = Kernel::new(image_end.next_multiple_of(PAGE_SIZE), HEAP_LIMIT);
        Ok(Self { tile: Tile::new(executable.entry, stack_pointer), memory, kernel })
    }

    /// Runs to the end, or for `max_cycles` in all.
    pub fn run(&mut self, console: &mut dyn Console, max_cycles: u64) -> Ending {
        self.run_until(console, max_cycles).unwrap_or_else(|| self.out_of_cycles())
    }

    /// Runs one bundle, unless `max_cycles` have passed. Returns the ending if that was the last.
    pub fn step(&mut self, console: &mut dyn Console, max_cycles: u64) -> Option<Ending> {
        if self.tile.cycles >= max_cycles {
            return Some(self.out_of_cycles());
        }
        self.run_until(console, self.tile.cycles + 1)
    }

    fn run_until(&mut self, console: &mut dyn Console, deadline: u64) -> Option<Ending> {
        loop {
            match self.tile.run(&mut self.memory, deadline) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(fault) => return Some(self.trap(fault, self.tile.program_counter)),
            }
            match self.kernel.call(&mut self.tile.registers, &mut self.memory, console) {
                Ok(None) => {}
                Ok(Some(status)) => return Some(Ending::Exited(status)),
                Err(fault) => return Some(self.trap(fault, self.tile.program_counter - BUNDLE_BYTES)),
            }
        }
    }

    fn out_of_cycles(&self) -> Ending {
        self.trap(Fault::OutOfCycles(self.tile.cycles), self.tile.program_counter)
    }

    fn trap(&self, fault: Fault, address: u32) -> Ending {
        Ending::Trapped(Trap { fault, address, callers: self.tile.callers() })
    }

    /// The cycle in which the next bundle can issue at the earliest.
    pub fn cycles(&self) -> u64 {
        self.tile.cycles
    }

    /// The address of the next bundle.
    pub fn program_counter(&self) -> u32 {
        self.tile.program_counter
    }

    pub(crate) fn register(&self, number: u8) -> u32 {
        self.tile.registers[usize::from(number)]
    }

    /// What the run has cost so far.
    pub fn counts(&self) -> Counts {
        self.tile.code.counts().map(|(_, counts)| counts).sum()
    }

    /// What each bundle has cost so far.
    pub fn profile(&self) -> Profile {
        let mut profile = Profile::new();
        for (address, counts) in self.tile.code.counts().filter(|(_, counts)| counts.bundles > 0) {
            *profile.entry(address).or_default() += counts;
        }
        profile
    }
}

/// The first stack pointer and what lies above it: argc, argv, an empty environment, an empty
/// auxiliary vector, and the strings.
fn initial_stack(arguments: &[impl AsRef<[u8]>]) -> Result<(u32, Vec<u8>), LoadError> {
    let table_bytes = 4 * (arguments.len() + 5);
    let string_bytes: usize = arguments.iter().map(|argument| argument.as_ref().len() + 1).sum();
    if table_bytes + string_bytes > ARGUMENT_BYTES_LIMIT {
        return Err(LoadError("the arguments are too long"));
    }
    let stack_pointer = (STACK_TOP - (table_bytes + string_bytes) as u32) & !63;
    let mut stack = vec![0; table_bytes];
    stack[..4].copy_from_slice(&(arguments.len() as u32).to_le_bytes());
    for (index, argument) in arguments.iter().enumerate() {
        let address = stack_pointer + stack.len() as u32;
        stack[4 + 4 * index..][..4].copy_from_slice(&address.to_le_bytes());
        stack.extend(argument.as_ref());
        stack.push(0);
    }
    Ok((stack_pointer, stack))
}
