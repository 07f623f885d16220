//! Values that are known before the program runs.
//!
//! A constant is a virtual register with no position, so it dominates every use. Vector constants,
//! and integers that [`Constant::Int`] cannot hold, are built by `G_BUILD_VECTOR`, `G_BITCAST` and
//! `G_MERGE_VALUES` instructions.

use crate::{Bank, DataId, Def, Function, Slot, SymbolId, Table, Type, VReg};

const NEAR_BITS: u32 = 26;

/// What a constant register holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    /// A scalar of any width, sign-extended: `true` as `s1` is -1.
    Int(i64),
    /// Bits that nobody relies on, of any type. Only an edge argument, a piece of a call or return,
    /// or an input that is merged or inserted into should be this; elsewhere use zero.
    Undef,
    /// The address of a symbol that is not thread-local, plus an offset.
    Symbol(SymbolId, i32),
    /// The address of a stack object, plus an offset.
    Slot(Slot, i32),
    /// The address of the function's own data, plus an offset.
    Data(DataId, i32),
    /// The address of a jump table.
    JumpTable(Table),
    /// The address of the global offset table.
    OffsetTable,
}

impl Constant {
    /// The same address moved by `delta`, if it is one that has an offset.
    #[inline]
    pub fn offset_by(self, delta: i32) -> Option<Self> {
        match self {
            Self::Symbol(symbol, offset) => Some(Self::Symbol(symbol, offset.wrapping_add(delta))),
            Self::Slot(slot, offset) => Some(Self::Slot(slot, offset.wrapping_add(delta))),
            Self::Data(data, offset) => Some(Self::Data(data, offset.wrapping_add(delta))),
            _ => None,
        }
    }
}

/// A function of an address, which the assembler or linker computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relocation {
    /// An index into [`crate::Target::modifiers`]; 0 is the address itself.
    pub modifier: u8,
    /// The address.
    pub value: Constant,
    /// A label to subtract, defined by an [`crate::Operand::Label`].
    pub base: Option<u32>,
}

impl Function {
    /// The register that holds `constant`. An integer is first cut to the width of `ty`.
    #[inline]
    pub fn make_constant(&mut self, ty: Type, constant: Constant) -> VReg {
        self.make_constant_in(Bank::DEFAULT, ty, constant)
    }

    /// As [`Self::make_constant`], for an operand that must be in `bank`.
    pub fn make_constant_in(&mut self, bank: Bank, ty: Type, constant: Constant) -> VReg {
        let constant = match constant {
            Constant::Int(number) => {
                debug_assert!(!ty.is_vector());
                let unused = 64u32.saturating_sub(ty.bits());
                Constant::Int(number << unused >> unused)
            }
            other => other,
        };
        if let Some(&value) = self.interned.get(&(ty, constant, bank)) {
            return value;
        }
        let value = self.new_vreg(ty);
        self.vregs[value].def = Def::Constant(self.constants.len() as u32);
        self.constants.push(constant);
        self.interned.insert((ty, constant, bank), value);
        self.set_bank(value, bank);
        value
    }

    /// The register that holds `number`, cut or sign-extended to the scalar `ty`.
    #[inline]
    pub fn int(&mut self, ty: Type, number: i64) -> VReg {
        self.make_constant(ty, Constant::Int(number))
    }

    /// The register that holds `number`, cut or sign-extended to a word.
    #[inline]
    pub fn word(&mut self, number: impl Into<i64>) -> VReg {
        self.int(self.word_type(), number.into())
    }

    /// The register that holds a constant address.
    #[inline]
    pub fn address(&mut self, address: Constant) -> VReg {
        self.make_constant(self.pointer_type(), address)
    }

    /// The constant address `value` moved by `delta`, if that is a constant too.
    #[inline]
    pub fn offset_constant(&mut self, value: VReg, delta: i64) -> Option<VReg> {
        let moved = self.constant(value)?.offset_by(delta as i32)?;
        let (Constant::Symbol(_, offset) | Constant::Slot(_, offset) | Constant::Data(_, offset)) = moved
        else {
            return None;
        };
        // Where addresses are wider than offsets, those do not wrap, and code reaches only so far from itself.
        let is_near = |number: i64| crate::fits_signed(number, NEAR_BITS);
        (self.pointer_type().bits() <= i32::BITS || is_near(delta) && is_near(offset.into()))
            .then(|| self.address(moved))
    }

    /// What `value` holds, if it is a constant.
    #[inline]
    pub fn constant(&self, value: VReg) -> Option<Constant> {
        if let Def::Constant(index) = self.def(value) { Some(self.constants[index as usize]) } else { None }
    }

    /// Whether `value` is a constant.
    #[inline]
    pub fn is_constant(&self, value: VReg) -> bool {
        matches!(self.def(value), Def::Constant(_))
    }

    /// Whether zero will do for `value`: it is that constant, or undefined.
    #[inline]
    pub fn is_zero_or_undef(&self, value: VReg) -> bool {
        matches!(self.constant(value), Some(Constant::Int(0) | Constant::Undef))
    }

    /// The sign-extended number in `value`, if it is a constant integer.
    #[inline]
    pub fn as_int(&self, value: VReg) -> Option<i64> {
        if let Some(Constant::Int(number)) = self.constant(value) { Some(number) } else { None }
    }

    /// The zero-extended number in `value`, if it is a constant integer that fits.
    #[inline]
    pub fn as_unsigned(&self, value: VReg) -> Option<u64> {
        let number = self.as_int(value)?;
        match 64u32.checked_sub(self.ty(value).bits()) {
            Some(unused) => Some((number as u64) << unused >> unused),
            None => u64::try_from(number).ok(),
        }
    }
}
