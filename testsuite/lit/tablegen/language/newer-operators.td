// RUN: tile-tblgen %s | FileCheck %s
// The operators that came after LLVM 19, and the short circuit of `!and` and `!or`.

class A;
def a2 : A;
def a1 : A;
def b1 : A;
def op;
class Guarded<list<int> l> { bit ret = !and(!size(l), !head(l)); }

// CHECK-LABEL: def Values {
def Values {
  list<int> flat = !listflatten([[1, 2], [], [3]]);
  // CHECK-NEXT: flat = [1, 2, 3];
  list<int> set = [!initialized(?), !initialized(0)];
  // CHECK-NEXT: set = [0, 1];
  list<bit> matches = [!match("abc", "^a.c$"), !match("abc", "d")];
  // CHECK-NEXT: matches = [1, 0];
  list<A> all = !instances<A>();
  // CHECK-NEXT: all = [a1, a2, b1];
  list<A> some = !instances<A>("1$");
  // CHECK-NEXT: some = [a1, b1];
  string label = !getdagopname(!setdagopname((op 1), "root"));
  // CHECK-NEXT: label = "root";
  bit guarded = Guarded<[]>.ret;
  // CHECK-NEXT: guarded = 0;
}
