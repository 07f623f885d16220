//! The shapes of the generated tables.

use std::ops::RangeInclusive;

use crate::register::Register;
use crate::slots::SlotSet;

// Defines `Slot`, `Opcode`, `OPCODES`, `REGISTER_NAMES`, `opcode_named`, `register_named` and `decode`.
include!(concat!(env!("OUT_DIR"), "/encodings.rs"));

/// What an operand holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandKind {
    /// A register that is read.
    Read,
    /// A register that is written.
    Written,
    /// A register that is read and then written.
    Updated,
    /// A signed immediate of this many bits.
    Signed(u8),
    /// An unsigned immediate of this many bits.
    Unsigned(u8),
    /// A signed distance in bundles, of this many bits, from the bundle that holds it.
    Relative(u8),
}

impl OperandKind {
    /// Whether the operand is a register number.
    #[inline]
    pub fn is_register(self) -> bool {
        matches!(self, Self::Read | Self::Written | Self::Updated)
    }

    /// The values that the operand can hold.
    pub fn range(self) -> RangeInclusive<i64> {
        match self {
            Self::Read | Self::Written | Self::Updated => 0..=REGISTER_NAMES.len() as i64 - 1,
            Self::Unsigned(bits) => 0..=(1 << bits) - 1,
            Self::Signed(bits) | Self::Relative(bits) => -(1 << (bits - 1))..=(1 << (bits - 1)) - 1,
        }
    }
}

/// Where an operand lies in a bundle: runs of (position in the bundle, length), lowest bits first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field(&'static [(u8, u8)]);

impl Field {
    /// Spreads the low bits of `value` over the field.
    #[inline]
    pub fn insert(self, mut value: u32) -> u64 {
        let mut word = 0;
        for &(position, length) in self.0 {
            word |= u64::from(value & ((1 << length) - 1)) << position;
            value >>= length;
        }
        word
    }

    /// Gathers the field from `word`, without extending its sign.
    #[inline]
    pub fn extract(self, word: u64) -> u32 {
        let runs = self.0.iter().rev();
        runs.fold(0, |value, &(position, length)| {
            value << length | (word >> position) as u32 & ((1 << length) - 1)
        })
    }
}

/// The bits of one mnemonic in one slot.
#[derive(Debug)]
pub struct Encoding {
    /// The slot.
    pub slot: Slot,
    /// The bits that identify the mnemonic.
    pub mask: u64,
    /// What those bits are.
    pub value: u64,
    /// Where each operand goes, in assembly order.
    pub fields: &'static [Field],
}

/// What the description says of a mnemonic.
#[derive(Debug)]
pub struct OpcodeInfo {
    /// Its spelling in assembly.
    pub mnemonic: &'static str,
    /// Its operands, in assembly order.
    pub operands: &'static [OperandKind],
    /// One for each slot that can hold it.
    pub encodings: &'static [Encoding],
    /// The cycles until its first result can be used.
    pub latency: u8,
    /// Whether only padding may share its bundle.
    pub is_solo: bool,
    /// The processor features that it needs.
    pub features: &'static [&'static str],
    /// The numbers of the registers that it writes without naming them.
    pub implicit_writes: &'static [u8],
    /// Whether it is another spelling of some instruction. The decoder never returns an alias.
    pub is_alias: bool,
    /// The aliases that a disassembler prefers where they fit.
    pub aliases: &'static [Opcode],
}

impl Opcode {
    /// The opcode spelled `mnemonic`.
    pub fn from_mnemonic(mnemonic: &str) -> Option<Self> {
        opcode_named(mnemonic)
    }

    /// What the description says of it.
    #[inline]
    pub fn info(self) -> &'static OpcodeInfo {
        &OPCODES[self as usize]
    }

    /// Its bits in `slot`, if it can go there.
    #[inline]
    pub fn encoding(self, slot: Slot) -> Option<&'static Encoding> {
        self.info().encodings.iter().find(|encoding| encoding.slot == slot)
    }

    /// The slots that can hold it.
    #[inline]
    pub fn slots(self) -> SlotSet {
        self.info().encodings.iter().map(|encoding| encoding.slot).collect()
    }
}
