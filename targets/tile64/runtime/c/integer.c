// Division, and the 64-bit operations that a compiler may leave to a library.
//
// Nothing here may use the operator that it implements.
#include "runtime.h"

// Long division, starting at the highest bit that the quotient can have. Dividing by zero traps.
#define DEFINE_DIVIDE(name, type, leading_zeros)                            \
  INLINE type name(type dividend, type divisor, type *remainder) {          \
    if (divisor == 0) __builtin_trap();                                     \
    type quotient = 0;                                                      \
    if (dividend >= divisor) {                                              \
      int steps = leading_zeros(divisor) - leading_zeros(dividend);         \
      for (divisor <<= steps; steps >= 0; steps--, divisor >>= 1) {         \
        bool fits = dividend >= divisor;                                    \
        dividend -= fits ? divisor : 0;                                     \
        quotient = quotient << 1 | fits;                                    \
      }                                                                     \
    }                                                                       \
    *remainder = dividend;                                                  \
    return quotient;                                                        \
  }

DEFINE_DIVIDE(divide32, u32, __builtin_clz)
DEFINE_DIVIDE(divide64, u64, __builtin_clzll)

#define NEGATE_IF(condition, value) ((condition) ? -(value) : (value))

u32 __udivsi3(u32 a, u32 b) { return divide32(a, b, &(u32){}); }

u32 __umodsi3(u32 a, u32 b) {
  divide32(a, b, &a);
  return a;
}

i32 __divsi3(i32 a, i32 b) {
  return NEGATE_IF((a ^ b) < 0, __udivsi3(NEGATE_IF(a < 0, (u32)a), NEGATE_IF(b < 0, (u32)b)));
}

i32 __modsi3(i32 a, i32 b) {
  return NEGATE_IF(a < 0, __umodsi3(NEGATE_IF(a < 0, (u32)a), NEGATE_IF(b < 0, (u32)b)));
}

__attribute__((noinline)) u64 __udivmoddi4(u64 a, u64 b, u64 *remainder) {
  u64 rest, quotient = divide64(a, b, &rest);
  if (remainder) *remainder = rest;
  return quotient;
}

u64 __udivdi3(u64 a, u64 b) { return __udivmoddi4(a, b, NULL); }

u64 __umoddi3(u64 a, u64 b) {
  __udivmoddi4(a, b, &a);
  return a;
}

i64 __divdi3(i64 a, i64 b) {
  u64 quotient = __udivdi3(NEGATE_IF(a < 0, (u64)a), NEGATE_IF(b < 0, (u64)b));
  return NEGATE_IF((a ^ b) < 0, quotient);
}

i64 __moddi3(i64 a, i64 b) {
  u64 remainder = __umoddi3(NEGATE_IF(a < 0, (u64)a), NEGATE_IF(b < 0, (u64)b));
  return NEGATE_IF(a < 0, remainder);
}

u64 __muldi3(u64 a, u64 b) {
  u32 a0 = (u16)a, a1 = (u32)a >> 16, b0 = (u16)b, b1 = (u32)b >> 16;
  u32 first = a1 * b0 + (a0 * b0 >> 16), second = a0 * b1 + (u16)first;
  u32 carried = a1 * b1 + (first >> 16) + (second >> 16);
  return join_words(carried + high_word(a) * (u32)b + (u32)a * high_word(b), (u32)a * (u32)b);
}

u64 __ashldi3(u64 value, u32 count) {
  u32 high = high_word(value), low = value;
  if (count & 32) high = low, low = 0;
  count &= 31;
  return join_words(high << count | low >> 1 >> (31 - count), low << count);
}

u64 __lshrdi3(u64 value, u32 count) {
  u32 high = high_word(value), low = value;
  if (count & 32) low = high, high = 0;
  count &= 31;
  return join_words(high >> count, low >> count | high << 1 << (31 - count));
}

i64 __ashrdi3(i64 value, u32 count) {
  u32 sign = (i32)high_word(value) >> 31;
  return __lshrdi3(value ^ join_words(sign, sign), count) ^ join_words(sign, sign);
}

int abs(int value) { return NEGATE_IF(value < 0, (u32)value); }
long labs(long value) { return abs(value); }
i64 llabs(i64 value) { return NEGATE_IF(value < 0, (u64)value); }
