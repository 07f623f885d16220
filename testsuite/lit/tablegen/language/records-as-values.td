// RUN: tile-tblgen %s | FileCheck %s
// A def converts to and from its name, and its classes can be asked for.

class A { int x = 1; }
class B;
def ab : A, B;
def only_a : A;

// CHECK-LABEL: def Values {
def Values {
  A found = !cast<A>("only" # "_a");
  // CHECK-NEXT: found = only_a;
  string name = !cast<string>(ab);
  // CHECK-NEXT: name = "ab";
  list<int> kinds = [!isa<B>(ab), !isa<B>(found), !isa<string>(1)];
  // CHECK-NEXT: kinds = [1, 0, 0];
  list<int> known = [!exists<A>("ab"), !exists<B>("only_a"), !exists<A>("none")];
  // CHECK-NEXT: known = [1, 0, 0];
  int common = !if(0, ab, only_a).x;
  // CHECK-NEXT: common = 1;
}
