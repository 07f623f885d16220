//! Decides where each argument and result goes.

use smallvec::SmallVec;
use tilec_mir::{AbiValue, Extension, Passing, PhysReg, Target, Type};

/// Where one argument goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Location {
    /// In these registers: its words, or one float.
    Registers(&'static [PhysReg]),
    /// At this offset from the stack pointer at the call.
    Stack(u32),
    /// Its first words in these registers, and the rest at this offset.
    Split(&'static [PhysReg], u32),
}

/// Places arguments one after another.
#[derive(Clone, Debug)]
pub(crate) struct Assigner {
    target: &'static Target,
    words: u32,
    floats: usize,
}

impl Assigner {
    /// Starts at the first register.
    pub fn new(target: &'static Target) -> Self {
        Self { target, words: 0, floats: 0 }
    }

    /// Places the next argument, which is one field unless the convention passes memory images.
    pub fn next(&mut self, value: &AbiValue) -> Location {
        let (convention, word) = (&self.target.convention, self.target.word.bytes());
        if value.passing == Passing::Chain {
            return Location::Registers(std::slice::from_ref(&convention.static_chain));
        }
        if value.floats != 0
            && !value.is_unnamed
            && value.size <= word
            && let Some(register) = convention.float_arguments.get(self.floats)
        {
            self.floats += 1;
            return Location::Registers(std::slice::from_ref(register));
        }
        let (registers, words) = (convention.arguments, value.size.div_ceil(word));
        let limit = registers.len() as u32;
        let is_aligned = convention.aligns_registers || value.is_unnamed || self.words >= limit;
        let align = if is_aligned { value.align.min(convention.stack_align) } else { word };
        let mut start = self.words.next_multiple_of((align / word).max(1));
        if start.saturating_add(words) > limit && !convention.splits_arguments {
            start = start.max(limit);
        }
        self.words = start.saturating_add(words);
        let offset = start.saturating_sub(limit).saturating_mul(word).saturating_add(convention.link_area);
        match () {
            () if self.words <= limit => Location::Registers(&registers[start as usize..self.words as usize]),
            () if start < limit => Location::Split(&registers[start as usize..], offset),
            () => Location::Stack(offset),
        }
    }

    /// Sets the first register aside for the address of a result.
    pub fn skip_result_address(&mut self) {
        self.words += 1;
    }

    /// The argument registers that are still free.
    pub fn free_registers(&self) -> &'static [PhysReg] {
        self.target.convention.arguments.get(self.words as usize..).unwrap_or_default()
    }

    /// The bytes of arguments on the stack so far.
    pub fn stack_bytes(&self) -> u32 {
        let stacked = self.words.saturating_sub(self.target.convention.arguments.len() as u32);
        stacked.saturating_mul(self.target.word.bytes())
    }
}

/// Each piece of a direct `value` as a value of its own. `types` are those of the pieces.
pub(crate) fn fields(value: &AbiValue, types: impl Iterator<Item = Type>) -> impl Iterator<Item = AbiValue> {
    let extension = if value.pieces.len() == 1 { value.extension } else { Extension::Any };
    (0..).zip(types).map(move |(index, ty): (u32, Type)| AbiValue {
        extension,
        floats: value.floats.unbounded_shr(index) & 1,
        is_unnamed: value.is_unnamed,
        ..AbiValue::direct(ty.bytes(), ty.bytes().next_power_of_two())
    })
}

/// Whether a result goes to an address that the caller passes ahead of the arguments.
pub(crate) fn is_returned_in_memory(target: &Target, result: &AbiValue) -> bool {
    let convention = &target.convention;
    result.size > target.word.bytes() * convention.results.len() as u32
        || !convention.passes_memory_images && result.pieces.len() > convention.results.len()
}

/// The registers of each field of a result that comes back in registers.
pub(crate) fn result_fields(
    target: &'static Target,
    result: &AbiValue,
    types: impl Iterator<Item = Type>,
) -> SmallVec<[(AbiValue, &'static [PhysReg]); 2]> {
    let (mut words, mut floats) = (target.convention.results, target.convention.float_results);
    let place = |field: AbiValue| {
        let count = field.size.div_ceil(target.word.bytes()) as usize;
        let file =
            if field.floats != 0 && count == 1 && !floats.is_empty() { &mut floats } else { &mut words };
        (field, file.split_off(..count).expect("a result that does not fit goes in memory"))
    };
    fields(result, types).map(place).collect()
}
