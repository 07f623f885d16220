// Everything that the code generator is built from.

include "Tile64.td"
include "Legality.td"
