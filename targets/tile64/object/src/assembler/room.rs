//! The room for what depends on later labels. A pass guesses it, and is repeated until its guesses hold.

use tilec_diagnostics::{Refusal, Result, Span};

use super::expression::Expression;
use super::symbols::Symbols;
use super::{Assembler, refuse};

/// After so many passes, each LEB128 number gets room for any value, so that it never changes again.
const GROWING_PASSES: usize = 6;
const MOST_PASSES: usize = 24;
const LONGEST_LEB128: u8 = 10;

/// How many times something is repeated.
#[derive(Clone, Copy)]
pub(super) enum Count {
    Plain(Expression),
    /// The bytes from `offset` of this section up to `target`, which is either an offset too or `distance` away.
    Gap {
        target: Expression,
        offset: u32,
        distance: Expression,
    },
}

impl Count {
    fn value(self, symbols: &Symbols) -> Option<i64> {
        match self {
            Self::Plain(count) => symbols.constant(count),
            Self::Gap { target, offset, distance } => symbols
                .constant(target)
                .map(|target| target.saturating_sub(offset.into()))
                .or_else(|| symbols.constant(distance)),
        }
    }
}

/// What one pass tells the next.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Guesses {
    /// The bytes of each LEB128 number that depends on a later label, in their order.
    pub leb_sizes: Vec<u8>,
    /// The same for the counts of `.space` and its kin.
    counts: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Room {
    pub guesses: Guesses,
    lebs: usize,
    counts: Vec<(Count, Span)>,
    /// The first mistake that may only be the result of a wrong guess.
    doubt: Option<Box<Refusal>>,
}

impl Room {
    pub fn new(guesses: Guesses) -> Self {
        Self { guesses, ..Self::default() }
    }

    /// The index and the size of one more LEB128 number.
    pub fn next_leb(&mut self) -> (usize, u8) {
        if self.lebs == self.guesses.leb_sizes.len() {
            self.guesses.leb_sizes.push(1);
        }
        self.lebs += 1;
        (self.lebs - 1, self.guesses.leb_sizes[self.lebs - 1])
    }

    /// Refuses a position, at once if no guess can be the cause.
    pub fn doubt(&mut self, refusal: Box<Refusal>) -> Result<()> {
        if self.counts.is_empty() && self.lebs == 0 {
            return Err(refusal);
        }
        self.doubt.get_or_insert(refusal);
        Ok(())
    }

    /// Reports the mistake that remains now that all guesses hold.
    pub fn confirm(&mut self) -> Result<()> {
        self.doubt.take().map_or(Ok(()), Err)
    }

    /// The guesses for the next pass, after so many that failed.
    pub fn retry(mut self, passes: usize) -> Result<Guesses> {
        if passes >= GROWING_PASSES {
            self.guesses.leb_sizes.fill(LONGEST_LEB128);
        }
        if passes >= MOST_PASSES {
            let span = self.counts.first().map_or(Span::default(), |&(_, span)| span);
            return refuse(span, "the sizes that depend on later labels never settle");
        }
        Ok(self.guesses)
    }
}

impl Assembler {
    /// The value of a count, or a guess at it.
    pub(super) fn guess_count(&mut self, count: Count, span: Span) -> Result<u32> {
        if let Some(value) = count.value(&self.symbols) {
            return self.valid_count(count, value, span);
        }
        let Room { guesses, counts, .. } = &mut self.room;
        if counts.len() == guesses.counts.len() {
            guesses.counts.push(0);
        }
        counts.push((count, span));
        Ok(guesses.counts[counts.len() - 1])
    }

    fn valid_count(&mut self, count: Count, value: i64, span: Span) -> Result<u32> {
        let mistake = match (u32::try_from(value), count) {
            (Ok(value), _) => return Ok(value),
            (_, Count::Gap { .. }) if value < 0 => "the position can only move forwards".to_owned(),
            _ if value < 0 => {
                self.warn(span, format!("the size is {value}, so nothing is added"));
                return Ok(0);
            }
            _ => format!("{value} is not a valid size"),
        };
        self.room.doubt(Refusal::new(span, mistake)).map(|()| 0)
    }

    /// Replaces each guessed count by its value, and returns whether all were right.
    pub(super) fn settle_counts(&mut self) -> Result<bool> {
        let mut were_right = true;
        for index in 0..self.room.counts.len() {
            let (count, span) = self.room.counts[index];
            let Some(value) = count.value(&self.symbols) else {
                let (Count::Plain(expression) | Count::Gap { target: expression, .. }) = count;
                self.symbols.evaluate(expression, span)?;
                return refuse(span, "this size depends on where the linker puts a symbol");
            };
            let value = self.valid_count(count, value, span)?;
            were_right &= std::mem::replace(&mut self.room.guesses.counts[index], value) == value;
        }
        Ok(were_right)
    }
}
