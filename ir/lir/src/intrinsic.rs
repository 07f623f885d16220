//! The target-independent intrinsics, by name and signature.

use crate::{Compound, Type, Types};

/// Defines [`Intrinsic`]. A signature has a letter for the result, then one for each parameter:
///
/// | letter | type |
/// |---|---|
/// | `I`, `F` | one integer type and one float type, scalar or vector, the same wherever they occur |
/// | `e` | the element of that vector |
/// | `j`, `c` | integers or `i1`s, as many as that type has lanes |
/// | `O`, `P`, `X` | `{ I, c }`, `{ F, F }`, `{ F, j }` |
/// | `i`, `p`, `m`, `v` | any scalar integer, a pointer, metadata, void |
/// | `s` | any scalar or vector |
/// | `k` | an integer that must be a constant |
/// | `*` | anything, from here on |
macro_rules! intrinsics {
    ($($variant:ident $name:literal $signature:literal)*) => {
        /// A function whose name starts with `llvm.` and that means the same on every target.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Intrinsic {
            $(#[doc = concat!("`llvm.", $name, "`")] $variant,)*
        }

        const TABLE: &[(Intrinsic, &str, &str)] = &[$((Intrinsic::$variant, $name, $signature)),*];
    };
}

intrinsics! {
    Abs "abs" "IIk"  SMax "smax" "III"  SMin "smin" "III"  UMax "umax" "III"  UMin "umin" "III"
    SCmp "scmp" "jII"  UCmp "ucmp" "jII"
    ByteSwap "bswap" "II"  BitReverse "bitreverse" "II"  Popcount "ctpop" "II"
    LeadingZeros "ctlz" "IIk"  TrailingZeros "cttz" "IIk"  FunnelLeft "fshl" "IIII"  FunnelRight "fshr" "IIII"
    SAddOverflow "sadd.with.overflow" "OII"  UAddOverflow "uadd.with.overflow" "OII"
    SSubOverflow "ssub.with.overflow" "OII"  USubOverflow "usub.with.overflow" "OII"
    SMulOverflow "smul.with.overflow" "OII"  UMulOverflow "umul.with.overflow" "OII"
    SAddSat "sadd.sat" "III"  UAddSat "uadd.sat" "III"  SSubSat "ssub.sat" "III"  USubSat "usub.sat" "III"
    SShlSat "sshl.sat" "III"  UShlSat "ushl.sat" "III"

    FAbs "fabs" "FF"  CopySign "copysign" "FFF"  Sqrt "sqrt" "FF"  Fma "fma" "FFFF"  FMulAdd "fmuladd" "FFFF"
    Floor "floor" "FF"  Ceil "ceil" "FF"  Trunc "trunc" "FF"  Rint "rint" "FF"  NearbyInt "nearbyint" "FF"
    Round "round" "FF"  RoundEven "roundeven" "FF"  Canonicalize "canonicalize" "FF"
    MinNum "minnum" "FFF"  MaxNum "maxnum" "FFF"  Minimum "minimum" "FFF"  Maximum "maximum" "FFF"
    MinimumNum "minimumnum" "FFF"  MaximumNum "maximumnum" "FFF"
    Sin "sin" "FF"  Cos "cos" "FF"  Tan "tan" "FF"  Asin "asin" "FF"  Acos "acos" "FF"  Atan "atan" "FF"
    Atan2 "atan2" "FFF"  Sinh "sinh" "FF"  Cosh "cosh" "FF"  Tanh "tanh" "FF"  SinCos "sincos" "PF"
    Exp "exp" "FF"  Exp2 "exp2" "FF"  Exp10 "exp10" "FF"  Log "log" "FF"  Log2 "log2" "FF"  Log10 "log10" "FF"
    Pow "pow" "FFF"  PowInteger "powi" "FFi"  Ldexp "ldexp" "FFj"  Frexp "frexp" "XF"  Modf "modf" "PF"
    LRound "lround" "jF"  LLRound "llround" "jF"  LRint "lrint" "jF"  LLRint "llrint" "jF"
    FpToSiSat "fptosi.sat" "jF"  FpToUiSat "fptoui.sat" "jF"  IsFpClass "is.fpclass" "cFk"
    FromHalf "convert.from.fp16" "Fi"  ToHalf "convert.to.fp16" "iF"
    GetRounding "get.rounding" "i"  FltRounds "flt.rounds" "i"  ArithmeticFence "arithmetic.fence" "FF"

    ReduceAdd "vector.reduce.add" "eI"  ReduceMul "vector.reduce.mul" "eI"  ReduceAnd "vector.reduce.and" "eI"
    ReduceOr "vector.reduce.or" "eI"  ReduceXor "vector.reduce.xor" "eI"
    ReduceSMax "vector.reduce.smax" "eI"  ReduceSMin "vector.reduce.smin" "eI"
    ReduceUMax "vector.reduce.umax" "eI"  ReduceUMin "vector.reduce.umin" "eI"
    ReduceFAdd "vector.reduce.fadd" "eeF"  ReduceFMul "vector.reduce.fmul" "eeF"
    ReduceFMax "vector.reduce.fmax" "eF"  ReduceFMin "vector.reduce.fmin" "eF"
    ReduceFMaximum "vector.reduce.fmaximum" "eF"  ReduceFMinimum "vector.reduce.fminimum" "eF"
    TrailingZeroLanes "experimental.cttz.elts" "iIk"  LastActiveLane "experimental.vector.extract.last.active" "s*"
    ActiveLaneMask "get.active.lane.mask" "Iii"  StepVector "stepvector" "I"  OldStepVector "experimental.stepvector" "I"
    Reverse "vector.reverse" "s*"  OldReverse "experimental.vector.reverse" "s*"
    PartialSum "vector.partial.reduce.add" "II*"  OldPartialSum "experimental.vector.partial.reduce.add" "II*"

    Memcpy "memcpy" "vppik"  MemcpyInline "memcpy.inline" "vppik"  Memmove "memmove" "vppik"
    Memset "memset" "vpiik"  MemsetInline "memset.inline" "vpiik"
    Prefetch "prefetch" "vpkkk"  ClearCache "clear_cache" "vpp"  PointerMask "ptrmask" "ppi"
    ThreadLocalAddress "threadlocal.address" "pp"  ThreadPointer "thread.pointer" "p"
    LoadRelative "load.relative" "ppi"  ObjectSize "objectsize" "ipk*"  IsConstant "is.constant" "i*"

    StackSave "stacksave" "p"  StackRestore "stackrestore" "vp"
    ReturnAddress "returnaddress" "pk"  FrameAddress "frameaddress" "pk"  CallFrameAddress "eh.dwarf.cfa" "pi"
    UnwindInit "eh.unwind.init" "v"  TypeSelector "eh.typeid.for" "ip"
    VaStart "va_start" "vp"  VaEnd "va_end" "vp"  VaCopy "va_copy" "vpp"
    ReadRegister "read_register" "im"  ReadVolatileRegister "read_volatile_register" "im"
    WriteRegister "write_register" "vmi"  ReadCycleCounter "readcyclecounter" "i"
    Trap "trap" "v"  DebugTrap "debugtrap" "v"  SanitizerTrap "ubsantrap" "vi"

    Expect "expect" "III"  ExpectWithProbability "expect.with.probability" "III*"  Annotation "annotation" "II*"
    PointerAnnotation "ptr.annotation" "pp*"  Launder "launder.invariant.group" "pp"
    Strip "strip.invariant.group" "pp"  InvariantStart "invariant.start" "p*"  InvariantEnd "invariant.end" "v*"
    LifetimeStart "lifetime.start" "v*"  LifetimeEnd "lifetime.end" "v*"  Assume "assume" "v*"
    ScopeDeclaration "experimental.noalias.scope.decl" "vm"  Debug "dbg" "v*"  VariableAnnotation "var.annotation" "v*"
    DoNothing "donothing" "v"  SideEffect "sideeffect" "v"  FakeUse "fake.use" "v*"  PseudoProbe "pseudoprobe" "v*"
}

