// REQUIRES: clang-19
// The stack protector and the sanitizer have their run-time libraries.
// RUN: tile-cc -O2 -fstack-protector-strong -fsanitize=undefined %s -o %t
// RUN: tile-sim %t 2>&1 | FileCheck %s --check-prefix=RECOVERS
// RUN: (tile-sim %t smash; echo "status $?") 2>&1 | FileCheck %s --check-prefix=SMASHED
// RUN: tile-cc -fsanitize=undefined -fno-sanitize-recover=all %s -o %t
// RUN: (tile-sim %t; echo "status $?") 2>&1 | FileCheck %s --check-prefix=FATAL

#include <stdio.h>
#include <string.h>

volatile int largest = __INT_MAX__, sum;

__attribute__((noinline)) void fill(char *to, int size) { memset(to, 0x40, size); }

__attribute__((noinline)) int victim(int size) {
  char buffer[8];
  fill(buffer, size);
  return buffer[0];
}

int main(int argc, char **argv) {
  // RECOVERS: ubsan: add-overflow by 0x
  // RECOVERS-NEXT: done
  // FATAL: ubsan: add-overflow
  // FATAL-NOT: done
  // FATAL: status 134
#pragma clang loop unroll(disable)
  for (int round = 0; round < argc + 2; round++) sum = largest + argc;
  // SMASHED: stack smashing detected
  // SMASHED: status 134
  sum = victim(argc == 1 ? 8 : 24);
  puts("done");
}
