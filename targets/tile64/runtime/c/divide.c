// Integer division. The chip multiplies 16 bits by 16 in two cycles, so quotients come from reciprocals.
//
// Each estimate is at most the true quotient, so a remainder never goes below zero.
#include "reciprocal.h"

#define TIMES_4(each, n) each(n), each(n + 1), each(n + 2), each(n + 3)
#define TIMES_16(each, n) TIMES_4(each, n), TIMES_4(each, n + 4), TIMES_4(each, n + 8), TIMES_4(each, n + 12)
#define TIMES_64(each, n) TIMES_16(each, n), TIMES_16(each, n + 16), TIMES_16(each, n + 32), TIMES_16(each, n + 48)
#define TIMES_128(each, n) TIMES_64(each, n), TIMES_64(each, n + 64)

// The tangent to 65536 / x at x = m / 256, which lies below the curve: its value at the right end of the
// interval, and how much more it is at the left end.
#define TANGENT_AT(m) (((1ull << 29) * (m - 1) / (m * m) - 1) / 32 << 16 | (1 << 25) / (m * m))
#define TANGENT(index) TANGENT_AT((257 + 2 * (index)))
const u32 __tile_tangents[128] = {TIMES_128(TANGENT, 0)};

// The tables of small divisors are not consulted for zero and powers of two.
#define USED(n) ((n) < 3 ? 3 : (n))

// The low 32 bits of the 33-bit multiplier that divides any word by n exactly, after Granlund and Montgomery.
#define MULTIPLIER(n) (u32)((1ull << (64 - __builtin_clz(USED(n) - 1))) / USED(n) + 1)
enum { SMALL = 256 };
static const u32 MULTIPLIERS[SMALL] = {TIMES_128(MULTIPLIER, 0), TIMES_128(MULTIPLIER, 128)};

// A remainder alone comes sooner from the fraction of the quotient, after Lemire. That needs a dividend of 24 bits,
// so the high half is first folded into the low.
#define FOLD(n) (65536 % USED(n))
#define FRACTION(n) (-1u / USED(n) + 1)
static const u8 FOLDS[SMALL] = {TIMES_128(FOLD, 0), TIMES_128(FOLD, 128)};
static const u32 FRACTIONS[SMALL] = {TIMES_128(FRACTION, 0), TIMES_128(FRACTION, 128)};

// An estimate of a quotient with fewer bits than this is at most one short.
enum { SURE_BITS = 13 };
// Long division finds this many sooner.
enum { FEW_BITS = 3 };

typedef struct {
  u32 quotient, remainder;
} Words;

typedef struct {
  u64 quotient, remainder;
} Pairs;

INLINE u32 estimate(u32 dividend, u32 inverse, int zeros) {
  return ((dividend >> 16) * (inverse >> 16) + ((u16)dividend * (inverse >> 16) >> 16)) >> (31 - zeros);
}

// Adds the last digit to `quotient`, and one more if that was short.
INLINE Words corrected(u32 quotient, u16 digit, u32 dividend, u32 divisor) {
  u32 remainder = dividend - digit * divisor;
  bool is_short = remainder >= divisor;
  return (Words){quotient + digit + is_short, is_short ? remainder - divisor : remainder};
}

INLINE Words divide_words(u32 dividend, u32 divisor) {
  if (UNLIKELY(dividend >> FEW_BITS < divisor)) {
    if (dividend < divisor) return (Words){0, dividend};
    u32 quotient = 0;
#pragma clang loop unroll(full)
    for (int bit = FEW_BITS - 1; bit >= 0; bit--) {
      bool fits = dividend >> bit >= divisor;
      dividend -= fits ? divisor << bit : 0, quotient = 2 * quotient + fits;
    }
    return (Words){quotient, dividend};
  }
  if (UNLIKELY((divisor & (divisor - 1)) == 0)) {
    if (divisor == 0) trap_division_by_zero();
    return (Words){dividend >> __builtin_ctz(divisor), dividend & (divisor - 1)};
  }
  int zeros = __builtin_clz(divisor);
  if (divisor < SMALL) {
    u32 high = (u64)dividend * MULTIPLIERS[divisor] >> 32;
    u32 quotient = (high + ((dividend - high) >> 1)) >> (31 - zeros);
    u32 folded = (dividend >> 16) * FOLDS[divisor] + (u16)dividend;
    u32 fraction = folded * FRACTIONS[divisor] + 65536;
    return (Words){quotient, (fraction >> 16) * (u16)divisor >> 16};
  }
  u32 inverse = reciprocal(divisor << zeros);
  if (LIKELY(dividend >> SURE_BITS < divisor)) return corrected(0, estimate(dividend, inverse, zeros), dividend, divisor);
  u32 first = estimate(dividend, inverse, zeros);
  dividend -= first * divisor;
  return corrected(first, estimate(dividend, inverse, zeros), dividend, divisor);
}

