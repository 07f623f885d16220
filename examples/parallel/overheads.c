// Measures what OpenMP's constructs cost, in cycles.
#include <stdio.h>
#include <tile/udn.h>

enum { TIMES = 200 };

// The first run starts the threads and fills the caches.
static void measure(const char *name, void (*repeat)(int times)) {
  repeat(2);
  uint64_t start = tile_cycles();
  repeat(TIMES);
  uint64_t middle = tile_cycles();
  repeat(0);
  printf("%s %u\n", name, (unsigned)((middle - start) - (tile_cycles() - middle)) / TIMES);
}

static void barriers(int times) {
#pragma omp parallel
  for (int left = times; left; left--) {
#pragma omp barrier
  }
}

static void regions(int times) {
  for (; times; times--) {
#pragma omp parallel
    __asm__ volatile("");
  }
}

static void reductions(int times) {
  static volatile int kept;
  for (; times; times--) {
    int sum = 0;
#pragma omp parallel reduction(+ : sum)
    sum++;
    kept = sum;
  }
}

int main(void) {
  measure("barrier", barriers);
  measure("parallel", regions);
  measure("reduction", reductions);
}
