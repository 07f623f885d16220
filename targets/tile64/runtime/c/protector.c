// What -fstack-protector needs when no C library supplies it.
#include "runtime.h"

enum { STANDARD_ERROR = 2, GUARD_OFFSET = -8 };

// The only source of secrets here is the cycle counter, 0x4e07. A zero byte stops a string from forging it.
__attribute__((constructor(101))) static void choose_guard(void) {
  u32 cycles;
  char *thread;
  asm volatile("mfspr %0, 0x4e07\n\tmove %1, tp" : "=r"(cycles), "=r"(thread));
  *(u32 *)(thread + GUARD_OFFSET) = (cycles * 0x9e3779b9 | 1) << 8;
}

[[noreturn]] void __stack_chk_fail(void) {
  static const char MESSAGE[] = "*** stack smashing detected ***\n";
  __tile_system_call(STANDARD_ERROR, (long)MESSAGE, sizeof MESSAGE - 1, SYS_WRITE);
  abort();
}
