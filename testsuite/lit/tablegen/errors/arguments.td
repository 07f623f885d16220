// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// Template arguments must match their parameters.

class C<int a, int b = 0> { int sum = !add(a, b); }

def a : C;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: no value is given for the template argument 'C:a'
// CHECK: note: it is declared here
def b : C<1, 2, 3>;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: too many template arguments: 'C' takes 2
def c : C<1, a = 2>;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the template argument 'a' is given twice
def d : C<a = 1, 2>;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: a positional argument cannot follow a named one
def e : C<"x">;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'int', found "x" of type 'string'
// CHECK: note: the template argument is declared here
class D<int n = "x">;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'int', found "x"
