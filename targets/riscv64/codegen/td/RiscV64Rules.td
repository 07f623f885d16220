// Everything that the match tables are built from.

include "Semantics.td"

include "Combine.td"

include "Patterns.td"
include "PatternsCompare.td"
include "PatternsFloat.td"
