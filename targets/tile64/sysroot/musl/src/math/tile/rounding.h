/* Rounds by the bits. musl adds and subtracts 2^52, which in software takes ten times as long.  */

#include "libm.h"

enum direction { DOWN, UP, TIES_AWAY, TIES_TO_EVEN };
enum { FRACTION_BITS = DBL_MANT_DIG - 1 };

static inline double round_to_integer(double value, enum direction direction) {
  uint64_t bits = asuint64(value), magnitude = asuint64(__builtin_fabs(value)), sign = bits - magnitude;
  int exponent = (int)(magnitude >> FRACTION_BITS) - (DBL_MAX_EXP - 1);
  int is_outwards = direction == (sign ? DOWN : UP);
  if (exponent >= FRACTION_BITS) return value;
  if (exponent < 0) {
    int grows = direction == TIES_AWAY      ? magnitude >= asuint64(0.5)
                : direction == TIES_TO_EVEN ? magnitude > asuint64(0.5)
                                            : is_outwards && magnitude;
    return asdouble(sign | (grows ? asuint64(1.0) : 0));
  }
  /* Between 1 and 2, the unit's bit is the lowest of the exponent, which is odd too.  */
  uint64_t unit = 1ULL << (FRACTION_BITS - exponent);
  uint64_t nudge = direction == TIES_AWAY      ? unit / 2
                   : direction == TIES_TO_EVEN ? unit / 2 - !(bits & unit)
                   : is_outwards               ? unit - 1
                                               : 0;
  return asdouble((bits + nudge) & -unit);
}
