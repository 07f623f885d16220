// RUN: echo old > %t && not tile-tblgen %s -o %t && grep -q old %t
// RUN: echo 'def a;' | not tile-tblgen -o /dev/full 2>&1 | FileCheck %s --check-prefix=FULL
// RUN: not tile-tblgen %t.none 2>&1 | FileCheck %s --check-prefix=MISSING
// A failed run keeps the old output, and a full disk or a missing input is an ordinary error.

def a : Missing;

// FULL: error: cannot write '/dev/full'
// MISSING: error: cannot read '{{.*}}.none'
