// Division by a constant, as a multiplication by its reciprocal.
//
// With m = floor(2^k / c) + 1, floor(x * m / 2^k) is floor(x / c) if x * (m * c - 2^k) < 2^k.

def reciprocal : Function<(ins $c, $k), (plus (quotient (power $k), $c), 1)>;
// Whether that holds for every `x` of up to `$length` bits.
def is_precise : Function<(ins $c, $k, $length),
  (at_most (minus $c, (remainder (power $k), $c)), (power (minus $k, $length)))>;
def length_of : Function<(ins $x), (bit_length (possible_ones $x), 64)>;
def needs_reciprocal : Function<(ins $x, $c), (all_of (less 2, $c), (not (is_power_of_two $c)), (wants_speed $x))>;

// Newton's method doubles the correct low bits of an odd number's inverse, and it starts with three.
def refine : Function<(ins $guess, $c), (times $guess, (minus 2, (times $guess, $c)))>;
def odd_inverse : Function<(ins $c), (refine (refine (refine (refine (refine $c, $c), $c), $c), $c), $c)>;
def odd_part : Function<(ins $c), (shift_right $c, (trailing_zeros $c))>;

defvar Sign = (G_ASHR $x, (top_bit $x));
defvar Size = (absolute $c);
// What makes a shift by `log2 |c|` round towards zero.
defvar Bias = (G_LSHR Sign, (minus (width $x), (log2 Size)));

let Groups = [divisions], InOrder = 1, Passes = [PreCombine] in {
  def sdiv_by_neg_one : Rewrite<(G_SDIV $x, -1), (G_SUB 0, $x)>;
  let Priority = 1, BeyondSolver = 1 in {
    defvar NonNegative = (when (is_non_negative $x), (is_non_negative $y));
    def sdiv_of_non_negative : Rewrite<(G_SDIV $x, $y), (G_UDIV $x, $y), NonNegative>;
    def srem_of_non_negative : Rewrite<(G_SREM $x, $y), (G_UREM $x, $y), NonNegative>;
  }

  def udiv_by_power_of_two : Rewrite<(G_UDIV $x, imm:$c), (G_LSHR $x, (log2 (unsigned $c))),
                                     (when (is_power_of_two (unsigned $c)))>;
  def urem_by_power_of_two : Rewrite<(G_UREM $x, imm:$c), (G_AND $x, (minus $c, 1)), (when (is_power_of_two (unsigned $c)))>;
  def udiv_by_large : Rewrite<(G_UDIV $x, imm:$c), (G_SELECT (G_ICMP ult, $x, $c), 0, 1), (when (less $c, 0))>;
  let BeyondSolver = 1 in
    def sdiv_exact : Rewrite<(G_SDIV $x, imm:$c, (MIFlags IsExact)),
                             (G_MUL (G_ASHR $x, (trailing_zeros $c)), (odd_inverse (odd_part $c))), (when (differs $c, 0))>;
  def sdiv_by_power_of_two : Rewrite<(G_SDIV $x, imm:$c), (G_ASHR (G_ADD $x, Bias), (log2 $c)),
                                     (when (less 1, $c), (is_power_of_two $c))>;
  def sdiv_by_negated_power : Rewrite<(G_SDIV $x, imm:$c), (G_SUB 0, (G_ASHR (G_ADD $x, Bias), (log2 Size))),
                                      (when (less $c, -1), (is_power_of_two Size))>;
  def srem_by_power_of_two : Rewrite<(G_SREM $x, imm:$c), (G_SUB $x, (G_AND (G_ADD $x, Bias), (negate Size))),
                                     (when (less 1, Size), (is_power_of_two Size))>;

  // In a word, the whole product of two halves fits, so one multiplication is enough.
  foreach narrow = [s8, s16] in {
    def udiv_#narrow#_as_word : Rewrite<(G_UDIV narrow:$x, imm:$c), (G_TRUNC (G_UDIV (s32 (G_ZEXT $x)), (unsigned $c))),
                                        (when (less 0, $c))>;
    def sdiv_#narrow#_as_word : Rewrite<(G_SDIV narrow:$x, imm:$c), (G_TRUNC (G_SDIV (s32 (G_SEXT $x)), (value $c))),
                                        (when (less 0, $c))>;
  }
}

