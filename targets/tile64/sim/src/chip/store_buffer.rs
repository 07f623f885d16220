//! The stores of a tile that the other tiles cannot see yet.
//!
//! Loads should cost nothing extra, so they never search the buffer. Instead a tile's stores are in memory
//! while it has its turn, and are taken out again before another tile looks.

use crate::cpu::bus::{Bus, Direct, Miss};
use crate::trap::Access;

#[derive(Clone, Copy)]
struct Store {
    /// The position of its word in memory.
    word: u32,
    /// The bits of the word that it writes.
    mask: u32,
    value: u32,
    /// What the word held before.
    covered: u32,
}

impl Store {
    #[inline(always)]
    fn place(self, memory: &mut [u8]) -> &mut [u8; 4] {
        &mut memory.as_chunks_mut().0[self.word as usize]
    }

    #[inline(always)]
    fn apply(&mut self, memory: &mut [u8]) {
        let place = self.place(memory);
        self.covered = u32::from_le_bytes(*place);
        *place = (self.covered & !self.mask | self.value).to_le_bytes();
    }
}

#[derive(Default)]
pub(crate) struct StoreBuffer {
    stores: Vec<Store>,
    /// A bit for each word that was loaded in this turn, by its low address bits.
    pub loaded: u64,
}

impl StoreBuffer {
    pub fn len(&self) -> usize {
        self.stores.len()
    }

    /// Lets the other tiles see the stores to the words that `is_chosen`, by their offsets.
    #[inline]
    pub fn publish(&mut self, memory: &mut [u8], is_chosen: impl Fn(usize) -> bool) {
        self.stores.retain_mut(|store| {
            let is_published = is_chosen(4 * store.word as usize);
            if is_published {
                store.apply(memory);
            }
            !is_published
        });
    }

    pub fn publish_all(&mut self, memory: &mut [u8]) {
        self.stores.drain(..).for_each(|mut store| store.apply(memory));
    }

    /// Holds back the stores to about one word in four, as `salt` chooses. Stores to one word keep their order.
    pub fn publish_most(&mut self, memory: &mut [u8], salt: u64) {
        self.publish(memory, |offset| (offset as u64 ^ salt).wrapping_mul(salt | 1) >> 62 != 0);
    }

    /// Puts the stores in memory for their own tile to see.
    pub fn show(&mut self, memory: &mut [u8]) {
        self.stores.iter_mut().for_each(|store| store.apply(memory));
    }

    /// Undoes [`Self::show`], and every store since.
    pub fn hide(&self, memory: &mut [u8]) {
        self.stores.iter().rev().for_each(|store| *store.place(memory) = store.covered.to_le_bytes());
    }

    /// Leaves the stores to the words that `is_chosen` in memory for good, while they are shown.
    pub fn keep(&mut self, is_chosen: impl Fn(usize) -> bool) {
        self.stores.retain(|store| !is_chosen(4 * store.word as usize));
    }
}

/// Memory whose stores can be taken out again.
pub(crate) struct Buffered<'a> {
    pub memory: Direct<'a>,
    pub buffer: &'a mut StoreBuffer,
}

impl Bus for Buffered<'_> {
    #[inline(always)]
    fn load<const SIZE: usize>(&mut self, address: u32) -> Result<[u8; SIZE], Miss> {
        self.buffer.loaded |= 1 << (address / 4 % 64);
        self.memory.load(address)
    }

    #[inline(always)]
    fn store<const SIZE: usize>(&mut self, address: u32, value: [u8; SIZE]) -> Result<(), Miss> {
        let offset = self.memory.offset(Access::Store, address);
        if offset >= self.memory.bytes.len() || !address.is_multiple_of(SIZE as u32) {
            return Err(Miss { access: Access::Store, size: SIZE as u8, address });
        }
        let (mut bytes, shift) = ([0; 4], 8 * (address % 4));
        bytes[..SIZE].copy_from_slice(&value);
        let (mask, value) = (u32::MAX >> (32 - 8 * SIZE) << shift, u32::from_le_bytes(bytes) << shift);
        let mut store = Store { word: (offset / 4) as u32, mask, value, covered: 0 };
        store.apply(self.memory.bytes);
        self.buffer.stores.push(store);
        Ok(())
    }
}
