//! Calls a function of the library on many arguments, in one simulated program.

use std::fmt::Write;

use tilec_diagnostics::Source;

/// Loads r0 to r5 from each row of `cases`, calls `function`, and leaves r0 and r1 in the row.
const CALLER: &str = "
        .global main
main:   moveli r30, lo16(cases)
        auli r30, r30, ha16(cases)
        { move r31, r30 ; addi sp, sp, -8 }
1:      .irp register, r0, r1, r2, r3, r4, r5
        { lw \\register, r31 ; addi r31, r31, 4 }
        .endr
        jal function
        { addi r2, r31, -24 ; addi r3, r31, -20 }
        { sw r2, r0 ; moveli r4, lo16(end_of_cases) }
        { sw r3, r1 ; auli r4, r4, ha16(end_of_cases) }
        sne r4, r4, r31
        bnzt r4, 1b
        { movei r0, 1 ; move r1, r30 }
        { sub r2, r31, r30 ; jal write }
        { movei r0, 0 ; jal exit }
        .data
        .align 4
cases:
";

/// A value as the calling convention passes it.
pub trait Words: Copy + std::fmt::Debug {
    fn to_words(self) -> u64;
    fn from_words(words: u64) -> Self;
}

macro_rules! words {
    ($($type:ty: $to:expr, $from:expr;)*) => {$(
        impl Words for $type {
            fn to_words(self) -> u64 { $to(self) }
            fn from_words(words: u64) -> Self { $from(words) }
        }
    )*};
}

words! {
    u32: u64::from, |words| words as u32;
    i32: |value| u64::from(value as u32), |words| words as i32;
    u64: u64::from, u64::from;
    i64: i64::cast_unsigned, u64::cast_signed;
    f32: |value| f32::to_bits(value).into(), |words| f32::from_bits(words as u32);
    f64: f64::to_bits, f64::from_bits;
}

/// The results of `function`. Each argument is a value and the number of its words.
pub fn call<Result: Words>(function: &str, cases: impl Iterator<Item = Vec<(u64, usize)>>) -> Vec<Result> {
    let mut text = format!("function = {function}{CALLER}");
    let mut count = 0;
    for arguments in cases {
        let mut words = [0; 6];
        let mut next = 0usize;
        for (value, size) in arguments {
            next = next.next_multiple_of(size);
            words[next..next + size].copy_from_slice(&[value as u32, (value >> 32) as u32][..size]);
            next += size;
        }
        writeln!(text, ".word {}", words.map(|word| word.to_string()).join(",")).unwrap();
        count += 1;
    }
    let object = tile64_object::assemble(&Source::new("caller.s", text + "end_of_cases:")).unwrap();
    let executable = tilec::link::with_runtime(&[&object], &[]).unwrap_or_else(|error| panic!("{error}"));
    let run = tile64_sim::run_captured(&executable, 2_000_000_000).unwrap();
    assert_eq!(
        (run.ending.status(), run.stdout.len()),
        (0, 24 * count),
        "{}",
        String::from_utf8_lossy(&run.stderr)
    );
    run.stdout
        .chunks(24)
        .map(|row| Result::from_words(u64::from_le_bytes(*row.first_chunk().unwrap())))
        .collect()
}

/// Calls a function on each tuple of `$cases`, and asserts `$agree(simulated, $expected)`.
macro_rules! compare {
    ($function:expr, $cases:expr, |$($name:ident),+| $expected:expr, $agree:expr) => {{
        use $crate::harness::Words;
        let (function, cases): (&str, Vec<_>) = (&$function, $cases.collect());
        let arguments = cases.iter().map(|&($($name,)+)| vec![$(($name.to_words(), size_of_val(&$name) / 4)),+]);
        for (actual, &($($name,)+)) in $crate::harness::call(function, arguments).into_iter().zip(&cases) {
            let expected = $expected;
            assert!($agree(actual, expected), "{function}{:?} gave {actual:?}, not {expected:?}", ($($name,)+));
        }
    }};
}
pub(crate) use compare;

/// An endless supply of bit patterns: plain random ones, short ones, and long runs of ones and zeros.
pub fn patterns(seed: u64) -> impl Iterator<Item = u64> {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1;
    let mut next = move || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state
    };
    std::iter::repeat_with(move || match next() % 4 {
        0 => next(),
        1 => (next() as i64 >> (next() % 64)) as u64,
        _ => (0..next() % 5).fold(0, |bits, _| bits ^ u64::MAX >> (next() % 64)),
    })
}

/// How many random cases each function gets. `TILEC_RUNTIME_CASES` asks for more.
pub fn case_count() -> usize {
    std::env::var("TILEC_RUNTIME_CASES").map_or(2000, |count| count.parse().expect("a number"))
}
