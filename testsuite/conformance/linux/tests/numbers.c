// The port's short ways to round and to read numbers agree with the long ways.
#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int are_same(double a, double b) { return !memcmp(&a, &b, sizeof a) || (isnan(a) && isnan(b)); }

static void rounds(volatile double value) {
  double whole, fraction = fabs(modf(value, &whole)), outwards = whole + copysign(1, value);
  int is_odd = fmod(whole, 2) != 0;
  assert(are_same(floor(value), fraction > 0 && value < 0 ? outwards : whole));
  assert(are_same(ceil(value), fraction > 0 && value > 0 ? outwards : whole));
  assert(are_same(round(value), fraction >= 0.5 ? outwards : whole));
  assert(are_same(rint(value), fraction > 0.5 || (fraction == 0.5 && is_odd) ? outwards : whole));
}

static void rounds_near(double value) {
  for (int sign = -1; sign <= 1; sign += 2) {
    rounds(sign * value);
    rounds(sign * nextafter(value, 0));
    rounds(sign * nextafter(value, INFINITY));
  }
}

// A long double is a double, but strtold is all musl's.
static void reads(const char *text) {
  char *end, *right_end;
  errno = 0;
  double value = strtod(text, &end);
  int error = errno;
  errno = 0;
  assert(are_same(value, strtold(text, &right_end)) && end == right_end && error == errno);
}

// So is strtoll.
static void reads_integer(const char *text, int base) {
  char *end = 0, *right_end = 0;
  errno = 0;
  long long right = strtoll(text, &right_end, base);
  int right_error = errno, fits = right == (long)right;
  errno = 0;
  assert(strtol(text, &end, base) == (fits ? right : right < 0 ? LONG_MIN : LONG_MAX));
  assert(end == right_end && errno == (fits ? right_error : ERANGE));
  if (fits) assert(strtoul(text, &end, base) == (unsigned long)right && end == right_end);
}

static void reads_integers(void) {
  static const char letters[] = "000011789afgzZxX+- \t/:@[`{\xb1";
  static const int bases[] = {-1, 0, 0, 1, 2, 8, 10, 16, 16, 33, 34, 36, 37};
  static const char *const texts[] = {
      "0x", "0xg", "-0X1f", "0x0x1", "017", "08", " +7", "2147483647", "2147483648", "-2147483648", "-2147483649", "zik0zk",
  };
  for (size_t base = 0; base < sizeof bases / sizeof *bases; base++) {
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++) reads_integer(texts[index], bases[base]);
    for (int round = 0; round < 500; round++) {
      char text[12] = {0};
      for (int index = rand() % 11; index >= 0; index--) text[index] = letters[rand() % (round % 2 ? 9 : sizeof letters)];
      reads_integer(text, bases[base]);
    }
  }
}

int main(void) {
  reads_integers();
  rounds(NAN), rounds_near(INFINITY), rounds_near(0x1p-1074);
  for (int power = -3; power < 56; power++)
    for (int quarters = 0; quarters < 12; quarters++) rounds_near(ldexp(1, power) + quarters / 4.0);
  for (int quarters = 0; quarters < 4; quarters++) rounds_near(quarters / 4.0);

  static const char *const texts[] = {
      "",     ".",    "-",     "-0",   "-0.0e5", "+.5",   "5.",    " \t\n7x", "1e",    "1e+",  "1E-2,",     "0x10",
      "0X.8", "inf",  "-nan",  "1e22", "1e23",   "1e-22", "1e-23", "1e999",   "1e0002", ".e1", "1.5.5",     "- 1",
      "999999999999999e22",    "9007199254740993", "18446744073709551617", "1e18446744073709551617",
  };
  for (size_t index = 0; index < sizeof texts / sizeof *texts; index++) reads(texts[index]);
  for (int round = 0; round < 3000; round++) {
    char text[64];
    int length = sprintf(text, "%d.%0*d", rand() >> rand() % 31, rand() % 8, rand() >> rand() % 31);
    if (round % 2) sprintf(text + length, "e%d", rand() % 61 - 30);
    reads(text);
  }
  puts("done");
}
