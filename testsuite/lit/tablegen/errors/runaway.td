// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// Endless recursion and values that explode in size are refused.

class Forever<int n> { int ret = 0; let ret = Forever<!add(n, 1)>.ret; } def a : Forever<0>;
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the evaluation is nested too deeply
// CHECK: help: a class that instantiates itself needs an '!if'
defvar b = !foldl("x", !range(64), text, i, text # text);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: this value has more than 16777216 parts
defvar c = !range(0x7fffffffffffffff);
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: this value has more than 16777216 parts
defvar d = !foldl((? 0), !range(5000), tree, i, (? tree));
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: this value is nested more than 2000 deep
