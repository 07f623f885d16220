//! The signs that an edge is taken, and what each is worth.
//!
//! The odds were fitted by logistic regression on measured branches; see `docs/optimizations.md`.
//! Those of `Fatal`, `Cold`, `InBounds` and `Exceptional` are set by judgement.

macro_rules! clues {
    ($($(#[$doc:meta])* $name:ident = $odds:expr,)*) => {
        /// One piece of evidence about an edge.
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Clue {
            $($(#[$doc])* $name,)*
        }

        impl Clue {
            /// The factor by which it changes the odds of the edge.
            pub(super) fn odds(self) -> f32 {
                [$($odds),*][self as usize]
            }
        }
    };
}

clues! {
    /// The program must stop after it.
    Fatal = 0.0005,
    /// A cold function must be called after it.
    Cold = 0.01,
    /// It is the only way out of a loop.
    OnlyExit = 0.22,
    /// It leaves a loop that has other exits, where the loop would start again.
    LatchExit = 0.24,
    /// It leaves a loop that has other exits, from the middle.
    Break = 0.31,
    /// It goes back to the header of a loop.
    Continue = 1.25,
    /// It skips to the end of an iteration.
    ToLatch = 0.66,
    /// It leads straight into a loop.
    LoopEntry = 1.09,
    /// It goes forwards to a block that many others go to.
    CrowdedJoin = 0.66,
    /// The code that only it leads to is twice as long. This counts once for each doubling.
    LongerRegion = 1.06,
    /// Its block comes next in the input, so it is probably the `then` of an `if`.
    Then = 1.19,
    /// It leads to a block that the other edge then goes to as well.
    Detour = 0.47,
    /// It leads to a block that does almost nothing.
    Short = 0.83,
    /// It supplies a constant to a block parameter.
    ConstantArgument = 0.36,
    /// It leads to the last block of the function.
    Finish = 0.8,
    /// It leads to a call.
    Call = 0.53,
    /// It leads to a call that is given a string.
    Message = 0.8,
    /// It leads to a store.
    Store = 1.26,
    /// It leads to a store of a constant.
    ConstantStore = 0.81,
    /// It leads to a branch.
    Fork = 0.65,
    /// It leads to a switch.
    Switch = 0.7,
    /// It is the default of a switch.
    Default = 3.87,
    /// A pointer is null.
    Null = 0.62,
    /// Some bits of a value are clear.
    BitsClear = 1.39,
    /// A call gave zero.
    ZeroResult = 0.53,
    /// A number in memory is zero.
    ZeroField = 1.05,
    /// Any other value is zero.
    Zero = 0.62,
    /// A value is -1.
    MinusOne = 0.27,
    /// A value is some other constant.
    Constant = 0.45,
    /// Two values are equal.
    Equal = 0.56,
    /// A value is negative, or below a negative constant.
    Negative = 0.37,
    /// A value is negative or zero.
    NotPositive = 0.42,
    /// A value is below a small constant.
    BelowSmall = 1.21,
    /// A value is below a large constant, which is often a limit.
    BelowLarge = 2.67,
    /// A value is within two constant bounds.
    InRange = 1.24,
    /// An unsigned value is below another, written as `a < b`.
    Below = 1.58,
    /// An unsigned value is above another, written as `a > b`.
    Above = 0.72,
    /// A signed sum is below a value that is not loaded, as in `i + 1 < n`.
    InBounds = 2.5,
    /// Arithmetic overflowed, or a float is not a number.
    Exceptional = 0.05,
    /// Two conditions both hold.
    Both = 0.62,
    /// One of two conditions holds.
    Either = 1.41,
}
