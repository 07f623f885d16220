// Rules that `tilec --suggest-rules` found in the workloads. Some are stated for more constants than it saw.

def found : GICombineGroup;

defvar IsBoolean = (when (is_boolean $test));

let Groups = [found], InOrder = 1, Priority = 6 in {
  // A boolean is a number, so some choices need no conditional move.
  def choose_successor : Pat<(G_SELECT $test, (once (G_ADD $a, 1)), $a), (ADD $test, $a), IsBoolean>;
  def choose_predecessor : Pat<(G_SELECT $test, (once (G_ADD $a, -1)), $a), (SUB $a, $test), IsBoolean>;
  def choose_half : Pat<(G_SELECT $test, imm:$c, imm:$d), (SRA $d, $test),
                        (when (less 1, $c), (equal $c, (shift_right $d, 1)), (is_boolean $test))>;
  // As between the two cases of a letter.
  def choose_case : Pat<(G_SELECT $test, imm:$c, imm:$d), (ORI (CTZ $test), $c),
                        (when (less 0, $c), (equal $d, (bit_or $c, 32)), (is_boolean $test))>;
  def choose_nine_more : Pat<(G_SELECT $test, imm:$c, imm:$d), (ADDI (S3A $test, $test), $d),
                             (when (less 0, $d), (equal $c, (plus $d, 9)), (is_boolean $test))>;

  def at_least_minus_one : Pat<(G_SMAX $a, -1), (OR (SRAI $a, 31), $a)>;
  def sign_under_set_sign : Pat<(G_ASHR (once (G_AND (G_XOR $a, 0x80000000), $b)), 31), (SRAI $b, 31),
                                (when (is_non_negative $a))>;

  // The passes after the last combiner can leave these.
  def high_half_again : Pat<(G_LSHR (G_OR (G_SHL s32:$a, 16), $b), 16), (value $a),
                            (when (fits_unsigned $a, 16), (fits_unsigned $b, 16))>;
  def subtrahend_again : Pat<(G_SUB s32:$a, (G_SUB $a, $b)), (value $b)>;

  let Passes = [PreCombine] in {
    // How far a loop gets that takes four bytes at a time while eight are left.
    def whole_words_left : Rewrite<(G_AND (once (G_ADD (once (G_USUBSAT s32:$a, 7)), 3)), -4), (G_USUBSAT (G_AND $a, -4), 4)>;
    def at_least_one : Rewrite<(G_UMAX s32:$a, 1), (G_SELECT (G_ICMP ne, $a, 0), $a, 1)>;
  }
}
