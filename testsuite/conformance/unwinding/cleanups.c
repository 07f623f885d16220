/* Unwinds through frames of every shape. Each clean-up prints values that only a right unwinder and a right
   landing pad can give back. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unwind.h>

#define APART __attribute__((noinline))
#define GUARD(name, value) __attribute__((cleanup(report))) unsigned name = (value)

typedef unsigned Step(unsigned depth, unsigned x);
typedef struct { unsigned words[5]; } Small;
typedef struct { unsigned words[40]; } Large;

static jmp_buf top;
static struct _Unwind_Exception exception;
static volatile unsigned seed = 12345, calls_left;
static unsigned order;
static Step descend;

APART static void show(unsigned value) { printf(" %x", value); }
static inline __attribute__((always_inline)) void report(unsigned *value) { show(*value); }

static _Unwind_Reason_Code stop(int version, _Unwind_Action actions, _Unwind_Exception_Class class,
                                struct _Unwind_Exception *object, struct _Unwind_Context *context, void *limit) {
  if (actions & _UA_END_OF_STACK) abort();
  if (_Unwind_GetCFA(context) > (_Unwind_Word)limit) longjmp(top, 1);
  return _URC_NO_REASON;
}

static void *limit;

APART static unsigned plain(unsigned depth, unsigned x) {
  GUARD(g, x * 3);
  return descend(depth, x + 1) + 1;
}

APART static unsigned without_cleanup(unsigned depth, unsigned x) {
  unsigned a = seed, b = seed + x, c = seed ^ x;
  return descend(depth, x) * a + b * c;
}

#define EIGHT(f, p) f(p##0) f(p##1) f(p##2) f(p##3) f(p##4) f(p##5) f(p##6) f(p##7)
#define THIRTY_TWO(f) EIGHT(f, a) EIGHT(f, b) EIGHT(f, c) EIGHT(f, d)
#define DECLARE(name) GUARD(name, x = x * 5 + seed);

APART static unsigned crowded(unsigned depth, unsigned x) {
  THIRTY_TWO(DECLARE)
  return descend(depth, x);
}

APART static unsigned large(unsigned depth, unsigned x) {
  volatile unsigned char bytes[70000];
  bytes[0] = x, bytes[69999] = depth;
  GUARD(g, x + bytes[69999]);
  return descend(depth, x) + bytes[0];
}

APART static unsigned dynamic(unsigned depth, unsigned x) {
  GUARD(outer, x ^ 0x55);
  volatile unsigned words[x % 50 + 1];
  words[0] = x;
  GUARD(inner, words[0] + 9);
  return descend(depth, x) + words[0];
}

APART static unsigned aligned(unsigned depth, unsigned x) {
  _Alignas(256) volatile unsigned word = x;
  GUARD(g, word + (unsigned long)&word % 256);
  return descend(depth, x) + word;
}

APART static unsigned listed(unsigned depth, int count, ...) {
  va_list list;
  va_start(list, count);
  GUARD(sum, 0);
  while (count--) sum += va_arg(list, unsigned);
  va_end(list);
  return descend(depth, sum) + 1;
}

APART static unsigned variadic(unsigned depth, unsigned x) {
  GUARD(g, ~x);
  return listed(depth, 12, x, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, x);
}

APART static unsigned guarded(unsigned depth, unsigned x) {
  if (__builtin_expect(x == 0, 1)) return 0;
  GUARD(g, x - 7);
  return descend(depth, x) * x;
}

APART static unsigned looping(unsigned depth, unsigned x) {
  GUARD(sum, x);
  for (unsigned i = 0; i < 3; i++) {
    GUARD(turn, sum + i);
    sum = sum * 7 + descend(i == 1 ? depth : 0, turn);
  }
  return sum;
}

APART static Small small(unsigned depth, unsigned x) { return (Small){{descend(depth, x), x, 2, 3, depth}}; }

APART static Large copied(Large from, unsigned depth) {
  GUARD(g, from.words[39]);
  from.words[1] = small(depth, from.words[0]).words[0];
  return from;
}

APART static unsigned structs(unsigned depth, unsigned x) {
  GUARD(g, x << 1);
  Large value = {{x, [39] = x + depth}};
  return copied(value, depth).words[1];
}

APART static unsigned wide(unsigned depth, unsigned x) {
  double ratio = x / 3.0;
  unsigned long long square = (unsigned long long)x * x;
  GUARD(g, (unsigned)ratio + (unsigned)(square >> 20));
  return descend(depth, x) + (unsigned)(ratio / 2) + (unsigned)(square >> 33);
}

static Step *volatile steps[] = {plain,    without_cleanup, crowded, large,   dynamic, aligned,
                                 variadic, guarded,         looping, structs, wide};
#define STEPS (sizeof steps / sizeof *steps)

APART static unsigned descend(unsigned depth, unsigned x) {
  if (depth) return steps[order++ % STEPS](depth - 1, x | 1);
  if (calls_left-- == 0) {
    _Unwind_ForcedUnwind(&exception, stop, limit);
    abort();
  }
  return x;
}

APART static void round_trip(unsigned depth, unsigned calls) {
  volatile char mark;
  limit = (void *)&mark;
  calls_left = calls;
  if (!setjmp(top)) printf(" returned %x", descend(depth, seed));
  printf("\n");
}

APART static void below_main(unsigned depth, unsigned calls) {
  round_trip(depth, calls);
  seed = seed * 69069 + 1;
}

int main(void) {
  for (unsigned first = 0; first < STEPS; first++)
    for (unsigned calls = 0; calls < 3; calls++) {
      order = first, below_main(1, calls);
      order = first, below_main(STEPS + 1, calls);
    }
  return 0;
}
