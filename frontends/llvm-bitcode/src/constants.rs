//! Constants, which the file numbers along with globals, arguments and results.
//!
//! A plain number is known as soon as it is read. Any other constant may refer to later ones, and needs
//! room in the pool of the module or function that uses it, so it is built there on first use.

use cranelift_entity::EntityRef;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use tilec_diagnostics::{Refusal, Result};
use tilec_lir::{
    Assembly, Compound, Constant, ConstantKind, Detail, Global, Instruction, Label, List, Opcode, Pool, Type,
    Types, Value, limits,
};

use crate::bits::signed;
use crate::record::{Record, Records, characters};
use crate::stream::{Header, Stream};
use crate::types::TypeTable;
use crate::{attributes, operations};

pub mod code {
    pub const SET_TYPE: u32 = 1;
    pub const NULL: u32 = 2;
    pub const UNDEFINED: u32 = 3;
    pub const INTEGER: u32 = 4;
    pub const WIDE_INTEGER: u32 = 5;
    pub const FLOAT: u32 = 6;
    pub const AGGREGATE: u32 = 7;
    pub const STRING: u32 = 8;
    pub const C_STRING: u32 = 9;
    pub const BINARY: u32 = 10;
    pub const CAST: u32 = 11;
    pub const OLD_ADDRESS: u32 = 12;
    pub const SELECT: u32 = 13;
    pub const EXTRACT_ELEMENT: u32 = 14;
    pub const INSERT_ELEMENT: u32 = 15;
    pub const SHUFFLE: u32 = 16;
    pub const COMPARE: u32 = 17;
    pub const RESIZING_SHUFFLE: u32 = 19;
    pub const OLD_ADDRESS_IN_BOUNDS: u32 = 20;
    pub const BLOCK_ADDRESS: u32 = 21;
    pub const DATA: u32 = 22;
    pub const OLD_ADDRESS_IN_RANGE: u32 = 24;
    pub const NEGATE: u32 = 25;
    pub const POISON: u32 = 26;
    pub const LOCAL_EQUIVALENT: u32 = 27;
    pub const NO_CFI: u32 = 29;
    pub const ASSEMBLY: u32 = 30;
    pub const ADDRESS_IN_RANGE: u32 = 31;
    pub const ADDRESS: u32 = 32;
}

// Constants share their parts, so a few records can stand for a tree that nobody could walk.
const MOST_PARTS_OF_EXPRESSION: u32 = 1 << 14;
const MOST_PARTS_OF_AGGREGATE: u32 = 1 << 26;

/// The function and the block of each label, in the order in which the text form first mentions them.
pub type Labels = IndexSet<(Global, u64), FxBuildHasher>;

