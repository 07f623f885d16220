// RUN: for case in NUMBER SHAPE NAME; do \
// RUN:   not tile-tblgen %s --print-sets -D$case 2>&1 | FileCheck %s --check-prefix=$case || exit; done
// A set is made of defs, by known operators.

class Set<dag elements> { dag Elements = elements; }
def add;
def sequence;

#ifdef NUMBER
def S : Set<(add 1)>;
// NUMBER: error: 1 is not a set
#endif

#ifdef SHAPE
def S : Set<(sequence)>;
// SHAPE: error: (sequence) is not a valid set operation
#endif

#ifdef NAME
def S : Set<(sequence "R%u", 0, 1)>;
// NAME: error: there is no def named 'R0'
#endif
