//! Groups the cases of a switch into clusters, each of which one test can dispatch.

use std::ops::Range;

/// The most entries in one table.
const MOST_ENTRIES: i128 = 1 << 16;
/// A search for the end of a table gives up after this many cases in a row that make it too sparse.
const MOST_MISSES: usize = 32;
/// The most entries in a table of classes, and the most destinations that they stand for.
pub(super) const MOST_CLASS_ENTRIES: i128 = 256;
const MOST_CLASSES: usize = 3;
/// The fewest cases for which a table of classes beats comparisons.
const LEAST_CLASS_CASES: usize = 5;
/// The bits in the mask of a bit test.
pub(super) const MASK_BITS: i64 = 32;

/// Neighbouring values that go to one destination.
#[derive(Clone, Copy, Debug)]
pub(super) struct Case {
    pub low: i64,
    pub high: i64,
    /// An index into the switch's distinct destinations.
    pub destination: usize,
    pub probability: f32,
}

/// How a cluster finds the destination of a value in its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// There is only one.
    Direct,
    /// By a bit of one mask for each destination.
    Bits,
    /// By a table of bytes that number a few destinations.
    Classes,
    /// By a jump through a table.
    Jump,
    /// All go to one block, and tables hold its arguments.
    LookUp,
}

/// Consecutive cases, with the values between them.
#[derive(Clone, Debug)]
pub(super) struct Cluster {
    pub cases: Range<usize>,
    pub low: i64,
    pub high: i64,
    pub method: Method,
    pub probability: f32,
}

/// When a table repays its cost.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The fewest cases for a jump table.
    pub least_cases: usize,
    /// The most entries for each case.
    pub entries_per_case: i128,
    /// The most entries added to save an instruction.
    pub spare_entries: i128,
}

/// Covers the sorted `cases` from left to right, each time with the longest cluster that pays.
pub(super) fn find(cases: &[Case], limits: Limits, can_look_up: impl Fn(&[Case]) -> bool) -> Vec<Cluster> {
    let mut clusters = Vec::new();
    let mut start = 0;
    while start < cases.len() {
        let rest = &cases[start..];
        let (dense, masked, classed) =
            (dense_prefix(rest, limits), masked_prefix(rest), classed_prefix(rest));
        let (method, count) = if masked >= dense.max(classed) && masked > 1 {
            (Method::Bits, masked)
        } else if dense >= 3 && can_look_up(&rest[..dense]) {
            (Method::LookUp, dense)
        } else if classed >= dense.max(LEAST_CLASS_CASES) {
            (Method::Classes, classed)
        } else if dense >= limits.least_cases {
            (Method::Jump, dense)
        } else if masked > 1 {
            (Method::Bits, masked)
        } else {
            (Method::Direct, 1)
        };
        clusters.push(Cluster {
            cases: start..start + count,
            low: rest[0].low,
            high: rest[count - 1].high,
            method,
            probability: rest[..count].iter().map(|case| case.probability).sum(),
        });
        start += count;
    }
    clusters
}

fn span(first: &Case, last: &Case) -> i128 {
    i128::from(last.high) - i128::from(first.low) + 1
}

/// The most leading cases that are dense enough for a table.
fn dense_prefix(cases: &[Case], limits: Limits) -> usize {
    let mut best = 1;
    for (count, case) in (1..).zip(cases) {
        let entries = span(&cases[0], case);
        if entries > MOST_ENTRIES || count > best + MOST_MISSES {
            break;
        }
        if entries <= count as i128 * limits.entries_per_case {
            best = count;
        }
    }
    best
}

/// The most leading cases that one table of classes can hold.
fn classed_prefix(cases: &[Case]) -> usize {
    let mut destinations = smallvec::SmallVec::<[usize; MOST_CLASSES + 1]>::new();
    let fits = |case: &&Case| {
        if !destinations.contains(&case.destination) {
            destinations.push(case.destination);
        }
        destinations.len() <= MOST_CLASSES && span(&cases[0], case) <= MOST_CLASS_ENTRIES
    };
    cases.iter().take_while(fits).count()
}

/// The most leading cases for which bit tests beat comparisons.
fn masked_prefix(cases: &[Case]) -> usize {
    // The comparisons that one, two and three masks must replace.
    const WORTH: [usize; 3] = [3, 5, 7];
    let mut destinations = smallvec::SmallVec::<[usize; 4]>::new();
    let (mut best, mut comparisons) = (1, 0);
    for (count, case) in (1..).zip(cases).take_while(|(_, case)| span(&cases[0], case) <= MASK_BITS.into()) {
        if !destinations.contains(&case.destination) {
            destinations.push(case.destination);
        }
        comparisons += if case.low == case.high { 1 } else { 2 };
        match WORTH.get(destinations.len() - 1) {
            Some(&needed) if comparisons >= needed => best = count,
            Some(_) => {}
            None => break,
        }
    }
    best
}
