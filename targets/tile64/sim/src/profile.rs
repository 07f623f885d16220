//! What a run cost, in total and bundle by bundle.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;
use std::ops::AddAssign;

/// The extra cycles of a branch that goes against its hint, or of an unpredicted indirect jump.
pub(crate) const MISPREDICT_CYCLES: u64 = 2;

/// The events of the timing model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Bundles issued.
    pub bundles: u64,
    /// Instructions in them, less padding, fences and cache operations.
    pub instructions: u64,
    /// Cycles spent waiting for a register, a cache or an atomic operation.
    pub stalls: u64,
    /// Branches that went against their hint, and unpredicted indirect jumps.
    pub mispredicts: u64,
}

/// The counts of each bundle that ran, by address.
pub(crate) type Profile = BTreeMap<u32, Counts>;

impl Counts {
    /// The time that these events take.
    pub fn cycles(&self) -> u64 {
        self.bundles + self.stalls + MISPREDICT_CYCLES * self.mispredicts
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.bundles += other.bundles;
        self.instructions += other.instructions;
        self.stalls += other.stalls;
        self.mispredicts += other.mispredicts;
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut total = Self::default();
        parts.for_each(|part| total += part);
        total
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Totals { cycles: self.cycles(), counts: *self }.fmt(out)
    }
}

/// What a whole run cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    /// The time from its start to its end.
    pub cycles: u64,
    /// The sum over all tiles.
    pub counts: Counts,
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cycles, counts: Counts { bundles, instructions, stalls, mispredicts } } = self;
        write!(out, "cycles {cycles} bundles {bundles} instructions {instructions} ")?;
        write!(out, "stalls {stalls} mispredicts {mispredicts}")
    }
}
