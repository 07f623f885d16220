//! Reading, writing and seeking.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::rc::Rc;

use rustix::event::PollFlags;

use super::errno::{EAGAIN, EBADF, EFBIG, EINVAL, EISDIR, ENOSPC, EPIPE, ESPIPE, Failure, require};
use super::file::{APPEND, HostFile, Kind, NON_BLOCKING, OpenFile};
use super::limits::FILE_SIZE;
use super::signal::{SIGPIPE, SIGXFSZ};
use super::{Arguments, Reply, halves, pair};
use crate::machine::Machine;
use crate::trap::Access;

/// How much is copied at a time.
const CHUNK_BYTES: usize = 1 << 18;
const VECTOR_LIMIT: u32 = 1024;
/// Past this many bytes a captured stream is full, so that a runaway program cannot exhaust the host.
const CAPTURE_LIMIT: usize = 256 << 20;

/// The address and the length of each of a call's buffers.
type Buffers = [(u32, u32)];

fn total_length(buffers: &Buffers) -> Reply<usize> {
    let total: u64 = buffers.iter().map(|&(_, length)| u64::from(length)).sum();
    i32::try_from(total).map(|total| total as usize).map_err(|_| EINVAL)
}

/// The parts of `buffers` that make up `length` bytes from the `skipped`th on.
fn parts(buffers: &Buffers, mut skipped: usize, mut length: usize) -> impl Iterator<Item = (u32, usize)> {
    buffers.iter().filter_map(move |&(address, size)| {
        let start = skipped.min(size as usize);
        let count = length.min(size as usize - start);
        (skipped, length) = (skipped - start, length - count);
        (count > 0).then_some((address.wrapping_add(start as u32), count))
    })
}

fn position(low: u32, high: u32) -> Reply<Option<u64>> {
    require(high as i32 >= 0, EINVAL).map(|()| Some(pair(low, high)))
}

impl Machine {
    fn vector(&mut self, address: u32, count: u32) -> Reply<Vec<(u32, u32)>> {
        require(count <= VECTOR_LIMIT, EINVAL)?;
        (0..count).map(|index| Ok(self.user().words::<2>(address.wrapping_add(8 * index))?.into())).collect()
    }

    fn read_into(&mut self, number: u32, buffers: &Buffers, at: Option<u64>) -> Reply {
        let file = self.file(number)?;
        self.scatter(&file, buffers, at)
    }

    fn write_from(&mut self, number: u32, buffers: &Buffers, at: Option<u64>) -> Reply {
        let file = self.file(number)?;
        let reply = self.gather(&file, buffers, at);
        self.signal_if_broken(reply)
    }

    pub(super) fn signal_if_broken(&mut self, reply: Reply) -> Reply {
        if reply == Err(EPIPE) {
            self.raise(SIGPIPE);
        }
        reply
    }

    pub(super) fn scatter(&mut self, file: &Rc<OpenFile>, buffers: &Buffers, at: Option<u64>) -> Reply {
        require(file.is_readable(), EBADF)?;
        let (total, mut done) = (total_length(buffers)?, 0);
        let mut chunk = vec![0; total.min(CHUNK_BYTES)];
        let is_endless =
            !matches!(file.kind, Kind::Host(HostFile { is_stream: true, .. }) | Kind::Channel(_));
        while let Some((first, _)) = parts(buffers, done, 1).next() {
            // What is taken from a stream cannot be put back.
            self.user().resolve(Access::Store, first, 1)?;
            let chunk = &mut chunk[..CHUNK_BYTES.min(total - done)];
            let count = self.read_some(file, chunk, at.map(|at| at + done as u64))?;
            let mut rest = &chunk[..count];
            for (address, length) in parts(buffers, done, count) {
                self.user().write(address, &rest[..length])?;
                rest = &rest[length..];
            }
            done += count;
            if count < chunk.len() || !is_endless {
                break;
            }
        }
        Ok(done as u32)
    }

    pub(super) fn gather(&mut self, file: &Rc<OpenFile>, buffers: &Buffers, at: Option<u64>) -> Reply {
        require(file.is_writable(), EBADF)?;
        let (total, mut done) = (total_length(buffers)?, self.call().progress.unwrap_or(0) as usize);
        let mut chunk = Vec::new();
        while done < total {
            chunk.clear();
            let copied = parts(buffers, done, CHUNK_BYTES).try_for_each(|(address, length)| {
                let start = chunk.len();
                chunk.resize(start + length, 0);
                self.user().read(address, &mut chunk[start..])
            });
            let at = at.map(|at| at + done as u64);
            match copied.map_err(Failure::from).and_then(|()| self.write_some(file, &chunk, at, done == 0)) {
                Ok(count) => done += count,
                Err(Failure::Error(_)) if done > 0 => break,
                Err(failure) => {
                    self.call().progress = Some(done as u32).filter(|&done| done > 0);
                    return Err(failure);
                }
            }
        }
        Ok(done as u32)
    }