impl Intrinsic {
    /// The intrinsic that a function of this name is, whatever type suffixes follow.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.strip_prefix("llvm.")?;
        // A suffix names a type, and so has a digit. A word without one makes another intrinsic.
        let is_suffix = |part: &str| part.bytes().any(|byte| byte.is_ascii_digit());
        let fits = |&&(intrinsic, stem, _): &&(Self, &str, &str)| match name.strip_prefix(stem) {
            Some("") => true,
            Some(rest) => rest.strip_prefix('.').is_some_and(|rest| {
                intrinsic == Self::Debug || rest.split('.').next().is_some_and(is_suffix)
            }),
            None => false,
        };
        TABLE.iter().find(fits).map(|entry| entry.0)
    }

    /// Its name, without `llvm.` and suffixes.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// Whether the argument at `index` must be a constant.
    pub(crate) fn needs_constant(self, index: usize) -> bool {
        TABLE[self as usize].2.as_bytes().get(index + 1) == Some(&b'k')
    }

    /// Whether a call can have these types: the result's, then those of the arguments.
    pub(crate) fn accepts(self, types: &Types, actual: impl Iterator<Item = Type> + Clone) -> bool {
        let signature = TABLE[self as usize].2;
        let letters = signature.trim_end_matches('*');
        let count = actual.clone().count();
        if count < letters.len() || count > letters.len() && letters == signature {
            return false;
        }
        let slots = letters.bytes().zip(actual);
        let main = slots.clone().find(|slot| matches!(slot.0, b'I' | b'F')).map_or(Type::VOID, |slot| slot.1);
        let per_lane = |ty| types.lanes(ty) == types.lanes(main) && types.lane_type(ty).is_integer();
        let is_condition = |ty| per_lane(ty) && types.lane_type(ty) == Type::BOOL;
        let second_of_pair = |ty| match types.compound(ty) {
            Some(Compound::Struct { fields, .. }) if fields.len() == 2 && fields[0] == main => fields[1],
            _ => Type::VOID,
        };
        let element = types.lane_type(main);
        let width_fits = match self {
            Self::ByteSwap => element.number_bits().is_multiple_of(16),
            Self::SCmp | Self::UCmp => {
                slots.clone().take(1).all(|slot| types.lane_type(slot.1) != Type::BOOL)
            }
            Self::Memset | Self::MemsetInline => slots.clone().nth(2).is_some_and(|slot| slot.1 == Type::I8),
            Self::FromHalf | Self::ToHalf => {
                slots.clone().all(|slot| slot.0 != b'i' || slot.1.number_bits() == 16)
            }
            _ => true,
        };
        width_fits && { slots }.all(|(letter, ty)| match letter {
            b'I' => ty == main && element.is_integer(),
            b'F' => ty == main && element.is_float(),
            b'e' => ty == element && ty != main,
            b'j' => per_lane(ty),
            b'c' => is_condition(ty),
            b'O' => is_condition(second_of_pair(ty)),
            b'P' => second_of_pair(ty) == main,
            b'X' => per_lane(second_of_pair(ty)),
            b'i' | b'k' => ty.is_integer(),
            b's' => types.lane_bits(ty) > 0,
            b'p' => ty == Type::POINTER,
            b'm' => ty == Type::METADATA,
            _ => ty == Type::VOID,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn type_suffixes_are_ignored_and_words_are_not() {
        assert_eq!(Intrinsic::from_name("llvm.memcpy.p0i8.p0i8.i32"), Some(Intrinsic::Memcpy));
        assert_eq!(Intrinsic::from_name("llvm.memcpy.inline.p0.p0.i32"), Some(Intrinsic::MemcpyInline));
        assert_eq!(Intrinsic::from_name("llvm.exp2.f32"), Some(Intrinsic::Exp2));
        assert_eq!(Intrinsic::from_name("llvm.memcpy.element.unordered.atomic.p0.p0.i32"), None);
    }
}
