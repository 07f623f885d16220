//! Cuts loads, stores, copies and fills into accesses that the target has.

use smallvec::SmallVec;
use tilec_abi::call_procedure;
use tilec_mir::{Access, AccessFlags, Constant, Extension, MemoryBase, Opcode, SlotKind, Type, VReg, op};

use crate::Legalizer;
use crate::operation::GenericOp;
use crate::rules::{Action, Classes, Request};
use crate::value::{Legalized, WordList};

/// The most stores that a copy or fill becomes in place of a call, where code should be small.
const MOST_STORES_WHEN_SMALL: u32 = 4;
/// A copy loads this many pieces before it stores them, which hides the loads' latency.
const PIECES_AT_ONCE: usize = 6;

impl Legalizer<'_> {
    /// The action for a `G_LOAD` or `G_STORE` of the bytes of `access`.
    #[inline]
    pub(crate) fn memory_action(&self, opcode: Opcode, access: &Access) -> Action {
        let is_aligned = access.align >= access.size.next_power_of_two().min(self.words.ty.bytes());
        let conditions = match is_aligned {
            true => {
                Classes::ALIGNED.with(Classes::ATOMIC.only_if(access.flags.intersects(AccessFlags::ATOMIC)))
            }
            false => Classes::MISALIGNED.only_if(!access.is_ordered()),
        };
        self.rules.action(opcode, Type::scalar(8 * access.size), conditions)
    }

    /// `access`, with any better alignment that its object has. A local variable is given some.
    fn realign(&mut self, address: VReg, access: Access) -> Access {
        let word = self.words.ty.bytes();
        if access.align >= word {
            return access;
        }
        let (base, offset) =
            self.object_at(address).map_or((access.base, access.offset), |(base, at)| (base, Some(at)));
        let align = match base {
            MemoryBase::Symbol(symbol) => self.module.symbols[symbol].align,
            MemoryBase::Data(data) => self.words.builder.data[data].align,
            MemoryBase::Slot(slot) => {
                let slot = &mut self.words.builder.frame.slots[slot];
                if slot.kind == SlotKind::Local && access.size > 1 {
                    slot.align = slot.align.max(word);
                }
                slot.align
            }
            _ => 1,
        };
        let known = offset.map_or(1, |offset| align.min(1 << offset.trailing_zeros().min(word.ilog2())));
        Access { align: access.align.max(known), ..access }
    }

    fn object_at(&self, address: VReg) -> Option<(MemoryBase, i32)> {
        match self.words.builder.constant(address)? {
            Constant::Slot(slot, offset) => Some((MemoryBase::Slot(slot), offset)),
            Constant::Symbol(symbol, offset) => Some((MemoryBase::Symbol(symbol), offset)),
            Constant::Data(data, offset) => Some((MemoryBase::Data(data), offset)),
            _ => None,
        }
    }

    /// The pieces that `access` falls into by one step: words, or else what its alignment allows.
    fn pieces(&self, access: Access) -> impl Iterator<Item = (u32, Access)> + use<> {
        let word = self.words.ty.bytes();
        split(access, if access.size > word { word } else { access.size.next_power_of_two() / 2 })
    }

    /// Loads the bytes of `access` as a scalar. `extension` says how to fill the top word, if that is free.
    pub(crate) fn load(&mut self, address: VReg, access: Access, extension: Extension) -> Legalized {
        let (access, ty) = (self.realign(address, access), Type::scalar(8 * access.size));
        match self.memory_action(op::G_LOAD, &access) {
            Action::Legal => {
                let opcode = match extension {
                    _ if access.size == self.words.ty.bytes() => op::G_LOAD,
                    Extension::Sign => op::G_SEXTLOAD,
                    _ => op::G_ZEXTLOAD,
                };
                let word = self.words.builder.new_vreg(self.words.ty);
                let inst = self.words.builder.memory(opcode, &[word.into()], &[address.into()], access);
                self.words.learn(inst);
                Legalized::short(ty, word)
            }
            Action::Custom(hook) => {
                let words = hook(
                    &mut self.words,
                    &Request { opcode: op::G_LOAD, inputs: &[address], access: Some(access) },
                );
                self.assemble(ty, &words)
            }
            // Exchanging zero for zero changes nothing.
            Action::Lower => {
                let (address, zero) = (Legalized::short(self.words.ty, address), self.number(ty, 0));
                self.apply(&GenericOp::new(op::G_ATOMIC_CMPXCHG, ty, &[address, zero, zero]))
            }
            Action::Unsupported(reason) => {
                self.refuse(op::G_LOAD, ty, reason);
                self.undefined(ty)
            }
            _ => {
                let mut pieces: SmallVec<[Legalized; 4]> = SmallVec::new();
                for (offset, piece) in self.pieces(access) {
                    let address = self.words.builder.offset(address, offset as i32);
                    let is_last = offset + piece.size == access.size;
                    pieces.push(self.load(address, piece, if is_last { extension } else { Extension::Zero }));
                }
                if access.size > self.words.ty.bytes() {
                    return self.concatenate(ty, &pieces);
                }
                // Narrow loads give no poison, and all but the last have zeros above them.
                let (mut word, mut shift) = (self.words.zero, 0);
                for piece in pieces {
                    let moved = self.words.with_number(op::G_SHL, self.word(piece, 0), shift);
                    (word, shift) =
                        (self.words.binary(op::G_OR, moved, word), shift + u64::from(piece.ty.bits()));
                }
                Legalized::short(ty, word)
            }
        }
    }

    /// Stores as many of the low bytes of `value` as `access` covers.
    pub(crate) fn store(&mut self, value: Legalized, address: VReg, access: Access) {
        let (access, ty) = (self.realign(address, access), Type::scalar(8 * access.size));
        let value = self.packed(value);
        let value = Legalized { ty: Type::scalar(value.ty.bits()), ..value };
        let value = if value.ty == ty { value } else { self.extend(value, ty, Extension::Zero) };
        let first = self.word(value, 0);
        let unit = self.words.ty.bytes();
        if access.size <= unit && self.words.is_undefined(first) && !access.is_ordered() {
            return;
        }
        match self.memory_action(op::G_STORE, &access) {
            Action::Legal => {
                let word = self.float_behind(first, ty).unwrap_or(self.words.defined(first));
                self.words.builder.store(word, address, access);
            }
            Action::Custom(hook) => {
                let mut inputs: WordList =
                    self.word_list(value).iter().map(|&word| self.words.defined(word)).collect();
                inputs.push(address);
                hook(
                    &mut self.words,
                    &Request { opcode: op::G_STORE, inputs: &inputs, access: Some(access) },
                );
            }
            Action::Lower => {
                _ = self.apply(&GenericOp::new(
                    op::G_ATOMICRMW_XCHG,
                    ty,
                    &[Legalized::short(self.words.ty, address), value],
                ))
            }
            Action::Unsupported(reason) => self.refuse(op::G_STORE, ty, reason),
            _ => {
                // Going straight to the smallest pieces lets each be shifted out of the word itself.
                let unit = if access.size > unit { unit } else { access.align.min(unit / 2) };
                for (offset, piece) in split(access, unit) {
                    let part = self.extract(value, Type::scalar(8 * piece.size), 8 * offset);
                    let address = self.words.builder.offset(address, offset as i32);
                    self.store(part, address, piece);
                }
            }
        }
    }

    /// Whether `size` bytes are few enough to be stored inline in pieces of `unit`.
    fn is_short(&self, size: u32, unit: u32) -> bool {
        size / unit + (size % unit).count_ones()
            <= if self.rules.for_speed {
                self.words.builder.target.costs.most_inline_stores
            } else {
                MOST_STORES_WHEN_SMALL
            }
    }

    fn small_number(&self, word: VReg) -> Option<u32> {
        self.words.number(word)?.try_into().ok()
    }

    /// `G_MEMCPY` or `G_MEMMOVE`.
    pub(crate) fn copy(
        &mut self,
        opcode: Opcode,
        [to, from, size]: [VReg; 3],
        target: Access,
        from_align: u32,
    ) {
        let Some(bytes) = self.small_number(size) else {
            return self.call_for_memory(opcode, [to, from, size], target);
        };
        let target = self.realign(to, Access { size: bytes, ..target });
        let mut source =
            Access { flags: target.flags & AccessFlags::VOLATILE, ..Access::new(bytes, from_align) };
        if let Some((base @ (MemoryBase::Slot(_) | MemoryBase::Data(_)), offset)) = self.object_at(from) {
            (source.base, source.offset) = (base, Some(offset));
        }
        let source = self.realign(from, source);
        let unit = target.align.min(source.align).clamp(1, self.words.ty.bytes());
        if !self.is_short(bytes, unit) {
            return self.call_for_memory(opcode, [to, from, size], target);
        }
        let pieces: SmallVec<[(u32, Access); 8]> = split(target, unit).collect();
        for group in pieces.chunks(if opcode == op::G_MEMMOVE { usize::MAX } else { PIECES_AT_ONCE }) {
            let mut values: SmallVec<[Legalized; 8]> = SmallVec::new();
            for &(offset, piece) in group {
                let address = self.words.builder.offset(from, offset as i32);
                values.push(self.load(address, source.part(offset, piece.size), Extension::Any));
            }
            for (&(offset, piece), value) in group.iter().zip(values) {
                let address = self.words.builder.offset(to, offset as i32);
                self.store(value, address, piece);
            }
        }
    }

    /// `G_MEMSET`.
    pub(crate) fn fill(&mut self, [to, byte, size]: [VReg; 3], target: Access) {
        let Some(bytes) = self.small_number(size) else {
            return self.call_for_memory(op::G_MEMSET, [to, byte, size], target);
        };
        let target = self.realign(to, Access { size: bytes, ..target });
        let unit = target.align.clamp(1, self.words.ty.bytes());
        if !self.is_short(bytes, unit) {
            return self.call_for_memory(op::G_MEMSET, [to, byte, size], target);
        }
        let mut word = self.words.defined(byte);
        for bits in [8, 16, 32].into_iter().filter(|&bits| bits < 8 * unit.min(bytes)) {
            let low = self.extend_word(word, bits, Extension::Zero);
            let high = self.words.with_number(op::G_SHL, low, bits.into());
            word = self.words.join(high, low);
        }
        for (offset, piece) in split(target, unit) {
            let address = self.words.builder.offset(to, offset as i32);
            self.store(Legalized::short(self.words.ty, word), address, piece);
        }
    }

    fn call_for_memory(&mut self, opcode: Opcode, arguments: [VReg; 3], target: Access) {
        let source = self.object_at(arguments[1]).map(|(base, _)| base);
        for base in [Some(target.base), source] {
            if let Some(MemoryBase::Slot(slot)) = base {
                self.words.builder.frame.slots[slot].escapes = true;
            }
        }
        match self.rules.action(opcode, self.words.ty, Classes::NONE) {
            Action::Libcall(name) => call_procedure(&mut self.words.builder, name, &arguments),
            _ => self.refuse(opcode, self.words.ty, "the target has no helper for it"),
        }
    }
}

/// The offset and description of each piece of `access`. Pieces have `unit` bytes, and then ever
/// smaller powers of two.
fn split(access: Access, unit: u32) -> impl Iterator<Item = (u32, Access)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let left = access.size - offset;
        let size = unit.min(1 << left.checked_ilog2()?);
        offset += size;
        Some((offset - size, access.part(offset - size, size)))
    })
}
