#include <stdlib.h>
#include <string.h>
#include "spans.h"

void *realloc(void *block, size_t size) {
  if (!block) return malloc(size);
  if (!is_in_span(block)) return __libc_realloc(block, size);
  size_t room = span_of(block)->block_size;
  if (size <= room && size >= room / 2) return block;
  void *moved = malloc(size);
  if (moved) memcpy(moved, block, size < room ? size : room), free(block);
  return moved;
}
