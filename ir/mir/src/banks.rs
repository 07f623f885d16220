//! Register banks: the files that a value can live in, and what it costs to change between them.

use crate::{Attributes, EntityRef, Function, Opcode, PhysReg, RegSet, Target, VReg};

/// An index into [`Target::banks`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bank(pub u8);

impl Bank {
    /// The bank of the general registers, where every value starts.
    pub const DEFAULT: Self = Self(0);

    /// The number as an index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Registers between which a value moves at the same cost.
#[derive(Clone, Copy, Debug)]
pub struct BankDesc {
    /// Its name.
    pub name: &'static str,
    /// Its registers.
    pub members: RegSet,
    /// Its own scratch register, unless it is the default bank.
    pub scratch: Option<PhysReg>,
    /// The cost of a copy to each bank, where there is one.
    pub copy_costs: &'static [Option<u32>],
    /// The letter by which inline assembly asks for it.
    pub constraint: Option<char>,
}

/// An instruction that copies a value from one bank to another.
#[derive(Clone, Copy, Debug)]
pub struct BankCopy {
    /// The bank of its input.
    pub from: Bank,
    /// The bank of its output.
    pub to: Bank,
    /// The bits that it moves.
    pub width: u32,
    /// The instruction.
    pub opcode: Opcode,
}

/// One way to run some generic instructions.
#[derive(Clone, Copy, Debug)]
pub struct BankMapping {
    /// The bank of each type index of their operands.
    pub banks: &'static [Bank],
    /// Its cost, in the units of [`BankDesc::copy_costs`].
    pub cost: u32,
}

impl Target {
    /// The bank that holds `register`.
    #[inline]
    pub fn bank_of(&self, register: PhysReg) -> Bank {
        Bank(self.banks.iter().position(|bank| bank.members.contains(register)).unwrap_or(0) as u8)
    }

    /// The bank with this name.
    pub fn bank_named(&self, name: &str) -> Option<Bank> {
        self.banks.iter().position(|bank| bank.name == name).map(|index| Bank(index as u8))
    }

    /// The banks in which the allocator can keep values.
    pub fn value_banks(&self) -> impl Iterator<Item = Bank> + Clone {
        let all = (0..self.banks.len() as u8).map(Bank);
        all.filter(|bank| self.banks[bank.index()].members.meets(self.convention.allocatable))
    }

    /// Whether values have a choice of banks.
    #[inline]
    pub fn has_several_banks(&self) -> bool {
        !self.bank_copies.is_empty()
    }

    /// The register of `bank` that is never allocated.
    #[inline]
    pub fn scratch_of(&self, bank: Bank) -> PhysReg {
        self.banks[bank.index()].scratch.unwrap_or(self.convention.scratch)
    }

    /// The ways in which a generic instruction can run. If there is none, it runs in the default bank.
    #[inline]
    pub fn mappings(&self, opcode: Opcode) -> impl Iterator<Item = &'static BankMapping> + Clone + use<> {
        let (all, set) = (self.bank_mappings, self.desc(opcode).bank_mappings);
        let numbers = set.trailing_zeros()..u32::BITS - set.leading_zeros();
        numbers.filter(move |number| set >> number & 1 != 0).map(move |number| &all[number as usize])
    }

    /// The instruction that copies `width` bits from one bank to another.
    pub fn bank_copy(&self, from: Bank, to: Bank, width: u32) -> Option<Opcode> {
        let fits = |copy: &&BankCopy| (copy.from, copy.to, copy.width) == (from, to, width);
        self.bank_copies.iter().find(fits).map(|copy| copy.opcode)
    }
}

impl Function {
    /// The bank of `value`, which is the default one until `regbank` has run.
    #[inline]
    pub fn bank(&self, value: VReg) -> Bank {
        self.banks.get(value.index()).copied().unwrap_or_default()
    }

    /// Moves a register that is not a constant to `bank`.
    #[inline]
    pub fn set_bank(&mut self, value: VReg, bank: Bank) {
        if bank != self.bank(value) {
            self.banks.resize(self.banks.len().max(value.index() + 1), Bank::DEFAULT);
            self.banks[value.index()] = bank;
        }
    }

    /// A register that nothing defines yet, with the type and bank of `model`.
    #[inline]
    pub fn new_vreg_like(&mut self, model: VReg) -> VReg {
        let value = self.new_vreg(self.ty(model));
        self.set_bank(value, self.bank(model));
        value
    }

    /// Whether `regbank` has chosen between banks, so that operands must be in the right ones.
    #[inline]
    pub fn is_banked(&self) -> bool {
        self.attributes.intersects(Attributes::BANKED)
    }
}
