//! The calls that send, mask and wait for signals.

use super::errno::{EAGAIN, EINVAL, EPERM, ESRCH, Failure, require};
use super::identity::USER;
use super::signal::{
    Action, FROM_THREAD, FROM_USER, IGNORE, Info, LAST_SIGNAL, SIGBUS, SIGCONT, SIGSEGV, UNBLOCKABLE, bit,
};
use super::thread::Wait;
use super::{Arguments, Reply, halves, pair};
use crate::machine::Machine;

const SET_BYTES: u32 = 8;
/// The process that a real system starts first. Here it only adopts orphans.
pub(super) const INIT: u32 = 1;

fn signal_number(number: u32) -> Reply<u8> {
    require(number <= LAST_SIGNAL.into(), EINVAL).map(|()| number as u8)
}

impl Machine {
    fn read_set(&mut self, address: u32) -> Reply<u64> {
        let [low, high] = self.user().words(address)?;
        Ok(pair(low, high) & !UNBLOCKABLE)
    }

    pub(super) fn set_mask(&mut self, mask: u64) {
        self.thread_mut().blocked = mask;
        self.find_takers(self.thread().process);
    }

    /// Uses the mask at `address` until the current call returns.
    pub(super) fn wait_with_mask(&mut self, address: u32) -> Reply<()> {
        let (mask, thread) = (self.read_set(address)?, self.thread_mut());
        thread.saved_mask.get_or_insert(thread.blocked);
        self.set_mask(mask);
        Ok(())
    }

    pub(super) fn rt_sigaction(&mut self, [signal, new, old, size, ..]: Arguments) -> Reply {
        let signal = signal_number(signal)?;
        require(size == SET_BYTES && signal != 0 && (new == 0 || bit(signal) & UNBLOCKABLE == 0), EINVAL)?;
        let before = self.process().actions[usize::from(signal)];
        if let Some([handler, flags, restorer, low, high]) = self.get(new)? {
            let action = Action { handler, flags, restorer, mask: pair(low, high) & !UNBLOCKABLE };
            self.process_mut().actions[usize::from(signal)] = action;
            if action.ignores(signal) {
                self.discard_signals(self.thread().process, bit(signal));
            }
            let code = &mut self.spaces[self.threads[self.current].space].code;
            if matches!(signal, SIGSEGV | SIGBUS) && handler > IGNORE && !code.dialect.is_restartable {
                code.dialect.is_restartable = true;
                code.clear();
            }
        }
        let [low, high] = halves(before.mask);
        self.put(old, [before.handler, before.flags, before.restorer, low, high])
    }

    pub(super) fn rt_sigprocmask(&mut self, [how, new, old, size, ..]: Arguments) -> Reply {
        require(size == SET_BYTES, EINVAL)?;
        let before = self.thread().blocked;
        if new != 0 {
            let set = self.read_set(new)?;
            self.set_mask(*[before | set, before & !set, set].get(how as usize).ok_or(EINVAL)?);
        }
        self.put(old, halves(before))
    }

    pub(super) fn rt_sigpending(&mut self, [result, ..]: Arguments) -> Reply {
        self.answer(
            result,
            halves((self.thread().pending.set | self.process().pending.set) & self.thread().blocked),
        )
    }

    pub(super) fn rt_sigsuspend(&mut self, [mask, ..]: Arguments) -> Reply {
        self.wait_with_mask(mask)?;
        Err(Failure::Wait(Wait::Signal(0)))
    }

    pub(super) fn rt_sigtimedwait(&mut self, [set, result, timeout, ..]: Arguments) -> Reply {
        let (set, has_expired) = (self.read_set(set)?, self.has_timed_out(timeout)?);
        let info = self.take_signal(set).ok_or(if has_expired {
            EAGAIN
        } else {
            Failure::Wait(Wait::Signal(set))
        })?;
        self.put(result, info.encode()).map(|_| info.signal.into())
    }

    fn may_signal(&self, id: u32, signal: u8) -> Reply<()> {
        require(id != INIT, EPERM)?;
        let (sender, target) = (self.process(), self.processes.get(id).ok_or(ESRCH)?);
        let (own, other) = (sender.identities[USER], target.identities[USER]);
        let is_same_user =
            [own.real, own.effective].iter().any(|user| [other.real, other.saved].contains(user));
        require(
            self.is_privileged() || is_same_user || (signal == SIGCONT && sender.session == target.session),
            EPERM,
        )
    }

    pub(super) fn kill(&mut self, [target, signal, ..]: Arguments) -> Reply {
        let (signal, own) = (signal_number(signal)?, self.thread().process);
        let targets = match target as i32 {
            // The stubs of small C libraries never ask, and say that the process's id is 1.
            1 if !self.process().knows_its_id => vec![own],
            1.. => vec![self.threads.get(target).map_or(target, |thread| thread.process)],
            -1 => self.processes.select(|_| true).into_iter().filter(|&id| id != own).collect(),
            0 => self.processes.select(|process| process.group == self.process().group),
            _ => self.processes.select(|process| process.group == target.wrapping_neg()),
        };
        let mut reply = Err(ESRCH);
        for id in targets {
            let sent = self
                .may_signal(id, signal)
                .map(|()| self.signal_process(id, self.sent_info(signal, FROM_USER)));
            reply = reply.or(sent.map(|_| 0));
        }
        reply
    }

    fn send_to_thread(&mut self, process: Option<u32>, id: u32, info: Info) -> Reply {
        require(id as i32 > 0 && process.is_none_or(|process| process as i32 > 0), EINVAL)?;
        let owner = self.threads.get(id).map(|thread| thread.process);
        self.may_signal(
            owner.filter(|&owner| process.is_none_or(|named| named == owner)).ok_or(ESRCH)?,
            info.signal,
        )?;
        require(self.signal_thread(id, info), EAGAIN).map(|()| 0)
    }

    pub(super) fn tkill(&mut self, [id, signal, ..]: Arguments) -> Reply {
        self.send_to_thread(None, id, self.sent_info(signal_number(signal)?, FROM_THREAD))
    }

    pub(super) fn tgkill(&mut self, [process, id, signal, ..]: Arguments) -> Reply {
        self.send_to_thread(Some(process), id, self.sent_info(signal_number(signal)?, FROM_THREAD))
    }

    /// What a process may queue: to another one, nothing that passes for the kernel's.
    fn read_info(&mut self, target: u32, signal: u32, address: u32) -> Reply<Info> {
        let [_, _, code, fields @ ..] = self.user().words::<8>(address)?;
        let code = code as i32;
        require(target == self.thread().process || (code < 0 && code != FROM_THREAD), EPERM)?;
        Ok(Info { signal: signal_number(signal)?, code, fields })
    }

    pub(super) fn rt_sigqueueinfo(&mut self, [process, signal, info, ..]: Arguments) -> Reply {
        let info = self.read_info(process, signal, info)?;
        self.may_signal(process, info.signal)?;
        require(self.signal_process(process, info), EAGAIN).map(|()| 0)
    }

    pub(super) fn rt_tgsigqueueinfo(&mut self, [process, id, signal, info, ..]: Arguments) -> Reply {
        let info = self.read_info(process, signal, info)?;
        self.send_to_thread(Some(process), id, info)
    }
}
