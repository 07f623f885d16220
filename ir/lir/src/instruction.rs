//! Instructions and their operands.

use std::ops::Range;

use cranelift_entity::entity_impl;

use crate::Type;
use crate::keywords::{flags, keywords};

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

keywords! {
    /// What an instruction does. Operands are in the order of the text form, except that a `phi`
    /// has each value before its label, and that a `callbr` or an `invoke` has its labels after its
    /// arguments. Those of a `landingpad` are its [clauses](crate::Function::clauses).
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
        LandingPad "landingpad"
        Ret "ret" Br "br" Switch "switch" IndirectBr "indirectbr" CallBr "callbr" Unreachable "unreachable"
        Invoke "invoke" Resume "resume"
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

impl Ordering {
    /// The one ordering that serves a `cmpxchg` both on success and on failure.
    pub fn with_failure(self, failure: Self) -> Self {
        match (self, failure) {
            (Self::Release, Self::Acquire) => Self::AcquireRelease,
            _ if self as u8 >= failure as u8 => self,
            _ => failure,
        }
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

flags! {
    /// The words after an opcode.
    Flags: u16 {
        IN_BOUNDS 0 "inbounds" NO_UNSIGNED_WRAP 1 "nuw" NO_SIGNED_WRAP 2 "nsw" EXACT 3 "exact"
        DISJOINT 4 "disjoint" NON_NEGATIVE 5 "nneg" SAME_SIGN 6 "samesign" VOLATILE 7 "volatile"
        REASSOCIATE 8 "reassoc" NO_NANS 9 "nnan" NO_INFINITIES 10 "ninf" NO_SIGNED_ZEROS 11 "nsz"
        RECIPROCAL 12 "arcp" CONTRACT 13 "contract" APPROXIMATE 14 "afn" CLEANUP 15 "cleanup"
    }
}

impl Flags {
    /// `fast`: all the fast-math flags.
    pub const FAST: Self = Self::from_bits_retain(0x7f * Self::REASSOCIATE.bits());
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

impl Instruction {
    /// An instruction with no operands and no result yet.
    #[inline]
    pub fn new(opcode: Opcode, position: u32) -> Self {
        Self {
            opcode,
            flags: Flags::empty(),
            ty: Type::VOID,
            result: None,
            operands: List::default(),
            detail: Detail::None,
            attachments: List::default(),
            position,
        }
    }
}
