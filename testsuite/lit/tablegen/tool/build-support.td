// RUN: tile-tblgen %s -I %S/Inputs -o %t.out -d %t.d && FileCheck %s < %t.d
// RUN: touch -t 200001010000 %t.out && touch -t 200101010000 %t.mark
// RUN: tile-tblgen %s -I %S/Inputs -o %t.out -write-if-changed && test %t.out -ot %t.mark
// RUN: tile-tblgen %s -I %S/Inputs -o %t.out && test %t.out -nt %t.mark
// RUN: not tile-tblgen %s -I %S/Inputs -d %t.d
// -d lists the included files, and --write-if-changed leaves an equal file untouched.

include "guarded.td"

// CHECK: .out: {{.*}}/Inputs/guarded.td
