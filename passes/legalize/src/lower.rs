//! Writes integer operations in terms of simpler ones, at any width.

use std::cell::RefCell;

use smallvec::SmallVec;
use tilec_mir::Extension::{self, Sign, Zero};
use tilec_mir::Predicate::{self, *};
use tilec_mir::{Opcode, op};

use crate::Legalizer;
use crate::operation::{GenericOp, checked_operation};
use crate::term::Term;
use crate::value::Legalized;

/// The width of the narrowest compare-and-exchange that a target is expected to have.
const EXCHANGE_BITS: u32 = 32;

impl Legalizer<'_> {
    pub(crate) fn lower(&mut self, operation: &GenericOp) -> Legalized {
        if matches!(operation.opcode, op::G_USAD | op::G_SSAD) {
            return self.sum_distances(operation);
        }
        let legalizer = &RefCell::new(self);
        let [a, b, c] = operation.three_inputs().map(|value| Term { legalizer, value });
        let opcode = operation.opcode;
        let result = match opcode {
            op::G_UMULH => a.high_product(b, Zero),
            op::G_SMULH => a.high_product(b, Sign),
            op::G_UDIV | op::G_SDIV | op::G_UREM | op::G_SREM => a.divide(opcode, b, operation.flags),
            op::G_ROTL => a.funnel(a, b, true),
            op::G_ROTR => a.funnel(a, b, false),
            op::G_FSHL => a.funnel(b, c, true),
            op::G_FSHR => a.funnel(b, c, false),
            op::G_UMIN => a.is(Ult, b).choose(a, b),
            op::G_UMAX => a.is(Ugt, b).choose(a, b),
            op::G_SMIN => a.is(Slt, b).choose(a, b),
            op::G_SMAX => a.is(Sgt, b).choose(a, b),
            op::G_ABS => a.negate_by(a.sign()),
            op::G_UAVGCEIL => a.average(b, Zero),
            op::G_SAVGCEIL => a.average(b, Sign),
            op::G_UABD => a.distance(b, Zero, Ugt),
            op::G_SABD => a.distance(b, Sign, Sgt),
            op::G_UADDO | op::G_SADDO | op::G_USUBO | op::G_SSUBO | op::G_UMULO | op::G_SMULO => {
                a.overflows(opcode, b)
            }
            op::G_UADDSAT => a.overflows(op::G_UADDO, b).choose(a.like(-1), a + b),
            op::G_USUBSAT => a.is(Ugt, b).choose(a - b, 0),
            op::G_SADDSAT => a.saturate(op::G_SADDO, b),
            op::G_SSUBSAT => a.saturate(op::G_SSUBO, b),
            op::G_USHLSAT => (a << b >> b).is(Eq, a).choose(a << b, -1),
            op::G_SSHLSAT => {
                (a << b).binary(op::G_ASHR, b).is(Eq, a).choose(a << b, a.sign() ^ a.signed_max())
            }
            op::G_CTPOP => a.count_ones(),
            op::G_CTLZ => a.count_leading_zeros(),
            op::G_CTTZ => a.count_trailing_zeros(),
            op::G_BSWAP => a.reverse(8),
            op::G_BITREVERSE => a.reverse(1),
            op::G_ATOMIC_CMPXCHG => a.exchange_within_word(b, c),
            op::G_ATOMICRMW_SUB if b.bits() >= EXCHANGE_BITS => a.atomically(op::G_ATOMICRMW_ADD, &[-b]),
            op::G_ATOMICRMW_XCHG => a.update(b, |_| b),
            op::G_ATOMICRMW_ADD => a.update(b, |old| old + b),
            op::G_ATOMICRMW_SUB => a.update(b, |old| old - b),
            op::G_ATOMICRMW_AND => a.update(b, |old| old & b),
            op::G_ATOMICRMW_NAND => a.update(b, |old| !(old & b)),
            op::G_ATOMICRMW_OR => a.update(b, |old| old | b),
            op::G_ATOMICRMW_XOR => a.update(b, |old| old ^ b),
            _ => match a.lower_float(operation, b) {
                Some(result) => result,
                None => legalizer.borrow().no_expansion(operation, "Lower"),
            },
        };
        // A test may be wanted in a word.
        result.resize(operation.ty.bits()).value
    }
}

impl Term<'_, '_> {
    fn high_product(self, other: Self, extension: Extension) -> Self {
        let bits = self.bits();
        if extension == Sign && bits > self.word_bits() {
            // This spares the multiplications by words that only repeat a sign.
            return self.high_product(other, Zero) - (self.sign() & other) - (other.sign() & self);
        }
        (self.extend(2 * bits, extension) * other.extend(2 * bits, extension)).field(bits, bits)
    }

    /// One half of `self:low`, shifted by `count` modulo the width.
    fn funnel(self, low: Self, count: Self, is_left: bool) -> Self {
        let bits = self.bits();
        if bits == 1 {
            return if is_left { self } else { low };
        }
        if bits == self.word_bits() && self.value == low.value {
            return self.binary(op::G_ROTL, if is_left { count } else { -count });
        }
        let count = if bits.is_power_of_two() { count & (bits - 1) } else { count.binary(op::G_UREM, bits) };
        match count.as_number().map(|count| count as u32) {
            Some(0) if is_left => self,
            Some(0) => low,
            Some(count) => {
                let left = if is_left { count } else { bits - count };
                if bits.is_multiple_of(self.word_bits()) {
                    low.below(self).field(bits - left, bits)
                } else {
                    self << left | low >> (bits - left)
                }
            }
            None => {
                // Two steps, since a shift by the whole width would be poison.
                let rest =
                    if bits.is_power_of_two() { count ^ (bits - 1) } else { self.like(bits - 1) - count };
                if is_left { self << count | low >> 1 >> rest } else { self << 1 << rest | low >> count }
            }
        }
    }