/// At the module level a mention adds a label. When bodies are read, all are known.
pub enum LabelScope<'p> {
    Open(&'p mut Labels),
    Frozen(&'p Labels),
}

#[derive(Clone, Copy, Debug)]
pub enum Slot {
    /// A constant that means the same in every pool.
    Known(Type, ConstantKind),
    /// The number of its type, and the index of its record.
    Unbuilt(u64, u32),
}

/// The numbered constants of the module, or those that a function adds.
#[derive(Debug, Default)]
pub struct ConstantTable {
    pub slots: Vec<Slot>,
    pub records: Records,
}

impl ConstantTable {
    pub fn read(
        &mut self,
        stream: &Stream<'_>,
        header: Header,
        types: &TypeTable,
        fields: &mut Vec<u64>,
    ) -> Result<()> {
        let (mut type_number, mut ty) = (u64::MAX, Type::VOID);
        stream.for_each(header, fields, |mut record| {
            let unused = 64u32.wrapping_sub(ty.number_bits());
            let kind = match (record.code, record.rest) {
                (code::SET_TYPE, _) => {
                    type_number = record.next()?;
                    // A type that is not supported matters only if the constant is used.
                    ty = types.get(&record, type_number).unwrap_or(Type::VOID);
                    return Ok(());
                }
                _ if !ty.is_scalar() || unused > 64 => None,
                (code::NULL, _) => Some(ConstantKind::Bits(0)),
                (code::UNDEFINED, _) => Some(ConstantKind::Undefined),
                (code::POISON, _) => Some(ConstantKind::Poison),
                (code::INTEGER, &[bits]) if ty.is_integer() => {
                    Some(ConstantKind::Bits((signed(bits) as u64) << unused >> unused))
                }
                (code::FLOAT, &[bits]) if ty.is_float() => Some(ConstantKind::Bits(bits << unused >> unused)),
                _ => None,
            };
            self.slots.push(match kind {
                Some(kind) => Slot::Known(ty, kind),
                None => Slot::Unbuilt(type_number, self.records.push(record)),
            });
            Ok(())
        })
    }
}

/// A constant in one pool, and the size of the tree that it stands for.
#[derive(Clone, Copy, Debug)]
pub struct Built {
    pub ty: Type,
    pub kind: ConstantKind,
    parts: u32,
    height: u32,
}

/// Builds constants in one pool.
pub struct Builder<'p> {
    pub table: &'p TypeTable,
    /// The constants of the module, and those numbered after them.
    pub outer: &'p ConstantTable,
    pub inner: &'p ConstantTable,
    /// The first number of `inner`. A function's arguments lie before it.
    pub first_inner: u64,
    pub types: &'p mut Types,
    pub pool: &'p mut Pool,
    /// `None` outside functions.
    pub assembly: Option<&'p mut Vec<Assembly>>,
    pub labels: LabelScope<'p>,
    pub built: &'p mut FxHashMap<u64, Built>,
}

/// The parts of the constant that is being built.
struct Parts<'r> {
    record: Record<'r>,
    values: Vec<Value>,
    count: u32,
    height: u32,
    depth: u32,
}

