/* A program brings its own `malloc`, `free` and `realloc`, and the library's other functions use them.  */

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Alignas(8) char arena[1 << 16];
static size_t used;

static int is_ours(void *block) { return (char *)block >= arena && (char *)block < arena + sizeof arena; }

void *malloc(size_t size) {
  char *block = arena + used;
  used += (size + 7) & -8;
  assert(used <= sizeof arena);
  return memset(block, 0x55, size);
}

void free(void *block) { assert(!block || is_ours(block)); }

void *realloc(void *block, size_t size) { return block ? memmove(malloc(size), block, size) : malloc(size); }

int main(void) {
  for (size_t size = 8; size <= 8192; size *= 4) {
    char *volatile block = calloc(size, 1);
    assert(is_ours(block) && !block[0] && !block[size - 1]);
    free(block);
  }
  char *volatile copy = strdup("done");
  assert(is_ours(copy));
  puts(copy);
}
