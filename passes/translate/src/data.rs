//! Turns initializers into bytes, runs of zeros and addresses for the linker.

use tilec_diagnostics::{Refusal, Result, Span};
use tilec_lir::{self as lir, Constant, ConstantKind, Detail, Opcode, Value};
use tilec_mir::{DataPiece, SymbolId};

use crate::symbols::{label_symbol, symbol_of};
use crate::values::offset_in;

/// Fewer zeros than this between other bytes are just bytes.
const LONG_RUN: u64 = 16;

/// `plus - minus + number`, wrapped to the width of its type: all that a linker can compute.
#[derive(Clone, Copy, Debug, Default)]
pub struct Linear {
    pub plus: Option<SymbolId>,
    pub minus: Option<SymbolId>,
    /// Extended with its sign.
    pub number: i64,
}

impl Linear {
    fn add(self, other: Self) -> Option<Self> {
        let (mut plus, mut minus) = ([self.plus, other.plus], [self.minus, other.minus]);
        for (added, subtracted) in [(0, 1), (1, 0)] {
            if plus[added] == minus[subtracted] {
                (plus[added], minus[subtracted]) = (None, None);
            }
        }
        let one =
            |[first, second]: [Option<SymbolId>; 2]| first.and(second).is_none().then_some(first.or(second));
        Some(Self { plus: one(plus)?, minus: one(minus)?, number: self.number.wrapping_add(other.number) })
    }

    fn as_number(self) -> Option<i64> {
        self.plus.or(self.minus).is_none().then_some(self.number)
    }
}

/// The value of a scalar constant of at most 64 bits, if a linker can compute it.
pub fn linear(module: &lir::Module, constant: Constant) -> Option<Linear> {
    lane_value(module, constant, 0).filter(|_| module.pool.ty(constant).is_scalar())
}

/// The same for one lane of a vector. A scalar is the same in every lane.
fn lane_value(module: &lir::Module, constant: Constant, lane: usize) -> Option<Linear> {
    let pool = &module.pool;
    let number = |number| Linear { number, ..Linear::default() };
    let bits = Some(module.types.lane_bits(pool.ty(constant))).filter(|bits| (1..=64).contains(bits))?;
    let value = match pool.kind(constant) {
        ConstantKind::Bits(bits) => number(bits as i64),
        ConstantKind::Undefined | ConstantKind::Poison | ConstantKind::Zero => number(0),
        ConstantKind::Address(global, offset) if module.globals[global].thread_model.is_none() => {
            Linear { plus: Some(symbol_of(global)), ..number(offset.into()) }
        }
        ConstantKind::Label(label) => Linear { plus: Some(label_symbol(module, label)), ..number(0) },
        ConstantKind::Splat(element) => linear(module, element)?,
        ConstantKind::Elements(list) => linear(module, pool.elements(list).nth(lane)?)?,
        ConstantKind::Expression(index) => expression(module, &pool.expressions[index as usize], lane)?,
        _ => return None,
    };
    Some(Linear { number: value.number << (64 - bits) >> (64 - bits), ..value })
}

