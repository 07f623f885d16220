// RUN: tile-tblgen %s --null-backend 2>&1 | FileCheck %s --implicit-check-not=error
// `dump` prints a note for each def, and an `assert` that holds says nothing.

class Even<int n> {
  assert !not(!and(n, 1)), "odd";
  dump NAME # " has " # n;
}
def two : Even<2>;
dump two;

// CHECK: dump-and-assert.td:6:3: note: two has 2
// CHECK: note: two { // Even
