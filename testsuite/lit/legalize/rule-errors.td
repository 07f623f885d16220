// RUN: tile-tblgen --gen-legality %s | FileCheck %s
// RUN: not tile-tblgen --gen-legality %s -DGAP 2>&1 | FileCheck %s --check-prefix=GAP
// RUN: not tile-tblgen --gen-legality %s -DDEAD 2>&1 | FileCheck %s --check-prefix=DEAD
// RUN: not tile-tblgen --gen-legality %s -DSTUCK 2>&1 | FileCheck %s --check-prefix=STUCK

// A table is made only from rules that cover every type, can all apply, and make progress.

class GenericInstruction;
class Feature;
def G_ADD : GenericInstruction;
include "Legalize.td"

// CHECK: types: Classes::NONE.with(Classes::S32), {{.*}} action: Action::Legal
def Words : LegalizeRules<[G_ADD], [Legal<s32>]>;

#ifdef DEAD
// DEAD: error: action 1 can never apply to `G_ADD`
def Again : LegalizeRules<[G_ADD], [Lower<s32>]>;
#endif

#ifdef STUCK
// STUCK: error: `Widen` does not make `type_s64` any wider
def Same : LegalizeRules<[G_ADD], [Widen<s64>]>;
#endif

// GAP: error: no rule always applies to `G_ADD` on byte_vector, half_vector, other_vector
def Rest : LegalizeRules<[G_ADD], [Lower<Scalars>, If<[constant], Lower<Vectors>>]>;
#ifndef GAP
def Lanes : LegalizeRules<[G_ADD], [Scalarize<Vectors>]>;
#endif
