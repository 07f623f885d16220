//! The signs that an edge is taken, and what each is worth.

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
    OnlyExit = 0.1,
    /// It leaves a loop that has other exits, where the loop would start again.
    LatchExit = 0.15,
    /// It leaves a loop that has other exits, from the middle.
    Break = 0.15,
    /// It leaves a loop that has many exits.
    ManyExits = 1.5,
    /// It goes back to the header of a loop.
    Continue = 2.3,
    /// It skips to the end of an iteration.
    ToLatch = 1.0,
    /// It leads straight into a loop.
    LoopEntry = 1.4,
    /// It goes forwards to a block that other edges go to.
    Join = 0.95,
    /// It goes forwards to a block that many others go to.
    CrowdedJoin = 0.58,
    /// The code that only it leads to is twice as long. This counts once for each doubling.
    LongerRegion = 1.05,
    /// It leads to a call.
    Call = 0.46,
    /// It leads to a call inside a loop.
    CallInLoop = 0.84,
    /// It leads to a call that is given a string.
    Message = 0.5,
    /// It leads to a store.
    Store = 1.2,
    /// It leads to a store of a constant.
    ConstantStore = 0.61,
    /// It leads to a load.
    Load = 1.1,
    /// It leads to a branch.
    Fork = 0.84,
    /// It leads to a switch.
    Switch = 0.75,
    /// It returns at once.
    Return = 1.1,
    /// It returns zero.
    ZeroReturn = 0.29,
    /// It returns a positive constant.
    PositiveReturn = 0.55,
    /// It returns a negative constant.
    NegativeReturn = 0.37,
    /// It is the default of a switch.
    Default = 4.5,
    /// A pointer is null.
    Null = 0.63,
    /// Some bits of a value are clear.
    BitsClear = 1.5,
    /// A call gave zero.
    ZeroResult = 0.43,
    /// A word in memory is zero.
    ZeroField = 1.3,
    /// A byte is zero.
    ZeroByte = 1.3,
    /// Any other value is zero.
    Zero = 0.64,
    /// A value is -1.
    MinusOne = 0.18,
    /// A value is some other constant.
    Constant = 0.51,
    /// Two values are equal.
    Equal = 0.64,
    /// A value is negative.
    Negative = 0.36,
    /// A value is negative or zero.
    NotPositive = 0.41,
    /// A value is below a small constant.
    BelowSmall = 1.2,
    /// A value is below a large constant, which is often a limit.
    BelowLarge = 3.7,
    /// A value is within two constant bounds.
    InRange = 1.4,
    /// An unsigned value is below another, written as `a < b`.
    Below = 1.5,
    /// An unsigned value is above another, written as `a > b`.
    Above = 0.6,
    /// A signed value is less than another, written as `a < b`.
    Less = 0.93,
    /// A signed value is greater than another, written as `a > b`.
    Greater = 0.92,
    /// Arithmetic overflowed, or a float is not a number.
    Exceptional = 0.05,
    /// Two conditions both hold.
    Both = 0.48,
    /// One of two conditions holds.
    Either = 1.6,
}
