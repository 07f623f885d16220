// Comparisons, and the choices and branches that read them.

// The least and the greatest signed value that `$x` can have.
def signed_low : Function<(ins $x),
  (if_else (is_non_negative $x), 0, (shift_left -1, (minus (width $x), (sign_bits $x))))>;
def signed_high : Function<(ins $x), (smaller (possible_ones $x), (low_bits (minus (width $x), (sign_bits $x))))>;

let Groups = [compares], InOrder = 1 in {
  def compare_self : Identity<(G_ICMP $test, $x, $x), (if_else (is_equality $test), (equal $test, eq), (bit_and $test, 1))>;

  // A comparison with a constant is strict, unless it always holds.
  def sle_constant : Rewrite<(G_ICMP sle, $x, imm:$c), (G_ICMP slt, $x, (plus $c, 1)), (when (less $c, (signed_max $x)))>;
  def sge_constant : Rewrite<(G_ICMP sge, $x, imm:$c), (G_ICMP sgt, $x, (minus $c, 1)), (when (less (signed_min $x), $c))>;
  def ule_constant : Rewrite<(G_ICMP ule, $x, imm:$c), (G_ICMP ult, $x, (plus $c, 1)), (when (differs $c, -1))>;
  def uge_constant : Rewrite<(G_ICMP uge, $x, imm:$c), (G_ICMP ugt, $x, (minus $c, 1)), (when (differs $c, 0))>;
  def ule_greatest : Identity<(G_ICMP ule, $x, -1), (value 1)>;
  def uge_zero : Identity<(G_ICMP uge, $x, 0), (value 1)>;
  def ult_one : Rewrite<(G_ICMP ult, $x, 1), (G_ICMP eq, $x, 0)>;
  def ugt_zero : Rewrite<(G_ICMP ugt, $x, 0), (G_ICMP ne, $x, 0)>;

  def ult_always : Identity<(G_ICMP ult, $x, imm:$c), (value 1), (when (less (possible_ones $x), (unsigned $c)))>;
  def ult_never : Identity<(G_ICMP ult, $x, imm:$c), (value 0), (when (at_most (unsigned $c), (known_ones $x)))>;
  def ugt_never : Identity<(G_ICMP ugt, $x, imm:$c), (value 0), (when (at_most (possible_ones $x), (unsigned $c)))>;
  def slt_always : Identity<(G_ICMP slt, $x, imm:$c), (value 1), (when (less 0, $c), (less (signed_high $x), $c))>;
  def slt_never : Identity<(G_ICMP slt, $x, imm:$c), (value 0), (when (at_most $c, 0), (at_most $c, (signed_low $x)))>;
  def sgt_always : Identity<(G_ICMP sgt, $x, imm:$c), (value 1), (when (less $c, 0), (less $c, (signed_low $x)))>;
  def sgt_never : Identity<(G_ICMP sgt, $x, imm:$c), (value 0), (when (at_most 0, $c), (at_most (signed_high $x), $c))>;

  foreach test = [eq, ne] in {
    def test#_impossible : Identity<(G_ICMP test, $x, imm:$c), (equal test, ne),
      (when (bit_or (bit_and (known_zeros $x), $c), (bit_and (known_ones $x), (bit_not $c))))>;
    def test#_of_difference : Rewrite<(G_ICMP test, (once (G_SUB $x, $y)), 0), (G_ICMP test, $x, $y)>;
    def test#_of_xor : Rewrite<(G_ICMP test, (once (G_XOR $x, $y)), 0), (G_ICMP test, $x, $y)>;
    def test#_of_zext_boolean : Rewrite<(G_ICMP test, (G_ZEXT s1:$x), 0), (G_ICMP test, $x, 0)>;
  }
  def boolean_is_set : Identity<(G_ICMP ne, $x, 0), (value $x), (when (is_boolean $x))>;
  def boolean_is_one : Identity<(G_ICMP eq, $x, 1), (value $x), (when (is_boolean $x))>;
  def compare_is_clear : Rewrite<(G_ICMP eq, (once (G_ICMP $test, $x, $y)), 0), (G_ICMP (inverse $test), $x, $y)>;
  def invert_compare : Rewrite<(G_XOR (once (G_ICMP $test, $x, $y)), 1), (G_ICMP (inverse $test), $x, $y)>;
}

let Groups = [selects], InOrder = 1 in {
  def select_constant_false : Identity<(G_SELECT 0, $x, $y), (value $y)>;
  def select_constant_true : Identity<(G_SELECT imm:$c, $x, $y), (value $x), (when (differs $c, 0))>;
  def select_same : Identity<(G_SELECT $test, $x, $x), (value $x)>;
  def select_boolean : Identity<(G_SELECT $test, 1, 0), (value $test), (when (is_boolean $test))>;
  def select_equal : Identity<(G_SELECT (G_ICMP eq, $x, $y), $x, $y), (value $y)>;
  def select_inverted : Rewrite<(G_SELECT (G_XOR $test, 1), $x, $y), (G_SELECT $test, $y, $x), (when (is_boolean $test))>;

  def select_smin : Rewrite<(G_SELECT (once (G_ICMP slt, native:$x, $y)), $x, $y), (G_SMIN $x, $y)>;
  def select_smax : Rewrite<(G_SELECT (once (G_ICMP slt, native:$x, $y)), $y, $x), (G_SMAX $x, $y)>;
  def select_umin : Rewrite<(G_SELECT (once (G_ICMP ult, native:$x, $y)), $x, $y), (G_UMIN $x, $y)>;
  def select_umax : Rewrite<(G_SELECT (once (G_ICMP ult, native:$x, $y)), $y, $x), (G_UMAX $x, $y)>;
  def select_smin_or_equal : Rewrite<(G_SELECT (once (G_ICMP sle, native:$x, $y)), $x, $y), (G_SMIN $x, $y)>;
  def select_smax_or_equal : Rewrite<(G_SELECT (once (G_ICMP sle, native:$x, $y)), $y, $x), (G_SMAX $x, $y)>;
  def select_umin_or_equal : Rewrite<(G_SELECT (once (G_ICMP ule, native:$x, $y)), $x, $y), (G_UMIN $x, $y)>;
  def select_umax_or_equal : Rewrite<(G_SELECT (once (G_ICMP ule, native:$x, $y)), $y, $x), (G_UMAX $x, $y)>;
}
