//! Moves a value between the translator's pieces, the words of its memory layout, and memory.

use smallvec::SmallVec;
use tilec_mir::{
    AbiValue, Access, Builder, Constant, Extension, MemoryBase, Opcode, Operand, Passing, PhysReg, Slot,
    Type, VReg, op,
};

/// Words in fixed registers.
pub(super) type FixedWords = SmallVec<[Operand; 12]>;

/// Memory that holds a value.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub address: VReg,
    pub access: Access,
}

impl Place {
    pub fn at(address: VReg, value: &AbiValue) -> Self {
        Self { address, access: Access::new(value.size, value.align) }
    }

    pub fn of_slot(b: &mut Builder<'_>, slot: Slot) -> Self {
        let data = b.frame.slots[slot];
        let access =
            Access { base: MemoryBase::Slot(slot), offset: Some(0), ..Access::new(data.size, data.align) };
        Self { address: b.address(Constant::Slot(slot, 0)), access }
    }

    /// A new variable that holds `value` in whole words.
    pub fn local(b: &mut Builder<'_>, value: &AbiValue) -> Self {
        let slot = b.frame.add_local(value.size.next_multiple_of(4), value.align.max(4));
        Self::of_slot(b, slot)
    }

    pub fn load(self, b: &mut Builder<'_>, offset: u32, ty: Type) -> VReg {
        let address = b.offset(self.address, offset as i32);
        b.load(op::G_LOAD, ty, address, self.access.part(offset, ty.bytes()))
    }

    pub fn store(self, b: &mut Builder<'_>, offset: u32, value: VReg) {
        let address = b.offset(self.address, offset as i32);
        let access = self.access.part(offset, b.ty(value).bytes());
        b.store(value, address, access);
    }

    pub fn copy_from(self, b: &mut Builder<'_>, from: Self, size: u32) {
        let uses = [
            self.address.into(),
            from.address.into(),
            b.word(size as i32).into(),
            Operand::Imm(from.access.align as i32),
        ];
        b.memory(op::G_MEMCPY, &[], &uses, Access { size, ..self.access });
    }

    /// Loads `size` bytes into `registers`, reading nothing past them.
    pub fn load_words(self, b: &mut Builder<'_>, size: u32, registers: &[PhysReg], out: &mut FixedWords) {
        for (offset, &register) in (0..size).step_by(4).zip(registers) {
            let part = self.load(b, offset, Type::scalar(8 * (size - offset).min(4)));
            out.push(Operand::Fixed(b.resize(op::G_ANYEXT, Type::S32, part), register));
        }
    }

    /// Stores the first `size` bytes of `words`.
    pub fn store_words(self, b: &mut Builder<'_>, size: u32, words: &[Operand]) {
        for (offset, word) in (0..size).step_by(4).zip(words) {
            let part = b.resize(op::G_ANYEXT, Type::scalar(8 * (size - offset).min(4)), word.reg());
            self.store(b, offset, part);
        }
    }

    /// Defines `pieces` from the value here.
    pub fn load_pieces(self, b: &mut Builder<'_>, value: &AbiValue, pieces: &[VReg]) {
        for (&offset, &piece) in value.pieces.iter().zip(pieces) {
            let loaded = self.load(b, offset, b.ty(piece));
            b.replace(piece, loaded);
        }
    }

    /// Stores `pieces`. An integer that must be extended fills its words.
    pub fn store_pieces(self, b: &mut Builder<'_>, value: &AbiValue, pieces: &[VReg]) {
        for (&offset, &piece) in value.pieces.iter().zip(pieces) {
            let ty = b.ty(piece);
            let is_extended = value.extension != Extension::Any && !ty.is_vector();
            let piece = if is_extended {
                b.resize(extender(value), Type::scalar(32 * ty.words()), piece)
            } else {
                piece
            };
            if b.constant(piece) != Some(Constant::Undef) {
                self.store(b, offset, piece);
            }
        }
    }
}

/// New registers for the words that arrive in `registers`.
pub(super) fn arriving(b: &mut Builder<'_>, registers: &[PhysReg]) -> FixedWords {
    registers.iter().map(|&register| Operand::Fixed(b.new_vreg(Type::S32), register)).collect()
}

/// As [`arriving`], for `value`. Most values are one word, which is then its own piece.
pub(super) fn arriving_for(
    b: &mut Builder<'_>,
    value: &AbiValue,
    pieces: &[VReg],
    registers: &[PhysReg],
) -> FixedWords {
    match as_one_word(b, value, pieces, registers) {
        Some(word) => smallvec::smallvec![word],
        None => arriving(b, registers),
    }
}

