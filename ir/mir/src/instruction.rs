//! Instructions and their operands.

use bitflags::bitflags;
use cranelift_entity::packed_option::PackedOption;
use strum::{IntoStaticStr, VariantArray};

use crate::{
    AccessId, AsmId, Block, Helper, Origin, PhysReg, RelocationId, SignatureId, Slot, Spelled, SymbolId,
    Table, VReg,
};

/// An index into [`crate::Target::instructions`]. The generic ones are in [`crate::op`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opcode(pub u16);

impl Opcode {
    /// The number as an index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether it belongs to the target, and not to [`crate::op`].
    #[inline]
    pub const fn is_target(self) -> bool {
        self.index() >= crate::op::COUNT
    }
}

/// An output or input of an instruction, or an argument of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// A virtual register, which may be a constant.
    Reg(VReg),
    /// A virtual register that must be in a given physical register here.
    Fixed(VReg, PhysReg),
    /// A physical register. Before allocation, only one that is not allocatable.
    Phys(PhysReg),
    /// A number that is part of the instruction.
    Imm(i32),
    /// The test of a comparison.
    Predicate(Predicate),
    /// A direct callee, or a thread-local variable.
    Symbol(SymbolId),
    /// A run-time helper as a callee.
    Helper(Helper),
    /// A spill slot.
    Slot(Slot),
    /// The jump table of an indirect branch.
    Table(Table),
    /// A number that the assembler or linker computes.
    Relocation(RelocationId),
    /// Defines this label at the next bundle, for [`crate::Relocation::base`].
    Label(u32),
}

impl Operand {
    /// The virtual register, fixed or not.
    #[inline]
    pub fn vreg(self) -> Option<VReg> {
        match self {
            Self::Reg(value) | Self::Fixed(value, _) => Some(value),
            _ => None,
        }
    }

    /// The virtual register, fixed or not, for changing it.
    #[inline]
    pub fn vreg_mut(&mut self) -> Option<&mut VReg> {
        match self {
            Self::Reg(value) | Self::Fixed(value, _) => Some(value),
            _ => None,
        }
    }

    /// The virtual register of an operand that must be one.
    #[inline]
    #[track_caller]
    pub fn reg(self) -> VReg {
        self.vreg().expect("the operand is a virtual register")
    }

    /// The physical register, if it is [`Operand::Phys`].
    #[inline]
    pub fn phys(self) -> Option<PhysReg> {
        if let Self::Phys(register) = self { Some(register) } else { None }
    }

    /// The number of an operand that must be [`Operand::Imm`].
    #[inline]
    #[track_caller]
    pub fn imm(self) -> i32 {
        if let Self::Imm(number) = self { number } else { panic!("the operand is not an immediate") }
    }

    /// The test of an operand that must be [`Operand::Predicate`].
    #[inline]
    #[track_caller]
    pub fn predicate(self) -> Predicate {
        if let Self::Predicate(test) = self { test } else { panic!("the operand is not a predicate") }
    }
}

impl From<VReg> for Operand {
    #[inline]
    fn from(value: VReg) -> Self {
        Self::Reg(value)
    }
}

impl From<PhysReg> for Operand {
    #[inline]
    fn from(register: PhysReg) -> Self {
        Self::Phys(register)
    }
}

/// A run of operands in a function's pool. A copy of the handle shares them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OperandList {
    pub(crate) start: u32,
    pub(crate) len: u32,
}

