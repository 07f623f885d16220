// What the instructions compute, and which bits of their inputs that takes.
//
// With what it includes, this is all that a file given to `--load-rules` can refer to.

include "RiscV64.td"
include "Rules.td"

def : BankContents<IntegerBank, [s64]>;
def : BankContents<FloatBank, [s32, s64]>;

defvar Wanted = (demanded $dst);
// A carry moves only upwards, so a sum needs no bit above the highest that is wanted.
defvar Lower = (low_bits (bit_length Wanted, 64));
defvar All = (value -1);
defvar Low32 = (value 0xffffffff);
defvar Lower32 = (bit_and Lower, Low32);

class Computes<Instruction opcode, dag result, list<dag> demands = []> : Semantics<opcode, result> {
  let Demands = demands;
}

//===--- Integers ---------------------------------------------------------===//

def : Computes<ADD, (plus $a, $b), [Lower, Lower]>;
def : Computes<SUB, (minus $a, $b), [Lower, Lower]>;
def : Computes<ADDI, (plus $a, $imm), [Lower]>;
def : Computes<MUL, (times $a, $b), [Lower, Lower]>;
def : Computes<MULH, (shift_right (times $a, $b), 64)>;
def : Computes<MULHU, (shift_right (times (unsigned $a), (unsigned $b)), 64)>;

// The second input keeps every wanted bit, so its known zeros still mask the first.
def : Computes<AND, (bit_and $a, $b), [(bit_and Wanted, (bit_not (known_zeros $b))), Wanted]>;
def : Computes<OR, (bit_or $a, $b), [Wanted, Wanted]>;
def : Computes<XOR, (bit_xor $a, $b), [Wanted, Wanted]>;
def : Computes<ANDI, (bit_and $a, $imm), [(bit_and Wanted, $imm)]>;
def : Computes<ORI, (bit_or $a, $imm), [(bit_and Wanted, (bit_not $imm))]>;
def : Computes<XORI, (bit_xor $a, $imm), [Wanted]>;

def : Computes<SLL, (shift_left $a, (bit_and $b, 63)), [Lower, (value 63)]>;
def : Computes<SRL, (shift_right (unsigned $a), (bit_and $b, 63)), [All, (value 63)]>;
def : Computes<SRA, (shift_right $a, (bit_and $b, 63)), [All, (value 63)]>;
def : Computes<SLLI, (shift_left $a, $imm), [(shift_right Wanted, $imm)]>;
def : Computes<SRLI, (shift_right (unsigned $a), $imm), [(shift_left Wanted, $imm)]>;
def : Computes<SRAI, (shift_right $a, $imm),
               [(bit_or (shift_left Wanted, $imm), (if_else (shift_right Wanted, (minus 64, $imm)), (power 63), 0))]>;

def : Computes<SLT, (less $a, $b)>;
def : Computes<SLTU, (less (unsigned $a), (unsigned $b))>;
def : Computes<SLTI, (less $a, $imm)>;
def : Computes<SLTIU, (less (unsigned $a), (zero_extend $imm, 64))>;

