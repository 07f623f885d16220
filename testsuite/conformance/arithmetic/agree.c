// Prints a digest of the results of each helper on CASES operands. The host must print the same.
#include <stdio.h>

#include "operands.h"

// Any exponent, or one within 64 or 2 of `near`, so that sums overlap and cancel.
static inline uint32_t exponent(uint32_t near) {
  uint32_t choice = word();
  return choice & 1 ? near + (choice >> 8 & 127) - 64 : choice & 2 ? near + (choice >> 8 & 3) - 2 : choice >> 8;
}

static inline double any_double(Double near) {
  uint64_t head = (exponent(near.bits >> 52) & 0x7ff) << 20 | (word() & 1u << 31);
  uint32_t choice = word() & 63;
  uint64_t fraction = choice < 8 ? near.bits ^ pattern() >> 40 : pattern();
  return (Double){choice == 63 ? head >> 31 << 63 : head << 32 | fraction << 12 >> 12}.value;
}

static inline float any_float(Single near) {
  uint32_t head = (exponent(near.bits >> 23) & 0xff) << 23;
  head |= word() & 1u << 31;
  uint32_t choice = word() & 63, fraction = pattern() >> (choice & 32);
  return (Single){choice == 63 ? head & 1u << 31 : head | (fraction & 0x7fffff)}.value;
}

static inline uint64_t of_double(double x) { return x != x ? 1 : (Double){.value = x}.bits; }
static inline uint64_t of_float(float x) { return x != x ? 1 : (Single){.value = x}.bits; }

#define DOUBLES double a = any_double((Double){.value = 1}), b = any_double((Double){.value = a})
#define FLOATS float a = any_float((Single){.value = 1}), b = any_float((Single){.value = a})
#define INTEGERS(type) \
  type a = pattern() >> (sizeof(type) == 4) * 16, b = pattern() >> (sizeof(type) == 4) * 16; \
  b >>= word() & (8 * sizeof(type) - 1);                                                     \
  if (b == 0 || b == (type)-1) b = 3
// Without this, the compiler would get the remainder from the quotient.
#define OPAQUE(x) (*(volatile __typeof__(x) *)&(x))
#define ORDER (a < b) | (a <= b) << 1 | (a == b) << 2 | (a >= b) << 3 | (a > b) << 4 | __builtin_isunordered(a, b) << 5
#define TO_WORDS (a > -2147483000.0f && a < 2147483000.0f ? (int32_t)a : 0) + 3ull * (b > -1 && b < 4294967000.0f ? (uint32_t)b : 0)

#define CHECK(name, operands, result)                               \
  {                                                                 \
    uint64_t digest = 0;                                            \
    for (int index = 0; index < CASES; index++) {                   \
      operands;                                                     \
      digest = (digest << 5 | digest >> 59) + (uint64_t)(result);   \
    }                                                               \
    printf("%s %016llx\n", name, (unsigned long long)digest);       \
  }
#define DIVISION(type) CHECK(#type " / %", INTEGERS(type), (uint64_t)(a / b) + 3 * (uint64_t)(OPAQUE(a) % b))

int main(void) {
  DIVISION(uint32_t)
  DIVISION(int32_t)
  DIVISION(uint64_t)
  DIVISION(int64_t)
  CHECK("double +", DOUBLES, of_double(index & 1 ? a + b : a - b))
  CHECK("double *", DOUBLES, of_double(a * b))
  CHECK("double /", DOUBLES, of_double(a / b))
  CHECK("double < and conversions", DOUBLES, (ORDER) + 64 * of_float(a) + TO_WORDS)
  CHECK("float +", FLOATS, of_float(index & 1 ? a + b : a - b))
  CHECK("float *", FLOATS, of_float(a * b))
  CHECK("float /", FLOATS, of_float(a / b))
  CHECK("float < and conversions", FLOATS, (ORDER) + 65 * of_double(a) + TO_WORDS)
  CHECK("from words", uint32_t a = pattern(),
        of_double(a) + 3 * of_double((int32_t)a) + 5 * of_float(a) + 7 * of_float((int32_t)a))
  return 0;
}