    fn read_some(&mut self, file: &Rc<OpenFile>, buffer: &mut [u8], at: Option<u64>) -> Reply<usize> {
        let count = match &file.kind {
            Kind::Host(host) => return self.read_host(file, host, buffer, at),
            Kind::Null => return Ok(0),
            Kind::Zero | Kind::Full | Kind::Random => {
                buffer.fill(0);
                if matches!(file.kind, Kind::Random) {
                    self.kernel.random.fill(buffer);
                }
                return Ok(buffer.len());
            }
            _ if at.is_some() => return Err(ESPIPE),
            Kind::Channel(channel) => channel.read(buffer).ok_or(file.wait())?,
            Kind::Counter { value, is_semaphore } => {
                let place = buffer.first_chunk_mut().ok_or(EINVAL)?;
                require(value.get() > 0, file.wait())?;
                let taken = if *is_semaphore { 1 } else { value.get() };
                value.set(value.get() - taken);
                *place = taken.to_le_bytes();
                place.len()
            }
            Kind::Captured(_) | Kind::Queue(_) | Kind::Hardwall(_) => return Err(EINVAL),
        };
        self.note_file_change();
        Ok(count)
    }

    fn read_host(
        &mut self,
        file: &Rc<OpenFile>,
        host: &HostFile,
        buffer: &mut [u8],
        at: Option<u64>,
    ) -> Reply<usize> {
        if host.is_stream && at.is_none() {
            let is_patient = self.call().attempts == 1 && !file.has(NON_BLOCKING);
            if !host.has_input(is_patient) {
                return Err(self.wait_for_host(file, PollFlags::IN));
            }
        } else if self.memory.is_mapped(host.inode) {
            let start = at.map_or_else(|| (&host.file).stream_position(), Ok)?;
            self.memory.flush_file(host.inode, start..start + buffer.len() as u64);
        }
        let result = match at {
            Some(at) => host.file.read_at(buffer, at),
            None => (&host.file).read(buffer),
        };
        self.host_result(file, host, result, PollFlags::IN)
    }

    fn host_result(
        &mut self,
        file: &Rc<OpenFile>,
        host: &HostFile,
        result: io::Result<usize>,
        wanted: PollFlags,
    ) -> Reply<usize> {
        if host.is_stream {
            self.note_file_change();
        }
        result.map_err(|error| match Failure::from(error) {
            EAGAIN => self.wait_for_host(file, wanted),
            failure => failure,
        })
    }

    fn wait_for_host(&mut self, file: &Rc<OpenFile>, wanted: PollFlags) -> Failure {
        self.call().host_files.push((Rc::clone(file), wanted));
        file.wait()
    }

    fn write_some(
        &mut self,
        file: &Rc<OpenFile>,
        bytes: &[u8],
        at: Option<u64>,
        is_first: bool,
    ) -> Reply<usize> {
        let count = match &file.kind {
            Kind::Host(host) => return self.write_host(file, host, bytes, at, is_first),
            Kind::Null | Kind::Zero | Kind::Random => return Ok(bytes.len()),
            Kind::Full => return Err(ENOSPC),
            _ if at.is_some() => return Err(ESPIPE),
            Kind::Captured(stream) => {
                require(self.kernel.captured[*stream].len() <= CAPTURE_LIMIT, ENOSPC)?;
                self.kernel.captured[*stream].extend(bytes);
                return Ok(bytes.len());
            }
            Kind::Channel(channel) => channel.write(bytes)?.ok_or(file.wait())?,
            Kind::Counter { value, .. } => {
                let added = bytes.first_chunk().copied().map(u64::from_le_bytes);
                let added = added.filter(|&added| added != u64::MAX && is_first).ok_or(EINVAL)?;
                value.set(value.get().checked_add(added).filter(|&sum| sum != u64::MAX).ok_or(file.wait())?);
                size_of::<u64>()
            }
            Kind::Queue(_) | Kind::Hardwall(_) => return Err(EINVAL),
        };
        self.note_file_change();
        Ok(count)
    }

