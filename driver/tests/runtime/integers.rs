//! Division, multiplication and shifts.

use crate::harness::{case_count, compare, patterns};

fn equal<T: PartialEq>(a: T, b: T) -> bool {
    a == b
}

macro_rules! division {
    ($type:ty, $quotient:literal, $remainder:literal) => {
        let pairs = || patterns(1).zip(patterns(2)).map(|(a, b)| (a as $type, b as $type));
        let cases = || pairs().filter(|&(_, divisor)| divisor != 0).take(case_count());
        compare!($quotient, cases(), |a, b| a.wrapping_div(b), equal);
        compare!($remainder, cases(), |a, b| a.wrapping_rem(b), equal);
    };
}

#[test]
fn division() {
    division!(u32, "__udivsi3", "__umodsi3");
    division!(i32, "__divsi3", "__modsi3");
    division!(u64, "__udivdi3", "__umoddi3");
    division!(i64, "__divdi3", "__moddi3");
}

#[test]
fn wide_products_and_shifts() {
    compare!("__muldi3", patterns(1).zip(patterns(2)).take(case_count()), |a, b| a.wrapping_mul(b), equal);
    let shifts = || patterns(3).zip((0..64u32).cycle()).take(case_count());
    compare!("__ashldi3", shifts(), |value, count| value << count, equal);
    compare!("__lshrdi3", shifts(), |value, count| value >> count, equal);
    compare!("__ashrdi3", shifts(), |value, count| value as i64 >> count, equal);
}
