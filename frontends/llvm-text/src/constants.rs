//! Constants and constant expressions.
//!
//! Address arithmetic, which is nearly every constant expression, folds to a global and an offset
//! here. Arrays of plain numbers become their bytes.

use tilec_diagnostics::Result;
use tilec_lir::{
    Compound, Constant, ConstantKind, Detail, Flags, FloatPredicate, Instruction, IntPredicate, List, Opcode,
    Type, Value,
};

use crate::cursor::{is_word_byte, shown};
use crate::numbers;
use crate::parser::Parser;

/// Whether a word starts a constant, and so is no attribute.
pub fn is_constant_word(word: &[u8]) -> bool {
    match word {
        b"null" | b"true" | b"false" | b"undef" | b"poison" | b"zeroinitializer" | b"c" | b"splat"
        | b"none" => true,
        b"blockaddress" | b"dso_local_equivalent" | b"no_cfi" | b"addrspacecast" | b"ptrauth" => true,
        [b'u' | b's' | b'f', b'0', b'x', ..] => true,
        _ => Opcode::from_keyword(word).is_some(),
    }
}

impl Parser<'_, '_> {
    #[inline]
    pub fn constant(&mut self, ty: Type) -> Result<Constant> {
        let kind = match self.small_integer(ty) {
            Some(bits) => ConstantKind::Bits(bits),
            None => self.nested(|parser| parser.constant_kind(ty))?,
        };
        Ok(self.pool.add(ty, kind))
    }

    pub fn typed_constant(&mut self) -> Result<Constant> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    /// A decimal of at most 64 bits, which most constants are.
    #[inline]
    fn small_integer(&mut self, ty: Type) -> Option<u64> {
        let unused = 64u32.checked_sub(ty.number_bits()).filter(|_| ty.is_integer())?;
        let sign = if self.peek() == b'-' { 1 } else { 0 };
        let (magnitude, length) = self.digits_at(sign)?;
        self.advance(sign + length);
        Some((if sign == 1 { magnitude.wrapping_neg() } else { magnitude }) << unused >> unused)
    }

    fn constant_kind(&mut self, ty: Type) -> Result<ConstantKind> {
        let start = self.cursor;
        let kind = match self.peek() {
            _ if !self.types.is_sized(ty) && (ty == Type::OPAQUE || self.types.is_aggregate(ty)) => {
                return Err(start.error(format!("`{}` has no size", self.types.display(ty))));
            }
            _ if !self.types.is_sized(ty) => None,
            b'@' if ty == Type::POINTER => Some(ConstantKind::Address(self.global()?, 0)),
            b'[' | b'{' | b'<' => self.elements(ty)?,
            b'0'..=b'9' | b'-' | b'+' => self.literal(ty),
            b'u' | b's' | b'f' if self.peek_at(1) == b'0' => self.literal(ty),
            _ => match self.word() {
                b"null" => (ty == Type::POINTER).then_some(ConstantKind::Bits(0)),
                word @ (b"true" | b"false") => {
                    (ty == Type::BOOL).then_some(ConstantKind::Bits((word == b"true").into()))
                }
                b"undef" => Some(ConstantKind::Undefined),
                b"poison" => Some(ConstantKind::Poison),
                b"zeroinitializer" if ty.is_scalar() && ty.number_bits() <= 64 => Some(ConstantKind::Bits(0)),
                b"zeroinitializer" => Some(ConstantKind::Zero),
                b"c" => {
                    let bytes = self.string()?;
                    let expected = Compound::Array { element: Type::I8, length: bytes.len() as u64 };
                    (self.types.compound(ty) == Some(&expected)).then(|| self.bytes(&bytes))
                }
                b"splat" if self.types.lanes(ty).is_some() => {
                    self.expect(b'(')?;
                    let element = self.element(self.types.lane_type(ty))?;
                    self.expect(b')')?;
                    Some(ConstantKind::Splat(element))
                }
                b"blockaddress" if ty == Type::POINTER => Some(ConstantKind::Label(self.label()?)),
                b"dso_local_equivalent" | b"no_cfi" if ty == Type::POINTER => {
                    Some(ConstantKind::Address(self.global()?, 0))
                }
                b"addrspacecast" => return Err(start.refuse_address_space()),
                b"ptrauth" => return Err(start.error("this kind of constant is not supported")),
                word => match Opcode::from_keyword(word) {
                    Some(opcode) => self.expression(start.at, opcode, ty)?,
                    None => None,
                },
            },
        };
        kind.ok_or_else(|| start.expected(format_args!("a value of type `{}`", self.types.display(ty))))
    }

