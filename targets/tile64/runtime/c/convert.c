// Reading integers from text, and sorting.
#include "runtime.h"

INLINE u32 digit_value(char character) {
  u32 digit = character - '0', letter = (character | 32) - 'a';
  return digit < 10 ? digit : letter < 26 ? letter + 10 : -1;
}

// A magnitude above `largest` gives that; for a signed type, one more if it is negative.
static __attribute__((noinline)) u64 parse(const char *text, char **end, u32 base, u64 largest, bool is_signed) {
  const char *at = text;
  while (*at == ' ' || (*at >= '\t' && *at <= '\r')) at++;
  bool negative = *at == '-', overflows = false;
  at += negative || *at == '+';
  if ((base == 0 || base == 16) && at[0] == '0' && (at[1] | 32) == 'x' && digit_value(at[2]) < 16) at += 2, base = 16;
  if (base == 0) base = *at == '0' ? 8 : 10;
  u64 value = 0;
  for (; digit_value(*at) < base; text = ++at) {
    overflows |= __builtin_mul_overflow(value, (u64)base, &value);
    overflows |= __builtin_add_overflow(value, (u64)digit_value(*at), &value);
  }
  if (end) *end = (char *)text;
  largest += is_signed && negative;
  return overflows || value > largest ? largest : negative ? -value : value;
}

long strtol(const char *text, char **end, int base) { return parse(text, end, base, __LONG_MAX__, true); }
u32 strtoul(const char *text, char **end, int base) { return parse(text, end, base, __UINT32_MAX__, false); }
i64 strtoll(const char *text, char **end, int base) { return parse(text, end, base, __INT64_MAX__, true); }
u64 strtoull(const char *text, char **end, int base) { return parse(text, end, base, __UINT64_MAX__, false); }
int atoi(const char *text) { return strtol(text, NULL, 10); }
long atol(const char *text) { return strtol(text, NULL, 10); }

static void swap(char *a, char *b, size_t size) {
  for (char held; size--;) held = *a, *a++ = *b, *b++ = held;
}

// Heapsort, which needs no memory and has no bad case.
void qsort(void *items, size_t count, size_t size, int compare(const void *, const void *)) {
  char *base = items;
  for (size_t unbuilt = count / 2; count > 1;) {
    if (unbuilt > 0) unbuilt--;
    else swap(base, base + --count * size, size);
    for (size_t parent = unbuilt, child; (child = 2 * parent + 1) < count; parent = child) {
      child += child + 1 < count && compare(base + child * size, base + (child + 1) * size) < 0;
      if (compare(base + parent * size, base + child * size) >= 0) break;
      swap(base + parent * size, base + child * size, size);
    }
  }
}

int abs(int value) { return value < 0 ? -(u32)value : value; }
long labs(long value) { return abs(value); }
i64 llabs(i64 value) { return value < 0 ? -(u64)value : value; }
