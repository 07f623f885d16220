// Floating-point arithmetic on unpacked numbers with 64-bit significands.
//
// An operation that loses bits sets the lowest bit of its result. That is enough for `pack` to round
// the result of one operation on floats or doubles correctly, and leaves eleven spare bits for the
// elementary functions. Rounding is always to nearest, ties to even.
#pragma once
#include "runtime.h"

typedef enum : u8 { ZERO, FINITE, INFINITE, NOT_A_NUMBER } Kind;

// A finite number is significand * 2^(exponent - 63), with the top bit of the significand set.
// The significand of a NaN holds its payload, below that bit.
typedef struct {
  u64 significand;
  int exponent;
  bool negative;
  Kind kind;
} Number;

typedef struct {
  int fraction_bits, bias, sign_bit;
} Format;

#define SINGLE ((Format){23, 127, 31})
#define DOUBLE ((Format){52, 1023, 63})
#define TOP_BIT (1ull << 63)
#define INVALID ((Number){.kind = NOT_A_NUMBER})

typedef struct {
  u64 high, low;
} Wide;

INLINE Number special(Kind kind, bool negative) { return (Number){.kind = kind, .negative = negative}; }

INLINE Number negated(Number x) {
  x.negative = !x.negative;
  return x;
}

INLINE Number scaled(Number x, int exponent) {
  x.exponent += exponent;
  return x;
}

// The number significand * 2^(exponent - 63), whatever the significand's top bit.
INLINE Number normalized(bool negative, int exponent, u64 significand) {
  if (significand == 0) return special(ZERO, negative);
  int shift = __builtin_clzll(significand);
  return (Number){significand << shift, exponent - shift, negative, FINITE};
}

INLINE Number from_integer(i64 value) { return normalized(value < 0, 63, value < 0 ? -(u64)value : value); }

// Shifts right by any count, and sets the lowest bit if a set bit was lost.
INLINE u64 shift_sticky(u64 value, u32 count) {
  if (count >= 64) return value != 0;
  return value >> count | ((value & ((1ull << count) - 1)) != 0);
}

INLINE Number unpack(Format format, u64 bits) {
  bool negative = bits >> format.sign_bit;
  int field = bits >> format.fraction_bits & (2 * format.bias + 1);
  u64 fraction = bits << (63 - format.fraction_bits) & ~TOP_BIT;
  if (field == 2 * format.bias + 1) return (Number){fraction, 0, negative, fraction ? NOT_A_NUMBER : INFINITE};
  if (field == 0) return normalized(negative, 1 - format.bias, fraction);
  return (Number){TOP_BIT | fraction, field - format.bias, negative, FINITE};
}

INLINE u64 pack(Format format, Number x) {
  int dropped = 63 - format.fraction_bits;
  u64 sign = (u64)x.negative << format.sign_bit;
  u64 infinity = sign | (u64)(2 * format.bias + 1) << format.fraction_bits;
  if (x.kind == ZERO) return sign;
  if (x.kind == NOT_A_NUMBER) return infinity | (x.significand | TOP_BIT >> 1) >> dropped;
  if (x.kind == INFINITE || x.exponent > format.bias) return infinity;
  // One less than the exponent field, since the leading bit of the significand is added to it.
  int field = x.exponent + format.bias - 1;
  if (field < 0) x.significand = shift_sticky(x.significand, -field), field = 0;
  u64 kept = x.significand >> dropped, rest = x.significand << (64 - dropped);
  // A carry out of the fraction gives the next exponent, or infinity.
  return sign + ((u64)field << format.fraction_bits) + kept + ((rest | (kept & 1)) > TOP_BIT);
}

INLINE Number from_float(float x) { return unpack(SINGLE, (union { float x; u32 bits; }){x}.bits); }
INLINE Number from_double(double x) { return unpack(DOUBLE, (union { double x; u64 bits; }){x}.bits); }

// The shared functions take a number in pieces, so that they arrive in registers.
float __tile_round_float(u64 significand, int exponent, bool negative, Kind kind);
double __tile_round_double(u64 significand, int exponent, bool negative, Kind kind);

INLINE float to_float(Number x) { return __tile_round_float(x.significand, x.exponent, x.negative, x.kind); }
INLINE double to_double(Number x) { return __tile_round_double(x.significand, x.exponent, x.negative, x.kind); }

