//! The kernel's atomic operations: lock, load, store, fence, unlock.
//!
//! Each step has a turn of its own, so a plain store from another tile can fall between them and be lost.
//! A lock serves its callers in the order in which they came, so all the times are known at the start.

use tile64_isa::BUNDLE_BYTES;

use crate::machine::Machine;
use crate::trap::{Access, Fault};

const COMPARE_EXCHANGE: i32 = -1;
const UPDATE: i32 = -2;
const COMPARE_EXCHANGE_64: i32 = -3;

pub(crate) const LOCKS: usize = 1024;
/// How long the lock is held when other tiles are running and there are no caches.
const HELD_CYCLES: u32 = 12;

/// The next step of an operation in progress.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Lock,
    Load { held: u64 },
    Store { held: u64, old: u64 },
    Unlock,
}

pub(crate) fn is_atomic(number: u32) -> bool {
    (COMPARE_EXCHANGE_64..=COMPARE_EXCHANGE).contains(&(number as i32))
}

impl Machine {
    /// Takes the steps that are due.
    pub(super) fn continue_atomic(&mut self, tile: usize) {
        let address = self.thread().core.program_counter - BUNDLE_BYTES;
        while let Some(step) = self.thread_mut().atomic.take() {
            match self.take_step(tile, step) {
                Ok((next, cycles)) => {
                    self.thread_mut().atomic = next;
                    self.stall(tile, address, cycles);
                    if cycles > 0 {
                        break;
                    }
                }
                Err(fault) => {
                    let thread = self.thread_mut();
                    (thread.core.program_counter, thread.fault) = (address, Some(fault));
                }
            }
        }
    }

    /// Returns the next step, and the cycles until it.
    fn take_step(&mut self, tile: usize, step: Step) -> Result<(Option<Step>, u64), Fault> {
        let registers = &self.thread().core.registers;
        let (number, [address, first, second, third, fourth, fifth]) =
            (registers[10] as i32, std::array::from_fn(|index| registers[index]));
        let size = if number == COMPARE_EXCHANGE_64 { 8 } else { 4 };
        match step {
            Step::Lock => {
                let is_unobserved = self.is_unobserved();
                self.user().resolve(Access::Load, address, size as u32)?;
                // A page that `fork` shared is copied first. One that is only read may be read-only.
                let offset = self.user().resolve(Access::Store, address, 1);
                let offset = offset.or_else(|_| self.user().resolve(Access::Load, address, 1))?;
                let held = u64::from(match &mut self.caches {
                    Some(caches) => {
                        caches.cover(self.memory.bytes.len());
                        caches.locked_update(tile, offset)
                    }
                    None if is_unobserved => 0,
                    None => HELD_CYCLES,
                });
                let free_at = &mut self.atomic_locks[address as usize / 8 % LOCKS];
                let wait = if is_unobserved { 0 } else { free_at.saturating_sub(self.now) };
                *free_at = (self.now + wait + held).max(*free_at);
                let stores = &mut self.tiles[tile].stores;
                stores.publish_most(&mut self.memory.bytes, self.choices.u64(..));
                stores.publish(&mut self.memory.bytes, |stored| stored / 8 == offset / 8);
                Ok((Some(Step::Load { held }), wait))
            }
            Step::Load { held } => {
                let mut bytes = [0; 8];
                self.user().read(address, &mut bytes[..size])?;
                Ok((Some(Step::Store { held, old: u64::from_le_bytes(bytes) }), held / 2))
            }
            Step::Store { held, old } => {
                let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
                let new = match number {
                    UPDATE => {
                        Some(u64::from((old as u32 & first).wrapping_add(second))).filter(|&new| new != old)
                    }
                    COMPARE_EXCHANGE => {
                        Some(u64::from(second)).filter(|&new| old == u64::from(first) && new != old)
                    }
                    _ => Some(pair(fourth, fifth)).filter(|_| old == pair(second, third)),
                };
                if let Some(new) = new {
                    self.user().write(address, &u64::to_le_bytes(new)[..size])?;
                }
                let registers = &mut self.thread_mut().core.registers;
                registers[..size / 4].copy_from_slice(&[old as u32, (old >> 32) as u32][..size / 4]);
                // The real kernel may change these, so code that keeps a value in one should fail here too.
                registers[20..30].fill(0xdead_beef);
                Ok((Some(Step::Unlock), held - held / 2))
            }
            Step::Unlock => {
                self.tiles[tile].stores.publish_all(&mut self.memory.bytes);
                self.tiles[tile].turn_cycles = 0;
                Ok((None, 0))
            }
        }
    }
}
