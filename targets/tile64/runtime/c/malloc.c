// A heap with a free list for each size class. Every call takes constant time; blocks are never merged.
#include "runtime.h"

// Four classes for each power of two keep the waste under a fifth.
enum { CLASS_BITS = 2, SMALLEST = 32, LARGEST = 1 << 30, GROWTH = 1 << 16 };

// Lies just before the memory that the caller gets.
typedef struct {
  u32 block_size;
  // From the start of the block to that memory.
  u32 offset;
} Header;

static void *free_lists[32 << CLASS_BITS];
static char *unused, *heap_end;

INLINE int step_bits(u32 size) { return 31 - __builtin_clz(size) - CLASS_BITS; }

INLINE void **free_list(u32 block_size) {
  int bits = step_bits(block_size);
  return &free_lists[(bits << CLASS_BITS) + (block_size >> bits)];
}

static char *take_block(u32 size) {
  void **block = *free_list(size);
  if (block) {
    *free_list(size) = *block;
    return (char *)block;
  }
  if (!heap_end) unused = heap_end = (char *)__tile_system_call(0, 0, 0, SYS_BRK);
  if (size > heap_end - unused) {
    char *wanted = unused + size + GROWTH;
    if (__tile_system_call((long)wanted, 0, 0, SYS_BRK) != (long)wanted) return NULL;
    heap_end = wanted;
  }
  unused += size;
  return unused - size;
}

void *aligned_alloc(size_t alignment, size_t size) {
  if (size > LARGEST || alignment > LARGEST / 2 || (alignment & (alignment - 1))) return NULL;
  if (alignment < sizeof(Header)) alignment = sizeof(Header);
  size = size + alignment < SMALLEST ? SMALLEST : size + alignment;
  size += -size & ((1 << step_bits(size)) - 1);
  char *block = take_block(size);
  if (!block) return NULL;
  Header *memory = (Header *)(((size_t)block + alignment) & -alignment);
  memory[-1] = (Header){size, (char *)memory - block};
  return memory;
}

void *malloc(size_t size) { return aligned_alloc(sizeof(Header), size); }

void free(void *memory) {
  if (!memory) return;
  Header header = ((Header *)memory)[-1];
  void **block = (void **)((char *)memory - header.offset);
  *block = *free_list(header.block_size);
  *free_list(header.block_size) = block;
}

void *calloc(size_t count, size_t size) {
  void *memory = __builtin_mul_overflow(count, size, &size) ? NULL : malloc(size);
  return memory ? memset(memory, 0, size) : NULL;
}

void *realloc(void *memory, size_t size) {
  if (!memory) return malloc(size);
  Header header = ((Header *)memory)[-1];
  size_t room = header.block_size - header.offset;
  if (size <= room) return memory;
  void *larger = malloc(size);
  if (larger) memcpy(larger, memory, room), free(memory);
  return larger;
}