// The solver cannot follow a division by an unknown, so tests alone check the reciprocals.
let Groups = [divisions], InOrder = 1, Passes = [PreCombine], BeyondSolver = 1 in {
  defvar HalfScale = (plus 16, (log2 $c));
  def udiv_half : Rewrite<(G_UDIV s32:$x, imm:$c), (G_LSHR (G_MUL $x, (reciprocal $c, HalfScale)), HalfScale),
    (when (in_range $c, 3, 0xffff), (fits_unsigned $x, 16), (is_precise $c, HalfScale, (length_of $x)))>;
  // The smaller scale gives a smaller constant, and the larger is always precise.
  foreach extra = [15, 16] in {
    defvar scale = (plus extra, (log2 $c));
    def sdiv_half_#extra : Rewrite<(G_SDIV s32:$x, imm:$c), (G_SUB (G_ASHR (G_MUL $x, (reciprocal $c, scale)), scale), Sign),
      (when (in_range $c, 3, 0x7fff), (not (is_power_of_two $c)), (fits_signed $x, 16), (is_precise $c, scale, 15))>;
  }

  defvar Scale = (plus (width $x), (log2 Size));
  def udiv_by_reciprocal : Rewrite<(G_UDIV $x, imm:$c), (G_LSHR (G_UMULH $x, (reciprocal $c, Scale)), (log2 $c)),
    (when (needs_reciprocal $x, $c), (is_precise $c, Scale, (length_of $x)))>;
  // Here the reciprocal needs one more bit than the type has, and the addition stands for that bit.
  def udiv_by_long_reciprocal : Rewrite<(G_UDIV $x, imm:$c),
    (G_LSHR (G_ADD (G_LSHR (G_SUB $x, (G_UMULH:$high $x,
                     (plus (quotient (shift_left (minus (power (plus (log2 $c), 1)), $c), (width $x)), $c), 1))), 1), $high),
            (log2 $c)),
    (when (needs_reciprocal $x, $c))>;

  // Subtracting the sign rounds a negative quotient towards zero.
  defvar Short = (G_ASHR (G_SMULH $x, (reciprocal Size, (minus Scale, 1))), (minus (log2 Size), 1));
  defvar Long = (G_ASHR (G_ADD (G_SMULH $x, (reciprocal Size, Scale)), $x), (log2 Size));
  defvar IsShort = (is_precise Size, (minus Scale, 1), (top_bit $x));
  def sdiv_by_reciprocal : Rewrite<(G_SDIV $x, imm:$c), (G_SUB Short, Sign), (when (needs_reciprocal $x, $c), IsShort)>;
  def sdiv_by_long_reciprocal : Rewrite<(G_SDIV $x, imm:$c), (G_SUB Long, Sign), (when (needs_reciprocal $x, $c))>;
  def sdiv_by_negative : Rewrite<(G_SDIV $x, imm:$c), (G_SUB Sign, Long), (when (needs_reciprocal $x, (negate $c)))>;
}

let Groups = [divisions], InOrder = 1, Passes = [PreCombine] in {
  def urem_by_constant : Rewrite<(G_UREM $x, imm:$c), (G_SUB $x, (G_MUL (G_UDIV $x, $c), $c)),
                                 (when (differs $c, 0), (wants_speed $x))>;
  def srem_by_constant : Rewrite<(G_SREM $x, imm:$c), (G_SUB $x, (G_MUL (G_SDIV $x, $c), $c)),
                                 (when (differs $c, 0), (wants_speed $x))>;

  // The quotient is shared with the one that the block has anyway.
  let Priority = -1 in
    foreach each = [[G_UREM, G_UDIV], [G_SREM, G_SDIV]] in {
      defvar leftover = each[0];
      defvar divide = each[1];
      def Named<leftover>.Name#_from_quotient : Rewrite<(leftover $x, $y), (G_SUB $x, (G_MUL (divide $x, $y), $y)),
                                                        (when (also_computed divide))>;
    }
}
