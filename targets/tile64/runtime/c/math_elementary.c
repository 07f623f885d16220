// Exponentials, logarithms and trigonometry.
//
// Each is a range reduction and a Taylor series, worked out with 64-bit significands and rounded once.
#include "number.h"

#define SHARED static __attribute__((noinline))
#define CONSTANT(significand, exponent) ((Number){significand, exponent, false, FINITE})
#define ONE CONSTANT(TOP_BIT, 0)
#define HALF_PI CONSTANT(0xc90fdaa22168c235, 0)
#define SQRT_2 CONSTANT(0xb504f333f9de6484, 0)
#define LN_2 CONSTANT(0xb17217f7d1cf79ac, -1)
#define LN_10 CONSTANT(0x935d8dddaaa8ac17, 1)
#define LOG2_E CONSTANT(0xb8aa3b295c17f0bc, 0)
#define LOG10_E CONSTANT(0xde5bd8a937287195, -2)
// ln 2 in two parts, the first so short that its product with an exponent is exact.
#define LN_2_HIGH CONSTANT(0xb17217f7d1cf0000, -1)
#define LN_2_LOW CONSTANT(0xf35793c7673007e6, -50)

// The bits of 2/pi after the point, as many as the largest double needs.
static const u32 TWO_OVER_PI[] = {
    0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab, 0xdebbc561,
    0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484,
    0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f,
    0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b,
    0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab};

#define FOUR_FROM(n) -1ull / (n), -1ull / (n + 1), -1ull / (n + 2), -1ull / (n + 3)
#define SIXTEEN_FROM(n) FOUR_FROM(n), FOUR_FROM(n + 4), FOUR_FROM(n + 8), FOUR_FROM(n + 12)
// 2^64 / n, from n = 2.
static const u64 RECIPROCALS[] = {SIXTEEN_FROM(2), SIXTEEN_FROM(18), SIXTEEN_FROM(34)};

SHARED Number load(double x) { return from_double(x); }
SHARED Number whole(int x) { return from_integer(x); }
SHARED Number plus(Number a, Number b) { return add(a, b); }
SHARED Number times(Number a, Number b) { return multiply(a, b); }
SHARED Number over(Number a, Number b) { return divide(a, b, 64); }
SHARED Number reciprocal(int n) { return n == 1 ? ONE : normalized(false, -1, RECIPROCALS[n - 2]); }
INLINE Number minus(Number a, Number b) { return plus(a, negated(b)); }

INLINE Number with_sign(Number x, bool negative) {
  x.negative = negative;
  return x;
}

// The sum of x^k * first! / (first + k * step)!, as far as the factorial of 21.
SHARED Number factorial_series(Number x, int first, int step) {
  Number sum = ONE;
  for (int n = first + 20; n > first; n--) {
    sum = times(sum, reciprocal(n));
    if ((n - first - 1) % step == 0) sum = plus(ONE, times(sum, x));
  }
  return sum;
}

// The sum of x^k / (2k + 1).
SHARED Number odd_series(Number x, int terms) {
  Number sum = special(ZERO, false);
  while (terms--) sum = plus(reciprocal(2 * terms + 1), times(sum, x));
  return sum;
}

SHARED Number exponential(Number x) {
  if (x.kind == NOT_A_NUMBER) return x;
  if (x.kind == INFINITE || (x.kind == FINITE && x.exponent > 12)) return special(x.negative ? ZERO : INFINITE, false);
  int power = to_integer(times(x, LOG2_E), __INT32_MAX__, __INT32_MAX__);
  Number rest = minus(minus(x, times(whole(power), LN_2_HIGH)), times(whole(power), LN_2_LOW));
  return scaled(factorial_series(rest, 0, 1), power);
}

// e^x - 1, without losing a small x.
SHARED Number exponential_less_one(Number x) {
  return has_smaller_magnitude(x, LN_2) ? times(x, factorial_series(x, 1, 1)) : minus(exponential(x), ONE);
}

SHARED Number logarithm(Number x) {
  if (x.kind == ZERO) return special(INFINITE, true);
  if (x.kind != NOT_A_NUMBER && x.negative) return INVALID;
  if (x.kind != FINITE) return x;
  int power = x.exponent + (x.significand > SQRT_2.significand);
  // ln m = 2 atanh((m - 1) / (m + 1))
  Number m = scaled(x, -power), s = over(minus(m, ONE), plus(m, ONE));
  Number of_m = scaled(times(s, odd_series(times(s, s), 13)), 1);
  return plus(times(whole(power), LN_2_HIGH), plus(of_m, times(whole(power), LN_2_LOW)));
}

SHARED Number power_of(Number base, Number power) {
  bool is_one = base.kind == FINITE && base.exponent == 0 && base.significand == TOP_BIT;
  if (power.kind == ZERO || (is_one && (!base.negative || power.kind == INFINITE))) return ONE;
  bool is_short = power.kind == FINITE && power.exponent < 64;
  bool is_whole = !is_short || (power.exponent >= 0 && power.significand << power.exponent << 1 == 0);
  bool is_odd = is_short && is_whole && power.significand << power.exponent != 0;
  if (base.kind == FINITE && base.negative && !is_whole) return INVALID;
  return with_sign(exponential(times(power, logarithm(with_sign(base, false)))), base.negative && is_odd);
}