// For numbers that are not NaN.
INLINE bool has_smaller_magnitude(Number a, Number b) {
  if (a.kind != FINITE || b.kind != FINITE) return a.kind < b.kind;
  return a.exponent != b.exponent ? a.exponent < b.exponent : a.significand < b.significand;
}

INLINE Wide multiply_wide(u64 a, u64 b) {
  u64 low = (u64)(u32)a * (u32)b;
  u64 first = (u64)high_word(a) * (u32)b + high_word(low);
  u64 second = (u64)(u32)a * high_word(b) + (u32)first;
  return (Wide){(u64)high_word(a) * high_word(b) + high_word(first) + high_word(second), join_words(second, low)};
}

INLINE Number add(Number a, Number b) {
  if (a.kind == NOT_A_NUMBER || b.kind == NOT_A_NUMBER) return a.kind == NOT_A_NUMBER ? a : b;
  if (has_smaller_magnitude(a, b)) {
    Number larger = b;
    b = a, a = larger;
  }
  if (a.kind == ZERO) return special(ZERO, a.negative && b.negative);
  if (b.kind == INFINITE && a.negative != b.negative) return INVALID;
  if (a.kind == INFINITE || b.kind == ZERO) return a;
  u64 aligned = shift_sticky(b.significand, a.exponent - b.exponent);
  if (a.negative != b.negative)
    return normalized(a.negative && a.significand != aligned, a.exponent, a.significand - aligned);
  a.significand += aligned;
  if (a.significand < aligned) a.significand = TOP_BIT | shift_sticky(a.significand, 1), a.exponent++;
  return a;
}

INLINE Number multiply(Number a, Number b) {
  bool negative = a.negative != b.negative;
  if (a.kind == NOT_A_NUMBER || b.kind == NOT_A_NUMBER) return a.kind == NOT_A_NUMBER ? a : b;
  if (a.kind == INFINITE || b.kind == INFINITE)
    return a.kind == ZERO || b.kind == ZERO ? INVALID : special(INFINITE, negative);
  if (a.kind == ZERO || b.kind == ZERO) return special(ZERO, negative);
  Wide product = multiply_wide(a.significand, b.significand);
  int exponent = a.exponent + b.exponent + 1;
  if (product.high < TOP_BIT) product = (Wide){product.high << 1 | product.low >> 63, product.low << 1}, exponent--;
  return (Number){product.high | (product.low != 0), exponent, negative, FINITE};
}

// Finds the first `bits` bits of the quotient. Rounding needs three more than a format's fraction.
INLINE Number divide(Number a, Number b, int bits) {
  bool negative = a.negative != b.negative;
  if (a.kind == NOT_A_NUMBER || b.kind == NOT_A_NUMBER) return a.kind == NOT_A_NUMBER ? a : b;
  if (a.kind == b.kind && a.kind != FINITE) return INVALID;
  if (a.kind == INFINITE || b.kind == ZERO) return special(INFINITE, negative);
  if (a.kind == ZERO || b.kind == INFINITE) return special(ZERO, negative);
  // The remainder has 65 bits, of which `carry` is the highest.
  bool carry = a.significand < b.significand;
  int exponent = a.exponent - b.exponent - carry;
  u64 remainder = a.significand << carry, quotient = 0;
  for (int step = 0; step < bits; step++) {
    bool fits = carry || remainder >= b.significand;
    remainder -= fits ? b.significand : 0;
    quotient = quotient << 1 | fits;
    carry = remainder >> 63, remainder <<= 1;
  }
  return (Number){quotient << (64 - bits) | (carry || remainder != 0), exponent, negative, FINITE};
}

// Rounds towards zero. A number outside the range gives the nearest end, and NaN gives zero.
INLINE u64 to_integer(Number x, u64 largest, u64 most_negative_magnitude) {
  if (x.kind == ZERO || x.kind == NOT_A_NUMBER || (x.kind == FINITE && x.exponent < 0)) return 0;
  u64 magnitude = x.kind == INFINITE || x.exponent > 63 ? -1 : x.significand >> (63 - x.exponent);
  if (x.negative) return -(magnitude < most_negative_magnitude ? magnitude : most_negative_magnitude);
  return magnitude < largest ? magnitude : largest;
}