INLINE Pairs divide_pairs(u64 dividend, u64 divisor) {
  if (dividend < divisor) return (Pairs){0, dividend};
  if (high_word(dividend) == 0) {
    Words result = divide_words(dividend, divisor);
    return (Pairs){result.quotient, result.remainder};
  }
  if (UNLIKELY((divisor & (divisor - 1)) == 0)) {
    if (divisor == 0) trap_division_by_zero();
    return (Pairs){dividend >> __builtin_ctzll(divisor), dividend & (divisor - 1)};
  }
  int zeros = __builtin_clzll(divisor);
  u32 inverse = reciprocal(high_word(divisor << zeros));
  for (u64 quotient = 0;;) {
    // The quotient that is left has about `bits` bits, of which a digit takes the highest 16.
    int own_zeros = __builtin_clzll(dividend | divisor), bits = zeros - own_zeros;
    u32 product = (high_word(dividend << own_zeros) >> 16) * (inverse >> 16);
    if (bits < SURE_BITS - 1) {
      u16 digit = product >> (31 - bits);
      u64 remainder = dividend - digit * divisor;
      bool is_short = remainder >= divisor;
      return (Pairs){quotient + digit + is_short, is_short ? remainder - divisor : remainder};
    }
    int position = bits > 15 ? bits - 15 : 0;
    u16 digit = product >> (31 - bits + position);
    dividend -= digit * (divisor << position);
    quotient += (u64)digit << position;
  }
}

// `sign` is 0 or -1.
#define WITH_SIGN(type, value, sign) (((type)(value) ^ (type)(sign)) - (type)(sign))
#define MAGNITUDE(type, value) ((value) < 0 ? -(type)(value) : (type)(value))

__attribute__((noinline)) u32 __udivsi3(u32 a, u32 b) { return divide_words(a, b).quotient; }
__attribute__((noinline)) u32 __umodsi3(u32 a, u32 b) { return divide_words(a, b).remainder; }

// A negative divisor is rare.
static __attribute__((noinline)) i32 quotient_by_negative(i32 a, u32 b) {
  return WITH_SIGN(u32, __udivsi3(MAGNITUDE(u32, a), -b), ~a >> 31);
}

static __attribute__((noinline)) i32 remainder_by_negative(i32 a, u32 b) {
  return WITH_SIGN(u32, __umodsi3(MAGNITUDE(u32, a), -b), a >> 31);
}

i32 __divsi3(i32 a, i32 b) {
  if (LIKELY((a | b) >= 0)) return divide_words(a, b).quotient;
  return LIKELY(b >= 0) ? -divide_words(-(u32)a, b).quotient : quotient_by_negative(a, b);
}

i32 __modsi3(i32 a, i32 b) {
  if (LIKELY((a | b) >= 0)) return divide_words(a, b).remainder;
  return LIKELY(b >= 0) ? -divide_words(-(u32)a, b).remainder : remainder_by_negative(a, b);
}

__attribute__((noinline)) u64 __udivdi3(u64 a, u64 b) { return divide_pairs(a, b).quotient; }
__attribute__((noinline)) u64 __umoddi3(u64 a, u64 b) { return divide_pairs(a, b).remainder; }

i64 __divdi3(i64 a, i64 b) {
  if (LIKELY((a | b) >= 0)) return __udivdi3(a, b);
  return WITH_SIGN(u64, __udivdi3(MAGNITUDE(u64, a), MAGNITUDE(u64, b)), (a ^ b) >> 63);
}

i64 __moddi3(i64 a, i64 b) {
  if (LIKELY((a | b) >= 0)) return __umoddi3(a, b);
  return WITH_SIGN(u64, __umoddi3(MAGNITUDE(u64, a), MAGNITUDE(u64, b)), a >> 63);
}

u64 __udivmoddi4(u64 a, u64 b, u64 *remainder) {
  u64 quotient = __udivdi3(a, b);
  if (remainder) *remainder = a - quotient * b;
  return quotient;
}

i64 __divmoddi4(i64 a, i64 b, i64 *remainder) {
  u64 quotient = __divdi3(a, b);
  *remainder = a - quotient * b;
  return quotient;
}
