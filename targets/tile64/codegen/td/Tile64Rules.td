// Everything that the match tables are built from.

include "Semantics.td"

include "Combine.td"

include "Patterns.td"
include "PatternsBytes.td"
include "PatternsCompare.td"
include "PatternsMultiply.td"
include "PatternsPacked.td"
include "PatternsFound.td"
