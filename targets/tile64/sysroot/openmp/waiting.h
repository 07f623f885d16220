/* Atomic operations, locks, and the ways to wait for another thread through memory.

   The kernel's atomic operations lose a plain store that races with them, so a word gets either those or plain
   stores. Loads are never speculated, so a branch on a loaded word acquires.  */

enum { COMPARE_SWAP = -1, MASK_ADD = -2, FUTEX_WAIT_PRIVATE = 128, FUTEX_WAKE_PRIVATE = 129 };
/* Each is about as long as the kernel takes to put a thread to sleep and wake it.  */
enum { SPINS = 1000, POLLS = 24 };
enum { SHORTEST_NAP = 2000, LONGEST_NAP = 4000000 };

static volatile int thread_count;

INLINE void acquire(void) { __asm__ __volatile__("" : : : "memory"); }

INLINE int kernel_atomic(int call, volatile int *word, int first, int second) {
  register long r0 __asm__("r0") = (long)word, r1 __asm__("r1") = first, r2 __asm__("r2") = second;
  register long r10 __asm__("r10") = call;
  __asm__ __volatile__("mf\n\tswint1"
                       : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r10)
                       :
                       : "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "r28", "r29", "memory");
  return r0;
}

/* Each returns the old value.  */
INLINE int fetch_add(volatile int *word, int amount) { return kernel_atomic(MASK_ADD, word, -1, amount); }
INLINE int fetch_or(volatile int *word, int bits) { return kernel_atomic(MASK_ADD, word, ~bits, bits); }
INLINE int swap(volatile int *word, int value) { return kernel_atomic(MASK_ADD, word, 0, value); }
INLINE int compare_swap(volatile int *word, int old, int new) { return kernel_atomic(COMPARE_SWAP, word, old, new); }

static void sleep_while(volatile int *word, int value) {
  int error = errno;
  syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, value, 0);
  errno = error;
}

static void wake(volatile int *word, int threads) { syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, threads); }

/* Spinning only delays the awaited thread if that needs this tile.  */
INLINE bool may_spin(void) { return thread_count <= settings.tile_count && !settings.is_passive; }

INLINE void ring_after_fence(struct bell *bell) {
  if (RARELY(bell->has_sleepers)) {
    bell->has_sleepers = false;
    fetch_add(&bell->rings, 1);
    wake(&bell->rings, INT_MAX);
  }
}

/* Call it after the store that may end a wait.  */
INLINE void ring(struct bell *bell) {
  tile_fence();
  ring_after_fence(bell);
}

#define AWAIT(bell, condition)                                                                                  \
  do {                                                                                                          \
    for (int spins = may_spin() ? SPINS : 0; !(condition);) {                                                   \
      if (spins) {                                                                                              \
        spins--;                                                                                                \
        continue;                                                                                               \
      }                                                                                                         \
      int rings = (bell)->rings;                                                                                \
      tile_fence();                                                                                             \
      (bell)->has_sleepers = true;                                                                              \
      tile_fence();                                                                                             \
      if (!(condition)) sleep_while(&(bell)->rings, rings);                                                     \
    }                                                                                                           \
    acquire();                                                                                                  \
  } while (0)

/* The bell for those who wait for a turn or an iteration with this number.  */
static struct bell *bell_for(unsigned number) {
  static struct bell bells[128];
  return &bells[number * 0x9e3779b1u >> 25];
}

/* For waits that nobody ends with a bell. Start it at zero.  */
struct patience {
  int polls, nanoseconds;
};

/* Naps are an eighth of the wait so far, which bounds both the delay and the number of polls.  */
OUTLINE void pause_between_polls(struct patience *patience) {
  if (patience->polls < POLLS && may_spin()) {
    for (int delay = 4 * ++patience->polls; delay; delay--) __asm__ __volatile__("nop");
    return;
  }
  int error = errno, nap = SHORTEST_NAP + patience->nanoseconds / 8;
  nanosleep(&(struct timespec){.tv_nsec = nap}, 0);
  if (nap < LONGEST_NAP) patience->nanoseconds += nap;
  errno = error;
}

/* A lock for a few instructions, on the processor's own test-and-set.  */
INLINE bool try_latch(volatile int *latch) {
  int was_taken;
  __asm__ __volatile__("tns %0, %1" : "=r"(was_taken) : "r"(latch) : "memory");
  return !was_taken;
}

INLINE void latch(volatile int *latch) {
  if (RARELY(!try_latch(latch)))
    for (struct patience patience = {0}; *latch || !try_latch(latch);) pause_between_polls(&patience);
}

INLINE void unlatch(volatile int *latch) {
  tile_fence();
  *latch = 0;
}

/* A lock that may be held for long.  */
enum { UNLOCKED, LOCKED, LOCKED_WITH_SLEEPERS };

INLINE bool try_lock(volatile int *state) { return compare_swap(state, UNLOCKED, LOCKED) == UNLOCKED; }

static void lock(volatile int *state) {
  for (int spins = may_spin() ? SPINS : 1; spins; spins--)
    if (*state == UNLOCKED && try_lock(state)) return;
  while (swap(state, LOCKED_WITH_SLEEPERS) != UNLOCKED) sleep_while(state, LOCKED_WITH_SLEEPERS);
}

static void unlock(volatile int *state) {
  if (swap(state, UNLOCKED) == LOCKED_WITH_SLEEPERS) wake(state, 1);
}