    fn bytes(&mut self, bytes: &[u8]) -> ConstantKind {
        let start = self.pool.bytes.len();
        self.pool.bytes.extend_from_slice(bytes);
        ConstantKind::Bytes(List::new(start, self.pool.bytes.len()))
    }

    fn literal(&mut self, ty: Type) -> Option<ConstantKind> {
        let length = self.rest().iter().take_while(|&&byte| is_word_byte(byte) || byte == b'+').count();
        let literal = &*shown(&self.rest()[..length]);
        self.advance(length);
        let bytes = match ty {
            Type::FP128 => numbers::fp128_bits(literal)?.to_le_bytes().into(),
            _ if ty.is_float() => return numbers::float_bits(literal, ty).map(ConstantKind::Bits),
            _ if ty.is_integer() => numbers::integer_bytes(literal, ty.number_bits())?,
            _ => return None,
        };
        Some(match bytes.len() {
            ..=8 => ConstantKind::Bits(bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))),
            _ if bytes.iter().all(|&byte| byte == 0) => ConstantKind::Zero,
            _ => self.bytes(&bytes),
        })
    }

    fn element_type_is(&mut self, expected: Type) -> Result<()> {
        let start = self.cursor;
        if self.ty()? == expected {
            return Ok(());
        }
        Err(start.expected(format_args!("an element of type `{}`", self.types.display(expected))))
    }

    fn element(&mut self, ty: Type) -> Result<Constant> {
        self.element_type_is(ty)?;
        self.constant(ty)
    }

    /// The bracketed elements of an array, a struct or a vector. `None` if the brackets do not suit `ty`.
    fn elements(&mut self, ty: Type) -> Result<Option<ConstantKind>> {
        let (open, close, count): (&[u8], &[u8], u64) = match self.types.compound(ty) {
            Some(Compound::Vector { lanes, .. }) => (b"<", b">", (*lanes).into()),
            Some(Compound::Array { length, .. }) => (b"[", b"]", *length),
            Some(Compound::Struct { fields, packed: false }) => (b"{", b"}", fields.len() as u64),
            Some(Compound::Struct { fields, packed: true }) => (b"<{", b"}>", fields.len() as u64),
            _ => return Ok(None),
        };
        let start = self.cursor;
        if !open.iter().all(|&bracket| self.eat(bracket)) {
            return Ok(None);
        }
        if let Some(numbers) = self.plain_numbers(ty) {
            return Ok(Some(numbers));
        }
        let first = self.stack.len();
        let wrong_count =
            || start.error(format!("the type of this constant has {count} elements, and it has not"));
        self.list(close[0], |parser| {
            let index = (parser.stack.len() - first) as u64;
            if index == count {
                return Err(wrong_count());
            }
            let element =
                parser.types.member(ty, index).map_or(parser.types.lane_type(ty), |member| member.ty);
            let element = parser.element(element)?;
            parser.stack.push(Value::Constant(element));
            Ok(())
        })?;
        close[1..].iter().try_for_each(|&bracket| self.expect(bracket))?;
        if (self.stack.len() - first) as u64 != count {
            return Err(wrong_count());
        }
        Ok(Some(ConstantKind::Elements(self.pop_list(first))))
    }

    /// Reads the rest of an array into its bytes if it holds only numbers, and otherwise reads nothing.
    fn plain_numbers(&mut self, array: Type) -> Option<ConstantKind> {
        let &Compound::Array { element, length } = self.types.compound(array)? else { return None };
        let size = self.types.size(element) as usize;
        if !(1..=64).contains(&element.number_bits()) || size > 8 || length == 0 {
            return None;
        }
        let (start, first) = (self.cursor, self.pool.bytes.len());
        let is_plain = (1..=length).all(|count| {
            if self.element_type_is(element).is_err() {
                return false;
            }
            let bits = self.small_integer(element).map(ConstantKind::Bits).or_else(|| self.literal(element));
            let Some(ConstantKind::Bits(bits)) = bits else { return false };
            self.pool.bytes.extend_from_slice(&bits.to_le_bytes()[..size]);
            self.eat(if count == length { b']' } else { b',' })
        });
        if !is_plain {
            self.cursor = start;
            self.pool.bytes.truncate(first);
        }
        is_plain.then(|| ConstantKind::Bytes(List::new(first, self.pool.bytes.len())))
    }

    /// Moves the values from `first` on from the stack to the pool.
    #[inline]
    pub fn pop_list(&mut self, first: usize) -> List {
        let list = self.pool.add_values(&self.stack[first..]);
        self.stack.truncate(first);
        list
    }

    /// The words between an opcode and its operands.
    #[inline]
    pub fn flags(&mut self) -> Flags {
        let mut flags = Flags::default();
        if self.eat_exactly("inbounds ") {
            flags = Flags::IN_BOUNDS;
        }
        // No flag starts like the commonest types and predicates.
        while matches!(self.peek(), b'a' | b'c'..=b'f' | b'i' | b'n' | b'r' | b's')
            && !matches!(self.peek_at(1), b'0'..=b'9' | b'q')
        {
            let meaning = |word: &[u8]| match word {
                b"fast" => Some(Flags::FAST),
                b"nusw" => Some(Flags::empty()),
                _ => Flags::from_keyword(word),
            };
            match self.keyword(meaning) {
                Some(flag) => flags |= flag,
                None => break,
            }
        }
        flags
    }

    /// The predicate of a comparison, or nothing for another opcode.
    #[inline]
    pub fn predicate(&mut self, opcode: Opcode) -> Result<Detail> {
        let predicate = match opcode {
            Opcode::ICmp => self.keyword(IntPredicate::from_keyword).map(Detail::Int),
            Opcode::FCmp => self.keyword(FloatPredicate::from_keyword).map(Detail::Float),
            _ => Some(Detail::None),
        };
        predicate.ok_or_else(|| self.expected(format_args!("a predicate of `{}`", opcode.keyword())))
    }

    /// An expression after its opcode. `None` if it cannot have the type `ty`.
    fn expression(&mut self, position: usize, opcode: Opcode, ty: Type) -> Result<Option<ConstantKind>> {
        let arity = match opcode {
            Opcode::GetElementPtr => None,
            Opcode::Select | Opcode::InsertElement | Opcode::ShuffleVector => Some(3),
            Opcode::ICmp | Opcode::FCmp | Opcode::ExtractElement => Some(2),
            _ if opcode.is_integer_binary() || opcode.is_float_binary() => Some(2),
            _ if opcode.is_cast() || opcode == Opcode::FNeg => Some(1),
            _ => return Ok(None),
        };
        let flags = self.flags();
        if self.eat_word("inrange") {
            self.skip_item()?;
        }
        let mut detail = self.predicate(opcode)?;
        self.expect(b'(')?;
        if opcode == Opcode::GetElementPtr {
            detail = Detail::Element(self.ty()?);
            self.expect(b',')?;
        }
        let (first, mut lanes) = (self.stack.len(), None);
        loop {
            self.eat_word("inrange");
            let operand = self.typed_constant()?;
            lanes = lanes.or(self.types.lanes(self.pool.ty(operand)));
            self.stack.push(Value::Constant(operand));
            if arity == Some(self.stack.len() - first) || !self.eat(b',') {
                break;
            }
        }
        let result = match opcode {
            Opcode::GetElementPtr => self.with_lanes(Type::POINTER, lanes)?,
            _ if opcode.is_cast() => self.expect_word("to").and_then(|()| self.ty())?,
            _ => ty,
        };
        self.expect(b')')?;
        if result != ty {
            return Ok(None);
        }
        let expression = Instruction { flags, ty, detail, ..Instruction::new(opcode, position as u32) };
        let kind = self.pool.add_expression(self.types, expression, &self.stack[first..]);
        self.stack.truncate(first);
        Ok(Some(kind))
    }
}
