// Linux's calls without a C library, and threads on top of them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  DUP3 = 24, FCNTL = 25, IOCTL = 29, MKDIR = 34, UNLINK = 35, RENAME = 38, TRUNCATE = 46, CHDIR = 49, OPEN = 56,
  CLOSE = 57, PIPE = 59, LIST = 61, SEEK = 62, READ = 63, WRITE = 64, READ_AT = 67, WRITE_AT = 68, POLL = 73,
  STAT = 80, EXIT = 93, EXIT_GROUP = 94, FUTEX = 98, SLEEP = 101, SET_TIMER = 103, CLOCK = 113, PIN = 122,
  KILL = 129, SIGNAL_STACK = 132, SUSPEND = 133, ACTION = 134, MASK = 135, GET_CPU = 168, GET_PID = 172,
  UNMAP = 215, REMAP = 216, CLONE = 220, EXECUTE = 221, MAP = 222, PROTECT = 226, WAIT = 260, RANDOM = 278,
};
enum { HERE = -100, PAGE = 65536 };

long system_call(long, long, long, long, long, long, long number);
long start_thread(void (*body)(int), void *stack, int argument, volatile int *alive);
__asm__(".pushsection .text\n.align 8\n"
        "system_call: move r10, r6\nswint1\njrp lr\n"
        "start_thread: { move r6, r0 ; move r7, r2 }\n"
        "{ moveli r0, 0xf00 ; moveli r10, 220 }\nauli r0, r0, 0x21\n"
        "addi r8, r1, 8\n{ sw r8, r6 ; addi r8, r8, 4 }\nsw r8, r7\nswint1\nbz r0, 1f\njrp lr\n"
        "1: { addi r1, sp, 8 ; addi r0, sp, 12 }\nlw r1, r1\nlw r0, r0\njalr r1\nmovei r10, 93\nswint1\n.popsection");

#define CALL(number, a, b, c, d, e, f, ...) \
  system_call((long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f), number)
#define call(...) CALL(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
#define say(...) (printf(__VA_ARGS__), fflush(stdout))
#define fence() __asm__ volatile("mf" ::: "memory")
#define fork() call(CLONE, 17)

static inline unsigned cycle(void) {
  unsigned now;
  __asm__ volatile("mfspr %0, 0x4e07" : "=r"(now)::"memory");
  return now;
}

static inline void pin(int tile) { call(PIN, 0, 8, &(unsigned long long){1ull << tile}); }

static inline int status_of(int child) {
  int status = -1;
  call(WAIT, child, &status);
  return status;
}

static inline void handle(int signal, void *handler, unsigned flags) {
  unsigned action[5] = {(unsigned)handler, flags};
  call(ACTION, signal, action, 0, 8);
}

static volatile int alive[256];

static inline void spawn(void (*body)(int), int index) {
  alive[index] = 1;
  start_thread(body, (char *)call(MAP, 0, PAGE, 3, 0x22, -1) + PAGE - 16, index, &alive[index]);
}

static inline void join(int index) {
  while (alive[index]) call(FUTEX, &alive[index], 0, 1);
}

// Runs `body` on `count` threads, of which the caller is the first.
static inline void in_parallel(void (*body)(int), int count) {
  for (int index = 1; index < count; index++) spawn(body, index);
  body(0);
  for (int index = 1; index < count; index++) join(index);
}
