// RUN: tile-tblgen %s | FileCheck %s
// A `defset` collects the defs inside it, nested ones too, and can feed a loop.

class Item;
multiclass Two { def _1 : Item; def _2 : Item; }
defset list<Item> all = {
  def a : Item;
  defset list<Item> inner = { defm b : Two; }
}
foreach item = inner in
  def item#_wrapper { Item Wrapped = item; }
def sets { list<Item> All = all; }

// CHECK: def b_2_wrapper {
// CHECK-NEXT: Item Wrapped = b_2;
// CHECK: list<Item> All = [a, b_1, b_2];
