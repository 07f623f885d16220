/* musl reads every number through a FILE. Those of `strtol` and `strtoul` that are far from overflowing need none.  */

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

#define strtol __strtol_through_file
#define strtoul __strtoul_through_file
#include "../strtol.c"
#undef strtol
#undef strtoul

enum { LARGEST_BASE = 36 };

static inline unsigned digit_value(unsigned char letter) {
  return isdigit(letter) ? letter - '0' : isalpha(letter) ? (letter | 32) - 'a' + 10 : LARGEST_BASE;
}

/* Returns whether it could read the text.  */
static inline int read_short(const char *at, char **end, unsigned base, long *result) {
  while (isspace(*at)) at++;
  int is_negative = *at == '-';
  at += is_negative || *at == '+';
  if (base == 0) base = *at != '0' ? 10 : (at[1] | 32) == 'x' ? 16 : 8;
  if (base == 16 && *at == '0' && (at[1] | 32) == 'x') at += 2;
  long number = digit_value(*at);
  if (base < 2 || base > LARGEST_BASE || number >= base) return 0;
  for (unsigned digit; (digit = digit_value(*++at)) < base; number = number * base + digit)
    if (number >= LONG_MAX / LARGEST_BASE) return 0;
  if (end) *end = (char *)at;
  *result = is_negative ? -number : number;
  return 1;
}

long strtol(const char *restrict text, char **restrict end, int base) {
  long number;
  return read_short(text, end, base, &number) ? number : __strtol_through_file(text, end, base);
}

unsigned long strtoul(const char *restrict text, char **restrict end, int base) {
  long number;
  return read_short(text, end, base, &number) ? number : __strtoul_through_file(text, end, base);
}