impl OperandList {
    /// The number of operands.
    #[inline]
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(crate) fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

bitflags! {
    /// What is known about one instruction beyond its opcode.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        /// Poison on signed overflow.
        #[bitflags(flag_name = "nsw")]
        const NSW = 1 << 0;
        /// Poison on unsigned overflow.
        #[bitflags(flag_name = "nuw")]
        const NUW = 1 << 1;
        /// Poison if a division or right shift loses bits.
        #[bitflags(flag_name = "exact")]
        const EXACT = 1 << 2;
        /// An `or` that is poison if its inputs share a bit.
        #[bitflags(flag_name = "disjoint")]
        const DISJOINT = 1 << 3;
        /// An extension that is poison for a negative input.
        #[bitflags(flag_name = "nneg")]
        const NON_NEGATIVE = 1 << 4;
        /// Is never dropped, repeated or reordered with others like it: a `COPY` of a port, say.
        #[bitflags(flag_name = "sideeffects")]
        const SIDE_EFFECTS = 1 << 5;
        /// A call that does not use the caller's frame.
        #[bitflags(flag_name = "tail")]
        const TAIL = 1 << 6;
        /// A call that must become a jump.
        #[bitflags(flag_name = "musttail")]
        const MUST_TAIL = 1 << 7;
        /// A call such as `setjmp`.
        #[bitflags(flag_name = "returnstwice")]
        const RETURNS_TWICE = 1 << 8;
        /// A call that never comes back.
        #[bitflags(flag_name = "noreturn")]
        const NO_RETURN = 1 << 9;
        /// A call that is rarely made.
        #[bitflags(flag_name = "cold")]
        const COLD = 1 << 10;
        /// A call that writes no memory which the caller can see.
        #[bitflags(flag_name = "nowrite")]
        const NO_WRITE = 1 << 11;
        /// A call that reads no such memory.
        #[bitflags(flag_name = "noread")]
        const NO_READ = 1 << 12;
        /// Shares the bundle of the instruction before it.
        #[bitflags(flag_name = "bundled")]
        const BUNDLED = 1 << 13;
        /// A float operation that is poison if an input or its result is NaN.
        #[bitflags(flag_name = "nnan")]
        const NO_NANS = 1 << 14;
        /// The same for infinities.
        #[bitflags(flag_name = "ninf")]
        const NO_INFINITIES = 1 << 15;
        /// The sign of a zero does not matter.
        #[bitflags(flag_name = "nsz")]
        const NO_SIGNED_ZEROS = 1 << 16;
        /// A division may become a multiplication by the reciprocal.
        #[bitflags(flag_name = "arcp")]
        const RECIPROCAL = 1 << 17;
        /// It may be fused with another that has this flag, and then rounds only once.
        #[bitflags(flag_name = "contract")]
        const CONTRACT = 1 << 18;
        /// A function may be approximated.
        #[bitflags(flag_name = "afn")]
        const APPROXIMATE = 1 << 19;
        /// It may be regrouped as if it were exact.
        #[bitflags(flag_name = "reassoc")]
        const REASSOCIATE = 1 << 20;
    }
}

impl Flags {
    /// The flags that can make a result poison.
    pub const POISON: Self = Self::from_bits_retain(0b1_1111).union(Self::NO_NANS).union(Self::NO_INFINITIES);
    /// The fast-math flags.
    pub const FAST_MATH: Self = Self::from_bits_retain(0b111_1111 << 14);
}

/// One instruction. Its operands are reached through its [`crate::Function`].
#[derive(Clone, Copy, Debug)]
pub struct InstData {
    /// What it does.
    pub opcode: Opcode,
    /// What else is known.
    pub flags: Flags,
    /// Where it came from; see [`crate::Function::origin_of`].
    pub origin: PackedOption<Origin>,
    pub(crate) def_count: u32,
    pub(crate) operands: OperandList,
    pub(crate) block: PackedOption<Block>,
    /// An access, signature or piece of assembly, as the opcode implies.
    pub(crate) attachment: u32,
}

const _: () = assert!(size_of::<InstData>() == 32 && size_of::<Operand>() == 8);

pub(crate) const NO_ATTACHMENT: u32 = u32::MAX;

impl InstData {
    #[inline]
    pub(crate) fn defs(&self) -> OperandList {
        OperandList { start: self.operands.start, len: self.def_count }
    }

