// Branches, calls and traps.

// GNU as turns a branch that does not reach into one around a `j`, so both reach as far.
def near : CodeOffset<20, 2>;
def far  : CodeOffset<31, 2>;

class Branch<string test, bit isNegated> : Op<!tolower(NAME), (outs), (ins GPR:$a, GPR:$b, near:$to), ["a", "b", "to"], 2> {
  let isTerminator = 1;
  string Test = test;
  string Sense = !if(isNegated, "negated", "plain");
}
def BEQ  : Branch<"equal", 0>;
def BNE  : Branch<"equal", 1>;
def BLT  : Branch<"less", 0>;
def BGE  : Branch<"less", 1>;
def BLTU : Branch<"below", 0>;
def BGEU : Branch<"below", 1>;

class Opposites<string from, string to> : InverseBranchMapping {
  let FilterClass = "Branch";
  let RowFields = ["Test"];
  let ColFields = ["Sense"];
  let KeyCol = [from];
  let ValueCols = [[to]];
}
def getNegatedBranch : Opposites<"plain", "negated">;
def getPlainBranch : Opposites<"negated", "plain">;

let isTerminator = 1 in {
  def J : Op<"j", (outs), (ins near:$to), ["to"]>;
  def JUMP : Op<"jump", (outs), (ins far:$to), ["to"], 2> {
    let AsmString = "jump %0, t6";
    let Defs = [T6];
  }
  def JR : Op<"jr", (outs), (ins GPR:$a), ["a"]>;

  let isReturn = 1 in {
    def RET : Op<"ret", (outs), (ins), []>;
    def TAIL : Op<"tail", (outs), (ins unknown:$callee), ["callee"], 2>;
    def TAIL_JR : Op<"jr", (outs), (ins GPR:$callee), ["callee"]>;
  }
}

// A call that has a landing pad ends its block.
multiclass Calls<string mnemonic, Operand kind, int count> {
  let isCall = 1 in {
    def CALL_#NAME : Op<mnemonic, (outs), (ins kind:$callee), ["callee"], count>;
    def INVOKE_#NAME : Op<mnemonic, (outs), (ins kind:$callee), ["callee"], count> { let isTerminator = 1; }
  }
}
defm SYMBOL : Calls<"call", unknown, 2>;
defm ADDRESS : Calls<"jalr", GPR, 1>;

let hasSideEffects = 1 in {
  def UNIMP : Op<"unimp", (outs), (ins), []>;
  def EBREAK : Op<"ebreak", (outs), (ins), []>;
  def RDCYCLE : Op<"rdcycle", (outs GPR:$dst), (ins), ["dst"]>;
}
