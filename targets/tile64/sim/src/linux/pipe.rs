//! Pipes, pairs of sockets and event counters, which join the simulated processes and nothing else.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use rustix::event::PollFlags;

use super::errno::{EAFNOSUPPORT, EINVAL, EMSGSIZE, ENFILE, ENOTSOCK, EOPNOTSUPP, EPIPE, require};
use super::file::{CLOSE_ON_EXEC, Kind, NON_BLOCKING, OpenFile, READ_ONLY, READ_WRITE, WRITE_ONLY};
use super::{Arguments, Reply};
use crate::machine::Machine;

pub(super) const CAPACITY: usize = 1 << 16;
/// A write of no more than this is never split.
const ATOMIC_BYTES: usize = 4096;
/// How many pipes all processes together may have.
const PIPE_LIMIT: usize = 4096;

const UNIX_DOMAIN: u32 = 1;
const STREAM: u32 = 1;
const DATAGRAMS: u32 = 2;
const PACKETS: u32 = 5;
const DO_NOT_WAIT: u32 = 0x40;
const NO_SIGNAL: u32 = 0x4000;

#[derive(Default)]
struct Pipe {
    bytes: RefCell<VecDeque<u8>>,
    /// The length of each message, if their bounds are kept.
    messages: Option<RefCell<VecDeque<usize>>>,
    has_no_reader: Cell<bool>,
    has_no_writer: Cell<bool>,
    /// Counts the pipes by its references.
    _census: Rc<()>,
}

/// An end of a pipe, or a socket, which is an end each of two.
pub(super) struct Channel {
    source: Option<Rc<Pipe>>,
    sink: Option<Rc<Pipe>>,
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.shut(true, true);
    }
}

impl Channel {
    /// The end of a pipe that holds `bytes`, and will get no more.
    pub fn holding(bytes: Vec<u8>) -> Self {
        let pipe =
            Pipe { bytes: RefCell::new(bytes.into()), has_no_writer: Cell::new(true), ..Pipe::default() };
        Self { source: Some(Rc::new(pipe)), sink: None }
    }

    fn shut(&self, reading: bool, writing: bool) {
        self.source.iter().filter(|_| reading).for_each(|pipe| pipe.has_no_reader.set(true));
        self.sink.iter().filter(|_| writing).for_each(|pipe| pipe.has_no_writer.set(true));
    }

    pub fn is_socket(&self) -> bool {
        self.source.is_some() && self.sink.is_some()
    }

    pub fn unread(&self) -> usize {
        self.source.as_ref().or(self.sink.as_ref()).map_or(0, |pipe| pipe.bytes.borrow().len())
    }

    /// Gives nothing if it has to wait.
    pub fn read(&self, buffer: &mut [u8]) -> Option<usize> {
        let pipe = self.source.as_ref()?;
        let mut bytes = pipe.bytes.borrow_mut();
        if bytes.is_empty() {
            return (pipe.has_no_writer.get() || pipe.has_no_reader.get()).then_some(0);
        }
        let message = pipe.messages.as_ref().and_then(|lengths| lengths.borrow_mut().pop_front());
        let taken = message.unwrap_or(buffer.len().min(bytes.len()));
        buffer.iter_mut().zip(bytes.drain(..taken)).for_each(|(place, byte)| *place = byte);
        Some(taken.min(buffer.len()))
    }

    /// Gives nothing if it has to wait.
    pub fn write(&self, data: &[u8]) -> Reply<Option<usize>> {
        let pipe = self.sink.as_ref().filter(|pipe| !pipe.has_no_reader.get() && !pipe.has_no_writer.get());
        let pipe = pipe.ok_or(EPIPE)?;
        require(pipe.messages.is_none() || data.len() <= CAPACITY, EMSGSIZE)?;
        let mut bytes = pipe.bytes.borrow_mut();
        let count = data.len().min(CAPACITY - bytes.len());
        if count == 0 || (count < data.len() && (data.len() <= ATOMIC_BYTES || pipe.messages.is_some())) {
            return Ok(None);
        }
        bytes.extend(&data[..count]);
        pipe.messages.iter().for_each(|lengths| lengths.borrow_mut().push_back(count));
        Ok(Some(count))
    }

    pub fn readiness(&self) -> PollFlags {
        let mut flags = PollFlags::empty();
        if let Some(pipe) = &self.source {
            let has_ended = pipe.has_no_writer.get();
            flags.set(PollFlags::IN, !pipe.bytes.borrow().is_empty() || (has_ended && self.is_socket()));
            flags.set(
                PollFlags::HUP,
                has_ended && self.sink.as_ref().is_none_or(|sink| sink.has_no_reader.get()),
            );
        }
        if let Some(pipe) = &self.sink {
            flags.set(PollFlags::OUT, CAPACITY - pipe.bytes.borrow().len() >= ATOMIC_BYTES);
            flags.set(PollFlags::ERR, pipe.has_no_reader.get() && !self.is_socket());
        }
        flags
    }
}

