// The meaning of the float opcodes, and the functions that a target's semantics describe its own with.
//
// A float is its bits, and `$w` is its width: 16, 32 or 64. Bits above that width are ignored. The `ieee_`
// primitives take that width last, round to nearest even, and give the quiet NaN with no sign or payload.

def fraction_bits : Function<(ins $w), (if_else (equal $w, 16), 10, (if_else (equal $w, 32), 23, 52))>;
def float_sign_bit : Function<(ins $w), (shift_left -1, (minus $w, 1))>;
def float_infinity : Function<(ins $w), (minus (power (minus $w, 1)), (power (fraction_bits $w)))>;
def float_quiet_bit : Function<(ins $w), (power (minus (fraction_bits $w), 1))>;
def float_nan : Function<(ins $w), (bit_or (float_infinity $w), (float_quiet_bit $w))>;
def float_bias : Function<(ins $w), (low_bits (minus (minus $w, 2), (fraction_bits $w)))>;
// 2 to the power of `$n`.
def float_power : Function<(ins $n, $w), (shift_left (plus (float_bias $w), $n), (fraction_bits $w))>;

def float_absolute : Function<(ins $a, $w), (zero_extend $a, (minus $w, 1))>;
def float_negate : Function<(ins $a, $w), (bit_xor (sign_extend $a, $w), (float_sign_bit $w))>;
def float_copy_sign : Function<(ins $a, $b, $w),
  (bit_or (float_absolute $a, $w), (bit_and (sign_extend $b, $w), (float_sign_bit $w)))>;
def float_is_negative : Function<(ins $a, $w), (less (sign_extend $a, $w), 0)>;
def float_is_infinite : Function<(ins $a, $w), (equal (float_absolute $a, $w), (float_infinity $w))>;
def float_is_nan : Function<(ins $a, $w), (less (float_infinity $w), (float_absolute $a, $w))>;
def ieee_subtract : Function<(ins $a, $b, $w), (ieee_add $a, (float_negate $b, $w), $w)>;

// The same of an operand, at the width of its type.
def quiet_bit : Function<(ins $a), (float_quiet_bit (width $a))>;
def is_nan : Function<(ins $a), (float_is_nan $a, (width $a))>;

// Integers in the order of the floats that are not NaN: with the zeros equal, and with -0 below +0.
def float_rank : Function<(ins $a, $w),
  (if_else (float_is_negative $a, $w), (negate (float_absolute $a, $w)), (float_absolute $a, $w))>;
def float_strict_rank : Function<(ins $a, $w), (minus (float_rank $a, $w), (float_is_negative $a, $w))>;

def ordered_test : Function<(ins $test, $x, $y),
  (if_else (at_most $test, fune), (equal $x, $y), (if_else (at_most $test, fueq), (differs $x, $y),
  (if_else (at_most $test, fuge), (less $x, $y), (if_else (at_most $test, fule), (less $y, $x),
  (if_else (at_most $test, fugt), (at_most $x, $y), (if_else (at_most $test, fult), (at_most $y, $x), 1))))))>;
// A test with an even number fails on NaN, and the next is its opposite.
def float_compare : Function<(ins $test, $a, $b, $w), (bit_xor (bit_and $test, 1),
  (all_of (not (float_is_nan $a, $w)), (not (float_is_nan $b, $w)),
          (ordered_test $test, (float_rank $a, $w), (float_rank $b, $w))))>;

// The lesser or greater of those that are not NaN, with -0 below +0.
def float_choice : Function<(ins $a, $b, $prefers_a, $w),
  (if_else (float_is_nan $a, $w), (if_else (float_is_nan $b, $w), (float_nan $w), (sign_extend $b, $w)),
           (sign_extend (if_else (any_of (float_is_nan $b, $w), $prefers_a), $a, $b), $w))>;
def float_minimum : Function<(ins $a, $b, $w),
  (float_choice $a, $b, (less (float_strict_rank $a, $w), (float_strict_rank $b, $w)), $w)>;
def float_maximum : Function<(ins $a, $b, $w),
  (float_choice $a, $b, (less (float_strict_rank $b, $w), (float_strict_rank $a, $w)), $w)>;

// The integer towards zero. One too large for any register stands for those beyond it, and for NaN.
def float_exponent : Function<(ins $a, $w),
  (minus (shift_right (float_absolute $a, $w), (fraction_bits $w)), (float_bias $w))>;
def whole_part : Function<(ins $a, $exponent, $fraction, $bias),
  (if_else (less $exponent, 0), 0, (if_else (less (smaller $bias, 63), $exponent), (power 64),
    (shift_right (shift_left (bit_or (zero_extend $a, $fraction), (power $fraction)), (bit_and $exponent, 63)), $fraction)))>;
def with_sign : Function<(ins $size, $is_negative), (if_else $is_negative, (negate $size), $size)>;
def float_to_integer : Function<(ins $a, $w),
  (with_sign (whole_part $a, (float_exponent $a, $w), (fraction_bits $w), (float_bias $w)), (float_is_negative $a, $w))>;