    fn average(self, other: Self, extension: Extension) -> Self {
        if self.bits() < self.word_bits() {
            return (self.extend(self.word_bits(), extension)
                + other.extend(self.word_bits(), extension)
                + 1)
            .field(1, self.bits());
        }
        (self | other) - (self ^ other).binary(if extension == Sign { op::G_ASHR } else { op::G_LSHR }, 1)
    }

    fn distance(self, other: Self, extension: Extension, greater: Predicate) -> Self {
        if self.bits() < self.word_bits() {
            return (self.extend(self.word_bits(), extension) - other.extend(self.word_bits(), extension))
                .unary(op::G_ABS);
        }
        self.is(greater, other).choose(self - other, other - self)
    }

    fn overflows(self, opcode: Opcode, other: Self) -> Self {
        let (a, b, bits) = (self, other, self.bits());
        let plain = checked_operation(opcode).expect("the opcode reports overflow");
        let extension = if matches!(opcode, op::G_SADDO | op::G_SSUBO | op::G_SMULO) { Sign } else { Zero };
        let exact_bits = if plain == op::G_MUL { 2 * bits } else { bits + 1 };
        match opcode {
            op::G_USUBO => a.is(Ult, b),
            op::G_UADDO => (a + b).is(Ult, b),
            _ if exact_bits <= self.word_bits() => {
                let exact = a
                    .extend(self.word_bits(), extension)
                    .binary(plain, b.extend(self.word_bits(), extension));
                exact.is(Ne, exact.resize(bits).extend(self.word_bits(), extension))
            }
            op::G_SADDO => (a + b).is(Slt, a) ^ b.is_negative(),
            op::G_SSUBO => a.is(Slt, b) ^ (a - b).is_negative(),
            op::G_UMULO => a.binary(op::G_UMULH, b).is(Ne, 0),
            _ => a.binary(op::G_SMULH, b).is(Ne, (a * b).sign()),
        }
    }

    /// A signed sum or difference, saturated.
    fn saturate(self, checked: Opcode, other: Self) -> Self {
        let plain = checked_operation(checked).expect("the opcode reports overflow");
        if self.bits() < self.word_bits() {
            let limit = 1u64 << (self.bits() - 1);
            let exact =
                self.extend(self.word_bits(), Sign).binary(plain, other.extend(self.word_bits(), Sign));
            return exact.binary(op::G_SMAX, limit.wrapping_neg()).binary(op::G_SMIN, limit - 1);
        }
        self.overflows(checked, other).choose(self.sign() ^ self.signed_max(), self.binary(plain, other))
    }

    /// Runs `step` on the values of `state` until the test that it gives is zero, at least once.
    pub(crate) fn repeat<const N: usize>(
        state: [Self; N],
        step: impl FnOnce([Self; N]) -> ([Self; N], Self),
    ) -> [Self; N] {
        let legalizer = state[0].legalizer;
        let (header, values) = legalizer.borrow_mut().begin_loop(state.map(|term| term.value));
        let (next, again) = step(values.map(|value| Term { legalizer, value }));
        legalizer.borrow_mut().end_loop(header, &next.map(|term| term.value), again.value);
        next
    }

    /// An atomic operation on what lies at this address.
    fn atomically(self, opcode: Opcode, values: &[Self]) -> Self {
        let inputs: SmallVec<[Legalized; 3]> =
            std::iter::once(&self).chain(values).map(|term| term.value).collect();
        self.make(|legalizer| legalizer.apply(&GenericOp::new(opcode, values[0].value.ty, &inputs)))
    }

    /// Replaces what lies at this address, which has the type of `model`, and gives the old value.
    fn update(self, model: Self, new: impl FnOnce(Self) -> Self) -> Self {
        let [old] = Self::repeat([model.like(0)], |[guess]| {
            let old = self.atomically(op::G_ATOMIC_CMPXCHG, &[guess, new(guess)]);
            ([old], old.is(Ne, guess))
        });
        old
    }

    /// Compare-and-exchange of part of a word at this address. It is tried again whenever it failed
    /// only because the rest of the word was not as guessed.
    fn exchange_within_word(self, expected: Self, new: Self) -> Self {
        let (address, shift) = (self & -4, ((self & 3) << 3).resize(EXCHANGE_BITS));
        let placed = |part: Self| part.resize(EXCHANGE_BITS) << shift;
        let outside = !placed(expected.like(-1));
        let (wanted, new) = (placed(expected), placed(new.unary(op::G_FREEZE)));
        let [old] = Self::repeat([shift.like(0)], |[guess]| {
            let rest = guess & outside;
            let old = address.atomically(op::G_ATOMIC_CMPXCHG, &[rest | wanted, rest | new]);
            ([old], (old & outside).is(Ne, rest))
        });
        (old >> shift).resize(expected.bits())
    }
}
