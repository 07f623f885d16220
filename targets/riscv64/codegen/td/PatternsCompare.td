// Selects comparisons of integers, and the branches that read them.
//
// A pattern on `G_ICMP` also matches its mirror image.

let InOrder = 1 in {

def : Pat<(G_ICMP eq, $a, 0), (SLTIU $a, 1)>;
def : Pat<(G_ICMP ne, $a, 0), (SLTU 0, $a)>;
def : Pat<(G_ICMP eq, $a, imm:$c), (SLTIU (ADDI $a, (negate $c)), 1)>;
def : Pat<(G_ICMP ne, $a, imm:$c), (SLTU 0, (ADDI $a, (negate $c)))>;
def : Pat<(G_ICMP slt, $a, imm:$c), (SLTI $a, $c)>;
def : Pat<(G_ICMP ult, $a, imm:$c), (SLTIU $a, $c)>;
def : Pat<(G_ICMP sle, $a, imm:$c), (SLTI $a, (plus $c, 1))>;
def : Pat<(G_ICMP ule, $a, imm:$c), (SLTIU $a, (plus $c, 1)), (when (differs $c, -1))>;
def : Pat<(G_ICMP eq, $a, $b), (SLTIU (XOR $a, $b), 1)>;
def : Pat<(G_ICMP ne, $a, $b), (SLTU 0, (XOR $a, $b))>;
def : Pat<(G_ICMP slt, $a, $b), (SLT $a, $b)>;
def : Pat<(G_ICMP ult, $a, $b), (SLTU $a, $b)>;
def : Pat<(G_ICMP sge, $a, $b), (XORI (SLT $a, $b), 1)>;
def : Pat<(G_ICMP uge, $a, $b), (XORI (SLTU $a, $b), 1)>;

//===--- Branches ---------------------------------------------------------===//

// A branch on `test`, which holds if the bits of `$a` that `$c` has are not all zero; or if they are.
multiclass OnBits<dag test, Instruction onSign, Instruction onZero> {
  def : Pat<(G_BRCOND test), (onSign (SLLI $a, (minus 63, (log2 $c))), 0), (when (less 2047, $c), (is_power_of_two $c))>;
  def : Pat<(G_BRCOND test), (onZero (SLLI $a, (above $c)), 0), (when (is_long_mask $c))>;
}
let Priority = 2 in {
  defvar masked = (once (G_AND $a, imm:$c));
  defm : OnBits<(once (G_ICMP ne, masked, 0)), BLT, BNE>;
  defm : OnBits<(once (G_ICMP eq, masked, 0)), BGE, BEQ>;
}

// The zero register spares a constant.
let Priority = 1 in {
  def : Pat<(G_BRCOND (G_ICMP slt, $a, 1)), (BGE 0, $a)>;
  def : Pat<(G_BRCOND (G_ICMP sgt, $a, -1)), (BGE $a, 0)>;
  def : Pat<(G_BRCOND (G_ICMP eq, $a, -1)), (BLT $a, 0), (when (fits_signed $a, 1))>;
  def : Pat<(G_BRCOND (G_XOR $a, 1)), (BEQ $a, 0), (when (is_boolean $a))>;
  // With its low 12 bits clear, a constant takes one instruction.
  def : Pat<(G_BRCOND (G_ICMP ugt, $a, imm:$c)), (BGEU $a, (plus $c, 1)), (when (is_subset 0xfff, $c), (differs $c, -1))>;
  def : Pat<(G_BRCOND (G_ICMP sgt, $a, imm:$c)), (BGE $a, (plus $c, 1)),
            (when (is_subset 0xfff, $c), (less $c, (signed_max $a)))>;
}

def : Pat<(G_BRCOND (G_ICMP eq, $a, $b)), (BEQ $a, $b)>;
def : Pat<(G_BRCOND (G_ICMP ne, $a, $b)), (BNE $a, $b)>;
def : Pat<(G_BRCOND (G_ICMP slt, $a, $b)), (BLT $a, $b)>;
def : Pat<(G_BRCOND (G_ICMP sge, $a, $b)), (BGE $a, $b)>;
def : Pat<(G_BRCOND (G_ICMP ult, $a, $b)), (BLTU $a, $b)>;
def : Pat<(G_BRCOND (G_ICMP uge, $a, $b)), (BGEU $a, $b)>;
def : Pat<(G_BRCOND $a), (BNE $a, 0)>;

}
