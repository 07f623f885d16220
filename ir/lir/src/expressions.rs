//! Constant expressions. Address arithmetic, which is nearly all of them, folds to a global and an offset.

use crate::{Compound, ConstantKind, Detail, Instruction, Opcode, Pool, Type, Types, Value};

impl Pool {
    /// The constant that `expression` makes of `operands`. If it does not fold, the verifier checks it.
    pub fn add_expression(
        &mut self,
        types: &Types,
        expression: Instruction,
        operands: &[Value],
    ) -> ConstantKind {
        self.fold_address(types, &expression, operands).unwrap_or_else(|| {
            let operands = self.add_values(operands);
            self.expressions.push(Instruction { operands, ..expression });
            ConstantKind::Expression(self.expressions.len() as u32 - 1)
        })
    }

    fn fold_address(
        &self,
        types: &Types,
        expression: &Instruction,
        operands: &[Value],
    ) -> Option<ConstantKind> {
        let Instruction { opcode, detail, ty, .. } = *expression;
        let (&[Value::Constant(base), ref indices @ ..], Type::POINTER) = (operands, ty) else { return None };
        let (base_type, base) = (self.ty(base), self.kind(base));
        let unused = 64 - types.layout().pointer_bits();
        let mut current = match (opcode, detail, base) {
            (Opcode::IntToPtr, _, ConstantKind::Bits(bits)) if base_type.is_integer() => {
                return Some(ConstantKind::Bits(bits << unused >> unused));
            }
            _ if base_type != Type::POINTER => return None,
            (Opcode::Bitcast, ..) => return Some(base),
            (_, Detail::Element(element), _) if types.is_sized(element) => element,
            _ => return None,
        };
        let mut offset = 0i64;
        for (position, &index) in indices.iter().enumerate() {
            let is_integer = matches!(index, Value::Constant(index) if self.ty(index).is_integer());
            let index = self.signed(index).filter(|_| is_integer)?;
            let step = match types.compound(current) {
                _ if position == 0 => index.wrapping_mul(types.size(current) as i64),
                Some(&Compound::Array { element, .. }) => {
                    current = element;
                    index.wrapping_mul(types.size(element) as i64)
                }
                _ => {
                    let member = types.member(current, index as u64)?;
                    current = member.ty;
                    member.offset as i64
                }
            };
            offset = offset.wrapping_add(step);
        }
        match base {
            ConstantKind::Address(global, start) => {
                let offset = offset.wrapping_add(start.into()) << unused >> unused;
                Some(ConstantKind::Address(global, offset.try_into().ok()?))
            }
            ConstantKind::Bits(start) => {
                Some(ConstantKind::Bits(start.wrapping_add_signed(offset) << unused >> unused))
            }
            _ => None,
        }
    }
}
