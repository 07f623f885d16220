#define _BSD_SOURCE
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <time.h>
#include <unistd.h>

#include "futex.h"
#include "syscall.h"

#undef syscall

enum { FUTEX_WAIT_REQUEUE_PI = 11 };

static int has_timeout(int operation) {
  operation &= ~(FUTEX_PRIVATE | FUTEX_CLOCK_REALTIME);
  return operation == FUTEX_WAIT || operation == FUTEX_LOCK_PI || operation == FUTEX_WAIT_BITSET ||
         operation == FUTEX_WAIT_REQUEUE_PI;
}

/* A futex has no function of its own, so programs with a 64-bit `time_t` ask for `futex_time64` here. Tile's kernel
   has only the older call.  */
long syscall(long number, ...) {
  long words[6], timeout[2];
  va_list list;
  va_start(list, number);
  for (int index = 0; index < 6; index++) words[index] = va_arg(list, long);
  va_end(list);
  if (number == SYS_futex_time64) {
    number = SYS_futex;
    if (words[3] && has_timeout(words[1])) {
      const struct timespec *wide = (void *)words[3];
      timeout[0] = wide->tv_sec > LONG_MAX ? LONG_MAX : wide->tv_sec < 0 ? -1 : wide->tv_sec;
      timeout[1] = wide->tv_nsec;
      words[3] = (long)timeout;
    }
  }
  return __syscall_ret(__syscall(number, words[0], words[1], words[2], words[3], words[4], words[5]));
}
