//! The calls that open, make, remove and list names.

use std::cell::Cell;
use std::fs::File;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;

use rustix::fs::{self, AtFlags, FileType, Mode, OFlags, RenameFlags};

use super::errno::{
    EACCES, EBADF, EEXIST, EINVAL, EISDIR, ENOENT, ENOTDIR, ENXIO, EPERM, ERANGE, Failure, require,
};
use super::file::{
    ACCESS_MODE, APPEND, CLOSE_ON_EXEC, CREATE, EXCLUSIVE, HostFile, Kind, NON_BLOCKING, PATH_ONLY,
    READ_WRITE,
};
use super::sandbox::{Entry, Place, Special};
use super::thread::Wait;
use super::{Arguments, Reply};
use crate::machine::Machine;

pub(super) const CURRENT_DIRECTORY: u32 = -100i32 as u32;
pub(super) const PATH_LIMIT: usize = 4096;
/// A program may not leave a file that runs with the rights of the simulator's user.
pub(super) const PERMISSIONS: u32 = 0o1777;

const TRUNCATE: u32 = 0o1000;
const SYNCHRONOUS: u32 = 0o10_000;
const DIRECTORY: u32 = 0o200_000;
const NO_FOLLOWING: u32 = 0o400_000;
const TEMPORARY: u32 = 0o20_000_000;
const REMOVE_DIRECTORY: u32 = 0x200;
const FOLLOW_LINK: u32 = 0x400;
/// How long to wait before looking again for the reader of a named pipe, in nanoseconds.
const REOPENING_DELAY: i64 = 1_000_000;

impl Place {
    pub(super) fn entry(self) -> Reply<Entry> {
        if let Self::Granted(entry) = self { Ok(entry) } else { Err(EACCES) }
    }

    /// The entry, if nothing has its name yet.
    fn vacancy(self) -> Reply<Entry> {
        self.entry().ok().filter(|entry| !entry.exists).ok_or(EEXIST)
    }
}

impl Entry {
    /// Opens it without following a link, and without waiting for the other end of a pipe.
    pub(super) fn open(&self, flags: OFlags, mode: u32) -> Reply<File> {
        let flags = flags | OFlags::NOFOLLOW | OFlags::CLOEXEC | OFlags::NOCTTY | OFlags::NONBLOCK;
        Ok(fs::openat(&self.parent, &self.name, flags, Mode::from_bits_truncate(mode))?.into())
    }

    pub(super) fn set_mode(&self, mode: u32) -> Reply {
        let permissions = std::os::unix::fs::PermissionsExt::from_mode(mode & PERMISSIONS);
        self.parent.set_permissions(&self.name, cap_std::fs::Permissions::from_std(permissions))?;
        Ok(0)
    }
}

impl Machine {
    fn directory_path(&mut self, number: u32) -> Reply<PathBuf> {
        if number == CURRENT_DIRECTORY {
            return Ok(self.process().directory.clone());
        }
        let file = self.file(number)?;
        let host = file.host(ENOTDIR)?;
        require(host.file.metadata()?.is_dir(), ENOTDIR)?;
        host.path().ok_or(EACCES)
    }

    pub(super) fn locate(&mut self, directory: u32, path: &[u8], follows: bool) -> Reply<Place> {
        let base = if path.starts_with(b"/") { PathBuf::new() } else { self.directory_path(directory)? };
        self.kernel.sandbox.resolve(&base, path, follows)
    }

    /// What the path at `address` names.
    pub(super) fn place_at(&mut self, directory: u32, address: u32, follows: bool) -> Reply<Place> {
        let path = self.read_string(address, PATH_LIMIT)?;
        self.locate(directory, &path, follows)
    }

    /// A name that is to be removed or renamed.
    fn existing_name(&mut self, directory: u32, address: u32) -> Reply<Entry> {
        let path = self.read_string(address, PATH_LIMIT)?;
        let last = path.rsplit(|&byte| byte == b'/').find(|name| !name.is_empty());
        require(!matches!(last, Some(b"." | b"..")), EINVAL)?;
        let entry = self.locate(directory, &path, false)?.entry()?;
        // A final slash would have led through a link, to what that names.
        let bare = &path[..path.iter().rposition(|&byte| byte != b'/').map_or(1, |last| last + 1)];
        require(
            bare.len() == path.len() || self.locate(directory, bare, false)?.entry()?.path == entry.path,
            ENOTDIR,
        )?;
        Ok(entry)
    }

