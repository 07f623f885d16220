//! POSIX message queues. Their names last as long as the run.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use rustix::event::PollFlags;

use super::errno::{
    EACCES, EBADF, EBUSY, EEXIST, EINVAL, EMSGSIZE, ENOENT, ENOSPC, ETIMEDOUT, Failure, require,
};
use super::file::{ACCESS_MODE, CLOSE_ON_EXEC, CREATE, EXCLUSIVE, Kind, NON_BLOCKING, OpenFile};
use super::signal::{FROM_QUEUE, LAST_SIGNAL};
use super::time::Clock;
use super::{Arguments, Reply};
use crate::machine::Machine;

const QUEUE_LIMIT: usize = 256;
/// What one queue may hold, counting [`MESSAGE_OVERHEAD`] for each message.
const QUEUE_BYTES: u64 = 1 << 20;
const MESSAGE_OVERHEAD: u64 = 32;
const PRIORITIES: u32 = 32768;
const NAME_LIMIT: usize = 256;

pub(super) struct Queue {
    /// The most urgent first, each with its priority.
    messages: RefCell<VecDeque<(u32, Vec<u8>)>>,
    capacity: u32,
    message_size: u32,
    /// The process to tell when a message comes to the empty queue, with the signal and its value.
    listener: Cell<Option<(u32, u8, u32)>>,
    /// Counts the queues by its references, since one can outlive its name.
    _census: Rc<()>,
}

impl Queue {
    pub fn readiness(&self) -> PollFlags {
        let (count, mut flags) = (self.messages.borrow().len(), PollFlags::empty());
        flags.set(PollFlags::IN, count > 0);
        flags.set(PollFlags::OUT, count < self.capacity as usize);
        flags
    }

    pub fn forget_listener(&self, process: u32) {
        self.listener.set(self.listener.get().filter(|&(listener, ..)| listener != process));
    }
}

fn queue_of(file: &OpenFile) -> Reply<&Rc<Queue>> {
    if let Kind::Queue(queue) = &file.kind { Ok(queue) } else { Err(EBADF) }
}

impl Machine {
    fn queue_name(&mut self, address: u32) -> Reply<Vec<u8>> {
        let name = self.read_string(address, NAME_LIMIT)?;
        require(!name.is_empty(), ENOENT)?;
        require(!name.contains(&b'/'), EACCES).map(|()| name)
    }

    pub(super) fn mq_open(&mut self, [name, flags, _, attributes, ..]: Arguments) -> Reply {
        let name = self.queue_name(name)?;
        require(flags & ACCESS_MODE != ACCESS_MODE, EINVAL)?;
        self.free_descriptor(0)?;
        if self.kernel.queues.contains_key(&name) {
            require(flags & (CREATE | EXCLUSIVE) != CREATE | EXCLUSIVE, EEXIST)?;
        } else {
            require(flags & CREATE != 0, ENOENT)?;
            require(Rc::strong_count(&self.kernel.queue_census) <= QUEUE_LIMIT, ENOSPC)?;
            let [_, capacity, message_size] = self.get(attributes)?.unwrap_or([0, 10, 8192]);
            let bytes = u64::from(capacity).saturating_mul(u64::from(message_size) + MESSAGE_OVERHEAD);
            require(capacity > 0 && message_size > 0 && bytes <= QUEUE_BYTES, EINVAL)?;
            let ((messages, listener), _census) = (Default::default(), Rc::clone(&self.kernel.queue_census));
            self.kernel
                .queues
                .insert(name.clone(), Rc::new(Queue { messages, capacity, message_size, listener, _census }));
        }
        self.install_new(Kind::Queue(Rc::clone(&self.kernel.queues[&name])), flags | CLOSE_ON_EXEC)
    }

    pub(super) fn mq_unlink(&mut self, [name, ..]: Arguments) -> Reply {
        let name = self.queue_name(name)?;
        self.kernel.queues.remove(&name).map(|_| 0).ok_or(ENOENT)
    }

