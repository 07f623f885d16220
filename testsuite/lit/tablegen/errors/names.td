// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// One run reports each unknown name, with the closest known one.

class Register<int number> { int Number = number; }
multiclass Pair { def a; }
def first : Register<0>;

def a : Regster<1>;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: there is no class named 'Regster'
// CHECK: help: did you mean 'Register'?
defm b : Pear;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: there is no multiclass named 'Pear'
// CHECK: help: did you mean 'Pair'?
def c : Pair;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'Pair' is a multiclass, which needs 'defm'
defm d : Register<1>;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'Register' is a class, not a multiclass
defvar e = frist;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'frist' is not defined
// CHECK: help: did you mean 'first'?
defvar f = Register;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'Register' is a class, not a value
defvar g = first.Numbr;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: first of type 'Register' has no field 'Numbr'
// CHECK: help: did you mean 'Number'?
def h : Register<1> { let Nmber = 2; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'h' has no field 'Nmber'
// CHECK: help: did you mean 'Number'?
let Other = 1 in def i;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'i' has no field 'Other'
// CHECK: note: the 'let' applies to 'i'
def j : Register<numbr = 1>;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'Register' has no template argument 'numbr'
// CHECK: help: did you mean 'number'?
def k { Register r = !cast<Register>("firs"); }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: there is no def named 'firs'
// CHECK: help: did you mean 'first'?
