// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// After a syntax error, reading goes on at the next statement or field.

def a { int x = 1 int y; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected ';', found 'int'
def b { int x = ; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value, found ';'
def c { 5 x; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a type, found a number
def d { let x = 5 in int y; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'd' has no field 'x'
def e : ;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected the name of a class, found ';'
def f { int x; };
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: a body in braces takes no ';' after it
class G int;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected '{' or ';', found 'int'
defvar h = [1 2];
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected ',' or ']', found a number
defvar i = (1 2);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected the operator of the dag, found a number
defvar j = (? 1:2);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a '$' name, found a number
defvar k = 1{};
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a number or a range, found '}'
defvar l = [1][];
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected an index
int m;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a statement such as 'class' or 'def', found 'int'
multiclass N { class C; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'class' is not allowed inside a multiclass
foreach o = [1] in class C;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: 'class' is not allowed inside 'foreach' or 'if'
def p { bits<-1> x; }
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a width from 0 to 1048576
def q { int x;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: this '{' has no '}'
