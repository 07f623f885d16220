//! The constants that a cheaper expression may need, and how each follows from those of the original.

use tilec_match_table::sign_extend;
use tilec_rules::{InstructionSet, Role};

use crate::tree::Tree;

/// The different numbers in `tree`, without its comparisons' tests.
pub fn numbers_in(tree: &Tree, machine: &InstructionSet) -> Vec<i64> {
    let mut numbers = Vec::new();
    tree.walk(Role::Typed(0), machine, &mut |each, role| match *each {
        Tree::Number(number) if role != Role::Predicate && !numbers.contains(&number) => numbers.push(number),
        _ => {}
    });
    numbers
}

/// The name of the constant at `index` of [`numbers_in`].
pub fn name(index: usize) -> String {
    format!("$c{index}")
}

/// Simple functions of `numbers` at this width, each with its expression, the simplest first.
pub fn derived(numbers: &[i64], width: u32) -> Vec<(i64, String)> {
    let named = || numbers.iter().enumerate().map(|(index, &number)| (i128::from(number), name(index)));
    let (mut all, bits): (Vec<(i128, String)>, _) = (named().collect(), i128::from(width));
    for (index, (a, x)) in named().enumerate() {
        for (b, y) in named().skip(index + 1) {
            let both = [
                (a + b, "plus"),
                (a - b, "minus"),
                (a * b, "times"),
                (a & b, "bit_and"),
                (a | b, "bit_or"),
                (a ^ b, "bit_xor"),
            ];
            all.extend(both.map(|(value, function)| (value, format!("({function} {x}, {y})"))));
            all.push((b - a, format!("(minus {y}, {x})")));
            for (value, count, x, y) in
                [(a, b, &x, &y), (b, a, &y, &x)].into_iter().filter(|each| (0..bits).contains(&each.1))
            {
                all.push((value << count, format!("(shift_left {x}, {y})")));
                all.push((value >> count, format!("(shift_right {x}, {y})")));
            }
        }
    }
    for (a, x) in named() {
        all.extend([(-a, format!("(negate {x})")), (!a, format!("(bit_not {x})"))]);
        all.extend([(a + 1, format!("(plus {x}, 1)")), (a - 1, format!("(minus {x}, 1)"))]);
        if let Some(top) = (a & !(-1 << width)).checked_ilog2().map(i128::from) {
            all.push((top, format!("(log2 (unsigned {x}))")));
            all.push((a.trailing_zeros().into(), format!("(trailing_zeros {x})")));
            all.push((bits - top, format!("(minus (width $a), (log2 (unsigned {x})))")));
        }
        if (1..bits).contains(&a) {
            all.push((bits - a, format!("(minus (width $a), {x})")));
            all.push((bits - 1 - a, format!("(minus (top_bit $a), {x})")));
            all.push((!(-1 << (bits - a)), format!("(low_bits (minus (width $a), {x}))")));
            all.push((-1 << a, format!("(shift_left -1, {x})")));
        }
    }
    all.into_iter().map(|(value, text)| (sign_extend(value, width) as i64, text)).collect()
}
