// Complex multiplication and division. As Annex G of the C standard asks, a number with one infinite
// part is infinite even if its other part is NaN.
#include "runtime.h"

double frexp(double x, int *power);
double ldexp(double x, int power);

typedef struct {
  double real, imaginary;
} Pair;

INLINE bool is_infinite(Pair z) { return __builtin_isinf(z.real) || __builtin_isinf(z.imaginary); }
INLINE bool is_finite(Pair z) { return __builtin_isfinite(z.real) && __builtin_isfinite(z.imaginary); }
INLINE bool is_lost(Pair z) { return __builtin_isnan(z.real) && __builtin_isnan(z.imaginary); }
INLINE Pair conjugate(Pair z) { return (Pair){z.real, -z.imaginary}; }
INLINE Pair stretched(Pair z, double factor) { return (Pair){z.real * factor, z.imaginary * factor}; }
INLINE Pair shifted(Pair z, int power) { return (Pair){ldexp(z.real, power), ldexp(z.imaginary, power)}; }

static __attribute__((noinline)) Pair product(Pair a, Pair b) {
  return (Pair){a.real * b.real - a.imaginary * b.imaginary, a.real * b.imaginary + a.imaginary * b.real};
}

INLINE double direction_of_part(double part, bool of_infinity) {
  return of_infinity || __builtin_isnan(part) ? __builtin_copysign(__builtin_isinf(part) ? 1 : 0, part) : part;
}

// A finite number that points the way that `z` does.
static __attribute__((noinline)) Pair direction(Pair z) {
  return (Pair){direction_of_part(z.real, is_infinite(z)), direction_of_part(z.imaginary, is_infinite(z))};
}

static __attribute__((noinline)) Pair multiply(Pair a, Pair b) {
  Pair result = product(a, b);
  if (!is_lost(result)) return result;
  Pair again = product(direction(a), direction(b));
  return is_infinite(a) || is_infinite(b) || is_infinite(again) ? stretched(again, __builtin_inf()) : result;
}

static __attribute__((noinline)) Pair divide(Pair a, Pair b) {
  // Scaling the divisor to about 1 keeps its square in range.
  int power;
  frexp(__builtin_fabs(b.real) > __builtin_fabs(b.imaginary) ? b.real : b.imaginary, &power);
  b = shifted(b, -power);
  double square = b.real * b.real + b.imaginary * b.imaginary;
  Pair result = product(a, conjugate(b));
  result = shifted((Pair){result.real / square, result.imaginary / square}, -power);
  if (!is_lost(result)) return result;
  if (square == 0) return stretched(a, __builtin_copysign(__builtin_inf(), b.real));
  Pair again = product(direction(a), conjugate(direction(b)));
  if (is_infinite(a) && is_finite(b)) return stretched(again, __builtin_inf());
  return is_finite(a) && is_infinite(b) ? stretched(again, 0) : result;
}

#define DEFINE_COMPLEX(name, type, operation)                             \
  _Complex type name(type a, type b, type c, type d) {                    \
    Pair result = operation((Pair){a, b}, (Pair){c, d});                  \
    return __builtin_complex((type)result.real, (type)result.imaginary);  \
  }

DEFINE_COMPLEX(__mulsc3, float, multiply)
DEFINE_COMPLEX(__muldc3, double, multiply)
DEFINE_COMPLEX(__divsc3, float, divide)
DEFINE_COMPLEX(__divdc3, double, divide)
