// Multiplies two matrices. Every thread reads the whole of the second.
#include <stdio.h>

enum { SIDE = 320 };
static unsigned left[SIDE][SIDE], right[SIDE][SIDE], product[SIDE][SIDE];

int main(void) {
  unsigned sum = 0;
#pragma omp parallel
  {
#pragma omp for
    for (int row = 0; row < SIDE; row++)
      for (int column = 0; column < SIDE; column++) {
        left[row][column] = row * 31 + column;
        right[row][column] = row ^ column * 7;
      }

#pragma omp for reduction(^ : sum)
    for (int row = 0; row < SIDE; row++) {
      for (int inner = 0; inner < SIDE; inner++)
        for (int column = 0; column < SIDE; column++) product[row][column] += left[row][inner] * right[inner][column];
      for (int column = 0; column < SIDE; column++) sum ^= product[row][column] * (column + 1);
    }
  }
  printf("checksum %u\n", sum);
}
