// RUN: tile-tblgen %s | FileCheck %s
// Slices read bits in the order written, so a rising range reverses them.

// CHECK-LABEL: def Values {
def Values {
  bits<4> x = 0b1100;
  // CHECK-NEXT: x = { 1, 1, 0, 0 };
  bits<3> falling = x{3...1};
  // CHECK-NEXT: falling = { 1, 1, 0 };
  bits<3> rising = x{1-3};
  // CHECK-NEXT: rising = { 0, 1, 1 };
  bit one = x{2};
  // CHECK-NEXT: one = 1;
  int number = x{3, 0};
  // CHECK-NEXT: number = 2;
  bits<2> of_int = 6{2-1};
  // CHECK-NEXT: of_int = { 1, 1 };
}
