//! A 4 GiB address space that costs only what the program touches.
//!
//! A page gets a frame when it is first used. Two flat tables, one for loads and one for stores, give
//! each page's frame. An absent entry becomes an offset past the end of all frames, so the bounds
//! check that Rust makes anyway is also the check for mapping and permission.

use std::ops::Range;

use crate::trap::{Access, Fault};

const PAGE_BITS: u32 = 16;
/// The size of a page under Linux on this machine.
pub(crate) const PAGE_SIZE: u32 = 1 << PAGE_BITS;
const PAGES: usize = 1 << (32 - PAGE_BITS);

/// What a mapping allows besides loads.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Permissions {
    pub write: bool,
    pub execute: bool,
}

/// For each page, one more than the number of its frame, or 0.
struct PageTable(Box<[u16; PAGES]>);

impl PageTable {
    fn new() -> Self {
        Self(vec![0; PAGES].try_into().expect("the length is right"))
    }

    #[inline(always)]
    fn offset(&self, address: u32) -> usize {
        let frame = usize::from(self.0[page_of(address)]).wrapping_sub(1);
        frame << PAGE_BITS | (address % PAGE_SIZE) as usize
    }
}

pub(crate) struct Memory {
    loads: PageTable,
    stores: PageTable,
    frames: Vec<u8>,
    /// Ranges of pages. Where they overlap, a page allows what any of them does.
    mappings: Vec<(Range<usize>, Permissions)>,
}

impl Memory {
    pub fn new() -> Self {
        let frames = Vec::with_capacity(8 * PAGE_SIZE as usize);
        Self { loads: PageTable::new(), stores: PageTable::new(), frames, mappings: Vec::new() }
    }

    /// Maps the pages that hold `addresses`. The last page of the address space is never mapped.
    pub fn map(&mut self, addresses: Range<u32>, permissions: Permissions) {
        if addresses.is_empty() {
            return;
        }
        let pages = page_of(addresses.start)..(page_of(addresses.end - 1) + 1).min(PAGES - 1);
        // A growing heap maps the same start again and again.
        let replaced = |(old, allowed): &(Range<usize>, Permissions)| {
            old.start == pages.start
                && old.end <= pages.end
                && (allowed.write, allowed.execute) == (permissions.write, permissions.execute)
        };
        self.mappings.retain(|mapping| !replaced(mapping));
        self.mappings.push((pages, permissions));
    }

    #[inline(always)]
    pub fn load<const SIZE: usize>(&mut self, address: u32) -> Result<[u8; SIZE], Fault> {
        let offset = self.loads.offset(address);
        match self.frames.get(offset..).and_then(|rest| rest.first_chunk()) {
            Some(bytes) if address.is_multiple_of(SIZE as u32) => Ok(*bytes),
            _ => {
                let offset = self.resolve(Access::Load, address, SIZE as u32)?;
                Ok(std::array::from_fn(|index| self.frames[offset + index]))
            }
        }
    }

    #[inline(always)]
    pub fn store<const SIZE: usize>(&mut self, address: u32, value: [u8; SIZE]) -> Result<(), Fault> {
        let offset = self.stores.offset(address);
        match self.frames.get_mut(offset..).and_then(|rest| rest.first_chunk_mut()) {
            Some(bytes) if address.is_multiple_of(SIZE as u32) => *bytes = value,
            _ => {
                let offset = self.resolve(Access::Store, address, SIZE as u32)?;
                self.frames[offset..offset + SIZE].copy_from_slice(&value);
            }
        }
        Ok(())
    }

    /// Reads the bundle at `address`.
    pub fn fetch(&mut self, address: u32) -> Result<u64, Fault> {
        self.resolve(Access::Fetch, address, 8)?;
        self.load(address).map(u64::from_le_bytes)
    }

    /// Up to `length` bytes from `address`, stopping at the end of its page.
    pub fn span(&mut self, access: Access, address: u32, length: u32) -> Result<&mut [u8], Fault> {
        let offset = self.resolve(access, address, 1)?;
        let length = length.min(PAGE_SIZE - address % PAGE_SIZE);
        Ok(&mut self.frames[offset..offset + length as usize])
    }

    /// Fills mapped memory whatever its permissions, as a loader does.
    pub fn initialize(&mut self, mut address: u32, mut bytes: &[u8]) -> Result<(), Fault> {
        while !bytes.is_empty() {
            let span = self.span(Access::Load, address, bytes.len().min(PAGE_SIZE as usize) as u32)?;
            let (now, later) = bytes.split_at(span.len());
            span.copy_from_slice(now);
            address = address.wrapping_add(now.len() as u32);
            bytes = later;
        }
        Ok(())
    }

    /// What the page of `address` allows, if it is mapped.
    pub fn permissions(&self, address: u32) -> Option<Permissions> {
        let covering = self.mappings.iter().filter(|(pages, _)| pages.contains(&page_of(address)));
        covering
            .map(|(_, allowed)| *allowed)
            .reduce(|a, b| Permissions { write: a.write | b.write, execute: a.execute | b.execute })
    }

    /// Checks an access in full, gives its page a frame if it has none, and returns the offset.
    #[cold]
    #[inline(never)]
    fn resolve(&mut self, access: Access, address: u32, alignment: u32) -> Result<usize, Fault> {
        if !address.is_multiple_of(alignment) {
            return Err(Fault::Misaligned(access, address));
        }
        let allowed = self.permissions(address).ok_or(Fault::Unmapped(access, address))?;
        if (access == Access::Store && !allowed.write) || (access == Access::Fetch && !allowed.execute) {
            return Err(Fault::Protected(access, address));
        }
        let page = page_of(address);
        if self.loads.0[page] == 0 {
            self.frames.resize(self.frames.len() + PAGE_SIZE as usize, 0);
            self.loads.0[page] = (self.frames.len() >> PAGE_BITS) as u16;
        }
        if allowed.write {
            self.stores.0[page] = self.loads.0[page];
        }
        Ok(self.loads.offset(address))
    }
}

#[inline(always)]
fn page_of(address: u32) -> usize {
    (address >> PAGE_BITS) as usize
}
