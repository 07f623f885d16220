// The source of the files in the folders beside it, which `store` writes. It returns 0 if all is well.
#include <stdarg.h>

struct Triple { int a, b, c; };
static const unsigned char bytes[8] = {1, 2, 3, 4, 5, 6, 7, 8};
volatile int eight = 8;

__attribute__((weak)) long long total(struct Triple first, ...) {
  va_list list;
  va_start(list, first);
  return first.c + va_arg(list, long long) + (int)va_arg(list, double);
}

int main(void) {
  int count = eight, sum = 0;
#pragma clang loop unroll(disable)
  for (int i = 0; i < count; i++) sum += bytes[i] / 3;
  return total((struct Triple){0, 0, sum}, 1LL << 32, count * 0.5) != (1LL << 32) + 13;
}
