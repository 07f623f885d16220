// RUN: tile-tblgen %s | FileCheck %s
// The innermost `let` wins, and a field that reads another sees its last value.

class Pair<int n> { int first = n; int copy = first; }
let first = 10 in {
  def a : Pair<1>;
  let first = 20 in
    def b : Pair<2>;
  def c : Pair<3> { let first = 30; }
}
let first = 40, copy = 41 in
  def d : Pair<4>;

// CHECK-LABEL: def a {
// CHECK: copy = 10;
// CHECK-LABEL: def b {
// CHECK: copy = 20;
// CHECK-LABEL: def c {
// CHECK: copy = 30;
// CHECK-LABEL: def d {
// CHECK: copy = 41;
