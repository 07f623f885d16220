//! The time that caches and memory take. Only tags are kept: the data is always in memory.

use std::ops::Range;

use super::mesh;
use super::store_buffer::Buffered;
use crate::cpu::bus::{Bus, Miss};
use crate::memory::{PAGE_BITS, PAGE_SIZE};
use crate::options::Processor;
use crate::trap::Access;

const KIB: usize = 1024;
const LINE_BYTES: usize = 64;
const DATA_LINE_BYTES: usize = 16;

// The cycles from the issue of a load to its result.
const FIRST_LEVEL_HIT: u32 = 2;
const SECOND_LEVEL_HIT: u32 = 8;
const REMOTE_HIT: u32 = 38;
const PER_HOP: u32 = 2;
const MEMORY: u32 = 80;
/// The cycles to lock, change and unlock a word that is homed on the same tile, and on another.
const LOCKED_UPDATE: (u32, u32) = (41, 125);

const EMPTY: u32 = u32::MAX;

/// Line numbers by set, the most recently used first.
struct Tags {
    lines: Vec<u32>,
    ways: usize,
}

impl Tags {
    fn new(bytes: usize, line_bytes: usize, ways: usize) -> Self {
        Self { lines: vec![EMPTY; bytes / line_bytes], ways }
    }

    #[inline(always)]
    fn set(&mut self, line: usize) -> &mut [u32] {
        let first = (line * self.ways) & (self.lines.len() - 1);
        &mut self.lines[first..first + self.ways]
    }

    /// Whether `line` was there. It is afterwards.
    #[inline(always)]
    fn touch(&mut self, line: usize) -> bool {
        let mut displaced = line as u32;
        for tag in self.set(line) {
            displaced = std::mem::replace(tag, displaced);
            if displaced == line as u32 {
                return true;
            }
        }
        false
    }

    fn remove(&mut self, line: usize) {
        let set = self.set(line);
        if let Some(way) = set.iter().position(|&tag| tag == line as u32) {
            set[way] = EMPTY;
            set[way..].rotate_left(1);
        }
    }
}

/// Where the accesses of a tile were served.
#[derive(Clone, Copy, Default)]
pub(crate) struct Misses {
    pub instruction: u64,
    pub data: u64,
    /// Requests that went to another tile, and those that came from one.
    pub remote: u64,
    pub served: u64,
    pub memory: u64,
}

struct TileCaches {
    instructions: Tags,
    data: Tags,
    second_level: Tags,
    /// The cycle by which the tile's stores will all have reached their homes.
    stores_done: u64,
    misses: Misses,
}

#[derive(Clone, Copy, PartialEq)]
enum Home {
    /// Nothing has stored to the page.
    Undecided,
    Tile(u8),
    Hashed,
}

pub(crate) struct Caches {
    processor: Processor,
    tiles: Vec<TileCaches>,
    /// By frame.
    homes: Vec<Home>,
    /// For each line, the tiles that may have a copy.
    holders: Vec<u64>,
}

impl Caches {
    pub fn new(processor: Processor, tiles: usize) -> Self {
        let (instruction_bytes, ways) =
            if processor == Processor::Tile64 { (8 * KIB, 2) } else { (16 * KIB, 4) };
        let tile = || TileCaches {
            instructions: Tags::new(instruction_bytes, LINE_BYTES, 1),
            data: Tags::new(8 * KIB, DATA_LINE_BYTES, 2),
            second_level: Tags::new(64 * KIB, LINE_BYTES, ways),
            stores_done: 0,
            misses: Misses::default(),
        };
        Self {
            processor,
            tiles: std::iter::repeat_with(tile).take(tiles).collect(),
            homes: vec![],
            holders: vec![],
        }
    }

    /// Makes room for a memory of `bytes`.
    pub fn cover(&mut self, bytes: usize) {
        self.homes.resize(bytes >> PAGE_BITS, Home::Undecided);
        self.holders.resize(bytes / LINE_BYTES, 0);
    }

    pub fn misses(&self, tile: usize) -> Misses {
        self.tiles[tile].misses
    }

    /// How long a fence at `now` waits.
    pub fn fence(&self, tile: usize, now: u64) -> u64 {
        self.tiles[tile].stores_done.saturating_sub(now)
    }

