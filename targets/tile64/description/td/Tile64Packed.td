// Instructions that work on four bytes (`B`) or two halves (`H`) at once.
//
// The opcode of a half form follows that of its byte form, so one line defines both.

multiclass PackedBinary<int x0, int x1> {
  defm B : Binary<x0, x1>;
  defm H : Binary<!add(x0, 1), !add(x1, 1)>;
}
multiclass PackedBinaryImm<int x0, int x1> {
  defm B : BinaryImm<x0, x1>;
  defm H : BinaryImm<!add(x0, 1), !add(x1, 1)>;
}
multiclass PackedShift<int x0, int x1, int immediate> : PackedBinary<x0, x1> {
  defm IB : ShiftImm<immediate>;
  defm IH : ShiftImm<!add(immediate, 1)>;
}
// Minimum and maximum take bytes as unsigned and halves as signed.
multiclass PackedLimit<int x0, int x1, int x0Immediate, int x1Immediate> {
  defm B_U  : Binary<x0, x1>;
  defm H    : Binary<!add(x0, 1), !add(x1, 1)>;
  defm IB_U : BinaryImm<x0Immediate, x1Immediate>;
  defm IH   : BinaryImm<!add(x0Immediate, 1), !add(x1Immediate, 1)>;
}
// For an ordering, it is the unsigned form that follows the signed one.
multiclass Ordering<int x0, int x1> {
  defm "" : Binary<x0, x1>;
  defm _U : Binary<!add(x0, 1), !add(x1, 1)>;
}
multiclass OrderingImm<int x0, int x1> {
  defm "" : BinaryImm<x0, x1>;
  defm _U : BinaryImm<!add(x0, 1), !add(x1, 1)>;
}

defm ADD  : PackedBinary<1, 1>;
defm ADDI : PackedBinaryImm<1, 1>;
defm SUB  : PackedBinary<91, 61>;

defm SHL : PackedShift<67, 36, 2>;
defm SHR : PackedShift<70, 39, 5>;
defm SRA : PackedShift<88, 58, 8>;

defm SEQ   : PackedBinary<64, 33>;
defm SEQI  : PackedBinaryImm<9, 12>;
defm SNE   : PackedBinary<85, 55>;
defm SLTB  : Ordering<73, 43>;
defm SLTEB : Ordering<75, 45>;
defm SLTEH : Ordering<77, 47>;
defm SLTH  : Ordering<81, 51>;
defm SLTIB : OrderingImm<12, 15>;
defm SLTIH : OrderingImm<14, 17>;

defm MAX : PackedLimit<15, 14, 4, 5>;
defm MIN : PackedLimit<17, 16, 6, 8>;
defm MNZ : PackedBinary<19, 18>;
defm MZ  : PackedBinary<47, 21>;

// Interleaving and packing, of the high or the low lanes.
defm INTH   : PackedBinary<11, 5>;
defm INTL   : PackedBinary<13, 7>;
defm PACKHB : Binary<52, 26>;
defm PACKLB : Binary<53, 27>;

defm AVGB_U : First<RRR, 7>;
defm AVGH   : First<RRR, 8>;

// Absolute differences, and their sums.
let Latency = 2 in {
  defm ADIFFB_U : First<RRR, 4>;
  defm ADIFFH   : First<RRR, 5>;
  defm SADAB_U  : First<UpdateRR, 58>;
  defm SADAH    : First<UpdateRR, 59>;
  defm SADAH_U  : First<UpdateRR, 60>;
  defm SADB_U   : First<RRR, 61>;
  defm SADH     : First<RRR, 62>;
  defm SADH_U   : First<RRR, 63>;
}

// Saturating forms.
let Features = [FeatureTilePro] in {
  defm ADDBS_U  : Binary<98, 68>;
  defm ADDHS    : Binary<99, 69>;
  defm SUBBS_U  : Binary<100, 70>;
  defm SUBHS    : Binary<101, 71>;
  defm PACKHS   : Binary<102, 72>;
  defm PACKBS_U : Binary<103, 73>;
}
