// Loads, stores and atomics.

class Accessing<string mnemonic, int size, dag results, dag inputs, string value>
    : Op<mnemonic, results, inputs, [value, "imm", "a"]> {
  let AsmString = mnemonic # " %0, %1(%2)";
  let Address = ["a", "imm"];
  let AccessSize = size;
}

// The `_AT` forms reach a symbol. GNU as puts an `auipc` of `upper` before them.
multiclass Loads<int size, RegisterClass file = GPR> {
  let mayLoad = 1 in {
    def "" : Accessing<!tolower(NAME), size, (outs file:$dst), (ins GPR:$a, simm12:$imm), "dst">;
    if !eq(file, GPR) then
      def _AT : Op<!tolower(NAME), (outs GPR:$dst), (ins unknown:$symbol), ["dst", "symbol"], 2>;
    else
      def _AT : Op<!tolower(NAME), (outs FPR:$dst, GPR:$upper), (ins unknown:$symbol), ["dst", "symbol", "upper"], 2>;
  }
}
multiclass Stores<int size, RegisterClass file = GPR> {
  let mayStore = 1 in {
    def "" : Accessing<!tolower(NAME), size, (outs), (ins file:$b, GPR:$a, simm12:$imm), "b">;
    def _AT : Op<!tolower(NAME), (outs GPR:$upper), (ins file:$b, unknown:$symbol), ["b", "symbol", "upper"], 2>;
  }
}

defm LB  : Loads<1>;
defm LBU : Loads<1>;
defm LH  : Loads<2>;
defm LHU : Loads<2>;
defm LW  : Loads<4>;
defm LWU : Loads<4>;
defm LD  : Loads<8>;
defm FLW : Loads<4, FPR>;
defm FLD : Loads<8, FPR>;
defm SB  : Stores<1>;
defm SH  : Stores<2>;
defm SW  : Stores<4>;
defm SD  : Stores<8>;
defm FSW : Stores<4, FPR>;
defm FSD : Stores<8, FPR>;

let hasSideEffects = 1 in {
  // A core without `prefetch.r` reads its encoding as this, which does nothing.
  def PREFETCH : Op<"ori", (outs), (ins GPR:$a), ["a"]> { let AsmString = "ori zero, %0, 1"; }
  def FENCE_RW : Op<"fence", (outs), (ins), []> { let AsmString = "fence rw, rw"; }
}

let mayLoad = 1, mayStore = 1, hasSideEffects = 1 in
  foreach size = ["W", "D"] in {
    foreach name = ["SWAP", "ADD", "AND", "OR", "XOR"] in
      def "AMO"#name#"_"#size : Op<!tolower("amo"#name#"."#size), (outs GPR:$old), (ins GPR:$a, GPR:$b), ["old", "b", "a"]> {
        let AsmString = Mnemonic # " %0, %1, (%2)";
      }

    // The loop is sure to end only if nothing else comes between its two accesses, so it is one instruction here.
    def "CMPXCHG_"#size : Op<"lr."#!tolower(size), (outs GPR:$old), (ins GPR:$a, GPR:$expected, GPR:$new),
                             ["old", "a", "old", "expected", "new", "a"], 4> {
      let AsmString = "9901: " # Mnemonic # " %0, (%1)\n\tbne %2, %3, 9902f\n\tsc." # !tolower(size) #
                      " t6, %4, (%5)\n\tbnez t6, 9901b\n9902:";
      let Defs = [T6];
    }
  }