// 32 bits of 2/pi, from bit number `first` after the point.
static u32 two_over_pi_at(int first) {
  int word = first >> 5;
  u64 pair = join_words(word < 0 ? 0 : TWO_OVER_PI[word], word < -1 ? 0 : TWO_OVER_PI[word + 1]);
  return pair >> (32 - (first & 31));
}

// Splits a positive x into quarter turns and a rest of at most an eighth of a turn.
SHARED Number reduce_angle(Number x, int *quarters) {
  if (x.exponent < -1) return x;
  // Earlier bits of 2/pi would only add whole turns. The product has two bits before its point.
  u64 product[3], carry = 0;
  for (int part = 2; part >= 0; part--) {
    int first = x.exponent - 65 + 64 * part;
    Wide term = multiply_wide(x.significand, join_words(two_over_pi_at(first), two_over_pi_at(first + 32)));
    product[part] = term.low + carry;
    carry = term.high + (product[part] < carry);
  }
  u64 high = product[0] << 2 | product[1] >> 62, low = product[1] << 2 | product[2] >> 62;
  bool rounds_up = high >= TOP_BIT;
  *quarters += (product[0] >> 62) + rounds_up;
  if (rounds_up) high = ~high, low = ~low;
  return times(plus(normalized(rounds_up, -1, high), normalized(rounds_up, -65, low)), HALF_PI);
}

// The sine of |x| plus some quarter turns.
SHARED Number turned_sine(Number x, int quarters) {
  if (x.kind >= INFINITE) return INVALID;
  Number rest = x.kind == ZERO ? special(ZERO, false) : reduce_angle(with_sign(x, false), &quarters);
  Number series = factorial_series(negated(times(rest, rest)), !(quarters & 1), 2);
  Number result = quarters & 1 ? series : times(rest, series);
  return quarters & 2 ? negated(result) : result;
}

INLINE Number cosine(Number x) { return turned_sine(x, 1); }
INLINE Number sine(Number x) { return turned_sine(x, x.negative ? 2 : 0); }

// The angle of the point (x, y).
SHARED Number angle(Number y, Number x) {
  if (x.kind == NOT_A_NUMBER || y.kind == NOT_A_NUMBER) return INVALID;
  bool is_steep = has_smaller_magnitude(x, y);
  Number slope = y.kind == ZERO                             ? y
                 : x.kind == INFINITE && y.kind == INFINITE ? ONE
                 : is_steep                                 ? over(x, y)
                                                            : over(y, x);
  slope.negative = false;
  bool is_turned = has_smaller_magnitude(minus(SQRT_2, ONE), slope);
  if (is_turned) slope = over(minus(slope, ONE), plus(slope, ONE));
  Number result = times(slope, odd_series(negated(times(slope, slope)), 24));
  if (is_turned) result = plus(result, scaled(HALF_PI, -1));
  if (is_steep) result = minus(HALF_PI, result);
  if (x.negative) result = minus(scaled(HALF_PI, 1), result);
  return with_sign(result, y.negative);
}

double sqrt(double x);

// The root of 1 - x^2: that of a double, and one step of Newton's method.
SHARED Number other_side(Number x) {
  Number square = times(minus(ONE, x), plus(ONE, x)), root = load(sqrt(to_double(square)));
  return root.kind == FINITE ? scaled(plus(root, over(square, root)), -1) : root;
}

SHARED Number hyperbolic_sine(Number x) {
  return scaled(minus(exponential_less_one(x), exponential_less_one(negated(x))), -1);
}

SHARED Number hyperbolic_tangent(Number x) {
  Number t = exponential_less_one(scaled(with_sign(x, true), 1));
  return with_sign(over(t, plus(t, whole(2))), x.negative);
}

#define DEFINE_UNARY(name, formula)                        \
  SHARED Number name##_of(double argument) {               \
    Number x = load(argument);                             \
    return formula;                                        \
  }                                                        \
  double name(double x) { return to_double(name##_of(x)); } \
  float name##f(float x) { return to_float(name##_of(x)); }

DEFINE_UNARY(exp, exponential(x))
DEFINE_UNARY(exp2, exponential(times(x, LN_2)))
DEFINE_UNARY(exp10, exponential(times(x, LN_10)))
DEFINE_UNARY(expm1, exponential_less_one(x))
DEFINE_UNARY(log, logarithm(x))
DEFINE_UNARY(log2, times(logarithm(x), LOG2_E))
DEFINE_UNARY(log10, times(logarithm(x), LOG10_E))
DEFINE_UNARY(sin, sine(x))
DEFINE_UNARY(cos, cosine(x))
DEFINE_UNARY(tan, over(sine(x), cosine(x)))
DEFINE_UNARY(asin, angle(x, other_side(x)))
DEFINE_UNARY(acos, angle(other_side(x), x))
DEFINE_UNARY(atan, angle(x, ONE))
DEFINE_UNARY(sinh, hyperbolic_sine(x))
DEFINE_UNARY(cosh, scaled(plus(exponential(x), exponential(negated(x))), -1))
DEFINE_UNARY(tanh, hyperbolic_tangent(x))

double pow(double base, double power) { return to_double(power_of(load(base), load(power))); }
float powf(float base, float power) { return to_float(power_of(load(base), load(power))); }
double atan2(double y, double x) { return to_double(angle(load(y), load(x))); }
float atan2f(float y, float x) { return to_float(angle(load(y), load(x))); }
