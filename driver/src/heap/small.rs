//! Free lists of small blocks, in front of the system's allocator.
//!
//! Passes make and drop short vectors by the million. The C library is slow at that, and makes threads
//! wait for each other once a block has changed hands. General allocators with lists of this kind spread a
//! heap too thinly for huge pages.

#![expect(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::{self, null_mut};

/// Small blocks are multiples of this, and aligned to it.
const UNIT: usize = 16;
/// Beyond this, glibc sends a block back to the thread that it came from.
const LARGEST: usize = 1056;
const CHUNK: Layout = Layout::new::<[u128; 2048]>();
const _: () = assert!(CHUNK.size() >= LARGEST + UNIT);

/// An allocator for a program whose threads last as long as it does: small blocks never go back to the system.
#[derive(Debug)]
pub struct Allocator;

/// Invariant: each block on list `n` is `n * UNIT` bytes that nobody else uses, aligned to `UNIT`, and starts
/// with the address of the next one or null. So are the `left` bytes at `fresh`, but for their contents.
struct Lists {
    first: [Cell<*mut u8>; LARGEST / UNIT + 1],
    fresh: Cell<*mut u8>,
    left: Cell<usize>,
}

thread_local! {
    static LISTS: Lists = const {
        Lists { first: [const { Cell::new(null_mut()) }; _], fresh: Cell::new(null_mut()), left: Cell::new(0) }
    };
}

/// The list that serves `layout`, if it is small.
#[inline]
fn list_of(layout: Layout) -> Option<usize> {
    (layout.size() <= LARGEST && layout.align() <= UNIT).then(|| layout.size().div_ceil(UNIT))
}

impl Lists {
    #[inline]
    fn take(&self, list: usize) -> *mut u8 {
        let block = self.first[list].get();
        if block.is_null() {
            return self.cut(list * UNIT);
        }
        // SAFETY: by the invariant, the block starts with an address.
        self.first[list].set(unsafe { block.cast::<*mut u8>().read() });
        block
    }

    fn cut(&self, size: usize) -> *mut u8 {
        if self.left.get() < size {
            // SAFETY: the size is not zero.
            let chunk = unsafe { System.alloc(CHUNK) };
            if chunk.is_null() {
                return chunk;
            }
            let unaligned = chunk.addr().wrapping_neg() % UNIT;
            self.fresh.set(chunk.wrapping_add(unaligned));
            self.left.set(CHUNK.size() - unaligned);
        }
        self.left.set(self.left.get() - size);
        self.fresh.replace(self.fresh.get().wrapping_add(size))
    }
}

// SAFETY: a block's layout alone decides whether it belongs to the lists or to the system, and callers give
// the same layout for all its life. No layout is empty, so a small block has room for an address.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match list_of(layout) {
            Some(list) => LISTS.with(|lists| lists.take(list)),
            None => unsafe { System.alloc(layout) },
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match list_of(layout) {
            Some(list) => {
                LISTS.with(|lists| unsafe { block.cast::<*mut u8>().write(lists.first[list].replace(block)) })
            }
            None => unsafe { System.dealloc(block, layout) },
        }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if list_of(layout).is_none() {
            return unsafe { System.alloc_zeroed(layout) };
        }
        let block = unsafe { self.alloc(layout) };
        if !block.is_null() {
            unsafe { block.write_bytes(0, layout.size()) };
        }
        block
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        let new = unsafe { Layout::from_size_align_unchecked(size, old.align()) };
        match (list_of(old), list_of(new)) {
            (None, None) => unsafe { System.realloc(block, old, size) },
            (from, to) if from == to => block,
            _ => unsafe {
                let moved = self.alloc(new);
                if !moved.is_null() {
                    ptr::copy_nonoverlapping(block, moved, size.min(old.size()));
                    self.dealloc(block, old);
                }
                moved
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_keep_their_contents_through_random_use() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut live: Vec<(*mut u8, Layout, u8)> = Vec::new();
        let holds = |block: *mut u8, size, mark| {
            unsafe { std::slice::from_raw_parts(block, size) }.iter().all(|&byte| byte == mark)
        };
        for _ in 0..50_000 {
            let (size, mark) = (random.usize(1..LARGEST + 200), random.u8(1..));
            let (block, layout) = if live.len() < random.usize(1..400) {
                let layout = Layout::from_size_align(size, 1 << random.u32(..7)).unwrap();
                let block = unsafe { Allocator.alloc_zeroed(layout) };
                assert!(holds(block, size, 0));
                (block, layout)
            } else {
                let (block, layout, old_mark) = live.swap_remove(random.usize(..live.len()));
                assert!(holds(block, layout.size(), old_mark));
                if random.bool() {
                    unsafe { Allocator.dealloc(block, layout) };
                    continue;
                }
                let block = unsafe { Allocator.realloc(block, layout, size) };
                assert!(holds(block, size.min(layout.size()), old_mark));
                (block, Layout::from_size_align(size, layout.align()).unwrap())
            };
            assert!(block.addr().is_multiple_of(layout.align()));
            unsafe { block.write_bytes(mark, size) };
            live.push((block, layout, mark));
        }
    }
}
