//! Keeps translated runs of bundles, and counts how each tile used them.
//!
//! No latency exceeds two cycles, so a bundle can only wait for the bundle just before it, and for one
//! cycle. The stalls inside a block are therefore constant, and only its first bundle needs a test at
//! run time. Counting entries, first stalls and mispredictions per block gives an exact profile.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;
use tile64_isa::BUNDLE_BYTES;

use super::translate::{Contact, Dialect, Exit, Operation, translate};
use crate::memory::{PAGE_BITS, View};
use crate::profile::Counts;
use crate::trap::Fault;

/// The most bundles in a block.
pub(crate) const BLOCK_LIMIT: usize = 64;
const RECENT_BLOCKS: usize = 8192;

/// What one bundle costs when it is reached from the bundle before it.
#[derive(Clone, Copy)]
struct BundleCost {
    stalls: bool,
    instructions: u8,
}

/// Consecutive bundles of which only the last may leave.
pub(crate) struct Block {
    pub start: u32,
    /// The address after the last bundle.
    pub end: u32,
    pub operations: Range<u32>,
    pub exit: Exit,
    /// The register that the exit reads.
    pub control: u8,
    /// Bundles and inner stalls.
    pub cycles: u32,
    /// The registers that the first bundle waits for.
    pub first_reads: u64,
    /// The late results of the last bundle.
    pub last_late_writes: u64,
    /// A bundle that has one is alone in its block.
    pub contact: Option<Contact>,
    pub is_breakpoint: bool,
    first_cost: u32,
}

/// How one tile used one block.
#[derive(Clone, Copy, Default)]
pub(crate) struct Use {
    pub entries: u64,
    pub first_stalls: u64,
    pub mispredicts: u64,
}

/// What one tile has done with the code.
#[derive(Default)]
pub(crate) struct Tally {
    /// By block. It may be too short.
    pub uses: Vec<Use>,
    /// The stalls that are not for a register, by bundle.
    pub delays: FxHashMap<u32, u64>,
    /// The counts of blocks that are gone or were cut short, by bundle.
    settled: FxHashMap<u32, Counts>,
}

/// Finds blocks by their start.
pub(crate) struct BlockIndex {
    /// The flag marks the blocks that are limited to one bundle.
    by_start: FxHashMap<(u32, bool), u32>,
    /// A direct-mapped guess at the plain blocks, to be checked against the block.
    recent: Box<[u32; RECENT_BLOCKS]>,
}

impl BlockIndex {
    fn new() -> Self {
        Self { by_start: FxHashMap::default(), recent: Box::new([u32::MAX; RECENT_BLOCKS]) }
    }

    /// The longest block at `address` and its number, if it is translated and needs no special care.
    #[inline(always)]
    pub fn plain_block<'a>(&mut self, address: u32, blocks: &'a [Block]) -> Option<(usize, &'a Block)> {
        let slot = (address / BUNDLE_BYTES) as usize % RECENT_BLOCKS;
        let guess = self.recent[slot] as usize;
        match blocks.get(guess) {
            Some(block) if block.start == address => Some((guess, block)),
            _ => self.remember(slot, address, blocks),
        }
    }

    #[cold]
    #[inline(never)]
    fn remember<'a>(&mut self, slot: usize, address: u32, blocks: &'a [Block]) -> Option<(usize, &'a Block)> {
        let number = *self.by_start.get(&(address, false))?;
        let block = &blocks[number as usize];
        (block.contact.is_none() && !block.is_breakpoint).then(|| {
            self.recent[slot] = number;
            (number as usize, block)
        })
    }
}

pub(crate) struct CodeCache {
    pub blocks: Vec<Block>,
    pub operations: Vec<Operation>,
    pub index: BlockIndex,
    /// By tile.
    pub tallies: Vec<Tally>,
    /// A change takes effect at the next [`Self::clear`].
    pub dialect: Dialect,
    /// Whether the program could have changed the code behind a block.
    pub has_writable_code: bool,
    costs: Vec<BundleCost>,
}

impl CodeCache {
    pub fn new(dialect: Dialect, tiles: usize) -> Self {
        Self {
            blocks: Vec::new(),
            operations: Vec::new(),
            index: BlockIndex::new(),
            tallies: std::iter::repeat_with(Tally::default).take(tiles).collect(),
            dialect,
            has_writable_code: false,
            costs: Vec::new(),
        }
    }

