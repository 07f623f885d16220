//! The size, the permissions, the owner and the times of files.

use std::fs::File;
use std::rc::Rc;

use rustix::fs::{
    self, Access, AtFlags, FallocateFlags, FileType, Gid, Mode, OFlags, Stat, Timespec, Timestamps, Uid,
};

use super::errno::{EACCES, EBADF, EFBIG, EINVAL, ENODEV, ENOENT, EPERM, require};
use super::file::{HostFile, Kind, OpenFile};
use super::identity::{GROUP, USER};
use super::limits::FILE_SIZE;
use super::paths::{CURRENT_DIRECTORY, PATH_LIMIT, PERMISSIONS};
use super::sandbox::{Entry, Place, Special};
use super::signal::SIGXFSZ;
use super::{Arguments, Reply, halves, pair};
use crate::machine::Machine;
use crate::memory::PAGE_SIZE;

const NO_FOLLOWING: u32 = 0x100;
const NO_MOUNTING: u32 = 0x800;
const EMPTY_PATH: u32 = 0x1000;

/// What a call is about, be it named by a path or by a descriptor.
enum Subject {
    Named(Entry),
    Open(Rc<OpenFile>),
    MadeUp(FileType),
}

impl Subject {
    /// The open file, if the program may change its attributes.
    fn changeable(&self) -> Reply<&File> {
        let Self::Open(file) = self else { return Err(EPERM) };
        let host = file.host(EPERM)?;
        require(host.path.is_some(), EPERM).map(|()| &host.file)
    }
}

/// The words of a `stat64`.
#[allow(clippy::unnecessary_cast, reason = "the types of the fields differ between hosts")]
fn encode(status: &Stat) -> [u32; 26] {
    let mut words = [0; 26];
    let wide = [
        (0, status.st_dev),
        (2, status.st_ino),
        (8, status.st_rdev),
        (12, status.st_size as u64),
        (16, status.st_blocks as u64),
    ];
    wide.into_iter().for_each(|(index, value)| words[index..index + 2].copy_from_slice(&halves(value)));
    words[4..8].copy_from_slice(&[status.st_mode, status.st_nlink as u32, status.st_uid, status.st_gid]);
    words[14] = status.st_blksize as u32;
    let times = [
        [status.st_atime as u32, status.st_atime_nsec as u32],
        [status.st_mtime as u32, status.st_mtime_nsec as u32],
        [status.st_ctime as u32, status.st_ctime_nsec as u32],
    ];
    words[18..24].copy_from_slice(times.as_flattened());
    words
}

impl Machine {
    fn subject(&mut self, directory: u32, path: u32, flags: u32) -> Reply<Subject> {
        require(flags & !(NO_FOLLOWING | NO_MOUNTING | EMPTY_PATH) == 0, EINVAL)?;
        let mut path = self.read_string(path, PATH_LIMIT)?;
        if path.is_empty() && flags & EMPTY_PATH != 0 {
            if directory != CURRENT_DIRECTORY {
                return self.file(directory).map(Subject::Open);
            }
            path.push(b'.');
        }
        Ok(match self.locate(directory, &path, flags & NO_FOLLOWING == 0)? {
            Place::Granted(entry) => Subject::Named(entry),
            Place::Passage(_) => Subject::MadeUp(FileType::Directory),
            Place::Special(Special::Descriptor(number)) => {
                Subject::Open(self.file(number).map_err(|_| ENOENT)?)
            }
            Place::Special(Special::OwnProgram) => Subject::MadeUp(FileType::RegularFile),
            Place::Special(_) => Subject::MadeUp(FileType::CharacterDevice),
        })
    }

    fn status(&self, subject: &Subject) -> Reply<[u32; 26]> {
        let kind = match subject {
            Subject::Named(entry) => {
                return Ok(encode(&fs::statat(&entry.parent, &entry.name, AtFlags::SYMLINK_NOFOLLOW)?));
            }
            Subject::Open(file) => match &file.kind {
                Kind::Host(host) => return Ok(encode(&fs::fstat(&host.file)?)),
                Kind::Channel(channel) if channel.is_socket() => FileType::Socket,
                Kind::Channel(_) | Kind::Captured(_) => FileType::Fifo,
                Kind::Counter { .. } | Kind::Queue(_) => FileType::RegularFile,
                _ => FileType::CharacterDevice,
            },
            Subject::MadeUp(kind) => *kind,
        };
        let permissions = if matches!(subject, Subject::MadeUp(FileType::Directory | FileType::RegularFile)) {
            0o111
        } else {
            0o666
        };
        let (mut words, identities) = ([0; 26], &self.process().identities);
        words[4..8].copy_from_slice(&[
            kind.as_raw_mode() | permissions,
            1,
            identities[USER].effective,
            identities[GROUP].effective,
        ]);
        words[14] = PAGE_SIZE;
        Ok(words)
    }

    pub(super) fn fstatat64(&mut self, [directory, path, result, flags, ..]: Arguments) -> Reply {
        let subject = self.subject(directory, path, flags)?;
        self.answer(result, self.status(&subject)?)
    }

    pub(super) fn fstat64(&mut self, [number, result, ..]: Arguments) -> Reply {
        let subject = Subject::Open(self.file(number)?);
        self.answer(result, self.status(&subject)?)
    }

    pub(super) fn faccessat(&mut self, [directory, path, mode, ..]: Arguments) -> Reply {
        require(mode < 8, EINVAL)?;
        match self.subject(directory, path, 0)? {
            Subject::Named(entry) => {
                fs::accessat(
                    &entry.parent,
                    &entry.name,
                    Access::from_bits_truncate(mode),
                    AtFlags::SYMLINK_NOFOLLOW,
                )?;
            }
            other => require(mode & !(self.status(&other)?[4] >> 6) == 0, EACCES)?,
        }
        Ok(0)
    }

