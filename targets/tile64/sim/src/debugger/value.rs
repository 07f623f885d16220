//! Finds the values of variables in a stopped thread. What cannot be known is never guessed.

use gimli::{AttributeValue, EvaluationResult, Expression, Location, Piece};

use super::entries::{Activation, Entries, Entry};
use super::types::{Member, Type};
use crate::cpu::TP;
use crate::cpu::calls::Call;
use crate::machine::Machine;
use crate::symbols::{Reader, Symbols};

/// The most steps of one DWARF expression, and the most bytes of a value that is in pieces.
const EVALUATION_LIMIT: u32 = 4096;
pub(super) const OPTIMIZED_OUT: &str = "optimized out";

#[derive(Clone)]
pub(super) enum Place {
    Memory(u32),
    /// In registers, or nowhere. The bytes that are absent are not known.
    Bytes(Vec<Option<u8>>),
}

#[derive(Clone)]
pub(super) struct Value {
    pub kind: Type,
    pub place: Place,
}

impl Value {
    pub fn of_bits(kind: Type, bits: u128) -> Self {
        Self { kind, place: Place::Bytes(bits.to_le_bytes().map(Some).into()) }
    }

    pub fn part(&self, offset: u32, kind: Type) -> Self {
        let place = match &self.place {
            Place::Memory(address) => Place::Memory(address.wrapping_add(offset)),
            Place::Bytes(bytes) => Place::Bytes(bytes.get(offset as usize..).unwrap_or_default().to_vec()),
        };
        Self { kind, place }
    }
}

/// One frame of one thread.
pub(super) struct Frame<'a, 'file> {
    pub machine: &'a mut Machine,
    pub symbols: &'a Symbols<'file>,
    pub entries: &'a Entries<'file>,
    pub thread: u32,
    pub address: u32,
    /// The call that this frame is making, unless it is the innermost.
    pub outgoing: Option<Call>,
    /// The call that made it.
    pub incoming: Option<Call>,
    pub activation: Option<Activation>,
}

