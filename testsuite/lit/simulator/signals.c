// Handlers get the kernel's frame, and can mend a fault, interrupt a call or a loop, or let a call restart.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t && tile-sim %t | FileCheck %s
#include "Inputs/system.h"

static volatile int seen;
static int ends[2];
static char other_stack[8192];

static void unprotect(int signal, unsigned *info, unsigned *context) {
  say("signal %d code %u offset %u r20 %u\n", signal, info[2], info[3] % PAGE, context[5 + 20]);
  call(PROTECT, info[3] & -PAGE, PAGE, 3);
}

static void note(int signal) {
  char local;
  seen = &local > other_stack && &local < other_stack + sizeof other_stack ? -signal : signal;
  call(WRITE, ends[1], "x", 1);
}

static void alarm_in(int microseconds) { call(SET_TIMER, 0, ((int[]){0, 0, 0, microseconds})); }

int main(void) {
  // The bundle that faults runs again, and its other half only once.
  char *page = (char *)call(MAP, 0, PAGE, 0, 0x22, -1);
  handle(11, unprotect, 4);
  int sum;
  __asm__ volatile("movei r20, 5\nmovei r21, 1\n{ add r20, r20, r21 ; lw r21, %1 }\nmove %0, r20"
                   : "=r"(sum) : "r"(page + 12) : "r20", "r21", "memory");
  say("sum %d\n", sum);
  // CHECK: signal 11 code 2 offset 12 r20 5
  // CHECK: sum 6

  char byte;
  call(PIPE, ends);
  handle(14, note, 0);
  alarm_in(1000);
  say("%ld", call(READ, ends[0], &byte, 1));
  call(READ, ends[0], &byte, 1);
  handle(14, note, 0x10000000);
  alarm_in(1000);
  say(" %ld\n", call(READ, ends[0], &byte, 1));
  // CHECK: -4 1

  call(SIGNAL_STACK, ((unsigned[]){(unsigned)other_stack, 0, sizeof other_stack}));
  handle(14, note, 0x08000000);
  seen = 0;
  alarm_in(10);
  while (!seen) {}
  say("on the other stack %d\n", seen);
  // CHECK: on the other stack -14

  handle(10, note, 0);
  call(MASK, 0, ((int[]){1 << 9, 0}), 0, 8);
  call(KILL, call(GET_PID), 10);
  int while_blocked = seen;
  call(MASK, 1, ((int[]){1 << 9, 0}), 0, 8);
  say("%d then %d\n", while_blocked, seen);
  // CHECK: -14 then 10

  int child = fork(), status;
  while (!child) {}
  call(KILL, child, 19);
  call(WAIT, child, &status, 2);
  call(KILL, child, 9);
  say("stopped %#x killed %d\n", status, status_of(child));
  // CHECK: stopped 0x137f killed 9
}