    /// The tile whose cache answers for `offset`, when `tile` asks.
    fn home(&self, tile: usize, offset: usize) -> usize {
        match (self.homes[offset >> PAGE_BITS], self.processor) {
            (Home::Tile(home), _) => home.into(),
            (_, Processor::Tile64) => tile,
            (_, Processor::TilePro) => {
                let hash = ((offset / LINE_BYTES) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
                (hash as usize * self.tiles.len()) >> 32
            }
        }
    }

    /// The latency of asking the home's cache, and memory behind it.
    fn ask_home(&mut self, tile: usize, home: usize, line: usize) -> u32 {
        let from_memory =
            if self.tiles[home].second_level.touch(line) { 0 } else { MEMORY - SECOND_LEVEL_HIT };
        self.tiles[tile].misses.memory += u64::from(from_memory != 0);
        if home == tile {
            return SECOND_LEVEL_HIT + from_memory;
        }
        self.tiles[tile].misses.remote += 1;
        self.tiles[home].misses.served += 1;
        REMOTE_HIT + PER_HOP * mesh::hops(tile, home) + from_memory
    }

    /// The latency of a miss in a first-level cache.
    #[inline(never)]
    fn refill(&mut self, tile: usize, home: usize, offset: usize) -> u32 {
        let line = offset / LINE_BYTES;
        if home != tile && self.processor == Processor::Tile64 {
            self.tiles[tile].data.remove(offset / DATA_LINE_BYTES);
            return self.ask_home(tile, home, line);
        }
        self.holders[line] |= 1 << tile;
        if home != tile && self.tiles[tile].second_level.touch(line) {
            return SECOND_LEVEL_HIT;
        }
        self.ask_home(tile, home, line)
    }

    #[inline(always)]
    fn load(&mut self, tile: usize, offset: usize) -> u32 {
        if self.tiles[tile].data.touch(offset / DATA_LINE_BYTES) {
            return 0;
        }
        self.tiles[tile].misses.data += 1;
        self.refill(tile, self.home(tile, offset), offset) - FIRST_LEVEL_HIT
    }

    #[inline(always)]
    fn fetch(&mut self, tile: usize, offset: usize) -> u32 {
        if self.tiles[tile].instructions.touch(offset / LINE_BYTES) {
            return 0;
        }
        self.tiles[tile].misses.instruction += 1;
        let home = if self.processor == Processor::Tile64 { tile } else { self.home(tile, offset) };
        self.refill(tile, home, offset)
    }

    /// Sends a store to its home, which takes the other tiles' copies away. Returns its latency.
    fn store(&mut self, tile: usize, offset: usize, is_stack: bool) -> u32 {
        let page = &mut self.homes[offset >> PAGE_BITS];
        if *page == Home::Undecided {
            *page = if is_stack || self.processor == Processor::Tile64 {
                Home::Tile(tile as u8)
            } else {
                Home::Hashed
            };
        }
        let (line, home) = (offset / LINE_BYTES, self.home(tile, offset));
        for holder in mesh::members(self.holders[line] & !(1 << tile)) {
            let caches = &mut self.tiles[holder];
            let parts = LINE_BYTES / DATA_LINE_BYTES;
            (line * parts..(line + 1) * parts).for_each(|part| caches.data.remove(part));
            if holder != home {
                caches.second_level.remove(line);
            }
        }
        self.holders[line] = 1 << tile;
        if home != tile && self.processor == Processor::TilePro {
            self.tiles[tile].second_level.touch(line);
        }
        self.ask_home(tile, home, line)
    }

    /// The cycles for which a `tns` waits for the home, beyond those of a load that hits.
    pub fn test_and_set(&mut self, tile: usize, offset: usize) -> u32 {
        let latency = self.store(tile, offset, false);
        self.tiles[tile].data.touch(offset / DATA_LINE_BYTES);
        latency - FIRST_LEVEL_HIT
    }

    /// The cycles for which one of the kernel's atomic operations holds its lock.
    pub fn locked_update(&mut self, tile: usize, offset: usize) -> u32 {
        self.store(tile, offset, false);
        if self.home(tile, offset) == tile { LOCKED_UPDATE.0 } else { LOCKED_UPDATE.1 }
    }
}

/// Memory behind the caches of one tile. A load that misses stalls the core, and a store does not.
pub(crate) struct Cached<'a> {
    inner: Buffered<'a>,
    caches: &'a mut Caches,
    tile: usize,
    clock: u64,
    stack_pointer: u32,
    stall: u32,
}

impl<'a> Cached<'a> {
    pub fn new(inner: Buffered<'a>, caches: &'a mut Caches, tile: usize) -> Self {
        caches.cover(inner.memory.bytes.len());
        Self { inner, caches, tile, clock: 0, stack_pointer: 0, stall: 0 }
    }
}

impl Bus for Cached<'_> {
    #[inline(always)]
    fn load<const SIZE: usize>(&mut self, address: u32) -> Result<[u8; SIZE], Miss> {
        let value = self.inner.load(address)?;
        self.stall += self.caches.load(self.tile, self.inner.memory.offset(Access::Load, address));
        Ok(value)
    }

    #[inline(always)]
    fn store<const SIZE: usize>(&mut self, address: u32, value: [u8; SIZE]) -> Result<(), Miss> {
        self.inner.store(address, value)?;
        let is_stack = address.abs_diff(self.stack_pointer) < PAGE_SIZE;
        let latency =
            self.caches.store(self.tile, self.inner.memory.offset(Access::Store, address), is_stack);
        let done = &mut self.caches.tiles[self.tile].stores_done;
        *done = (self.clock + u64::from(latency)).max(*done);
        Ok(())
    }

    #[inline(always)]
    fn fetch(&mut self, addresses: Range<u32>, clock: u64, stack_pointer: u32) {
        (self.clock, self.stack_pointer) = (clock, stack_pointer);
        for address in (addresses.start & !(LINE_BYTES as u32 - 1)..addresses.end).step_by(LINE_BYTES) {
            let offset = self.inner.memory.offset(Access::Load, address);
            if offset < self.inner.memory.bytes.len() {
                self.stall += self.caches.fetch(self.tile, offset);
            }
        }
    }

    #[inline(always)]
    fn take_stall(&mut self) -> u32 {
        self.clock += u64::from(self.stall);
        std::mem::take(&mut self.stall)
    }
}
