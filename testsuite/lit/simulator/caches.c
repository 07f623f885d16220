// With --caches, a load takes the time of the level that serves it. Without, all take the same.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t
// RUN: tile-sim %t | FileCheck %s --check-prefix=NONE
// RUN: tile-sim --caches --mcpu tile64 --stats %t 2>&1 | FileCheck %s --check-prefixes=LOCAL,FIRST
// RUN: tile-sim --caches --tiles=1 %t | FileCheck %s --check-prefix=LOCAL
// NONE:  first level 2, second level 2, memory 2
// NONE:  from three hops away 2
// LOCAL: first level 2, second level 8, memory 80
// A TILE64 never keeps a copy of what is homed elsewhere.
// FIRST: from three hops away 44
// FIRST: I misses D misses remote memory
#include "Inputs/system.h"

// The cycles of each load in a chain through `bytes`.
__attribute__((noinline)) static unsigned latency(void **chain, int bytes) {
  unsigned time = 0, loads = bytes / 64;
  for (int pass = 0; pass < 3; pass++) {
    unsigned start = cycle(), left = loads / 2;
    __asm__ volatile("1: lw %0, %0\n{ lw %0, %0 ; addi %1, %1, -1 }\nbnzt %1, 1b" : "+r"(chain), "+r"(left));
    time = cycle() - start;
  }
  return (time + loads / 4) / loads;
}

static void **make_chain(int bytes) {
  void **chain = (void **)call(MAP, 0, bytes, 3, 0x22, -1);
  for (int at = 0; at < bytes; at += 64) chain[at / 4] = chain + (at + 64) % bytes / 4;
  return chain;
}

int main(void) {
  void **small = make_chain(4096);
  say("first level %u, ", latency(small, 4096));
  say("second level %u, ", latency(make_chain(32768), 32768));
  say("memory %u\n", latency(make_chain(1 << 20), 1 << 20));
  pin(10);
  say("from three hops away %u\n", latency(small, 4096));
}
