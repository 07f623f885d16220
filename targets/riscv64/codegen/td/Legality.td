// How each generic operation becomes ones that RV64GC has.

include "RiscV64.td"

defvar WordBits = RiscV64.WordWidth;
include "LegalizeTypes.td"

//===--- Integers ---------------------------------------------------------===//

// Only whole words are legal. A `W` form is selected for an operation whose result is extended again.
def SignInWord : LegalizeRules<[G_SEXT_INREG], [If<s8 # s16 # s32, Legal<s64>>]>;

// At their own width these take fewer steps, and shorter constants.
def NarrowBitOrder : LegalizeRules<[G_CTLZ, G_CTTZ, G_CTPOP, G_BSWAP, G_BITREVERSE], [Lower<s16 # s32>]>;

class Divide<GenericInstruction opcode, string helper> : LegalizeRules<[opcode], [
  Legal<s64>, If<[one_word], Narrow<Multiword>>, If<[power_of_two], Lower<s128>>, Libcall<s128, helper>
]>;
def : Divide<G_UDIV, "__udivti3">;
def : Divide<G_SDIV, "__divti3">;
def : Divide<G_UREM, "__umodti3">;
def : Divide<G_SREM, "__modti3">;

//===--- Floats -----------------------------------------------------------===//

defvar Hardware = s32 # s64;

def FloatArithmetic : LegalizeRules<[G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FMA, G_FSQRT, G_FNEG, G_FABS, G_FCOPYSIGN,
                                     G_FMINNUM, G_FMAXNUM, G_FCMP], [Legal<Hardware>]>;

def FloatResize : LegalizeRules<[G_FPEXT, G_FPTRUNC], [If<Hardware, Legal<Hardware>>]>;

def ToInteger : LegalizeRules<[G_FPTOSI, G_FPTOUI], [If<Hardware, Legal<s64>>, If<Hardware, Widen<s32>>]>;
def FromInteger : LegalizeRules<[G_SITOFP, G_UITOFP], [If<s64, Legal<Hardware>>, If<s32, WidenSource<Hardware>>]>;

class ToPair<GenericInstruction opcode, string stem> : LegalizeRules<[opcode], [
  If<s32, Libcall<s128, stem # "sfti">>, If<s64, Libcall<s128, stem # "dfti">>, If<s128, Libcall<s128, stem # "tfti">>
]>;
def : ToPair<G_FPTOSI, "__fix">;
def : ToPair<G_FPTOUI, "__fixuns">;

class FromPair<GenericInstruction opcode, string stem> : LegalizeRules<[opcode], [
  If<s128, Libcall<s32, stem # "tisf">>, If<s128, Libcall<s64, stem # "tidf">>
]>;
def : FromPair<G_SITOFP, "__float">;
def : FromPair<G_UITOFP, "__floatun">;

//===--- Atomics ----------------------------------------------------------===//

class Atomic<GenericInstruction opcode, string stem> : LegalizeRules<[opcode], [
  Native<s32, !cast<Instruction>(stem # "_W")>, Native<s64, !cast<Instruction>(stem # "_D")>
]>;
def : Atomic<G_ATOMIC_CMPXCHG, "CMPXCHG">;
def : Atomic<G_ATOMICRMW_XCHG, "AMOSWAP">;
foreach name = ["ADD", "AND", "OR", "XOR"] in
  def : Atomic<!cast<GenericInstruction>("G_ATOMICRMW_" # name), "AMO" # name>;

include "LegalizeCommon.td"
