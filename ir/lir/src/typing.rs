//! The typing rule of each opcode, shared by instructions and constant expressions.

use tilec_diagnostics::{Refusal, Result, Span};

use crate::{Compound, ConstantKind, Detail, Instruction, Opcode, Pool, Type, Types, Update, Value, limits};

/// Refuses an instruction, pointing at its opcode.
#[cold]
pub fn refuse(instruction: &Instruction, message: impl Into<String>) -> Box<Refusal> {
    let start = instruction.position as usize;
    Refusal::new(Span::new(start, start + instruction.opcode.keyword().len()), message)
}

/// Says why no value can have this type, if none can.
#[inline]
pub(crate) fn value_type_fault(types: &Types, ty: Type) -> Option<String> {
    if ty.is_scalar() {
        None
    } else if !types.is_sized(ty) {
        Some(format!("a value cannot have the type `{}`", types.display(ty)))
    } else if types.words(ty) > limits::AGGREGATE_WORDS {
        let limit = limits::AGGREGATE_WORDS;
        Some(format!("a value of type `{}` is larger than the limit of {limit} words", types.display(ty)))
    } else {
        None
    }
}

/// What the rules need to know about the operands.
pub(crate) struct Typing<'a, F> {
    pub types: &'a Types,
    pub pool: &'a Pool,
    pub type_of: F,
}

