//! Memory: objects with bounds, whose bytes are each a number or poison.

use std::ops::Range;

use dashu_int::IBig;
use tilec_lir::{Type, Types};

use crate::value::{Datum, low_bits};

/// Functions and labels have addresses below this, where nothing can be read.
pub const FIRST_ADDRESS: u32 = 0x100_0000;
const LIMIT: usize = 1 << 28;

/// The reason that an access is undefined behaviour.
pub type Access<T> = Result<T, &'static str>;

/// The place that the bits of a pointer name. Every object is in the first 4 GiB, and none at 0.
pub fn address(bits: u64) -> u32 {
    bits.try_into().unwrap_or(0)
}

#[derive(Default)]
pub struct Memory {
    bytes: Vec<Option<u8>>,
    /// The live objects, in the order of their addresses. They are freed last first.
    objects: Vec<Range<usize>>,
}

impl Memory {
    /// Makes an object, full of poison.
    pub fn allocate(&mut self, size: u64, align: u32) -> Access<u32> {
        // The gap keeps the end of one object from being the start of the next.
        let start = (self.bytes.len() + 1).next_multiple_of(align as usize);
        let end =
            usize::try_from(size).ok().and_then(|size| start.checked_add(size)).filter(|&end| end < LIMIT);
        self.bytes.resize(end.ok_or("the program is out of memory")?, None);
        self.objects.push(start..self.bytes.len());
        Ok(FIRST_ADDRESS + start as u32)
    }

    /// A value for [`Self::release`].
    pub fn mark(&self) -> usize {
        self.objects.len()
    }

    /// Frees the objects that were made after `mark`.
    pub fn release(&mut self, mark: usize) {
        self.objects.truncate(mark);
        self.bytes.truncate(self.objects.last().map_or(0, |object| object.end));
    }

    /// Whether both addresses are in one object, or at its end.
    pub fn in_one_object(&self, first: u32, second: u32) -> bool {
        self.range(first.min(second), first.abs_diff(second).into()).is_ok()
    }

    fn range(&self, address: u32, size: u64) -> Access<Range<usize>> {
        let start = address.wrapping_sub(FIRST_ADDRESS) as usize;
        let range = start..start.saturating_add(size as usize);
        let before = &self.objects[..self.objects.partition_point(|object| object.start <= start)];
        before
            .last()
            .filter(|object| range.end <= object.end)
            .map(|_| range)
            .ok_or("this access is outside any object")
    }

    /// Fills the object that starts at `address` with poison.
    pub fn forget(&mut self, address: u32) -> Access<()> {
        let start = address.wrapping_sub(FIRST_ADDRESS) as usize;
        let found = self.objects.binary_search_by_key(&start, |object| object.start);
        let object = self.objects[found.map_err(|_| "this is not the start of an object")?].clone();
        self.bytes[object].fill(None);
        Ok(())
    }

    pub fn bytes(&mut self, address: u32, size: u64) -> Access<&mut [Option<u8>]> {
        let range = if size == 0 { 0..0 } else { self.range(address, size)? };
        Ok(&mut self.bytes[range])
    }

    pub fn copy(&mut self, to: u32, from: u32, size: u64) -> Access<()> {
        let bytes = self.bytes(from, size)?.to_vec();
        self.bytes(to, size).map(|place| place.copy_from_slice(&bytes))
    }

    pub fn load(&mut self, types: &Types, ty: Type, address: u32) -> Access<Datum> {
        Ok(decode(types, ty, self.bytes(address, types.store_size(ty))?))
    }

    /// Stores a value. Its padding becomes poison.
    pub fn store(&mut self, types: &Types, ty: Type, address: u32, value: &Datum) -> Access<()> {
        let bytes = self.bytes(address, types.store_size(ty))?;
        bytes.fill(None);
        encode(types, ty, value, bytes);
        Ok(())
    }
}

/// The value whose memory image starts `bytes`.
pub fn decode(types: &Types, ty: Type, bytes: &[Option<u8>]) -> Datum {
    if types.is_aggregate(ty) {
        return types
            .members(ty)
            .map(|member| decode(types, member.ty, &bytes[member.offset as usize..]))
            .collect();
    }
    let bytes = &bytes[..types.store_size(ty) as usize];
    if ty.is_scalar() && types.bits(ty) == 8 * bytes.len() as u32 && bytes.len() <= 8 {
        let bits = bytes.iter().rev().try_fold(0u64, |high, &low| Some(high << 8 | u64::from(low?)));
        return Datum::Scalar(bits.map(IBig::from));
    }
    let lanes: Datum = bytes.iter().map(|byte| Datum::Scalar(byte.map(IBig::from))).collect();
    lanes.reinterpret(8, types, ty)
}

pub fn encode(types: &Types, ty: Type, value: &Datum, bytes: &mut [Option<u8>]) {
    if types.is_aggregate(ty) {
        for (member, part) in types.members(ty).zip(value.parts()) {
            encode(types, member.ty, part, &mut bytes[member.offset as usize..]);
        }
        return;
    }
    let width = types.lane_bits(ty) as usize;
    let bytes = &mut bytes[..types.store_size(ty) as usize];
    if let Datum::Scalar(Some(bits)) = value
        && let Ok(bits) = u64::try_from(bits)
        && width <= 64
    {
        return bytes.iter_mut().zip(bits.to_le_bytes()).for_each(|(place, byte)| *place = Some(byte));
    }
    for (index, byte) in bytes.iter_mut().enumerate() {
        *byte = value.bit_range(width, 8 * index, 8).map(|bits| low_bits(&bits) as u8);
    }
}
