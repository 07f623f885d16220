// Calls with random arguments get errors, or kill their process. They never stop the simulator.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t.elf && rm -rf %t && mkdir %t && cd %t
// RUN: tile-sim --dir . --max-memory=256 %t.elf 1 150 < /dev/null 2> /dev/null | FileCheck %s
// CHECK: survived
#include "Inputs/system.h"

enum { SET_SESSION = 157, SET_LIMIT = 164, SET_OTHERS_LIMIT = 261, SET_POLICY = 119, FLUSH = 82, FLUSH_RANGE = 84 };
static unsigned state, words[256];

static unsigned below(unsigned bound) { return (state = state * 1664525 + 1013904223, state >> 8) % bound; }

static long argument(void) {
  static const char *const paths[] = {"a", "b", "a/b", ".", "..", "", "a/", "/dev/zero", "/dev/hardwall/udn", "/dev/shm/a"};
  static const long edges[] = {-1, HERE, 0x7fffffff, 0x80000000, PAGE, 0xafff0000, 0xbfff0000, 0xffff0000, 0x22, 0102, 0x10f00};
  switch (below(8)) {
  case 0: return (long)paths[below(10)];
  case 1: return edges[below(11)];
  case 2:
  case 3: return (long)&words[below(200)];
  case 4: return below(2) ? below(70) : call(GET_PID);
  case 5: return 0;
  default: return below(8);
  }
}

static void misbehave(void) {
  // It keeps away from its parent, the test's output and the host's disk.
  call(SET_SESSION);
  call(SET_LIMIT, 1, ((int[]){PAGE, PAGE}));
  for (int file = 0; file < 3; file++) call(CLOSE, file);
  call(PIPE, words);
  call(OPEN, HERE, "b", 0102, 0644);
  call(OPEN, HERE, "/dev/hardwall/udn", 2);
  call(MAP, 0, PAGE, 3, 1, 2, 0);
  for (int calls = 0; calls < 300; calls++) {
    long number = (long)below(290) - 3, first = argument();
    words[below(256)] = argument();
    if (number == SET_LIMIT || number == SET_OTHERS_LIMIT || number == SET_POLICY || number == EXIT || number == EXIT_GROUP) continue;
    if ((number >= FLUSH && number <= FLUSH_RANGE) || (number == KILL && first < 0)) continue;
    call(number, first, argument(), argument(), argument(), argument(), argument());
  }
}

int main(int count, char **arguments) {
  for (int seed = atoi(arguments[1]), last = atoi(arguments[2]); seed <= last; seed++) {
    int child = fork();
    if (!child) state = seed * 2654435761u, misbehave(), call(EXIT_GROUP);
    call(SLEEP, ((int[]){0, 1000000}));
    call(KILL, -1, 9);
    while (call(WAIT, -1) > 0) {}
  }
  say("survived\n");
}
