#define _GNU_SOURCE
#include <fcntl.h>

#include "syscall.h"

/* The kernel takes this call's offset without padding.  */
ssize_t readahead(int file, off_t offset, size_t size) {
  return syscall(SYS_readahead, file, __SYSCALL_LL_E(offset), size);
}
