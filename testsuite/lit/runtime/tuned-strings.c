// REQUIRES: clang-19
// The tuned string functions agree with loops over bytes at every alignment and length, and write nothing else.
// RUN: tile-cc -O1 -fno-builtin %s -o %t && tile-sim %t

#include <string.h>

enum { LONGEST = 70, ROOM = 2 * LONGEST + 16 };
static _Alignas(4) unsigned char first[ROOM], second[ROOM];

static unsigned char at(int index) { return 1 + index * 37 % 255; }

static void fill(void) {
  for (int index = 0; index < ROOM; index++) first[index] = at(index), second[index] = 0xee;
}

// Whether `second` has `size` bytes of `first` at `to`, or as many of `byte`, and is otherwise untouched.
static int holds(int to, int from, int size, int byte) {
  for (int index = 0; index < ROOM; index++) {
    int is_inside = index >= to && index < to + size;
    if (second[index] != (!is_inside ? 0xee : byte ? byte : first[index - to + from])) return 0;
  }
  return 1;
}

static int moves(int to, int from, int size) {
  fill();
  if (memmove(first + to, first + from, size) != first + to) return 0;
  for (int index = 0; index < ROOM; index++)
    if (first[index] != at(index >= to && index < to + size ? index - to + from : index)) return 0;
  return 1;
}

#define CHECK(condition) if (!(condition)) return __LINE__

static int check(int to, int from, int size) {
  char *out = (char *)second + to, *in = (char *)first + from;
  CHECK(moves(to + 4, from, size) && moves(to, from + 4, size) && moves(to, from, size));
  fill();
  CHECK(memset(out, 0x180, size) == out && holds(to, 0, size, 0x80));
  fill();
  CHECK(memcpy(out, in, size) == out && holds(to, from, size, 0) && memcmp(out, in, size) == 0);
  CHECK(memchr(in, in[size], size) == 0 && memchr(in, in[size], size + 1) == in + size);
  CHECK(memchr(in, in[size], -1) == in + size && (from == 0 || memchr(in, in[-1], size) == 0));
  out[size] = 0xff, in[size] = 1;
  CHECK(memcmp(out, in, size + 5) > 0 && memcmp(in, out, size + 1) < 0);
  CHECK(strcmp(out, in) > 0 && strcmp(in, out) < 0 && strncmp(in, out, size) == 0 && strncmp(in, out, size + 1) < 0);
  fill();
  in[size] = 0;
  if (from) in[-1] = 0;
  CHECK(strlen(in) == size && strchr(in, 0) == in + size && strchr(in, in[size + 1]) == 0);
  CHECK(size == 0 || strchr(in, in[size - 1] + 256) == in + size - 1);
  CHECK(stpcpy(out, in) == out + size && holds(to, from, size + 1, 0) && strcmp(in, out) == 0);
  return 0;
}

int main(void) {
  for (int size = 0; size <= LONGEST; size += size < 40 ? 1 : 6)
    for (int places = 0, line; places < 16; places++)
      if ((line = check(places / 4, places % 4, size))) return line;
  return 0;
}
