// The TILE64 and TILEPro processors: 32-bit, in-order, with two or three instructions in a bundle.

include "Target.td"
include "Encoding.td"

def Tile64 : Target<"tile64"> {
  // clang has no Tile target, so tile-cc borrows the one whose types and structs are laid out alike.
  let Architectures = ["tile64", "tilepro", "sparcel"];
  let WordWidth = 32;
  let Jump = "J";
  let Modifiers = ["lo16", "ha16", "got_lo16", "got_ha16", "plt",
                   "tls_gd_lo16", "tls_gd_ha16", "tls_gd_call", "tls_gd_add",
                   "tls_ie_lo16", "tls_ie_ha16", "tls_ie_load", "tls_le_lo16", "tls_le_ha16"];
  let MispredictPenalty = 2;
}

def Tile64Costs : CostModel {
  let OperationsPerCycle = 2;
  let HasMemorySlot = 1;
  let LoadLatency = 2;
  let MultiplierWidth = 16;
  let MultiplyLatency = 2;
  let HasMultiplyAdd = 1;
  let FreeShift = 3;
  let AddWidth = 16;
  let MostInlineStores = 24;
  let LongestUnrolledLoop = 100;
}

def : OperationCost<[G_MUL], 4, 4>;
def : OperationCost<[G_UMULH, G_SMULH], 12, 8>;
def : OperationCost<[G_SEXT_INREG, G_UMIN, G_UMAX, G_SMIN, G_SMAX, G_ABS], 2, 2>;

def FeatureTilePro : Feature<"tilepro">;

def CpuTile64 : Processor<"tile64", "the first Tile processor">;
def CpuTilePro : Processor<"tilepro", "adds post-increment and saturating instructions", [FeatureTilePro]>;

def X0 : Slot;
def X1 : Slot;
def Y0 : Slot;
def Y1 : Slot;
// Every encoding of this slot is a load or a store.
let isOptional = 0 in
  def Y2 : Slot;

def FormX : BundleForm<[X0, X1]>;
def FormY : BundleForm<[Y0, Y1, Y2]>;

include "Tile64Registers.td"
include "Tile64CallingConvention.td"
include "Tile64Formats.td"
include "Tile64Operands.td"
include "Tile64Arithmetic.td"
let isIntrinsic = 1 in {
  include "Tile64Packed.td"
}
include "Tile64Memory.td"
include "Tile64Control.td"
include "Tile64Aliases.td"
include "Tile64Calls.td"
include "Tile64Unwinding.td"
