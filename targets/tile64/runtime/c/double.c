// The common operations on doubles. They serve normal numbers and zeros, and leave the rest to float.c.
//
// A double travels as its bits, so these take and give integers. A result is rounded by a word of the bits
// below it, in which any lower bit that is set stands for all that were lost.
#include "reciprocal.h"

u64 __tile_add_double(u64 a, u64 b), __tile_multiply_double(u64 a, u64 b), __tile_divide_double(u64 a, u64 b);
u64 __tile_extend(u32 a);
u32 __tile_truncate(u64 a);

enum : u32 { SIGN = 1u << 31, HIDDEN = 1 << 20, FRACTION = HIDDEN - 1, BIAS = 1023, NOT_FINITE = 0x7ff };

INLINE u32 exponent_of(u64 bits) { return high_word(bits) << 1 >> 21; }
INLINE u32 leading_of(u64 bits) { return (high_word(bits) & FRACTION) | HIDDEN; }
INLINE u64 significand_of(u64 bits) { return join_words(leading_of(bits), bits); }
INLINE bool is_normal(u32 exponent) { return exponent - 1 < NOT_FINITE - 1; }
INLINE bool is_zero(u64 bits) { return (high_word(bits) << 1 | (u32)bits) == 0; }

// A carry out of the fraction gives the next exponent, or infinity.
INLINE u64 rounded(u64 bits, u32 below) { return bits + ((below | ((u32)bits & 1)) > SIGN); }

// `a` has the greater magnitude.
INLINE u64 add_ordered(u64 a, u64 b) {
  u32 larger = exponent_of(a), smaller = exponent_of(b), gap = larger - smaller;
  // Then neither a carry nor cancellation can leave the range.
  if (UNLIKELY(smaller < 55 || larger >= NOT_FINITE - 1)) {
    if (is_zero(b) && larger != NOT_FINITE) return is_zero(a) ? a & b : a;
    return __tile_add_double(a, b);
  }
  u32 high = leading_of(b), low = b, below;
  if (LIKELY(gap < 32)) {
    below = low << 1 << (31 - gap), low = low >> gap | high << 1 << (31 - gap), high >>= gap;
  } else {
    if (gap >= 55) return a;
    below = high << 1 << (63 - gap) | low >> (gap - 32) | (low << 1 << (63 - gap) != 0);
    low = high >> (gap - 32), high = 0;
  }
  u32 head = high_word(a) & ~FRACTION;
  if ((i32)(high_word(a) ^ high_word(b)) >= 0) {
    u64 sum = a + join_words(high, low);
    if (high_word(sum) - head < HIDDEN) return rounded(sum, below);
    u64 halved = join_words(high_word(sum) - head + HIDDEN, sum) >> 1;
    return rounded(join_words(head + high_word(halved), halved), (u32)sum << 31 | (below != 0));
  }
  u64 difference = a - join_words(high, low) - (below != 0);
  below = -below;
  if ((i32)(high_word(difference) - head) >= 0) return rounded(difference, below);
  u64 doubled = join_words(high_word(difference) - head + HIDDEN, difference) << 1 | below >> 31;
  if (high_word(doubled) >= HIDDEN) return rounded(join_words(head - 2 * HIDDEN + high_word(doubled), doubled), below << 1);
  // So much cancels only if the exponents are close, and then nothing is below.
  if (doubled == 0) return 0;
  int shift = __builtin_clzll(doubled) - 11;
  return (doubled << shift) + join_words(head - (shift + 2) * HIDDEN, 0);
}

u64 __adddf3(u64 a, u64 b) {
  u32 left = high_word(a) << 1, right = high_word(b) << 1;
  if (left < right || (UNLIKELY(left == right) && (u32)a < (u32)b)) {
    u64 larger = b;
    b = a, a = larger;
  }
  return add_ordered(a, b);
}

u64 __subdf3(u64 a, u64 b) { return __adddf3(a, b ^ join_words(SIGN, 0)); }

u64 __muldf3(u64 a, u64 b) {
  u32 left = exponent_of(a), right = exponent_of(b), exponent = left + right - BIAS - 1;
  u32 sign = (high_word(a) ^ high_word(b)) & SIGN;
  if (UNLIKELY(!is_normal(left) | !is_normal(right) | (exponent >= NOT_FINITE - 2))) {
    if ((is_zero(a) && right != NOT_FINITE) || (is_zero(b) && left != NOT_FINITE)) return join_words(sign, 0);
    return __tile_multiply_double(a, b);
  }
  // With digits of 14 bits, a column of products adds up in a word.
  enum { BITS = 14, MASK = (1 << BITS) - 1 };
  u32 a0 = a & MASK, a1 = (u32)a >> BITS & MASK, a2 = a >> 2 * BITS & MASK, a3 = leading_of(a) >> 10;
  u32 b0 = b & MASK, b1 = (u32)b >> BITS & MASK, b2 = b >> 2 * BITS & MASK, b3 = leading_of(b) >> 10;
  u32 c0 = a0 * b0;
  u32 c1 = a0 * b1 + a1 * b0 + (c0 >> BITS);
  u32 c2 = a0 * b2 + a1 * b1 + a2 * b0 + (c1 >> BITS);
  u32 c3 = a0 * b3 + a1 * b2 + a2 * b1 + a3 * b0 + (c2 >> BITS);
  u32 c4 = a1 * b3 + a2 * b2 + a3 * b1 + (c3 >> BITS);
  u32 c5 = a2 * b3 + a3 * b2 + (c4 >> BITS);
  u32 high = a3 * b3 + (c5 >> BITS);
  // `high` has the product's bits from 84 up, `low` those from 52, and `below` the next ten.
  u32 low = c5 << 18 | (c4 & MASK) << 4 | (c3 >> 10 & 15);
  u32 below = c3 << 22 | ((c0 | c1 | c2) & MASK);
  u32 head = sign + (exponent << 20);
  if (high < 2 * HIDDEN) return rounded(join_words(head + high, low), below);
  return rounded(join_words(head + HIDDEN + (high >> 1), high << 31 | low >> 1), low << 31 | (below != 0));
}

