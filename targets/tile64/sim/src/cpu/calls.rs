//! The calls in progress, noted as they happen, so that a backtrace needs no help from the program.

use std::ops::{AddAssign, Range};

use rustc_hash::FxHashMap;
use tile64_isa::BUNDLE_BYTES;

/// The registers that a call preserves.
const PRESERVED: Range<usize> = 30..55;

/// A call that has not returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// The bundle that made it, or that a signal interrupted.
    pub address: u32,
    /// The stack pointer that the callee got: the canonical address of its frame.
    pub stack_pointer: u32,
    /// What r30 to r54 held in the caller, if [`crate::Options::record_calls`] is set.
    pub preserved: Option<[u32; PRESERVED.end - PRESERVED.start]>,
}

impl Call {
    /// What register `number` held when the call was made, if that is known.
    pub fn register(&self, number: usize) -> Option<u32> {
        self.preserved?.get(number.checked_sub(PRESERVED.start)?).copied()
    }
}

/// What the calls from one bundle to one function cost.
#[derive(Clone, Copy, Default)]
pub(crate) struct Arc {
    pub calls: u64,
    /// The cycles until they returned, less those of calls to a function that was running already.
    pub cycles: u64,
}

impl AddAssign for Arc {
    fn add_assign(&mut self, other: Self) {
        self.calls += other.calls;
        self.cycles += other.cycles;
    }
}

/// Arcs by the address of the call and of the callee.
pub(crate) type CallGraph = FxHashMap<(u32, u32), Arc>;

#[derive(Clone, Copy)]
struct Site {
    address: u32,
    stack_pointer: u32,
}

#[derive(Clone)]
struct Detail {
    callee: u32,
    started: u64,
    preserved: [u32; PRESERVED.end - PRESERVED.start],
}

#[derive(Clone, Default)]
struct Record {
    /// One for each site.
    details: Vec<Detail>,
    /// How many calls to each function are in progress.
    depths: FxHashMap<u32, u32>,
    graph: CallGraph,
}

#[derive(Clone)]
pub(crate) struct CallStack {
    sites: Vec<Site>,
    record: Option<Box<Record>>,
}

impl CallStack {
    pub fn new(is_recorded: bool) -> Self {
        Self { sites: Vec::new(), record: is_recorded.then(Box::default) }
    }

    /// The same calls, for a new process whose time starts at zero.
    pub fn fork(&self) -> Self {
        let mut copy = self.clone();
        if let Some(record) = &mut copy.record {
            record.graph.clear();
            record.details.iter_mut().for_each(|detail| detail.started = 0);
        }
        copy
    }

    #[inline(always)]
    pub fn note_call(&mut self, address: u32, callee: u32, registers: &[u32; 256], time: u64) {
        // A function that calls has a frame, so calls made from this depth or below are over. That
        // bounds the list by the size of the stack.
        let stack_pointer = registers[super::SP];
        while self.sites.last().is_some_and(|site| site.stack_pointer <= stack_pointer) {
            self.pop(time);
        }
        self.sites.push(Site { address, stack_pointer });
        if let Some(record) = &mut self.record {
            record.enter(address, callee, registers, time);
        }
    }

    /// Notes that the last call is the kernel's, which has moved the stack pointer from `interrupted`.
    pub fn note_signal(&mut self, interrupted: u32) {
        if let Some(detail) = self.record.as_mut().and_then(|record| record.details.last_mut()) {
            detail.preserved[super::SP - PRESERVED.start] = interrupted;
        }
    }

    pub fn depth(&self) -> usize {
        self.sites.len()
    }

    /// Notes a jump through a register, which may be a return.
    #[inline(always)]
    pub fn note_jump(&mut self, target: u32, stack_pointer: u32, time: u64) {
        match self.sites.last() {
            Some(site) if site.address + BUNDLE_BYTES == target && site.stack_pointer >= stack_pointer => {
                self.pop(time);
            }
            // A `longjmp` or an exception has left several calls at once.
            Some(site) if site.stack_pointer < stack_pointer => self.leave_below(stack_pointer + 1, time),
            _ => {}
        }
    }

    /// Ends the calls that were made with a lower stack pointer.
    pub fn leave_below(&mut self, stack_pointer: u32, time: u64) {
        while self.sites.last().is_some_and(|site| site.stack_pointer < stack_pointer) {
            self.pop(time);
        }
    }

    #[inline(always)]
    fn pop(&mut self, time: u64) {
        if let (Some(site), Some(record)) = (self.sites.pop(), &mut self.record) {
            record.leave(site.address, time);
        }
    }

    /// The calls in progress, innermost first.
    pub fn calls(&self, stack_pointer: u32) -> impl Iterator<Item = Call> {
        let live =
            self.sites.iter().enumerate().rev().filter(move |(_, site)| site.stack_pointer >= stack_pointer);
        live.map(|(index, &Site { address, stack_pointer })| {
            let preserved = self.record.as_ref().map(|record| record.details[index].preserved);
            Call { address, stack_pointer, preserved }
        })
    }

    /// Adds the thread's calls to `graph`, as if all of them returned at `time`.
    pub fn add_to(&self, graph: &mut CallGraph, time: u64) {
        let Some(mut record) = self.record.clone() else { return };
        self.sites.iter().rev().for_each(|site| record.leave(site.address, time));
        for (ends, arc) in record.graph {
            *graph.entry(ends).or_default() += arc;
        }
    }
}

impl Record {
    #[inline(never)]
    fn enter(&mut self, address: u32, callee: u32, registers: &[u32; 256], started: u64) {
        let preserved = std::array::from_fn(|index| registers[PRESERVED.start + index]);
        self.details.push(Detail { callee, started, preserved });
        *self.depths.entry(callee).or_default() += 1;
        self.graph.entry((address, callee)).or_default().calls += 1;
    }

    #[inline(never)]
    fn leave(&mut self, address: u32, time: u64) {
        let Detail { callee, started, .. } = self.details.pop().expect("each site has its detail");
        let depth = self.depths.entry(callee).or_default();
        *depth -= 1;
        if *depth == 0 {
            self.graph.entry((address, callee)).or_default().cycles += time - started;
        }
    }
}
