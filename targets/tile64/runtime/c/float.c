// Floating point for any operands. double.c and single.c come here for those that are rare.
#include "number.h"

#define DEFINE_HELPERS(type, mode, format, word)                                                          \
  typedef union { type value; word bits; } type##_bits;                                                   \
                                                                                                          \
  __attribute__((noinline))                                                                               \
  type __tile_round_##type(u64 significand, int exponent, bool negative, Kind kind) {                     \
    return (type##_bits){.bits = pack(format, (Number){significand, exponent, negative, kind})}.value;    \
  }                                                                                                       \
                                                                                                          \
  type __tile_add_##type(type a, type b) { return to_##type(add(from_##type(a), from_##type(b))); }       \
  type __tile_multiply_##type(type a, type b) {                                                           \
    return to_##type(multiply(from_##type(a), from_##type(b)));                                           \
  }                                                                                                       \
  type __tile_divide_##type(type a, type b) {                                                             \
    return to_##type(divide(from_##type(a), from_##type(b), format.fraction_bits + 3));                   \
  }                                                                                                       \
  type __neg##mode##2(type a) { return -a; }                                                              \
                                                                                                          \
  i64 __fix##mode##di(type a) { return to_integer(from_##type(a), __INT64_MAX__, TOP_BIT); }              \
  u64 __fixuns##mode##di(type a) { return to_integer(from_##type(a), __UINT64_MAX__, 0); }                \
  type __floatdi##mode(i64 a) { return to_##type(from_integer(a)); }                                      \
  type __floatundi##mode(u64 a) { return to_##type(normalized(false, 63, a)); }                           \
                                                                                                          \
  type __powi##mode##2(type base, int power) {                                                            \
    type result = 1;                                                                                      \
    for (u32 rest = power < 0 ? -(u32)power : power; rest; rest >>= 1, base *= base)                      \
      if (rest & 1) result *= base;                                                                       \
    return power < 0 ? 1 / result : result;                                                               \
  }

DEFINE_HELPERS(float, sf, SINGLE, u32)
DEFINE_HELPERS(double, df, DOUBLE, u64)

double __tile_extend(float a) { return to_double(from_float(a)); }
float __tile_truncate(double a) { return to_float(from_double(a)); }
