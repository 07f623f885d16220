// REQUIRES: clang-19
// A profile has the targets of indirect calls, so that the likely one becomes direct.
// RUN: rm -rf %t && mkdir %t && tile-cc -O2 -fprofile-generate=%t %s -o %t/a && tile-sim --dir %t %t/a
// RUN: tile-cc -O2 -Werror -fprofile-use=%t -Rpass=pgo-icall-prom %s -o %t/a 2>&1 | FileCheck %s && tile-sim %t/a
// CHECK: Promote indirect call to usual with count 9000 out of 10000

#include <string.h>

static int usual(int x) { return x + 1; }
static int rare(int x) { return x - 9; }
int (*volatile table[])(int) = {usual, rare};
char text[8];

int main(int argc, char **argv) {
  int total = 0;
  memset(text, 1, argc);
  for (int index = 0; index < 10000; index++) total = table[index % 10 == 0](total);
  return total;
}
