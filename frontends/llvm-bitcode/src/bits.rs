//! Numbers of fixed and of variable width, packed from the low bit of each byte up.

/// A position in the file. What lies past the end reads as zeros, so a record is checked only once, as a whole.
#[derive(Clone, Copy)]
pub struct Bits<'a> {
    pub bytes: &'a [u8],
    /// In bits.
    pub at: usize,
}

impl Bits<'_> {
    /// The next 57 bits or more.
    #[inline(always)]
    fn peek(&self) -> u64 {
        let word = match self.bytes.get(self.at / 8..self.at / 8 + 8) {
            Some(bytes) => u64::from_le_bytes(bytes.try_into().expect("the slice has eight bytes")),
            None => last_word(self.bytes, self.at / 8),
        };
        word >> (self.at % 8)
    }

    /// A number of at most 32 bits.
    #[inline(always)]
    pub fn fixed(&mut self, width: u8) -> u64 {
        let value = self.peek() & ((1 << width) - 1);
        self.at += usize::from(width);
        value
    }

    /// A number in chunks of `width` bits, of which the top one says that another follows.
    #[inline(always)]
    pub fn variable(&mut self, width: u8) -> u64 {
        let more = 1 << (width - 1);
        let mut chunk = self.fixed(width);
        let (mut value, mut shift) = (chunk & (more - 1), 0u32);
        while chunk & more != 0 && shift < 64 {
            chunk = self.fixed(width);
            shift += u32::from(width - 1);
            value |= (chunk & (more - 1)).unbounded_shl(shift);
        }
        value
    }

    /// Steps to the next multiple of 32 bits.
    pub fn align(&mut self) {
        self.at = self.at.next_multiple_of(32);
    }
}

#[cold]
fn last_word(bytes: &[u8], at: usize) -> u64 {
    bytes.get(at..).unwrap_or_default().iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// A signed number, which has its sign in the lowest bit. Minus zero stands for the most negative one.
#[inline]
pub fn signed(rotated: u64) -> i64 {
    match (rotated & 1, (rotated >> 1) as i64) {
        (0, magnitude) => magnitude,
        (_, 0) => i64::MIN,
        (_, magnitude) => -magnitude,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_cross_bytes_and_end_in_zeros() {
        // Five in three bits, then 27 as the four-bit chunks 1011 and 0011.
        let mut bits = Bits { bytes: &[0b1101_1101, 0b1111_1001], at: 0 };
        assert_eq!((bits.fixed(3), bits.variable(4), bits.fixed(32), bits.variable(6)), (5, 27, 31, 0));
    }

    #[test]
    fn an_endless_number_ends() {
        let mut bits = Bits { bytes: &[0xff; 100], at: 0 };
        assert_eq!(bits.variable(6), u64::MAX);
        assert!(bits.at < 100);
    }

    #[test]
    fn signs_are_rotated() {
        assert_eq!([0, 2, 3, 1, u64::MAX].map(signed), [0, 1, -1, i64::MIN, -i64::MAX]);
    }
}
