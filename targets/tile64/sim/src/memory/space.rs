//! The addresses of a process.
//!
//! Two flat tables, one for loads and one for stores, give each page's frame. An absent entry becomes an
//! offset past the end of all frames, so the bounds check that Rust makes anyway is also the check for
//! mapping and permission. [`View::resolve`] fills the tables, and copies a page that `fork` left shared.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Frame, Memory, PAGE_BITS, PAGE_SIZE};
use crate::trap::{Access, Fault};

const PAGES: usize = 1 << (32 - PAGE_BITS);
/// The kernel has the addresses from here.
pub(crate) const USER_END: u32 = 0xc000_0000;

/// What a mapping allows. The hardware can read whatever it can write or run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Protection {
    pub read: bool,
    pub write: bool,
    pub execute: bool,
}

impl Protection {
    pub const DATA: Self = Self { read: true, write: true, execute: false };

    pub fn allows(self, access: Access) -> bool {
        match access {
            Access::Load => self.read || self.write || self.execute,
            Access::Store => self.write,
            Access::Fetch => self.execute,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Page {
    pub protection: Protection,
    /// The object that it shows, and which page of it.
    pub source: Option<(u32, u32)>,
    /// Whether stores reach the source.
    pub is_shared: bool,
    /// Whether it can never become writable, since its file is open only for reading.
    pub is_sealed: bool,
    pub is_locked: bool,
    /// Its private contents, once it has any.
    frame: Option<Frame>,
}

impl Page {
    pub fn new(protection: Protection) -> Self {
        Self { protection, ..Self::default() }
    }

    /// The page that would come `distance` pages later in the same mapping, before any use.
    pub fn later(self, distance: u32) -> Self {
        let source = self.source.map(|(object, index)| (object, index.saturating_add(distance)));
        Self { source, frame: None, ..self }
    }
}

/// For each page, its frame or 0.
pub(crate) type PageTable = [u16; PAGES];

pub(crate) struct AddressSpace {
    pub loads: Box<PageTable>,
    pub stores: Box<PageTable>,
    pages: BTreeMap<u32, Page>,
    /// A bit for each of `pages`, so that the search for a gap is quick.
    occupied: Vec<u64>,
    /// Whether another process may see some of its stores.
    pub has_shared_pages: bool,
    /// Set when a page of code is removed or protected anew.
    pub has_lost_code: bool,
}

impl AddressSpace {
    pub fn new() -> Self {
        let table = || vec![0; PAGES].try_into().expect("the length is right");
        Self {
            loads: table(),
            stores: table(),
            pages: BTreeMap::new(),
            occupied: vec![0; PAGES / 64],
            has_shared_pages: false,
            has_lost_code: false,
        }
    }

    pub fn page(&self, number: u32) -> Option<&Page> {
        self.pages.get(&number)
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn mapped(&self, numbers: Range<u32>) -> impl Iterator<Item = &Page> {
        self.pages.range(numbers).map(|(_, page)| page)
    }

    pub fn allows(&self, access: Access, address: u32) -> bool {
        self.page(address >> PAGE_BITS).is_some_and(|page| page.protection.allows(access))
    }

    /// The first page of the highest gap of `length` pages within `bounds`.
    pub fn find_gap(&self, length: u32, bounds: Range<u32>) -> Option<u32> {
        let (mut start, mut end) = (bounds.end, bounds.end);
        while end - start < length {
            start = start.checked_sub(1).filter(|&start| start >= bounds.start)?;
            let word = self.occupied[start as usize / 64];
            if word >> (start % 64) & 1 != 0 {
                start -= if word == u64::MAX { start % 64 } else { 0 };
                end = start;
            }
        }
        Some(start)
    }

    pub fn change(&mut self, numbers: Range<u32>, change: impl Fn(&mut Page)) {
        for (&number, page) in self.pages.range_mut(numbers) {
            self.has_lost_code |= page.protection.execute;
            change(page);
            (self.loads[number as usize], self.stores[number as usize]) = (0, 0);
        }
    }

    fn put(&mut self, number: u32, page: Page) {
        self.has_shared_pages |= page.is_shared;
        self.occupied[number as usize / 64] |= 1 << (number % 64);
        self.pages.insert(number, page);
    }

    fn take(&mut self, number: u32) -> Option<Page> {
        let page = self.pages.remove(&number)?;
        self.has_lost_code |= page.protection.execute;
        self.occupied[number as usize / 64] &= !(1 << (number % 64));
        (self.loads[number as usize], self.stores[number as usize]) = (0, 0);
        Some(page)
    }

    /// Moves pages to a place that is free.
    pub fn relocate(&mut self, numbers: Range<u32>, destination: u32) {
        for (from, to) in numbers.zip(destination..) {
            if let Some(page) = self.take(from) {
                self.put(to, page);
            }
        }
    }
}

/// Memory as one process sees it.
pub(crate) struct View<'a> {
    pub space: &'a mut AddressSpace,
    pub memory: &'a mut Memory,
}

impl View<'_> {
    /// Replaces the pages `numbers` by `first` and those that follow it.
    pub fn map(&mut self, numbers: Range<u32>, first: Page) {
        if let Some((object, _)) = first.source {
            self.memory.objects[object].users += numbers.len() as u32;
        }
        self.unmap(numbers.clone());
        for number in numbers.clone() {
            self.space.put(number, first.later(number - numbers.start));
        }
    }

    pub fn unmap(&mut self, numbers: Range<u32>) {
        let mapped: Vec<u32> = self.space.pages.range(numbers).map(|(&number, _)| number).collect();
        for page in mapped.into_iter().filter_map(|number| self.space.take(number)) {
            page.frame.into_iter().for_each(|frame| self.memory.release(frame));
            page.source.into_iter().for_each(|(object, _)| self.memory.release_object(object));
        }
    }

    /// Forgets the private contents of pages.
    pub fn discard(&mut self, numbers: Range<u32>) {
        self.space
            .mapped(numbers.clone())
            .filter_map(|page| page.frame)
            .for_each(|it| self.memory.release(it));
        self.space.change(numbers, |page| page.frame = None);
    }

    /// Puts what was stored in shared pages in their files.
    pub fn write_back(&self, numbers: Range<u32>) {
        for (object, index) in self.space.mapped(numbers).filter_map(|page| page.source) {
            let position = super::position_of(index);
            self.memory.write_back(object, position..position + 1);
        }
    }

    /// A copy that shares every frame until one side stores to it.
    pub fn fork(&mut self) -> AddressSpace {
        let mut copy = AddressSpace::new();
        for (&number, page) in &self.space.pages {
            page.frame.into_iter().for_each(|frame| *self.memory.users(frame) += 1);
            page.source.into_iter().for_each(|(object, _)| self.memory.objects[object].users += 1);
            self.space.stores[number as usize] = 0;
            copy.put(number, Page { is_locked: false, ..*page });
        }
        copy
    }

    /// Checks an access in full, gives its page a frame if it has none, and returns the offset in memory.
    pub fn resolve(&mut self, access: Access, address: u32, alignment: u32) -> Result<usize, Fault> {
        if !address.is_multiple_of(alignment) {
            return Err(Fault::Misaligned(access, address));
        }
        let number = address >> PAGE_BITS;
        let known = match access {
            Access::Load => self.space.loads[number as usize],
            Access::Store => self.space.stores[number as usize],
            Access::Fetch => 0,
        };
        let frame = Frame::new(known).map_or_else(|| self.find_frame(access, address), Ok)?;
        Ok(super::span(frame).start + (address % PAGE_SIZE) as usize)
    }

    fn find_frame(&mut self, access: Access, address: u32) -> Result<Frame, Fault> {
        let (number, is_store) = (address >> PAGE_BITS, access == Access::Store);
        let page = self.space.pages.get_mut(&number).ok_or(Fault::Unmapped(access, address))?;
        if !page.protection.allows(access) {
            return Err(Fault::Protected(access, address));
        }
        let frame = match (page.frame, page.source) {
            (Some(shared), _) if is_store && *self.memory.users(shared) > 1 => {
                let copy = self.memory.copy(shared)?;
                self.memory.release(shared);
                *page.frame.insert(copy)
            }
            (Some(frame), _) => frame,
            (None, None) => *page.frame.insert(self.memory.allocate()?),
            (None, Some((object, index))) => {
                let frame = self.memory.frame_of(object, index, is_store && page.is_shared)?;
                let frame = frame.ok_or(Fault::BeyondFile(access, address))?;
                if is_store && !page.is_shared { *page.frame.insert(self.memory.copy(frame)?) } else { frame }
            }
        };
        self.space.loads[number as usize] = frame.get();
        if is_store {
            self.space.stores[number as usize] = frame.get();
        }
        Ok(frame)
    }

    /// Reads the bundle at `address`.
    pub fn fetch(&mut self, address: u32) -> Result<u64, Fault> {
        let offset = self.resolve(Access::Fetch, address, 8)?;
        Ok(u64::from_le_bytes(std::array::from_fn(|index| self.memory.bytes[offset + index])))
    }

    /// Up to `length` bytes from `address`, stopping at the end of its page.
    pub fn span(&mut self, access: Access, address: u32, length: usize) -> Result<&mut [u8], Fault> {
        let offset = self.resolve(access, address, 1)?;
        let length = length.min((PAGE_SIZE - address % PAGE_SIZE) as usize);
        Ok(&mut self.memory.bytes[offset..offset + length])
    }

    pub fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), Fault> {
        let mut done = 0;
        while done < bytes.len() {
            let span = self.span(Access::Load, address.wrapping_add(done as u32), bytes.len() - done)?;
            bytes[done..done + span.len()].copy_from_slice(span);
            done += span.len();
        }
        Ok(())
    }

    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Fault> {
        self.fill(Access::Store, address, bytes)
    }

    /// Writes wherever `access` is allowed. A loader fills pages that allow only loads.
    pub fn fill(&mut self, access: Access, address: u32, bytes: &[u8]) -> Result<(), Fault> {
        let mut done = 0;
        while done < bytes.len() {
            let span = self.span(access, address.wrapping_add(done as u32), bytes.len() - done)?;
            span.copy_from_slice(&bytes[done..done + span.len()]);
            done += span.len();
        }
        Ok(())
    }

    pub fn words<const COUNT: usize>(&mut self, address: u32) -> Result<[u32; COUNT], Fault> {
        let mut bytes = [[0; 4]; COUNT];
        self.read(address, bytes.as_flattened_mut())?;
        Ok(bytes.map(u32::from_le_bytes))
    }

    pub fn set_words<const COUNT: usize>(&mut self, address: u32, words: [u32; COUNT]) -> Result<(), Fault> {
        self.write(address, words.map(u32::to_le_bytes).as_flattened())
    }
}
