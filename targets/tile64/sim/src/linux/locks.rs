//! Advisory locks on files. They hold among the simulated processes, and the host knows nothing of them.

use std::io::Seek;
use std::ops::Range;
use std::rc::{Rc, Weak};

use super::errno::{EAGAIN, EBADF, EINVAL, ENOLCK, EOVERFLOW, Failure, require};
use super::file::OpenFile;
use super::thread::Wait;
use super::{Arguments, Reply, halves, pair};
use crate::machine::Machine;
use crate::memory::Inode;

const LOCK_LIMIT: usize = 4096;

const SHARED: u32 = 0;
const EXCLUSIVE: u32 = 1;
const UNLOCKED: u32 = 2;
// The first of three commands each: ask, set, and set or wait.
const NARROW_COMMANDS: u32 = 5;
const WIDE_COMMANDS: u32 = 12;
const OPEN_FILE_COMMANDS: u32 = 36;

#[derive(Clone)]
enum Owner {
    Process(u32),
    OpenFile(Weak<OpenFile>),
    /// A lock of `flock`, which meets only its own kind.
    WholeFile(Weak<OpenFile>),
}

#[derive(Clone)]
pub(super) struct Lock {
    inode: Inode,
    owner: Owner,
    bytes: Range<u64>,
    kind: u32,
}

impl Lock {
    fn overlaps(&self, other: &Self) -> bool {
        let is_whole = |lock: &Self| matches!(lock.owner, Owner::WholeFile(_));
        let meet = self.bytes.start < other.bytes.end && other.bytes.start < self.bytes.end;
        self.inode == other.inode && is_whole(self) == is_whole(other) && meet
    }

    fn has_same_owner(&self, other: &Self) -> bool {
        match (&self.owner, &other.owner) {
            (Owner::Process(a), Owner::Process(b)) => a == b,
            (Owner::OpenFile(a), Owner::OpenFile(b)) | (Owner::WholeFile(a), Owner::WholeFile(b)) => {
                a.ptr_eq(b)
            }
            _ => false,
        }
    }
}

impl Machine {
    fn obstacle(&mut self, wanted: &Lock) -> Option<Lock> {
        self.kernel.locks.retain(|lock| match &lock.owner {
            Owner::Process(_) => true,
            Owner::OpenFile(file) | Owner::WholeFile(file) => file.strong_count() > 0,
        });
        let excludes =
            |held: &Lock| wanted.kind != UNLOCKED && (held.kind == EXCLUSIVE || wanted.kind == EXCLUSIVE);
        self.kernel
            .locks
            .iter()
            .find(|held| held.overlaps(wanted) && !held.has_same_owner(wanted) && excludes(held))
            .cloned()
    }

    fn set_lock(&mut self, wanted: Lock, waits: bool) -> Reply {
        require(self.obstacle(&wanted).is_none(), if waits { Failure::Wait(Wait::Files) } else { EAGAIN })?;
        let locks = &mut self.kernel.locks;
        require(
            locks.len() < LOCK_LIMIT || wanted.bytes == (0..u64::MAX) && wanted.kind == UNLOCKED,
            ENOLCK,
        )?;
        let replaced: Vec<_> =
            locks.extract_if(.., |held| held.overlaps(&wanted) && held.has_same_owner(&wanted)).collect();
        for held in replaced {
            let rests = [held.bytes.start..wanted.bytes.start, wanted.bytes.end..held.bytes.end];
            locks.extend(
                rests.into_iter().filter(|rest| !rest.is_empty()).map(|bytes| Lock { bytes, ..held.clone() }),
            );
        }
        locks.extend(Some(wanted).filter(|wanted| wanted.kind != UNLOCKED));
        self.note_file_change();
        Ok(0)
    }

    /// Closing any descriptor of a file ends all the process's locks on it.
    pub(super) fn release_locks(&mut self, process: u32, inode: Inode) {
        self.kernel
            .locks
            .retain(|lock| lock.inode != inode || !matches!(lock.owner, Owner::Process(id) if id == process));
    }

    /// The commands of `fcntl` that take a `struct flock`.
    pub(super) fn lock_record(&mut self, file: &Rc<OpenFile>, command: u32, address: u32) -> Reply {
        let families = [NARROW_COMMANDS, WIDE_COMMANDS, OPEN_FILE_COMMANDS];
        let family =
            families.into_iter().find(|&first| (first..first + 3).contains(&command)).ok_or(EINVAL)?;
        let host = file.host(EBADF)?;
        let (head, start, length) = if family == NARROW_COMMANDS {
            let [head, start, length] = self.user().words(address)?;
            (head, i64::from(start as i32), i64::from(length as i32))
        } else {
            let [head, _, low, high, length_low, length_high] = self.user().words(address)?;
            (head, pair(low, high) as i64, pair(length_low, length_high) as i64)
        };
        let base = match head >> 16 {
            0 => 0,
            1 => (&host.file).stream_position()?,
            2 => host.file.metadata()?.len(),
            _ => return Err(EINVAL),
        };
        let start = base.checked_add_signed(start).ok_or(EINVAL)?;
        let end = if length == 0 {
            u64::MAX
        } else {
            start.checked_add_signed(length).ok_or(if length < 0 { EINVAL } else { EOVERFLOW })?
        };
        let owner = match family {
            OPEN_FILE_COMMANDS => Owner::OpenFile(Rc::downgrade(file)),
            _ => Owner::Process(self.thread().process),
        };
        let wanted =
            Lock { inode: host.inode, owner, bytes: start.min(end)..start.max(end), kind: head & 0xffff };
        require(wanted.kind <= UNLOCKED, EINVAL)?;
        if command != family {
            require([file.is_readable(), file.is_writable(), true][wanted.kind as usize], EBADF)?;
            return self.set_lock(wanted, command == family + 2);
        }
        let Some(Lock { owner, bytes, kind, .. }) = self.obstacle(&wanted) else {
            return self.answer(address, [head & !0xffff | UNLOCKED]);
        };
        let holder = if let Owner::Process(id) = owner { id } else { u32::MAX };
        let ([low, high], [length_low, length_high]) =
            (halves(bytes.start), halves(if bytes.end == u64::MAX { 0 } else { bytes.end - bytes.start }));
        match family {
            NARROW_COMMANDS => self.answer(address, [kind, low, length_low, holder]),
            _ => self.answer(address, [kind, 0, low, high, length_low, length_high, holder]),
        }
    }

    pub(super) fn flock(&mut self, [number, operation, ..]: Arguments) -> Reply {
        const DO_NOT_WAIT: u32 = 4;
        let file = self.file(number)?;
        let kind = match operation & !DO_NOT_WAIT {
            1 => SHARED,
            2 => EXCLUSIVE,
            8 => UNLOCKED,
            _ => return Err(EINVAL),
        };
        let owner = Owner::WholeFile(Rc::downgrade(&file));
        self.set_lock(
            Lock { inode: file.host(EINVAL)?.inode, owner, bytes: 0..u64::MAX, kind },
            operation & DO_NOT_WAIT == 0,
        )
    }
}
