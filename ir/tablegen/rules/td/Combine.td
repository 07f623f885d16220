// The combine rules that suit any target. Constant folding needs none: it follows the semantics.

def identities    : GICombineGroup;
def reassociation : GICombineGroup;
def extensions    : GICombineGroup;
def shifts        : GICombineGroup;
def compares      : GICombineGroup;
def selects       : GICombineGroup;
def divisions     : GICombineGroup;
def floats        : GICombineGroup;
def loads         : GICombineGroup;
def overflows     : GICombineGroup;
def pieces        : GICombineGroup;

include "CombineArithmetic.td"
include "CombineBits.td"
include "CombineCompare.td"
include "CombineDivide.td"
include "CombineFloat.td"
include "CombineMemory.td"
include "CombineWide.td"
