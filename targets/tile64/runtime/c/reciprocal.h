// A short reciprocal, from which division gets 13 bits of a quotient with one multiplication.
#pragma once
#include "runtime.h"

__attribute__((visibility("hidden"))) extern const u32 __tile_tangents[128];

// For `divisor` with its top bit set, the high half of the result is below 2^47 / (divisor + 1), by less
// than one part in 10,000.
INLINE u32 reciprocal(u32 divisor) {
  u32 tangent = (__tile_tangents - 128)[divisor >> 24];
  return tangent + (u16)tangent * (~divisor << 8 >> 16);
}
