//! How a value of any type is held in words, and the operations that only move its bits.
//!
//! The bits of the top word that lie above the type hold anything, unless [`crate::Words`] knows
//! better. So truncation is free, and an extension is paid for only by a user that needs it.

use smallvec::SmallVec;
use tilec_mir::{Constant, Extension, Flags, Operand, Type, VReg, op};

use crate::Legalizer;
use crate::rules::Action;
use crate::words::low_mask;

/// The words of a value that is being built, lowest first.
pub(crate) type WordList = SmallVec<[VReg; 4]>;

/// A value of the function being legalized, or of an expansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Legalized {
    pub ty: Type,
    pub parts: Parts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parts {
    /// Its bits are in this word.
    Word(VReg),
    /// Its bits are in the words from this index of [`Legalizer::word_store`].
    Words(u32),
    /// A vector whose lanes are the values from this index of [`Legalizer::lane_store`].
    Lanes(u32),
}

impl Legalized {
    /// A value that fits in `word`.
    pub fn short(ty: Type, word: VReg) -> Self {
        Self { ty, parts: Parts::Word(word) }
    }
}

impl Legalizer<'_> {
    /// The bits of the top word of `value` that belong to it.
    #[inline]
    pub(crate) fn top_bits(&self, value: Legalized) -> u32 {
        ((value.ty.bits() - 1) & (self.words.bits - 1)) + 1
    }

    /// Whether the target's arithmetic extends the sign of a result of this type for free.
    #[inline]
    pub(crate) fn keeps_sign(&self, ty: Type) -> bool {
        !ty.is_vector() && ty.bits() == self.words.builder.target.sign_extended_bits
    }

    /// Word `index` of a value that is not held as lanes.
    #[inline]
    pub(crate) fn word(&self, value: Legalized, index: u32) -> VReg {
        match value.parts {
            Parts::Word(word) => word,
            Parts::Words(start) => self.word_store[(start + index) as usize],
            Parts::Lanes(_) => unreachable!("a vector is packed before its words are read"),
        }
    }

    #[inline]
    pub(crate) fn top_word(&self, value: Legalized) -> VReg {
        self.word(value, self.words.count(value.ty) - 1)
    }

    pub(crate) fn word_list(&self, value: Legalized) -> WordList {
        (0..self.words.count(value.ty)).map(|index| self.word(value, index)).collect()
    }

    pub(crate) fn assemble(&mut self, ty: Type, words: &[VReg]) -> Legalized {
        debug_assert_eq!(words.len(), self.words.count(ty) as usize);
        if let [word] = words {
            return Legalized::short(ty, *word);
        }
        let start = self.word_store.len() as u32;
        self.word_store.extend_from_slice(words);
        Legalized { ty, parts: Parts::Words(start) }
    }

    /// The value whose words `make` gives, from the lowest up.
    #[inline]
    pub(crate) fn build(&mut self, ty: Type, mut make: impl FnMut(&mut Self, u32) -> VReg) -> Legalized {
        if self.words.count(ty) == 1 {
            return Legalized::short(ty, make(self, 0));
        }
        let words: WordList = (0..self.words.count(ty)).map(|index| make(self, index)).collect();
        self.assemble(ty, &words)
    }

    /// `number`, cut or sign-extended to `ty`. A boolean is 0 or 1.
    pub(crate) fn number(&mut self, ty: Type, number: i128) -> Legalized {
        let unused = 128u32.saturating_sub(ty.bits());
        let number = if ty.bits() == 1 { number & 1 } else { number << unused >> unused };
        self.build(ty, |this, index| {
            this.words.constant((number >> (this.words.bits * index).min(127)) as u64)
        })
    }

    pub(crate) fn undefined(&mut self, ty: Type) -> Legalized {
        let word = self.words.builder.make_constant(self.words.ty, Constant::Undef);
        self.build(ty, |_, _| word)
    }

    /// Whether all of `value` is constant.
    #[inline]
    pub(crate) fn is_number(&self, value: Legalized) -> bool {
        !matches!(value.parts, Parts::Lanes(_))
            && (0..self.words.count(value.ty))
                .all(|index| self.words.number(self.word(value, index)).is_some())
    }

    /// The unsigned number in `value`, if it is constant and fits.
    pub(crate) fn as_number(&self, value: Legalized) -> Option<u64> {
        let (mut number, width) = (0u128, self.words.bits);
        for index in (0..self.words.count(value.ty)).rev() {
            let word =
                self.words.number(self.word(value, index))? & low_mask(value.ty.bits() - width * index);
            number = u128::from(u64::try_from(number).ok()?) << width | u128::from(word);
        }
        u64::try_from(number).ok()
    }

    /// Whether [`Self::extend`] to whole words would need no instruction.
    #[inline]
    pub(crate) fn is_extended(&self, value: Legalized, extension: Extension) -> bool {
        let top = self.top_word(value);
        self.words.is_extended(top, self.top_bits(value), extension) || self.words.number(top).is_some()
    }

    /// The low `bits` of `word`, extended to all of it.
    pub(crate) fn extend_word(&mut self, word: VReg, bits: u32, extension: Extension) -> VReg {
        if self.words.is_extended(word, bits, extension) {
            return word;
        }
        if extension == Extension::Zero {
            return self.words.with_number(op::G_AND, word, low_mask(bits));
        }
        if bits == 1 {
            let bit = self.words.with_number(op::G_AND, word, 1);
            let mask = self.words.binary(op::G_SUB, self.words.zero, bit);
            self.words.assume(mask, 1, Extension::Sign);
            return mask;
        }
        let action = self.rules.action(op::G_SEXT_INREG, self.words.ty, self.rules.class(Type::scalar(bits)));
        if matches!(action, Action::Legal) && self.words.number(word).is_none() {
            return self.words.emit(
                op::G_SEXT_INREG,
                &[word.into(), Operand::Imm(bits as i32)],
                Flags::empty(),
            );
        }
        let unused = u64::from(self.words.bits - bits);
        let raised = self.words.with_number(op::G_SHL, word, unused);
        self.words.with_number(op::G_ASHR, raised, unused)
    }

    /// A scalar at the width of `ty`: itself, truncated, or extended. Extending it to its own type
    /// settles the unused bits of its top word.
    pub(crate) fn extend(&mut self, value: Legalized, ty: Type, extension: Extension) -> Legalized {
        if ty.bits() < value.ty.bits()
            || extension == Extension::Any && self.words.count(ty) == self.words.count(value.ty)
        {
            return self.truncate(value, ty);
        }
        let last = self.words.count(value.ty) - 1;
        let top = self.extend_word(self.word(value, last), self.top_bits(value), extension);
        let fill = match extension {
            Extension::Sign if self.words.count(ty) > last + 1 => self.sign_of(top),
            _ => self.words.zero,
        };
        self.build(ty, |this, index| match index.cmp(&last) {
            std::cmp::Ordering::Less => this.word(value, index),
            std::cmp::Ordering::Equal => top,
            std::cmp::Ordering::Greater => fill,
        })
    }

    /// A word of copies of the sign of `word`.
    pub(crate) fn sign_of(&mut self, word: VReg) -> VReg {
        self.words.with_number(op::G_ASHR, word, (self.words.bits - 1).into())
    }

    /// The low bits of `value` as a `ty`.
    pub(crate) fn truncate(&self, value: Legalized, ty: Type) -> Legalized {
        if self.words.count(ty) == 1 {
            Legalized::short(ty, self.word(value, 0))
        } else {
            Legalized { ty, ..value }
        }
    }

    /// A word that is zero exactly when the scalar `value` is.
    pub(crate) fn truth(&mut self, value: Legalized) -> VReg {
        let value = self.extend(value, value.ty, Extension::Zero);
        let first = self.words.defined(self.word(value, 0));
        (1..self.words.count(value.ty))
            .fold(first, |all, index| self.words.binary(op::G_OR, all, self.word(value, index)))
    }

    /// A word of the bits of `value` from `bit` up. Below it are zeros, and above its words copies of `fill`.
    pub(crate) fn window(&mut self, value: Legalized, bit: i64, fill: VReg) -> VReg {
        let at = |index: i64| match index {
            ..0 => self.words.zero,
            _ if index >= self.words.count(value.ty).into() => fill,
            _ => self.word(value, index as u32),
        };
        let width = u64::from(self.words.bits);
        let (index, shift) = (bit >> width.trailing_zeros(), bit as u64 & (width - 1));
        let (low, high) = (at(index), at(index + 1));
        if shift == 0 || low == high && self.words.is_extended(low, 1, Extension::Sign) {
            return low;
        }
        if high != self.words.zero && self.is_sign_of(high, low) {
            return self.words.with_number(op::G_ASHR, low, shift);
        }
        let low = self.words.with_number(op::G_LSHR, low, shift);
        let high = self.words.with_number(op::G_SHL, high, width - shift);
        self.words.join(high, low)
    }

    /// Whether `high` is known to be copies of the sign of `low`.
    pub(crate) fn is_sign_of(&self, high: VReg, low: VReg) -> bool {
        let func = &self.words.builder;
        match self.words.number(high) {
            Some(0) => self.words.leading_zeros(low) > 0,
            Some(ones) if ones == self.words.ones => {
                self.words.number(low).is_some_and(|low| self.words.signed(low) < 0)
            }
            _ => func.def_with(high, op::G_ASHR).is_some_and(|shift| {
                func.input(shift, 0) == low
                    && func.as_int(func.input(shift, 1)) == Some((self.words.bits - 1).into())
            }),
        }
    }

    /// The bits of `value` from `offset` up, in words that it does not share.
    pub(crate) fn extract(&mut self, value: Legalized, ty: Type, offset: u32) -> Legalized {
        let width = self.words.bits;
        self.build(ty, |this, index| {
            let (bit, bits) = (offset + width * index, (ty.bits() - width * index).min(width));
            match bit % width {
                shift @ 1.. if shift + bits <= width => {
                    this.words.with_number(op::G_LSHR, this.word(value, bit / width), shift.into())
                }
                _ => this.window(value, bit.into(), this.words.zero),
            }
        })
    }

    /// `value` with `piece` in place of its bits from `offset` up. With `reuse`, it takes over the
    /// words of `value`, so that a chain of insertions does not copy them each time.
    pub(crate) fn insert(
        &mut self,
        value: Legalized,
        piece: Legalized,
        offset: u32,
        reuse: bool,
    ) -> Legalized {
        let mut result =
            if reuse { value } else { self.build(value.ty, |this, index| this.word(value, index)) };
        self.place(&mut result, piece, offset, true);
        result
    }

    /// The value of type `ty` that is made of `pieces`, lowest first.
    pub(crate) fn concatenate(&mut self, ty: Type, pieces: &[Legalized]) -> Legalized {
        let mut result = self.build(ty, |this, _| this.words.zero);
        let mut offset = 0;
        for &piece in pieces {
            let piece = self.packed(piece);
            self.place(&mut result, piece, offset, false);
            offset += piece.ty.bits();
        }
        result
    }

    /// Writes `piece` into `whole`, which shares its words with nothing. Unless `clear`, the place holds zeros.
    fn place(&mut self, whole: &mut Legalized, piece: Legalized, offset: u32, clear: bool) {
        let (end, width) = (offset + piece.ty.bits(), self.words.bits);
        let is_last = end == whole.ty.bits();
        let last = self.words.count(piece.ty) - 1;
        let has_neighbour_above = !is_last && self.top_bits(piece) < width;
        let piece = self.build(piece.ty, |this, index| {
            let word = this.word(piece, index);
            // Poison must not spread to the rest of a word.
            if index == last && has_neighbour_above {
                let word = this.words.frozen(word);
                this.words.with_number(op::G_AND, word, low_mask(this.top_bits(piece)))
            } else if offset.is_multiple_of(width) {
                word
            } else {
                this.words.frozen(word)
            }
        });
        for index in offset / width..end.div_ceil(width) {
            let above = if is_last { 0 } else { !low_mask(end - width * index) & self.words.ones };
            let kept = above | low_mask(offset.saturating_sub(width * index));
            let mut word = self.window(piece, i64::from(width * index) - i64::from(offset), self.words.zero);
            if kept != 0 {
                let mut old = self.word(*whole, index);
                if clear {
                    old = self.words.frozen(old);
                    old = self.words.with_number(op::G_AND, old, kept);
                }
                word = self.words.join(word, old);
            }
            match &mut whole.parts {
                Parts::Words(start) => self.word_store[(*start + index) as usize] = word,
                parts => *parts = Parts::Word(word),
            }
        }
    }
}
