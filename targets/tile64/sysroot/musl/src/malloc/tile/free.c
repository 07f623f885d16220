/* `malloc` and `free`, in place of musl's file of this name.  */

#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include "atomic.h"
#include "libc.h"
#include "lock.h"
#include "spans.h"

/* Sizes go up in steps of 8 bytes to 128, and then in eight steps to each next power of two.  */
enum { LEAST_STEP_BITS = 3, STEPS = 8, SIZES = STEPS * (LARGEST_BITS - LEAST_STEP_BITS - 2) };

unsigned char __is_span[];
/* By the size of their blocks, the spans that have room.  */
static struct span *open_spans[SIZES];
/* It is musl's own, which `fork` knows how to hold.  */
extern hidden volatile int __malloc_lock[1];

static inline int step_bits(size_t size) { return 31 - __builtin_clz((size - 1) / STEPS | 1 << LEAST_STEP_BITS); }

static inline struct span **list_for(size_t size) {
  return &open_spans[(step_bits(size) - LEAST_STEP_BITS) * STEPS + ((size - 1) >> step_bits(size))];
}

static void link_span(struct span *span) {
  struct span **list = list_for(span->block_size);
  span->previous = 0, span->next = *list;
  if (*list) (*list)->previous = span;
  *list = span;
}

static inline void unlink_span(struct span *span) {
  *(span->previous ? &span->previous->next : list_for(span->block_size)) = span->next;
  if (span->next) span->next->previous = span->previous;
}

static struct span *map_span(size_t size) {
  size_t slack = SPAN_BYTES - PAGE_SIZE;
  char *start = __mmap(0, SPAN_BYTES + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) return 0;
  size_t before = -(uintptr_t)start % SPAN_BYTES, header = sizeof(struct span), step = 1 << step_bits(size);
  if (before) __munmap(start, before);
  if (slack > before) __munmap(start + before + SPAN_BYTES, slack - before);
  struct span *span = (struct span *)(start + before);
  span->fresh = (char *)span + header;
  span->block_size = (size + step - 1) & -step;
  span->room = span->capacity = (SPAN_BYTES - header) / span->block_size;
  __is_span[(uintptr_t)span >> SPAN_BITS] = 1;
  link_span(span);
  return span;
}

static inline void *take(struct span *span) {
  void *block = span->freed;
  if (block) span->freed = *(void **)block;
  else block = span->fresh, span->fresh += span->block_size;
  if (__builtin_expect(!--span->room, 0)) unlink_span(span);
  return block;
}

static __attribute__((noinline)) void *allocate_slowly(size_t size) {
  if (size > LARGEST_IN_SPAN) return __libc_malloc_impl(size);
  if (!size) size = 1;
  LOCK(__malloc_lock);
  struct span *span = *list_for(size) ? *list_for(size) : map_span(size);
  void *block = span ? take(span) : 0;
  UNLOCK(__malloc_lock);
  return block;
}

static void *allocate(size_t size) {
  struct span *span = size - 1 < LARGEST_IN_SPAN ? *list_for(size) : 0;
  return __builtin_expect(span && !libc.need_locks, 1) ? take(span) : allocate_slowly(size);
}

static inline void give_back(struct span *span, void *block) {
  if (__builtin_expect(block == span->freed, 0)) a_crash();
  *(void **)block = span->freed;
  span->freed = block;
  span->room++;
}

static __attribute__((noinline)) void release_slowly(struct span *span, void *block) {
  int error = errno;
  LOCK(__malloc_lock);
  if (span->room == span->capacity) a_crash();
  if (!span->room) link_span(span);
  give_back(span, block);
  /* The last span with room stays, so that no program maps and unmaps one in turn.  */
  if (span->room == span->capacity && (span->previous || span->next)) {
    unlink_span(span);
    __is_span[(uintptr_t)span >> SPAN_BITS] = 0;
    __munmap(span, SPAN_BYTES);
  }
  UNLOCK(__malloc_lock);
  errno = error;
}

static void release(void *block) {
  if (__builtin_expect(!is_in_span(block), 0)) return __libc_free(block);
  struct span *span = span_of(block);
  if (__builtin_expect(libc.need_locks, 0)) return release_slowly(span, block);
  int has_neighbour = (span->previous != 0) | (span->next != 0);
  if (__builtin_expect((span->room != 0) & (span->room + has_neighbour < span->capacity), 1)) give_back(span, block);
  else release_slowly(span, block);
}

/* A program may bring its own.  */
weak_alias(allocate, malloc);
weak_alias(release, free);
