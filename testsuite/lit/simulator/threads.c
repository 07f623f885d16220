// Threads get tiles of their own while those last, and share them after that. A run repeats, and a seed changes it.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t
// RUN: tile-sim --stats %t > %t.first 2>&1 && FileCheck %s --check-prefixes=CHECK,ALL < %t.first
// RUN: tile-sim --stats %t 2>&1 | diff %t.first -
// RUN: tile-sim --stats --seed=1 %t 2>&1 | not diff -q %t.first -
// RUN: tile-sim --tiles=3 %t | FileCheck %s --check-prefixes=CHECK,FEW
// RUN: not tile-sim %t deadlock 2>&1 | FileCheck %s --check-prefix=DEADLOCK
#include "Inputs/system.h"

enum { THREADS = 70 };
static int arrived, total;
static char was_used[64];

// Nobody gives up a tile here, so with too few of them only time slices let everyone arrive.
static void work(int index) {
  int tile;
  __atomic_fetch_add(&arrived, 1, __ATOMIC_SEQ_CST);
  call(GET_CPU, &tile);
  was_used[tile] = 1;
  while (__atomic_load_n(&arrived, __ATOMIC_RELAXED) < THREADS) {}
  for (int round = 0; round < 20; round++) __atomic_fetch_add(&total, index, __ATOMIC_RELAXED);
}

static void wait_for_other(int index) { join(3 - index); }

int main(int count, char **arguments) {
  if (count > 1) {
    alive[2] = 1;
    in_parallel(wait_for_other, 3);
  }
  in_parallel(work, THREADS);
  int tiles = 0, tile;
  for (int index = 0; index < 64; index++) tiles += was_used[index];
  pin(2);
  call(GET_CPU, &tile);
  say("total %d, pinned to %d, tiles %d\n", total, tile, tiles);
}
// CHECK:    total 48300, pinned to 2,
// ALL-SAME: tiles 64
// FEW-SAME: tiles 3
// ALL:      tile issued busy stalled waiting sent received
// ALL:      {{^ +}}63
// ALL-NEXT: cycles {{.*}} bundles

// DEADLOCK:      trap: deadlock
// DEADLOCK-NEXT: thread 100 of process 100 on tile 0, waiting for the futex at 0x
// DEADLOCK:      main+
// DEADLOCK:      thread 101 of process 100 on tile 1, waiting for the futex at 0x
// DEADLOCK:      thread 102 of process 100 on tile 2, waiting for the futex at 0x