    /// The permissions of a new file.
    fn masked(&self, mode: u32) -> u32 {
        mode & PERMISSIONS & !self.process().umask
    }

    /// Gives a new file the permissions that the host's own mask has taken from it.
    fn unmask(&self, entry: &Entry, mode: u32) -> Reply {
        if mode & self.kernel.host_umask != 0 { entry.set_mode(mode) } else { Ok(0) }
    }

    pub(super) fn openat(&mut self, [directory, path, flags, mode, ..]: Arguments) -> Reply {
        require(flags & TEMPORARY == 0, EISDIR)?;
        self.free_descriptor(0)?;
        let is_exclusive = flags & (CREATE | EXCLUSIVE) == CREATE | EXCLUSIVE;
        let kind = match self.place_at(directory, path, flags & NO_FOLLOWING == 0 && !is_exclusive)? {
            Place::Granted(entry) => Kind::Host(self.open_entry(entry, flags, mode)?),
            Place::Passage(_) => return Err(EACCES),
            Place::Special(Special::Descriptor(number)) => {
                let file = self.file(number).map_err(|_| ENOENT)?;
                return self.install(file, flags);
            }
            Place::Special(_) if is_exclusive => return Err(EEXIST),
            Place::Special(_) if flags & DIRECTORY != 0 => return Err(ENOTDIR),
            Place::Special(Special::Null) => Kind::Null,
            Place::Special(Special::Zero) => Kind::Zero,
            Place::Special(Special::Full) => Kind::Full,
            Place::Special(Special::Random) => Kind::Random,
            Place::Special(Special::Hardwall) => Kind::Hardwall(Cell::new(0)),
            Place::Special(Special::Terminal) => return Err(ENXIO),
            Place::Special(Special::OwnProgram) => {
                let path = self.process().program_path.clone().into_os_string().into_vec();
                let entry = self.locate(CURRENT_DIRECTORY, &path, true)?.entry()?;
                Kind::Host(self.open_entry(entry, flags, mode)?)
            }
        };
        self.install_new(kind, flags & !(TRUNCATE | DIRECTORY | NO_FOLLOWING))
    }

    fn open_entry(&mut self, entry: Entry, flags: u32, mode: u32) -> Reply<HostFile> {
        require(!entry.wants_directory || flags & CREATE == 0, EISDIR)?;
        let meanings = [
            (CREATE, OFlags::CREATE),
            (EXCLUSIVE, OFlags::EXCL),
            (TRUNCATE, OFlags::TRUNC),
            (APPEND, OFlags::APPEND),
            (SYNCHRONOUS, OFlags::SYNC),
            (DIRECTORY, OFlags::DIRECTORY),
            (PATH_ONLY, OFlags::PATH),
        ];
        let chosen = meanings.into_iter().filter(|(flag, _)| flags & flag != 0);
        let host_flags =
            chosen.fold(OFlags::from_bits_truncate(flags & ACCESS_MODE), |all, (_, one)| all | one);
        let file = match entry.open(host_flags, self.masked(mode)) {
            Err(ENXIO) if flags & NON_BLOCKING == 0 && is_pipe(&entry) => {
                self.call().deadline = Some(self.now + self.cycles_in(REOPENING_DELAY));
                return Err(Failure::Wait(Wait::Files));
            }
            other => other?,
        };
        if !entry.exists {
            self.unmask(&entry, self.masked(mode))?;
        }
        let host = HostFile::new(file, Some(entry.path))?;
        if flags & TRUNCATE != 0 {
            self.memory.reload_file(host.inode, 0..u64::MAX);
        }
        Ok(host)
    }

