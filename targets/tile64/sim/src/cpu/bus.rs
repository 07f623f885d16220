//! How a core reaches memory.

use std::ops::Range;

use crate::memory::{PAGE_BITS, PAGE_SIZE, PageTable, View};
use crate::trap::{Access, Fault};

/// An access that the page tables cannot serve as they are.
#[derive(Clone, Copy)]
pub(crate) struct Miss {
    pub access: Access,
    pub size: u8,
    pub address: u32,
}

pub(crate) trait Bus {
    fn load<const SIZE: usize>(&mut self, address: u32) -> Result<[u8; SIZE], Miss>;

    fn store<const SIZE: usize>(&mut self, address: u32, value: [u8; SIZE]) -> Result<(), Miss>;

    /// Notes that the bundles at `addresses` are about to run.
    #[inline(always)]
    fn fetch(&mut self, _addresses: Range<u32>, _clock: u64, _stack_pointer: u32) {}

    /// The cycles that the core has had to wait since it last asked.
    #[inline(always)]
    fn take_stall(&mut self) -> u32 {
        0
    }
}

/// Memory that takes no time, and shows each store to everyone at once.
pub(crate) struct Direct<'a> {
    loads: &'a PageTable,
    stores: &'a PageTable,
    pub bytes: &'a mut [u8],
}

impl<'a> Direct<'a> {
    pub fn new(view: View<'a>) -> Self {
        Self { loads: &view.space.loads, stores: &view.space.stores, bytes: &mut view.memory.bytes }
    }

    /// Where in memory `address` is. If the tables do not say, that is past the end.
    #[inline(always)]
    pub fn offset(&self, access: Access, address: u32) -> usize {
        let table = if access == Access::Store { self.stores } else { self.loads };
        let frame = usize::from(table[(address >> PAGE_BITS) as usize]).wrapping_sub(1);
        frame << PAGE_BITS | (address % PAGE_SIZE) as usize
    }

    #[inline(always)]
    fn place<const SIZE: usize>(&mut self, access: Access, address: u32) -> Result<&mut [u8; SIZE], Miss> {
        let offset = self.offset(access, address);
        match self.bytes.as_chunks_mut().0.get_mut(offset / SIZE) {
            Some(bytes) if address.is_multiple_of(SIZE as u32) => Ok(bytes),
            _ => {
                std::hint::cold_path();
                Err(Miss { access, size: SIZE as u8, address })
            }
        }
    }
}

impl Bus for Direct<'_> {
    #[inline(always)]
    fn load<const SIZE: usize>(&mut self, address: u32) -> Result<[u8; SIZE], Miss> {
        self.place(Access::Load, address).map(|bytes| *bytes)
    }

    #[inline(always)]
    fn store<const SIZE: usize>(&mut self, address: u32, value: [u8; SIZE]) -> Result<(), Miss> {
        self.place(Access::Store, address).map(|bytes| *bytes = value)
    }
}

/// Memory at any alignment, as the kernel reaches it on a program's behalf.
pub(crate) struct Unaligned<'a> {
    pub view: View<'a>,
    /// Why the last access failed.
    pub fault: Option<Fault>,
}

impl Unaligned<'_> {
    fn note(&mut self, result: Result<(), Fault>, miss: Miss) -> Result<(), Miss> {
        self.fault = result.err();
        result.map_err(|_| miss)
    }
}

impl Bus for Unaligned<'_> {
    fn load<const SIZE: usize>(&mut self, address: u32) -> Result<[u8; SIZE], Miss> {
        let mut bytes = [0; SIZE];
        let result = self.view.read(address, &mut bytes);
        self.note(result, Miss { access: Access::Load, size: SIZE as u8, address }).map(|()| bytes)
    }

    fn store<const SIZE: usize>(&mut self, address: u32, value: [u8; SIZE]) -> Result<(), Miss> {
        let result = self.view.write(address, &value);
        self.note(result, Miss { access: Access::Store, size: SIZE as u8, address })
    }
}
