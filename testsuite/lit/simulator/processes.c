// fork, execve, wait, pipes and the environment.
// REQUIRES: clang-19
// RUN: rm -rf %t && mkdir %t && cd %t && tile-cc -O1 %s -o program
// RUN: printf '#!./program  one word\n' > script && chmod +x script
// RUN: tile-sim --dir . --clear-env --env A=b ./program 2>&1 | FileCheck %s
#include "Inputs/system.h"

static char block[100000];

int main(int count, char **arguments, char **environment) {
  if (count > 1) return say("[%s] [%s] [%s] %s\n", arguments[1], arguments[2], arguments[3], environment[0]), 7;
  say("%s %p\n", environment[0], environment[1]);
  // CHECK: A=b {{.*(nil|0)}}

  volatile int *shared = (int *)call(MAP, 0, PAGE, 3, 0x21, -1), own = 1;
  if (!fork()) return *shared = own = 2;
  int status = status_of(-1);
  say("status %#x shared %d own %d\n", status, *shared, own);
  // CHECK: status 0x200 shared 2 own 1

  // More than a pipe holds, so both sides have to wait.
  int ends[2];
  call(PIPE, ends);
  if (!fork()) return call(WRITE, ends[1], block, sizeof block) != sizeof block;
  call(CLOSE, ends[1]);
  long total = 0;
  for (long got; (got = call(READ, ends[0], block, 999)) > 0;) total += got;
  say("read %ld status %d\n", total, status_of(-1));
  // CHECK: read 100000 status 0

  if (!fork()) call(EXECUTE, "script", ((char *[]){"ignored", "last", 0}), ((char *[]){"C=d", 0}));
  say("status %#x\n", status_of(-1));
  // CHECK: [one word] [script] [last] C=d
  // CHECK: status 0x700

  if (!fork()) return *(volatile int *)8;
  say("status %d, then %ld\n", status_of(-1), call(WAIT, -1));
  // CHECK: trap: load from unmapped address 0x00000008
  // CHECK: status 11, then -10

  // The limit on processes holds, and those that are left end with the first.
  long children = 0, result;
  while ((result = fork()) > 0) children++;
  if (!result) call(SUSPEND, ends, 8);
  say("%ld children, then %ld\n", children, result);
  // CHECK: 1023 children, then -11
}
