// The user network: who may use it, how long a word takes, where tags lead, and what happens when it is full.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t && tile-sim %t | FileCheck %s
// RUN: not tile-sim %t outside 2>&1 | FileCheck %s --check-prefix=OUTSIDE
// RUN: not tile-sim %t full 2>&1 | FileCheck %s --check-prefix=FULL
#include "Inputs/system.h"

#define send(word) ({ __asm__ volatile("move udn0, %0" ::"r"(word)); })
#define read_with(text) ({ unsigned word; __asm__ volatile(text : "=r"(word)); word; })
#define receive(queue) read_with("move %0, udn" #queue)
#define special(number) read_with("mfspr %0, " #number)

static int wall, ready, partner;

static long reserve(int file, unsigned long long tiles) { return call(IOCTL, file, 0x8008a201, &tiles); }
static void begin(int tile, int tag, int words) { send(tile % 8 << 18 | tile / 8 << 7 | (words + 1)), send(tag); }

static void enter(int tile, int members) {
  pin(tile);
  call(IOCTL, wall, 0xa202);
  __atomic_fetch_add(&ready, 1, __ATOMIC_SEQ_CST);
  while (__atomic_load_n(&ready, __ATOMIC_RELAXED) < members) {}
}

static unsigned round_trip;

static void echo(int index) {
  enter(index ? partner : 0, 2);
  for (int round = 0; round < 3; round++) {
    unsigned start = cycle();
    if (index) receive(0);
    begin(index ? 0 : partner, 1, 1), send(0);
    if (!index) receive(0), round_trip = cycle() - start;
  }
}

static unsigned time_to(int tile) {
  partner = tile, ready = 0;
  in_parallel(echo, 2);
  return round_trip;
}

// Eight tiles send long packets to one that is slow to start, so they fill every buffer.
static void converge(int index) {
  enter(7 * index, 9);
  for (int packet = 0; index && packet < 3; packet++) {
    begin(0, 4, 100);
    for (int word = 0; word < 100; word++) send(index << 8 | word);
  }
  if (index) return;
  call(SLEEP, ((int[]){0, 10000}));
  int waiting = special(0x0c08), wrong = 0;
  for (int packet = 0; packet < 24; packet++)
    for (unsigned first = receive(2), word = 1; word < 100; word++) wrong += receive(2) != first + word;
  say("waiting %d, out of place %d\n", waiting, wrong);
}

int main(int count, char **arguments) {
  wall = call(OPEN, HERE, "/dev/hardwall/udn", 2);
  if (count > 1) {
    reserve(wall, 0x0303);
    enter(0, 1);
    // OUTSIDE: trap: illegal bundle: a packet for a tile outside the reserved rectangle
    // FULL: trap: deadlock
    // FULL: waiting for room in the network
    for (;;) begin(arguments[1][0] == 'o' ? 2 : 9, 1, 1), send(0);
  }
  int other = call(OPEN, HERE, "/dev/hardwall/udn", 2);
  say("no rectangle %ld,", reserve(wall, 0x0103));
  reserve(wall, -1);
  say(" overlap %ld, not pinned %ld\n", reserve(other, 1), call(IOCTL, wall, 0xa202));
  // CHECK: no rectangle -22, overlap -16, not pinned -1

  unsigned near = time_to(1);
  say("six more hops %u, thirteen and a turn %u\n", (time_to(7) - near) / 2, (time_to(63) - near) / 2);
  // CHECK: six more hops 6, thirteen and a turn 14

  ready = 0;
  in_parallel(converge, 9);
  // CHECK: waiting 118, out of place 0

  enter(10, 0);
  __asm__ volatile("mtspr 0x0c18, %0" ::"r"(77));
  begin(10, 77, 1), send(5);
  begin(10, 8, 2), send(6), send(7);
  call(SLEEP, ((int[]){0, 1000}));
  say("at %#x, available %#x, tag %u with %u", special(0x0c1a), special(0x0d03), special(0x0d02), special(0x0d01));
  say(": %u, and %u\n", special(0x0d00), receive(3));
  // CHECK: at 0x80080, available 0x18, tag 8 with 2: 6, and 5
}
