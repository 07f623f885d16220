// Float arithmetic. Every rule is exact, but for what the flags that it asks for allow.

defvar Contract = (MIFlags FmContract);
defvar Product = (once (G_FMUL $x, $y, Contract));

let Groups = [floats], InOrder = 1 in {
  def fneg_twice : Identity<(G_FNEG (G_FNEG $x)), (value $x)>;
  def fabs_fneg_fold : GICombineRule<
    (defs root:$dst),
    (match (G_FNEG $tmp, $x), (G_FABS $dst, $tmp)),
    (apply (G_FABS $dst, $x))>;

  // After legalization only some tests are left, and the opposite may not be one.
  let Passes = [PreCombine] in
    def invert_float_compare : Rewrite<(G_XOR (once (G_FCMP $test, $x, $y)), 1), (G_FCMP (inverse $test), $x, $y)>;

  // These gain only on a target that can select what they build.
  let Passes = [PostCombine] in {
    def contract_sum : Rewrite<(G_FADD Product, $z, Contract), (G_FMA $x, $y, $z)>;
    def contract_difference : Rewrite<(G_FSUB Product, $z, Contract), (G_FMA $x, $y, (G_FNEG $z))>;
    def contract_reversed_difference : Rewrite<(G_FSUB $z, Product, Contract), (G_FMA (G_FNEG $x), $y, $z)>;

    // A NaN chooses the limit either way, and a limit that is not zero has only one sign.
    defvar IsLimit = (when (not (is_nan $c)), (float_absolute $c, (width $c)));
    def select_fminnum : Rewrite<(G_SELECT (once (G_FCMP folt, $x, imm:$c)), $x, $c), (G_FMINNUM $x, $c), IsLimit>;
    def select_fmaxnum : Rewrite<(G_SELECT (once (G_FCMP fogt, $x, imm:$c)), $x, $c), (G_FMAXNUM $x, $c), IsLimit>;
  }
}
