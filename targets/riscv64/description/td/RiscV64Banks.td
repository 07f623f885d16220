// Where values can live. An `s64` can be in either bank, and an `s32` is always a float.

def IntegerBank : RegisterBank<"gpr", IntegerRegisters>;
def FloatBank : RegisterBank<"fpr", FloatRegisters> {
  let Scratch = [FT11];
  let Constraint = "f";
}

def : CopyCost<IntegerBank, FloatBank, 2>;
def : CopyCost<FloatBank, IntegerBank, 2>;

def : BankCopy<IntegerBank, IntegerBank, 64, MV>;
def : BankCopy<IntegerBank, FloatBank, 64, FMV_D_X>;
def : BankCopy<FloatBank, IntegerBank, 64, FMV_X_D>;
def : BankCopy<FloatBank, FloatBank, 64, FMV_D>;
def : BankCopy<FloatBank, FloatBank, 32, FMV_S>;

def : BankMapping<[G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FMA, G_FSQRT, G_FNEG, G_FABS, G_FCOPYSIGN, G_FMINNUM, G_FMAXNUM,
                   G_FPEXT, G_FPTRUNC], [FloatBank, FloatBank]>;
def : BankMapping<[G_FCMP, G_FPTOSI, G_FPTOUI, G_SEXT], [IntegerBank, FloatBank]>;
def : BankMapping<[G_SITOFP, G_UITOFP, G_TRUNC], [FloatBank, IntegerBank]>;

// These only move bits, so they go where their neighbours are.
foreach bank = [IntegerBank, FloatBank] in
  def : BankMapping<[G_LOAD, G_STORE, G_SELECT, G_FREEZE], [bank, IntegerBank]>;
