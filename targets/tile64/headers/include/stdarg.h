/* <stdarg.h> with the va_list of GCC for Tile.

   To use it with plain clang, put this folder first on the include path and pass "-include stdarg.h".  */

#ifndef __TILE_STDARG_H
#define __TILE_STDARG_H
#pragma clang system_header
#include "tile_va_list.h"

#define __GNUC_VA_LIST 1
typedef __tile_va_list __gnuc_va_list;
#define _VA_LIST
typedef __tile_va_list va_list;

#if defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L
#define va_start(ap, ...) __builtin_va_start(ap, 0)
#else
#define va_start(ap, last) __builtin_va_start(ap, last)
#endif
#define va_arg(ap, type) __builtin_va_arg(ap, type)
#define va_copy(to, from) __builtin_va_copy(to, from)
#define __va_copy(to, from) __builtin_va_copy(to, from)
#define va_end(ap) __builtin_va_end(ap)

#endif

#undef __need___va_list
