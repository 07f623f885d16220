// How each generic operation becomes ones that TILE64 has.

include "Legalize.td"

//===--- Packed bytes and halves -----------------------------------------===//

defvar Bytes = [byte_vector];
defvar Halves = [half_vector];

def PackedBoth : LegalizeRules<[G_ADD, G_SUB, G_ICMP, G_SELECT, G_USAD], [Packed<Bytes # Halves>]>;
def PackedBytes : LegalizeRules<[G_UMIN, G_UMAX, G_UAVGCEIL, G_UABD], [Packed<Bytes>]>;
def PackedHalves : LegalizeRules<[G_SMIN, G_SMAX, G_SAVGCEIL, G_SABD, G_SSAD, G_MUL], [Packed<Halves>]>;

// One count serves all lanes.
def PackedShifts : LegalizeRules<[G_SHL, G_LSHR, G_ASHR], [If<[splat], Packed<Bytes # Halves>>]>;

def SaturatingBytes : LegalizeRules<[G_UADDSAT, G_USUBSAT], [With<FeatureTilePro, Packed<Bytes>>]>;
def SaturatingSigned : LegalizeRules<[G_SADDSAT, G_SSUBSAT], [
  With<FeatureTilePro, Packed<Halves>>, With<FeatureTilePro, Legal<s32>>
]>;

def BitwiseVectors : LegalizeRules<[G_AND, G_OR, G_XOR, G_SELECT, G_FREEZE], [AsScalar<Vectors>]>;

def Distances : LegalizeRules<[G_USAD, G_SSAD], [Lower<AnyType>]>;

//===--- Integers ---------------------------------------------------------===//

def Basic : LegalizeRules<[G_AND, G_OR, G_XOR, G_SELECT, G_FREEZE], [
  Legal<s32>, Widen<Partial>, Narrow<Multiword>
]>;

def Arithmetic : LegalizeRules<[G_ADD, G_SUB, G_MUL, G_SHL, G_LSHR, G_ASHR, G_ICMP,
                                G_CTLZ, G_CTTZ, G_CTPOP, G_BSWAP, G_BITREVERSE], [
  Legal<s32>, Widen<Partial>, Narrow<Multiword>, Scalarize<Vectors>
]>;

def Extremes : LegalizeRules<[G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_ABS], [
  Legal<s32>, Widen<Short>, Lower<Scalars>, Scalarize<Vectors>
]>;

// The multiplier takes 16-bit halves, and both words of a product come from the same four steps.
def HighProduct : LegalizeRules<[G_UMULH, G_SMULH], [
  If<[with_low_half], Custom<s32, "full_product">>,
  Legal<s32>, Lower<Scalars>, Scalarize<Vectors>
]>;

def Rotate : LegalizeRules<[G_ROTL], [Legal<s32>]>;

def Derived : LegalizeRules<[G_ROTL, G_ROTR, G_FSHL, G_FSHR, G_UAVGCEIL, G_SAVGCEIL, G_UABD, G_SABD,
                             G_UADDO, G_SADDO, G_USUBO, G_SSUBO, G_UMULO, G_SMULO,
                             G_UADDSAT, G_SADDSAT, G_USUBSAT, G_SSUBSAT, G_USHLSAT, G_SSHLSAT], [
  Lower<Scalars>, Scalarize<Vectors>
]>;

// The core has no divider, and the helpers take a step for each bit. They stop at 64 bits.
class Divide<GenericInstruction opcode, string stem> : LegalizeRules<[opcode], [
  If<[one_word], Narrow<Multiword>>,
  If<[power_of_two], Lower<s32 # s64>>,
  If<[constant], ForSpeed<Lower<s32 # s64>>>,
  Libcall<s32, "__" # stem # "si3">,
  Libcall<s64, "__" # stem # "di3">,
  Widen<Partial>, Lower<[huge]>, Scalarize<Vectors>
]>;
def : Divide<G_UDIV, "udiv">;
def : Divide<G_SDIV, "div">;
def : Divide<G_UREM, "umod">;
def : Divide<G_SREM, "mod">;

//===--- Moving bits ------------------------------------------------------===//

def SignInWord : LegalizeRules<[G_SEXT_INREG], [If<s8 # s16, Legal<s32>>]>;

def Hints : LegalizeRules<[G_ASSERT_ZEXT, G_ASSERT_SEXT, G_BRCOND, G_PREFETCH], [Legal<s32>, Repack<AnyType>]>;

def Resize : LegalizeRules<[G_TRUNC, G_ZEXT, G_SEXT, G_ANYEXT, G_SEXT_INREG], [Repack<Scalars>, Scalarize<Vectors>]>;

def Regroup : LegalizeRules<[G_BITCAST, G_MERGE_VALUES, G_UNMERGE_VALUES, G_EXTRACT, G_INSERT, G_BUILD_VECTOR,
                             G_EXTRACT_VECTOR_ELT, G_INSERT_VECTOR_ELT, G_SHUFFLE_VECTOR], [Repack<AnyType>]>;

//===--- Floats, which the core knows nothing of --------------------------===//

defvar Floats = s16 # s32 # s64;
defvar NoSuchFloat = Unsupported<Scalars, "a float has 16, 32 or 64 bits">;

// Halves have no helpers. The wider type has enough bits that rounding twice does no harm.
class FloatHelpers<GenericInstruction opcode, string single, string double, int forHalf = 32>
    : LegalizeRules<[opcode], [
  Libcall<s32, single>, Libcall<s64, double>, Widen<s16, forHalf>, Scalarize<Vectors>, NoSuchFloat
]>;
def : FloatHelpers<G_FADD, "__addsf3", "__adddf3">;
def : FloatHelpers<G_FSUB, "__subsf3", "__subdf3">;
def : FloatHelpers<G_FMUL, "__mulsf3", "__muldf3">;
def : FloatHelpers<G_FDIV, "__divsf3", "__divdf3">;
def : FloatHelpers<G_FREM, "fmodf", "fmod">;
def : FloatHelpers<G_FSQRT, "sqrtf", "sqrt">;
def : FloatHelpers<G_FMA, "fmaf", "fma", 64>;

// A comparison takes fewer cycles inline than the call alone would.
def FloatBits : LegalizeRules<[G_FNEG, G_FABS, G_FCOPYSIGN, G_FCANONICALIZE, G_FCMP, G_IS_FPCLASS,
                               G_FMINNUM, G_FMAXNUM, G_FMINIMUM, G_FMAXIMUM], [
  Lower<Floats>, Scalarize<Vectors>, NoSuchFloat
]>;

def FloatExtend : LegalizeRules<[G_FPEXT], [
  If<s32, Libcall<s64, "__extendsfdf2">>, If<s16, Lower<s32>>, If<s16, WidenSource<s64>>,
  Scalarize<Vectors>, NoSuchFloat
]>;

def FloatTruncate : LegalizeRules<[G_FPTRUNC], [
  If<s64, Libcall<s32, "__truncdfsf2">>, If<s32 # s64, Lower<s16>>, Scalarize<Vectors>, NoSuchFloat
]>;

class FloatToInteger<GenericInstruction opcode, string stem> : LegalizeRules<[opcode], [
  If<s16, WidenSource<Scalars>>,
  If<s32, Libcall<s32, stem # "sfsi">>, If<s64, Libcall<s32, stem # "dfsi">>,
  If<s32, Libcall<s64, stem # "sfdi">>, If<s64, Libcall<s64, stem # "dfdi">>,
  If<Floats, Lower<[huge]>>, Widen<Partial>, Scalarize<Vectors>, NoSuchFloat
]>;
def : FloatToInteger<G_FPTOSI, "__fix">;
def : FloatToInteger<G_FPTOUI, "__fixuns">;

def SaturatingConversion : LegalizeRules<[G_FPTOSI_SAT, G_FPTOUI_SAT], [
  If<Floats, Lower<Scalars>>, Scalarize<Vectors>, NoSuchFloat
]>;

// An integer that a float cannot hold exactly is too large for a half anyway.
class IntegerToFloat<GenericInstruction opcode, string stem> : LegalizeRules<[opcode], [
  If<s32, Libcall<s32, stem # "sisf">>, If<s32, Libcall<s64, stem # "sidf">>,
  If<s64, Libcall<s32, stem # "disf">>, If<s64, Libcall<s64, stem # "didf">>,
  If<Partial, WidenSource<s32 # s64>>, If<[huge], Lower<s32 # s64>>,
  Widen<s16>, Scalarize<Vectors>, NoSuchFloat
]>;
def : IntegerToFloat<G_SITOFP, "__float">;
def : IntegerToFloat<G_UITOFP, "__floatun">;

//===--- Memory -----------------------------------------------------------===//

// The kernel's atomics lock, load, store and unlock, and a plain store in between would be lost.
def AtomicStore : LegalizeRules<[G_STORE], [If<[atomic], Lower<s8 # s16 # s32>>]>;

// A misaligned access traps. Two words are atomic only through the kernel.
def NaturalAccess : LegalizeRules<[G_LOAD, G_ZEXTLOAD, G_SEXTLOAD, G_STORE], [
  If<[aligned], Legal<s8 # s16 # s32>>,
  If<[atomic], Lower<s64>>,
  If<[atomic], Unsupported<AnyType, "an atomic access has 1, 2, 4 or 8 bytes">>
]>;

def MisalignedLoad : LegalizeRules<[G_LOAD], [
  If<[misaligned], With<FeatureTilePro, Custom<s32 # Multiword, "load_misaligned">>>
]>;

def OtherAccess : LegalizeRules<[G_LOAD, G_ZEXTLOAD, G_SEXTLOAD, G_STORE], [Narrow<AnyType>]>;

def : LegalizeRules<[G_MEMCPY], [Libcall<AnyType, "memcpy">]>;
def : LegalizeRules<[G_MEMMOVE], [Libcall<AnyType, "memmove">]>;
def : LegalizeRules<[G_MEMSET], [Libcall<AnyType, "memset">]>;

// libgcc's helpers for part of a word report success when only a neighbouring byte got in the way.
def ExchangeWithinWord : LegalizeRules<[G_ATOMIC_CMPXCHG], [Lower<s8 # s16>]>;

// `tns` is the only atomic instruction, so the helpers ask the kernel.
class Atomic<GenericInstruction opcode, string stem, list<Action> withinWord = [
  Libcall<s8, "__sync_" # stem # "_1">, Libcall<s16, "__sync_" # stem # "_2">
]> : LegalizeRules<[opcode], withinWord # [
  Libcall<s32, "__sync_" # stem # "_4">, Libcall<s64, "__sync_" # stem # "_8">,
  Unsupported<AnyType, "an atomic access has 1, 2, 4 or 8 bytes">
]>;
def : Atomic<G_ATOMIC_CMPXCHG, "val_compare_and_swap", []>;
def : Atomic<G_ATOMICRMW_XCHG, "lock_test_and_set">;
foreach name = ["ADD", "SUB", "AND", "NAND", "OR", "XOR"] in
  def : Atomic<!cast<GenericInstruction>("G_ATOMICRMW_" # name), "fetch_and_" # !tolower(name)>;

//===--- The work of earlier passes ---------------------------------------===//

def Switch : LegalizeRules<[G_SWITCH], [Unsupported<AnyType, "`lower-switch` must run first">]>;

def Convention : LegalizeRules<[G_CALL, G_INVOKED, G_ENTRY, G_RETURN, G_VA_START, G_DYN_STACKALLOC, G_STACKSAVE,
                                G_INCOMING_SP, G_FRAME_ADDRESS, G_RETURN_ADDRESS, G_THREAD_POINTER,
                                G_THREAD_LOCAL, G_READCYCLECOUNTER, G_CLEAR_CACHE], [
  Unsupported<AnyType, "`abi-lower` must run first">
]>;
