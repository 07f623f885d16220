// A small machine with 64-bit words and a bank of float registers, and rules for it.

include "Target.td"

def Wide : Target<"wide"> {
  let WordWidth = 64;
  let Jump = "ADD";
}

def X0 : Register<"x0", 0>;
def F0 : Register<"f0", 1>;
def GPR : RegisterClass<[X0]>;
def FPR : RegisterClass<[F0]>;
def Integers : RegisterBank<"gpr", [X0]>;
def Reals : RegisterBank<"fpr", [F0]>;
def simm12 : Immediate<12, 1>;

class Does<dag results, dag inputs> : Instruction {
  let OutOperandList = results;
  let InOperandList = inputs;
}
foreach name = ["ADD", "ADDW", "SLT"] in
  def name : Does<(outs GPR:$dst), (ins GPR:$a, GPR:$b)>;
def XORI : Does<(outs GPR:$dst), (ins GPR:$a, simm12:$imm)>;
foreach name = ["FADD_S", "FSUB_D", "FMUL_D", "FMIN_D", "FSGNJN_S", "FSGNJN_D"] in
  def name : Does<(outs FPR:$dst), (ins FPR:$a, FPR:$b)>;
foreach name = ["FMADD_D", "FMSUB_D"] in
  def name : Does<(outs FPR:$dst), (ins FPR:$a, FPR:$b, FPR:$c)>;
foreach name = ["FEQ_S", "FLT_S"] in
  def name : Does<(outs GPR:$dst), (ins FPR:$a, FPR:$b)>;
foreach name = ["FCVT_L_D", "FCVT_W_S", "FMV_X_W"] in
  def name : Does<(outs GPR:$dst), (ins FPR:$a)>;
def FCVT_D_WU : Does<(outs FPR:$dst), (ins GPR:$a)>;
def FCVT_S_D : Does<(outs FPR:$dst), (ins FPR:$a)>;
let Address = ["a", "imm"] in {
  let mayLoad = 1 in {
    def LD : Does<(outs GPR:$dst), (ins GPR:$a, simm12:$imm)> { let AccessSize = 8; }
    def LWU : Does<(outs GPR:$dst), (ins GPR:$a, simm12:$imm)> { let AccessSize = 4; }
    def FLD : Does<(outs FPR:$dst), (ins GPR:$a, simm12:$imm)> { let AccessSize = 8; }
  }
  let mayStore = 1 in
    def FSW : Does<(outs), (ins FPR:$b, GPR:$a, simm12:$imm)> { let AccessSize = 4; }
}
def : BankCopy<Reals, Integers, 32, FMV_X_W>;

include "Rules.td"
include "Combine.td"

def : BankContents<Integers, [s64], [s32]>;
def : BankContents<Reals, [s32, s64]>;

def : Semantics<ADD, (plus $a, $b)>;
let Width = 32 in
  def : Semantics<ADDW, (plus $a, $b)>;
def : Semantics<SLT, (less $a, $b)>;
def : Semantics<XORI, (bit_xor $a, $imm)>;
def : Semantics<FADD_S, (ieee_add $a, $b, 32)>;
def : Semantics<FSUB_D, (ieee_subtract $a, $b, 64)>;
def : Semantics<FMUL_D, (ieee_multiply $a, $b, 64)>;
def : Semantics<FMADD_D, (ieee_multiply_add $a, $b, $c, 64)>;
def : Semantics<FMSUB_D, (ieee_multiply_add $a, $b, (float_negate $c, 64), 64)>;
def : Semantics<FMIN_D, (float_minimum $a, $b, 64)>;
def : Semantics<FSGNJN_S, (float_copy_sign $a, (bit_not $b), 32)>;
def : Semantics<FSGNJN_D, (float_copy_sign $a, (bit_not $b), 64)>;
def : Semantics<FEQ_S, (float_compare foeq, $a, $b, 32)>;
def : Semantics<FLT_S, (float_compare folt, $a, $b, 32)>;
def : Semantics<FCVT_L_D, (float_to_saturated $a, 64, (negate (power 63)), (low_bits 63), (low_bits 63))>;
def : Semantics<FCVT_W_S, (float_to_saturated $a, 32, -2147483648, 0x7fffffff, 0x7fffffff)>;
def : Semantics<FCVT_D_WU, (ieee_from_integer (zero_extend $a, 32), 64)>;
def : Semantics<FCVT_S_D, (ieee_convert $a, 64, 32)>;
def : Semantics<FMV_X_W, (sign_extend $a, 32)>;
class Accesses<Instruction opcode, dag result> : Semantics<opcode, result> {
  let Requires = (equal (access_size $dst), opcode.AccessSize);
}
def : Accesses<LD, (arbitrary)>;
def : Accesses<FLD, (arbitrary)>;
def : Accesses<LWU, (zero_extend (arbitrary), 32)>;
def : Accesses<FSW, (zero_extend $b, 32)>;

