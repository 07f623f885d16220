// The common operations on floats, made as those on doubles are.
#include "reciprocal.h"

u32 __tile_add_float(u32 a, u32 b), __tile_multiply_float(u32 a, u32 b), __tile_divide_float(u32 a, u32 b);

enum : u32 { SIGN = 1u << 31, HIDDEN = 1 << 23, FRACTION = HIDDEN - 1, BIAS = 127, NOT_FINITE = 0xff };

INLINE u32 exponent_of(u32 bits) { return bits << 1 >> 24; }
INLINE u32 significand_of(u32 bits) { return (bits & FRACTION) | HIDDEN; }
INLINE bool is_normal(u32 exponent) { return exponent - 1 < NOT_FINITE - 1; }
INLINE bool is_zero(u32 bits) { return bits << 1 == 0; }
INLINE bool is_nan(u32 bits) { return bits << 1 > NOT_FINITE << 24; }
INLINE u32 rounded(u32 bits, u32 below) { return bits + ((below | (bits & 1)) > SIGN); }

u32 __addsf3(u32 a, u32 b) {
  if (a << 1 < b << 1) {
    u32 larger = b;
    b = a, a = larger;
  }
  u32 larger = exponent_of(a), smaller = exponent_of(b), gap = larger - smaller;
  // Then neither a carry nor cancellation can leave the range.
  if (UNLIKELY(smaller < 26 || larger >= NOT_FINITE - 1)) {
    if (is_zero(b) && larger != NOT_FINITE) return is_zero(a) ? a & b : a;
    return __tile_add_float(a, b);
  }
  if (UNLIKELY(gap >= 26)) return a;
  u32 aligned = significand_of(b) >> gap, below = significand_of(b) << 1 << (31 - gap), head = a & ~FRACTION;
  if ((i32)(a ^ b) >= 0) {
    u32 sum = a + aligned;
    if (sum - head < HIDDEN) return rounded(sum, below);
    return rounded(head + ((sum - head + HIDDEN) >> 1), sum << 31 | below >> 1);
  }
  u32 difference = a - aligned - (below != 0);
  if ((i32)(difference - head) >= 0) return rounded(difference, -below);
  u32 doubled = (difference - head + HIDDEN) << 1 | -below >> 31;
  if (UNLIKELY(doubled == 0)) return 0;
  // More than one bit cancels only if the exponents are close, and then nothing is below.
  int shift = __builtin_clz(doubled) - 8;
  return rounded(head - (shift + 2) * HIDDEN + (doubled << shift), -below << 1);
}

u32 __subsf3(u32 a, u32 b) { return __addsf3(a, b ^ SIGN); }

u32 __mulsf3(u32 a, u32 b) {
  u32 left = exponent_of(a), right = exponent_of(b), exponent = left + right - BIAS - 1, sign = (a ^ b) & SIGN;
  if (UNLIKELY(!is_normal(left) | !is_normal(right) | (exponent >= NOT_FINITE - 2))) {
    if ((is_zero(a) && right != NOT_FINITE) || (is_zero(b) && left != NOT_FINITE)) return sign;
    return __tile_multiply_float(a, b);
  }
  u32 a1 = significand_of(a) >> 16, b1 = significand_of(b) >> 16, low = (u32)(u16)a * (u16)b;
  // The product's bits from 16 up.
  u32 high = (a1 * b1 << 16) + a1 * (u16)b + (u16)a * b1 + (low >> 16), carry = high >> 31;
  return rounded(sign + ((exponent + carry) << 23) + (high >> (7 + carry)), high << (25 - carry) | (u16)low);
}

u32 __divsf3(u32 a, u32 b) {
  u32 left = exponent_of(a), right = exponent_of(b), exponent = left - right + BIAS - 2, sign = (a ^ b) & SIGN;
  if (UNLIKELY(!is_normal(left) | !is_normal(right) | (exponent >= NOT_FINITE - 2))) {
    if (is_zero(a) && is_normal(right)) return sign;
    return __tile_divide_float(a, b);
  }
  u32 remainder = significand_of(a), divisor = significand_of(b), inverse = reciprocal(b << 8 | SIGN), quotient = 0;
  bool is_less = remainder < divisor;
  remainder <<= is_less;
#pragma clang loop unroll(full)
  for (int step = 0; step < 3; step++) {
    u16 digit = (u16)(remainder >> 9) * (inverse >> 16) >> 22;
    remainder = (remainder << 8) - digit * divisor;
    quotient = (quotient << 8) + digit;
  }
  return ((quotient + 1 + (remainder >= divisor)) >> 1) + sign + ((exponent + !is_less) << 23);
}

// Gives a number with the sign of a - b, or `if_unordered`.
INLINE int compare(u32 a, u32 b, int if_unordered) {
  if (UNLIKELY(is_nan(a) | is_nan(b))) return if_unordered;
  i32 left = (i32)a < 0 ? SIGN - a : a, right = (i32)b < 0 ? SIGN - b : b;
  return (left > right) - (left < right);
}

int __lesf2(u32 a, u32 b) { return compare(a, b, 2); }
int __gesf2(u32 a, u32 b) { return compare(a, b, -2); }
ALIAS(__ltsf2, __lesf2);
ALIAS(__gtsf2, __gesf2);

int __unordsf2(u32 a, u32 b) { return is_nan(a) | is_nan(b); }
int __eqsf2(u32 a, u32 b) { return a == b ? is_nan(a) : !is_zero(a | b); }
ALIAS(__nesf2, __eqsf2);

INLINE u32 from_word(u32 magnitude, u32 sign) {
  if (UNLIKELY(magnitude == 0)) return 0;
  int zeros = __builtin_clz(magnitude);
  return rounded(sign + ((BIAS + 30 - zeros) << 23) + (magnitude << zeros >> 8), magnitude << zeros << 24);
}

u32 __floatunsisf(u32 a) { return from_word(a, 0); }
u32 __floatsisf(i32 a) { return from_word(a < 0 ? -(u32)a : a, a & SIGN); }

// The magnitude, rounded towards zero, for an exponent from BIAS to BIAS + 31.
INLINE u32 to_word(u32 a) { return (SIGN | a << 8) >> (BIAS + 31 - exponent_of(a)); }

// A number outside the range gives the nearest end, and NaN gives zero.
i32 __fixsfsi(u32 a) {
  u32 sign = (i32)a >> 31;
  if (LIKELY(exponent_of(a) - BIAS < 31)) return (to_word(a) ^ sign) - sign;
  return exponent_of(a) < BIAS || is_nan(a) ? 0 : ~SIGN ^ sign;
}

u32 __fixunssfsi(u32 a) {
  if (LIKELY((a >> 23) - BIAS < 32)) return to_word(a);
  return (i32)a < (i32)(BIAS << 23) || is_nan(a) ? 0 : -1;
}
