// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// A name is defined once.

class C { int x; }
multiclass M { def a; }
def d;
defvar v = 1;
deftype T = int;

class C;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the class 'C' already exists
// CHECK: note: its first definition is here
multiclass M { def b; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the multiclass 'M' already exists
def d;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the def 'd' already exists
// CHECK: note: its first definition is here
def "v";
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: a global variable named 'v' already exists
defvar d = 1;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'd' is already defined
def e { defvar y = 1; int y; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'y' is already defined
deftype T = bit;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the type 'T' already exists
class T;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the type 'T' already exists
class P<int p, int p>;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: there is already a template parameter named 'p'
def f { int NAME; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'NAME' is reserved for the name of the record
def g : C, C;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'g' already inherits from 'C'
class Self : Self;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the class 'Self' cannot inherit from itself
multiclass Loop { defm a : Loop; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the multiclass 'Loop' cannot use itself
def h : C { list<int> l = !foreach(x, [1], x); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the variable 'x' has the name of a field
