// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// An operator refuses values for which it has no result.

class A;
def op;
def other;

defvar a = !div(1, 0);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: division by zero
defvar b = !div(0x8000000000000000, -1);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: this division overflows
defvar c = !shl(1, 64);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: a shift by 64 is outside 0...63
defvar d = !logtwo(0);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!logtwo' needs a positive number, not 0
defvar e = !cond(0 : 1);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: no condition of this '!cond' is true
defvar f = !head([]<int>);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!head' of an empty list
defvar g = !listsplat(1, -1);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the count -1 is negative
defvar h = !range(0, 1, 0);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the step of '!range' is zero
defvar i = !substr("s", 2);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the position 2 is outside 0...1
defvar j = !substr("s", 0, -1);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the length -1 is negative
defvar k = !subst("", "x", "s");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!subst' cannot replace the empty string
defvar l = !match("s", "(");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: invalid regular expression
defvar m = !con((op), (other));
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!con' joins dags with different operators, 'op' and 'other'
defvar n = !dag(op, [1], ["a", "b"]);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!dag' has 1 values but 2 names
defvar o = !getdagarg<int>((op 1:$left), "lift");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the dag has no argument named 'lift'
// CHECK: help: did you mean 'left'?
defvar p = !getdagname((op), 0);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the index 0 is outside a dag of 0 arguments
defvar q = !getdagop<A>((op));
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'A', found op
