// Heat spreads over a plate. Each of the 400 steps ends in a barrier.
#include <stdio.h>

enum { SIDE = 256, STEPS = 400 };
static int plates[2][SIDE + 2][SIDE + 2];

int main(void) {
  unsigned sum = 0;
#pragma omp parallel
  {
#pragma omp for
    for (int y = 1; y <= SIDE; y++)
      for (int x = 1; x <= SIDE; x++) plates[0][y][x] = (x ^ y) << 16;

    for (int step = 0; step < STEPS; step++) {
      int(*from)[SIDE + 2] = plates[step % 2], (*to)[SIDE + 2] = plates[1 - step % 2];
#pragma omp for
      for (int y = 1; y <= SIDE; y++)
        for (int x = 1; x <= SIDE; x++)
          to[y][x] = (from[y - 1][x] + from[y + 1][x] + from[y][x - 1] + from[y][x + 1]) >> 2;
    }

#pragma omp for reduction(+ : sum)
    for (int y = 1; y <= SIDE; y++)
      for (int x = 1; x <= SIDE; x++) sum += plates[STEPS % 2][y][x];
  }
  printf("heat %u\n", sum);
}
