// qsort merges, and sorts in place when it can get no memory.
#define _GNU_SOURCE
#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { MOST = 700, WIDEST = 40 };

// An element is a key, the two bytes of its first index, and then filling. Narrow ones have only the start of that.
static _Alignas(8) unsigned char bytes[MOST * WIDEST + 8], originals[MOST][WIDEST];

struct array {
  unsigned char *base;
  size_t count, width;
};

static int by_key(const void *a, const void *b, void *argument) {
  struct array *array = argument;
  for (int side = 0; side < 2; side++) {
    size_t offset = (unsigned char *)(side ? a : b) - array->base;
    assert(offset < array->count * array->width && offset % array->width == 0);
  }
  return *(unsigned char *)a - *(unsigned char *)b;
}

static void sorts(size_t count, size_t width, size_t misalignment) {
  struct array array = {bytes + misalignment, count, width};
  for (size_t index = 0; index < count; index++) {
    memset(originals[index], rand(), WIDEST);
    originals[index][0] = rand() % 16, originals[index][1] = index >> 8, originals[index][2] = index;
    memcpy(array.base + index * width, originals[index], width);
  }
  unsigned char *at = array.base, after = array.base[count * width];
  qsort_r(array.base, count, width, by_key, &array);
  for (int key = 0; key < 16; key++)
    for (size_t index = 0; index < count; index++)
      if (originals[index][0] == key) assert(!memcmp(at, originals[index], width)), at += width;
  assert(*at == after);
}

static int at_random(const void *a, const void *b) { return rand() % 3 - 1; }
static int by_value(const void *a, const void *b) { return *(int *)a - *(int *)b; }

static void survives_nonsense_and_a_full_memory(void) {
  static int numbers[MOST];
  for (int index = 0; index < MOST; index++) numbers[index] = index;
  qsort(numbers, MOST, sizeof(int), at_random);
  for (size_t size = 1 << 30; size >= 1 << 16; size /= 2)
    while (mmap(0, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED) {}
  for (size_t size = 1 << 14; size >= sizeof numbers / 2; size /= 2)
    for (void *volatile block; (block = aligned_alloc(64, size));) {}
  errno = 0;
  qsort(numbers, MOST, sizeof(int), by_value);
  assert(errno == 0);
  for (int index = 0; index < MOST; index++) assert(numbers[index] == index);
}

int main(void) {
  static const size_t counts[] = {0, 1, 2, 3, 7, 123, 127, 128, 256, 257, MOST}, widths[] = {1, 3, 4, 8, 12, WIDEST};
  for (size_t count = 0; count < sizeof counts / sizeof *counts; count++)
    for (size_t width = 0; width < sizeof widths / sizeof *widths; width++)
      for (size_t misalignment = 0; misalignment < 2; misalignment++) sorts(counts[count], widths[width], misalignment);
  survives_nonsense_and_a_full_memory();
  puts("done");
}
