// Loads, stores and cache control. An address is one register, with no offset.

def Store : Operands<(outs), (ins GPR:$a, GPR:$b), ["a", "b"]>;

// After the access, these add the immediate to the address register.
def LoadAdd : Operands<(outs GPR:$dst, GPR:$next), (ins GPR:$a, simm8:$imm), ["dst", "a", "imm"], ["next", "a"]>;
def StoreAdd : Operands<(outs GPR:$next), (ins GPR:$a, GPR:$b, simm8:$imm), ["a", "b", "imm"], ["next", "a"]>;

let mayLoad = 1, Latency = 2 in {
  let AccessSize = 1 in {
    defm LB   : Sendable<RR, [X1Unary<10>, Y2Load<0>]>;
    defm LB_U : Sendable<RR, [X1Unary<11>, Y2Load<1>]>;
  }
  let AccessSize = 2 in {
    defm LH   : Sendable<RR, [X1Unary<12>, Y2Load<2>]>;
    defm LH_U : Sendable<RR, [X1Unary<13>, Y2Load<3>]>;
  }
  let AccessSize = 4 in {
    defm LW : Sendable<RR, [X1Unary<14>, Y2Load<4>]>;
    // Test and set, the only atomic instruction: the word in memory becomes 1.
    let mayStore = 1, hasSideEffects = 1, isIntrinsic = 1 in
      defm TNS : Sendable<RR, [X1Unary<22>]>;
  }
}

multiclass LoadAndAdd<int size, int minor> {
  let mayLoad = 1, Latency = 2, AccessSize = size in
    defm "" : Sendable<LoadAdd, [X1Imm8<minor>]>;
}

class StoreInstruction<int size, Operands operands, list<Encoding> encodings>
    : Tile64Instruction<operands, encodings> {
  let mayStore = 1;
  let AccessSize = size;
}

def SB : StoreInstruction<1, Store, [X1RRR<32>, Y2Store<5>]>;
def SH : StoreInstruction<2, Store, [X1RRR<42>, Y2Store<6>]>;
def SW : StoreInstruction<4, Store, [X1RRR<64>, Y2Store<7>]>;

let Features = [FeatureTilePro] in {
  defm LBADD   : LoadAndAdd<1, 22>;
  defm LBADD_U : LoadAndAdd<1, 23>;
  defm LHADD   : LoadAndAdd<2, 24>;
  defm LHADD_U : LoadAndAdd<2, 25>;
  defm LWADD   : LoadAndAdd<4, 26>;

  def SBADD : StoreInstruction<1, StoreAdd, [X1StoreImm8<28>]>;
  def SHADD : StoreInstruction<2, StoreAdd, [X1StoreImm8<29>]>;
  def SWADD : StoreInstruction<4, StoreAdd, [X1StoreImm8<30>]>;

  // These ignore the low two bits of the address.
  let mayLoad = 1, Latency = 2, AccessSize = 4, isIntrinsic = 1 in
    defm LW_NA : Sendable<RR, [X1Unary<24>]>;
  defm LWADD_NA : LoadAndAdd<4, 27>;
}

// No access to memory moves across one of these.
class MemoryControl<Operands operands, int minor> : Tile64Instruction<operands, [X1Unary<minor>]> {
  let mayLoad = 1;
  let mayStore = 1;
  let hasSideEffects = 1;
  let isIntrinsic = 1;
}

def MF     : MemoryControl<NoOperands, 15>;
def DTLBPR : MemoryControl<Source, 2>;
def FINV   : MemoryControl<Source, 3>;
def FLUSH  : MemoryControl<Source, 4>;
def ICOH   : MemoryControl<Source, 6>;
def INV    : MemoryControl<Source, 8>;
let Features = [FeatureTilePro] in
  def WH64 : MemoryControl<Source, 23>;
let isSolo = 1 in
  def DRAIN : MemoryControl<NoOperands, 1>;
