/* Most numbers are a short integer times or over a small power of ten. A double holds both exactly, so one operation
   rounds them rightly. All other text is left to musl.  */

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>

static double read_any(const char *restrict, char **restrict);
#define strtod read_any
#include "../strtod.c"
#undef strtod

enum { MOST_DIGITS = 15, MOST_EXPONENT_DIGITS = 3, LARGEST_EXACT_POWER = 22 };

static const double powers_of_ten[LARGEST_EXACT_POWER + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
};

/* Returns whether it was a minus.  */
static inline int skip_sign(const char **at) {
  int is_negative = **at == '-';
  *at += is_negative || **at == '+';
  return is_negative;
}

/* Appends digits to `number`, and returns how many there were.  */
static inline int read_digits(const char **at, uint64_t *number) {
  const char *start = *at;
  while (isdigit(**at)) *number = *number * 10 + (unsigned)(*(*at)++ - '0');
  return *at - start;
}

double strtod(const char *restrict text, char **restrict end) {
  const char *at = text;
  while (isspace(*at)) at++;
  int is_negative = skip_sign(&at), decimals = 0, power = 0;
  uint64_t number = 0, exponent = 0;
  int digits = read_digits(&at, &number);
  if (*at == '.') at++, digits += decimals = read_digits(&at, &number);
  if (!digits || digits > MOST_DIGITS || (*at | 32) == 'x') return read_any(text, end);
  if ((*at | 32) == 'e') {
    at++;
    int is_small = skip_sign(&at), length = read_digits(&at, &exponent);
    if (!length || length > MOST_EXPONENT_DIGITS) return read_any(text, end);
    power = is_small ? -(int)exponent : (int)exponent;
  }
  power -= decimals;
  if (__builtin_abs(power) > LARGEST_EXACT_POWER) return read_any(text, end);

  if (end) *end = (char *)at;
  double value = number;
  if (power) value = power < 0 ? value / powers_of_ten[-power] : value * powers_of_ten[power];
  return is_negative ? -value : value;
}
