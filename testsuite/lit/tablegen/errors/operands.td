// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// An operator checks the number and the types of its operands.

defvar a = !add(1);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!add' takes 2 or more operands, not 1
defvar b = !not(1, 2);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!not' takes 1 operand, not 2
defvar c = !sub(1, 2, 3);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!sub' takes 2 operands, not 3
defvar d = !substr("s");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!substr' takes 2 to 3 operands, not 1
defvar e = !mul(1, "s");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!mul' needs a number, not "s" of type 'string'
defvar f = !size(1);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!size' needs a list, a dag or a string, not 1
defvar g = !eq(1, "s");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'int', found "s"
defvar h = !if(1, 2, "s");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'int', found "s"
defvar i = !exists<int>("s");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!exists' needs a class between '<' and '>'
defvar j = !range([1], 2);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!range' of a list takes no other operand
defvar k = !cond(1 : ?);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!cond' needs a case whose value has a type
defvar l = !filter(x, 1, x);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: '!filter' needs a list, not 1
defvar m = !foldl(0, [1], s, x, "s");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: expected a value of type 'int', found "s"
