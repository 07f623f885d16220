/* Joins newlib to Linux on Tile, and to the entry point of the built-in run-time library.  */
#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/times.h>

enum {
  SYS_UNLINKAT = 35, SYS_OPENAT = 56, SYS_CLOSE = 57, SYS_LLSEEK = 62, SYS_READ = 63, SYS_WRITE = 64,
  SYS_EXIT_GROUP = 94, SYS_KILL = 129, SYS_GETTIMEOFDAY = 169, SYS_GETPID = 172, SYS_BRK = 214
};
enum { WORKING_FOLDER = -100, LINUX_ENOSYS = 38, LAST_SHARED_ERRNO = 34 };

int main(int argc, char **argv, char **environment);
extern char **environ;
extern void (*__init_array_start[])(void), (*__init_array_end[])(void);
extern void (*__fini_array_start[])(void), (*__fini_array_end[])(void);

static void run_destructors(void) {
  for (long left = __fini_array_end - __fini_array_start; left--;) __fini_array_start[left]();
}

void __tile_run(int argc, char **argv) {
  environ = argv + argc + 1;
  atexit(run_destructors);
  for (long index = 0; index < __init_array_end - __init_array_start; index++) __init_array_start[index]();
  exit(main(argc, argv, environ));
}

static long raw_call(long number, long a, long b, long c, long d, long e) {
  register long r0 __asm__("r0") = a, r1 __asm__("r1") = b, r2 __asm__("r2") = c;
  register long r3 __asm__("r3") = d, r4 __asm__("r4") = e, r10 __asm__("r10") = number;
  __asm__ volatile("swint1"
                   : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3), "+r"(r4), "+r"(r10)
                   :
                   : "r5", "r6", "r7", "r8", "r9", "r11", "r12", "r13", "r14", "r15", "r16", "r17", "r18", "r19",
                     "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27", "r28", "r29", "memory");
  return r0;
}

/* Linux and newlib number only the oldest errors alike.  */
static long checked(long result) {
  if (result >= 0) return result;
  errno = -result <= LAST_SHARED_ERRNO ? -result : -result == LINUX_ENOSYS ? ENOSYS : EIO;
  return -1;
}

static long call(long number, long a, long b, long c) { return checked(raw_call(number, a, b, c, 0, 0)); }

/* A program may bring its own.  */
#define WEAK __attribute__((weak))

WEAK int read(int file, void *to, size_t size) { return call(SYS_READ, file, (long)to, size); }
WEAK int write(int file, const void *from, size_t size) { return call(SYS_WRITE, file, (long)from, size); }
WEAK int close(int file) { return call(SYS_CLOSE, file, 0, 0); }
WEAK int unlink(const char *path) { return call(SYS_UNLINKAT, WORKING_FOLDER, (long)path, 0); }
WEAK int kill(int process, int signal) { return call(SYS_KILL, process, signal, 0); }
WEAK int getpid(void) { return call(SYS_GETPID, 0, 0, 0); }
WEAK int isatty(int file) { return 0; }

WEAK void _exit(int status) {
  for (;;) call(SYS_EXIT_GROUP, status, 0, 0);
}

WEAK int open(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
  va_end(rest);
  int linux_flags = (flags & O_ACCMODE) | (flags & O_CREAT ? 0100 : 0) | (flags & O_EXCL ? 0200 : 0) |
                    (flags & O_TRUNC ? 01000 : 0) | (flags & O_APPEND ? 02000 : 0);
  return checked(raw_call(SYS_OPENAT, WORKING_FOLDER, (long)path, linux_flags, mode, 0));
}

WEAK off_t lseek(int file, off_t offset, int whence) {
  long long position;
  return checked(raw_call(SYS_LLSEEK, file, offset < 0 ? -1 : 0, offset, (long)&position, whence)) ? -1 : position;
}

WEAK int gettimeofday(struct timeval *now, void *zone) {
  long words[2];
  if (call(SYS_GETTIMEOFDAY, (long)words, 0, 0)) return -1;
  *now = (struct timeval){words[0], words[1]};
  return 0;
}

WEAK void *sbrk(long increment) {
  static unsigned long top;
  if (!top) top = raw_call(SYS_BRK, 0, 0, 0, 0, 0);
  if (raw_call(SYS_BRK, top + increment, 0, 0, 0, 0) != top + increment) return errno = ENOMEM, (void *)-1;
  top += increment;
  return (void *)(top - increment);
}

/* newlib's `aligned_alloc` calls this, and leaves it to the system.  */
WEAK int posix_memalign(void **result, size_t alignment, size_t size) {
  if (alignment < sizeof(void *) || alignment & (alignment - 1)) return EINVAL;
  void *block = memalign(alignment, size);
  if (!block) return ENOMEM;
  *result = block;
  return 0;
}

#define ABSENT(declaration) WEAK declaration { return checked(-LINUX_ENOSYS); }
ABSENT(int fstat(int file, struct stat *status))
ABSENT(int stat(const char *path, struct stat *status))
ABSENT(int link(const char *from, const char *to))
ABSENT(clock_t times(struct tms *used))
