//! Instructions and their operands.

use std::ops::Range;

use cranelift_entity::entity_impl;

use crate::Type;

/// An argument or the result of an instruction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Local(u32);
entity_impl!(Local, "%v");

/// A constant in a [`Pool`](crate::Pool).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Constant(u32);
entity_impl!(Constant, "constant");

/// A basic block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block(u32);
entity_impl!(Block, "%b");

/// An operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// An argument or a result.
    Local(Local),
    /// A constant.
    Constant(Constant),
    /// A label.
    Block(Block),
}

impl Value {
    /// The block, if this is a label.
    #[inline]
    pub fn block(self) -> Option<Block> {
        match self {
            Self::Block(block) => Some(block),
            _ => None,
        }
    }
}

/// A run of entries in one of the flat tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct List {
    start: u32,
    end: u32,
}

impl List {
    /// The entries from `start` up to `end`.
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// The indices of the entries.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Defines an enum whose variants are keywords of the text form.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $text:literal)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] $variant,)*
        }

        impl $name {
            /// Every keyword of this kind.
            pub const KEYWORDS: &[&str] = &[$($text),*];

            /// The variant that is written as `word`.
            #[inline]
            pub fn from_keyword(word: &str) -> Option<Self> {
                // Byte patterns compile to a decision tree, where strings would be tried in turn.
                #[allow(non_upper_case_globals)]
                mod bytes {
                    $(pub const $variant: &[u8] = $text.as_bytes();)*
                }
                match word.as_bytes() {
                    $(bytes::$variant => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// How this is written.
            pub fn keyword(self) -> &'static str {
                Self::KEYWORDS[self as usize]
            }
        }
    };
}
pub(crate) use keywords;

keywords! {
    /// What an instruction does. Operands are in the order of the text form, except that a `phi`
    /// has each value before its label, and that a `callbr` has its labels after its arguments.
    Opcode {
        Add "add" Sub "sub" Mul "mul" UDiv "udiv" SDiv "sdiv" URem "urem" SRem "srem"
        Shl "shl" LShr "lshr" AShr "ashr" And "and" Or "or" Xor "xor"
        FAdd "fadd" FSub "fsub" FMul "fmul" FDiv "fdiv" FRem "frem" FNeg "fneg"
        Trunc "trunc" ZExt "zext" SExt "sext" FpTrunc "fptrunc" FpExt "fpext"
        FpToUi "fptoui" FpToSi "fptosi" UiToFp "uitofp" SiToFp "sitofp"
        PtrToInt "ptrtoint" PtrToAddr "ptrtoaddr" IntToPtr "inttoptr" Bitcast "bitcast"
        ICmp "icmp" FCmp "fcmp" Select "select" Freeze "freeze" Phi "phi"
        ExtractElement "extractelement" InsertElement "insertelement" ShuffleVector "shufflevector"
        ExtractValue "extractvalue" InsertValue "insertvalue"
        Alloca "alloca" Load "load" Store "store" GetElementPtr "getelementptr"
        Fence "fence" CmpXchg "cmpxchg" AtomicRmw "atomicrmw" VaArg "va_arg" Call "call"
        Ret "ret" Br "br" Switch "switch" IndirectBr "indirectbr" CallBr "callbr" Unreachable "unreachable"
    }
}

impl Opcode {
    /// Whether this is integer arithmetic on two operands.
    #[inline]
    pub fn is_integer_binary(self) -> bool {
        self as u8 <= Self::Xor as u8
    }

    /// Whether this is float arithmetic on two operands.
    #[inline]
    pub fn is_float_binary(self) -> bool {
        (Self::FAdd as u8..=Self::FRem as u8).contains(&(self as u8))
    }

    /// Whether this converts one operand `to` a type.
    #[inline]
    pub fn is_cast(self) -> bool {
        (Self::Trunc as u8..=Self::Bitcast as u8).contains(&(self as u8))
    }

    /// Whether this ends a block.
    #[inline]
    pub fn is_terminator(self) -> bool {
        self as u8 >= Self::Ret as u8
    }
}

keywords! {
    /// The relation that `icmp` tests.
    IntPredicate { Eq "eq" Ne "ne" Ugt "ugt" Uge "uge" Ult "ult" Ule "ule" Sgt "sgt" Sge "sge" Slt "slt" Sle "sle" }
}

