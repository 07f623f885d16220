//! One core: its registers, its clock, and the loop that runs blocks.

use tile64_isa::{BUNDLE_BYTES, Register};

use crate::alu;
use crate::code_cache::{BLOCK_LIMIT, CodeCache};
use crate::memory::Memory;
use crate::profile::MISPREDICT_CYCLES;
use crate::translate::{CONTROL, Exit, Request};
use crate::trap::Fault;

/// No block takes longer than this.
const LONGEST_BLOCK_CYCLES: u64 = 2 * BLOCK_LIMIT as u64 + MISPREDICT_CYCLES;

/// A call that has not returned.
#[derive(Clone, Copy)]
struct Call {
    address: u32,
    stack_pointer: u32,
}

pub(crate) struct Tile {
    /// The 64 real registers, then scratch. A byte can index it without a bounds check.
    pub registers: [u32; 256],
    /// The next bundle, or after a fault the one that failed.
    pub program_counter: u32,
    pub cycles: u64,
    pub code: CodeCache,
    /// The registers that the next bundle would have to wait for.
    late_writes: u64,
    /// Kept for backtraces, which so need no help from the program's frames.
    calls: Vec<Call>,
}

impl Tile {
    pub fn new(entry: u32, stack_pointer: u32) -> Self {
        let mut registers = [0; 256];
        registers[usize::from(Register::SP.number())] = stack_pointer;
        Self {
            registers,
            program_counter: entry,
            cycles: 0,
            code: CodeCache::new(),
            late_writes: 0,
            calls: vec![],
        }
    }

    /// Runs until a system call, which gives `true`, or until the clock reaches `deadline`.
    pub fn run(&mut self, memory: &mut Memory, deadline: u64) -> Result<bool, Fault> {
        let last_whole_block = deadline.saturating_sub(LONGEST_BLOCK_CYCLES);
        while self.cycles < deadline {
            let index = if self.cycles < last_whole_block {
                self.code.block_at(self.program_counter, memory)?
            } else {
                self.code.bundle_at(self.program_counter, memory)?
            };
            match self.run_block(index, memory)? {
                None => {}
                Some(Request::SystemCall) => return Ok(true),
                Some(Request::RefetchCode) => self.code.invalidate(),
                Some(Request::ReadCycles { destination, shift }) => {
                    self.registers[usize::from(destination)] = ((self.cycles - 1) >> shift) as u32;
                }
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn run_block(&mut self, index: usize, memory: &mut Memory) -> Result<Option<Request>, Fault> {
        let block = &mut self.code.blocks[index];
        let first_stall = block.first_reads & self.late_writes != 0;
        for operation in &self.code.operations[block.operations.start as usize..block.operations.end as usize]
        {
            match alu::execute(operation, &self.registers, memory) {
                Ok(result) => self.registers[usize::from(operation.destination)] = result,
                Err(fault) => {
                    self.program_counter += u32::from(operation.bundle) * BUNDLE_BYTES;
                    self.code.count_partial_entry(index, operation.bundle, first_stall);
                    return Err(fault);
                }
            }
        }

        let control = self.registers[usize::from(CONTROL)];
        let (next, mispredicted) = match block.exit {
            Exit::Branch { target, predict_taken } if control != 0 => (target, !predict_taken),
            Exit::Branch { predict_taken, .. } => (block.end, predict_taken),
            Exit::Jump { target, .. } => (target, false),
            Exit::Indirect { predicted, .. } => (control, !predicted),
            Exit::Next | Exit::System(_) => (block.end, false),
        };
        block.entries += 1;
        block.first_stalls += u64::from(first_stall);
        block.mispredicts += u64::from(mispredicted);
        self.cycles +=
            u64::from(block.cycles) + u64::from(first_stall) + MISPREDICT_CYCLES * u64::from(mispredicted);
        // The cycles lost to a misprediction give late results time to arrive.
        self.late_writes = if mispredicted { 0 } else { block.last_late_writes };
        self.program_counter = next;

        match block.exit {
            Exit::Jump { is_call: true, .. } | Exit::Indirect { is_call: true, .. } => {
                let address = block.end - BUNDLE_BYTES;
                self.note_call(address);
            }
            Exit::Indirect { .. } => self.note_return(next),
            Exit::System(request) => return Ok(Some(request)),
            _ => {}
        }
        Ok(None)
    }

    fn stack_pointer(&self) -> u32 {
        self.registers[usize::from(Register::SP.number())]
    }

    fn note_call(&mut self, address: u32) {
        // A function that calls has a frame, so calls made from this depth or below are over: a
        // `longjmp` left them. That also bounds the list by the size of the stack.
        let stack_pointer = self.stack_pointer();
        while self.calls.pop_if(|call| call.stack_pointer <= stack_pointer).is_some() {}
        self.calls.push(Call { address, stack_pointer });
    }

    fn note_return(&mut self, target: u32) {
        self.calls.pop_if(|call| call.address + BUNDLE_BYTES == target);
    }

    /// The addresses of the calls in progress, innermost first.
    pub fn callers(&self) -> Vec<u32> {
        let live = self.calls.iter().rev().filter(|call| call.stack_pointer >= self.stack_pointer());
        live.map(|call| call.address).collect()
    }
}