impl<'file> Frame<'_, 'file> {
    pub fn register(&self, number: usize) -> Option<u32> {
        match self.outgoing {
            Some(call) => call.register(number),
            None => self.machine.thread_state(self.thread)?.registers.get(number).copied(),
        }
    }

    pub fn bytes(&mut self, place: &Place, count: u32) -> Result<Vec<u8>, String> {
        match place {
            Place::Memory(address) => {
                let mut bytes = vec![0; count as usize];
                let read = self.machine.read_memory(self.thread, *address, &mut bytes);
                read.map(|()| bytes).map_err(|_| format!("cannot read address {address:#x}"))
            }
            Place::Bytes(bytes) => {
                let known = bytes.get(..count as usize).and_then(|bytes| bytes.iter().copied().collect());
                known.ok_or_else(|| OPTIMIZED_OUT.to_owned())
            }
        }
    }

    /// The bits of a value of up to 16 bytes, with its sign extended if it has one.
    pub fn bits(&mut self, value: &Value) -> Result<u128, String> {
        let size = value.kind.size().min(16);
        let bits =
            self.bytes(&value.place, size)?.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        Ok(extend(bits, 8 * size, value.kind.is_signed()))
    }

    pub fn select(&mut self, record: &Value, member: &Member) -> Value {
        let whole = record.part((member.first_bit / 8) as u32, member.kind.clone());
        let Some(width) = member.bits.map(|bits| bits.min(64) as u32) else { return whole };
        let shift = (member.first_bit % 8) as u32;
        match self
            .bits(&Value { kind: Type::Scalar(gimli::DW_ATE_unsigned, (shift + width).div_ceil(8)), ..whole })
        {
            Ok(bits) => {
                Value::of_bits(member.kind.clone(), extend(bits >> shift, width, member.kind.is_signed()))
            }
            Err(_) => Value { kind: member.kind.clone(), place: Place::Bytes(Vec::new()) },
        }
    }

    pub fn variable(&mut self, entry: Entry) -> Value {
        let kind = self.entries.type_of(entry);
        let place = match self.entries.own(entry, gimli::DW_AT_const_value) {
            Some(AttributeValue::Block(bytes)) => {
                Some(Place::Bytes(bytes.iter().copied().map(Some).collect()))
            }
            Some(AttributeValue::Sdata(number)) => return Value::of_bits(kind, number as u128),
            Some(other) => other.udata_value().map(|number| Value::of_bits(Type::Void, number.into()).place),
            None => self.evaluate(entry, gimli::DW_AT_location).and_then(|pieces| self.assemble(&pieces)),
        };
        Value { kind, place: place.unwrap_or(Place::Bytes(Vec::new())) }
    }

    fn expression(&self, entry: Entry, name: gimli::DwAt) -> Option<Expression<Reader<'file>>> {
        let attribute = self.entries.own(entry, name)?;
        attribute.exprloc_value().or_else(|| {
            let mut list = self.entries.dwarf.attr_locations(self.entries.unit(entry), attribute).ok()??;
            let mut all = std::iter::from_fn(|| list.next().ok()?);
            all.find(|item| (item.range.begin..item.range.end).contains(&self.address.into()))
                .map(|item| item.data)
        })
    }

    fn evaluate(&mut self, entry: Entry, name: gimli::DwAt) -> Option<Vec<Piece<Reader<'file>>>> {
        let unit = self.entries.unit(entry);
        let mut evaluation = self.expression(entry, name)?.evaluation(unit.encoding());
        evaluation.set_max_iterations(EVALUATION_LIMIT);
        let word = |bits: u32| gimli::Value::Generic(bits.into());
        let mut state = evaluation.evaluate();
        loop {
            state = match state.ok()? {
                EvaluationResult::Complete => return Some(evaluation.result()),
                EvaluationResult::RequiresRegister { register, base_type } if base_type.0 == 0 => {
                    evaluation.resume_with_register(word(self.register(register.0.into())?))
                }
                EvaluationResult::RequiresMemory { address, size, base_type, .. } if base_type.0 == 0 => {
                    let kind = Type::Scalar(gimli::DW_ATE_unsigned, size.into());
                    evaluation.resume_with_memory(word(
                        self.bits(&Value { kind, place: Place::Memory(address as u32) }).ok()? as u32,
                    ))
                }
                EvaluationResult::RequiresFrameBase if name != gimli::DW_AT_frame_base => {
                    evaluation.resume_with_frame_base(self.frame_base()?.into())
                }
                EvaluationResult::RequiresCallFrameCfa => {
                    evaluation.resume_with_call_frame_cfa(self.incoming?.stack_pointer.into())
                }
                EvaluationResult::RequiresRelocatedAddress(address) => {
                    evaluation.resume_with_relocated_address(address)
                }
                EvaluationResult::RequiresIndexedAddress { index, .. } => {
                    evaluation.resume_with_indexed_address(self.entries.dwarf.address(unit, index).ok()?)
                }
                EvaluationResult::RequiresTls(offset) => {
                    evaluation.resume_with_tls(u64::from(self.register(TP)?).wrapping_add(offset))
                }
                _ => return None,
            };
        }
    }

    fn frame_base(&mut self) -> Option<u32> {
        match self.evaluate(self.activation.as_ref()?.host, gimli::DW_AT_frame_base)?.first()?.location {
            Location::Register { register } => self.register(register.0.into()),
            Location::Address { address } => Some(address as u32),
            _ => None,
        }
    }

    fn assemble(&mut self, pieces: &[Piece<Reader<'file>>]) -> Option<Place> {
        if let [Piece { location: Location::Address { address }, size_in_bits: None, .. }] = pieces {
            return Some(Place::Memory(*address as u32));
        }
        let mut bytes = Vec::new();
        for piece in pieces {
            let is_whole_bytes =
                piece.size_in_bits.unwrap_or(0) % 8 == 0 && piece.bit_offset.unwrap_or(0) == 0;
            let size = piece.size_in_bits.map(|bits| (bits / 8).min(EVALUATION_LIMIT.into()) as u32);
            let known = match piece.location {
                _ if !is_whole_bytes => break,
                Location::Register { register } => {
                    self.register(register.0.into()).map(|bits| bits.to_le_bytes().to_vec())
                }
                Location::Address { address } => self.bytes(&Place::Memory(address as u32), size?).ok(),
                Location::Value { value } => {
                    value.to_u64(u32::MAX.into()).ok().map(|bits| bits.to_le_bytes()[..4].to_vec())
                }
                Location::Bytes { value } => Some(value.to_vec()),
                _ => None,
            };
            let mut part: Vec<_> = known.into_iter().flatten().map(Some).collect();
            part.resize(size.map_or(part.len(), |size| size as usize), None);
            bytes.extend(part);
        }
        Some(Place::Bytes(bytes))
    }
}

/// The low `width` bits, as a number of that width.
fn extend(bits: u128, width: u32, is_signed: bool) -> u128 {
    let Some(high) = bits.checked_shl(128 - width) else { return 0 };
    if is_signed { (high as i128 >> (128 - width)) as u128 } else { high >> (128 - width) }
}
