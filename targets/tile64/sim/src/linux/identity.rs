//! Who and where a process is. Its user starts as the host's, and changing it changes nothing on the host.

use rustix::process::{getegid, geteuid};

use super::errno::{EINVAL, EPERM, ESRCH, require};
use super::process::Process;
use super::time::{Clock, SECOND};
use super::{Arguments, Reply};
use crate::machine::Machine;
use crate::memory::{PAGE_BITS, PAGE_SIZE};

pub(super) const USER: usize = 0;
pub(super) const GROUP: usize = 1;
const UNCHANGED: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Identity {
    pub real: u32,
    pub effective: u32,
    pub saved: u32,
}

impl Identity {
    pub fn of_host() -> [Self; 2] {
        [geteuid().as_raw(), getegid().as_raw()].map(|id| Self { real: id, effective: id, saved: id })
    }
}

impl Machine {
    pub(super) fn is_privileged(&self) -> bool {
        self.process().identities[USER].effective == 0
    }

    pub(super) fn get_real<const KIND: usize>(&mut self, _: Arguments) -> Reply {
        Ok(self.process().identities[KIND].real)
    }

    pub(super) fn get_effective<const KIND: usize>(&mut self, _: Arguments) -> Reply {
        Ok(self.process().identities[KIND].effective)
    }

    pub(super) fn get_identities<const KIND: usize>(
        &mut self,
        [real, effective, saved, ..]: Arguments,
    ) -> Reply {
        let identity = self.process().identities[KIND];
        self.answer(real, [identity.real])?;
        self.answer(effective, [identity.effective])?;
        self.answer(saved, [identity.saved])
    }

    pub(super) fn set_identities<const KIND: usize>(
        &mut self,
        [real, effective, saved, ..]: Arguments,
    ) -> Reply {
        let old = self.process().identities[KIND];
        let is_own = |id: &u32| [UNCHANGED, old.real, old.effective, old.saved].contains(id);
        require(self.is_privileged() || [real, effective, saved].iter().all(is_own), EPERM)?;
        let pick = |new, old| if new == UNCHANGED { old } else { new };
        self.process_mut().identities[KIND] = Identity {
            real: pick(real, old.real),
            effective: pick(effective, old.effective),
            saved: pick(saved, old.saved),
        };
        Ok(0)
    }

    pub(super) fn set_real_and_effective<const KIND: usize>(
        &mut self,
        [real, effective, ..]: Arguments,
    ) -> Reply {
        let old = self.process().identities[KIND];
        let saves = real != UNCHANGED || ![UNCHANGED, old.real].contains(&effective);
        let saved = if effective == UNCHANGED { old.effective } else { effective };
        self.set_identities::<KIND>([real, effective, if saves { saved } else { UNCHANGED }, 0, 0, 0])
    }

    pub(super) fn set_identity<const KIND: usize>(&mut self, [id, ..]: Arguments) -> Reply {
        require(id != UNCHANGED, EINVAL)?;
        let others = if self.is_privileged() { id } else { UNCHANGED };
        self.set_identities::<KIND>([others, id, others, 0, 0, 0])
    }

    pub(super) fn getpid(&mut self, _: Arguments) -> Reply {
        self.process_mut().knows_its_id = true;
        Ok(self.thread().process)
    }

    pub(super) fn gettid(&mut self, _: Arguments) -> Reply {
        self.process_mut().knows_its_id = true;
        Ok(self.current)
    }

    pub(super) fn getppid(&mut self, _: Arguments) -> Reply {
        self.process_mut().knows_its_id = true;
        Ok(self.process().parent)
    }

    fn named_process(&self, id: u32) -> Reply<&Process> {
        if id == 0 { Ok(self.process()) } else { self.processes.get(id).ok_or(ESRCH) }
    }

    pub(super) fn getpgid(&mut self, [id, ..]: Arguments) -> Reply {
        Ok(self.named_process(id)?.group)
    }

    pub(super) fn getsid(&mut self, [id, ..]: Arguments) -> Reply {
        Ok(self.named_process(id)?.session)
    }

    pub(super) fn setpgid(&mut self, [id, group, ..]: Arguments) -> Reply {
        let (own, session) = (self.thread().process, self.process().session);
        let id = if id == 0 { own } else { id };
        let (group, target) = (if group == 0 { id } else { group }, self.named_process(id)?);
        require(group as i32 > 0, EINVAL)?;
        require(id == own || target.parent == own, ESRCH)?;
        let exists = self.processes.iter().any(|(_, other)| other.group == group && other.session == session);
        require(target.session == session && target.session != id && (group == id || exists), EPERM)?;
        self.processes[id].group = group;
        Ok(0)
    }

    pub(super) fn setsid(&mut self, _: Arguments) -> Reply {
        let id = self.thread().process;
        require(self.processes.iter().all(|(_, process)| process.group != id), EPERM)?;
        (self.processes[id].group, self.processes[id].session) = (id, id);
        Ok(id)
    }

    pub(super) fn prctl(&mut self, [option, address, ..]: Arguments) -> Reply {
        const SET_NAME: u32 = 15;
        const GET_NAME: u32 = 16;
        let mut name = [0; 16];
        match option {
            SET_NAME => {
                let whole = self.read_string(address, name.len());
                self.thread_mut().name =
                    whole.or_else(|_| self.user().read(address, &mut name).map(|()| name.to_vec()))?;
            }
            GET_NAME => {
                name[..15].iter_mut().zip(&self.thread().name).for_each(|(place, &byte)| *place = byte);
                self.user().write(address, &name)?;
            }
            _ => return Err(EINVAL),
        }
        Ok(0)
    }

    pub(super) fn uname(&mut self, [result, ..]: Arguments) -> Reply {
        // The last version of Linux that ran on this chip.
        let fields = ["Linux", "tile", "4.16.0", "#1 SMP", "tilepro", "(none)"];
        self.user().write(result, fields.map(|field| format!("{field:\0<65}")).concat().as_bytes())?;
        Ok(0)
    }

    pub(super) fn sysinfo(&mut self, [result, ..]: Arguments) -> Reply {
        let (mut words, total) = ([0; 16], self.memory.limit << (20 - PAGE_BITS));
        words[0] = (self.read_clock(Clock::Monotonic) / SECOND) as u32;
        (words[4], words[5]) = (total, total - (self.memory.used() >> PAGE_BITS) as u32);
        (words[10], words[13]) = (self.threads.len() as u32, PAGE_SIZE);
        self.answer(result, words)
    }
}
