// Everything that the match tables are built from, and that `--load-rules` can refer to.

include "Tile64.td"
include "Rules.td"

include "Semantics.td"
include "SemanticsPacked.td"

include "Combine.td"

include "Patterns.td"
include "PatternsCompare.td"
include "PatternsMultiply.td"
include "PatternsPacked.td"
