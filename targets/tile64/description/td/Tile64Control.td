// Branches, jumps, padding and the system instructions.

def Test : Operands<(outs), (ins GPR:$a, branch_target:$target), ["a", "target"]>;
def Jump : Operands<(outs), (ins jump_target:$target), ["target"]>;

// A branch on one register. Two opposite tests have the same `Family`.
class ConditionalBranch<string family, bit negated> {
  string Family = family;
  bit isNegated = negated;
}

// The form ending in `t` is predicted taken.
multiclass Branch<int condition, string family, bit negated> {
  let isTerminator = 1 in {
    defm "" : Sendable<Test, [X1Branch<condition, 0>]>, ConditionalBranch<family, negated>;
    let isPredictedTaken = 1 in
      defm T : Sendable<Test, [X1Branch<condition, 1>]>, ConditionalBranch<family, negated>;
  }
}

defm BZ   : Branch<0, "zero", 0>;
defm BNZ  : Branch<1, "zero", 1>;
defm BGZ  : Branch<2, "positive", 0>;
defm BGEZ : Branch<3, "negative", 1>;
defm BLZ  : Branch<4, "negative", 0>;
defm BLEZ : Branch<5, "positive", 1>;
defm BBS  : Branch<6, "odd", 0>;
defm BBNS : Branch<7, "odd", 1>;

// `FixedFields` keeps the `.sn` forms in rows of their own.
let FilterClass = "ConditionalBranch" in {
  let RowFields = ["Family", "FixedFields", "isPredictedTaken"], ColFields = ["isNegated"] in {
    let KeyCol = ["0"], ValueCols = [["1"]] in def NegatedBranch : InverseBranchMapping;
    let KeyCol = ["1"], ValueCols = [["0"]] in def PlainBranch : InverseBranchMapping;
  }
  let RowFields = ["Family", "FixedFields", "isNegated"], ColFields = ["isPredictedTaken"] in {
    let KeyCol = ["0"], ValueCols = [["1"]] in def LikelyBranch : OtherHintMapping;
    let KeyCol = ["1"], ValueCols = [["0"]] in def UnlikelyBranch : OtherHintMapping;
  }
}

// A final `p` tells the return predictor that this is a call or a return.
let isTerminator = 1 in {
  def J  : Tile64Instruction<Jump, [X1Jump<5>]>;
  def JR : Tile64Instruction<Source, [X1RRR<12>]>;
  let isReturn = 1 in
    def JRP : Tile64Instruction<Source, [X1RRR<11>]>;
}

let isCall = 1, Defs = [LR] in {
  def JAL   : Tile64Instruction<Jump, [X1Jump<6>]>;
  def JALR  : Tile64Instruction<Source, [X1RRR<10>]>;
  def JALRP : Tile64Instruction<Source, [X1RRR<9>]>;
}

// The address of the next bundle.
defm LNK : Sendable<Result, [X1RRR<13>]>;

// `fnop` fills a slot that has nothing to do; `nop` is an instruction that does nothing.
def FNOP : Tile64Instruction<NoOperands, [X0Unary<5>, X1Unary<5>, Y0Unary<5>, Y1Unary<1>]>;

def FromSpecial : Operands<(outs GPR:$dst), (ins uimm15:$spr), ["dst", "spr"]>;
def ToSpecial   : Operands<(outs), (ins uimm15:$spr, GPR:$a), ["spr", "a"]>;

let hasSideEffects = 1, isIntrinsic = 1 in {
  def NOP : Tile64Instruction<NoOperands, [X0Unary<6>, X1Unary<17>, Y0Unary<6>, Y1Unary<3>]>;
  def ILL : Tile64Instruction<NoOperands, [X1Unary<7>, Y1Unary<2>]>;

  def MFSPR : Tile64Instruction<FromSpecial, [X1FromSpecial]>;
  def MTSPR : Tile64Instruction<ToSpecial, [X1ToSpecial]>;

  let isSolo = 1 in
    def NAP : Tile64Instruction<NoOperands, [X1Unary<16>]>;
}

let hasSideEffects = 1, mayLoad = 1, mayStore = 1 in {
  def IRET : Tile64Instruction<NoOperands, [X1Unary<9>]>;

  // Software interrupts. `swint1` is a system call.
  let isSolo = 1 in
    foreach number = 0...3 in
      def SWINT#number : Tile64Instruction<NoOperands, [X1Unary<!add(18, number)>]>;
}