u64 __divdf3(u64 a, u64 b) {
  u32 left = exponent_of(a), right = exponent_of(b), exponent = left - right + BIAS - 2;
  u32 sign = (high_word(a) ^ high_word(b)) & SIGN;
  if (UNLIKELY(!is_normal(left) | !is_normal(right) | (exponent >= NOT_FINITE - 2))) {
    if (is_zero(a) && is_normal(right)) return join_words(sign, 0);
    return __tile_divide_double(a, b);
  }
  u64 remainder = significand_of(a), divisor = significand_of(b), quotient = 0;
  u32 inverse = reciprocal(divisor >> 21);
  if (remainder < divisor) remainder <<= 1;
  else exponent++;
  // Each digit is at most one short, so the remainder stays below twice the divisor.
#pragma clang loop unroll(full)
  for (int step = 0; step < 5; step++) {
    int bits = step < 4 ? 11 : 9;
    u16 digit = (u16)(remainder >> 38) * (inverse >> 16) >> (30 - bits);
    remainder = (remainder << bits) - digit * divisor;
    quotient = (quotient << bits) + digit;
  }
  // The last bit is one more than is kept. No quotient lies exactly half way.
  return ((quotient + 1 + (remainder >= divisor)) >> 1) + join_words(sign + (exponent << 20), 0);
}

// Gives a number with the sign of a - b, or `if_unordered`.
INLINE int compare(u64 a, u64 b, int if_unordered) {
  u32 left = high_word(a) << 1 | ((u32)a != 0), right = high_word(b) << 1 | ((u32)b != 0);
  if (UNLIKELY((left > NOT_FINITE << 21) | (right > NOT_FINITE << 21))) return if_unordered;
  int sign = (i32)high_word(a) >> 31 | 1;
  if (LIKELY(high_word(a) != high_word(b))) {
    if ((i32)(high_word(a) ^ high_word(b)) < 0) return left | right ? sign : 0;
    return high_word(a) > high_word(b) ? sign : -sign;
  }
  return (u32)a == (u32)b ? 0 : (u32)a > (u32)b ? sign : -sign;
}

int __ledf2(u64 a, u64 b) { return compare(a, b, 2); }
int __gedf2(u64 a, u64 b) { return compare(a, b, -2); }
ALIAS(__ltdf2, __ledf2);
ALIAS(__gtdf2, __gedf2);

INLINE bool is_nan(u64 bits) { return (high_word(bits) << 1 | ((u32)bits != 0)) > NOT_FINITE << 21; }
int __unorddf2(u64 a, u64 b) { return is_nan(a) | is_nan(b); }
int __eqdf2(u64 a, u64 b) { return a == b ? is_nan(a) : !is_zero(a | b); }
ALIAS(__nedf2, __eqdf2);

INLINE u64 from_word(u32 magnitude, u32 sign) {
  if (UNLIKELY(magnitude == 0)) return 0;
  int zeros = __builtin_clz(magnitude);
  return join_words(sign + ((BIAS + 30 - zeros) << 20) + (magnitude << zeros >> 11), magnitude << zeros << 21);
}

u64 __floatunsidf(u32 a) { return from_word(a, 0); }
u64 __floatsidf(i32 a) { return from_word(a < 0 ? -(u32)a : a, a & SIGN); }

// The magnitude, rounded towards zero, for an exponent from BIAS to BIAS + 31.
INLINE u32 to_word(u64 a) { return (SIGN | (u32)(a >> 21)) >> (BIAS + 31 - exponent_of(a)); }

// A number outside the range gives the nearest end, and NaN gives zero.
i32 __fixdfsi(u64 a) {
  u32 sign = (i32)high_word(a) >> 31;
  if (LIKELY(exponent_of(a) - BIAS < 31)) return (to_word(a) ^ sign) - sign;
  return exponent_of(a) < BIAS || is_nan(a) ? 0 : ~SIGN ^ sign;
}

u32 __fixunsdfsi(u64 a) {
  if (LIKELY((high_word(a) >> 20) - BIAS < 32)) return to_word(a);
  return (i32)high_word(a) < (i32)(BIAS << 20) || is_nan(a) ? 0 : -1;
}

enum : u32 { SINGLE_BIAS = 127, SINGLE_NOT_FINITE = 0xff, REBIAS = BIAS - SINGLE_BIAS };

u64 __extendsfdf2(u32 a) {
  if (UNLIKELY((a << 1 >> 24) - 1 >= SINGLE_NOT_FINITE - 1)) return a << 1 ? __tile_extend(a) : join_words(a, 0);
  return join_words((a & SIGN) + (a << 1 >> 4) + (REBIAS << 20), a << 29);
}

u32 __truncdfsf2(u64 a) {
  if (UNLIKELY(exponent_of(a) - REBIAS - 1 >= SINGLE_NOT_FINITE - 1)) return is_zero(a) ? high_word(a) : __tile_truncate(a);
  u32 bits = (high_word(a) & SIGN) | (high_word(a) - (REBIAS << 20)) << 3 | (u32)a >> 29;
  return rounded(bits, (u32)a << 3);
}
