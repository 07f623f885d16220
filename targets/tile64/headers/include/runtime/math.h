/* The part of <math.h> that the built-in run-time library has.  */

#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#define HUGE_VAL __builtin_huge_val()
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#define M_E 2.7182818284590452354
#define M_PI 3.14159265358979323846
#define isfinite(x) __builtin_isfinite(x)
#define isinf(x) __builtin_isinf(x)
#define isnan(x) __builtin_isnan(x)
#define signbit(x) __builtin_signbit(x)

#define __TILE_MATH(type, f)                                                                        \
  type exp##f(type), exp2##f(type), expm1##f(type), log##f(type), log2##f(type), log10##f(type);    \
  type sin##f(type), cos##f(type), tan##f(type), asin##f(type), acos##f(type), atan##f(type);       \
  type sinh##f(type), cosh##f(type), tanh##f(type), pow##f(type, type), atan2##f(type, type);       \
  type floor##f(type), ceil##f(type), trunc##f(type), round##f(type), rint##f(type);                \
  type nearbyint##f(type), sqrt##f(type), fabs##f(type), fmod##f(type, type);                       \
  type copysign##f(type, type), fmin##f(type, type), fmax##f(type, type), fma##f(type, type, type); \
  type ldexp##f(type, int), scalbn##f(type, int), frexp##f(type, int *), modf##f(type, type *);     \
  long lround##f(type), lrint##f(type);                                                             \
  long long llround##f(type), llrint##f(type);

__TILE_MATH(double, )
__TILE_MATH(float, f)

#ifdef __cplusplus
}
#endif
