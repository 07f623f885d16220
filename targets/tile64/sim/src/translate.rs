//! Turns one bundle into operations that can run one after another.
//!
//! The instructions of a bundle all read before any of them writes. Putting each reader before the
//! writer of its source gives the same result; where that order is a cycle, one source is first copied
//! to a scratch register. Post-increment and linking are split off, so that an operation has one result.

use smallvec::SmallVec;
use tile64_isa::Opcode::{self, *};
use tile64_isa::{BUNDLE_BYTES, Bundle, Instruction, OperandKind, Register};

use crate::trap::Fault;
use crate::{alu, lanes};

const ZERO: u8 = Register::ZERO.number();
/// Takes the results that nobody can read.
const DISCARD: u8 = 64;
/// Holds the outcome of a conditional branch, or the target of an indirect jump.
pub(crate) const CONTROL: u8 = 65;
const FIRST_SCRATCH: u8 = 66;

const CYCLE_HIGH: i32 = 0x4e06;
const CYCLE_LOW: i32 = 0x4e07;

/// One step with one result. Unused sources are the zero register.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operation {
    pub opcode: Opcode,
    pub destination: u8,
    /// The two operands, then the old value of an updated destination.
    pub sources: [u8; 3],
    /// The position of its bundle in its block.
    pub bundle: u8,
    pub immediate: u32,
}

impl Operation {
    /// `destination = source + immediate`.
    fn add(destination: u8, source: u8, immediate: u32) -> Self {
        Self { opcode: ADD, destination, sources: [source, ZERO, ZERO], bundle: 0, immediate }
    }
}

/// What happens after the operations of a bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Next,
    Branch { target: u32, predict_taken: bool },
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

/// A bundle, ready to run.
pub(crate) struct Translation {
    pub operations: SmallVec<[Operation; 8]>,
    pub exit: Exit,
    /// The registers it waits for, as a mask.
    pub reads: u64,
    /// The registers whose new value the next cycle cannot use yet.
    pub late_writes: u64,
    /// How many of its instructions count as work.
    pub instructions: u8,
}

/// Translates the bundle `word`, which lies at `address`.
pub(crate) fn translate(word: u64, address: u32) -> Result<Translation, Fault> {
    let bundle = Bundle::decode(word).ok_or(Fault::Illegal("no instruction has this encoding"))?;
    check_legal(&bundle)?;
    let mut translation = Translation {
        operations: SmallVec::new(),
        exit: Exit::Next,
        reads: 0,
        late_writes: 0,
        instructions: 0,
    };
    for instruction in bundle.instructions() {
        translation.add(instruction, address)?;
    }
    translation.order();
    Ok(translation)
}

fn check_legal(bundle: &Bundle) -> Result<(), Fault> {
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
            .any(Register::is_network)
        {
            return Err(Fault::Illegal("a single tile has no network"));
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
            NOP | FNOP | MF | DRAIN | FLUSH | FINV | INV | WH64 => return Ok(()),
            ICOH => {
                self.exit = Exit::System(Request::RefetchCode);
                return Ok(());
            }
            BZ | BNZ | BGZ | BGEZ | BLZ | BLEZ | BBS | BBNS => self.branch(operation, target, false),
            BZT | BNZT | BGZT | BGEZT | BLZT | BLEZT | BBST | BBNST => self.branch(operation, target, true),
            J | JAL => self.exit = Exit::Jump { target, is_call },
            JR | JRP | JALR | JALRP => {
                self.push(Operation::add(CONTROL, operation.sources[0], 0));
                self.exit = Exit::Indirect { is_call, predicted: opcode == JRP };
            }
            LNK => self.push(link(operation.destination)),
            SWINT1 => self.exit = Exit::System(Request::SystemCall),
            MFSPR if matches!(instruction.operands[1], CYCLE_LOW | CYCLE_HIGH) => {
                let shift = if instruction.operands[1] == CYCLE_HIGH { 32 } else { 0 };
                let destination = if operation.destination == ZERO { DISCARD } else { operation.destination };
                self.exit = Exit::System(Request::ReadCycles { destination, shift });
            }
            MFSPR | MTSPR | IRET | NAP | DTLBPR | SWINT0 | SWINT2 | SWINT3 => {
                return Err(Fault::Illegal("a system instruction"));
            }
            MM => {
                let [.., start, end] = instruction.operands;
                self.push(Operation { immediate: alu::merge_mask(start as u32, end as u32), ..operation });
            }
            _ => self.push(operation),
        }
        self.instructions += 1;
        Ok(())
    }

    /// Sorts the operands into an operation, and notes their timing.
    fn read_operands(&mut self, instruction: &Instruction) -> Operation {
        let (opcode, info) = (instruction.opcode, instruction.opcode.info());
        let mut operation = Operation { opcode, ..Operation::add(ZERO, ZERO, 0) };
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
        if info.latency > 1 {
            self.late_writes |= mask(operation.destination);
        }
        operation
    }

    fn branch(&mut self, test: Operation, target: u32, predict_taken: bool) {
        self.push(Operation { destination: CONTROL, ..test });
        self.exit = Exit::Branch { target, predict_taken };
    }

    /// An operation that only writes the zero register is dropped: so a prefetch never faults.
    fn push(&mut self, operation: Operation) {
        if operation.destination != ZERO {
            self.operations.push(operation);
        } else if matches!(operation.opcode, SB | SH | SW | TNS) {
            self.operations.push(Operation { destination: DISCARD, ..operation });
        }
    }

    fn order(&mut self) {
        let mut waiting = std::mem::take(&mut self.operations);
        let mut scratch = FIRST_SCRATCH;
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
