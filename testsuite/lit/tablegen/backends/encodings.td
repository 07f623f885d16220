// RUN: tile-tblgen --gen-encodings %s | FileCheck %s
// RUN: not tile-tblgen --gen-encodings -DCLASH %s 2>&1 | FileCheck %s --check-prefix=CLASH
// RUN: not tile-tblgen --gen-encodings -DUNPLACED %s 2>&1 | FileCheck %s --check-prefix=UNPLACED
// Masks, split fields and the decoder follow from the bits, and a decoder that cannot work is refused.

include "Target.td"
include "Encoding.td"

def Only : Slot;
def nibble : Immediate<4, 1>;

class Format<bits<2> opcode> : Encoding<Only> {
  bits<4> value;
  let Inst{7...6} = value{1...0};
  let Inst{5...4} = opcode;
  let Inst{1...0} = value{3...2};
}

class Simple<int opcode> : EncodedInstruction<[Format<opcode>]> {
  let Mnemonic = !tolower(NAME);
  let InOperandList = (ins nibble:$value);
  let AsmOperands = ["value"];
}

// CHECK:      mnemonic: "push",
// CHECK-NEXT: operands: &[OperandKind::Signed(4)],
// CHECK:      mask: 0x0000000000000030, value: 0x0000000000000010, fields: &[Field(&[(6, 2), (0, 2)])]
// CHECK:      aliases: &[Opcode::ONE],
def PUSH : Simple<1>;
def SKIP : Simple<2>;

// CHECK:      mnemonic: "one",
// CHECK:      mask: 0x00000000000000f3, value: 0x0000000000000050, fields: &[]
let AliasOf = PUSH, AsmOperands = []<string>, FixedFields = (fixed 1:$value) in
  def ONE : Simple<1>;

// CHECK:      Slot::Only => match word & 0x0000000000000030 {
// CHECK-NEXT:   0x0000000000000010 => Some(Opcode::PUSH),
// CHECK-NEXT:   0x0000000000000020 => Some(Opcode::SKIP),
// CHECK-NEXT:   _ => None,

#ifdef CLASH
// CLASH: error: no fixed bit tells this instruction from `HOP` in slot Only
def HOP : Simple<2>;
#endif

#ifdef UNPLACED
// UNPLACED: error: the encoding for Only does not place every bit of `$other`
let AsmOperands = ["other"] in
  def LOST : Simple<3>;
#endif
