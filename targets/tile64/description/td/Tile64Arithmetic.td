// Instructions that compute on whole words.

// Minor opcodes for X0 and X1; then the major and minor opcode for Y0 and Y1, which mostly agree.
multiclass Binary<int x0, int x1> : Sendable<RRR, [X0RRR<x0>, X1RRR<x1>]>;
multiclass CommonBinary<int x0, int x1, int yMajor, int yMinor, int y1Minor = yMinor>
    : Sendable<RRR, [X0RRR<x0>, X1RRR<x1>, Y0RRR<yMajor, yMinor>, Y1RRR<yMajor, y1Minor>]>;

// Minor opcodes for X0 and X1; then the major opcodes for Y0 and Y1.
multiclass BinaryImm<int x0, int x1, int x0Major = 4> : Sendable<RRI8, [X0Imm8<x0Major, x0>, X1Imm8<x1>]>;
multiclass CommonBinaryImm<int x0, int x1, int y0, int y1, int x0Major = 4>
    : Sendable<RRI8, [X0Imm8<x0Major, x0>, X1Imm8<x1>, Y0Imm8<y0>, Y1Imm8<y1>]>;

multiclass ShiftImm<int x> : Sendable<RRI5, [X0Shift<x>, X1Shift<x>]>;
multiclass CommonShiftImm<int x, int y> : Sendable<RRI5, [X0Shift<x>, X1Shift<x>, Y0Shift<y>, Y1Shift<y>]>;

// Only the first pipeline has a multiplier, a bit counter and a third read port.
multiclass First<Operands operands, int x0> : Sendable<operands, [X0RRR<x0>]>;
multiclass CommonFirst<Operands operands, int x0, int yMajor, int yMinor>
    : Sendable<operands, [X0RRR<x0>, Y0RRR<yMajor, yMinor>]>;
multiclass Unary<Operands operands, int minor> : Sendable<operands, [X0Unary<minor>, Y0Unary<minor>]>;

// Addition.

let isCommutable = 1 in
  defm ADD : CommonBinary<3, 3, 1, 0>;
defm S1A  : CommonBinary<55, 29, 1, 1>;
defm S2A  : CommonBinary<56, 30, 1, 2>;
defm S3A  : CommonBinary<57, 31, 6, 1>;
defm SUB  : CommonBinary<93, 63, 1, 3>;
defm ADDI : CommonBinaryImm<3, 3, 9, 7>;

// A long immediate leaves no room for the network bit, so the sending form has opcodes of its own.
def ADDLI : Tile64Instruction<RRI16, [X0Imm16<2>, X1Imm16<3>]>;
def ADDLI_SN : SendingInstruction<RRI16, [X0Imm16<1>, X1Imm16<2>]>;
def AULI : Tile64Instruction<RRI16, [X0Imm16<3>, X1Imm16<4>]>;

let Features = [FeatureTilePro], isIntrinsic = 1 in {
  let isCommutable = 1 in
    defm ADDS : Binary<96, 66>;
  defm SUBS : Binary<97, 67>;
}

// Logic.

let isCommutable = 1 in {
  defm AND : CommonBinary<6, 4, 3, 0>;
  defm NOR : CommonBinary<50, 24, 3, 1>;
  defm OR  : CommonBinary<51, 25, 3, 2>;
  defm XOR : CommonBinary<94, 65, 3, 3>;
}
defm ANDI : CommonBinaryImm<1, 4, 10, 8, x0Major = 5>;
defm ORI  : CommonBinaryImm<8, 11, 11, 9>;
defm XORI : BinaryImm<2, 21, x0Major = 5>;

// Shifts and rotation.

defm RL   : CommonBinary<54, 28, 4, 0>;
defm SHL  : CommonBinary<69, 38, 4, 1>;
defm SHR  : CommonBinary<72, 41, 4, 2>;
defm SRA  : CommonBinary<90, 60, 4, 3>;
defm RLI  : CommonShiftImm<1, 1>;
defm SHLI : CommonShiftImm<4, 2>;
defm SHRI : CommonShiftImm<7, 3>;
defm SRAI : CommonShiftImm<10, 4>;

