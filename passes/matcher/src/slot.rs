//! An operand, with all that the tests of a table ask about it looked up once.

use tilec_match_table::{TypeClass, kind};
use tilec_mir::{Constant, Def, Flags, Function, Inst, Operand, Type};

/// One operand of a match in progress.
#[derive(Clone, Copy)]
pub struct Slot {
    /// The operand itself.
    pub operand: Operand,
    /// Its value, if it is an integer or a comparison's test.
    pub number: i64,
    /// The instruction that defines it, if `kind` is an opcode.
    pub inst: Inst,
    /// What tables switch on.
    pub kind: u16,
}

impl Slot {
    /// A slot that is not bound.
    pub fn empty() -> Self {
        Self { operand: Operand::Imm(0), number: 0, inst: Inst::from_u32(0), kind: kind::OPAQUE }
    }

    #[inline]
    /// The slot that binds `operand`.
    pub fn of(func: &Function, operand: Operand) -> Self {
        let blank = Self { operand, ..Self::empty() };
        match operand {
            Operand::Reg(value) => match func.def(value) {
                Def::Inst(inst) if !func[inst].flags.has(Flags::SIDE_EFFECTS) => {
                    Self { inst, kind: func[inst].opcode.0, ..blank }
                }
                Def::Constant(_) => match func.constant(value) {
                    Some(Constant::Int(number)) => Self { number, kind: kind::INTEGER, ..blank },
                    Some(Constant::Undef) => blank,
                    _ => Self { kind: kind::ADDRESS, ..blank },
                },
                _ => blank,
            },
            Operand::Imm(number) => Self { number: number.into(), kind: kind::INTEGER, ..blank },
            Operand::Predicate(test) => {
                Self { number: test as i64, kind: kind::PREDICATE + test as u16, ..blank }
            }
            _ => blank,
        }
    }

    /// Its type. What is part of an instruction counts as a word.
    #[inline]
    pub fn ty(&self, func: &Function) -> Type {
        if let Operand::Reg(value) = self.operand { func.ty(value) } else { Type::S32 }
    }

    /// The class of its type. No rule matches a physical register, whose value may change.
    #[inline]
    pub fn class(&self, func: &Function) -> TypeClass {
        let Operand::Reg(value) = self.operand else { return TypeClass::OTHER };
        let ty = func.ty(value);
        if ty == Type::S32 {
            return TypeClass::S32;
        }
        TypeClass::of(if ty.is_vector() { ty.lanes() } else { 0 }, ty.lane_bits())
    }
}