multiclass Divides<string suffix, list<dag> demands = []> {
  def : Computes<!cast<Instruction>("DIV"#suffix), (if_else $b, (quotient $a, $b), -1), demands>;
  def : Computes<!cast<Instruction>("DIVU"#suffix), (if_else $b, (quotient (unsigned $a), (unsigned $b)), -1), demands>;
  def : Computes<!cast<Instruction>("REM"#suffix), (if_else $b, (remainder $a, $b), $a), demands>;
  def : Computes<!cast<Instruction>("REMU"#suffix), (if_else $b, (remainder (unsigned $a), (unsigned $b)), $a), demands>;
}
defm : Divides<"">;

let Width = 32 in {
  def : Computes<SEXT_W, (value $a), [Lower32]>;
  def : Computes<ADDW, (plus $a, $b), [Lower32, Lower32]>;
  def : Computes<SUBW, (minus $a, $b), [Lower32, Lower32]>;
  def : Computes<ADDIW, (plus $a, $imm), [Lower32]>;
  def : Computes<MULW, (times $a, $b), [Lower32, Lower32]>;
  def : Computes<SLLW, (shift_left $a, (bit_and $b, 31)), [Lower32, (value 31)]>;
  def : Computes<SRLW, (shift_right (unsigned $a), (bit_and $b, 31)), [Low32, (value 31)]>;
  def : Computes<SRAW, (shift_right $a, (bit_and $b, 31)), [Low32, (value 31)]>;
  def : Computes<SLLIW, (shift_left $a, $imm), [(shift_right Lower32, $imm)]>;
  def : Computes<SRLIW, (shift_right (unsigned $a), $imm), [Low32]>;
  def : Computes<SRAIW, (shift_right $a, $imm), [Low32]>;
  defm : Divides<"W", [Low32, Low32]>;
}

def : Computes<BEQ, (equal $a, $b)>;
def : Computes<BNE, (differs $a, $b)>;
def : Computes<BLT, (less $a, $b)>;
def : Computes<BGE, (at_most $b, $a)>;
def : Computes<BLTU, (less (unsigned $a), (unsigned $b))>;
def : Computes<BGEU, (at_most (unsigned $b), (unsigned $a))>;

//===--- Memory -----------------------------------------------------------===//

class Accesses<Instruction opcode, dag result, list<dag> demands = []> : Computes<opcode, result, demands> {
  let Requires = (equal (access_size $dst), opcode.AccessSize);
}
foreach load = [LB, LH, LW, LD, FLW, FLD] in
  def : Accesses<load, (sign_extend (arbitrary), !mul(8, load.AccessSize))>;
foreach load = [LBU, LHU, LWU] in
  def : Accesses<load, (zero_extend (arbitrary), !mul(8, load.AccessSize))>;
foreach store = [SB, SH, SW, SD, FSW, FSD] in
  def : Accesses<store, (zero_extend $b, !mul(8, store.AccessSize)), [(low_bits !mul(8, store.AccessSize)), All]>;
let Address = "a" in
  def : Semantics<PREFETCH, (value 0)>;

//===--- Floats -----------------------------------------------------------===//

// The instruction of this name for floats of this width.
class For<string stem, int width, string rest = ""> {
  Instruction Op = !cast<Instruction>(stem # !if(!eq(width, 32), "_S", "_D") # rest);
}

foreach w = [32, 64] in {
  def : Semantics<For<"FADD", w>.Op, (ieee_add $a, $b, w)>;
  def : Semantics<For<"FSUB", w>.Op, (ieee_subtract $a, $b, w)>;
  def : Semantics<For<"FMUL", w>.Op, (ieee_multiply $a, $b, w)>;
  def : Semantics<For<"FDIV", w>.Op, (ieee_divide $a, $b, w)>;
  def : Semantics<For<"FSQRT", w>.Op, (ieee_square_root $a, w)>;
  def : Semantics<For<"FMADD", w>.Op, (ieee_multiply_add $a, $b, $c, w)>;
  def : Semantics<For<"FMSUB", w>.Op, (ieee_multiply_add $a, $b, (float_negate $c, w), w)>;
  def : Semantics<For<"FNMSUB", w>.Op, (ieee_multiply_add (float_negate $a, w), $b, $c, w)>;
  def : Semantics<For<"FNMADD", w>.Op, (ieee_multiply_add (float_negate $a, w), $b, (float_negate $c, w), w)>;
  def : Semantics<For<"FMIN", w>.Op, (float_minimum $a, $b, w)>;
  def : Semantics<For<"FMAX", w>.Op, (float_maximum $a, $b, w)>;
  def : Semantics<For<"FSGNJ", w>.Op, (float_copy_sign $a, $b, w)>;
  def : Semantics<For<"FSGNJN", w>.Op, (float_copy_sign $a, (bit_not $b), w)>;
  def : Semantics<For<"FSGNJX", w>.Op, (float_copy_sign $a, (bit_xor $a, $b), w)>;
  def : Semantics<For<"FEQ", w>.Op, (float_compare foeq, $a, $b, w)>;
  def : Semantics<For<"FLT", w>.Op, (float_compare folt, $a, $b, w)>;
  def : Semantics<For<"FLE", w>.Op, (float_compare fole, $a, $b, w)>;

  def : Semantics<For<"FCVT_L", w>.Op, (float_to_saturated $a, w, (negate (power 63)), (low_bits 63), (low_bits 63))>;
  def : Semantics<For<"FCVT_LU", w>.Op, (float_to_saturated $a, w, 0, (low_bits 64), (low_bits 64))>;
  def : Semantics<For<"FCVT", w, "_L">.Op, (ieee_from_integer $a, w)>;
  def : Semantics<For<"FCVT", w, "_LU">.Op, (ieee_from_integer (unsigned $a), w)>;
  def : Computes<For<"FCVT", w, "_W">.Op, (ieee_from_integer (sign_extend $a, 32), w), [Low32]>;
  def : Computes<For<"FCVT", w, "_WU">.Op, (ieee_from_integer (zero_extend $a, 32), w), [Low32]>;
}
def : Semantics<FCVT_S_D, (ieee_convert $a, 64, 32)>;
def : Semantics<FCVT_D_S, (ieee_convert $a, 32, 64)>;
def : Semantics<FMV_X_W, (sign_extend $a, 32)>;
def : Computes<FMV_W_X, (sign_extend $a, 32), [Low32]>;