    /// The number of the longest block at `start`, or of one that holds a `single` bundle.
    #[inline]
    pub fn block_at(
        &mut self,
        (start, single): (u32, bool),
        memory: &mut View<'_>,
        breakpoints: Option<&BTreeSet<u32>>,
    ) -> Result<usize, Fault> {
        if let Some(&number) = self.index.by_start.get(&(start, single)) {
            return Ok(number as usize);
        }
        let is_breakpoint = |address| breakpoints.is_some_and(|all| all.contains(&address));
        let block = self.build(start, if single { 1 } else { BLOCK_LIMIT }, memory, &is_breakpoint)?;
        let mut pages = memory.space.mapped(start >> PAGE_BITS..((block.end - 1) >> PAGE_BITS) + 1);
        self.has_writable_code |= pages.any(|page| page.protection.write || page.source.is_some());
        self.index.by_start.insert((start, single), self.blocks.len() as u32);
        self.blocks.push(block);
        Ok(self.blocks.len() - 1)
    }

    #[inline(never)]
    fn build(
        &mut self,
        start: u32,
        limit: usize,
        memory: &mut View<'_>,
        is_breakpoint: &dyn Fn(u32) -> bool,
    ) -> Result<Block, Fault> {
        let first_operation = self.operations.len() as u32;
        let mut block = Block {
            start,
            end: start,
            operations: first_operation..first_operation,
            exit: Exit::Next,
            control: 0,
            cycles: 0,
            first_reads: 0,
            last_late_writes: 0,
            contact: None,
            is_breakpoint: is_breakpoint(start),
            first_cost: self.costs.len() as u32,
        };
        for position in 0..limit as u8 {
            let bundle =
                match memory.fetch(block.end).and_then(|word| translate(word, block.end, self.dialect)) {
                    Ok(bundle) => bundle,
                    Err(fault) if position == 0 => return Err(fault),
                    // The bad bundle starts a block of its own, and faults if it is ever reached.
                    Err(_) => break,
                };
            let contact = Some(bundle.contact).filter(|contact| *contact != Contact::default());
            if position == 0 {
                (block.first_reads, block.contact) = (bundle.reads, contact);
            } else if contact.is_some() || is_breakpoint(block.end) {
                break;
            }
            let stalls = bundle.reads & block.last_late_writes != 0;
            self.costs.push(BundleCost { stalls, instructions: bundle.instructions });
            self.operations
                .extend(bundle.operations.iter().map(|&step| Operation { bundle: position, ..step }));
            block.cycles += 1 + u32::from(stalls);
            block.end += BUNDLE_BYTES;
            block.last_late_writes = bundle.late_writes;
            (block.exit, block.control) = (bundle.exit, bundle.control);
            if bundle.exit != Exit::Next || contact.is_some() {
                break;
            }
        }
        block.operations.end = self.operations.len() as u32;
        Ok(block)
    }

    /// Counts an entry to a block that faulted after `completed` bundles, and returns its cycles.
    pub fn count_partial_entry(
        &mut self,
        number: usize,
        completed: u8,
        first_stall: bool,
        tile: usize,
    ) -> u64 {
        let once = Use { entries: 1, first_stalls: first_stall.into(), mispredicts: 0 };
        let bundles: Vec<_> = self.counts_of(&self.blocks[number], once).take(completed.into()).collect();
        for &(address, counts) in &bundles {
            *self.tallies[tile].settled.entry(address).or_default() += counts;
        }
        bundles.iter().map(|(_, counts)| counts.cycles()).sum()
    }

    /// Forgets the translations, and keeps their counts.
    pub fn clear(&mut self) {
        for tile in 0..self.tallies.len() {
            let mut settled = FxHashMap::<u32, Counts>::default();
            self.counts(tile).for_each(|(address, counts)| *settled.entry(address).or_default() += counts);
            self.tallies[tile] = Tally { settled, ..Tally::default() };
        }
        *self = Self { tallies: std::mem::take(&mut self.tallies), ..Self::new(self.dialect, 0) };
    }

    /// What each bundle has cost on `tile` so far. An address may come more than once.
    pub fn counts(&self, tile: usize) -> impl Iterator<Item = (u32, Counts)> {
        let tally = &self.tallies[tile];
        let used = self.blocks.iter().zip(&tally.uses).filter(|(_, used)| used.entries > 0);
        let delays =
            tally.delays.iter().map(|(&address, &stalls)| (address, Counts { stalls, ..Counts::default() }));
        used.flat_map(|(block, &used)| self.counts_of(block, used))
            .chain(tally.settled.iter().map(|(&address, &counts)| (address, counts)))
            .chain(delays)
    }

    fn counts_of(&self, block: &Block, used: Use) -> impl Iterator<Item = (u32, Counts)> {
        let addresses = (block.start..block.end).step_by(BUNDLE_BYTES as usize);
        addresses.zip(&self.costs[block.first_cost as usize..]).map(move |(address, cost)| {
            let inner_stalls = used.entries * u64::from(cost.stalls);
            let counts = Counts {
                bundles: used.entries,
                instructions: used.entries * u64::from(cost.instructions),
                stalls: if address == block.start { used.first_stalls } else { inner_stalls },
                mispredicts: if address + BUNDLE_BYTES == block.end { used.mispredicts } else { 0 },
            };
            (address, counts)
        })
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
