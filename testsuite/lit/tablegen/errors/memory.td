// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// No one of these strings is too long, but together they are.

defvar long = !foldl("x", !range(20), text, i, text # text);
defvar longer = !foldl(long, !range(65536), text, i, text # "y");
// CHECK: :[[@LINE-1]]:{{[0-9]+}}: error: the values so far take more than 1 GiB
defvar after = 1;
