// The atomic operations that take the size of their object. One that the kernel cannot serve takes a lock.
#include "runtime.h"

enum { LOCKS = 16, LOCK_GRAIN = 64 };

int memcmp(const void *first, const void *second, size_t size);

#define SIZES(action) action(1, u8) action(2, u16) action(4, u32) action(8, u64)
#define DECLARE(size, type)                                            \
  type load_##size(void *) asm("__atomic_load_" #size);                \
  type exchange_##size(void *, type) asm("__atomic_exchange_" #size);  \
  type compare_swap_##size(void *, type, type) asm("__sync_val_compare_and_swap_" #size);
SIZES(DECLARE)

// A value of up to eight bytes, from memory that may not be aligned.
static u64 value_at(const void *from, size_t size) {
  u64 value = 0;
  memcpy(&value, from, size);
  return value;
}

bool is_lock_free(size_t size, void *address) asm("__atomic_is_lock_free");
bool is_lock_free(size_t size, void *address) { return size - 1 < 8 && ((size | (size_t)address) & (size - 1)) == 0; }

static u32 *lock(void *address) {
  static u32 locks[LOCKS];
  u32 *held = &locks[(size_t)address / LOCK_GRAIN % LOCKS];
  while (exchange_4(held, 1)) __tile_system_call(0, 0, 0, SYS_SCHED_YIELD);
  return held;
}

static void unlock(u32 *held) { exchange_4(held, 0); }

void load(size_t size, void *address, void *result) asm("__atomic_load");
void load(size_t size, void *address, void *result) {
  if (is_lock_free(size, address)) {
    u64 value = size == 1 ? load_1(address) : size == 2 ? load_2(address) : size == 4 ? load_4(address) : load_8(address);
    memcpy(result, &value, size);
    return;
  }
  u32 *held = lock(address);
  memcpy(result, address, size);
  unlock(held);
}

// `old` may be `desired`, or null.
void exchange(size_t size, u8 *address, u8 *desired, u8 *old) asm("__atomic_exchange");
void exchange(size_t size, u8 *address, u8 *desired, u8 *old) {
  if (is_lock_free(size, address)) {
    u64 value = value_at(desired, size);
#define EXCHANGE(bytes, type) if (size == bytes) value = exchange_##bytes(address, value);
    SIZES(EXCHANGE)
    if (old) memcpy(old, &value, size);
    return;
  }
  u32 *held = lock(address);
  for (size_t index = 0; index < size; index++) {
    u8 byte = address[index];
    address[index] = desired[index];
    if (old) old[index] = byte;
  }
  unlock(held);
}

void store(size_t size, void *address, void *desired) asm("__atomic_store");
void store(size_t size, void *address, void *desired) { exchange(size, address, desired, NULL); }

bool compare_exchange(size_t size, void *address, void *expected, void *desired) asm("__atomic_compare_exchange");
bool compare_exchange(size_t size, void *address, void *expected, void *desired) {
  if (is_lock_free(size, address)) {
    u64 wanted = value_at(expected, size), value = value_at(desired, size);
#define COMPARE_SWAP(bytes, type) if (size == bytes) value = compare_swap_##bytes(address, wanted, value);
    SIZES(COMPARE_SWAP)
    if (value != wanted) memcpy(expected, &value, size);
    return value == wanted;
  }
  u32 *held = lock(address);
  bool matches = memcmp(address, expected, size) == 0;
  memcpy(matches ? address : expected, matches ? desired : address, size);
  unlock(held);
  return matches;
}
