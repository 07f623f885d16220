// Types and declarations that the parts of the library share. No system header is used.
#pragma once

typedef __UINT8_TYPE__ u8;
typedef __UINT16_TYPE__ u16;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;
typedef __INT32_TYPE__ i32;
typedef __INT64_TYPE__ i64;
typedef __SIZE_TYPE__ size_t;

#define INLINE static inline __attribute__((always_inline))
#define NULL nullptr
#define LIKELY(condition) __builtin_expect(condition, true)
#define UNLIKELY(condition) __builtin_expect(condition, false)
#define ALIAS(name, target) typeof(target) name __attribute__((alias(#target)))

enum { SYS_MKDIRAT = 34, SYS_OPENAT = 56, SYS_CLOSE = 57, SYS_READ = 63, SYS_WRITE = 64, SYS_EXIT_GROUP = 94 };
enum { SYS_SCHED_YIELD = 124, SYS_KILL = 129, SYS_GETPID = 172, SYS_BRK = 214 };

// Returns the result, or a negated error number.
long __tile_system_call(long first, long second, long third, long number);

void *memcpy(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
size_t strlen(const char *text);
size_t strnlen(const char *text, size_t limit);
void *malloc(size_t size);
[[noreturn]] void abort(void);

INLINE u32 high_word(u64 value) { return value >> 32; }
INLINE u64 join_words(u32 high, u32 low) { return (u64)high << 32 | low; }

// The kernel reads the signal and its code from the bundle: SIGFPE, for an integer division.
[[noreturn]] INLINE void trap_division_by_zero(void) {
  asm volatile("{ raise ; moveli zero, 8 + (1 << 6) }");
  __builtin_unreachable();
}
