//! The calls that change a process's addresses.

use std::ops::Range;

use super::errno::{EACCES, EBUSY, EFAULT, EINVAL, ENODEV, ENOMEM, EPERM, require};
use super::file::{Kind, OpenFile};
use super::limits::{ADDRESS_SPACE, LOCKED_MEMORY};
use super::program::{HEAP_END, MAPPINGS_END};
use super::{Arguments, Reply};
use crate::machine::Machine;
use crate::memory::{PAGE_BITS, PAGE_SIZE, Page, Protection, USER_END};

const SHARED: u32 = 1;
const PRIVATE: u32 = 2;
const FIXED: u32 = 0x10;
const ANONYMOUS: u32 = 0x20;
/// The unit of `mmap2`'s offset.
const OFFSET_UNIT: u32 = 4096;

fn protection(bits: u32) -> Protection {
    Protection { read: bits & 1 != 0, write: bits & 2 != 0, execute: bits & 4 != 0 }
}

/// The pages of `length` bytes from an address that must start one.
fn pages(address: u32, length: u32) -> Reply<Range<u32>> {
    require(address.is_multiple_of(PAGE_SIZE), EINVAL)?;
    let pages = address >> PAGE_BITS..(address >> PAGE_BITS) + length.div_ceil(PAGE_SIZE);
    require(pages.end <= USER_END >> PAGE_BITS, ENOMEM).map(|()| pages)
}

