//! System V's shared memory.

use super::errno::{EEXIST, EINVAL, ENOENT, ENOSPC, require};
use super::{Arguments, Reply};
use crate::machine::Machine;
use crate::memory::{PAGE_BITS, PAGE_SIZE, Page, Protection, USER_END};

const SEGMENT_LIMIT: usize = 1024;
const PRIVATE_KEY: u32 = 0;
const CREATE: u32 = 0o1000;
const EXCLUSIVE: u32 = 0o2000;
const READ_ONLY: u32 = 0o10_000;
const REMOVE: u32 = 0;
const DESCRIBE: u32 = 2;

/// It is known by the number of its object.
pub(super) struct Segment {
    key: u32,
    size: u32,
    mode: u32,
}

impl Machine {
    pub(super) fn shmget(&mut self, [key, size, flags, ..]: Arguments) -> Reply {
        let segments = &mut self.kernel.segments;
        if let Some((&id, segment)) =
            segments.iter().find(|(_, segment)| segment.key == key && key != PRIVATE_KEY)
        {
            require(flags & (CREATE | EXCLUSIVE) != CREATE | EXCLUSIVE, EEXIST)?;
            return require(size <= segment.size, EINVAL).map(|()| id);
        }
        require(key == PRIVATE_KEY || flags & CREATE != 0, ENOENT)?;
        require(size > 0, EINVAL)?;
        require(segments.len() < SEGMENT_LIMIT, ENOSPC)?;
        let id = self.memory.anonymous_object();
        segments.insert(id, Segment { key, size, mode: flags & 0o777 });
        Ok(id)
    }

    pub(super) fn shmat(&mut self, [id, address, flags, ..]: Arguments) -> Reply {
        let size = self.kernel.segments.get(&id).ok_or(EINVAL)?.size;
        let pages = self.find_room(address, size.div_ceil(PAGE_SIZE))?;
        require(address == 0 || address == pages.start << PAGE_BITS, EINVAL)?;
        let mut page = Page::new(Protection { write: flags & READ_ONLY == 0, ..Protection::DATA });
        (page.source, page.is_shared, page.is_sealed) = (Some((id, 0)), true, flags & READ_ONLY != 0);
        self.user().map(pages.clone(), page);
        Ok(pages.start << PAGE_BITS)
    }

    pub(super) fn shmdt(&mut self, [address, ..]: Arguments) -> Reply {
        let (first, view) = (address >> PAGE_BITS, self.user());
        let source =
            |number| view.space.page(number).filter(|page| page.is_shared).and_then(|page| page.source);
        let (object, _) = source(first)
            .filter(|&(_, index)| index == 0 && address.is_multiple_of(PAGE_SIZE))
            .ok_or(EINVAL)?;
        let end =
            (first..USER_END >> PAGE_BITS).find(|&number| source(number) != Some((object, number - first)));
        self.remap(|view| view.unmap(first..end.unwrap_or(USER_END >> PAGE_BITS)));
        Ok(0)
    }

    pub(super) fn shmctl(&mut self, [id, command, result, ..]: Arguments) -> Reply {
        let segment = self.kernel.segments.get(&id).ok_or(EINVAL)?;
        match command & 0xff {
            REMOVE => {
                self.kernel.segments.remove(&id);
                self.memory.release_object(id);
                Ok(0)
            }
            DESCRIBE => {
                let mut words = [0; 21];
                (words[0], words[5], words[9]) = (segment.key, segment.mode, segment.size);
                self.answer(result, words)
            }
            _ => Err(EINVAL),
        }
    }
}
