/* Small blocks lie side by side in spans, each of one size. All others are left to musl's allocator, which takes
   several times as long.  */

#include <stddef.h>
#include <stdint.h>
#include <features.h>

enum { SPAN_BITS = 16, SPAN_BYTES = 1 << SPAN_BITS, LARGEST_BITS = 12, LARGEST_IN_SPAN = 1 << LARGEST_BITS };

/* Starts a span, which is aligned to its size.  */
struct __attribute__((aligned(_Alignof(long long)))) span {
  /* A list of the blocks that were freed.  */
  void *freed;
  /* The first block that was never handed out.  */
  char *fresh;
  /* The blocks that can still be handed out, and those that an empty span has.  */
  unsigned room, capacity;
  size_t block_size;
  /* The others of its size that have room.  */
  struct span *previous, *next;
};

/* For each place in the address space that could be a span, whether it is one.  */
extern hidden unsigned char __is_span[1 << (32 - SPAN_BITS)];

static inline int is_in_span(void *block) { return __is_span[(uintptr_t)block >> SPAN_BITS]; }
static inline struct span *span_of(void *block) { return (struct span *)((uintptr_t)block & -SPAN_BYTES); }
