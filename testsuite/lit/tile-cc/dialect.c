// REQUIRES: clang-19
// GCC's register names, constraints, alignments and builtins for Tile mean what they mean to GCC.
// RUN: tile-cc -O2 -Wall -Werror -S %s -o - | FileCheck %s
// RUN: tile-cc -O0 %s -o %t && tile-sim %t
// RUN: tile-cc -Werror -fsyntax-only %s
// A preprocessed file, as distcc sends it, gets the same.
// RUN: tile-cc -E %s -o %t.i && tile-cc -O2 %t.i -o %t && tile-sim %t

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#if !__linux__ || !__unix__ || !linux || !__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 || defined __sparc__
#error the macros are not those of GCC
#endif

typedef int Wide __attribute__((vector_size(4 * sizeof(int))));
typedef int Loose __attribute__((vector_size(16), aligned(4)));
struct Field { char c; int v __attribute__((vector_size(16))); };
struct Typed { char c; Wide v; };
struct __attribute__((packed)) Packed { char c; int v __attribute__((vector_size(16))); };
struct Biggest { char c; } __attribute__((aligned));
struct Stated { char c; } __attribute__((__aligned__(32)));
_Static_assert(sizeof(struct Field) == 24 && sizeof(struct Typed) == 24 && sizeof(struct Packed) == 17, "vectors");
_Static_assert(_Alignof(Loose) == 4 && sizeof(struct Biggest) == 8 && sizeof(struct Stated) == 32, "aligned");
_Static_assert(sizeof(int_fast16_t) == 4 && UINT_FAST16_MAX == 0xffffffff && __WINT_MAX__ == 0xffffffff, "types");

#define NAME(register) #register
register char *thread __asm__(NAME(tp));
int sparc = 3;

// CHECK-LABEL: self:
// CHECK: move r0, tp
char *self(void) { return thread; }

// CHECK-LABEL: high:
// CHECK: sw {{.*}}, r40
// CHECK: movei r40, 0
void high(void) { __asm__ volatile("movei r40, 0" ::: "r40", "lr"); }

// CHECK-LABEL: pinned:
// CHECK: addi r45, r45, 1
int pinned(int x) {
  register int held __asm__("r45") = x;
  __asm__("addi %0, %0, 1" : "+r"(held));
  return held;
}

// CHECK-LABEL: constrained:
// CHECK: sub r7, r10, r3
int constrained(int a, int b) {
  int result;
  __asm__("sub %0, %1, %2" : "=R07"(result) : "R10"(a), "R" "03"(b));
  return result;
}

static int format(char *to, const char *how, ...) {
  va_list rest;
  va_start(rest, how);
  int length = __builtin_vsnprintf(to, 9, how, rest);
  va_end(rest);
  return length;
}

int main(void) {
  char text[9];
  return pinned(4) != 5 || constrained(9, sparc) != 6 || format(text, "%d%lld", 12, 345ll) != 5 || text[4] != '5';
}
