// The functions of <math.h> that have one right answer.
//
// A double holds every float, so most of the float forms convert, and round once at the end.
#include "number.h"

typedef enum { DOWN, UP, TOWARDS_ZERO, TIES_AWAY, TIES_TO_EVEN } Direction;

static __attribute__((noinline)) double round_to_integer(double value, Direction direction) {
  Number x = from_double(value);
  if (x.kind != FINITE || x.exponent >= DOUBLE.fraction_bits) return to_double(x);
  u64 whole = x.exponent < 0 ? 0 : x.significand >> (63 - x.exponent);
  u64 fraction = x.exponent < 0 ? shift_sticky(x.significand, -1 - x.exponent) : x.significand << (x.exponent + 1);
  bool grows = direction == TIES_TO_EVEN ? (fraction | (whole & 1)) > TOP_BIT
               : direction == TIES_AWAY  ? fraction >= TOP_BIT
                                         : fraction != 0 && direction == (x.negative ? DOWN : UP);
  return to_double(normalized(x.negative, 63, whole + grows));
}

#define DEFINE_ROUNDING(result, result_for_float, name, direction)         \
  result name(double x) { return round_to_integer(x, direction); }         \
  result_for_float name##f(float x) { return round_to_integer(x, direction); }

DEFINE_ROUNDING(double, float, floor, DOWN)
DEFINE_ROUNDING(double, float, ceil, UP)
DEFINE_ROUNDING(double, float, trunc, TOWARDS_ZERO)
DEFINE_ROUNDING(double, float, round, TIES_AWAY)
DEFINE_ROUNDING(double, float, roundeven, TIES_TO_EVEN)
DEFINE_ROUNDING(double, float, rint, TIES_TO_EVEN)
DEFINE_ROUNDING(double, float, nearbyint, TIES_TO_EVEN)
DEFINE_ROUNDING(long, long, lround, TIES_AWAY)
DEFINE_ROUNDING(long, long, lrint, TIES_TO_EVEN)
DEFINE_ROUNDING(i64, i64, llround, TIES_AWAY)
DEFINE_ROUNDING(i64, i64, llrint, TIES_TO_EVEN)

// Finds the root a bit at a time. Rounding that twice, to a double and then to a float, does no harm.
__attribute__((noinline)) double sqrt(double value) {
  enum { BITS = 56 };
  Number x = from_double(value);
  if (x.negative && (x.kind == FINITE || x.kind == INFINITE)) return to_double(INVALID);
  if (x.kind != FINITE) return to_double(x);
  u64 digits = x.significand >> !(x.exponent & 1), root = 0, remainder = 0;
  for (int step = 0; step < BITS; step++, digits <<= 2) {
    u64 trial = root << 2 | 1;
    remainder = remainder << 2 | digits >> 62;
    root = root << 1 | (remainder >= trial);
    remainder -= remainder >= trial ? trial : 0;
  }
  return to_double((Number){root << (64 - BITS) | (remainder != 0), x.exponent >> 1, false, FINITE});
}

__attribute__((noinline)) double fmod(double dividend, double divisor) {
  Number a = from_double(dividend), b = from_double(divisor);
  if (a.kind >= INFINITE || b.kind == NOT_A_NUMBER || b.kind == ZERO) return to_double(INVALID);
  if (has_smaller_magnitude(a, b)) return dividend;
  u64 remainder = a.significand >> 1, modulus = b.significand >> 1;
  for (int steps = a.exponent - b.exponent;; steps--, remainder <<= 1) {
    remainder -= remainder >= modulus ? modulus : 0;
    if (steps == 0) return to_double(normalized(a.negative, b.exponent + 1, remainder));
  }
}

INLINE Wide shift_wide_sticky(Wide x, u32 count) {
  if (count >= 64) return (Wide){0, shift_sticky(x.high, count - 64) | (x.low != 0)};
  return (Wide){x.high >> count, x.high << 1 << (63 - count) | shift_sticky(x.low, count)};
}

// a * b + c, worked out in 128 bits so that it is rounded only once.
static __attribute__((noinline)) Number fused(double first, double second, double third) {
  Number a = from_double(first), b = from_double(second), c = from_double(third);
  if (a.kind != FINITE || b.kind != FINITE || c.kind != FINITE) return add(multiply(a, b), c);
  // Both terms leave their top bit clear, for a carry or a sign.
  int product_exponent = a.exponent + b.exponent + 1;
  int exponent = (product_exponent > c.exponent ? product_exponent : c.exponent) + 2;
  Wide sum = shift_wide_sticky(multiply_wide(a.significand, b.significand), exponent - product_exponent);
  Wide addend = shift_wide_sticky((Wide){c.significand, 0}, exponent - c.exponent);
  bool negative = a.negative != b.negative;
  if (c.negative != negative) addend = (Wide){~addend.high + (addend.low == 0), -addend.low};
  sum.low += addend.low;
  sum.high += addend.high + (sum.low < addend.low);
  if (sum.high >= TOP_BIT) sum = (Wide){~sum.high + (sum.low == 0), -sum.low}, negative = !negative;
  if (sum.high == 0) return normalized(negative && sum.low != 0, exponent - 64, sum.low);
  int shift = __builtin_clzll(sum.high);
  return (Number){shift_wide_sticky(sum, 64 - shift).low, exponent - shift, negative, FINITE};
}

double fma(double a, double b, double c) { return to_double(fused(a, b, c)); }
float fmaf(float a, float b, float c) { return to_float(fused(a, b, c)); }
float sqrtf(float x) { return sqrt(x); }
float fmodf(float a, float b) { return fmod(a, b); }

// Beyond this, every finite number overflows or vanishes.
INLINE int clamp_exponent(int exponent) { return exponent < -9999 ? -9999 : exponent > 9999 ? 9999 : exponent; }

#define DEFINE_PARTS(type, suffix)                                                                       \
  type fabs##suffix(type x) { return __builtin_fabs##suffix(x); }                                        \
  type copysign##suffix(type x, type sign) { return __builtin_copysign##suffix(x, sign); }               \
  type fmin##suffix(type a, type b) { return b != b || a < b || (a == b && __builtin_signbit(a)) ? a : b; } \
  type fmax##suffix(type a, type b) { return b != b || a > b || (a == b && __builtin_signbit(b)) ? a : b; } \
  type ldexp##suffix(type x, int power) { return to_##type(scaled(from_##type(x), clamp_exponent(power))); } \
  type scalbn##suffix(type x, int power) { return ldexp##suffix(x, power); }                             \
  type frexp##suffix(type value, int *power) {                                                           \
    Number x = from_##type(value);                                                                       \
    *power = x.kind == FINITE ? x.exponent + 1 : 0;                                                      \
    return to_##type(scaled(x, -*power));                                                                \
  }                                                                                                      \
  type modf##suffix(type x, type *whole) {                                                               \
    *whole = trunc##suffix(x);                                                                           \
    return __builtin_copysign##suffix(*whole == x ? 0 : x - *whole, x);                                  \
  }

DEFINE_PARTS(double, )
DEFINE_PARTS(float, f)
