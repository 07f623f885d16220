//! Turns one bundle into operations that can run one after another.
//!
//! The instructions of a bundle all read before any of them writes. Putting each reader before the
//! writer of its source gives the same result; where that order is a cycle, one source is first copied
//! to a scratch register. Post-increment and linking are split off, so that an operation has one result.

use smallvec::SmallVec;
use tile64_isa::Opcode::{self, *};
use tile64_isa::{BUNDLE_BYTES, Bundle, Instruction, OperandKind, Register};

use super::{alu, lanes};
use crate::options::Processor;
use crate::trap::Fault;

const ZERO: u8 = Register::ZERO.number();
/// Takes the results that nobody can read.
const DISCARD: u8 = 64;
/// Keeps what a branch tests or jumps to, if its own bundle overwrites that.
const CONTROL: u8 = 65;
/// Carries the value of a special register, in either direction.
pub(crate) const SPECIAL: u8 = 66;
const FIRST_SCRATCH: u8 = 67;
/// The first of the user network's four ports, and the only one that sends.
pub(crate) const FIRST_PORT: u8 = 59;
/// What stands beside `raise` in a division helper: `SIGFPE`, and above it `FPE_INTDIV`.
const DIVISION_BY_ZERO: i32 = 8 | 1 << 6;

const CYCLE_HIGH: i32 = 0x4e06;
const CYCLE_LOW: i32 = 0x4e07;

/// One step with one result. Unused sources are the zero register.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operation {
    pub opcode: Opcode,
    pub destination: u8,
    /// The two operands, then the old value of an updated destination.
    pub sources: [u8; 3],
    /// Whether it only adds its operands. So many do that a branch for them beats the jump by opcode.
    pub is_sum: bool,
    /// The position of its bundle in its block.
    pub bundle: u8,
    pub immediate: u32,
}

impl Operation {
    /// `destination = source + immediate`.
    fn add(destination: u8, source: u8, immediate: u32) -> Self {
        Self { opcode: ADD, destination, sources: [source, ZERO, ZERO], is_sum: true, bundle: 0, immediate }
    }

    /// Marks the additions, and the moves, which are spelled as `or` with zero.
    fn marking_sums(self) -> Self {
        let is_move = self.sources[0] == ZERO || (self.sources[1] == ZERO && self.immediate == 0);
        match self.opcode {
            ADD | ADDI | ADDLI => Self { is_sum: true, ..self },
            OR | ORI => Self { is_sum: is_move, ..self },
            AULI => Self { is_sum: true, immediate: self.immediate << 16, ..self },
            _ => self,
        }
    }
}

/// A branch's condition, in a form that needs no jump to evaluate: some bits lie in a range, which may wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Test {
    mask: u32,
    lowest: u32,
    span: u32,
}

impl Test {
    fn of(branch: Opcode) -> Self {
        let (mask, lowest, highest) = match branch {
            BZ | BZT => (u32::MAX, 0, 0),
            BNZ | BNZT => (u32::MAX, 1, -1),
            BGZ | BGZT => (u32::MAX, 1, i32::MAX),
            BGEZ | BGEZT => (u32::MAX, 0, i32::MAX),
            BLZ | BLZT => (u32::MAX, i32::MIN, -1),
            BLEZ | BLEZT => (u32::MAX, i32::MIN, 0),
            BBS | BBST => (1, 1, 1),
            BBNS | BBNST => (1, 0, 0),
            _ => unreachable!("only a branch has a test"),
        };
        Self { mask, lowest: lowest as u32, span: highest.wrapping_sub(lowest) as u32 }
    }

    #[inline(always)]
    pub fn holds(self, value: u32) -> bool {
        (value & self.mask).wrapping_sub(self.lowest) <= self.span
    }
}

/// What happens after the operations of a bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Next,
    Branch { target: u32, predict_taken: bool, test: Test },
    Jump { target: u32, is_call: bool },
    Indirect { is_call: bool, predicted: bool },
    System(Request),
}