#[inline]
fn as_one_word(b: &Builder<'_>, value: &AbiValue, pieces: &[VReg], registers: &[PhysReg]) -> Option<Operand> {
    let (&[piece], &[register], [0]) = (pieces, registers, &value.pieces[..]) else { return None };
    let is_direct = matches!(value.passing, Passing::Direct | Passing::Chain);
    (is_direct && b.ty(piece) == Type::S32 && b.constant(piece) != Some(Constant::Undef))
        .then_some(Operand::Fixed(piece, register))
}

/// Defines `pieces` from the words of `value`.
pub(super) fn unpack(b: &mut Builder<'_>, value: &AbiValue, words: &[Operand], pieces: &[VReg]) {
    for (&offset, &piece) in value.pieces.iter().zip(pieces) {
        let (ty, shift) = (b.ty(piece), offset % 4 * 8);
        let covering = &words[offset as usize / 4..][..(shift + ty.bits()).div_ceil(32) as usize];
        let mut bits = if let [word] = covering {
            word.reg()
        } else {
            let parts: FixedWords = covering.iter().map(|word| word.reg().into()).collect();
            b.value(op::G_MERGE_VALUES, Type::scalar(32 * parts.len() as u32), &parts)
        };
        if value.extension != Extension::Any && ty.bits() < 32 && pieces.len() == 1 && !ty.is_vector() {
            let promise =
                if value.extension == Extension::Zero { op::G_ASSERT_ZEXT } else { op::G_ASSERT_SEXT };
            bits = b.value(promise, Type::S32, &[bits.into(), Operand::Imm(ty.bits() as i32)]);
        }
        if shift != 0 {
            bits = b.binary_int(op::G_LSHR, bits, shift.into());
        }
        bits = b.resize(op::G_ANYEXT, Type::scalar(ty.bits()), bits);
        if ty.is_vector() {
            bits = b.unary(op::G_BITCAST, ty, bits);
        }
        b.replace(piece, bits);
    }
}

/// Puts `pieces` in `registers`. A word that holds only padding is left out.
pub(super) fn pack(
    b: &mut Builder<'_>,
    value: &AbiValue,
    pieces: &[VReg],
    registers: &[PhysReg],
    out: &mut FixedWords,
) {
    if let Some(word) = as_one_word(b, value, pieces, registers) {
        return out.push(word);
    }
    let mut words: SmallVec<[Option<VReg>; 10]> = smallvec::smallvec![None; registers.len()];
    for (index, (&offset, &piece)) in value.pieces.iter().zip(pieces).enumerate() {
        if b.constant(piece) == Some(Constant::Undef) && value.extension == Extension::Any {
            continue;
        }
        let (ty, shift) = (b.ty(piece), offset % 4 * 8);
        let (first, count) = (offset / 4, (shift + ty.bits()).div_ceil(32));
        let shares_last_word = value.pieces.get(index + 1).is_some_and(|next| next / 4 < first + count);
        let extend = if shares_last_word { op::G_ZEXT } else { extender(value) };
        // Poison in one field or lane must not reach its neighbours.
        let mut bits = if shares_last_word || shift != 0 || ty.is_vector() { b.freeze(piece) } else { piece };
        if ty.is_vector() {
            bits = b.unary(op::G_BITCAST, Type::scalar(ty.bits()), bits);
        }
        bits = b.resize(extend, Type::scalar(32 * count), bits);
        if shift != 0 {
            bits = b.binary_int(op::G_SHL, bits, shift.into());
        }
        let mut parts: FixedWords = smallvec::smallvec![bits.into()];
        if count > 1 {
            parts = (0..count).map(|_| b.new_vreg(Type::S32).into()).collect();
            b.inst(op::G_UNMERGE_VALUES, &parts, &[bits.into()]);
        }
        for (word, part) in words[first as usize..].iter_mut().zip(parts) {
            *word = Some(word.map_or(part.reg(), |lower| b.binary(op::G_OR, lower, part.reg())));
        }
    }
    out.extend(
        words.iter().zip(registers).filter_map(|(word, &register)| Some(Operand::Fixed((*word)?, register))),
    );
}

fn extender(value: &AbiValue) -> Opcode {
    match value.extension {
        Extension::Any => op::G_ANYEXT,
        Extension::Zero => op::G_ZEXT,
        Extension::Sign => op::G_SEXT,
    }
}