fn expression(module: &lir::Module, expression: &lir::Instruction, lane: usize) -> Option<Linear> {
    let value = |constant| lane_value(module, constant, lane);
    let (pool, number) = (&module.pool, |number| Linear { number, ..Linear::default() });
    let mut operands = pool.elements(expression.operands);
    let first = operands.next()?;
    let (from, to) = (module.types.lane_bits(pool.ty(first)), module.types.lane_bits(expression.ty));
    if expression.opcode == Opcode::Bitcast && from != to {
        return None;
    }
    let a = value(first)?;
    let unsigned = |number: i64| (number as u64) << (64 - from) >> (64 - from);
    if let Detail::Element(element) = expression.detail {
        let mut rest = Some(0i64);
        let offset =
            offset_in(&module.types, pool, element, &pool.list(expression.operands)[1..], |index, scale| {
                let step = index_value(module, index, lane).map(|index| index.wrapping_mul(scale));
                rest = rest.zip(step).map(|(rest, step)| rest.wrapping_add(step));
            });
        return a.add(number(rest?.wrapping_add(offset)));
    }
    match expression.opcode {
        Opcode::Trunc | Opcode::Bitcast | Opcode::IntToPtr | Opcode::PtrToInt | Opcode::PtrToAddr
            if to <= from =>
        {
            Some(a)
        }
        Opcode::SExt => a.as_number().map(number),
        Opcode::ZExt | Opcode::IntToPtr | Opcode::PtrToInt => match a.as_number() {
            Some(narrow) => Some(number(unsigned(narrow) as i64)),
            // A whole address is the same number in a wider type.
            None => (from == module.types.layout().pointer_bits() && a.minus.is_none()).then_some(a),
        },
        Opcode::Select => value(operands.nth(usize::from(a.as_number()? == 0))?),
        Opcode::ExtractElement | Opcode::InsertElement | Opcode::ShuffleVector => None,
        opcode => {
            let b = value(operands.next()?)?;
            let numbers = a.as_number().zip(b.as_number());
            match opcode {
                Opcode::Add => a.add(b),
                Opcode::Sub => {
                    a.add(Linear { plus: b.minus, minus: b.plus, number: b.number.wrapping_neg() })
                }
                Opcode::Mul | Opcode::And if b.as_number() == Some(0) => Some(b),
                Opcode::Mul if b.as_number() == Some(1) => Some(a),
                Opcode::Or | Opcode::Xor if b.as_number() == Some(0) => Some(a),
                _ => numbers.and_then(|(a, b)| fold(opcode, a, b, unsigned(a), unsigned(b))).map(number),
            }
        }
    }
}

/// An index of any width, of which only the low bits can matter to an address.
fn index_value(module: &lir::Module, index: Value, lane: usize) -> Option<i64> {
    let Value::Constant(index) = index else { return None };
    match module.pool.kind(index) {
        ConstantKind::Zero => Some(0),
        ConstantKind::Bytes(bytes) => {
            module.pool.bytes[bytes.range()].first_chunk().copied().map(i64::from_le_bytes)
        }
        _ => lane_value(module, index, lane)?.as_number(),
    }
}

/// An operation on two numbers, each given with its sign extended and with zeros.
fn fold(opcode: Opcode, a: i64, b: i64, unsigned_a: u64, unsigned_b: u64) -> Option<i64> {
    match opcode {
        Opcode::Mul => Some(a.wrapping_mul(b)),
        Opcode::And => Some(a & b),
        Opcode::Or => Some(a | b),
        Opcode::Xor => Some(a ^ b),
        Opcode::Shl => a.checked_shl(unsigned_b as u32),
        Opcode::AShr => a.checked_shr(unsigned_b as u32),
        Opcode::LShr => unsigned_a.checked_shr(unsigned_b as u32).map(|result| result as i64),
        Opcode::SDiv => a.checked_div(b),
        Opcode::SRem => a.checked_rem(b),
        Opcode::UDiv => unsigned_a.checked_div(unsigned_b).map(|result| result as i64),
        Opcode::URem => unsigned_a.checked_rem(unsigned_b).map(|result| result as i64),
        _ => None,
    }
}

/// The pieces of the initializer of the variable at `span`, which takes `size` bytes.
pub fn pieces(module: &lir::Module, initializer: Constant, size: u64, span: Span) -> Result<Vec<DataPiece>> {
    let mut writer = Writer { module, pieces: Vec::new(), written: 0 };
    writer.constant(initializer, 0).ok_or_else(|| {
        Refusal::new(
            span,
            "this initializer is not a number, an address plus a number, or a difference of addresses",
        )
        .with_help("compute the value when the program starts")
    })?;
    writer.skip_to(size);
    Ok(writer.pieces)
}

/// Writes at ascending offsets. What it skips is zero.
struct Writer<'a> {
    module: &'a lir::Module,
    pieces: Vec<DataPiece>,
    written: u64,
}