    pub(super) fn fchmodat(&mut self, [directory, path, mode, ..]: Arguments) -> Reply {
        change_mode(&self.subject(directory, path, 0)?, mode)
    }

    pub(super) fn fchmod(&mut self, [number, mode, ..]: Arguments) -> Reply {
        change_mode(&Subject::Open(self.file(number)?), mode)
    }

    pub(super) fn fchownat(&mut self, [directory, path, user, group, flags, _]: Arguments) -> Reply {
        change_owner(&self.subject(directory, path, flags)?, user, group)
    }

    pub(super) fn fchown(&mut self, [number, user, group, ..]: Arguments) -> Reply {
        change_owner(&Subject::Open(self.file(number)?), user, group)
    }

    pub(super) fn utimensat(&mut self, [directory, path, times, flags, ..]: Arguments) -> Reply {
        let now = fs::UTIME_NOW as u32;
        let words = self.get(times)?.unwrap_or([0, now, 0, now]);
        let time = |at: usize| Timespec {
            tv_sec: (words[at] as i32).into(),
            tv_nsec: (words[at + 1] as i32).into(),
        };
        let times = Timestamps { last_access: time(0), last_modification: time(2) };
        match if path == 0 {
            Subject::Open(self.file(directory)?)
        } else {
            self.subject(directory, path, flags)?
        } {
            Subject::Named(entry) => {
                fs::utimensat(&entry.parent, &entry.name, &times, AtFlags::SYMLINK_NOFOLLOW)?
            }
            other => fs::futimens(other.changeable()?, &times)?,
        }
        Ok(0)
    }

    fn check_size(&mut self, size: u64) -> Reply<()> {
        require(size as i64 >= 0, EINVAL)?;
        let is_allowed = size <= self.process().limits[FILE_SIZE].soft;
        if !is_allowed {
            self.raise(SIGXFSZ);
        }
        require(is_allowed, EFBIG)
    }

    fn resize(&mut self, host: &HostFile, size: u64) -> Reply {
        self.check_size(size)?;
        self.memory.flush_file(host.inode, 0..u64::MAX);
        fs::ftruncate(&host.file, size)?;
        self.memory.reload_file(host.inode, 0..u64::MAX);
        Ok(0)
    }

    pub(super) fn truncate64(&mut self, [path, _, low, high, ..]: Arguments) -> Reply {
        let file = self.place_at(CURRENT_DIRECTORY, path, true)?.entry()?.open(OFlags::WRONLY, 0)?;
        self.resize(&HostFile::new(file, None)?, pair(low, high))
    }

    pub(super) fn ftruncate64(&mut self, [number, _, low, high, ..]: Arguments) -> Reply {
        let file = self.file(number)?;
        self.resize(file.host(EINVAL)?, pair(low, high))
    }

    pub(super) fn fallocate(
        &mut self,
        [number, mode, low, high, length_low, length_high]: Arguments,
    ) -> Reply {
        let (file, start, length) = (self.file(number)?, pair(low, high), pair(length_low, length_high));
        require(file.is_writable(), EBADF)?;
        require(mode <= 1, super::errno::EOPNOTSUPP)?;
        self.check_size(start.saturating_add(length))?;
        fs::fallocate(&file.host(ENODEV)?.file, FallocateFlags::from_bits_truncate(mode), start, length)?;
        Ok(0)
    }

    pub(super) fn statfs64(&mut self, [path, _, result, ..]: Arguments) -> Reply {
        let file = self.place_at(CURRENT_DIRECTORY, path, true)?.entry()?.open(OFlags::PATH, 0)?;
        self.describe_file_system(&file, result)
    }

    pub(super) fn fstatfs64(&mut self, [number, _, result, ..]: Arguments) -> Reply {
        let file = self.file(number)?;
        self.describe_file_system(&file.host(EINVAL)?.file, result)
    }

    fn describe_file_system(&mut self, file: &File, result: u32) -> Reply {
        let (system, mut words) = (fs::fstatfs(file)?, [0; 21]);
        words[..2].copy_from_slice(&[system.f_type as u32, system.f_bsize as u32]);
        let counts = [system.f_blocks, system.f_bfree, system.f_bavail, system.f_files, system.f_ffree];
        words[2..12].copy_from_slice(counts.map(halves).as_flattened());
        words[14..17].copy_from_slice(&[
            system.f_namelen as u32,
            system.f_frsize as u32,
            system.f_flags as u32,
        ]);
        self.answer(result, words)
    }
}

fn change_mode(subject: &Subject, mode: u32) -> Reply {
    match subject {
        Subject::Named(entry) => entry.set_mode(mode),
        other => {
            Ok(fs::fchmod(other.changeable()?, Mode::from_bits_truncate(mode & PERMISSIONS)).map(|()| 0)?)
        }
    }
}

fn change_owner(subject: &Subject, user: u32, group: u32) -> Reply {
    let (user, group) =
        ((user != u32::MAX).then(|| Uid::from_raw(user)), (group != u32::MAX).then(|| Gid::from_raw(group)));
    match subject {
        Subject::Named(entry) => {
            fs::chownat(&entry.parent, &entry.name, user, group, AtFlags::SYMLINK_NOFOLLOW)?
        }
        other => fs::fchown(other.changeable()?, user, group)?,
    }
    Ok(0)
}
