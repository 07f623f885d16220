//! The signs that an edge is taken, and what each is worth.
//!
//! `python3 testsuite/conformance odds` fits the odds to measured branches, and writes them here.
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
                const ODDS: &[f32] = &[$($odds),*];
                ODDS[self as usize]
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
    OnlyExit = 0.532,
    /// It leaves a loop that has other exits, where the loop would start again.
    LatchExit = 0.424,
    /// It leaves a loop that has other exits, from the middle.
    Break = 0.402,
    /// It leaves a loop by a test of its counter.
    CountedExit = 0.42,
    /// The constant bound of that counter is twice as large. This counts once for each doubling from 8.
    LargerCount = 0.551,
    /// It leaves a loop that has another inside.
    OuterExit = 0.451,
    /// It leaves all loops for the last block of the function.
    ExitToFinish = 0.576,
    /// It goes back to the header of a loop.
    Continue = 1.19,
    /// It skips to the end of an iteration.
    ToLatch = 0.813,
    /// It leads straight into a loop.
    LoopEntry = 1.43,
    /// It goes forwards to a block that many others go to.
    CrowdedJoin = 0.529,
    /// The code that only it leads to is twice as long. This counts once for each doubling.
    LongerRegion = 1.04,
    /// Its block comes next in the input, so it is probably the `then` of an `if`.
    Then = 0.987,
    /// It leads to a block that the other edge then goes to as well.
    Detour = 0.524,
    /// It leads to a block that does almost nothing.
    Short = 0.942,
    /// It supplies a constant to a block parameter.
    ConstantArgument = 0.311,
    /// That constant is negative, as codes of errors are.
    NegativeArgument = 1.07,
    /// It leads to the last block of the function.
    Finish = 0.941,
    /// It leads to a call.
    Call = 0.707,
    /// It leads to a call that is given a string.
    Message = 0.977,
    /// It leads to a store.
    Store = 1.56,
    /// It leads to a store of a constant.
    ConstantStore = 0.838,
    /// It leads to a branch.
    Fork = 1.01,
    /// It leads to a switch.
    Switch = 1.14,
    /// It is the default of a switch.
    Default = 1.67,
    /// That switch has twice as many cases. This counts once for each doubling.
    DefaultOfMore = 1.43,
    /// That switch is on a byte.
    OtherCharacter = 1.93,
    /// It is the case 0.
    CaseZero = 0.89,
    /// It is a negative case.
    CaseNegative = 1.01,
    /// A pointer is null.
    Null = 0.49,
    /// Some bits of a value are clear.
    BitsClear = 1.31,
    /// A call gave zero.
    ZeroResult = 0.489,
    /// A number in memory is zero.
    ZeroField = 0.674,
    /// A byte in memory is zero.
    ZeroByte = 0.468,
    /// An argument of the function is zero.
    ZeroArgument = 0.471,
    /// Any other value is zero.
    Zero = 0.622,
    /// A value is -1.
    MinusOne = 0.343,
    /// A byte is a certain printable character.
    Character = 0.536,
    /// A field or some bits are a certain small number.
    Tag = 0.669,
    /// A value is some other constant.
    Constant = 0.535,
    /// Two values in memory are equal.
    EqualLoads = 0.705,
    /// Two pointers are equal.
    SameAddress = 0.751,
    /// Two values are equal.
    Equal = 0.373,
    /// A value is negative, or below a negative constant.
    Negative = 0.802,
    /// A value is negative or zero.
    NotPositive = 0.764,
    /// A value is below a small constant.
    BelowSmall = 0.833,
    /// A value is below a large constant, which is often a limit.
    BelowLarge = 2.11,
    /// A value is within two constant bounds.
    InRange = 1.84,
    /// An unsigned sum is below a value that is none.
    BelowLimit = 1.23,
    /// An unsigned value is below another, written as `a < b`.
    Below = 1.8,
    /// An unsigned value is above another, written as `a > b`.
    Above = 0.746,
    /// A signed value is below another, written as `a < b`.
    Less = 0.798,
    /// A signed value is above another, written as `a > b`.
    Greater = 1.33,
    /// A signed sum is below a value that is not loaded, as in `i + 1 < n`.
    InBounds = 2.5,
    /// Arithmetic overflowed, or a float is not a number.
    Exceptional = 0.05,
    /// Two conditions both hold.
    Both = 0.585,
    /// One of two conditions holds.
    Either = 1.4,
}