/// What a bundle needs from outside the tile's pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    SystemCall,
    ReadCycles {
        destination: u8,
        shift: u8,
    },
    /// Code that was written as data is about to run.
    RefetchCode,
}

/// What a bundle does that other tiles can tell the time of. Such bundles run in the order of the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contact {
    pub fences: bool,
    /// The register that holds the address of a `tns`.
    pub tests_and_sets: Option<u8>,
    /// The network's queues that it takes a word from, as a mask.
    pub receives: u8,
    pub sends: bool,
    pub reads_special: Option<u16>,
    pub writes_special: Option<u16>,
}

impl Contact {
    pub fn uses_network(&self) -> bool {
        self.receives != 0 || self.sends || self.reads_special.or(self.writes_special).is_some()
    }
}

/// What decides how a word is translated.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub processor: Processor,
    /// Whether a bundle that faults must leave every register as it was, so that it can run again.
    pub is_restartable: bool,
}

/// A bundle, ready to run.
pub(crate) struct Translation {
    pub operations: SmallVec<[Operation; 8]>,
    pub exit: Exit,
    /// The register that the exit reads, after the operations.
    pub control: u8,
    pub contact: Contact,
    /// The registers it waits for, as a mask.
    pub reads: u64,
    /// The registers whose new value the next cycle cannot use yet.
    pub late_writes: u64,
    /// How many of its instructions count as work.
    pub instructions: u8,
}

/// Translates the bundle `word`, which lies at `address`.
pub(crate) fn translate(word: u64, address: u32, dialect: Dialect) -> Result<Translation, Fault> {
    let bundle = Bundle::decode(word).ok_or(Fault::Illegal("no instruction has this encoding"))?;
    check_legal(&bundle, dialect.processor)?;
    let mut translation = Translation {
        operations: SmallVec::new(),
        exit: Exit::Next,
        control: ZERO,
        contact: Contact::default(),
        reads: 0,
        late_writes: 0,
        instructions: 0,
    };
    for instruction in bundle.instructions() {
        translation.add(instruction, address)?;
    }
    let control = translation.control;
    if translation.operations.iter().any(|operation| operation.destination == control) {
        translation.operations.push(Operation::add(CONTROL, control, 0));
        translation.control = CONTROL;
    }
    if dialect.is_restartable {
        translation.access_memory_first();
    }
    translation.order();
    Ok(translation)
}

fn check_legal(bundle: &Bundle, processor: Processor) -> Result<(), Fault> {
    let mut written = 0;
    for instruction in bundle.instructions() {
        let info = instruction.opcode.info();
        if instruction.opcode == ILL {
            return Err(trap_of(bundle));
        }
        if instruction
            .registers()
            .map(|(register, _)| register)
            .chain(instruction.written_registers())
            .any(|register| register.is_network() && register.number() < FIRST_PORT)
        {
            return Err(Fault::Illegal("only the user dynamic network is open to programs"));
        }
        if !instruction.written_registers().all(Register::is_writable) {
            return Err(Fault::Illegal("a write to a port that only receives"));
        }
        if processor == Processor::Tile64 && !info.features.is_empty() {
            return Err(Fault::Illegal("a TILEPro instruction on a TILE64"));
        }
        if info.is_solo && bundle.instructions().iter().filter(|other| !other.is_padding()).count() > 1 {
            return Err(Fault::Illegal("an instruction that must stand alone has a neighbour"));
        }
        for register in instruction.written_registers() {
            if written & mask(register.number()) != 0 {
                return Err(Fault::Illegal("two writes to one register"));
            }
            written |= mask(register.number());
        }
    }
    Ok(())
}