    /// Goes on if the queue has `wanted`, and else waits until the time at `timeout`.
    fn wait_for_queue(&mut self, file: &OpenFile, wanted: PollFlags, timeout: u32) -> Reply<()> {
        let has_expired = self.has_reached(Clock::Real, timeout)?;
        let failure: Failure = if has_expired && !file.has(NON_BLOCKING) { ETIMEDOUT } else { file.wait() };
        require(queue_of(file)?.readiness().contains(wanted), failure)
    }

    pub(super) fn mq_timedsend(
        &mut self,
        [number, address, length, priority, timeout, _]: Arguments,
    ) -> Reply {
        require(priority < PRIORITIES, EINVAL)?;
        let file = self.file(number)?;
        let queue = queue_of(&file)?;
        require(file.is_writable(), EBADF)?;
        require(length <= queue.message_size, EMSGSIZE)?;
        self.wait_for_queue(&file, PollFlags::OUT, timeout)?;
        let mut message = vec![0; length as usize];
        self.user().read(address, &mut message)?;
        let mut messages = queue.messages.borrow_mut();
        let position = messages.partition_point(|&(other, _)| other >= priority);
        messages.insert(position, (priority, message));
        if messages.len() == 1
            && !self.has_receiver(queue)
            && let Some((process, signal, value)) = queue.listener.take()
        {
            let mut info = self.sent_info(signal, FROM_QUEUE);
            info.fields[2] = value;
            self.signal_process(process, info);
        }
        self.note_file_change();
        Ok(0)
    }

    fn has_receiver(&self, queue: &Rc<Queue>) -> bool {
        self.scheduler.file_waiters.iter().map(|&id| &self.threads[id]).any(|thread| {
            let call = thread
                .call
                .as_ref()
                .filter(|call| super::calls::is_one_of(call.number, &["mq_timedreceive"]));
            let open = call.and_then(|call| {
                self.processes[thread.process].descriptors.get(call.arguments[0] as usize)?.as_ref()
            });
            open.is_some_and(|open| queue_of(&open.file).is_ok_and(|awaited| Rc::ptr_eq(awaited, queue)))
        })
    }

    pub(super) fn mq_timedreceive(
        &mut self,
        [number, address, length, priority_at, timeout, _]: Arguments,
    ) -> Reply {
        let file = self.file(number)?;
        let queue = queue_of(&file)?;
        require(file.is_readable(), EBADF)?;
        require(length >= queue.message_size, EMSGSIZE)?;
        self.wait_for_queue(&file, PollFlags::IN, timeout)?;
        let (priority, message) = queue.messages.borrow_mut().pop_front().expect("the queue has a message");
        self.note_file_change();
        self.user().write(address, &message)?;
        self.put(priority_at, [priority]).map(|_| message.len() as u32)
    }

    pub(super) fn mq_notify(&mut self, [number, event, ..]: Arguments) -> Reply {
        let (file, process) = (self.file(number)?, self.thread().process);
        let queue = queue_of(&file)?;
        match self.get(event)? {
            None => queue.forget_listener(process),
            Some([value, signal, manner]) => {
                require(manner == 1 || (manner == 0 && signal <= LAST_SIGNAL.into()), EINVAL)?;
                require(queue.listener.get().is_none(), EBUSY)?;
                queue.listener.set(Some((process, if manner == 0 { signal as u8 } else { 0 }, value)));
            }
        }
        Ok(0)
    }

    pub(super) fn mq_getsetattr(&mut self, [number, new, old, ..]: Arguments) -> Reply {
        let file = self.file(number)?;
        let (queue, flags) = (queue_of(&file)?, file.flags.get());
        if let Some([wanted]) = self.get(new)? {
            require(wanted & !NON_BLOCKING == 0, EINVAL)?;
            file.flags.set(flags & !NON_BLOCKING | wanted);
        }
        let count = queue.messages.borrow().len() as u32;
        self.put(old, [flags & NON_BLOCKING, queue.capacity, queue.message_size, count, 0, 0, 0, 0])
    }
}
