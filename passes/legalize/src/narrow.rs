//! Does an operation on a scalar of several whole words, a word at a time.

use std::cell::RefCell;

use smallvec::smallvec;
use tilec_mir::{Extension, Opcode, Predicate, VReg, op};

use crate::Legalizer;
use crate::operation::GenericOp;
use crate::rules::{Action, Classes, Request};
use crate::term::Term;
use crate::value::{Legalized, WordList};

/// A multiplication with more pairs of words than this becomes a loop, so that its code stays linear.
const MOST_PRODUCTS: usize = 256;

impl Legalizer<'_> {
    pub(crate) fn narrow(&mut self, operation: &GenericOp) -> Legalized {
        let ([a, b, c], ty, opcode) = (operation.three_inputs(), operation.ty, operation.opcode);
        match opcode {
            op::G_AND | op::G_OR | op::G_XOR => self
                .build(ty, |this, index| this.words.binary(opcode, this.word(a, index), this.word(b, index))),
            op::G_FREEZE => self.build(ty, |this, index| this.words.unary(opcode, this.word(a, index))),
            op::G_BSWAP | op::G_BITREVERSE => self.build(ty, |this, index| {
                this.on_word(opcode, this.word(a, this.words.count(ty) - 1 - index))
            }),
            op::G_SELECT => {
                let test = self.truth(a);
                self.build(ty, |this, index| {
                    this.words.select(test, this.word(b, index), this.word(c, index))
                })
            }
            op::G_ADD | op::G_SUB => self.add_or_subtract(opcode, a, b),
            op::G_MUL => self.multiply(a, b),
            op::G_SHL | op::G_LSHR | op::G_ASHR => self.shift(opcode, a, self.word(b, 0)),
            op::G_ICMP => Legalized::short(ty, self.compare_words(operation.detail.predicate(), a, b)),
            op::G_CTLZ | op::G_CTTZ | op::G_CTPOP => {
                let count = Legalized::short(self.words.ty, self.count_bits(opcode, a));
                self.extend(count, ty, Extension::Zero)
            }
            // The rule has made sure that the inputs have no high words, so neither is negative.
            op::G_UDIV | op::G_SDIV | op::G_UREM | op::G_SREM => {
                let unsigned =
                    if matches!(opcode, op::G_UDIV | op::G_SDIV) { op::G_UDIV } else { op::G_UREM };
                let inputs = [a, b].map(|input| self.truncate(input, self.words.ty));
                let result = self.compute(unsigned, &inputs);
                self.extend(result, ty, Extension::Zero)
            }
            _ => self.no_expansion(operation, "Narrow"),
        }
    }

    /// An operation on one word, which the target may lack.
    fn on_word(&mut self, opcode: Opcode, word: VReg) -> VReg {
        let result = self.compute(opcode, &[Legalized::short(self.words.ty, word)]);
        self.word(result, 0)
    }

    /// The sum or difference of two words, and the carry or borrow.
    fn carrying(&mut self, opcode: Opcode, a: VReg, b: VReg) -> (VReg, VReg) {
        let result = self.words.binary(opcode, a, b);
        let carry = match opcode {
            op::G_SUB => self.words.compare(Predicate::Ult, a, b),
            _ if self.words.leading_zeros(a) > 0 && self.words.leading_zeros(b) > 0 => self.words.zero,
            // Adding -1 carries unless the other word is 0, and that test need not wait for the sum.
            _ if self.words.number(b) == Some(self.words.ones) => {
                self.words.compare(Predicate::Ne, a, self.words.zero)
            }
            _ => self.words.compare(Predicate::Ult, result, b),
        };
        (result, carry)
    }

    fn add_or_subtract(&mut self, opcode: Opcode, a: Legalized, b: Legalized) -> Legalized {
        let mut carry = self.words.zero;
        self.build(a.ty, |this, index| {
            let (first, second) = (this.word(a, index), this.word(b, index));
            if index + 1 == this.words.count(a.ty) {
                let partial = this.words.binary(opcode, first, second);
                return this.words.binary(opcode, partial, carry);
            }
            let (partial, first_carry) = this.carrying(opcode, first, second);
            let (result, second_carry) = this.carrying(opcode, partial, carry);
            carry = this.words.binary(op::G_OR, first_carry, second_carry);
            result
        })
    }

    /// Both words of a product. `high_opcode` says whether it is signed.
    fn full_product(&mut self, high_opcode: Opcode, a: VReg, b: VReg) -> (VReg, VReg) {
        let (a, b) = (self.words.defined(a), self.words.defined(b));
        if self.words.leading_zeros(a) + self.words.leading_zeros(b)
            >= self.words.bits + u32::from(high_opcode == op::G_SMULH)
        {
            return (self.words.binary(op::G_MUL, a, b), self.words.zero);
        }
        if let Action::Custom(hook) = self.rules.action(high_opcode, self.words.ty, Classes::WITH_LOW_HALF)
            && (self.words.number(a).is_none() || self.words.number(b).is_none())
        {
            let words =
                hook(&mut self.words, &Request { opcode: high_opcode, inputs: &[a, b], access: None });
            return (words[0], words[1]);
        }
        (self.words.binary(op::G_MUL, a, b), self.words.binary(high_opcode, a, b))
    }

    /// Long multiplication, in which empty words cost nothing.
    fn multiply(&mut self, a: Legalized, b: Legalized) -> Legalized {
        let (first, second, zero) = (self.word_list(a), self.word_list(b), self.words.zero);
        if let (&[a_low, a_high], &[b_low, b_high]) = (&first[..], &second[..])
            && (a_high != zero || b_high != zero)
            && self.is_sign_of(a_high, a_low)
            && self.is_sign_of(b_high, b_low)
        {
            let (low, high) = self.full_product(op::G_SMULH, a_low, b_low);
            return self.assemble(a.ty, &[low, high]);
        }
        let filled = |words: &WordList| words.iter().filter(|&&word| word != zero).count();
        if filled(&first) > 1 && filled(&first) * first.len() > MOST_PRODUCTS {
            return if filled(&second) > 1 { self.multiply_in_loop(a, b) } else { self.multiply(b, a) };
        }
        let last = first.len() - 1;
        let mut sum: WordList = smallvec![zero; first.len()];
        // These are summed apart, so that they need not wait for the carries.
        let mut top_products = zero;
        for (row, &factor) in first.iter().enumerate().filter(|&(_, &factor)| factor != zero) {
            let mut carry = zero;
            for column in row..last {
                // A product and two more words fit in two words, so `carry` cannot overflow.
                let (low, high) = self.full_product(op::G_UMULH, factor, second[column - row]);
                let (partial, first_carry) = self.carrying(op::G_ADD, low, sum[column]);
                let (total, second_carry) = self.carrying(op::G_ADD, partial, carry);
                let high = self.words.binary(op::G_ADD, high, first_carry);
                (sum[column], carry) = (total, self.words.binary(op::G_ADD, high, second_carry));
            }
            sum[last] = self.words.binary(op::G_ADD, sum[last], carry);
            let low = self.words.binary(op::G_MUL, factor, second[last - row]);
            top_products = self.words.binary(op::G_ADD, top_products, low);
        }
        sum[last] = self.words.binary(op::G_ADD, sum[last], top_products);
        self.assemble(a.ty, &sum)
    }

    /// One row of the long multiplication in each round.
    fn multiply_in_loop(&mut self, a: Legalized, b: Legalized) -> Legalized {
        let (legalizer, width) = (&RefCell::new(self), a.ty.bits());
        let [a, b] = [a, b].map(|value| Term { legalizer, value });
        let word = a.word_bits();
        let start = [a, b, a.like(0), a.resize(word).like(width / word)];
        let [_, _, product, _] = Term::repeat(start, |[a, b, sum, left]| {
            let left = left - 1;
            ([a >> word, b << word, sum + a.resize(word).resize(width) * b, left], left)
        });
        product.value
    }

    fn shift(&mut self, opcode: Opcode, value: Legalized, count: VReg) -> Legalized {
        let (is_left, width) = (opcode == op::G_SHL, u64::from(self.words.bits));
        let fill = if opcode == op::G_ASHR { self.sign_of(self.top_word(value)) } else { self.words.zero };
        if let Some(count) = self.words.number(count) {
            let count = count.min(u32::MAX.into()) as i64;
            let start = if is_left { -count } else { count };
            return self.build(value.ty, |this, index| {
                this.window(value, start + width as i64 * i64::from(index), fill)
            });
        }

        // With the words listed in the order that bits leave them, both directions are one problem.
        let mut words = self.word_list(value);
        if is_left {
            words.reverse();
        }
        let (along, against) = if is_left { (op::G_SHL, op::G_LSHR) } else { (op::G_LSHR, op::G_SHL) };
        let within = self.words.with_number(op::G_AND, count, width - 1);
        // Two steps bring in the neighbour's bits, since one of a whole word would be poison.
        let inverted = self.words.with_number(op::G_XOR, count, u64::MAX);
        let rest = self.words.with_number(op::G_AND, inverted, width - 1);
        for index in 0..words.len() {
            let Some(&neighbour) = words.get(index + 1) else {
                words[index] = self.words.binary(opcode, words[index], within);
                break;
            };
            let own = self.words.binary(along, words[index], within);
            let nudged = self.words.with_number(against, neighbour, 1);
            let incoming = self.words.binary(against, nudged, rest);
            words[index] = self.words.join(own, incoming);
        }
        let count_of_words = words.len();
        for step in (0..).map(|power| 1 << power).take_while(|&step| step < count_of_words) {
            let moves = self.words.with_number(op::G_AND, count, width * step as u64);
            for index in 0..count_of_words {
                words[index] =
                    self.words.select(moves, words.get(index + step).copied().unwrap_or(fill), words[index]);
            }
        }
        if is_left {
            words.reverse();
        }
        self.assemble(value.ty, &words)
    }

    fn compare_words(&mut self, test: Predicate, a: Legalized, b: Legalized) -> VReg {
        use Predicate::*;
        let (first, second) = (self.word_list(a), self.word_list(b));
        if first.len() == 2 && self.is_sign_of(first[1], first[0]) && self.is_sign_of(second[1], second[0]) {
            return self.words.compare(test, first[0], second[0]);
        }
        if matches!(test, Eq | Ne) {
            let differences = self.compute(op::G_XOR, &[a, b]);
            let any = self.truth(differences);
            return self.words.compare(test, any, self.words.zero);
        }
        let (unsigned, strict, weak) = match test {
            Ult | Slt => (Ult, test, test.swapped().inverse()),
            Ugt | Sgt => (Ugt, test, test.swapped().inverse()),
            Ule | Sle => (Ule, test.swapped().inverse(), test),
            _ => (Uge, test.swapped().inverse(), test),
        };
        let mut result = self.words.compare(unsigned, first[0], second[0]);
        for index in 1..first.len() {
            let is_top = index + 1 == first.len();
            let here = |test| if is_top { test } else { without_sign(test) };
            let (x, y) = (first[index], second[index]);
            result = match self.words.number(result) {
                Some(0) => self.words.compare(here(strict), x, y),
                Some(_) => self.words.compare(here(weak), x, y),
                None => {
                    let differ = self.words.binary(op::G_XOR, x, y);
                    let decided = self.words.compare(here(strict), x, y);
                    let decided = if y == self.words.zero && here(strict) == Ugt {
                        self.words.constant(1)
                    } else {
                        decided
                    };
                    self.words.select(differ, decided, result)
                }
            };
        }
        result
    }

    fn count_bits(&mut self, opcode: Opcode, value: Legalized) -> VReg {
        // Each word counts, and the words before it in this list count only if it is empty.
        let mut words = self.word_list(value);
        if opcode == op::G_CTTZ {
            words.reverse();
        }
        let mut total = self.on_word(opcode, words[0]);
        for &word in &words[1..] {
            let own = self.on_word(opcode, word);
            let further =
                if opcode == op::G_CTPOP { total } else { self.words.select(word, self.words.zero, total) };
            total = self.words.binary(op::G_ADD, own, further);
        }
        total
    }
}

fn without_sign(test: Predicate) -> Predicate {
    match test {
        Predicate::Slt => Predicate::Ult,
        Predicate::Sle => Predicate::Ule,
        Predicate::Sgt => Predicate::Ugt,
        Predicate::Sge => Predicate::Uge,
        _ => test,
    }
}
