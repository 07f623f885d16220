// Selects operations on four bytes or two halves, and uses them for words that fit one lane.

def is_splat : Function<(ins $c, $size), (equal (zero_extend $c, (minus 32, $size)), (shift_right (unsigned $c), $size))>;

multiclass Lanes<ValueTypes type, Instruction generic, Instruction packed> {
  def : Pat<(generic type:$a, $b), (packed $a, $b)>;
}
multiclass LanesBySplat<ValueTypes type, int size, Instruction generic, Instruction packed> {
  def : Pat<(generic type:$a, (G_BITCAST imm:$c)), (packed $a, (sign_extend $c, size)), (when (is_splat $c, size))>;
}

multiclass Packed<ValueTypes type, int size, string suffix> {
  foreach names = [["G_ADD", "ADD"], ["G_SUB", "SUB"]] in
    defm : Lanes<type, !cast<Instruction>(names[0]), !cast<Instruction>(names[1]#suffix)>;
  foreach names = [["G_ADD", "ADDI"], ["G_SHL", "SHLI"], ["G_LSHR", "SHRI"], ["G_ASHR", "SRAI"]] in
    defm : LanesBySplat<type, size, !cast<Instruction>(names[0]), !cast<Instruction>(names[1]#suffix)>;
  defm : Lanes<type, G_AND, AND>;
  defm : Lanes<type, G_OR, OR>;
  defm : Lanes<type, G_XOR, XOR>;

  foreach names = [["eq", "SEQ", ""], ["ne", "SNE", ""], ["slt", "SLT", ""], ["sle", "SLTE", ""],
                   ["ult", "SLT", "_U"], ["ule", "SLTE", "_U"]] in {
    defvar packed = !cast<Instruction>(names[1]#suffix#names[2]);
    def : Pat<(type (G_ICMP !cast<IntPredicate>(names[0]), type:$a, $b)), (packed $a, $b)>;
  }
  defvar keep = !cast<Instruction>("MNZ"#suffix);
  defvar clear = !cast<Instruction>("MZ"#suffix);
  def : Pat<(G_SELECT type:$test, type:$a, $b), (OR (keep $test, $a), (clear $test, $b))>;
}

multiclass SumOfLanes<ValueTypes type, Instruction generic, Instruction plain, Instruction adding> {
  def : Pat<(generic type:$a, $b), (plain $a, $b)>;
  def : Pat<(G_ADD (once (generic type:$a, $b)), $sum), (adding $sum, $a, $b)>;
}

defvar Bytes = (when (fits_unsigned $a, 8), (fits_unsigned $b, 8));
defvar Halves = (when (fits_signed $a, 16), (fits_signed $b, 16));
defvar UnsignedHalves = (when (fits_unsigned $a, 16), (fits_unsigned $b, 16));

// The patterns that use `sad*` and `avg*` outside vector code.
def scalar_dsp : GICombineGroup;

let InOrder = 1 in {

defm : Packed<v4s8, 8, "B">;
defm : Packed<v2s16, 16, "H">;

defm : Lanes<v4s8, G_UMIN, MINB_U>;
defm : Lanes<v4s8, G_UMAX, MAXB_U>;
defm : Lanes<v4s8, G_UAVGCEIL, AVGB_U>;
defm : Lanes<v4s8, G_UABD, ADIFFB_U>;
defm : Lanes<v4s8, G_UADDSAT, ADDBS_U>;
defm : Lanes<v4s8, G_USUBSAT, SUBBS_U>;
defm : LanesBySplat<v4s8, 8, G_UMIN, MINIB_U>;
defm : LanesBySplat<v4s8, 8, G_UMAX, MAXIB_U>;
defm : SumOfLanes<v4s8, G_USAD, SADB_U, SADAB_U>;

defm : Lanes<v2s16, G_SMIN, MINH>;
defm : Lanes<v2s16, G_SMAX, MAXH>;
defm : Lanes<v2s16, G_SAVGCEIL, AVGH>;
defm : Lanes<v2s16, G_SABD, ADIFFH>;
defm : Lanes<v2s16, G_SADDSAT, ADDHS>;
defm : Lanes<v2s16, G_SSUBSAT, SUBHS>;
defm : LanesBySplat<v2s16, 16, G_SMIN, MINIH>;
defm : LanesBySplat<v2s16, 16, G_SMAX, MAXIH>;
defm : SumOfLanes<v2s16, G_USAD, SADH_U, SADAH_U>;
defm : SumOfLanes<v2s16, G_SSAD, SADH, SADAH>;
def : Pat<(G_MUL v2s16:$a, $b), (INTLH (MULHH_UU $a, $b), (MULLL_UU $a, $b))>;

//===--- Words that fit one lane ------------------------------------------===//

// The high half holds the sign, and the lesser sign is that of the lesser number.
let Priority = 1 in {
  def : Pat<(G_SMAX $a, 0), (MAXIH $a, 0), (when (fits_signed $a, 16))>;
  def : Pat<(G_SMIN $a, imm:$c), (MINIH $a, $c), (when (at_most 0, $c), (fits_signed $a, 16))>;
  def : Pat<(G_SMIN $a, $b), (MINH $a, $b), Halves>;
  def : Pat<(G_SMAX $a, $b), (MAXH $a, $b), Halves>;
  def : Pat<(G_UMIN $a, $b), (MINB_U $a, $b), Bytes>;
  def : Pat<(G_UMAX $a, $b), (MAXB_U $a, $b), Bytes>;
  def : Pat<(G_UMIN $a, $b), (MINH $a, $b), (when (fits_unsigned $a, 15), (fits_unsigned $b, 15))>;
  def : Pat<(G_UMAX $a, $b), (MAXH $a, $b), (when (fits_unsigned $a, 15), (fits_unsigned $b, 15))>;

  def : Pat<(G_ABS $a), (MAXH $a, (SUB 0, $a)), (when (fits_signed $a, 15))>;
  let Groups = [scalar_dsp] in {
    def : Pat<(G_ABS (G_SUB $a, $b)), (SADH_U $a, $b), UnsignedHalves>;
    def : Pat<(G_ADD (once (G_ABS (G_SUB $a, $b))), $sum), (SADAH_U $sum, $a, $b), UnsignedHalves>;
    def : Pat<(G_LSHR (G_ADD (G_ADD $a, $b), 1), 1), (AVGB_U $a, $b), Bytes>;
    def : Pat<(G_LSHR (G_ADD (G_ADD $a, 1), $b), 1), (AVGB_U $a, $b), Bytes>;
  }

  def : Pat<(G_SMIN (G_SMAX $a, -32768), 32767), (SRAI (PACKHS $a, 0), 16)>;
  def : Pat<(G_SMAX (G_SMIN $a, 32767), -32768), (SRAI (PACKHS $a, 0), 16)>;
}

// A clamp to a byte, which takes the byte that is out of range from the sign.
defvar Limit = (G_SUB 0, (G_ICMP sgt, $a, -1));
let Priority = 5, Groups = [arithmetic_choices] in
  foreach clamped = [(G_SELECT (G_ICMP ugt, $a, 255), Limit, $a), (G_SELECT (G_ICMP ult, $a, 256), $a, Limit)] in
    def : Pat<clamped, (MINH (MAXIH $a, 0), 255), (when (not (shift_right Wanted, 8)), (fits_signed $a, 16))>;

}
