// A thread that yields between two turns under a lock gives a sleeping one the time to take it.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t && tile-sim --max-cycles=10000000 %t | FileCheck %s
// CHECK: the sleeper had its turn
#include "Inputs/system.h"

enum { YIELD = 124, WAKING_STEPS = 30 };
static int lock = 1;
static volatile int has_had_turn;

static int try_lock(void) { return !__atomic_exchange_n(&lock, 1, __ATOMIC_ACQUIRE); }

static void sleeper(int index) {
  do {
    call(FUTEX, &lock, 0, 1);
    for (volatile int step = 0; step < WAKING_STEPS; step++) {}
  } while (!try_lock());
  has_had_turn = 1;
}

int main(void) {
  spawn(sleeper, 1);
  do {
    for (volatile int step = 0; step < 10 * WAKING_STEPS; step++) {}
    __atomic_store_n(&lock, 0, __ATOMIC_RELEASE);
    call(FUTEX, &lock, 1, 1);
    call(YIELD);
  } while (try_lock());
  join(1);
  if (has_had_turn) say("the sleeper had its turn\n");
}