impl Machine {
    /// Makes a change that other tiles, and the translated code, must not lag behind.
    pub(super) fn remap<T>(&mut self, change: impl FnOnce(&mut crate::memory::View<'_>) -> T) -> T {
        self.publish_all_stores();
        let result = change(&mut self.user());
        let space = &mut self.spaces[self.threads[self.current].space];
        if std::mem::take(&mut space.addresses.has_lost_code) {
            space.code.clear();
        }
        result
    }

    fn mapped_pages(&mut self, address: u32, length: u32) -> Reply<Range<u32>> {
        let pages = pages(address, length)?;
        require(self.user().space.mapped(pages.clone()).count() == pages.len(), ENOMEM).map(|()| pages)
    }

    fn is_free(&mut self, pages: Range<u32>) -> bool {
        pages.end <= USER_END >> PAGE_BITS && self.user().space.mapped(pages).next().is_none()
    }

    /// Refuses pages past the process's limit, and more at once than the machine could ever fill.
    fn allow_growth(&mut self, count: u32, is_writable: bool) -> Reply<()> {
        let total = (self.user().space.page_count() as u64 + u64::from(count)) << PAGE_BITS;
        let could_be_filled = !is_writable || count.div_ceil((1 << 20) / PAGE_SIZE) <= self.memory.limit;
        require(total <= self.process().limits[ADDRESS_SPACE].soft && could_be_filled, ENOMEM)
    }

    /// Where `count` new pages go, if the caller would like them at `hint`.
    pub(super) fn find_room(&mut self, hint: u32, count: u32) -> Reply<Range<u32>> {
        let mut first = hint >> PAGE_BITS;
        if first == 0 || !self.is_free(first..first + count) {
            first = self.user().space.find_gap(count, 1..MAPPINGS_END >> PAGE_BITS).ok_or(ENOMEM)?;
        }
        Ok(first..first + count)
    }

    pub(super) fn brk(&mut self, [end, ..]: Arguments) -> Reply {
        let space = self.thread().space;
        let heap = self.spaces[space].heap.clone();
        let (old, new) = (heap.end.div_ceil(PAGE_SIZE), end.div_ceil(PAGE_SIZE));
        if !(heap.start..=HEAP_END).contains(&end) {
            return Ok(heap.end);
        }
        if new <= old {
            self.remap(|view| view.unmap(new..old));
        } else if self.is_free(old..new) && self.allow_growth(new - old, true).is_ok() {
            self.user().map(old..new, Page::new(Protection::DATA));
        } else {
            return Ok(heap.end);
        }
        self.spaces[space].heap.end = end;
        Ok(end)
    }

    pub(super) fn mmap2(&mut self, [address, length, bits, flags, number, offset]: Arguments) -> Reply {
        require(offset.is_multiple_of(PAGE_SIZE / OFFSET_UNIT), EINVAL)?;
        let file = if flags & ANONYMOUS == 0 { Some(self.file(number)?) } else { None };
        require(length > 0 && matches!(flags & 0xf, SHARED | PRIVATE), EINVAL)?;
        let mut page = Page::new(protection(bits));
        page.is_shared = flags & 0xf == SHARED;
        let count = length.div_ceil(PAGE_SIZE);
        let pages =
            if flags & FIXED != 0 { pages(address, length)? } else { self.find_room(address, count)? };
        require(pages.start > 0, EPERM)?;
        require(offset.checked_add(count * (PAGE_SIZE / OFFSET_UNIT)).is_some(), super::errno::EOVERFLOW)?;
        self.allow_growth(count, page.protection.write && file.is_none())?;
        page.source = match file.as_deref() {
            None | Some(OpenFile { kind: Kind::Zero, .. }) => {
                page.is_shared.then(|| (self.memory.anonymous_object(), 0))
            }
            Some(file) => {
                let host = file.host(ENODEV)?;
                page.is_sealed = page.is_shared && !file.is_writable();
                require(file.is_readable() && !(page.is_sealed && page.protection.write), EACCES)?;
                require(host.file.metadata()?.is_file(), ENODEV)?;
                let object = self.memory.file_object(host.file.try_clone()?, host.inode, file.is_writable());
                Some((object, offset / (PAGE_SIZE / OFFSET_UNIT)))
            }
        };
        self.remap(|view| view.map(pages.clone(), page));
        if let Some((object, _)) = page.source {
            self.memory.release_object(object);
        }
        Ok(pages.start << PAGE_BITS)
    }

    pub(super) fn munmap(&mut self, [address, length, ..]: Arguments) -> Reply {
        let pages = pages(address, length).ok().filter(|pages| !pages.is_empty()).ok_or(EINVAL)?;
        self.remap(|view| {
            view.write_back(pages.clone());
            view.unmap(pages);
        });
        Ok(0)
    }

    pub(super) fn mremap(&mut self, [address, old_length, new_length, flags, target, _]: Arguments) -> Reply {
        const MAY_MOVE: u32 = 1;
        const TO_TARGET: u32 = 3;
        require(matches!(flags, 0 | MAY_MOVE | TO_TARGET) && old_length > 0 && new_length > 0, EINVAL)?;
        let old = self
            .mapped_pages(address, old_length)
            .map_err(|error| if error == ENOMEM { EFAULT } else { error })?;
        let count = new_length.div_ceil(PAGE_SIZE);
        let kept = old.start..old.end.min(old.start + count);
        let next = self.user().space.page(kept.end - 1).expect("the page is mapped").later(1);
        self.allow_growth(count - kept.len() as u32, next.protection.write)?;
        let new = if flags == TO_TARGET {
            let new = pages(target, new_length)?;
            require(new.start > 0 && (new.end <= old.start || old.end <= new.start), EINVAL).map(|()| new)?
        } else if self.is_free(kept.end..old.start + count) {
            old.start..old.start + count
        } else {
            require(flags == MAY_MOVE, ENOMEM)?;
            self.find_room(0, count)?
        };
        self.remap(|view| {
            view.unmap(kept.end..old.end);
            if new.start != old.start {
                view.unmap(new.clone());
                view.space.relocate(kept.clone(), new.start);
            }
            view.map(new.start + kept.len() as u32..new.end, next);
        });
        Ok(new.start << PAGE_BITS)
    }

    pub(super) fn mprotect(&mut self, [address, length, bits, ..]: Arguments) -> Reply {
        require(bits < 8, EINVAL)?;
        let (pages, protection) = (self.mapped_pages(address, length)?, protection(bits));
        require(
            !protection.write || !self.user().space.mapped(pages.clone()).any(|page| page.is_sealed),
            EACCES,
        )?;
        self.remap(|view| view.space.change(pages, |page| page.protection = protection));
        Ok(0)
    }

    pub(super) fn msync(&mut self, [address, length, flags, ..]: Arguments) -> Reply {
        const INVALIDATE: u32 = 2;
        require(matches!(flags & !INVALIDATE, 0 | 1 | 4), EINVAL)?;
        let pages = self.mapped_pages(address, length)?;
        require(
            flags & INVALIDATE == 0 || !self.user().space.mapped(pages.clone()).any(|page| page.is_locked),
            EBUSY,
        )?;
        self.remap(|view| view.write_back(pages));
        Ok(0)
    }

    pub(super) fn madvise(&mut self, [address, length, advice, ..]: Arguments) -> Reply {
        const NOT_NEEDED: u32 = 4;
        // The advice that would change what a program sees in some other way is refused.
        require(matches!(advice, 0..=NOT_NEEDED | 8 | 12..=17), EINVAL)?;
        let pages = self.mapped_pages(address, length)?;
        if advice == NOT_NEEDED {
            self.remap(|view| view.discard(pages));
        }
        Ok(0)
    }

    /// Nothing is ever paged out, so a lock is only a mark.
    fn mark_locked(&mut self, pages: Range<u32>, is_locked: bool) -> Reply {
        let (limit, bytes) = (self.process().limits[LOCKED_MEMORY].soft, (pages.len() as u64) << PAGE_BITS);
        if is_locked && !self.is_privileged() {
            require(limit > 0, EPERM)?;
            require(bytes <= limit, ENOMEM)?;
        }
        self.remap(|view| view.space.change(pages, |page| page.is_locked = is_locked));
        Ok(0)
    }

    fn pages_around(&mut self, address: u32, length: u32) -> Reply<Range<u32>> {
        self.mapped_pages(address & !(PAGE_SIZE - 1), length.saturating_add(address % PAGE_SIZE))
    }

    pub(super) fn mlock(&mut self, [address, length, ..]: Arguments) -> Reply {
        let pages = self.pages_around(address, length)?;
        self.mark_locked(pages, true)
    }

    pub(super) fn munlock(&mut self, [address, length, ..]: Arguments) -> Reply {
        let pages = self.pages_around(address, length)?;
        self.mark_locked(pages, false)
    }

    pub(super) fn mlockall(&mut self, [flags, ..]: Arguments) -> Reply {
        const CURRENT: u32 = 1;
        require(flags < 8 && flags & 3 != 0, EINVAL)?;
        self.mark_locked(0..if flags & CURRENT == 0 { 0 } else { USER_END >> PAGE_BITS }, true)
    }

    pub(super) fn munlockall(&mut self, _: Arguments) -> Reply {
        self.mark_locked(0..USER_END >> PAGE_BITS, false)
    }

    pub(super) fn cacheflush(&mut self, _: Arguments) -> Reply {
        self.remap(|view| view.space.has_lost_code = true);
        Ok(0)
    }

    pub(super) fn membarrier(&mut self, [command, flags, ..]: Arguments) -> Reply {
        /// The global barrier, the one for a process, and registering for the latter.
        const COMMANDS: u32 = 1 | 8 | 16;
        require(flags == 0 && command.count_ones() <= 1 && command & !COMMANDS == 0, EINVAL)?;
        self.publish_all_stores();
        Ok(if command == 0 { COMMANDS } else { 0 })
    }
}
