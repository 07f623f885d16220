// A trap names its cause, and Ctrl-C still gives the backtrace and the profile.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t
// RUN: run() { tile-sim --max-memory=100 %t "$@" 2>&1 || echo "status $?"; }; (run d; run s; run m; run f) | FileCheck %s
// RUN: rm -f %t.out; tile-sim --profile %t i > %t.out 2>&1 & \
// RUN:   until grep -qs spinning %t.out; do sleep 0.05; done; kill -INT $!; wait $! || echo "status $?" >> %t.out
// RUN: FileCheck %s --check-prefix=INTERRUPT < %t.out
#include "Inputs/system.h"

static volatile int zero;

__attribute__((noinline)) int descend(int depth) {
  volatile char frame[1000];
  return frame[0] = zero ? 0 : descend(depth + 1) + frame[1];
}

__attribute__((noinline)) void spin(void) {
  while (!zero) {}
}

int main(int count, char **arguments) {
  switch (arguments[1][0]) {
  // CHECK: trap: division by zero
  // CHECK: status 136
  case 'd': return count / zero;
  // CHECK: trap: stack overflow: store to address 0xbbff{{....}}, {{.*}} in descend
  // CHECK: more calls
  // CHECK: status 139
  case 's': return descend(0);
  // CHECK: refused -12
  // CHECK: trap: out of memory: the limit is 100 MiB
  // CHECK: status 137
  case 'm':
    say("refused %ld\n", call(MAP, 0, 200 << 20, 3, 0x22, -1));
    for (;;) *(volatile char *)call(MAP, 0, PAGE, 3, 0x22, -1) = 1;
  // CHECK: trap: deadlock
  // CHECK: waiting for the futex at
  // CHECK: status 137
  case 'f': return call(FUTEX, &zero, 0, 0);
  }
  // INTERRUPT: trap: interrupted
  // INTERRUPT: mispredicts IPC entries function
  // INTERRUPT: status 130
  say("spinning\n");
  spin();
}
