// Each construct, on the network and through memory, with teams of awkward sizes and other interleavings.
// RUN:
// RUN: --seed=1 OMP_NUM_THREADS=13 OMP_SCHEDULE=guided,3
// RUN: --seed=2 --caches OMP_CANCELLATION=true
// RUN: --seed=3 TILE_OMP_NETWORK=false OMP_NUM_THREADS=21
// RUN: --seed=4 --tiles=4 OMP_NUM_THREADS=9 OMP_CANCELLATION=true
// RUN: --seed=5 --tiles=11 OMP_PROC_BIND=spread
// RUN: --tiles=1
#include <assert.h>
#include <omp.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define PRAGMA(text) _Pragma(#text)
enum { N = 203 };

#define CHECK_SCHEDULE(type, ...)                                                                               \
  do {                                                                                                          \
    int visits[N] = {0}, next = 0, last = -1;                                                                   \
    PRAGMA(omp parallel for schedule(__VA_ARGS__) lastprivate(last))                                            \
    for (type index = 0; index < N; index++) visits[last = index]++;                                            \
    assert(last == N - 1);                                                                                      \
    PRAGMA(omp parallel for schedule(__VA_ARGS__) ordered)                                                      \
    for (type index = 0; index < N; index++)                                                                    \
      if (index % 3 == 0) { PRAGMA(omp ordered) assert(index == 3 * next++); }                                  \
    for (int index = 0; index < N; index++) assert(visits[index] == 1);                                         \
  } while (0)

static void schedules(void) {
  CHECK_SCHEDULE(int, static);
  CHECK_SCHEDULE(long long, static, 7);
  CHECK_SCHEDULE(unsigned, dynamic, 2);
  CHECK_SCHEDULE(unsigned long long, guided);
  CHECK_SCHEDULE(int, runtime);
  CHECK_SCHEDULE(int, auto);
}

static void barriers_and_reductions(void) {
  static int marks[128];
  int sum = 0, threads = 0, singles = 0;
#pragma omp parallel
  for (int round = 1, id = omp_get_thread_num(), size = omp_get_num_threads(); round <= 12; round++) {
    marks[id] = round;
#pragma omp barrier
    assert(marks[(id + round) % size] == round);
    int shared;
#pragma omp single copyprivate(shared)
    shared = ++singles, threads = size;
    assert(shared == round);
#pragma omp for reduction(+ : sum) schedule(dynamic)
    for (int index = 0; index < 10; index++) sum += index;
    assert(sum == 45 * round);
  }
  assert(threads == omp_get_max_threads());
}

// More than fit in registers.
static void many_shared_variables(void) {
  int a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0, j = 0, k = 0;
#pragma omp parallel
#pragma omp critical
  a += 1, b += 2, c += 3, d += 4, e += 5, f += 6, g += 7, h += 8, i += 9, j += 10, k += 11;
  assert(a == omp_get_max_threads() && b + c + d + e + f + g + h == 35 * a && i == 9 * a && j + k == 21 * a);
}

static int fibonacci(int n) {
  int first = n, second = 0;
  if (n < 2) return n;
#pragma omp task shared(first) untied
  first = fibonacci(n - 1);
#pragma omp task shared(second) final(n < 6)
  second = fibonacci(n - 2);
#pragma omp taskwait
  return first + second;
}

static void tasks(void) {
  unsigned chain = 1, expected = 1, seen[20], sum = 0, late = 0;
#pragma omp parallel
#pragma omp single nowait
  {
    assert(fibonacci(12) == 144);
    for (int step = 0; step < 20; step++) {
#pragma omp task depend(inout : chain)
      chain = chain * 3 + step;
#pragma omp task depend(in : chain)
      seen[step] = chain;
    }
#pragma omp taskloop reduction(+ : sum) grainsize(9)
    for (int index = 0; index < N; index++) sum += index;
    assert(sum == N * (N - 1) / 2);
    omp_event_handle_t event;
#pragma omp task detach(event) depend(out : late)
    {}
#pragma omp task depend(in : late)
    assert(late++ == 1);
    late = 1;
    omp_fulfill_event(event);
  }
  for (int step = 0; step < 20; step++) assert(seen[step] == (expected = expected * 3 + step));
  assert(late == 2);
}

static void doacross(void) {
  unsigned paths[9][9];
#pragma omp parallel for ordered(2) schedule(dynamic)
  for (int y = 0; y < 9; y++)
    for (int x = 0; x < 9; x++) {
#pragma omp ordered depend(sink : y - 1, x) depend(sink : y, x - 1)
      paths[y][x] = x && y ? paths[y - 1][x] + paths[y][x - 1] : 1;
#pragma omp ordered depend(source)
    }
  assert(paths[8][8] == 12870);
}

static void *nesting(void *unused) {
  int leaves = 0;
  omp_lock_t lock;
  omp_init_lock(&lock);
  omp_set_max_active_levels(2);
#pragma omp parallel num_threads(3)
#pragma omp parallel num_threads(5)
#pragma omp parallel
  {
    assert(omp_get_level() == 3 && omp_get_active_level() == 2 && omp_get_team_size(2) == 5);
    omp_set_lock(&lock);
    leaves |= 1 << (omp_get_ancestor_thread_num(1) * 5 + omp_get_ancestor_thread_num(2));
    omp_unset_lock(&lock);
  }
  assert(leaves == (1 << 15) - 1);
  return unused;
}

static void cancellation(void) {
  int passed = 0;
#pragma omp parallel reduction(+ : passed)
  {
#pragma omp for schedule(dynamic)
    for (int index = 0; index < N; index++) {
#pragma omp cancel for if (index == 5)
    }
#pragma omp cancel parallel if (omp_get_thread_num() == 0)
#pragma omp barrier
    passed++;
  }
  assert(passed == (omp_get_cancellation() ? 0 : omp_get_max_threads()));
}

int main(void) {
  schedules();
  barriers_and_reductions();
  many_shared_variables();
  tasks();
  doacross();
  cancellation();
  nesting(0);
  pthread_t thread;
  assert(!pthread_create(&thread, 0, nesting, 0) && !pthread_join(thread, 0));
  int status;
  if (!fork()) nesting(0), _exit(7);
  assert(wait(&status) > 0 && WEXITSTATUS(status) == 7);
  tasks();
  puts("done");
}
