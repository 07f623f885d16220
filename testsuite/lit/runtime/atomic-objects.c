// REQUIRES: clang-19
// Atomic objects of any size work, and an operation on a word leaves its neighbour to others.
// RUN: tile-cc -O2 -w %s -o %t && tile-sim %t
// RUN: tile-cc -O0 -w %s -o %t && tile-sim %t
// RUN: tile-sim --trace %t word 2>&1 | FileCheck %s
// CHECK-NOT: r10, -3
// CHECK:     r10, -2
// CHECK-NOT: r10, -3

#include <stdatomic.h>

typedef struct { int words[5]; } Large;

_Atomic long long pair;
_Atomic Large large;
struct { _Alignas(8) atomic_int counter; atomic_char bytes[4]; } near = {0, {1, 2, 3, 4}};

int main(int argc, char **argv) {
  near.counter += 5, near.counter |= 6, near.counter ^= 1, near.bytes[1] += 0xff;
  if (near.counter != 6 || near.bytes[0] != 1 || near.bytes[1] != 1 || near.bytes[2] != 3) return 1;
  if (argc > 1) return 0;
  pair = 0x1ffffffff;
  if (++pair != 0x200000000 || pair != 0x200000000) return 2;
  Large expected = {{0}}, desired = {{1, 2, 3, 4, 5}};
  if (!atomic_compare_exchange_strong(&large, &expected, desired)) return 3;
  if (atomic_compare_exchange_strong(&large, &expected, desired) || expected.words[4] != 5) return 4;
  Large old = atomic_exchange(&large, (Large){{9}}), new = large;
  return old.words[1] != 2 || new.words[0] != 9;
}