// The same within limits, and `$nan` for NaN.
def float_to_saturated : Function<(ins $a, $w, $low, $high, $nan),
  (if_else (float_is_nan $a, $w), $nan, (clamp (float_to_integer $a, $w), $low, $high))>;

//===--- The generic opcodes ----------------------------------------------===//

// Whether `nnan` or `ninf` on the instruction of `$dst` rules out the operand `$x`.
def breaks_promise : Function<(ins $dst, $x),
  (any_of (all_of (has_flag $dst, FmNoNans), (is_nan $x)),
          (all_of (has_flag $dst, FmNoInfs), (float_is_infinite $x, (width $x))))>;
// Arithmetic that gives a NaN may give any.
def or_any_nan : Function<(ins $result, $w),
  (if_else (all_of (float_is_nan $result, $w), (float_is_nan (arbitrary), $w)), (sign_extend (arbitrary), $w), $result)>;

class OnFloats<Instruction opcode, dag result, list<dag> floats> : Semantics<opcode, result> {
  let Poison = !dag(any_of, !foreach(each, floats, (breaks_promise $dst, each)), ?);
}
class GivesFloat<Instruction opcode, dag result, list<dag> floats> : OnFloats<opcode, result, floats # [(value $dst)]> {
  let Significant = (if_else (all_of (has_flag $dst, FmNsz), (not (float_absolute $dst, (width $dst)))), (signed_max $dst), -1);
}
class FloatArithmetic<Instruction opcode, dag result, list<dag> floats>
    : GivesFloat<opcode, (or_any_nan result, (width $dst)), floats>;

if true then {
  defvar w = (width $a);
  defvar one = [(value $a)];
  defvar two = one # [(value $b)];

  def : FloatArithmetic<G_FADD, (ieee_add $a, $b, w), two> {
    let Fused = [(or_any_nan (ieee_multiply_add $left, $right, $b, w), w),
                 (or_any_nan (ieee_multiply_add $left, $right, $a, w), w)];
  }
  def : FloatArithmetic<G_FSUB, (ieee_subtract $a, $b, w), two> {
    let Fused = [(or_any_nan (ieee_multiply_add $left, $right, (float_negate $b, w), w), w),
                 (or_any_nan (ieee_multiply_add (float_negate $left, w), $right, $a, w), w)];
  }
  let IsProduct = 1 in
    def : FloatArithmetic<G_FMUL, (ieee_multiply $a, $b, w), two>;
  def : FloatArithmetic<G_FDIV, (ieee_divide $a, $b, w), two>;
  def : FloatArithmetic<G_FMA, (ieee_multiply_add $a, $b, $c, w), two # [(value $c)]>;
  def : FloatArithmetic<G_FSQRT, (ieee_square_root $a, w), one>;
  def : FloatArithmetic<G_FMINNUM, (float_minimum $a, $b, w), two>;
  def : FloatArithmetic<G_FMAXNUM, (float_maximum $a, $b, w), two>;
  defvar has_nan = (any_of (is_nan $a), (is_nan $b));
  def : FloatArithmetic<G_FMINIMUM, (if_else has_nan, (float_nan w), (float_minimum $a, $b, w)), two>;
  def : FloatArithmetic<G_FMAXIMUM, (if_else has_nan, (float_nan w), (float_maximum $a, $b, w)), two>;

  def : GivesFloat<G_FNEG, (float_negate $a, w), one>;
  def : GivesFloat<G_FABS, (float_absolute $a, w), one>;
  def : GivesFloat<G_FCOPYSIGN, (float_copy_sign $a, $b, w), two>;
  def : GivesFloat<G_FCANONICALIZE, (if_else (is_nan $a), (bit_or $a, (quiet_bit $a)), $a), one>;
  def : OnFloats<G_FCMP, (float_compare $test, $a, $b, w), two>;

  let Requires = (less w, (width $dst)) in
    def : FloatArithmetic<G_FPEXT, (ieee_convert $a, w, (width $dst)), one>;
  let Requires = (less (width $dst), w) in
    def : FloatArithmetic<G_FPTRUNC, (ieee_convert $a, w, (width $dst)), one>;
  def : Semantics<G_SITOFP, (ieee_from_integer $a, (width $dst))>;
  def : Semantics<G_UITOFP, (ieee_from_integer (unsigned $a), (width $dst))> {
    let Poison = (all_of (has_flag $dst, NonNeg), (less $a, 0));
  }
  def : Semantics<G_FPTOSI, (float_to_integer $a, w)> {
    let Poison = (differs $dst, (float_to_integer $a, w));
  }
  def : Semantics<G_FPTOUI, (float_to_integer $a, w)> {
    let Poison = (differs (unsigned $dst), (float_to_integer $a, w));
  }
  def : Semantics<G_FPTOSI_SAT, (float_to_saturated $a, w, (signed_min $dst), (signed_max $dst), 0)>;
  def : Semantics<G_FPTOUI_SAT, (float_to_saturated $a, w, 0, (low_bits (width $dst)), 0)>;
}
