// Atomic operations of every size, as loops around the kernel's 64-bit compare-and-swap.
//
// The entry points that change a value are in atomic_entries.s.
#include "runtime.h"

// Returns what the aligned double word held.
u64 __tile_compare_swap(volatile u64 *address, u64 expected, u64 desired);

// A request holds the size in bytes, then the operation, then whether the new value is wanted.
enum { SIZE_MASK = 0xf, OPERATION_SHIFT = 4, OPERATION_MASK = 7, RETURNS_NEW = 0x80 };
enum { EXCHANGE, ADD, SUB, AND, OR, XOR, NAND };

INLINE volatile u64 *container(void *address) { return (u64 *)((size_t)address & ~7); }
INLINE u32 position(void *address) { return 8 * ((size_t)address & 7); }
INLINE u64 mask(u32 size) { return -1ull >> (64 - 8 * size); }

// Stores `desired` if the `size` bytes at `address` hold `expected`, and returns what they held.
static __attribute__((noinline)) u64 compare_swap(void *address, u32 size, u64 expected, u64 desired) {
  for (;;) {
    u64 before = *container(address);
    u64 old = before >> position(address) & mask(size);
    // Swapping even on a mismatch makes sure that the two halves were read together.
    u64 after = old == expected ? before ^ (old ^ desired) << position(address) : before;
    if (__tile_compare_swap(container(address), before, after) == before) return old;
  }
}

u64 __tile_atomic_update(void *address, u32 request, u64 operand) {
  u32 size = request & SIZE_MASK;
  for (;;) {
    u64 old = *container(address) >> position(address) & mask(size), new = operand;
    switch (request >> OPERATION_SHIFT & OPERATION_MASK) {
      case ADD: new = old + operand; break;
      case SUB: new = old - operand; break;
      case AND: new = old & operand; break;
      case OR: new = old | operand; break;
      case XOR: new = old ^ operand; break;
      case NAND: new = ~(old & operand); break;
    }
    new &= mask(size);
    if (compare_swap(address, size, old, new) == old) return request & RETURNS_NEW ? new : old;
  }
}

// The names are built into the C compiler, so they are given as assembler labels.
#define DEFINE_COMPARING(size, type)                                                                        \
  type value_##size(type *address, type expected, type desired) asm("__sync_val_compare_and_swap_" #size);  \
  type value_##size(type *address, type expected, type desired) {                                           \
    return compare_swap(address, size, expected, desired);                                                  \
  }                                                                                                         \
  bool flag_##size(type *address, type expected, type desired) asm("__sync_bool_compare_and_swap_" #size);  \
  bool flag_##size(type *address, type expected, type desired) {                                            \
    return compare_swap(address, size, expected, desired) == expected;                                      \
  }                                                                                                         \
  bool __atomic_compare_exchange_##size(type *address, type *expected, type desired) {                      \
    type wanted = *expected, old = compare_swap(address, size, wanted, desired);                            \
    if (old != wanted) *expected = old;                                                                     \
    return old == wanted;                                                                                   \
  }

DEFINE_COMPARING(1, u8)
DEFINE_COMPARING(2, u16)
DEFINE_COMPARING(4, u32)
DEFINE_COMPARING(8, u64)