    pub(super) fn memfd_create(&mut self, [name, flags, ..]: Arguments) -> Reply {
        require(flags < 4, EINVAL)?;
        let path = [b"/memfd:".as_slice(), &self.read_string(name, 250)?].concat();
        let host = HostFile::new(tempfile::tempfile()?, Some(std::ffi::OsString::from_vec(path).into()))?;
        self.install_new(Kind::Host(host), READ_WRITE | if flags & 1 != 0 { CLOSE_ON_EXEC } else { 0 })
    }

    pub(super) fn mkdirat(&mut self, [directory, path, mode, ..]: Arguments) -> Reply {
        let entry = self.place_at(directory, path, false)?.vacancy()?;
        fs::mkdirat(&entry.parent, &entry.name, Mode::from_bits_truncate(self.masked(mode)))?;
        self.unmask(&entry, self.masked(mode))
    }

    pub(super) fn mknodat(&mut self, [directory, path, mode, ..]: Arguments) -> Reply {
        let kind = if mode >> 12 == 0 { FileType::RegularFile } else { FileType::from_raw_mode(mode) };
        require(matches!(kind, FileType::RegularFile | FileType::Fifo), EPERM)?;
        let entry = self.place_at(directory, path, false)?.vacancy()?;
        fs::mknodat(&entry.parent, &entry.name, kind, Mode::from_bits_truncate(self.masked(mode)), 0)?;
        Ok(0)
    }

    pub(super) fn unlinkat(&mut self, [directory, path, flags, ..]: Arguments) -> Reply {
        require(flags & !REMOVE_DIRECTORY == 0, EINVAL)?;
        let entry = self.existing_name(directory, path)?;
        fs::unlinkat(
            &entry.parent,
            &entry.name,
            if flags == 0 { AtFlags::empty() } else { AtFlags::REMOVEDIR },
        )?;
        Ok(0)
    }

    pub(super) fn symlinkat(&mut self, [target, directory, path, ..]: Arguments) -> Reply {
        let target = self.read_string(target, PATH_LIMIT)?;
        let entry = self.place_at(directory, path, false)?.vacancy()?;
        fs::symlinkat(target, &entry.parent, &entry.name)?;
        Ok(0)
    }

    pub(super) fn linkat(&mut self, [old_directory, old, new_directory, new, flags, _]: Arguments) -> Reply {
        require(flags & !FOLLOW_LINK == 0, EINVAL)?;
        let old = self.place_at(old_directory, old, flags != 0)?.entry()?;
        let new = self.place_at(new_directory, new, false)?.vacancy()?;
        fs::linkat(&old.parent, &old.name, &new.parent, &new.name, AtFlags::empty())?;
        Ok(0)
    }

    pub(super) fn renameat(&mut self, [old_directory, old, new_directory, new, ..]: Arguments) -> Reply {
        self.renameat2([old_directory, old, new_directory, new, 0, 0])
    }

    pub(super) fn renameat2(
        &mut self,
        [old_directory, old, new_directory, new, flags, _]: Arguments,
    ) -> Reply {
        require(flags <= 2, EINVAL)?;
        let (old, new) = (self.existing_name(old_directory, old)?, self.existing_name(new_directory, new)?);
        match RenameFlags::from_bits_truncate(flags) {
            flags if flags.is_empty() => fs::renameat(&old.parent, &old.name, &new.parent, &new.name)?,
            flags => fs::renameat_with(&old.parent, &old.name, &new.parent, &new.name, flags)?,
        }
        // Directories are known by their paths, so those that are in use have to follow.
        let follow = |path: &mut PathBuf| {
            if let Ok(rest) = path.strip_prefix(&old.path) {
                *path = new.path.components().chain(rest.components()).collect();
            }
        };
        for id in self.processes.select(|_| true) {
            let process = &mut self.processes[id];
            follow(&mut process.directory);
            let hosts = process.descriptors.iter().flatten().filter_map(|open| open.file.host(EBADF).ok());
            hosts.flat_map(|host| &host.path).for_each(|path| follow(&mut path.borrow_mut()));
        }
        Ok(0)
    }

