//! The language of conditions, computed constants and opcode semantics.
//!
//! Every value is a signed 128-bit integer, so arithmetic on 64-bit constants does not overflow.
//! Truth is 1 and falsehood 0. Every operator is total.

macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$member_doc:meta])* $member:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$member_doc])* $member,)*
        }

        impl $name {
            /// The name of its record.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$member => $text,)*
                }
            }

            /// The member whose record has this name.
            pub fn from_name(name: &str) -> Option<Self> {
                [$(Self::$member),*].into_iter().find(|member| member.name() == name)
            }
        }
    };
}

named! {
    /// A function of two numbers, `a` and `b`. A count of bits is `b` modulo 128.
    Operator {
        /// `a + b`.
        Plus = "plus",
        /// `a - b`.
        Minus = "minus",
        /// `a * b`.
        Times = "times",
        /// `a / b` rounded towards zero, or 0 if `b` is.
        Quotient = "quotient",
        /// What that division leaves, or `a` if `b` is 0.
        Remainder = "remainder",
        /// `a & b`.
        BitAnd = "bit_and",
        /// `a | b`.
        BitOr = "bit_or",
        /// `a ^ b`.
        BitXor = "bit_xor",
        /// `a << b`.
        ShiftLeft = "shift_left",
        /// `a >> b`, which keeps the sign.
        ShiftRight = "shift_right",
        /// The low `b` bits of `a`, as a signed number.
        SignExtend = "sign_extend",
        /// The low `b` bits of `a`, as an unsigned number.
        ZeroExtend = "zero_extend",
        /// The ones among the low `b` bits of `a`.
        CountOnes = "count_ones",
        /// The bits needed to write the low `b` bits of `a`.
        BitLength = "bit_length",
        /// The low `b` bits of `a`, in reverse order.
        ReverseBits = "reverse_bits",
        /// `a == b`.
        Equal = "equal",
        /// `a < b`.
        Less = "less",
        /// `a <= b`.
        AtMost = "at_most",
    }
}

named! {
    /// Something that the compiler knows about a matched value.
    Query {
        /// The sign-extended number in a constant or in each of its lanes, or the number of a comparison's test.
        Value = "value",
        /// Its width in bits.
        Width = "width",
        /// The width of one of its lanes.
        LaneWidth = "lane_width",
        /// The number of its register bank.
        Bank = "bank_number",
        /// The features of the processor, one bit each.
        Features = "processor_features",
        /// Bits that are known to be 0.
        KnownZeros = "known_zeros",
        /// Bits that are known to be 1.
        KnownOnes = "known_ones",
        /// How many high bits are known to be equal.
        SignBits = "sign_bits",
        /// The bits of the root's result that something reads.
        Demanded = "demanded",
        /// The flags of its instruction.
        Flags = "flags",
        /// Whether it is read once.
        HasOneUse = "has_one_use",
        /// Whether it is defined in the root's block.
        InSameBlock = "in_same_block",
        /// Whether the root is in a loop.
        InLoop = "in_loop",
        /// Whether the root is in a loop that is small enough to keep its constants in registers.
        InSmallLoop = "in_small_loop",
        /// Whether its function should be fast rather than small.
        WantsSpeed = "wants_speed",
        /// The bytes that its instruction loads or stores.
        AccessSize = "access_size",
        /// The alignment of that access.
        AccessAlign = "access_align",
        /// Whether that access is neither volatile nor atomic.
        AccessIsPlain = "access_is_plain",
    }
}

/// A node of an expression. Its operands are earlier nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    /// A number.
    Number(i64),
    /// A fact about a slot.
    Ask(Query, u8),
    /// A function of two nodes.
    Binary(Operator, u32, u32),
    /// The second node if the first is not zero, or else the third.
    IfElse(u32, u32, u32),
}

/// The low `bits` of `number` as a signed number. With no bits it is 0.
#[inline]
pub fn sign_extend(number: i128, bits: u32) -> i128 {
    if bits == 0 { 0 } else { number << (128 - bits) >> (128 - bits) }
}

impl Operator {
    /// Computes it.
    #[inline]
    pub fn apply(self, a: i128, b: i128) -> i128 {
        let count = b as u32 & 127;
        let low = || a & !(-1 << count);
        match self {
            Self::Plus => a.wrapping_add(b),
            Self::Minus => a.wrapping_sub(b),
            Self::Times => a.wrapping_mul(b),
            Self::Quotient if b == 0 => 0,
            Self::Quotient => a.wrapping_div(b),
            Self::Remainder if b == 0 => a,
            Self::Remainder => a.wrapping_rem(b),
            Self::BitAnd => a & b,
            Self::BitOr => a | b,
            Self::BitXor => a ^ b,
            Self::ShiftLeft => a << count,
            Self::ShiftRight => a >> count,
            Self::SignExtend => sign_extend(a, count),
            Self::ZeroExtend => low(),
            Self::CountOnes => low().count_ones().into(),
            Self::BitLength => (128 - low().leading_zeros()).into(),
            Self::ReverseBits => (a as u128).reverse_bits().unbounded_shr(128 - count) as i128,
            Self::Equal => (a == b).into(),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
        }
    }
}

/// The value of node `index`. The depth of an expression is limited when its rule is read.
// Half of all nodes are leaves, for which a call costs more than the work.
#[inline(always)]
pub fn evaluate(exprs: &[Expr], index: u32, ask: &impl Fn(Query, u8) -> i128) -> i128 {
    match exprs[index as usize] {
        Expr::Number(number) => number.into(),
        Expr::Ask(query, slot) => ask(query, slot),
        Expr::Binary(operator, a, b) => evaluate_binary(exprs, operator, [a, b], ask),
        Expr::IfElse(test, a, b) => evaluate_choice(exprs, test, [a, b], ask),
    }
}

fn evaluate_binary(
    exprs: &[Expr],
    operator: Operator,
    [a, b]: [u32; 2],
    ask: &impl Fn(Query, u8) -> i128,
) -> i128 {
    operator.apply(evaluate(exprs, a, ask), evaluate(exprs, b, ask))
}

fn evaluate_choice(exprs: &[Expr], test: u32, [a, b]: [u32; 2], ask: &impl Fn(Query, u8) -> i128) -> i128 {
    evaluate(exprs, if evaluate(exprs, test, ask) != 0 { a } else { b }, ask)
}
