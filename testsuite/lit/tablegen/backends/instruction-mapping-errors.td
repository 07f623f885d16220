// RUN: for case in NONE WIDE BOTH; do \
// RUN:   not tile-tblgen %s --gen-instr-mappings -D$case 2>&1 | FileCheck %s --check-prefix=$case || exit; done
// A mapping must have well-formed columns, and at most one instruction in each place.

include "InstrMapping.td"
class Instruction<int form> { int Form = form; }
def A : Instruction<0>;
def B : Instruction<1>;
def C : Instruction<1>;
class Mapping<list<list<string>> columns> : InstrMapping {
  let FilterClass = "Instruction";
  let ColFields = ["Form"];
  let KeyCol = ["0"];
  let ValueCols = columns;
}

#ifdef NONE
def M : Mapping<[]>;
// NONE: error: a mapping needs at least one of 'ValueCols'
#endif

#ifdef WIDE
def M : Mapping<[["1", "2"]]>;
// WIDE: error: the column ["1", "2"] needs one value for each of the 1 'ColFields'
#endif

#ifdef BOTH
def M : Mapping<[["1"]]>;
// BOTH: error: both 'B' and 'C' are the relative of 'A'
#endif
