// Reaches each of the machine files of the port of musl.
#define _GNU_SOURCE
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <threads.h>
#include <time.h>
#include <unistd.h>

static void files_beyond_4_gib(void) {
  const off_t far = 5ll << 30;
  int file = open("sparse", O_RDWR | O_CREAT | O_TRUNC, 0600);
  struct stat status;
  char byte = 0;
  assert(pwrite(file, "x", 1, far) == 1 && pread(file, &byte, 1, far) == 1 && byte == 'x');
  assert(lseek(file, 0, SEEK_END) == far + 1);
  char *mapped = mmap(0, 1, PROT_READ, MAP_PRIVATE, file, far);
  assert(mapped != MAP_FAILED && *mapped == 'x');
  assert(!ftruncate(file, far + 7) && !futimens(file, (struct timespec[]){{1, 2}, {1000000000, 5000}}));
  assert(!fstat(file, &status) && status.st_size == far + 7 && S_ISREG(status.st_mode));
  assert(status.st_mtim.tv_sec == 1000000000 && status.st_mtim.tv_nsec == 5000);
  assert(!close(file) && !unlink("sparse"));
}

static long long nanoseconds(void) {
  struct timespec now;
  assert(!clock_gettime(CLOCK_MONOTONIC, &now));
  return now.tv_sec * 1000000000ll + now.tv_nsec;
}

static void times_are_converted(void) {
  long long start = nanoseconds();
  assert(sizeof(time_t) == 8 && !nanosleep(&(struct timespec){1, 500}, 0) && nanoseconds() - start >= 1000000500);
  int word = 0;
  start = nanoseconds();
  assert(syscall(SYS_futex_time64, &word, 0, 0, &(struct timespec){0, 3000000}) == -1 && errno == ETIMEDOUT);
  assert(nanoseconds() - start >= 3000000);
}

static sigjmp_buf escape;

static void on_fault(int signal, siginfo_t *about, void *context) {
  assert(about->si_addr == (void *)8 && ((ucontext_t *)context)->uc_mcontext.sp > (unsigned long)&about);
  siglongjmp(escape, signal);
}

static void jumps_out_of_a_handler(void) {
  assert(!sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO}, 0));
  // The second fault needs the mask to have been restored.
  for (volatile int round = 0; round < 2; round++)
    if (sigsetjmp(escape, 1) != SIGSEGV) *(volatile int *)8 = 0, abort();
  jmp_buf plain;
  if (!setjmp(plain)) longjmp(plain, 0);
}

static thread_local int initialized = 7;
static thread_local _Alignas(64) char zeroed[100];
static mtx_t mutex;
static int guarded;

static int count(void *number) {
  assert(initialized == 7 && !zeroed[99] && (size_t)zeroed % 64 == 0);
  initialized = zeroed[99] = errno = (long)number;
  for (int times = 0; times < 50; times++) mtx_lock(&mutex), guarded++, mtx_unlock(&mutex);
  return initialized;
}

static void more_threads_than_tiles(void) {
  thrd_t threads[80];
  mtx_init(&mutex, mtx_plain);
  for (long number = 0; number < 80; number++) assert(!thrd_create(&threads[number], count, (void *)number));
  for (int number = 0, result; number < 80; number++) assert(!thrd_join(threads[number], &result) && result == number);
  assert(guarded == 80 * 50 && initialized == 7);
}

static atomic_int cleanups;
static void clean_up(void *unused) { cleanups++; }

static void *block(void *pipe_end) {
  char byte;
  pthread_cleanup_push(clean_up, 0);
  read((long)pipe_end, &byte, 1);
  pthread_cleanup_pop(1);
  return 0;
}

static void cancels_and_detaches(void) {
  int ends[2];
  pthread_t thread;
  void *result;
  assert(!pipe(ends) && !pthread_create(&thread, 0, block, (void *)(long)ends[0]));
  usleep(1000);
  assert(!pthread_cancel(thread) && !pthread_join(thread, &result) && result == PTHREAD_CANCELED && cleanups == 1);
  assert(!pthread_create(&thread, 0, block, (void *)(long)ends[0]) && !pthread_detach(thread));
  assert(write(ends[1], "", 1) == 1);
  usleep(1000);
  assert(cleanups == 2);
}

static void forks_and_executes(char *program) {
  int status;
  if (!fork()) execl(program, program, "child", (char *)0), _exit(1);
  assert(wait(&status) > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 42);
}

int main(int count, char **arguments) {
  if (count > 1) return 42;
  files_beyond_4_gib();
  times_are_converted();
  jumps_out_of_a_handler();
  more_threads_than_tiles();
  cancels_and_detaches();
  forks_and_executes(arguments[0]);
  char text[40];
  snprintf(text, sizeof text, "%d %lld %.2f %s", 1, 1ll << 40, strtod("2.25", 0), "x");
  assert(!strcmp(text, "1 1099511627776 2.25 x"));
  puts("done");
  return fclose(stdout);
}
