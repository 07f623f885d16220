// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// Bits must exist, and each field of a def must come to a value.

class C { bits<2> b; int n; }

def a : C { let b{2} = 1; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: bit 2 is outside 'bits<2>'
def c : C { let n = b{5}; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: bit 5 is outside 'bits<2>'
def d : C { let b{0, 0} = 1; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: bit 0 of 'b' is set twice
def e : C { let n{0} = 1; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the field 'n' is not of a 'bits' type
def f : C { let b{-1} = 1; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: -1 is not the number of a bit
def g : C { let n = n; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the field 'n' cannot be its own value
def h : C { int m = !add(n, 1); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the field 'm' cannot be evaluated further than !add(n, 1)
def i { int m = [1][3]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: in the field 'm', the index 3 is outside a list of length 1
def j : C { int m = j.n; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: a def cannot read its own field 'n' through its name
def k # [1][3];
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the name '!strconcat("k", !cast<string>([1][3]))' cannot be evaluated
if [1][3] then def l;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the condition is not a known number
foreach x = [1][3,] in def m;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the list to loop over is not known
assert ?, "never";
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the condition is not a known number: ?