    pub(super) fn readlinkat(&mut self, [directory, path, buffer, size, ..]: Arguments) -> Reply {
        require(size as i32 > 0, EINVAL)?;
        let target = match self.place_at(directory, path, false)? {
            Place::Granted(entry) => fs::readlinkat(&entry.parent, &entry.name, Vec::new())?.into_bytes(),
            Place::Special(Special::OwnProgram) => {
                self.process().program_path.as_os_str().as_bytes().to_vec()
            }
            Place::Special(Special::Descriptor(number)) => self
                .file(number)
                .map_err(|_| ENOENT)?
                .host(EINVAL)?
                .path()
                .ok_or(EINVAL)?
                .into_os_string()
                .into_vec(),
            Place::Special(_) | Place::Passage(_) => return Err(EINVAL),
        };
        let target = &target[..target.len().min(size as usize)];
        self.user().write(buffer, target)?;
        Ok(target.len() as u32)
    }

    pub(super) fn getcwd(&mut self, [buffer, size, ..]: Arguments) -> Reply {
        let path = [self.process().directory.as_os_str().as_bytes(), b"\0"].concat();
        require(path.len() <= size as usize, ERANGE)?;
        self.user().write(buffer, &path)?;
        Ok(path.len() as u32)
    }

    pub(super) fn chdir(&mut self, [path, ..]: Arguments) -> Reply {
        self.process_mut().directory = match self.place_at(CURRENT_DIRECTORY, path, true)? {
            Place::Granted(entry) => entry.open(OFlags::DIRECTORY | OFlags::PATH, 0).map(|_| entry.path)?,
            Place::Passage(path) => path,
            Place::Special(_) => return Err(ENOTDIR),
        };
        Ok(0)
    }

    pub(super) fn fchdir(&mut self, [number, ..]: Arguments) -> Reply {
        require(number != CURRENT_DIRECTORY, EBADF)?;
        self.process_mut().directory = self.directory_path(number)?;
        Ok(0)
    }

    pub(super) fn umask(&mut self, [mask, ..]: Arguments) -> Reply {
        Ok(std::mem::replace(&mut self.process_mut().umask, mask & 0o777))
    }

    pub(super) fn getdents64(&mut self, [number, buffer, size, ..]: Arguments) -> Reply {
        const NAME_OFFSET: usize = 19;
        self.directory_path(number)?;
        let file = self.file(number)?;
        let host = file.host(ENOTDIR)?;
        let (entries, next) = &mut *host.listing.borrow_mut();
        if *next == 0 {
            let describe = |entry: fs::DirEntry| {
                let kind = Some(entry.file_type()).filter(|&kind| kind != FileType::Unknown);
                (
                    entry.file_name().to_bytes().to_vec(),
                    entry.ino(),
                    kind.map_or(0, |kind| kind.as_raw_mode() >> 12) as u8,
                )
            };
            *entries =
                fs::Dir::read_from(&host.file)?.map(|entry| entry.map(describe)).collect::<Result<_, _>>()?;
            // The host's order is its own secret, and would keep runs from repeating elsewhere.
            entries.sort();
        }
        let mut records = Vec::new();
        while let Some((name, inode, kind)) = entries.get(*next) {
            let (start, length) = (records.len(), (NAME_OFFSET + name.len() + 1).next_multiple_of(8));
            if start + length > size as usize {
                require(start > 0, EINVAL)?;
                break;
            }
            *next += 1;
            records.extend([*inode, *next as u64].map(u64::to_le_bytes).as_flattened());
            records.extend((length as u16).to_le_bytes().iter().chain([kind]).chain(name));
            records.resize(start + length, 0);
        }
        self.user().write(buffer, &records)?;
        Ok(records.len() as u32)
    }
}

fn is_pipe(entry: &Entry) -> bool {
    let status = fs::statat(&entry.parent, &entry.name, AtFlags::SYMLINK_NOFOLLOW);
    status.is_ok_and(|status| FileType::from_raw_mode(status.st_mode) == FileType::Fifo)
}

/// The simulator's own mask, read in the one way that does not change it.
pub(super) fn host_umask() -> u32 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u32::from_str_radix(line.strip_prefix("Umask:")?.trim(), 8).ok());
    mask.unwrap_or(0o022)
}
