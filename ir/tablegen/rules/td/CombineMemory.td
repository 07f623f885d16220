// Loads that extend, and loads of which only a part is read.

defvar LoadedBits = (times (access_size $v), 8);

def any_load : GICombinePatFrag<(outs root:$dst), (ins $p),
  !foreach(op, [G_LOAD, G_ZEXTLOAD, G_SEXTLOAD], (pattern (op $dst, $p)))>;

// A load extends for nothing.
let Groups = [extensions, loads], InOrder = 1 in {
  def zext_of_load : Rewrite<(G_ZEXT (G_LOAD:$v $p)), (native (G_ZEXTLOAD $p)), (when (at_most 8, (width $v)))>;
  def sext_of_load : Rewrite<(G_SEXT (G_LOAD:$v $p)), (native (G_SEXTLOAD $p)), (when (at_most 8, (width $v)))>;
  def sext_inreg_of_load : Rewrite<(G_SEXT_INREG (G_ZEXTLOAD:$v $p), $n), (G_SEXTLOAD $p), (when (equal $n, LoadedBits))>;
  def mask_of_load : Rewrite<(G_AND (G_SEXTLOAD:$v $p), imm:$c), (G_ZEXTLOAD $p), (when (equal $c, (low_bits LoadedBits)))>;
}

// By now, variables are in registers and neighbouring loads are merged, and a narrower load hinders neither.
let Groups = [loads], InOrder = 1, Passes = [PostCombine] in {
  foreach size = !if(!eq(WordWidth, 32), [1, 2], [1, 2, 4]) in {
    defvar kept = !mul(size, 8);
    defvar IsWider = (when (less size, (access_size $v)));
    def narrow_masked_load_#kept : Rewrite<(G_AND (any_load:$v $p), !sub(!shl(1, kept), 1)),
                                           (G_ZEXTLOAD $p, (MIAccess 0, size)), IsWider>;
    def narrow_extended_load_#kept : Rewrite<(G_SEXT_INREG (any_load:$v $p), kept),
                                             (G_SEXTLOAD $p, (MIAccess 0, size)), IsWider>;
    // The offset takes the place of the shift, and can join one that the address already has.
    defvar offset = !sub(!div(WordWidth, 8), size);
    foreach each = [[G_LSHR, G_ZEXTLOAD], [G_ASHR, G_SEXTLOAD]] in {
      defvar shift = each[0];
      defvar load = each[1];
      def narrow_#Named<shift>.Name#_of_load_#kept : Rewrite<(shift (iword (G_LOAD $p)), !mul(offset, 8)),
                                                            (load (G_ADD $p, offset), (MIAccess offset, size))>;
    }
  }
}

let Groups = [loads], InOrder = 1, Passes = [PreCombine] in
  def narrow_truncated_load : Rewrite<(whole_bytes (G_TRUNC (G_LOAD $p))),
                                      (G_LOAD $p, (MIAccess 0, (quotient (width $dst), 8)))>;
