// RUN: tile-tblgen %s | FileCheck %s
// `defvar` names a value in its own scope, and `deftype` names a type.

deftype Byte = bits<2>;
defvar n = 1;
def outer { Byte value = n; }
foreach i = [2] in {
  defvar n = i;
  def shadowed { defvar twice = !add(n, n); int value = twice; }
}

// CHECK: bits<2> value = { 0, 1 };
// CHECK: int value = 4;
