//! Moves a value between the translator's pieces, the words of its memory layout, and memory.

use smallvec::SmallVec;
use tilec_mir::{
    AbiValue, Access, Bank, Builder, Constant, Extension, MemoryBase, Opcode, Operand, Passing, PhysReg,
    Slot, SlotData, SlotKind, Type, VReg, op,
};

/// Words in fixed registers.
pub(crate) type FixedWords = SmallVec<[Operand; 12]>;

/// Memory that holds a value.
#[derive(Clone, Copy)]
pub(crate) struct Place {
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
        let word = b.word_type().bytes();
        let slot = b.frame.add_local(value.size.next_multiple_of(word), value.align.max(word));
        Self::of_slot(b, slot)
    }

    /// A new stack object at a fixed place.
    pub fn fixed(b: &mut Builder<'_>, kind: SlotKind, offset: i32, size: u32) -> Self {
        let align = 1 << (offset as u32 | b.target.convention.stack_align).trailing_zeros();
        let slot = b.frame.slots.push(SlotData { kind, size, align, offset, escapes: true });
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
        let word = b.word_type();
        for (offset, &register) in (0..size).step_by(word.bytes() as usize).zip(registers) {
            let part = self.load(b, offset, Type::scalar(8 * (size - offset).min(word.bytes())));
            out.push(Operand::Fixed(b.resize(op::G_ANYEXT, word, part), register));
        }
    }

    /// Stores the first `size` bytes of `words`.
    pub fn store_words(self, b: &mut Builder<'_>, size: u32, words: &[Operand]) {
        let unit = b.word_type().bytes();
        for (offset, word) in (0..size).step_by(unit as usize).zip(words) {
            let part = b.resize(op::G_ANYEXT, Type::scalar(8 * (size - offset).min(unit)), word.reg());
            self.store(b, offset, part);
        }
    }

    /// Defines `pieces` from the value here.
    pub fn load_pieces(self, b: &mut Builder<'_>, value: &AbiValue, pieces: &[VReg]) {
        for (&offset, &piece) in value.pieces.iter().zip(pieces) {
            let loaded = self.load(b, offset, b.ty(piece));
            b.hand_over(loaded, piece);
        }
    }

    /// Stores `pieces`. An integer that must be extended fills its words.
    pub fn store_pieces(self, b: &mut Builder<'_>, value: &AbiValue, pieces: &[VReg]) {
        for (&offset, &piece) in value.pieces.iter().zip(pieces) {
            let ty = b.ty(piece);
            let is_extended = value.extension != Extension::Any && !ty.is_vector();
            let piece =
                if is_extended { b.resize(extender(value), b.target.whole_words(ty), piece) } else { piece };
            if b.constant(piece) != Some(Constant::Undef) {
                self.store(b, offset, piece);
            }
        }
    }
}

/// New registers for the words that arrive in `registers`.
pub(crate) fn arriving(b: &mut Builder<'_>, registers: &[PhysReg]) -> FixedWords {
    registers.iter().map(|&register| Operand::Fixed(b.func.new_vreg(b.func.word_type()), register)).collect()
}

/// As [`arriving`], for `value`. Most values are one word, which is then its own piece.
pub(crate) fn arriving_for(
    b: &mut Builder<'_>,
    value: &AbiValue,
    pieces: &[VReg],
    registers: &[PhysReg],
) -> FixedWords {
    match as_one_word(b, value, pieces, registers) {
        Some(word) => smallvec::smallvec![word],
        None if let Some(register) = float_register(b, registers) => {
            let ty = carrier(b, b.ty(pieces[0]));
            smallvec::smallvec![Operand::Fixed(b.new_vreg(ty), register)]
        }
        None => arriving(b, registers),
    }
}

fn float_register(b: &Builder<'_>, registers: &[PhysReg]) -> Option<PhysReg> {
    registers.first().copied().filter(|&register| b.target.bank_of(register) != Bank::DEFAULT)
}

/// The type in which a float register holds a float of type `ty`.
fn carrier(b: &Builder<'_>, ty: Type) -> Type {
    if b.target.has_float(ty) { ty } else { b.word_type() }
}

#[inline]
fn as_one_word(b: &Builder<'_>, value: &AbiValue, pieces: &[VReg], registers: &[PhysReg]) -> Option<Operand> {
    let (&[piece], &[register], [0]) = (pieces, registers, &value.pieces[..]) else { return None };
    let is_direct = matches!(value.passing, Passing::Direct | Passing::Chain);
    let ty = b.ty(piece);
    let fits = ty == b.word_type() || float_register(b, registers).is_some() && b.target.has_float(ty);
    (is_direct && fits && b.constant(piece) != Some(Constant::Undef))
        .then_some(Operand::Fixed(piece, register))
}

