// RUN: tile-tblgen %s | FileCheck %s
// The operators on numbers, and comparisons of numbers, strings and defs.

def a;
def b;

// CHECK-LABEL: def Values {
def Values {
  int sum = !add(1, 2, 3);
  // CHECK-NEXT: sum = 6;
  int mixed = !sub(!mul(2, 3, 4), !div(-7, 2));
  // CHECK-NEXT: mixed = 27;
  int logic = !xor(!and(12, 10), !or(1, 2));
  // CHECK-NEXT: logic = 11;
  list<int> shifts = [!shl(1, 4), !sra(-16, 2), !srl(-1, 60)];
  // CHECK-NEXT: shifts = [16, -4, 15];
  int log = !logtwo(1023);
  // CHECK-NEXT: log = 9;
  list<bit> order = [!lt(1, 2), !le(2, 2), !gt("a", "b"), !ge(0b11, 3)];
  // CHECK-NEXT: order = [1, 1, 0, 1];
  list<bit> same = [!eq(a, a), !eq(a, b), !ne("x", "y")];
  // CHECK-NEXT: same = [1, 0, 1];
  string chosen = !if(!not(sum), "zero", "other");
  // CHECK-NEXT: chosen = "other";
  string case = !cond(!lt(sum, 0) : "less", !eq(sum, 6) : "six", true : "more");
  // CHECK-NEXT: case = "six";
}
