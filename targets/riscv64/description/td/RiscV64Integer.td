// Integer arithmetic. A `W` form works on the low 32 bits, and extends the sign of its result.

class OnRegisters : Op<!tolower(NAME), (outs GPR:$dst), (ins GPR:$a, GPR:$b), ["dst", "a", "b"]>;
class WithImmediate<Immediate kind> : Op<!tolower(NAME), (outs GPR:$dst), (ins GPR:$a, kind:$imm), ["dst", "a", "imm"]>;

let isCommutable = 1 in
  foreach name = ["ADD", "ADDW", "AND", "OR", "XOR", "MUL", "MULW", "MULH", "MULHU"] in
    def name : OnRegisters;

// Division never traps.
foreach name = ["SUB", "SUBW", "SLL", "SLLW", "SRL", "SRLW", "SRA", "SRAW", "SLT", "SLTU",
                "DIV", "DIVW", "DIVU", "DIVUW", "REM", "REMW", "REMU", "REMUW"] in
  def name : OnRegisters;

foreach name = ["ADDI", "ADDIW", "ANDI", "ORI", "XORI", "SLTI", "SLTIU"] in
  def name : WithImmediate<simm12>;
foreach name = ["SLLI", "SRLI", "SRAI"] in {
  def name : WithImmediate<uimm6>;
  def name#W : WithImmediate<uimm5>;
}

def LUI : Op<"lui", (outs GPR:$dst), (ins uimm20:$imm), ["dst", "imm"]>;

// Other spellings of `addi` and `addiw`.
def LI : Op<"li", (outs GPR:$dst), (ins simm12:$imm), ["dst", "imm"]>;
def MV : Op<"mv", (outs GPR:$dst), (ins GPR:$a), ["dst", "a"]>;
def SEXT_W : Op<"sext.w", (outs GPR:$dst), (ins GPR:$a), ["dst", "a"]>;

//===--- Addresses --------------------------------------------------------===//

class Addressing<string mnemonic> : Op<mnemonic, (outs GPR:$dst), (ins unknown:$symbol), ["dst", "symbol"], 2>;

// From the program counter, and from the global offset table.
def LLA : Addressing<"lla">;
def LA  : Addressing<"la">;

// The argument of `__tls_get_addr`, and a distance from the thread pointer.
def LA_TLS_GD : Addressing<"la.tls.gd">;
def LA_TLS_IE : Addressing<"la.tls.ie">;

def LA_TLS_LE : Op<"lui", (outs GPR:$dst), (ins unknown:$symbol),
                   ["dst", "symbol", "dst", "dst", "symbol", "dst", "dst", "symbol"], 3> {
  let AsmString = "lui %0, %tprel_hi(%1)\n\tadd %2, %3, tp, %tprel_add(%4)\n\taddi %5, %6, %tprel_lo(%7)";
}
