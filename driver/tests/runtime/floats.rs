//! Floating point: bit for bit where there is one right answer. Any NaN equals any other.

macro_rules! tests {
    ($type:ident, $mode:literal, $suffix:literal, $other:ident, $conversion:literal) => {
        mod $type {
            use std::cmp::Ordering;

            use crate::harness::{Words, case_count, compare, patterns};

            const EDGES: [$type; 12] = [
                0.0,
                0.5,
                1.0,
                1.5,
                2.5,
                3.0,
                $type::from_bits(1),
                $type::MIN_POSITIVE,
                2147483648.0,
                $type::MAX,
                $type::INFINITY,
                $type::NAN,
            ];

            fn same<T: Words + PartialEq>(a: T, b: T) -> bool {
                let is_nan = |x: T| x.ne(&x);
                a.to_words() == b.to_words() || (is_nan(a) && is_nan(b))
            }

            /// The host's own functions may be an ulp out too.
            fn close(a: $type, b: $type) -> bool {
                same(a, b) || (!a.is_nan() && a.to_words().abs_diff(b.to_words()) <= 2)
            }

            fn edges() -> impl Iterator<Item = $type> + Clone {
                EDGES.into_iter().flat_map(|x| [x, -x])
            }

            /// Every other number is of ordinary size, so that sums and differences overlap.
            fn numbers(seed: u64) -> impl Iterator<Item = $type> {
                patterns(seed).zip(patterns(seed + 10)).zip([true, false].into_iter().cycle()).map(
                    |((bits, scale), is_any)| {
                        let any = $type::from_words(bits >> (64 - 8 * size_of::<$type>()));
                        if is_any {
                            any
                        } else {
                            bits as i64 as $type / (2.0 as $type).powi(40 + (scale % 31) as i32)
                        }
                    },
                )
            }

            fn singles() -> impl Iterator<Item = ($type,)> {
                edges().chain(numbers(1).take(case_count())).map(|x| (x,))
            }

            fn pairs() -> impl Iterator<Item = ($type, $type)> {
                let near = numbers(3)
                    .zip((-3..4).cycle())
                    .take(case_count() / 4)
                    .map(|(x, step)| (x, -$type::from_words(x.to_words().wrapping_add_signed(step))));
                let of_edges = edges().flat_map(|a| edges().map(move |b| (a, b)));
                of_edges.chain(near).chain(numbers(1).zip(numbers(2)).take(case_count()))
            }

            #[test]
            fn arithmetic() {
                compare!(concat!("__add", $mode, "3"), pairs(), |a, b| a + b, same);
                compare!(concat!("__sub", $mode, "3"), pairs(), |a, b| a - b, same);
                compare!(concat!("__mul", $mode, "3"), pairs(), |a, b| a * b, same);
                compare!(concat!("__div", $mode, "3"), pairs(), |a, b| a / b, same);
                compare!(concat!("__neg", $mode, "2"), singles(), |a| -a, same);
            }

            #[test]
            fn comparisons() {
                type Holds = fn(Option<Ordering>) -> bool;
                let tests: [(&str, fn(Ordering) -> bool, Holds); 7] = [
                    ("eq", Ordering::is_eq, |order| order.is_some_and(Ordering::is_eq)),
                    ("ne", Ordering::is_ne, |order| order.is_none_or(Ordering::is_ne)),
                    ("lt", Ordering::is_lt, |order| order.is_some_and(Ordering::is_lt)),
                    ("le", Ordering::is_le, |order| order.is_some_and(Ordering::is_le)),
                    ("gt", Ordering::is_gt, |order| order.is_some_and(Ordering::is_gt)),
                    ("ge", Ordering::is_ge, |order| order.is_some_and(Ordering::is_ge)),
                    ("unord", Ordering::is_ne, |order| order.is_none()),
                ];
                for (name, of_result, holds) in tests {
                    let agree = |result: i32, expected| of_result(result.cmp(&0)) == expected;
                    compare!(format!("__{name}{}2", $mode), pairs(), |a, b| holds(a.partial_cmp(&b)), agree);
                }
            }

            #[test]
            fn conversions() {
                let integers = || patterns(4).take(case_count());
                compare!($conversion, singles(), |a| a as $other, same);
                compare!(concat!("__fix", $mode, "si"), singles(), |a| a as i32, same);
                compare!(concat!("__fix", $mode, "di"), singles(), |a| a as i64, same);
                compare!(concat!("__fixuns", $mode, "si"), singles(), |a| a as u32, same);
                compare!(concat!("__fixuns", $mode, "di"), singles(), |a| a as u64, same);
                compare!(concat!("__floatsi", $mode), integers().map(|a| (a as i32,)), |a| a as $type, same);
                compare!(concat!("__floatdi", $mode), integers().map(|a| (a as i64,)), |a| a as $type, same);
                compare!(
                    concat!("__floatunsi", $mode),
                    integers().map(|a| (a as u32,)),
                    |a| a as $type,
                    same
                );
                compare!(concat!("__floatundi", $mode), integers().map(|a| (a,)), |a| a as $type, same);
            }

            #[test]
            fn exact_functions() {
                let functions: [(&str, fn($type) -> $type); 7] = [
                    ("floor", $type::floor),
                    ("ceil", $type::ceil),
                    ("trunc", $type::trunc),
                    ("round", $type::round),
                    ("rint", $type::round_ties_even),
                    ("sqrt", $type::sqrt),
                    ("fabs", $type::abs),
                ];
                for (name, host) in functions {
                    compare!(format!("{name}{}", $suffix), singles(), |a| host(a), same);
                }
                compare!(concat!("llround", $suffix), singles(), |a| a.round() as i64, same);
                compare!(concat!("fmod", $suffix), pairs(), |a, b| a % b, same);
                // A third term near the negated product makes most of the bits cancel.
                let cancelling = pairs().map(|(a, b)| (a, b, -(a * b)));
                let triples =
                    pairs().zip(edges().chain(numbers(5))).map(|((a, b), c)| (a, b, c)).chain(cancelling);
                compare!(concat!("fma", $suffix), triples, |a, b, c| a.mul_add(b, c), same);
            }

            #[test]
            fn elementary_functions() {
                let functions: [(&str, fn($type) -> $type); 15] = [
                    ("exp", $type::exp),
                    ("exp2", $type::exp2),
                    ("expm1", $type::exp_m1),
                    ("log", $type::ln),
                    ("log2", $type::log2),
                    ("log10", $type::log10),
                    ("sin", $type::sin),
                    ("cos", $type::cos),
                    ("tan", $type::tan),
                    ("asin", $type::asin),
                    ("acos", $type::acos),
                    ("atan", $type::atan),
                    ("sinh", $type::sinh),
                    ("cosh", $type::cosh),
                    ("tanh", $type::tanh),
                ];
                for (name, host) in functions {
                    compare!(
                        format!("{name}{}", $suffix),
                        singles().take(case_count() / 5),
                        |a| host(a),
                        close
                    );
                }
                // C leaves open what a signalling NaN does where a quiet one is ignored, and hosts differ.
                let quiet = |x: $type| if x.is_nan() { $type::NAN } else { x };
                let powers = pairs().take(case_count() / 2).map(|(a, b)| (quiet(a), quiet(b)));
                compare!(concat!("pow", $suffix), powers, |a, b| a.powf(b), close);
                compare!(concat!("atan2", $suffix), pairs().take(case_count() / 2), |a, b| a.atan2(b), close);
            }
        }
    };
}

tests!(f32, "sf", "f", f64, "__extendsfdf2");
tests!(f64, "df", "", f32, "__truncdfsf2");
