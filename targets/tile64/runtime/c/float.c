// The helpers that stand in for floating-point instructions.
#include "number.h"

enum { UNORDERED = 2 };

// Orders two bit patterns: gives -1, 0, 1, or `if_unordered`.
INLINE int compare(Format format, u64 a, u64 b, int if_unordered) {
  u64 sign = 1ull << format.sign_bit, infinity = pack(format, special(INFINITE, false));
  u64 a_magnitude = a & (sign - 1), b_magnitude = b & (sign - 1);
  if (a_magnitude > infinity || b_magnitude > infinity) return if_unordered;
  i64 left = a & sign ? -a_magnitude : a_magnitude, right = b & sign ? -b_magnitude : b_magnitude;
  return (left > right) - (left < right);
}

#define ALIAS(name, target) typeof(target) name __attribute__((alias(#target)))

#define DEFINE_HELPERS(type, mode, format, word)                                                          \
  typedef union { type value; word bits; } type##_bits;                                                   \
                                                                                                          \
  __attribute__((noinline))                                                                               \
  type __tile_round_##type(u64 significand, int exponent, bool negative, Kind kind) {                     \
    return (type##_bits){.bits = pack(format, (Number){significand, exponent, negative, kind})}.value;    \
  }                                                                                                       \
                                                                                                          \
  __attribute__((noinline))                                                                               \
  type __add##mode##3(type a, type b) { return to_##type(add(from_##type(a), from_##type(b))); }          \
  type __sub##mode##3(type a, type b) { return __add##mode##3(a, -b); }                                   \
  type __mul##mode##3(type a, type b) { return to_##type(multiply(from_##type(a), from_##type(b))); }     \
  type __div##mode##3(type a, type b) {                                                                   \
    return to_##type(divide(from_##type(a), from_##type(b), format.fraction_bits + 3));                   \
  }                                                                                                       \
  type __neg##mode##2(type a) { return -a; }                                                              \
                                                                                                          \
  INLINE int compare_##type(type a, type b, int if_unordered) {                                           \
    return compare(format, (type##_bits){a}.bits, (type##_bits){b}.bits, if_unordered);                   \
  }                                                                                                       \
  int __le##mode##2(type a, type b) { return compare_##type(a, b, UNORDERED); }                           \
  int __ge##mode##2(type a, type b) { return compare_##type(a, b, -UNORDERED); }                          \
  int __unord##mode##2(type a, type b) { return compare_##type(a, b, UNORDERED) == UNORDERED; }           \
  ALIAS(__lt##mode##2, __le##mode##2);                                                                    \
  ALIAS(__eq##mode##2, __le##mode##2);                                                                    \
  ALIAS(__ne##mode##2, __le##mode##2);                                                                    \
  ALIAS(__gt##mode##2, __ge##mode##2);                                                                    \
                                                                                                          \
  i32 __fix##mode##si(type a) { return to_integer(from_##type(a), __INT32_MAX__, 1u << 31); }             \
  u32 __fixuns##mode##si(type a) { return to_integer(from_##type(a), __UINT32_MAX__, 0); }                \
  i64 __fix##mode##di(type a) { return to_integer(from_##type(a), __INT64_MAX__, TOP_BIT); }              \
  u64 __fixuns##mode##di(type a) { return to_integer(from_##type(a), __UINT64_MAX__, 0); }                \
  type __floatsi##mode(i32 a) { return to_##type(from_integer(a)); }                                      \
  type __floatunsi##mode(u32 a) { return to_##type(from_integer(a)); }                                    \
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

double __extendsfdf2(float a) { return to_double(from_float(a)); }
float __truncdfsf2(double a) { return to_float(from_double(a)); }
