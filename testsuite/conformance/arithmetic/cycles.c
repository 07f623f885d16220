// Prints the cycles of a thousand calls of each helper, each from its first bundle to its return.
#include <stdio.h>

#include "operands.h"

enum { COUNT = 1000 };

typedef void Helper(void);
Helper __udivsi3, __umodsi3, __divsi3, __modsi3, __udivdi3, __umoddi3, __divdi3, __moddi3;
Helper __adddf3, __subdf3, __muldf3, __divdf3, __ltdf2, __addsf3, __mulsf3, __divsf3;

static uint32_t rows[COUNT][4];

static void nothing(void) {}

static uint32_t now(void) {
  uint32_t cycles;
  __asm__ volatile("mfspr %0, 0x4e07" : "=r"(cycles) : : "memory");
  return cycles;
}

__attribute__((noinline)) static uint32_t cycles_of(Helper *volatile helper) {
  uint32_t start = now();
  for (int index = 0; index < COUNT; index++) {
    uint32_t *row = rows[index];
    ((void (*)(uint32_t, uint32_t, uint32_t, uint32_t))helper)(row[0], row[1], row[2], row[3]);
  }
  return now() - start;
}

// Each length of the dividend is as likely, and so is each length of the divisor up to that.
static void integers(uint32_t *row, int bits, int is_signed) {
  uint32_t length = 1 + word() % (bits - is_signed), other = 1 + word() % length;
  uint64_t a = (pair() | 1ull << 63) >> (64 - length), b = (pair() | 1ull << 63) >> (64 - other);
  if (is_signed && word() % 4 == 0) a = -a;
  row[0] = a, row[1] = bits == 32 ? b : a >> 32, row[2] = b, row[3] = b >> 32;
}

// Either sign, and magnitudes from 2^-8 to 2^8.
static void reals(uint32_t *row, int bits, int unused) {
  for (int index = 0; index < 4; index++) row[index] = word();
  if (bits == 64)
    for (int index = 1; index < 4; index += 2) row[index] = (row[index] & 0x800fffff) | (1015 + word() % 16) << 20;
  else
    for (int index = 0; index < 2; index++) row[index] = (row[index] & 0x807fffff) | (119 + word() % 16) << 23;
}

static void measure(const char *name, Helper *helper, void fill(uint32_t *, int, int), int bits, int is_signed) {
  for (int index = 0; index < COUNT; index++) fill(rows[index], bits, is_signed);
  printf("%s %u\n", name, (unsigned)(cycles_of(helper) - cycles_of(nothing) + COUNT));
}

#define MEASURE(helper, ...) measure(#helper, helper, __VA_ARGS__)

int main(void) {
  MEASURE(__udivsi3, integers, 32, 0), MEASURE(__umodsi3, integers, 32, 0);
  MEASURE(__divsi3, integers, 32, 1), MEASURE(__modsi3, integers, 32, 1);
  MEASURE(__udivdi3, integers, 64, 0), MEASURE(__umoddi3, integers, 64, 0);
  MEASURE(__divdi3, integers, 64, 1), MEASURE(__moddi3, integers, 64, 1);
  MEASURE(__adddf3, reals, 64, 0), MEASURE(__subdf3, reals, 64, 0), MEASURE(__muldf3, reals, 64, 0);
  MEASURE(__divdf3, reals, 64, 0), MEASURE(__ltdf2, reals, 64, 0);
  MEASURE(__addsf3, reals, 32, 0), MEASURE(__mulsf3, reals, 32, 0), MEASURE(__divsf3, reals, 32, 0);
  return 0;
}
