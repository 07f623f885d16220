//! A program's file, and a run of it one bundle at a time.

use std::path::Path;

use addr2line::gimli::{
    BaseAddresses, CfaRule, DebugFrame, EhFrame, EndianSlice, LittleEndian, RegisterRule, UnwindContext,
    UnwindSection, UnwindTableRow,
};
use object::{Object, ObjectSection};
use rustc_hash::FxHashMap;
use tile64_isa::Register;
use tile64_sim::{Call, Ending, Executable, Machine, Options, Streams};

use crate::Result;

pub type Bytes<'a> = EndianSlice<'a, LittleEndian>;
pub type Row = UnwindTableRow<usize>;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?)
}

/// The address and the contents of a section, which is empty if there is none.
pub fn section<'a>(file: &object::File<'a>, name: &str) -> (u64, Bytes<'a>) {
    let found =
        file.section_by_name(name).and_then(|section| Some((section.address(), section.data().ok()?)));
    let (address, bytes) = found.unwrap_or_default();
    (address, Bytes::new(bytes, LittleEndian))
}

/// The unwind tables of a program.
pub struct Tables<'a> {
    loaded: EhFrame<Bytes<'a>>,
    for_debuggers: DebugFrame<Bytes<'a>>,
    bases: BaseAddresses,
    rows: FxHashMap<u32, Option<Box<Row>>>,
}

impl<'a> Tables<'a> {
    pub fn new(file: &object::File<'a>) -> Self {
        let (address, loaded) = section(file, ".eh_frame");
        let (mut loaded, mut for_debuggers) =
            (EhFrame::from(loaded), DebugFrame::from(section(file, ".debug_frame").1));
        loaded.set_address_size(4);
        for_debuggers.set_address_size(4);
        Self {
            loaded,
            for_debuggers,
            bases: BaseAddresses::default().set_eh_frame(address),
            rows: FxHashMap::default(),
        }
    }

    /// The rules at `address`, if a table covers it.
    pub fn row(&mut self, address: u32) -> Option<&Row> {
        let find = || {
            let (context, address) = (&mut UnwindContext::new(), address.into());
            let loaded = self
                .loaded
                .unwind_info_for_address(&self.bases, context, address, EhFrame::cie_from_offset)
                .cloned();
            let row = loaded.or_else(|_| {
                self.for_debuggers
                    .unwind_info_for_address(&self.bases, context, address, DebugFrame::cie_from_offset)
                    .cloned()
            });
            row.ok().map(Box::new)
        };
        self.rows.entry(address).or_insert_with(find).as_deref()
    }
}

/// A program of one thread, between two bundles.
pub struct Run {
    machine: Machine,
    thread: u32,
    /// The bundle that has just run, and the next.
    pub previous: u32,
    pub next: u32,
    pub registers: Vec<u32>,
    /// The calls in progress, innermost first.
    pub calls: Vec<Call>,
}

impl Run {
    pub fn new(file: &[u8]) -> Result<Self> {
        let options = Options {
            record_calls: true,
            streams: Streams::Captured { input: Vec::new() },
            ..Options::default()
        };
        let machine = Machine::new(Executable::parse(file.into())?, options)?;
        Ok(Self { machine, thread: 0, previous: 0, next: 0, registers: Vec::new(), calls: Vec::new() })
    }

    /// Runs one bundle, and returns whether the program goes on. It must end with status 0.
    pub fn step(&mut self) -> Result<bool> {
        loop {
            match self.machine.step() {
                Err(Ending::Exited(0)) => return Ok(false),
                Err(ending) => {
                    return Err(format!("the program ended with status {}", ending.status()).into());
                }
                Ok(step) => {
                    let Some((step, state)) =
                        step.and_then(|step| Some((step, self.machine.thread_state(step.thread)?)))
                    else {
                        continue;
                    };
                    (self.thread, self.previous, self.next) =
                        (step.thread, step.address, state.program_counter);
                    state.registers.clone_into(&mut self.registers);
                    self.calls = state.calls;
                    return Ok(true);
                }
            }
        }
    }

    /// Whether the bundle that has just run made a call.
    pub fn has_called(&self) -> bool {
        self.calls.first().is_some_and(|call| call.address == self.previous)
    }

    pub fn stack_pointer(&self) -> u32 {
        self.registers[usize::from(Register::SP.number())]
    }

    pub fn load(&mut self, address: u32, size: usize) -> Option<u64> {
        let mut bytes = [0; 8];
        self.machine.read_memory(self.thread, address, bytes.get_mut(..size)?).ok()?;
        Some(u64::from_le_bytes(bytes))
    }

    /// The frame's address, according to `row`.
    pub fn frame(&self, row: &Row) -> Option<u32> {
        let &CfaRule::RegisterAndOffset { register, offset } = row.cfa() else { return None };
        Some(self.registers.get(usize::from(register.0))?.wrapping_add(offset as u32))
    }

    /// The caller's value of a register, according to `row`. What lies below the stack pointer does not count.
    pub fn recover(&mut self, row: &Row, number: usize) -> Option<u32> {
        let rule =
            row.registers().find(|(register, _)| usize::from(register.0) == number).map(|(_, rule)| rule);
        match rule {
            None | Some(RegisterRule::SameValue) => Some(self.registers[number]),
            Some(RegisterRule::Register(holder)) => self.registers.get(usize::from(holder.0)).copied(),
            Some(&RegisterRule::Offset(offset)) => {
                let address = Some(self.frame(row)?.wrapping_add(offset as u32))
                    .filter(|&at| at >= self.stack_pointer());
                self.load(address?, 4).map(|word| word as u32)
            }
            Some(_) => None,
        }
    }
}