def right : GICombineGroup;
let Groups = [right], InOrder = 1 in {
  def : Pat<(G_ADD $a, $b), (ADD $a, $b)>;
  def : Pat<(G_SEXT_INREG (G_ADD $a, $b), 32), (ADDW $a, $b)>;
  def : Pat<(G_ICMP slt, $a, $b), (SLT $a, $b)>;
  def : Pat<(G_SEXT_INREG $a, $n), (value $a), (when (fits_signed $a, $n))>;
  def : Pat<(s64 (G_ANYEXT s32:$a)), (value $a)>;
  def : Pat<(s32 (G_TRUNC s64:$a)), (value $a)>;
  def : Pat<(s64 (G_SEXT s32:$a)), (FMV_X_W $a)>;
  def : Pat<(G_FADD s32:$a, $b), (FADD_S $a, $b)>;
  def : Pat<(G_FSUB s64:$a, $b), (FSUB_D $a, $b)>;
  def : Pat<(G_FMUL s64:$a, $b), (FMUL_D $a, $b)>;
  def : Pat<(G_FMA s64:$a, $b, $c), (FMADD_D $a, $b, $c)>;
  def : Pat<(G_FMA s64:$a, $b, (G_FNEG $c)), (FMSUB_D $a, $b, $c)>;
  def : Pat<(G_FADD (G_FMUL s64:$a, $b, (MIFlags FmContract)), $c, (MIFlags FmContract)), (FMADD_D $a, $b, $c)>;
  def : Pat<(G_FMINNUM s64:$a, $b), (FMIN_D $a, $b)>;
  def : Pat<(G_FNEG s32:$a), (FSGNJN_S $a, $a)>;
  def : Pat<(G_FNEG s64:$a), (FSGNJN_D $a, $a)>;
  def : Pat<(G_FCMP folt, s32:$a, $b), (FLT_S $a, $b)>;
  def : Pat<(G_FCMP fune, s32:$a, $b), (XORI (FEQ_S $a, $b), 1)>;
  def : Pat<(G_FPTOSI s64:$a), (FCVT_L_D $a)>;
  def : Pat<(s64 (G_UITOFP (G_AND $a, 0xffffffff))), (FCVT_D_WU $a)>;
  def : Pat<(s32 (G_FPTRUNC s64:$a)), (FCVT_S_D $a)>;
  def : Pat<(G_LOAD (G_ADD $p, imm:$c)), (LD $p, $c), (when (equal (access_size $dst), 8))>;
  def : Pat<(s64 (G_LOAD (G_ADD $p, imm:$c))), (FLD $p, $c), (when (equal (access_size $dst), 8))>;
  def : Pat<(G_ZEXTLOAD $p), (LWU $p, 0), (when (equal (access_size $dst), 4))>;
  def : Pat<(G_STORE s32:$v, $p), (FSW $v, $p, 0), (when (equal (access_size $dst), 4))>;
}

def wrong : GICombineGroup;
let Groups = [wrong], InOrder = 1 in {
  def high_bits_lost : Pat<(G_ADD $a, $b), (ADDW $a, $b)>;
  def high_bits_read : Pat<(G_ICMP slt, s32:$a, $b), (SLT $a, $b)>;
  def other_width : Pat<(G_FADD s64:$a, $b), (FADD_S $a, $b)>;
  def rounds_once : Pat<(G_FADD (G_FMUL s64:$a, $b), $c), (FMADD_D $a, $b, $c)>;
  def forgets_nan : Pat<(G_FCMP fult, s32:$a, $b), (FLT_S $a, $b)>;
  def saturates_early : Pat<(G_FPTOSI s32:$a), (FCVT_W_S $a)>;
  def other_address : Pat<(G_LOAD (G_ADD $p, imm:$c)), (LD $p, 0), (when (equal (access_size $dst), 8))>;
}
