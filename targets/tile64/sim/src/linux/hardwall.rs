//! `/dev/hardwall/udn`, through which threads reserve a rectangle of the user network.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use super::Reply;
use super::errno::{EBUSY, EINVAL, ENOTTY, EPERM, require};
use super::file::{Kind, OpenFile};
use crate::chip::mesh;
use crate::machine::Machine;

/// The size of the mask is added to this, from bit 16.
const CREATE: u32 = 0x8000_a201;
const SIZE_BITS: u32 = 0x3fff << 16;
const ACTIVATE: u32 = 0xa202;
const DEACTIVATE: u32 = 0xa203;

impl Machine {
    pub(super) fn control_hardwall(
        &mut self,
        file: &Rc<OpenFile>,
        rectangle: &Cell<u64>,
        request: u32,
        mask: u32,
    ) -> Reply {
        let thread = self.thread();
        match request {
            _ if request & !SIZE_BITS == CREATE => {
                require(rectangle.get() == 0, rustix::io::Errno::ALREADY.into())?;
                let wanted = self.read_tile_set(mask, (request & SIZE_BITS) >> 16)?;
                require(mesh::is_rectangle(wanted) && wanted & !self.all_tiles() == 0, EINVAL)?;
                self.kernel.hardwalls.retain(|other| other.strong_count() > 0);
                let overlaps = |other: Rc<OpenFile>| matches!(&other.kind, Kind::Hardwall(taken) if taken.get() & wanted != 0);
                require(!self.kernel.hardwalls.iter().filter_map(Weak::upgrade).any(overlaps), EBUSY)?;
                rectangle.set(wanted);
                self.kernel.hardwalls.push(Rc::downgrade(file));
                self.network.reset(wanted);
            }
            ACTIVATE => {
                require(rectangle.get() != 0, rustix::io::Errno::NODATA.into())?;
                require(thread.affinity.count_ones() == 1, EPERM)?;
                require(thread.affinity & rectangle.get() != 0, EINVAL)?;
                let tile = thread.affinity.trailing_zeros() as usize;
                self.leave_network(self.current);
                self.thread_mut().hardwall = Rc::downgrade(file);
                self.kernel.network_users.push((tile, self.current));
            }
            DEACTIVATE => {
                require(thread.hardwall.ptr_eq(&Rc::downgrade(file)), EINVAL)?;
                self.leave_network(self.current);
            }
            _ => return Err(ENOTTY),
        }
        Ok(0)
    }

    pub(super) fn leave_network(&mut self, id: u32) {
        self.threads[id].hardwall = Weak::new();
        self.kernel.network_users.retain(|&(_, user)| user != id);
    }
}