keywords! {
    /// The relation that `fcmp` tests. As a number, its bits accept equal, greater, less and unordered.
    FloatPredicate {
        False "false" Oeq "oeq" Ogt "ogt" Oge "oge" Olt "olt" Ole "ole" One "one" Ord "ord"
        Uno "uno" Ueq "ueq" Ugt "ugt" Uge "uge" Ult "ult" Ule "ule" Une "une" True "true"
    }
}

keywords! {
    /// How an atomic operation is ordered against others.
    Ordering {
        Unordered "unordered" Monotonic "monotonic" Acquire "acquire" Release "release"
        AcquireRelease "acq_rel" SequentiallyConsistent "seq_cst"
    }
}

keywords! {
    /// How `atomicrmw` makes the new value.
    Update {
        Exchange "xchg" Add "add" Sub "sub" And "and" Nand "nand" Or "or" Xor "xor"
        Max "max" Min "min" UMax "umax" UMin "umin" FAdd "fadd" FSub "fsub" FMax "fmax" FMin "fmin"
        FMaximum "fmaximum" FMinimum "fminimum" IncrementWrap "uinc_wrap" DecrementWrap "udec_wrap"
        SubIfFits "usub_cond" SubSaturating "usub_sat"
    }
}

/// Defines a set of one-bit properties, each with its keyword.
macro_rules! flags {
    ($(#[$doc:meta])* $name:ident { $($flag:ident $bit:literal $text:literal)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $name(u16);

        impl $name {
            $(#[doc = concat!("`", $text, "`")] pub const $flag: Self = Self(1 << $bit);)*

            /// The flag that is written as `word`.
            #[inline]
            pub fn from_keyword(word: &str) -> Option<Self> {
                match word {
                    $($text => Some(Self::$flag),)*
                    _ => None,
                }
            }

            /// Whether any flag of `other` is set.
            #[inline]
            pub fn has(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        /// Each keyword, after a space.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $(if self.has(Self::$flag) {
                    f.write_str(concat!(" ", $text))?;
                })*
                Ok(())
            }
        }
    };
}
pub(crate) use flags;

flags! {
    /// The words after an opcode. Fast-math flags are dropped, which is always correct.
    Flags {
        IN_BOUNDS 0 "inbounds" NO_UNSIGNED_WRAP 1 "nuw" NO_SIGNED_WRAP 2 "nsw" EXACT 3 "exact"
        DISJOINT 4 "disjoint" NON_NEGATIVE 5 "nneg" SAME_SIGN 6 "samesign" VOLATILE 7 "volatile"
    }
}

/// How an instruction touches memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// The logarithm of the alignment in bytes.
    pub align_log2: u8,
    /// `None` unless the access is atomic.
    pub ordering: Option<Ordering>,
    /// Whether the ordering holds only against signal handlers of the same thread.
    pub single_thread: bool,
    /// The operation of an `atomicrmw`.
    pub update: Option<Update>,
}

/// What an instruction has beside its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Nothing.
    None,
    /// For `icmp`.
    Int(IntPredicate),
    /// For `fcmp`.
    Float(FloatPredicate),
    /// For loads, stores, atomics and fences.
    Access(Access),
    /// For `getelementptr`: the type that the first index steps over.
    Element(Type),
    /// For `alloca`: the type, and the logarithm of its alignment. The operand is the count.
    Object(Type, u8),
    /// For calls: an index into [`Function::calls`](crate::Function::calls).
    Call(u32),
}

/// An instruction, or a constant expression.
#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    /// What it does.
    pub opcode: Opcode,
    /// Its promises, and whether it is volatile.
    pub flags: Flags,
    /// The type of its result.
    pub ty: Type,
    /// Its result, unless that is void or this is a constant expression.
    pub result: Option<Local>,
    /// Its operands, in the [`Pool`](crate::Pool). Aggregate indices are `i32` constants.
    pub operands: List,
    /// What else it has.
    pub detail: Detail,
    /// Its entries in [`Function::attachments`](crate::Function::attachments).
    pub attachments: List,
    /// The offset of its opcode in the source.
    pub position: u32,
}
