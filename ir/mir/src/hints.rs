//! What the source asks of a loop.

/// The pragmas of a loop, which its header carries. The default leaves every choice to the passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoopHints {
    /// The copies of its body that unrolling should make: 1 forbids it, and 0 asks for nothing.
    pub unroll: u8,
    /// Whether it must not be vectorized.
    pub no_vectorize: bool,
    /// Whether its iterations must not be overlapped.
    pub no_pipeline: bool,
}

impl LoopHints {
    /// What either asks, for a block that takes the place of another.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self {
            unroll: if self.unroll == 0 { other.unroll } else { self.unroll },
            no_vectorize: self.no_vectorize || other.no_vectorize,
            no_pipeline: self.no_pipeline || other.no_pipeline,
        }
    }
}
