// RUN: tile-tblgen %s | FileCheck %s
// A `defm` may list several multiclasses and then classes, and a `let` reaches all its defs.

class Op<int n> { int Size = n; bit flag = 0; }
class Tagged<string tag> { string Tag = tag; }
multiclass Small<int n = 1> { def S : Op<n>; }
multiclass Large<int n> { let Size = !mul(n, 4) in def L : Op<n>; }
let flag = 1 in
  defm X : Small, Large<2>, Tagged<"x">;

// CHECK-LABEL: def XL { // Op Tagged
// CHECK-NEXT: int Size = 8;
// CHECK-NEXT: bit flag = 1;
// CHECK-NEXT: string Tag = "x";
// CHECK-LABEL: def XS { // Op Tagged
// CHECK-NEXT: int Size = 1;
