//! An open file, which several descriptors may share.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::IsTerminal;
use std::os::fd::BorrowedFd;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::rc::Rc;

use super::Reply;
use super::errno::Failure;
use super::message_queue::Queue;
use super::pipe::Channel;
use crate::memory::Inode;

pub(super) const READ_ONLY: u32 = 0;
pub(super) const WRITE_ONLY: u32 = 1;
pub(super) const READ_WRITE: u32 = 2;
pub(super) const ACCESS_MODE: u32 = 3;
pub(super) const CREATE: u32 = 0o100;
pub(super) const EXCLUSIVE: u32 = 0o200;
pub(super) const APPEND: u32 = 0o2000;
pub(super) const NON_BLOCKING: u32 = 0o4000;
pub(super) const CLOSE_ON_EXEC: u32 = 0o2_000_000;
pub(super) const PATH_ONLY: u32 = 0o10_000_000;

/// A name in a directory's listing, with its inode and its type.
pub(super) type Listed = (Vec<u8>, u64, u8);

pub(super) struct HostFile {
    pub file: File,
    pub inode: Inode,
    /// Whether a read can have to wait, as on a pipe or a terminal.
    pub is_stream: bool,
    pub is_terminal: bool,
    /// The simulator's own streams have no path: they lie outside the sandbox.
    pub path: Option<RefCell<PathBuf>>,
    /// A directory's entries as of the last read from its start, and how many have been read.
    pub listing: RefCell<(Vec<Listed>, usize)>,
}

impl HostFile {
    pub fn new(file: File, path: Option<PathBuf>) -> Reply<Self> {
        let metadata = file.metadata()?;
        let (inode, is_stream) =
            ((metadata.dev(), metadata.ino()), !metadata.is_file() && !metadata.is_dir());
        let is_terminal = is_stream && file.is_terminal();
        Ok(Self {
            file,
            inode,
            is_stream,
            is_terminal,
            path: path.map(RefCell::new),
            listing: RefCell::default(),
        })
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.path.as_ref().map(|path| path.borrow().clone())
    }
}

pub(super) enum Kind {
    Host(HostFile),
    Null,
    Zero,
    Full,
    Random,
    /// Standard output or error, kept in memory.
    Captured(usize),
    Channel(Channel),
    Counter {
        value: Cell<u64>,
        is_semaphore: bool,
    },
    Queue(Rc<Queue>),
    /// The tiles that it has reserved.
    Hardwall(Cell<u64>),
}

pub(super) struct OpenFile {
    pub kind: Kind,
    /// The access mode and the status flags.
    pub flags: Cell<u32>,
}

impl OpenFile {
    pub fn new(kind: Kind, flags: u32) -> Rc<Self> {
        Rc::new(Self { kind, flags: Cell::new(flags & !(CLOSE_ON_EXEC | CREATE | EXCLUSIVE)) })
    }

    /// One of the simulator's own streams.
    pub fn inherit(stream: BorrowedFd<'_>) -> Reply<Rc<Self>> {
        let flags = rustix::fs::fcntl_getfl(stream)?.bits() & (ACCESS_MODE | APPEND);
        Ok(Self::new(Kind::Host(HostFile::new(stream.try_clone_to_owned()?.into(), None)?), flags))
    }

    pub fn has(&self, flag: u32) -> bool {
        self.flags.get() & flag != 0
    }

    pub fn is_readable(&self) -> bool {
        matches!(self.flags.get() & (ACCESS_MODE | PATH_ONLY), READ_ONLY | READ_WRITE)
    }

    pub fn is_writable(&self) -> bool {
        matches!(self.flags.get() & (ACCESS_MODE | PATH_ONLY), WRITE_ONLY | READ_WRITE)
    }

    /// The host's file behind it, or else `failure`.
    pub fn host(&self, failure: Failure) -> Reply<&HostFile> {
        if let Kind::Host(host) = &self.kind { Ok(host) } else { Err(failure) }
    }

    /// How a call ends that would have to wait for it.
    pub fn wait(&self) -> Failure {
        if self.has(NON_BLOCKING) { super::errno::EAGAIN } else { Failure::Wait(super::thread::Wait::Files) }
    }
}
