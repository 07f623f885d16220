// RUN: for case in COUNT TWICE SELF COMPOSED; do \
// RUN:   not tile-tblgen %s --gen-sub-registers -D$case 2>&1 | FileCheck %s --check-prefix=$case || exit; done
// Parts and indices must pair up.

include "SubRegisters.td"
def low : SubRegIndex;
def A : Register;

#ifdef COUNT
def W : Register, HasSubRegs<[A], []>;
// COUNT: error: 'W' has 1 'SubRegs' but 0 'SubRegIndices'
#endif

#ifdef TWICE
def W : Register, HasSubRegs<[A, A], [low, low]>;
// TWICE: error: the index 'low' names two parts of 'W'
#endif

#ifdef SELF
def W : Register, HasSubRegs<[W], [low]>;
// SELF: error: 'low' must be an index, and 'W' another register
#endif

#ifdef COMPOSED
let ComposedOf = [low] in def odd : SubRegIndex;
// COMPOSED: error: 'ComposedOf' must be empty or name two indices
#endif