impl Builder<'_> {
    /// Adds the constant of this number to the pool. Each use gets its own, as in the text form.
    #[inline]
    pub fn constant(&mut self, user: &Record<'_>, number: u64) -> Result<(Constant, Type)> {
        let Built { ty, kind, .. } = self.find(user, number, 0)?;
        Ok((self.pool.add(ty, kind), ty))
    }

    #[inline]
    pub fn find(&mut self, user: &Record<'_>, number: u64, depth: u32) -> Result<Built> {
        let (table, index) = match number.checked_sub(self.first_inner) {
            Some(index) => (self.inner, index),
            None => (self.outer, number),
        };
        match usize::try_from(index).ok().and_then(|index| table.slots.get(index)) {
            Some(&Slot::Known(ty, kind)) => Ok(Built { ty, kind, parts: 1, height: 0 }),
            Some(&Slot::Unbuilt(ty, record)) => {
                self.build(number, ty, table.records.get(record as usize), depth)
            }
            None => Err(user.missing("constant", number)),
        }
    }

    /// The module's constant of this number if it is an integer. Nothing else is built on the way.
    pub fn plain_integer(&mut self, user: &Record<'_>, number: u64) -> Option<(Type, ConstantKind)> {
        if let &Slot::Unbuilt(_, record) = self.outer.slots.get(number as usize)?
            && !matches!(self.outer.records.get(record as usize).code, code::NULL | code::WIDE_INTEGER)
        {
            return None;
        }
        let built = self.find(user, number, 0).ok()?;
        built.ty.is_integer().then_some((built.ty, built.kind))
    }

    #[inline(never)]
    fn build(&mut self, number: u64, ty: u64, record: Record<'_>, depth: u32) -> Result<Built> {
        if let Some(&built) = self.built.get(&number) {
            return Ok(built);
        }
        let too_deep =
            || record.refuse(format!("types and constants may nest at most {} deep", limits::NESTING));
        if depth > limits::NESTING {
            return Err(too_deep());
        }
        let ty = self.table.get(&record, ty)?;
        let mut parts = Parts { record, values: Vec::new(), count: 1, height: 0, depth };
        if !self.types.is_sized(ty) {
            return Err(record.refuse(format!("`{}` has no size", self.types.display(ty))));
        }
        let kind = self.decode(ty, &mut parts)?.ok_or_else(|| self.mismatch(&record, ty))?;
        let (most, count) = match kind {
            ConstantKind::Expression(_) => (MOST_PARTS_OF_EXPRESSION, parts.count),
            ConstantKind::Elements(_) => (MOST_PARTS_OF_AGGREGATE, parts.count),
            _ => (1, 1),
        };
        if count > most {
            return Err(record.refuse(format!("this constant is larger than the limit of {most} parts")));
        }
        if parts.height > limits::NESTING {
            return Err(too_deep());
        }
        let built = Built { ty, kind, parts: count, height: parts.height };
        self.built.insert(number, built);
        Ok(built)
    }

    #[cold]
    fn mismatch(&self, record: &Record<'_>, ty: Type) -> Box<Refusal> {
        record.damaged(format_args!("a constant does not suit its type `{}`", self.types.display(ty)))
    }

    /// Takes the next field as a part, and returns the part's type.
    fn part(&mut self, parts: &mut Parts<'_>) -> Result<Type> {
        let number = parts.record.next()?;
        let part = self.find(&parts.record, number, parts.depth + 1)?;
        if matches!(part.kind, ConstantKind::Assembly(_)) {
            return Err(parts.record.damaged("inline assembly is part of a constant"));
        }
        parts.count = parts.count.saturating_add(part.parts);
        parts.height = parts.height.max(part.height + 1);
        parts.values.push(Value::Constant(self.pool.add(part.ty, part.kind)));
        Ok(part.ty)
    }

    /// The same after a field with its type, which says nothing new.
    fn typed_part(&mut self, parts: &mut Parts<'_>) -> Result<Type> {
        parts.record.next()?;
        self.part(parts)
    }

    /// `None` if the record does not suit `ty`.
    fn decode(&mut self, ty: Type, parts: &mut Parts<'_>) -> Result<Option<ConstantKind>> {
        let record = &mut parts.record;
        Ok(match record.code {
            code::NULL => Some(ConstantKind::Zero),
            code::UNDEFINED => Some(ConstantKind::Undefined),
            code::POISON => Some(ConstantKind::Poison),
            code::INTEGER | code::WIDE_INTEGER | code::FLOAT => self.number(ty, record),
            code::STRING | code::C_STRING | code::DATA => self.data(ty, record),
            code::AGGREGATE => self.aggregate(ty, parts)?,
            code::LOCAL_EQUIVALENT | code::NO_CFI | code::BLOCK_ADDRESS | code::ASSEMBLY
                if ty != Type::POINTER =>
            {
                None
            }
            code::LOCAL_EQUIVALENT | code::NO_CFI => Some(ConstantKind::Address(self.global(record)?, 0)),
            code::BLOCK_ADDRESS => Some(ConstantKind::Label(self.label(record)?)),
            code::ASSEMBLY => self.inline_assembly(record)?,
            _ => self.expression(ty, parts)?,
        })
    }

    fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) -> ConstantKind {
        let start = self.pool.bytes.len();
        self.pool.bytes.extend(bytes);
        ConstantKind::Bytes(List::new(start, self.pool.bytes.len()))
    }

    /// A number of over 64 bits, or a vector with one number in every lane.
    fn number(&mut self, ty: Type, record: &Record<'_>) -> Option<ConstantKind> {
        let lane = self.types.lane_type(ty);
        let is_float = record.code == code::FLOAT;
        let bits = Some(lane.number_bits()).filter(|&bits| bits > 0 && lane.is_float() == is_float)?;
        let mut words = record.rest.iter().map(|&word| if is_float { word } else { signed(word) as u64 });
        let kind = if bits <= 64 {
            ConstantKind::Bits(words.next()? << (64 - bits) >> (64 - bits))
        } else {
            let mut bytes: Vec<u8> = words.flat_map(u64::to_le_bytes).collect();
            bytes.resize(bits.div_ceil(8) as usize, 0);
            *bytes.last_mut()? &= u8::MAX >> (bits.next_multiple_of(8) - bits);
            if bytes.iter().all(|&byte| byte == 0) { ConstantKind::Zero } else { self.bytes(bytes) }
        };
        Some(if lane == ty { kind } else { ConstantKind::Splat(self.pool.add(lane, kind)) })
    }

    /// An array or a vector of plain numbers.
    fn data(&mut self, ty: Type, record: &Record<'_>) -> Option<ConstantKind> {
        let (element, length) = match *self.types.compound(ty)? {
            Compound::Array { element, length } => (element, length),
            Compound::Vector { element, lanes } => (element, lanes.into()),
            _ => return None,
        };
        let ends_in_zero = record.code == code::C_STRING;
        let unused = 64u32.checked_sub(element.number_bits()).filter(|&unused| unused < 64)?;
        if record.rest.len() as u64 + u64::from(ends_in_zero) != length {
            return None;
        }
        let numbers =
            record.rest.iter().map(|&bits| bits << unused >> unused).chain(ends_in_zero.then_some(0));
        Some(match self.types.size(element) as usize {
            size @ ..=8 if self.types.is_aggregate(ty) => self.image(size, numbers),
            _ => {
                let values: Vec<Value> = numbers
                    .map(|bits| Value::Constant(self.pool.add(element, ConstantKind::Bits(bits))))
                    .collect();
                ConstantKind::Elements(self.pool.add_values(&values))
            }
        })
    }

    /// The memory image of numbers that take `size` bytes each.
    fn image(&mut self, size: usize, numbers: impl Iterator<Item = u64>) -> ConstantKind {
        match size {
            1 => self.bytes(numbers.map(|bits| bits as u8)),
            _ => self.bytes(numbers.flat_map(|bits| bits.to_le_bytes().into_iter().take(size))),
        }
    }

    fn aggregate(&mut self, ty: Type, parts: &mut Parts<'_>) -> Result<Option<ConstantKind>> {
        let count = self.types.lanes(ty).map_or(self.types.member_count(ty), u64::from);
        if ty.is_scalar() || parts.record.rest.len() as u64 != count {
            return Ok(None);
        }
        for index in 0..count {
            let expected = self.types.member(ty, index).map_or(self.types.lane_type(ty), |member| member.ty);
            if self.part(parts)? != expected {
                return Ok(None);
            }
        }
        if let Some(&Compound::Array { element, length: 1.. }) = self.types.compound(ty)
            && element.number_bits() > 0
            && let size @ ..=8 = self.types.size(element) as usize
            && let Some(numbers) =
                parts.values.iter().map(|&value| self.pool.unsigned(value)).collect::<Option<Vec<_>>>()
        {
            return Ok(Some(self.image(size, numbers.into_iter())));
        }
        Ok(Some(ConstantKind::Elements(self.pool.add_values(&parts.values))))
    }

    /// The global that the next two fields name, after its type.
    fn global(&self, record: &mut Record<'_>) -> Result<Global> {
        let [_, number] = record.fields()?;
        match record.look_up(&self.outer.slots, number, "global")? {
            Slot::Known(_, ConstantKind::Address(global, 0)) => Ok(*global),
            _ => Err(record.missing("global", number)),
        }
    }

    fn label(&mut self, record: &mut Record<'_>) -> Result<Label> {
        let block = (self.global(record)?, record.next()?);
        let index = match &mut self.labels {
            LabelScope::Open(labels) => Some(labels.insert_full(block).0),
            LabelScope::Frozen(labels) => labels.get_index_of(&block),
        };
        index.map(Label::new).ok_or_else(|| record.refuse("the address of this block cannot be taken here"))
    }

    fn inline_assembly(&mut self, record: &mut Record<'_>) -> Result<Option<ConstantKind>> {
        let Some(assembly) = &mut self.assembly else { return Ok(None) };
        let [_, flags] = record.fields()?;
        let mut string = || record.next().and_then(|length| record.take(length)).map(characters);
        let template = string()?.into();
        let constraints = String::from_utf8_lossy(&string()?).into();
        assembly.push(Assembly { template, constraints, has_side_effects: flags & 1 != 0 });
        Ok(Some(ConstantKind::Assembly(assembly.len() as u32 - 1)))
    }

    fn expression(&mut self, ty: Type, parts: &mut Parts<'_>) -> Result<Option<ConstantKind>> {
        let (mut detail, mut flags) = (Detail::None, 0);
        let (opcode, plain_parts) = match parts.record.code {
            code::BINARY => {
                let number = parts.record.next()?;
                flags = parts.record.rest.get(2).copied().unwrap_or(0);
                (operations::binary(&parts.record, number, self.types.lane_type(ty).is_float())?, 2)
            }
            code::CAST => {
                let [number, _] = parts.record.fields()?;
                (operations::cast(&parts.record, number)?, 1)
            }
            code::NEGATE => parts.record.next().map(|_| (Opcode::FNeg, 1))?,
            code::SELECT => (Opcode::Select, 3),
            code::SHUFFLE => (Opcode::ShuffleVector, 3),
            code::RESIZING_SHUFFLE => parts.record.next().map(|_| (Opcode::ShuffleVector, 3))?,
            code::EXTRACT_ELEMENT => {
                self.typed_part(parts)?;
                parts.record.next().map(|_| (Opcode::ExtractElement, 1))?
            }
            code::INSERT_ELEMENT => {
                self.part(parts).and_then(|_| self.part(parts))?;
                parts.record.next().map(|_| (Opcode::InsertElement, 1))?
            }
            code::COMPARE => {
                self.typed_part(parts).and_then(|_| self.part(parts))?;
                let predicate = parts.record.next()?;
                let comparison = operations::comparison(&parts.record, predicate)?;
                detail = comparison.1;
                (comparison.0, 0)
            }
            code::OLD_ADDRESS
            | code::OLD_ADDRESS_IN_BOUNDS
            | code::OLD_ADDRESS_IN_RANGE
            | code::ADDRESS_IN_RANGE
            | code::ADDRESS => {
                detail = Detail::Element(self.table.next(&mut parts.record)?);
                flags = address_flags(&mut parts.record)?;
                let mut lanes = None;
                while parts.values.is_empty() || !parts.record.rest.is_empty() {
                    let part = self.typed_part(parts)?;
                    lanes = lanes.or(self.types.lanes(part));
                }
                if operations::with_lanes(self.types, &parts.record, Type::POINTER, lanes)? != ty {
                    return Ok(None);
                }
                (Opcode::GetElementPtr, 0)
            }
            _ => return Err(parts.record.refuse("this kind of constant is not supported")),
        };
        (0..plain_parts).try_for_each(|_| self.part(parts).map(drop))?;
        let flags = operations::flags(opcode, flags);
        let expression = Instruction { flags, ty, detail, ..Instruction::new(opcode, parts.record.position) };
        Ok(Some(self.pool.add_expression(self.types, expression, &parts.values)))
    }
}

/// Takes what lies between the type of a `getelementptr` and its operands.
fn address_flags(record: &mut Record<'_>) -> Result<u64> {
    Ok(match record.code {
        code::OLD_ADDRESS => 0,
        code::OLD_ADDRESS_IN_BOUNDS => 1,
        code::OLD_ADDRESS_IN_RANGE => record.next()? & 1,
        code::ADDRESS_IN_RANGE => {
            let [flags, width] = record.fields()?;
            attributes::range(record, width).map(|_| flags)?
        }
        _ => record.next()?,
    })
}
