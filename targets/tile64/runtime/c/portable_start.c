// The entry point of a program that another linker links, which lays out no thread-local block to use in place.
#include "runtime.h"

enum { PT_LOAD = 1, PT_TLS = 7, RESERVED_BELOW = 16 };

typedef struct {
  u32 kind, offset, address, physical_address, stored_size, size, flags, alignment;
} Segment;

// A script may leave the headers out of memory.
extern const struct {
  u32 unused[7], segments_offset, also_unused[3];
  u16 segment_count;
} __ehdr_start __attribute__((weak));

[[noreturn]] void __tile_run(int argc, char **argv);

asm(".section .text._start, \"ax\"\n"
    ".align 8\n"
    ".global _start\n"
    ".type _start, @function\n"
    "_start: { lw r0, sp ; addi r1, sp, 4 }\n"
    "{ addi sp, sp, -8 ; jal __tile_make_thread }\n");

[[noreturn]] __attribute__((visibility("hidden"))) void __tile_make_thread(int argc, char **argv) {
  const char *headers = (const char *)&__ehdr_start;
  Segment block = {.alignment = 1};
  size_t bias = 0;
  for (int index = 0; headers && index < __ehdr_start.segment_count; index++) {
    const Segment *segment = (const Segment *)(headers + __ehdr_start.segments_offset) + index;
    if (segment->kind == PT_LOAD && segment->offset == 0) bias = (size_t)headers - segment->address;
    if (segment->kind == PT_TLS) block = *segment;
  }
  size_t mask = (block.alignment - 1) | 7;
  char *thread = (char *)(((size_t)__builtin_alloca(RESERVED_BELOW + mask + block.size) + RESERVED_BELOW + mask) & ~mask);
  memcpy(memset(thread, 0, block.size), (void *)(bias + block.address), block.stored_size);
  asm volatile("move tp, %0" : : "r"(thread) : "memory");
  __tile_run(argc, argv);
}
