// Testing alone refutes each of these wrong rules, with a counterexample.
// RUN: not %S/Inputs/without-solver tilec --load-rules=%s --verify-rules=loaded > %t 2>&1
// RUN: FileCheck %s < %t

def lowers_bits : GICombinePatFrag<(outs root:$dst), (ins $a), [
  (pattern (G_LSHR $dst, s8:$a, 1)), (pattern (G_ROTR $dst, s8:$a, 1))]>;

let InOrder = 1 in {

// An identity that is none.
// CHECK: error: rule 'identity' is wrong
// CHECK: but the replacement gives
def identity : Rewrite<(G_SUB 0, $x), (value $x)>;

// Operands that do not commute.
// CHECK: error: rule 'swapped_operands' is wrong
// CHECK: but the replacement gives
def swapped_operands : Rewrite<(G_SUB (G_CTPOP $x), $y), (G_SUB $y, (G_CTPOP $x))>;

// A computed constant.
// CHECK: error: rule 'off_by_one' is wrong
// CHECK: but the replacement gives
def off_by_one : Rewrite<(G_UREM $x, imm:$c), (G_AND $x, $c), (when (is_power_of_two $c))>;

// A constant that needs a condition.
// CHECK: error: rule 'missing_condition' is wrong
// CHECK: but the replacement gives
def missing_condition : Rewrite<(G_UDIV $x, imm:$c), (G_LSHR $x, (log2 $c)), (when (less 0, $c))>;

// Signed division rounds towards zero.
// CHECK: error: rule 'rounding' is wrong
// CHECK: but the replacement gives
def rounding : Rewrite<(G_SDIV s32:$x, 4), (G_ASHR $x, 2)>;

// The wrong kind of comparison.
// CHECK: error: rule 'signedness' is wrong
// CHECK: but the replacement gives
def signedness : Rewrite<(G_ICMP slt, (G_ABS $x), 0), (value 0)>;

// A sum that wraps.
// CHECK: error: rule 'overflow' is wrong
// CHECK: but the replacement gives
def overflow : Rewrite<(G_ICMP sgt, (G_ADD s32:$x, 1), $x), (value 1)>;

// Right for a word, and wrong for other types.
// CHECK: error: rule 'one_type' is wrong
// CHECK: but the replacement gives
def one_type : Rewrite<(G_LSHR (G_SHL $x, 4), 4), (G_AND $x, 0x0fffffff)>;

// Wrong only for `s1`, where the shift is too far.
// CHECK: error: rule 'one_bit' is wrong
// CHECK: but the replacement is poison
def one_bit : Rewrite<(G_ADD $x, $x), (G_SHL $x, 1)>;

// The wrong extension.
// CHECK: error: rule 'wrong_extension' is wrong
// CHECK: but the replacement gives
def wrong_extension : Rewrite<(G_SEXT (G_ZEXT $x)), (G_SEXT $x)>;

// Bits that nobody may rely on.
// CHECK: error: rule 'arbitrary_bits' is wrong
// CHECK: but the replacement gives
def arbitrary_bits : Rewrite<(G_ZEXT (G_BSWAP $x)), (G_ANYEXT (G_BSWAP $x))>;

// A flag that nothing promised.
// CHECK: error: rule 'invented_flag' is wrong
// CHECK: but the replacement is poison
def invented_flag : Rewrite<(G_MUL s32:$x, 3), (G_ADD (G_SHL $x, 1), $x, (MIFlags NoSWrap))>;

// A flag that does not carry over.
// CHECK: error: rule 'kept_flag' is wrong
// CHECK: but the replacement is poison
def kept_flag : Rewrite<(G_SUB s32:$x, (G_XOR $y, -1), (MIFlags NoUWrap)), (G_ADD (G_ADD $x, $y), 1, (MIFlags NoUWrap))>;

// A choice hides the poison that it does not choose.
// CHECK: error: rule 'spread_poison' is wrong
// CHECK: but the replacement is poison
def spread_poison : Rewrite<(G_SELECT s1:$a, s1:$b, 0), (G_AND $a, $b)>;

// A frozen value is never poison.
// CHECK: error: rule 'dropped_freeze' is wrong
// CHECK: but the replacement is poison
def dropped_freeze : Rewrite<(G_FREEZE $x), (value $x)>;

// A division that may be by zero.
// CHECK: error: rule 'new_trap' is wrong
// CHECK: but the replacement is undefined
def new_trap : Rewrite<(G_SELECT $x, (G_UMIN $x, 1), 0), (G_UDIV $x, $x)>;

// Known bits that do not say enough.
// CHECK: error: rule 'known_bits' is wrong
// CHECK: but the replacement gives
def known_bits : Rewrite<(G_XOR $x, $y), (G_OR $x, $y), (when (known_clear $x, 1), (known_clear $y, 2))>;

// One sign bit too few.
// CHECK: error: rule 'too_few_signs' is wrong
// CHECK: but the replacement gives
def too_few_signs : Rewrite<(G_SEXT_INREG s32:$x, 8), (value $x), (when (fits_signed $x, 9))>;

// Only the second alternative is wrong.
// CHECK: error: rule 'one_alternative' is wrong
// CHECK: but the replacement gives
def one_alternative : Rewrite<(lowers_bits $x), (value 0), (when (is_boolean $x))>;

// The signs of floats.
// CHECK: error: rule 'float_sign' is wrong
// CHECK: but the replacement gives
def float_sign : Rewrite<(G_FNEG (G_FABS $x)), (G_FABS $x)>;

// A conversion that goes the wrong way.
// CHECK: error: rule 'impossible_types' is wrong
// CHECK: but the replacement has types or literals that its opcodes do not allow
def impossible_types : Rewrite<(G_TRUNC (G_SEXT $x)), (G_TRUNC $x)>;

// A selection of the wrong instruction.
// CHECK: error: rule 'wrong_instruction' is wrong
// CHECK: but the replacement gives
def wrong_instruction : Pat<(G_ADD (G_SHL $a, 2), $b), (S3A $a, $b)>;

// Lanes of the wrong width.
// CHECK: error: rule 'wrong_lanes' is wrong
// CHECK: but the replacement gives
def wrong_lanes : Pat<(G_SUB v4s8:$a, $b), (SUBH $a, $b)>;

// One more bit is read than the rule allows for.
// CHECK: error: rule 'demanded_bits' is wrong
// CHECK: but the replacement gives
def demanded_bits : Pat<(G_AND $a, 255), (value $a), (when (not (shift_right Wanted, 9)))>;

// A branch that differs at zero.
// CHECK: error: rule 'wrong_branch' is wrong
// CHECK: but the replacement gives
def wrong_branch : Pat<(G_BRCOND (G_ICMP sgt, $a, 0)), (BGEZ $a)>;

// A load that extends the wrong way.
// CHECK: error: rule 'wrong_load' is wrong
// CHECK: but the replacement gives
def wrong_load : Pat<(G_ZEXTLOAD $p), (LB $p), (when (equal (access_size $dst), 1))>;

// A store to another place.
// CHECK: error: rule 'wrong_address' is wrong
// CHECK: but the replacement touches other memory
def wrong_address : Pat<(G_STORE $v, $p), (SW $v, $p), (when (equal (access_size $dst), 4))>;

}

// CHECK: {{^}}0 proved, 0 tested, 0 unchecked
