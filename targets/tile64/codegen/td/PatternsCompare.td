// Selects comparisons, and the branches and choices that read them.
//
// A pattern on `G_ICMP` also matches its mirror image. Few comparisons take an immediate, so a
// reader that can test either way takes the opposite one where that saves loading a constant.

def lane_branches : GICombineGroup;
def arithmetic_choices : GICombineGroup;

let InOrder = 1 in {

def : Pat<(G_ICMP eq, $a, imm:$c), (SEQI $a, $c)>;
def : Pat<(G_ICMP slt, $a, imm:$c), (SLTI $a, $c)>;
def : Pat<(G_ICMP ult, $a, imm:$c), (SLTI_U $a, $c)>;
def : Pat<(G_ICMP sle, $a, imm:$c), (SLTI $a, (plus $c, 1))>;
def : Pat<(G_ICMP ule, $a, imm:$c), (SLTI_U $a, (plus $c, 1)), (when (differs $c, -1))>;
def : Pat<(G_ICMP sgt, $a, -1), (SLTE 0, $a)>;
// A lane takes as its immediate what a word cannot. The other lanes hold 0, which differs from it.
def : Pat<(G_ICMP eq, $a, imm:$c), (SEQIB $a, (sign_extend $c, 8)), (when (in_range $c, 128, 255), (fits_unsigned $a, 8))>;
def : Pat<(G_ICMP eq, $a, imm:$c), (SEQIH $a, (sign_extend $c, 16)),
          (when (in_range $c, 0xff80, 0xffff), (fits_unsigned $a, 16))>;
// With its low half clear, a constant takes one instruction.
def : Pat<(G_ICMP ugt, $a, imm:$c), (SLTE_U (plus $c, 1), $a), (when (is_subset 0xffff, $c), (differs $c, -1))>;
def : Pat<(G_ICMP sgt, $a, imm:$c), (SLTE (plus $c, 1), $a), (when (is_subset 0xffff, $c), (differs $c, 0x7fffffff))>;
def : Pat<(G_ICMP eq, $a, $b), (SEQ $a, $b)>;
def : Pat<(G_ICMP ne, $a, $b), (SNE $a, $b)>;
def : Pat<(G_ICMP slt, $a, $b), (SLT $a, $b)>;
def : Pat<(G_ICMP sle, $a, $b), (SLTE $a, $b)>;
def : Pat<(G_ICMP ult, $a, $b), (SLT_U $a, $b)>;
def : Pat<(G_ICMP ule, $a, $b), (SLTE_U $a, $b)>;

//===--- Readers of a test ------------------------------------------------===//

// A branch or choice on `test`, where `word` is not zero exactly if `test` is `sense`.
multiclass Tests<dag test, dag word, bit sense, dag conditions = (when)> {
  defvar keep = !if(sense, MNZ, MZ);
  defvar clear = !if(sense, MZ, MNZ);
  def : Pat<(G_BRCOND test), !dag(!if(sense, BNZ, BZ), [word], ?), conditions>;
  def : Pat<(G_SELECT test, $x, 0), (keep word, $x), conditions>;
  def : Pat<(G_SELECT test, 0, $y), (clear word, $y), conditions>;
  // The overwritten input is better a constant or a value in flight than one that must be copied.
  def : Pat<(G_SELECT test, imm:$x, $y), !dag(!if(sense, MVZ, MVNZ), [(value $x), word, (value $y)], ?), conditions>;
  def : Pat<(G_SELECT test, $x, $y), !dag(!if(sense, MVZ, MVNZ), [(value $x), word, (value $y)], ?),
            !con(conditions, (when (has_one_use $x), (not (has_one_use $y))))>;
  def : Pat<(G_SELECT test, $x, $y), !dag(!if(sense, MVNZ, MVZ), [(value $y), word, (value $x)], ?), conditions>;
}

// Branches test the sign and the lowest bit themselves.
let Priority = 4 in {
  def : Pat<(G_BRCOND (G_ICMP slt, $a, 0)), (BLZ $a)>;
  def : Pat<(G_BRCOND (G_ICMP slt, $a, 1)), (BLEZ $a)>;
  def : Pat<(G_BRCOND (G_ICMP sle, $a, 0)), (BLEZ $a)>;
  def : Pat<(G_BRCOND (G_ICMP sgt, $a, 0)), (BGZ $a)>;
  def : Pat<(G_BRCOND (G_ICMP sgt, $a, -1)), (BGEZ $a)>;
  def : Pat<(G_BRCOND (G_ICMP sge, $a, 0)), (BGEZ $a)>;
  def : Pat<(G_BRCOND (G_AND $a, 1)), (BBS $a)>;
  def : Pat<(G_BRCOND (G_ICMP ne, (G_AND $a, 1), 0)), (BBS $a)>;
  def : Pat<(G_BRCOND (G_ICMP eq, (G_AND $a, 1), 0)), (BBNS $a)>;
}

// A comparison of lanes leaves its answer for the lowest in bit 0, whatever the others hold. So a
// branch on a byte or a half needs no extension, and every byte fits the immediate.
multiclass LaneBranches<int size, string suffix> {
  defvar equals = !cast<Instruction>("SEQI"#suffix);
  defvar signed = !cast<Instruction>("SLTI"#suffix);
  defvar unsigned = !cast<Instruction>("SLTI"#suffix#"_U");
  defvar top = !sub(!shl(1, size), 1);
  defvar masked = (once (G_AND $a, top));
  defvar extended = (once (G_SEXT_INREG $a, size));
  defvar lane = (sign_extend $c, size);
  defvar next = (sign_extend (plus $c, 1), size);
  defvar inRange = (when (in_range $c, 1, !sub(top, 1)));
  defvar large = (when (in_range $c, 128, !sub(top, 1)), (fits_unsigned $a, size));
  def : Pat<(G_BRCOND (once (G_ICMP eq, masked, imm:$c))), (BBS (equals $a, lane)), inRange>;
  def : Pat<(G_BRCOND (once (G_ICMP ne, masked, imm:$c))), (BBNS (equals $a, lane)), inRange>;
  def : Pat<(G_BRCOND (once (G_ICMP ult, masked, imm:$c))), (BBS (unsigned $a, lane)), inRange>;
  def : Pat<(G_BRCOND (once (G_ICMP ugt, masked, imm:$c))), (BBNS (unsigned $a, next)), inRange>;
  def : Pat<(G_BRCOND (once (G_ICMP slt, extended, imm:$c))), (BBS (signed $a, $c))>;
  def : Pat<(G_BRCOND (once (G_ICMP sgt, extended, imm:$c))), (BBNS (signed $a, (plus $c, 1)))>;
  def : Pat<(G_BRCOND (once (G_ICMP ult, $a, imm:$c))), (BBS (unsigned $a, lane)), large>;
  def : Pat<(G_BRCOND (once (G_ICMP ugt, $a, imm:$c))), (BBNS (unsigned $a, next)), large>;
}
let Priority = 3, Groups = [lane_branches] in {
  defm : LaneBranches<8, "B">;
  defm : LaneBranches<16, "H">;
}

let Priority = 3 in {
  defm : Tests<(G_ICMP ne, $a, 0), (value $a), 1>;
  defm : Tests<(G_ICMP eq, $a, 0), (value $a), 0>;
  defm : Tests<(G_XOR $a, 1), (value $a), 0, (when (is_boolean $a))>;
}
let Priority = 2 in {
  defm : Tests<(once (G_ICMP ne, $a, imm:$c)), (SEQI $a, $c), 0>;
  def : Pat<(G_BRCOND (once (G_ICMP ne, $a, imm:$c))), (BZ (SEQIH $a, (sign_extend $c, 16))),
            (when (in_range $c, 0xff80, 0xffff), (fits_unsigned $a, 16))>;
  defm : Tests<(once (G_ICMP ne, $a, imm:$c)), (ADDLI $a, (negate $c)), 1>;
  defm : Tests<(once (G_ICMP eq, $a, imm:$c)), (ADDLI $a, (negate $c)), 0, (when (not (in_range $c, -128, 127)))>;
  defm : Tests<(once (G_ICMP sgt, $a, imm:$c)), (SLTI $a, (plus $c, 1)), 0>;
  defm : Tests<(once (G_ICMP ugt, $a, imm:$c)), (SLTI_U $a, (plus $c, 1)), 0, (when (differs $c, -1))>;
  defm : Tests<(once (G_ICMP ult, $a, imm:$c)), (SHRI $a, (log2 $c)), 0, (when (less 127, $c), (is_power_of_two $c))>;
  defm : Tests<(once (G_ICMP ugt, $a, imm:$c)), (SHRI $a, (log2 (plus $c, 1))), 1,
               (when (less 126, $c), (is_power_of_two (plus $c, 1)))>;
}
defm : Tests<(s32 $test), (value $test), 1>;

//===--- Choices that are arithmetic --------------------------------------===//

// Only a comparison is sure to be 0 or 1 even where it is poison and not chosen.
let Priority = 5, Groups = [arithmetic_choices] in {
  def : Pat<(G_SELECT $test, 1, (G_ICMP:$other $how, s32:$a, $b)), (OR $test, $other), (when (is_boolean $test))>;
  def : Pat<(G_SELECT $test, (G_ICMP:$other $how, s32:$a, $b), 1), (SLTE_U $test, $other), (when (is_boolean $test))>;
}
let Priority = 1, Groups = [arithmetic_choices] in {
  def : Pat<(G_SELECT $test, imm:$c, 0), (SHLI $test, (log2 $c)), (when (is_power_of_two $c), (is_boolean $test))>;
  def : Pat<(G_SELECT $test, imm:$c, imm:$d), (ADDI $test, $d), (when (equal (minus $c, $d), 1), (is_boolean $test))>;
  def : Pat<(G_SELECT $test, imm:$c, imm:$d), (SUB $d, $test), (when (equal (minus $d, $c), 1), (is_boolean $test))>;
  foreach n = 1...3 in
    def : Pat<(G_SELECT $test, imm:$c, imm:$d), (!cast<Instruction>("S"#n#"A") $test, $d),
              (when (equal (minus $c, $d), !shl(1, n)), (is_boolean $test))>;
}

//===--- Minimum, maximum and absolute value ------------------------------===//

def : Pat<(G_SMAX $a, 0), (MZ (SLTI $a, 0), $a)>;
def : Pat<(G_SMIN $a, 0), (MNZ (SLTI $a, 0), $a)>;
def : Pat<(G_SMIN $a, imm:$c), (MVNZ $c, (SLTI $a, $c), $a)>;
def : Pat<(G_SMAX $a, imm:$c), (MVZ $c, (SLTI $a, $c), $a)>;
def : Pat<(G_UMIN $a, imm:$c), (MVNZ $c, (SLTI_U $a, $c), $a)>;
def : Pat<(G_UMAX $a, imm:$c), (MVZ $c, (SLTI_U $a, $c), $a)>;
def : Pat<(G_SMIN $a, $b), (MVNZ $a, (SLT $b, $a), $b)>;
def : Pat<(G_SMAX $a, $b), (MVNZ $a, (SLT $a, $b), $b)>;
def : Pat<(G_UMIN $a, $b), (MVNZ $a, (SLT_U $b, $a), $b)>;
def : Pat<(G_UMAX $a, $b), (MVNZ $a, (SLT_U $a, $b), $b)>;
def : Pat<(G_ABS $a), (MVZ (SUB 0, $a), (SLTI $a, 0), $a)>;

}
