// REQUIRES: clang-19
// No loop reads past its array, at any length and alignment: each array here ends with the last mapped page.
// RUN: tile-cc -O2 -Xtilec --stats %s -o %t 2>&1 | FileCheck %s
// RUN: tile-sim %t
// RUN: tile-cc -O3 -mcpu=tilepro %s -o %t && tile-sim %t
// An argument makes the program read one byte further, which shows that the page does end there.
// RUN: not tile-sim %t further

// CHECK-DAG: pipeline-loops.loops
// CHECK-DAG: unroll.loops
// CHECK-DAG: vectorize.loops
// CHECK-DAG: widen-loads.shared

#include <string.h>

#define APART __attribute__((noinline))

enum { PAGE = 65536, SYS_BRK = 214 };
long __tile_system_call(long, long, long, long);

APART void add_bytes(unsigned char *to, const unsigned char *from, int count) {
  for (int i = 0; i < count; i++) to[i] += from[i];
}

APART unsigned sum_halves(const unsigned short *from, int count) {
  unsigned sum = 0;
  for (int i = 0; i < count; i++) sum += from[i];
  return sum;
}

APART unsigned hash_words(const unsigned *from, int count) {
  unsigned hash = 0;
  for (int i = 0; i < count; i++) hash ^= from[i] * from[i] >> 3;
  return hash;
}

APART unsigned hash_string(const unsigned char *text) {
  unsigned hash = 0;
  while (*text) hash = hash * 33 + *text++;
  return hash;
}

APART unsigned last_words(const unsigned char *end) {
  unsigned a, b, c;
  memcpy(&a, end - 12, 4), memcpy(&b, end - 8, 4), memcpy(&c, end - 4, 4);
  return a + b * 3 + c * 5;
}

// The test is all that keeps `from[i]` in bounds.
APART void copy_some(unsigned *to, const unsigned *from, int count, int valid) {
  for (int i = 0; i < count; i++)
    if ((i ^ 1) < valid) to[i] = from[i ^ 1];
}

unsigned scratch[80];
volatile unsigned sink;

int main(int count, char **arguments) {
  long start = __tile_system_call(0, 0, 0, SYS_BRK);
  unsigned char *end = (unsigned char *)__tile_system_call((start / PAGE + 2) * PAGE, 0, 0, SYS_BRK);
  memset(end - 400, 1, 399);
  if (count > 1) sink = *(volatile unsigned char *)end;
  for (int length = 0; length < 70; length++) {
    for (int shift = 0; shift < 4; shift++) {
      add_bytes((unsigned char *)scratch + shift, end - length, length);
      sink = last_words(end - shift);
    }
    sink = sum_halves((unsigned short *)end - length, length);
    sink = hash_words((unsigned *)end - length, length);
    sink = hash_string(end - 1 - length);
    copy_some(scratch, (unsigned *)end - length, 80, length);
  }
}
