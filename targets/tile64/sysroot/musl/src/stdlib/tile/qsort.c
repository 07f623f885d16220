/* A merge sort, which keeps equal elements in order as glibc's does. musl's own is several times as slow, but it
   needs no memory, so it serves when there is none.  */

#define _BSD_SOURCE
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef int comparison(const void *, const void *, void *);

static void sort_in_place(void *, size_t, size_t, comparison *, void *);
#define qsort_r __qsort_r_in_place
#define __qsort_r sort_in_place
#include "../qsort.c"
#undef __qsort_r
#undef qsort_r

/* Most runs are short, and would only pay for preparing a faster loop.  */
#define PLAIN_LOOP _Pragma("clang loop unroll(disable)")

/* An element of a word's size, or else the address of one.  */
typedef char *__attribute__((may_alias)) item;

enum { ITEMS_ON_STACK = 256 };

struct sorting {
  comparison *compare;
  void *argument;
  int has_addresses;
  item *spare;
};

static inline __attribute__((always_inline)) void merge(struct sorting sorting, int has_addresses, item *left,
                                                        item *middle, item *end) {
  item *right = middle, *out = sorting.spare;
  do {
    void *a = has_addresses ? *left : (void *)left, *b = has_addresses ? *right : (void *)right;
    int takes_right = sorting.compare(a, b, sorting.argument) > 0;
    *out++ = takes_right ? *right : *left;
    left += 1 - takes_right, right += takes_right;
  } while ((left != middle) & (right != end));
  /* What remains on the right is in its place already.  */
  PLAIN_LOOP while (middle != left) *--right = *--middle;
  PLAIN_LOOP while (out != sorting.spare) *--right = *--out;
}

static void merge_sort(const struct sorting *sorting, item *first, item *end) {
  item *middle = first + (end - first) / 2;
  if (middle - first > 1) merge_sort(sorting, first, middle);
  if (end - middle > 1) merge_sort(sorting, middle, end);
  /* Each call becomes a loop of its own, which need not ask.  */
  if (sorting->has_addresses) merge(*sorting, 1, first, middle, end);
  else merge(*sorting, 0, first, middle, end);
}

/* Moves the element that `sources[index]` points at to place `index`, one cycle of places at a time.  */
static void permute(char *base, size_t count, size_t width, item *sources, void *held) {
  for (size_t start = 0; start < count; start++) {
    char *first = base + start * width, *place = first;
    if (sources[start] == first) continue;
    memcpy(held, first, width);
    size_t index = start;
    for (char *source; (source = sources[index]) != first; place = source, index = (size_t)(source - base) / width)
      sources[index] = memcpy(place, source, width);
    sources[index] = memcpy(place, held, width);
  }
}

void __qsort_r(void *base, size_t count, size_t width, comparison *compare, void *argument) {
  if (count < 2 || !width) return;
  int has_addresses = width != sizeof(item) || (uintptr_t)base % sizeof(item);
  uint64_t bytes = (uint64_t)count * sizeof(item);
  if (has_addresses) bytes = 2 * bytes + width;
  item on_stack[ITEMS_ON_STACK];
  int error = errno;
  item *spare = bytes <= sizeof on_stack ? on_stack : bytes <= SIZE_MAX ? __libc_malloc(bytes) : 0;
  errno = error;
  if (!spare) return sort_in_place(base, count, width, compare, argument);

  item *items = has_addresses ? spare + count : base;
  for (size_t index = 0; has_addresses && index < count; index++) items[index] = (char *)base + index * width;
  merge_sort(&(struct sorting){compare, argument, has_addresses, spare}, items, items + count);
  if (has_addresses) permute(base, count, width, items, items + count);
  if (spare != on_stack) __libc_free(spare);
}

weak_alias(__qsort_r, qsort_r);
