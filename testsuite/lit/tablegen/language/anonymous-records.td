// RUN: tile-tblgen %s | FileCheck %s
// Equal instances of a class are one def, and each copy of a nameless def gets a number.

class Box<int n> { int N = n; }
def user { list<Box> boxes = [Box<7>, Box<8>, Box<7>]; }
foreach n = [1, 2] in
  def : Box<n>;

// CHECK: def anonymous_2 { // Box
// CHECK-NEXT: int N = 1;
// CHECK: def anonymous_3 { // Box
// CHECK-NEXT: int N = 2;
// CHECK: list<Box> boxes = [anonymous_0, anonymous_1, anonymous_0];
