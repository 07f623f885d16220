//! Looks for a counterexample by trying values: all of them if there are few, or else edge cases,
//! values that are related to one another, and random ones.

use tilec_match_table::sign_extend;

use super::circuit::Bias;
use super::claim::Claim;

/// The most bits of input that are tried exhaustively.
const EXHAUSTIVE_BITS: u32 = 14;
/// How many inputs that meet the premise are wanted.
const WANTED: usize = 500;
/// The most to draw in finding them: at first, and again if that found none.
pub const DRAWS: [usize; 2] = [6000, 150_000];

/// What testing found.
pub enum Tested {
    /// These values of the variables refute the claim.
    Refuted(Vec<i128>),
    /// No input refuted it.
    Passed { exhaustively: bool, met_premise: bool },
}

/// Draws the numbers that rules are most often wrong about. The same seed gives the same ones.
#[derive(Debug)]
pub struct Sampler(pub u64);

impl Sampler {
    /// A number below `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        (self.word() % limit as u64) as usize
    }

    /// SplitMix64.
    fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A signed number of this width, which may be a simple function of one of the `earlier`.
    pub fn draw(&mut self, bits: u32, earlier: &[i128]) -> i128 {
        let (count, other) = (self.below(bits as usize + 1), self.below(bits as usize + 1));
        let (random, nudge) = (i128::from(self.word()), self.below(3) as i128 - 1);
        let related = if earlier.is_empty() { random } else { earlier[self.below(earlier.len())] };
        let number = match self.below(16) {
            0 => nudge + [0, 0, 1 << (bits - 1)][other % 3],
            1 => count as i128,
            2 => (1 << count) + nudge,
            3 => nudge - (1 << count),
            4 => (1 << count) - (1 << other),
            5 => (1 << count) + (1 << (other % 4)),
            6 => (random & 0x7f) << (other % 8),
            7 => random & 0xff,
            8 => random & !(-1 << count),
            9 => sign_extend(random, count as u32),
            10 => [0x0101_0101, 0x0001_0001][other % 2] * (random & [7, 0xff][count % 2]),
            11 => related,
            12 => [!related, -related, related + nudge, related + (nudge << (count % 4))][other % 4],
            13 => [i128::from(bits) - related, !(-1 << (related & 63))][other % 2],
            _ => random,
        };
        sign_extend(number, bits)
    }
}

pub fn test(claim: &Claim, draws: usize) -> Tested {
    let variables = &claim.circuit.variables;
    let total: u32 = variables.iter().map(|variable| variable.bits).sum();
    let exhaustively = total <= EXHAUSTIVE_BITS;
    let (mut sampler, mut inputs, mut values, mut met) = (Sampler(1), Vec::new(), Vec::new(), 0);
    let mut drawn = Vec::new();
    for round in 0..if exhaustively { 1 << total } else { draws } {
        let mut rest = round;
        inputs.clear();
        drawn.clear();
        for variable in variables {
            let input = match variable.bias {
                _ if exhaustively => sign_extend(rest as i128, variable.bits),
                Bias::Mostly(number) if sampler.below(8) > 0 => number,
                _ => sampler.draw(variable.bits, &drawn),
            };
            rest = rest.unbounded_shr(variable.bits);
            inputs.push(input);
            drawn.extend((variable.bias == Bias::Edges).then_some(input));
        }
        claim.circuit.evaluate(&inputs, &mut values);
        if values[claim.refuted] != 0 {
            return Tested::Refuted(inputs);
        }
        if values[claim.premise] != 0 {
            met += 1;
        }
        if met == WANTED && !exhaustively {
            break;
        }
    }
    Tested::Passed { exhaustively, met_premise: met > 0 }
}