impl Writer<'_> {
    fn skip_to(&mut self, offset: u64) {
        match (offset - self.written, self.pieces.last_mut()) {
            (0, _) => {}
            (gap @ ..LONG_RUN, Some(DataPiece::Bytes(bytes))) => bytes.resize(bytes.len() + gap as usize, 0),
            (gap, _) => self.pieces.push(DataPiece::Zeros(gap as u32)),
        }
        self.written = offset;
    }

    fn bytes(&mut self, offset: u64, bytes: &[u8]) {
        let Some(last) = bytes.iter().rposition(|&byte| byte != 0) else { return };
        self.skip_to(offset);
        match self.pieces.last_mut() {
            Some(DataPiece::Bytes(earlier)) => earlier.extend_from_slice(&bytes[..=last]),
            _ => self.pieces.push(DataPiece::Bytes(bytes[..=last].to_vec())),
        }
        self.written += last as u64 + 1;
    }

    fn constant(&mut self, constant: Constant, offset: u64) -> Option<()> {
        let (types, pool) = (&*self.module.types, &self.module.pool);
        let ty = pool.ty(constant);
        match pool.kind(constant) {
            ConstantKind::Zero | ConstantKind::Undefined | ConstantKind::Poison => {}
            ConstantKind::Bytes(bytes) => self.bytes(offset, &pool.bytes[bytes.range()]),
            ConstantKind::Elements(list) if types.is_aggregate(ty) => {
                let mut members = types.members(ty).zip(pool.elements(list));
                members.try_for_each(|(member, element)| self.constant(element, offset + member.offset))?;
            }
            ConstantKind::Elements(list) => self.vector(ty, pool.elements(list), offset)?,
            ConstantKind::Splat(lane) => {
                self.vector(ty, std::iter::repeat_n(lane, types.lanes(ty)? as usize), offset)?
            }
            // The bytes stay as they are.
            ConstantKind::Expression(index)
                if let expression = &pool.expressions[index as usize]
                    && expression.opcode == Opcode::Bitcast =>
            {
                self.constant(pool.elements(expression.operands).next()?, offset)?;
            }
            _ if let Some(lanes) = types.lanes(ty) => {
                let bits = Some(types.lane_bits(ty)).filter(|bits| bits.is_multiple_of(8))?;
                for lane in 0..lanes {
                    let value = lane_value(self.module, constant, lane as usize)?;
                    self.scalar(value, bits, offset + u64::from(lane * bits / 8))?;
                }
            }
            _ => self.scalar(linear(self.module, constant)?, types.bits(ty), offset)?,
        }
        Some(())
    }

    fn scalar(&mut self, value: Linear, bits: u32, offset: u64) -> Option<()> {
        let Some(symbol) = value.plus else {
            let number = (value.as_number()? as u64) << (64 - bits) >> (64 - bits);
            self.bytes(offset, &number.to_le_bytes());
            return Some(());
        };
        let pointer_bits = self.module.types.layout().pointer_bits();
        let size = match bits {
            8 | 16 | 32 => bits / 8,
            // Past the width of an address are zeros. What is past that of a difference is not known here.
            64 if (value.minus.is_none() || bits == pointer_bits) && i32::try_from(value.number).is_ok() => {
                pointer_bits / 8
            }
            _ => return None,
        };
        self.skip_to(offset);
        self.pieces.push(DataPiece::Address {
            symbol,
            minus: value.minus,
            offset: value.number as i32,
            size: size as u8,
        });
        self.written += u64::from(size);
        Some(())
    }

    fn vector(&mut self, ty: lir::Type, lanes: impl Iterator<Item = Constant>, offset: u64) -> Option<()> {
        let (types, pool) = (&*self.module.types, &self.module.pool);
        let width = types.lane_bits(ty) as usize;
        if width.is_multiple_of(8) {
            return lanes
                .enumerate()
                .try_for_each(|(index, lane)| self.constant(lane, offset + (index * width / 8) as u64));
        }
        let mut image = vec![0u8; types.store_size(ty) as usize];
        for (index, lane) in lanes.enumerate() {
            let bytes = match pool.kind(lane) {
                ConstantKind::Bytes(bytes) => pool.bytes[bytes.range()].to_vec(),
                ConstantKind::Zero | ConstantKind::Undefined | ConstantKind::Poison => continue,
                _ => linear(self.module, lane)?.as_number()?.to_le_bytes().to_vec(),
            };
            for (from, to) in (index * width..).take(width).enumerate() {
                image[to / 8] |= (bytes[from / 8] >> (from % 8) & 1) << (to % 8);
            }
        }
        self.bytes(offset, &image);
        Some(())
    }
}