impl Machine {
    fn new_pipe(&self, keeps_messages: bool) -> Reply<Option<Rc<Pipe>>> {
        require(Rc::strong_count(&self.kernel.pipe_census) <= PIPE_LIMIT, ENFILE)?;
        let (messages, _census) =
            (keeps_messages.then(RefCell::default), Rc::clone(&self.kernel.pipe_census));
        Ok(Some(Rc::new(Pipe { messages, _census, ..Pipe::default() })))
    }

    fn install_pair(&mut self, ends: [(Channel, u32); 2], flags: u32, result: u32) -> Reply {
        require(flags & !(CLOSE_ON_EXEC | NON_BLOCKING) == 0, EINVAL)?;
        self.answer(result, [0; 2])?;
        let [first, second] = ends.map(|(end, mode)| self.install_new(Kind::Channel(end), mode | flags));
        if let (Ok(first), Err(_)) = (first, second) {
            self.close_descriptor(first)?;
        }
        self.answer(result, [first?, second?])
    }

    pub(super) fn pipe2(&mut self, [result, flags, ..]: Arguments) -> Reply {
        let pipe = self.new_pipe(false)?;
        let reader = Channel { source: pipe.clone(), sink: None };
        self.install_pair(
            [(reader, READ_ONLY), (Channel { source: None, sink: pipe }, WRITE_ONLY)],
            flags,
            result,
        )
    }

    /// There is no network.
    pub(super) fn socket(&mut self, _: Arguments) -> Reply {
        Err(EAFNOSUPPORT)
    }

    pub(super) fn socketpair(&mut self, [domain, kind, _, result, ..]: Arguments) -> Reply {
        require(domain == UNIX_DOMAIN, EAFNOSUPPORT)?;
        let (kind, flags) = (kind & 0xf, kind & !0xf);
        require(matches!(kind, STREAM | DATAGRAMS | PACKETS), EINVAL)?;
        let (there, back) = (self.new_pipe(kind != STREAM)?, self.new_pipe(kind != STREAM)?);
        let ends =
            [Channel { source: back.clone(), sink: there.clone() }, Channel { source: there, sink: back }];
        self.install_pair(ends.map(|end| (end, READ_WRITE)), flags, result)
    }

    /// Runs `transfer` on a socket, as the flags of `send` or `recv` ask.
    fn on_socket(
        &mut self,
        number: u32,
        flags: u32,
        transfer: impl FnOnce(&mut Self, &Rc<OpenFile>) -> Reply,
    ) -> Reply {
        let file = self.file(number)?;
        require(matches!(&file.kind, Kind::Channel(channel) if channel.is_socket()), ENOTSOCK)?;
        require(flags & !(DO_NOT_WAIT | NO_SIGNAL) == 0, EOPNOTSUPP)?;
        let usual = file.flags.get();
        file.flags.set(if flags & DO_NOT_WAIT == 0 { usual } else { usual | NON_BLOCKING });
        let reply = transfer(self, &file);
        file.flags.set(usual);
        reply
    }

    pub(super) fn sendto(&mut self, [number, address, length, flags, ..]: Arguments) -> Reply {
        let reply =
            self.on_socket(number, flags, |machine, file| machine.gather(file, &[(address, length)], None));
        if flags & NO_SIGNAL == 0 { self.signal_if_broken(reply) } else { reply }
    }

    pub(super) fn recvfrom(&mut self, [number, address, length, flags, _, sender_size]: Arguments) -> Reply {
        self.put(sender_size, [0])?;
        self.on_socket(number, flags, |machine, file| machine.scatter(file, &[(address, length)], None))
    }

    pub(super) fn shutdown(&mut self, [number, how, ..]: Arguments) -> Reply {
        require(how <= 2, EINVAL)?;
        self.on_socket(number, 0, |machine, file| {
            if let Kind::Channel(channel) = &file.kind {
                channel.shut(how != 1, how != 0);
            }
            machine.note_file_change();
            Ok(0)
        })
    }

    pub(super) fn eventfd2(&mut self, [value, flags, ..]: Arguments) -> Reply {
        const SEMAPHORE: u32 = 1;
        require(flags & !(CLOSE_ON_EXEC | NON_BLOCKING | SEMAPHORE) == 0, EINVAL)?;
        let counter = Kind::Counter { value: Cell::new(value.into()), is_semaphore: flags & SEMAPHORE != 0 };
        self.install_new(counter, READ_WRITE | flags & !SEMAPHORE)
    }
}
