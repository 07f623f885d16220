//! The ways to keep a struct or array value in virtual registers.
//!
//! A strategy only says where to cut. The translator does the rest, and describes each cut to ABI
//! lowering by byte offsets, so no strategy can change what a program does or how it is called.

use tilec_mir::Type;

/// A scalar or a vector inside an aggregate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaf {
    /// Its offset in bytes.
    pub offset: u32,
    /// Its type.
    pub ty: Type,
    /// Whether the program takes it out on its own.
    pub is_read: bool,
    /// Whether the program puts it in on its own.
    pub is_replaced: bool,
    /// Whether the aggregate is stored, passed, returned or selected whole.
    pub is_copied: bool,
}

impl Leaf {
    fn words(&self) -> std::ops::RangeInclusive<u32> {
        self.offset / 4..=(self.offset + self.ty.bytes() - 1) / 4
    }
}

/// Decides which leaves of an aggregate share a register.
///
/// It is asked once for each group of values that flow into each other through `phi`, `select`,
/// `freeze` and `insertvalue`.
pub trait AggregateMapping: Sync {
    /// Its name, as in `--aggregates=`.
    fn name(&self) -> &str;

    /// How many of `leaves`, from the first, go in the next register. It is then asked about the rest.
    ///
    /// One leaf keeps its own type. Several become one wide scalar in memory layout, with the padding
    /// after them. The answer is clamped to between one and all. `leaves` stops at [`PIECE_BYTES`].
    fn next_piece(&self, leaves: &[Leaf]) -> usize;
}

/// The most bytes of leaves that share a register. Replacing one leaf costs time linear in this.
pub const PIECE_BYTES: u32 = 256;

/// A register for each leaf.
#[derive(Clone, Copy, Debug)]
pub struct Split;

impl AggregateMapping for Split {
    fn name(&self) -> &str {
        "split"
    }

    fn next_piece(&self, _: &[Leaf]) -> usize {
        1
    }
}

/// One wide register in memory layout.
#[derive(Clone, Copy, Debug)]
pub struct Packed;

impl AggregateMapping for Packed {
    fn name(&self) -> &str {
        "packed"
    }

    fn next_piece(&self, leaves: &[Leaf]) -> usize {
        leaves.len()
    }
}

/// A word whose leaves are mostly copied stays whole, and one whose leaves are computed is split.
#[derive(Clone, Copy, Debug)]
pub struct Hybrid;

impl AggregateMapping for Hybrid {
    fn name(&self) -> &str {
        "hybrid"
    }

    fn next_piece(&self, leaves: &[Leaf]) -> usize {
        // A piece is a run of leaves that share words: nothing is saved by joining whole words, and
        // each is then loaded next to its store.
        let shares_word = |pair: &[Leaf]| pair[0].words().end() == pair[1].words().start();
        let run = &leaves[..1 + leaves.windows(2).take_while(|pair| shares_word(pair)).count()];
        let replaced = run.iter().filter(|leaf| leaf.is_replaced).count();
        let is_mostly_copied = run[0].is_copied && 2 * replaced <= run.len();
        let is_untouched = replaced == 0 && !run.iter().any(|leaf| leaf.is_read);
        if run[0].offset.is_multiple_of(4) && (is_mostly_copied || is_untouched) { run.len() } else { 1 }
    }
}

/// The built-in strategies, the default first.
pub const MAPPINGS: [&dyn AggregateMapping; 3] = [&Hybrid, &Split, &Packed];