    fn write_host(
        &mut self,
        file: &Rc<OpenFile>,
        host: &HostFile,
        mut bytes: &[u8],
        at: Option<u64>,
        is_first: bool,
    ) -> Reply<usize> {
        let (limit, mut changed) = (self.process().limits[FILE_SIZE].soft, 0..0);
        if !host.is_stream && (limit != u64::MAX || self.memory.is_mapped(host.inode)) {
            let start = match at {
                _ if file.has(APPEND) => host.file.metadata()?.len(),
                Some(at) => at,
                None => (&host.file).stream_position()?,
            };
            if start >= limit && is_first {
                self.raise(SIGXFSZ);
            }
            require(start < limit, EFBIG)?;
            bytes = &bytes[..(limit - start).min(bytes.len() as u64) as usize];
            changed = start..start + bytes.len() as u64;
        }
        if host.is_terminal {
            (self.before_terminal_output)(bytes);
        }
        self.memory.flush_file(host.inode, changed.clone());
        let result = match at {
            Some(at) => host.file.write_at(bytes, at),
            None => (&host.file).write(bytes),
        };
        self.memory.reload_file(host.inode, changed);
        self.host_result(file, host, result, PollFlags::OUT)
    }

    pub(super) fn read(&mut self, [number, address, length, ..]: Arguments) -> Reply {
        self.read_into(number, &[(address, length)], None)
    }

    pub(super) fn write(&mut self, [number, address, length, ..]: Arguments) -> Reply {
        self.write_from(number, &[(address, length)], None)
    }

    pub(super) fn pread64(&mut self, [number, address, length, _, low, high]: Arguments) -> Reply {
        self.read_into(number, &[(address, length)], position(low, high)?)
    }

    pub(super) fn pwrite64(&mut self, [number, address, length, _, low, high]: Arguments) -> Reply {
        self.write_from(number, &[(address, length)], position(low, high)?)
    }

    pub(super) fn readv(&mut self, [number, address, count, ..]: Arguments) -> Reply {
        let buffers = self.vector(address, count)?;
        self.read_into(number, &buffers, None)
    }

    pub(super) fn writev(&mut self, [number, address, count, ..]: Arguments) -> Reply {
        let buffers = self.vector(address, count)?;
        self.write_from(number, &buffers, None)
    }

    pub(super) fn preadv(&mut self, [number, address, count, low, high, _]: Arguments) -> Reply {
        let buffers = self.vector(address, count)?;
        self.read_into(number, &buffers, position(low, high)?)
    }

    pub(super) fn pwritev(&mut self, [number, address, count, low, high, _]: Arguments) -> Reply {
        let buffers = self.vector(address, count)?;
        self.write_from(number, &buffers, position(low, high)?)
    }

    pub(super) fn llseek(&mut self, [number, high, low, result, whence, _]: Arguments) -> Reply {
        let (file, offset) = (self.file(number)?, pair(low, high));
        let target = match whence {
            0 => SeekFrom::Start(offset),
            1 => SeekFrom::Current(offset as i64),
            2 => SeekFrom::End(offset as i64),
            _ => return Err(EINVAL),
        };
        let reached = match &file.kind {
            Kind::Host(host) if !host.listing.borrow().0.is_empty() => {
                let next = &mut host.listing.borrow_mut().1;
                require(whence == 0 || offset == 0, EISDIR)?;
                *next = if whence == 0 { offset as usize } else { *next };
                *next as u64
            }
            Kind::Host(host) => (&host.file).seek(target)?,
            Kind::Null | Kind::Zero | Kind::Full | Kind::Random => 0,
            _ => return Err(ESPIPE),
        };
        self.answer(result, halves(reached))
    }

    pub(super) fn fsync(&mut self, [number, ..]: Arguments) -> Reply {
        let file = self.file(number)?;
        let host = file.host(EINVAL)?;
        self.memory.flush_file(host.inode, 0..u64::MAX);
        host.file.sync_all()?;
        Ok(0)
    }

    pub(super) fn advise_file(&mut self, [number, ..]: Arguments) -> Reply {
        require(!matches!(self.file(number)?.kind, Kind::Channel(_)), ESPIPE).map(|()| 0)
    }

    pub(super) fn getrandom(&mut self, [address, length, flags, ..]: Arguments) -> Reply {
        require(flags < 8, EINVAL)?;
        self.scatter(&OpenFile::new(Kind::Random, 0), &[(address, length.min(i32::MAX as u32))], None)
    }
}
