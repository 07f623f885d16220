//! Keeps the heap of `tilec` in huge pages.
//!
//! With small pages, faults take a fifth of a run at `-O0`; a huge page costs as much as forty small ones. That
//! suits an allocator which packs its blocks, as the C library's does. Elsewhere than on glibc, or if the kernel
//! declines, nothing here has any effect.

use std::sync::atomic::{AtomicBool, Ordering};

const HUGE_PAGE: usize = 2 << 20;
/// A smaller one would use little of a huge page, which a virtual machine may take milliseconds to provide.
const SMALLEST_INPUT: u64 = 32 << 10;
/// Fits in the 64 MiB that glibc maps for a thread at a time.
const LEAST_ROOM: usize = 60 << 20;
/// A module that is one function needs about half of this for each of its bytes.
const ROOM_PER_INPUT_BYTE: usize = 64;
const MOST_ROOM: usize = 1 << 30;

/// The settings are those of the whole process, so a library call must not make them.
static IS_CLAIMED: AtomicBool = AtomicBool::new(false);

/// Sets up the heap of the main thread for an input of this size, and lets other threads set up theirs.
pub fn prepare(input_bytes: u64) {
    if input_bytes < SMALLEST_INPUT {
        return;
    }
    IS_CLAIMED.store(true, Ordering::Relaxed);
    system::keep_freed_memory();
    let wanted = usize::try_from(input_bytes).unwrap_or(usize::MAX).saturating_mul(ROOM_PER_INPUT_BYTE);
    make_room(wanted.clamp(LEAST_ROOM, MOST_ROOM));
}

/// Sets up the heap of a new thread, if the program has claimed the heap.
pub(crate) fn enter_thread() {
    if IS_CLAIMED.load(Ordering::Relaxed) {
        make_room(LEAST_ROOM);
    }
}

/// Grows the heap by `bytes`, which cost nothing until they are used.
fn make_room(bytes: usize) {
    let mut room = Vec::<u8>::new();
    if system::HAS_HUGE_PAGES && room.try_reserve_exact(bytes).is_ok() {
        let unaligned = room.as_ptr().align_offset(HUGE_PAGE);
        system::advise_huge_pages(&mut room.spare_capacity_mut()[unaligned..]);
        // The part before the first boundary can only have small pages, so it is never given back.
        room.shrink_to(unaligned);
        std::mem::forget(room);
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
mod system {
    use std::mem::MaybeUninit;

    use rustix::mm::{Advice, madvise};

    pub const HAS_HUGE_PAGES: bool = true;

    /// Takes even large blocks from the heap, and never shrinks it.
    pub fn keep_freed_memory() {
        // SAFETY: these settings change only where later blocks come from.
        unsafe {
            libc::mallopt(libc::M_MMAP_MAX, 0);
            libc::mallopt(libc::M_TRIM_THRESHOLD, libc::c_int::MAX);
        }
    }

    pub fn advise_huge_pages(room: &mut [MaybeUninit<u8>]) {
        // SAFETY: this advice changes neither the contents nor the mapping of any address.
        _ = unsafe { madvise(room.as_mut_ptr().cast(), room.len(), Advice::LinuxHugepage) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod system {
    pub const HAS_HUGE_PAGES: bool = false;

    pub fn keep_freed_memory() {}

    pub fn advise_huge_pages(_: &mut [std::mem::MaybeUninit<u8>]) {}
}
