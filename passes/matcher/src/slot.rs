//! An operand, with all that the tests of a table ask about it looked up once.

use tilec_match_table::{TypeClass, kind, sign_extend};
use tilec_mir::{Constant, Def, Flags, Function, Inst, Operand, Type, op};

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
        let plain = |kind, number| Self { operand, number, kind, ..Self::empty() };
        let Operand::Reg(value) = operand else {
            return match operand {
                Operand::Imm(number) => plain(kind::INTEGER, number.into()),
                Operand::Predicate(test) => plain(kind::PREDICATE + test as u16, test as i64),
                _ => plain(kind::OPAQUE, 0),
            };
        };
        match (func.def(value), func.constant(value)) {
            (Def::Inst(inst), _) if !func[inst].flags.intersects(Flags::SIDE_EFFECTS) => {
                Self { inst, ..plain(func[inst].opcode.0, 0) }
            }
            (_, Some(Constant::Int(number))) => plain(kind::INTEGER, number),
            (_, Some(Constant::Undef)) => plain(kind::UNDEF, 0),
            (_, Some(_)) => plain(kind::ADDRESS, 0),
            (_, None) => plain(kind::OPAQUE, 0),
        }
    }

    /// The integer in every lane, if it is a constant vector of that kind.
    pub(crate) fn splat(&self, func: &Function) -> Option<i64> {
        let ty = self.ty(func);
        let number = |operand: &Operand| func.as_int(operand.vreg()?);
        match func.uses(self.inst) {
            [first, rest @ ..] if self.kind == op::G_BUILD_VECTOR.0 => {
                number(first).filter(|_| rest.iter().all(|other| other == first))
            }
            [bits] if self.kind == op::G_BITCAST.0 && ty.is_vector() && ty.bits() <= i64::BITS => {
                let bits = number(bits)?;
                let lane = sign_extend(bits.into(), ty.lane_bits()) as i64;
                (sign_extend(repeated(lane, ty).into(), ty.bits()) == bits.into()).then_some(lane)
            }
            _ => None,
        }
    }

    /// Its type. What is part of an instruction counts as 32 bits.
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

/// The bits of a vector of at most 64 with `lane` in every lane.
pub(crate) fn repeated(lane: i64, ty: Type) -> i64 {
    let lane = lane & !(-1_i64).unbounded_shl(ty.lane_bits());
    (0..ty.lanes()).fold(0, |bits, index| bits | lane << (index * ty.lane_bits()))
}