/// `raise` and `bpt` are spellings of `ill`. Beside `raise`, a `moveli zero` names the signal.
fn trap_of(bundle: &Bundle) -> Fault {
    let spelled = bundle.with_aliases();
    let find = |opcode| spelled.instructions().iter().find(|instruction| instruction.opcode == opcode);
    match (find(BPT), find(RAISE), find(MOVELI)) {
        (Some(_), ..) => Fault::Breakpoint,
        (_, Some(_), Some(code)) if code.operands[1] == DIVISION_BY_ZERO => Fault::DivisionByZero,
        (_, Some(_), Some(code)) if code.operands[1] & 0x3f != 0 => {
            Fault::Signal((code.operands[1] & 0x3f) as u8)
        }
        _ => Fault::Illegal("a trap instruction"),
    }
}

impl Translation {
    fn add(&mut self, instruction: &Instruction, address: u32) -> Result<(), Fault> {
        let mut operation = self.read_operands(instruction);
        let target = address.wrapping_add(operation.immediate.wrapping_mul(BUNDLE_BYTES));
        let link = |register| Operation::add(register, ZERO, address.wrapping_add(BUNDLE_BYTES));
        let opcode = instruction.opcode;
        let is_call = matches!(opcode, JAL | JALR | JALRP);
        if is_call {
            self.operations.push(link(Register::LR.number()));
        }
        if let Some(access) = without_increment(opcode) {
            let base = operation.sources[0];
            self.push(Operation::add(base, base, operation.immediate));
            operation = Operation { opcode: access, immediate: 0, ..operation };
        }
        match opcode {
            NOP | FNOP | DRAIN | FLUSH | FINV | INV | WH64 => return Ok(()),
            MF => {
                self.contact.fences = true;
                return Ok(());
            }
            TNS => {
                self.contact.tests_and_sets = Some(operation.sources[0]);
                self.push(operation);
            }
            ICOH => {
                self.exit = Exit::System(Request::RefetchCode);
                return Ok(());
            }
            BZ | BNZ | BGZ | BGEZ | BLZ | BLEZ | BBS | BBNS => self.branch(operation, target, false),
            BZT | BNZT | BGZT | BGEZT | BLZT | BLEZT | BBST | BBNST => self.branch(operation, target, true),
            J | JAL => self.exit = Exit::Jump { target, is_call },
            JR | JRP | JALR | JALRP => {
                self.control = operation.sources[0];
                self.exit = Exit::Indirect { is_call, predicted: opcode == JRP };
            }
            LNK => self.push(link(operation.destination)),
            SWINT1 => self.exit = Exit::System(Request::SystemCall),
            MFSPR if matches!(instruction.operands[1], CYCLE_LOW | CYCLE_HIGH) => {
                let shift = if instruction.operands[1] == CYCLE_HIGH { 32 } else { 0 };
                let destination = if operation.destination == ZERO { DISCARD } else { operation.destination };
                self.exit = Exit::System(Request::ReadCycles { destination, shift });
            }
            MFSPR => {
                self.contact.reads_special = Some(instruction.operands[1] as u16);
                self.push(Operation::add(operation.destination, SPECIAL, 0));
            }
            MTSPR => {
                self.contact.writes_special = Some(instruction.operands[0] as u16);
                self.push(Operation::add(SPECIAL, operation.sources[0], 0));
            }
            IRET | NAP | DTLBPR | SWINT0 | SWINT2 | SWINT3 => {
                return Err(Fault::Illegal("a system instruction"));
            }
            MM => {
                let [.., start, end] = instruction.operands;
                self.push(Operation { immediate: alu::merge_mask(start as u32, end as u32), ..operation });
            }
            _ => self.push(operation.marking_sums()),
        }
        self.instructions += 1;
        Ok(())
    }

