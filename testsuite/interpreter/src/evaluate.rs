//! Constants, and the instructions that only compute.

use cranelift_entity::EntityRef;
use dashu_int::IBig;
use tilec_lir::{
    Compound, Constant, ConstantKind, Detail, Flags, Instruction, Intrinsic, Opcode, Pool, Type, Types, Value,
};

use crate::machine::{LABEL_ADDRESSES, Machine, Step, Stop, fault};
use crate::value::{Datum, Lane, fits, low_bits, power_of_two, signed, wrap};
use crate::{Promises, floats, integers, memory};

/// A value with its type.
pub type Typed = (Type, Datum);

fn width(types: &Types, ty: Type) -> usize {
    types.lane_bits(ty) as usize
}

/// Builds a scalar or a vector of type `ty` from a rule for one lane.
fn by_lane(types: &Types, ty: Type, mut lane: impl FnMut(usize) -> Step<Lane>) -> Step<Datum> {
    match types.lanes(ty) {
        Some(lanes) => (0..lanes as usize).map(|index| lane(index).map(Datum::Scalar)).collect(),
        None => lane(0).map(Datum::Scalar),
    }
}

impl Machine<'_> {
    pub fn constant(&mut self, types: &Types, pool: &Pool, constant: Constant) -> Step<Datum> {
        let ty = pool.ty(constant);
        Ok(match pool.kind(constant) {
            ConstantKind::Bits(bits) => Datum::number(bits),
            ConstantKind::Address(global, offset) => {
                Datum::number(wrap(IBig::from(self.addresses[global.index()]) + offset, width(types, ty)))
            }
            ConstantKind::Label(label) => Datum::number(LABEL_ADDRESSES + label.as_u32()),
            ConstantKind::Zero => Datum::filled(types, ty, &Some(IBig::ZERO)),
            ConstantKind::Bytes(bytes) => memory::decode(
                types,
                ty,
                &pool.bytes[bytes.range()].iter().copied().map(Some).collect::<Vec<_>>(),
            ),
            ConstantKind::Elements(list) => {
                pool.elements(list).map(|part| self.constant(types, pool, part)).collect::<Step<_>>()?
            }
            ConstantKind::Splat(element) => {
                Datum::filled(types, ty, &self.constant(types, pool, element)?.lane(0).cloned())
            }
            ConstantKind::Expression(index) => {
                let expression = &pool.expressions[index as usize];
                let operands = pool
                    .elements(expression.operands)
                    .map(|part| Ok((pool.ty(part), self.constant(types, pool, part)?)));
                let operands = operands.collect::<Step<Vec<_>>>()?;
                self.compute(types, pool, expression, &operands)?
            }
            _ => Datum::filled(types, ty, &None),
        })
    }

    /// Whether a result stays a number, given that its instruction's flags are true or not.
    pub fn survives(&mut self, instruction: &Instruction, flags_hold: bool) -> bool {
        if !flags_hold {
            self.broken_promises.insert(instruction.position);
        }
        flags_hold || self.promises == Promises::Ignore
    }

    pub fn compute(
        &mut self,
        types: &Types,
        pool: &Pool,
        instruction: &Instruction,
        operands: &[Typed],
    ) -> Step<Datum> {
        let (ty, first) = (instruction.ty, &operands[0].1);
        let index = |at: usize| operands[at].1.lane(0).and_then(|index| usize::try_from(index).ok());
        let path = |from: usize| (from..operands.len()).filter_map(index).collect::<Vec<_>>();
        let poison = || Datum::filled(types, ty, &None);
        Ok(match instruction.opcode {
            Opcode::Freeze => first.frozen(),
            Opcode::Bitcast => first.reinterpret(width(types, operands[0].0), types, ty),
            Opcode::ExtractValue => path(1).iter().fold(first, |whole, &index| &whole.parts()[index]).clone(),
            Opcode::InsertValue => first.with_part(&path(2), operands[1].1.clone()),
            Opcode::ExtractElement => {
                index(1).and_then(|lane| first.parts().get(lane).cloned()).unwrap_or_else(poison)
            }
            Opcode::InsertElement => match index(2).filter(|&lane| lane < first.parts().len()) {
                Some(lane) => first.with_part(&[lane], operands[1].1.clone()),
                None => poison(),
            },
            Opcode::ShuffleVector => {
                let both = [first.parts(), operands[1].1.parts()].concat();
                let mask: Value = pool.list(instruction.operands)[2];
                by_lane(types, ty, |lane| {
                    Ok(pool.lane(mask, lane).and_then(|from| both[from as usize].lane(0).cloned()))
                })?
            }
            Opcode::Select => {
                let chosen =
                    |lane| first.lane(lane).map(|test: &IBig| &operands[if test.is_one() { 1 } else { 2 }].1);
                match first {
                    Datum::Scalar(_) => chosen(0).cloned().unwrap_or_else(poison),
                    _ => {
                        by_lane(types, ty, |lane| Ok(chosen(lane).and_then(|side| side.lane(lane).cloned())))?
                    }
                }
            }
            Opcode::GetElementPtr => {
                by_lane(types, ty, |lane| Ok(self.address(types, instruction, operands, lane)))?
            }
            _ => by_lane(types, ty, |lane| self.arithmetic(types, instruction, operands, lane))?,
        })
    }

    fn address(&mut self, types: &Types, instruction: &Instruction, operands: &[Typed], lane: usize) -> Lane {
        let Detail::Element(mut current) = instruction.detail else { return None };
        let (mut address, mut in_bounds) = (operands[0].1.lane(lane)?.clone(), true);
        let bits = width(types, Type::POINTER);
        for (position, (ty, index)) in operands[1..].iter().enumerate() {
            let index = signed(index.lane(lane)?, width(types, *ty));
            let step = match types.compound(current) {
                _ if position == 0 => index * types.size(current),
                Some(&Compound::Array { element, .. } | &Compound::Vector { element, .. }) => {
                    current = element;
                    index * types.size(element)
                }
                _ => {
                    let member = types.member(current, low_bits(&index))?;
                    current = member.ty;
                    member.offset.into()
                }
            };
            let next = wrap(&address + &step, bits);
            let [from, to] = [&address, &next].map(|end| memory::address(low_bits(end)));
            in_bounds &= step.is_zero() || fits(&step, bits, true) && self.memory.in_one_object(from, to);
            address = next;
        }
        self.survives(instruction, in_bounds || !instruction.flags.has(Flags::IN_BOUNDS)).then_some(address)
    }

    /// One lane of an operation on one or two numbers.
    fn arithmetic(
        &mut self,
        types: &Types,
        instruction: &Instruction,
        operands: &[Typed],
        lane: usize,
    ) -> Step<Lane> {
        let Instruction { opcode, flags, .. } = *instruction;
        let (bits, to) = (width(types, operands[0].0), width(types, instruction.ty));
        let (a, b) = (operands[0].1.lane(lane), operands[operands.len() - 1].1.lane(lane));
        if integers::division_traps(opcode, a, b, bits) {
            return Err(fault(instruction, "this divides by zero or by poison, or overflows"));
        }
        let (Some(a), Some(b)) = (a, b) else { return Ok(None) };
        if flags != Flags::default()
            && !self.survives(instruction, integers::keeps_promises(opcode, flags, a, b, bits, to))
        {
            return Ok(None);
        }
        let float = |value| floats::decode(value, bits);
        Ok(match (opcode, instruction.detail) {
            (_, Detail::Int(predicate)) => Some(integers::compare(predicate, a, b, bits).into()),
            (_, Detail::Float(predicate)) => Some(floats::compare(predicate, float(a), float(b)).into()),
            _ if opcode.is_integer_binary() => integers::binary(opcode, a, b, bits),
            _ if opcode.is_float_binary() => {
                Some(floats::encode(floats::binary(opcode, float(a), float(b)), bits))
            }
            (Opcode::FNeg, _) => Some(a ^ power_of_two(bits - 1)),
            (Opcode::FpExt | Opcode::FpTrunc, _) => Some(floats::encode(float(a), to)),
            (Opcode::SiToFp, _) => Some(floats::from_integer(&signed(a, bits), to)),
            (Opcode::UiToFp, _) => Some(floats::from_integer(a, to)),
            (Opcode::FpToSi | Opcode::FpToUi, _) => {
                let whole =
                    floats::to_integer(float(a)).filter(|whole| fits(whole, to, opcode == Opcode::FpToSi));
                whole.map(|whole| wrap(whole, to))
            }
            (Opcode::SExt, _) => Some(wrap(signed(a, bits), to)),
            _ => Some(wrap(a.clone(), to)),
        })
    }
}

