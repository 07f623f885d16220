// RUN: root=%S/../../../..; folders="-I $root/targets/tile64/description/td -I $root/ir/tablegen/backends/td"
// RUN: for file in %s %S/../language/*.td; do [[ $file = *newer-operators.td ]] || \
// RUN:   diff <(llvm-tblgen-19 $folders $file) <(tile-tblgen $folders $file) | head -20 || exit; done
// REQUIRES: llvm-tblgen-19
// Our own target and the tests of the language give the same records as in llvm-tblgen.

include "Tile64Relocations.td"