    #[inline]
    pub(crate) fn uses(&self) -> OperandList {
        OperandList { start: self.operands.start + self.def_count, len: self.operands.len - self.def_count }
    }

    /// The signature of a `G_CALL`.
    #[inline]
    pub fn signature(&self) -> Option<SignatureId> {
        self.attached(self.opcode == crate::op::G_CALL).map(SignatureId::from_u32)
    }

    /// The text and constraints of inline assembly.
    #[inline]
    pub fn asm(&self) -> Option<AsmId> {
        self.attached(self.is_asm()).map(AsmId::from_u32)
    }

    /// The memory that a load or store touches.
    #[inline]
    pub fn access(&self) -> Option<AccessId> {
        self.attached(self.opcode != crate::op::G_CALL && !self.is_asm()).map(AccessId::from_u32)
    }

    /// Gives a `G_CALL` its signature.
    pub fn set_signature(&mut self, signature: SignatureId) {
        self.attachment = signature.as_u32();
    }

    /// Gives inline assembly its text.
    pub fn set_asm(&mut self, asm: AsmId) {
        self.attachment = asm.as_u32();
    }

    /// Says what a load or store touches. Instructions may share one description.
    #[inline]
    pub fn set_access(&mut self, access: Option<AccessId>) {
        self.attachment = access.map_or(NO_ATTACHMENT, AccessId::as_u32);
    }

    #[inline]
    fn is_asm(&self) -> bool {
        matches!(self.opcode, crate::op::INLINE_ASM | crate::op::INLINE_ASM_BR)
    }

    #[inline]
    fn attached(&self, applies: bool) -> Option<u32> {
        (applies && self.attachment != NO_ATTACHMENT).then_some(self.attachment)
    }
}

/// The test of `G_ICMP` or `G_FCMP`. An `Fo` test fails on NaN, and an `Fu` test holds.
#[allow(missing_docs, reason = "the spellings are LLVM's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Predicate {
    Eq,
    Ne,
    Ult,
    Uge,
    Ugt,
    Ule,
    Slt,
    Sge,
    Sgt,
    Sle,
    Foeq,
    Fune,
    Fone,
    Fueq,
    Folt,
    Fuge,
    Fogt,
    Fule,
    Fole,
    Fugt,
    Foge,
    Fult,
    Ford,
    Funo,
}

impl Predicate {
    /// The test that holds exactly when this one fails.
    #[inline]
    #[must_use]
    pub fn inverse(self) -> Self {
        // Opposites are declared in pairs.
        Self::ALL[self as usize ^ 1]
    }

    /// The same test with its operands exchanged.
    #[inline]
    #[must_use]
    pub fn swapped(self) -> Self {
        use Predicate::*;
        match self {
            Eq | Ne | Foeq | Fune | Fone | Fueq | Ford | Funo => self,
            // After those come groups of four, in which a test and its mirror image are two apart.
            _ => Self::ALL[((self as usize - 2) ^ 2) + 2],
        }
    }

    /// Whether it orders signed integers.
    #[inline]
    pub fn is_signed(self) -> bool {
        matches!(self, Self::Slt | Self::Sge | Self::Sgt | Self::Sle)
    }

    /// Whether it belongs to `G_FCMP`.
    #[inline]
    pub fn is_float(self) -> bool {
        self >= Self::Foeq
    }

    /// Tests two integers that are sign-extended from one width, which keeps their unsigned order too.
    #[inline]
    pub fn holds(self, a: i64, b: i64) -> bool {
        debug_assert!(!self.is_float());
        let order = if self.is_signed() { a.cmp(&b) } else { (a as u64).cmp(&(b as u64)) };
        match self {
            Self::Eq => order.is_eq(),
            Self::Ult | Self::Slt => order.is_lt(),
            Self::Ule | Self::Sle => order.is_le(),
            Self::Ugt | Self::Sgt => order.is_gt(),
            Self::Uge | Self::Sge => order.is_ge(),
            _ => order.is_ne(),
        }
    }
}
