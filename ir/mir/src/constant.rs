//! Values that are known before the program runs.
//!
//! A constant is a virtual register with no position, so it dominates every use. Vector constants,
//! and integers that [`Constant::Int`] cannot hold, are built by `G_BUILD_VECTOR`, `G_BITCAST` and
//! `G_MERGE_VALUES` instructions.

use crate::{DataId, Def, Function, Slot, SymbolId, Table, Type, VReg};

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
    pub fn make_constant(&mut self, ty: Type, constant: Constant) -> VReg {
        let constant = match constant {
            Constant::Int(number) => {
                debug_assert!(!ty.is_vector());
                let unused = 64u32.saturating_sub(ty.bits());
                Constant::Int(number << unused >> unused)
            }
            other => other,
        };
        if let Some(&value) = self.interned.get(&(ty, constant)) {
            return value;
        }
        let value = self.new_vreg(ty);
        self.vregs[value].def = Def::Constant(self.constants.len() as u32);
        self.constants.push(constant);
        self.interned.insert((ty, constant), value);
        value
    }

    /// The register that holds `number`, cut or sign-extended to the scalar `ty`.
    #[inline]
    pub fn int(&mut self, ty: Type, number: i64) -> VReg {
        self.make_constant(ty, Constant::Int(number))
    }

    /// The register that holds a 32-bit `number`.
    #[inline]
    pub fn word(&mut self, number: i32) -> VReg {
        self.int(Type::S32, number.into())
    }

    /// The register that holds a constant address.
    #[inline]
    pub fn address(&mut self, address: Constant) -> VReg {
        self.make_constant(Type::S32, address)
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
