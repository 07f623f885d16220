// RUN: not tile-tblgen %s 2>&1 | FileCheck %s --implicit-check-not=': error:'
// What only follows from an error is not reported.

class Broken { int x = nothing; Missing y; }
// CHECK: error: 'nothing' is not defined
// CHECK: error: there is no class named 'Missing'
def a : Broken { let y = 1; }
def b : Absent;
// CHECK: error: there is no class named 'Absent'
defvar c = b;
defvar d = c;
