// How each generic operation becomes ones that TILE64 has.

defvar WordBits = Tile64.WordWidth;
include "LegalizeTypes.td"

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

//===--- Integers ---------------------------------------------------------===//

def BitInstructions : LegalizeRules<[G_CTLZ, G_CTTZ, G_CTPOP, G_BSWAP, G_BITREVERSE], [Legal<s32>]>;

def SignInWord : LegalizeRules<[G_SEXT_INREG], [If<s8 # s16, Legal<s32>>]>;

// The multiplier takes 16-bit halves, and both words of a product come from the same four steps.
def HighProduct : LegalizeRules<[G_UMULH, G_SMULH], [If<[with_low_half], Custom<s32, "full_product">>]>;

// The core has no divider, and the helpers take a step for each bit. They stop at 64 bits.
class Divide<GenericInstruction opcode, string stem> : LegalizeRules<[opcode], [
  If<[one_word], Narrow<Multiword>>,
  If<[power_of_two], Lower<s32 # s64>>,
  If<[constant], ForSpeed<Lower<s32 # s64>>>,
  Libcall<s32, "__" # stem # "si3">,
  Libcall<s64, "__" # stem # "di3">
]>;
def : Divide<G_UDIV, "udiv">;
def : Divide<G_SDIV, "div">;
def : Divide<G_UREM, "umod">;
def : Divide<G_SREM, "mod">;

//===--- Memory -----------------------------------------------------------===//

// The kernel's atomics lock, load, store and unlock, and a plain store in between would be lost.
def AtomicStore : LegalizeRules<[G_STORE], [If<[atomic], Lower<s8 # s16 # s32>>]>;

// Two words are atomic only through the kernel.
def AtomicPair : LegalizeRules<[G_LOAD, G_ZEXTLOAD, G_SEXTLOAD, G_STORE], [If<[atomic], Lower<s64>>]>;

// A misaligned access traps.
def MisalignedLoad : LegalizeRules<[G_LOAD], [
  If<[misaligned], With<FeatureTilePro, Custom<s32 # Multiword, "load_misaligned">>>
]>;

// `tns` is the only atomic instruction, so the helpers ask the kernel.
class Atomic<GenericInstruction opcode, string stem, list<Action> withinWord = [
  Libcall<s8, "__sync_" # stem # "_1">, Libcall<s16, "__sync_" # stem # "_2">
]> : LegalizeRules<[opcode], withinWord # [Libcall<s32, "__sync_" # stem # "_4">, Libcall<s64, "__sync_" # stem # "_8">]>;
// libgcc's helpers for part of a word report success when only a neighbouring byte got in the way.
def : Atomic<G_ATOMIC_CMPXCHG, "val_compare_and_swap", []>;
def : Atomic<G_ATOMICRMW_XCHG, "lock_test_and_set">;
foreach name = ["ADD", "SUB", "AND", "NAND", "OR", "XOR"] in
  def : Atomic<!cast<GenericInstruction>("G_ATOMICRMW_" # name), "fetch_and_" # !tolower(name)>;

include "LegalizeCommon.td"
