// Identities, and sums and products with constants in them.

// A rule that leaves no instruction comes before any that builds one.
class Identity<dag from, dag to, dag conditions = (when)> : Rewrite<from, to, conditions> {
  let Priority = 9;
  let InOrder = 1;
}

class Named<Instruction opcode> {
  string Name = !tolower(!substr(!cast<string>(opcode), 2));
}

// These change nothing the second time.
def idempotent_prop_frag : GICombinePatFrag<
  (outs root:$dst, $src), (ins),
  !foreach(op, [G_FREEZE, G_FABS, G_FCANONICALIZE], (pattern (op $dst, $src), (op $src, $x)))>;

let Groups = [identities] in {
  foreach op = [G_ADD, G_SUB, G_OR, G_XOR, G_SHL, G_LSHR, G_ASHR, G_ROTL, G_ROTR, G_UMAX] in
    def Named<op>.Name#_zero : Identity<(op any_type:$x, 0), (value $x)>;
  foreach op = [G_MUL, G_UDIV, G_SDIV] in
    def Named<op>.Name#_one : Identity<(op any_type:$x, 1), (value $x)>;
  foreach op = [G_AND, G_OR, G_SMIN, G_SMAX, G_UMIN, G_UMAX] in
    def Named<op>.Name#_self : Identity<(op any_type:$x, $x), (value $x)>;
  foreach op = [G_SUB, G_XOR] in
    def Named<op>.Name#_self : Identity<(op any_type:$x, $x), (value 0)>;
  def smulh_zero : Identity<(G_SMULH $x, 0), (value 0)>;
  def add_back : Identity<(G_ADD (G_SUB any_type:$x, $y), $y), (value $x)>;
  def take_back : Identity<(G_SUB (G_ADD any_type:$x, $y), $y), (value $x)>;
  def sub_difference : Identity<(G_SUB any_type:$x, (G_SUB $x, $y)), (value $y)>;
  def xor_twice : Identity<(G_XOR (G_XOR any_type:$x, $y), $y), (value $x)>;
  def bswap_twice : Identity<(G_BSWAP (G_BSWAP $x)), (value $x)>;
  def abs_of_non_negative : Identity<(G_ABS $x), (value $x), (when (is_non_negative $x))>;
  def smax_of_non_negative : Identity<(G_SMAX $x, imm:$c), (value $x), (when (at_most $c, 0), (is_non_negative $x))>;
  def smin_of_small : Identity<(G_SMIN $x, imm:$c), (value $x), (when (at_most (possible_ones $x), $c))>;
  def umin_of_small : Identity<(G_UMIN $x, imm:$c), (value $x), (when (at_most (possible_ones $x), (unsigned $c)))>;

  def idempotent_prop : GICombineRule<
    (defs root:$dst),
    (match (idempotent_prop_frag $dst, $src)),
    (apply (GIReplaceReg $dst, $src))>;
}

// The size of the offsets that cost least: those that a load takes, or else those of a byte.
defvar ShortOffset = !foldl(128, !instances<CostModel>(), size, model,
                            !if(model.OffsetWidth, !srl(!shl(1, model.OffsetWidth), 1), size));

let Groups = [reassociation], InOrder = 1 in {
  let Priority = 8 in
    def constant_address : Rewrite<(G_ADD address:$base, imm:$offset), (moved_address $base, $offset)>;

  def sub_constant : Rewrite<(G_SUB $x, imm:$c), (G_ADD $x, (negate $c))>;
  def add_constants : Rewrite<(G_ADD (G_ADD $x, imm:$c), imm:$d), (G_ADD $x, (plus $c, $d))>;
  def add_to_reversed : Rewrite<(G_ADD (once (G_SUB imm:$c, $x)), imm:$d), (G_SUB (plus $c, $d), $x)>;
  def sub_from_constant : Rewrite<(G_SUB imm:$c, (once (G_ADD $x, imm:$d))), (G_SUB (minus $c, $d), $x)>;
  def add_negated : Rewrite<(G_ADD $x, (G_SUB 0, $y)), (G_SUB $x, $y)>;
  def sub_negated : Rewrite<(G_SUB $x, (G_SUB 0, $y)), (G_ADD $x, $y)>;
  def negate_difference : Rewrite<(G_SUB 0, (once (G_SUB $x, $y))), (G_SUB $y, $x)>;
  def add_to_complement : Rewrite<(G_ADD (G_XOR $x, -1), 1), (G_SUB 0, $x)>;
  def difference_of_sums : Rewrite<(G_SUB (G_ADD $x, $y), (G_ADD $x, $z)), (G_SUB $y, $z)>;
  def take_back_later : Rewrite<(G_SUB (G_SUB (G_ADD $x, $y), $z), $x), (G_SUB $y, $z)>;

  def field_of_element : Rewrite<(G_ADD (once (G_ADD $index, address:$base)), imm:$c),
                                 (G_ADD $index, (G_ADD $base, $c))>;
  def element_of_field : Rewrite<(G_ADD (once (G_ADD $index, imm:$c)), address:$base),
                                 (G_ADD $index, (G_ADD $base, $c))>;
  // Neighbouring elements then share all but the last addition.
  def neighbouring_element : Rewrite<(G_ADD (once (G_SHL (once (G_ADD p0:$i, imm:$c)), imm:$n)), $base),
                                     (G_ADD (G_ADD (G_SHL $i, $n), $base), (shift_left $c, $n)),
                                     (when (in_range $n, 1, 3), (in_range (shift_left $c, $n), !sub(0, ShortOffset), !sub(ShortOffset, 1)))>;

  def mul_by_neg_one : Rewrite<(G_MUL $x, -1), (G_SUB 0, $x)>;
  def mul_by_power_of_two : Rewrite<(G_MUL $x, imm:$c), (G_SHL $x, (log2 (unsigned $c))),
                                    (when (is_power_of_two (unsigned $c)))>;
  def mul_constants : Rewrite<(G_MUL (once (G_MUL $x, imm:$c)), imm:$d), (G_MUL $x, (times $c, $d))>;
  def umulh_by_power_of_two : Rewrite<(G_UMULH $x, imm:$c), (G_LSHR $x, (minus (width $x), (log2 $c))),
                                      (when (less 1, $c), (is_power_of_two $c))>;
  // The legalizer would multiply the sign words too.
  if !eq(WordWidth, 32) then let Passes = [PreCombine], BeyondSolver = 1 in
    def widening_signed_mul : Rewrite<
      (G_MUL s64:$x, $y),
      (G_OR (G_ZEXT (G_MUL (s32 (G_TRUNC $x)):$a, (G_TRUNC:$b $y))), (G_SHL (G_ZEXT (G_SMULH $a, $b)), 32)),
      (when (fits_signed $x, 32), (fits_signed $y, 32), (not (all_of (is_non_negative $x), (is_non_negative $y))))>;
}
