// Counts primes with a sieve in segments, using POSIX threads and C11 atomics.
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { ROOT = 4096, LIMIT = ROOT * ROOT, SEGMENT = 32768, MOST_THREADS = 64 };
static int small_primes[ROOT], small_count;
static atomic_int next_segment, total;

// A segment keeps only its odd numbers.
static int count_segment(int start) {
  char is_composite[SEGMENT / 2] = {start == 0};
  for (int index = 0; index < small_count; index++) {
    int prime = small_primes[index], multiple = prime * prime;
    if (multiple >= start + SEGMENT) break;
    if (multiple < start) multiple = ((start + prime - 1) / prime | 1) * prime;
    for (int place = (multiple - start) / 2; place < SEGMENT / 2; place += prime) is_composite[place] = 1;
  }
  int count = 0;
  for (int place = 0; place < SEGMENT / 2; place++) count += !is_composite[place];
  return count;
}

static void *work(void *unused) {
  for (int start; (start = atomic_fetch_add(&next_segment, SEGMENT)) < LIMIT;) total += count_segment(start);
  return unused;
}

int main(void) {
  static char is_composite[ROOT];
  for (int number = 3; number < ROOT; number += 2) {
    if (is_composite[number]) continue;
    small_primes[small_count++] = number;
    for (int multiple = number * number; multiple < ROOT; multiple += 2 * number) is_composite[multiple] = 1;
  }
  pthread_t threads[MOST_THREADS];
  int processors = sysconf(_SC_NPROCESSORS_ONLN), started = 1;
  while (started < processors && started < MOST_THREADS && !pthread_create(&threads[started], 0, work, 0)) started++;
  work(0);
  while (--started) pthread_join(threads[started], 0);
  printf("%d primes\n", total + 1);
}
