// The start and the end of a program, and its system calls.
#include "runtime.h"

enum { SIGABRT = 6, EXIT_HANDLER_LIMIT = 64 };

typedef void Function(void);
extern Function *__init_array_start[], *__init_array_end[], *__fini_array_start[], *__fini_array_end[];
int main(int argc, char **argv, char **environment);

static struct {
  void (*function)(void *);
  void *argument;
} exit_handlers[EXIT_HANDLER_LIMIT];
static int exit_handler_count;

int __cxa_atexit(void (*function)(void *), void *argument, void *) {
  if (exit_handler_count == EXIT_HANDLER_LIMIT) return -1;
  exit_handlers[exit_handler_count].function = function;
  exit_handlers[exit_handler_count++].argument = argument;
  return 0;
}

int atexit(Function *function) { return __cxa_atexit((void (*)(void *))function, NULL, NULL); }

[[noreturn]] void _exit(int status) {
  __tile_system_call(status, 0, 0, SYS_EXIT_GROUP);
  __builtin_trap();
}

[[noreturn]] void _Exit(int status) __attribute__((alias("_exit")));

[[noreturn]] void exit(int status) {
  while (exit_handler_count) {
    int last = --exit_handler_count;
    exit_handlers[last].function(exit_handlers[last].argument);
  }
  for (size_t left = __fini_array_end - __fini_array_start; left--;) __fini_array_start[left]();
  _exit(status);
}

[[noreturn]] void abort(void) {
  __tile_system_call(0, SIGABRT, 0, SYS_KILL);
  __builtin_trap();
}

[[noreturn]] void __tile_run(int argc, char **argv) {
  for (size_t index = 0; index < __init_array_end - __init_array_start; index++) __init_array_start[index]();
  exit(main(argc, argv, argv + argc + 1));
}

INLINE int checked(long result) { return result < 0 ? -1 : result; }
int read(int file, void *to, size_t size) { return checked(__tile_system_call(file, (long)to, size, SYS_READ)); }

int write(int file, const void *from, size_t size) {
  return checked(__tile_system_call(file, (long)from, size, SYS_WRITE));
}