impl<F: Fn(Value) -> Type> Typing<'_, F> {
    /// Checks the types of the operands against each other and against the result's.
    #[inline]
    pub fn check(&self, instruction: &Instruction) -> Result<()> {
        let operands = self.pool.list(instruction.operands);
        if self.is_well_typed(instruction, operands) {
            return Ok(());
        }
        let shown = operands
            .iter()
            .take(4)
            .map(|&operand| format!("`{}`", self.types.display((self.type_of)(operand))));
        let mut message = format!(
            "`{}` cannot take {}",
            instruction.opcode.keyword(),
            shown.collect::<Vec<_>>().join(", ")
        );
        if instruction.ty != Type::VOID {
            message += &format!(" and give `{}`", self.types.display(instruction.ty));
        }
        Err(refuse(instruction, message).with_help(rule_in_words(instruction.opcode)))
    }

    #[inline]
    fn is_well_typed(&self, instruction: &Instruction, operands: &[Value]) -> bool {
        let (types, result) = (self.types, instruction.ty);
        let ty = |index: usize| operands.get(index).map_or(Type::VOID, |&operand| (self.type_of)(operand));
        let lane = |ty| types.lane_type(ty);
        let same_lanes = |left, right| types.lanes(left) == types.lanes(right);
        let is_comparison = || ty(0) == ty(1) && lane(result) == Type::BOOL && same_lanes(result, ty(0));
        let labels_from = |first: usize| operands.iter().skip(first).all(|operand| operand.block().is_some());
        let is_atomic = |ty: Type| ty.is_scalar() && types.bits(ty) >= 8 && types.bits(ty).is_power_of_two();
        let can_access = |ty| match instruction.detail {
            Detail::Access(access) if access.ordering.is_some() => is_atomic(ty),
            _ => types.is_sized(ty),
        };
        match instruction.opcode {
            Opcode::FNeg => ty(0) == result && lane(result).is_float(),
            Opcode::ICmp => is_comparison() && (lane(ty(0)).is_integer() || lane(ty(0)) == Type::POINTER),
            Opcode::FCmp => is_comparison() && lane(ty(0)).is_float(),
            Opcode::Select => {
                let fits = ty(0) == Type::BOOL || lane(ty(0)) == Type::BOOL && same_lanes(ty(0), result);
                fits && ty(1) == result && ty(2) == result
            }
            Opcode::Freeze => ty(0) == result,
            Opcode::Phi => operands
                .chunks(2)
                .all(|entry| matches!(entry, &[value, Value::Block(_)] if (self.type_of)(value) == result)),
            Opcode::ExtractElement => {
                types.lanes(ty(0)).is_some() && lane(ty(0)) == result && ty(1).is_integer()
            }
            Opcode::InsertElement => {
                ty(0) == result
                    && types.lanes(result).is_some()
                    && ty(1) == lane(result)
                    && ty(2).is_integer()
            }
            Opcode::ShuffleVector => {
                let inputs = types.lanes(ty(0)).filter(|_| ty(0) == ty(1) && lane(ty(0)) == lane(result));
                let has_mask =
                    lane(ty(2)) == Type::I32 && types.lanes(result).is_some() && same_lanes(ty(2), result);
                has_mask && inputs.is_some_and(|lanes| self.is_mask(operands[2], 2 * u64::from(lanes)))
            }
            Opcode::ExtractValue => {
                operands.len() > 1 && self.member_type(ty(0), &operands[1..]) == Some(result)
            }
            Opcode::InsertValue => {
                operands.len() > 2
                    && ty(0) == result
                    && self.member_type(result, &operands[2..]) == Some(ty(1))
            }
            Opcode::Alloca => {
                matches!(instruction.detail, Detail::Object(object, _) if types.is_sized(object))
                    && ty(0).is_integer()
            }
            Opcode::Load => ty(0) == Type::POINTER && can_access(result),
            Opcode::Store => ty(1) == Type::POINTER && can_access(ty(0)),
            Opcode::GetElementPtr => self.is_address(instruction, operands),
            Opcode::CmpXchg => {
                ty(0) == Type::POINTER && ty(1) == ty(2) && is_atomic(ty(1)) && !ty(1).is_float()
            }
            Opcode::AtomicRmw => {
                let Detail::Access(access) = instruction.detail else { return false };
                let class_fits = match access.update {
                    Some(Update::Exchange) => true,
                    Some(update) if update.keyword().starts_with('f') => result.is_float(),
                    _ => result.is_integer(),
                };
                ty(0) == Type::POINTER && ty(1) == result && is_atomic(result) && class_fits
            }
            Opcode::VaArg => ty(0) == Type::POINTER && result != Type::VOID,
            Opcode::Call | Opcode::CallBr | Opcode::Invoke => ty(0) == Type::POINTER,
            Opcode::Br if operands.len() == 1 => labels_from(0),
            Opcode::Br => operands.len() == 3 && ty(0) == Type::BOOL && labels_from(1),
            Opcode::Switch => {
                let is_number = |value| {
                    let kind = self.pool.kind_of(value);
                    matches!(kind, Some(ConstantKind::Bits(_) | ConstantKind::Bytes(_) | ConstantKind::Zero))
                };
                let is_case = |case: &[Value]| matches!(case, &[value, Value::Block(_)] if is_number(value) && (self.type_of)(value) == ty(0));
                ty(0).is_integer() && ty(1) == Type::LABEL && operands[2..].chunks(2).all(is_case)
            }
            Opcode::IndirectBr => ty(0) == Type::POINTER && labels_from(1),
            Opcode::LandingPad => result != Type::VOID,
            Opcode::Resume => types.is_sized(ty(0)),
            Opcode::Ret | Opcode::Fence | Opcode::Unreachable => true,
            opcode if opcode.is_cast() => is_cast(types, opcode, ty(0), result),
            opcode => {
                let class_fits = if opcode.is_float_binary() {
                    lane(result).is_float()
                } else {
                    lane(result).is_integer()
                };
                class_fits && ty(0) == result && ty(1) == result
            }
        }
    }

    fn is_mask(&self, mask: Value, bound: u64) -> bool {
        match self.pool.kind_of(mask) {
            Some(ConstantKind::Zero | ConstantKind::Undefined | ConstantKind::Poison) => true,
            Some(ConstantKind::Bits(index)) => index < bound,
            Some(ConstantKind::Splat(index)) => self.is_mask(Value::Constant(index), bound),
            Some(ConstantKind::Elements(list)) => {
                self.pool.list(list).iter().all(|&index| self.is_mask(index, bound))
            }
            _ => false,
        }
    }

    fn member_type(&self, aggregate: Type, indices: &[Value]) -> Option<Type> {
        indices
            .iter()
            .try_fold(aggregate, |ty, &index| Some(self.types.member(ty, self.pool.unsigned(index)?)?.ty))
    }

    fn is_address(&self, instruction: &Instruction, operands: &[Value]) -> bool {
        let types = self.types;
        let (Detail::Element(mut current), [base, indices @ ..]) = (instruction.detail, operands) else {
            return false;
        };
        let lanes_fit = |ty| types.lanes(ty).is_none_or(|lanes| Some(lanes) == types.lanes(instruction.ty));
        let base = (self.type_of)(*base);
        if !types.is_sized(current) || types.lane_type(base) != Type::POINTER || !lanes_fit(base) {
            return false;
        }
        for (position, &index) in indices.iter().enumerate() {
            let ty = (self.type_of)(index);
            if !types.lane_type(ty).is_integer() || !lanes_fit(ty) {
                return false;
            }
            current = match types.compound(current) {
                _ if position == 0 => current,
                Some(Compound::Array { element, .. } | Compound::Vector { element, .. }) => *element,
                _ => {
                    let field = self.pool.lane(index, 0);
                    let is_uniform = (1..types.lanes(ty).unwrap_or(1))
                        .all(|lane| self.pool.lane(index, lane as usize) == field);
                    match field.and_then(|field| types.member(current, field)) {
                        Some(member) if is_uniform => member.ty,
                        _ => return false,
                    }
                }
            };
        }
        true
    }
}

