/* <stdint.h> for a program without a C library's. clang's own makes the fast types too narrow.  */

#ifndef __TILE_STDINT_H
#define __TILE_STDINT_H
#pragma clang system_header

#define int_fast16_t __tile_narrow_int_fast16_t
#define uint_fast16_t __tile_narrow_uint_fast16_t
#include_next <stdint.h>
#undef int_fast16_t
#undef uint_fast16_t

typedef __INT_FAST16_TYPE__ int_fast16_t;
typedef __UINT_FAST16_TYPE__ uint_fast16_t;

#undef INT_FAST16_MIN
#undef INT_FAST16_MAX
#undef UINT_FAST16_MAX
#define INT_FAST16_MIN (-__INT_FAST16_MAX__ - 1)
#define INT_FAST16_MAX __INT_FAST16_MAX__
#define UINT_FAST16_MAX __UINT_FAST16_MAX__

#ifdef INT_FAST16_WIDTH
#undef INT_FAST16_WIDTH
#undef UINT_FAST16_WIDTH
#define INT_FAST16_WIDTH __INT_FAST16_WIDTH__
#define UINT_FAST16_WIDTH __INT_FAST16_WIDTH__
#endif

#endif
