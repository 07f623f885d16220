// RUN: tile-tblgen %s -print-enums -class=R | FileCheck %s --match-full-lines
// Loops run over ranges and lists. In a multiclass, a loop or an `if` waits for the arguments.

class R;
foreach row = 0-1 in
  foreach column = {7, 3...2} in
    if !eq(column, 3) then def skip#row; else def r#row#_#column : R;
multiclass Optional<bit wanted> {
  foreach _ = !if(wanted, [1], []<int>) in def _loop : R;
  if wanted then { def _then : R; } else { def _else : R; }
}
defm no : Optional<0>;
defm yes : Optional<1>;

// CHECK: no_else, r0_2, r0_7, r1_2, r1_7, yes_loop, yes_then,
