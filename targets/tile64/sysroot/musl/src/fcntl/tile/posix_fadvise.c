#include <fcntl.h>

#include "syscall.h"

/* The kernel takes this call's offset without padding, so that six registers hold the arguments.  */
int posix_fadvise(int file, off_t offset, off_t size, int advice) {
  return -__syscall(SYS_fadvise, file, __SYSCALL_LL_E(offset), __SYSCALL_LL_E(size), advice);
}

weak_alias(posix_fadvise, posix_fadvise64);
