// Time is the chip's, so a run repeats, and an hour's sleep is over at once. Random numbers come from the seed.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t && tile-sim --stats %t > %t.first 2>&1 && FileCheck %s < %t.first
// RUN: tile-sim --stats %t 2>&1 | diff %t.first -
// RUN: tile-sim --mhz=5 --stats %t 2>&1 | grep -q 'cycles 180100..... bundles'
// RUN: tile-sim --seed=1 --date=1000 %t > %t.second && grep -q 'date 1000' %t.second
// RUN: test "$(grep random %t.first)" != "$(grep random %t.second)"
#include "Inputs/system.h"

int main(void) {
  int now[2], ends[2];
  call(CLOCK, 0, now);
  say("date %d\n", now[0]);
  // CHECK: date 1767225600
  call(SLEEP, ((int[]){3600, 0}));
  call(PIPE, ends);
  long ready = call(POLL, ((int[]){ends[0], 1}), 1, ((int[]){2, 0}));
  call(CLOCK, 1, now);
  say("ready %ld after %d\n", ready, now[0]);
  // CHECK: ready 0 after 3602
  call(CLOCK, 2, now);
  say("busy for %d\n", now[0]);
  // CHECK: busy for 0
  call(RANDOM, now, 8);
  say("random %x %x\n", now[0], now[1]);
  // CHECK: cycles 25214000{{.....}} bundles
}
