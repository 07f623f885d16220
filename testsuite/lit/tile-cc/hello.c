// REQUIRES: clang-19
// With no sysroot, a program compiles against the built-in library's headers, links and runs.
// RUN: tile-cc -O2 -Wall -Werror -D GREETING='"hello"' %s -lm -o %t && test -x %t && tile-sim %t world | FileCheck %s
// RUN: tile-cc -fPIC -mcpu=tilepro -DGREETING='"hello"' -x c - -o %t < %s && tile-sim %t world | FileCheck %s

#include <assert.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static jmp_buf back;

static void say(const char *format, ...) {
  va_list rest;
  va_start(rest, format);
  vprintf(format, rest);
  va_end(rest);
  longjmp(back, 1);
}

int main(int argc, char **argv) {
  assert(argc == 2);
  // CHECK: hello, world 1.414 5000000000
  if (!setjmp(back)) say("%s, %s %.3f %lld\n", GREETING, strdup(argv[1]), sqrt(argc), atoi("5") * 1000000000LL);
  return EXIT_SUCCESS;
}