fn is_cast(types: &Types, opcode: Opcode, whole_from: Type, whole_to: Type) -> bool {
    let (from, to) = (types.lane_type(whole_from), types.lane_type(whole_to));
    if opcode == Opcode::Bitcast {
        let same_size = types.bits(whole_from) == types.bits(whole_to);
        return from.is_scalar() && same_size && (from == Type::POINTER) == (to == Type::POINTER);
    }
    let (narrows, widens) = (from.number_bits() > to.number_bits(), from.number_bits() < to.number_bits());
    types.lanes(whole_from) == types.lanes(whole_to)
        && match opcode {
            Opcode::Trunc => from.is_integer() && to.is_integer() && narrows,
            Opcode::ZExt | Opcode::SExt => from.is_integer() && to.is_integer() && widens,
            Opcode::FpTrunc => from.is_float() && to.is_float() && narrows,
            Opcode::FpExt => from.is_float() && to.is_float() && widens,
            Opcode::FpToUi | Opcode::FpToSi => from.is_float() && to.is_integer(),
            Opcode::UiToFp | Opcode::SiToFp => from.is_integer() && to.is_float(),
            Opcode::IntToPtr => from.is_integer() && to == Type::POINTER,
            _ => from == Type::POINTER && to.is_integer(),
        }
}

fn rule_in_words(opcode: Opcode) -> &'static str {
    match opcode {
        Opcode::Trunc => "it makes an integer narrower",
        Opcode::ZExt | Opcode::SExt => "it makes an integer wider",
        Opcode::FpTrunc => "it makes a float narrower",
        Opcode::FpExt => "it makes a float wider",
        Opcode::FpToUi | Opcode::FpToSi => "it converts a float to an integer",
        Opcode::UiToFp | Opcode::SiToFp => "it converts an integer to a float",
        Opcode::PtrToInt | Opcode::PtrToAddr => "it converts a pointer to an integer",
        Opcode::IntToPtr => "it converts an integer to a pointer",
        Opcode::Bitcast => "it keeps the size, takes no aggregate, and turns a pointer only into a pointer",
        Opcode::ICmp => "it compares two integers or pointers of one type",
        Opcode::FCmp => "it compares two floats of one type",
        Opcode::Select => "it takes an `i1`, or one for each lane, and two values of one type",
        Opcode::Freeze | Opcode::Phi => "the values must have the type of the result",
        Opcode::ExtractElement => "it takes a vector and an integer index",
        Opcode::InsertElement => "it takes a vector, an element of it and an integer index",
        Opcode::ShuffleVector => {
            "it takes two vectors of one type and a constant vector of `i32` indices into them"
        }
        Opcode::ExtractValue | Opcode::InsertValue => {
            "the indices must lead to a member of the aggregate, of that type"
        }
        Opcode::Alloca => "it takes a type that has a size, and an integer count",
        Opcode::GetElementPtr => {
            "it takes a sized type, a pointer and integers; a field's index must be a constant in range"
        }
        Opcode::Load | Opcode::Store | Opcode::CmpXchg | Opcode::AtomicRmw | Opcode::VaArg => {
            "the address must be a pointer, and an atomic value a scalar of 8, 16, 32 or 64 bits that suits the operation"
        }
        Opcode::Call | Opcode::CallBr | Opcode::Invoke => "the callee must be a pointer",
        Opcode::LandingPad | Opcode::Resume => "an exception is a value, usually a `{ ptr, i32 }`",
        Opcode::Br => "it takes a label, or an `i1` and two labels",
        Opcode::Switch => "it takes an integer, a label, and pairs of a number of that type and a label",
        Opcode::IndirectBr => "it takes a pointer and labels",
        _ if opcode.is_integer_binary() => "it takes integers, or vectors of them, of one type",
        _ => "it takes floats, or vectors of them, of one type",
    }
}
