// RUN: tile-tblgen %s | FileCheck %s
// An encoding keeps its references to operands that are never set.

class Format<bits<2> opcode> {
  bits<2> dst;
  field bits<6> Inst;
  let Inst{1-0} = dst;
  let Inst{3...4} = opcode;
}
let Inst<5> = 1 in
  def MOVE : Format<0b01>;

// CHECK-LABEL: def MOVE {
// CHECK-NEXT: field bits<6> Inst = { 1, 1, 0, ?, dst{1}, dst{0} };
// CHECK-NEXT: bits<2> dst = { ?, ? };
