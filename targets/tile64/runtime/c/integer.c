// The 64-bit operations that a compiler may leave to a library.
//
// Nothing here may use the operator that it implements.
#include "runtime.h"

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
