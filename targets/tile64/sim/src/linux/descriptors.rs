//! The numbers by which a process knows its open files.

use std::io;
use std::os::fd::AsFd;
use std::rc::Rc;

use rustix::fs::OFlags;

use super::errno::{EBADF, EINVAL, EMFILE, require};
use super::file::{APPEND, CLOSE_ON_EXEC, Kind, NON_BLOCKING, OpenFile, READ_ONLY, WRITE_ONLY};
use super::limits::OPEN_FILES;
use super::pipe::{self, Channel};
use super::{Arguments, Reply};
use crate::machine::Machine;
use crate::options::Streams;

const DUPLICATE: u32 = 0;
const GET_DESCRIPTOR_FLAGS: u32 = 1;
const SET_DESCRIPTOR_FLAGS: u32 = 2;
const GET_STATUS_FLAGS: u32 = 3;
const SET_STATUS_FLAGS: u32 = 4;
const DUPLICATE_CLOSING_ON_EXEC: u32 = 1030;
const GET_PIPE_SIZE: u32 = 1032;

#[derive(Clone)]
pub(super) struct Descriptor {
    pub file: Rc<OpenFile>,
    pub closes_on_exec: bool,
}

pub(super) type Descriptors = Vec<Option<Descriptor>>;

pub(super) fn standard_streams(streams: &Streams) -> Descriptors {
    let output =
        || [OpenFile::inherit(io::stdout().as_fd()).ok(), OpenFile::inherit(io::stderr().as_fd()).ok()];
    let (input, output) = match streams {
        Streams::Host => (OpenFile::inherit(io::stdin().as_fd()).ok(), output()),
        Streams::HostOutput => (Some(OpenFile::new(Kind::Null, READ_ONLY)), output()),
        Streams::Captured { input } => (
            Some(OpenFile::new(Kind::Channel(Channel::holding(input.clone())), READ_ONLY)),
            [0, 1].map(|stream| Some(OpenFile::new(Kind::Captured(stream), WRITE_ONLY))),
        ),
    };
    let files = [input].into_iter().chain(output);
    files.map(|file| Some(Descriptor { file: file?, closes_on_exec: false })).collect()
}

impl Machine {
    pub(super) fn descriptor(&mut self, number: u32) -> Reply<&mut Descriptor> {
        self.process_mut().descriptors.get_mut(number as usize).and_then(Option::as_mut).ok_or(EBADF)
    }

    pub(super) fn file(&mut self, number: u32) -> Reply<Rc<OpenFile>> {
        Ok(Rc::clone(&self.descriptor(number)?.file))
    }

    fn is_in_range(&self, number: u32) -> bool {
        u64::from(number) < self.process().limits[OPEN_FILES].soft
    }

    /// The lowest free number from `lowest` on.
    pub(super) fn free_descriptor(&self, lowest: u32) -> Reply {
        let descriptors = &self.process().descriptors;
        let number = (lowest..).find(|&number| descriptors.get(number as usize).is_none_or(Option::is_none));
        number.filter(|&number| self.is_in_range(number)).ok_or(EMFILE)
    }

    fn install_at(&mut self, number: u32, file: Rc<OpenFile>, flags: u32) -> u32 {
        let descriptors = &mut self.process_mut().descriptors;
        descriptors.resize(descriptors.len().max(number as usize + 1), None);
        descriptors[number as usize] = Some(Descriptor { file, closes_on_exec: flags & CLOSE_ON_EXEC != 0 });
        number
    }

    pub(super) fn install(&mut self, file: Rc<OpenFile>, flags: u32) -> Reply {
        Ok(self.install_at(self.free_descriptor(0)?, file, flags))
    }

    pub(super) fn install_new(&mut self, kind: Kind, flags: u32) -> Reply {
        self.install(OpenFile::new(kind, flags), flags)
    }

    /// Lets those who wait for any file look again.
    pub(super) fn note_file_change(&mut self) {
        while let Some(&id) = self.scheduler.file_waiters.first() {
            self.wake(id);
        }
    }

    pub(super) fn close_descriptor(&mut self, number: u32) -> Reply {
        self.descriptor(number)?;
        self.close_descriptors(self.thread().process, |other, _| other == number as usize);
        Ok(0)
    }

    pub(super) fn close_descriptors(&mut self, process: u32, is_chosen: impl Fn(usize, &Descriptor) -> bool) {
        let slots = self.processes[process].descriptors.iter_mut().enumerate();
        let closed: Vec<_> =
            slots.filter_map(|(number, slot)| slot.take_if(|open| is_chosen(number, open))).collect();
        for Descriptor { file, .. } in closed {
            match &file.kind {
                Kind::Host(host) => self.release_locks(process, host.inode),
                Kind::Queue(queue) => queue.forget_listener(process),
                _ => {}
            }
        }
        self.note_file_change();
    }

    pub(super) fn close(&mut self, [number, ..]: Arguments) -> Reply {
        self.close_descriptor(number)
    }

    pub(super) fn dup(&mut self, [number, ..]: Arguments) -> Reply {
        let file = self.file(number)?;
        self.install(file, 0)
    }

    pub(super) fn dup3(&mut self, [old, new, flags, ..]: Arguments) -> Reply {
        require(old != new && flags & !CLOSE_ON_EXEC == 0, EINVAL)?;
        let file = self.file(old)?;
        require(self.is_in_range(new), EBADF)?;
        _ = self.close_descriptor(new);
        Ok(self.install_at(new, file, flags))
    }

    pub(super) fn fcntl64(&mut self, [number, command, argument, ..]: Arguments) -> Reply {
        let file = self.file(number)?;
        match command {
            DUPLICATE | DUPLICATE_CLOSING_ON_EXEC => {
                require(self.is_in_range(argument), EINVAL)?;
                let flags = if command == DUPLICATE { 0 } else { CLOSE_ON_EXEC };
                Ok(self.install_at(self.free_descriptor(argument)?, file, flags))
            }
            GET_DESCRIPTOR_FLAGS => Ok(self.descriptor(number)?.closes_on_exec.into()),
            SET_DESCRIPTOR_FLAGS => {
                self.descriptor(number)?.closes_on_exec = argument & 1 != 0;
                Ok(0)
            }
            GET_STATUS_FLAGS => Ok(file.flags.get()),
            SET_STATUS_FLAGS => {
                // The simulator shares its own streams with other programs, and leaves their flags alone.
                if let Some(host) = file.host(EBADF).ok().filter(|host| host.path.is_some()) {
                    let mut flags = rustix::fs::fcntl_getfl(&host.file)?;
                    flags.set(OFlags::APPEND, argument & APPEND != 0);
                    rustix::fs::fcntl_setfl(&host.file, flags)?;
                }
                file.flags
                    .set(file.flags.get() & !(APPEND | NON_BLOCKING) | argument & (APPEND | NON_BLOCKING));
                Ok(0)
            }
            GET_PIPE_SIZE if matches!(file.kind, Kind::Channel(_)) => Ok(pipe::CAPACITY as u32),
            _ => self.lock_record(&file, command, argument),
        }
    }
}