    /// Sorts the operands into an operation, and notes their timing.
    fn read_operands(&mut self, instruction: &Instruction) -> Operation {
        let (opcode, info) = (instruction.opcode, instruction.opcode.info());
        let mut operation = Operation { opcode, is_sum: false, ..Operation::add(ZERO, ZERO, 0) };
        let mut next_source = 0;
        for (position, (&kind, &value)) in info.operands.iter().zip(&instruction.operands).enumerate() {
            let updates_result = kind == OperandKind::Updated && without_increment(opcode).is_none();
            match kind {
                OperandKind::Written => operation.destination = value as u8,
                OperandKind::Updated if updates_result && position == 0 => {
                    (operation.destination, operation.sources[2]) = (value as u8, value as u8);
                }
                OperandKind::Read | OperandKind::Updated => {
                    operation.sources[next_source] = value as u8;
                    next_source += 1;
                }
                _ => operation.immediate = lanes::spread_immediate(opcode, value as u32),
            }
        }
        self.reads |= operation.sources.iter().fold(0, |reads, &source| reads | mask(source));
        self.contact.receives |= (self.reads >> FIRST_PORT) as u8;
        self.contact.sends |= operation.destination == FIRST_PORT;
        if info.latency > 1 && operation.destination != FIRST_PORT {
            self.late_writes |= mask(operation.destination);
        }
        operation
    }

    fn branch(&mut self, test: Operation, target: u32, predict_taken: bool) {
        self.control = test.sources[0];
        self.exit = Exit::Branch { target, predict_taken, test: Test::of(test.opcode) };
    }

    /// An operation that only writes the zero register is dropped: so a prefetch never faults.
    fn push(&mut self, operation: Operation) {
        if operation.destination != ZERO {
            self.operations.push(operation);
        } else if matches!(operation.opcode, SB | SH | SW | TNS) {
            self.operations.push(Operation { destination: DISCARD, ..operation });
        }
    }

    /// Moves the access to memory to the front, where it leaves its result in a scratch register.
    fn access_memory_first(&mut self) {
        let accesses =
            |step: &Operation| matches!(step.opcode, LB | LB_U | LH | LH_U | LW | LW_NA | SB | SH | SW | TNS);
        if let Some(index) = self.operations.iter().position(accesses) {
            let access = self.operations[index];
            self.operations[index] = Operation::add(access.destination, FIRST_SCRATCH, 0);
            self.operations.insert(0, Operation { destination: FIRST_SCRATCH, ..access });
        }
    }

    fn order(&mut self) {
        let placed = self.operations.first().is_some_and(|first| first.destination == FIRST_SCRATCH);
        let mut waiting: SmallVec<[_; 8]> = self.operations.drain(usize::from(placed)..).collect();
        let mut scratch = FIRST_SCRATCH + 1;
        while !waiting.is_empty() {
            let is_read_by_another = |index: usize| {
                let reads = |other: &Operation| other.sources.contains(&waiting[index].destination);
                waiting.iter().enumerate().any(|(position, other)| position != index && reads(other))
            };
            if let Some(index) = (0..waiting.len()).rfind(|&index| !is_read_by_another(index)) {
                self.operations.push(waiting.remove(index));
                continue;
            }
            let overwritten = waiting[0].destination;
            self.operations.push(Operation::add(scratch, overwritten, 0));
            for source in waiting.iter_mut().flat_map(|operation| &mut operation.sources) {
                if *source == overwritten {
                    *source = scratch;
                }
            }
            scratch += 1;
        }
    }
}

/// The plain access that a post-incrementing one starts with.
fn without_increment(opcode: Opcode) -> Option<Opcode> {
    Some(match opcode {
        LBADD => LB,
        LBADD_U => LB_U,
        LHADD => LH,
        LHADD_U => LH_U,
        LWADD => LW,
        LWADD_NA => LW_NA,
        SBADD => SB,
        SHADD => SH,
        SWADD => SW,
        _ => return None,
    })
}

/// The zero register is always ready and may be written twice, so it has no bit.
fn mask(register: u8) -> u64 {
    if register < ZERO { 1 << register } else { 0 }
}
