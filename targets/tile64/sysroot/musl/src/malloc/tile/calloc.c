#include <stdlib.h>
#include <string.h>
#include "spans.h"

/* musl's own leaves fresh pages untouched, but cannot tell a block in a span from one of its own.  */
static void *allocate_large(size_t, size_t);
#define calloc allocate_large
#include "../calloc.c"
#undef calloc

void *calloc(size_t count, size_t size) {
  size_t bytes;
  if (__builtin_mul_overflow(count, size, &bytes) || bytes > LARGEST_IN_SPAN) return allocate_large(count, size);
  void *block = malloc(bytes);
  return block ? memset(block, 0, bytes) : 0;
}
