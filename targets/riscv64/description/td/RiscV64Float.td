// Single and double floats. A single in a register has ones above it, which each of these keeps so.

class FloatOp<dag results, dag inputs, list<string> operands> : Op<Dotted<NAME>.Text, results, inputs, operands>;
class Moving<RegisterClass to, RegisterClass from> : FloatOp<(outs to:$dst), (ins from:$a), ["dst", "a"]>;
class OnFloatRegisters<RegisterClass to = FPR> : FloatOp<(outs to:$dst), (ins FPR:$a, FPR:$b), ["dst", "a", "b"]>;

foreach format = ["S", "D"] in {
  foreach name = ["FADD", "FSUB", "FMUL", "FDIV", "FMIN", "FMAX", "FSGNJ", "FSGNJN", "FSGNJX"] in
    def name#"_"#format : OnFloatRegisters;
  foreach name = ["FEQ", "FLT", "FLE"] in
    def name#"_"#format : OnFloatRegisters<GPR>;
  foreach name = ["FMADD", "FMSUB", "FNMSUB", "FNMADD"] in
    def name#"_"#format : FloatOp<(outs FPR:$dst), (ins FPR:$a, FPR:$b, FPR:$c), ["dst", "a", "b", "c"]>;
  def "FSQRT_"#format : Moving<FPR, FPR>;
  def "FMV_"#format : Moving<FPR, FPR>;

  foreach integer = ["W", "WU", "L", "LU"] in
    def "FCVT_"#format#"_"#integer : Moving<FPR, GPR>;
  // C rounds towards zero.
  foreach integer = ["L", "LU"] in
    def "FCVT_"#integer#"_"#format : Moving<GPR, FPR> { let AsmString = Mnemonic # " %0, %1, rtz"; }
}

def FCVT_S_D : Moving<FPR, FPR>;
def FCVT_D_S : Moving<FPR, FPR>;
def FMV_X_W : Moving<GPR, FPR>;
def FMV_X_D : Moving<GPR, FPR>;
def FMV_W_X : Moving<FPR, GPR>;
def FMV_D_X : Moving<FPR, GPR>;
