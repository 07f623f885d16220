// Selects the operations on singles and doubles.

// A test that `holds` computes, and its opposite. A branch on that needs no inversion.
multiclass FloatTest<FloatPredicate test, FloatPredicate opposite, ValueTypes type, dag holds> {
  def : Pat<(G_FCMP test, type:$a, $b), holds>;
  def : Pat<(G_FCMP opposite, type:$a, $b), (XORI holds, 1)>;
  def : Pat<(G_BRCOND (once (G_FCMP opposite, type:$a, $b))), (BEQ holds, 0)>;
}

let InOrder = 1 in {

foreach w = [32, 64] in {
  defvar type = !cast<ValueTypes>("s"#w);
  foreach pair = [["FADD", "FADD"], ["FSUB", "FSUB"], ["FMUL", "FMUL"], ["FDIV", "FDIV"],
                  ["FMINNUM", "FMIN"], ["FMAXNUM", "FMAX"], ["FCOPYSIGN", "FSGNJ"]] in
    def : Pat<(!cast<Instruction>("G_"#pair[0]) type:$a, $b), (For<pair[1], w>.Op $a, $b)>;
  def : Pat<(G_FSQRT type:$a), (For<"FSQRT", w>.Op $a)>;
  def : Pat<(G_FNEG type:$a), (For<"FSGNJN", w>.Op $a, $a)>;
  def : Pat<(G_FABS type:$a), (For<"FSGNJX", w>.Op $a, $a)>;

  def : Pat<(G_FMA type:$a, $b, $c), (For<"FMADD", w>.Op $a, $b, $c)>;
  def : Pat<(G_FMA type:$a, $b, (G_FNEG $c)), (For<"FMSUB", w>.Op $a, $b, $c)>;
  def : Pat<(G_FMA (G_FNEG type:$a), $b, $c), (For<"FNMSUB", w>.Op $a, $b, $c)>;
  def : Pat<(G_FMA (G_FNEG type:$a), $b, (G_FNEG $c)), (For<"FNMADD", w>.Op $a, $b, $c)>;

  defvar equals = For<"FEQ", w>.Op;
  defvar precedes = For<"FLT", w>.Op;
  defm : FloatTest<foeq, fune, type, (equals $a, $b)>;
  defm : FloatTest<folt, fuge, type, (precedes $a, $b)>;
  defm : FloatTest<fole, fugt, type, (For<"FLE", w>.Op $a, $b)>;
  defm : FloatTest<fone, fueq, type, (OR (precedes $a, $b), (precedes $b, $a))>;
  defm : FloatTest<ford, funo, type, (AND (equals $a, $a), (equals $b, $b))>;

  def : Pat<(s64 (G_FPTOSI type:$a)), (For<"FCVT_L", w>.Op $a)>;
  def : Pat<(s64 (G_FPTOUI type:$a)), (For<"FCVT_LU", w>.Op $a)>;
  def : Pat<(type (G_SITOFP (G_SEXT_INREG s64:$a, 32))), (For<"FCVT", w, "_W">.Op $a)>;
  def : Pat<(type (G_UITOFP (G_AND s64:$a, 0xffffffff))), (For<"FCVT", w, "_WU">.Op $a)>;
  def : Pat<(type (G_SITOFP s64:$a)), (For<"FCVT", w, "_L">.Op $a)>;
  def : Pat<(type (G_UITOFP s64:$a)), (For<"FCVT", w, "_LU">.Op $a)>;
}

def : Pat<(s64 (G_FPEXT s32:$a)), (FCVT_D_S $a)>;
def : Pat<(s32 (G_FPTRUNC s64:$a)), (FCVT_S_D $a)>;
def : Pat<(s64 (G_SEXT s32:$a)), (FMV_X_W $a)>;
def : Pat<(s32 (G_TRUNC s64:$a)), (FMV_W_X $a)>;

}