/// An intrinsic that only computes.
pub fn pure_intrinsic(
    types: &Types,
    call: &Instruction,
    intrinsic: Intrinsic,
    arguments: &[Typed],
) -> Step<Datum> {
    let unknown =
        || -> Stop { fault(call, format!("the interpreter does not know `llvm.{}`", intrinsic.name())) };
    let &(first, _) = arguments.first().ok_or_else(unknown)?;
    let (bits, to) = (width(types, first), width(types, call.ty));
    let apply = |operands: [Option<&IBig>; 3]| {
        let [Some(a), Some(b), Some(c)] = operands else { return Ok(None) };
        let result = match types.lane_type(first).is_float() {
            true => floats::intrinsic(intrinsic, [a, b, c], bits, to).map(Some),
            false => integers::intrinsic(intrinsic, [a, b, c], bits),
        };
        Ok(result.ok_or_else(unknown)?.map(|result| wrap(result, to)))
    };
    let operand = |index: usize, lane| arguments[index.min(arguments.len() - 1)].1.lane(lane);
    if intrinsic.name().starts_with("vector.reduce") {
        let mut lanes = arguments.iter().flat_map(|argument| argument.1.parts()).map(|lane| lane.lane(0));
        let start = lanes.next().flatten().cloned();
        return lanes.try_fold(start, |sum, lane| apply([sum.as_ref(), lane, lane])).map(Datum::Scalar);
    }
    if let Some(operation) = integers::checked_operation(intrinsic).filter(|_| types.is_aggregate(call.ty)) {
        let pair = |lane| operand(0, lane).zip(operand(1, lane));
        let result = by_lane(types, first, |lane| {
            Ok(pair(lane).and_then(|(a, b)| integers::binary(operation.0, a, b, bits)))
        })?;
        let overflow =
            |lane| Some(pair(lane).and_then(|(a, b)| integers::overflows(operation, a, b, bits))?.into());
        return Ok([result, by_lane(types, first, |lane| Ok(overflow(lane)))?].into_iter().collect());
    }
    by_lane(types, call.ty, |lane| apply([0, 1, 2].map(|index| operand(index, lane))))
}
