//! Keeps translated runs of bundles, and counts how each was used.
//!
//! No latency exceeds two cycles, so a bundle can only wait for the bundle just before it, and for one
//! cycle. The stalls inside a block are therefore constant, and only its first bundle needs a test at
//! run time. Counting entries, first stalls and mispredictions per block gives an exact profile.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tile64_isa::BUNDLE_BYTES;

use crate::memory::Memory;
use crate::profile::Counts;
use crate::translate::{Exit, Operation, translate};
use crate::trap::Fault;

/// The most bundles in a block.
pub(crate) const BLOCK_LIMIT: usize = 64;
const RECENT_BLOCKS: usize = 4096;

/// What one bundle costs when it is reached from the bundle before it.
#[derive(Clone, Copy)]
struct BundleCost {
    stalls: bool,
    instructions: u8,
}

/// Consecutive bundles of which only the last may leave.
#[derive(Clone)]
pub(crate) struct Block {
    pub start: u32,
    /// The address after the last bundle.
    pub end: u32,
    pub operations: Range<u32>,
    pub exit: Exit,
    /// Bundles and inner stalls.
    pub cycles: u32,
    /// The registers that the first bundle waits for.
    pub first_reads: u64,
    /// The late results of the last bundle.
    pub last_late_writes: u64,
    pub entries: u64,
    pub first_stalls: u64,
    pub mispredicts: u64,
    first_cost: u32,
}

pub(crate) struct CodeCache {
    pub blocks: Vec<Block>,
    pub operations: Vec<Operation>,
    costs: Vec<BundleCost>,
    /// Blocks by their start, and by whether they are limited to one bundle.
    by_start: FxHashMap<(u32, bool), u32>,
    /// A direct-mapped guess at `by_start`, to be checked against the block.
    recent: Box<[u32; RECENT_BLOCKS]>,
    has_writable_code: bool,
    /// The counts of blocks that are gone, by bundle address.
    retired: FxHashMap<u32, Counts>,
}

impl CodeCache {
    pub fn new() -> Self {
        Self {
            blocks: Vec::new(),
            operations: Vec::new(),
            costs: Vec::new(),
            by_start: FxHashMap::default(),
            recent: Box::new([u32::MAX; RECENT_BLOCKS]),
            has_writable_code: false,
            retired: FxHashMap::default(),
        }
    }

    /// The index of the longest block that starts at `address`.
    #[inline(always)]
    pub fn block_at(&mut self, address: u32, memory: &mut Memory) -> Result<usize, Fault> {
        let slot = (address / BUNDLE_BYTES) as usize % RECENT_BLOCKS;
        if self.blocks.get(self.recent[slot] as usize).is_none_or(|block| block.start != address) {
            self.recent[slot] = self.find(address, false, memory)?;
        }
        Ok(self.recent[slot] as usize)
    }

    /// The index of a block that holds just the bundle at `address`.
    pub fn bundle_at(&mut self, address: u32, memory: &mut Memory) -> Result<usize, Fault> {
        self.find(address, true, memory).map(|index| index as usize)
    }

    #[inline(never)]
    fn find(&mut self, start: u32, single: bool, memory: &mut Memory) -> Result<u32, Fault> {
        if let Some(&index) = self.by_start.get(&(start, single)) {
            return Ok(index);
        }
        let block = self.build(start, if single { 1 } else { BLOCK_LIMIT }, memory)?;
        self.has_writable_code |= memory.permissions(start).is_some_and(|allowed| allowed.write);
        let index = self.blocks.len() as u32;
        self.blocks.push(block);
        self.by_start.insert((start, single), index);
        Ok(index)
    }

    fn build(&mut self, start: u32, limit: usize, memory: &mut Memory) -> Result<Block, Fault> {
        let first_operation = self.operations.len() as u32;
        let mut block = Block {
            start,
            end: start,
            operations: first_operation..first_operation,
            exit: Exit::Next,
            cycles: 0,
            first_reads: 0,
            last_late_writes: 0,
            entries: 0,
            first_stalls: 0,
            mispredicts: 0,
            first_cost: self.costs.len() as u32,
        };
        for position in 0..limit as u8 {
            let bundle = match memory.fetch(block.end).and_then(|word| translate(word, block.end)) {
                Ok(bundle) => bundle,
                Err(fault) if position == 0 => return Err(fault),
                // The bad bundle starts a block of its own, and faults if it is ever reached.
                Err(_) => break,
            };
            if position == 0 {
                block.first_reads = bundle.reads;
            }
            let stalls = bundle.reads & block.last_late_writes != 0;
            self.costs.push(BundleCost { stalls, instructions: bundle.instructions });
            self.operations
                .extend(bundle.operations.iter().map(|&step| Operation { bundle: position, ..step }));
            block.cycles += 1 + u32::from(stalls);
            block.end += BUNDLE_BYTES;
            block.last_late_writes = bundle.late_writes;
            block.exit = bundle.exit;
            if bundle.exit != Exit::Next {
                break;
            }
        }
        block.operations.end = self.operations.len() as u32;
        Ok(block)
    }

    /// Counts an entry to a block that faulted after `completed` bundles.
    #[cold]
    pub fn count_partial_entry(&mut self, index: usize, completed: u8, first_stall: bool) {
        let block = &self.blocks[index];
        let end = block.start + u32::from(completed) * BUNDLE_BYTES;
        let prefix =
            Block { end, entries: 1, first_stalls: first_stall.into(), mispredicts: 0, ..block.clone() };
        self.blocks.push(prefix);
    }

    /// Forgets the translations, if the program could have changed the code behind any of them.
    pub fn invalidate(&mut self) {
        if self.has_writable_code {
            let mut retired = std::mem::take(&mut self.retired);
            for (address, counts) in self.counts() {
                *retired.entry(address).or_default() += counts;
            }
            *self = Self { retired, ..Self::new() };
        }
    }

    /// What each bundle has cost so far. An address may come more than once.
    pub fn counts(&self) -> impl Iterator<Item = (u32, Counts)> {
        let live = self.blocks.iter().flat_map(|block| {
            let addresses = (block.start..block.end).step_by(BUNDLE_BYTES as usize);
            addresses.zip(&self.costs[block.first_cost as usize..]).map(move |(address, cost)| {
                let inner_stalls = block.entries * u64::from(cost.stalls);
                let counts = Counts {
                    bundles: block.entries,
                    instructions: block.entries * u64::from(cost.instructions),
                    stalls: if address == block.start { block.first_stalls } else { inner_stalls },
                    mispredicts: if address + BUNDLE_BYTES == block.end { block.mispredicts } else { 0 },
                };
                (address, counts)
            })
        });
        live.chain(self.retired.iter().map(|(&address, &counts)| (address, counts)))
    }
}

#[cfg(test)]
mod tests {
    use tile64_isa::Opcode;

    #[test]
    fn no_result_takes_more_than_two_cycles() {
        assert_eq!(Opcode::ALL.iter().map(|opcode| opcode.info().latency).max(), Some(2));
    }
}
