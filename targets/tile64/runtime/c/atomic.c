// Atomic operations of every size, on the kernel's fast calls.
//
// Those calls take a lock, load, store and unlock, so a plain store by another tile in between is lost.
// An operation therefore touches no more than the word that holds its object, and stores use the calls too.
#include "runtime.h"

enum { COMPARE_SWAP_WORD = -1, MASK_AND_ADD = -2, COMPARE_SWAP_PAIR = -3 };

#define DESTROYED "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "r28", "r29", "memory"

INLINE u32 on_word(int call, volatile void *address, u32 first, u32 second) {
  register u32 r0 asm("r0") = (u32)address, r1 asm("r1") = first, r2 asm("r2") = second, r10 asm("r10") = call;
  asm volatile("mf\n\tswint1\n\tmf" : "+r"(r0), "+r"(r1) : "r"(r2), "r"(r10) : DESTROYED);
  return r0;
}

INLINE u64 compare_swap_8(volatile u64 *address, u64 expected, u64 desired) {
  register u32 r0 asm("r0") = (u32)address, r1 asm("r1"), r10 asm("r10") = COMPARE_SWAP_PAIR;
  register u32 r2 asm("r2") = expected, r3 asm("r3") = high_word(expected);
  register u32 r4 asm("r4") = desired, r5 asm("r5") = high_word(desired);
  asm volatile("mf\n\tswint1\n\tmf" : "+r"(r0), "=r"(r1) : "r"(r2), "r"(r3), "r"(r4), "r"(r5), "r"(r10) : DESTROYED);
  return join_words(r1, r0);
}

INLINE u32 compare_swap_4(volatile u32 *address, u32 expected, u32 desired) {
  return on_word(COMPARE_SWAP_WORD, address, expected, desired);
}

// For a byte or a half word, whose bits are `mask`.
static __attribute__((noinline)) u32 compare_swap_part(volatile void *address, u32 expected, u32 desired, u32 mask) {
  volatile u32 *word = (u32 *)((size_t)address & ~3);
  u32 position = 8 * ((size_t)address & 3);
  for (u32 others = *word & ~(mask << position);;) {
    u32 seen = compare_swap_4(word, others | expected << position, others | desired << position);
    u32 old = seen >> position & mask;
    if (old != expected || (seen ^ old << position) == others) return old;
    others = seen ^ old << position;
  }
}

INLINE u8 compare_swap_1(volatile u8 *at, u8 expected, u8 desired) { return compare_swap_part(at, expected, desired, 0xff); }
INLINE u16 compare_swap_2(volatile u16 *at, u16 expected, u16 desired) {
  return compare_swap_part(at, expected, desired, 0xffff);
}

// Gives the old value, and stores `new`, which is an expression of `old`.
#define BY_LOOP(size, type, new)                                                        \
  ({                                                                                    \
    type old = *address, seen;                                                          \
    while ((seen = compare_swap_##size(address, old, new)) != old) old = seen;          \
    old;                                                                                \
  })
// One call does any operation on a word that is `(old & keep) + add`.
#define BY_CALL(size, type, new, keep, add) \
  (size == 4 ? (type)on_word(MASK_AND_ADD, address, keep, add) : BY_LOOP(size, type, new))

// The names are built into the C compiler, so they are given as assembler labels.
#define DEFINE(type, name, label, ...) \
  type name(__VA_ARGS__) asm(label);   \
  type name(__VA_ARGS__)
#define SECOND_NAME(name, label, first) typeof(name) name##_again asm(label) __attribute__((alias(first)))

#define DEFINE_UPDATE(size, type, name, new, old_value)                                                         \
  __attribute__((noinline))                                                                                     \
  DEFINE(type, name##_old_##size, "__atomic_fetch_" #name "_" #size, volatile type *address, type operand) {    \
    return old_value;                                                                                           \
  }                                                                                                             \
  DEFINE(type, name##_new_##size, "__atomic_" #name "_fetch_" #size, volatile type *address, type operand) {    \
    type old = name##_old_##size(address, operand);                                                             \
    return new;                                                                                                 \
  }                                                                                                             \
  SECOND_NAME(name##_old_##size, "__sync_fetch_and_" #name "_" #size, "__atomic_fetch_" #name "_" #size);       \
  SECOND_NAME(name##_new_##size, "__sync_" #name "_and_fetch_" #size, "__atomic_" #name "_fetch_" #size);
#define DEFINE_BY_CALL(size, type, name, new, keep, add) DEFINE_UPDATE(size, type, name, new, BY_CALL(size, type, new, keep, add))
#define DEFINE_BY_LOOP(size, type, name, new) DEFINE_UPDATE(size, type, name, new, BY_LOOP(size, type, new))

#define DEFINE_ALL(size, type)                                                                                  \
  DEFINE_BY_CALL(size, type, add, old + operand, -1, operand)                                                   \
  DEFINE_BY_CALL(size, type, sub, old - operand, -1, -operand)                                                  \
  DEFINE_BY_CALL(size, type, and, old & operand, operand, 0)                                                    \
  DEFINE_BY_CALL(size, type, or, old | operand, ~operand, operand)                                              \
  DEFINE_BY_LOOP(size, type, xor, old ^ operand)                                                                \
  DEFINE_BY_LOOP(size, type, nand, ~(old & operand))                                                            \
                                                                                                                \
  __attribute__((noinline))                                                                                     \
  DEFINE(type, exchange_##size, "__atomic_exchange_" #size, volatile type *address, type operand) {             \
    return BY_CALL(size, type, operand, 0, operand);                                                            \
  }                                                                                                             \
  SECOND_NAME(exchange_##size, "__sync_lock_test_and_set_" #size, "__atomic_exchange_" #size);                  \
  DEFINE(void, store_##size, "__atomic_store_" #size, volatile type *address, type value) {                     \
    exchange_##size(address, value);                                                                            \
  }                                                                                                             \
  DEFINE(type, load_##size, "__atomic_load_" #size, volatile type *address) {                                   \
    type value = *address;                                                                                      \
    asm volatile("mf" ::: "memory");                                                                            \
    /* Only the kernel reads two words at once. It stores nothing unless it finds what it is told to expect. */ \
    return size == 8 ? compare_swap_##size(address, ~value, ~value) : value;                                    \
  }                                                                                                             \
  DEFINE(type, value_##size, "__sync_val_compare_and_swap_" #size, type *address, type expected, type desired) {\
    return compare_swap_##size(address, expected, desired);                                                     \
  }                                                                                                             \
  DEFINE(bool, flag_##size, "__sync_bool_compare_and_swap_" #size, type *address, type expected, type desired) {\
    return compare_swap_##size(address, expected, desired) == expected;                                         \
  }                                                                                                             \
  DEFINE(bool, update_##size, "__atomic_compare_exchange_" #size, type *address, type *expected, type desired) {\
    type wanted = *expected, old = compare_swap_##size(address, wanted, desired);                               \
    if (old != wanted) *expected = old;                                                                         \
    return old == wanted;                                                                                       \
  }

DEFINE_ALL(1, u8)
DEFINE_ALL(2, u16)
DEFINE_ALL(4, u32)
DEFINE_ALL(8, u64)
