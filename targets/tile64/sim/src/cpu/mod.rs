//! The state of a thread's processor, and the loop that runs blocks on it.
//!
//! Straight runs of bundles are translated once into blocks of simple operations whose stalls are known in
//! advance. The loop does only what is quick, and stops for all else.

mod alu;
pub(crate) mod bus;
pub(crate) mod calls;
pub(crate) mod code_cache;
mod lanes;
pub(crate) mod translate;

use bus::{Bus, Miss, Unaligned};
use calls::CallStack;
use code_cache::{BLOCK_LIMIT, CodeCache};
use tile64_isa::{BUNDLE_BYTES, Register};
use translate::{Exit, Request};

use crate::memory::View;
use crate::profile::MISPREDICT_CYCLES;
use crate::trap::Fault;

pub(crate) const TP: usize = Register::TP.number() as usize;
pub(crate) const SP: usize = Register::SP.number() as usize;
pub(crate) const LR: usize = Register::LR.number() as usize;
/// No block takes longer than this, unless caches delay it.
pub(crate) const LONGEST_BLOCK_CYCLES: u64 = 2 * BLOCK_LIMIT as u64 + MISPREDICT_CYCLES;

/// A block, and how many of its operations have run.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub block: usize,
    pub done: usize,
}

/// Why the loop stopped.
pub(crate) enum Stop {
    /// The time is up, or the next block is not at hand.
    Paused,
    /// The operation at this position has not run.
    Missed(Miss, Position),
    SystemCall,
    RefetchCode,
}

pub(crate) struct Core {
    /// The 64 real registers, then scratch. A byte can index it without a bounds check.
    pub registers: [u32; 256],
    /// The next bundle, or after a fault the one that failed.
    pub program_counter: u32,
    /// The cycle in which the next bundle can issue at the earliest.
    pub clock: u64,
    /// The part of `clock` in which the thread was on no tile.
    absence: u64,
    /// The registers that the next bundle would have to wait for.
    late_writes: u64,
    pub calls: CallStack,
}

impl Core {
    pub fn new(registers: [u32; 256], program_counter: u32, calls: CallStack) -> Self {
        Self { registers, program_counter, clock: 0, absence: 0, late_writes: 0, calls }
    }

    /// The cycles that the thread has spent on a tile.
    pub fn busy_time(&self) -> u64 {
        self.clock - self.absence
    }

    /// Goes on at `clock`, after a time on no tile.
    pub fn resume(&mut self, clock: u64) {
        if clock > self.clock {
            self.absence += clock - self.clock;
            (self.clock, self.late_writes) = (clock, 0);
        }
    }

    /// Finishes the block at `position`, and runs more until the clock reaches `deadline`.
    #[inline(never)]
    pub fn run<B: Bus>(
        &mut self,
        position: Position,
        (code, tile): (&mut CodeCache, usize),
        mut bus: B,
        deadline: u64,
    ) -> Stop {
        let (blocks, operations, index) = (&code.blocks[..], &code.operations[..], &mut code.index);
        let tally = &mut code.tallies[tile];
        tally.uses.resize_with(blocks.len(), Default::default);
        let uses = &mut tally.uses[..blocks.len()];
        let Position { block: mut number, mut done } = position;
        let mut block = &blocks[number];
        let (mut clock, mut late_writes) = (self.clock, self.late_writes);
        let stop = 'blocks: loop {
            bus.fetch(block.start..block.end, clock, self.registers[SP]);
            let steps = &operations[block.operations.start as usize + done..block.operations.end as usize];
            let mut wait = |bus: &mut B, bundle: u8| {
                let stall = bus.take_stall();
                if stall != 0 {
                    clock += u64::from(stall);
                    let address = block.start + u32::from(bundle) * BUNDLE_BYTES;
                    *tally.delays.entry(address).or_default() += u64::from(stall);
                }
            };
            wait(&mut bus, 0);
            let mut remaining = steps.iter();
            while let Some(operation) = remaining.next() {
                match alu::execute(operation, &self.registers, &mut bus) {
                    Ok(result) => self.registers[usize::from(operation.destination)] = result,
                    Err(miss) => {
                        let done = block.operations.len() - remaining.len() - 1;
                        self.program_counter = block.start;
                        break 'blocks Stop::Missed(miss, Position { block: number, done });
                    }
                }
                wait(&mut bus, operation.bundle);
            }

            let control = self.registers[usize::from(block.control)];
            let (next, mispredicted) = match block.exit {
                Exit::Branch { target, predict_taken, test } if test.holds(control) => {
                    (target, !predict_taken)
                }
                Exit::Branch { predict_taken, .. } => (block.end, predict_taken),
                Exit::Jump { target, .. } => (target, false),
                Exit::Indirect { predicted, .. } => (control, !predicted),
                Exit::Next | Exit::System(_) => (block.end, false),
            };
            let first_stall = u64::from(block.first_reads & late_writes != 0);
            let used = &mut uses[number];
            used.entries += 1;
            used.first_stalls += first_stall;
            used.mispredicts += u64::from(mispredicted);
            clock += u64::from(block.cycles) + first_stall + MISPREDICT_CYCLES * u64::from(mispredicted);
            // The cycles lost to a misprediction give late results time to arrive.
            late_writes = if mispredicted { 0 } else { block.last_late_writes };
            self.program_counter = next;

            match block.exit {
                Exit::Jump { is_call: true, .. } | Exit::Indirect { is_call: true, .. } => {
                    self.calls.note_call(
                        block.end - BUNDLE_BYTES,
                        next,
                        &self.registers,
                        clock - self.absence,
                    );
                }
                Exit::Indirect { .. } => self.calls.note_jump(next, self.registers[SP], clock - self.absence),
                Exit::System(Request::SystemCall) => break Stop::SystemCall,
                Exit::System(Request::RefetchCode) => break Stop::RefetchCode,
                Exit::System(Request::ReadCycles { destination, shift }) => {
                    self.registers[usize::from(destination)] = ((clock - 1) >> shift) as u32;
                }
                _ => {}
            }
            if clock >= deadline {
                break Stop::Paused;
            }
            let Some(found) = index.plain_block(next, blocks) else { break Stop::Paused };
            ((number, block), done) = (found, 0);
        };
        (self.clock, self.late_writes) = (clock, late_writes);
        stop
    }

    /// Performs the access at `position`, which has the fault `misaligned`, unless it has to be indivisible.
    #[cold]
    pub fn emulate(
        &mut self,
        position: Position,
        code: &CodeCache,
        view: View<'_>,
        misaligned: Fault,
    ) -> Result<Position, Fault> {
        let operation =
            &code.operations[code.blocks[position.block].operations.start as usize + position.done];
        if operation.opcode == tile64_isa::Opcode::TNS {
            return Err(misaligned);
        }
        let mut bus = Unaligned { view, fault: None };
        let result = alu::execute(operation, &self.registers, &mut bus);
        self.registers[usize::from(operation.destination)] =
            result.map_err(|_| bus.fault.unwrap_or(misaligned))?;
        Ok(Position { done: position.done + 1, ..position })
    }

    /// Gives up a block whose operation at `position` faults, and counts the bundles before it.
    pub fn abandon(&mut self, position: Position, code: &mut CodeCache, tile: usize) {
        let block = &code.blocks[position.block];
        let completed = code.operations[block.operations.start as usize + position.done].bundle;
        let first_stall = block.first_reads & self.late_writes != 0;
        self.program_counter = block.start + u32::from(completed) * BUNDLE_BYTES;
        self.clock += code.count_partial_entry(position.block, completed, first_stall, tile);
        self.late_writes = 0;
    }
}
