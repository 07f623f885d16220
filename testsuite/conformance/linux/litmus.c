// Runs the litmus test that its argument names, and prints "allowed" unless it saw a result that C11 forbids.
// With WEAKENED the fences are left out, and atomic writes become plain ones.
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifdef WEAKENED
#define STORE(place, value, order) (*(volatile __typeof__(+*(place)) *)(place) = (value))
#define STORE_AS(type, place, value) (*(volatile type *)(place) = (value))
#define ADD_AS(type, place, value) (*(volatile type *)(place) += (value))
#define FENCE()
#else
#define STORE(place, value, order) atomic_store_explicit(place, value, order)
#define STORE_AS(type, place, value) atomic_store_explicit(place, value, memory_order_relaxed)
#define ADD_AS(type, place, value) atomic_fetch_add_explicit(place, value, memory_order_relaxed)
#define FENCE() atomic_thread_fence(memory_order_seq_cst)
#endif

enum { ROUNDS = 40 };
// Words on lines of their own have different home tiles, so stores to them can overtake each other.
static struct { _Alignas(64) atomic_int word; int plain; } first[ROUNDS], second[ROUNDS];
static atomic_int arrivals, forbidden;

// Both threads leave together, and then drift apart by a few cycles that differ from round to round.
static void start_round(int side, int round) {
  arrivals++;
  while (arrivals < 2 * (round + 1)) {}
  for (int delay = side ? round % 8 * 2 : round / 8 * 3; delay; delay--) __asm__ volatile("");
}

static void message_passing(int side) {
  for (int round = 0; round < ROUNDS; round++) {
    start_round(side, round);
    if (side) {
      *(volatile int *)&first[round].plain = 1;
      STORE(&second[round].word, 1, memory_order_release);
    } else {
      while (!atomic_load_explicit(&second[round].word, memory_order_acquire)) {}
      if (!first[round].plain) forbidden++;
    }
  }
}

static void store_buffering(int side) {
  for (int round = 0; round < ROUNDS; round++) {
    __typeof__(&first[0]) own = side ? &first[round] : &second[round], other = side ? &second[round] : &first[round];
    start_round(side, round);
    STORE(&own->word, 1, memory_order_seq_cst);
    own->plain = other->word;
  }
  FENCE();
  start_round(side, ROUNDS);
  for (int round = 0; round < ROUNDS && side; round++) forbidden += !first[round].plain && !second[round].plain;
}

static void dekker(int side) {
  static atomic_int turn;
  static volatile int entries;
  atomic_int *own = side ? &first->word : &second->word, *other = side ? &second->word : &first->word;
  for (int round = 0; round < ROUNDS; round++) {
    start_round(side, round);
    STORE(own, 1, memory_order_relaxed);
    FENCE();
    while (atomic_load_explicit(other, memory_order_relaxed)) {
      if (atomic_load_explicit(&turn, memory_order_relaxed) == side) continue;
      STORE(own, 0, memory_order_relaxed);
      while (atomic_load_explicit(&turn, memory_order_relaxed) != side) {}
      STORE(own, 1, memory_order_relaxed);
      FENCE();
    }
    FENCE();
    entries++;
    STORE(&turn, !side, memory_order_relaxed);
    STORE(own, 0, memory_order_release);
  }
  start_round(side, ROUNDS);
  if (side) forbidden += 2 * ROUNDS - entries;
}

// No addition may be lost. The step carries from the low word of a 64-bit counter into the high one.
// Nor may a store be lost to an addition of another thread, which read the old value before it.
#define DEFINE_WIDTH(bits, type, step)                                                                          \
  static void contended_##bits(int side) {                                                                      \
    static _Atomic type counter;                                                                                \
    for (int round = 0; round < ROUNDS; round++) start_round(side, round), ADD_AS(type, &counter, step);        \
    start_round(side, ROUNDS);                                                                                  \
    if (side) forbidden += counter != (type)(2 * ROUNDS * step);                                                \
  }                                                                                                             \
  static void stored_##bits(int side) {                                                                         \
    static _Atomic type cells[ROUNDS];                                                                          \
    for (int round = 0; round < ROUNDS; round++) {                                                              \
      start_round(side, round);                                                                                 \
      if (!side) {                                                                                              \
        for (int times = 0; times < 3; times++) cells[round]++;                                                 \
        continue;                                                                                               \
      }                                                                                                         \
      for (int delay = round; delay; delay--) __asm__ volatile("");                                             \
      STORE_AS(type, &cells[round], 100);                                                                       \
    }                                                                                                           \
    start_round(side, ROUNDS);                                                                                  \
    for (int round = 0; round < ROUNDS && side; round++) forbidden += cells[round] < 100;                       \
  }

DEFINE_WIDTH(8, uint8_t, 1)
DEFINE_WIDTH(16, uint16_t, 257)
DEFINE_WIDTH(32, uint32_t, 65537)
DEFINE_WIDTH(64, uint64_t, 0xc0000001ull)

#define WIDTH(bits) {"contended-" #bits, contended_##bits}, {"stored-" #bits, stored_##bits}
static struct test { const char *name; void (*run)(int side); } tests[] = {
    {"message-passing", message_passing}, {"store-buffering", store_buffering}, {"dekker", dekker},
    WIDTH(8), WIDTH(16), WIDTH(32), WIDTH(64), {0}};

static void *other_side(void *test) {
  ((struct test *)test)->run(1);
  return 0;
}

int main(int count, char **arguments) {
  struct test *test = tests;
  while (count == 2 && test->name && strcmp(test->name, arguments[1])) test++;
  pthread_t thread;
  if (count != 2 || !test->name || pthread_create(&thread, 0, other_side, test)) return 2;
  test->run(0);
  pthread_join(thread, 0);
  if (forbidden) printf("%d forbidden results\n", forbidden);
  else puts("allowed");
}
