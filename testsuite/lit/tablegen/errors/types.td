// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// A value must have the type that its place needs.

class A;
class B;
def b : B;

def c { int x = "s"; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the field 'x' of type 'int' cannot hold "s" of type 'string'
def d { bits<2> x = 4; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the value 4 of the field 'x' does not fit in 'bits<2>'
def e { list<A> x = [b]; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected elements of type 'A', found b of type 'B'
defvar f = [1, "s"];
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'int', found "s"
defvar g = [];
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the type of this list is not known
// CHECK: help: write the type
defvar h = {"s"};
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'bit'
defvar i = "s"{0};
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: cannot take bits of "s"
defvar j = 1[0];
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: cannot index 1
defvar k = [1]["s"];
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'int'
defvar l = "s" # ?;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: cannot paste '?'
def 5;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'string', found 5
defset int m = {}
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: a defset must be a list of records
defset list<A> n = { def o : B; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'A', found o
// CHECK: note: it is inside this defset
deftype P = A;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'deftype' cannot name a class
defvar q = !cast<A>("b");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'A', found b of type 'B'
foreach r = "s" in def;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a range of known numbers
