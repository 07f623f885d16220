//! What a debugger or a trace has asked the machine to stop for.

use std::collections::BTreeSet;

/// Which threads run one bundle at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stepping {
    All,
    Thread(u32),
}

/// A bundle that has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The thread that ran it.
    pub thread: u32,
    /// The first cycle in which it could have issued.
    pub cycle: u64,
    /// Where it is.
    pub address: u32,
}

#[derive(Default)]
pub(crate) struct Watch {
    /// Addresses in the first program.
    pub breakpoints: BTreeSet<u32>,
    pub stepping: Option<Stepping>,
    pub stepped: Option<Step>,
    /// The thread that has just reached a breakpoint.
    pub stopped: Option<u32>,
    /// The threads that are leaving the breakpoint that they are at.
    leaving: BTreeSet<(u32, u32)>,
}

impl Watch {
    #[inline]
    pub fn is_stepping(&self, thread: u32) -> bool {
        self.stepping
            .is_some_and(|stepping| stepping == Stepping::All || stepping == Stepping::Thread(thread))
    }

    pub fn set_breakpoints(&mut self, addresses: BTreeSet<u32>) {
        self.leaving.retain(|(_, address)| addresses.contains(address));
        self.breakpoints = addresses;
    }

    pub fn stops_at(&mut self, thread: u32, address: u32) -> bool {
        let stops = self.leaving.insert((thread, address));
        self.stopped = self.stopped.or(stops.then_some(thread));
        stops
    }

    /// Lets a thread go on from where it is, even if that is a breakpoint.
    pub fn excuse(&mut self, thread: u32, address: u32) {
        self.leaving.insert((thread, address));
    }

    #[inline]
    pub fn note_progress(&mut self, thread: u32, (cycle, address): (u64, u32)) {
        if !self.leaving.is_empty() {
            self.leaving.remove(&(thread, address));
        }
        if self.is_stepping(thread) {
            self.stepped = Some(Step { thread, cycle, address });
        }
    }
}
