// What becomes of each generic operation that a target's own rules leave open. Include this after those.
//
// It expects the plain operations on words, and aligned loads and stores. Helpers have libgcc's names.

include "LegalizeTypes.td"

let isFallback = 1 in {

//===--- Integers ---------------------------------------------------------===//

def Bitwise : LegalizeRules<[G_AND, G_OR, G_XOR, G_SELECT, G_FREEZE], [
  Legal<Word>, Widen<Partial>, Narrow<Multiword>, AsScalar<Vectors>
]>;

def Arithmetic : LegalizeRules<[G_ADD, G_SUB, G_MUL, G_SHL, G_LSHR, G_ASHR, G_ICMP], [
  Legal<Word>, Widen<Partial>, Narrow<Multiword>, Scalarize<Vectors>
]>;

def BitOrder : LegalizeRules<[G_CTLZ, G_CTTZ, G_CTPOP, G_BSWAP, G_BITREVERSE], [
  Lower<Word>, Widen<Partial>, Narrow<Multiword>, Scalarize<Vectors>
]>;

def Extremes : LegalizeRules<[G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_ABS], [
  Legal<Word>, Widen<BelowWord>, Lower<Scalars>, Scalarize<Vectors>
]>;

def WordOperations : LegalizeRules<[G_UMULH, G_SMULH, G_ROTL], [Legal<Word>]>;

def Derived : LegalizeRules<[G_UMULH, G_SMULH, G_ROTL, G_ROTR, G_FSHL, G_FSHR, G_UAVGCEIL, G_SAVGCEIL, G_UABD, G_SABD,
                             G_UADDO, G_SADDO, G_USUBO, G_SSUBO, G_UMULO, G_SMULO,
                             G_UADDSAT, G_SADDSAT, G_USUBSAT, G_SSUBSAT, G_USHLSAT, G_SSHLSAT], [
  Lower<Scalars>, Scalarize<Vectors>
]>;

def Distances : LegalizeRules<[G_USAD, G_SSAD], [Lower<AnyType>]>;

def LongDivision : LegalizeRules<[G_UDIV, G_SDIV, G_UREM, G_SREM], [
  Widen<Partial>, Lower<Word # Multiword>, Scalarize<Vectors>
]>;

//===--- Moving bits ------------------------------------------------------===//

def Hints : LegalizeRules<[G_ASSERT_ZEXT, G_ASSERT_SEXT, G_BRCOND, G_PREFETCH], [Legal<Word>, Repack<AnyType>]>;

def Resize : LegalizeRules<[G_TRUNC, G_ZEXT, G_SEXT, G_ANYEXT, G_SEXT_INREG], [Repack<Scalars>, Scalarize<Vectors>]>;

def Regroup : LegalizeRules<[G_BITCAST, G_MERGE_VALUES, G_UNMERGE_VALUES, G_EXTRACT, G_INSERT, G_BUILD_VECTOR,
                             G_EXTRACT_VECTOR_ELT, G_INSERT_VECTOR_ELT, G_SHUFFLE_VECTOR], [Repack<AnyType>]>;

//===--- Floats in software -----------------------------------------------===//

defvar NoSuchFloat = Unsupported<Scalars, "a float has 16, 32, 64 or 128 bits">;

// Halves have no helpers. The wider type has enough bits that rounding twice does no harm.
class FloatHelpers<GenericInstruction opcode, list<string> names, int forHalf = 32> : LegalizeRules<[opcode], [
  Libcall<s32, names[0]>, Libcall<s64, names[1]>, Libcall<s128, names[2]>,
  Widen<s16, forHalf>, Scalarize<Vectors>, NoSuchFloat
]>;
def : FloatHelpers<G_FADD, ["__addsf3", "__adddf3", "__addtf3"]>;
def : FloatHelpers<G_FSUB, ["__subsf3", "__subdf3", "__subtf3"]>;
def : FloatHelpers<G_FMUL, ["__mulsf3", "__muldf3", "__multf3"]>;
def : FloatHelpers<G_FDIV, ["__divsf3", "__divdf3", "__divtf3"]>;
def : FloatHelpers<G_FREM, ["fmodf", "fmod", "fmodf128"]>;
def : FloatHelpers<G_FSQRT, ["sqrtf", "sqrt", "sqrtf128"]>;
def : FloatHelpers<G_FMA, ["fmaf", "fma", "fmaf128"], 64>;

// A comparison takes fewer cycles inline than the call alone would.
def FloatBits : LegalizeRules<[G_FNEG, G_FABS, G_FCOPYSIGN, G_FCANONICALIZE, G_FCMP, G_IS_FPCLASS,
                               G_FMINNUM, G_FMAXNUM, G_FMINIMUM, G_FMAXIMUM], [
  Lower<FloatTypes>, Scalarize<Vectors>, NoSuchFloat
]>;

def FloatExtend : LegalizeRules<[G_FPEXT], [
  If<s32, Libcall<s64, "__extendsfdf2">>, If<s32, Libcall<s128, "__extendsftf2">>, If<s64, Libcall<s128, "__extenddftf2">>,
  If<s16, Lower<s32>>, If<s16, WidenSource<s64 # s128, 32>>, Scalarize<Vectors>, NoSuchFloat
]>;

def FloatTruncate : LegalizeRules<[G_FPTRUNC], [
  If<s64, Libcall<s32, "__truncdfsf2">>, If<s128, Libcall<s32, "__trunctfsf2">>, If<s128, Libcall<s64, "__trunctfdf2">>,
  If<s32 # s64 # s128, Lower<s16>>, Scalarize<Vectors>, NoSuchFloat
]>;

class FloatToInteger<GenericInstruction opcode, string stem> : LegalizeRules<[opcode], [
  If<s16, WidenSource<Scalars, 32>>,
  If<s32, Libcall<s32, stem # "sfsi">>, If<s64, Libcall<s32, stem # "dfsi">>, If<s128, Libcall<s32, stem # "tfsi">>,
  If<s32, Libcall<s64, stem # "sfdi">>, If<s64, Libcall<s64, stem # "dfdi">>, If<s128, Libcall<s64, stem # "tfdi">>,
  If<FloatTypes, Lower<s128 # [huge]>>, Widen<Partial>, Scalarize<Vectors>, NoSuchFloat
]>;
def : FloatToInteger<G_FPTOSI, "__fix">;
def : FloatToInteger<G_FPTOUI, "__fixuns">;

def SaturatingConversion : LegalizeRules<[G_FPTOSI_SAT, G_FPTOUI_SAT], [
  If<FloatTypes, Lower<Scalars>>, Scalarize<Vectors>, NoSuchFloat
]>;

// An integer that a float cannot hold exactly is too large for a half anyway.
class IntegerToFloat<GenericInstruction opcode, string stem> : LegalizeRules<[opcode], [
  If<s32, Libcall<s32, stem # "sisf">>, If<s32, Libcall<s64, stem # "sidf">>, If<s32, Libcall<s128, stem # "sitf">>,
  If<s64, Libcall<s32, stem # "disf">>, If<s64, Libcall<s64, stem # "didf">>, If<s64, Libcall<s128, stem # "ditf">>,
  If<s128, Libcall<s128, stem # "titf">>,
  If<Partial, WidenSource<s32 # s64 # s128>>, If<s128 # [huge], Lower<s32 # s64 # s128>>,
  Widen<s16, 32>, Scalarize<Vectors>, NoSuchFloat
]>;
def : IntegerToFloat<G_SITOFP, "__float">;
def : IntegerToFloat<G_UITOFP, "__floatun">;

//===--- Memory -----------------------------------------------------------===//

defvar NoSuchAtomic = Unsupported<AnyType, "an atomic access has 1, 2, 4 or 8 bytes">;

def Access : LegalizeRules<[G_LOAD, G_ZEXTLOAD, G_SEXTLOAD, G_STORE], [
  If<[aligned], Legal<s8 # s16 # s32 # Word>>, If<[atomic], NoSuchAtomic>, Narrow<AnyType>
]>;

def : LegalizeRules<[G_MEMCPY], [Libcall<AnyType, "memcpy">]>;
def : LegalizeRules<[G_MEMMOVE], [Libcall<AnyType, "memmove">]>;
def : LegalizeRules<[G_MEMSET], [Libcall<AnyType, "memset">]>;

// These become loops around a compare-and-exchange of 32 or 64 bits, which the target must provide.
def PartialExchange : LegalizeRules<[G_ATOMIC_CMPXCHG], [Lower<s8 # s16>, NoSuchAtomic]>;
def Updates : LegalizeRules<[G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD, G_ATOMICRMW_SUB, G_ATOMICRMW_AND, G_ATOMICRMW_NAND,
                             G_ATOMICRMW_OR, G_ATOMICRMW_XOR], [Lower<s8 # s16 # s32 # s64>, NoSuchAtomic]>;

//===--- The work of earlier passes ---------------------------------------===//

def Switch : LegalizeRules<[G_SWITCH], [Unsupported<AnyType, "`lower-switch` must run first">]>;

def Convention : LegalizeRules<[G_CALL, G_INVOKED, G_ENTRY, G_RETURN, G_VA_START, G_DYN_STACKALLOC, G_STACKSAVE,
                                G_INCOMING_SP, G_FRAME_ADDRESS, G_RETURN_ADDRESS, G_THREAD_POINTER,
                                G_THREAD_LOCAL, G_READCYCLECOUNTER, G_CLEAR_CACHE], [
  Unsupported<AnyType, "`abi-lower` must run first">
]>;

}
