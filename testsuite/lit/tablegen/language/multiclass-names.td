// RUN: tile-tblgen %s | FileCheck %s
// A def in a multiclass starts with `NAME` unless it uses `NAME`, through nesting and inheritance.

multiclass Forms {
  def _r;
  def pre_#NAME;
}
multiclass Sizes : Forms {
  defm _w : Forms;
  def "";
}
defm add : Sizes;
defm : Forms;

// CHECK: def add {
// CHECK: def add_r {
// CHECK: def add_w_r {
// CHECK: def anonymous_0_r {
// CHECK: def pre_add {
// CHECK: def pre_add_w {
// CHECK: def pre_anonymous_0 {