// Comparison and selection.

defm SLTE   : CommonBinary<79, 49, 5, 0>;
defm SLTE_U : CommonBinary<80, 50, 5, 1>;
defm SLT    : CommonBinary<83, 53, 5, 2>;
defm SLT_U  : CommonBinary<84, 54, 5, 3>;
let isCommutable = 1 in {
  defm SEQ  : CommonBinary<66, 35, 6, 2>;
  defm SNE  : CommonBinary<87, 57, 6, 3>;
}
defm SEQI   : CommonBinaryImm<11, 14, 12, 10>;
defm SLTI   : CommonBinaryImm<16, 19, 14, 12>;
defm SLTI_U : CommonBinaryImm<17, 20, 15, 13>;

defm MNZ  : CommonBinary<21, 20, 2, 0, y1Minor = 1>;
defm MZ   : CommonBinary<49, 23, 2, 3, y1Minor = 2>;
defm MVNZ : CommonFirst<UpdateRR, 45, 2, 1>;
defm MVZ  : CommonFirst<UpdateRR, 46, 2, 2>;

// Bits.

let isIntrinsic = 1 in {
  def MM : Tile64Instruction<Merge, [X0Merge, X1Merge]>;

  defm BITX  : Unary<RR, 1>;
  defm BYTEX : Unary<RR, 2>;
  defm CLZ   : Unary<RR, 3>;
  defm CTZ   : Unary<RR, 4>;
  defm PCNT  : Unary<RR, 7>;
  foreach byte = 0...3 in
    defm TBLIDXB#byte : Unary<UpdateR, !add(8, byte)>;

  defm CRC32_32 : First<RRR, 9>;
  defm CRC32_8  : First<RRR, 10>;

  let Features = [FeatureTilePro] in
    defm DWORD_ALIGN : First<UpdateRR, 95>;
}

// Products of 16-bit halves. `H` and `L` choose the halves, `S` and `U` say which are signed, `A` adds
// the product to the destination, and `SA` first shifts it up by 16.

let Latency = 2, isIntrinsic = 1 in {
  defm MULHH_SS   : CommonFirst<RRR, 26, 7, 0>;
  defm MULHH_SU   : First<RRR, 27>;
  defm MULHH_UU   : CommonFirst<RRR, 28, 7, 1>;
  defm MULHL_SS   : First<RRR, 34>;
  defm MULHL_SU   : First<RRR, 35>;
  defm MULHL_US   : First<RRR, 36>;
  defm MULHL_UU   : First<RRR, 37>;
  defm MULLL_SS   : CommonFirst<RRR, 42, 7, 2>;
  defm MULLL_SU   : First<RRR, 43>;
  defm MULLL_UU   : CommonFirst<RRR, 44, 7, 3>;

  defm MULHHA_SS  : CommonFirst<UpdateRR, 22, 8, 0>;
  defm MULHHA_SU  : First<UpdateRR, 23>;
  defm MULHHA_UU  : CommonFirst<UpdateRR, 24, 8, 1>;
  defm MULHLA_SS  : First<UpdateRR, 29>;
  defm MULHLA_SU  : First<UpdateRR, 30>;
  defm MULHLA_US  : First<UpdateRR, 31>;
  defm MULHLA_UU  : First<UpdateRR, 32>;
  defm MULLLA_SS  : CommonFirst<UpdateRR, 38, 8, 2>;
  defm MULLLA_SU  : First<UpdateRR, 39>;
  defm MULLLA_UU  : CommonFirst<UpdateRR, 40, 8, 3>;

  defm MULHHSA_UU : First<UpdateRR, 25>;
  defm MULHLSA_UU : CommonFirst<UpdateRR, 33, 6, 0>;
  defm MULLLSA_UU : First<UpdateRR, 41>;
}
