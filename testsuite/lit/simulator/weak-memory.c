// Without fences, and with a plain store beside the kernel's atomics, the outcomes that the chip allows do happen.
// REQUIRES: clang-19
// RUN: tile-cc -O1 -DFENCED=1 %s -o %t.fenced && tile-cc -O1 -DFENCED=0 %s -o %t.plain
// RUN: for options in --seed=0 --seed=1 --caches; do tile-sim $options %t.fenced | FileCheck %s --check-prefix=FENCED || exit; done
// RUN: for options in --seed=0 --seed=1 --caches; do tile-sim $options %t.plain | FileCheck %s --check-prefix=PLAIN || exit; done
// FENCED: stale messages 0, both buffered 0, lost stores 0, lost under tns 0
// PLAIN: stale messages {{[1-9][0-9]*}}, both buffered {{[1-9][0-9]*}}, lost stores {{[1-9][0-9]*}}, lost under tns {{[1-9]}}
#include "Inputs/system.h"

enum { ROUNDS = 300, MESSAGES = 10000 };
static volatile int data, flag, raised[2], saw[2], word, done, lock, count;
static int start, stale, buffered, lost;

static void maybe_fence(void) {
  if (FENCED) fence();
}

// The word becomes (old & mask) + addend.
static void update(volatile int *place, int mask, int addend) { call(-2, place, mask, addend); }

static void pass_message(int index) {
  for (int round = 1; round <= MESSAGES && index == 0; round++) data = round, maybe_fence(), flag = round;
  for (int seen = 0; index == 1 && seen < MESSAGES;) seen = flag, stale += data < seen;
}

static void buffer_stores(int index) {
  for (unsigned time = start; cycle() < time;) {}
  raised[index] = 1;
  maybe_fence();
  saw[index] = raised[1 - index];
}

static void race_an_atomic(int index) {
  while (index == 1 && !done) update(&word, -1, 1);
  for (int round = 1; round <= ROUNDS && index == 0; round++) {
    if (FENCED) update(&word, 0, round << 16);
    else word = round << 16;
    // The delay varies, so that the two loops cannot fall into step.
    for (int delay = 0; delay < 10 + round % 13; delay++) fence();
    lost += word >> 16 != round;
  }
  done = 1;
}

static void count_under_lock(int index) {
  for (int round = 0; round < ROUNDS; round++) {
    for (int was_held = 1; was_held;) __asm__ volatile("tns %0, %1" : "=r"(was_held) : "r"(&lock) : "memory");
    count++;
    maybe_fence();
    lock = 0;
    for (int delay = 0; delay < 20; delay++) __asm__ volatile("nop");
  }
}

int main(void) {
  in_parallel(pass_message, 2);
  for (int round = 0; round < ROUNDS; round++) {
    raised[0] = raised[1] = 0, start = cycle() + 2000;
    in_parallel(buffer_stores, 2);
    buffered += !saw[0] && !saw[1];
  }
  in_parallel(race_an_atomic, 2);
  in_parallel(count_under_lock, 4);
  say("stale messages %d, both buffered %d, lost stores %d, lost under tns %d\n", stale, buffered, lost, 4 * ROUNDS - count);
}
