// What C on Linux needs beyond plain arithmetic runs right, in each kind of linking.
// REQUIRES: clang-19, riscv64-linux-gnu-gcc, qemu-riscv64
// RUN: clang-19 --target=riscv64-linux-gnu -O2 -fstack-protector-all -S -emit-llvm %s -o %t.ll
// RUN: tilec --verify-each %t.ll -o %t.s && riscv64-linux-gnu-gcc -static %t.s -lm -o %t && qemu-riscv64 %t
// RUN: clang-19 --target=riscv64-linux-gnu -O0 -fno-pic -S -emit-llvm %s -o %t.ll
// RUN: tilec --verify-each -O0 --relocation-model=static %t.ll -o %t.s
// RUN: riscv64-linux-gnu-gcc -no-pie %t.s -lm -o %t && qemu-riscv64 -L /usr/riscv64-linux-gnu %t
// RUN: clang-19 --target=riscv64-linux-gnu -O2 -fPIC -fomit-frame-pointer -S -emit-llvm %s -o %t.ll
// RUN: tilec --verify-each -O3 %t.ll -o %t.s && riscv64-linux-gnu-gcc -shared -Wl,-z,text %t.s -lm -o %t.so
// RUN: riscv64-linux-gnu-gcc %t.so -o %t && qemu-riscv64 -L /usr/riscv64-linux-gnu %t

#include <assert.h>
#include <complex.h>
#include <execinfo.h>
#include <math.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#define APART __attribute__((noinline))
#define UNKNOWN(value) ({ volatile __typeof__(value) hidden = (value); hidden; })

enum { THREADS = 4, STEPS = 3000 };
struct { _Atomic unsigned char byte, neighbour; _Atomic short half; _Atomic int word; _Atomic long wide; } shared;
_Atomic double sum;
int most = -5;
_Thread_local int own = 7;
static _Thread_local long hidden_own[600];
_Thread_local __attribute__((tls_model("initial-exec"))) int early = 3;

static void *count(void *unused) {
  for (int step = 0; step < STEPS; step++) {
    shared.byte++, shared.half -= 2, shared.word += 3, shared.wide ^= 1L << 40, sum += 0.5;
    __atomic_fetch_max(&most, step - 4, __ATOMIC_RELAXED);
    own++, early++, hidden_own[UNKNOWN(599)]++;
  }
  assert(own == 7 + STEPS && early == 3 + STEPS && hidden_own[599] == STEPS);
  return 0;
}

static void threads(void) {
  pthread_t all[THREADS];
  for (int i = 0; i < THREADS; i++) pthread_create(&all[i], 0, count, 0);
  for (int i = 0; i < THREADS; i++) pthread_join(all[i], 0);
  int total = THREADS * STEPS;
  assert(shared.byte == total % 256 && !shared.neighbour && shared.half == -2 * total);
  assert(shared.word == 3 * total && !shared.wide && sum == total / 2 && most == STEPS - 5 && own == 7);
  _Atomic unsigned high = 0x80000001;
  unsigned expected = UNKNOWN(0x80000001);
  assert(atomic_compare_exchange_strong(&high, &expected, 5) && high == 5);
  assert(!atomic_compare_exchange_strong(&high, &expected, 6) && expected == 5);
}

static void assembly(void) {
  long word = 40, result;
  double twice;
  float half;
  __asm__("addi %0, %1, %2" : "=r"(result) : "r"(word), "I"(2));
  assert(result == 42);
  __asm__("fadd.d %0, %1, %1" : "=f"(twice) : "f"(1.25));
  __asm__("fmul.s %0, %0, %2" : "=f"(half) : "0"(3.0f), "f"(0.5f) : "fs0", "s1");
  assert(twice == 2.5 && half == 1.5f);
  __asm__("amoadd.d %0, %z2, %1" : "=r"(result), "+A"(word) : "rJ"(0L));
  __asm__("sd %1, %0" : "=m"(word) : "r"(result + 1));
  __asm__("add%i2 %0, %1, %2" : "=r"(result) : "r"(word), "rK"(9));
  assert(result == 50);
  __asm__("fmv.d.x %0, %1" : "=f"(twice) : "r"(-2.0));
  assert(twice == -2.0);
  register long number __asm__("a7") = 172, process __asm__("a0");
  __asm__ volatile("ecall" : "=r"(process) : "r"(number) : "memory");
  assert(process > 0);
  __asm__ goto("bnez %0, %l1" : : "r"(word) : : taken);
  assert(0);
taken:;
}

static APART void wide_numbers(void) {
  __int128 big = (__int128)UNKNOWN(-3) << 100;
  assert(big / UNKNOWN(6) == -((__int128)1 << 99) && (double)big == -0x3p100 && (long double)big == -0x3p100L);
  char text[64];
  snprintf(text, sizeof text, "%d %.25Lf %g", 1, UNKNOWN(1.0L) / 3, (double)UNKNOWN(1.5f));
  assert(!strcmp(text, "1 0.3333333333333333333333333 1.5"));
  assert(fma(UNKNOWN(1 + 0x1p-30), 1 - 0x1p-30, -1) == -0x1p-60);
  assert(cimag(UNKNOWN(2.0) * I * (3 + UNKNOWN(4.0) * I)) == 6 && (unsigned)UNKNOWN(4e9f) == 4000000000);
}

static APART long double unnamed(int count, ...) {
  va_list list;
  va_start(list, count);
  long double total = 0;
  while (count--) total += va_arg(list, int), total += va_arg(list, long double), total += va_arg(list, double);
  va_end(list);
  return total;
}

// The outputs are narrower than their registers, whose high bits the assembly leaves set.
static APART long jump_with_outputs(long number) {
  unsigned word;
  signed char byte;
  asm goto("addi %0, %2, -1\n\taddi %1, %2, 200\n\tbeqz %2, %l3" : "=&r"(word), "=&r"(byte) : "r"(number) : : zero);
  return word + byte;
zero:
  return (long)word - byte;
}

static jmp_buf back;
static APART int depth(char *bytes) { return backtrace((void *[32]){0}, 32) + bytes[0]; }
static APART int huge_frame(int size) {
  char bytes[100000] = {0};
  return depth(bytes + size) - 1;
}
static APART int growing_frame(int size) {
  _Alignas(256) char aligned[5000] = {0};
  char bytes[size];
  memset(bytes, 0, size);
  assert(UNKNOWN((long)aligned) % 256 == 0);
  return huge_frame(size) + depth(bytes) - depth(aligned) - 1;
}

int main(void) {
  threads();
  assembly();
  assert(jump_with_outputs(100) == 99 + 44 && jump_with_outputs(0) == 0xffffffffl + 56);
  wide_numbers();
  assert(unnamed(3, 1, 2.0L, 3.0, 4, 5.0L, 6.0, 7, 8.0L, 9.0) == 45);
  assert(growing_frame(UNKNOWN(99)) == depth((char[]){UNKNOWN(0)}));
  double kept = UNKNOWN(2.5);
  if (!setjmp(back)) longjmp(back, 1);
  assert(kept == 2.5);
}
