//! One instruction with its operands, to and from bits.

use crate::register::Register;
use crate::tables::{self, Encoding, Opcode, OperandKind, Slot};

/// The most operands that an instruction has.
pub const MAX_OPERANDS: usize = 5;

/// An instruction in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// The mnemonic.
    pub opcode: Opcode,
    /// Its place in the bundle, which must be one that the opcode allows.
    pub slot: Slot,
    /// Register numbers, immediates and offsets in bundles, in assembly order. The rest are zero.
    pub operands: [i32; MAX_OPERANDS],
}

impl Instruction {
    /// The instruction in `slot` of `word`, if that is a valid one.
    pub fn decode(word: u64, slot: Slot) -> Option<Self> {
        tables::decode(slot, word).and_then(|opcode| Self::read_as(opcode, word, slot))
    }

    fn read_as(opcode: Opcode, word: u64, slot: Slot) -> Option<Self> {
        let encoding = opcode.encoding(slot).filter(|encoding| word & encoding.mask == encoding.value)?;
        let mut operands = [0; MAX_OPERANDS];
        for ((operand, field), kind) in operands.iter_mut().zip(encoding.fields).zip(opcode.info().operands) {
            let bits = field.extract(word) as i32;
            *operand = match *kind {
                OperandKind::Signed(width) | OperandKind::Relative(width) => {
                    bits << (32 - width) >> (32 - width)
                }
                _ => bits,
            };
        }
        Some(Self { opcode, slot, operands })
    }

    /// Its bits, with the other slots zero. Operands are cut to the size of their fields.
    pub fn encode(&self) -> u64 {
        let encoding = self.encoding();
        let fields = encoding.fields.iter().zip(self.operands);
        fields.fold(encoding.value, |word, (field, operand)| word | field.insert(operand as u32))
    }

    /// The layout of its bits.
    pub fn encoding(&self) -> &'static Encoding {
        self.opcode.encoding(self.slot).expect("an instruction is in a slot that allows it")
    }

    /// The instruction in `word` as people write it: `move r1, r2` for `or r1, r2, zero`.
    pub(crate) fn with_alias(self, word: u64) -> Self {
        let mut aliases = self.opcode.info().aliases.iter();
        aliases.find_map(|&alias| Self::read_as(alias, word, self.slot)).unwrap_or(self)
    }

    /// Whether it only fills a slot.
    pub fn is_padding(&self) -> bool {
        matches!(self.opcode, Opcode::NOP | Opcode::FNOP)
    }

    /// The registers that it names, and how it uses each.
    pub fn registers(&self) -> impl Iterator<Item = (Register, OperandKind)> + use<> {
        let operands = self.opcode.info().operands.iter().zip(self.operands);
        operands.filter(|(kind, _)| kind.is_register()).map(|(&kind, number)| (Register(number as u8), kind))
    }

    /// The registers that it writes, named or not.
    pub fn written_registers(&self) -> impl Iterator<Item = Register> + use<> {
        let named =
            self.registers().filter(|(_, kind)| *kind != OperandKind::Read).map(|(register, _)| register);
        named.chain(self.opcode.info().implicit_writes.iter().map(|&number| Register(number)))
    }
}
