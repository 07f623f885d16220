// Extensions, truncations, shifts and masks.

def clamped : GICombinePatFrag<(outs root:$dst), (ins gi_imm:$low, gi_imm:$high), [
  (pattern (G_SMIN $dst, (G_SMAX $x, $low), $high)),
  (pattern (G_SMAX $dst, (G_SMIN $x, $high), $low))]>;

let Groups = [extensions], InOrder = 1 in {
  foreach extend = [G_ZEXT, G_SEXT, G_ANYEXT] in {
    defvar name = Named<extend>.Name;
    def trunc_undoes_#name : Identity<(G_TRUNC (extend $x)), (value $x)>;
    def trunc_within_#name : Rewrite<(G_TRUNC (extend $x)), (G_TRUNC $x), (when (less (width $dst), (width $x)))>;
  }
  foreach extend = [G_ZEXT, G_SEXT] in {
    defvar name = Named<extend>.Name;
    def trunc_beyond_#name : Rewrite<(G_TRUNC (extend $x)), (extend $x), (when (less (width $x), (width $dst)))>;
    def name#_twice : Rewrite<(extend (extend $x)), (extend $x)>;
  }
  def trunc_twice : Rewrite<(G_TRUNC (G_TRUNC $x)), (G_TRUNC $x)>;
  def sext_of_zext : Rewrite<(G_SEXT (G_ZEXT $x)), (G_ZEXT $x)>;
  def anyext_undoes_trunc : Identity<(G_ANYEXT (G_TRUNC $x)), (value $x)>;
  def zext_of_trunc : Rewrite<(G_ZEXT (G_TRUNC:$low $x)), (G_AND $x, (low_bits (width $low)))>;
  def sext_undoes_trunc : Identity<(G_SEXT (G_TRUNC:$low $x)), (value $x), (when (fits_signed $x, (width $low)))>;
  def sext_of_non_negative : Rewrite<(G_SEXT $x), (G_ZEXT $x), (when (is_non_negative $x))>;
  def bitcast_twice : Identity<(word (G_BITCAST (word (G_BITCAST word:$x)))), (value $x)>;

  def sext_inreg_of_extended : Identity<(G_SEXT_INREG $x, $n), (value $x), (when (fits_signed $x, $n))>;
  def assert_zext_of_known : Identity<(G_ASSERT_ZEXT $x, $n), (value $x), (when (fits_unsigned $x, $n))>;
  def assert_sext_of_known : Identity<(G_ASSERT_SEXT $x, $n), (value $x), (when (fits_signed $x, $n))>;
  def sext_inreg_twice : Rewrite<(G_SEXT_INREG (G_SEXT_INREG $x, $m), $n), (G_SEXT_INREG $x, $n), (when (at_most $n, $m))>;
  def sext_inreg_of_mask : Rewrite<(G_SEXT_INREG (G_AND $x, imm:$c), $n), (G_SEXT_INREG $x, $n),
                                   (when (is_subset (low_bits $n), $c))>;
  def sext_inreg_of_top : Rewrite<(G_SEXT_INREG (G_LSHR $x, imm:$m), $n), (G_ASHR $x, $m),
                                  (when (equal (plus $m, $n), (width $x)))>;
  def mask_of_sext_inreg : Rewrite<(G_AND (G_SEXT_INREG $x, $n), imm:$c), (G_AND $x, $c),
                                   (when (is_subset (unsigned $c), (low_bits $n)))>;

  foreach n = [16, 24] in
    def shift_pair_to_sext_#n : Rewrite<(G_ASHR (G_SHL s32:$x, n), n), (G_SEXT_INREG $x, !sub(32, n))>;
  if !eq(WordWidth, 64) then
    foreach n = [32, 48, 56] in
      def shift_pair_to_sext_#n : Rewrite<(G_ASHR (G_SHL s64:$x, n), n), (G_SEXT_INREG $x, !sub(64, n))>;

  // Known bits cannot hold a range, so these look for both of its ends.
  def mask_of_clamp : Identity<(G_AND (clamped:$x $low, $high), imm:$c), (value $x),
    (when (in_range $low, 0, $high), (in_range $high, 0, $c), (is_power_of_two (plus $c, 1)))>;
  def sext_inreg_of_clamp : Identity<(G_SEXT_INREG (clamped:$x $low, $high), $n), (value $x),
    (when (at_most $low, $high), (equal (sign_extend $low, $n), $low), (equal (sign_extend $high, $n), $high))>;
}

let Groups = [shifts], InOrder = 1 in {
  def and_changes_nothing : Identity<(G_AND $x, imm:$c), (value $x), (when (known_clear $x, (bit_not $c)))>;
  def or_changes_nothing : Identity<(G_OR $x, imm:$c), (value $x), (when (is_subset (unsigned $c), (known_ones $x)))>;
  def mask_drops_or : Rewrite<(G_AND (G_OR $x, $y), imm:$c), (G_AND $x, $c), (when (known_clear $y, $c))>;
  def and_constants : Rewrite<(G_AND (G_AND $x, imm:$c), imm:$d), (G_AND $x, (bit_and $c, $d))>;
  def or_constants : Rewrite<(G_OR (G_OR $x, imm:$c), imm:$d), (G_OR $x, (bit_or $c, $d))>;
  def xor_constants : Rewrite<(G_XOR (G_XOR $x, imm:$c), imm:$d), (G_XOR $x, (bit_xor $c, $d))>;

  foreach shift = [G_SHL, G_LSHR, G_ASHR] in
    def Named<shift>.Name#_twice : Rewrite<(shift (shift $x, imm:$m), imm:$n), (shift $x, (plus $m, $n)),
      (when (is_shift_of $m, $x), (is_shift_of $n, $x), (is_shift_of (plus $m, $n), $x))>;
  def ashr_of_sign : Identity<(G_ASHR $x, $n), (value $x), (when (fits_signed $x, 1))>;
  def ashr_of_non_negative : Rewrite<(G_ASHR $x, $n), (G_LSHR $x, $n), (when (is_non_negative $x))>;
  def sign_of_ashr : Rewrite<(G_LSHR (G_ASHR $x, $m), (top_bit $x):$n), (G_LSHR $x, $n)>;
  def ashr_undoes_shl : Identity<(G_ASHR (G_SHL $x, imm:$n), $n), (value $x),
                                 (when (is_shift_of $n, $x), (less $n, (sign_bits $x)))>;
  def shift_pair_to_mask : Rewrite<(G_LSHR (once (G_SHL $x, imm:$n)), $n), (G_AND $x, (low_bits (minus (width $x), $n))),
                                   (when (is_shift_of $n, $x))>;
  foreach right = [G_LSHR, G_ASHR] in {
    defvar name = Named<right>.Name;
    def shl_undoes_exact_#name : Identity<(G_SHL (right $x, $n, (MIFlags IsExact)), $n), (value $x)>;
    def name#_pair_to_mask : Rewrite<(G_SHL (once (right $x, imm:$n)), $n), (G_AND $x, (shift_left -1, $n)),
                                     (when (is_shift_of $n, $x))>;
  }
  def shifts_to_rotate : Rewrite<(G_OR (G_SHL $x, imm:$n), (G_LSHR $x, (minus (width $x), $n))), (G_ROTL native:$x, $n)>;
  def funnel_to_rotl : Rewrite<(G_FSHL $x, $x, $n), (G_ROTL $x, $n)>;
  def funnel_to_rotr : Rewrite<(G_FSHR $x, $x, $n), (G_ROTR $x, $n)>;
}