/// Defines `pieces` from the words of `value`.
pub(crate) fn unpack(b: &mut Builder<'_>, value: &AbiValue, words: &[Operand], pieces: &[VReg]) {
    let word = b.word_type();
    for (&offset, &piece) in value.pieces.iter().zip(pieces) {
        let (ty, shift) = (b.ty(piece), offset % word.bytes() * 8);
        let covering =
            &words[(offset / word.bytes()) as usize..][..(shift + ty.bits()).div_ceil(word.bits()) as usize];
        let mut bits = if let [word] = covering {
            word.reg()
        } else {
            let parts: FixedWords = covering.iter().map(|word| word.reg().into()).collect();
            b.value(op::G_MERGE_VALUES, Type::scalar(word.bits() * parts.len() as u32), &parts)
        };
        if value.extension != Extension::Any
            && ty.bits() < word.bits()
            && pieces.len() == 1
            && !ty.is_vector()
        {
            let promise =
                if value.extension == Extension::Zero { op::G_ASSERT_ZEXT } else { op::G_ASSERT_SEXT };
            bits = b.value(promise, word, &[bits.into(), Operand::Imm(ty.bits() as i32)]);
        }
        if shift != 0 {
            bits = b.binary_int(op::G_LSHR, bits, shift.into());
        }
        bits = b.resize(op::G_ANYEXT, Type::scalar(ty.bits()), bits);
        if ty.is_vector() {
            bits = b.unary(op::G_BITCAST, ty, bits);
        }
        if covering.iter().any(|word| word.reg() == bits) {
            b.replace(piece, bits)
        } else {
            b.hand_over(bits, piece)
        }
    }
}

/// Puts `pieces` in `registers`. A word that holds only padding is left out.
pub(crate) fn pack(
    b: &mut Builder<'_>,
    value: &AbiValue,
    pieces: &[VReg],
    registers: &[PhysReg],
    out: &mut FixedWords,
) {
    if let Some(word) = as_one_word(b, value, pieces, registers) {
        return out.push(word);
    }
    let mut words = cut(b, value, pieces, registers.len());
    if let (Some(_), [Some(word)]) = (float_register(b, registers), &mut words[..]) {
        // A float that is narrower than any arithmetic has ones above it, as it would with such arithmetic.
        *word = b.binary_int(op::G_OR, *word, -1 << b.ty(pieces[0]).bits());
    }
    out.extend(in_registers(&words, registers));
}

pub(crate) fn in_registers(words: &[Option<VReg>], registers: &[PhysReg]) -> impl Iterator<Item = Operand> {
    words.iter().zip(registers).filter_map(|(word, &register)| Some(Operand::Fixed((*word)?, register)))
}

/// The first `count` words of `value`, or none where it has only padding.
pub(crate) fn cut(
    b: &mut Builder<'_>,
    value: &AbiValue,
    pieces: &[VReg],
    count: usize,
) -> SmallVec<[Option<VReg>; 10]> {
    let (word, unit) = (b.word_type(), b.word_type().bytes());
    let mut words: SmallVec<[Option<VReg>; 10]> = smallvec::smallvec![None; count];
    for (index, (&offset, &piece)) in value.pieces.iter().zip(pieces).enumerate() {
        if b.constant(piece) == Some(Constant::Undef) && value.extension == Extension::Any {
            continue;
        }
        let (ty, shift) = (b.ty(piece), offset % unit * 8);
        let (first, count) = (offset / unit, (shift + ty.bits()).div_ceil(word.bits()));
        let shares_last_word = value.pieces.get(index + 1).is_some_and(|next| next / unit < first + count);
        let extend = if shares_last_word { op::G_ZEXT } else { extender(value) };
        // Poison in one field or lane must not reach its neighbours.
        let mut bits = if shares_last_word || shift != 0 || ty.is_vector() { b.freeze(piece) } else { piece };
        if ty.is_vector() {
            bits = b.unary(op::G_BITCAST, Type::scalar(ty.bits()), bits);
        }
        bits = b.resize(extend, Type::scalar(word.bits() * count), bits);
        if shift != 0 {
            bits = b.binary_int(op::G_SHL, bits, shift.into());
        }
        let mut parts: FixedWords = smallvec::smallvec![bits.into()];
        if count > 1 {
            parts = (0..count).map(|_| b.new_vreg(word).into()).collect();
            b.inst(op::G_UNMERGE_VALUES, &parts, &[bits.into()]);
        }
        for (word, part) in words[first as usize..].iter_mut().zip(parts) {
            *word = Some(word.map_or(part.reg(), |lower| b.binary(op::G_OR, lower, part.reg())));
        }
    }
    words
}

fn extender(value: &AbiValue) -> Opcode {
    match value.extension {
        Extension::Any => op::G_ANYEXT,
        Extension::Zero => op::G_ZEXT,
        Extension::Sign => op::G_SEXT,
    }
}
