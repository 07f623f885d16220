//! Turns integer and float literals into bits.

use tilec_lir::Type;

/// The value and the number of the decimal digits that start `bytes`, unless all are digits.
// A third of all tokens are short numbers. Without a loop, no branch depends on their length.
#[inline(always)]
pub fn leading_digits(bytes: [u8; 8]) -> Option<(u64, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(bytes) ^ (EACH_BYTE * b'0' as u64);
    // A carry can only spoil what comes after the first byte that is above 9.
    let others = (digits.wrapping_add(EACH_BYTE * (0x80 - 10)) | digits) & (EACH_BYTE * 0x80);
    let length = std::num::NonZero::new(others)?.trailing_zeros() / 8;
    let aligned = digits << 8 << (56 - 8 * length);
    let pairs = (aligned.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32, length as usize))
}

/// The little-endian bytes of a decimal, `u0x` or `s0x` literal, wrapped to `bits` as LLVM does.
pub fn integer_bytes(literal: &str, bits: u32) -> Option<Vec<u8>> {
    let (digits, radix) = match literal.as_bytes() {
        [b'u' | b's', b'0', b'x', ..] => (&literal[3..], 16),
        _ => (literal.strip_prefix('-').unwrap_or(literal), 10),
    };
    // More digits than bits cannot be meant, and would take long to read.
    if digits.is_empty() || digits.len() > bits as usize + 64 {
        return None;
    }
    let mut bytes = vec![0u8; bits.div_ceil(8) as usize];
    for digit in digits.chars() {
        let mut carry = digit.to_digit(radix)?;
        for byte in &mut bytes {
            carry += u32::from(*byte) * radix;
            (*byte, carry) = (carry as u8, carry >> 8);
        }
    }
    if literal.starts_with('-') {
        let mut carry = true;
        bytes.iter_mut().for_each(|byte| (*byte, carry) = (!*byte).overflowing_add(carry.into()));
    } else if literal.starts_with('s')
        && let Some(top) = bytes.iter().rposition(|&byte| byte != 0)
    {
        // The highest bit that is set counts as the sign.
        bytes[top] |= u8::MAX << bytes[top].ilog2();
        bytes[top + 1..].fill(u8::MAX);
    }
    *bytes.last_mut()? &= u8::MAX >> (bits.next_multiple_of(8) - bits);
    Some(bytes)
}

/// The bits of a float literal, if `ty` can hold it exactly.
pub fn float_bits(literal: &str, ty: Type) -> Option<u64> {
    let hexadecimal = |digits: &str| u64::from_str_radix(digits, 16).ok();
    if let Some(digits) =
        literal.strip_prefix("f0x").or(literal.strip_prefix("0xH").filter(|_| ty == Type::HALF))
    {
        return hexadecimal(digits).filter(|bits| bits >> 1 >> (ty.number_bits() - 1) == 0);
    }
    // Whatever the type, other literals give the value as a double.
    let double = match literal.strip_prefix("0x") {
        Some(digits) => hexadecimal(digits)?,
        None => literal.replace("qnan", "nan").parse::<f64>().ok()?.to_bits(),
    };
    match ty {
        Type::HALF => narrow(double, 5, 10),
        Type::FLOAT => narrow(double, 8, 23),
        _ => Some(double),
    }
}

/// The bits of an `fp128` literal. After `0xL` come the 16 digits of the low half, if there are so many, and then the high half.
pub fn fp128_bits(literal: &str) -> Option<u128> {
    match literal.split_at_checked(3)? {
        ("0xL", digits) if (1..=32).contains(&digits.len()) => {
            let (low, high) = digits.split_at_checked(16).unwrap_or(("", digits));
            let half = |digits: &str| u128::from_str_radix(&format!("0{digits}"), 16).ok();
            Some(half(high)? << 64 | half(low)?)
        }
        ("f0x", digits) => u128::from_str_radix(digits, 16).ok(),
        _ => None,
    }
}

/// Converts a double to a narrower format if nothing is lost. A NaN keeps its payload.
fn narrow(double: u64, exponent_bits: u32, fraction_bits: u32) -> Option<u64> {
    let (sign, exponent, fraction) = (double >> 63, (double >> 52 & 0x7ff) as i32, double & ((1 << 52) - 1));
    let (infinite, dropped) = ((1 << exponent_bits) - 1, 52 - fraction_bits);
    let (exponent, fraction, dropped) = match exponent - 1023 + infinite / 2 {
        _ if exponent == 0x7ff => (infinite, fraction, dropped),
        _ if double << 1 == 0 => (0, 0, 0),
        below @ ..=0 => (0, fraction | 1 << 52, dropped + 1 + below.unsigned_abs()),
        normal if normal < infinite => (normal, fraction, dropped),
        _ => return None,
    };
    let is_exact = fraction.trailing_zeros() >= dropped;
    is_exact.then(|| (sign << exponent_bits | exponent as u64) << fraction_bits | fraction >> dropped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_end_at_any_other_byte() {
        for length in 0..8 {
            for end in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                let mut bytes = *b"90817269";
                bytes[length] = end;
                assert_eq!(leading_digits(bytes), Some((90_817_269 / 10u64.pow(8 - length as u32), length)));
            }
        }
        assert_eq!(leading_digits(*b"9999999 "), Some((9_999_999, 7)));
        assert_eq!(leading_digits(*b"12345678"), None);
    }

    #[test]
    fn integers_wrap_to_their_width() {
        assert_eq!(integer_bytes("-2", 17), Some(vec![0xfe, 0xff, 1]));
        assert_eq!(integer_bytes("u0x8123", 24), Some(vec![0x23, 0x81, 0]));
        assert_eq!(integer_bytes("s0x0F", 16), Some(vec![0xff, 0xff]));
        assert_eq!(integer_bytes("1x", 8), None);
    }

    #[test]
    fn floats_must_be_exact() {
        assert_eq!(float_bits("0x36A0000000000000", Type::FLOAT), Some(1));
        assert_eq!(float_bits("0x7FF4000000000000", Type::FLOAT), Some(0x7fa0_0000));
        assert_eq!(float_bits("-1.5e+00", Type::HALF), Some(0xbe00));
        assert_eq!(float_bits("0.1", Type::FLOAT), None);
        assert_eq!(float_bits("65536.0", Type::HALF), None);
    }
}
