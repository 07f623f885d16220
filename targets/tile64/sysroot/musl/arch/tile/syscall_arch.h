/* A 64-bit argument takes an even pair of registers, so one that would start at an odd register is padded.  */
#define __SYSCALL_LL_E(x) (long)(x), (long)((unsigned long long)(x) >> 32)
#define __SYSCALL_LL_O(x) 0, __SYSCALL_LL_E(x)

/* The kernel has only the new layouts of the System V structures, and takes no flag to choose them.  */
#define IPC_64 0

/* Linux dropped Tile before it had 64-bit time. musl tries those calls first and then converts to the old ones,
   so answering for the kernel leaves only the conversion. `statx` is tried for the same reason.  */
#define __TILE_IS_TOO_NEW(n) (__builtin_constant_p(n) && ((n) >= SYS_clock_gettime64 || (n) == SYS_statx))

#define __TILE_CALL(...)                                                                                      \
  if (__TILE_IS_TOO_NEW(n)) return -ENOSYS;                                                                   \
  register long r0 __asm__("r0"), r1 __asm__("r1"), r2 __asm__("r2"), r3 __asm__("r3");                       \
  register long r4 __asm__("r4"), r5 __asm__("r5"), r10 __asm__("r10") = n;                                   \
  __asm__ __volatile__("swint1"                                                                               \
                       : "=r"(r0), "=r"(r1), "=r"(r2), "=r"(r3), "=r"(r4), "=r"(r5), "+r"(r10)                \
                       : __VA_ARGS__                                                                          \
                       : "r6", "r7", "r8", "r9", "r11", "r12", "r13", "r14", "r15", "r16", "r17", "r18",      \
                         "r19", "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "r28", "r29",         \
                         "memory");                                                                           \
  return r0

#define __TILE_INLINE_CALL static inline __attribute__((__always_inline__)) long

__TILE_INLINE_CALL __syscall0(long n) { __TILE_CALL(); }
__TILE_INLINE_CALL __syscall1(long n, long a) { __TILE_CALL("0"(a)); }
__TILE_INLINE_CALL __syscall2(long n, long a, long b) { __TILE_CALL("0"(a), "1"(b)); }
__TILE_INLINE_CALL __syscall3(long n, long a, long b, long c) { __TILE_CALL("0"(a), "1"(b), "2"(c)); }
__TILE_INLINE_CALL __syscall4(long n, long a, long b, long c, long d) {
  __TILE_CALL("0"(a), "1"(b), "2"(c), "3"(d));
}
__TILE_INLINE_CALL __syscall5(long n, long a, long b, long c, long d, long e) {
  __TILE_CALL("0"(a), "1"(b), "2"(c), "3"(d), "4"(e));
}
__TILE_INLINE_CALL __syscall6(long n, long a, long b, long c, long d, long e, long f) {
  __TILE_CALL("0"(a), "1"(b), "2"(c), "3"(d), "4"(e), "5"(f));
}
