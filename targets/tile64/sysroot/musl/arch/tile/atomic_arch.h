/* The processor has no compare-and-swap. The kernel supplies one: it takes a lock, loads, stores, fences and
   unlocks. A plain store in between would be lost, so even `a_store` goes through the kernel.  */

#define a_barrier a_barrier
static inline void a_barrier(void) { __asm__ __volatile__("mf" : : : "memory"); }

enum { __TILE_COMPARE_SWAP = -1, __TILE_MASK_ADD = -2 };

static inline int __tile_atomic(int call, volatile int *word, int first, int second) {
  register long r0 __asm__("r0") = (long)word, r1 __asm__("r1") = first, r2 __asm__("r2") = second;
  register long r10 __asm__("r10") = call;
  __asm__ __volatile__("mf\n\tswint1"
                       : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r10)
                       :
                       : "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "r28", "r29", "memory");
  return r0;
}

#define a_cas(word, expected, desired) __tile_atomic(__TILE_COMPARE_SWAP, word, expected, desired)

/* The word becomes (old & first) + second.  */
#define a_swap(word, value) __tile_atomic(__TILE_MASK_ADD, word, 0, value)
#define a_store(word, value) ((void)a_swap(word, value))
#define a_fetch_add(word, value) __tile_atomic(__TILE_MASK_ADD, word, -1, value)
#define a_fetch_and(word, value) __tile_atomic(__TILE_MASK_ADD, word, value, 0)
#define a_fetch_or a_fetch_or
static inline int a_fetch_or(volatile int *word, int bits) {
  return __tile_atomic(__TILE_MASK_ADD, word, ~bits, bits);
}

#define a_clz_32 __builtin_clz
#define a_ctz_32 __builtin_ctz
